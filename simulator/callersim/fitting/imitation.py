"""`measure`: runs a slow channel on a scenario's own phrases, and fits the fast one to it."""

import itertools
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from callersim.fitting.channel import KINDS, fit_channel
from callersim.fitting.fitted import Fitted
from callersim.runner.channel_source import ChannelSource, translates
from callersim.runner.channel_stage import Hypotheses
from callersim.runner.corruption import corrupt, n_best
from callersim.runner.simulation import simulate
from callersim.schema.call import Call, Hypothesis, Prompt, Turn, Utterance
from callersim.schema.channel import Channel
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError, one_of, whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import ProfileSource

FEWEST_UTTERANCES, MOST_UTTERANCES = 20, 1_000_000

_HELD_OUT = 5  # one utterance in so many checks the fit


@dataclass(frozen=True)
class Measured:
    """`check` has said, heard and imitated text for utterances that a trial fit did not see."""

    channel: Channel
    calls: list[Call]  # of one turn each: what was said, and what the measured channel made of it
    check: list[tuple[str, str, str]]

    def save(self, folder: PathLike) -> Path:
        """Write `channel.yaml`. It replaces only an earlier fit."""
        return Fitted(None, None, self.channel, len(self.calls), is_private=False).save(folder)[0]


def imitate(
    *,
    scenario: PathLike | Domain,
    channel: ChannelSource = "speech",
    profile: ProfileSource | None = None,
    utterances: int = 1000,
    seed: int = 0,
    kind: str | None = None,
    on_utterance: Callable[[], Any] | None = None,
) -> Measured:
    """The phrases are those that callers say in calls at the usual rate of errors."""
    count = whole_number("utterances", utterances, FEWEST_UTTERANCES, MOST_UTTERANCES)
    kind = one_of("kind", kind or ("translation" if translates(channel) else "speech"), KINDS)
    said = list(itertools.islice(_phrases(scenario, profile, count, seed), count))
    calls = _sent(said, n_best(said, channel=channel, seed=seed), on_utterance)
    source = f"{len(calls):,} simulated utterances through a measured channel"
    if not (fitted := _fit(calls, source, kind)):
        raise InputError("the channel made no errors; add noise, or ask for more utterances")
    trial = _fit([call for n, call in enumerate(calls) if n % _HELD_OUT], "", kind) or fitted
    held_out = [call.turns[0] for call in calls[::_HELD_OUT]]
    imitated = corrupt([turn.user.text for turn in held_out], channel=trial, seed=seed)
    pairs = zip(held_out, imitated, strict=True)
    return Measured(
        fitted,
        calls,
        [(t.user.text, t.heard[0].text, i) for t, i in pairs],
    )


def _sent(
    said: list[str], lists: Iterator[Hypotheses], on_utterance: Callable[[], Any] | None
) -> list[Call]:
    """A channel that breaks down, or Ctrl-C, leaves what has been measured so far."""
    calls: list[Call] = []
    try:
        for text, heard in zip(said, lists, strict=True):
            hypotheses = tuple(Hypothesis(words, (), sure) for words, sure in heard)
            calls.append(
                Call(id=str(len(calls)), turns=(Turn(Prompt(), Utterance(text), hypotheses),))
            )
            if on_utterance:
                on_utterance()
    except (InputError, KeyboardInterrupt) as error:
        if len(calls) < FEWEST_UTTERANCES:
            raise
        cause = str(error) or "interrupted"
        warnings.warn(f"{cause}; fitting on the first {len(calls):,} utterances", stacklevel=3)
    return calls


def _fit(calls: list[Call], source: str, kind: str) -> Channel | None:
    """The words are nobody's, so all are kept. They are this scenario's, so their rates hold."""
    fitted = fit_channel(calls, None, source, kind, several=1)
    return fitted and replace(fitted, domain_words=[], as_counted=True)


def _phrases(
    scenario: PathLike | Domain, profile: ProfileSource | None, count: int, seed: int
) -> Iterator[str]:
    chosen: dict[str, Any] = {"profile": profile} if profile else {}
    for call in simulate(scenario=scenario, calls=count, seed=seed, **chosen):
        for turn in call.turns:
            yield from filter(None, (turn.user.text, turn.relay and turn.relay.answer))
