"""Bots behind HTTP. Each named protocol is the JSON one with its blanks filled."""

import re
from typing import Any

import httpx
import msgspec

from callersim.bots.config import BotConfig, Secrets
from callersim.bots.paths import texts_at, values_at
from callersim.bots.protocol import Bot, Heard, Reply, Session
from callersim.bots.wire import Wire
from callersim.schema.call import Hypothesis
from callersim.schema.errors import InputError, one_of, suggest

PROTOCOLS = ("rasa", "openai", "dialbb", "json")

_HOLE = re.compile(r"(?<!\$)\{(\w+)\}")
_HOLES = ("text", "session", "confidence", "barge_in", "hypotheses", "history")
_USUAL_PATHS = {"rasa": "/webhooks/rest/webhook", "openai": "/v1/chat/completions"}
_AUX = {"confidence": "{confidence}", "barge_in": "{barge_in}"}
_PRESETS = {
    "rasa": BotConfig(
        body={"sender": "{session}", "message": "{text}", "metadata": _AUX},
        reply="*.text",
        buttons="*.buttons.*.title",
    ),
    "openai": BotConfig(body={"messages": "{history}"}, reply="choices.0.message.content|refusal"),
    "dialbb": BotConfig(
        body={
            **{"user_id": "callersim", "session_id": "{session}", "user_utterance": "{text}"},
            "aux_data": _AUX,
        },
        reply="system_utterance",
        session="session_id",
        ended="final",
        speaks_first="bot",
    ),
    "json": BotConfig(),
}


def http_bot(url: str, protocol: str | None, given: BotConfig) -> Bot:
    protocol = one_of("protocol", protocol or _guess_protocol(url, given), PROTOCOLS)
    secrets = Secrets()
    config = _completed(given, protocol)
    template = _prepared(config.body, secrets)
    wire = Wire(url, config.headers, secrets)
    base = wire.url.path.rstrip("/")
    if protocol == "dialbb":
        base = re.sub(r"/(init|dialogue)$", "", base)
        paths = f"{base}/init", f"{base}/dialogue"
    else:
        usual = _USUAL_PATHS.get(protocol, "")
        paths = (usual if usual.startswith(f"{base}/") else wire.url.path,) * 2
    greeting_url, turn_url = (wire.url.copy_with(path=path) for path in paths)

    def open_session(session: str) -> Session:
        wire.begin_call()
        return _Talk(wire, greeting_url, turn_url, config, template, session)

    speaks_first, timeout = config.speaks_first == "bot", 60.0 if protocol == "openai" else 10.0
    names_calls = any(hole in repr((url, config)) for hole in ("{session}", "{history}"))
    return Bot(
        wire.name,
        open_session,
        speaks_first,
        is_remote=True,
        hide_secrets=secrets.hide,
        close=wire.close,
        usual_timeout=timeout,
        tells_calls_apart=lambda: names_calls or wire.has_had_cookies,
    )


def _guess_protocol(url: str, config: BotConfig) -> str:
    for protocol, ending in (("rasa", "/webhooks/rest"), ("openai", "/chat/completions")):
        if ending in url:
            return protocol
    if config.reply:
        return "json"
    raise InputError(f"the URL does not show its protocol; give --protocol {'|'.join(PROTOCOLS)}")


def _completed(given: BotConfig, protocol: str) -> BotConfig:
    preset = _PRESETS[protocol]
    stated = {key: value for key, value in msgspec.structs.asdict(given).items() if value}
    config = msgspec.structs.replace(preset, **stated)
    if protocol == "json" and not (given.body and given.reply):
        raise InputError(
            'the json protocol needs a --bot-config with `body`, such as {message: "{text}"}, and '
            "`reply`, the path to the text in the answer"
        )
    if protocol == "dialbb" and config.speaks_first != "bot":
        raise InputError("a DialBB bot always speaks first; remove `speaks_first`")
    if preset.body and isinstance(given.body or {}, dict):
        model = {"model": given.model} if given.model else {}
        config.body = preset.body | model | (given.body or {})
    return config


def _prepared(template: Any, secrets: Secrets) -> Any:
    """The template with each text cut into words, secrets filled in, and holes between them."""
    if isinstance(template, dict):
        return {key: _prepared(value, secrets) for key, value in template.items()}
    if isinstance(template, list):
        return [_prepared(value, secrets) for value in template]
    if not isinstance(template, str):
        return template
    pieces = _HOLE.split(template)
    for hole in (hole for hole in pieces[1::2] if hole not in _HOLES):
        raise InputError(f"the bot's `body` cannot use {{{hole}}}; {suggest(hole, _HOLES)}")
    return tuple(piece if place % 2 else secrets.fill(piece) for place, piece in enumerate(pieces))


def _filled(template: Any, holes: dict[str, Any]) -> Any:
    if isinstance(template, dict):
        return {key: _filled(value, holes) for key, value in template.items()}
    if isinstance(template, list):
        return [_filled(value, holes) for value in template]
    if not isinstance(template, tuple):
        return template
    if len(template) == 3 and not (template[0] or template[2]):  # a hole alone keeps its type
        return holes[template[1]]
    return "".join(str(holes[piece]) if n % 2 else piece for n, piece in enumerate(template))


class _Talk:
    def __init__(
        self,
        wire: Wire,
        greeting_url: httpx.URL,
        turn_url: httpx.URL,
        config: BotConfig,
        template: Any,
        session: str,
    ) -> None:
        self._wire, self._urls, self._config = wire, (greeting_url, turn_url), config
        self._template, self._session = template, session
        self._history = [{"role": "system", "content": config.system}] if config.system else []

    def __call__(self, heard: Heard | None, deadline: float) -> Reply:
        config, url = self._config, self._urls[heard is not None]
        heard = Heard((Hypothesis(config.opening),)) if heard is None else heard
        self._history.append({"role": "user", "content": str(heard)})
        holes = {
            **{"text": str(heard), "session": self._session, "history": self._history},
            **{"confidence": heard.confidence, "barge_in": heard.barge_in},
            "hypotheses": [{"text": h.text, "confidence": h.confidence} for h in heard.hypotheses],
        }
        body = _filled(self._template, holes)
        answer = self._wire.post(url, body, str(self._session), deadline)
        text = "\n".join(texts_at(answer, config.reply, required=True))
        self._history.append({"role": "assistant", "content": text})
        self._session = next(values_at(answer, config.session), None) or self._session
        buttons = tuple(texts_at(answer, config.buttons, required=False))
        return Reply(text, buttons=buttons, ended=any(values_at(answer, config.ended)))
