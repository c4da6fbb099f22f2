"""Mock understanding: an act survives if its key words do, and misheard words mean what they spell.

It sees what was said as well as what was heard, so it needs no parser and is exact with no noise.
In a hypothesis with errors it also overlooks an act now and then, as the fitted system did.
"""

from callersim.channels.keywords import DOUBLE, Keywords, Sense
from callersim.engine.acts import (
    ANY,
    NONE,
    RANKED,
    Act,
    Acts,
    Intent,
    Speech,
    Words,
    add_act,
    clear_acts,
    copy_acts,
    same_words,
    slots_of,
    words_match,
)
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, set_of
from callersim.engine.state import Hearing, Spot
from callersim.engine.world import World
from callersim.schema.kinds import MOST_DIGITS

_QUESTIONS = set_of(Intent.REQUEST, Intent.SELECT, Intent.EXPL_CONF)
_ANY_INTENT = -1


@rule
def understand(
    said: Speech, hearing: Hearing, prompt: Acts, keywords: Keywords, world: World
) -> None:
    """Give each hypothesis its acts. `prompt.task` is the task that the system is in, or NONE."""
    for rank in range(hearing.count):
        heard = hearing.hypotheses[rank]
        if same_words(said.words, heard.words):
            copy_acts(said.acts, heard.acts)
            if has(said.acts.intents, Intent.CHOOSE):  # which item it means is the manager's guess
                clear_acts(heard.acts, said.acts.task)
            continue
        _spot(heard.words, world.tasks[said.acts.task].digit_slots != 0, keywords, hearing)
        clear_acts(heard.acts, _task_heard(said.acts, prompt.task, hearing, keywords))
        used = _keep_survivors(said.acts, hearing, keywords, world, heard.acts)
        for number in range(hearing.spot_count):
            spot = hearing.spots[number]
            if not has(used, number) and not _was_said(spot, heard.words, said.words):
                asked = slots_of(prompt, _QUESTIONS) if heard.acts.task == prompt.task else 0
                _add_stray(spot, asked, keywords, world, heard.acts)


@rule
def _spot(words: Words, with_digits: bool, keywords: Keywords, hearing: Hearing) -> None:
    """Find the longest keyword or run of digits at each place, from left to right."""
    hearing.spot_count = candidates = 0
    for place in range(words.count):  # most words start nothing, and are passed without a branch
        word = min(words.each[place], len(keywords.roots) - 1)
        hearing.starts[candidates] = place
        candidates += (keywords.roots[word] != NONE) | with_digits
    covered = 0
    for number in range(candidates):
        start = hearing.starts[number]
        if start < covered or hearing.spot_count == len(hearing.spots):
            continue
        word = words.each[start]
        node = keywords.roots[word] if word < len(keywords.roots) else NONE
        found, count, at = NONE, 0, start + 1
        while node != NONE:
            means_something = keywords.nodes[node].sense_count > 0
            found, count = (node, at - start) if means_something else (found, count)
            goes_on = (at < words.count) & (keywords.nodes[node].child_count > 0)
            node = _child(node, words.each[at], keywords) if goes_on else NONE
            at += 1
        spot = hearing.spots[hearing.spot_count]
        spot.start, spot.count, spot.node, spot.rank = start, count, found, NONE
        if with_digits:
            _spot_digits(words, keywords, spot)
        hearing.spot_count += spot.count > 0
        covered = start + spot.count


@rule
def _child(node: int, word: int, keywords: Keywords) -> int:
    low = keywords.nodes[node].first_child
    end = high = low + keywords.nodes[node].child_count
    while low < high:
        middle = (low + high) >> 1
        if keywords.nodes[middle].word < word:
            low = middle + 1
        else:
            high = middle
    return low if low < end and keywords.nodes[low].word == word else NONE


@rule
def _spot_digits(words: Words, keywords: Keywords, spot: Spot) -> None:
    rank, times, count = 1, 1, 0
    for at in range(spot.start, words.count):
        word = words.each[at]
        digit = keywords.digits[word] if word < len(keywords.digits) else NONE
        if digit == NONE or rank >= 10 ** (MOST_DIGITS + 1 - times):
            break
        if digit != DOUBLE:
            rank = rank * 10 + digit if times == 1 else rank * 100 + digit * 11
            count = at + 1 - spot.start
        times = 2 if digit == DOUBLE else 1
    if count > spot.count:
        spot.node, spot.count = NONE, count
    if count == spot.count > 0:
        spot.rank = rank


@rule
def _senses(spot: Spot, keywords: Keywords) -> range:
    if spot.node == NONE:
        return range(0, 0)
    node = keywords.nodes[spot.node]
    return range(node.first_sense, node.first_sense + node.sense_count)


