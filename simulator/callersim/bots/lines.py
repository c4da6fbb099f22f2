"""Several calls to a bot at once: a thread for each line, with a timeout and a rate limit."""

import ctypes
import queue
import secrets
import threading
import time
from contextlib import suppress
from typing import NamedTuple

import msgspec

from callersim.bots.protocol import Bot, BotError, Heard, Reply, Session

MOST_CHARACTERS = 20_000  # of a reply that are kept

_LINGER = 0.004  # seconds to wait for more answers, since a batch costs less than its turns apart
_GRACE = 0.25  # for an adapter to name its own fault before the line is given up


class Answer(NamedTuple):
    line: int
    reply: Reply | BotError
    seconds: float


class _Job(NamedTuple):
    session: str
    heard: Heard | None
    start: float


class _AbandonedError(BaseException):
    """Raised in a thread whose turn has timed out, so that an endless loop stops."""


class Lines:
    def __init__(self, bot: Bot, timeout: float, rate: float | None) -> None:
        self.bot, self._timeout, self._gap = bot, timeout, 1 / rate if rate else 0.0
        self._answers: queue.SimpleQueue[tuple[_Worker, Answer | BaseException]] = (
            queue.SimpleQueue()
        )
        self._workers: dict[int, _Worker] = {}
        self._deadlines: dict[int, float] = {}
        self._next_start = 0.0
        self.has_answered = False

    @staticmethod
    def new_session() -> str:
        """An id that no other call or run has, so that no bot takes it for an old conversation."""
        return f"callersim-{secrets.token_hex(8)}"

    def send(self, line: int, session: str, heard: Heard | None) -> None:
        if line not in self._workers:
            self._workers[line] = _Worker(line, self.bot, self._timeout, self._answers)
        start = max(time.monotonic(), self._next_start)
        self._next_start, self._deadlines[line] = start + self._gap, start + self._timeout + _GRACE
        self._workers[line].jobs.put(_Job(session, heard, start))

    def gather(self) -> list[Answer]:
        """Wait for at least one answer or timeout."""
        answers: list[Answer] = []
        until = min(self._deadlines.values())
        with suppress(queue.Empty):
            while self._deadlines:
                worker, answer = self._answers.get(timeout=max(until - time.monotonic(), 0))
                if self._workers.get(worker.line) is worker:
                    if isinstance(answer, BaseException):
                        raise answer
                    del self._deadlines[answer.line]
                    until = min(until, time.monotonic() + _LINGER)
                    answers.append(answer)
                    self.has_answered |= isinstance(answer.reply, Reply)
        now = time.monotonic()
        for line in [line for line, deadline in self._deadlines.items() if deadline <= now]:
            del self._deadlines[line]
            self._workers.pop(line).abandon()
            answers.append(Answer(line, _too_late(self._timeout), self._timeout))
        return answers

    def close(self) -> None:
        for worker in self._workers.values():
            worker.dismiss()
        self.bot.close()


def _too_late(timeout: float) -> BotError:
    return BotError("timeout", "bot", "", f"no reply within {timeout:g} s")


class _Worker(threading.Thread):
    """One call's turns all run in one thread, as a bot with a database connection needs."""

    def __init__(
        self,
        line: int,
        bot: Bot,
        timeout: float,
        answers: queue.SimpleQueue[tuple[_Worker, Answer | BaseException]],
    ) -> None:
        super().__init__(daemon=True)
        self.jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self.line, self._bot, self._timeout, self._answers = line, bot, timeout, answers
        self._is_dismissed = False
        self._open: tuple[str, Session] | None = None
        self.start()

    def run(self) -> None:
        try:
            while job := self.jobs.get():
                if (wait := job.start - time.monotonic()) > 0:
                    time.sleep(wait)
                if not self._is_dismissed:
                    self._answers.put((self, self._answer(job)))
        except BaseException as error:  # `gather` raises it, if this line is still in use
            self._answers.put((self, error))

    def dismiss(self) -> None:
        self._is_dismissed = True
        self.jobs.put(None)

    def _answer(self, job: _Job) -> Answer:
        start = time.monotonic()
        reply = self._turn(job, start + self._timeout)
        seconds = time.monotonic() - start
        is_late = seconds > self._timeout if isinstance(reply, Reply) else reply.kind == "timeout"
        return Answer(self.line, _too_late(self._timeout) if is_late else reply, seconds)

    def abandon(self) -> None:
        self.dismiss()
        if not self._bot.is_remote:
            stop = ctypes.py_object(_AbandonedError)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self.ident or 0), stop)

    def _turn(self, job: _Job, deadline: float) -> Reply | BotError:
        try:
            if not self._open or self._open[0] != job.session:
                self._open = job.session, self._bot.open(job.session)
            reply = self._open[1](job.heard, deadline)
        except BotError as error:
            return BotError(error.kind, error.blame, error.subject, self._safe(str(error)))
        buttons = tuple(map(self._safe, reply.buttons[:50]))
        return msgspec.structs.replace(reply, text=self._safe(reply.text), buttons=buttons)

    def _safe(self, text: str) -> str:
        """Without secrets, of bounded length, and fit to be written as UTF-8."""
        return self._bot.hide_secrets(text)[:MOST_CHARACTERS].encode(errors="replace").decode()
