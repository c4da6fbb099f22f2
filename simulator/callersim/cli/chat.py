"""A person at the terminal plays the system."""

import re
import sys

from callersim.engine.acts import Intent
from callersim.engine.codebook import INTENT_NAMES
from callersim.reading.context import after
from callersim.reading.reading import Context
from callersim.reading.rules import RuleReader
from callersim.runner.conversation import Conversation
from callersim.schema.call import Act, Turn, acts_written_in
from callersim.schema.errors import InputError, one_of
from callersim.schema.transcript import printable, prompt_text, side_by_side

HOW = """\
You are the system, and see only what was heard. On each turn, type one of:
  a sentence       What kind of food would you like?
  an action        offer, request:SLOT, confirm:SLOT, ...   (? lists those that make sense)
  acts             request(SLOT)  impl-conf(SLOT=VALUE)  offer(name=NAME)  inform(ITEM=VALUE)
  nothing          the built-in manager's choice
  quit"""

_INTENTS = {"inform", "request", "help", "repeat", "bye"}
_INTENTS |= {INTENT_NAMES[intent] for intent in Intent if Intent.TASK < intent < Intent.OTHER}


def play(conversation: Conversation) -> bool:
    """Play one call, and then show all of it. False: the person has had enough."""
    reader = RuleReader(conversation.domain)
    conversation.start()
    _show(conversation.call.turns[-1])
    while not conversation.over:
        print("> ", end="", flush=True)
        try:
            line = sys.stdin.readline()
        except KeyboardInterrupt:  # the calls so far are worth keeping
            break
        if not sys.stdin.isatty():
            print(printable(line.strip()))
        if not line or line.strip().lower() in ("quit", "exit"):
            break
        if line.strip() == "?":
            print("        " + "  ".join(conversation.actions))
            continue
        try:
            _take_turn(conversation, line.strip(), reader)
        except InputError as error:
            print(f"        {printable(str(error))}")
        else:
            _show(conversation.call.turns[-1])
    print(f"\n{side_by_side(conversation.call)}\n")
    return conversation.over


def _take_turn(conversation: Conversation, line: str, reader: RuleReader) -> None:
    if written := acts_written_in(line):
        conversation.say([_checked(conversation, act) for act in written])
    elif re.fullmatch(r"[a-z_]*(:.*)?", line):
        conversation.take(line or conversation.actions[0])
    else:
        said = (act for turn in conversation.call.turns for act in turn.user.acts)
        last = after(Context(), conversation.call.turns[-1].user.acts)
        context = after(Context(), said)._replace(asked=last.asked)
        if not (acts := reader(line, context).acts):
            raise InputError("that sentence could not be read; reword it, or give its acts")
        print(printable(f"read as {' '.join(map(str, acts))}"))
        conversation.say(acts, line)


def _checked(conversation: Conversation, act: Act) -> Act:
    services = {service.name: service for service in conversation.domain.services}
    among = [services[one_of("task", act.task, services)]] if act.task else services.values()
    if act.slot:
        one_of("slot", act.slot, [field.name for service in among for field in service.fields])
    one_of("intent", act.intent, sorted(_INTENTS))
    return act


def _show(turn: Turn) -> None:
    print(printable(f"system  {prompt_text(turn.system)}"))
    if not any(act.intent == "bye" for act in turn.system.acts):
        best = turn.heard[0]
        understood = f"  [{best.confidence:.2f} {' '.join(map(str, best.acts))}".rstrip() + "]"
        print(printable(f"heard   {best.text + understood if best.text else '(nothing)'}"))
