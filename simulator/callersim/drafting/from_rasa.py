"""A task for each form of a Rasa project or, where it has none, for each intent with entities.

The bot's own examples are not taken as phrasings: it would be tested on what it was trained on.
"""

import re
from pathlib import Path

from callersim.drafting.draft import Draft
from callersim.drafting.from_outline import listed_or_made_up
from callersim.drafting.rasa_project import (
    Entity,
    Mapping,
    Project,
    RasaSlot,
    Response,
    read_project,
)
from callersim.drafting.words import identifier, words
from callersim.schema.errors import InputError, PlacedError
from callersim.schema.phrasing import english
from callersim.schema.scenario import MOST_SLOTS, Request, Slot, Task
from callersim.schema.slots import told_field
from callersim.schema.spoken import words_of

_NOT_A_TASK = ("inform", "affirm", "deny", "confirm", "negate", "dontcare", "reqalts", "choose")
_NO_TEMPLATE = re.compile(r"[(){}|<>]")
_MOST_REQUESTS = 8
_MOST_WORDS = 30  # of a prompt that is taken over
_OPTIONAL = 0.3


def draft_rasa(source: Path, files: list[Path], draft: Draft) -> None:
    project, draft.source = read_project(files), "a Rasa project"
    forms = {name: slots for name, slots in project.forms.items() if slots}
    tasks = forms or _by_intents(project)
    if not tasks:
        raise InputError(
            f"{source}: no form has `required_slots`, and no intent's examples have entities, so "
            "callers would have nothing to tell"
        )
    requests = _requests(project, tasks)
    for title in draft.chosen(tasks):
        name, slots = _task_name(title, project, tasks[title]), tasks[title][:MOST_SLOTS]
        name = identifier(title) if name in draft.tasks else name
        asked = [item for item in requests if item not in slots][: MOST_SLOTS - len(slots)]
        task = Task(
            slots={slot: _slot(slot, title, project, draft, is_form=bool(forms)) for slot in slots},
            requests={item: Request() for item in asked},
        )
        for slot in slots:
            task.examples |= dict.fromkeys(_questions(slot, title, project), f"request({slot})")
        task.examples = {
            text: acts for text, acts in task.examples.items() if _is_one_sentence(text)
        }
        draft.tasks[name] = task


def _by_intents(project: Project) -> dict[str, list[str]]:
    def slot_for(entity: Entity) -> str:
        own = (n for n, s in project.slots.items() if entity in _entities(n, s, project))
        name = next(own, "_".join(filter(None, [entity.role, entity.entity])))
        project.slots.setdefault(name, RasaSlot(mappings=[Mapping(**entity._asdict())]))
        return name

    slots = {
        intent: list(dict.fromkeys(slot_for(e) for e in counts if e.role != "denied"))
        for intent, counts in project.intents.items()
    }
    own = {i: its for i, its in slots.items() if its and {*i.split("+")}.isdisjoint(_NOT_A_TASK)}
    every = list(dict.fromkeys(slot for its in slots.values() for slot in its))
    return own or ({"request": every} if every else {})


def _task_name(form: str, project: Project, slots: list[str]) -> str:
    """`pizza_form` is `order_pizza`, if an intent that mentions its entities is to order."""
    parts = [part for part in identifier(form).split("_") if part != "form"] or ["request"]
    if parts[0] in english().verbs:
        return "_".join(parts)
    entities = {e for slot in slots for e in _entities(slot, project.slots.get(slot), project)}
    for intent, counts in project.intents.items():
        verb, *rest = identifier(intent).split("_")
        if verb in english().verbs and (
            set(rest) & set(parts) or (not rest and entities & {*counts})
        ):
            return "_".join([verb, *(rest or parts)])
    return "_".join(parts)


def _requests(project: Project, tasks: dict[str, list[str]]) -> list[str]:
    """From intents such as `ask_price`, unless they only start a task."""
    taken = {part for name in tasks for part in identifier(name).split("_")}
    named = (
        identifier(name).split("_")
        for name, c in project.intents.items()
        if not c and "+" not in name
    )
    asked = (rest for verb, *rest in named if verb in words().asking and 0 < len(rest) < 4)
    return ["_".join(rest) for rest in asked if taken.isdisjoint(rest)][:_MOST_REQUESTS]


def _entities(name: str, slot: RasaSlot | None, project: Project) -> list[Entity]:
    """A mapping with no role takes an entity in any."""
    mapped = [Entity(m.entity, m.role) for m in (slot.mappings if slot else ()) if m.entity]
    return [
        known
        for wanted in mapped or [Entity(name)]
        for known in project.values
        if known.entity == wanted.entity and (not wanted.role or known.role in ("", wanted.role))
    ]


def _slot(name: str, form: str, project: Project, draft: Draft, is_form: bool) -> Slot:
    own = project.slots.get(name, RasaSlot())
    seen = [value for entity in _entities(name, own, project) for value in project.values[entity]]
    buttons = [b for r in _responses(name, form, project) for b in r.buttons]
    listed = own.values or seen or [b.title or b.payload for b in buttons]
    canonical = {way.lower(): value for value, ways in project.synonyms.items() for way in ways}
    listed = [canonical.get(value.lower(), value) for value in listed if value != "__other__"]
    if own.type == "bool":
        slot = Slot(values=["yes", "no"])
    elif own.type == "float" and own.max_value and not own.values:
        slot = Slot(kind="number", range=[own.min_value or "1", own.max_value])
    else:
        slot = listed_or_made_up(name, listed)
        if not listed:
            draft.notes.append(f"{form}: the values of {name} are made up.")
    if not is_form:
        slot.optional = _OPTIONAL
    if asks := [text for text in _questions(name, form, project) if not _NO_TEMPLATE.search(text)]:
        slot.prompts = {"request": asks}
    return _with_synonyms(name, slot, project, draft)


def _with_synonyms(name: str, slot: Slot, project: Project, draft: Draft) -> Slot:
    taken = set(map(words_of, slot.values))
    for value in slot.values:
        ways = {words_of(way): way for way in project.synonyms.get(value, ())}
        if fresh := [way for said, way in ways.items() if 0 < len(said) < 10 and said not in taken]:
            slot.synonyms[value] = fresh
        taken.update(ways)
    try:
        told_field(name, slot, None)
    except PlacedError as error:
        draft.notes.append(f"The values of {name} are made up, since {error}.")
        return listed_or_made_up(name, [])
    return slot


def _responses(slot: str, form: str, project: Project) -> list[Response]:
    return project.responses.get(f"utter_ask_{form}_{slot}") or project.responses.get(
        f"utter_ask_{slot}", []
    )


def _questions(slot: str, form: str, project: Project) -> list[str]:
    texts = (" ".join(response.text.split()) for response in _responses(slot, form, project))
    return [text for text in texts if words_of(text) and len(text.split()) <= _MOST_WORDS]


def _is_one_sentence(text: str) -> bool:
    """In a longer example, each sentence would be taken to ask."""
    return not re.search(r"[.!?] ", text)
