"""Simulated callers, fitted on real calls, for training and testing dialogue systems.

Importing the package registers its environments. Everything else loads on first use.
"""

import importlib
from typing import TYPE_CHECKING

import gymnasium

if TYPE_CHECKING:
    from callersim.analysis.analyze import Analysis, analyze
    from callersim.analysis.channel_score import ChannelScore, score_channel
    from callersim.analysis.satisfaction import Satisfaction
    from callersim.analysis.satisfaction_fit import train_satisfaction
    from callersim.analysis.segments import Segment, error_segments
    from callersim.analysis.summary import Summary, summarize
    from callersim.analysis.tagging import tag_calls
    from callersim.analysis.user_types import TypeNetwork, choices_in, cluster_types, read_choices
    from callersim.bots.protocol import Heard, Reply
    from callersim.channels.concepts import concept_matching_score
    from callersim.corpora.jsonl import write_calls
    from callersim.corpora.reading import read_calls
    from callersim.corpora.sgd import sgd_scenario
    from callersim.engine.state import End
    from callersim.fitting.alpha import learn_alpha
    from callersim.fitting.fitted import Fitted, fit
    from callersim.fitting.imitation import Measured, imitate
    from callersim.reading.reading import Context, Reading
    from callersim.reading.rules import RuleReader
    from callersim.reading.trained import load_reader, train_reader
    from callersim.runner.channel_source import load_channel
    from callersim.runner.conversation import Conversation
    from callersim.runner.corruption import corrupt, n_best
    from callersim.runner.simulation import simulate
    from callersim.schema.call import Act, Call, Choice, Hypothesis
    from callersim.schema.errors import InputError
    from callersim.schema.links import Concepts, RoundTrip, Speech, Translator
    from callersim.schema.transcript import side_by_side, transcript
    from callersim.testing.compare import Comparison, compare
    from callersim.testing.failures import replay
    from callersim.testing.stress import stress
    from callersim.testing.verdict import Verdict
    from callersim.trouble.barge_in import BargeInPredictor, train_barge_in_predictor
    from callersim.trouble.detector import Detector, train_detector
    from callersim.trouble.search import search_labels
    from callersim.validation.realism import Realism, realism

__all__ = [
    "Act",
    "Analysis",
    "BargeInPredictor",
    "Call",
    "ChannelScore",
    "Choice",
    "Comparison",
    "Concepts",
    "Context",
    "Conversation",
    "Detector",
    "End",
    "Fitted",
    "Heard",
    "Hypothesis",
    "InputError",
    "Measured",
    "Reading",
    "Realism",
    "Reply",
    "RoundTrip",
    "RuleReader",
    "Satisfaction",
    "Segment",
    "Speech",
    "Summary",
    "Translator",
    "TypeNetwork",
    "Verdict",
    "analyze",
    "choices_in",
    "cluster_types",
    "compare",
    "concept_matching_score",
    "corrupt",
    "error_segments",
    "fit",
    "imitate",
    "learn_alpha",
    "load_channel",
    "load_reader",
    "n_best",
    "read_calls",
    "read_choices",
    "realism",
    "replay",
    "score_channel",
    "search_labels",
    "sgd_scenario",
    "side_by_side",
    "simulate",
    "stress",
    "summarize",
    "tag_calls",
    "train_barge_in_predictor",
    "train_detector",
    "train_reader",
    "train_satisfaction",
    "transcript",
    "write_calls",
]

_HOMES = {
    "analysis.analyze": ("Analysis", "analyze"),
    "analysis.channel_score": ("ChannelScore", "score_channel"),
    "validation.realism": ("Realism", "realism"),
    "analysis.satisfaction": ("Satisfaction",),
    "analysis.satisfaction_fit": ("train_satisfaction",),
    "analysis.segments": ("Segment", "error_segments"),
    "analysis.summary": ("Summary", "summarize"),
    "analysis.tagging": ("tag_calls",),
    "analysis.user_types": ("TypeNetwork", "choices_in", "cluster_types", "read_choices"),
    "bots.protocol": ("Heard", "Reply"),
    "channels.concepts": ("concept_matching_score",),
    "corpora.jsonl": ("write_calls",),
    "corpora.reading": ("read_calls",),
    "corpora.sgd": ("sgd_scenario",),
    "engine.state": ("End",),
    "fitting.alpha": ("learn_alpha",),
    "fitting.fitted": ("Fitted", "fit"),
    "fitting.imitation": ("Measured", "imitate"),
    "reading.reading": ("Context", "Reading"),
    "reading.rules": ("RuleReader",),
    "reading.trained": ("load_reader", "train_reader"),
    "runner.channel_source": ("load_channel",),
    "runner.conversation": ("Conversation",),
    "runner.corruption": ("corrupt", "n_best"),
    "runner.simulation": ("simulate",),
    "schema.call": ("Act", "Call", "Choice", "Hypothesis"),
    "schema.errors": ("InputError",),
    "schema.links": ("Concepts", "RoundTrip", "Speech", "Translator"),
    "schema.transcript": ("side_by_side", "transcript"),
    "testing.compare": ("Comparison", "compare"),
    "testing.failures": ("replay",),
    "testing.stress": ("stress",),
    "testing.verdict": ("Verdict",),
    "trouble.barge_in": ("BargeInPredictor", "train_barge_in_predictor"),
    "trouble.detector": ("Detector", "train_detector"),
    "trouble.search": ("search_labels",),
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
    vector_entry_point="callersim.envs.dialogue:DialogueVectorEnv",
)
gymnasium.register(
    "callersim/Interpreter-v0",
    entry_point="callersim.envs.interpreter:InterpreterEnv",
    vector_entry_point="callersim.envs.interpreter:InterpreterVectorEnv",
)
