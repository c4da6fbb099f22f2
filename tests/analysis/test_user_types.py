import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import calls_of, run

import callersim
from callersim import Choice, TypeNetwork

RETRY, ACCEPT = Choice(True, wer=0.8), Choice(False, wer=0.8)
LOGS = {
    f"{name}{n}": ([RETRY] * retries + [ACCEPT] * (10 - retries)) * 3
    for name, least in (("accommodating", 0), ("normal", 4), ("picky", 8))
    for n, retries in enumerate((least, least + 1))
}


def test_users_are_clustered_by_their_retry_rates():
    assert callersim.cluster_types(LOGS | {"mute": []}) == {user: user[:-1] for user in LOGS}
    with pytest.raises(callersim.InputError, match="3 different retry rates"):
        callersim.cluster_types({"a": [RETRY], "b": [ACCEPT], "c": [RETRY]})


def test_the_first_two_steps_are_the_papers_equations_with_rows_that_sum_to_one():
    network = TypeNetwork(horizon=2)
    likelihoods, belief = [row.low for row in network.settings.retries.values()], [1 / 3] * 3
    for turn, found in enumerate(network.infer([RETRY, RETRY]), 1):
        mu = 0.05 * turn / 2
        moves = 0.9 * (1 + mu), 0.05 * (1 - mu / 3), 0.05 * (1 - 2 * mu / 3)
        rows = [[moves[abs(a - b)] for b in range(3)] for a in range(3)]
        prior = [sum(belief[a] * rows[a][b] / sum(rows[a]) for a in range(3)) for b in range(3)]
        joint = [p * likelihood for p, likelihood in zip(prior, likelihoods, strict=True)]
        belief = [p / sum(joint) for p in joint]
        assert list(found.chances.values()) == pytest.approx(belief)
        assert found.entropy == pytest.approx(-sum(p * math.log2(p) for p in belief))


def test_a_type_is_decided_only_at_the_threshold_and_can_change():
    beliefs = TypeNetwork().infer([ACCEPT] * 8 + [Choice(True, wer=0.1)] * 8)
    assert (beliefs[0].likeliest, beliefs[0].decided) == ("accommodating", None)
    assert (beliefs[7].decided, beliefs[-1].decided) == ("accommodating", "picky")
    assert beliefs[7].entropy < beliefs[0].entropy


CHOICES = st.builds(Choice, st.booleans(), st.none() | st.floats(0, 3), st.floats(0, 1))


@given(st.lists(CHOICES, max_size=200), st.sampled_from([0, 0.9, 1]))
def test_online_and_offline_agree_and_beliefs_stay_chances(log, stay):
    network = TypeNetwork(stay=stay)
    tracker, beliefs = network.track(), network.infer(log)
    assert [tracker.update(**choice._asdict()) for choice in log] == beliefs
    assert all(sum(belief.chances.values()) == pytest.approx(1) for belief in beliefs)


@pytest.mark.parametrize("scenario", ["clinic", "restaurant"])
def test_true_types_are_found_better_than_by_chance_in_either_kind_of_call(scenario):
    calls = calls_of(scenario, profile="transonics", wer=0.4, calls=800)
    logs, truth = {}, {call.caller: call.profile for call in calls}
    for call in calls:
        logs.setdefault(call.caller, []).extend(callersim.choices_in(call))
    network = TypeNetwork(stay=1).fit(logs, dict(list(truth.items())[:50]))
    right = [network.infer(logs[u])[-1].likeliest == truth[u] for u in list(truth)[50:]]
    assert sum(right) / len(right) > 0.55


@pytest.mark.parametrize(
    ("header", "words", "wer"),
    [
        ("user,retried,wer", ("0", "1"), "0.8"),
        ("Log of May\n\nCaller ID;Choice;WER", ("Accept", "RETRY"), "80%"),
        ("session\taccepted\twer", ("TRUE", "FALSE"), "0,8"),
    ],
)
def test_the_command_reads_a_table_as_people_save_it(write, tmp_path, header, words, wer):
    separator = next(mark for mark in ";\t," if mark in header)
    rows = [separator.join([u, words[c.retried], wer]) for u, log in LOGS.items() for c in log]
    path = write("log.csv", "\n".join([header, *rows]))
    assert callersim.read_choices(path) == LOGS
    done = run("types", path, "--stay", 1, "--save", tmp_path / "n.yaml", "--json", check=True)
    assert json.loads(done.stdout)["agreement"] == 1
    assert TypeNetwork(tmp_path / "n.yaml").infer(LOGS["normal0"])[-1].decided == "normal"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("user,retried\na,1", "needs the columns"),
        ("user,retried,wer\na,maybe,0.2", "line 2: 'maybe' must be"),
        ("user,retried,wer\na,1,", "line 2: a row needs"),
        ("user,retried,wer\na,1,56", "line 2: the wer '56' must be a fraction"),
    ],
)
def test_a_wrong_table_is_refused_by_name(write, content, expected):
    with pytest.raises(callersim.InputError, match=expected):
        callersim.read_choices(write("log.csv", content))
