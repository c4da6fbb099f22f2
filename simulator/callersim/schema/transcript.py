"""A call as text for people to read: one turn under another, or in columns."""

import itertools
import re
import shutil
import textwrap

from callersim.schema.call import DIAGNOSE, Call, Constraint, Prompt, Relay, TaskGoal, Turn

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_COLUMNS = {"system": 0.4, "said": 0.3, "heard": 0.3}  # shares of the width that the tags leave
_TAGS_WIDTH = 18
_NARROWEST = 60


def transcript(call: Call) -> str:
    """The goal, each turn with what was heard where it differs, and the ending."""
    return _page(call, [line for turn in call.turns for line in _turn(turn)])


def side_by_side(call: Call, width: int | None = None) -> str:
    """The same with a row for each turn: prompt, said, heard and tags. `=` is heard as said."""
    room = max(width or shutil.get_terminal_size((120, 0)).columns, _NARROWEST) - _TAGS_WIDTH - 11
    widths = [3, *(int(room * share) for share in _COLUMNS.values()), _TAGS_WIDTH]
    rows = [["", *_COLUMNS, "tags"]]
    for number, turn in enumerate(call.turns):
        said, heard = _said(turn), _heard(turn) or "=" * bool(turn.user.text)
        rows.append([str(number), prompt_text(turn.system), said, heard, ", ".join(marks_of(turn))])
        if turn.relay and turn.relay.chosen is not None:
            relay = turn.relay
            rows.append(
                ["", f"sent: {relay.delivered}", relay.answer, relay.answer_heard, "patient"]
            )
    lines = []
    for row in rows:
        cells = map(textwrap.wrap, map(printable, row), widths)
        for parts in itertools.zip_longest(*cells, fillvalue=""):
            lines.append("  ".join(map(str.ljust, parts, widths)).rstrip())
    who = [f"caller {call.caller}", f"call number {call.call_number}"] if call.caller else []
    heading = ", ".join(filter(None, [call.id, *who, call.profile]))
    return printable(f"call    {heading}") + "\n" + _page(call, lines)


def printable(text: str) -> str:
    """The text without characters that a terminal would obey."""
    return _CONTROL.sub(" ", text)


def prompt_text(prompt: Prompt) -> str:
    """A dash marks where the caller cut in."""
    if prompt.text and prompt.played is not None:
        return f"{prompt.played} --".strip()
    return prompt.text or " ".join(str(act) for act in prompt.acts if act not in prompt.unheard)


def _said(turn: Turn) -> str:
    return turn.user.text or ("" if _has_left(turn) else "(silence)")


def _heard(turn: Turn) -> str:
    """The best hypothesis, or nothing if that is what was said."""
    differs = turn.heard and turn.heard[0].text != turn.user.text
    return turn.heard[0].text or "(nothing)" if differs else ""


def _page(call: Call, body: list[str]) -> str:
    lines = [*(f"goal    {goal_text(goal)}" for goal in call.goal), *body]
    if call.end is not None or call.success is not None:
        verdict = {True: "success", False: "failure", None: "no verdict"}[call.success]
        seconds = f"{call.seconds:.0f} s" if call.seconds else None
        lines.append(f"end     {', '.join(filter(None, [call.end, verdict, seconds]))}")
    return "\n".join(map(printable, lines))


def goal_text(goal: TaskGoal) -> str:
    parts = [*map(_constraint, goal.constraints), *["a second offer"] * goal.wants_alternative]
    verb = "diagnosed as" if goal.task == DIAGNOSE else "picks"
    picks = f"; {verb} {goal.choice}" if goal.choice else ""
    asks = f"; asks for {', '.join(goal.requests)}" if goal.requests else ""
    return f"{goal.task}: {', '.join(parts)}{picks}{asks}"


def _constraint(c: Constraint) -> str:
    notes = {"or else": c.fallback, "changed to": c.changed_to, "settled for": c.settled_for}
    noted = "".join(f" ({note} {value})" for note, value in notes.items() if value)
    return f"{c.slot} {'=' if c.operator == 'equals' else c.operator} {c.value}{noted}"


def _has_left(turn: Turn) -> bool:
    """Nobody was there to reply: the system has left, or this is its last word."""
    return (turn.user.seconds is None and not any(h.text for h in turn.heard)) or any(
        act.intent == "bye" for act in turn.system.acts
    )


def marks_of(turn: Turn) -> list[str]:
    """The turn's tags, and what else is notable about it."""
    missed = "implicit_confirm" in turn.tags and turn.problem_awareness is False
    return [
        *turn.tags,
        *["missed"] * missed,
        *["retry"] * bool(turn.relay and turn.relay.chosen is None),
        *["barge_in"] * turn.user.barge_in,
        *turn.user.manner,
    ]


def _turn(turn: Turn) -> list[str]:
    if turn.relay:
        return _relayed(turn, turn.relay)
    lines = [f"system  {prompt}"] if (prompt := prompt_text(turn.system)) else []
    if said := _said(turn):
        marks = ", ".join(mark for mark in marks_of(turn) if mark != "success")
        lines.append(f"caller  {said}  [{marks}]" if marks else f"caller  {said}")
        if heard := _heard(turn):
            lines.append(f"  heard {heard}")
    return lines


def _relayed(turn: Turn, relay: Relay) -> list[str]:
    lines = [f"device  {turn.system.text}"] * bool(turn.system.text)
    lines.append(f"doctor  {turn.user.text}" + "".join(f"  [{tag}]" for tag in turn.tags))
    shown = (
        ("*" * (n == relay.chosen)) + (h.text or "(nothing)") for n, h in enumerate(turn.heard)
    )
    lines.append(f"  shown {' | '.join(shown)}" + "  [retry]" * (relay.chosen is None))
    if relay.chosen is not None:
        lines.append(f"  sent  {relay.delivered or '(nothing)'}  [cms {relay.delivered_cms}]")
        lines.append(f"patient {relay.answer}")
        if relay.answer_heard != relay.answer:
            lines.append(f"  heard {relay.answer_heard or '(nothing)'}")
    return lines
