"""The `callersim` command: thin commands over the Python API."""

import signal
import sys
import warnings

from callersim.cli.commands import app
from callersim.cli.options import BAD_INPUT
from callersim.schema.errors import InputError


def main() -> None:
    # A polite kill unwinds as Ctrl-C does, so that no half-written file is left behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    warnings.formatwarning = lambda message, *_, **__: f"callersim: {message}\n"
    try:
        app(prog_name="callersim")
    except InputError as error:
        print(f"callersim: {error}", *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        sys.exit(BAD_INPUT)
