"""Tests and testers' runs in the editor's real window."""

import os
import re
import subprocess

from editor_driver import EditorTest, ask_xdotool, start_desktop, until, xdotool
from exports import export
from levels import GOAL, HERO, LevelTest
from playtest_driver import Trace, back_to, play, status
from programs import BUILD

PROJECT = '<project version="1"><game title="Trial" map="level.tmx"/></project>'


class Testing(EditorTest, LevelTest):
    @classmethod
    def setUpClass(cls):
        start_desktop()

    def setUp(self):
        super().setUp()
        self.level(HERO, {**GOAL, "x": 300}, name="game/level.tmx")
        self.write("game/project.tilestage", PROJECT)

    def row(self, editor, pattern):
        return editor.find(re.compile(pattern), "list item")

    def test_a_playtest_is_saved_and_a_stale_test_is_opened_and_mended(self):
        stale = self.write("game/runs/stale.run", "expect won\n0 left 1\nticks 90\n")
        editor = self.launch("game", **Trace(self.folder).flags)
        play(editor)
        xdotool("keydown", "Right")
        status(editor, "In a menu")
        xdotool("keyup", "Right")
        editor.keys("F8")
        back_to(editor)

        editor.run("Save Playtest as Test")
        editor.wait_for_keys("Save as Test")
        editor.find(re.compile(r"^Won in 0:\d\d.\d · unhurt$"), "label")
        editor.type_into("Name", "stale")
        editor.find("There is a test of that name already.", "label")
        editor.type_into("Name", "flag")
        editor.click("health", "check box")
        editor.keys("Tab", "Tab", "Return")
        self.row(editor, r"^flag.run: Passed · Won in [\d:.]+$")
        self.assertRegex(
            (self.folder / "game/runs/flag.run").read_text(),
            r"\nexpect won\nexpect within \d+ s\nexpect no-damage\nexpect that health == 100\n",
        )

        editor.wait_for_keys("Tilestage$")
        editor.keys("shift+F8")
        editor.find("1 passed, 1 failed", "label")
        editor.find("Use the Route…", "push button")
        editor.click(re.compile("expected the outcome won, but it is playing at tick 90"), "label")
        status(editor, "Paused · step 90")
        editor.press("Use the Route…")
        editor.wait_for_keys("Replace the Recording")
        editor.keys("alt+r")
        editor.find("2 passed, 0 failed", "label")
        self.assertIn("right 1", stale.read_text())

    def manage(self, editor, item, title):
        editor.wait_for_keys("Tilestage$")
        editor.press("Manage This Test")
        editor.find(item, "menu item").queryAction().doAction(0)
        editor.wait_for_keys(title)

    def test_a_saved_test_is_changed_renamed_and_trashed(self):
        kept = "expect lost\nexpect within 750 ticks\nexpect that health >= 7\n0 right 1\n"
        run = self.write("game/runs/a.run", "# why\nexpect that coins < 9\n" + kept)
        editor = self.launch("game", XDG_DATA_HOME=str(self.folder / ".user"))
        editor.keys("shift+F8")
        self.row(editor, "^a.run: Failed")
        self.manage(editor, "Change Expectations…", "Change Expectations")
        editor.click("The game is won")
        editor.press("Save")
        self.row(editor, "^a.run: Passed")
        self.assertEqual(
            run.read_text(),
            "# why\nexpect won\nexpect that health >= 7\nexpect that coins < 9\n"
            "expect within 750 ticks\n0 right 1\n",
        )

        self.manage(editor, "Rename…", "Rename")
        editor.keys("b", "Return")
        self.row(editor, "^b.run: ")
        self.manage(editor, "Move to Trash…", "Trash")
        editor.keys("alt+t")
        until(lambda: not editor.look_for("Manage This Test"), "the row to go")
        self.assertEqual(list(run.parent.iterdir()), [])

    def play_as_a_tester(self):
        """One game is won, and the next is cut short."""
        cache = self.folder / "cache"
        stamp = (BUILD / "runtime_stamp.h").read_text().split('"')[1]
        runtimes = self.write("cache/tilestage/runtimes/linux/stamp", stamp).parent
        (runtimes / "runtime").symlink_to(BUILD / "libexec/tilestage/runtime")
        env = {"XDG_CACHE_HOME": str(cache)}
        start, _ = export(
            self, "game", "linux", "out", "--record-runs", "--include-outside", env=env
        )
        trace = Trace(self.folder)
        env = {**os.environ, "XDG_DATA_HOME": str(self.folder)}
        command = [start, "--map", "level.tmx", "--trace", trace.path]
        with subprocess.Popen(command, env=env) as game:
            self.addCleanup(game.kill)
            until(lambda: ask_xdotool("getwindowfocus", "getwindowname") and trace.lines("p1"))
            runs = self.folder / "tilestage-games/Trial/runs"
            xdotool("keydown", "Right")
            until(lambda: any("expect won" in path.read_text() for path in runs.glob("*.run")))
            xdotool("keyup", "Right")
            until(lambda: xdotool("key", "r") or trace.lines("p1")[-1]["x"] < 200, "a restart")
            game.terminate()
        return runs

    def test_an_exported_game_records_and_its_runs_are_shown_on_the_map(self):
        runs = self.play_as_a_tester()
        (runs / "old.run").write_text("engine 3\ncontent 1\nexpect lost\n90 left 1\n")
        editor = self.launch("game")
        editor.run("Load a Folder of Runs")
        editor.choose_file("Load a Folder of Runs", runs)
        editor.find(re.compile(r"^\d games, 1 won, \d in the heat map · 1 made with"), "label")
        self.row(editor, "Unfinished after")
        self.row(editor, "old.run: Lost after 0:01.5")

        until(lambda: editor.canvas_shows("1c5fb8"), "the heat map to mark a stop")
        (runs / "junk.run").write_text("junk\n")
        level = self.folder / "game/level.tmx"
        level.write_text(level.read_text().replace('x="300"', 'x="400"'))
        shown = editor.find(re.compile("[2-9] made with"), "label").name.split(" · ")[0]
        editor.run("Load a Folder of Runs")
        editor.choose_file("Load a Folder of Runs", runs)
        self.row(editor, "junk.run: Cannot be read")
        editor.find(re.compile(rf"^{shown} · [2-9] made with .* · 1 unreadable$"), "label")
        editor.press("Heat Map")
        until(lambda: not editor.canvas_shows("1c5fb8"), "the heat map to go")
        editor.click_on(self.row(editor, "Won in"))
        status(editor, "In a menu")
