"""The editor's real window under Xvfb, worked with xdotool, beside an empty map and beside Tiled.

A frame's time is the CPU time of the whole process from one motion of the pointer until it is idle
again, as the mean over a drag. So it has the event, the edit and all redrawing, and leaves out only
the X server's share.
"""

import mmap
import os
import re
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Iterator, Sequence

from game import cpu_time, display
from harness import Bench, Comparison, Sample, Target, Word, installed
from maps import Map

WIDTH, HEIGHT = 1366, 768
STEPS, STRIDE = 28, 20
LEFT, TOP = 370, 260
ZOOMS = {
    "the whole map": ["Home"],
    "12%": ["ctrl+0", *["ctrl+minus"] * 5],
    "25%": ["ctrl+0", *["ctrl+minus"] * 4],
    "100%": ["ctrl+0"],
    "150%": ["ctrl+0", "ctrl+plus"],
    "400%": ["ctrl+0", *["ctrl+plus"] * 4],
}

# So that Tiled asks no server for news.
TILED_SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"


@contextmanager
def running(command: Sequence[Word], env: dict[str, str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as it:
        try:
            yield it
        finally:
            it.kill()


@contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """The environment of a new user, on a display with a window manager."""
    with TemporaryDirectory() as home, display("-fbdir", home) as name:
        foreign = ("XDG_", "GTK_", "GDK_", "GSK_", "QT_", "WAYLAND_")
        env = {key: value for key, value in os.environ.items() if not key.startswith(foreign)}
        env.update(DISPLAY=name, HOME=home, XDG_RUNTIME_DIR=home, GTK_A11Y="none")
        env.update(DBUS_SESSION_BUS_ADDRESS=f"unix:path={home}/no-bus", GSETTINGS_BACKEND="memory")
        settings = Path(home, ".config/mapeditor.org/tiled.conf")
        settings.parent.mkdir(parents=True)
        settings.write_text(TILED_SETTINGS)
        with running([installed("openbox"), "--startup", "echo ready"], env) as manager:
            assert manager.stdout
            manager.stdout.readline()
            yield env


class Window:
    def __init__(self, process: int, env: dict[str, str], title: str) -> None:
        self.process, self.env = process, env
        deadline = time.monotonic() + 60
        while title not in self.title():
            if time.monotonic() > deadline:
                raise RuntimeError(f"no window showed {title}")
            time.sleep(0.05)
        self.settle(0.6)

    def title(self) -> str:
        command = [installed("xdotool"), "getactivewindow", "getwindowname"]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def xdotool(self, *words: object) -> None:
        command = [installed("xdotool"), *map(str, words)]
        subprocess.run(command, env=self.env, check=True, timeout=60, stdout=subprocess.DEVNULL)

    def is_asleep(self) -> bool:
        return Path(f"/proc/{self.process}/stat").read_text().rsplit(") ", 1)[1][0] == "S"

    def settle(self, quiet: float) -> float:
        """Waits until it has had next to nothing to do for a while. Returns its CPU time."""
        while True:
            before = cpu_time(self.process)
            time.sleep(quiet)
            if cpu_time(self.process) - before < quiet / 100 and self.is_asleep():
                return cpu_time(self.process)

    def grip(self, zoom: str) -> int:
        """The first x from LEFT on where a drag changes the map, as one on an object does."""
        self.xdotool("mousemove", 600, 2, "key", *ZOOMS[zoom])
        for x in range(LEFT, LEFT + 100, 3):
            self.xdotool("mousemove", x, TOP, "sleep", 0.1, "mousedown", 1, "sleep", 0.1)
            self.xdotool("mousemove", x + 100, TOP + 50, "sleep", 0.1, "mouseup", 1)
            self.settle(0.2)
            changed = self.title().startswith("•")
            self.xdotool("key", *["ctrl+z"] * changed, "Escape")
            if changed:
                return x
        raise RuntimeError(f"nothing to drag at {zoom}")

    def drag(self, zoom: str, button: int, left: int = LEFT) -> Sample:
        """It first looks at another zoom, so that nothing outside the view has been drawn."""
        self.xdotool("mousemove", 600, 2, "key", "Home", "ctrl+0", "ctrl+plus", "ctrl+plus")
        self.settle(0.1)
        self.xdotool("key", *ZOOMS[zoom], "mousemove", left, TOP)
        start = self.settle(0.3)
        if button:
            self.xdotool("mousedown", button)
        for step in range(1, STEPS + 1):
            self.xdotool("mousemove", left + step * STRIDE, TOP + step * STRIDE // 2)
            self.settle(0.03)
        if button:
            self.xdotool("mouseup", button)
        spent = self.settle(0.1) - start
        assert self.title().startswith("•") == (button == 1), "only painting changes the map"
        self.xdotool("key", "ctrl+z")
        self.settle(0.1)
        return Sample(spent / (STEPS + 2))


def wait_for_map(env: dict[str, str], shown: bool) -> None:
    """A map has many colours in a row of the screen's middle, where an empty window has few."""
    with Path(env["HOME"], "Xvfb_screen0").open("rb") as file:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen:
            start = len(screen) - (WIDTH * HEIGHT // 2 - WIDTH // 2 + 150) * 4
            deadline = time.monotonic() + 60
            while (len(set(struct.unpack_from("300I", screen, start))) > 20) != shown:
                if time.monotonic() > deadline:
                    raise RuntimeError("the screen did not change")
                time.sleep(0.002)


def start_up(program: Word, source: Path, env: dict[str, str]) -> Sample:
    """The time on the clock until the map is on the screen, and the peak of memory once idle."""
    wait_for_map(env, False)
    start = time.perf_counter()
    with running([program, source], env) as process:
        wait_for_map(env, True)
        seconds = time.perf_counter() - start
        Window(process.pid, env, source.name)
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        assert peak
        return Sample(seconds, int(peak[1]) * 1024)


def emptied(source: Path) -> Path:
    """The same map with its tileset, and one layer without a tile."""
    text = source.read_text()
    layer = '<layer name="a" width="1024" height="1024"><data encoding="csv"/></layer>'
    path = source.with_name(f"empty-{source.name}")
    path.write_text(f'{text[: text.index("<layer")]}{layer}</map>')
    return path


def timed(bench: Bench, work: str, source: Map) -> Sample:
    command: list[Word] = [bench.build / "bin/editor-bench", work, source.path(bench)]
    return Sample(float(subprocess.check_output(command)))


def suite(bench: Bench) -> Iterator[Comparison]:
    large, small = Map(1024), Map(64)
    ours = bench.build / "bin/tilestage"
    with ExitStack() as stack:

        @cache
        def window(is_empty: bool) -> Window:
            env = stack.enter_context(desktop())
            source = emptied(large.path(bench)) if is_empty else large.path(bench)
            return Window(stack.enter_context(running([ours, source], env)).pid, env, source.name)

        def drag(is_empty: bool, zoom: str, button: int) -> Sample:
            return window(is_empty).drag(zoom, button)

        for name, button in ("pan", 2), ("paint", 1):
            for zoom in ZOOMS:
                yield Comparison(
                    f"editor: {name} 1024×1024×4 at {zoom}",
                    partial(drag, False, zoom, button),
                    partial(drag, True, zoom, 2),
                    "panning an empty map",
                    (Target("seconds", 1.5),),
                )

    for work in "fill", "undo":
        yield Comparison(
            f"editor: {work} a whole layer of 1024×1024×4",
            partial(timed, bench, work, large),
            partial(timed, bench, "load", large),
            "loading",
            (Target("seconds", 1),),
        )

    with ExitStack() as stack:
        shared = cache(lambda: stack.enter_context(desktop()))
        yield Comparison(
            "editor: start on 64×64×4",
            lambda: start_up(ours, small.path(bench), shared()),
            lambda: start_up(installed("tiled"), small.path(bench), shared()),
            "Tiled",
            (Target("seconds", 1), Target("memory", 1)),
        )
