"""Recorded calls as tables, for the caller's rules to be run over."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from callersim.caller.perceive import pick_up
from callersim.engine.acts import MOST_WORDS, Acts, copy_acts
from callersim.engine.codebook import Codebook
from callersim.engine.compiled import rule
from callersim.engine.records import Ints, Record, grown, table
from callersim.engine.state import CallState, Goal
from callersim.schema.call import Act, Call
from callersim.schema.errors import InputError
from callersim.schema.scenario import MOST_TASKS_PER_CALL
from callersim.schema.spoken import bare, words_of


class Exchange(Record):
    prompt: int  # this and `said` are places among the script's acts
    said: int
    heard_all: bool
    wording: int  # the same for the same words
    words: int


class Script(NamedTuple):
    first_goals: Ints  # of each call, and then their number
    first_turns: Ints
    goals: Sequence[Goal]
    turns: Sequence[Exchange]
    acts: Sequence[Acts]


def write_script(calls: Sequence[Call], codebook: Codebook) -> Script:
    first_goals = np.cumsum([0, *(len(call.goal) for call in calls)])
    first_turns = np.cumsum([0, *(len(call.turns) for call in calls)])
    goals, turns = table(Goal, first_goals[-1]), table(Exchange, first_turns[-1])
    coder, rows = _Coder(codebook), []
    for call, first in zip(calls, first_goals.tolist(), strict=False):
        if not 0 < len(call.goal) <= MOST_TASKS_PER_CALL:
            raise InputError(
                f"call {call.id}: a goal of 1 to {MOST_TASKS_PER_CALL} tasks is needed"
            )
        try:
            for place, goal in enumerate(call.goal, first):
                codebook.write_goal(goal, goals[place])
        except InputError as error:
            raise InputError(f"the goal of call {call.id}: {error}") from None
        task = int(goals[first].task)
        for turn in call.turns:
            prompt, _ = coder.acts(turn.system.heard_acts, task)
            said, task = coder.acts(turn.user.acts, task)
            rows.append((prompt, said, not turn.system.unheard, *coder.words(turn.user.text)))
    turns[:] = rows
    return Script(first_goals, first_turns, goals, turns, coder.table)


class _Coder:
    def __init__(self, codebook: Codebook) -> None:
        self._codebook, self.table = codebook, table(Acts, 64)
        self._places: dict[tuple[tuple[Act, ...], int], tuple[int, int]] = {}
        self._texts: dict[str, tuple[int, int]] = {}
        self._wordings: dict[tuple[str, ...], int] = {}

    def acts(self, acts: tuple[Act, ...], task: int) -> tuple[int, int]:
        """Their place in the table, and the task that they are about."""
        if (found := self._places.get((acts, task))) is None:
            place = len(self._places)
            self.table = grown(self.table, place + 1)
            self._codebook.write_acts(acts, self.table[place], task)
            found = self._places[acts, task] = place, int(self.table[place].task)
        return found

    def words(self, text: str) -> tuple[int, int]:
        if text not in self._texts:
            words = tuple(map(bare, words_of(text)))
            wording = self._wordings.setdefault(words, len(self._wordings))
            self._texts[text] = wording, min(len(words), MOST_WORDS - 1)
        return self._texts[text]


@rule
def open_call(call: CallState, script: Script, number: int) -> None:
    first = script.first_goals[number]
    call.goal_count, call.turn = script.first_goals[number + 1] - first, -1
    for place in range(call.goal_count):
        call.goals[place] = script.goals[first + place]  # type: ignore[index]
    pick_up(call.caller)


@rule
def open_turn(call: CallState, script: Script, at: int) -> None:
    """Put in the prompt and the real reply. Replay only counts words and compares them."""
    turn = script.turns[at]
    call.turn += 1
    copy_acts(script.acts[turn.prompt], call.prompt)
    copy_acts(script.acts[turn.said], call.said.acts)
    call.caller.heard_all = turn.heard_all
    call.said.words.count, call.said.words.each[0] = turn.words, turn.wording
