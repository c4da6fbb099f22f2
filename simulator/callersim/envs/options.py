"""The options of `reset`: a given goal, profile or word error rate."""

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np

from callersim.engine.codebook import Codebook
from callersim.engine.records import Flags, Ints
from callersim.runner.board import Board
from callersim.runner.stages import GIVEN, START, WAIT
from callersim.runner.switchboard import Switchboard
from callersim.schema.errors import InputError, suggest
lazy from callersim.reading.lexicon import Lexicon
lazy from callersim.testing.goals import goal_of


class Starter:
    def __init__(self, board: Board) -> None:
        self._board: Any = board
        self._known = ("goal", "profile", "wer") if isinstance(board, Switchboard) else ()

    def commands(self, lines: Flags, options: Mapping[str, Any]) -> Ints:
        """What begins a call on these lines. Options are checked before anything changes."""
        if not options:
            return np.where(lines, START, WAIT)
        for name in (name for name in options if name not in self._known):
            raise InputError(f"reset has no option {name!r}; {suggest(str(name), self._known)}")
        board, given = self._board, options.get("goal")
        goal = None if given is None else goal_of(given, board.domain, self._lexicon)
        board.ring(lines, options.get("profile"), options.get("wer"))
        for line in np.flatnonzero(lines).tolist() if goal else ():
            self.codebook.write_goals(goal or (), board.calls[line])
        return np.where(lines, GIVEN, WAIT)  # the greeting is already written

    @functools.cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self._board.domain)

    @functools.cached_property
    def codebook(self) -> Codebook:
        return Codebook(self._board.domain, self._board.world)
