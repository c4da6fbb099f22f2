"""Steps per CPU-second through each interface, beside CartPole-v1 in the same run.

Everything runs on `restaurant` with the default profile, words and 3-best lists, at wer=0.25.
Each figure is the best of a few rounds, and the rounds of all interfaces are interleaved.
"""

import os
import time
from collections import deque
from collections.abc import Callable

import gymnasium as gym
import numpy as np

import callersim

DIALOGUE = "callersim/Dialogue-v0"
INTERPRETER = "callersim/Interpreter-v0"
ROUNDS = 5

Job = Callable[[], int]  # does some work, and returns how much


def single(env: gym.Env, steps: int, choose: Callable[[], int]) -> Job:
    """Replays actions that were chosen beforehand, so that the policy costs nothing."""

    def play(actions) -> list[int]:
        env.reset(seed=0)
        taken = []
        for action in actions:
            taken.append(action)
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return taken

    actions = play(choose() for _ in range(steps))
    return lambda: len(play(actions))


def vector(size: int, turns: int, random: bool = False, name: str = DIALOGUE, **settings) -> Job:
    envs = gym.make_vec(name, size, **settings)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    batches = []
    for _ in range(turns // size):
        batches.append(envs.action_space.sample() if random else envs.handcrafted_action())
        envs.step(batches[-1])

    def play() -> int:
        envs.reset(seed=0)
        for actions in batches:
            envs.step(actions)
        return size * len(batches)

    return play


def drop_a_word(text: str, rng) -> str:
    return " ".join(word for word in text.split() if rng.random() > 0.25)


def simulate(calls: int, **settings) -> int:
    return callersim.generate(os.devnull, calls=calls, wer=0.25, **settings).summary.calls


def records(calls: int) -> int:
    deque(callersim.simulate(calls=calls, wer=0.25), maxlen=0)
    return calls


def corrupt(lines: list[str]) -> int:
    deque(callersim.corrupt(lines, wer=0.25), maxlen=0)
    return len(lines)


def main() -> None:
    generator = np.random.default_rng(0)
    env = gym.make(DIALOGUE, wer=0.25)
    device = gym.make(INTERPRETER)
    lines = [turn.user.text for call in callersim.simulate(calls=10_000) for turn in call.turns]
    abroad = [
        turn.system.text
        for scenario in ("flights", "bus", "news", "quiz", "travel")
        for call in callersim.simulate(scenario=scenario, calls=2000)
        for turn in call.turns
    ]
    steps = {
        "CartPole-v1": single(gym.make("CartPole-v1"), 100_000, lambda: int(generator.integers(2))),
        "single Env": single(env, 100_000, env.unwrapped.handcrafted_action),
        "vector of 16": vector(16, 200_000, wer=0.25),
        "vector of 256": vector(256, 500_000, wer=0.25),
        "vector of 256, random actions": vector(256, 500_000, random=True, wer=0.25),
        "vector of 256, same-step reset": vector(256, 500_000, wer=0.25, autoreset_mode="SameStep"),
        "vector of 4096": vector(4096, 500_000, wer=0.25),
        "vector of 256, Python channel": vector(256, 30_000, channel=drop_a_word),
        "vector of 256, ASR then MT": vector(256, 300_000, channel="default+mt", wer=0.25),
        "Interpreter, single Env": single(device, 30_000, device.unwrapped.handcrafted_action),
        "Interpreter, vector of 256": vector(256, 300_000, name=INTERPRETER),
    }
    others = {
        "simulate to JSON Lines, calls": lambda: simulate(100_000),
        "simulate as records, calls": lambda: records(20_000),
        "corrupt, lines": lambda: corrupt(lines),
        "corrupt, prompts of five other domains": lambda: corrupt(abroad),
        "simulate consultations, calls": lambda: simulate(1000, scenario="clinic"),
    }
    rates = dict.fromkeys(steps | others, 0.0)
    for _ in range(ROUNDS):
        for name, job in (steps | others).items():
            start = time.process_time()
            rates[name] = max(rates[name], job() / (time.process_time() - start))
    for name, rate in rates.items():
        ratio = f"{rate / rates['CartPole-v1']:6.2f} x CartPole" if name in steps else ""
        print(f"{name:40}{rate:12,.0f} a second {ratio}")


if __name__ == "__main__":
    main()
