"""Writes down what happens in a batch of consultations, as `Call` records."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from callersim.engine.acts import NONE
from callersim.engine.records import Ints
from callersim.engine.state import End
from callersim.interpreter.visit import RETRY, Answer, Feedback
from callersim.runner.batch import Batch
from callersim.runner.clinic import Clinic
from callersim.schema.call import (
    DIAGNOSE,
    Act,
    Call,
    Constraint,
    Hypothesis,
    Prompt,
    Relay,
    TaskGoal,
    Turn,
    Utterance,
)

_ADVICE = {
    Feedback.ACCEPT_MORE: "Small slips that keep your meaning are safe to send.",
    Feedback.RETRY_MORE: "If no option says what you meant, reject them and try again.",
}
_PROMPTS = [
    Prompt(_ADVICE[kind], (Act("feedback", "advice", kind.name.lower()),)) if kind else Prompt()
    for kind in Feedback
]
_ANSWERS = [*Answer.names(), None]  # NONE is the last
_ENDS = End.names()
_SPOKEN = ("recognised", "delivered", "answer", "relayed")


class _Noted(NamedTuple):
    """The fields of a `Visit` that a turn's record needs."""

    feedback: int
    asked: int
    phrase: int
    tries: int
    is_repeat: bool
    confidence: float
    shown: int
    concepts: list[int]
    likeness: list[float]
    chosen: int
    cms: float
    canonical_cms: float
    delivered_cms: float
    understood: int
    read_as: int


class Minutes:
    """Call `listen` after every step of the clinic."""

    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self._turns: list[list[Turn]] = [[] for _ in range(len(clinic.calls))]
        self._diseases = list(clinic.consultation.diseases)
        self._requests = [(Act("request", name),) for name in clinic.consultation.symptoms]
        self._phrases = self._texts(clinic.manual.phrases, slice(None))
        symptoms: Any = clinic.manual.symptoms
        self._canonical = [self._phrases[phrase] for phrase in symptoms["canonical"].tolist()]

    def listen(self) -> None:
        calls = self._clinic.calls
        lines = np.flatnonzero(calls["active"])
        visits = self._clinic.visits
        rows = zip(
            lines.tolist(),
            calls["turn"][lines].tolist(),
            map(_Noted, *(_column(visits[name][lines]) for name in _Noted._fields)),
            *(self._texts(visits[part], lines) for part in _SPOKEN),
            strict=True,
        )
        for line, turn, visit, *texts in rows:
            if turn == 0:
                self._turns[line] = []
            self._turns[line].append(self._turn(visit, *texts))

    def call(self, line: int) -> Call:
        """The line's call so far."""
        return next(self.calls(np.array([line])))

    def batch(self, lines: Ints) -> Batch:
        return Batch(list(self.calls(lines)))

    def calls(self, lines: Ints) -> Iterator[Call]:
        clinic = self._clinic
        for line in lines.tolist():
            call, visit, end = clinic.calls[line], clinic.visits[line], clinic.results.ends[line]
            person, truth = call["caller"]["person"], self._diseases[visit["disease"]]
            diagnosis = self._diseases[visit["diagnosis"]] if end == End.DONE else None
            yield Call(
                id=str(call["stream"]["call"]),
                caller=str(person["number"]),
                call_number=int(person["call_number"]),
                profile=clinic.members[person["member"]].name,
                goal=(TaskGoal(DIAGNOSE, (Constraint("disease", truth),), choice=diagnosis),),
                end=_ENDS[end] if end else None,
                success=bool(clinic.results.successes[line]) if end else None,
                seconds=round(float(call["clock"]["call"]), 2),
                turns=tuple(self._turns[line]),
            )

    def _turn(
        self, visit: _Noted, recognised: str, delivered: str, answer: str, relayed: str
    ) -> Turn:
        found = zip(visit.concepts[: visit.shown], visit.likeness, strict=False)
        canonical = (Hypothesis(self._canonical[c], self._requests[c], p) for c, p in found)
        taken_as = () if visit.understood == NONE else self._requests[visit.understood]
        is_sent = visit.chosen != RETRY
        relay = Relay(
            chosen=visit.chosen if is_sent else None,
            cms=visit.cms,
            canonical_cms=visit.canonical_cms if visit.shown else None,
            delivered=delivered,
            delivered_cms=visit.delivered_cms if is_sent else None,
            answer=answer,
            answer_heard=relayed,
            read_as=_ANSWERS[visit.read_as],
        )
        return Turn(
            _PROMPTS[visit.feedback],
            Utterance(self._phrases[visit.phrase], self._requests[visit.asked]),
            (Hypothesis(recognised, taken_as, visit.confidence), *canonical),
            ("repeat" if visit.is_repeat else "rephrase",) * (visit.tries > 1),
            relay=relay,
        )

    def _texts(self, words: Any, lines: Any) -> list[str]:
        counts = words["count"][lines].tolist()
        rows = words["each"][lines, : max(counts, default=0)].tolist()
        return [self._clinic.vocabulary.text(row[:n]) for row, n in zip(rows, counts, strict=True)]


def _column(values: Any) -> list[Any]:
    return (values.round(4) if values.dtype == float else values).tolist()
