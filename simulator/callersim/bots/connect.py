"""Finds the adapter for a bot."""

from callersim.bots.config import BotConfig, load_config
from callersim.bots.protocol import Bot
from callersim.bots.python import Factory, python_bot
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike
from callersim.schema.plugins import import_function, is_reference

BotSource = str | Factory


def connect(bot: BotSource, protocol: str | None, config: PathLike | BotConfig | None) -> Bot:
    """`bot` is a URL, a factory, or one's name as `module:factory`. Nothing is sent yet."""
    if isinstance(bot, str) and bot.lower().startswith(("http://", "https://", "${")):
        from callersim.bots.services import http_bot

        return http_bot(bot, protocol, load_config(config))
    if protocol:
        raise InputError("a protocol goes with a URL, which starts with http:// or https://")
    if isinstance(bot, str) and is_reference(bot):
        bot = import_function(bot, "bot")
    if not callable(bot):
        raise InputError("the bot must be a URL that starts with http://, or module:factory")
    return python_bot(bot, load_config(config))
