"""What a system's own log shows about a turn: never the transcript, the goal or the future."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence

from callersim.channels.alignment import bare_words
from callersim.schema.call import Act, Call, Hypothesis, Prompt, same_gist
from callersim.schema.conduct import Timing

Features = dict[str, float]

WORD = "the word "  # in the name of a feature that is a caller's word
AGAIN = "prompt is the last one again"

_USUAL = Timing()
_PROMPTS_BACK = 10
_RESTATING = ("expl-conf", "impl-conf", "canthelp", "inform", "book")


def kind_of(acts: Sequence[Act]) -> str:
    """A prompt's type: its intents, and the slots that it asks about."""
    asking = ("request", "expl-conf", "select")
    return " ".join(sorted({_named(a) if a.intent in asking else a.intent for a in acts})) or "none"


def features_in(call: Call) -> Iterator[Features]:
    log = Log()
    for turn in call.turns:
        yield log.add(turn.system, turn.heard, turn.user.seconds, turn.user.barge_in)


class Log:
    """One call so far."""

    def __init__(self) -> None:
        self._prompts: deque[tuple[Act, ...]] = deque(maxlen=_PROMPTS_BACK)
        self._replies: deque[Hypothesis] = deque(maxlen=_PROMPTS_BACK)
        self._values: dict[str | None, str | None] = {}  # the last heard
        self._times_heard: Counter[Act] = Counter()
        self._before: Features = {}
        self._turns, self._sureness = 0, 0.0

    def add(
        self, prompt: Prompt, heard: Sequence[Hypothesis], seconds: float | None, barge_in: bool
    ) -> Features:
        best = heard[0] if heard else Hypothesis(confidence=0.0)
        own = _of_hearing(best, heard, seconds) | {"barge-in": barge_in}
        own |= {f"heard {name}": 1 for act in best.acts for name in (act.intent, _named(act))}
        own |= self._of_prompt(prompt.acts) | self._of_reply(best, prompt.acts)
        found = own | {f"{name}, a turn ago": v for name, v in self._before.items()}
        found |= {
            f"prompt {back} ago is {kind_of(p)}": 1 for back, p in enumerate(self._prompts, 1)
        }
        found |= {
            "turn": self._turns,
            "mean confidence so far": self._sureness / max(self._turns, 1),
        }
        self._before = {name: value for name, value in own.items() if WORD not in name}
        self._prompts.appendleft(prompt.acts)
        self._replies.appendleft(best)
        self._values |= {act.slot: act.value for act in best.acts if act.intent == "inform"}
        self._times_heard.update(best.acts)
        self._turns, self._sureness = self._turns + 1, self._sureness + best.confidence
        return {name: float(value) for name, value in found.items() if value}

    def _of_prompt(self, acts: tuple[Act, ...]) -> Features:
        last = self._replies[0].acts if self._replies else ()
        restated = [a for a in acts if a.intent in _RESTATING and a.slot in self._values]
        unanswered = _slots(last, "request", "confirm") - _slots(acts, "inform")
        return {
            **{f"prompt has {name}": 1 for act in acts for name in (act.intent, _named(act))},
            f"prompt is {kind_of(acts)}": 1,
            AGAIN: bool(self._prompts) and acts == self._prompts[0],
            "times that the prompt came before": self._prompts.count(acts),
            "prompt asks for a slot already heard": bool(_slots(acts, "request") & {*self._values}),
            "prompt leaves a question unanswered": bool(unanswered),
            "prompt leaves out a slot just heard": bool(
                _slots(last, "inform") - {act.slot for act in acts}
            ),
            "prompt has a value as heard": any(self._values[a.slot] == a.value for a in restated),
            "prompt has a value other than heard": any(
                self._values[a.slot] != a.value for a in restated
            ),
        }

    def _of_reply(self, best: Hypothesis, prompt: tuple[Act, ...]) -> Features:
        told = [act for act in best.acts if act.intent == "inform"]
        shown = {act.slot: act.value for act in prompt if act.intent in _RESTATING}
        asked = _slots(prompt, "request", "expl-conf", "select")
        last = self._replies[0] if self._replies else Hypothesis()
        words, before = set(bare_words(best.text)), set(bare_words(last.text))
        return {
            "reply has the last one's acts": bool(best.acts) and same_gist(best.acts, last.acts),
            "share of words as in the last reply": len(words & before)
            / max(len(words | before), 1),
            "times that its acts were heard before": max(
                (self._times_heard[act] for act in best.acts), default=0
            ),
            "reply answers the question": any(act.slot in asked for act in told),
            "reply tells a slot not asked for": bool(asked)
            and any(a.slot not in asked for a in told),
            "reply changes a value heard": any(
                self._values.get(a.slot, a.value) != a.value for a in told
            ),
            "reply differs from a value in the prompt": any(
                shown.get(act.slot, act.value) != act.value for act in told
            ),
            "reply repeats a value in the prompt": any(shown.get(a.slot) == a.value for a in told),
        }


def _of_hearing(best: Hypothesis, heard: Sequence[Hypothesis], seconds: float | None) -> Features:
    words, total = bare_words(best.text), sum(h.confidence for h in heard) or 1
    shares: dict[str, float] = {}
    for guess in heard:
        for word in dict.fromkeys(bare_words(guess.text)):
            shares[word] = shares.get(word, 0) + guess.confidence / total
    if seconds is None:  # 0 would stand for silence
        seconds = _USUAL.start + _USUAL.per_word * len(words)
    keys = [w for act in best.acts for w in bare_words(act.value or "") if w in words]
    sure = best.acts_confidence
    if not isinstance(sure, int | float):
        sure = sum(h.confidence for h in heard if same_gist(h.acts, best.acts)) / total
    return {
        **{f"heard {WORD}{word}": 1 for word in words},
        **{f"rivals have {WORD}{w}": share for w, share in shares.items() if w not in words},
        "confidence": best.confidence,
        "confidence in the acts": sure,
        "lead over the next hypothesis": best.confidence - heard[1].confidence if heard[1:] else 1,
        "confidence in the least sure of its words": min(map(shares.__getitem__, words), default=0),
        "confidence in the least sure of its values": min(map(shares.__getitem__, keys), default=1),
        "words heard": len(words),
        "acts heard": len(best.acts),
        "heard no acts": not best.acts,
        "words an act": len(words) / max(len(best.acts), 1),
        "seconds of speech": seconds,
        "seconds for each of its words": seconds / max(len(words), 1),
    }


def _slots(acts: Sequence[Act], *intents: str) -> set[str | None]:
    return {act.slot for act in acts if act.intent in intents}


def _named(act: Act) -> str:
    return f"{act.intent}({act.slot})" if act.slot else act.intent
