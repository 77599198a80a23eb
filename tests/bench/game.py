"""The game in a real window under Xvfb, beside LÖVE and beside a small map.

Both programs say when they have shown their first frame and their last. The CPU time between the
two is that of the whole process, with every thread, and leaves out the X server's.
"""

import os
import re
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable, Iterator, Sequence

from game_scene import write_journey, write_love_game, write_project
from harness import Bench, Comparison, Sample, Side, Target, Word, installed

SPRITES = 10_000


@dataclass(frozen=True)
class Showing:
    first_frame: float  # seconds on the clock, from the start of the process
    each_frame: float  # seconds of CPU time


@contextmanager
def display(*options: str) -> Iterator[str]:
    command = [installed("Xvfb"), *"-displayfd 1 -nolisten tcp -screen 0 1366x768x24".split()]
    command += options
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def cpu_time(process: int) -> float:
    """Linux numbers the clock of another process like this."""
    return time.clock_gettime(~process << 3 | 2)


def show(bench: Bench, command: Sequence[Word]) -> Showing:
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(bench.scratch))
    silent = {"SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null", "SDL_VIDEODRIVER": "x11"}
    with display() as name:
        env = {**os.environ, **folders, **silent, "DISPLAY": name}
        start = time.perf_counter()
        with subprocess.Popen(
            command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as process:
            first = spent = 0.0
            for line in process.stderr or ():
                if "showed the first frame" in line:
                    first, spent = time.perf_counter() - start, cpu_time(process.pid)
                elif match := re.search(r"showed (\d+) frames", line):
                    each = (cpu_time(process.pid) - spent) / (int(match[1]) - 1)
                    process.communicate()
                    return Showing(first, each)
    raise RuntimeError(f"{command[0]} showed no frames")


def ours(bench: Bench, size: int, sprites: int, ticks: int, run: str = "") -> Showing:
    project = write_project(bench.scratch / f"game-{size}-{sprites}", size, sprites)
    (project / "input.run").write_text(run)
    flags = ["--ticks", str(ticks), "--log", "info", "--input", str(project / "input.run")]
    return show(bench, [bench.build / "bin/tilestage-game", project, *flags])


def love(bench: Bench, sprites: int, frames: int) -> Showing:
    source = bench.source / "tests/bench/peer_love"
    game = write_love_game(bench.scratch / "game-love", source, sprites, frames)
    return show(bench, [installed("love"), game])


def peak_memory(command: Sequence[Word]) -> int:
    """Watched as it runs: the peak that a process leaves behind is never less than its parent's."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            if match := re.search(r"VmHWM:\s*(\d+) kB", status):
                peak = int(match[1]) * 1024
            time.sleep(0.01)
    if process.returncode != 0:
        raise RuntimeError(f"{command[0]} failed")
    return peak


def long_game(bench: Bench, minutes: int) -> Side:
    """Headless, with its sound mixed. The player crosses a map in about four seconds."""

    def play() -> Sample:
        project = write_journey(bench.scratch / "game-journey", bench.source / "data/standard")
        flags = ["--headless", "--ticks", str(minutes * 3600), "--audio-out", os.devnull]
        game = bench.build / "bin/tilestage-game"
        return Sample(0, peak_memory([game, project, "--input", project / "input.run", *flags]))

    return play


def each_frame(showing: Callable[[], Showing]) -> Side:
    return lambda: Sample(showing().each_frame)


def first_frame(showing: Callable[[], Showing]) -> Side:
    return lambda: Sample(showing().first_frame)


def suite(bench: Bench) -> Iterator[Comparison]:
    yield Comparison(
        f"game: a frame of four layers and {SPRITES:,} sprites",
        each_frame(lambda: ours(bench, 128, SPRITES, 120)),
        each_frame(lambda: love(bench, SPRITES, 20)),
        "LÖVE",
        (Target.speedup(4),),
    )
    for name, sprites in (("four layers", 0), (f"four layers and {SPRITES:,} sprites", SPRITES)):
        yield Comparison(
            f"game: start to the first frame of {name}",
            first_frame(partial(ours, bench, 128, sprites, 2)),
            first_frame(partial(love, bench, sprites, 2)),
            "LÖVE",
            (Target.speedup(3),),
        )
    scrolling = "0 right 1\n0 down 1\n"
    yield Comparison(
        "game: a frame of a 4096×4096 map, scrolling",
        each_frame(lambda: ours(bench, 4096, 0, 180, scrolling)),
        each_frame(lambda: ours(bench, 128, 0, 180, scrolling)),
        "128×128",
        (Target("seconds", 1.2),),
    )
    yield Comparison(
        "game: an hour of play with changes of map",
        long_game(bench, 60),
        long_game(bench, 2),
        "two minutes",
        (Target("memory", 1.05),),
    )
