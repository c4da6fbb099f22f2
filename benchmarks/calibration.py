"""The papers' figures beside those counted in 10,000 simulated calls.

This is calibration, not validation: the profiles and settings were tuned toward these figures.
"""

import sys

from papers import komatani, matsuyama, shin, transonics

CALLS = 10_000
VERDICTS = {True: "ok", False: "MISSED", None: ""}


def main(seed: int = 0) -> None:
    for paper in (shin, komatani, matsuyama, transonics):
        print(f"\n{paper.__doc__}\n{paper.SETTINGS}\n{'paper':>66}{'ours':>8}")
        for figure in paper.figures(CALLS, seed):
            print(f"{figure}  {VERDICTS[figure.holds]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
