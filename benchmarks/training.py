"""The figures of docs/benchmark.md. Name some parts, or none for all: about an hour in all."""

import sys

from policies import headline, suite, transfer

PARTS = {"headline": headline, "suite": suite, "transfer": transfer}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name].main()