@rule
def _task_heard(said: Acts, current: int, hearing: Hearing, keywords: Keywords) -> int:
    """A task that was named, or else the current one, or else that of the first value heard."""
    if said.task == current and not has(said.intents, Intent.TASK):
        return current
    heard = current
    for number in range(hearing.spot_count):
        for place in _senses(hearing.spots[number], keywords):
            sense = keywords.senses[place]
            if sense.intent == Intent.TASK and sense.task == said.task:
                return said.task
            if heard == NONE:
                heard = sense.task
    return heard


@rule
def _keep_survivors(
    said: Acts, hearing: Hearing, keywords: Keywords, world: World, heard: Acts
) -> int:
    """Add the acts that came through, whole or with another value. Returns the spots used."""
    used = lost = 0
    for index in range(said.count):
        act = said.each[index]
        elsewhere = said.task != heard.task and (act.slot != NONE or act.intent == Intent.TASK)
        if elsewhere or act.intent == Intent.CHOOSE:
            continue
        found = 0
        for number in range(hearing.spot_count):
            found |= _means(hearing.spots[number], act, said.task, keywords, world) << number
        if found and not has(hearing.overlooked, act.intent):
            # A denial that loses its "not" names the wrong value as if it were wanted.
            affirmed = act.intent == Intent.DENY and not _has_denial(hearing, keywords)
            add_act(heard, Intent.INFORM if affirmed else act.intent, act.slot, act.value)
        used |= found
        lost |= (not found and act.value != NONE and act.intent != Intent.DENY) << index
    while lost:
        act = said.each[lowest(lost)]
        lost &= lost - 1
        for number in range(hearing.spot_count):
            value = _value_for(hearing.spots[number], said.task, act.slot, keywords, world)
            if value != NONE and not has(used, number):
                add_act(heard, act.intent, act.slot, value)
                used |= 1 << number
                break
    return used


@rule
def _has_denial(hearing: Hearing, keywords: Keywords) -> bool:
    for number in range(hearing.spot_count):
        for place in _senses(hearing.spots[number], keywords):
            if keywords.senses[place].intent == Intent.DENY:
                return True
    return False


@rule
def _means(spot: Spot, act: Act, task: int, keywords: Keywords, world: World) -> bool:
    if spot.rank != NONE and act.value >= 0 and has(world.tasks[task].digit_slots, act.slot):
        return spot.rank == world.values[act.value].rank
    for place in _senses(spot, keywords):
        sense = keywords.senses[place]
        if act.value != NONE:
            if sense.value == act.value:
                return True
        elif sense.intent == act.intent and sense.slot == act.slot and _holds_in(sense, task):
            return True
    return False


@rule
def _holds_in(sense: Sense, task: int) -> bool:
    return sense.task == NONE or sense.task == task


@rule
def _value_for(spot: Spot, task: int, slot: int, keywords: Keywords, world: World) -> int:
    """The value of this slot that the words spell, or NONE."""
    for place in _senses(spot, keywords):
        sense = keywords.senses[place]
        if sense.intent == Intent.INFORM and sense.task == task and sense.slot == slot:
            return sense.value
    digits = world.tasks[task].slots[slot]
    if spot.rank == NONE or not 10**digits.fewest_digits <= spot.rank < 2 * 10**digits.most_digits:
        return NONE
    for value in range(digits.first_value, digits.first_value + digits.value_count):
        if world.values[value].rank == spot.rank:
            return value
    return RANKED - spot.rank


@rule
def _was_said(spot: Spot, heard: Words, said: Words) -> bool:
    """Words that were said, and carried no act, carry none when they arrive."""
    for start in range(said.count - spot.count + 1):
        if words_match(heard, spot.start, said, start, spot.count):
            return True
    return False


@rule
def _add_stray(spot: Spot, asked: int, keywords: Keywords, world: World, heard: Acts) -> None:
    """Add the act that misheard words spell, unless the hypothesis has one of that kind."""
    taken = slots_of(heard, _ANY_INTENT)
    if asked:
        asked &= ~taken & (1 << world.tasks[heard.task].slot_count) - 1
    if asked:
        value = _value_for(spot, heard.task, lowest(asked), keywords, world)
        if value != NONE:
            add_act(heard, Intent.INFORM, lowest(asked), value)
            return
    for place in _senses(spot, keywords):
        sense = keywords.senses[place]
        if sense.intent == Intent.DENY or not _holds_in(sense, heard.task):
            continue
        if sense.value == ANY:
            if asked:
                add_act(heard, Intent.INFORM, lowest(asked), ANY)
                return
        elif not (
            has(taken, sense.slot) if sense.slot != NONE else has(heard.intents, sense.intent)
        ):
            add_act(heard, sense.intent, sense.slot, sense.value)
            return
