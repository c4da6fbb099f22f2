import json

import msgspec
import pytest
import yaml
from support import bundled, calls_of, run

import callersim


@pytest.fixture(scope="module")
def folder(dstc2, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fitted")
    run("fit", dstc2, "--database", dstc2 / "restaurants.csv", "--out", folder, check=True)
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
    assert task["slots"]["pricerange"]["synonyms"]["moderate"][0] == "moderately priced"


@pytest.mark.parametrize("scenario", [[], ["--scenario", "restaurant"]])
def test_replies_match_unseen_real_callers_without_being_sharpened(dstc2, tmp_path, scenario):
    done = run("realism", dstc2, "--split", "dev", "--replies", tmp_path / "r", "--json", *scenario)
    figures = json.loads(done.stdout)
    assert figures["f1"] >= 0.60
    assert figures["self_f1"] <= figures["f1"] + 0.05
    rows = [json.loads(line) for line in (tmp_path / "r").read_text().splitlines()]
    assert len({(row["id"], row["turn"]) for row in rows}) == 3934
    assert {len(row["replies"]) for row in rows} == {5}


def test_each_baseline_is_what_fit_gives_and_trails_the_default_on_unseen_callers(dstc2):
    train, dev = (list(callersim.read_calls(dstc2, split=split)) for split in ("train", "dev"))
    scores = {}
    for name in ("bigram", "trigram", "levin", "pietquin"):
        rows = callersim.fit(train, model=name).profile.moves
        expected = {
            key: row["count"] for key, row in bundled("user_profiles", name)["moves"].items()
        }
        assert {key: row.count for key, row in rows.items()} == expected
        scores[name] = callersim.realism(dev, profile=name).f1
    assert scores["bigram"] < scores["trigram"] < scores["pietquin"] < callersim.realism(dev).f1


def test_a_sampled_reply_has_seen_neither_the_real_one_nor_anything_later():
    replace = msgspec.structs.replace
    calls = [call for call in calls_of()[:100] if len(call.turns) > 4]
    cut = [
        replace(c, turns=(*c.turns[:3], replace(c.turns[3], user=c.turns[0].user))) for c in calls
    ]
    whole, short = (callersim.realism(c, scenario="restaurant").replies for c in (calls, cut))
    assert [row for row in whole if row.turn <= 3] == short
