"""The registered environments. A version changes with behaviour, and golden traces pin each."""

from typing import Any

import gymnasium

DIALOGUE, INTERPRETER, TEXT = "Dialogue-v0", "Interpreter-v0", "Text-v0"

_NOISES: dict[str, dict[str, Any]] = {"Clean": {"wer": 0.0}, "Moderate": {}, "Heavy": {"wer": 0.45}}
_CONDITIONS = {
    **_NOISES,
    **{f"{name}-NoMasks": noise | {"masks": False} for name, noise in _NOISES.items()},
    "Unfriendly": {"profile": "unfriendly"},
}

# The settings of each condition of the benchmark.
SUITE: dict[str, dict[str, Any]] = {
    **{
        f"{scenario.title()}-{name}-v0": {"scenario": scenario, **settings}
        for scenario in ("restaurant", "flights", "travel")
        for name, settings in _CONDITIONS.items()
    },
    "BargeIn-v0": {
        "scenario": "flights",
        "profile": {"default": 2.0, "novice": 1.0, "expert": 1.0},
        "barge_in": "choose",
        "turn_reward": 0.0,
        "second_reward": -0.2,
    },
    "Returning-v0": {"scenario": "flights", "profile": "kyoto"},
    "HiddenTypes-v0": {
        "scenario": "restaurant",
        "profile": ["accommodating", "picky", "novice", "expert"],
    },
    INTERPRETER: {"scenario": "clinic"},
}


def register() -> None:
    gymnasium.register(f"callersim/{TEXT}", "callersim.envs.text:TextEnv")
    for name, settings in {DIALOGUE: {}, **SUITE}.items():
        kind = "Interpreter" if name == INTERPRETER else "Dialogue"
        home = f"callersim.envs.{kind.lower()}:{kind}"
        gymnasium.register(
            f"callersim/{name}",
            f"{home}Env",
            vector_entry_point=f"{home}VectorEnv",
            kwargs=settings,
        )
