"""The bot's dialogue automaton, as far as the calls have shown it (after SpeechEval)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from callersim.schema.call import Act, Turn

START = "(start)"
UNREAD = "(unread)"

_FORESEEN = 0.5  # a caller expects the reply that has followed at least this often

Edge = tuple[str, str, str]  # a state, what the caller did, and the next state


def state_of(acts: Iterable[Act]) -> str:
    """What a reply does, less its values and the slots that it only says back."""
    kinds = (f"{a.intent}({a.slot})" if a.intent == "request" else a.intent for a in acts)
    return " ".join(sorted(set(kinds))) or UNREAD


def move_of(acts: Iterable[Act]) -> str:
    return " ".join(sorted({act.intent for act in acts})) or "silence"


class Automaton:
    def __init__(self) -> None:
        self.states: Counter[str] = Counter()
        self.edges: Counter[Edge] = Counter()
        self.depths: Counter[str] = Counter()  # the sum of the turns at which each was reached
        self.examples: dict[str, str] = {}
        self._following: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def learn(self, turns: Sequence[Turn]) -> int:
        """Take a call in, and return how many of its transitions are new."""
        known, state, move = len(self.edges), START, ""
        for number, turn in enumerate(turns):
            if turn.system.text or turn.system.acts:
                reached = state_of(turn.system.acts)
                self.states[reached] += 1
                self.depths[reached] += number
                self.edges[state, move, reached] += 1
                self._following[state, move][reached] += 1
                self.examples.setdefault(reached, turn.system.text)
                state = reached
            move = move_of(turn.user.acts)
        return len(self.edges) - known

    def foresees(self, state: str, move: str, reached: str) -> bool:
        following = self._following.get((state, move))
        return bool(following and following[reached] >= _FORESEEN * following.total())

    @property
    def coverage(self) -> float | None:
        """The Good-Turing chance that one more turn would take a transition already seen."""
        seen_once = sum(count == 1 for count in self.edges.values())
        return 1 - seen_once / self.edges.total() if self.edges else None
