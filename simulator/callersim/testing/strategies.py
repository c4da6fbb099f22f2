"""Hypothesis strategies, for properties of your own about a bot. They shrink toward less."""

from collections.abc import Sequence
from typing import Unpack

from hypothesis import strategies as st
from msgspec.structs import replace

from callersim.bots.protocol import Heard
from callersim.runner.simulation import simulate
from callersim.runner.switchboard import Settings
from callersim.schema.call import Hypothesis, Turn

_KEEP = 1000  # a draw of 0 drops a turn, 1 clears it of noise, and any other keeps it


def utterances(
    *, calls: int = 300, seed: int = 0, **settings: Unpack[Settings]
) -> st.SearchStrategy[Heard]:
    """What is heard of single turns of simulated calls. It takes the settings of `simulate`."""
    made = simulate(calls=calls, seed=seed, **settings)
    heard = {t.heard[0].text: Heard.of(t) for call in made for t in call.turns}
    return st.sampled_from(sorted(heard.values(), key=lambda text: (len(text), text)))


def conversations(
    *, most_turns: int = 12, calls: int = 300, seed: int = 0, **settings: Unpack[Settings]
) -> st.SearchStrategy[list[Heard]]:
    """Such utterances in any order."""
    return st.lists(utterances(calls=calls, seed=seed, **settings), min_size=1, max_size=most_turns)


def reductions(turns: Sequence[Turn]) -> st.SearchStrategy[tuple[Turn, ...]]:
    """A call's turns, with some left out and some heard as they were said."""
    cleared = [replace(t, heard=(Hypothesis(t.user.text, t.user.acts),)) for t in turns]
    draws = st.tuples(*[st.integers(0, _KEEP)] * len(turns))
    return draws.map(
        lambda picks: tuple(
            turn if pick > 1 else clear
            for pick, turn, clear in zip(picks, turns, cleared, strict=True)
            if pick
        )
    )
