"""Rewinding a playtest, editing the level, and trying the same input again."""

import re

from brain_driver import Brain
from editor_driver import Canvas, StarterTest, until, xdotool
from levels import GOAL, GUARD, HERO, level_text
from playtest_driver import Trace, back_to, play, running_games, status


class Rewind(StarterTest):
    def setUp(self):
        super().setUp()
        self.trace = Trace(self.folder)

    def drag_timeline(self, editor, *shares):
        left, top, width, height = editor.box(editor.find("Timeline", "slider"))
        for number, share in enumerate(shares):
            xdotool("mousemove", left + int(width * share), top + height // 2, "sleep", 0.05)
            if not number:
                xdotool("mousedown", 1, "sleep", 0.05)
        xdotool("mouseup", 1)

    def go_to(self, editor, tick):
        editor.find("Timeline", "slider").queryValue().currentValue = tick
        status(editor, rf"Paused · step {tick}\b")

    def test_a_level_is_rewound_edited_and_retried(self):
        self.start_map.write_text(level_text(HERO, {**GOAL, "x": 400}))
        editor = self.launch("game", **self.trace.flags)
        play(editor)
        xdotool("keydown", "Right")
        editor.find(re.compile("Won after"), "label")
        xdotool("keyup", "Right")
        won = self.trace.wait("p1", lambda line: line["x"] > 370)
        start = next(line for line in self.trace.lines("p1") if line["vx"])["tick"]

        back_to(editor)
        self.drag_timeline(editor, 0.9, 0.4, 0)
        status(editor, r"Paused · step 0\b")
        self.go_to(editor, start + 20)
        editor.keys("shift+F7")
        status(editor, rf"Paused · step {start + 21}\b")
        self.assertEqual(self.trace.wait("p1"), won)

        canvas = editor.canvas()
        editor.keys("a")
        canvas.drag((416, 270), (416, 200), (416, 110))
        editor.find(re.compile("After the edit: the same path, and neither dies nor wins"))
        canvas.drag((416, 110), (480, 200), (512, 270))
        verdict = editor.find(re.compile("After the edit: .* wins after")).name
        self.assertIn(f"wins after {(won['tick'] + 1 + 96 // 5) / 60:.1f} s", verdict)

        play(editor, "ctrl+F6")
        again = self.trace.wait("p1", lambda line: line["x"] > 470, "the goal's new place")
        self.assertAlmostEqual(again["tick"], won["tick"] + 96 / 5, delta=2)

        editor.keys("shift+F6")
        tick = int(status(editor, r"Paused · step (\d+)")[1])
        xdotool("keydown", "Left", "key", "F7")
        self.trace.wait("p1", lambda line: line["vx"] < 0, "the person to take over")
        xdotool("keyup", "Left")
        turn = next(line for line in self.trace.lines("p1") if line["vx"] < 0)
        self.assertEqual(turn["tick"], tick)

    def test_a_retry_ends_with_its_input_and_playing_on_gives_the_game_the_keys(self):
        self.start_map.write_text(level_text(HERO))
        editor = self.launch("game", **self.trace.flags)
        play(editor)
        xdotool("keydown", "Right")
        self.trace.wait("p1", lambda line: line["x"] > 900, "the far wall")
        editor.keys("F7")
        xdotool("keyup", "Right")
        last = int(status(editor, r"Paused · step (\d+)")[1])
        back_to(editor)
        game = play(editor, "ctrl+F6")
        self.trace.wait("p1", lambda line: line["tick"] < last - 1, "the retry to start")
        status(editor, rf"Paused · step {last}\b")

        back_to(editor)
        editor.keys("ctrl+0", "ctrl+plus", "ctrl+plus")
        for tick, x in ((0, 112), (last - 1, 948)):
            self.go_to(editor, tick)
            left, top, width, height = editor.box(editor.find("Map canvas"))
            xdotool("mousemove", left + width // 2 + (tick > 0), top + height // 2)
            until(lambda x=x: abs(self.pointed_x(editor) - x) < 250, "the map to follow")
        editor.keys("F7")
        editor.wait_for_keys("", game)

    def test_a_seek_into_another_map_opens_it(self):
        door = {**GOAL, "type": "exit", "x": 200, "variable.map": "next.tmx"}
        self.start_map.write_text(level_text(HERO, door))
        self.write("game/maps/next.tmx", level_text(HERO, {**GOAL, "x": 300}))
        self.write("game/runs/a.run", "expect lost\n0 right 1\n")
        editor = self.launch("game")
        editor.keys("shift+F8")
        editor.press(editor.find(re.compile("^Open at Step"), "push button").name)
        status(editor, "Paused")
        back_to(editor)
        editor.wait_for_keys("next.tmx")
        self.go_to(editor, 5)
        editor.wait_for_keys("start.tmx")

    def pointed_x(self, editor):
        xdotool("mousemove_relative", 0, 1, "mousemove_relative", "--", 0, -1)
        return int(Canvas.PLACE.search(editor.find(Canvas.PLACE, "label").name)[1])

    def test_the_timeline_has_the_last_step_of_a_game_that_quits(self):
        self.start_map.write_text(level_text(HERO))
        editor = self.launch("game", TILESTAGE_GAME_FLAGS="--headless --ticks 5000")
        editor.keys("F5")
        editor.find("83.33 s, step 5000")

    def test_a_game_that_has_ended_comes_back_at_a_mark_with_its_reasons(self):
        self.start_map.write_text(level_text(HERO, {**GUARD, "x": 170}))
        editor = self.launch("game", **self.trace.flags)
        play(editor)
        self.trace.wait("p1", lambda line: line["health"] < 100, "the guard's hit")
        hit = next(line for line in self.trace.lines("p1") if line["health"] < 100)
        editor.keys("F7")
        status(editor, "Paused")
        editor.keys("F8")
        editor.wait_for_keys("start.tmx")
        until(lambda: not running_games(editor), "the game to end")

        self.go_to(editor, hit["tick"] - 5)
        back_to(editor)
        editor.click("Next Mark")
        editor.find(re.compile("p1 takes 10 damage|p1 enters “hurt”"))
        status(editor, rf"Paused · step {hit['tick'] + 1}\b")
        editor.go_to("guard.brain")
        status(editor, "State: attack")
        self.go_to(editor, 0)
        status(editor, "State: patrol")
        self.go_to(editor, 5)
        status(editor, "State: chase")
        Brain(editor).wait_for("chase → attack", r"did not fire: distance 66.7, needs under 40")
