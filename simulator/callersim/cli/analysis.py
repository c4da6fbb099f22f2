"""The commands that tell what calls show, and train models on them."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

import callersim
from callersim.cli.options import (
    Channel,
    Corpus,
    Json,
    Profile,
    Report,
    Seed,
    ToReadBy,
    check_outputs,
)

TrainSplit = Annotated[str | None, Option(help="The split to train on.  [default: train]")]
ScoreOn = Annotated[Path | None, Option(help="Score it on these other calls.")]
ScoreSplit = Annotated[str | None, Option(help="Or on this split, such as dev.")]


def analyze(
    corpus: Corpus,
    split: Annotated[str | None, Option(help="The split to read.  [default: train]")] = None,
    scenario: ToReadBy = None,
    satisfaction: Annotated[
        str, Option(help="The model that predicts ratings: default, or a file.")
    ] = "default",
    report: Report = None,
    as_json: Json = False,
) -> None:
    """Give the usability profile of some calls, and where their callers get into trouble."""
    from tqdm import tqdm

    from callersim.report.html import write_analysis
    from callersim.report.usability import analysis_text

    check_outputs([corpus], report)
    with tqdm(unit=" calls", delay=1, leave=False) as progress:
        found = callersim.analyze(
            corpus,
            split=split,
            scenario=scenario,
            satisfaction=satisfaction,
            on_calls=progress.update,
        )
    print(json.dumps(found.as_dict()) if as_json else analysis_text(found))
    if report:
        write_analysis(found, report)


def train_satisfaction(
    corpus: Corpus,
    out: Annotated[Path, Option(help="The file for the model, such as satisfaction.yaml.")],
    split: TrainSplit = None,
    words: Annotated[bool, Option("--words", help="Learn from the prompts' words too.")] = False,
    score_on: ScoreOn = None,
    score_split: ScoreSplit = None,
) -> None:
    """Train the model that predicts ratings, on ratings of turns or of whole calls."""
    model = callersim.train_satisfaction(corpus, split=split, words=words)
    model.save(out)
    print(f"{out}: {model.model.source}")
    if score_on or score_split:
        ours, bundled = (
            one.score(score_on or corpus, split=score_split)
            for one in (model, callersim.Satisfaction())
        )
        print(f"Spearman's correlation is {ours:.3f}, and the bundled model's {bundled:.3f}")


def realism(
    corpus: Corpus,
    split: Annotated[str | None, Option(help="The split to score on.  [default: dev]")] = None,
    scenario: Annotated[
        str | None, Option(help="The calls' scenario. Left out, it is read off their acts.")
    ] = None,
    profile: Profile = "default",
    channel: Channel = "default",
    baselines: Annotated[bool, Option(help="Score five baselines beside it.")] = True,
    whole_calls: Annotated[bool, Option(help="Also call a clone of the real system.")] = True,
    replies: Annotated[Path | None, Option(help="Write the sampled replies to this file.")] = None,
    samples: Annotated[int, Option(help="How many replies to draw for each turn.")] = 5,
    seed: Seed = 0,
    report: Report = None,
    as_json: Json = False,
) -> None:
    """Compare a profile's replies and whole calls with those of real callers."""
    from callersim.report.realism import realism_text, write_realism

    check_outputs([corpus], replies, report)
    found = callersim.realism(
        corpus,
        split=split,
        scenario=scenario,
        profile=profile,
        channel=channel,
        baselines=baselines,
        whole_calls=whole_calls,
        samples=samples,
        seed=seed,
    )
    name = Path(profile).name or profile
    print(json.dumps(found.as_dict()) if as_json else realism_text(found, name))
    if replies:
        found.save_replies(replies)
    if report:
        write_realism(found, name, report)


def train_detector(
    corpus: Corpus,
    out: Annotated[Path, Option(help="The file for the detector, such as detector.json.")],
    split: TrainSplit = None,
    learner: Annotated[str, Option(help="boosted, neighbours or rules.")] = "boosted",
    search: Annotated[
        bool, Option("--search", help="Find the labels that are best learned together.")
    ] = False,
    score_on: ScoreOn = None,
    score_split: ScoreSplit = None,
    as_json: Json = False,
) -> None:
    """Train a detector that tells a live system when it has misheard, and when the caller knows."""
    import msgspec

    from callersim.report.trouble import detector_text

    check_outputs([corpus, score_on], out)
    tried = callersim.search_labels(corpus, split=split, learner=learner) if search else {}
    best = {name: next(iter(tried[name])) for name in ("origin", "awareness") if tried}
    detector = callersim.train_detector(corpus, split=split, learner=learner, together=best)
    detector.save(out)
    scores = (
        detector.score(score_on or corpus, split=score_split) if score_on or score_split else {}
    )
    found = {
        "turns": detector.turns,
        "rules": detector.rules(),
        "search": {name: {"+".join(k): f for k, f in row.items()} for name, row in tried.items()},
        "scores": msgspec.to_builtins(scores),
    }
    print(json.dumps(found) if as_json else detector_text(out, found))
