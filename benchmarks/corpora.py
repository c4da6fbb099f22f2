"""Users' own data in, and what the simulated corpora are worth. It needs CALLERSIM_CORPORA."""

import itertools
import os
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

import callersim

ROOT = Path(__file__).parent.parent
SOURCES = {
    "MultiWOZ hotels": "multiwoz/db/hotel_db.json",
    "MultiWOZ trains": "multiwoz/db/train_db.json",
    "MultiWOZ 2.2 schema": "multiwoz/schema.json",
    "SGD train schema": "sgd/train/schema.json",
    "SGD dev schema": "sgd/dev/schema.json",
    "DSTC2 restaurants.csv": "dstc2/restaurants.csv",
    "DSTC2 ontology": "dstc2/scripts/config/ontology_dstc2.json",
    "CamRest676": "convlab/camrest/data.zip",
    "the example Rasa project": ROOT / "examples/servers/rasa",
}
CALLS = 2000


def drafted(source: Path):
    with tempfile.TemporaryDirectory() as folder:
        return callersim.init(source, folder).scenario


def success(source: Path) -> float:
    calls = callersim.simulate(scenario=drafted(source), wer=0, calls=CALLS)
    return callersim.summarize(calls).success_rate


def replies(corpus: Path) -> dict[str, tuple[float, float]]:
    """F1 and perplexity on the dev split."""
    profiles = {
        "fitted on its train split": callersim.fit(corpus).profile,
        "a bigram fitted on the same": callersim.fit(corpus, model="bigram").profile,
        "default": "default",
        "bigram": "bigram",
    }
    found = {
        name: callersim.realism(corpus, profile=profile, baselines=False, whole_calls=False)
        for name, profile in profiles.items()
    }
    return {name: (one.f1, one.profile.replies.perplexity) for name, one in found.items()}


def f1(found: list[set], true: list[set]) -> float:
    shared = sum(len(ours & theirs) for ours, theirs in zip(found, true, strict=True))
    return 2 * shared / sum(map(len, found + true))


def derived(calls: list, scenario) -> float:
    """Of callers' acts as read from the text alone, against the corpus's labels."""
    bare = [
        replace(
            call,
            turns=tuple(
                replace(t, system=replace(t.system, acts=()), user=replace(t.user, acts=()))
                for t in call.turns
            ),
        )
        for call in calls
    ]
    with tempfile.TemporaryDirectory() as folder:
        callersim.write_calls(bare, Path(folder) / "bare.jsonl")
        read = list(callersim.read_calls(Path(folder) / "bare.jsonl", scenario=scenario))
    return f1(*([set(t.user.acts) for call in side for t in call.turns] for side in (read, calls)))


def examples(calls, heard: bool = True) -> tuple[list[str], list[set]]:
    """Each turn's words, with the slot just asked about; and the acts that were meant."""
    turns = [turn for call in calls for turn in call.turns]
    asking = ("request", "expl-conf", "select")
    asked = [[f"asked_{a.slot}" for a in t.system.acts if a.intent in asking][:1] for t in turns]
    texts = [t.heard[0].text if heard and t.heard else t.user.text * (not heard) for t in turns]
    inputs = [
        " ".join([*text.replace("'", "").split(), *slot])
        for text, slot in zip(texts, asked, strict=True)
    ]
    return inputs, [set(turn.user.acts) for turn in turns]


def classifier_f1(train: tuple[list[str], list[set]], test: tuple[list[str], list[set]]) -> float:
    """A logistic regression for each act with its slot and value, on words and pairs of words."""
    words = CountVectorizer(ngram_range=(1, 2), binary=True, token_pattern=r"\S+", min_df=2)
    inputs, unseen = words.fit_transform(train[0]), words.transform(test[0])
    found = [set() for _ in test[0]]
    for act in set().union(*train[1]):
        model = LogisticRegression(alpha=0.1, max_iter=1000)
        model.fit(inputs, [act in acts for acts in train[1]])
        for acts in itertools.compress(found, model.predict(unseen)):
            acts.add(act)
    return f1(found, test[1])


def worth(dstc2: Path) -> dict[str, float]:
    train, dev = (list(callersim.read_calls(dstc2, split=split)) for split in ("train", "dev"))
    fitted = callersim.fit(train, database=dstc2 / "restaurants.csv")
    with tempfile.TemporaryDirectory() as folder:
        ontology, rows = dstc2 / "scripts/config/ontology_dstc2.json", dstc2 / "restaurants.csv"
        unfitted = callersim.init(ontology, folder, database=rows).scenario
    test = examples(dev)
    scores = {"real calls, as heard": classifier_f1(examples(train), test)}
    for name, scenario in {"fitted": fitted.scenario, "bundled": unfitted}.items():
        for count in (len(train), 10_000):
            calls = list(callersim.simulate(scenario=scenario, calls=count))
            for text, heard in {"heard": True, "said": False}.items():
                title = f"{count:,} simulated, {name} phrasings, as {text}"
                scores[title] = classifier_f1(examples(calls, heard), test)
    return scores


def variety(corpora: Path) -> dict[str, int]:
    def distinct(calls) -> int:
        return callersim.convert(calls, os.devnull).diversity["distinct_utterances"]

    real = (callersim.read_calls(corpora / "dstc2", split=split) for split in ("train", "dev"))
    scenarios = {
        "restaurant": "restaurant",
        "DSTC2's database, with no phrasings": drafted(corpora / "dstc2/restaurants.csv"),
        "pizza, with no phrasings": ROOT / "examples/servers/pizza.yaml",
    }
    counts = {"DSTC2": distinct(itertools.islice(itertools.chain(*real), CALLS))}
    for (name, scenario), wer in itertools.product(scenarios.items(), (None, 0)):
        calls = callersim.simulate(scenario=scenario, calls=CALLS, wer=wer)
        counts[name + ", wer=0" * (wer == 0)] = distinct(calls)
    return counts


def main(corpora: Path) -> None:
    print("Success at wer=0, straight from init")
    for name, source in SOURCES.items():
        print(f"  {name:52}{success(corpora / source):.1%}")
    camrest, dstc2 = corpora / "convlab/camrest/data.zip", corpora / "dstc2"
    for title, corpus in {"CamRest676": camrest, "SGD": corpora / "sgd"}.items():
        print(f"Replies on {title} dev: F1 and perplexity")
        for name, (score, perplexity) in replies(corpus).items():
            print(f"  {name:52}{score:.3f} {perplexity:6.1f}")
    print("F1 of callers' acts that are read from the text")
    for name, corpus, source in [
        ("DSTC2 dev", dstc2, dstc2 / "scripts/config/ontology_dstc2.json"),
        ("CamRest676 dev", camrest, camrest),
    ]:
        calls = list(callersim.read_calls(corpus, split="dev"))
        print(f"  {name:52}{derived(calls, drafted(source)):.3f}")
    print("F1 on DSTC2 dev's ASR output, and its share of the first, by the training calls")
    scores = worth(dstc2)
    for name, score in scores.items():
        print(f"  {name:52}{score:.3f} {score / next(iter(scores.values())):6.1%}")
    print(f"Distinct utterances in {CALLS:,} calls, with values masked")
    for name, count in variety(corpora).items():
        print(f"  {name:52}{count:,}")


if __name__ == "__main__":
    if not os.environ.get("CALLERSIM_CORPORA"):
        sys.exit("set CALLERSIM_CORPORA to measure on real calls")
    main(Path(os.environ["CALLERSIM_CORPORA"]))
