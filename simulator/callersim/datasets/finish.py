"""Puts a corpus's files and its card in place, once all of its shards are there."""

import shutil
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from callersim.analysis.summary import Summary
from callersim.corpora import folders
from callersim.corpora.derive import Derived
from callersim.datasets.card import card_text
from callersim.datasets.output import Output
from callersim.datasets.receipt import Receipt
from callersim.datasets.spool import Packer, join_spools, spool_path
from callersim.runner.batch import Batch
from callersim.schema.errors import InputError
from callersim.schema.files import replacing


@dataclass(frozen=True)
class Written:
    summary: Summary
    files: list[Path]
    card: Path | None  # None for a pipe
    splits: dict[str, int]  # the calls in each
    diversity: dict[str, int]
    derived: Derived


def written(receipt: Receipt, files: Sequence[Path] = (), card: Path | None = None) -> Written:
    figures = dict(receipt.splits), receipt.diversity.figures(), receipt.derived
    return Written(receipt.totals.summary(), list(files), card, *figures)


def stream(output: Output, batches: Iterable[Batch]) -> Written:
    """To a pipe or a device, which takes no shards and no card."""
    packer = Packer(output)
    with replacing(output.path) as file:
        output.writer.join((piece for _, piece in packer.pieces(batches)), file)
    return written(packer.receipt, [output.path])


def open_scratch(scratch: Path, output: Output) -> None:
    try:
        scratch.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{output.path}: cannot write there: {error.strerror}") from None


def finish(
    output: Output,
    scratch: Path,
    shards: Iterable[Collection[str]],
    receipt: Callable[[], Receipt],
    origin: Mapping[str, Any],
) -> Written:
    """`shards` yields each one's splits, once it is made. After that, `receipt` is whole."""
    old, files = output.old_files(), list(output.files())
    if output.in_shards or len(output.shares) > 1:  # otherwise each is joined while others are made
        shards = list(shards)
    with ExitStack() as stack:  # no file is replaced until all are written
        card = stack.enter_context(replacing(output.card, scratch))
        for path, splits in () if output.in_shards else output.files().items():
            held = ((n, split) for split in splits for n, its in enumerate(shards) if split in its)
            file = stack.enter_context(replacing(path, scratch))
            join_spools((spool_path(scratch, *one) for one in held), output.writer, file)
            file.flush()
        card.write(card_text(output, receipt(), origin))
        card.flush()
        if output.in_shards:
            files = _move_shards(output, scratch, list(shards))
    for path in set(old) - set(files):
        path.unlink(missing_ok=True)
    for folder in output.scratches():  # any other run was for the files just replaced
        shutil.rmtree(folder, ignore_errors=True)
    return written(receipt(), files, output.card)


def _move_shards(output: Output, scratch: Path, shards: Sequence[Collection[str]]) -> list[Path]:
    """Until the new card is there, the folder has none, and so does not pass for a whole corpus."""
    output.card.unlink(missing_ok=True)
    return [
        spool_path(scratch, number, split).replace(
            output.path / folders.file_name(split, output.writer.suffix, number)
        )
        for split in output.shares
        for number, its in enumerate(shards)
        if split in its
    ]


def discard(scratch: Path, output: Output) -> None:
    shutil.rmtree(scratch, ignore_errors=True)
    with suppress(OSError):
        if output.is_folder:
            output.path.rmdir()  # only if nothing else is in it
