"""To stable-baselines3 with an environment, and back with a `Policy`."""

from typing import Any

from msgspec.structs import asdict, replace

from callersim.envs.suite import INTERPRETER
from callersim.learning.conditions import settings_of, vector_of
from callersim.policies.origin import origin_of
from callersim.policies.policy import Layer, Policy
from callersim.runner.system import uses_masks
from callersim.schema.errors import InputError
from callersim.schema.plugins import require
lazy from callersim.learning.vec_env import CallerVecEnv


def make_sb3_env(env: str | None = None, num_envs: int = 256, **settings: Any) -> CallerVecEnv:
    """A `VecEnv` with masks, over a condition of the suite or the environment's own settings."""
    require("rl", "stable_baselines3")
    return CallerVecEnv(vector_of(num_envs, settings_of(env, settings)))


def policy_of(model: Any, env: Any = None) -> Policy:
    """The actor of a PPO, MaskablePPO or A2C model with an `MlpPolicy`, as plain numbers.

    `env` is the environment that it was trained on, where the model no longer holds it.
    """
    env = model.get_env() if env is None else env
    if getattr(env, "norm_obs", False):
        raise InputError("the model needs normalised observations, which a Policy cannot hold")
    if (origin := origin_of(env)) is None:
        raise InputError("give the callersim environment that the model was trained on")
    if not (uses_masks(model) or origin.environment == INTERPRETER):
        origin = replace(origin, conditions=replace(origin.conditions, masks=False))
    actor, layers = model.policy, []
    kinds = {type(part).__name__ for part in getattr(actor, "mlp_extractor", actor).modules()}
    is_plain = type(actor.features_extractor).__name__ == "FlattenExtractor"
    activations = kinds - {"MlpExtractor", "Sequential", "Linear"}
    if (
        not is_plain
        or hasattr(actor, "lstm_actor")
        or activations not in ({"ReLU"}, {"Tanh"}, set())
    ):
        raise InputError("only an actor-critic MlpPolicy with ReLU or Tanh can be saved")
    for part in (*actor.mlp_extractor.policy_net[::2], actor.action_net):
        weights, biases = (numbers.detach().cpu().numpy() for numbers in (part.weight.T, part.bias))
        layers.append(Layer(_shortest(weights), _shortest(biases)))
    try:
        return Policy(
            **asdict(origin),
            activation="tanh" if "Tanh" in activations else "relu",
            layers=layers,
        )
    except ValueError as error:
        raise InputError(f"the model does not fit the environment: {error}") from None


def _shortest(numbers: Any) -> Any:
    """With no more digits than 32 bits need."""
    return numbers.astype(str).astype(float).tolist()
