"""Matsuyama and others: cutting in on a list, and finding the item that was meant."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import correlation, fmean

import callersim
from callersim.manager.pace import item_seconds
from callersim.schema.call import Turn
from papers import Figure, Ordering

SETTINGS = {"profile": "kyoto", "wer": 0.46, "calls_per_caller": 1}
ALPHAS = [step / 10 for step in range(11)]


def figures(calls: int, seed: int = 0, **changes) -> Iterator[Figure | Ordering]:
    def picks(scenario: str, alpha: float | str = "learned") -> dict[str, Turn]:
        """Each call's first choice, by the call's id."""
        settings = SETTINGS | changes | {"scenario": scenario, "alpha": alpha}
        made = callersim.simulate(calls=calls, seed=seed, **settings)
        return {call.id: turn for call in made for turn in call.turns[::-1] if chooses(turn)}

    for scenario, seconds, share in (("news", 5.65, 0.657), ("quiz", 1.59, 0.367)):
        turns = list(picks(scenario).values())
        yield Figure(f"{scenario}: seconds an item", seconds, fmean(map(item_length, turns)), False)
        yield Figure(f"{scenario}: choices by reference", share, fmean(map(refers, turns)))
        by_list = defaultdict(list)
        for turn in turns:
            by_list[item_length(turn)].append(refers(turn))
        r = correlation(list(by_list), list(map(fmean, by_list.values())))
        yield Ordering(f"{scenario}: reference grows with the items' length, r = {r:.2f}", r > 0.5)

    fixed = {
        alpha: {call: is_identified(turn) for call, turn in picks("quiz", alpha).items()}
        for alpha in ALPHAS
    }
    timing, fused, words = (fmean(fixed[alpha].values()) for alpha in (0, 0.1, 1))
    oracle = fmean(any(right.get(call) for right in fixed.values()) for call in fixed[0])
    learned = fmean(map(is_identified, turns))
    heard = callersim.summarize([callersim.Call(id="", turns=tuple(turns))])
    yield Figure("quiz: word accuracy", 0.519, 1 - heard.wer)
    yield Figure("quiz: identified by words alone", 0.383, words)
    yield Figure("quiz: by timing alone", 0.894, timing)
    yield Figure("quiz: with alpha = 0.1", 0.910, fused)
    yield Figure("quiz: with alpha learned", 0.923, learned)
    yield Figure("quiz: by the best alpha for each", 0.959, oracle)
    yield Ordering(
        "learned fusion beats fixed, which beats timing, which beats words",
        learned > fused > timing > words,
    )


def chooses(turn: Turn) -> bool:
    return any(act.intent == "choose" for act in turn.user.acts)


def refers(turn: Turn) -> bool:
    return "by_reference" in turn.user.manner


def is_identified(turn: Turn) -> bool:
    return turn.user.acts == turn.heard[0].acts


def item_length(turn: Turn) -> float:
    return fmean(item_seconds(act.value) for act in turn.system.acts if act.intent == "list")
