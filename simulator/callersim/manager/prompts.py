"""The built-in system's acts in words. Only records and rendering need them."""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Any

from callersim.engine.codebook import TO_FOLLOW_TEXT
from callersim.engine.memo import Memo
from callersim.schema.call import DONTCARE, Act
from callersim.schema.domain import Service
from callersim.schema.phrasing import HOLE, english, expand
from callersim.schema.slots import Field
from callersim.schema.spoken import singular, takes_an

VARIANTS = 24  # wordings of one prompt

_ARTICLE = re.compile(r"\b([Aa])n?(?= (\w+))")
_MARK = "\0"  # on both sides of a value, which is not ours to edit
_VALUE = f"{_MARK}{{}}{_MARK}"
_STAND_IN = re.compile("[ab]\x01([0-9]+)\x01")

Shape = tuple[str, str | None, str | bool | None]  # an act, or one with just its value's article


class Prompter:
    """Words the prompts of one task."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._fields = {field.name: field for field in service.fields}
        self._choices: dict[tuple[str, str | None], list[str]] = {}
        self._shapes, self._frames = Memo(self._shape), Memo(self._frame)

    def text(self, acts: Sequence[Act], action: str, variant: int) -> str:
        """`action` is the summary action that made the acts."""
        return self.wording(acts, action)(variant)

    def wording(self, acts: Sequence[Act], action: str) -> Callable[[int], str]:
        """The text of each variant. Prompts that differ only in their values share a frame."""
        frames = self._frames[(action, *self._shapes.each(acts))]
        return functools.partial(_filled, frames, [act.value for act in acts])

    def _shape(self, act: Act) -> Shape:
        """A value that bears on the words around it stays. Of others, only the article counts."""
        field, value = self._fields.get(act.slot or ""), act.value
        if (
            not (field and value)
            or field.yes_no
            or value in ("1", DONTCARE, TO_FOLLOW_TEXT)
            or value.lower().endswith((".", f" {field.called[0].split()[0]}"))
        ):
            return act.intent, act.slot, value
        return act.intent, act.slot, takes_an(value.lower())

    def _frame(self, key: tuple[Any, ...]) -> Memo[int, str]:
        acts = [
            Act(intent, slot, f"{'ba'[value]}\x01{place}\x01" if isinstance(value, bool) else value)
            for place, (intent, slot, value) in enumerate(key[1:])
        ]
        return Memo(functools.partial(self._format, acts, key[0]))

    def _format(self, acts: Sequence[Act], action: str, variant: int) -> str:
        text = self._compose(acts, action, variant).replace("{", "{{").replace("}", "}}")
        return _STAND_IN.sub(r"{\1}", text)

    def _compose(self, acts: Sequence[Act], action: str, variant: int) -> str:
        of: dict[str, list[Act]] = {}
        for act in acts:
            of.setdefault(act.intent, []).append(act)
        name = next((act.value or "" for act in of.pop("offer", ())), "")
        sentences = []
        if name and action in ("offer", "alternative"):
            sentences.append(self._about(action, of.pop("inform", []), name, variant, found=True))
        if listed := of.pop("list", None):
            sentences.append(self._about("list", of.pop("impl-conf", []), name, variant))
            sentences += (f"{_VALUE.format((act.value or '').rstrip('.'))}." for act in listed)
        if of.pop("canthelp.exception", None):
            of = {"no_other": of.pop("canthelp")} | of
        for intent, group in of.items():
            if intent in ("inform", "request"):
                for act in group:
                    key = "unknown" if act.value == TO_FOLLOW_TEXT else intent
                    sentences.append(self._part(key, act, name, variant))
            elif intent == "select":
                choice = " or ".join("any" if a.value == DONTCARE else a.value or "" for a in group)
                sentences.append(
                    self._part(intent, Act(intent, group[0].slot, choice), name, variant)
                )
            else:
                sentences.append(self._about(intent, [a for a in group if a.slot], name, variant))
        return " ".join(map(_tidy, sentences))

    def _about(
        self, key: str, acts: list[Act], name: str, variant: int, found: bool = False
    ) -> str:
        """A sentence about several slots. `found` values are a row's own, not bounds."""
        before, after, items = [], [], []
        template = self._choose(key, None, variant)
        for act in acts:
            any_value = act.value == DONTCARE
            items.append(self._part("any" if any_value else "item", act, name, variant, found))
            early = (
                "{before}" in template
                and not any_value
                and self._part("before", act, name, variant)
            )
            if early:
                before.append(early)
            else:
                after.append(self._part("any" if any_value else "after", act, name, variant, found))
        for place in range(len(after) - 1, 0, -1):
            lead, _, rest = after[place].partition(" ")
            if after[place - 1].startswith(f"{lead} "):
                after[place] = f"and {rest}"
        listed = " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
        holes = {"items": listed, "before": " ".join(before), "after": " ".join(after)}
        return HOLE.sub(lambda hole: holes.get(hole[1], _VALUE.format(name)), template)

    def _part(self, key: str, act: Act, name: str, variant: int, found: bool = False) -> str:
        field, value = self._fields[act.slot or ""], act.value or ""
        template = self._choose(key, field, variant)
        if field.yes_no and key in ("item", "after") and value != DONTCARE:
            return template.replace("{value}", field.truth_in_words(value)[0])
        if field.yes_no and key == "inform":  # and not "FALSE"
            value = "yes" if value.lower() in english().truths["yes"] else "no"
        if found and field.operator != "equals":
            layers = [*self._service.bundled, *field.wordings[: field.unbounded]]
            plain = next(layer.prompts[key] for layer in reversed(layers) if key in layer.prompts)
            template = next(iter(plain)).replace("{called}", field.called[0])
        if value.lower().endswith(f" {(echo := field.called[0].split()[0])}"):  # "thin crust crust"
            template = template.replace(f"{{value}} {echo}", "{value}")
        for noun in field.counted_nouns if value == "1" else ():
            template = template.replace(f"{{value}} {noun}", f"{{value}} {singular(noun)}")
        return HOLE.sub(lambda hole: _VALUE.format(value if hole[1] == "value" else name), template)

    def _choose(self, key: str, field: Field | None, variant: int) -> str:
        place = key, field.name if field else None
        if place not in self._choices:
            fillers = {hole: texts[:1] for hole, texts in self._service.fillers(field).items()}
            weights = expand(self._service.wording("prompts", key, field) or [""], fillers)
            self._choices[place] = _spread(weights)
        return self._choices[place][variant]


