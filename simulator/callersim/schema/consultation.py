"""A scenario of a doctor and a patient who talk through a translator. See `docs/interpreter.md`."""

from pathlib import Path
from typing import Annotated, Any

from callersim.schema.documents import WHOLE, Chance, Document, Format, Section
from callersim.schema.errors import InputError, PlacedError, check_keys, check_name
from callersim.schema.files import PathLike, locate
from callersim.schema.phrasing import Weighted, expand
from callersim.schema.spoken import words_of

KEY = "consultation"
MOST_DISEASES = MOST_SYMPTOMS = 62
MOST_PHRASE_WORDS = 40
ANSWERS = ("yes", "no", "pardon")


class Consultation(Section, kw_only=True):
    symptoms: dict[str, list[str]] = {}  # each with its wordings, as they follow "do you have"
    diseases: dict[str, list[str]] = {}  # each with its symptoms
    pretranslated: list[str] | None = None  # the symptoms that the device has a question for
    shows: Chance = 0.0
    strays: Chance = 0.0
    plain_question: str = ""
    questions: Annotated[Weighted, WHOLE] = []
    answers: dict[str, Annotated[Weighted, WHOLE]] = {}
    cues: dict[str, list[str]] = {}  # the words that mark each answer

    def wordings(self, symptom: str) -> list[str]:
        return self.symptoms[symptom] or [symptom.replace("_", " ")]

    def check(self) -> None:
        for name, most in (("symptoms", MOST_SYMPTOMS), ("diseases", MOST_DISEASES)):
            if not 2 <= len(getattr(self, name)) <= most:
                raise PlacedError(f"give 2 to {most} {name}", KEY, name)
        twins: dict[frozenset[str], str] = {}
        for disease, symptoms in self.diseases.items():
            for symptom in symptoms:
                check_name(symptom, self.symptoms, "symptom", KEY, "diseases", disease, symptom)
            if (twin := twins.setdefault(frozenset(symptoms), disease)) != disease:
                message = f"it has the same symptoms as {twin!r}; give one of them another"
                raise PlacedError(message, KEY, "diseases", disease)
        check_keys(self.pretranslated or (), self.symptoms, "symptom", KEY, "pretranslated")
        if self.shows <= self.strays:
            raise PlacedError("`shows` must be above `strays`", KEY, "shows")
        for part in ("answers", "cues"):
            check_keys(getattr(self, part), ANSWERS, "answer", KEY, part)
        for symptom in self.symptoms:
            _check_phrases(self.wordings(symptom), False, "symptoms", symptom)
        _check_phrases([self.plain_question], True, "plain_question")
        _check_phrases(self.questions, True, "questions")
        for answer in ANSWERS:
            _check_phrases(self.answers[answer], False, "answers", answer)
            _check_phrases(self.cues[answer], False, "cues", answer)
            marks = {word for cue in self.cues[answer] for word in words_of(cue)}
            for text in expand(self.answers[answer], {}):
                if marks.isdisjoint(words_of(text)):
                    message = f"{text!r} has no word that marks it; add one to cues.{answer}"
                    raise PlacedError(message, KEY, "answers", answer)


class _File(Section, kw_only=True):
    format: Format = 1
    source: str = ""
    consultation: Consultation


def is_consultation(source: Any) -> bool:
    if isinstance(source, str | Path):
        return Document(locate(source, "scenario", "callersim.scenarios")).has(KEY)
    return isinstance(source, Consultation)


def load_consultation(source: PathLike | Consultation) -> Consultation:
    """What the file leaves out comes from the bundled English."""
    if isinstance(source, Consultation):
        return source
    document = Document(locate(source, "scenario", "callersim.scenarios"))
    if not document.has(KEY):
        raise InputError(f"{document.path} has no `{KEY}`; use `clinic`, or a scenario like it")
    read = document.read(_File, Document(Path(__file__).with_suffix(".yaml")).read(_File))
    with document.placing_errors():
        read.consultation.check()
    return read.consultation


def _check_phrases(phrases: Weighted, needs_hole: bool, *place: str) -> None:
    texts = expand(phrases, {})
    if not texts:
        raise PlacedError("give at least one phrase with a weight above 0", KEY, *place)
    for text in texts:
        rest = text.replace("{symptom}", "x")
        if "{" in rest or "}" in rest or (needs_hole and rest == text):
            message = (
                f"{text!r} {'needs the' if needs_hole else 'can have only the'} hole {{symptom}}"
            )
            raise PlacedError(message, KEY, *place)
        if not 0 < len(words_of(rest)) <= MOST_PHRASE_WORDS // 2:
            raise PlacedError(
                f"{text!r} must have 1 to {MOST_PHRASE_WORDS // 2} words", KEY, *place
            )
