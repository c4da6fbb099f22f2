"""The `callersim` command: thin commands over the Python API."""

import signal
import sys
import warnings

from callersim.cli.commands import app
from callersim.schema.errors import InputError

BAD_INPUT = 2


def main() -> None:
    # A polite kill unwinds as Ctrl-C does, so that no half-written file is left behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    warnings.formatwarning = lambda message, *_, **__: f"callersim: {message}\n"
    try:
        app(prog_name="callersim")
    except InputError as error:
        print(f"callersim: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
