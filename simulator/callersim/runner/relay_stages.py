"""One turn of a batch of consultations. A channel runs between each stage and the next.

ask -> recogniser -> choose -> translator -> answer -> recogniser -> pass on -> translator -> weigh
"""

from collections.abc import Sequence
from typing import NamedTuple

from callersim.caller.person import draw_person, identify
from callersim.caller.temper import Temper
from callersim.channels.meaning import concept_match
from callersim.engine.acts import NONE, Words, copy_words, same_words
from callersim.engine.chance import Purpose, rewind
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Ints
from callersim.engine.state import CallState, End
from callersim.interpreter import doctor, patient
from callersim.interpreter.device import SURE_FROM, make_out, offer_candidates
from callersim.interpreter.manual import Manual, Understanding
from callersim.interpreter.network import TYPES, Quality, Wiring, decided, entropy, observe_choice
from callersim.interpreter.visit import RECOGNISED, RETRY, Feedback, Interface, UserType, Visit
from callersim.runner.stages import START, WAIT, Results

OBSERVATIONS = (
    *("retried", "retries_in_a_row", "retry_rate", "confidence", "likeness", "sent_canonical"),
    *(*UserType.names(), "entropy", "gave_accept_more", "gave_retry_more", "feedbacks", "elapsed"),
)

# Assumed, in seconds.
_CHOOSING, _READING_FEEDBACK = 2.0, 3.0
_MOST_BITS = 1.585


class Rules(NamedTuple):
    roster: Ints
    network: Sequence[Wiring]
    interface: int
    max_turns: int
    success_reward: float
    turn_reward: float
    second_reward: float


@stage
def ask_all(
    calls: Sequence[CallState],
    visits: Sequence[Visit],
    commands: Ints,
    rules: Rules,
    manual: Manual,
    temper: Temper,
) -> None:
    for index in range(len(calls)):
        call, visit, person = calls[index], visits[index], calls[index].caller.person
        call.active = commands[index] != WAIT
        if not call.active:
            continue
        call.turn += 1
        if commands[index] == START:
            _start(call, visit, rules, manual, temper)
        habits = temper.habits[person.member]
        doctor.heed(visit, max(commands[index], 0), habits)
        rewind(call.stream, call.turn, Purpose.CALLER)
        doctor.word_question(visit, person, habits, manual, call.stream)
        copy_words(manual.phrases[visit.phrase], call.said.words)
        person.key, call.strain = visit.doctor_key, habits.strain.usual


@rule
def _start(call: CallState, visit: Visit, rules: Rules, manual: Manual, temper: Temper) -> None:
    call.stream.call += 1
    call.turn, call.end, call.clock.call = 0, End.NOT_YET, 0.0
    person = call.caller.person
    draw_person(person, identify(person, rules.roster, call.stream), temper, call.stream)
    doctor.sit_down(visit, person, temper.habits[person.member], len(manual.chances))
    rewind(call.stream, 0, Purpose.GOAL)
    patient.fall_ill(visit, manual, call.stream)
    visit.types[:] = 1 / TYPES


@stage
def choose_all(
    calls: Sequence[CallState],
    visits: Sequence[Visit],
    rules: Rules,
    manual: Manual,
    knows: Understanding,
    temper: Temper,
) -> None:
    """Only calls whose recognised text goes to the translator stay active."""
    for index in range(len(calls)):
        call, visit = calls[index], visits[index]
        if not call.active:
            continue
        best = call.hearing.hypotheses[0]
        copy_words(best.words, visit.recognised)
        visit.confidence = best.confidence
        offer_candidates(visit, rules.interface, manual, knows.pretranslated)
        if rules.interface != Interface.SPEECH:
            rewind(call.stream, call.turn, Purpose.SYSTEM)
            is_same = same_words(call.said.words, best.words) and visit.cms == 1
            if not doctor.accepts(
                visit, is_same, temper.habits[call.caller.person.member], call.stream
            ):
                visit.chosen = RETRY
        _send(call, visit.recognised, visit.chosen == RECOGNISED)


@rule
def _send(call: CallState, words: Words, is_sent: bool) -> None:
    call.active, call.strain = is_sent and words.count > 0, 1.0
    if call.active:
        copy_words(words, call.said.words)
    else:
        call.hearing.hypotheses[0].words.count = 0


@stage
def answer_all(
    calls: Sequence[CallState],
    visits: Sequence[Visit],
    commands: Ints,
    manual: Manual,
    knows: Understanding,
) -> None:
    for index in range(len(calls)):
        call, visit = calls[index], visits[index]
        if commands[index] == WAIT:
            continue
        visit.delivered.count = visit.answer.count = 0
        visit.delivered_cms, visit.understood = 0.0, NONE
        if visit.chosen == RECOGNISED:
            copy_words(call.hearing.hypotheses[0].words, visit.delivered)
            said, weights = manual.phrases[visit.phrase], knows.symptoms.weights
            visit.delivered_cms = concept_match(said, visit.delivered, weights)
        elif visit.chosen != RETRY:
            canonical = manual.symptoms[visit.concepts[visit.chosen - 1]].canonical
            copy_words(manual.phrases[canonical], visit.delivered)
            visit.delivered_cms = visit.cms
        if visit.chosen != RETRY:
            rewind(call.stream, call.turn, Purpose.PATIENT)
            patient.answer(visit, manual, knows.symptoms, call.stream)
        call.caller.person.key = (visit.doctor_key + call.stream.call + 1) & (1 << 53) - 1
        _send(call, visit.answer, True)


