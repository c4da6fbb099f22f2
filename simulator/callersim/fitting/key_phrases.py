"""Finds the words by which callers name a thing: "phone number", "moderately priced"."""

from collections import Counter
from collections.abc import Collection, Sequence

from callersim.fitting.privacy import Tally, holds_a_number
from callersim.schema.call import Call
from callersim.schema.domain import Service
from callersim.schema.spoken import Words, words_of

_LONGEST = 3
_MOST_NAMES = 3
_PRECISION = 0.8
_SMALLEST_SHARE = 0.05
_NEARLY_ALWAYS = 0.6


def keys_of(service: Service) -> dict[tuple[str | None, str | None], list[Words]]:
    """The words for each (slot, value), and for asking about (slot, None), the longest first."""
    keys: dict[tuple[str | None, str | None], list[Words]] = {
        (field.name, value): sorted(forms, key=len, reverse=True)
        for field in service.slots
        for value, forms in zip(field.values, field.forms, strict=True)
    }
    return keys | {
        (f.name, None): list(map(words_of, f.called)) for f in service.fields if f.request
    }


def ngrams(words: Words) -> list[Words]:
    spans = (
        (start, start + n) for n in range(1, _LONGEST + 1) for start in range(len(words) - n + 1)
    )
    return list(dict.fromkeys(words[start:stop] for start, stop in spans))


def find(phrase: Words, words: Words) -> int | None:
    """Where the phrase starts in the words."""
    starts = range(len(words) - len(phrase) + 1)
    return next((at for at in starts if words[at : at + len(phrase)] == phrase), None)


def key_phrases(
    examples: Sequence[tuple[Call, Words]],
    among: Counter[Words],
    known: Sequence[Words] = (),
    carriers: Collection[str] = (),
) -> list[str]:
    """Phrases that cover the examples that `known` ones do not, and are rarely said otherwise.

    `among` counts the n-grams of the examples and of all that they could be mistaken for. A phrase
    holds none of the `carriers`, unless it is a known one with other spaces ("sea food").
    """
    in_examples = Counter(gram for _, words in examples for gram in ngrams(words))
    found, unspaced = list(known), {"".join(phrase) for phrase in known}
    for _ in range(_MOST_NAMES):
        tally: Tally[Words] = Tally()
        for call, words in examples:
            if all(find(phrase, words) is None for phrase in found):
                for gram in ngrams(words):
                    if "".join(gram) in unspaced or not any(word in carriers for word in gram):
                        tally.add(gram, call)
        counts = {
            gram: count
            for gram, count in tally.shared().items()
            if in_examples[gram] >= _PRECISION * among[gram] and not holds_a_number(" ".join(gram))
        }
        if not counts or max(counts.values()) < _SMALLEST_SHARE * len(examples):
            break
        # The longest phrase that nearly always goes with the best, less any words that lead in.
        best = next(iter(counts))
        fuller = [
            g
            for g, n in counts.items()
            if n >= _NEARLY_ALWAYS * counts[best] and find(best, g) is not None
        ]
        found.append(max((g for g in fuller if g[:1] in counts or g == best), key=len))
    return [" ".join(phrase) for phrase in found[len(known) :]]
