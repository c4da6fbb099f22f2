"""Keeps a reader's context as a call goes on."""

from collections.abc import Iterable, Iterator

from callersim.reading.reading import Context
from callersim.schema.call import Act, Turn


def after(context: Context, said: Iterable[Act]) -> Context:
    """The context once the caller has made these acts."""
    task, told, asked = context.task, dict(context.told), []
    for act in said:
        if act.task and act.task != task:
            task, told = act.task, {}
        if act.intent == "inform" and act.slot and act.value:
            told[act.slot] = act.value
        elif act.intent in ("request", "confirm") and act.slot:
            asked.append(act.slot)
    return Context(task, tuple(asked), tuple(sorted(told.items())))


def follow(turns: Iterable[Turn]) -> Iterator[tuple[Turn, Context]]:
    """Each turn with the context in which its prompt is read."""
    context = Context()
    for turn in turns:
        yield turn, context
        context = after(context, turn.user.acts)
