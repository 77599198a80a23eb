"""tilestage-cli solve, and the solver in the editor's real window."""

import re
import signal
import subprocess
from pathlib import Path

from editor_driver import EditorTest, start_desktop, until
from levels import GOAL, HERO, LevelTest
from playtest_driver import status
from programs import SOURCE, program

PROJECT = '<project version="1"><game map="level.tmx"/></project>'
HIGH_GOAL = {**GOAL, "y": 0}
HIGH_COIN = {"name": "prize", "type": "coin", "x": 200, "y": 10, "width": 16, "height": 16}


class Command(LevelTest):
    def solve_and_replay(self, path, *flags):
        said = self.cli("solve", path, *flags, "-o", "new/route.run").stdout
        self.assertRegex(self.play(path, "--input", "new/route.run").stdout, "outcome won\n$")
        return said

    def test_it_wins_the_platformers_levels_with_their_enemies(self):
        self.cli("new", "game", "--template", "platformer")
        for name in ("amberwood", "glimmerdeep", "ramparts"):
            with self.subTest(name):
                said = self.solve_and_replay("game", "--map", f"maps/{name}.tmx")
                self.assertRegex(said, rf"{name}.tmx: route found: [^(]*\n")

    def test_a_long_way_to_a_key_takes_under_half_the_budget(self):
        said = self.solve_and_replay(SOURCE / "tests/fixtures/levels/far-key.tmx")
        self.assertLess(int(re.search(r"steps simulated: (\d+)", said)[1]), 1000000)

    def test_no_route_says_how_far_it_got_and_writes_nothing(self):
        self.level(HERO, HIGH_GOAL, HIGH_COIN)
        kept = self.write("route.run", "kept")
        flags = ("--budget", 30000, "--no-enemies", "--survey", "-o", kept)
        result = self.cli("solve", "level.tmx", *flags, status=1)
        self.assertRegex(
            result.stderr,
            r"^level.tmx:1: no route found .* as far as 8\d\d,320, .*\(enemies left out\)\n$",
        )
        self.assertIn("not reached: flag at 816,64\nnot reached: prize at 208,26\n", result.stdout)
        self.assertEqual(kept.read_text(), "kept")

    def test_ctrl_c_cancels_it(self):
        self.cli("new", "game", "--template", "platformer")
        command = [program("tilestage-cli"), "solve", "game", "--map", "maps/throne-room.tmx"]
        with subprocess.Popen(
            [*command, "--threads", "2"],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as solver:
            until(lambda: len(list(Path(f"/proc/{solver.pid}/task").iterdir())) > 1, "its threads")
            solver.send_signal(signal.SIGINT)
            self.assertIn("no route found before cancelling", solver.communicate()[1])
        self.assertEqual(solver.returncode, 1)

    def test_a_start_outside_the_map_is_warned_of(self):
        self.level(HERO, GOAL)
        result = self.cli("solve", "level.tmx", "--at=64,5000", "--budget=100", status=1)
        self.assertIn("warning: the player is to start at 64,5000, which is outside", result.stderr)
        self.assertEqual(self.cli("solve", "level.tmx", "--at=64,320").stderr, "")

    def test_wrong_calls(self):
        self.level(HERO, GOAL)
        for flags in ("--budget=0", "--threads=x", "--at=3", "--seed=-1", "-o level.tmx"):
            self.cli("solve", "level.tmx", *flags.split(), status=2)
        self.assertIn("absent.tmx", self.cli("solve", "absent.tmx", status=1).stderr)


class InTheEditor(EditorTest, LevelTest):
    @classmethod
    def setUpClass(cls):
        start_desktop()

    def row(self, editor, pattern):
        return editor.find(re.compile(pattern), "list item")

    def test_a_route_is_drawn_played_and_saved(self):
        self.level(HERO, {**GOAL, "x": 400}, name="game/level.tmx")
        self.write("game/project.tilestage", PROJECT)
        editor = self.launch("game")
        editor.press("Solve")
        self.row(editor, r"^level.tmx: route found: it wins in [\d.]+ s, unhurt$")
        until(lambda: editor.canvas_shows("ffe95c"), "the route on the map")
        editor.press("Save the Route…")
        editor.choose_file("Save the Route")
        until((self.folder / "game/runs/level-route.run").exists, "the run")
        self.assertIn("1 passed, 0 failed", self.cli("test", "game").stdout)
        editor.press("Play the Route")
        status(editor, "In a menu")

    def test_the_overlay_follows_edits_and_stays_on_for_the_project(self):
        self.level(HERO, {**GOAL, "x": 400}, HIGH_COIN, name="game/level.tmx")
        self.write("game/project.tilestage", PROJECT)
        editor = self.launch("game")
        editor.keys("ctrl+alt+o")
        self.row(editor, "^not reached: prize at 208,26$")
        editor.select_row("Objects")
        editor.keys("s")
        editor.canvas().drag((208, 18), (208, 100), (208, 240))
        self.row(editor, "^Every pick-up and exit was reached")
        editor.keys("ctrl+z")
        editor.wait_until_modified(False)
        self.quit(editor)

        editor = self.launch("game")
        editor.run("Solver")
        self.row(editor, "^not reached: prize at 208,26$")

    def test_cancel_ends_a_search_and_the_overlays_survey(self):
        self.cli("new", "game", "--template", "arena")
        editor = self.launch("game")
        for keys in ("ctrl+F8", "ctrl+alt+o"):
            editor.keys(keys)
            self.row(editor, "^Searching for a route")
            editor.click("Cancel", "push button")
            self.row(editor, "no route found before cancelling")
        self.row(editor, "^the survey was cut short")
