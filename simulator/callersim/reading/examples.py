"""A scenario's example prompts, which overrule the cue words for sentences like them."""

import re

from rapidfuzz import fuzz, process

from callersim.engine.memo import Memo
from callersim.reading.lexicon import Lexicon
from callersim.reading.mentions import Sentence, sentences_of
from callersim.schema.domain import Domain
from callersim.schema.phrasing import HOLE, example_acts

_ALIKE = 88  # percent

Meaning = list[tuple[str, str | None]]  # intents, each with its slot


class Examples:
    def __init__(self, domain: Domain, lexicon: Lexicon) -> None:
        self._meanings: dict[str, Meaning] = {}
        for service in domain.services:
            for text, acts in service.task.examples.items():
                for sentence in sentences_of(HOLE.sub("_", text), lexicon):
                    self._meanings[_outline(sentence.skeleton)] = example_acts(acts)
        self._known = Memo(self._nearest)

    def acts_for(self, sentence: Sentence) -> Meaning | None:
        return self._known[_outline(sentence.skeleton)] if self._meanings else None

    def _nearest(self, outline: str) -> Meaning | None:
        found = process.extractOne(
            outline, list(self._meanings), scorer=fuzz.ratio, score_cutoff=_ALIKE
        )
        return self._meanings[found[0]] if found else None


def _outline(skeleton: str) -> str:
    return " ".join(re.findall(r"[\w']+|\?", re.sub(r"\d+", "_", skeleton)))
