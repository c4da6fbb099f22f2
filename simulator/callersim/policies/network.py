"""Runs a policy. Sums are made in one order, so a choice is the same in any batch."""

import math

import numpy as np
from numpy.typing import NDArray

from callersim.engine.compiled import rule, stage
from callersim.engine.records import Ints, ShortFloats
from callersim.policies.policy import Policy
from callersim.schema.errors import InputError

Masks = NDArray[np.int8]


class Network:
    """A policy as a function from observations and masks to actions: a batch of them, or one."""

    def __init__(self, policy: Policy) -> None:
        layers = [[*layer.weights, layer.biases] for layer in policy.layers]
        self._numbers = np.concatenate(layers, axis=None).astype(np.float32)
        self._widths = np.array([len(policy.observation_names), *(len(it[0]) for it in layers)])
        self._is_tanh = policy.activation == "tanh"

    def __call__(self, observations: ShortFloats, masks: Masks) -> Ints:
        inputs = np.array(observations, np.float32, ndmin=2, order="C")
        allowed = np.array(masks, np.int8, ndmin=2, order="C")
        fields, choices = self._widths[[0, -1]].tolist()
        if (inputs.shape[1:], allowed.shape) != ((fields,), (len(inputs), choices)):
            raise InputError(
                f"the policy takes {fields} fields and a mask of {choices}, "
                f"not shapes {np.shape(observations)} and {np.shape(masks)}"
            )
        actions, room = np.zeros(len(inputs), np.int64), np.zeros((2, self._widths.max()), "f4")
        _choose_all(inputs, allowed, self._numbers, self._widths, self._is_tanh, room, actions)
        return actions if np.ndim(observations) > 1 else actions[0]


@stage
def _choose_all(
    observations: ShortFloats,
    masks: Masks,
    numbers: ShortFloats,
    widths: Ints,
    is_tanh: bool,
    room: ShortFloats,
    actions: Ints,
) -> None:
    for line in range(len(actions)):
        inputs, at = observations[line], 0
        for depth in range(1, len(widths)):
            outputs = room[depth % 2][: widths[depth]]
            _weigh(inputs, numbers[at:], outputs)
            at += (len(inputs) + 1) * len(outputs)
            for unit in range(len(outputs) * (depth + 1 < len(widths))):
                outputs[unit] = math.tanh(outputs[unit]) if is_tanh else max(outputs[unit], 0)
            inputs = outputs
        best = -math.inf
        for action in range(len(inputs)):
            if masks[line, action] and inputs[action] > best:
                best, actions[line] = inputs[action], action


@rule
def _weigh(inputs: ShortFloats, numbers: ShortFloats, outputs: ShortFloats) -> None:
    """`numbers` starts with a row of weights for each input, and then the biases."""
    width = len(outputs)
    for unit in range(width):
        outputs[unit] = numbers[len(inputs) * width + unit]
    for place in range(len(inputs)):
        value, row = inputs[place], numbers[place * width :]
        if value != 0:
            for unit in range(width):
                outputs[unit] += value * row[unit]
