"""Arbitrary scenarios, actions and acts. Bounds checks are on, so a stray index fails."""

import gymnasium as gym
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DIALOGUE, EVENTFUL, SCENARIOS, scenario_files

import callersim
from callersim import Act

SEEDS = st.integers(0, 2**63 - 1)


def scenario_in(files, write):
    return [write(name, text) for name, text in files.items()][-1]


@given(files=scenario_files(), seed=SEEDS)
def test_on_a_clean_line_the_manager_meets_the_goals_of_any_scenario(write, files, seed):
    calls = callersim.simulate(scenario=scenario_in(files, write), wer=0, calls=100, seed=seed)
    summary = callersim.summarize(calls)
    assert summary.success_rate >= 0.98
    assert summary.wer == 0
    assert summary.understood == 1 or "read_out" in files["scenario.yaml"]  # timing can mislead


@given(
    files=scenario_files(),
    wer=st.sampled_from([0, 0.3, 1]),
    profile=st.sampled_from(["default", "bigram", EVENTFUL]),
    seed=SEEDS,
    actions=st.lists(st.integers(0, 1000), min_size=30, max_size=120),
)
def test_any_actions_keep_the_contract(write, files, wer, profile, seed, actions):
    settings = {"scenario": scenario_in(files, write), "wer": wer, "profile": profile}
    env = gym.make(DIALOGUE, barge_in="choose", render_mode="ansi", **settings)
    env.reset(seed=seed)
    for number in actions:
        advised = env.unwrapped.handcrafted_action()
        assert env.unwrapped.action_masks()[advised]
        action = number // 2 % env.action_space.n if number % 2 else advised
        observation, reward, terminated, truncated, info = env.step(action)
        assert observation in env.observation_space
        if info["end"] == callersim.End.SYSTEM_BYE and not info["success"]:
            assert reward <= -1
        else:
            assert reward == 20 * env.render().count("goal    ") * info["success"] - 1
        assert (terminated + truncated) == (info["end"] != 0)
        assert "{" not in env.render()
        if info["end"]:
            env.reset()


@given(files=scenario_files(), seed=SEEDS, wer=st.sampled_from([0.2, 0.6]))
def test_error_segments_are_well_formed_on_any_scenario(write, files, seed, wer):
    scenario = scenario_in(files, write)
    for call in callersim.simulate(scenario=scenario, profile=EVENTFUL, wer=wer, seed=seed):
        segments = callersim.error_segments(call)
        tags = [tag for turn in call.turns for tag in turn.tags]
        assert len(segments) == tags.count("error")
        assert sum(segment.recovered for segment in segments) == tags.count("back_on_track")
        inside = {s.start + step for s in segments for step in range(len(s.turns))}
        assert {n for n, turn in enumerate(call.turns) if turn.problem_awareness} <= inside
        assert ("success" in tags) == ("success" in call.turns[-1].tags) == call.success


_INTENTS = (
    "inform request offer canthelp canthelp.exception expl-conf impl-conf select book list help"
)
_SLOTS = "name area food size phone price time date stars leaves people guest answer nowhere"
_VALUES = [
    "north",
    "large",
    "dontcare",
    "",
    "09:41",
    "-7",
    "3",
    "March 1",
    "0123",
    "T2",
    "The Gull",
    "Mars",
]
ACTS = st.builds(
    Act,
    st.sampled_from([*_INTENTS.split(), "reqmore", "repeat", "confirm-domain", "affirm", "sing"]),
    st.none() | st.sampled_from(_SLOTS.split()),
    st.none() | st.sampled_from(_VALUES) | st.text(max_size=30),
    st.sampled_from([None, None, "find_hotel", "book_train", "juggle"]),
)


@pytest.mark.parametrize("profile", ["default", "bigram", EVENTFUL])
@pytest.mark.parametrize("scenario", [*SCENARIOS, "quiz"])
def test_any_system_acts_get_a_reply_and_the_call_ends_with_a_reason(scenario, profile):
    conversation = callersim.Conversation(scenario=scenario, profile=profile, wer=0.3)

    @given(st.lists(st.lists(ACTS, max_size=40), min_size=1, max_size=5))
    def talk(prompts):
        conversation.start()
        while not conversation.over:
            conversation.say(prompts[len(conversation.call.turns) % len(prompts)])
        call = conversation.call
        assert call.end in ("done", "gave_up", "hung_up", "turn_limit")
        assert all(turn.user.text for turn in call.turns if turn.user.acts)

    talk()
