"""The simulation, beside EnTT, Chipmunk, memcpy and a tenth of the work.

Each program times its own work by CPU time, without its set-up, and prints the seconds.
"""

import os
import subprocess
from pathlib import Path
from typing import Iterator

from harness import Bench, Comparison, Sample, Side, Target, Unavailable, installed


def measure(program: Path, work: str, count: int) -> Sample:
    result = subprocess.run([str(program), work, str(count)], capture_output=True, check=True)
    return Sample(float(result.stdout.split()[-1]))


def ours(bench: Bench, work: str, count: int) -> Side:
    return lambda: measure(bench.build / "bin/sim-bench", work, count)


def peer(bench: Bench, name: str, source: str, compiler: str, *flags: str) -> Path:
    """Builds a peer's program with the optimisation that ours gets by default."""
    program = bench.scratch / Path(source).stem
    code = bench.source / "tests/bench" / source
    if not program.exists() or program.stat().st_mtime < code.stat().st_mtime:
        includes = [f"-I{bench.source}", f"-I{bench.source}/libshared"]
        command = [installed(compiler), "-O2", "-DNDEBUG", *includes, str(code), "-o", str(program)]
        if subprocess.run([*command, *flags], capture_output=True).returncode != 0:
            raise Unavailable(f"{name} is not installed")
    return program


def entt(bench: Bench, work: str, count: int) -> Side:
    headers = os.environ.get("ENTT_INCLUDE", str(bench.source / "build/entt/include"))
    flags = ("-std=c++17", f"-I{headers}")
    return lambda: measure(peer(bench, "EnTT", "peer_entt.cpp", "c++", *flags), work, count)


def chipmunk(bench: Bench, count: int) -> Side:
    def faster_mode() -> Sample:
        program = peer(bench, "Chipmunk", "peer_chipmunk.c", "cc", "-lchipmunk", "-lm")
        return Sample(min(measure(program, mode, count).seconds for mode in ("tree", "hash")))

    return faster_mode


def guards(bench: Bench, how: str, count: int, traces: dict[int, bytes]) -> Side:
    """Fails unless every run of that many guards gives the same trace."""

    def side() -> Sample:
        command = [str(bench.build / "bin/brain-bench"), how, str(count)]
        trace, seconds = subprocess.run(command, capture_output=True, check=True).stdout.split()
        if traces.setdefault(count, trace) != trace:
            raise RuntimeError("the brain and the C switch give different traces")
        return Sample(float(seconds))

    return side


def suite(bench: Bench) -> Iterator[Comparison]:
    for name, work, times in (("move", "move", 1.5), ("create and destroy", "churn", 3)):
        yield Comparison(
            f"simulation: {name} 100,000 entities, each",
            ours(bench, work, 100_000),
            entt(bench, work, 100_000),
            "EnTT",
            (Target.speedup(times),),
        )
    for count, times in ((10_000, 5), (50_000, 12)):
        yield Comparison(
            f"simulation: step {count:,} colliding circles",
            ours(bench, "circles", count),
            chipmunk(bench, count),
            "Chipmunk",
            (Target.speedup(times),),
        )
    for work in ("snapshot", "restore"):
        yield Comparison(
            f"simulation: {work} 10,000 entities",
            ours(bench, work, 10_000),
            ours(bench, "memcpy", 10_000),
            "memcpy",
            (Target("seconds", 2),),
        )
    yield Comparison(
        "simulation: whole step of ten times the entities, 10,000",
        ours(bench, "step", 10_000),
        ours(bench, "step", 1_000),
        "a tenth",
        (Target("seconds", 13),),
    )
    traces: dict[int, bytes] = {}
    yield Comparison(
        "brains: one step of 10,000 guards",
        guards(bench, "brain", 10_000, traces),
        guards(bench, "switch", 10_000, traces),
        "a C switch",
        (Target("seconds", 3),),
    )
    yield Comparison(
        "brains: ten times the guards, 10,000",
        guards(bench, "brain", 10_000, traces),
        guards(bench, "brain", 1_000, traces),
        "a tenth",
        (Target("seconds", 13),),
    )
