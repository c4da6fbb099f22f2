"""The dialogue state: what the caller has told so far, whatever the system made of it."""

from callersim.schema.call import Act, State

_TAKING_BACK = frozenset(("deny", "scratch", "restart"))


class Told:
    """Follows one call."""

    __slots__ = ("_last", "_task", "state")

    def __init__(self, task: str) -> None:
        """Acts that name no task are about the last one named, or else about `task`."""
        self.state: State = {}
        self._task = task
        self._last: tuple[Act, ...] = ()  # the last acts that told a value

    def takes_in(self, acts: tuple[Act, ...]) -> bool:
        """Whether the state may have changed."""
        changed = False
        for act in acts:
            if act.intent == "inform":
                self._task, changed = act.task or self._task, True
                values = self.state.setdefault(self._task, {})
                if act.slot and act.value:
                    values[act.slot], self._last = act.value, acts
            elif act.intent in _TAKING_BACK:
                self._take_back(act, self.state.get(act.task or self._task, {}))
                changed = True
        return changed

    def after(self, acts: tuple[Act, ...]) -> State:
        """A copy of the state, once the acts are taken in."""
        self.takes_in(acts)
        return {task: dict(values) for task, values in self.state.items()}

    def _take_back(self, act: Act, values: dict[str, str]) -> None:
        if act.intent == "restart":
            values.clear()
        for one in self._last if act.intent == "scratch" else (act,):
            if one.slot and one.value and values.get(one.slot) == one.value:
                del values[one.slot]
