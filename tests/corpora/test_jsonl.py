import json

import pytest
from support import TRIP, calls_of

import callersim


def test_calls_round_trip(tmp_path):
    callersim.write_calls(calls_of(TRIP), tmp_path / "new/calls.jsonl")
    assert list(callersim.read_calls(tmp_path / "new/calls.jsonl")) == calls_of(TRIP)


def test_a_line_has_the_contracts_keys(tmp_path):
    callersim.write_calls(calls_of(wer=0.5), tmp_path / "calls.jsonl")
    for line in (tmp_path / "calls.jsonl").read_text().splitlines():
        call = json.loads(line)
        assert {"format", "id", "caller", "call_number", "goal", "end", "success"} < set(call)
        for turn in call["turns"]:
            assert {"system", "user", "heard", "tags"} <= set(turn)
            assert {"text", "acts"} <= set(turn["system"])
            assert {"text", "acts", "barge_in"} <= set(turn["user"])
            assert list(turn["heard"][0]) == ["text", "acts", "confidence"]


@pytest.mark.parametrize("failure", [RuntimeError, KeyboardInterrupt])
def test_a_failed_run_leaves_the_old_file_and_nothing_else(write, tmp_path, failure):
    def failing():
        yield from calls_of()
        raise failure

    path = write("calls.jsonl", "precious")
    with pytest.raises(failure):
        callersim.write_calls(failing(), path)
    assert path.read_text() == "precious"
    assert list(tmp_path.iterdir()) == [path]


def test_a_link_is_written_through_and_permissions_are_kept(write, tmp_path):
    target = write("calls.jsonl", "")
    target.chmod(0o600)
    (tmp_path / "link").symlink_to(target)
    callersim.write_calls(calls_of()[:1], tmp_path / "link")
    assert list(callersim.read_calls(target)) == calls_of()[:1]
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("line", ['{"id": "1", "turns": 3}', '{"format": 2, "id": "1"}', "{"])
def test_a_broken_line_is_named(write, line):
    path = write("calls.jsonl", f'\ufeff{{"id": "0"}}\r\n\r\n{line}\n')
    with pytest.raises(callersim.InputError, match=r"calls\.jsonl, line 3: "):
        list(callersim.read_calls(path))
