"""Fits a profile to real calls. What they cannot show comes from `priors.yaml`."""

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
from callersim.schema.profile import Profile, RecoveryRow


class _Priors(Section, kw_only=True):
    recovery: dict[str, Chance]
    recovery_weight: Weight
    profile: Profile


def fit_profile(calls: Sequence[Call], choices: Any, model: Model, source: str) -> Profile:
    """`choices` has a `Choice` for each turn of the calls."""
    priors = Document(Path(str(resources.files(__package__) / "priors.yaml"))).read(_Priors)
    speakers = [str(speaker(call)) for call in calls for _ in call.turns]
    people = np.unique(speakers, return_inverse=True)[1]
    meant = np.ones(len(choices), bool)
    sources = dict.fromkeys(("moves", "slots", "most_slots"), f"fitted on {source}")
    if model.personal:
        profile = priors.profile
        said = [turn.user for call in calls for turn in call.turns]
        fragments, missed = np.array(list(map(is_fragment, said))), _missed(calls, choices)
        meant = ~(fragments | missed)
        profile.recovery = _fit_recovery(choices[meant], _weights(calls)[meant], priors)
        profile.speech = fit_speech(said, profile.speech)
        call_of = np.repeat(np.arange(len(calls)), [len(call.turns) for call in calls])
        profile.length = fit_length(said, choices, call_of, profile.length)
        if len(said) >= FEWEST:
            shown = (choices["open_cue"] == Cue.IMPLICIT_CONFIRM).sum()
            profile.barge_in.slips = round(float(fragments.mean()), 4)
            profile.attention.misses = round(float(missed.sum() / max(shown, 1)), 3)
        sources |= {key: text.format(corpus=source) for key, text in profile.sources.items()}
    else:
        patience = replace(priors.profile.patience, carry=0.0, vents=0.0)
        profile = Profile(consistent=model.consistent, patience=patience)
        sources["patience"] = priors.profile.sources["patience"]
    recovery = move_chances(recovery_chances(profile))
    profile.moves, profile.traits.moves = fit_moves(choices[meant], people[meant], recovery, model)
    profile.slots, spreads = fit_slots(choices, people, model)
    return replace(
        profile,
        sources=sources,
        most_slots=int(np.clip(np.bitwise_count(choices["picked"]).max(), 1, 4)),
        traits=replace(profile.traits, **spreads),
    )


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


def _fit_recovery(choices: Any, weights: Floats, priors: _Priors) -> dict[str, RecoveryRow]:
    cues = choices["open_cue"]
    counts = np.zeros((len(Cue), len(Strategy)))
    np.add.at(counts, (cues, choices["strategy"]), weights)
    prior = np.array([priors.recovery[name] for name in Strategy.names()])
    chances = counts + priors.recovery_weight * prior / prior.sum()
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
