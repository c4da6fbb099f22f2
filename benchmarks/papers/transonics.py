"""Shin 2008, chapters 4 to 6: a doctor and a patient through a speech translator."""

from itertools import pairwise
from pathlib import Path
from statistics import mean

import callersim
from callersim.channels.alignment import error_rate
from papers import Beside, Figure, Ordering

# Chapters 4 and 6 are about 15 professionals who came once, and 5 about students over four weeks.
ONCE = {"wer": 0.39, "translator_wer": 0.15, "calls_per_caller": 1}
WEEKS = {"wer": 0.35, "translator_wer": 0.33, "profile": Path(__file__).with_name("students.yaml")}
SETTINGS = (
    f"scenario clinic, no feedback; chapters 4 and 6 with profile transonics and {ONCE}; "
    f"chapter 5 with {WEEKS | {'profile': 'students.yaml'}}"
)

RETRY_RATES = {"accommodating": 0.193, "normal": 0.313, "picky": 0.407}
GROUP = 15
CMS = 0.06


def consultations(calls: int, seed: int, **settings) -> list[callersim.Call]:
    settings = {"scenario": "clinic", "feedback": False} | settings
    return list(callersim.simulate(calls=calls, seed=seed, **settings))


def turns_of(calls):
    return [turn for call in calls for turn in call.turns]


def is_retried(turn) -> bool:
    return turn.relay.chosen is None


def accepted_cms(calls) -> float:
    return mean(turn.relay.cms for turn in turns_of(calls) if not is_retried(turn))


def length(turn) -> int:
    return len(turn.user.text.split())


def interfaces(chapter: str, paper: dict[str, float], screen, seed: int, settings):
    ours = {
        name: callersim.summarize(consultations(len(screen), seed, interface=name, **settings)).cms
        for name in ("speech", "yes_no")
    } | {"screen": callersim.summarize(screen).cms}
    for name, cms in paper.items():
        yield Figure(f"{chapter}: CMS delivered, {name}", cms, ours[name], within=CMS)
    in_order = ours["speech"] < ours["yes_no"] < ours["screen"]
    yield Ordering(f"{chapter}: speech < yes_no < screen", in_order)


def chapter_4(calls, seed: int):
    yield from interfaces("4", {"yes_no": 0.71, "screen": 0.78}, calls, seed, ONCE)
    yield Figure("4: CMS of accepted candidates", 0.84, accepted_cms(calls), within=CMS)
    lossy = [turn.relay for turn in turns_of(calls) if turn.relay.chosen == 0]
    worse = mean((relay.canonical_cms or 0) > relay.delivered_cms for relay in lossy)
    yield Beside("4: lossy choices where a canonical one was better", 0.13, worse)


