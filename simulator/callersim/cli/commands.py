"""Each command imports what it needs when it runs, so that `--help` need not wait."""

import itertools
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

import callersim
from callersim.cli import analysis, channels, data, learning, testing
from callersim.cli.options import (
    BargeIn,
    CallsPerCaller,
    Corpus,
    Json,
    Kind,
    Out,
    Profile,
    Register,
    Scenario,
    Seed,
    Splits,
    Text,
    To,
    ToReadBy,
    UsualChannel,
    Wer,
    given_of,
    number_or_name,
)

app = typer.Typer(
    help="Simulated callers for training and testing dialogue systems.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_ELSEWHERE: list[Callable[..., None]] = [
    *(data.init, data.check, data.schema, data.convert),
    *(testing.test, testing.replay, testing.compare, testing.train_reader),
    *(analysis.analyze, analysis.realism, analysis.train_satisfaction, analysis.train_detector),
    *(learning.train, learning.evaluate, learning.suite),
    *(channels.corrupt, channels.measure, channels.types),
]
for command in _ELSEWHERE:
    app.command()(command)


@app.command()
def simulate(
    scenario: Annotated[
        str | None,
        Option(help="What callers want: a bundled name or a path.  [default: restaurant]"),
    ] = None,
    system: Annotated[
        str | None,
        Option(help="Who answers: a policy file, module:function, random or handcrafted."),
    ] = None,
    profile: Annotated[
        str | None, Option(help="How callers behave: a bundled name or a path.  [default: default]")
    ] = None,
    register: Register = "spoken",
    channel: UsualChannel = None,
    wer: Wer = None,
    calls: Annotated[int, Option(help="How many calls to make.")] = 100,
    calls_per_caller: CallsPerCaller = None,
    seed: Seed = 0,
    confirm: Annotated[
        str | None, Option(help="How the manager confirms: confidence, explicit, implicit or none.")
    ] = None,
    reject_below: Annotated[
        float | None, Option(help="It rejects what means nothing and is less sure than this.")
    ] = None,
    alpha: Annotated[
        str | None, Option(help="The weight of words against timing in a list, or learned.")
    ] = None,
    barge_in: Annotated[bool | None, Option(help="Whether callers may cut in on a prompt.")] = None,
    interface: Annotated[
        str | None, Option(help="In a consultation, the doctor's: screen, yes_no or speech.")
    ] = None,
    translator: Annotated[
        str | None, Option(help="In a consultation, the channel of the lossy path.  [default: mt]")
    ] = None,
    translator_wer: Annotated[float | None, Option(help="That channel's rate.")] = None,
    feedback: Annotated[
        bool | None, Option(help="In a consultation, whether the device gives feedback.")
    ] = None,
    max_turns: Annotated[int | None, Option(help="Cut calls off after this many turns.")] = None,
    out: Annotated[
        str | None, Option(metavar="PATH", help="Write the calls to this file or folder.")
    ] = None,
    to: To = None,
    splits: Splits = None,
    text: Text = None,
    shard_size: Annotated[
        int | None, Option(help="Leave the output as a folder of shards of this many calls.")
    ] = None,
    workers: Annotated[int, Option(help="How many processes make the calls.")] = 1,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Make the calls on this Dask cluster.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Simulate calls to the manager or a policy. Without --out or --json, show the first.

    If a run with --out stops, the same command takes it up again.
    """
    from tqdm import tqdm

    settings: dict[str, Any] = {
        "scenario": scenario,
        "system": system,
        "profile": profile,
        "register": None if register == "spoken" else register,
        "channel": channel,
        "calls_per_caller": calls_per_caller and number_or_name(calls_per_caller),
        "confirm": confirm,
        "reject_below": reject_below,
        "alpha": alpha and number_or_name(alpha),
        "barge_in": barge_in,
        "interface": interface,
        "translator": translator,
        "translator_wer": translator_wer,
        "feedback": feedback,
        "max_turns": max_turns,
    }
    given = given_of(**settings, wer=wer, seed=seed)
    with tqdm(total=calls, unit=" calls", delay=0.1, leave=False) as progress:
        made = callersim.generate(
            out,
            calls=calls,
            to=to,
            splits=splits,
            text=text,
            shard_size=shard_size,
            workers=workers,
            scheduler=scheduler,
            on_calls=progress.update,
            **given,
        )
    if not (out or as_json):
        print(callersim.transcript(next(callersim.simulate(calls=1, **given))), end="\n\n")
    data.report(made, as_json)


@app.command()
def show(
    corpus: Corpus,
    split: Annotated[str | None, Option(help="The split to read.  [default: train]")] = None,
    scenario: ToReadBy = None,
    ids: Annotated[list[str] | None, Option("--id", help="Only this call. Repeatable.")] = None,
    tag: Annotated[list[str] | None, Option(help="Only calls with this tag. Repeatable.")] = None,
    failed: Annotated[bool, Option("--failed", help="Only calls that failed.")] = False,
    limit: Annotated[int | None, Option(min=1, help="Stop after this many calls.")] = None,
    width: Annotated[int | None, Option(min=60, help="[default: the terminal's]")] = None,
) -> None:
    """Read saved calls, with the prompt, what was said, what was heard and the tags in columns."""
    from callersim.analysis.selection import select
    from callersim.analysis.tagging import with_any_tags

    read = callersim.read_calls(corpus, split=split, scenario=scenario)
    calls = select(with_any_tags(read), ids or (), tag or (), failed)
    shown = False
    for call in itertools.islice(calls, limit):
        print(callersim.side_by_side(call, width), end="\n\n")
        shown = True
    if not shown:
        print(f"callersim: {corpus} has no such calls", file=sys.stderr)


@app.command()
def chat(
    scenario: Scenario = "restaurant",
    profile: Profile = "default",
    register: Register = "spoken",
    channel: UsualChannel = None,
    wer: Wer = None,
    calls: Annotated[int, Option(min=1, help="How many calls to take.")] = 1,
    calls_per_caller: CallsPerCaller = None,
    seed: Seed = 0,
    barge_in: BargeIn = True,
    out: Out = None,
) -> None:
    """Play the system yourself, and talk to a simulated caller."""
    from callersim.cli.chat import HOW, play

    conversation = callersim.Conversation(
        scenario=scenario,
        profile=profile,
        register=register,
        channel=channel,
        wer=wer,
        calls_per_caller=calls_per_caller and number_or_name(calls_per_caller),
        seed=seed,
        barge_in=barge_in,
    )

    def played() -> Iterator[callersim.Call]:
        print(HOW, end="\n\n")
        for _ in range(calls):
            goes_on = play(conversation)
            yield conversation.call
            if not goes_on:
                return

    if out:
        callersim.write_calls(played(), out)
    else:
        list(played())


@app.command()
def fit(
    corpus: Corpus,
    out: Annotated[Path, Option(help="The folder for the fitted files.")],
    split: Annotated[str | None, Option(help="The split to fit on.  [default: train]")] = None,
    database: Annotated[Path | None, Option(help="The CSV that the system searched.")] = None,
    scenario: ToReadBy = None,
    smooth: Annotated[
        bool, Option(help="Keep to the default profile where the calls show too little.")
    ] = True,
    model: Annotated[
        str, Option(help="The kind of profile: full, bigram, trigram, levin or pietquin.")
    ] = "full",
    kind: Kind = None,
) -> None:
    """Fit a profile, a channel and a scenario to real calls."""
    fitted = callersim.fit(
        corpus,
        split=split,
        database=database,
        scenario=scenario,
        smooth=smooth,
        model=model,
        kind=kind,
    )
    paths = fitted.save(out)
    print(
        f"Fitted on {fitted.calls:,} {'calls' if fitted.profile else 'utterances'}:",
        *paths,
        sep="\n  ",
    )
    if fitted.derived:
        print(f"The {fitted.derived}.")
    if fitted.channel is None:
        print("No channel was fitted: the calls show no recognition errors.")
    if fitted.scenario and not any(service.key for service in fitted.scenario.services):
        print("Without --database, the scenario is a form to fill in, with nothing to search.")
