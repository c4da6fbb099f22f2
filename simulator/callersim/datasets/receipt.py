"""What some part of a corpus holds. Receipts add up to the whole's."""

import itertools
from collections import Counter
from collections.abc import Sequence

import msgspec

from callersim.analysis.summary import Totals
from callersim.corpora.annotation import annotated, spans_in
from callersim.corpora.derive import Derived
from callersim.schema.call import Call, Span
from callersim.schema.spoken import bare, words_of

SAMPLE = 2000  # the first calls, on which diversity is measured


class Diversity(msgspec.Struct):
    """The different texts in some calls, with each value masked by its slot's name."""

    calls: int = 0
    utterances: set[str] = set()
    prompts: set[str] = set()

    def __add__(self, other: Diversity) -> Diversity:
        if not other.calls:
            return self
        joined = self.utterances | other.utterances, self.prompts | other.prompts
        return Diversity(self.calls + other.calls, *joined)

    def figures(self) -> dict[str, int]:
        words = [utterance.split() for utterance in self.utterances]
        return {
            "calls_measured": self.calls,
            "distinct_utterances": len(self.utterances),
            "distinct_prompts": len(self.prompts),
            "distinct_words": len({word for some in words for word in some}),
            "distinct_word_pairs": len({p for some in words for p in itertools.pairwise(some)}),
        }


def diversity_of(calls: Sequence[Call]) -> Diversity:
    turns = [turn for call in calls for turn in annotated(call).turns]
    said = {(turn.user.text, turn.user.spans) for turn in turns}
    prompts = {(turn.system.text, turn.system.acts) for turn in turns}
    return Diversity(
        len(calls),
        {_masked(text, spans) for text, spans in said} - {""},
        {_masked(text, spans_in(text, acts)) for text, acts in prompts} - {""},
    )


def _masked(text: str, spans: Sequence[Span]) -> str:
    """Capitals, marks, and the choice between "a" and "an" make no difference."""
    words, at = list[str](), 0
    for span in spans:
        words += [*words_of(text[at : span.start]), f"<{span.slot.replace(' ', '_')}>"]
        at = span.end
    return " ".join("a" if w == "an" else bare(w) for w in (*words, *words_of(text[at:])))


class Receipt(msgspec.Struct):
    totals: Totals = msgspec.field(default_factory=Totals)
    splits: dict[str, int] = {}  # the calls in each
    diversity: Diversity = msgspec.field(default_factory=Diversity)
    derived: Derived = Derived()

    def __add__(self, other: Receipt) -> Receipt:
        return Receipt(
            self.totals + other.totals,
            Counter(self.splits) + Counter(other.splits),
            self.diversity + other.diversity,
            self.derived + other.derived,
        )
