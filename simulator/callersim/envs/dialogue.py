"""`Dialogue-v0`: the agent is the dialogue manager. `docs/environment.md` is its reference."""

from callersim.envs.single import BoardEnv
from callersim.envs.vector import BoardVectorEnv
from callersim.runner.switchboard import Switchboard


class DialogueEnv(BoardEnv):
    _kind_of_board = Switchboard


class DialogueVectorEnv(BoardVectorEnv):
    _kind_of_board = Switchboard
