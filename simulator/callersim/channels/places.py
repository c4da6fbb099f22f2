"""A fitted channel's counts as tables, in a numbering of words that is the channel's own.

Each place's chances are its counts, smoothed toward those of the wider place that it is a case of.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import auto
from typing import Any

import numpy as np

from callersim.channels.english import bands
from callersim.engine.acts import NONE
from callersim.engine.chance import NO_POOL, Pools
from callersim.engine.compiled import in_python, rule
from callersim.engine.records import Ints, Record, Short, ShortFloat, table, unsigned
from callersim.engine.vocabulary import Vocabulary
from callersim.schema.behaviour import Named
from callersim.schema.channel import (
    ANY_WORD,
    END,
    MARKS,
    RARE_WORD,
    After,
    Channel,
    Fates,
    Place,
    place_of,
)
from callersim.schema.errors import InputError
from callersim.schema.spoken import bare

ANY_TOKEN, RARE_TOKEN, START_TOKEN, END_TOKEN = range(len(MARKS))
PAIR = len(After)  # in place of a state, for two words that have been heard together

# Both were chosen on held-out callers of DSTC2's train split.
_PRIOR = 1.5  # uses of a place that fare as at the wider one
_ESCAPE = 1.0  # further errors, whose words are drawn as at the wider place

_BITS = 19  # of a place in the hash table
_MOST_EVICTIONS = 200
_STATE, _WORD = 0x1E3779B97F4A7C15, 0x2545F4914F6CDD1D
_BEFORE, _NEXT = 0x3F58476D1CE4E5B9, 0x14D049BB133111EB

Chances = Sequence[float]  # by `Fate`


class Fate(Named):
    KEPT = auto()
    SUBSTITUTED = auto()
    DELETED = auto()
    INSERTED = auto()


class Row(Record):
    odds: ShortFloat  # of an error
    substituted: ShortFloat  # of the errors
    not_inserted: ShortFloat
    substitute_pool: Short  # of tokens; NONE among them stands for what the wider row draws
    insertion_pool: Short
    wider: Short  # NONE above the word's own row


@rule
def key_of(state: int, word: int, before: int) -> int:
    """A hash. It is a sum, so `with_next` can add the last part."""
    return state * _STATE + word * _WORD + before * _BEFORE


@rule
def with_next(key: int, following: int) -> int:
    return key + following * _NEXT


@rule
def find(key: int, entries: Ints) -> int:
    """The key's row, or 0. It is in one of two places, so a look-up needs no branch.

    An entry has the row in its low half, and further bits of the key above.
    """
    mark, first, second = _hashes(key, len(entries))
    row = min(entries[unsigned(first)] ^ mark, entries[unsigned(second)] ^ mark)
    return row if row < 1 << 32 else 0


@rule
def _hashes(key: int, size: int) -> tuple[int, int, int]:
    return (key & 2**31 - 1 | 1) << 32, key >> 45 & size - 1, key >> 26 & size - 1


def smoothed(counts: Sequence[float], wider: Chances) -> Chances:
    total = sum(counts) + _PRIOR
    return [(count + _PRIOR * chance) / total for count, chance in zip(counts, wider, strict=True)]


def widest(state: After, place: Place, clean: Sequence[float]) -> Chances:
    """What a state's widest places are smoothed toward, given the counts at `clean.[*]`."""
    if place.word == END:
        return [1, 0, 0, 0]
    # A deletion beside an insertion would be one substitution.
    possible = (True, True, state != After.INSERTED, state != After.DELETED)
    counts = [count * may for count, may in zip(clean, possible, strict=True)]
    return [count / sum(counts) for count in counts]


@dataclass(frozen=True)
class Places:
    spellings: list[str]  # of each token
    tokens: dict[str, int]  # by the word without apostrophes
    seen: set[str]  # words that have a row of their own
    rows: Any
    entries: Any
    by_word: Any  # for each token and state, its row
    follow_pools: list[int]  # for each token, of the wrong words that are heard after it
    wrong_pool: int
    seldom_pool: int
    phantom_pool: int
    options: Any


def build_places(channel: Channel) -> Places:
    return _Builder(channel).places()


