"""The translating device: its candidates for a question, and its choice of path for an answer."""

from callersim.channels.meaning import Meanings, concept_match, rank_concepts
from callersim.engine.acts import NONE, Words
from callersim.engine.compiled import rule
from callersim.interpreter.manual import Manual
from callersim.interpreter.visit import RECOGNISED, Interface, Visit

# These are assumed. A likeness is a cosine between content words.
_SHOWN_FROM = 0.3
SURE_FROM = 0.9  # the device sends the canonical sentence unasked


@rule
def offer_candidates(visit: Visit, interface: int, manual: Manual, known: Meanings) -> None:
    """Find the candidates, and the one that would be sent: the best, or the device's own pick."""
    said = manual.phrases[visit.phrase]
    visit.count = rank_concepts(
        visit.recognised, _SHOWN_FROM, known, visit.concepts, visit.likeness
    )
    visit.chosen, visit.canonical_cms = RECOGNISED, 0.0
    visit.cms = concept_match(said, visit.recognised, known.weights)
    for rank in range(visit.count):
        concept = visit.concepts[rank]
        # The right question in other words loses only what the doctor had added to it.
        is_right = concept == visit.symptom
        phrase = manual.plainly[visit.phrase] if is_right else manual.symptoms[concept].canonical
        cms = concept_match(said, manual.phrases[phrase], known.weights)
        if interface == Interface.SCREEN:
            is_better = cms >= visit.cms if visit.chosen == RECOGNISED else cms > visit.cms
        else:
            is_better = rank == 0 and visit.likeness[0] >= SURE_FROM
        if is_better:
            visit.chosen, visit.cms = rank + 1, cms
        visit.canonical_cms = max(visit.canonical_cms, cms)
    visit.shown = visit.count if interface == Interface.SCREEN else visit.chosen


@rule
def make_out(words: Words, least: float, meanings: Meanings, visit: Visit) -> int:
    """The one concept that the words express more than any other, or NONE."""
    count = rank_concepts(words, least, meanings, visit.cues, visit.cue_likeness)
    is_torn = count > 1 and visit.cue_likeness[1] >= visit.cue_likeness[0]
    return NONE if is_torn else visit.cues[0]
