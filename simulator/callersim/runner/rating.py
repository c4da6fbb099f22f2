"""Follows each live caller's rating, for the reward and for the caller's patience."""

from collections.abc import Sequence

from callersim.caller.mood import (
    Chain,
    Moment,
    advance,
    begin,
    chain_of,
    load_rating_model,
    note_end,
    note_prompt,
    note_reply,
    weigh_signs,
)
from callersim.engine.acts import Acts, Intent, fingerprint, slots_of
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Floats, table
from callersim.engine.sets import set_of
from callersim.engine.state import CallState, End, Mood
from callersim.manager.judge import was_dropped
from callersim.runner.stages import Results
from callersim.runner.tags import is_aware, tagged_cue
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike
from callersim.schema.satisfaction import RATINGS

_OF_A_TASK = set_of(Intent.TASK, Intent.BOOK, Intent.CANTHELP)


class Rater:
    """A stage to run after each turn is scored."""

    def __init__(self, source: PathLike, reward: float) -> None:
        model = load_rating_model(source)
        if model.words:
            raise InputError(f"{source}: live prompts have no words; train the model without them")
        self._chains, self._moments, self._reward = chain_of(model), table(Moment, 1), reward

    def __call__(self, calls: Sequence[CallState], results: Results, ratings: Floats) -> None:
        _rate_all(calls, self._chains, self._moments, self._reward, results, ratings)


@stage
def _rate_all(
    calls: Sequence[CallState],
    chains: Sequence[Chain],
    moments: Sequence[Moment],
    reward: float,
    results: Results,
    ratings: Floats,
) -> None:
    for index in range(len(calls)):
        if calls[index].active:
            call = calls[index]
            rating = _rate(call, chains[0], moments[0])
            # No real call shows it, and a policy would learn to leave before anything goes wrong.
            rating = 1.0 if was_dropped(call.end, results.successes[index]) else rating
            results.rewards[index] += reward * (rating - ratings[index]) * (call.turn > 0)
            ratings[index] = rating


@rule
def _rate(call: CallState, chain: Chain, moment: Moment) -> float:
    caller, mood = call.caller, call.caller.mood
    moment.prompt, moment.prompt_key = call.prompt.intents, _key(call.prompt)
    moment.said, moment.said_key = call.said.acts.intents, _key(call.said.acts)
    moment.cue, moment.strategy = tagged_cue(caller.cue, caller.notice.missed), caller.strategy
    moment.aware = is_aware(caller.open_cue, caller.strategy)
    if call.turn == 0:
        begin(mood)
    note_prompt(mood, moment)
    _step(mood, chain, call.turn == 0)
    note_reply(mood, moment)
    if call.end != End.NOT_YET:
        note_end(mood)
        _step(mood, chain, False)
    mood.displeasure = mood.chances[0] + mood.chances[1]
    expected = 0.0
    for rating in range(RATINGS):
        expected += (rating + 1) * mood.chances[rating]
    return expected


@rule
def _key(acts: Acts) -> int:
    """As in a record, only some acts belong to a task."""
    return fingerprint(acts) + acts.task * (slots_of(acts, -1) | acts.intents & _OF_A_TASK != 0)


@rule
def _step(mood: Mood, chain: Chain, is_first: bool) -> None:
    weigh_signs(mood, chain)
    advance(mood, chain, is_first)
