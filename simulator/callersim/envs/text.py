"""`Text-v0`: heard text in, and the system's text out. `docs/text-environment.md` describes it."""

import string
from typing import Any

from gymnasium import error, spaces

from callersim.bots.protocol import Reply
from callersim.envs.dialogue import DialogueEnv
from callersim.envs.single import NO_CALL
from callersim.envs.suite import TEXT
from callersim.reading.rules import MOST_CHARACTERS, RuleReader
from callersim.runner.recorder import Recorder
from callersim.schema.call import Prompt
from callersim.schema.domain import Service
from callersim.schema.errors import InputError
from callersim.testing.rig import ReaderSource, reader_of
from callersim.testing.talk import Talk

_NOT_FOR_TEXT = ("observation", "actions", "masks")


class TextEnv(DialogueEnv):
    """The agent's text is read as that of a bot under test is."""

    _recorder: Recorder

    def __init__(self, *, reader: ReaderSource | None = None, **settings: Any) -> None:
        for name in (name for name in _NOT_FOR_TEXT if name in settings):
            raise InputError(f"{name} has no meaning where the agent speaks in text; leave it out")
        super().__init__(**settings)
        self._recorder = Recorder(self._board)
        self._rules = RuleReader(self._board.domain)
        self._reader = self._rules if reader is None else reader_of(reader, self._board.domain)
        self.environment = TEXT
        self.tasks = {service.name: _outline(service) for service in self._board.domain.services}
        self.databases = {s.name: _rows(s) for s in self._board.domain.services if s.key}
        written = "".join(self._board.vocabulary.words) + str(self.databases)
        letters = "".join(sorted(set(string.printable + written + written.upper())))
        self.observation_space, self.action_space = (
            spaces.Text(MOST_CHARACTERS, min_length=0, charset=letters) for _ in range(2)
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        _, info = super().reset(seed=seed, options=options)
        self._talk = Talk(0, self._reader, self._rules.lexicon)
        return self._heard(info, ())

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not isinstance(action, str):
            raise ValueError(f"action={action!r:.100} must be the system's text")
        if not self._in_call:
            raise error.ResetNeeded(NO_CALL)
        read = self._talk.read(Reply(action), 0.0)
        taken = Prompt(read.text, self._talk.for_the_caller(read, ended=False))
        task = max(self._board.calls["said"]["acts"]["task"].item(), 0)
        _, reward, terminated, truncated, info = self._say(taken, task, read)
        text, info = self._heard(info, self._talk.notes[-1].unread)
        return text, reward, terminated, truncated, info

    def render(self) -> Any:
        return super().render() if self.render_mode else None

    def _heard(self, info: dict[str, Any], unread: tuple[str, ...]) -> tuple[str, dict[str, Any]]:
        turn = self._recorder.last_turn(0)
        self._talk.note_turn(turn)
        del info["action_mask"]
        return turn.heard[0].text, info | {
            "hypotheses": tuple((heard.text, heard.confidence) for heard in turn.heard),
            "prompt": turn.system.text if turn.system.played is None else turn.system.played,
            "read_as": " ".join(map(str, turn.system.acts)),
            "unread": " ".join(unread),
        }


def _outline(service: Service) -> dict[str, Any]:
    return {
        "slots": {field.name: list(field.values) for field in service.slots},
        "requests": [field.name for field in service.fields if field.request],
    }


def _rows(service: Service) -> list[dict[str, str]]:
    columns = [(field, field.column) for field in service.fields if field.column]
    return [
        {field.name: field.values[column[row]] for field, column in columns if column[row] >= 0}
        for row in range(service.rows)
    ]
