"""`Interpreter-v0`: the agent is a translating device. `docs/interpreter.md` is its reference."""

from callersim.envs.single import BoardEnv
from callersim.envs.vector import BoardVectorEnv
from callersim.runner.clinic import Clinic


class InterpreterEnv(BoardEnv):
    _kind_of_board = Clinic


class InterpreterVectorEnv(BoardVectorEnv):
    _kind_of_board = Clinic
