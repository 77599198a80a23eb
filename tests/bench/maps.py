"""Loading, saving and drawing maps, beside Tiled and beside ten times the work."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from harness import Bench, Comparison, Sample, Side, Target, Unavailable, Word
from harness import installed, run_process


@dataclass(frozen=True)
class Map:
    size: int
    layers: int = 4
    objects: int = 0
    encoding: str = "csv"

    def path(self, bench: Bench) -> Path:
        """Makes the map when it is first asked for."""
        generator = bench.source.parent / "shared/tools/genmap.py"
        if not generator.is_file():
            raise Unavailable("../shared/tools/genmap.py is absent")
        path = bench.scratch / f"{self.size}-{self.layers}-{self.objects}-{self.encoding}.tmx"
        if not path.exists():
            options = [f"--{name}={value}" for name, value in vars(self).items()]
            unfinished = path.with_suffix(".part")
            subprocess.run([sys.executable, str(generator), str(unfinished), *options], check=True)
            unfinished.rename(path)
        return path


def ours(bench: Bench, command: str, source: Map, *options: str) -> Side:
    output = bench.scratch / ("ours.png" if command == "render" else "ours.tmx")
    program = bench.build / "bin/tilestage-cli"
    return lambda: run_process([program, command, source.path(bench), output, *options], output)


def tiled(bench: Bench, program: str, source: Map, *options: str) -> Side:
    output = bench.scratch / ("tiled.tmx" if program == "tiled" else "tiled.png")
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
    env = {"QT_QPA_PLATFORM": "offscreen", **dict.fromkeys(folders, str(bench.scratch))}

    def run() -> Sample:
        command: list[Word] = [installed(program), *options, source.path(bench), output]
        return run_process(command, output, env)

    return run


def suite(bench: Bench) -> Iterator[Comparison]:
    """Tiled's command line cannot change an encoding, so it loads and saves the map in zlib."""
    csv, zlib = Map(1024), Map(1024, encoding="zlib")
    objects = Map(256, layers=1, objects=50_000)
    resave = ("--export-map", "tmx")
    linear = (Target("seconds", 12), Target("memory", 12))
    yield Comparison(
        "maps: 1024×1024×4, zlib in, CSV out",
        ours(bench, "convert", zlib, "--encoding=csv"),
        tiled(bench, "tiled", zlib, *resave),
        "Tiled",
        (Target.speedup(6), Target("memory", 0.6)),
    )
    yield Comparison(
        "maps: 1024×1024×4, CSV in, zlib out",
        ours(bench, "convert", csv, "--encoding=zlib"),
        tiled(bench, "tiled", zlib, *resave),
        "Tiled",
        (Target.speedup(2.5), Target("output", 1.02)),
    )
    yield Comparison(
        "maps: load and save 50,000 objects",
        ours(bench, "convert", objects),
        tiled(bench, "tiled", objects, *resave),
        "Tiled",
        (Target.speedup(4),),
    )
    yield Comparison(
        "maps: render 256×256×4",
        ours(bench, "render", Map(256)),
        tiled(bench, "tmxrasterizer", Map(256), "--no-smoothing"),
        "tmxrasterizer",
        (Target.speedup(3),),
    )
    yield Comparison(
        "maps: ten times the cells, 3238×3238×4",
        ours(bench, "convert", Map(3238, encoding="zlib"), "--encoding=csv"),
        ours(bench, "convert", zlib, "--encoding=csv"),
        "a tenth",
        linear,
    )
    yield Comparison(
        "maps: ten times the objects, 500,000",
        ours(bench, "convert", Map(256, layers=1, objects=500_000)),
        ours(bench, "convert", objects),
        "a tenth",
        linear,
    )
