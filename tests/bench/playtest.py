"""From a key in the editor to the change on the screen, on the starter map.

The game's window is as large in a playtest as by itself. Times are on the clock.
"""

import ctypes
import mmap
import struct
import subprocess
import time
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from typing import Iterator

from editor import HEIGHT, WIDTH, Window, desktop, running
from harness import Bench, Comparison, Sample, Target

PREFERENCES = (
    "[Tilestage]\ngame-left=42\ngame-top=24\ngame-right=1322\ngame-bottom=744\ngame-on-top=1\n"
)
F5, CONTROL, H = 0xFFC2, 0xFFE3, ord("h")


class Desk:
    """The editor on a new project. It presses keys itself, since starting xdotool takes time."""

    def __init__(self, bench: Bench, stack: ExitStack) -> None:
        self.env = {**stack.enter_context(desktop()), "SDL_AUDIODRIVER": "dummy"}
        home = Path(self.env["HOME"])
        (home / ".config/tilestage").mkdir()
        (home / ".config/tilestage/preferences.ini").write_text(PREFERENCES)
        self.project, self.programs = home / "game", bench.build / "bin"
        subprocess.run(
            [self.programs / "tilestage-cli", "new", self.project],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        editor = stack.enter_context(running([self.programs / "tilestage", self.project], self.env))
        self.window = Window(editor.pid, self.env, "start.tmx")
        # Openbox lifts a window that fills the screen even over one that is kept on top.
        self.window.xdotool("getactivewindow", "windowsize", "--sync", WIDTH, HEIGHT - 8)
        file = stack.enter_context((home / "Xvfb_screen0").open("rb"))
        self.screen = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        self.x, self.test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(self.env["DISPLAY"].encode()))
        stack.callback(self.x.XCloseDisplay, self.display)

    def press(self, *symbols: int) -> None:
        codes = [self.x.XKeysymToKeycode(self.display, symbol) & 255 for symbol in symbols]
        for code, down in [(code, 1) for code in codes] + [(code, 0) for code in codes[::-1]]:
            self.test.XTestFakeKeyEvent(self.display, code, down, 0)
        self.x.XFlush(self.display)

    def wait_for_earth(self, shown: bool) -> float:
        """The game's brown ground lies over the editor's grey side bar. Gives the time."""
        place = len(self.screen) - ((HEIGHT - 680) * WIDTH - 100) * 4
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            blue, green, red = struct.unpack_from("3B", self.screen, place)
            if (red > green + 10 and red > blue) == shown:
                return time.perf_counter()
            time.sleep(0.001)
        raise RuntimeError("the screen did not change")

    def rest(self) -> float:
        self.wait_for_earth(False)
        Window(self.window.process, self.env, "start.tmx")
        return time.perf_counter()

    def start_alone(self) -> Sample:
        start = self.rest()
        with running(
            [self.programs / "tilestage-game", self.project, "--map", "maps/start.tmx"], self.env
        ):
            return Sample(self.wait_for_earth(True) - start)

    def start_from_editor(self) -> Sample:
        start = self.rest()
        self.press(F5)
        seconds = self.wait_for_earth(True) - start
        self.window.xdotool("sleep", 0.3, "key", "F8")
        return Sample(seconds)

    def hide_the_ground(self) -> Sample:
        self.rest()
        self.press(F5)
        self.wait_for_earth(True)
        self.window.xdotool(
            "sleep",
            0.5,
            "search",
            "--onlyvisible",
            "--name",
            "start.tmx",
            "windowactivate",
            "--sync",
            "sleep",
            0.5,
        )
        start = self.wait_for_earth(True)
        self.press(CONTROL, H)
        seconds = self.wait_for_earth(False) - start
        self.window.xdotool("key", "ctrl+z", "F8", "sleep", 0.3)
        return Sample(seconds)


def history(bench: Bench, sample: str) -> Sample:
    """The time is that of the slowest seek, and `steps` those of the longest."""
    project = bench.source / "data/samples" / sample
    command = [bench.build / "bin/history-bench", project, project / "runs/whole-game.run"]
    ticks, memory, steps, seconds = subprocess.check_output(command).split()
    if int(ticks) < 10 * 60 * 60:
        raise RuntimeError(f"only {int(ticks)} steps of {sample} were kept")
    return Sample(float(seconds), int(memory), steps=int(steps))


def suite(bench: Bench) -> Iterator[Comparison]:
    for sample in ("platformer", "arena", "shooter"):
        yield Comparison(
            f"playtest: ten minutes of history in {sample}",
            cache(partial(history, bench, sample)),
            lambda: Sample(0, 100_000_000, steps=120),
            "the limit",
            (Target("memory", 1), Target("steps", 1)),
        )
    with ExitStack() as stack:

        @cache
        def desk() -> Desk:
            return Desk(bench, stack)

        yield Comparison(
            "playtest: from F5 to the first frame",
            lambda: desk().start_from_editor(),
            lambda: desk().start_alone(),
            "the game by itself",
            (Target("seconds", 1.5),),
        )
        yield Comparison(
            "playtest: from an edit of the map to the frame that shows it",
            lambda: desk().hide_the_ground(),
            lambda: Sample(1 / 60),
            "one frame",
            (Target("seconds", 5),),
        )
