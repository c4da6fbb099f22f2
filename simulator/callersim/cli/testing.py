"""The commands that put a bot to the test."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import callersim
from callersim.cli.options import (
    BargeIn,
    CallsPerCaller,
    Corpus,
    Json,
    Out,
    Register,
    Report,
    Scenario,
    Seed,
    UsualChannel,
    check_outputs,
    number_or_name,
)

INTERRUPTED = 130

Bot = Annotated[str, Option(help="A URL, or a Python factory as module:factory.")]
Protocol = Annotated[str | None, Option(help="For a URL: rasa, openai, dialbb or json.")]
BotConfig = Annotated[Path | None, Option(help="Headers, body, reply path, who speaks first.")]
Timeout = Annotated[float | None, Option(help="Seconds for a reply.  [default: 10; openai 60]")]
Reader = Annotated[str | None, Option(help="A trained reader's file, or module:function.")]


def test(
    scenario: Scenario,
    bot: Bot,
    protocol: Protocol = None,
    bot_config: BotConfig = None,
    profile: Annotated[
        list[str] | None, Option(help="How callers behave. Repeat to sweep.  [default: tester]")
    ] = None,
    register: Register = "spoken",
    channel: UsualChannel = None,
    wer: Annotated[
        list[float] | None,
        Option(help="The word error rate. Repeat to sweep.  [default: as fitted]"),
    ] = None,
    calls: Annotated[int, Option(help="How many calls to make in all.")] = 100,
    calls_per_caller: CallsPerCaller = None,
    seed: Seed = 0,
    barge_in: BargeIn = True,
    max_turns: Annotated[int | None, Option(help="Cut calls off after this many turns.")] = None,
    goals: Annotated[Path | None, Option(help="Take the goals in turn from this file.")] = None,
    search: Annotated[bool, Option("--search", help="Steer toward what is new.")] = False,
    concurrency: Annotated[int | None, Option(help="Calls at once.  [default: 32; URL 8]")] = None,
    timeout: Timeout = None,
    rate: Annotated[float | None, Option(help="At most this many turns a second.")] = None,
    reader: Reader = None,
    check: Annotated[str | None, Option(help="module:function to check the back end.")] = None,
    accept: Annotated[Path | None, Option(help="A file of known findings to let pass.")] = None,
    fail_on: Annotated[
        list[str] | None, Option(help="Fail on this kind, whoever is to blame.")
    ] = None,
    min_success: Annotated[float | None, Option(help="Fail under this success rate.")] = None,
    failures: Annotated[Path | None, Option(help="Save shrunk failures in this folder.")] = None,
    out: Out = None,
    junit: Annotated[Path | None, Option(help="Write JUnit XML to this file.")] = None,
    report: Report = None,
    as_json: Json = False,
) -> None:
    """Call a bot many times, and report what went wrong and whose fault it was."""
    from tqdm import tqdm

    from callersim.report.findings import verdict_text
    from callersim.report.junit import write_junit
    from callersim.schema.files import check_output

    if out:  # before the calls, which may be dear
        check_output(out)
    check_outputs([out], junit, report)
    progress = tqdm(total=calls, unit=" calls", delay=0.5, leave=False)
    with progress, redirect_stdout(sys.stderr):  # a Python bot may print
        verdict = callersim.stress(
            bot,
            scenario=scenario,
            protocol=protocol,
            bot_config=bot_config,
            profile=profile,
            register=register,
            channel=channel,
            wer=wer,
            calls=calls,
            calls_per_caller=calls_per_caller and number_or_name(calls_per_caller),
            seed=seed,
            barge_in=barge_in,
            max_turns=max_turns,
            goals=goals,
            search=search,
            concurrency=concurrency,
            timeout=timeout,
            rate=rate,
            reader=reader,
            check=check,
            accept=accept or (),
            fail_on=fail_on or (),
            min_success=min_success,
            failures=failures,
            on_call=progress.update,
        )
    print(json.dumps(verdict.as_dict()) if as_json else verdict_text(verdict))
    if out and verdict.calls:
        callersim.write_calls(verdict.calls, out)
    if junit:
        write_junit(verdict, junit)
    if report:
        from callersim.report.html import write_report

        write_report(verdict, report)
    raise Exit(INTERRUPTED if verdict.interrupted else verdict.status)


def replay(
    failure: Annotated[Path, Argument(help="A file that `test --failures` wrote.")],
    bot: Bot,
    scenario: Annotated[str | None, Option(help="[default: the one that the file names]")] = None,
    protocol: Protocol = None,
    bot_config: BotConfig = None,
    timeout: Timeout = None,
    reader: Reader = None,
) -> None:
    """Send a saved failure's words to the bot again. The status is 1 if it still fails."""
    from callersim.schema.transcript import printable

    done = callersim.replay(
        failure,
        bot,
        scenario=scenario,
        protocol=protocol,
        bot_config=bot_config,
        timeout=timeout,
        reader=reader,
    )
    word = {0: "GONE", 1: "FAILS", 3: "NO VERDICT"}[done.status]
    detail = f": {done.finding.message}" if done.status else ""
    print(
        callersim.transcript(done.call), printable(f"{word}: {done.finding.id}{detail}"), sep="\n\n"
    )
    raise Exit(done.status)


def compare(
    before: Annotated[Path, Argument(help="Calls from `test --out` or `simulate --out`.")],
    after: Annotated[Path, Argument(help="The same callers with the changed system.")],
    as_json: Json = False,
) -> None:
    """Set two runs on the same callers side by side. The status is 1 on a regression."""
    from callersim.report.findings import comparison_text

    found = callersim.compare(before, after)
    changes = {name: change._asdict() for name, change in found.changes.items()}
    figures = changes | {"findings": found.findings, "regressions": found.regressions}
    print(json.dumps(figures) if as_json else comparison_text(found))
    raise Exit(found.status)


def train_reader(
    corpus: Corpus,
    scenario: Scenario,
    out: Annotated[Path, Option(help="The file for the reader, such as reader.json.")],
    split: Annotated[str | None, Option(help="The split to train on.  [default: train]")] = None,
) -> None:
    """Train a reader for `test --reader` on calls whose system turns have text and acts."""
    check_outputs([corpus], out)
    callersim.train_reader(callersim.read_calls(corpus, split=split), scenario).save(out)
