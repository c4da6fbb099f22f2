import pytest
from support import TRIP, calls_of

import callersim


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"scenario": TRIP, "calls_per_caller": 9},
        {"scenario": "quiz", "profile": "kyoto"},
        {"scenario": "travel", "profile": "communicator"},
    ],
)
@pytest.mark.parametrize("batch_size", [1, 7, 64])
def test_calls_are_the_same_at_any_batch_size_and_in_a_longer_run(settings, batch_size):
    assert calls_of(calls=100, batch_size=batch_size, **settings) == calls_of(**settings)[:100]


def opening(call):
    return call.profile, [(c.slot, c.value) for c in call.goal[0].constraints], call.turns[0].user


def test_a_seed_gives_the_same_callers_whatever_the_channel():
    clean, noisy = calls_of(wer=0), calls_of(wer=0.5)
    assert list(map(opening, clean)) == list(map(opening, noisy))
    assert [c.goal for c in calls_of(seed=1, calls=20)] != [c.goal for c in clean[1:21]]


def test_calls_stream():
    assert next(callersim.simulate(calls=10**12)) == calls_of()[0]


def test_acts_name_their_task_only_where_there_are_several():
    def tasks(calls):
        return {
            a.task for c in calls for t in c.turns for a in t.user.acts + t.system.acts if a.slot
        }

    assert tasks(calls_of()) == {None}
    assert tasks(calls_of(TRIP)) == {"find_hotel", "book_train"}


@pytest.mark.parametrize(
    "option",
    [
        {"calls": 0},
        {"calls": 1.5},
        {"seed": -1},
        {"batch_size": 0},
        {"calls_per_caller": 0},
        {"calls_per_caller": 2.5},
        {"confirm": "explict"},
        {"reject_below": 2},
        {"alpha": "learnt"},
        {"alpha": 1.5},
        {"alpha": [1, 2]},
        {"barge_in": "no"},
    ],
)
def test_a_wrong_option_is_refused_at_once(option):
    with pytest.raises(callersim.InputError, match=next(iter(option))):
        callersim.simulate(**option)
