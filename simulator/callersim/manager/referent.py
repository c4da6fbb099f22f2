"""Which item of a list the caller meant (Matsuyama and others, equations 3 and 4).

The referent maximises (1 - alpha) P(timing) + alpha P(words). Alpha is fixed, or is a logistic
function of six features, all of which are worked out from what the system heard.
"""

import math

from callersim.engine.acts import NONE, Acts, Intent, Speech, Words, add_act, clear_acts, is_listed
from callersim.engine.compiled import rule
from callersim.engine.items import PAUSE, Items
from callersim.engine.records import Floats
from callersim.engine.sets import set_of
from callersim.engine.state import FEATURES, Belief, Clock, Listing
from callersim.engine.world import Task
from callersim.schema.scenario import MOST_LISTED

# The system's own model of timing, which is assumed and is not any caller's: a gamma distribution
# of shape 2 that starts some way into the item.
_SCALE, _SOME_WAY = 1.2, 0.35
_CLEAR = 0.4  # a cosine that shows a choice even away from the list, or beside other acts
_NO_CHOICE = set_of(Intent.INFORM, Intent.DENY, Intent.REQALTS, Intent.BYE)
_NO_CHOICE |= set_of(Intent.RESTART, Intent.SCRATCH, Intent.REPEAT, Intent.HELP, Intent.TASK)
_MOVING_ON = set_of(Intent.REQUEST, Intent.CONFIRM, Intent.THANKYOU)


@rule
def resolve(
    belief: Belief,
    prompt: Acts,
    clock: Clock,
    heard: Speech,
    task: Task,
    items: Items,
    alpha: Floats,
) -> None:
    """Make the best hypothesis a `choose` act if it picks an item of the list that stands.

    `alpha` is one number, or an intercept and a weight for each feature.
    """
    listing, reading = belief.listing, belief.reading
    if reading:
        _weigh_timing(listing, prompt, clock)
    if not (listing.count and (heard.words.count or clock.barge_in)):
        return
    match = _weigh_words(listing, heard.words, task, items)
    named, clear = match > 0, match >= _CLEAR
    means_more = heard.acts.intents & (_NO_CHOICE if reading else _NO_CHOICE | _MOVING_ON) != 0
    if (means_more and not (reading and clear)) or not (reading or clear):
        return
    listing.tries += 1
    listing.references += not named
    features = listing.features
    features[0] = (belief.confidence_sum + heard.confidence) / (belief.spoken + 1)
    features[1], features[2] = heard.confidence, listing.references / listing.tries
    weight = alpha[0]
    if len(alpha) > 1:
        for feature in range(FEATURES):
            weight += alpha[feature + 1] * features[feature]
        weight = 1 / (1 + math.exp(-weight))
    if not reading or (named and weight > 0 and not clock.barge_in):
        weight = 1.0  # a caller who heard the list out tells nothing by its timing
    best, most = NONE, 0.0
    for place in range(listing.count):
        score = (1 - weight) * listing.by_timing[place] + weight * listing.by_words[place]
        best, most = (place, score) if score > most else (best, most)
    if best != NONE:
        clear_acts(heard.acts, belief.task)
        add_act(heard.acts, Intent.CHOOSE, task.key, listing.rows[best])


@rule
def _weigh_timing(listing: Listing, prompt: Acts, clock: Clock) -> None:
    """Take down the list, with the density of the onset for each item."""
    listing.count = 0
    lengths = since = 0.0
    during = False
    for index in range(clock.planned):
        act = prompt.each[index]
        if act.intent != Intent.LIST or not is_listed(act.value) or listing.count == MOST_LISTED:
            continue
        start = clock.ends[index]
        length = clock.ends[index + 1] - start - PAUSE
        late = max(clock.onset - start - _SOME_WAY * length, 0.0) / _SCALE
        density = late * math.exp(-late) / _SCALE * clock.may_cut_in
        listing.rows[listing.count], listing.by_timing[listing.count] = act.value, density
        listing.count += 1
        lengths += length
        if start <= clock.onset:
            since, during = clock.onset - start, clock.onset < start + length
    listing.features[3], listing.features[4] = during, since
    listing.features[5] = lengths / max(listing.count, 1)


@rule
def _weigh_words(listing: Listing, words: Words, task: Task, items: Items) -> float:
    """Each item's best cosine with its ordinal, its short name or its name; and the highest."""
    highest = 0.0
    for place in range(listing.count):
        best = _cosine(words, items, place, place + 1)
        for part in range(1, 3 if task.first_item != NONE else 0):
            edges = items.each[task.first_item + listing.rows[place]].edges
            best = max(best, _cosine(words, items, edges[part], edges[part + 1]))
        listing.by_words[place] = best
        highest = max(highest, best)
    return highest


@rule
def _cosine(words: Words, items: Items, start: int, stop: int) -> float:
    shared = 0
    for at in range(start, stop):
        found = False
        for place in range(words.count):
            found |= words.each[place] == items.words[at]
        shared += found
    return shared / math.sqrt((stop - start) * words.count) if shared else 0.0
