"""tilestage-game without a window: its flags, its files and its answers to bad input."""

import array
import re
import subprocess
import wave

from levels import GOAL, GUARD, HERO, STARTER, LevelTest, pixels
from programs import PUBLIC, SOURCE, needs_public_files


class Calls(LevelTest):
    def test_help_and_version(self):
        shown = self.game("--help").stdout
        for flag in "map at player seed headless ticks input record trace screenshot".split():
            self.assertIn(f"--{flag}", shown)
        self.assertRegex(self.game("--version").stdout, r"^tilestage-game \d+\.\d+\.\d+\n$")

    def test_wrong_calls_exit_2(self):
        for call in ("--loud", "--ticks", "--ticks -1", "--ticks 1.5", "--at 3", "--seed x", "a b"):
            with self.subTest(call):
                result = self.game("--headless", *call.split(), status=2)
                self.assertIn("--help", result.stderr)
                self.assertEqual(result.stdout, "")

    def test_unusable_maps_exit_1(self):
        whole = self.level(HERO).read_text()
        self.write("cut.tmx", whole[: whole.index("</data>")])
        self.write("words.tmx", "not a map")
        for name in ("absent.tmx", "cut.tmx", "words.tmx"):
            with self.subTest(name):
                result = self.game(name, "--headless", "--trace", "t.jsonl", status=1)
                self.assertRegex(result.stderr, rf"^{name}:\d+: \w")
                self.assertFalse((self.folder / "t.jsonl").exists())

    def test_files_that_cannot_be_written_exit_1(self):
        for flag in ("--trace", "--record", "--screenshot", "--audio-out"):
            for path in ("absent/out", "/dev/full"):
                with self.subTest(flag=flag, path=path):
                    result = self.play(self.level(HERO), flag, path, status=1)
                    self.assertRegex(result.stderr, rf"^{path}:1: cannot")

    def test_no_display_is_an_error_that_names_headless(self):
        nowhere = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "XDG_RUNTIME_DIR": str(self.folder)}
        self.assertIn("--headless", self.game(self.level(HERO), status=1, env=nowhere).stderr)


class Stopping(LevelTest):
    def test_at_ticks(self):
        for ticks in (0, 7, 1300):
            shown = self.play(self.level(HERO), "--ticks", ticks).stdout
            self.assertRegex(shown, rf"^tick {ticks} hash [0-9a-f]{{16}} outcome playing\n$")

    def test_600_steps_after_the_input(self):
        self.assertIn("tick 600 ", self.play(self.level(HERO)).stdout)
        self.assertIn("tick 655 ", self.play(self.level(HERO), run="55 jump 1").stdout)

    def test_on_winning(self):
        shown = self.play(self.level(HERO, GOAL), run="expect won\n0 right 1").stdout
        self.assertRegex(shown, r"^tick 1\d\d hash \w+ outcome won\n$")

    def test_on_losing(self):
        level = self.level({**HERO, "health.respawn": 0, "health.max": 10}, {**GUARD, "x": 130})
        self.assertIn("outcome lost", self.play(level, run="expect lost").stdout)

    def test_an_unmet_expectation_exits_1(self):
        result = self.play(self.level(HERO, GOAL), run="# idle\nexpect won", status=1)
        self.assertEqual(
            result.stderr, "in.run:2: expected the outcome won, but it is playing at tick 600\n"
        )
        self.assertIn("outcome playing", result.stdout)

    def test_a_misspelt_expectation_is_warned_of(self):
        result = self.play(self.level(HERO), "--ticks", 1, run="expct won")
        self.assertRegex(result.stderr, r'^in.run:1: warning: .*did you mean "expect"')

    def test_the_starter_level_can_be_won(self):
        run = SOURCE / "tests/fixtures/runs/start.run"
        self.assertEqual(self.play(STARTER, "--input", run).stderr, "")


class Starting(LevelTest):
    def test_at_places_the_feet(self):
        first = self.trace(self.level(HERO), "--at", "400,320", "--ticks", 1)[0]
        self.assertEqual((first["x"], first["y"]), (388, 280))

    def test_player_names_a_prefab(self):
        self.assertEqual(self.trace(self.level(), "--ticks", 1)[0]["prefab"], "walker")
        chosen = self.trace(self.level(), "--ticks", 1, "--player", "hero")[0]
        self.assertEqual(chosen["prefab"], "hero")
        self.assertIn("heron", self.play(self.level(), "--player", "heron", status=1).stderr)

    def test_the_seed_decides_the_hash(self):
        level = self.level(HERO, GUARD)
        one, again, two = (self.play(level, "--seed", seed).stdout for seed in (1, 1, 2))
        self.assertEqual(one, again)
        self.assertNotEqual(one, two)

    def test_a_project_plays_its_first_map_or_another(self):
        self.write("p/project.tilestage", '<project version="1"><game map="a.tmx"/></project>')
        self.level({**HERO, "name": "first"}, name="p/a.tmx")
        self.level({**HERO, "name": "second"}, name="p/b.tmx")
        self.assertEqual(self.trace("p")[0]["name"], "first")
        self.assertEqual(self.trace("p/project.tilestage", "--map", "b.tmx")[0]["name"], "second")
        self.play("p/b.tmx", "--record", "b.run")
        self.assertEqual(self.trace("p", "--input", "b.run")[0]["name"], "second")


