"""tilestage-game in a real window, with real keys and a sound device that is a file."""

import array
import os
import re
import subprocess
import time

from levels import GOAL, HERO, STARTER, LevelTest, pixels, read_trace
from programs import program
from tones import level_at, write_tone

BLUE = "336699"
SMOOTH = '<project version="1"><display smooth="true" whole-scale="false"/><hud/></project>'
GREY_MAP = f"""<map orientation="orthogonal" width="200" height="200"
tilewidth="32" tileheight="32">
<tileset firstgid="1" name="a" tilewidth="32" tileheight="32"><image source="a.png"/></tileset>
<layer name="a" width="200" height="200"><data encoding="csv">{",".join("1" * 40000)}</data></layer>
<objectgroup name="b"><object name="p1" type="walker" x="400" y="300">
<properties><property name="sprite.visible" value="false"/></properties></object>
</objectgroup></map>"""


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

    def has_menu(self):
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
        self.until(self.has_menu)
        steps = len(self.hero())
        time.sleep(0.3)
        self.assertEqual(len(self.hero()), steps)

        self.xdotool("key Escape keydown d")
        self.until(lambda: self.hero()[-1]["x"] > 770)
        self.until(self.has_menu)
        self.xdotool("key r")
        self.until(lambda: [line["tick"] for line in self.hero()].count(0) == 2)
        self.until(lambda: self.hero()[-1]["x"] > 770)
        self.until(self.has_menu)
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

    def hears(self, level):
        """Whether the device's last tenth of a second has a 400 Hz tone at that level."""
        device = self.folder / "device.raw"
        data = device.read_bytes() if device.exists() else b""
        left = array.array("h", data[: len(data) // 4 * 4][-19200:])[::2]
        return len(left) == 4800 and abs(level_at(left, 400) - level) < 30

    def test_the_titles_music_obeys_the_options_and_ends_with_the_title(self):
        write_tone(self.folder / "tune.wav", 400)
        self.level(HERO)
        title = '<game map="level.tmx"/><screen name="title" music="tune.wav"/>'
        self.write("project.tilestage", f'<project version="1">{title}</project>')
        self.spawn(
            program("tilestage-game"), cwd=self.folder, env=self.env, stderr=subprocess.DEVNULL
        )
        window = self.xdotool("search --sync --onlyvisible --class tilestage-game").strip()
        self.xdotool(f"windowfocus --sync {window}")
        self.until(lambda: self.hears(8000))
        self.xdotool("key Down Return Return Down Left Left Left Left Left")
        self.until(lambda: self.hears(2000))
        self.xdotool("key Return")
        self.until(lambda: self.hears(0))
        self.xdotool("key Return Escape Escape Up")
        self.until(lambda: self.hears(2000))
        self.xdotool("key Return")
        self.until(lambda: self.hears(0))

    def test_a_fatal_error_is_shown_in_a_message_box(self):
        self.write("cut.tmx", "<map>")
        command = (program("tilestage-game"), "cut.tmx")
        game = self.spawn(*command, cwd=self.folder, env=self.env, stderr=subprocess.PIPE)
        self.window = "root"
        self.until(lambda: len(set().union(*self.picture()[200:500:3])) > 2)
        self.assertIsNone(game.poll())
        self.xdotool("mousemove 750 330 key Escape")
        self.assertEqual(game.wait(60), 1)
        self.assertIn(b"cut.tmx:1: ", game.stderr.read())

    def test_emulated_opengl_is_passed_over_and_frames_keep_the_displays_pace(self):
        result = self.game(self.level(HERO), "--ticks", 60, "--log", "info", env=self.env)
        self.assertIn("info: video: x11, software\n", result.stderr)
        self.assertLessEqual(int(re.search(r"showed (\d+) frames", result.stderr)[1]), 70)
        self.assertEqual(
            (self.folder / "tilestage-games/maps/log.txt").read_text().splitlines(),
            [line for line in result.stderr.splitlines() if line.startswith("info: ")],
        )

    def test_tiles_have_no_seams_at_a_fractional_scale(self):
        self.write("project.tilestage", SMOOTH)
        subprocess.run(
            [
                *"convert -size 32x32 xc:#808080 -background red -extent 64x64".split(),
                self.folder / "a.png",
            ],
            check=True,
        )
        self.write("grey.tmx", GREY_MAP)
        for driver in ("software", "opengl"):
            with self.subTest(driver):
                (self.folder / "trace.jsonl").unlink(missing_ok=True)
                self.open("grey.tmx", SDL_RENDER_DRIVER=driver)
                self.xdotool(f"windowsize --sync {self.window} 873 491 keydown d keydown s")
                self.until(lambda: self.hero()[-1]["y"] > 400)
                for _ in range(3):
                    self.assertEqual(set().union(*self.picture()[1:-1]), {"808080"})
                # Between black bars, tiles are cut by other edges than the window's.
                self.xdotool(f"windowsize --sync {self.window} 1280 800")
                self.until(lambda: self.picture()[20] == ["000000"] * 1280)
                for _ in range(6):
                    self.assertEqual(set().union(*self.picture()[40:760]), {"808080"})
                self.xdotool("keyup d keyup s")
                self.process.terminate()
                self.process.wait(60)

    def test_audio_out_is_the_same_in_a_window_whatever_the_players_volumes(self):
        muted = '<options version="1"><bus name="master" mute="true"/></options>'
        self.write("tilestage-games/maps/options.xml", muted)
        flags = (self.level(HERO), "--ticks", 30, "--input", self.write("in.run", "5 jump 1"))
        self.game(*flags, "--audio-out", "window.wav", env=self.env)
        self.play(*flags, "--audio-out", "headless.wav")
        sound = (self.folder / "window.wav").read_bytes()
        self.assertTrue(any(sound[100:]) and sound == (self.folder / "headless.wav").read_bytes())

    def test_no_sound_device_is_a_warning(self):
        level = self.level(HERO)
        no_card = {**self.env, "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "absent"}
        result = self.game(level, "--ticks", 5, env=no_card)
        self.assertRegex(result.stderr, r"\Awarning: playing without sound.*\n\Z")
        self.assertEqual(result.stdout, self.play(level, "--ticks", 5).stdout)
