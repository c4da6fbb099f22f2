"""Phrasings: the templates from which callers and the system make their sentences.

`(a|b|)` is a choice, `<rule>` is one of the bundled grammar's, and `{hole}` is filled in. A key is
a situation, such as `answer`, or a situation for exactly these slots, such as `open(area, food)`.
"""

import functools
import re
from collections.abc import Collection, Mapping
from importlib import resources
from pathlib import Path
from typing import Literal

from callersim.schema.documents import Document, Section, Weight
from callersim.schema.errors import PlacedError, check_name, suggest
from callersim.schema.kinds import Kind
from callersim.schema.spoken import Words, words_of

Weighted = list[str] | dict[str, Weight]
Phrasings = dict[str, Weighted]
Level = Literal["task", "slot"]

MOST_EXPANSIONS = 2000
MOST_TEMPLATE_WORDS = 40

CUES = (
    *("affirm", "negate", "thankyou", "bye", "hello", "ack", "reqalts"),
    *("repeat", "restart", "scratch", "help"),
)
INFORMING = ("open", "answer", "add", "instead", "book", "change")
SENTENCES = (*INFORMING, "dontcare", "request", "confirm", "task", "next_task")
PARTS = ("item", "before", "after", "any", "name", "and")
ASIDES = ("reference", "frustrated", "off_topic", "filler")
NAMING = ("deny", "choose", "ordinal")  # each names one {value}
SITUATIONS = (*CUES, *SENTENCES, *PARTS, *ASIDES, *NAMING)

SLOT_PROMPTS = ("request", "inform", "unknown", "select", "item", "before", "after", "any")
TASK_PROMPTS = (
    *("welcomemsg", "reqmore", "repeat", "bye", "offer", "alternative"),
    *("expl-conf", "impl-conf", "canthelp", "no_other", "book", "help", "list"),
)

EXAMPLE_INTENTS = (
    *("request", "inform", "offer", "impl-conf", "expl-conf", "confirm-domain", "book", "canthelp"),
    *("welcomemsg", "reqmore", "repeat", "help", "bye", "ignore"),
)

HOLE = re.compile(r"\{([^{}]*)\}")
_CHOICE = re.compile(r"\(([^()]*)\)")
_RULE = re.compile(r"<([\w-]+)>")
_KEY = re.compile(r"([\w-]+)\s*(?:\((.*)\))?")


class Wording(Section, kw_only=True):
    phrasings: Phrasings = {}
    prompts: Phrasings = {}


class Language(Wording, kw_only=True):
    """The bundled English, which a scenario's own phrasings replace key by key."""

    rules: Phrasings
    things: Wording
    keywords: dict[str, list[str]]
    kinds: dict[Kind, Wording]
    several: dict[Kind, Wording]
    operators: dict[str, Wording]
    measures: Wording
    bounds_of_measures: dict[str, Wording]
    inclusive: dict[str, Wording]
    plurals: Wording
    yes_no: Wording
    qualities: Wording
    mass_nouns: list[str]
    lead_ins: list[str]
    frustration: list[str]
    ordinals: list[str]
    truths: dict[str, list[str]]
    verbs: list[str]
    getting: list[str]
    spelled_out: dict[str, str]
    first_names: list[str]
    last_names: list[str]


@functools.cache
def english() -> Language:
    return Document(beside_us("english.yaml")).read(Language)


def beside_us(name: str) -> Path:
    return Path(str(resources.files("callersim.schema") / name))


@functools.cache
def cue_words() -> dict[str, list[Words]]:
    """The bundled keywords of each cue, and of `dontcare`, as they are spoken."""
    return {name: list(map(words_of, texts)) for name, texts in english().keywords.items()}


def example_acts(text: str) -> list[tuple[str, str | None]]:
    """`impl-conf request(size)` as intents, each with its slot."""
    return [(intent, slot or None) for intent, slot in re.findall(r"([\w.-]+)(?:\((.*?)\))?", text)]


def check_examples(examples: Mapping[str, str], slots: Collection[str]) -> None:
    for text, acts in examples.items():
        for intent, slot in example_acts(acts) or [("", None)]:
            check_name(intent, EXAMPLE_INTENTS, "act", "examples", text)
            if slot or intent in ("request", "inform"):
                check_name(slot or "", slots, "slot", "examples", text)


def weights_of(weighted: Weighted) -> dict[str, float]:
    return weighted if isinstance(weighted, dict) else dict.fromkeys(weighted, 1.0)


def split_key(key: str) -> tuple[str, tuple[str, ...]]:
    """`open(area, food)` as ("open", ("area", "food"))."""
    match = _KEY.fullmatch(key.strip())
    if not match:
        return key, ()
    return match[1], tuple(name.strip() for name in match[2].split(",")) if match[2] else ()


def expand(weighted: Weighted, fillers: Mapping[str, list[str]]) -> dict[str, float]:
    """Every way to make the choices and fill the given holes, sharing each template's weight."""
    ways: dict[str, float] = {}
    for template, weight in weights_of(weighted).items():
        pending = [(text, weight * share) for text, share in _choose(template)]
        for hole, texts in fillers.items():
            pending = [
                (filled, share / len(options))
                for text, share in pending
                for options in [_fill(text, hole, texts)]
                for filled in options
            ]
        for text, share in pending:
            ways[text] = ways.get(text, 0) + share
    return {text: share for text, share in ways.items() if share > 0}


