"""Train a dialogue policy with MaskablePPO, compare it with the manager, and read one of its calls.

It needs the `rl` extra, and takes about a minute. Run it as `python train_policy.py [STEPS]`.
"""

import sys

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecNormalize

import callersim

ENV = "Restaurant-Moderate-v0"
steps = int(sys.argv[1]) if len(sys.argv) > 1 else 1_500_000

# 512 calls at once, in one process. The network is so small that one thread is as fast as several.
torch.set_num_threads(1)
envs = callersim.make_sb3_env(ENV, num_envs=512)
model = MaskablePPO(
    "MlpPolicy",
    VecNormalize(envs, norm_obs=False),  # observations are already from 0 to 1
    learning_rate=lambda left: 4e-3 * max(left, 0.01),
    n_steps=16,
    batch_size=1024,
    n_epochs=4,
    gamma=0.995,
    ent_coef=0.03,
    policy_kwargs={"activation_fn": torch.nn.ReLU},
    seed=0,
    device="cpu",
)
envs.seed(1_000_000)  # evaluation uses seed 0, and must meet other callers
model.learn(steps)

# The file is plain numbers, and needs no torch to run.
callersim.policy_of(model).save("policy.json")

for name, score in callersim.evaluate("policy.json").scores.items():
    reward = f"{score.reward.value:.2f} ({score.reward.low:.2f} to {score.reward.high:.2f})"
    print(f"{name:20} success {score.success.value:.1%}, reward {reward}")

print(callersim.transcript(next(callersim.simulate(system="policy.json"))))
