"""The editor's real window on a map of 50,000 objects, measured as editor.py does."""

from contextlib import ExitStack
from functools import cache, partial
from typing import Iterator

from editor import LEFT, Window, desktop, emptied, running
from harness import Bench, Comparison, Sample, Target
from maps import Map

# The mouse button that is held, where 0 is none. The drag moves the object that it starts on.
WORK = {"pan": 2, "point at": 0, "move one of": 1}


def suite(bench: Bench) -> Iterator[Comparison]:
    crowded = Map(256, layers=1, objects=50_000)
    program = bench.build / "bin/tilestage"
    with ExitStack() as stack:

        @cache
        def window(is_empty: bool) -> Window:
            env = stack.enter_context(desktop())
            source = emptied(crowded.path(bench)) if is_empty else crowded.path(bench)
            it = Window(stack.enter_context(running([program, source], env)).pid, env, source.name)
            it.xdotool("key", "a")
            return it

        grip = cache(lambda zoom: window(False).grip(zoom))

        def drag(is_empty: bool, zoom: str, button: int) -> Sample:
            left = grip(zoom) if button == 1 else LEFT
            window(is_empty).xdotool("key", "Escape")
            return window(is_empty).drag(zoom, button, left)

        for name, button in WORK.items():
            for zoom in "the whole map", "25%", "100%":
                yield Comparison(
                    f"editor: {name} 50,000 objects at {zoom}",
                    partial(drag, False, zoom, button),
                    partial(drag, True, zoom, 2),
                    "panning an empty map",
                    (Target("seconds", 1.5),),
                )
