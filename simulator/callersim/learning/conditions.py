"""The settings of a run, from a condition of the suite and those given beside it."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import gymnasium as gym
import msgspec

from callersim.envs.suite import DIALOGUE, SUITE
from callersim.envs.vector import BoardVectorEnv
from callersim.policies.policy import Conditions
from callersim.runner.simulation import kind_of_board
from callersim.runner.system import System
from callersim.schema.errors import InputError, one_of
from callersim.schema.plugins import is_reference


def settings_of(env: str | None, given: Mapping[str, Any], *systems: System) -> dict[str, Any]:
    """With no `env`, what is not given is as in the training of the first trained policy."""
    if env is not None:
        name = str(env).removeprefix("callersim:").removeprefix("callersim/")
        return SUITE.get(one_of("env", name, [DIALOGUE, *SUITE]), {}) | dict(given)
    trained = next((system for system in systems if system.policy), None)
    saved = trained.conditions if trained else {}
    for name in {"channel", "translator"} & saved.keys() - given.keys():
        if any(is_reference(link.strip()) for link in saved[name].split("+")):
            raise InputError(
                f"the policy was trained through the function {saved[name]}, and a file is not "
                f"trusted to name code; give `{name}` yourself"
            )
    shared = {name: saved[name] for name in saved if name not in ("observation", "actions")}
    return shared | dict(given)


def id_of(settings: Mapping[str, Any]) -> str:
    return f"callersim/{kind_of_board(settings).environment}"


def vector_of(lines: int, settings: Mapping[str, Any]) -> BoardVectorEnv:
    envs = gym.make_vec(id_of(settings), lines, autoreset_mode="SameStep", **settings)
    assert isinstance(envs, BoardVectorEnv)
    return envs


def conditions_of(settings: Mapping[str, Any]) -> Conditions:
    """Those that a file can hold. A function or a loaded record is left out."""
    kept: dict[str, Any] = {}
    for name in settings.keys() & set(Conditions.__struct_fields__):
        with suppress(TypeError, msgspec.ValidationError):
            plain = {name: msgspec.to_builtins(settings[name], enc_hook=_plain)}
            if not isinstance(settings[name], msgspec.Struct) and msgspec.convert(
                plain, Conditions
            ):
                kept |= plain
    return msgspec.convert(kept, Conditions)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else os.fspath(value)
