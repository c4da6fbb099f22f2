"""Writes down what happens on a switchboard, as `Call` records."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from callersim.engine.acts import Intent
from callersim.engine.compiled import in_python
from callersim.engine.records import Ints
from callersim.engine.state import End
from callersim.runner.decoder import Decoder
from callersim.runner.switchboard import Switchboard
from callersim.runner.tags import Signs, tag_turns, tagged_cue
from callersim.schema.behaviour import Manner
from callersim.schema.call import Call, Prompt, TaskGoal, Turn
from callersim.schema.scenario import MOST_TASKS_PER_CALL

_ENDS = End.names()


class Recorder:
    """Call `listen` after every step of the switchboard."""

    def __init__(self, board: Switchboard) -> None:
        self._board, self._decoder = board, Decoder(board)
        self.codebook = self._decoder.codebook
        self._goals: list[tuple[TaskGoal, ...]] = [()] * len(board.calls)
        self._turns: list[list[Turn]] = [[] for _ in range(len(board.calls))]
        self._signs: list[list[Signs]] = [[] for _ in range(len(board.calls))]

    def begin(self, lines: Ints) -> None:
        """Take down the goals of calls that have just begun. `listen` does so at a greeting."""
        calls = self._board.calls
        goals = self.codebook.goals(calls["goals"][lines][self._has_goal(lines)])
        for line, count in zip(lines.tolist(), calls["goal_count"][lines].tolist(), strict=True):
            self._goals[line] = tuple(itertools.islice(goals, count))
            self._turns[line], self._signs[line] = [], []

    def listen(self, given: Sequence[Prompt] | None = None) -> None:
        """Add the turn just run to each active line. `given` has their prompts, if from outside."""
        calls = self._board.calls
        lines = np.flatnonzero(calls["active"])
        if len(starting := lines[calls["turn"][lines] == 0]) and not given:
            self.begin(starting)
        turns = self._decoder.turns(lines, given)
        for line, turn, signs in zip(lines.tolist(), turns, self._signs_of(lines), strict=True):
            self._turns[line].append(turn)
            self._signs[line].append(signs)

    def last_turn(self, line: int) -> Turn:
        """Without its tags, which depend on the whole call."""
        return self._turns[line][-1]

    def call(self, line: int) -> Call:
        """The line's call so far."""
        return next(self.calls(np.array([line])))

    def calls(self, lines: Ints) -> Iterator[Call]:
        calls, results = self._board.calls, self._board.results
        person, goals = calls["caller"]["person"], calls["goals"]
        eventful = (goals["changed"] | goals["settled"] | goals["choice"] + 1)[lines] != 0
        columns = (
            *(calls["stream"]["call"], person["number"], person["call_number"], person["member"]),
            *(results.ends, results.successes, calls["unsure"], calls["clock"]["call"].round(2)),
        )
        rows = zip(
            lines.tolist(),
            (eventful & self._has_goal(lines)).any(axis=1).tolist(),
            *(column[lines].tolist() for column in columns),
            strict=True,
        )
        for (
            line,
            changed,
            number,
            caller,
            call_number,
            member,
            end,
            success,
            unsure,
            seconds,
        ) in rows:
            goal = self._goals[line]
            yield Call(
                id=str(number),
                caller=str(caller),
                call_number=call_number,
                profile=self._board.members[member].name,
                goal=tuple(map(self.codebook.outcome, goal, goals[line])) if changed else goal,
                end=_ENDS[end] if end else None,
                success=success if end and not unsure else None,
                seconds=seconds,
                turns=tag_turns(self._turns[line], self._signs[line], success and not unsure),
            )

    def _has_goal(self, lines: Ints) -> Any:
        return np.arange(MOST_TASKS_PER_CALL) < self._board.calls["goal_count"][lines, None]

    def _signs_of(self, lines: Ints) -> Iterator[Signs]:
        calls = self._board.calls
        caller = calls["caller"]
        columns = (
            in_python(tagged_cue)(caller["cue"][lines], caller["notice"]["missed"][lines]),
            caller["strategy"][lines],
            caller["on_track"][lines],
            (calls["goals"]["settled"][lines] * self._has_goal(lines)).any(axis=1),
            caller["manner"][lines] >> Manner.FRUSTRATED & 1,
            calls["prompt"]["intents"][lines] >> Intent.HELP & 1,
        )
        return map(Signs, *(column.tolist() for column in columns))
