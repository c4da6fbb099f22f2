"""JSON Schemas of the files that users write, for their editors."""

from typing import Any

import msgspec

from callersim.schema.call import Call
from callersim.schema.channel import Channel
from callersim.schema.errors import one_of
from callersim.schema.links import ChannelParts
from callersim.schema.profile import Profile
from callersim.schema.scenario import Scenario

_RECORDS: dict[str, tuple[type, ...]] = {
    "scenario": (Scenario,),
    "profile": (Profile,),
    "channel": (Channel, ChannelParts),
    "call": (Call,),
}
KINDS = tuple(_RECORDS)


def json_schema(kind: str) -> dict[str, Any]:
    """Of a `scenario`, `profile` or `channel` file, or of one `call` in JSON Lines."""
    tops, parts = msgspec.json.schema_components(_RECORDS[one_of("kind", kind, KINDS)])
    if kind != "call":
        parts = {name: _as_yaml(part, kind) for name, part in parts.items()}
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {
        "$schema": draft,
        "title": f"callersim {kind}, format 1",
        "anyOf": list(tops),
        "$defs": parts,
    }


def _as_yaml(schema: dict[str, Any], kind: str) -> dict[str, Any]:
    """An editor reads `4` as a number, `yes` as a truth and nothing as null, where we read text."""
    made = {key: value for key, value in schema.items() if key not in ("propertyNames", "whole")}
    for key in ("items", "additionalProperties"):
        if isinstance(made.get(key), dict):
            made[key] = _as_yaml(made[key], kind)
    if "anyOf" in made:
        made["anyOf"] = [_as_yaml(one, kind) for one in made["anyOf"]]
    if "properties" in made:
        made["properties"] = {name: _as_yaml(one, kind) for name, one in made["properties"].items()}
        made["additionalProperties"] = False
        made |= {"required": []} if kind != "scenario" else {}  # a base may have the rest
    if made.get("type") == "string":
        made["type"] = ["string", "number", "boolean"]
    elif made.get("type") in ("object", "array"):
        made["type"] = [made["type"], "null", *["string", "boolean"] * (kind == "profile")]  # `off`
    return made
