"""Runs the benchmarks, from the top of a build folder."""

import argparse
from pathlib import Path

import editor
import editor_objects
import game
import maps
import playtest
import simulation
import solver
from harness import Bench, Suite, compare

SUITES: list[Suite] = [
    maps.suite,
    simulation.suite,
    game.suite,
    editor.suite,
    editor_objects.suite,
    playtest.suite,
    solver.suite,
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only those whose names hold one of these")
    parser.add_argument("--rounds", type=int, default=7, help="how often each side is measured")
    arguments = parser.parse_args()
    bench = Bench(Path(__file__).resolve().parents[2], Path.cwd(), Path.cwd() / "bench")
    bench.scratch.mkdir(exist_ok=True)
    for suite in SUITES:
        for comparison in suite(bench):
            if any(word in comparison.name for word in arguments.words or [""]):
                compare(comparison, arguments.rounds)


if __name__ == "__main__":
    main()
