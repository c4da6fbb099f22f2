"""From a stable-baselines3 model to a `Policy`."""

from typing import Any

from callersim.learning.conditions import conditions_of
from callersim.policies.policy import Layer, Policy
from callersim.schema.errors import InputError


def policy_of(model: Any, env: Any = None) -> Policy:
    """The actor of a PPO, MaskablePPO or A2C model with an `MlpPolicy`, as plain numbers.

    `env` is the environment that it was trained on, where the model no longer holds it.
    """
    env = model.get_env() if env is None else env
    if getattr(env, "norm_obs", False):
        raise InputError("the model needs normalised observations, which a Policy cannot hold")
    if env is None:
        raise InputError("the model has no environment; give the one that it was trained on")

    def of_env(name: str) -> Any:
        return (
            env.get_attr(name, 0)[0] if hasattr(env, "get_attr") else getattr(env.unwrapped, name)
        )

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
            environment=of_env("environment"),
            conditions=conditions_of(of_env("settings")),
            observation_names=of_env("observation_names"),
            action_names=of_env("action_names"),
            activation="tanh" if "Tanh" in activations else "relu",
            layers=layers,
        )
    except ValueError as error:
        raise InputError(f"the model does not fit the environment: {error}") from None


def _shortest(numbers: Any) -> Any:
    """With no more digits than 32 bits need."""
    return numbers.astype(str).astype(float).tolist()
