"""Who answers a board's calls: the handcrafted policy, a trained one, or a user's function."""

import os
from collections.abc import Callable
from typing import Any

import msgspec
import numpy as np

from callersim.engine.records import Ints
from callersim.policies.network import Network
from callersim.policies.origin import origin_of
from callersim.policies.policy import Policy, load_policy
from callersim.runner.board import Board
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike
from callersim.schema.plugins import import_function, is_reference, takes

HANDCRAFTED, RANDOM = "handcrafted", "random"

type SystemSource = PathLike | Policy | Callable[..., Any]

# The settings that give a policy's fields and actions their meaning.
_ITS_OWN = ("scenario", "observation", "actions", "masks", "max_turns")


class System:
    def __init__(self, source: SystemSource) -> None:
        is_named = isinstance(source, str | os.PathLike)
        self.name = str(source) if is_named else getattr(source, "__name__", type(source).__name__)
        if isinstance(source, str) and is_reference(source):
            source = import_function(source, "policy")
        elif isinstance(source, str | os.PathLike) and source not in (HANDCRAFTED, RANDOM):
            source = load_policy(source)
        self.policy = source if isinstance(source, Policy) else None
        self.origin = self.policy or origin_of(getattr(source, "env", None))
        self._source: Any = Network(source) if isinstance(source, Policy) else source
        runs = callable(self._source) and takes(self._source, 0, 0)
        if not (runs or hasattr(source, "predict") or source in (HANDCRAFTED, RANDOM)):
            raise InputError(
                f"{self.name} is no policy; give a file, a model or a function of "
                "observations and masks"
            )

    @property
    def conditions(self) -> dict[str, Any]:
        """The settings under which it was trained."""
        return msgspec.to_builtins(self.origin.conditions) if self.origin else {}

    @property
    def needs(self) -> dict[str, Any]:
        """Those of them that hold unless others are given."""
        own = self.conditions
        return {k: v for k, v in own.items() if k in _ITS_OWN or (k, v) == ("barge_in", "choose")}

    def check(self, board: Board) -> None:
        spaces = board.environment, board.observation_names, board.action_names
        mismatch = self.origin and self.origin.mismatch(*spaces)
        shape = getattr(getattr(self._source, "observation_space", None), "shape", None)
        if not mismatch and shape not in (None, (len(board.observation_names),)):
            mismatch = f"it takes the shape {shape}, and there are {len(spaces[1])} fields"
        if mismatch:
            raise InputError(f"{self.name} does not fit: {mismatch}")

    def choose(self, board: Board, lines: Ints) -> Ints:
        """The next action on these lines."""
        source, results = self._source, board.results
        if source == HANDCRAFTED:
            return board.advice()[lines]
        observations, masks = results.observations[lines], results.masks[lines].view(bool)
        if source == RANDOM:  # by the call's own stream, so that it is the same in any batch
            points = board.calls["stream"]["state"][lines] / 2.0**64 * masks.sum(axis=1)
            return (masks.cumsum(axis=1) > points[:, None]).argmax(axis=1)
        chosen = (
            _predict(source, observations, masks)
            if hasattr(source, "predict")
            else source(observations, masks)
        )
        actions, count = np.asarray(chosen), len(board.action_names)
        is_sound = actions.shape == lines.shape and actions.dtype.kind in "iu"
        if not (is_sound and ((actions >= 0) & (actions < count)).all()):
            raise InputError(
                f"{self.name} returned {chosen!r:.100} for {len(lines)} observations; return an "
                f"integer from 0 to {count - 1} for each"
            )
        return actions


def uses_masks(model: Any) -> bool:
    return takes(model.predict, 0, action_masks=0)


def _predict(model: Any, observations: Any, masks: Any) -> Any:
    """Ask a stable-baselines3 model."""
    if scaler := getattr(model, "get_vec_normalize_env", lambda: None)():
        observations = scaler.normalize_obs(observations)
    masking = {"action_masks": masks} if uses_masks(model) else {}
    return model.predict(observations, deterministic=True, **masking)[0]
