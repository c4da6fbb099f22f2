"""How an utterance is delivered, which sets its length, its duration and how well it is heard."""

from callersim.caller.moves import IDLE, LEAVING
from callersim.caller.phrasebook import Phrasebook, Situation
from callersim.caller.speak import say
from callersim.caller.temper import Habits
from callersim.engine.acts import MOST_WORDS, Words
from callersim.engine.chance import Stream, below, uniform
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest
from callersim.engine.state import Caller, CallState, Cutting
from callersim.schema.behaviour import Cue, Manner, Move, Strategy

TIMEOUT = 4.0  # seconds for which the system waits on silence; assumed


@rule
def set_manner(caller: Caller, habits: Habits, stream: Stream) -> None:
    """What an error, or a success, does to the way in which the caller is about to speak."""
    person = caller.person
    length, caller.wordiness = habits.length, person.length
    asks = caller.move == Move.REQUEST
    caller.steadiness = length.steadiness_asking if asks else length.steadiness
    caller.manner *= caller.move == Move.CHOOSE
    if caller.open_cue == Cue.NONE:
        caller.wordiness *= person.after_success if caller.progressed else 1.0
        return
    caller.wordiness *= person.after_error
    if not has(IDLE, caller.move) and caller.move != Move.CHANGE:
        careful = uniform(stream) < habits.speech.hyperarticulation
        caller.manner |= careful << Manner.HYPERARTICULATED
    if caller.move != Move.SILENCE and (caller.move == Move.BYE or not has(LEAVING, caller.move)):
        vents = uniform(stream) < (caller.frustration - 1) * habits.patience.vents
        caller.manner |= vents << Manner.FRUSTRATED


@rule
def _lead_in(words: Words, book: Phrasebook) -> int:
    """How many words come before the first that tells anything."""
    count = 0
    while count < words.count - 1 and book.words[words.each[count]].leads_in:
        count += 1
    return count


@rule
def _hesitate(call: CallState, book: Phrasebook) -> None:
    fillers = book.tasks[call.said.acts.task].general[Situation.FILLER]
    say(fillers, call.caller, book, call.stream, call.said.words)


@rule
def stumble(call: CallState, habits: Habits, book: Phrasebook) -> None:
    """Now and then put in a filler, or say a word twice. Long utterances invite it."""
    caller, words, speech = call.caller, call.said.words, habits.speech
    chance = speech.disfluency + speech.disfluency_per_word * words.count
    if has(caller.manner, Manner.HYPERARTICULATED):
        chance *= speech.disfluency_when_careful
    if uniform(call.stream) >= chance or not 0 < words.count < MOST_WORDS // 2:
        return
    caller.manner |= 1 << Manner.DISFLUENT
    place, length = below(call.stream, _lead_in(words, book) + 1), words.count
    if place and uniform(call.stream) < speech.repetition:
        words.each[length], words.count = words.each[place - 1], length + 1
    else:
        _hesitate(call, book)
    caller.stumble.start, caller.stumble.stop = place, place + words.count - length
    for _ in range(words.count - length):  # move what was added at the end to its place
        added = words.each[words.count - 1]
        for at in range(words.count - 1, place, -1):
            words.each[at] = words.each[at - 1]
        words.each[place] = added


@rule
def break_off(call: CallState, book: Phrasebook) -> None:
    """The caller hears that the prompt goes on, and stops before it has said anything."""
    caller, words = call.caller, call.said.words
    lead_in = _lead_in(words, book)
    words.count = lead_in - below(call.stream, min(lead_in, 3))
    if not words.count:
        _hesitate(call, book)
    caller.manner = 1 << Manner.FRAGMENT


@rule
def deliver(call: CallState, habits: Habits) -> None:
    """Work out the finished utterance's strain on the channel, and the turn's times."""
    caller, clock, strain, timing = call.caller, call.clock, habits.strain, habits.timing
    words = call.said.words.count
    clock.barge_in = caller.cutting != Cutting.NOT and words > 0 and clock.onset < clock.prompt
    call.strain = caller.person.strain * (strain.barge_in if clock.barge_in else 1.0)
    call.strain *= strain.helped if caller.helped else 1.0
    call.strain *= strain.repeat if caller.strategy == Strategy.REPEAT else 1.0
    manner = caller.manner
    while manner:
        call.strain *= habits.strain_by_manner[lowest(manner)]
        manner &= manner - 1
    clock.speech = (timing.start + timing.per_word * words) * (words > 0)
    clock.speech *= timing.hyperarticulated if has(caller.manner, Manner.HYPERARTICULATED) else 1.0
    clock.speech *= 1 + timing.jitter * (2 * uniform(call.stream) - 1)
    waits = not words and caller.strategy != Strategy.HANG_UP
    clock.turn = clock.prompt + TIMEOUT if waits else clock.onset + clock.speech
    clock.call += clock.turn
