"""A bot that searches the bundled restaurants."""

import csv
import re
from pathlib import Path

import yaml

_FOLDER = Path(__file__).parent.parent.parent / "scenarios"
ROWS = list(csv.DictReader((_FOLDER / "restaurant.csv").read_text().splitlines()))
_SLOTS = yaml.safe_load((_FOLDER / "restaurant.yaml").read_text())["tasks"]["find_restaurant"][
    "slots"
]
WORDS = sorted(
    (
        (word, slot, value)
        for slot, spec in _SLOTS.items()
        for value in spec["values"]
        for word in (value, *spec.get("synonyms", {}).get(value, ()))
    ),
    key=lambda entry: -len(entry[0]),
)
ITEMS = {
    "addr": "address",
    "phone": "phone",
    "postcode": "post code",
    "food": r"(type|kind) of food",
    "area": r"\barea|(what|which|the) part of town",
    "pricerange": r"price range",
}
WAIVERS = {
    "food": r"any \w+ of food",
    "area": "any (area|part)|anywhere",
    "pricerange": "any price",
}
VENUE_STYLES = {
    "guide": {
        "ask": "Tell me a cuisine, an area or a budget and I'll have a look.",
        "offer": "How about {name}? It does {food} cooking in the {area}, and it's {pricerange}.",
        "none": "I couldn't find anything {wishes}, I'm afraid.",
        "no_other": "I'm afraid that's the only match.",
        "addr": "You'll find them at {addr}.",
        "phone": "You can ring them on {phone}.",
        "postcode": "Their postcode's {postcode}.",
        "food": "They serve {food} dishes.",
        "area": "It's in the {area}.",
        "pricerange": "It's {pricerange}.",
        "lost": "Sorry, you've lost me.",
        "bye": "Enjoy your meal!",
    },
    "card": {
        "ask": "What kind of food are you looking for?",
        "offer": "**{name}**\n- Cuisine: {food}\n- Area: {area}\n- Price: {pricerange}",
        "none": "No results for: {wishes}.",
        "no_other": "No more results.",
        **{item: f"{item.title()}: {{{item}}}" for item in ITEMS},
        "lost": "Unrecognised request.",
        "bye": "Goodbye.",
    },
}


class VenueBot:
    def __init__(self, style, bug, shared):
        self.style, self.bug = style, bug
        self.wishes, self.row, self.offered = {}, None, []

    def __call__(self, text):
        if re.search(r"start (over|again)", text):
            self.wishes, self.row = {}, None
        rest, heard = re.sub(r"\b(not|didn't say|don't want) \w+", "", text), {}
        for word, slot, value in WORDS:
            rest, count = re.subn(rf"\b{word}\b", "", rest)
            heard |= {slot: value} if count else {}
        waived = [s for s, cue in WAIVERS.items() if s not in heard and re.search(cue, text)]
        for slot in waived:
            self.wishes.pop(slot, None)
        asks = [item for item, cue in ITEMS.items() if re.search(cue, text) and item not in waived]
        if self.row and re.match(r"(uh |um |er )?(is (it|that)|does it|do they)", text):
            return " ".join(self.tell(slot) for slot in heard) or self.style["lost"]
        if heard or waived:
            self.wishes |= heard
            self.offered = []
            return self.search()
        if self.row and asks:
            known = [
                item
                for item in asks
                if not (self.bug == "request_unanswered" and item == "postcode")
            ]
            return " ".join(map(self.tell, known)) or self.style["lost"]
        if re.search(r"bye\b", text):
            return self.style["bye"]
        if self.row and re.search(r"else|another|other", text):
            return self.search()
        if not self.wishes:
            return (
                self.search()
                if re.search(r"any|care|matter|mind|preference", text)
                else self.style["ask"]
            )
        return self.style["lost"]

    def search(self):
        used = {
            s: v for s, v in self.wishes.items() if not (self.bug == "wrong_value" and s == "area")
        }
        rows = [row for row in ROWS if all(row[slot] == value for slot, value in used.items())]
        if not rows:
            self.row = None
            return self.style["none"].format(wishes=", ".join(self.wishes.values()))
        if not (fresh := [row for row in rows if row not in self.offered]):
            return self.style["no_other"]
        self.row = fresh[0]
        self.offered.append(self.row)
        return self.style["offer"].format(**self.row)

    def tell(self, item):
        row = (
            ROWS[ROWS.index(self.row) - 1]
            if self.bug == "wrong_answer" and item == "phone"
            else self.row
        )
        return self.style[item].format(**row)
