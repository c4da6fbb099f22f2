"""The User Satisfaction Simulation corpus in its original layout (Sun and others, SIGIR 2021).

A line has a role, a text, an act and ratings, between tabs. People rated each user turn before they
saw it, so a rating is of the call up to that prompt.
"""

import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from callersim.schema.call import Act, Call, Prompt, Turn, Utterance
from callersim.schema.errors import InputError
from callersim.schema.files import read_text

_MOST_MEGABYTES = 200
_ROLE = r"(USER|SYSTEM)\t"
_INTENTS = {
    **{"thank": "thankyou", "thank_you": "thankyou", "goodbye": "bye", "req_more": "reqmore"},
    **{"nooffer": "canthelp", "nobook": "canthelp", "notify_failure": "canthelp"},
    **{"recommend": "offer", "offerbooked": "book", "notify_success": "book"},
    **{"request_alts": "reqalts", "greet": "hello"},
}


def is_uss(path: Path) -> bool:
    if path.suffix.lower() != ".txt":
        return False
    return bool(re.search(rf"(?im)^{_ROLE}", read_text(path, _MOST_MEGABYTES)[:2000]))


def read_uss(path: Path) -> Iterator[Call]:
    lines = enumerate(read_text(path, _MOST_MEGABYTES).split("\n"), 1)
    blocks = itertools.groupby(lines, key=lambda line: bool(line[1].strip()))
    for number, block in enumerate(block for has_text, block in blocks if has_text):
        turns, prompt, overall = [], Prompt(), None
        for line, row in block:
            if not re.match(_ROLE, row, re.IGNORECASE):
                raise InputError(f"{path}, line {line}: start with USER or SYSTEM, and a tab")
            role, text, act, ratings, *_ = map(str.strip, (row + "\t\t").split("\t"))
            name = act.rpartition("-")[2].lower()
            acts = (Act(_INTENTS.get(name, name)),) if name else ()
            if role.upper() == "SYSTEM":
                prompt = Prompt(f"{prompt.text} {text}".strip(), prompt.acts + acts)
            elif text == "OVERALL":
                overall = _marks(ratings, path, line)
            else:
                rating = _marks(ratings, path, line)
                turns.append(Turn(prompt, Utterance(text, acts), (), rating=rating))
                prompt = Prompt()
        turns += [Turn(prompt, Utterance(), ())] * bool(prompt.text)
        yield Call(id=str(number), rating=overall, turns=tuple(turns))


def _marks(ratings: str, path: Path, line: int) -> tuple[float, ...]:
    given = re.findall(r"[^,\s]+", ratings)
    if not set(given) <= set("12345"):
        raise InputError(f"{path}, line {line}: {ratings!r} must be ratings 1 to 5, such as 3,4,3")
    return tuple(map(float, given))
