"""Plays exported samples where players would. ./dev check-export names the targets in TS_TARGETS.

With TS_PICTURES=FOLDER it keeps a screenshot of each game on each target.
"""

import functools
import gzip
import http.server
import io
import os
import re
import shutil
import struct
import subprocess
import tarfile
import threading
import unittest
import zipfile
from pathlib import Path

from editor_driver import start_desktop, until, xdotool
from exports import export, set_game
from levels import read_trace
from PIL import Image
from programs import SOURCE, ProgramTest

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
GAMES = sorted(path.parent.name for path in SOURCE.glob("data/samples/*/project.tilestage"))
AWKWARD = "我的 游戏"
IS_ROOT = os.geteuid() == 0


def wanted(target):
    is_wanted = target in os.environ.get("TS_TARGETS", "").split()
    return unittest.skipUnless(is_wanted, f"{target} was not asked for")


def keep_picture(image, name):
    if "TS_PICTURES" in os.environ:
        image.save(Path(os.environ["TS_PICTURES"], f"{name}.png"))
    return image


def colours(image):
    return len(set(image.convert("RGB").getdata()))


class Target:
    def ship(self, template="blank", *flags, **game):
        """The folder that a player unpacks, and the file in it that they open."""
        self.cli("new", template, "--template", template)
        if game:
            set_game(self.folder / template, **game)
        env = {"XDG_CACHE_HOME": str(CACHE)}
        start, archive = export(self, template, self.TARGET, f"{template}-out", *flags, env=env)
        _, again = export(
            self, template, self.TARGET, "again", *flags, env={**env, "TZ": "Asia/Tokyo"}
        )
        self.assertTrue(archive.read_bytes() == again.read_bytes())
        place = self.folder / AWKWARD / template
        with (tarfile.open if self.TARGET == "linux" else zipfile.ZipFile)(archive) as opened:
            opened.extractall(place)
        print(f"# {template} for {self.TARGET}: an archive of {archive.stat().st_size} bytes")
        return next(path for path in place.rglob(start.name) if path.is_file())

    def assert_replays_here(self, run):
        """The game compares the hashes in it."""
        self.assertRegex(run, r"(?s)\n\d+ right 1\n.*\n\d+ @hash ")
        path = self.write("sent.run", run)
        self.assertEqual(self.game("blank", "--headless", "--input", path).stderr, "")
        self.write("sent.run", re.sub(r"@hash \w+", "@hash 1", run))
        self.game("blank", "--headless", "--input", path, status=1)

    def test_each_samples_runs_end_on_the_same_hash(self):
        self.assertEqual(len(GAMES), 3)
        for name in GAMES:
            start = self.ship(name)
            shutil.copytree(self.folder / name / "runs", start.parent / "runs")
            for run in sorted((start.parent / "runs").glob("*.run")):
                with self.subTest(f"{name}/{run.name}"):
                    own = self.game(name, "--headless", "--input", run).stdout
                    self.assertIn("outcome won", own)
                    self.assertEqual(self.replay(start, run), own)


class Desktop(Target):
    def replay(self, start, run):
        result = self.start(start, "--headless", "--input", self.spelled(run))
        said, errors = result.communicate(timeout=600)
        self.assertEqual((result.returncode, errors), (0, ""))
        return said

    def test_each_sample_plays_in_a_window(self):
        for name in GAMES:
            with self.subTest(name):
                start = self.ship(name)
                trace = self.folder / "home" / f"{name} 轨迹.jsonl"
                flags = ("--log", "info", "--language", "zh_CN", "--trace", self.spelled(trace))
                game = self.start(start, *flags)
                said = ""
                while "showed the first frame" not in said:
                    said += game.stderr.readline() or self.fail(said)
                self.assertIn(f"video: {self.DRIVER}", said)
                until(lambda: colours(self.screen()) > 12, "the title")
                keep_picture(self.screen(), f"{name}-{self.TARGET}-title")
                until(lambda: xdotool("key", "Return") or trace.stat().st_size, "a step")
                until(lambda: '"tick":150,' in trace.read_text() or xdotool("key", "Return"))
                self.assertGreater(
                    colours(keep_picture(self.screen(), f"{name}-{self.TARGET}")), 12
                )
                xdotool("key", "alt+F4")
                self.assertNotIn("warning", said + game.communicate(timeout=60)[1])
                self.assertEqual(game.returncode, 0)
        logs = list((self.folder / "home").rglob("log.txt")) + list(self.HOME.rglob("log.txt"))
        self.assertGreaterEqual(len(logs), len(GAMES))

    def test_a_game_for_testers_keeps_its_runs(self):
        trace = self.folder / "home/trace.jsonl"
        start = self.ship("blank", "--record-runs")
        game = self.start(start, "--trace", self.spelled(trace))
        until(lambda: xdotool("key", "Return") or read_trace(trace), "a step")
        xdotool("keydown", "Right")
        until(lambda: any(line["vx"] == 300 for line in read_trace(trace)), "the hero to run")
        xdotool("keyup", "Right", "key", "alt+F4")
        game.communicate(timeout=60)
        (run,) = [*(self.folder / "home").rglob("*.run"), *self.HOME.rglob("runs/*.run")]
        self.assert_replays_here(run.read_text())

    def screen(self):
        return Image.open(io.BytesIO(subprocess.check_output("import -window root png:-".split())))

    def spawn(self, *command, **options):
        (self.folder / "home").mkdir(exist_ok=True)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        process = self.enterContext(subprocess.Popen(command, **pipes, **options))
        self.addCleanup(process.kill)
        return process


