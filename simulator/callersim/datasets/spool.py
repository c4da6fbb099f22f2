"""Calls on their way to an output, kept as its writer's pieces in a file for each split."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from callersim.analysis.summary import Counts
from callersim.corpora.derive import derived_in
from callersim.corpora.writers import Writer
from callersim.datasets.output import Output
from callersim.datasets.receipt import SAMPLE, Receipt, diversity_of
from callersim.runner.batch import Batch, Recorded
from callersim.schema.errors import InputError
from callersim.schema.files import replacing

_SIZE = 8  # bytes before each piece


class Packer:
    """Makes pieces of batches, and counts what goes into them."""

    def __init__(self, output: Output | None, first: int = 0, counts: Counts | None = None) -> None:
        """`first` is the place in the corpus of the first call."""
        self.receipt = Receipt()
        self._output, self._place, self._counts = output, first, counts or Counts()

    def pieces(self, batches: Iterable[Batch]) -> Iterator[tuple[str, bytes]]:
        for batch in batches:
            parts = self._output.divide(batch.heads, batch.split) if self._output else {}
            wanted = SAMPLE - self._place if self._output else 0
            self._place += len(batch.heads)
            self.receipt += Receipt(
                self._counts.of_batch(batch),
                {split: len(places) for split, places in parts.items()},
                diversity_of(batch.calls[:wanted] if wanted > 0 else ()),
                derived_in(batch.heads),
            )
            yield from ((split, self._piece(batch, its, split)) for split, its in parts.items())

    def _piece(self, batch: Batch, places: Sequence[int], split: str) -> bytes:
        assert self._output
        writer = self._output.writer
        if writer.from_json and isinstance(batch, Recorded):
            return writer.from_json(b"".join(map(batch.lines.__getitem__, places)))
        return writer.piece([batch.calls[place] for place in places], split)


def spool_path(folder: Path, shard: int | str, split: str) -> Path:
    return folder / f"{shard}.{split}"


def write_spools(
    pieces: Iterable[tuple[str, bytes]], folder: Path, shard: int | str, head: bytes | None = None
) -> None:
    """A split that has no calls gets no file. With a `head`, the file has its final form."""
    with ExitStack() as stack:
        files: dict[str, BinaryIO] = {}
        for split, piece in pieces:
            if split not in files:
                path = spool_path(folder, shard, split)
                files[split] = stack.enter_context(replacing(path, folder))
                files[split].write(head or b"")
            size = len(piece).to_bytes(_SIZE) if piece and head is None else b""
            files[split].writelines([size, piece])


def join_spools(paths: Iterable[Path], writer: Writer, file: BinaryIO) -> None:
    if writer.merge or sys.platform != "linux":
        writer.join((piece for path in paths for piece in _pieces(path)), file)
        return
    writer.join((), file)
    file.flush()
    for path in paths:  # the kernel copies five times as fast
        with _opened(path) as spool:
            while size := int.from_bytes(spool.read(_SIZE)):
                while size and (sent := os.sendfile(file.fileno(), spool.fileno(), None, size)):
                    size -= sent


def _pieces(path: Path) -> Iterator[bytes]:
    with io.BufferedReader(_opened(path)) as spool:
        while size := int.from_bytes(spool.read(_SIZE)):
            yield spool.read(size)


def _opened(path: Path) -> io.FileIO:
    try:
        return io.FileIO(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; run the same command again") from None
