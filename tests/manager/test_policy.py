import pytest
from support import PIZZA, SCENARIOS, calls_of

import callersim


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_handcrafted_manager_succeeds_less_as_noise_rises(scenario):
    rates = [callersim.summarize(calls_of(scenario, wer=w)).success_rate for w in (0, 0.3, 0.5)]
    assert rates[0] >= 0.995
    assert rates[0] > rates[1] > rates[2]


def test_it_moves_on_to_booking_with_a_caller_who_minds_no_detail(write):
    write("d.csv", "name,area\nA,north\n")
    slots = "{area: , seat: {values: [aisle, window], optional: 1}}"
    path = write("s.yaml", f"tasks: {{t: {{database: d.csv, slots: {slots}}}}}")
    assert all(call.success for call in calls_of(path, wer=0))


def test_it_says_goodbye_when_the_caller_wants_nothing_else():
    closed = [call for call in calls_of(PIZZA, wer=0, calls=5000) if call.end == "system_bye"]
    assert closed
    assert all(c.success and c.turns[-2].user.acts == (callersim.Act("negate"),) for c in closed)
