"""Simulated callers, fitted on real calls, for training and testing dialogue systems.

Importing the package registers its environments. Everything else loads on first use.
"""

from callersim.envs.suite import SUITE, register
lazy from callersim.analysis.analyze import Analysis, analyze
lazy from callersim.analysis.channel_score import ChannelScore, score_channel
lazy from callersim.analysis.satisfaction import Satisfaction
lazy from callersim.analysis.satisfaction_fit import train_satisfaction
lazy from callersim.analysis.segments import Segment, error_segments
lazy from callersim.analysis.summary import Summary, summarize
lazy from callersim.analysis.tagging import tag_calls
lazy from callersim.analysis.user_types import TypeNetwork, choices_in, cluster_types, read_choices
lazy from callersim.bots.protocol import Heard, Reply
lazy from callersim.channels.concepts import concept_matching_score
lazy from callersim.corpora.reading import read_calls
lazy from callersim.corpora.writers import write_calls
lazy from callersim.datasets.convert import convert
lazy from callersim.datasets.finish import Written
lazy from callersim.datasets.generate import generate
lazy from callersim.drafting.check import Checked, check
lazy from callersim.drafting.init import Drafted, init
lazy from callersim.drafting.json_schemas import json_schema
lazy from callersim.engine.state import End
lazy from callersim.envs.reward import Step
lazy from callersim.fitting.alpha import learn_alpha
lazy from callersim.fitting.fitted import Fitted, fit
lazy from callersim.fitting.imitation import Measured, imitate
lazy from callersim.learning.evaluate import Evaluation, evaluate
lazy from callersim.learning.offline import export_minari
lazy from callersim.learning.sb3 import make_sb3_env, policy_of
lazy from callersim.learning.train import train
lazy from callersim.learning.tuning import tune_manager
lazy from callersim.policies.network import Network
lazy from callersim.policies.policy import Policy, load_policy
lazy from callersim.reading.reading import Context, Reading
lazy from callersim.reading.rules import RuleReader
lazy from callersim.reading.trained import load_reader, train_reader
lazy from callersim.runner.channel_source import load_channel
lazy from callersim.runner.conversation import Conversation
lazy from callersim.runner.corruption import corrupt, n_best
lazy from callersim.runner.simulation import simulate
lazy from callersim.schema.call import Act, Call, Choice, Hypothesis
lazy from callersim.schema.errors import InputError
lazy from callersim.schema.links import Concepts, RoundTrip, Speech, Translator
lazy from callersim.schema.transcript import side_by_side, transcript
lazy from callersim.testing.compare import Comparison, compare
lazy from callersim.testing.failures import replay
lazy from callersim.testing.stress import stress
lazy from callersim.testing.verdict import Verdict
lazy from callersim.trouble.barge_in import BargeInPredictor, train_barge_in_predictor
lazy from callersim.trouble.detector import Detector, train_detector
lazy from callersim.trouble.search import search_labels
lazy from callersim.validation.realism import Realism, realism

__all__ = [
    "SUITE",
    "Act",
    "Analysis",
    "BargeInPredictor",
    "Call",
    "ChannelScore",
    "Checked",
    "Choice",
    "Comparison",
    "Concepts",
    "Context",
    "Conversation",
    "Detector",
    "Drafted",
    "End",
    "Evaluation",
    "Fitted",
    "Heard",
    "Hypothesis",
    "InputError",
    "Measured",
    "Network",
    "Policy",
    "Reading",
    "Realism",
    "Reply",
    "RoundTrip",
    "RuleReader",
    "Satisfaction",
    "Segment",
    "Speech",
    "Step",
    "Summary",
    "Translator",
    "TypeNetwork",
    "Verdict",
    "Written",
    "analyze",
    "check",
    "choices_in",
    "cluster_types",
    "compare",
    "concept_matching_score",
    "convert",
    "corrupt",
    "error_segments",
    "evaluate",
    "export_minari",
    "fit",
    "generate",
    "imitate",
    "init",
    "json_schema",
    "learn_alpha",
    "load_channel",
    "load_policy",
    "load_reader",
    "make_sb3_env",
    "n_best",
    "policy_of",
    "read_calls",
    "read_choices",
    "realism",
    "replay",
    "score_channel",
    "search_labels",
    "side_by_side",
    "simulate",
    "stress",
    "summarize",
    "tag_calls",
    "train",
    "train_barge_in_predictor",
    "train_detector",
    "train_reader",
    "train_satisfaction",
    "transcript",
    "tune_manager",
    "write_calls",
]

register()