def setUpModule():
    start_desktop()


def debian_address():
    query = ["apt-get", "indextargets", "--format", "$(LABEL) $(CODENAME) $(REPO_URI)"]
    lines = subprocess.check_output([*query, "Component: main"], text=True)
    return re.search(r"^Debian ([a-z]+) (\S+)$", lines, re.M).groups()


@wanted("linux")
class LinuxTest(Desktop, ProgramTest):
    """In a minimal Debian that has only X11's own libraries besides, with the game read-only."""

    TARGET, DRIVER = "linux", "x11"
    ROOT = CACHE / "tilestage/debian"
    HOME = ROOT / "root"

    @classmethod
    def setUpClass(cls):
        if not (cls.ROOT / "etc/debian_version").exists() or (cls.ROOT / "debootstrap").exists():
            release, address = debian_address()
            command = ["debootstrap", "--variant=minbase", "--include=libx11-6,libxext6"]
            command = [*([] if IS_ROOT else ["sudo"]), *command, release, cls.ROOT, address]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def spelled(self, path):
        return Path("/tmp", path.relative_to(self.folder))

    def start(self, start, *arguments):
        home = self.folder / "home"
        return self.spawn(
            *("bwrap", "--die-with-parent", "--ro-bind", self.ROOT, "/", "--tmpfs", "/tmp"),
            *("--proc", "/proc", "--dev", "/dev", "--bind", home, "/tmp/home"),
            *("--ro-bind", self.folder / AWKWARD, f"/tmp/{AWKWARD}"),
            *("--ro-bind", "/tmp/.X11-unix", "/tmp/.X11-unix", "--chdir", "/"),
            *(self.spelled(start), *arguments),
            env={
                "PATH": os.environ["PATH"],
                "DISPLAY": os.environ["DISPLAY"],
                "HOME": "/tmp/home",
                "SDL_AUDIODRIVER": "dummy",
            },
        )

    def test_the_slim_runtime_is_small_and_needs_only_glibc(self):
        start = self.ship()
        size = sum(p.stat().st_size for p in start.parent.rglob("*") if p.name != "game.pack")
        dump = subprocess.check_output(["objdump", "-p", start], text=True)
        versions = [tuple(map(int, v.split("."))) for v in re.findall(r"GLIBC_([\d.]+)", dump)]
        print(f"# {size} bytes without the pack, for glibc {max(versions)}")
        self.assertLess(size, 8_000_000)
        self.assertLessEqual(set(re.findall(r"NEEDED +(\S+)", dump)), {"libc.so.6", "libm.so.6"})

    def test_this_machines_libraries_do_as_well(self):
        self.cli("new", "game")
        env = {"XDG_CACHE_HOME": str(self.folder / "empty")}
        start, _ = export(self, "game", "linux", f"{AWKWARD}/out", env=env)
        self.assertTrue((start.parent / "lib").is_dir())
        run = self.write(f"{AWKWARD}/in.run", "0 right 1\n30 jump 1\n")
        own = self.game("game", "--headless", "--input", run).stdout
        self.assertEqual(self.replay(start, run), own)


