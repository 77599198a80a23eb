"""Playing, debugging and simulating from the editor's real window."""

import os
import re
import signal

from editor_driver import StarterTest, until, xdotool
from playtest_driver import Trace, back_to, has_ended, place_of, play, status, window_of


class Playtest(StarterTest):
    def setUp(self):
        super().setUp()
        self.bring_guard_near()
        self.trace = Trace(self.folder)

    def test_it_starts_at_the_pointer_or_the_title_in_the_window_that_was_left(self):
        editor = self.launch("game", **self.trace.flags)
        editor.canvas().hover(200, 300)
        window = window_of(play(editor, "shift+F5"))
        self.trace.wait("p1")
        self.assertEqual(self.trace.lines("p1")[0]["x"], 200 - 12)
        self.assertLess(place_of(window)[2], 1366 // 2)

        xdotool("windowmove", "--sync", window, 600, 90, "windowsize", "--sync", window, 700, 400)
        place = place_of(window)
        editor.keys("F7")
        status(editor, "Paused")
        editor.keys("F8")
        editor.wait_for_keys("start.tmx")
        self.assertEqual(place_of(window_of(play(editor, "ctrl+F5"))), place)
        status(editor, "In a menu")
        editor.keys("Return")
        status(editor, "Running")

    def test_an_entity_is_picked_in_the_game_stepped_and_tuned(self):
        editor = self.launch("game", **self.trace.flags)
        window = window_of(play(editor))
        self.trace.wait("guard1")
        editor.keys("F7")
        tick = int(status(editor, r"Paused · step (\d+)")[1])
        guard = self.trace.wait("guard1", lambda line: line["tick"] == tick - 1)
        top = 544 - 360
        xdotool("mousemove", "--window", window, int(guard["x"]) + 12, int(guard["y"]) + 20 - top)
        xdotool("click", 1)
        status(editor, "State: patrol")

        back_to(editor)
        editor.keys("shift+F7")
        status(editor, rf"step {tick + 1}\b")
        editor.find("mover now").queryAction().doAction(0)
        editor.find("px/s", "label")
        editor.type_into("mover.speed now", "80")
        editor.keys("Return", "ctrl+F7")
        status(editor, "Slow motion")
        self.trace.wait("guard1", lambda line: abs(line["vx"]) == 80, "the new speed")
        editor.click("Keep This Value of mover.speed")
        editor.find(re.compile("The prefab guard now has"), "label")
        editor.keys("ctrl+s")
        until((self.project / "prefabs/guard.prefab").exists, "the prefab to be saved")
        self.assertIn('speed="80"', (self.project / "prefabs/guard.prefab").read_text())

        editor.keys("shift+F9")
        editor.find(re.compile(r"^think: [\d.]+ µs a step"))

        def shows_every_row():
            systems = editor.find("Systems")
            _, top, _, height = editor.box(systems[systems.childCount - 1])
            _, start, _, room = editor.box(systems.parent)
            return top + height <= start + room

        until(shows_every_row, "the profiler to show its last row")

    def test_pausing_takes_the_value_that_is_being_typed(self):
        editor = self.launch("game", **self.trace.flags)
        play(editor)
        back_to(editor)
        editor.keys("a")
        editor.canvas().click(112, 430)
        editor.type_into("object.name", "ace")
        self.assertFalse(editor.is_modified())
        editor.keys("F7")
        status(editor, "Paused")
        editor.wait_until_modified()

    def test_edits_of_the_map_reach_the_game_and_the_player_stays(self):
        editor = self.launch("game", **self.trace.flags)
        play(editor)
        xdotool("keydown", "Right")
        self.trace.wait("p1", lambda line: line["x"] > 130)
        xdotool("keyup", "Right")
        hero = self.trace.wait("p1", lambda line: line["state"] == "idle")
        back_to(editor)
        canvas = editor.canvas()
        editor.keys("a")
        canvas.drag((512, 360), (560, 360), (608, 360))
        self.trace.wait("guard1", lambda line: line["x"] > 597, "the guard to be moved")
        self.assertEqual(self.trace.wait("p1")["x"], hero["x"])

        editor.select_row("Ground")
        editor.keys("e")
        left = int(hero["x"])
        canvas.drag((left - 8, int(hero["y"]) + 50), (left + 40, int(hero["y"]) + 50))
        self.trace.wait("p1", lambda line: line["y"] > hero["y"] + 16, "the hero to fall")

    def test_a_game_that_hangs_is_reported_and_ends_with_a_crashed_editor(self):
        editor = self.launch("game")
        hanging = play(editor)
        status(editor, "Running")
        back_to(editor)
        os.kill(hanging, signal.SIGSTOP)
        editor.find(re.compile("The game does not answer"), "label")
        game = play(editor)
        until(lambda: has_ended(hanging), "the hanging game to be killed")
        status(editor, "Running")
        os.kill(game, signal.SIGSTOP)
        self.process.kill()
        until(lambda: has_ended(game), "the game to end")

    def test_a_problem_leads_to_its_object_during_a_simulation(self):
        self.start_map.write_text(self.start_map.read_text().replace('type="goal"', 'type="gaol"'))
        editor = self.launch("game")
        editor.find("2 warnings")
        editor.keys("F4", "ctrl+F9")
        editor.click(re.compile('objects of class "gaol"'), "list item")
        until(lambda: editor.look_for("object.class", "text"), "the object to be selected")
        self.assertEqual(editor.text("object.class"), "gaol")
        editor.type_into("object.class", "goal")
        editor.keys("Return")
        until(lambda: not editor.look_for(re.compile("gaol"), "list item"), "the message to go")

    def test_stop_without_a_game_leaves_the_keys_with_the_map(self):
        editor = self.launch("game")
        editor.canvas().click(200, 100, button=2)
        before = editor.box(editor.find("Map canvas"))
        editor.keys("F8", "Home", "F8", "F8", "End", "F4")
        status(editor, "Running")
        self.assertEqual(editor.box(editor.find("Map canvas"))[:3], before[:3])

    def test_simulate_goes_to_any_moment_and_changes_nothing(self):
        editor = self.launch("game")
        canvas = editor.canvas()
        editor.click("Simulate")
        status(editor, "Running")
        x, y, width, height = editor.box(editor.find("Time", "slider"))
        xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)
        status(editor, r"Paused · step [89]\d\d")
        editor.find("Time", "slider").queryValue().currentValue = 0
        status(editor, r"step 0\b")
        canvas.click(112, 430)
        status(editor, "State: idle")
        self.assertFalse(editor.is_modified())
        editor.keys("F4")
        until(lambda: not editor.look_for("Time", "slider"), "the slider to go")

    def test_a_sleeper_says_so_and_wakes_when_simulated_from_the_pointer(self):
        sleeper = '<prefab version="1" extends="guard"><sleep margin="100"/></prefab>'
        self.write("game/guard.prefab", sleeper)
        self.start_map.write_text(self.start_map.read_text().replace('x="500"', 'x="760"'))
        editor = self.launch("game")
        canvas = editor.canvas()
        editor.keys("F4")
        editor.go_to("guard.brain")
        status(editor, "State: asleep")
        editor.go_to("start.tmx")
        canvas.hover(560, 200)
        editor.keys("shift+F4")
        editor.go_to("guard.brain")
        status(editor, "State: (patrol|chase|attack)")

    def test_a_message_leads_to_its_script(self):
        self.write("game/bad.lua", "\nerror('no')")
        self.write("game/goal.brain", '<brain version="1"><script source="bad.lua"/></brain>')
        self.write("game/goal.prefab", '<prefab version="1"><brain source="goal.brain"/></prefab>')
        editor = self.launch("game")
        editor.keys("F4")
        editor.click(re.compile("bad.lua:2: "), "list item")
        editor.wait_for_keys("bad.lua")
