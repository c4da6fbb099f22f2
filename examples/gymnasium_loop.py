"""Compare a random policy with the handcrafted manager on the same 256 lines."""

import gymnasium as gym
import numpy as np

envs = gym.make_vec("callersim:callersim/Dialogue-v0", num_envs=256, wer=0.25)
rng = np.random.default_rng(0)


def random_policy(observations, masks):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


def handcrafted_policy(observations, masks):
    return envs.handcrafted_action()


for policy in (random_policy, handcrafted_policy):
    observations, info = envs.reset(seed=0)
    calls = successes = total_reward = 0
    for _ in range(500):
        actions = policy(observations, info["action_mask"])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        calls += (terminated | truncated).sum()
        successes += info["success"].sum()
        total_reward += rewards.sum()
    print(f"{policy.__name__}: success {successes / calls:.1%}, reward {total_reward / calls:.1f}")
