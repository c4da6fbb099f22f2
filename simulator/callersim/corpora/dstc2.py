"""DSTC2 in its original layout (Henderson, Thomson and Williams, SIGDIAL 2014).

Only the fields declared here are read, so `audio-file` and `comments` never reach any output.
"""

import itertools
import math
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from callersim.schema.call import (
    DONTCARE,
    Act,
    Call,
    Constraint,
    Hypothesis,
    Prompt,
    TaskGoal,
    Turn,
    Utterance,
)
from callersim.schema.errors import InputError, suggest
from callersim.schema.files import read_json, read_text

TASK = "find_restaurant"
_MOST_MEGABYTES = 100
_NON_SPEECH = {
    *("noise", "sil", "unintelligible", "cough", "breathing", "inaudible"),
    *("tv_noise", "background_speech"),
}
_FALLBACK = re.compile(r"If there is no such venue(.*?)\.")
_SECOND_OFFER = "Don't go for the first venue"
# Answers to "The system understood me well". Train and dev never have plain "disagree".
_RATINGS = {
    **{"strongly disagree": 1.0, "disagree": 1.5, "slightly disagree": 2.0},
    **{"slightly agree": 3.0, "agree": 4.0, "strongly agree": 5.0},
}


class _Native(msgspec.Struct, rename="kebab"):
    pass


class _Act(_Native):
    act: str
    slots: list[tuple[str, str | int]] = []


class _Timed(_Native, kw_only=True):
    start_time: float | None = None
    end_time: float | None = None


class _Output(_Timed):
    dialog_acts: list[_Act]
    transcript: str = ""
    aborted: bool = False


class _Asr(_Native):
    asr_hyp: str
    score: float


class _Slu(_Native):
    slu_hyp: list[_Act]
    score: float = 1.0


class _Live(_Native):
    asr_hyps: list[_Asr] = []
    slu_hyps: list[_Slu] = []


class _Input(_Timed):
    live: _Live


class _LogTurn(_Native):
    output: _Output
    input: _Input


class _Log(_Native):
    session_id: str
    turns: list[_LogTurn]


class _Semantics(_Native):
    json: list[_Act]


class _LabelTurn(_Native):
    transcription: str
    semantics: _Semantics


class _Goal(_Native):
    constraints: list[tuple[str, str]]
    request_slots: list[str]
    text: str = ""


class _Feedback(_Native):
    success: bool | None = None
    questionnaire: list[tuple[str, str]] = []


class _Information(_Native):
    goal: _Goal
    feedback: _Feedback = msgspec.field(default_factory=_Feedback)


class _Label(_Native):
    task_information: _Information
    turns: list[_LabelTurn]
    caller_id: str | None = None


class _Ontology(_Native):
    informable: dict[str, list[str]] = {}


def splits(root: Path) -> dict[str, Path]:
    """Each split's list of calls. Empty if the folder is not DSTC2."""
    lists = sorted(root.glob("scripts/config/dstc2_*.flist"))
    return {path.stem.removeprefix("dstc2_"): path for path in lists}


def read_dstc2(root: Path, split: str) -> Iterator[Call]:
    lists = splits(root)
    if split not in lists:
        raise InputError(f"{root} has no split {split!r}; {suggest(split, lists)}")
    ontology = root / "scripts/config/ontology_dstc2.json"
    values = _read(ontology, _Ontology).informable if ontology.exists() else {}
    names = read_text(lists[split], _MOST_MEGABYTES).split()
    present = [root / "data" / name for name in names if (root / "data" / name).is_dir()]
    if present and len(present) < len(names):
        missing = f"{len(names) - len(present)} of the {len(names)} calls in {lists[split]}"
        warnings.warn(f"{missing} are not in {root / 'data'}, and are left out", stacklevel=2)
    numbers = _call_numbers(present)
    for folder in present:
        log, label = _read(folder / "log.json", _Log), _read(folder / "label.json", _Label)
        if len(log.turns) != len(label.turns):
            raise InputError(
                f"{folder}: log.json has {len(log.turns)} turns and label.json has "
                f"{len(label.turns)}; restore the call, or take it out of {lists[split].name}"
            )
        turns, feedback = tuple(map(_turn, log.turns, label.turns)), label.task_information.feedback
        answers = (
            answer for question, answer in feedback.questionnaire if "understood" in question
        )
        yield Call(
            id=log.session_id,
            caller=label.caller_id,
            call_number=numbers.get(folder.name, 1),
            goal=(_goal(label.task_information.goal, values, turns),),
            success=feedback.success,
            seconds=_between(0, log.turns[-1].input.end_time) if turns else None,
            rating=_RATINGS.get(next(answers, "")),
            turns=turns,
        )