def _fill(text: str, hole: str, fillers: list[str]) -> list[str]:
    """The text with each filler. No word is said twice at a seam, as in "the the balance"."""
    if f"{{{hole}}}" not in text:
        return [text]
    filled = []
    for filler in fillers:
        first, last = (re.escape(word) for word in (filler.split()[0], filler.split()[-1]))
        filled.append(filler.join(re.split(rf"(?:\b{first} )?\{{{hole}\}}(?: {last}\b)?", text)))
    return filled


@functools.lru_cache(maxsize=1 << 14)
def _choose(template: str) -> tuple[tuple[str, float], ...]:
    done, pending = [], [(template, 1.0)]
    while pending:
        text, share = pending.pop()
        if match := _CHOICE.search(text) or _RULE.search(text):
            options, head, tail = _options(match), text[: match.start()], text[match.end() :]
            total = sum(weight for _, weight in options)
            pending += [(head + o + tail, share * w / total) for o, w in reversed(options)]
        else:
            done.append((" ".join(text.split()), share))
        if len(done) > MOST_EXPANSIONS:
            raise PlacedError(f"{template!r} makes over {MOST_EXPANSIONS} sentences; split it")
    return tuple(done)


def _options(match: re.Match[str]) -> list[tuple[str, float]]:
    if match.re is _CHOICE:
        return [(option, 1.0) for option in match[1].split("|")]
    check_name(match[1], english().rules, "rule")
    return list(weights_of(english().rules[match[1]]).items())


def check_wording(wording: Wording, level: Level, slots: Collection[str] = ()) -> None:
    """Refuse unknown keys and holes, and templates that would leave an act without words."""
    for field, table in (("phrasings", wording.phrasings), ("prompts", wording.prompts)):
        for key, weighted in table.items():
            try:
                rule = _caller_holes if field == "phrasings" else _system_holes
                _check_templates(
                    weighted, *rule(key, level, slots), may_be_empty=key in ("and", "before")
                )
            except PlacedError as error:
                raise PlacedError(str(error), field, key) from None


Holes = tuple[set[str], list[set[str]]]  # those allowed; sets of which a template must hold one


def _caller_holes(key: str, level: Level, slots: Collection[str]) -> Holes:
    situation, named = split_key(key)
    of_slot = [s for s in (*SENTENCES, *PARTS) if s not in ("task", "next_task", "and")]
    known = of_slot if level == "slot" else SITUATIONS
    check_name(situation, known, "situation")
    holes = {"task", "doing"}
    if named:
        if level == "slot" or situation not in (*INFORMING, "request", "confirm"):
            raise PlacedError(f"{situation!r} cannot name slots here; put it under the slot")
        for name in named:
            if name not in slots:
                raise PlacedError(f"{name!r} is not a slot of this task; {suggest(name, slots)}")
        needs = [] if situation == "request" else [{name} for name in named]
        return holes.union(*needs), needs
    if situation in (*CUES, *ASIDES, "and"):
        return holes, []
    if situation in NAMING:
        return holes | {"value"}, [{"value"}]
    if situation in ("any", "name", "dontcare") or (level, situation) == ("slot", "request"):
        return holes | {"called"}, []
    if level == "slot" or situation in PARTS:
        return holes | {"called", "value"}, [{"value"}]
    if situation == "request":
        return holes | {"items"}, [{"items"}]
    needs = [{"items", "after"}] + [{"task", "doing"}] * situation.endswith("task")
    return holes | {"items", "before", "after"}, needs


def _system_holes(key: str, level: Level, slots: Collection[str]) -> Holes:
    known = SLOT_PROMPTS if level == "slot" else (*TASK_PROMPTS, *SLOT_PROMPTS)
    check_name(key, known, "prompt")
    holes = {"task", "doing", "name"}
    return holes | (
        {"called", "value"} if key in SLOT_PROMPTS else {"items", "before", "after"}
    ), []


def _check_templates(
    weighted: Weighted, allowed: set[str], needs: list[set[str]], may_be_empty: bool
) -> None:
    texts = expand(weighted, {})
    if not texts:
        raise PlacedError("give at least one phrasing with a weight above 0")
    for text in filter(None, texts) if may_be_empty else texts:
        holes = set(HOLE.findall(text))
        if re.search(r"[(){}|]", HOLE.sub("", text)):
            raise PlacedError(f"{text!r} has a stray bracket or bar; write choices as (a|b)")
        for hole in sorted(holes - allowed):
            raise PlacedError(f"{text!r} cannot use {{{hole}}}; {suggest(hole, sorted(allowed))}")
        for need in needs:
            if not need & holes:
                wanted = " or ".join(f"{{{hole}}}" for hole in sorted(need))
                raise PlacedError(f"{text!r} must hold {wanted}")
        if not re.search(r"[^\W_]", text):
            raise PlacedError("a phrasing has no words; remove it")
        if len(text.split()) > MOST_TEMPLATE_WORDS:
            raise PlacedError(f"{text!r} is over {MOST_TEMPLATE_WORDS} words; shorten it")
