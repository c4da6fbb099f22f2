"""The settings of a run, from a condition of the suite and those given beside it."""

from collections.abc import Mapping
from typing import Any

import gymnasium as gym

from callersim.envs.suite import DIALOGUE, SUITE
from callersim.envs.vector import BoardVectorEnv
from callersim.runner.simulation import kind_of_board
from callersim.runner.system import System
from callersim.schema.errors import InputError, one_of
from callersim.schema.plugins import is_reference

_EACH_ITS_OWN = ("observation", "actions", "masks")  # of the policies that are compared
_OF_AN_ENV = ("reward", "render_mode")  # and not of its board


def settings_of(env: str | None, given: Mapping[str, Any], *systems: System) -> dict[str, Any]:
    """With no `env`, what is not given is as in the training of the first trained policy."""
    if env is not None:
        name = str(env).removeprefix("callersim:").removeprefix("callersim/")
        return SUITE.get(one_of("env", name, [DIALOGUE, *SUITE]), {}) | dict(given)
    trained = next((system for system in systems if system.origin), None)
    if trained is None:
        return dict(given)
    saved = trained.conditions
    code = saved.pop("unsaved", {}) | {
        name: saved[name]
        for name in saved.keys() & {"channel", "translator"}
        if any(is_reference(link.strip()) for link in saved[name].split("+"))
    }
    for name in sorted(code.keys() - given.keys() - {"reward"}):
        raise InputError(
            f"{trained.name} was trained with {name}={code[name]}, and a policy neither holds nor "
            f"loads code; give `{name}` yourself"
        )
    return {name: saved[name] for name in saved if name not in _EACH_ITS_OWN} | dict(given)


def id_of(settings: Mapping[str, Any]) -> str:
    own = {name: value for name, value in settings.items() if name not in _OF_AN_ENV}
    return f"callersim/{kind_of_board(own).environment}"


def vector_of(lines: int, settings: Mapping[str, Any]) -> BoardVectorEnv:
    envs = gym.make_vec(id_of(settings), lines, autoreset_mode="SameStep", **settings)
    assert isinstance(envs, BoardVectorEnv)
    return envs
