"""Prompts that are written outside the engine, as acts."""

from collections.abc import Iterable

from callersim.engine.acts import Intent
from callersim.engine.codebook import INTENT_NAMES, Codebook
from callersim.manager.pace import SECONDS_A_WORD
from callersim.runner.switchboard import Switchboard
from callersim.schema.call import Act, Prompt
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError, one_of
from callersim.schema.spoken import beats

_SHARED = Intent.INFORM, Intent.REQUEST, Intent.REPEAT, Intent.HELP, Intent.BYE
_INTENTS = [INTENT_NAMES[it] for it in (*_SHARED, *list(Intent)[Intent.WELCOMEMSG : Intent.OTHER])]


def prompt_of(acts: Act | Iterable[Act], text: str = "") -> Prompt:
    prompt = Prompt(text, (acts,) if isinstance(acts, Act) else tuple(acts))
    for act in prompt.acts:
        if not (isinstance(act, Act) and act.is_sound):
            raise InputError(f"{act!r} must be an Act of texts, such as Act('request', 'size')")
    return prompt


def check_names(prompt: Prompt, domain: Domain) -> None:
    """Refuse what a caller would take for noise. A value may be anything."""
    tasks = [service.name for service in domain.services]
    slots = dict.fromkeys(field.name for service in domain.services for field in service.fields)
    for act in prompt.acts:
        one_of("intent", act.intent, _INTENTS)
        if act.slot is not None:
            one_of("slot", act.slot, slots)
        if act.task is not None:
            one_of("task", act.task, tasks)


def give(
    prompt: Prompt, task: int, board: Switchboard, codebook: Codebook, barge_in: bool = True
) -> None:
    """Write the prompt of a board with one line, for the command GIVEN."""
    state = board.calls[0]
    codebook.write_acts(prompt.acts, state.prompt, task, int(state.caller.progress.offer))
    state.clock.foreseen = True
    state.clock.stated = beats(prompt.text) * SECONDS_A_WORD
    state.clock.may_cut_in = barge_in and board.line.barge_in
