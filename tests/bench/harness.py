"""Compares two ways of doing one piece of work.

A suite is a function from a Bench to its Comparisons. The two sides take turns, so that a change
in the machine's load falls on both, and the figure is the ratio of their medians.
"""

import os
import shutil
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator, Mapping, Optional, Sequence, Union

Word = Union[str, Path]


class Unavailable(Exception):
    """Something that a comparison needs is not installed, so it is skipped."""


@dataclass(frozen=True)
class Sample:
    seconds: float
    memory: int = 0  # at its peak, in bytes
    output: int = 0  # the size of what was written, in bytes
    steps: int = 0  # of the simulation


Side = Callable[[], Sample]


@dataclass(frozen=True)
class Target:
    """A bound on one field of the samples: ours is at most `most` times the other side's."""

    field: str
    most: float

    @staticmethod
    def speedup(times: float) -> "Target":
        return Target("seconds", 1 / times)


@dataclass(frozen=True)
class Comparison:
    name: str
    ours: Side
    other: Side
    other_name: str
    targets: Sequence[Target]


@dataclass(frozen=True)
class Bench:
    source: Path
    build: Path
    scratch: Path


Suite = Callable[[Bench], Iterator[Comparison]]


def installed(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise Unavailable(f"{program} is not installed")
    return path


def run_process(
    command: Sequence[Word], output: Optional[Path] = None, env: Optional[Mapping[str, str]] = None
) -> Sample:
    """Measures a whole process by its CPU time. `output` is a file that it writes."""
    if output:
        output.unlink(missing_ok=True)
    with tempfile.TemporaryFile() as log:
        environment = {**os.environ, **(env or {})}
        with subprocess.Popen(command, stdout=log, stderr=log, env=environment) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            log.seek(0)
            raise RuntimeError(f"{command[0]} failed: {log.read().decode(errors='replace')}")
    size = output.stat().st_size if output else 0
    return Sample(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, size)


def amount(field: str, value: float) -> str:
    if field == "steps":
        return f"{value:g}"
    if field != "seconds":
        return f"{value / 2**20:.4g} MiB"
    scale, unit = next(
        (pair for pair in ((1, "s"), (1e-3, "ms"), (1e-6, "µs")) if value >= pair[0]), (1e-9, "ns")
    )
    return f"{value / scale:.3g} {unit}"


def verdict(target: Target, ours: float, other: float) -> str:
    if target.field == "seconds" and target.most < 1:
        figure = f"{other / ours:.1f}× as fast (target {1 / target.most:g}×)"
    else:
        figure = f"{ours / other:.3g}× as much (target at most {target.most:g}×)"
    return figure if ours <= other * target.most else f"{figure}  MISSED"


def compare(comparison: Comparison, rounds: int) -> None:
    """Prints a line for each target. A first round, which warms the caches, is not counted."""
    print(comparison.name, flush=True)
    try:
        pairs = [(comparison.other(), comparison.ours()) for _ in range(rounds + 1)][1:]
    except Unavailable as reason:
        print(f"  skipped: {reason}")
        return
    for target in comparison.targets:
        other, ours = (
            statistics.median(getattr(sample, target.field) for sample in side)
            for side in zip(*pairs)
        )
        label = "time" if target.field == "seconds" else target.field
        sides = (
            f"{amount(target.field, ours)}, {comparison.other_name} {amount(target.field, other)}"
        )
        print(f"  {label:7} {sides:42} {verdict(target, ours, other)}", flush=True)