def chapter_5(calls, seed: int):
    turns = turns_of(calls)
    weeks = [[call for call in calls if (call.call_number - 1) // 2 == week] for week in range(4)]
    accepting = [1 - mean(map(is_retried, turns_of(week))) for week in weeks]
    yield Figure("5: acceptance rate", 0.64, 1 - mean(map(is_retried, turns)))
    yield Ordering(
        "5: acceptance rises from the first week to the last", accepting[0] < accepting[3]
    )
    recognised = mean(callersim.concept_matching_score(t.user.text, t.heard[0].text) for t in turns)
    yield Figure("5: CMS of the recognised text", 0.655, recognised, within=CMS)
    yield Figure("5: CMS of accepted candidates", 0.84, accepted_cms(calls), within=CMS)
    rejected = mean(turn.relay.cms for turn in turns if is_retried(turn))
    yield Figure("5: CMS of rejected candidates", 0.25, rejected, within=CMS)
    for number, (week, paper) in enumerate(zip(weeks, (0.88, 0.85, 0.84, 0.82), strict=True), 1):
        yield Figure(f"5: CMS accepted, week {number}", paper, accepted_cms(week), within=CMS)
    yield from interfaces("5", {"speech": 0.51, "yes_no": 0.63, "screen": 0.67}, calls, seed, WEEKS)
    steps = [pair for call in calls for pair in pairwise(call.turns)]
    after = [mean(length(b) for a, b in steps if is_retried(a) == retried) for retried in (0, 1)]
    yield Figure("5: words an utterance", 5.16, mean(map(length, turns)), is_rate=False)
    yield Figure("5: words after an accept", 5.26, after[0], is_rate=False)
    yield Figure("5: words after a retry", 5.0, after[1], is_rate=False)
    yield Ordering("5: utterances are shorter after a retry", after[1] < after[0])
    shorter = [
        mean(length(b) < length(a) for c in week for a, b in pairwise(c.turns) if is_retried(a))
        for week in weeks
    ]
    for number, paper in enumerate((0.23, 0.20, 0.28, 0.30)):
        yield Figure(f"5: retries that got shorter, week {number + 1}", paper, shorter[number])
    yield Ordering("5: more retries get shorter in the last week", shorter[0] < shorter[3])
    yield Figure("5: right diagnoses", 19 / 32, mean(call.success for call in calls))


def chapter_6(calls):
    for kind, paper in RETRY_RATES.items():
        own = turns_of(call for call in calls if call.profile == kind)
        yield Figure(f"6: retry rate, {kind}", paper, mean(map(is_retried, own)), within=0.04)
    turns = turns_of(calls)
    yield Figure("6: utterances of the doctor", 33.46, len(turns) / len(calls), is_rate=False)
    good = [turn for turn in turns if error_rate(turn) <= 0.56]
    yield Figure("6: acceptance of good recognition", 0.9, 1 - mean(map(is_retried, good)))
    clusters, guesses = {}, {0.9: {}, 1.0: {}}
    for start in range(0, len(calls) - GROUP + 1, GROUP):
        logs = {call.id: callersim.choices_in(call) for call in calls[start : start + GROUP]}
        clusters |= (own := callersim.cluster_types(logs))
        for user in logs:  # leave one out, as the thesis does
            others = {other: kind for other, kind in own.items() if other != user}
            for stay, found in guesses.items():
                found[user] = NETWORKS[stay].fit(logs, others).infer(logs[user])[-1].likeliest
    truth = {call.id: call.profile for call in calls}

    def agreement(these, those) -> float:
        return mean(these[user] == those[user] for user in clusters)

    yield Beside(
        "6: the network agrees with the clusters", 13 / 15, agreement(guesses[0.9], clusters)
    )
    yield Beside("6: the same, with stay=1", None, agreement(guesses[1.0], clusters))
    yield Beside("6: the network finds the true type", None, agreement(guesses[0.9], truth))
    yield Beside("6: the same, with stay=1", None, agreement(guesses[1.0], truth))
    yield Beside("6: the clusters find the true type", None, agreement(clusters, truth))


NETWORKS = {stay: callersim.TypeNetwork(stay=stay) for stay in (0.9, 1.0)}


def feedback(calls: int, seed: int):
    found = []
    for is_on in (False, True):
        profile = Path(__file__).with_name("feedback_trial.yaml")
        normal, changes = [], []
        for call in consultations(calls, seed, profile=profile, feedback=is_on, **ONCE):
            log = [choice._replace(wer=None) for choice in callersim.choices_in(call)]
            beliefs = NETWORKS[0.9].infer(log)
            normal += (belief.likeliest == "normal" for belief in beliefs)
            changes += (
                now.retried != then.retried
                for (then, now), belief in zip(pairwise(log), beliefs, strict=False)
                if belief.decided in ("accommodating", "picky")
            )
        found.append((mean(normal), mean(changes)))
    for name, papers, ours in zip(
        ("turns taken for normal", "changes of behaviour"),
        ((0.37, 0.44), (0.31, 0.40)),
        zip(*found, strict=True),
        strict=True,
    ):
        yield Beside(f"6: {name}, without feedback", papers[0], ours[0])
        yield Beside(f"6: {name}, with feedback", papers[1], ours[1])


def figures(calls: int, seed: int):
    """A consultation is long, so a fifth as many are made."""
    once = consultations(calls // 5, seed, **ONCE)
    yield from chapter_4(once, seed)
    yield from chapter_5(consultations(calls // 5, seed, **WEEKS), seed)
    yield from chapter_6(once)
    yield from feedback(calls // 10, seed)
