import gymnasium as gym
import numpy as np
import pytest
import yaml
from msgspec.structs import replace
from scipy import stats
from support import DIALOGUE, PIZZA, TRIP, as_logged, bundled, calls_of, run

import callersim

MODEL = callersim.Satisfaction()


def finals(model, calls):
    return np.array([rows[-1] @ np.arange(1, 6) for rows in model.chances(calls)])


def test_the_rating_falls_with_noise():
    clean, noisy = (finals(MODEL, calls_of(wer=wer)).mean() for wer in (0, 0.4))
    assert clean > 4.3 > 4 > noisy


def test_it_reads_neither_the_calls_rating_nor_its_success():
    calls = as_logged(calls_of()[:200])
    marked = [replace(c, success=not c.success, rating=1.0, end="hung_up") for c in calls]
    tagged = [
        replace(c, turns=(*c.turns[:-1], replace(c.turns[-1], tags=("success",)))) for c in calls
    ]
    plain = callersim.analyze(calls).satisfaction
    assert callersim.analyze(marked).satisfaction == callersim.analyze(tagged).satisfaction == plain


def test_a_curve_looks_at_nothing_after_its_prompt():
    for call in calls_of(wer=0.4)[:30]:
        cut = replace(
            call, turns=(*call.turns[:2], replace(call.turns[2], user=call.turns[0].user))
        )
        assert MODEL.curve(cut)[:3] == MODEL.curve(call)[:3]
        assert len(MODEL.curve(call)) == len(call.turns) + 1


@pytest.mark.parametrize("scenario", ["restaurant", PIZZA, TRIP])
def test_the_environment_follows_the_curve_of_the_recorded_call(scenario):
    rewards = {"success_reward": 0, "turn_reward": 0, "satisfaction_reward": 2}
    env = gym.make(DIALOGUE, scenario=scenario, wer=0.3, **rewards).unwrapped
    for call in calls_of(scenario, wer=0.3, calls=100):
        ratings, total = [env.reset(seed=0 if call.id == "0" else None)[1]["satisfaction"]], 0
        for _ in call.turns[1:]:
            _, reward, _, _, info = env.step(env.handcrafted_action())
            ratings.append(info["satisfaction"])
            total += reward
        curve = MODEL.curve(call)
        assert ratings == pytest.approx([*curve[:-2], curve[-1]])
        assert total == pytest.approx(2 * (curve[-1] - curve[0])) or call.end == "system_bye"


def test_hanging_up_on_a_content_caller_does_not_pay():
    env = gym.make(DIALOGUE, success_reward=0, turn_reward=0, satisfaction_reward=1).unwrapped
    _, info = env.reset(seed=0)
    assert env.step(env.action_names.index("goodbye"))[1] == pytest.approx(1 - info["satisfaction"])


def test_displeasure_makes_callers_hang_up(profile_with):
    calm, touchy = (
        calls_of(profile=profile_with(patience={"rise": 0, "displeasure": share}), wer=0.4)
        for share in (0, 0.8)
    )
    left = [call for call in touchy if call.end == "hung_up"]
    assert not any(call.end == "hung_up" for call in calm) and len(left) > 50
    assert finals(MODEL, left).mean() < finals(MODEL, touchy).mean() - 0.3


def marks(call):
    """Made-up ratings that drop at each rejection."""
    drops = np.cumsum(["reject" in turn.tags for turn in call.turns])
    return (5.0 - drops).clip(1).tolist()


@pytest.mark.parametrize("per_turn", [True, False])
def test_it_learns_from_ratings_of_turns_or_of_calls_and_is_saved_whole(per_turn, tmp_path):
    def rated(call):
        turns = tuple(replace(t, rating=m) for t, m in zip(call.turns, marks(call), strict=True))
        return replace(call, turns=turns) if per_turn else replace(call, rating=marks(call)[-1])

    calls = calls_of(wer=0.4, reject_below=0.6)
    model = callersim.train_satisfaction(list(map(rated, calls[:700])))
    truth = [marks(call)[-1] for call in calls[700:]]
    fit, bundled_fit = (stats.pearsonr(finals(m, calls[700:]), truth)[0] for m in (model, MODEL))
    assert fit > 0.85 > bundled_fit
    assert model.score(list(map(rated, calls[700:]))) > 0.7
    model.save(tmp_path / "m.yaml")
    assert callersim.Satisfaction(tmp_path / "m.yaml").curve(calls[0]) == model.curve(calls[0])


def test_calls_without_ratings_are_refused():
    with pytest.raises(callersim.InputError, match="0 ratings"):
        callersim.train_satisfaction(calls_of()[:50])
    with pytest.raises(callersim.InputError, match="all the ratings are the same"):
        callersim.train_satisfaction([replace(call, rating=5) for call in calls_of()[:50]])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start": [1, 0]}, "at start: give 5 chances"),
        ({"signs": {"said inform": [1]}}, "give 5 numbers"),
        ({"signs": {"said infrom": [0] * 5}}, "did you mean 'said inform'"),
        ({"format": 2}, "upgrade"),
    ],
)
def test_a_broken_model_is_refused_with_its_line(write, change, message):
    path = write("m.yaml", yaml.safe_dump(bundled("satisfaction_models") | change))
    with pytest.raises(callersim.InputError, match=rf"m.yaml, line \d+.*{message}"):
        callersim.Satisfaction(path)


def test_a_model_replaces_no_other_kind_of_file(write):
    path = write("scenario.yaml", "my own work")
    with pytest.raises(callersim.InputError, match="is not a satisfaction model"):
        MODEL.save(path)
    assert path.read_text() == "my own work"


def test_the_bundled_model_is_what_training_gives_and_beats_length_on_unseen_callers(
    dstc2, tmp_path
):
    run("train-satisfaction", dstc2, "--out", tmp_path / "m.yaml", check=True)
    dev = list(callersim.read_calls(dstc2, split="dev"))
    predicted, real = finals(MODEL, dev), [call.rating for call in dev]
    assert finals(callersim.Satisfaction(tmp_path / "m.yaml"), dev) == pytest.approx(
        predicted, abs=0.02
    )
    by_length = stats.spearmanr([-len(call.turns) for call in dev], real)[0]
    assert stats.spearmanr(predicted, real)[0] > by_length + 0.05
