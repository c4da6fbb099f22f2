"""Runs calls between the engine's callers and a bot, several at a time."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
import numpy as np

from callersim.bots.lines import Answer, Lines
from callersim.bots.protocol import BotError, Heard, Reply
from callersim.engine.acts import Acts
from callersim.engine.records import table
from callersim.manager.pace import SECONDS_A_WORD
from callersim.reading.lexicon import Lexicon
from callersim.reading.reading import Reader
from callersim.runner.recorder import Recorder
from callersim.runner.stages import GIVEN, RING, WAIT
from callersim.runner.switchboard import Switchboard
from callersim.schema.call import Act, Hypothesis, Prompt, Turn, Utterance
from callersim.schema.spoken import beats
from callersim.testing.automaton import Automaton, state_of
from callersim.testing.goals import Goal
from callersim.testing.records import BotCall, Note
from callersim.testing.talk import Talk


class Driver:
    """Calls of one profile through one channel."""

    def __init__(
        self,
        board: Switchboard,
        lines: Lines,
        reader: Reader,
        lexicon: Lexicon,
        seed: int,
        goals: Sequence[Goal],
    ) -> None:
        self._board, self._lines, self._reader, self._lexicon = board, lines, reader, lexicon
        self._seed, self._goals, self._recorder = seed, goals, Recorder(board)
        self._talks: dict[int, Talk] = {}
        self._coded = functools.lru_cache(maxsize=1 << 14)(self._coded)  # type: ignore[method-assign]

    def run(self, numbers: range, known: Automaton) -> Iterator[tuple[BotCall, str]]:
        """Yield each call as it ends, with its session's id. `known` must not change meanwhile."""
        waiting, free = iter(numbers), list(range(len(self._board.calls)))
        ready: dict[int, tuple[Prompt, Reply]] = {}
        while True:
            starting = dict(zip(free, waiting, strict=False))
            free = free[len(starting) :]
            self._ring(starting)
            for line in starting:
                if self._lines.bot.speaks_first:
                    self._lines.send(line, self._talks[line].session, None)
                else:
                    self._talks[line].notes.append(Note())
                    ready[line] = Prompt(), Reply()
            self._step(ready, known)
            if not self._talks:
                return
            ready = {}
            if all(talk.closing is None for talk in self._talks.values()):
                for answer in self._lines.gather():
                    self._take(answer, ready)
            ended = [line for line, talk in self._talks.items() if talk.closing is not None]
            yield from self._finish(ended)
            free += ended

    def _ring(self, starting: dict[int, int]) -> None:
        if not starting:
            return
        board, lines = self._board, np.array(list(starting))
        board.queue(lines, self._seed, np.array(list(starting.values())))
        board.step(self._commands(lines, RING))
        for line, number in starting.items():
            self._talks[line] = Talk(number, self._reader, self._lexicon)
            if self._goals:
                goal, state = self._goals[number % len(self._goals)], board.calls[line]
                self._recorder.codebook.write_goals(goal, state)
        self._recorder.begin(lines)
        board.results.ends[lines], board.results.successes[lines] = 0, False

    def _take(self, answer: Answer, ready: dict[int, tuple[Prompt, Reply]]) -> None:
        talk = self._talks[answer.line]
        if isinstance(answer.reply, BotError):
            talk.fail(answer.reply)
        elif talk.is_over:
            talk.closing = talk.read(answer.reply, answer.seconds)
        else:
            ready[answer.line] = talk.read(answer.reply, answer.seconds), answer.reply

    def _step(self, ready: dict[int, tuple[Prompt, Reply]], known: Automaton) -> None:
        """Let the callers reply, and pass what was heard to the bot."""
        if not ready:
            return
        board, lines = self._board, np.array(sorted(ready))
        calls, clock = board.calls, board.calls["clock"]
        tasks = np.maximum(calls["prompt"]["task"][lines], 0)
        tasks = np.where(calls["turn"][lines] < 0, tasks, calls["said"]["acts"]["task"][lines])
        offers = calls["caller"]["progress"]["offer"][lines]
        coded, prompts, foreseen = [], [], []
        for line, task, offer in zip(lines.tolist(), tasks.tolist(), offers.tolist(), strict=True):
            (prompt, reply), talk = ready[line], self._talks[line]
            coded.append(self._coded(talk.for_the_caller(prompt, reply.ended), task, offer))
            prompts.append(prompt)
            foreseen.append(
                bool(known.edges) and known.foresees(talk.state, talk.move, state_of(prompt.acts))
            )
        calls["prompt"][lines] = np.frombuffer(b"".join(coded), calls["prompt"].dtype)
        clock["stated"][lines] = [beats(prompt.text) * SECONDS_A_WORD for prompt in prompts]
        clock["may_cut_in"][lines] = [
            board.line.barge_in and ready[line][1].barge_in for line in lines.tolist()
        ]
        clock["foreseen"][lines] = foreseen
        board.step(self._commands(lines, GIVEN))
        self._recorder.listen(prompts)
        for line, end in zip(lines.tolist(), board.results.ends[lines].tolist(), strict=True):
            talk, turn = self._talks[line], self._recorder.last_turn(line)
            talk.note_turn(turn)
            talk.is_over = end != 0
            if talk.is_over and not turn.user.text:
                talk.closing = Prompt()
            else:
                self._lines.send(line, talk.session, Heard.of(turn))

    def _finish(self, lines: list[int]) -> Iterator[tuple[BotCall, str]]:
        for line, call in zip(
            lines, self._recorder.calls(np.array(lines)) if lines else (), strict=True
        ):
            talk = self._talks.pop(line)
            fields = msgspec.structs.asdict(call)
            if len(talk.notes) > len(fields["turns"]):
                fields["turns"] += (Turn(talk.closing or Prompt(), Utterance(), (Hypothesis(),)),)
            if (fault := talk.fault) and not talk.is_over:
                fields |= {"end": fault.kind, "success": False if fault.blame == "bot" else None}
            findings = (fault,) if fault else ()
            yield BotCall(**fields, notes=tuple(talk.notes), findings=findings), talk.session

    def _commands(self, lines: Any, command: int) -> Any:
        commands = np.full(len(self._board.calls), WAIT)
        commands[lines] = command
        return commands

    def _coded(self, acts: tuple[Act, ...], task: int, offer: int) -> bytes:
        coded = table(Acts, 1)
        self._recorder.codebook.write_acts(acts, coded[0], task, offer)
        return coded.tobytes()
