"""The doctor: what to ask, whether to accept what the device shows, and when to diagnose."""

import math

from callersim.caller.temper import Habits
from callersim.engine.acts import NONE
from callersim.engine.chance import Stream, draw_late, fixed_point, uniform
from callersim.engine.compiled import rule
from callersim.engine.sets import has
from callersim.engine.state import Person
from callersim.interpreter.manual import Manual
from callersim.interpreter.visit import RETRY, Answer, Feedback, Visit

_TRUSTS = (
    0.9  # assumed: the doctor's chance that an answer is to the question, and arrived as meant
)


@rule
def sit_down(visit: Visit, person: Person, habits: Habits, diseases: int) -> None:
    own = habits.interpreting
    visit.doctor_key, visit.swayed, visit.attention = person.key, 0.0, 1.0
    visit.tolerance = own.tolerance + own.drift * person.practice
    visit.tolerance += own.spread * (2 * fixed_point(person.key, 0) - 1)
    visit.settled = visit.tries = visit.feedbacks = visit.retries = visit.in_a_row = 0
    visit.symptom, visit.diagnosis, visit.chosen = NONE, NONE, 0
    visit.suspicion[:diseases] = 1 / diseases


@rule
def heed(visit: Visit, feedback: int, habits: Habits) -> None:
    """Feedback moves what the doctor will put up with, for a while, and less each time."""
    own = habits.interpreting
    visit.feedback, visit.swayed = feedback, visit.swayed * own.remembers
    if feedback != Feedback.NONE:
        direction = 1 if feedback == Feedback.ACCEPT_MORE else -1
        visit.swayed += (direction * own.heeds - visit.swayed) * visit.attention
        visit.attention *= own.attends
        visit.feedbacks += 1


@rule
def word_question(
    visit: Visit, person: Person, habits: Habits, manual: Manual, stream: Stream
) -> None:
    own, is_again = habits.interpreting, visit.symptom != NONE
    if not is_again:
        visit.symptom, visit.tries = _next_symptom(visit, manual, stream), 0
    visit.asked, visit.tries = visit.symptom, visit.tries + 1
    repeats = own.repeats * (1 + person.practice * (own.repeats_with_practice - 1))
    earlier = visit.phrase
    if not (is_again and uniform(stream) < repeats):
        wordiness = person.after_error if visit.chosen == RETRY else person.after_success
        pool = manual.symptoms[visit.symptom].question_pool
        visit.phrase = draw_late(stream, manual.options, pool, person.length * wordiness)
    visit.is_repeat = is_again and visit.phrase == earlier


@rule
def _next_symptom(visit: Visit, manual: Manual, stream: Stream) -> int:
    """The less sure the doctor is of the answer, the likelier the question."""
    diseases, symptoms = manual.chances.shape
    odds = visit.odds
    for symptom in range(symptoms):
        odds[symptom] = 0
    for disease in range(diseases):
        suspicion, chances = visit.suspicion[disease], manual.chances[disease]
        for symptom in range(symptoms):
            odds[symptom] += suspicion * chances[symptom]
    total = 0.0
    for symptom in range(symptoms):
        doubt = odds[symptom] * (1 - odds[symptom]) + 0.001
        total += doubt * doubt * (not has(visit.settled, symptom))
        odds[symptom] = total
    point, chosen = uniform(stream) * odds[symptoms - 1], 0
    for symptom in range(symptoms - 1):
        chosen += odds[symptom] <= point
    return chosen


@rule
def accepts(visit: Visit, is_word_for_word: bool, habits: Habits, stream: Stream) -> bool:
    own = habits.interpreting
    loss = 1 - visit.cms + own.exactness * (not is_word_for_word)
    margin = (visit.tolerance + visit.swayed - loss) / own.softness
    return is_word_for_word or (visit.cms > 0 and uniform(stream) * (1 + math.exp(-margin)) < 1)


@rule
def take_answer(visit: Visit, habits: Habits, manual: Manual) -> None:
    """Update the suspicions by Bayes' rule. With no clear answer, ask again or let it go."""
    is_clear = visit.read_as == Answer.YES or visit.read_as == Answer.NO
    if is_clear:
        total = 0.0
        for disease in range(len(manual.chances)):
            chance = manual.chances[disease, visit.symptom]
            chance = chance if visit.read_as == Answer.YES else 1 - chance
            visit.suspicion[disease] *= _TRUSTS * chance + (1 - _TRUSTS) / 2
            total += visit.suspicion[disease]
        for disease in range(len(manual.chances)):
            visit.suspicion[disease] /= total
    if is_clear or visit.tries >= habits.interpreting.tries:
        visit.settled |= 1 << visit.symptom
        visit.symptom = NONE


@rule
def diagnose(visit: Visit, utterances: int, habits: Habits, manual: Manual) -> None:
    """Name the likeliest disease, once sure of it, or out of time or of questions."""
    (diseases, symptoms), best, own = manual.chances.shape, 0, habits.interpreting
    for disease in range(1, diseases):
        best = disease if visit.suspicion[disease] > visit.suspicion[best] else best
    has_asked_all = visit.settled == (1 << symptoms) - 1
    if visit.suspicion[best] >= own.sure or utterances >= own.utterances or has_asked_all:
        visit.diagnosis = best
