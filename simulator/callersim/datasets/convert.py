"""`convert`: any corpus that can be read, in any format that can be written."""

import os
import secrets
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import batched
from pathlib import Path

from callersim.analysis.tagging import with_any_tags
from callersim.corpora import folders
from callersim.corpora.annotation import annotated
from callersim.corpora.derive import with_acts
from callersim.corpora.reading import Corpus, ScenarioSource, any_calls, credit, splits_of
from callersim.datasets.finish import Written, discard, finish, open_scratch, stream
from callersim.datasets.output import Splits, output_for
from callersim.datasets.spool import Packer, write_spools
from callersim.runner.batch import Batch
from callersim.schema.call import BATCH, Call
from callersim.schema.domain import load_scenario
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike


def convert(
    corpus: Corpus,
    out: PathLike,
    *,
    to: str | None = None,
    split: str | None = None,
    splits: Splits = None,
    scenario: ScenarioSource = None,
    text: str | None = None,
    on_calls: Callable[[int], object] | None = None,
) -> Written:
    """Write calls with their tags, spans and state, and a data card. See `docs/corpora.md`.

    `split` is the one to read. Without it all are, and they stay apart where the output has room.
    `splits` divides the calls anew. With a `scenario`, calls that have no acts get those that their
    words show.
    """
    source = [Path(corpus)] if isinstance(corpus, str | os.PathLike) else []
    parts: Sequence[str | None] = [split] if split else splits_of(corpus) or [None]
    known = [name for name in folders.SPLITS if name in parts]
    kept = known if len(known) == len(parts) else []
    output = output_for(out, to, splits, text, kept=kept, inputs=source)
    stay_apart = splits is None and len(output.shares) > 1
    if len(parts) > 1 and len(output.shares) == 1:
        message = f"all of {', '.join(map(str, parts))} go in one file; name a split, or a folder"
        warnings.warn(message, stacklevel=2)
    domain = None if scenario is None else load_scenario(scenario)
    name = credit(corpus, " and ".join(filter(None, parts))) or (
        source[0].resolve().name if source else "calls in memory"
    )
    origin = {"synthetic": True, "source": name} | ({"kept_splits": True} if stay_apart else {})

    def noting(call: Call) -> Call:
        origin["synthetic"] = origin["synthetic"] and _was_simulated(call)
        return call

    def batches() -> Iterator[Batch]:
        for part in parts:
            calls = any_calls(corpus, part, may_be_empty=len(parts) > 1)
            calls = calls if domain is None else with_acts(calls, domain)
            for batch in batched(map(annotated, with_any_tags(map(noting, calls))), BATCH):
                if output.writer.name == "rasa" and not any(
                    t.user.acts for c in batch for t in c.turns
                ):
                    raise InputError(
                        "the calls have no acts to label; give a scenario to read them by"
                    )
                yield Batch(batch, part if stay_apart else None)
                if on_calls:
                    on_calls(len(batch))

    if output.is_stream:
        return stream(output, batches())
    packer = Packer(output)
    scratch = output.scratch(secrets.token_hex(6))
    try:
        open_scratch(scratch, output)
        write_spools(packer.pieces(batches()), scratch, 0)
        return finish(output, scratch, [packer.receipt.splits], lambda: packer.receipt, origin)
    finally:
        discard(scratch, output)


def _was_simulated(call: Call) -> bool:
    """Only the simulator knows how a call ended and whether each of its turns went wrong."""
    return call.end is not None and (
        call.turns[0].problem_origin is not None or bool(call.turns[0].relay)
    )