@wanted("windows")
class WindowsTest(Desktop, ProgramTest):
    TARGET, DRIVER = "windows", "windows"
    HOME = CACHE / "tilestage/wine"

    @classmethod
    def setUpClass(cls):
        overrides = "mscoree,mshtml,winemenubuilder.exe="
        cls.env = {"WINEPREFIX": str(cls.HOME), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": overrides}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineboot", "--init"], env={**os.environ, **cls.env}, check=True, **quiet)
        for kept in cls.HOME.glob("drive_c/users/*/AppData/Roaming/tilestage-games"):
            shutil.rmtree(kept)

    def spelled(self, path):
        return "Z:" + str(path).replace("/", "\\")

    def start(self, start, *arguments):
        return self.spawn("/usr/lib/wine/wine64", start, *arguments, env={**os.environ, **self.env})

    def test_it_has_no_console_needs_only_the_system_and_has_the_games_name(self):
        icon = Image.new("RGBA", (2, 2), (10, 20, 30, 255))
        icon.putpixel((0, 1), (200, 100, 50, 255))
        self.cli("new", "named")
        icon.save(self.folder / "named/icon.png")
        set_game(self.folder / "named", title="龙: CON &amp; co", version="v2.5", icon="icon.png")
        start, _ = export(self, "named", "windows", "out", env={"XDG_CACHE_HOME": str(CACHE)})
        self.assertEqual(start.name, "龙-CON-co.exe")
        dump = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", start], text=True)
        self.assertIn("(Windows GUI)", dump)
        system = "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32"
        needed = set(re.findall(r"dll name: (\w+)", dump.lower()))
        self.assertLessEqual(needed, set(f"{system} version winmm ws2_32".split()))
        data = start.read_bytes()
        print(f"# {len(data)} bytes without the pack")
        self.assertEqual(data.count("龙: CON & co\0".encode("utf-16-le")), 2)
        self.assertIn(struct.pack("<IIHH", 0xFEEF04BD, 0x10000, 5, 2), data)
        self.assertNotIn(b"TSICON", data)
        self.assertIn(bytes([50, 100, 200, 255]) * 64 + bytes([30, 20, 10, 255]) * 64, data)


