"""The options that several commands share."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

BAD_INPUT = 2  # the exit status

Corpus = Annotated[
    Path,
    Argument(help="Calls as JSON Lines, CSV or Parquet, or DSTC2, ConvLab, SGD, USS or MLQE-PE."),
]
Scenario = Annotated[str, Option(help="What callers want: a bundled name or a path.")]
Profile = Annotated[str, Option(help="How callers behave: a bundled name or a path.")]
Channel = Annotated[
    str,
    Option(help="How they are misheard: a bundled name, a path, module:function, or one+another."),
]
UsualChannel = Annotated[
    str | None,
    Option(
        "--channel",
        help="How they are misheard: a bundled name, a path, module:function, or one+another.  "
        "[default: default, or typing if they type]",
    ),
]
Register = Annotated[str, Option(help="Whether the talk is spoken or typed.")]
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
To = Annotated[
    str | None,
    Option(
        metavar="FORMAT",
        help="jsonl, jsonl.gz, parquet, csv, convlab, rasa or chat.  [default: by the name's end]",
    ),
]
Splits = Annotated[
    str | None,
    Option(metavar="SHARES", help="Divide the callers into train, dev and test, such as 80/10/10."),
]
Text = Annotated[
    str | None,
    Option(help="The caller's text in rasa and chat: said or heard.  [default: said; heard]"),
]
ToReadBy = Annotated[
    str | None, Option("--scenario", help="Where acts are missing, read them by this scenario.")
]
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


def given_of(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def number_or_name(text: str) -> Any:
    """An option that is a number if it reads as one. The API checks it."""
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text
