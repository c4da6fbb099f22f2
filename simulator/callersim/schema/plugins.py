"""Users' functions, named as `module:function`, and the libraries of the extras."""

import importlib.util
import inspect
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from callersim.schema.errors import InputError


def is_reference(text: str) -> bool:
    return bool(re.fullmatch(r"[\w.]{2,}:\w+", text))


def import_function(reference: str, what: str) -> Callable[..., Any]:
    module, _, name = reference.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        function = getattr(importlib.import_module(module), name, None)
    except Exception as error:
        absent = isinstance(error, ModuleNotFoundError) and module.startswith(error.name or "")
        mend = "name it without .py, and run from its folder" if absent else "mend the module"
        raise InputError(f"{what} {reference}: {type(error).__name__}: {error}; {mend}") from None
    if not callable(function):
        raise InputError(f"{what} {reference}: {module} has no function {name!r}; define it")
    return function


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise InputError(
                f"this needs the `{extra}` extra, and {module} is not installed; run: "
                f"pip install 'callersim[{extra}]'"
            )


def takes(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except TypeError, ValueError:
        return False
    return True
