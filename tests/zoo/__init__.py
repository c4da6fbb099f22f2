"""Bots in three domains and several styles, each correct or with one planted bug.

They share no code with callersim's own understanding or prompts.
"""

from functools import partial
from pathlib import Path

from zoo.forms import PIZZA_STYLES, TABLE_STYLES, FormBot, hear_pizza, hear_table
from zoo.venues import VENUE_STYLES, VenueBot

_DATA = Path(__file__).parent.parent / "data"
DOMAINS = {
    "pizza": (_DATA / "pizza.yaml", partial(FormBot, hear_pizza), PIZZA_STYLES),
    "table": (_DATA / "table.yaml", partial(FormBot, hear_table), TABLE_STYLES),
    "venue": ("restaurant", VenueBot, VENUE_STYLES),
}
CORRECT = [(domain, style) for domain, (_, _, styles) in DOMAINS.items() for style in styles]
# Each bug is named after the kind of finding that should report it.
PLANTED = [
    ("pizza", "chatty", "crash"),
    ("table", "terse", "timeout"),
    ("table", "formal", "empty_reply"),
    ("pizza", "terse", "loop"),
    ("table", "formal", "loop"),
    ("pizza", "buttons", "wrong_value"),
    ("table", "terse", "wrong_value"),
    ("venue", "guide", "wrong_value"),
    ("pizza", "chatty", "correction_ignored"),
    ("table", "formal", "correction_ignored"),
    ("table", "formal", "slot_forgotten"),
    ("pizza", "terse", "slot_forgotten"),
    ("venue", "card", "request_unanswered"),
    ("pizza", "chatty", "request_unanswered"),
    ("venue", "guide", "wrong_answer"),
    ("venue", "card", "wrong_answer"),
    ("table", "terse", "early_success"),
    ("pizza", "buttons", "dead_end"),
    ("pizza", "chatty", "state_leak"),
]


def bot(domain, style, bug=None):
    """The scenario, and the bot's factory."""
    scenario, make, styles = DOMAINS[domain]
    shared = {}
    return scenario, lambda: make(styles[style], bug, shared)


def good_pizza():
    return bot("pizza", "chatty")[1]()


def bad_pizza():
    return bot("pizza", "buttons", "wrong_value")[1]()
