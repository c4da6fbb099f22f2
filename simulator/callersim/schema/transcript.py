"""A call as text for people to read."""

import re

from callersim.schema.call import Call, TaskGoal, Turn

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def transcript(call: Call) -> str:
    """The goal, each turn with what was heard where it differs, and the ending."""
    lines = [f"goal    {_goal(goal)}" for goal in call.goal]
    for turn in call.turns:
        lines += _turn(turn)
    if call.end is not None:
        verdict = {True: "success", False: "failure", None: "no verdict"}[call.success]
        lines.append(f"end     {call.end}, {verdict}")
    return "\n".join(_CONTROL.sub(" ", line) for line in lines)


def _goal(goal: TaskGoal) -> str:
    parts = [
        f"{c.slot} {'=' if c.operator == 'equals' else c.operator} {c.value}"
        + (f" (or else {c.fallback})" if c.fallback else "")
        for c in goal.constraints
    ]
    parts += ["a second offer"] * goal.wants_alternative
    asks = f"; asks for {', '.join(goal.requests)}" if goal.requests else ""
    return f"{goal.task}: {', '.join(parts)}{asks}"


def _turn(turn: Turn) -> list[str]:
    lines = [f"system  {turn.system.text or ' '.join(map(str, turn.system.acts))}"]
    if any(act.intent == "bye" for act in turn.system.acts) and not turn.user.text:
        return lines
    tags = f"  [{', '.join(turn.tags)}]" if turn.tags else ""
    lines.append(f"caller  {turn.user.text or '(silence)'}{tags}")
    if turn.heard and turn.heard[0].text != turn.user.text:
        lines.append(f"  heard {turn.heard[0].text or '(nothing)'}")
    return lines
