"""A fitted channel as tables for one vocabulary, which may grow."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from callersim.channels.leaning import Leaning, Lexis
from callersim.channels.places import END_TOKEN, RARE_TOKEN, Places, Row, build_places
from callersim.channels.slips import other_forms, typos
from callersim.channels.sound_alikes import Dictionary, Guesses, compounds, sound_alikes
from callersim.engine.acts import NONE, Intent
from callersim.engine.chance import NO_POOL, Option, Pools, normal_quantiles
from callersim.engine.compiled import in_python, rule
from callersim.engine.records import Floats, Ints, Record, Short, grown, table
from callersim.engine.vocabulary import Vocabulary, plain
from callersim.schema.channel import MARKS, Channel
from callersim.schema.spoken import bare

QUANTILES = 33
SPEAKERS = 32
SPOILS = 32
FARTHEST = 8  # words that a word is moved by

_MOST_SHARED = 8
_GUESSES: dict[str, Callable[[str], Guesses]] = {
    "sound": sound_alikes,
    "typo": typos,
    "form": other_forms,
    "any": lambda word: {},
}
_shared: dict[int, tuple[Channel, Places]] = {}


class Noise(Record):
    wer: float
    level: float  # multiplies the odds of an error
    adapts: bool  # the level follows the text, so that `wer` is met
    expected: float  # errors, in the text so far
    may_be_at_home: bool
    at_home: bool  # the text so far is of the kind that was fitted
    words: float
    unseen_words: float
    purpose: int
    is_first: bool  # of a chain
    hypotheses: int
    mendable: float
    mend: float
    decay: float
    alike: float
    moved: float
    phantom: float
    wrong_pool: int
    seldom_pool: int
    phantom_pool: int
    moves: Annotated[Floats, FARTHEST]  # the chance of each distance and those below it
    speakers: Annotated[Floats, SPEAKERS]
    overlooks: Annotated[Floats, Intent.TASK + 1]
    confidence: Annotated[Floats, 3, QUANTILES]  # by the number of errors: 0, 1, more


class Token(Record):
    """A word that the fit saw."""

    word: Short
    follow_pool: Short
    is_foreign: bool  # it belongs to the fitted domain, and not to this one


class Word(Record):
    """A word of the vocabulary. Its pools are of spellings."""

    plain: Short  # itself in lower case and without marks; NONE until the rest is filled in
    token: Short  # as a word that is heard
    said_as: Short  # the same, but RARE_TOKEN if it has no row of its own
    alike_pool: Short
    home_pool: Short  # the same, among the fitted recogniser's own words
    merge_pool: Short


class Spelling(Record):
    """One word or two. In a merge, `second` is the word that is swallowed."""

    first: Short
    second: Short
    token: Short  # of the last word that is heard


class Spoil(Record):
    """What a word becomes in a rival hypothesis: two words, one, or NONE."""

    first: Short
    second: Short


class Spoils(Record):
    each: Annotated[Sequence[Spoil], SPOILS]


class Confusions(NamedTuple):
    noise: Sequence[Noise]  # one for each rate that a call can have
    rows: Sequence[Row]
    entries: Ints
    by_word: NDArray[np.int32]
    token_options: Sequence[Option]
    tokens: Sequence[Token]
    words: Sequence[Word]
    options: Sequence[Option]
    spellings: Sequence[Spelling]
    spoils: Sequence[Spoils]  # by word, where the list is longer than one


class Confuser:
    """Keeps `tables`. Every word that goes through them must be covered first.

    With a `scenario`, its words can be taken for one another, and the fitted domain's own words
    are heard only if it has them too.
    """

    def __init__(self, channel: Channel, vocabulary: Vocabulary, scenario: Lexis | None) -> None:
        self._channel, self._vocabulary = channel, vocabulary
        self._places = places = _places_of(channel)
        self._own = {bare(word) for word in scenario.words} if scenario else set()
        is_spoken = channel.unseen == "sound"
        self._leaning = Leaning(scenario) if scenario and is_spoken else None
        written = places.spellings[len(MARKS) :] if is_spoken and scenario is None else []
        self._home = Dictionary(dict.fromkeys(written, 1.0))
        self.noise, self.rates = _noise(channel, places), 1
        self.noise[0].may_be_at_home = bool(written)
        self.tables: Confusions
        self.forget_words()

    def add_rate(self, wer: float) -> None:
        """Add a row to `noise`, with a first guess at its level."""
        own, added = self.noise[0], _noise(self._channel, self._places)
        added[0].purpose, added[0].is_first = own.purpose, own.is_first
        set_rate(added[0], wer)
        self.noise = _extended(self.noise, self.rates, added)
        self.rates += 1
        self.tables = self.tables._replace(noise=self.noise)

    def forget_words(self) -> None:
        places, self._options, self._spellings = self._places, 0, 0
        self.tables = Confusions(
            *(self.noise, places.rows, places.entries, places.by_word, places.options),
            *(self._tokens(), table(Word, 0), table(Option, 0), table(Spelling, 0)),
            table(Spoils, 0),
        )

    def cover(self, numbers: Sequence[int]) -> None:
        if not numbers:
            return
        vocabulary, pools = self._vocabulary, Pools(self._options)
        spellings: list[tuple[int, int, int]] = []

        def pool(texts: Iterable[tuple[str, float]]) -> int:
            items = []
            for text, odds in texts:
                items.append((self._spellings + len(spellings), odds))
                first, _, second = text.partition(" ")
                other = vocabulary.add(second) if second else NONE
                spellings.append((vocabulary.add(first), other, self._token(second or first)))
            return pools.add(items)

        rows = {}
        for number in numbers:
            word = plain(vocabulary.words[number])
            token = self._token(word)
            is_typed = self._channel.unseen == "typo"
            guesses = _GUESSES[self._channel.unseen](vocabulary.words[number] if is_typed else word)
            is_seen = bare(word) in self._places.seen
            if self._leaning:
                guesses = self._leaning.added_to(guesses, word, is_seen)
            merges = compounds().get(word, {}) if self._channel.unseen == "sound" else {}
            rows[number] = (
                vocabulary.add(word),
                token,
                token if is_seen else RARE_TOKEN,
                pool(guesses.items()),
                pool(self._home.alikes(word).items()),
                pool((f"{both} {second}", 1) for second, both in merges.items()),
            )
        words: Any = grown(self.tables.words, len(vocabulary), (NONE, 0, 0, 0, 0, 0))
        words[list(rows)] = np.array(list(rows.values()), words.dtype)
        options = pools.options()
        self.tables = self.tables._replace(
            words=words,
            spoils=grown(self.tables.spoils, len(words) * (self.noise[0].hypotheses > 1)),
            options=_extended(self.tables.options, self._options, options),
            spellings=_extended(self.tables.spellings, self._spellings, spellings),
        )
        self._options += len(options)
        self._spellings += len(spellings)

    def uncovered(self, numbers: NDArray[Any]) -> list[int]:
        words: Any = self.tables.words
        known = numbers[numbers < len(words)]
        lacking = known[words["plain"][known] == NONE], numbers[numbers >= len(words)]
        return np.unique(np.concatenate(lacking)).tolist()

    def _token(self, word: str) -> int:
        token = self._places.tokens.get(bare(word), RARE_TOKEN)
        return token if token > END_TOKEN else RARE_TOKEN

    def _tokens(self) -> Any:
        places = self._places
        foreign = set(map(bare, self._channel.domain_words)) - self._own
        tokens = table(Token, len(places.spellings))
        tokens["word"][len(MARKS) :] = list(
            map(self._vocabulary.add, places.spellings[len(MARKS) :])
        )
        tokens["follow_pool"] = places.follow_pools
        tokens["is_foreign"] = [bare(word) in foreign for word in places.spellings]
        return tokens


def _places_of(channel: Channel) -> Places:
    """Channels that differ only in their rate share their counts, and so these tables."""
    if id(channel.after) not in _shared:
        if len(_shared) >= _MOST_SHARED:
            _shared.clear()
        _shared[id(channel.after)] = channel, build_places(channel)
    owner, places = _shared[id(channel.after)]
    same = all(
        getattr(owner, k) is getattr(channel, k)
        for k in ("follows", "seldom", "phantoms", "unseen")
    )
    return places if same else build_places(channel)


def _extended(array: Any, used: int, rows: Any) -> Any:
    array = grown(array, used + len(rows) + 1)
    array[used : used + len(rows)] = np.array(rows, array.dtype)
    return array


def _noise(channel: Channel, places: Places) -> Any:
    noise = table(Noise, 1)
    mine = noise[0]
    mine.wer, mine.level, mine.is_first = channel.wer, 1.0, True
    mine.hypotheses, mine.mend, mine.alike = channel.hypotheses, channel.mend, channel.alike
    mine.wrong_pool, mine.seldom_pool = places.wrong_pool, places.seldom_pool
    mine.phantom_pool = places.phantom_pool
    mine.phantom = channel.phantom * (places.phantom_pool != NO_POOL)
    mine.moved, mine.mendable = channel.moved, channel.mendable
    moves = np.cumsum([*channel.moves, *[0] * FARTHEST][:FARTHEST])
    mine.moves[:] = moves / max(moves[-1], 1)
    factors = np.exp(channel.speakers * np.array(normal_quantiles(SPEAKERS)))
    mine.speakers[:] = factors / factors.mean()
    for intent, chance in channel.overlooks.items():
        mine.overlooks[Intent[intent.upper()]] = chance
    mine.confidence[:], mine.decay = 1, 0.5
    if sure := channel.confidence:
        mine.decay = sure.decay
        for errors, quantiles in enumerate((sure.right, sure.one_error, sure.more_errors)):
            points = np.linspace(0, 1, QUANTILES), np.linspace(0, 1, len(quantiles))
            mine.confidence[errors] = np.interp(*points, quantiles)
    return noise


@rule
def level_for(odds: float) -> float:
    """The level that multiplies the odds of a word error by about this much. Errors breed more."""
    root = math.sqrt(odds)
    return root * math.sqrt(math.sqrt(root))


def set_rate(noise: Noise, wer: float) -> None:
    """Make a first guess at the level for a rate other than the fitted one."""
    fitted = min(max(noise.wer, 0.001), 0.95)
    odds = min(wer, 0.95) / (1 - min(wer, 0.95)) * (1 - fitted) / fitted
    noise.wer, noise.level = wer, in_python(level_for)(odds)
    noise.phantom *= wer / fitted
