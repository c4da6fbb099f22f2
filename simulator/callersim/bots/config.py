"""A bot's configuration file, and the secrets that it takes from the environment."""

import os
import re
from pathlib import Path
from typing import Any, Literal

from callersim.schema.documents import Document, Format, Section
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike

HIDDEN = "[hidden]"

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_ESCAPE = r"(?:%[0-9a-fA-F]{2}){1,4}|\\u[0-9a-fA-F]{4}|&#?\w{1,8};"
_SHORTEST_SECRET = 4  # hiding a shorter text would garble replies, and protect nothing


class BotConfig(Section, kw_only=True):
    format: Format = 1
    speaks_first: Literal["caller", "bot"] | None = None
    opening: str = ""  # sent to get the greeting
    headers: dict[str, str] = {}
    body: Any = None
    reply: str | None = None
    buttons: str | None = None
    ended: str | None = None
    session: str | None = None
    model: str | None = None
    system: str | None = None


def load_config(source: PathLike | BotConfig | None) -> BotConfig:
    if source is None or isinstance(source, BotConfig):
        return source or BotConfig()
    return Document(Path(source).expanduser()).read(BotConfig)


class Secrets:
    """Fills in `${NAME}`, and hides those values again in whatever comes back."""

    def __init__(self) -> None:
        self._values: set[str] = set()
        self._pattern = re.compile("(?!)")

    def fill(self, text: str) -> str:
        return _VARIABLE.sub(self._look_up, text)

    def keep(self, value: str) -> None:
        if len(value) >= _SHORTEST_SECRET:
            self._values.add(value)
            longest_first = sorted(self._values, key=len, reverse=True)
            self._pattern = re.compile("|".join(map(_in_any_escaping, longest_first)))

    def hide(self, text: str) -> str:
        return self._pattern.sub(HIDDEN, text)

    def _look_up(self, found: re.Match[str]) -> str:
        if not (value := os.environ.get(found[1], "").strip()):
            raise InputError(f"the environment variable {found[1]} is not set; export it")
        self.keep(value)
        return value


def _in_any_escaping(secret: str) -> str:
    """A pattern for the secret as it is, or as a URL, JSON or HTML would spell it."""
    return "".join(
        c if c.isascii() and c.isalnum() else rf"(?:\\?{re.escape(c)}|{_ESCAPE})" for c in secret
    )