# Hears the console and the loudspeaker, and plugs in a controller on request.
SPY = """
window.said = []; window.loudest = 0;
console.log = (line) => said.push(line);
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...given) {
  const node = create.apply(this, given);
  window.speaker = this;
  setTimeout(() => node.addEventListener("audioprocess", (event) => {
    loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
  }));
  return node;
};
window.pads = [];
navigator.getGamepads = () => pads;
window.plugIn = () => {
  const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
  pads.push({id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
             axes: [0, 0, 0, 0], buttons});
  dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pads[0]}));
};
window.push = (button, pressed) => {
  pads[0].buttons[button] = {pressed, value: +pressed};
  pads[0].timestamp++;
};
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@wanted("web")
class WebTest(Target, ProgramTest):
    TARGET = "web"

    def setUp(self):
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service

        super().setUp()
        handler = functools.partial(QuietHandler, directory=self.folder)
        self.server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=self.server.serve_forever).start()
        self.addCleanup(self.server.shutdown)
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = "headless enable-unsafe-swiftshader disable-quic no-first-run disable-sync"
        flags += " disable-background-networking disable-component-update window-size=1000,700"
        flags += " autoplay-policy=document-user-activation-required" + " no-sandbox" * IS_ROOT
        for flag in flags.split():
            options.add_argument(f"--{flag}")
        self.browser = webdriver.Chrome(
            options=options, service=Service(shutil.which("chromedriver"))
        )
        self.addCleanup(self.browser.quit)
        self.browser.set_script_timeout(600)
        self.send("Page.addScriptToEvaluateOnNewDocument", source=SPY)

    def send(self, command, **parameters):
        return self.browser.execute_cdp_cmd(command, parameters)

    def ask(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def open(self, start, flags="log=debug"):
        path = start.relative_to(self.folder)
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}/{path}?{flags}")

    def hears(self, line):
        """Waits for a line of the log, and forgets all up to it."""
        place = until(lambda: self.ask(f"said.findIndex((s) => s.includes('{line}')) + 1"), line)
        self.ask(f"said.splice(0, {place})")

    def frames(self, count=4):
        self.browser.execute_async_script(
            "let [left, done] = arguments;"
            "(function next() { left-- ? requestAnimationFrame(next) : done(); })();",
            count,
        )

    def key(self, code, number):
        for kind in ("keyDown", "keyUp"):
            event = {"code": code, "key": code, "windowsVirtualKeyCode": number}
            self.send("Input.dispatchKeyEvent", type=kind, **event)
        self.frames()

    def picture(self):
        return Image.open(io.BytesIO(self.browser.get_screenshot_as_png()))

    def message(self):
        self.browser.execute_async_script(
            "(function next(done) { document.querySelector('progress').hidden"
            " ? done() : setTimeout(next, 50, done); })(arguments[0]);"
        )
        return self.browser.find_element("id", "message").text

    def replay(self, start, run):
        self.open(start, f"headless&input=runs/{run.name}&utm_source=elsewhere")
        return self.message() + "\n"

    def test_each_sample_plays_with_sound_after_the_first_click(self):
        for name in GAMES:
            with self.subTest(name):
                self.open(self.ship(name), "log=debug&language=zh_CN")
                self.hears("showed the first frame")
                until(lambda: colours(self.picture()) > 12, "the title")
                keep_picture(self.picture(), f"{name}-web-title")
                if name == GAMES[0]:
                    self.assertEqual(self.ask("[speaker.state, loudest]"), ["suspended", 0])
                for kind in ("mousePressed", "mouseReleased"):
                    self.send("Input.dispatchMouseEvent", type=kind, x=3, y=3, button="left")
                until(lambda: self.ask("loudest") > 0.02, "music")
                self.key("Enter", 13)
                self.hears("screen play")
                self.frames(90)
                self.assertGreater(colours(keep_picture(self.picture(), f"{name}-web")), 12)
                self.assertNotIn("warning", " ".join(self.ask("said")))

    def test_a_saved_game_survives_a_reload_and_all_three_devices_work(self):
        start = self.ship()
        self.open(start)
        self.hears("screen title")
        self.key("Enter", 13)
        self.hears("screen play")
        self.key("ArrowRight", 39)
        self.key("Escape", 27)
        self.hears("page pause")
        self.key("ArrowDown", 40)
        self.key("Enter", 13)
        self.hears("saved the game")
        self.assertIn("maps/start.tmx", " ".join(self.ask("Object.values(localStorage)")))

        # Only with a saved game does the second line start a new one, and ask about that.
        self.open(start)
        self.hears("page title")
        self.key("ArrowDown", 40)
        self.key("Enter", 13)
        self.hears("page question")

        self.open(start)
        self.hears("screen title")
        self.ask("plugIn()")
        self.hears("controller")
        for pressed in ("true", "false"):
            self.ask(f"push(0, {pressed})")
            self.frames()
        self.hears("screen play")

        self.open(start)
        self.hears("screen title")
        self.frames(30)
        width, height = self.ask("[innerWidth, innerHeight]")
        for y in range(height // 3, height, 12):
            self.send(
                "Input.dispatchTouchEvent",
                type="touchStart",
                touchPoints=[{"x": width / 2, "y": y}],
            )
            self.frames()
            self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            self.frames()
            if "screen loading" in " ".join(self.ask("said")):
                break
        self.hears("screen play")

    def test_the_browser_keeps_its_keys_for_reloading(self):
        self.open(self.ship())
        self.hears("screen title")

        def is_taken(key, number, control="false"):
            return self.ask(
                "!document.querySelector('canvas').dispatchEvent(new KeyboardEvent('keydown',"
                f"{{key: '{key}', keyCode: {number}, ctrlKey: {control},"
                " bubbles: true, cancelable: true}))"
            )

        self.assertTrue(is_taken("ArrowDown", 40))
        self.assertFalse(is_taken("F5", 116))
        self.assertFalse(is_taken("r", 82, "true"))

    def test_a_testers_runs_are_downloaded_as_one_archive(self):
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        self.open(self.ship("blank", "--record-runs"))
        self.hears("screen title")
        self.key("Enter", 13)
        self.hears("screen play")
        self.frames(30)
        self.key("ArrowRight", 39)
        self.frames(10)
        self.key("Escape", 27)
        self.hears("page pause")
        self.key("ArrowUp", 38)
        self.key("ArrowUp", 38)
        self.key("Enter", 13)
        self.hears("page runs")
        self.key("ArrowDown", 40)
        self.key("Enter", 13)
        with zipfile.ZipFile(until(lambda: list(self.folder.glob("*-runs.zip")))[0]) as archive:
            (name,) = archive.namelist()
            self.assert_replays_here(archive.read(name).decode())

    def test_it_is_small_its_title_stays_text_and_damage_is_explained(self):
        title = "</title><script>document.title=1</script> @GAME@ \" ' & 龙"
        escaped = title.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
        start = self.ship(title=escaped)
        files = [path for path in start.parent.iterdir() if path.name != "game.pack"]
        size = sum(len(gzip.compress(path.read_bytes())) for path in files)
        print(f"# {size} bytes gzipped without the pack")
        self.assertLess(size, 2_000_000)
        pack = start.parent / "game.pack"
        pack.write_bytes(pack.read_bytes()[:-9])
        self.open(start, "language=zh-Hant")
        self.assertEqual(self.message(), "遊戲資料已損毀。請重新整理頁面再試一次。")
        self.assertEqual(
            [self.browser.title, self.ask("cover.children[1].textContent")], [title] * 2
        )
        self.assertAlmostEqual(self.ask("document.querySelector('progress').value"), 1, 3)
        keep_picture(self.picture(), "damaged-web")
        self.browser.get(start.as_uri())
        self.assertIn("only from a web server", self.message())
        pack.unlink()
        self.send("Network.clearBrowserCache")
        self.open(start, "")
        self.assertRegex(self.message(), r"The game cannot start\s+game.pack: 404")
