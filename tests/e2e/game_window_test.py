"""tilestage-game in a real window, with real keys and a sound device that is a file."""

import array
import os
import subprocess
import time

from levels import GOAL, HERO, STARTER, LevelTest, pixels, read_trace
from programs import program

BLUE = "336699"


class Window(LevelTest):
    def spawn(self, *command, **options):
        process = self.enterContext(subprocess.Popen(list(map(str, command)), **options))
        self.addCleanup(process.terminate)
        return process

    def setUp(self):
        super().setUp()
        xvfb = "Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1500x900x24".split()
        server = self.spawn(*xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.env = {
            **os.environ,
            "DISPLAY": ":" + server.stdout.readline().strip(),
            "LC_ALL": "C.UTF-8",
            "LANG": "C.UTF-8",
            "LANGUAGE": "",
            "XDG_DATA_HOME": str(self.folder),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(self.folder / "device.raw"),
        }

    def xdotool(self, words):
        command = ["xdotool", *words.split()]
        return subprocess.check_output(command, env=self.env, text=True, timeout=30)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.05)
        return result

    def open(self, *arguments, **env):
        self.process = self.spawn(
            *(program("tilestage-game"), *arguments, "--trace", "trace.jsonl"),
            cwd=self.folder,
            env={**self.env, **env},
            stderr=subprocess.DEVNULL,
        )
        self.until(self.hero)
        self.window = self.xdotool("search --sync --onlyvisible --class tilestage-game").strip()
        self.xdotool(f"mousemove --window {self.window} 9 9 windowfocus --sync {self.window}")

    def hero(self):
        return [line for line in read_trace(self.folder / "trace.jsonl") if line["name"] == "p1"]

    def until_state(self, state):
        self.until(lambda: any(line["state"] == state for line in self.hero()))

    def picture(self):
        shot = self.folder / "window.png"
        subprocess.run(["import", "-window", self.window, shot], env=self.env, check=True)
        return pixels(shot)

    def has_banner(self):
        return self.picture()[5][5] != BLUE

    def test_playing_pausing_winning_restarting_and_quitting(self):
        self.open(self.level(HERO, GOAL), "--record", "out.run")
        self.xdotool("click 1")
        self.until_state("attack")
        self.until(lambda: self.hero()[-1]["state"] == "idle")
        self.xdotool("key --delay 0 space")
        self.until_state("jump")
        device = self.folder / "device.raw"
        self.until(lambda: max(array.array("h", device.read_bytes()), default=0) > 2000)

        self.xdotool("key q key Escape")
        self.until(self.has_banner)
        steps = len(self.hero())
        time.sleep(0.3)
        self.assertEqual(len(self.hero()), steps)

        self.xdotool("key Escape keydown d")
        self.until(lambda: self.hero()[-1]["x"] > 770)
        self.until(self.has_banner)
        self.xdotool("key r")
        self.until(lambda: [line["tick"] for line in self.hero()].count(0) == 2)
        self.until(lambda: self.hero()[-1]["x"] > 770)
        self.until(self.has_banner)
        self.xdotool("keyup d key q")
        self.assertEqual(self.process.wait(60), 0)
        self.assertIn("outcome won", self.play("level.tmx", "--input", "out.run").stdout)

    def test_resizing_keeps_a_whole_scale(self):
        self.open(self.level(HERO))
        self.until(lambda: self.picture()[0] == [BLUE] * 1280)
        self.xdotool(f"windowsize --sync {self.window} 1000 500")
        self.until(lambda: self.picture()[70] == ["000000"] * 180 + [BLUE] * 640 + ["000000"] * 180)

    def test_opengl_shows_what_the_software_renderer_does(self):
        self.play(STARTER, "--ticks", 1, "--screenshot", "software.png")
        expected = pixels(self.folder / "software.png")
        self.open(STARTER, SDL_RENDER_DRIVER="opengl")

        def differing():
            shown = [row[::2] for row in self.picture()[::2]]
            return sum(a != b for rows in zip(shown, expected) for a, b in zip(*rows))

        # The hero breathes, and nothing else in view moves.
        self.until(lambda: differing() < 1000)

    def test_no_sound_device_is_a_warning(self):
        level = self.level(HERO)
        no_card = {**self.env, "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "absent"}
        result = self.game(level, "--ticks", 5, env=no_card)
        self.assertRegex(result.stderr, r"\Awarning: playing without sound.*\n\Z")
        self.assertEqual(result.stdout, self.play(level, "--ticks", 5).stdout)
