"""`Dialogue-v0`: the agent is the dialogue manager. `docs/environment.md` is its reference."""

from typing import Any

from callersim.envs.single import BoardEnv, Stepped
from callersim.envs.vector import BoardVectorEnv
from callersim.runner.given import check_names, give, prompt_of
from callersim.runner.recorder import Recorder
from callersim.runner.stages import GIVEN
from callersim.runner.switchboard import Switchboard
from callersim.schema.call import Act, Prompt

_OF_ACTS = (Act, list, tuple)


class DialogueEnv(BoardEnv):
    _kind_of_board = Switchboard
    _board: Switchboard

    def step(self, action: Any) -> Stepped:
        """Take an action, or say an `Act` or a list of them."""
        if isinstance(action, _OF_ACTS):
            prompt = prompt_of(action)
            check_names(prompt, self._board.domain)
            return self._say(prompt, max(self._board.calls["belief"]["task"].item(), 0))
        return BoardEnv.step(self, action)

    def _say(self, prompt: Prompt, task: int, recorded: Prompt | None = None) -> Stepped:
        # A recorder must know the values that the scenario does not list.
        keeper = self._recorder if isinstance(self._recorder, Recorder) else self._starter
        give(prompt, task, self._board, keeper.codebook)
        return self._step(GIVEN, recorded or prompt)


class DialogueVectorEnv(BoardVectorEnv):
    _kind_of_board = Switchboard
