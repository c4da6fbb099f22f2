"""A table of users' choices to accept or retry, with one row for each."""

from collections import defaultdict
from pathlib import Path

from callersim.corpora.columns import column, fractions
from callersim.schema.call import Choice
from callersim.schema.database import read_database
from callersim.schema.errors import InputError

_COLUMNS = {
    "user": ("user", "user_id", "caller", "caller_id", "speaker", "person", "session", "call"),
    "retried": ("retried", "retry", "choice", "action"),
    "accepted": ("accepted", "accept"),
    "wer": ("wer",),
    "confidence": ("confidence", "conf"),
}
_RETRY, _ACCEPT = ("retry", "retried", "reject", "rejected"), ("accept", "accepted")
_YES, _NO = ("1", "1.0", "true", "yes", "y"), ("0", "0.0", "false", "no", "n")


def read_choice_table(path: Path) -> dict[str, list[Choice]]:
    table = read_database(path, [name for names in _COLUMNS.values() for name in names])
    users, retried, accepted, wers, sure = (column(table, names) for names in _COLUMNS.values())
    cells, (retry, accept) = retried or accepted, (_YES, _NO) if retried else (_NO, _YES)
    if not (users and cells and (wers or sure)):
        raise InputError(
            f"{path}: the table needs the columns `user`, `retried`, and `wer` or `confidence`, "
            f"and has {', '.join(table.header)}"
        )
    rates = fractions(table, wers or [""] * len(users), "wer", most=10)
    confidences = fractions(table, sure or [""] * len(users), "confidence")
    logs = defaultdict(list)
    for line, user, cell, *quality in zip(
        table.lines, users, cells, rates, confidences, strict=True
    ):
        if cell.lower() not in (*retry, *_RETRY, *accept, *_ACCEPT):
            raise InputError(f"{path}, line {line}: {cell!r} must be yes or no, or accept or retry")
        if not user or quality == [None, None]:
            raise InputError(
                f"{path}, line {line}: a row needs its user, and its wer or confidence"
            )
        logs[user].append(Choice(cell.lower() in (*retry, *_RETRY), *quality))
    return dict(logs)
