"""What one call shows about a bot.

Only the record counts: what was said, what was heard, and what the bot's replies were read as. So a
replay of the heard text is judged by the same rules. The bot is blamed only where the words that it
mishandled, and all since, arrived intact. What rests on a guess of the reader's is marked.
"""

import re
from collections.abc import Iterator, Sequence

from callersim.reading.lexicon import Lexicon
from callersim.schema.call import Turn
from callersim.testing.progress import ProgressWatch
from callersim.testing.records import Note, Sighting
from callersim.testing.stock import Stock
from callersim.testing.trail import NEVER, Trail
from callersim.testing.values import ValueWatch


def examine(
    turns: Sequence[Turn], notes: Sequence[Note], lexicon: Lexicon, stock: Stock
) -> list[Sighting]:
    """Each kind of fault once for each subject, at the turn where it first surely shows."""
    found: dict[tuple[str, str], Sighting] = {}
    for sighting in _sightings(turns, notes, Trail(lexicon, stock)):
        first = found.setdefault((sighting.id, sighting.blame), sighting)
        if first.by_guess and not sighting.by_guess:
            found[sighting.id, sighting.blame] = sighting
    return list(found.values())


def _sightings(turns: Sequence[Turn], notes: Sequence[Note], trail: Trail) -> Iterator[Sighting]:
    values, progress = ValueWatch(trail), ProgressWatch(trail)
    for number, (turn, note) in enumerate(zip(turns, notes, strict=True)):
        if note.latency is not None:
            for sentence in note.unread:
                yield Sighting("unread", "simulator", _outline(sentence), number, sentence[:300])
            yield from values.look_at(turn, note)
            if number:
                yield from progress.look_at(turn, note, turns[number - 1])
        walks_out = trail.served_at == NEVER and any(a.intent == "bye" for a in turn.system.acts)
        if walks_out or any(act.intent == "bye" for act in turn.user.acts):
            break
        trail.take_in(turn, note)
    yield from progress.at_the_end()
    yield from values.at_the_end()


def _outline(sentence: str) -> str:
    """The same for sentences that differ only in their figures."""
    return " ".join(re.findall(r"[^\W\d]+(?:'\w+)?", sentence.lower()))[:60]
