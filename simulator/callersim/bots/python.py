"""A bot that is a Python function: the factory makes one for each call."""

import asyncio
import inspect
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from callersim.bots.config import BotConfig
from callersim.bots.protocol import Bot, BotError, Heard, Reply, Session
from callersim.schema.call import Act, Hypothesis
from callersim.schema.errors import InputError
from callersim.schema.plugins import takes

Factory = Callable[..., Callable[[Heard], Any]]


def python_bot(factory: Factory, config: BotConfig) -> Bot:
    name = getattr(factory, "__name__", type(factory).__name__)
    takes_session = "session" in inspect.signature(factory).parameters
    if not takes(factory, **{"session": ""} if takes_session else {}):
        raise InputError(
            f"the bot {name} must be a factory: it takes no arguments, and returns a function from "
            "heard text to reply text"
        )
    loop, opening = _SharedLoop(), Heard((Hypothesis(config.opening),))

    def open_session(session: str) -> Session:
        answer = _guarded(factory, **{"session": session} if takes_session else {})

        def turn(heard: Heard | None, deadline: float) -> Reply:
            given = _guarded(answer, opening if heard is None else heard)
            return _as_reply(
                loop.wait_for(given, deadline) if inspect.isawaitable(given) else given
            )

        return turn

    return Bot(name, open_session, config.speaks_first == "bot", is_remote=False, close=loop.close)


class _SharedLoop:
    """One event loop for all the calls of an asynchronous bot, which may share its clients."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._run, daemon=True).start()

    def wait_for(self, reply: Awaitable[Any], deadline: float) -> Any:
        return asyncio.run_coroutine_threadsafe(_awaited(reply, deadline), self._loop).result()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.get_loop().run_forever()


async def _awaited(reply: Awaitable[Any], deadline: float) -> Any:
    try:
        async with asyncio.timeout(deadline - time.monotonic()) as limit:
            return await reply
    except (Exception, SystemExit) as error:
        raise BotError("timeout", "bot", "", "") if limit.expired() else _crash(error) from None


def _guarded(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    try:
        return function(*arguments, **keywords)
    except (Exception, SystemExit) as error:
        raise _crash(error) from None


def _crash(error: BaseException) -> BotError:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    subject = f"{type(error).__name__} in {frame.name}()"
    return BotError("crash", "bot", subject, f"{error!r:.300} at {place}")


def _as_reply(given: object) -> Reply:
    if isinstance(given, list | tuple) and all(isinstance(part, str) for part in given):
        given = "\n".join(given)
    reply = Reply(given or "") if isinstance(given, str | None) else given
    if isinstance(reply, Reply) and _is_sound(reply):
        acts = None if reply.acts is None else tuple(reply.acts)
        return Reply(str(reply.text), acts, tuple(reply.buttons), reply.ended, reply.barge_in)
    message = f"it returned {given!r:.200}; return text, a list of texts, or a callersim.Reply"
    raise BotError("bad_reply", "bot", type(given).__name__, message)


def _is_sound(reply: Reply) -> bool:
    if not all(isinstance(part, list | tuple) for part in (reply.buttons, reply.acts or ())):
        return False
    texts = all(isinstance(text, str) for text in (reply.text, *reply.buttons))
    return texts and all(isinstance(act, Act) and act.is_sound for act in reply.acts or ())