class Runs(LevelTest):
    FIGHT = "0 right 1\n30 jump 1\n55 jump 0\n62 right 0.5\n70 attack 1\n70 attack 0\n90 right 1"

    def record(self):
        level = self.level(HERO, GUARD, GOAL)
        flags = ("--seed", 5, "--at", "90.5,320", "--record", "out.run")
        shown = self.play(level, *flags, run=self.FIGHT).stdout
        return level, shown, (self.folder / "out.run").read_text()

    def test_a_recording_replays_to_the_same_hash(self):
        level, shown, recorded = self.record()
        self.assertIn("seed 5\nat 90.5,320\nexpect won\n0 right 1\n", recorded)
        self.assertIn("62 right 0.5\n70 attack 1\n71 attack 0\n", recorded)
        self.assertEqual(self.play(level, run=recorded).stdout, shown)
        self.assertEqual(self.game("--headless", "--input", "out.run").stdout, shown)

    def test_a_divergence_is_found_only_where_hashes_can_be_compared(self):
        level, _, recorded = self.record()
        changed = recorded.replace("62 right 0.5", "62 right 0.6")
        self.assertRegex(
            self.play(level, run=changed, status=1).stderr,
            r"^in.run:\d+: the game diverges at tick 120; it last agreed at tick 60\n$",
        )
        self.play(level, run=re.sub(r"engine \d+", "engine 9999", changed))
        self.play(level, "--seed", 6, run=changed)
        self.play(self.level(HERO, GOAL), run=changed)

    def test_a_faulty_run_names_its_line(self):
        result = self.play(self.level(HERO), run="0 right 1\n\n9 jmup 1", status=1)
        self.assertEqual(result.stderr, 'in.run:3: unknown action "jmup"; did you mean "jump"?\n')
        self.assertIn(
            "absent.run:1: ", self.play("x.tmx", "--input", "absent.run", status=1).stderr
        )

    def test_numbers_do_not_follow_the_locale(self):
        german = self.folder / "de_DE.UTF-8"
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", german], check=True)
        env = {"LOCPATH": str(self.folder), "LC_ALL": german.name}
        level, _, recorded = self.record()
        self.assertEqual(self.trace(level, run=recorded, env=env), self.trace(level, run=recorded))


class Outputs(LevelTest):
    def test_a_trace_has_a_line_for_each_named_entity_and_step(self):
        level = self.level({**HERO, "name": 'p"1\\ 英雄'}, {**GUARD, "name": ""}, GOAL)
        lines = self.trace(level, "--ticks", 20, run="10 right 1")
        self.assertEqual([line["tick"] for line in lines], sorted(2 * list(range(20))))
        hero = [line for line in lines if line["name"] == 'p"1\\ 英雄']
        self.assertEqual(hero[9]["vx"], 0)
        self.assertEqual(
            list(hero[10].items())[2:],
            [("prefab", "hero"), ("x", 105), ("y", 280), ("w", 24), ("h", 40)]
            + [("vx", 300), ("vy", 0), ("state", "run"), ("health", 100)],
        )

    def test_a_screenshot_needs_no_video_device(self):
        broken = {"SDL_VIDEODRIVER": "none", "DISPLAY": ""}
        self.play(self.level(HERO), "--screenshot", "a.png", "--ticks", 1, env=broken)
        picture = pixels(self.folder / "a.png")
        self.assertEqual((len(picture[0]), len(picture)), (640, 360))
        self.assertEqual(picture[5][5], "336699")
        self.assertGreater(len({row[112] for row in picture[280:320]}), 5)

    def sound(self, *flags, **options):
        result = self.play(*flags, "--audio-out", "a.wav", "--ticks", 90, **options)
        with wave.open(str(self.folder / "a.wav")) as file:
            self.assertEqual(file.getparams()[:4], (2, 2, 48000, 90 * 800))
            return array.array("h", file.readframes(90 * 800)), result

    def test_audio_out_holds_each_sound_at_its_step(self):
        samples, _ = self.sound(self.level(HERO), run="60 jump 1")
        start = 60 * 800 * 2
        self.assertFalse(any(samples[start // 2 : start]))
        self.assertGreater(max(samples[start : start + 1600]), 2000)

    def test_a_damaged_sound_is_silence_and_one_warning(self):
        self.write("project.tilestage", '<project version="1"/>')
        self.write("bell.wav", "not a sound")
        self.write("bell.prefab", '<prefab version="1"><brain source="bell.brain"/></prefab>')
        ring = '<sequence><sound source="bell.wav"/><sound source="bell.wav"/></sequence>'
        machine = f'<machine initial="ring"><state name="ring">{ring}</state></machine>'
        self.write("bell.brain", f'<brain version="1">{machine}</brain>')
        samples, result = self.sound(self.level({**GOAL, "type": "bell"}))
        self.assertRegex(
            result.stderr, r"^\S*bell.wav:1: warning: not a WAV or Ogg Vorbis sound\n$"
        )
        self.assertFalse(any(samples))


@needs_public_files
class PublicMaps(LevelTest):
    def test_maps_made_for_other_games_can_be_walked_and_seen(self):
        maps = [*PUBLIC.glob("tuxemon/**/*.tmx"), *PUBLIC.glob("themanaworld/**/*.tmx")]
        self.assertGreater(len(maps), 1)
        run = "0 left 1\n30 left 0\n30 down 1\n60 down 0\n60 right 1"
        for path in maps:
            with self.subTest(path.name):
                lines = self.trace(path, "--ticks", 90, "--screenshot", "a.png", run=run)
                places = {(line["x"], line["y"]) for line in lines if line["name"] == "player"}
                self.assertGreater(len(places), 5)
                self.assertGreater(len(set(sum(pixels(self.folder / "a.png"), []))), 15)
