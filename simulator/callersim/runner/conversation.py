"""One simulated caller at a time, for a system that speaks in acts."""

from collections.abc import Iterable

import numpy as np

from callersim.runner.channel_stage import ChannelSource
from callersim.runner.recorder import Recorder
from callersim.runner.stages import GIVEN, START
from callersim.runner.switchboard import Switchboard
from callersim.schema.call import Act, Call, Hypothesis, Prompt
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike
from callersim.schema.profile import Profile


class Conversation:
    """Play the system: `start` a call, then `say` acts until it is `over`, and read `call`."""

    def __init__(
        self,
        *,
        scenario: PathLike | Domain = "restaurant",
        profile: PathLike | Profile = "default",
        channel: ChannelSource = "default",
        wer: float | None = None,
        seed: int = 0,
        max_turns: int | None = None,
    ) -> None:
        self._board = Switchboard(
            1, scenario=scenario, profile=profile, channel=channel, wer=wer, max_turns=max_turns
        )
        self._board.queue(0, seed)
        self._recorder = Recorder(self._board)
        self._task = 0
        self.over = True

    def start(self) -> tuple[Hypothesis, ...]:
        """Greet the next caller, and return what was heard of its reply."""
        heard = self._step(START, None)
        self._task = max(int(self._board.calls[0].belief.task), 0)
        return heard

    def say(self, acts: Act | Iterable[Act], text: str = "") -> tuple[Hypothesis, ...]:
        """Take the system's turn, and return what was heard. The text is only recorded."""
        prompt = Prompt(text, (acts,) if isinstance(acts, Act) else tuple(acts))
        if self.over:
            raise InputError("no call is in progress; call start() first")
        for act in prompt.acts:
            parts = (act.intent, act.slot, act.value, act.task) if isinstance(act, Act) else (0,)
            if not all(isinstance(part, str | None) for part in parts):
                raise InputError(f"{act!r} must be an Act of texts, such as Act('request', 'size')")
        state = self._board.calls[0]
        offer = int(state.caller.progress.offer)
        self._recorder.codebook.write_acts(prompt.acts, state.prompt, self._task, offer)
        self._task = int(state.prompt.task)
        return self._step(GIVEN, prompt)

    @property
    def call(self) -> Call:
        """The call so far, with the judge's verdict once it is over."""
        return self._recorder.call(0)

    def _step(self, command: int, prompt: Prompt | None) -> tuple[Hypothesis, ...]:
        self._board.step(np.array([command], np.int64))
        self._recorder.listen(prompt)
        self.over = bool(self._board.results.ends[0])
        return self.call.turns[-1].heard
