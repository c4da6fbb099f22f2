"""One run of `generate` as shards, any of which a worker can make by itself."""

import functools
import hashlib
import io
import pickle
import secrets
import sys
import threading
import types
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import cloudpickle
import msgspec

from callersim.analysis.summary import Counts
from callersim.datasets.output import Output
from callersim.datasets.receipt import Receipt
from callersim.datasets.spool import Packer, join_spools, spool_path, write_spools
from callersim.runner.simulation import Run
from callersim.schema.errors import InputError
from callersim.schema.files import replacing

_PACKAGE = Path(__file__).parent.parent
_worker = threading.local()  # a board serves one thread


class _Done(msgspec.Struct):
    """Written last, so that it vouches for a shard's files."""

    receipt: Receipt
    sizes: dict[str, int]
    format: Literal[1] = 1


@dataclass
class Job:
    run: Run
    shard_size: int
    output: Output | None
    scratch: Path | None = None

    @functools.cached_property
    def _counts(self) -> Counts:
        return Counts()

    def numbers(self, shard: int) -> range:
        return range(self.run.calls)[shard * self.shard_size : (shard + 1) * self.shard_size]

    def make(self, shard: int) -> Receipt:
        """Making it twice, even at once, gives the same files."""
        numbers, scratch = self.numbers(shard), self.scratch
        packer = Packer(self.output, numbers.start, self._counts)
        pieces = packer.pieces(self.run.batches(numbers))
        if not (scratch and self.output):
            deque(pieces, maxlen=0)
            return packer.receipt
        if not scratch.is_dir():
            raise InputError(f"a worker cannot see {scratch}; write to a folder that all share")
        writer = self.output.writer
        if self.output.in_shards and writer.merge:
            own = secrets.token_hex(4)
            write_spools(pieces, scratch, own)
            for split in packer.receipt.splits:
                with replacing(spool_path(scratch, shard, split), scratch) as file:
                    join_spools([spool_path(scratch, own, split)], writer, file)
                spool_path(scratch, own, split).unlink()
        else:
            write_spools(pieces, scratch, shard, writer.head if self.output.in_shards else None)
        sizes = {s: spool_path(scratch, shard, s).stat().st_size for s in packer.receipt.splits}
        with replacing(scratch / f"{shard}.json", scratch) as file:
            file.write(msgspec.json.encode(_Done(packer.receipt, sizes)))
        return packer.receipt

    def made(self, shard: int) -> Receipt | None:
        """The receipt of a shard that is there and whole."""
        with suppress(OSError, msgspec.DecodeError):
            if self.scratch:
                done = msgspec.json.decode(
                    (self.scratch / f"{shard}.json").read_bytes(), type=_Done
                )
                sizes = {s: spool_path(self.scratch, shard, s).stat().st_size for s in done.sizes}
                return done.receipt if sizes == done.sizes else None
        return None

    def fingerprint(self) -> str:
        """The same only for a job that makes the same bytes: with the same tables and code."""
        stream = io.BytesIO()
        pickler = _Describer(stream)
        try:
            pickler.dump(self)
        except pickle.PicklingError, TypeError, ValueError, RecursionError:
            return secrets.token_hex(8)  # a channel that cannot be described is never the same
        code = (source.read_bytes() for source in sorted(pickler.sources) if source.is_file())
        return hashlib.sha256(b"".join([stream.getvalue(), code_digest(), *code])).hexdigest()[:16]

    def packed(self) -> bytes:
        try:
            return code_digest() + cloudpickle.dumps(self)
        except (pickle.PicklingError, TypeError) as error:
            raise InputError(f"the channel cannot be sent to workers ({error}); use one") from None


class _Describer(pickle.Pickler):
    """Pickles to compare, and notes the files that users' functions come from."""

    def __init__(self, stream: io.BytesIO) -> None:
        super().__init__(stream)
        self.sources: set[Path] = set()
        self._digests: dict[object, str] = {}
        self.fast = True  # or equal things would differ by whether they are one object

    def persistent_id(self, thing: Any) -> str | None:
        if isinstance(thing, set | frozenset):
            return repr(sorted(map(repr, thing)))
        if not isinstance(thing, types.FunctionType | type):
            return None
        if thing not in self._digests:
            home = getattr(sys.modules.get(thing.__module__), "__file__", None)
            self.sources.add(Path(home or ""))
            self._digests[thing] = hashlib.sha256(cloudpickle.dumps(thing)).hexdigest()
        return self._digests[thing]


@functools.cache
def code_digest() -> bytes:
    sources = (path for path in sorted(_PACKAGE.rglob("*")) if path.suffix in (".py", ".yaml"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()


def take_job(name: str, packed: bytes) -> None:
    """In a worker. The bytes come from the program that it serves, and never from a file."""
    if getattr(_worker, "name", None) != name:
        _worker.name, _worker.packed, _worker.job = name, packed, None


def make_shard(
    shard: int, name: str | None = None, packed: bytes | None = None
) -> tuple[int, Receipt]:
    if name and packed:
        take_job(name, packed)
    if _worker.job is None:
        if not _worker.packed.startswith(code_digest()):
            raise InputError("a worker has another version of callersim; install this one on all")
        try:
            _worker.job = pickle.loads(_worker.packed[len(code_digest()) :])
        except (ImportError, AttributeError) as error:
            raise InputError(
                f"a worker cannot load the channel ({error}); install it there"
            ) from None
    return shard, _worker.job.make(shard)
