"""Fits a profile to real calls. What they cannot show comes from `priors.yaml`."""

import copy
import itertools
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from callersim.caller.temper import move_chances, recovery_chances
from callersim.channels.alignment import error_rate, smoothing
from callersim.engine.records import Floats
from callersim.fitting.models import Model
from callersim.fitting.speech import FEWEST, fit_length, fit_speech, is_fragment
from callersim.fitting.tables import fit_moves, fit_slots
from callersim.schema.behaviour import Cue, Strategy
from callersim.schema.call import Call, speaker
from callersim.schema.documents import Chance, Document, Section, Weight
from callersim.schema.population import load_population
from callersim.schema.profile import Profile, RecoveryRow

_BASE = "dstc2"  # which every member of `default` extends
_BASE_TURNS = 20  # that its rates count for


class _Priors(Section, kw_only=True):
    recovery: dict[str, Chance]
    recovery_weight: Weight
    profile: Profile


def fit_profile(
    calls: Sequence[Call], choices: Any, model: Model, source: str, smooth: bool
) -> Profile:
    """`choices` has a `Choice` for each turn. With `smooth`, it starts from the default callers."""
    priors = Document(Path(str(resources.files(__package__) / "priors.yaml"))).read(_Priors)
    base = load_population(_BASE)[0].profile if smooth and model.personal else None
    speakers = [str(speaker(call)) for call in calls for _ in call.turns]
    people = np.unique(speakers, return_inverse=True)[1]
    meant, most_slots = np.ones(len(choices), bool), np.bitwise_count(choices["picked"]).max()
    sources = dict.fromkeys(("moves", "slots", "most_slots"), f"fitted on {source}")
    if model.personal:
        profile, meant = _fit_conduct(calls, choices, priors, base)
        sources |= {key: text.format(corpus=source) for key, text in priors.profile.sources.items()}
    else:
        patience = replace(priors.profile.patience, carry=0.0, vents=0.0)
        profile = Profile(consistent=model.consistent, patience=patience)
        sources["patience"] = priors.profile.sources["patience"]
    recovery, start = move_chances(recovery_chances(profile)), base or Profile()
    profile.moves, of_moves = fit_moves(choices[meant], people[meant], recovery, model, start.moves)
    profile.slots, of_slots = fit_slots(choices, people, model, start.slots)
    profile.traits = replace(profile.traits, moves=start.traits.moves | of_moves, **of_slots)
    profile.most_slots = int(np.clip(most_slots, 1, 4))
    if base:
        profile.most_slots = base.most_slots if len(choices) < FEWEST else profile.most_slots
        sources |= _shares(profile, source, len(choices) >= FEWEST, [*of_moves, *of_slots])
    return replace(profile, sources=sources)


def _fit_conduct(
    calls: Sequence[Call], choices: Any, priors: _Priors, base: Profile | None
) -> tuple[Profile, Any]:
    """All but the two tables, and the turns whose moves were meant."""
    profile = copy.deepcopy(base or priors.profile)
    said = [turn.user for call in calls for turn in call.turns]
    fragments, missed = np.array(list(map(is_fragment, said))), _missed(calls, choices)
    unread = np.array(
        [bool(c.derived and t.user.text and not t.user.acts) for c in calls for t in c.turns]
    )
    meant = ~(fragments | missed | unread)
    profile.recovery = _fit_recovery(choices[meant], _weights(calls)[meant], priors, base)
    profile.speech = fit_speech(list(itertools.compress(said, ~unread)), profile.speech)
    call_of = np.repeat(np.arange(len(calls)), [len(call.turns) for call in calls])
    if len(said) >= FEWEST:
        shown = (choices["open_cue"] == Cue.IMPLICIT_CONFIRM).sum()
        usual = _BASE_TURNS * bool(base)
        misses = (missed.sum() + usual * profile.attention.misses) / max(shown + usual, 1)
        profile.length = fit_length(said, choices, call_of, profile.length)
        profile.barge_in.slips = round(float(fragments.mean()), 4)
        profile.attention.misses = round(float(misses), 3)
    return profile, meant


def _shares(profile: Profile, source: str, is_large: bool, traits: list[str]) -> dict[str, str]:
    """What came from the calls, and what from the default profile."""
    texts = {}
    for name, rows in {
        "moves": profile.moves,
        "slots": profile.slots,
        "recovery": profile.recovery,
    }.items():
        own = sum(bool(row.count) for row in rows.values())  # type: ignore[attr-defined]
        texts[name] = (
            f"{own} of {len(rows)} rows fitted on {source}, and smoothed toward the default "  # type: ignore[arg-type]
            "profile; those with a count of 0 are the default's"
        )
    found = f"{', '.join(traits)} fitted on {source}; the rest" if traits else "too few callers, so"
    texts["traits"] = f"{found} from the default profile"
    lacking = () if is_large else ("most_slots", "attention", "length", "speech", "barge_in")
    return texts | dict.fromkeys(lacking, f"under {FEWEST} turns, so from the default profile")


def _missed(calls: Sequence[Call], choices: Any) -> Any:
    """The turns that let a wrong value pass which the caller later came back to."""
    lengths = [len(call.turns) for call in calls]
    settled_at_end = choices["settled"][np.repeat(np.cumsum(lengths) - 1, lengths)]
    passed = (choices["strategy"] == Strategy.ACQUIESCE) & (
        choices["settled"] & ~settled_at_end != 0
    )
    return passed & (choices["open_cue"] == Cue.IMPLICIT_CONFIRM)


def _weights(calls: Sequence[Call]) -> Floats:
    rates = [
        error_rate(call.turns[turn - 1]) if turn else 0
        for call in calls
        for turn in range(len(call.turns))
    ]
    return smoothing(np.array(rates, float))


def _fit_recovery(
    choices: Any, weights: Floats, priors: _Priors, base: Profile | None
) -> dict[str, RecoveryRow]:
    cues = choices["open_cue"]
    counts = np.zeros((len(Cue), len(Strategy)))
    np.add.at(counts, (cues, choices["strategy"]), weights)
    prior = np.array([priors.recovery[name] for name in Strategy.names()])
    usual = (
        _BASE_TURNS * recovery_chances(base)
        if base
        else priors.recovery_weight * prior / prior.sum()
    )
    chances = counts + usual
    chances /= chances.sum(axis=1, keepdims=True)
    if Strategy.SCRATCH not in choices["strategy"]:  # the system had no such command
        chances[:, Strategy.SCRATCH] = prior[Strategy.SCRATCH] / prior.sum()
    chances = (chances / chances.sum(axis=1, keepdims=True)).round(4).clip(min=1e-4)
    return {
        cue.name.lower(): RecoveryRow(
            count=int((cues == cue).sum()),
            weight=round(float(counts[cue].sum()), 1),
            chances=dict(zip(Strategy.names(), chances[cue].tolist(), strict=True)),
        )
        for cue in Cue
        if cue != Cue.NONE
    }
