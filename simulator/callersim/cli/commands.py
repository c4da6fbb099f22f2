"""Each command imports what it needs when it runs, so that `--help` need not wait."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import callersim

app = typer.Typer(
    help="Simulated callers for training and testing dialogue systems.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Corpus = Annotated[Path, Argument(help="A DSTC2 folder, or a JSON Lines file of calls.")]
Profile = Annotated[str, Option(help="How callers behave: a bundled name or a path.")]
Channel = Annotated[
    str, Option(help="How they are misheard: a bundled name, a path, or module:function.")
]
Wer = Annotated[
    float | None, Option(help="The word error rate, from 0 to 1. Left out, it is the fitted rate.")
]
Seed = Annotated[int, Option(help="The same seed gives the same output.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]


@app.command()
def simulate(
    scenario: Annotated[
        str, Option(help="What callers want: a bundled name or a path.")
    ] = "restaurant",
    profile: Profile = "default",
    channel: Channel = "default",
    wer: Wer = None,
    calls: Annotated[int, Option(help="How many calls to make.")] = 100,
    seed: Seed = 0,
    max_turns: Annotated[int | None, Option(help="Cut calls off after this many turns.")] = None,
    out: Annotated[Path | None, Option(help="Write the calls to this JSON Lines file.")] = None,
    as_json: Json = False,
) -> None:
    """Simulate calls to the built-in manager. Without --out or --json, show the first."""
    import msgspec
    from tqdm import tqdm

    from callersim.analysis.summary import Counts
    from callersim.report.terminal import summary_table

    made = callersim.simulate(
        scenario=scenario,
        profile=profile,
        channel=channel,
        wer=wer,
        calls=calls,
        seed=seed,
        max_turns=max_turns,
    )
    counts = Counts()
    with tqdm(counts.watch(made), total=calls, unit=" calls", delay=0.1, leave=False) as watched:
        if out:
            callersim.write_calls(watched, out)
        else:
            shown = [call for number, call in enumerate(watched) if number == 0]
    if as_json:
        print(json.dumps(msgspec.to_builtins(counts.summary())))
        return
    if not out:
        print(callersim.transcript(shown[0]), end="\n\n")
    print(summary_table(counts.summary()))


@app.command()
def fit(
    corpus: Corpus,
    out: Annotated[Path, Option(help="The folder for the fitted files.")],
    split: Annotated[str | None, Option(help="The split to fit on.  [default: train]")] = None,
    database: Annotated[Path | None, Option(help="The CSV that the system searched.")] = None,
) -> None:
    """Fit a profile, a channel and a scenario to real calls."""
    fitted = callersim.fit(corpus, split=split, database=database)
    paths = fitted.save(out)
    print(f"Fitted on {fitted.calls:,} calls:", *paths, sep="\n  ")
    if fitted.channel is None:
        print("No channel was fitted: the calls show no recognition errors.")
    if database is None:
        print("Without --database, the scenario is a form to fill in, with nothing to search.")


@app.command()
def realism(
    corpus: Corpus,
    split: Annotated[str | None, Option(help="The split to score on.  [default: dev]")] = None,
    scenario: Annotated[
        str | None, Option(help="The calls' scenario. Left out, it is read off the calls.")
    ] = None,
    profile: Profile = "default",
    replies: Annotated[Path | None, Option(help="Write the sampled replies to this file.")] = None,
    samples: Annotated[int, Option(help="How many replies to draw for each turn.")] = 5,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Compare a profile's replies with those of real callers."""
    from callersim.report.terminal import realism_table

    if replies and replies.resolve() == corpus.resolve():
        raise callersim.InputError(f"{replies}: --replies would replace the corpus; name another")
    found = callersim.realism(
        corpus, split=split, scenario=scenario, profile=profile, samples=samples, seed=seed
    )
    if replies:
        found.save_replies(replies)
    figures = {
        "calls": found.calls,
        "turns": len(found.replies),
        "f1": found.f1,
        "self_f1": found.self_f1,
    }
    print(json.dumps(figures) if as_json else realism_table(found))


@app.command()
def corrupt(channel: Channel = "default", wer: Wer = None, seed: Seed = 0) -> None:
    """Read lines on standard input, and print one misheard line for each."""
    batch_size = {"batch_size": 1} if sys.stdin.isatty() else {}
    lines = _decoded(sys.stdin.buffer)
    for line in callersim.corrupt(lines, channel=channel, wer=wer, seed=seed, **batch_size):
        sys.stdout.buffer.write(line.replace("\n", " ").encode() + b"\n")
        if batch_size:
            sys.stdout.buffer.flush()


def _decoded(lines: Iterable[bytes]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        try:
            yield line.decode("utf-8-sig").rstrip("\r\n")
        except UnicodeDecodeError:
            message = f"standard input, line {number}: not UTF-8 text; convert it to UTF-8"
            raise callersim.InputError(message) from None
