"""Counts what became of words at each place, for a channel file."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from callersim.channels.places import Chances, Fate, smoothed, widest
from callersim.fitting.edits import align
from callersim.fitting.privacy import Tally
from callersim.schema.channel import ANY_WORD, END, RARE_WORD, START, After, Fates, Place
from callersim.schema.spoken import Words, bare

MOST_PLACES = 2500  # with a word before; those that tell the most are kept
_MOST_WORDS = 800  # with a place of their own
_MOST_PAIRS = 4000
_SELDOM = 40  # times heard
_FEWEST_SPEAKERS = 10

Key = tuple[After, Place]


class Pair(NamedTuple):
    """An utterance. The words said have no apostrophes, and those heard are as written."""

    said: Words
    heard: Words
    speaker: Hashable
    rivals: Words  # the words of the other hypotheses


class _Event(NamedTuple):
    state: After
    place: Place
    fate: Fate
    word: str  # that was heard
    speaker: Hashable


class Counted:
    """A word or a place is kept only if `several` speakers have it."""

    def __init__(self, pairs: Sequence[Pair], several: int) -> None:
        self._several, self._pairs = several, pairs
        said: Tally[str] = Tally(several)
        self._heard: Tally[str] = Tally(several)
        for pair in pairs:
            said.add_all(pair.said, pair.speaker)
            self._heard.add_all((*pair.heard, *pair.rivals), pair.speaker)
        self.known = set(list(said.shared())[:_MOST_WORDS])
        self._events = [event for pair in pairs for event in self._events_of(pair)]
        self._places: Tally[Key] = Tally(several)
        self._wrong: Tally[tuple[Key, Fate, str]] = Tally(several)
        self._counts: dict[Key, list[int]] = defaultdict(lambda: [0] * len(Fate))
        for state, narrowest, fate, word, speaker in self._events:
            for place in _widening(narrowest):
                self._places.add((state, place), speaker)
                self._counts[state, place][fate] += 1
                if fate in (Fate.SUBSTITUTED, Fate.INSERTED):
                    self._wrong.add(((state, place), fate, word), speaker)
        anywhere = self._counts[After.CLEAN, Place(ANY_WORD)]
        anywhere[:2] = max(anywhere[0], 1), max(anywhere[1], 1)  # neither is ever impossible
        self._known_chances: dict[Key, Chances] = {}

    def after(self) -> dict[str, dict[str, Fates]]:
        words: dict[tuple[Key, Fate], dict[str, int]] = defaultdict(dict)
        for (key, fate, word), count in self._wrong.shared().items():
            words[key, fate][word] = count
        shared = {*self._places.shared(), *(k for k in self._counts if k[1].wider() is None)}
        narrow = sorted(
            (key for key in shared if key[1].before),
            key=lambda key: (-self._worth(key, words), key),
        )
        kept = {key for key in shared if not key[1].before} | set(narrow[:MOST_PLACES])
        kept |= {(state, wider) for state, place in kept for wider in _widening(place)}
        rows: dict[str, dict[str, Fates]] = defaultdict(dict)
        for key in sorted(kept):
            counts = dict(zip(Fate.names(), self._counts[key], strict=True))
            heard_as, insertions = words[key, Fate.SUBSTITUTED], words[key, Fate.INSERTED]
            fates = Fates(**counts, heard_as=heard_as, insertions=insertions)
            rows[key[0].name.lower()][str(key[1])] = fates
        return dict(rows)

    def follows(self) -> dict[str, dict[str, int]]:
        pairs: Tally[tuple[str, str]] = Tally(self._several)
        for pair in self._pairs:
            befores = (START, *map(bare, pair.heard))
            pairs.add_all(zip(befores, (*pair.heard, END), strict=True), pair.speaker)
        follows: dict[str, dict[str, int]] = defaultdict(dict)
        for (before, word), count in list(pairs.shared().items())[:_MOST_PAIRS]:
            follows[before][word] = count
        return dict(sorted(follows.items()))

    def seldom(self) -> list[str]:
        """Wrong words that are rare at the top of a list, and that several speakers have in one."""
        wrong = {event.word for event in self._events if event.fate != Fate.KEPT}
        tops = Counter(word for pair in self._pairs for word in pair.heard)
        rare = [word for word in self._heard.shared() if word in wrong and tops[word] < _SELDOM]
        return sorted(rare[:_MOST_WORDS])

    def speakers(self) -> float:
        """The spread between speakers of the log odds of an error, by the method of moments."""
        found: Counter[Hashable] = Counter()
        expected: dict[Hashable, float] = defaultdict(float)
        for event in (event for event in self._events if event.state <= After.KEPT):
            found[event.speaker] += event.fate != Fate.KEPT
            expected[event.speaker] += 1 - self._chances(event.state, Place(event.place.word))[0]
        returning = Counter(pair.speaker for pair in self._pairs)
        if sum(count > 1 for count in returning.values()) < _FEWEST_SPEAKERS:
            return 0.0
        errors, means = np.array([(found[s], mean) for s, mean in expected.items()]).T
        excess = (((errors - means) ** 2 - means) / means).sum() / means.sum()
        return round(math.sqrt(math.log1p(max(excess, 0))), 2)

    def _events_of(self, pair: Pair) -> Iterator[_Event]:
        said = [word if word in self.known else RARE_WORD for word in pair.said] + [END, ""]
        heard = tuple(map(bare, pair.heard))
        state, before, place = After.CLEAN, START, 0
        for fate, at in (*align(pair.said, heard), (Fate.KEPT, len(heard))):
            word = pair.heard[at] if fate != Fate.DELETED and at < len(heard) else ""
            yield _Event(
                state, Place(said[place], before, said[place + 1]), fate, word, pair.speaker
            )
            state = min(state, After.KEPT) if fate == Fate.KEPT else After(fate + 1)
            before, place = bare(word) or before, place + (fate != Fate.INSERTED)

    def _chances(self, state: After, place: Place) -> Chances:
        if (state, place) not in self._known_chances:
            wider, clean = place.wider(), self._counts[After.CLEAN, Place(ANY_WORD)]
            prior = self._chances(state, wider) if wider else widest(state, place, clean)
            self._known_chances[state, place] = smoothed(self._counts[state, place], prior)
        return self._known_chances[state, place]

    def _worth(self, key: Key, words: dict[tuple[Key, Fate], dict[str, int]]) -> float:
        """About how much likelier the place makes what happened there than the wider one does."""
        state, place = key
        own, wider = self._chances(*key), self._chances(state, place.wider() or place)
        gains = zip(self._counts[key], own, wider, strict=True)
        named = sum(sum(words[key, fate].values()) for fate in (Fate.SUBSTITUTED, Fate.INSERTED))
        return round(sum(n * math.log(p / q) for n, p, q in gains if n) + named / 2, 6)


def _widening(place: Place | None) -> Iterator[Place]:
    while place:
        yield place
        place = place.wider()
