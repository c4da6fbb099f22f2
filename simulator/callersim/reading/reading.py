"""What a reader is given, and what it gives back."""

from collections.abc import Callable
from typing import NamedTuple

from callersim.schema.call import Act


class Context(NamedTuple):
    """What the caller has said, as far as it helps to read the reply."""

    task: str | None = None
    asked: tuple[str, ...] = ()  # the items that it has just asked about
    told: tuple[tuple[str, str], ...] = ()  # each slot's last value


class Reading(NamedTuple):
    """The acts of a reply. Nothing is blamed on a bot by way of a guess or an unread sentence."""

    acts: tuple[Act, ...] = ()
    guesses: tuple[Act, ...] = ()  # those of the acts that the reader is unsure of
    unread: tuple[str, ...] = ()  # sentences that seem to matter, and that it could not read


Reader = Callable[[str, Context], Reading]
