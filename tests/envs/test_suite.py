"""Run this file to add the traces of new environments. It never rewrites one."""

import json
import zlib

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import DATA, ROOT

import callersim

GOLDEN = DATA / "golden_traces.json"
NAMES = [name.split("/")[1] for name in gym.registry if name.startswith("callersim/")]
REPLIES = ["Which area?", "You want cheap, is that right?", "Try The Weir Room.", "Pardon?", "Zap."]


def trace(name):
    """Forty calls, with every fourth action blind. For each: its end, length, return and digest."""
    env, calls, count = gym.make(f"callersim/{name}", render_mode="ansi").unwrapped, [], 0
    for number in range(40):
        seen, info = env.reset(seed=None if number else 7)
        total = steps = digest = 0
        while not info["end"]:
            count += 1
            if name.startswith("Text"):
                action = REPLIES[count % len(REPLIES)]
            else:
                blind = zlib.crc32(b"%d" % count) % env.action_space.n
                action = env.handcrafted_action() if count % 4 else blind
                shown = np.rint(seen * 97).astype("<i2").tobytes() + info["action_mask"].tobytes()
                digest = zlib.crc32(shown, digest)
            seen, reward, _, _, info = env.step(action)
            total, steps = total + reward, steps + 1
        end, digest = callersim.End(info["end"]).name, zlib.crc32(env.render().encode(), digest)
        calls.append(f"{end.lower()} {steps} {total:.1f} {digest:08x}")
    return ", ".join(calls)


@pytest.mark.parametrize("name", NAMES)
def test_a_version_behaves_as_it_always_has(name):
    """A change of behaviour needs a new version: see docs/architecture.md."""
    assert trace(name).split(", ") == json.loads(GOLDEN.read_text())["traces"][name].split(", ")


@pytest.mark.parametrize("name", NAMES)
def test_each_environment_keeps_gymnasiums_contract_and_is_documented(name):
    check_env(gym.make(f"callersim/{name}").unwrapped, skip_render_check=True)
    assert any(f"`{name}`" in page.read_text() for page in ROOT.glob("docs/*.md"))


def test_no_two_conditions_are_the_same():
    traces = json.loads(GOLDEN.read_text())["traces"]
    assert len({traces[name] for name in callersim.SUITE}) == len(callersim.SUITE) == 25


def test_without_masks_every_action_is_open_and_the_calls_are_the_same():
    masked, bare = (gym.make_vec(f"callersim/Travel-Heavy{it}-v0", 8) for it in ("", "-NoMasks"))
    masked.reset(seed=0), bare.reset(seed=0), bare.action_space.seed(0)
    for _ in range(50):
        actions = bare.action_space.sample()
        assert np.array_equal(masked.step(actions)[0], bare.step(actions)[0])
        assert bare.action_masks().all() and not masked.action_masks().all()


def test_a_returning_caller_is_known_by_its_number():
    def calls_before(name):
        envs = gym.make_vec(f"callersim/{name}", 64, calls_per_caller=3 if "Ret" in name else None)
        field = envs.observation_names.index("calls_before")
        return [set(envs.reset(seed=None if n else 0)[0][:, field].tolist()) for n in range(4)]

    expected = [pytest.approx([calls / (calls + 8)]) for calls in (0, 1, 2, 0)]
    assert list(map(list, calls_before("Returning-v0"))) == expected
    assert calls_before("Flights-Moderate-v0") == [{0}] * 4


if __name__ == "__main__":
    known = json.loads(GOLDEN.read_text())["traces"] if GOLDEN.exists() else {}
    traces = {name: known.get(name) or trace(name) for name in NAMES}
    GOLDEN.write_text(json.dumps({"format": 1, "traces": traces}, indent=0) + "\n")
