"""Gives acts to calls that have only words, by reading them against a scenario."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from callersim.corpora.logs import with_goal
from callersim.reading.caller import CallerReader
from callersim.reading.context import after
from callersim.reading.reading import Context
from callersim.reading.rules import RuleReader
from callersim.schema.call import Call
from callersim.schema.domain import Domain

SIDES = ("system", "user")

_SAMPLE = 200  # calls, which show whether a corpus's acts have slots


class Derived(msgspec.Struct, frozen=True):
    """The turns whose acts were read from their words, and those of them that gave any."""

    utterances: int = 0
    utterances_understood: int = 0
    prompts: int = 0
    prompts_understood: int = 0

    def __add__(self, other: Derived) -> Derived:
        pairs = zip(*map(msgspec.structs.astuple, (self, other)), strict=True)
        return Derived(*map(sum, pairs))

    def __bool__(self) -> bool:
        return bool(self.utterances or self.prompts)

    def __str__(self) -> str:
        sides = [
            (self.utterances_understood, self.utterances, "utterances of callers"),
            (self.prompts_understood, self.prompts, "prompts"),
        ]
        shares = (f"{part / all_:.0%} of {all_:,} {what}" for part, all_, what in sides if all_)
        return f"acts were read from the text, and {' and '.join(shares)} were understood"


def derived_in(calls: Iterable[Call]) -> Derived:
    counts = Counter(
        (side, bool(spoken.acts))
        for call in calls
        for side in call.derived or ()
        for turn in call.turns
        if (spoken := getattr(turn, side)).text
    )
    totals = (
        (counts[side, True] + counts[side, False], counts[side, True]) for side in SIDES[::-1]
    )
    return Derived(*itertools.chain(*totals))


def with_acts(calls: Iterator[Call], domain: Domain) -> Iterator[Call]:
    """Read a call that has no acts at all, and a side with no slot in the whole corpus.

    In a labelled call, a side without acts said nothing to the point, and stays so.
    """
    sample, prompts = list(itertools.islice(calls, _SAMPLE)), RuleReader(domain)
    turns, utterances = [t for call in sample for t in call.turns], CallerReader(prompts)
    slotless = [s for s in SIDES if not any(a.slot for t in turns for a in getattr(t, s).acts)]
    for call in itertools.chain(sample, calls):
        spoken = {side: [getattr(turn, side) for turn in call.turns] for side in SIDES}
        is_labelled = any(one.acts for its in spoken.values() for one in its)
        sides = tuple(
            side
            for side, its in spoken.items()
            if any(one.text for one in its) and (side in slotless or not is_labelled)
        )
        yield _read(call, sides, prompts, utterances) if sides else call


def _read(
    call: Call, sides: tuple[str, ...], prompts: RuleReader, utterances: CallerReader
) -> Call:
    context, turns, has_offer = Context(), [], False
    for turn in call.turns:
        system, said, heard = turn.system, turn.user, turn.heard
        if "system" in sides:
            system = replace(system, acts=prompts(system.text, context).acts)
        has_offer |= any(act.intent == "offer" for act in system.acts)
        if "user" in sides:
            given = system.acts, context, has_offer
            acts, spans = utterances(said.text, *given)
            said = replace(said, acts=acts, spans=spans)
            best = (replace(h, acts=h.acts or utterances(h.text, *given)[0]) for h in heard[:1])
            heard = (*best, *heard[1:])
        turns.append(replace(turn, system=system, user=said, heard=heard, state=msgspec.UNSET))
        context = after(context, said.acts)
    call = replace(call, turns=tuple(turns), derived=sides)
    return with_goal(call, prompts.domain.services[0].name)
