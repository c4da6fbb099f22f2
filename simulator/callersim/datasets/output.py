"""Where a corpus goes, and in what form: one file, or a folder of splits or shards."""

import bisect
import hashlib
import itertools
import math
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from callersim.corpora import folders
from callersim.corpora.writers import WRITERS, Writer, writer_for
from callersim.schema.call import Call, speaker
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike, is_stream

Splits = str | Sequence[float] | Mapping[str, float] | None

_SUFFIXES = (".json", ".yaml", *(writer.suffix for writer in WRITERS.values()))


@dataclass(frozen=True)
class Output:
    path: Path
    writer: Writer
    shares: dict[str, float]  # of the callers, by split
    is_folder: bool
    in_shards: bool
    salt: str  # or one of our own splits could not be divided again

    @property
    def is_stream(self) -> bool:
        return not self.is_folder and is_stream(self.path)

    @property
    def card(self) -> Path:
        if self.is_folder:
            return self.path / f"_{self.writer.name}.card.md"  # Parquet's readers skip such a name
        return self.path.with_name(f"{self.path.name}.card.md")

    def files(self) -> dict[Path, list[str]]:
        """Each file with its splits, where shards are joined."""
        if not self.is_folder:
            return {self.path: list(self.shares)}
        if self.writer.holds_splits:
            return {self.path / f"data{self.writer.suffix}": list(self.shares)}
        return {self.path / folders.file_name(s, self.writer.suffix): [s] for s in self.shares}

    def old_files(self) -> list[Path]:
        """Those of an earlier corpus in this format, which must not be left among the new."""
        found = folders.files_in(self.path, self.writer.suffix) if self.is_folder else {}
        return list(itertools.chain(*found.values()))

    def scratch(self, name: str) -> Path:
        """A hidden folder on the same disk, for what is not finished. The name may be a pattern."""
        place = self.path.resolve()
        if self.is_folder:
            return place / f".{self.writer.name}.{name}.parts"
        return place.with_name(f".{place.name}.{name}.parts")

    def scratches(self) -> list[Path]:
        pattern = re.escape(self.scratch("NAME").name).replace("NAME", "[0-9a-f]+")
        folder = self.scratch("").parent
        paths = folder.iterdir() if folder.is_dir() else ()
        return [path for path in paths if re.fullmatch(pattern, path.name)]

    def divide(self, calls: Sequence[Call], split: str | None) -> dict[str, Sequence[int]]:
        """The places of each split's calls. A caller's split depends on its name alone."""
        if split or len(self.shares) == 1:
            return dict.fromkeys([split] if split else self.shares, range(len(calls)))
        names, edges = list(self.shares), list(itertools.accumulate(self.shares.values()))[:-1]
        parts: dict[str, list[int]] = {name: [] for name in names}
        for place, call in enumerate(calls):
            digest = hashlib.blake2b(
                " ".join([self.salt, *speaker(call)]).encode(), digest_size=6
            ).digest()
            parts[names[bisect.bisect(edges, int.from_bytes(digest) / 2**48)]].append(place)
        return {name: its for name, its in parts.items() if its}


def output_for(
    out: PathLike,
    to: str | None,
    splits: Splits,
    text: str | None,
    *,
    in_shards: bool = False,
    kept: Sequence[str] = (),
    inputs: Iterable[Path] = (),
) -> Output:
    """Checked before any work is done. `kept` has the splits that the calls come from."""
    path, writer = Path(out).expanduser().absolute(), writer_for(out, to, text)
    names_a_file = path.name.lower().endswith(_SUFFIXES) and not path.is_dir()
    is_divided = in_shards or (splits is not None and not (writer.holds_splits and names_a_file))
    is_folder = is_divided or path.is_dir() or os.fspath(out).endswith(("/", os.sep))
    if in_shards and writer.is_whole:
        raise InputError(f"{writer.name} is always one file for a split; leave the shard size out")
    if is_folder and (names_a_file or (path.exists() and not path.is_dir())):
        raise InputError(f"{out}: splits and shards go in a folder; name one, and give the format")
    has_room = len(kept) == 1 or is_folder or writer.holds_splits
    names = (has_room and kept) or ["train" if writer.holds_splits else folders.WHOLE]
    shares = dict.fromkeys(names, 1 / len(names)) if splits is None else _shares(splits)
    output = Output(path, writer, shares, is_folder, in_shards, kept[0] if len(kept) == 1 else "")
    _check_losses(output, [source.expanduser().resolve() for source in inputs])
    return output


def _check_losses(output: Output, inputs: list[Path]) -> None:
    for path in (*output.files(), *output.old_files()):
        if path.resolve() in inputs or (output.is_folder and path.parent.resolve() in inputs):
            raise InputError(f"{path}: that would replace the corpus; name another place")
        output.writer.check(path)
    if output.old_files() and not (output.card.exists() or output.scratches()):
        raise InputError(
            f"{output.old_files()[0]} has no data card beside it, so it may be your own; move it, "
            "or name another folder"
        )


def _shares(splits: Splits) -> dict[str, float]:
    given = (
        re.split(r"[\s,/:;]+", splits.replace("%", "").strip())
        if isinstance(splits, str)
        else splits
    )
    try:
        assert given is not None
        names = folders.SPLITS[:: 1 + (len(given) == 2)]
        pairs = given.items() if isinstance(given, Mapping) else zip(names, given, strict=True)
        weights = {name: float(weight) for name, weight in pairs}
    except TypeError, ValueError:
        weights = {}
    total = sum(weights.values())
    if not (
        0 < total < math.inf and min(weights.values()) >= 0 and {*weights} <= {*folders.SPLITS}
    ):
        raise InputError(
            f"splits={splits!r} must be shares of train, dev and test, such as 80/10/10"
        )
    if 85 <= total <= 115 and not math.isclose(total, 100, abs_tol=1):
        raise InputError(f"splits={splits!r} add up to {total:g}; make that 100")
    return {name: weights[name] / total for name in folders.SPLITS if weights.get(name)}