def _filled(frames: Memo[int, str], values: list[str | None], variant: int) -> str:
    return frames[variant].format(*values)


def played(text: str, heard: Sequence[Act], unheard: Sequence[Act], share: float) -> str:
    """The words up to about `share` of the text, with the values that were heard and no others.

    Times are reckoned by acts, and a sentence may put its values in another order than its acts.
    """
    folded, earliest = text.casefold(), 0
    if len(folded) != len(text):
        folded = text
    for act in heard:
        if act.value and (found := folded.rfind(value := act.value.casefold())) >= 0:
            earliest = max(earliest, found + len(value))
    cut = round(len(text) * share)
    for act in unheard:
        if act.value and 0 <= (found := folded.find(act.value.casefold(), earliest)) < cut:
            cut = found
    return text[: max(earliest, text.rfind(" ", 0, cut + 1))].rstrip()


def _spread(weights: dict[str, float]) -> list[str]:
    """One text for each variant, in proportion to the weights."""
    total, reached = sum(weights.values()), 0.0
    texts: list[str] = []
    for text, weight in weights.items():
        reached += weight
        texts += [text] * (round(VARIANTS * reached / total) - len(texts))
    return texts


def _tidy(sentence: str) -> str:
    """Close the gaps that empty holes leave, and make the articles agree."""
    pieces = sentence.strip().split(_MARK)
    for place in range(0, len(pieces), 2):
        following = "".join(pieces[place + 1 : place + 2])
        piece = re.sub(r":? +(?=[.?!])| +(?=[ ,])", "", pieces[place])
        if article := re.search(r"\b([Aa])n? $", piece):
            piece = f"{piece[: article.start()]}{article[1]}{'n' * takes_an(following.lower())} "
        pieces[place] = _ARTICLE.sub(lambda a: a[1] + "n" * takes_an(a[2].lower()), piece)
    return pieces[0][:1].upper() + "".join(pieces)[len(pieces[0][:1]) :]
