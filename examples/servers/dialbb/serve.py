"""A DialBB state network that takes pizza orders, and asks again when confidence is low."""

import sys
import tempfile
from pathlib import Path

import pandas as pd
import yaml
from dialbb.server import run_server

MENU = {"size": ("small", "medium", "large"), "topping": ("ham", "mushroom", "pepperoni")}
MANAGER = {
    "name": "manager",
    "block_class": "dialbb.builtin_blocks.stn_management.stn_manager.Manager",
    "knowledge_file": "network.xlsx",
    "function_definitions": "__main__",
    "input_confidence_threshold": 0.3,
    "utterance_to_ask_repetition": "The line is bad. Could you say that again?",
    "input": {"sentence": "user_utterance", "user_id": "user_id", "aux_data": "aux_data"},
    "output": {"output_text": "system_utterance", "final": "final", "aux_data": "aux_data"},
}


def values_in(sentence):
    words = sentence.split()
    wanted = [word for before, word in zip(["", *words], words, strict=False) if before != "not"]
    return {slot: word for word in wanted for slot in MENU if word in MENU[slot]}


def note(sentence, context):
    context.update(values_in(sentence))


def changes(sentence, context):
    return any(context.get(slot) != value for slot, value in values_in(sentence).items())


def agrees(sentence, context):
    return bool({"yes", "yeah", "right", "correct"} & set(sentence.split()))


def refuses(sentence, context):
    return bool({"no", "nope", "not", "wrong"} & set(sentence.split()))


def forget(context):
    for slot in MENU:
        context.pop(slot, None)


def lacks(slot, context):
    return slot not in context


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        network = pd.read_csv(Path(__file__).with_name("network.csv"))
        network.to_excel(Path(folder, "network.xlsx"), sheet_name="scenario", index=False)
        config = Path(folder, "config.yml")
        config.write_text(yaml.safe_dump({"language": "en", "blocks": [MANAGER]}))
        run_server.start_dialbb_for_wsgi(str(config))
    run_server.app.run(host="127.0.0.1", port=int(sys.argv[1]))
