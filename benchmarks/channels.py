"""The bundled channels against real recognition and real translation that their fits never saw."""

import os
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path
from statistics import mean

import jellyfish
import numpy as np
from rapidfuzz.distance import Levenshtein
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

import callersim
from callersim.channels.alignment import bare_words, word_errors


def spoken(corpus: Path, split: str) -> list[tuple[str, str, list[tuple[str, float]]]]:
    """Each utterance with its call's id and its n-best list."""
    return [
        (call.id, turn.user.text, [(heard.text, heard.confidence) for heard in turn.heard])
        for call in callersim.read_calls(corpus, split=split)
        for turn in call.turns
        if bare_words(turn.user.text)
    ]


class Detective:
    """Tries to tell simulated errors from real ones, by their number, kind, fluency and rarity."""

    def __init__(self, train) -> None:
        heard = [("^", *bare_words(hypotheses[0][0]), "$") for _, _, hypotheses in train]
        self._words = Counter(word for words in heard for word in words)
        self._pairs = Counter(pair for words in heard for pair in pairwise(words))

    def clues(self, said_text: str, heard_text: str) -> list[float]:
        said, heard = bare_words(said_text), bare_words(heard_text)
        tags = [edit.tag for edit in Levenshtein.editops(said, heard)]
        steps = pairwise(("^", *heard, "$"))
        return [
            *(len(said), len(heard), len(tags), len(tags) / len(said)),
            *map(tags.count, ("replace", "delete", "insert")),
            mean(np.log((self._pairs[step] + 0.1) / (self._words[step[0]] + 50)) for step in steps),
            Levenshtein.normalized_distance(" ".join(said), " ".join(heard)),
            min(map(self._words.__getitem__, heard), default=0),
        ]

    def area(self, real, simulated: list[str]) -> float:
        calls, said, lists = zip(*real, strict=True)
        heard = [hypotheses[0][0] for hypotheses in lists] + simulated
        clues, is_real = list(map(self.clues, said * 2, heard)), np.repeat([1, 0], len(said))
        model = HistGradientBoostingClassifier(max_depth=4, early_stopping=False, random_state=0)
        guesses = cross_val_predict(
            model,
            np.array(clues),
            is_real,
            groups=calls * 2,
            cv=GroupKFold(5),
            method="predict_proba",
        )
        return roc_auc_score(is_real, guesses[:, 1])


def list_figures(said: list[str], lists) -> dict[str, float]:
    errors = [[word_errors(text, h) for h, _ in own] for text, own in zip(said, lists, strict=True)]
    words, is_right = sum(len(bare_words(text)) for text in said), [not row[0] for row in errors]
    return {
        "sentence error rate": 1 - mean(is_right),
        **{f"best of {n}": sum(min(row[:n]) for row in errors) / words for n in (1, 3, 10)},
        "confidence's ROC area": roc_auc_score(is_right, [own[0][1] for own in lists]),
        "edits from best to rival": mean(
            word_errors(own[0][0], rival) for own in lists for rival, _ in own[1:]
        ),
    }


def recognition(dstc2: Path) -> tuple[dict[str, float], dict[str, float]]:
    """The figures of dev's lists, and of simulated ones at the same rate."""
    _, said, lists = zip(*spoken(dstc2, "dev"), strict=True)
    real, channel = list_figures(said, lists), callersim.load_channel("default", hypotheses=10)
    ours = list(callersim.n_best(said, channel=channel, wer=real["best of 1"]))
    return real, list_figures(said, ours)


def areas(dstc2: Path, channel: str, seeds: int) -> list[float]:
    dev, detective = spoken(dstc2, "dev"), Detective(spoken(dstc2, "train"))
    said = [text for _, text, _ in dev]
    wer = callersim.score_channel(said, (lists[0][0] for *_, lists in dev)).wer
    return [
        detective.area(dev, list(callersim.corrupt(said, channel=channel, wer=wer, seed=seed)))
        for seed in range(seeds)
    ]


def sounds_alike(said: list[str], heard: list[str]) -> float:
    """The share of substitutions whose Metaphone codes are at least half the same."""
    pairs = (
        (these[edit.src_pos], those[edit.dest_pos])
        for these, those in zip(map(bare_words, said), map(bare_words, heard), strict=True)
        for edit in Levenshtein.editops(these, those)
        if edit.tag == "replace"
    )
    codes = (map(jellyfish.metaphone, pair) for pair in pairs)
    return mean(Levenshtein.normalized_similarity(*pair) >= 0.5 for pair in codes)


def other_domains(corpora: Path) -> dict[str, list[str]]:
    def texts(corpus: str) -> list[str]:
        calls = callersim.read_calls(corpora / corpus, split="dev")
        return [" ".join(bare_words(turn.user.text)) for call in calls for turn in call.turns]

    return {"SGD's users": texts("sgd"), "MLQE-PE's post-edits": texts("mlqe-pe")}


def translation(mlqe: Path) -> tuple[callersim.ChannelScore, callersim.ChannelScore]:
    turns = [call.turns[0] for call in callersim.read_calls(mlqe, split="dev")]
    said = [" ".join(bare_words(turn.user.text)) for turn in turns]
    real = callersim.score_channel(said, (turn.heard[0].text for turn in turns))
    return real, callersim.score_channel(said, callersim.corrupt(said, channel="mt", wer=real.wer))


def main(corpora: Path) -> None:
    for channel in ("default", "uniform"):
        found = areas(corpora / "dstc2", channel, 5)
        print(
            f"ROC area against {channel}: {mean(found):.3f} ({min(found):.3f} to {max(found):.3f})"
        )
    real, ours = recognition(corpora / "dstc2")
    print(f"\n{'DSTC2 dev':28}{'real':>8}{'ours':>8}")
    for name in real:
        print(f"{name:28}{real[name]:8.3f}{ours[name]:8.3f}")
    _, said, lists = zip(*spoken(corpora / "dstc2", "dev"), strict=True)
    print(
        f"real substitutions that sound alike: {sounds_alike(said, [h[0][0] for h in lists]):.2f}\n"
    )
    for name, said in other_domains(corpora).items():
        for wer in (0.05, 0.25, 0.5):
            heard = list(callersim.corrupt(said, wer=wer))
            measured, alike = callersim.score_channel(said, heard).wer, sounds_alike(said, heard)
            print(f"{name:24}wer {wer:<5} measured {measured:.3f}, sound alike {alike:.2f}")
    print(f"\n{'MLQE-PE dev':28}{'real':>8}{'ours':>8}")
    real_mt, our_mt = translation(corpora / "mlqe-pe")
    for name in ("wer", "substitutions", "deletions", "insertions", "ser", "cms"):
        print(f"{name:28}{getattr(real_mt, name):8.3f}{getattr(our_mt, name):8.3f}")


if __name__ == "__main__":
    if not os.environ.get("CALLERSIM_CORPORA"):
        sys.exit("set CALLERSIM_CORPORA to measure the channels")
    main(Path(os.environ["CALLERSIM_CORPORA"]))
