from collections import Counter

import pytest
import yaml
from support import bundled, run

import callersim


@pytest.fixture(scope="module")
def folder(dstc2, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fitted")
    run(
        "fit",
        dstc2,
        "--database",
        dstc2 / "restaurants.csv",
        "--no-smooth",
        "--out",
        folder,
        check=True,
    )
    return folder


def test_the_bundled_profile_and_channel_are_what_fit_gives(folder):
    channel, profile = (
        yaml.safe_load((folder / f"{n}.yaml").read_text()) for n in ("channel", "profile")
    )
    assert channel == bundled("channel_models")
    default = bundled("user_profiles", "dstc2")
    for part in default.keys() - {"moves", "slots"}:
        assert profile[part] == default[part]
    for table in ("moves", "slots"):
        for name, row in default[table].items():
            assert profile[table][name]["count"] == row["count"]
            for column, weight in row["weights"].items():
                assert profile[table][name]["weights"].get(column, 0) == pytest.approx(
                    weight, abs=0.02
                )


def test_the_fitted_files_simulate(folder):
    calls = callersim.simulate(scenario=folder, profile=folder, channel=folder, wer=0, calls=500)
    assert callersim.summarize(calls).success_rate >= 0.98
    task = yaml.safe_load((folder / "scenario.yaml").read_text())["tasks"]["find_restaurant"]
    assert task["requests"]["addr"]["called"][0] == "address"
    ways = task["slots"]["pricerange"]["synonyms"]["moderate"]
    assert ways["moderately priced"] > ways["moderate"]


def test_each_baseline_is_what_fit_gives(dstc2):
    train = list(callersim.read_calls(dstc2))
    for name in ("bigram", "trigram", "levin", "pietquin"):
        rows = callersim.fit(train, model=name).profile.moves
        expected = {
            key: row["count"] for key, row in bundled("user_profiles", name)["moves"].items()
        }
        assert {key: row.count for key, row in rows.items()} == expected


def test_drawn_goals_hold_each_slot_and_request_as_often_as_real_ones(dstc2, folder):
    def shares(calls):
        goals = [call.goal[0] for call in calls]
        names = [(c.slot, bool(c.fallback)) for g in goals for c in g.constraints]
        counts = Counter(names + [item for goal in goals for item in goal.requests])
        return {name: count / len(goals) for name, count in counts.items()}

    real = shares(callersim.read_calls(dstc2))
    drawn = shares(callersim.simulate(scenario=folder, wer=0, calls=4000))
    assert {name: drawn.get(name, 0) for name in real} == pytest.approx(real, abs=0.04)
