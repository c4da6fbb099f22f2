"""A call centre's export: a row for each utterance with its speaker, or for each exchange."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from callersim.corpora.columns import column, first_column, fractions
from callersim.corpora.turn_order import in_order, seconds_of
from callersim.schema.call import Act, Call, Hypothesis, Prompt, Turn, Utterance, acts_written_in
from callersim.schema.database import Database, tidied
from callersim.schema.errors import InputError

_CALLS = ("call", "conversation", "session", "dialogue", "dialog", "interaction", "contact", "chat")
_NAMES = {
    "call_id": " ".join([*(f"{name}_id" for name in _CALLS), "call_sid conv_id", *_CALLS, "id"]),
    "speaker": "speaker role speaker_role participant_role party participant sender who from side",
    "text": "text utterance transcript transcription message content said",
    "system": "system system_text prompt prompt_text bot bot_text agent_text agent",
    "user": "user_text caller_text customer_text utterance transcript said reply response text "
    "user customer caller",
    "turn": "turn turn_index turn_number turn_no sequence seq step order index turn_id",
    "time": "timestamp start_time time start offset date_time created_at",
    "caller": "caller_id customer_id user_id ani caller_number phone_number phone caller customer",
    "heard": "heard heard_text asr asr_text hypothesis recognised recognized",
    "confidence": "confidence asr_confidence conf",
    "acts": "acts dialogue_acts dialog_acts user_acts",
    "system_acts": "system_acts",
    "barge_in": "barge_in interrupted",
    "success": "success resolved outcome disposition",
    "rating": "rating csat satisfaction",
}
COLUMNS = {name: names.split() for name, names in _NAMES.items()}
_SYSTEMS = r"\b(agent|system|sys|bot|chatbot|voicebot|assistant|ivr|operator|rep|advis[eo]r|ai)\b"
_USERS = r"\b(caller|customer|user|usr|client|visitor|human|guest|member|patient)\b"
_YES = ("1", "1.0", "true", "yes", "y", "success", "successful", "resolved", "completed", "solved")
_NO = ("0", "0.0", "false", "no", "n", "failed", "failure", "unresolved", "abandoned", "unsolved")


class _Line(NamedTuple):
    """What one side said in one row."""

    is_system: bool
    text: str
    acts: tuple[Act, ...] = ()
    heard: Hypothesis | None = None
    barge_in: bool = False


def has_turns(table: Database) -> bool:
    speakers = _speaker_column(table)
    return bool(_cells(table, "call_id") and (speakers or _cells(table, "system")))


def read_turns(table: Database) -> Iterator[Call]:
    ids = _filled(table, "call_id")
    lines, rows_of = list(_lines(table)), defaultdict(list)
    for row, name in enumerate(ids):
        if not name:
            raise InputError(f"{table.path}, line {table.lines[row]}: the row has no call id")
        rows_of[name].append(row)
    turns, times, outcomes = (_filled(table, name) for name in ("turn", "time", "success"))
    ratings, numbers = _ratings(table), Counter[str | None]()
    callers = _filled(table, "caller")
    if callers == _filled(table, "user") and not _speaker_column(table):
        callers = [""] * len(ids)
    for name, rows in rows_of.items():
        caller = next(filter(None, (_person(callers[row]) for row in rows)), None)
        numbers[caller] += 1
        outcome = next((outcomes[row].lower() for row in reversed(rows) if outcomes[row]), "")
        ordered = in_order(rows, [turns[row] for row in rows], [times[row] for row in rows])
        yield Call(
            id=name,
            caller=caller,
            call_number=numbers[caller] if caller else 1,
            success=outcome in _YES if outcome in _YES + _NO else None,
            seconds=seconds_of([times[row] for row in rows]),
            rating=next(filter(None, (ratings[row] for row in reversed(rows))), msgspec.UNSET),
            turns=tuple(_turns([line for row in ordered for line in lines[row]])),
        )


def _cells(table: Database, name: str) -> list[str] | None:
    return first_column(table, COLUMNS[name])


def _filled(table: Database, name: str) -> list[str]:
    return list(map(tidied, _cells(table, name) or [""] * len(table.rows)))


def _person(cell: str) -> str:
    """A telephone number is the same however it is spaced."""
    return re.sub(r"\D", "", cell) if re.fullmatch(r"[\d\s()+.-]{7,}", cell) else cell.casefold()


def _side(cell: str) -> bool | None:
    """Whether it names the system. None if it names neither side."""
    words = re.sub(r"[\W\d_]+", " ", cell.lower())
    return True if re.search(_SYSTEMS, words) else False if re.search(_USERS, words) else None


def _speaker_column(table: Database) -> list[str] | None:
    """Of the likely columns, the one that names the most sides."""
    columns = filter(None, map(table.column, COLUMNS["speaker"]))
    sides = [({_side(cell) for cell in set(cells)}, cells) for cells in columns]
    named = [(None not in its, cells) for its, cells in sides if its - {None}]
    named += [(False, cells) for _, cells in sides if len(set(cells)) == 2 and not named]
    return max(named, key=lambda pair: pair[0], default=(False, None))[1]


def _lines(table: Database) -> Iterator[list[_Line]]:
    speakers = _speaker_column(table)
    texts = column(table, COLUMNS["text"]) if speakers else _cells(table, "user")
    guesses = _cells(table, "heard")
    if not (texts or guesses):
        raise InputError(
            f"{table.path}: no column holds what was said; call it "
            f"`{'text' if speakers else 'user_text'}`. The table has {', '.join(table.header)}"
        )
    sure = fractions(table, _filled(table, "confidence"), "confidence")
    acts, prompts, prompt_acts, cuts = (
        _filled(table, name) for name in ("acts", "system", "system_acts", "barge_in")
    )
    sides = {cell: _side(cell) for cell in set(speakers or ())}
    for row, line in enumerate(table.lines):
        text, place = tidied((texts or guesses or [])[row]), f"{table.path}, line {line}"
        best = tidied(guesses[row]) if guesses and texts else None
        confidence = sure[row]
        heard = (
            None if best is None else Hypothesis(best, (), 1 if confidence is None else confidence)
        )
        said = _Line(False, text, _acts(acts[row], place), heard, cuts[row].lower() in _YES)
        if not speakers:
            yield [_Line(True, prompts[row], _acts(prompt_acts[row], place)), said]
        elif (is_system := sides[speakers[row]]) is not None:
            yield [said._replace(is_system=is_system)]
        elif text:
            raise InputError(
                f"{place}: the speaker {speakers[row]!r} is neither side; call it agent or caller"
            )
        else:
            yield []


def _acts(cell: str, place: str) -> tuple[Act, ...]:
    try:
        if cell.startswith("["):
            return msgspec.json.decode(cell, type=tuple[Act, ...])
        if (acts := acts_written_in(cell)) or not cell:
            return acts
    except msgspec.DecodeError, RecursionError:
        pass
    raise InputError(
        f"{place}: write the acts {cell!r:.80} as inform(size=large) bye(), or as JSON"
    )


def _ratings(table: Database) -> list[float | None]:
    ratings: list[float | None] = []
    for cell, line in zip(_filled(table, "rating"), table.lines, strict=True):
        if cell and not re.fullmatch(r"[1-4]([.,]\d+)?|5([.,]0+)?", cell):
            raise InputError(
                f"{table.path}, line {line}: the rating {cell!r} must be from 1 to 5; rescale the "
                "column, or rename it to leave it out"
            )
        ratings.append(float(cell.replace(",", ".")) if cell else None)
    return ratings


def _turns(lines: Sequence[_Line]) -> Iterator[Turn]:
    """Rows in which one side goes on speaking are joined."""
    prompt = None
    for is_system, group in itertools.groupby(lines, lambda line: line.is_system):
        run = list(group)
        text = " ".join(filter(None, (line.text for line in run)))
        acts = tuple(act for line in run for act in line.acts)
        if is_system:
            prompt = Prompt(text, acts)
            continue
        guesses = [line.heard for line in run if line.heard]
        best = " ".join(filter(None, (guess.text for guess in guesses)))
        heard = (Hypothesis(best, (), min(g.confidence for g in guesses)),) if guesses else ()
        yield Turn(prompt or Prompt(), Utterance(text, acts, run[0].barge_in), heard)
        prompt = None
    if prompt:
        yield Turn(prompt, Utterance())
