"""A consultation as tables: the doctor's manual, and what both sides can say."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from callersim.channels.english import bands
from callersim.channels.meaning import Meanings, build_meanings
from callersim.engine.acts import Words
from callersim.engine.chance import Option, Pools
from callersim.engine.records import Record, Short, ShortInts, table
from callersim.engine.vocabulary import Vocabulary
from callersim.interpreter.visit import Answer
from callersim.schema.consultation import ANSWERS, Consultation
from callersim.schema.phrasing import Weighted, expand
from callersim.schema.spoken import Words as Text
from callersim.schema.spoken import words_of


class Symptom(Record):
    question_pool: Short  # of phrases, from the shortest to the longest
    canonical: Short  # its phrase
    is_pretranslated: bool
    answer_pools: Annotated[ShortInts, len(Answer)]


class Manual(NamedTuple):
    chances: NDArray[np.float32]  # of each symptom, for each disease
    symptoms: Sequence[Symptom]
    phrases: Sequence[Words]
    plainly: ShortInts  # for each question, the plain one that names the symptom as it does
    answers: ShortInts  # the canonical phrase of each
    options: Sequence[Option]


def build_manual(consultation: Consultation, vocabulary: Vocabulary) -> Manual:
    pools, numbers, plainly = Pools(), dict[Text, int](), dict[int, int]()

    def phrase(text: str) -> int:
        return numbers.setdefault(words_of(text), len(numbers))

    def pool(templates: Weighted, wordings: list[str], are_questions: bool) -> int:
        weights: dict[str, float] = {}
        for wording in wordings:
            for text, weight in expand(templates, {"symptom": [wording]}).items():
                weights[text] = weights.get(text, 0) + weight
                if are_questions:
                    plainly[phrase(text)] = phrase(_plain_question(consultation, wording))
        ordered = sorted(weights, key=lambda text: len(words_of(text)))
        return pools.add((phrase(text), weights[text]) for text in ordered)

    symptoms, known = table(Symptom, len(consultation.symptoms)), consultation.pretranslated
    for row, name in zip(symptoms, consultation.symptoms, strict=True):
        wordings = consultation.wordings(name)
        row.question_pool = pool(consultation.questions, wordings, True)
        row.canonical = phrase(_plain_question(consultation, wordings[0]))
        row.is_pretranslated = known is None or name in known
        row.answer_pools[:] = [pool(consultation.answers[a], wordings, False) for a in ANSWERS]
    answers = np.array([phrase(consultation.cues[answer][0]) for answer in ANSWERS], np.int32)
    phrases = table(Words, len(numbers))
    for row, words in zip(phrases, numbers, strict=True):
        row.count, row.each[: len(words)] = len(words), list(map(vocabulary.add, words))
    listed = [[s in own for s in consultation.symptoms] for own in consultation.diseases.values()]
    return Manual(
        np.where(listed, consultation.shows, consultation.strays).astype(np.float32),
        symptoms,
        phrases,
        np.array([plainly.get(number, number) for number in range(len(numbers))], np.int32),
        answers,
        pools.options(),
    )


class Understanding(NamedTuple):
    """What a question is about, to the patient and to the device, and what an answer says."""

    symptoms: Meanings
    pretranslated: Meanings
    answers: Meanings


def build_understanding(consultation: Consultation, vocabulary: Vocabulary) -> Understanding:
    """Call it once the channels have added their words."""
    for word in bands()[0]:
        vocabulary.add(word)
    known = (
        consultation.symptoms if consultation.pretranslated is None else consultation.pretranslated
    )
    wordings = {name: consultation.wordings(name) for name in consultation.symptoms}
    return Understanding(
        build_meanings(list(wordings.values()), vocabulary),
        build_meanings([texts * (name in known) for name, texts in wordings.items()], vocabulary),
        build_meanings([consultation.cues[answer] for answer in ANSWERS], vocabulary),
    )


def _plain_question(consultation: Consultation, wording: str) -> str:
    return next(iter(expand([consultation.plain_question], {"symptom": [wording]})))
