"""Writes down what happens on a switchboard: as JSON, and from that as `Call` records."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
import numpy as np

from callersim.engine.codebook import Codebook
from callersim.engine.memo import Memo
from callersim.engine.records import Ints
from callersim.engine.state import End
from callersim.runner.batch import Batch, Recorded
from callersim.runner.fragments import Fragments
from callersim.runner.holes import filled, keys_of
from callersim.runner.spelling import Speller
from callersim.runner.switchboard import Switchboard
from callersim.runner.tags import SIGNS, tags_of
from callersim.runner.tape import Notes, Outside, Tape
from callersim.schema.call import Call, Prompt, TaskGoal, Turn
from callersim.schema.scenario import MOST_TASKS_PER_CALL
from callersim.schema.state import Told

_ENDS = End.names()
_json = msgspec.json.Encoder().encode
_turn_from = msgspec.json.Decoder(Turn).decode


class Recorder:
    """Call `listen` after every step of the switchboard. Records are made when they are wanted."""

    def __init__(self, board: Switchboard) -> None:
        self._board, self.codebook = board, Codebook(board.domain, board.world)
        self._tape = Tape(Speller(board.vocabulary, board.domain.is_typed))
        self._fragments, self._tails, self._tagged = (
            Fragments(self.codebook),
            Memo(_tail),
            Memo(self._tag),
        )
        size = len(board.calls)
        self._goals: list[tuple[TaskGoal, ...]] = [()] * size
        self._told, self._states = [Told("")] * size, [b""] * size
        # For each turn: its JSON up to its tags, a place for what follows them, and its state.
        self._json: list[list[bytes | bytearray]] = [[] for _ in range(size)]
        self._signs: list[list[int]] = [[] for _ in range(size)]

    def begin(self, lines: Ints) -> None:
        """Take down the goals of calls that have just begun. `listen` does so at a greeting."""
        self._catch_up()
        calls = self._board.calls
        goals = self.codebook.goals(calls["goals"][lines][self._has_goal(lines)])
        for line, count in zip(lines.tolist(), calls["goal_count"][lines].tolist(), strict=True):
            goal = self._goals[line] = tuple(itertools.islice(goals, count))
            self._json[line], self._signs[line] = [], []
            self._told[line], self._states[line] = Told(goal[0].task), b"{}},"

    def listen(self, given: Sequence[Prompt] | None = None) -> None:
        """Add the turn just run to each active line. `given` has their prompts, if from outside."""
        calls, channel, fragments = self._board.calls, self._board.channel, self._fragments
        if given:
            self._catch_up()
            fragments.prompts += given
        elif len(starting := np.flatnonzero(calls["active"] & (calls["turn"] == 0))):
            self.begin(starting)
        outside = Outside(bool(given), bool(channel.texts), bool(channel.audio))
        for line in np.flatnonzero(calls["active"]).tolist() if any(outside[1:]) else ():
            fragments.texts += channel.texts[line] if outside.texts else ()
            fragments.audio += [channel.audio.get(line)] * outside.audio
        self._tape.note(calls, outside)
        if given:
            self._catch_up()

    def last_turn(self, line: int) -> Turn:
        """Without its tags, which depend on the whole call."""
        self._catch_up()
        body, _, state = self._json[line][-3:]
        return _turn_from(b"".join([body, self._tails[(), self._signs[line][-1]], state[:-1]]))

    def call(self, line: int) -> Call:
        """The line's call so far."""
        return next(self.calls(np.array([line])))

    def calls(self, lines: Ints) -> Iterator[Call]:
        return iter(self.batch(lines).calls)

    def batch(self, lines: Ints) -> Batch:
        notes, heads, encoded = self._catch_up(), list(self._heads(lines)), []
        for line, head in zip(lines.tolist(), heads, strict=True):
            pieces = self._json[line].copy()
            pieces[1::3] = self._tagged[bool(head.success), *self._signs[line]]
            pieces[-1:] = [piece[:-1] for piece in pieces[-1:]]  # less its comma
            encoded.append(b"".join([_json(head)[:-2], *pieces, b"]}\n"]))
        words = self._board.vocabulary.words
        turns = sum(len(self._signs[line]) for line in lines.tolist())
        is_whole = notes and len(notes.turns) == turns
        return Recorded(
            heads, encoded, notes if is_whole and not self._board.channel.texts else None, words
        )

    def _heads(self, lines: Ints) -> Iterator[Call]:
        """The calls without their turns."""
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
        for line, changed, number, caller, nth, member, end, success, unsure, seconds in rows:
            goal = self._goals[line]
            yield Call(
                id=str(number),
                caller=str(caller),
                call_number=nth,
                profile=self._board.members[member].name,
                goal=tuple(map(self.codebook.outcome, goal, goals[line])) if changed else goal,
                end=_ENDS[end] if end else None,
                success=success if end and not unsure else None,
                seconds=seconds,
            )

    def _has_goal(self, lines: Ints) -> Any:
        return np.arange(MOST_TASKS_PER_CALL) < self._board.calls["goal_count"][lines, None]

    def _catch_up(self) -> Notes | None:
        if not len(self._tape):
            return None
        notes, json, signs, told, states = (
            self._tape.take(),
            self._json,
            self._signs,
            self._told,
            self._states,
        )
        keys, turns = keys_of(notes.form), notes.turns
        fillings = list(map(self._fragments.__getitem__, keys))
        for body, acts, line, code in zip(
            filled(notes.form, fillings, turns["holes_by"], turns["text_by"]),
            self._fragments.acts.each(map(keys.__getitem__, turns["said"].tolist())),
            notes.turns["line"].tolist(),
            notes.turns["signs"].tolist(),
            strict=True,
        ):
            if told[line].takes_in(acts):
                states[line] = _json(told[line].state) + b"},"
            json[line] += body, b"", states[line]
            signs[line].append(code)
        return notes

    def _tag(self, key: tuple[int, ...]) -> list[bytes]:
        success, *codes = key
        tags = tags_of([SIGNS[code] for code in codes], bool(success))
        return list(self._tails.each(zip(tags, codes, strict=True)))


def _tail(key: tuple[tuple[str, ...], int]) -> bytes:
    """What stands between a turn's hypotheses and its state."""
    tags, signs = key[0], SIGNS[key[1]]
    problems = _json(signs.origin), _json(signs.aware)
    return b'%b,"problem_origin":%b,"problem_awareness":%b,"state":' % (_json(tags), *problems)
