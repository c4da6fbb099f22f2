"""Simulated callers, fitted on real calls, for training and testing dialogue systems.

Importing the package registers `callersim/Dialogue-v0`. Everything else loads on first use.
"""

import importlib
from typing import TYPE_CHECKING

import gymnasium

if TYPE_CHECKING:
    from callersim.analysis.realism import Realism, realism
    from callersim.analysis.segments import Segment, error_segments
    from callersim.analysis.summary import Summary, summarize
    from callersim.bots.protocol import Heard, Reply
    from callersim.corpora.jsonl import write_calls
    from callersim.corpora.reading import read_calls
    from callersim.corpora.sgd import sgd_scenario
    from callersim.engine.state import End
    from callersim.fitting.alpha import learn_alpha
    from callersim.fitting.fitted import Fitted, fit
    from callersim.reading.reading import Context, Reading
    from callersim.reading.rules import RuleReader
    from callersim.reading.trained import load_reader, train_reader
    from callersim.runner.conversation import Conversation
    from callersim.runner.corruption import corrupt
    from callersim.runner.simulation import simulate
    from callersim.schema.call import Act, Call
    from callersim.schema.errors import InputError
    from callersim.schema.transcript import side_by_side, transcript
    from callersim.testing.compare import Comparison, compare
    from callersim.testing.failures import replay
    from callersim.testing.stress import stress
    from callersim.testing.verdict import Verdict

__all__ = [
    "Act",
    "Call",
    "Comparison",
    "Context",
    "Conversation",
    "End",
    "Fitted",
    "Heard",
    "InputError",
    "Reading",
    "Realism",
    "Reply",
    "RuleReader",
    "Segment",
    "Summary",
    "Verdict",
    "compare",
    "corrupt",
    "error_segments",
    "fit",
    "learn_alpha",
    "load_reader",
    "read_calls",
    "realism",
    "replay",
    "sgd_scenario",
    "side_by_side",
    "simulate",
    "stress",
    "summarize",
    "train_reader",
    "transcript",
    "write_calls",
]

_HOMES = {
    "analysis.realism": ("Realism", "realism"),
    "analysis.segments": ("Segment", "error_segments"),
    "analysis.summary": ("Summary", "summarize"),
    "bots.protocol": ("Heard", "Reply"),
    "corpora.jsonl": ("write_calls",),
    "corpora.reading": ("read_calls",),
    "corpora.sgd": ("sgd_scenario",),
    "engine.state": ("End",),
    "fitting.alpha": ("learn_alpha",),
    "fitting.fitted": ("Fitted", "fit"),
    "reading.reading": ("Context", "Reading"),
    "reading.rules": ("RuleReader",),
    "reading.trained": ("load_reader", "train_reader"),
    "runner.conversation": ("Conversation",),
    "runner.corruption": ("corrupt",),
    "runner.simulation": ("simulate",),
    "schema.call": ("Act", "Call"),
    "schema.errors": ("InputError",),
    "schema.transcript": ("side_by_side", "transcript"),
    "testing.compare": ("Comparison", "compare"),
    "testing.failures": ("replay",),
    "testing.stress": ("stress",),
    "testing.verdict": ("Verdict",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


gymnasium.register(
    "callersim/Dialogue-v0",
    entry_point="callersim.envs.dialogue:DialogueEnv",
    vector_entry_point="callersim.envs.vector:DialogueVectorEnv",
)
