"""Follows docs/tutorial.md with the real mouse and keys.

With TS_PICTURES naming a folder, it takes the tutorial's screenshots.
"""

import os
import re
import signal

import prefab_driver
from brain_driver import TREE, Brain
from editor_driver import StarterTest, picture, until, xdotool
from playtest_driver import Trace, back_to, has_ended, play, status, window_of


class Tutorial(StarterTest):
    def make_enemy(self, editor):
        prefab_driver.new_prefab(editor, "charger")
        prefab_driver.set_field(editor, "mover.speed", "40")
        picture("tutorial-prefab")
        editor.go_to("charger.brain")

        brain = Brain(editor)
        brain.add_state("charge", 0.8, 0.15)
        brain.add_state("rest", 0.5, 0.85)
        brain.connect("patrol", "charge")
        brain.add_condition("sees")
        brain.set_field("sees.range", "100")
        brain.connect("charge", "rest")
        brain.set_field("transition.after", "1")
        brain.connect("rest", "patrol")
        brain.set_field("transition.after", "2")
        picture("tutorial-states")

        brain.open_nodes("charge")
        brain.add_node("sequence", "in turn")
        brain.add_node("aim", "aim: target")
        brain.add_node("wait", "wait 1 s")
        brain.set_field("wait.seconds", "0.5")
        brain.add_node("dash", "dash at 400 px/s")
        picture("tutorial-tree")
        editor.click("Nodes", "push button")
        return brain

    def test_a_new_enemy_is_built_played_debugged_and_tuned(self):
        trace = Trace(self.folder)
        editor = self.launch("game", **trace.flags)
        brain = self.make_enemy(editor)

        editor.go_to("start.tmx")
        prefab_driver.drag_onto_map(editor, "charger", 336, 400)
        prefab_driver.set_field(editor, "object.name", "bull", "Map canvas")
        picture("tutorial-map")

        game = play(editor)
        trace.wait("bull", lambda line: abs(line["vx"]) == 40)
        back_to(editor)
        editor.go_to("charger.brain")
        brain.wait_for("patrol", "active")
        brain.wait_for("patrol → charge", r"distance [\d.]+, needs under 100")
        brain.toggle_breakpoint("charge")
        picture("tutorial-why")

        xdotool("windowactivate", "--sync", window_of(game), "keydown", "Right")
        status(editor, "At a breakpoint.*State: charge")
        xdotool("keyup", "Right")
        brain.wait_for("charge", "halted")
        back_to(editor)
        brain.open_nodes("charge")
        brain.wait_for("wait 0.5 s", "running", TREE)
        halted = trace.wait("bull", lambda line: line["state"] == "charge")
        self.assertEqual([line["state"] for line in trace.lines("bull")[-2:]], ["patrol", "charge"])
        picture("debugger")

        brain.toggle_breakpoint("charge")
        brain.select("dash at 400 px/s", TREE)
        brain.set_field("dash.speed", "120")
        editor.keys("F7")
        editor.wait_for_keys("", game)
        until(
            lambda: any(abs(line["vx"]) == 120 for line in trace.lines("bull")), "the slower dash"
        )
        self.assertIn(halted, trace.lines("bull"))
        back_to(editor)
        editor.go_to("charger.prefab")
        prefab_driver.set_field(editor, "mover.speed", "70")
        xdotool("windowactivate", "--sync", window_of(game), "keydown", "Left")
        trace.wait("bull", lambda line: abs(line["vx"]) == 70, "the faster patrol")
        xdotool("keyup", "Left")

        os.kill(game, signal.SIGKILL)
        editor.find(re.compile("The game ended abruptly"), "list item")
        back_to(editor)
        trace.path.unlink()
        game = play(editor)
        trace.wait("bull", lambda line: abs(line["vx"]) == 70, "the unsaved edits to play again")
        back_to(editor)
        self.assertFalse((self.project / "prefabs").exists())
        editor.save()
        self.assertEqual(self.cli("check", "game").stderr, "")
        self.quit(editor)
        until(lambda: has_ended(game), "the game to end with the editor")
