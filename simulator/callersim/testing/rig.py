"""A bot on its lines, with the means to read it and to judge what it does."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypedDict

import msgspec

from callersim.bots.config import BotConfig
from callersim.bots.connect import BotSource, connect
from callersim.bots.lines import Lines
from callersim.bots.protocol import BotError, Heard
from callersim.reading.lexicon import Lexicon
from callersim.reading.reading import Context, Reader, Reading
from callersim.reading.rules import RuleReader
from callersim.schema.call import Act, Hypothesis, Prompt, Turn, Utterance
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import InputError, positive
from callersim.schema.files import PathLike
from callersim.schema.plugins import import_function, is_reference
from callersim.testing.evidence import examine
from callersim.testing.records import BotCall, Note, Sighting
from callersim.testing.stock import Stock
from callersim.testing.talk import Talk

ReaderSource = PathLike | Callable[[str, Context], Any]


class Connection(TypedDict, total=False):
    """How to reach a bot and read it. See `Rig`."""

    protocol: str | None
    bot_config: PathLike | BotConfig | None
    timeout: float | None
    rate: float | None
    reader: ReaderSource | None


class Rig:
    def __init__(
        self,
        bot: BotSource,
        scenario: PathLike | Domain,
        *,
        protocol: str | None = None,
        bot_config: PathLike | BotConfig | None = None,
        timeout: float | None = None,
        rate: float | None = None,
        reader: ReaderSource | None = None,
    ) -> None:
        self.domain = load_scenario(scenario)
        rules = RuleReader(self.domain)
        self.lexicon: Lexicon = rules.lexicon
        self.reader = rules if reader is None else reader_of(reader, self.domain)
        self._stock = Stock(self.lexicon)
        self.bot = connect(bot, protocol, bot_config)
        seconds = self.bot.usual_timeout if timeout is None else positive("timeout", timeout)
        self.lines = Lines(self.bot, seconds, None if rate is None else positive("rate", rate))

    def examined(self, call: BotCall) -> BotCall:
        found = examine(call.turns, call.notes, self.lexicon, self._stock)
        return msgspec.structs.replace(call, findings=(*found, *call.findings))

    def play(self, script: Sequence[Turn]) -> BotCall:
        """Send the script's heard text to a new session, whatever the bot replies."""
        talk, turns = Talk(0, self.reader, self.lexicon), []
        prompt, fault = Prompt(), None
        if self.bot.speaks_first:
            prompt, fault = self._ask(talk, None)
        else:
            talk.notes.append(Note())
        for step in script:
            if fault:
                break
            turns.append(Turn(prompt, step.user, step.heard))
            talk.note_turn(turns[-1])
            prompt, fault = self._ask(talk, Heard.of(step))
        turns.append(Turn(prompt, Utterance(), (Hypothesis(),)))
        call = BotCall(
            id="replay", turns=tuple(turns), notes=tuple(talk.notes), findings=fault or ()
        )
        return self.examined(call)

    def _ask(self, talk: Talk, heard: Heard | None) -> tuple[Prompt, tuple[Sighting] | None]:
        self.lines.send(-1, talk.session, heard)
        answer = next(answer for _ in iter(int, 1) for answer in self.lines.gather())
        if isinstance(answer.reply, BotError):
            return Prompt(), (talk.fail(answer.reply),)
        return talk.read(answer.reply, answer.seconds), None


def reader_of(source: ReaderSource, domain: Domain) -> Reader:
    if isinstance(source, str) and is_reference(source):
        source = import_function(source, "reader")
    if not callable(source):
        from callersim.reading.trained import load_reader

        return load_reader(Path(source).expanduser(), domain)
    function = source

    def read(text: str, context: Context) -> Reading:
        given = function(text, context)
        reading = Reading(unread=(text,)) if given is None else given
        reading = reading if isinstance(reading, Reading) else Reading(reading)
        if not (
            isinstance(reading.acts, list | tuple)
            and all(isinstance(a, Act) and a.is_sound for a in reading.acts)
        ):
            raise InputError(f"the reader returned {given!r:.100}; return acts, a Reading or None")
        return reading

    return read
