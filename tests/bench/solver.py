"""How long `tilestage-cli solve` takes on the clock, on all cores and with its default budget."""

import re
import subprocess
import time
from functools import cache, partial
from pathlib import Path
from typing import Iterator

from harness import Bench, Comparison, Sample, Target

BUDGET = Sample(20)


def solve(bench: Bench, level: Path) -> Sample:
    start = time.perf_counter()
    result = subprocess.run(
        [bench.build / "bin/tilestage-cli", "solve", level], capture_output=True, text=True
    )
    seconds = time.perf_counter() - start
    steps = re.search(r"^steps simulated: (\d+)", result.stdout, re.M)
    if not steps:
        raise RuntimeError(result.stderr)
    print(
        " ",
        (result.stderr + result.stdout).splitlines()[0].split(": ", 1)[1],
        f"({steps[1]} steps)",
    )
    return Sample(seconds)


def suite(bench: Bench) -> Iterator[Comparison]:
    """Each level is solved once: the steps are always the same."""
    far_key = bench.source / "tests/fixtures/levels/far-key.tmx"
    for level in [far_key, *sorted(bench.source.glob("data/samples/*/maps/*.tmx"))]:
        yield Comparison(
            f"solver: {level.name}",
            cache(partial(solve, bench, level)),
            lambda: BUDGET,
            "the budget",
            (Target("seconds", 1),),
        )
