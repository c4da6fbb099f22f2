"""Seconds and peak memory of whole processes: starting, fitting, and large jobs."""

import csv
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PIZZA = Path(__file__).parent.parent / "examples/servers/pizza.yaml"
FIRST_STEP = """
import gymnasium as gym
env = gym.make("callersim:callersim/Dialogue-v0", wer=0.25)
env.reset(seed=0)
env.step(0)
"""


def measure(name: str, *arguments: object, calls: int = 0, **environment: str) -> float:
    """With `calls`, it also gives their number a second by the clock."""
    command = [sys.executable, *map(str, arguments)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start = time.perf_counter()
    process = subprocess.Popen(command, env=os.environ | environment, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    seconds = time.perf_counter() - start
    rate = f"{calls / seconds:9,.0f} a second" if calls else ""
    print(f"{name:56}{seconds:7.2f} s {megabytes:6.0f} MB{rate}", flush=True)
    return seconds


def shop(folder: Path, rows: int) -> Path:
    """A scenario over `rows` products, with a tenth as many brands."""
    chance = random.Random(0)
    syllables = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]
    brands = ["".join(chance.choices(syllables, k=4)) for _ in range(rows // 10)]
    with (folder / "shop.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "brand", "colour", "price", "code"])
        for row in range(rows):
            colour = chance.choice(["red", "green", "blue", "black"])
            price = chance.randint(5, 500)
            writer.writerow([f"item {row}", chance.choice(brands), colour, price, f"X{row}"])
    slots = "{brand: {}, colour: {}, price: {operator: at_most}}"
    path = folder / "shop.yaml"
    path.write_text(
        f"tasks: {{find_item: {{database: shop.csv, slots: {slots}, requests: [code]}}}}"
    )
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, cache = Path(name), {"NUMBA_CACHE_DIR": name}
        simulate = ["-m", "callersim", "simulate", "--out", os.devnull, "--calls"]
        measure("--help", "-m", "callersim", "--help")
        measure("first step, compiling", "-c", FIRST_STEP, **cache)
        measure("first step, warm", "-c", FIRST_STEP, **cache)
        if corpora := os.environ.get("CALLERSIM_CORPORA"):
            dstc2 = Path(corpora) / "dstc2"
            fit = ["-m", "callersim", "fit", dstc2, "--database", dstc2 / "restaurants.csv"]
            measure("fit on DSTC2 train, compiling", *fit, "--out", folder, **cache)
            measure("fit on DSTC2 train, warm", *fit, "--out", folder, **cache)
        subprocess.run(
            [sys.executable, *simulate, "1"], env=os.environ | cache, capture_output=True
        )
        for rows in (10_000, 100_000):
            scenario = ["--scenario", shop(folder, rows)]
            init = ["-m", "callersim", "init", folder / "shop.csv", "--out", folder / str(rows)]
            measure(f"init on a database of {rows:,} rows", *init, **cache)
            for calls in (1, 10_000):
                measure(f"{calls:,} calls on that", *simulate, calls, *scenario, **cache)
        to_disk(folder, cache)


def to_disk(folder: Path, cache: dict[str, str]) -> None:
    def write(name: str, calls: int, *options: object) -> float:
        out = folder / "corpus"
        command = "-m", "callersim", "simulate", "--calls", calls, "--out", f"{out}/", *options
        seconds = measure(f"{calls:,} calls, {name}", *command, calls=calls, **cache)
        shutil.rmtree(out)
        return seconds

    write("one file", 100_000)
    for name, options in {"one file": (), "shards": ("--shard-size", 10_240)}.items():
        one, two = (
            write(f"{name}, {n} at work", 1_000_000, *options, "--workers", n) for n in (1, 2)
        )
        print(f"  two workers are {one / two:.2f} times as fast")
    write("typed pizza orders", 200_000, "--scenario", PIZZA, "--register", "typed")
    for to in ("jsonl.gz", "parquet", "csv", "convlab", "rasa", "chat"):
        write(to, 30_000, "--to", to)


if __name__ == "__main__":
    main()