class _Builder:
    def __init__(self, channel: Channel) -> None:
        self._channel, self._pools, self._tokens = channel, Pools(), Vocabulary()
        self._spellings: dict[int, str] = {}
        for mark in MARKS:
            self._tokens.add(mark)
        self._fates = {
            (After[state.upper()], place_of(key)): fates
            for state, rows in channel.after.items()
            for key, fates in rows.items()
        }
        self._clean = self._fates[After.CLEAN, Place(ANY_WORD)].counts()
        self._numbers: dict[tuple[After, Place], int] = {}
        self._chances: list[Chances] = []
        self._rows: list[list[Any]] = []

    def places(self) -> Places:
        channel = self._channel
        anywhere = [self._row(state, Place(ANY_WORD)) for state in After]
        at_end = [self._row(state, Place(END)) for state in After]
        for state, place in self._fates:
            self._row(state, place)
        wrong = self._wrong_words()
        heard: Counter[str] = Counter()
        for counts in channel.follows.values():
            heard.update(counts)
        follow_pools = {
            self._tokens.add(bare(word)): self._pool(
                {w: n / heard[w] * wrong.get(w, 0.5) for w, n in counts.items() if n and w != END}
            )
            for word, counts in channel.follows.items()
        }
        pools = [self._pool(p) for p in (wrong, dict.fromkeys(channel.seldom, 1), channel.phantoms)]
        entries = self._entries()
        by_word = np.tile(np.array(anywhere, np.int32), (len(self._tokens), 1))
        by_word[END_TOKEN] = at_end
        for (state, place), number in self._numbers.items():
            if not place.before:
                by_word[self._tokens.numbers[place.word], state] = number
        # Unseen words fare as rare ones did. But a recogniser lost those because it did not know
        # them, which says nothing of one that does, so there only the kinds of error carry over.
        carried = slice(channel.unseen == "sound", 3)
        for state in After:
            if (rare := self._numbers.get((state, Place(RARE_WORD)))) is not None:
                self._rows[anywhere[state]][carried] = self._rows[rare][carried]
        rows = table(Row, len(self._rows))
        rows[:] = list(map(tuple, self._rows))
        return Places(
            [self._spellings.get(token, word) for token, word in enumerate(self._tokens.words)],
            self._tokens.numbers,
            {place.word for _, place in self._fates},
            rows,
            entries,
            by_word,
            [follow_pools.get(token, NO_POOL) for token in range(len(self._tokens))],
            *(pools[0], pools[1], pools[2]),
            self._pools.options(),
        )

    def _row(self, state: After, place: Place) -> int:
        if (state, place) in self._numbers:
            return self._numbers[state, place]
        fates, wider_place = self._fates.get((state, place), Fates()), place.wider()
        wider = NONE if wider_place is None else self._row(state, wider_place)
        prior = widest(state, place, self._clean) if wider == NONE else self._chances[wider]
        counts = (fates.kept, 0, 0, fates.inserted) if place.word == END else fates.counts()
        kept, substituted, deleted, inserted = chances = smoothed(counts, prior)
        errors = substituted + deleted + inserted or 1
        is_general = place.word == ANY_WORD
        self._tokens.add(place.word)
        self._numbers[state, place] = len(self._rows)
        self._chances.append(chances)
        self._rows.append(
            [
                (1 - kept) / max(kept, 1e-9),
                substituted / errors,
                (substituted + deleted) / errors,
                NO_POOL if is_general else self._pool(fates.heard_as, fates.substituted + _ESCAPE),
                NO_POOL if is_general else self._pool(fates.insertions, fates.inserted + _ESCAPE),
                wider if place.before else NONE,
            ]
        )
        return self._numbers[state, place]

    def _wrong_words(self) -> dict[str, float]:
        """How often each word was heard in error where no word's own row foresees it."""
        counts: dict[str, float] = {}
        for (_, place), fates in self._fates.items():
            sign = 1 if place.word == ANY_WORD else -1 * (not place.before and place.word != END)
            for word, count in (*fates.heard_as.items(), *fates.insertions.items()):
                counts[word] = counts.get(word, 0) + sign * count
        if len(counts) < 2:
            return dict.fromkeys(bands()[0] + bands()[1], 1)
        return {word: max(count, 0.5) for word, count in counts.items()}

    def _pool(self, counts: Mapping[str, float], total: float = 0) -> int:
        """With a `total`, what the counts leave of it goes to NONE."""
        if not counts:
            return NO_POOL
        items = [(self._token(word), count) for word, count in counts.items()]
        return self._pools.add([*items, (NONE, total - sum(counts.values()))])

    def _token(self, word: str) -> int:
        token = self._tokens.add(bare(word))
        self._spellings.setdefault(token, word)
        return token

    def _entries(self) -> Any:
        add = self._tokens.add
        keyed: list[tuple[int, ...]] = [
            (state, add(word), add(before), add(following) if following else ANY_TOKEN, row)
            for (state, (word, before, following)), row in self._numbers.items()
            if before
        ]
        keyed += [
            (PAIR, self._token(word), add(bare(before)), ANY_TOKEN, 1)
            for before, counts in self._channel.follows.items()
            for word in counts
        ]
        *parts, following, rows = np.array(keyed, np.int64).reshape(-1, 5).T
        return _hash_table(in_python(with_next)(in_python(key_of)(*parts), following), rows)


def _hash_table(keys: Any, rows: Any) -> Any:
    """Cuckoo hashing (Pagh and Rodler 2004)."""
    for bits in range((5 * len(rows) // 2).bit_length(), _BITS + 1):
        marks, *homes = in_python(_hashes)(keys, 1 << bits)
        if (owners := _settle(*(home.tolist() for home in homes))) is not None:
            entries, places, numbers = np.zeros(1 << bits, int), list(owners), list(owners.values())
            entries[places] = (marks | rows)[numbers]
            return entries
    raise InputError("the channel has too many places; keep the commoner ones")


def _settle(firsts: list[int], seconds: list[int]) -> dict[int, int] | None:
    """The key in each place, or None if they do not all fit."""
    owners: dict[int, int] = {}
    for number, place in enumerate(firsts):
        for _ in range(_MOST_EVICTIONS):
            owners[place], number = number, owners.get(place, NONE)
            if number == NONE:
                break
            place = firsts[number] + seconds[number] - place
        else:
            return None
    return owners
