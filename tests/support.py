"""Scenarios and helpers that many tests share."""

import csv
import functools
import socket
import subprocess
import sys
from pathlib import Path

import yaml
from hypothesis import strategies as st
from msgspec.structs import replace

import callersim

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).parent / "data"
PIZZA = DATA / "pizza.yaml"
TRIP = DATA / "trip.yaml"
TAXI = ROOT / "examples/taxi.yaml"
EVENTFUL = DATA / "eventful.yaml"
SCENARIOS = ["restaurant", PIZZA, TAXI, TRIP]
DIALOGUE = "callersim:callersim/Dialogue-v0"
INTERPRETER = "callersim:callersim/Interpreter-v0"


def rows_of(path):
    with path.open() as file:
        return list(csv.DictReader(file))


VENUES = rows_of(ROOT / "scenarios/restaurant.csv")


@functools.cache
def calls_of(scenario="restaurant", **settings):
    return list(callersim.simulate(scenario=scenario, **{"calls": 1000} | settings))


def turns_of(calls):
    return [turn for call in calls for turn in call.turns]


def dialogues(verdict):
    """A test's calls, less the latencies."""
    return [(call.id, call.turns, call.end, call.success, call.findings) for call in verdict.calls]


def tagged(calls, tag):
    """Each turn with the tag, as (call, the turn's number)."""
    found = [(c, n) for c in calls for n, turn in enumerate(c.turns) if tag in turn.tags]
    assert len(found) >= 20, f"too few turns with {tag} to tell"
    return found


def acts_of(calls, intent, side="user"):
    return [a for turn in turns_of(calls) for a in getattr(turn, side).acts if a.intent == intent]


def final_wishes(goal):
    return {
        c.slot: c.changed_to or c.fallback or c.value
        for c in goal.constraints
        if c.value != "dontcare"
    }


def matching(rows, wishes):
    return [row for row in rows if all(row[slot] == value for slot, value in wishes.items())]


def converse(system, *, calls=100, wer=0, **settings):
    """Calls with a system that is a function from the call so far to its next acts."""
    conversation = callersim.Conversation(wer=wer, **settings)
    finished = []
    for _ in range(calls):
        conversation.start()
        while not conversation.over:
            conversation.say(system(conversation.call))
        finished.append(conversation.call)
    return finished


def bundled(folder, name="default"):
    """A bundled profile or channel as plain data, to edit."""
    return yaml.load((ROOT / folder / f"{name}.yaml").read_text(), yaml.CSafeLoader)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return holder.getsockname()[1]


def run(*arguments, **options):
    command = [sys.executable, "-m", "callersim", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


_WORDS = st.sampled_from(
    [
        "red",
        "no",
        "yes",
        "on",
        "007",
        "12:30",
        "any",
        "new york",
        "york",
        "café",
        "東京",
        "one",
        "bye",
    ]
)
_SLOTS = st.one_of(
    st.lists(_WORDS, min_size=1, max_size=4, unique=True),
    st.fixed_dictionaries(
        {"kind": st.sampled_from(["number", "time", "date"])},
        optional={
            "operator": st.sampled_from(["after", "before", "at_least", "at_most"]),
            "optional": st.sampled_from([0.5, 1]),
        },
    ),
    st.fixed_dictionaries({"kind": st.just("name")}),
    st.fixed_dictionaries({"length": st.integers(1, 18)}),
)


@st.composite
def scenario_files(draw):
    """The files of an arbitrary scenario, by name."""
    files, tasks = {}, {}
    for name in draw(st.sets(st.sampled_from(["find_a", "book_b", "c"]), min_size=1).map(sorted)):
        slots = draw(st.dictionaries(st.sampled_from("pqrst"), _SLOTS, min_size=1, max_size=4))
        task = {"slots": slots, "requests": draw(st.lists(st.sampled_from("puv"), unique=True))}
        if draw(st.booleans()):
            cells = st.tuples(
                st.sampled_from("kl"), _WORDS, st.sampled_from(["", "1", "7.5"]), _WORDS
            )
            rows = [("m", "red", "3", ""), *draw(st.lists(cells, max_size=6))]
            files[f"{name}.csv"] = "\n".join(map(",".join, [("name", "x", "y", "u"), *rows]))
            slots |= {"x": {}, "y": {"operator": "at_most"}}
            task |= {"database": f"{name}.csv", "goals": {"fallback": 0.5, "alternative": 0.5}}
            task |= {"read_out": {"items": 3}} if draw(st.booleans()) else {}
        tasks[name] = task
    return files | {"scenario.yaml": yaml.safe_dump({"tasks": tasks})}


def as_logged(calls):
    """The calls as a real corpus has them, with no tags."""
    return with_turns(calls, tags=(), problem_origin=None, problem_awareness=None)


def with_turns(calls, **changes):
    return [replace(call, turns=tuple(replace(t, **changes) for t in call.turns)) for call in calls]
