"""What a word might become without being spoken: a typing slip, or another form of itself."""

import functools

from rapidfuzz.distance import Prefix

from callersim.channels.sound_alikes import Guesses, english

# The keyboard, and the odds of each kind of slip, are assumed.
_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm")
_BESIDE = {
    key: row[max(place - 1, 0) : place] + row[place + 1 : place + 2]
    for row in _KEYS
    for place, key in enumerate(row)
}
_MISSED, _DROPPED, _SWAPPED, _DOUBLED, _SPACED = 0.35, 0.3, 0.2, 0.12, 0.03
_MOST_PLACES = 12
_STEM = 3  # letters


@functools.lru_cache(maxsize=1 << 16)
def typos(word: str) -> Guesses:
    """One slip each. The first letter is seldom wrong."""
    slips: Guesses = {}
    for place, key in enumerate(word[:_MOST_PLACES]):
        head, tail, beside = word[:place], word[place + 1 :], _BESIDE.get(key, "")
        made = [
            *((head + other + tail, _MISSED / len(beside)) for other in beside),
            (head + tail, _DROPPED),
            (head + tail[:1] + key + tail[1:], _SWAPPED),
            (head + key + key + tail, _DOUBLED),
            (f"{head} {key}{tail}".strip(), _SPACED),
        ]
        for slip, odds in made:
            if slip and slip != word:
                slips[slip] = slips.get(slip, 0) + odds * (1 if place else 0.3)
    return slips


@functools.lru_cache(maxsize=1 << 16)
def other_forms(word: str) -> Guesses:
    """English words with the same stem, as "coughing" has with "cough"."""
    return {o: odds for o, odds in english().alikes(word).items() if share_a_stem(word, o)}


def share_a_stem(word: str, other: str) -> bool:
    shared = Prefix.similarity(word, other)
    return shared >= max(_STEM, min(len(word), len(other)) - 2)
