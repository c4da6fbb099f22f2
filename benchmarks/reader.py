"""The readers' F1 over intent, slot and value, on real systems' turns that they have not seen."""

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import callersim
from callersim.reading.context import follow
from callersim.reading.lexicon import Lexicon

FOLDS = 5


def count(reader, domain, calls: Iterable[callersim.Call]) -> Counter[str]:
    """Two spellings of one value, such as 6 pm and 18:00, are the same."""
    subjects = {subject.name: subject for subject in Lexicon(domain).subjects}

    def triples(acts) -> set[tuple]:
        return {
            (
                a.intent,
                a.slot,
                subjects[a.slot].identity(a.value) if a.slot in subjects and a.value else a.value,
            )
            for a in acts
            if a.intent != "offer" or a.value  # an offer of a flight has no name to read
        }

    counts: Counter[str] = Counter()
    for turn, context in (pair for call in calls for pair in follow(call.turns)):
        if turn.system.text:
            read, true = triples(reader(turn.system.text, context).acts), triples(turn.system.acts)
            counts.update(right=len(read & true), read=len(read), true=len(true))
    return counts


def f1(counts: Counter[str]) -> float:
    return 2 * counts["right"] / (counts["read"] + counts["true"])


def drafted(split: Path, service: str):
    with tempfile.TemporaryDirectory() as folder:
        return callersim.init(split, folder, tasks=[service]).scenario


def scores(corpora: Path) -> dict[str, float]:
    train, dev = (list(callersim.read_calls(corpora / "dstc2", split=s)) for s in ("train", "dev"))
    venues = callersim.fit(train, database=corpora / "dstc2/restaurants.csv").scenario
    restaurants = drafted(corpora / "sgd/train", "Restaurants_1")
    dialogues = list(callersim.read_calls(corpora / "sgd"))
    folds: Counter[str] = Counter()
    for fold in range(FOLDS):
        others = [call for number, call in enumerate(dialogues) if number % FOLDS != fold]
        reader = callersim.train_reader(others, restaurants)
        folds += count(reader, restaurants, dialogues[fold::FOLDS])
    return {
        "DSTC2 dev, trained": f1(count(callersim.train_reader(train, venues), venues, dev)),
        "DSTC2 dev, scenario alone": f1(count(callersim.RuleReader(venues), venues, dev)),
        "SGD Restaurants_1, trained": f1(folds),
        "SGD Restaurants_1, scenario alone": f1(
            count(callersim.RuleReader(restaurants), restaurants, dialogues)
        ),
        "SGD Flights_3, scenario alone": unseen(corpora, "Flights_3"),
    }


def unseen(corpora: Path, service: str) -> float:
    domain = drafted(corpora / "sgd/dev", service)
    calls = callersim.read_calls(corpora / "sgd", split="dev")
    return f1(
        count(callersim.RuleReader(domain), domain, (c for c in calls if c.goal[0].task == service))
    )


if __name__ == "__main__":
    if not os.environ.get("CALLERSIM_CORPORA"):
        sys.exit("set CALLERSIM_CORPORA to measure the reader")
    for name, score in scores(Path(os.environ["CALLERSIM_CORPORA"])).items():
        print(f"{name:36}{score:.3f}")
