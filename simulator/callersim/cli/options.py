"""The options that several commands share."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Corpus = Annotated[
    Path,
    Argument(help="Calls in JSON Lines, a said/heard table, or DSTC2, SGD, MLQE-PE or USS."),
]
Scenario = Annotated[str, Option(help="What callers want: a bundled name or a path.")]
Profile = Annotated[str, Option(help="How callers behave: a bundled name or a path.")]
Channel = Annotated[
    str,
    Option(help="How they are misheard: a bundled name, a path, module:function, or one+another."),
]
Wer = Annotated[
    float | None, Option(help="The word error rate, from 0 to 1. Left out, it is the fitted rate.")
]
CallsPerCaller = Annotated[
    str | None,
    Option(
        metavar="N",
        help="How often each caller rings: a number, or a profile that says, such as kyoto.",
    ),
]
Kind = Annotated[str | None, Option(help="The kind of channel: speech, typing or translation.")]
BargeIn = Annotated[bool, Option(help="Whether callers may cut in on a prompt.")]
Seed = Annotated[int, Option(help="The same seed gives the same output.")]
Out = Annotated[Path | None, Option(help="Write the calls to this JSON Lines file.")]
Report = Annotated[Path | None, Option(help="Write an HTML report to this file.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]


def check_outputs(inputs: Collection[Path | None], *outputs: Path | None) -> None:
    """Refuse, before the work is done, to write a report or a model over calls or over another."""
    from callersim.schema.errors import InputError
    from callersim.schema.files import check_holds_no_calls, check_output

    taken = {path.expanduser().resolve(): "the corpus" for path in filter(None, inputs)}
    for output in filter(None, outputs):
        if what := taken.get(place := output.expanduser().resolve()):
            raise InputError(f"{output}: that would replace {what}; name another file")
        taken[place] = "another output"
        check_output(output)
        check_holds_no_calls(output)


def number_or_name(text: str) -> Any:
    """An option that is a number if it reads as one. The API checks it."""
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text
