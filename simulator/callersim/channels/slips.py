"""What a word might become without being spoken: a typing slip, or another form of itself."""

import codecs
import functools
import re

from rapidfuzz.distance import Prefix

from callersim.channels.sound_alikes import Guesses, english
from callersim.engine.vocabulary import plain

# The keyboard, and the odds of each kind of slip, are assumed.
_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm")
_BESIDE = {
    key: row[max(place - 1, 0) : place] + row[place + 1 : place + 2]
    for row in _KEYS
    for place, key in enumerate(row)
}
_MISSED, _DROPPED, _SWAPPED, _DOUBLED, _SPACED = 0.35, 0.3, 0.2, 0.12, 0.03
_MOST_PLACES = 20
_STEM = 3  # letters
# No slip may spell an obscenity or a slur. They are in ROT13, to spare the reader.
_OFFENSIVE = re.compile(
    codecs.decode(
        "shpx|shx|fuvg|phag|avtt|snt|pbba|fcvp$|fcvpx|pbpx|qvpx|gjng|jnax|fyhg|juber|"
        "cvff|ovgpu|encr|xvxr|qlxr|cnxv$|tbbx|puvax|jbt$|anmv|cbea|nany$|nahf|cravf|gvgf$|^gvg$|"
        "^nff$|nefr$|^phz$|^wnc$|^ubzb$|ergneq|^frk|^wrj$|^tnl$|cevpx|penc$|gheq$",
        "rot13",
    )
)


@functools.lru_cache(maxsize=1 << 16)
def typos(word: str) -> Guesses:
    """One slip each, in the word as it is written. The first letter is seldom wrong."""
    slips: Guesses = {}
    for place, key in enumerate(word[:_MOST_PLACES]):
        head, tail, beside = word[:place], word[place + 1 :], _BESIDE.get(key, "")
        made = [
            *((head + other + tail, _MISSED / len(beside)) for other in beside),
            (head + tail, _DROPPED),
            (head + tail[:1] + key + tail[1:], _SWAPPED * tail[:1].isalnum()),
            (head + key + key.lower() + tail, _DOUBLED),
            (f"{head} {key}{tail}", _SPACED * head[-1:].isalnum()),
        ]
        for slip, odds in made if key.isalnum() else ():
            if odds and slip and slip != word and not _offends(slip, word):
                slips[slip] = slips.get(slip, 0) + odds * (1 if place else 0.3)
    return slips


def _offends(slip: str, word: str) -> bool:
    found = {m for part in slip.split() for m in _OFFENSIVE.findall(plain(part))}
    return bool(found - set(_OFFENSIVE.findall(plain(word))))


@functools.lru_cache(maxsize=1 << 16)
def other_forms(word: str) -> Guesses:
    """English words with the same stem, as "coughing" has with "cough"."""
    return {o: odds for o, odds in english().alikes(word).items() if share_a_stem(word, o)}


def share_a_stem(word: str, other: str) -> bool:
    shared = Prefix.similarity(word, other)
    return shared >= max(_STEM, min(len(word), len(other)) - 2)
