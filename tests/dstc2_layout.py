"""Writes calls of our own in DSTC2's layout."""

import json
import math


def native(acts):
    def slots(act):
        if act.slot is None:
            return []
        return [["slot", act.slot]] if act.value is None else [[act.slot, act.value]]

    return [{"act": act.intent, "slots": slots(act)} for act in acts]


def goal_of(goal):
    text = "Task 1: You want " + " and ".join(c.value for c in goal.constraints) + "."
    for constraint in (c for c in goal.constraints if c.fallback):
        text += f" If there is no such venue how about {constraint.fallback}."
    return {
        "text": text + " Don't go for the first venue the system offers." * goal.wants_alternative,
        "constraints": [[c.slot, c.fallback or c.value] for c in goal.constraints],
        "request-slots": goal.requests,
    }


def write_dstc2(calls, root, comments=None):
    (root / "scripts/config").mkdir(parents=True)
    (root / "scripts/config/dstc2_train.flist").write_text("\n".join(f"day/{c.id}" for c in calls))
    for call in calls:
        log = {"session-id": call.id, "turns": []}
        information = {
            "goal": goal_of(call.goal[0]),
            "feedback": {"success": call.success, "comments": comments},
        }
        label = {"caller-id": call.caller, "task-information": information, "turns": []}
        for turn in call.turns:
            asr = [{"asr-hyp": h.text, "score": math.log(h.confidence + 1e-9)} for h in turn.heard]
            slu = [{"slu-hyp": native(turn.heard[0].acts), "score": 1}]
            output = {"transcript": turn.system.text, "dialog-acts": native(turn.system.acts)}
            log["turns"].append(
                {"output": output, "input": {"live": {"asr-hyps": asr, "slu-hyps": slu}}}
            )
            said = turn.user.text.replace("'", "") or "noise"
            semantics = {"json": native(turn.user.acts)}
            label["turns"].append(
                {"transcription": said, "semantics": semantics, "audio-file": comments}
            )
        folder = root / "data/day" / call.id
        folder.mkdir(parents=True)
        (folder / "log.json").write_text(json.dumps(log))
        (folder / "label.json").write_text(json.dumps(label))
    return root
