"""What `init` and `check` found, as lines for a terminal."""

import shlex

from callersim.drafting.check import Checked
from callersim.drafting.init import Drafted
from callersim.schema.domain import Service
from callersim.schema.transcript import printable


def drafted_text(made: Drafted) -> str:
    folder = shlex.quote(str(made.files[0].parent))
    lines = [
        *(line for service in made.scenario.services for line in _task(service)),
        *["", *made.notes] * bool(made.notes),
        "",
        f"Wrote {made.files[0]}. Next:",
        f"  callersim check {folder}",
        f"  callersim simulate --scenario {folder}",
    ]
    return "\n".join(map(printable, lines))


def _task(service: Service) -> list[str]:
    parts = {
        "search by": [field.name for field in service.slots if field.column],
        "tell": [field.name for field in service.slots if not field.column],
        "ask for": [field.name for field in service.fields if field.request and not field.slot],
    }
    rows = f", with {service.rows:,} rows" if service.rows else ", a form"
    told = (f"  callers {verb:11}{', '.join(names)}" for verb, names in parts.items() if names)
    return [f"{service.name}{rows}", *told]


def checked_text(found: Checked) -> str:
    lines = [f"{one.kind}: {one.place}: {one.message}" for one in found.warnings]
    count = len(found.warnings)
    lines.append(f"The scenario is valid, with {count or 'no'} warning{'s' * (count != 1)}.")
    if found.success_rate is not None:
        lines.append(
            f"On a clean line, {found.success_rate:.1%} of {found.calls:,} calls succeeded."
        )
    return "\n".join(map(printable, lines))
