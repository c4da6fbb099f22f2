"""The patient, who has no screen, and answers the question that seems to have been asked."""

from callersim.channels.meaning import Meanings
from callersim.engine.acts import NONE, copy_words
from callersim.engine.chance import Stream, below, draw, uniform
from callersim.engine.compiled import rule
from callersim.interpreter.device import make_out
from callersim.interpreter.manual import Manual
from callersim.interpreter.visit import Answer, Visit

_FOLLOWS_FROM = 0.45  # assumed: the likeness at which a question is taken to be about a symptom


@rule
def fall_ill(visit: Visit, manual: Manual, stream: Stream) -> None:
    diseases, symptoms = manual.chances.shape
    visit.disease, visit.present = below(stream, diseases), 0
    for symptom in range(symptoms):
        visit.present |= (uniform(stream) < manual.chances[visit.disease, symptom]) << symptom


@rule
def answer(visit: Visit, manual: Manual, symptoms: Meanings, stream: Stream) -> None:
    symptom, reply = make_out(visit.delivered, _FOLLOWS_FROM, symptoms, visit), Answer.PARDON.value
    visit.understood = symptom
    if symptom != NONE:
        reply = Answer.YES.value if visit.present >> symptom & 1 else Answer.NO.value
    pool = manual.symptoms[visit.symptom if symptom == NONE else symptom].answer_pools[reply]
    copy_words(manual.phrases[draw(stream, manual.options, pool)], visit.answer)
