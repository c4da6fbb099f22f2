"""The commands about channels, and about how users meet their errors."""

import itertools
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import callersim
from callersim.cli.options import Channel, Json, Kind, Scenario, Seed, Wer


def corrupt(
    channel: Channel = "default",
    wer: Wer = None,
    seed: Seed = 0,
    score: Annotated[
        bool, Option("--score", help="At the end, print the WER and the CMS on standard error.")
    ] = False,
) -> None:
    """Read lines on standard input, and print one misheard line for each."""
    from callersim.analysis.channel_score import ChannelCounts
    from callersim.report.terminal import channel_table

    size = 1 if sys.stdin.isatty() else 1024
    lines, said = itertools.tee(_decoded(sys.stdin.buffer))
    heard = callersim.corrupt(lines, channel=channel, wer=wer, seed=seed, batch_size=size)
    counts = ChannelCounts()
    while batch := [line.replace("\n", " ") for line in itertools.islice(heard, size)]:
        sys.stdout.buffer.write("\n".join([*batch, ""]).encode())
        sys.stdout.buffer.flush()
        originals = list(itertools.islice(said, len(batch)))
        if score:
            counts.add(originals, batch)
    if score:
        print(channel_table({"": counts.score()}), file=sys.stderr)


def _decoded(lines: Iterable[bytes]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        try:
            yield line.decode().removeprefix("\ufeff").rstrip("\r\n")
        except UnicodeDecodeError:
            message = f"standard input, line {number}: not UTF-8 text; convert it to UTF-8"
            raise callersim.InputError(message) from None


def measure(
    scenario: Scenario,
    out: Annotated[Path, Option(help="The folder for channel.yaml.")],
    channel: Channel = "speech",
    profile: Annotated[str | None, Option(help="How callers behave.")] = None,
    utterances: Annotated[int, Option(help="How many to send through the channel.")] = 1000,
    seed: Seed = 0,
    kind: Kind = None,
    as_json: Json = False,
) -> None:
    """Measure a real recogniser or translator on a scenario's phrases, and fit a fast channel."""
    import msgspec
    from tqdm import tqdm

    from callersim.report.terminal import channel_table

    with tqdm(total=utterances, unit=" utterances", delay=1, leave=False, disable=None) as progress:
        measured = callersim.imitate(
            scenario=scenario,
            channel=channel,
            profile=profile,
            utterances=utterances,
            seed=seed,
            kind=kind,
            on_utterance=progress.update,
        )
    path, turns = measured.save(out), [call.turns[0] for call in measured.calls]
    said, heard, imitated = zip(*measured.check, strict=True)
    scores = {
        "measured": callersim.score_channel(
            (turn.user.text for turn in turns), (turn.heard[0].text for turn in turns)
        ),
        "held_out": callersim.score_channel(said, heard),
        "imitated": callersim.score_channel(said, imitated),
    }
    if as_json:
        print(json.dumps({"channel": str(path), **msgspec.to_builtins(scores)}))
    else:
        print(channel_table(scores), f"\nUse it as --channel {path}", sep="\n")


def types(
    log: Annotated[Path, Argument(help="A table of choices to accept or retry, or saved calls.")],
    stay: Annotated[
        float | None,
        Option(help="The chance that a user's type stays, turn by turn.  [default: 0.9]"),
    ] = None,
    threshold: Annotated[
        float | None, Option(help="The chance at which a type is decided.  [default: 0.65]")
    ] = None,
    save: Annotated[Path | None, Option(help="Write the fitted network to this file.")] = None,
    as_json: Json = False,
) -> None:
    """Sort users into accommodating, normal and picky, by clustering and by the network."""
    from callersim.report.terminal import types_table

    if save and save.resolve() == log.resolve():
        raise callersim.InputError(f"{save}: --save would replace the log; name another file")
    logs = callersim.read_choices(log)
    clusters = callersim.cluster_types(logs)
    network = callersim.TypeNetwork(stay=stay, threshold=threshold).fit(logs, clusters)
    users = {
        user: {
            "choices": len(logs[user]),
            "retry_rate": sum(choice.retried for choice in logs[user]) / len(logs[user]),
            "cluster": cluster,
            **network.infer(logs[user])[-1]._asdict(),
        }
        for user, cluster in clusters.items()
    }
    if save:
        network.save(save)
    agreement = sum(user["cluster"] == user["likeliest"] for user in users.values()) / len(users)
    print(json.dumps({"agreement": agreement, "users": users}) if as_json else types_table(users))
