"""How long the system takes to say each act of a prompt."""

from collections.abc import Sequence
from typing import Annotated, Any

from callersim.engine.acts import NONE, Acts, Intent, is_listed
from callersim.engine.codebook import INTENT_NAMES
from callersim.engine.compiled import rule
from callersim.engine.items import PAUSE
from callersim.engine.records import Record, ShortFloats, table
from callersim.engine.sets import has, set_of
from callersim.engine.state import Clock
from callersim.engine.world import World, cell
from callersim.manager.prompts import VARIANTS, Prompter
from callersim.schema.call import Act
from callersim.schema.domain import Domain, Service
from callersim.schema.scenario import MOST_SLOTS
from callersim.schema.spoken import beats

SECONDS_A_WORD = 0.4  # DSTC2's system took 6.2 s over 16 words

_SAMPLED = range(VARIANTS // 8, VARIANTS, VARIANTS // 4)  # of the wordings
_ITEM_BEATS = 2  # an item is read more deliberately than running text; assumed
_UNKNOWN_BEATS = 2
_FOUND = Intent.OTHER.value  # its row holds the slots that an offer tells of
_ALONE = (Intent.WELCOMEMSG, Intent.REQMORE, Intent.REPEAT, Intent.BYE, Intent.HELP)
_OF_A_SLOT = (Intent.EXPL_CONF, Intent.IMPL_CONF, Intent.SELECT, Intent.CANTHELP, Intent.BOOK)
_OF_ROWS = set_of(Intent.OFFER, Intent.LIST)


class Pace(Record):
    """One task's prompts in words, less their values."""

    introduction: float  # of a list
    lead: Annotated[ShortFloats, len(Intent)]  # once for a run of acts with this intent
    each: Annotated[ShortFloats, MOST_SLOTS, len(Intent)]


def item_seconds(name: str) -> float:
    """How long an item of a list takes, without the pause after it."""
    return (beats(name) + _ITEM_BEATS) * SECONDS_A_WORD


def build_paces(domain: Domain) -> Any:
    paces = table(Pace, len(domain.services))
    for pace, service in zip(paces, domain.services, strict=True):
        _measure(pace, service)
    return paces


def _measure(pace: Any, service: Service) -> None:
    """Count the words of sample prompts, whose values are one word long."""
    prompter = Prompter(service)

    def words(*acts: Act, action: str = "") -> float:
        return sum(beats(prompter.text(acts, action, v)) for v in _SAMPLED) / len(_SAMPLED)

    for intent in _ALONE:
        pace.lead[intent] = words(Act(INTENT_NAMES[intent]))
    for intent in _OF_A_SLOT:
        for place, field in enumerate(service.slots):
            act = Act(INTENT_NAMES[intent], field.name, "x")
            one = words(act)
            pace.each[place, intent] = max(words(act, act) - one - 2, 0)  # less "x" and "and"
            pace.lead[intent] = max(one - 1 - pace.each[place, intent], 0)
    offer = Act("offer", None, "x")
    pace.lead[Intent.OFFER] = bare_offer = words(offer, action="offer") - 1
    pace.each[:, Intent.LIST] = (item_seconds("") + PAUSE) / SECONDS_A_WORD
    for place, field in enumerate(service.fields):
        told = Act("inform", field.name, "x")
        pace.each[place, Intent.INFORM] = words(told) - 1
        if field.slot:
            pace.each[place, Intent.REQUEST] = words(Act("request", field.name))
            pace.each[place, _FOUND] = words(offer, told, action="offer") - bare_offer - 2
    pace.introduction = words(Act("list", None, "x")) - 1


@rule
def time_prompt(
    prompt: Acts, offering: bool, paces: Sequence[Pace], world: World, clock: Clock
) -> None:
    """Fill in the clock's `ends`. `offering`: the prompt says the name of its offer aloud."""
    pace, task = paces[max(prompt.task, 0)], world.tasks[max(prompt.task, 0)]
    listing = has(prompt.intents, Intent.LIST)
    words, last = pace.introduction * listing, NONE
    clock.planned, clock.ends[0] = prompt.count, words * SECONDS_A_WORD
    for index in range(prompt.count):
        act = prompt.each[index]
        intent, value = act.intent, act.value
        if intent != last and not listing and (offering or intent != Intent.OFFER):
            words += pace.lead[intent]
        if act.slot != NONE and intent != Intent.NO_OTHER and (offering or intent != Intent.OFFER):
            if has(_OF_ROWS, intent) and is_listed(value):
                value = cell(world.cells, task.slots[act.slot], value)
            words += pace.each[act.slot, _FOUND if offering and intent == Intent.INFORM else intent]
            if value != NONE:
                words += world.values[value].beats if is_listed(value) else _UNKNOWN_BEATS
        clock.ends[index + 1], last = words * SECONDS_A_WORD, intent
    clock.prompt = words * SECONDS_A_WORD
    if clock.stated > 0:
        for index in range(prompt.count + 1):
            share = clock.ends[index] / clock.prompt if words else index / max(prompt.count, 1)
            clock.ends[index] = share * clock.stated
        clock.prompt = clock.stated