@stage
def pass_on_all(
    calls: Sequence[CallState], visits: Sequence[Visit], manual: Manual, knows: Understanding
) -> None:
    """The device alone chooses the answer's path."""
    for index in range(len(calls)):
        call, visit = calls[index], visits[index]
        if call.active:
            copy_words(call.hearing.hypotheses[0].words, visit.relayed)
            concept = make_out(visit.relayed, SURE_FROM, knows.answers, visit)
            visit.is_exact = concept != NONE
            if visit.is_exact:
                copy_words(manual.phrases[manual.answers[concept]], visit.relayed)
            _send(call, visit.relayed, not visit.is_exact)


@stage
def weigh_all(
    calls: Sequence[CallState],
    visits: Sequence[Visit],
    commands: Ints,
    rules: Rules,
    manual: Manual,
    knows: Understanding,
    temper: Temper,
    results: Results,
) -> None:
    for index in range(len(calls)):
        call, visit = calls[index], visits[index]
        is_translated, call.active = call.active, commands[index] != WAIT
        if not call.active:
            continue
        habits, retried = temper.habits[call.caller.person.member], visit.chosen == RETRY
        if is_translated:
            copy_words(call.hearing.hypotheses[0].words, visit.relayed)
        visit.relayed.count *= not retried
        visit.read_as = make_out(visit.relayed, 0.0, knows.answers, visit)
        doctor.take_answer(visit, habits, manual)
        if call.turn:  # the device has at least one turn
            doctor.diagnose(visit, call.turn + 1, habits, manual)
        visit.retries += retried
        visit.in_a_row = (visit.in_a_row + 1) * retried
        quality = Quality.SURE.value + (visit.confidence < rules.network[0].low_confidence)
        observe_choice(visit.types, call.turn + 1, retried, quality, rules.network[0])
        words = manual.phrases[visit.phrase].count + visit.delivered.count
        words += visit.answer.count + visit.relayed.count
        seconds = habits.timing.start * (1 if retried else 4) + habits.timing.per_word * words
        seconds += _CHOOSING * (rules.interface != Interface.SPEECH)
        call.clock.turn = seconds + _READING_FEEDBACK * (visit.feedback != Feedback.NONE)
        call.clock.call += call.clock.turn
        _score(call, visit, index, rules, results)


@rule
def _score(call: CallState, visit: Visit, index: int, rules: Rules, results: Results) -> None:
    if visit.diagnosis != NONE:
        call.end = End.DONE
    elif call.turn + 1 >= rules.max_turns:
        call.end = End.TURN_LIMIT
    success = call.end == End.DONE and visit.diagnosis == visit.disease
    results.ends[index], results.successes[index] = call.end, success
    results.seconds[index] = call.clock.turn
    cost = rules.turn_reward + rules.second_reward * call.clock.turn
    results.rewards[index] = cost * (call.turn > 0) + rules.success_reward * success
    seen = (  # in the order of OBSERVATIONS
        1.0 * (visit.chosen == RETRY),
        min(visit.in_a_row / 5, 1.0),
        visit.retries / (call.turn + 1),
        visit.confidence,
        visit.likeness[0] if visit.count else 0.0,
        1.0 * (visit.chosen > RECOGNISED),
        visit.types[UserType.ACCOMMODATING.value],
        visit.types[UserType.NORMAL.value],
        visit.types[UserType.PICKY.value],
        min(entropy(visit.types) / _MOST_BITS, 1.0),
        1.0 * (visit.feedback == Feedback.ACCEPT_MORE),
        1.0 * (visit.feedback == Feedback.RETRY_MORE),
        min(visit.feedbacks / 20, 1.0),
        (call.turn + 1) / rules.max_turns,
    )
    for place in range(len(seen)):
        results.observations[index, place] = seen[place]


@stage
def advise_all(visits: Sequence[Visit], rules: Rules, actions: Ints) -> None:
    """The feedback agent of Shin 2008, section 6.4.1."""
    for index in range(len(visits)):
        kind = decided(visits[index].types, rules.network[0])
        actions[index] = Feedback.NONE
        if kind == UserType.PICKY:
            actions[index] = Feedback.ACCEPT_MORE
        elif kind == UserType.ACCOMMODATING and rules.interface != Interface.SPEECH:
            actions[index] = Feedback.RETRY_MORE
