"""What happened to each word of an utterance, from the words said and the words heard."""

import functools
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from callersim.channels.confusions import FARTHEST
from callersim.channels.places import Fate
from callersim.schema.spoken import Words

_MOST_CELLS = 10_000  # of a stretch that is aligned by spelling


class Edit(NamedTuple):
    fate: Fate
    place: int  # of the word that was heard; for a deletion, of the next one


@functools.lru_cache(maxsize=1 << 16)
def align(said: Words, heard: Words) -> tuple[Edit, ...]:
    """A shortest series of edits. Of several, the one whose substitutes are most alike."""
    if len(said) * len(heard) > _MOST_CELLS:
        return _any_alignment(said, heard)
    costs = [
        [float(row + column) for column in range(len(heard) + 1)] for row in range(len(said) + 1)
    ]

    def steps(row: int, column: int) -> list[tuple[float, Fate]]:
        found = []
        if row and column:
            word, other = said[row - 1], heard[column - 1]
            unlike = 1.001 - 0.002 * Levenshtein.normalized_similarity(word, other)
            fate = Fate.KEPT if word == other else Fate.SUBSTITUTED
            found.append((costs[row - 1][column - 1] + unlike * (word != other), fate))
        found += [(costs[row - 1][column] + 1, Fate.DELETED)] * (row > 0)
        return found + [(costs[row][column - 1] + 1, Fate.INSERTED)] * (column > 0)

    for row in range(1, len(said) + 1):
        for column in range(1, len(heard) + 1):
            costs[row][column] = min(steps(row, column))[0]
    edits, row, column = [], len(said), len(heard)
    while row or column:
        _, fate = min(steps(row, column))
        row, column = row - (fate != Fate.INSERTED), column - (fate != Fate.DELETED)
        edits.append(Edit(fate, column))
    return tuple(reversed(edits))


def _any_alignment(said: Words, heard: Words) -> tuple[Edit, ...]:
    fates = {"equal": Fate.KEPT, "replace": Fate.SUBSTITUTED, "insert": Fate.INSERTED}
    return tuple(
        Edit(fates.get(op.tag, Fate.DELETED), min(op.dest_start + step, op.dest_end))
        for op in Levenshtein.opcodes(said, heard)
        for step in range(max(op.src_end - op.src_start, op.dest_end - op.dest_start))
    )


def put_back(said: Words, heard: Words) -> tuple[list[int], list[int]]:
    """The order of the heard words with moves undone, and how far each such word had moved."""
    order, distances = list(range(len(heard))), []
    edits = Levenshtein.editops(said, heard)
    lost = [(said[e.src_pos], e.dest_pos) for e in edits if e.tag != "insert"]
    cost = len(edits)
    for found in (edit.dest_pos for edit in edits if edit.tag != "delete"):
        for word, home in lost:
            if word == heard[found] and 0 < abs(found - home) <= FARTHEST:
                tried = [place for place in order if place != found]
                tried.insert(home - (home > found + 1), found)
                if (less := Levenshtein.distance(said, [heard[p] for p in tried])) <= cost - 2:
                    distances.append(abs(tried.index(found) - order.index(found)))
                    order, cost = tried, less
                    break
    return order, distances
