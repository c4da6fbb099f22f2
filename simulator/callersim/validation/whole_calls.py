"""Whole calls between simulated callers and the clone of a corpus's system."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Unpack

from callersim.runner.conversation import Conversation
from callersim.runner.switchboard import Settings
from callersim.schema.call import Call
from callersim.schema.database import Database
from callersim.validation.clone import Clone, Desk


def offered_in(calls: Sequence[Call]) -> Database | None:
    """The system's database, as far as its offers show it."""
    cells: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for acts in (turn.system.acts for call in calls for turn in call.turns):
        offers = [act for act in acts if act.intent == "offer" and act.value]
        for act in acts if len(offers) == 1 else ():
            if act is offers[0] or (act.intent == "inform" and act.slot and act.value):
                column = "name" if act is offers[0] else act.slot or ""
                cells[offers[0].value or ""][column][act.value or ""] += 1
    header = list(dict.fromkeys(slot for row in cells.values() for slot in row))
    rows = [
        [max(row[s], key=row[s].__getitem__, default="") for s in header] for row in cells.values()
    ]
    return Database(Path("the offers"), header, rows, list(range(len(rows)))) if rows else None


def call_clone(clone: Clone, calls: int, seed: int, **settings: Unpack[Settings]) -> Iterator[Call]:
    conversation, chance = Conversation(seed=seed, **settings), random.Random(seed)
    for _ in range(calls):
        desk = Desk(clone, chance)
        conversation.start()
        while not conversation.over:
            conversation.say(desk.reply(conversation.last_turn))
        yield conversation.call
