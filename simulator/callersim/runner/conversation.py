"""One simulated caller at a time, for a system that speaks in acts."""

from collections.abc import Iterable
from typing import Unpack

import numpy as np

from callersim.runner.given import give, prompt_of
from callersim.runner.recorder import Recorder
from callersim.runner.stages import GIVEN, START
from callersim.runner.switchboard import Settings, Switchboard
from callersim.schema.call import Act, Call, Hypothesis, Prompt, Turn
from callersim.schema.errors import InputError, one_of


class Conversation:
    """Play the system: `start` a call, then `say` acts until it is `over`, and read `call`.

    It takes the settings of `simulate`.
    """

    def __init__(self, *, seed: int = 0, **settings: Unpack[Settings]) -> None:
        self._board = Switchboard(1, **settings)
        self._board.queue(0, seed)
        self._recorder = Recorder(self._board)
        self._task = 0
        self.domain = self._board.domain
        self.over = True

    def start(self) -> tuple[Hypothesis, ...]:
        """Greet the next caller, and return what was heard of its reply."""
        return self._step(START, None)

    def say(
        self, acts: Act | Iterable[Act], text: str = "", *, barge_in: bool = True
    ) -> tuple[Hypothesis, ...]:
        """Take the system's turn, and return what was heard. The text only sets the times."""
        prompt = prompt_of(acts, text)
        self._check_in_call()
        give(prompt, self._task, self._board, self._recorder.codebook, barge_in)
        return self._step(GIVEN, prompt)

    def take(self, action: str) -> tuple[Hypothesis, ...]:
        """Take one of the environment's actions, such as `request:food`, in place of `say`."""
        self._check_in_call()
        names = self._board.action_names
        return self._step(names.index(one_of("action", action, names)), None)

    @property
    def actions(self) -> list[str]:
        """The environment's actions that make sense now. The handcrafted manager's is first."""
        sensible = np.flatnonzero(self._board.results.masks[0]).tolist()
        order = dict.fromkeys([self._board.advice().item(), *sensible] if sensible else [])
        return [self._board.action_names[action] for action in order]

    @property
    def call(self) -> Call:
        """The call so far, with the judge's verdict once it is over."""
        return self._recorder.call(0)

    @property
    def last_turn(self) -> Turn:
        """Without its tags, which depend on the whole call."""
        return self._recorder.last_turn(0)

    def _check_in_call(self) -> None:
        if self.over:
            raise InputError("no call is in progress; call start() first")

    def _step(self, command: int, prompt: Prompt | None) -> tuple[Hypothesis, ...]:
        self._board.step(np.array([command], np.int64))
        self._recorder.listen([prompt] if prompt else None)
        state = self._board.calls[0]
        self._task = max(int(state.prompt.task if prompt else state.belief.task), 0)
        self.over = bool(self._board.results.ends[0])
        return self.last_turn.heard
