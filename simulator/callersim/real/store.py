"""What real models have in common: they are extras, are fetched by name, and are slow."""

import contextlib
import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from callersim.schema.errors import InputError


@contextlib.contextmanager
def loading(name: str, download: str = "") -> Iterator[None]:
    """`download` is what `hf download` takes, if that is not the name."""
    try:
        yield
    except Exception as error:  # each library and each format has errors of its own
        cause = str(error).strip().partition("\n")[0][:200]
        mend = (
            "check the folder"
            if Path(name).is_absolute()
            else f"check the name, or fetch it with: hf download {download or name}"
        )
        raise InputError(f"the model {name} cannot be loaded ({cause}); {mend}") from error


def pretrained(kind: Any, name: str) -> Any:
    """A model or a processor of the transformers library. Its own code is never run."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with loading(name):
        return kind.from_pretrained(name, trust_remote_code=False)


def identity(model: str) -> list[object]:
    """A model on disk is another one once its files have changed."""
    path = Path(model)
    files = sorted(path.iterdir()) if path.is_dir() else [path] * path.is_file()
    return [model, *((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files)]


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


class Cache:
    """Results by their digest, in an SQLite file that several processes can share."""

    def __init__(self, folder: str | None) -> None:
        home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "callersim"
        self.folder = Path(folder or os.environ.get("CALLERSIM_CACHE") or home).expanduser()

    def get(self, key: str, work_out: Callable[[], Any]) -> Any:
        if found := self._run("SELECT value FROM results WHERE key = ?", key):
            return json.loads(found[0])
        value = work_out()
        self._run("INSERT OR REPLACE INTO results VALUES (?, ?)", key, json.dumps(value))
        return value

    def _run(self, statement: str, *values: str) -> Any:
        path = self.folder / "results-1.sqlite"  # the number is the format's
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with contextlib.closing(sqlite3.connect(path, timeout=60)) as store, store:
                store.execute(
                    "CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, value TEXT)"
                )
                return store.execute(statement, values).fetchone()
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"{path}: the cache cannot be used ({error}); delete it, or name another folder "
                "in CALLERSIM_CACHE"
            ) from None
