"""The targets on the zoo, at a smaller size than `benchmarks/bots.py` measures them."""

import pytest
import zoo

import callersim


@pytest.mark.parametrize(("domain", "style", "bug"), zoo.PLANTED)
def test_a_planted_bug_is_found_and_blamed_on_the_bot(domain, style, bug):
    scenario, bot = zoo.bot(domain, style, bug)
    verdict = callersim.stress(bot, scenario=scenario, calls=300, timeout=1)
    assert verdict.status == 1
    assert (bug, "bot") in {(finding.kind, finding.blame) for finding in verdict.findings}


@pytest.mark.parametrize("wer", [0, 0.3])
@pytest.mark.parametrize(("domain", "style"), zoo.CORRECT)
def test_a_correct_bot_passes(domain, style, wer):
    scenario, bot = zoo.bot(domain, style)
    verdict = callersim.stress(bot, scenario=scenario, calls=300, wer=wer)
    assert verdict.passed, verdict.reasons
    assert wer or not [finding for finding in verdict.findings if finding.blame == "channel"]