def _call_numbers(folders: list[Path]) -> dict[str, int]:
    """A folder is named for its caller and its time."""
    dated = sorted(f.name for f in folders if re.fullmatch(r"voip-\w+-\d{8}_\d{6}", f.name))
    callers = itertools.groupby(dated, key=lambda name: name.rpartition("-")[0])
    return {name: number for _, names in callers for number, name in enumerate(names, 1)}


def _read[T](path: Path, record: type[T]) -> T:
    return read_json(path, record, "as the corpus has it, so restore the file")


def _turn(log: _LogTurn, label: _LabelTurn) -> Turn:
    system = _acts(log.output.dialog_acts, None)
    questions = [a.slot for a in system if a.intent in ("request", "select", "expl-conf")]
    asked = questions[0] if questions else None
    live = log.input.live
    # Scores are logs, and one text can be listed several times.
    top = max((heard.score for heard in live.asr_hyps), default=0)
    odds: dict[str, float] = {}
    for heard in live.asr_hyps:
        text = _speech(heard.asr_hyp)
        odds[text] = odds.get(text, 0) + math.exp(heard.score - top)
    hypotheses = [
        Hypothesis(text, (), round(share / sum(odds.values()), 4)) for text, share in odds.items()
    ]
    if (
        hypotheses and live.slu_hyps
    ):  # their list is not aligned with these, so only the best counts
        best = live.slu_hyps[0]
        acts, sure = _acts(best.slu_hyp, asked), round(best.score, 4)
        hypotheses[0] = replace(hypotheses[0], acts=acts, acts_confidence=sure)
    out, words = log.output, _speech(label.transcription)
    said = Utterance(
        words,
        _acts(label.semantics.json, asked),
        out.aborted and words != "",
        _between(out.start_time, log.input.start_time),
        _between(log.input.start_time, log.input.end_time),
    )
    prompt = Prompt(out.transcript, system, _between(out.start_time, out.end_time))
    return Turn(prompt, said, tuple(hypotheses))


def _between(start: float | None, end: float | None) -> float | None:
    return None if start is None or end is None else round(max(end - start, 0), 2)


def _speech(text: str) -> str:
    return " ".join(word for word in text.lower().split() if word not in _NON_SPEECH)


def _acts(native: list[_Act], asked: str | None) -> tuple[Act, ...]:
    acts = []
    for act in native:
        if not act.slots:
            acts.append(Act(act.act))
        for slot, value in act.slots:
            if slot == "slot":
                acts.append(Act(act.act, str(value)))
            elif slot != "count":
                acts.append(Act(act.act, asked if slot == "this" else slot, str(value)))
    return tuple(acts)


def _goal(goal: _Goal, values: dict[str, list[str]], turns: tuple[Turn, ...]) -> TaskGoal:
    """The goal as the caller read it. A first wish and a second offer stand only in its text."""
    fallback = _FALLBACK.search(goal.text)
    opening = goal.text[: fallback.start()] if fallback else goal.text
    placed = []
    for slot, final in goal.constraints:
        wish = final
        if fallback and ("any " if final == DONTCARE else final) in fallback[1]:
            said = [a.value for t in turns for a in t.user.acts if a.slot == slot and a.value]
            named = [v for v in values.get(slot, said) if re.search(rf"\b{re.escape(v)}", opening)]
            wish = max(named, key=len, default=final)
        place = opening.find(wish)
        constraint = Constraint(slot, wish, fallback=None if wish == final else final)
        placed.append((place if place >= 0 else len(opening), constraint))
    constraints = tuple(constraint for _, constraint in sorted(placed, key=lambda pair: pair[0]))
    return TaskGoal(TASK, constraints, tuple(goal.request_slots), _SECOND_OFFER in goal.text)
