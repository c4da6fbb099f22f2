"""The project's two ways into numba: `rule` for one call, and `stage` for a batch.

Neither may allocate: without numba's reference counting, passing tables around is free.
"""

import functools
import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import numba
from numba.core import event

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# The floors that stages draw on.
_FLOORS = ("schema", "engine", "caller", "channels", "manager", "interpreter", "runner")
_stages: list[Any] = []


def rule[F: Callable[..., Any]](function: F) -> F:
    """A function that only stages and other rules call. It is cached as a part of the stages."""
    compiled = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    hints, template_for = function.__annotations__.values(), compiled.get_call_template

    def widened_template(types: Any, keywords: Any) -> Any:
        # An `int` is always 64 bits, so constants, enums and narrow integers share one compilation.
        pairs = zip(hints, types, strict=False)
        return template_for(tuple(numba.int64 if h is int else t for h, t in pairs), keywords)

    compiled.get_call_template = widened_template
    return cast(F, compiled)


def in_python(compiled: Any) -> Any:
    """A rule as it was written, so that Python can build the tables that it reads."""
    return compiled.py_func


def stage[F: Callable[..., Any]](function: F) -> F:
    """A compiled function that Python calls, always with the types of its first call.

    It is cached on disk where a folder is writable.
    """
    # numba's cache watches only the function's own file. A name that follows all their sources
    # keeps it from loading code that was compiled against other rules or record layouts.
    function.__qualname__ += f"_{_sources_digest()}"
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):
        compiled.enable_caching()
    _stages.append(compiled)
    entry = None

    @functools.wraps(function)
    def run(*arguments: Any) -> None:
        nonlocal entry
        if entry is None:  # working out the types on every step would cost more than the step
            entry = compiled.compile(tuple(map(numba.typeof, arguments)))
        entry(*arguments)

    return cast(F, run)


@functools.cache
def _sources_digest() -> str:
    digest = hashlib.sha256(f"bounds checks: {numba.config.BOUNDSCHECK}".encode())
    for floor in _FLOORS:
        for source in sorted(Path(__file__).parent.parent.glob(f"{floor}/*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


class _Announcer(event.Listener):  # type: ignore[misc]
    """Explains the wait, once, when a stage is not in the cache."""

    announced = False

    def on_start(self, started: Any) -> None:
        if not self.announced and started.data["dispatcher"] in _stages:
            self.announced = True
            print(
                "callersim: compiling, about a minute. Later runs start at once.", file=sys.stderr
            )

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _Announcer())
