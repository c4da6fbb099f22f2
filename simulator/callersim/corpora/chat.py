"""Chat messages for fine-tuning: `{"messages": [...]}` on each line, and nothing else.

Chat templates want the user first, and trainers want the assistant last. So the greeting and the
caller's last words are left out.
"""

from collections.abc import Sequence

from callersim.corpora.jsonl import as_lines
from callersim.schema.call import Call

_SILENCE = "(silence)"


def as_messages(calls: Sequence[Call]) -> bytes:
    chats = ({"messages": messages} for call in calls if (messages := _messages(call)))
    return as_lines(list(chats))


def _messages(call: Call) -> list[dict[str, str]]:
    messages, waiting = [], list[str]()
    for number, turn in enumerate(call.turns):
        if number and turn.system.text:
            said = " ".join(waiting) or _SILENCE
            messages += [
                {"role": "user", "content": said},
                {"role": "assistant", "content": turn.system.text},
            ]
            waiting = []
        waiting += filter(None, [turn.user.text])
    return messages
