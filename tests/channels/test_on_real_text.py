"""The bundled channels against dev splits. `benchmarks/channels.py` prints the figures."""

from statistics import mean

import channels
import pytest
import yaml
from support import bundled

import callersim


def test_a_classifier_can_hardly_tell_simulated_errors_from_real_ones(dstc2):
    assert mean(channels.areas(dstc2, "default", seeds=2)) <= 0.575
    assert channels.areas(dstc2, "uniform", seeds=1)[0] > 0.8


def test_lists_and_confidences_tell_as_much_as_real_ones_and_no_more(dstc2):
    real, ours = channels.recognition(dstc2)
    assert ours.pop("edits from best to rival") == pytest.approx(
        real.pop("edits from best to rival"), abs=0.15
    )
    assert ours == pytest.approx(real, abs=0.05)


def test_in_other_domains_the_rate_is_met_and_most_substitutes_sound_alike(dstc2):
    for said in channels.other_domains(dstc2.parent).values():
        heard = list(callersim.corrupt(said, wer=0.25))
        assert callersim.score_channel(said, heard).wer == pytest.approx(0.25, abs=0.02)
        assert channels.sounds_alike(said, heard) >= 0.5


def test_the_mock_translator_makes_the_kinds_of_error_that_a_real_one_does(dstc2):
    real, ours = channels.translation(dstc2.parent / "mlqe-pe")
    for share in ("substitutions", "deletions", "insertions"):
        assert getattr(ours, share) == pytest.approx(getattr(real, share), abs=0.05)


def test_the_bundled_translator_is_what_fit_gives(dstc2, tmp_path):
    (path,) = callersim.fit(dstc2.parent / "mlqe-pe").save(tmp_path)
    assert yaml.load(path.read_text(), yaml.CSafeLoader) == bundled("channel_models", "mt")
