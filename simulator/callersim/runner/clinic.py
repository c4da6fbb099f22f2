"""A batch of consultations. `Interpreter-v0` and `simulate` run on it."""

from typing import TypedDict

import numpy as np

from callersim.caller.temper import build_temper
from callersim.channels.leaning import Lexis
from callersim.engine.records import Ints, table
from callersim.engine.vocabulary import Vocabulary
from callersim.interpreter.manual import build_manual, build_understanding
from callersim.interpreter.network import load_network, wiring_of
from callersim.interpreter.visit import Feedback, Interface, Visit
from callersim.runner import relay_stages as stages
from callersim.runner.board import Board, roster_of
from callersim.runner.channel_source import ChannelSource, best_only, parts_of
from callersim.runner.channel_stage import ChannelStage
from callersim.schema.consultation import Consultation, load_consultation
from callersim.schema.errors import InputError, finite, one_of, whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import ProfileSource, load_population

MAX_TURNS = 60


class RelaySettings(TypedDict, total=False):
    """What only a consultation takes. See `Clinic`."""

    translator: ChannelSource
    translator_wer: float | None
    interface: str
    feedback: bool


class Clinic(Board):
    """Doctors and patients, with the device between them."""

    environment = "Interpreter-v0"

    def __init__(
        self,
        size: int,
        *,
        scenario: PathLike | Consultation = "clinic",
        profile: ProfileSource = "transonics",
        channel: ChannelSource = "default",
        wer: float | None = None,
        translator: ChannelSource = "mt",
        translator_wer: float | None = None,
        interface: str = "screen",
        feedback: bool = True,
        calls_per_caller: int | PathLike | None = None,
        max_turns: int | None = None,
        success_reward: float = 20.0,
        turn_reward: float = -0.2,
        second_reward: float = 0.0,
    ) -> None:
        if feedback not in (True, False):
            raise InputError(f"feedback={feedback!r} must be True or False")
        self.consultation, self._advises = load_consultation(scenario), feedback
        self.members = load_population(profile)
        self._temper, self.vocabulary = build_temper(self.members), Vocabulary()
        self.manual = build_manual(self.consultation, self.vocabulary)
        spoken = Lexis(list(self.vocabulary.words))
        hears = best_only(parts_of(channel, wer))
        translates = best_only(parts_of(translator, translator_wer, "translator_wer"))
        recognisers = [
            ChannelStage(hears, self.vocabulary, scenario=spoken, number=side, is_final=False)
            for side in range(2)
        ]
        heard = len(self.vocabulary)
        translators = [
            ChannelStage(
                translates,
                self.vocabulary,
                scenario=spoken,
                number=2 + side,
                is_final=False,
                inputs=None if recognisers[side].is_open else heard,
            )
            for side in range(2)
        ]
        self._channels = recognisers[0], translators[0], recognisers[1], translators[1]
        self._knows = build_understanding(self.consultation, self.vocabulary)
        self.action_names, self.observation_names = Feedback.names(), list(stages.OBSERVATIONS)
        self.rules = stages.Rules(
            roster_of(calls_per_caller, self.members),
            wiring_of(load_network()),
            Interface[one_of("interface", interface, Interface.names()).upper()].value,
            MAX_TURNS if max_turns is None else whole_number("max_turns", max_turns, 2),
            finite("success_reward", success_reward),
            finite("turn_reward", turn_reward),
            finite("second_reward", second_reward),
        )
        self._open(size)
        self._tune(self._channels)

    def step(self, commands: Ints) -> None:
        calls, visits = self.calls, self.visits
        rules, manual, knows = self.rules, self.manual, self._knows
        hear_doctor, to_patient, hear_patient, to_doctor = self._channels
        stages.ask_all(calls, visits, commands, rules, manual, self._temper)
        self._carry(hear_doctor)
        stages.choose_all(calls, visits, rules, manual, knows, self._temper)
        self._carry(to_patient)
        stages.answer_all(calls, visits, commands, manual, knows)
        self._carry(hear_patient)
        stages.pass_on_all(calls, visits, manual, knows)
        self._carry(to_doctor)
        stages.weigh_all(calls, visits, commands, rules, manual, knows, self._temper, self.results)

    def advice(self) -> Ints:
        actions = np.zeros(len(self.calls), np.int64)
        if self._advises:
            stages.advise_all(self.visits, self.rules, actions)
        return actions

    def _open(self, size: int) -> None:
        super()._open(size)
        self.visits = table(Visit, size)
        self.results.masks[:] = 1

    def _make_ordinary(self, rate: int) -> None:
        self._advises = False
        self.rules = self.rules._replace(
            roster=np.array([0, 1]), interface=Interface.SCREEN.value, max_turns=MAX_TURNS
        )
