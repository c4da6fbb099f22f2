"""The commands that take a user's own data in, and put corpora out."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import callersim
from callersim.cli.options import BAD_INPUT, Corpus, Json, Splits, Text, To, ToReadBy


def init(
    source: Annotated[
        Path,
        Argument(help="A CSV or JSON database, a Rasa project, an SGD schema, or an ontology."),
    ],
    out: Annotated[Path, Option(help="The folder for scenario.yaml and its databases.")],
    task: Annotated[
        list[str] | None,
        Option(help="Keep only this service, domain or form; or name a database's task."),
    ] = None,
    database: Annotated[Path | None, Option(help="The rows for a schema or an ontology.")] = None,
) -> None:
    """Make a working scenario from what you have."""
    from callersim.report.scenario import drafted_text

    print(drafted_text(callersim.init(source, out, tasks=task or (), database=database)))


def check(
    scenario: Annotated[str, Argument(help="A bundled name or a path.")],
    calls: Annotated[int, Option(help="How many calls to try on a clean line. 0: none.")] = 1000,
    strict: Annotated[bool, Option("--strict", help="Give status 2 on any warning.")] = False,
    as_json: Json = False,
) -> None:
    """Validate a scenario, and warn of goals that cannot be met and of values that clash."""
    import msgspec

    from callersim.report.scenario import checked_text

    found = callersim.check(scenario, calls=calls)
    print(msgspec.json.encode(found).decode() if as_json else checked_text(found))
    raise Exit(BAD_INPUT if strict and found.warnings else 0)


def schema(
    kind: Annotated[str, Argument(help="scenario, profile, channel or call.")],
) -> None:
    """Print the JSON Schema of a kind of file, for an editor."""
    print(json.dumps(callersim.json_schema(kind), indent=1))


def convert(
    corpus: Corpus,
    out: Annotated[str, Option(metavar="PATH", help="The file, or a folder for splits.")],
    to: To = None,
    split: Annotated[str | None, Option(help="The split to read.  [default: all]")] = None,
    splits: Splits = None,
    scenario: ToReadBy = None,
    text: Text = None,
    as_json: Json = False,
) -> None:
    """Write a corpus in another format, with tags, spans, dialogue state and a data card."""
    from tqdm import tqdm

    with tqdm(unit=" calls", delay=1, leave=False) as progress:
        made = callersim.convert(
            corpus,
            out,
            to=to,
            split=split,
            splits=splits,
            scenario=scenario,
            text=text,
            on_calls=progress.update,
        )
    report(made, as_json)


def report(made: callersim.Written, as_json: bool) -> None:
    """On standard error, if the calls themselves went to standard output."""
    import msgspec

    from callersim.report.terminal import written_table

    figures = msgspec.to_builtins(made.summary)
    figures |= {"derived_acts": msgspec.to_builtins(made.derived)} if made.derived else {}
    is_taken = any(path.name in ("stdout", "1") for path in made.files) and not made.card
    print(
        json.dumps(figures) if as_json else written_table(made),
        file=sys.stderr if is_taken else None,
    )
