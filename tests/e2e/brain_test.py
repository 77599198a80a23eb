"""The brain editor, with the real mouse and keys."""

import re
import shutil
import xml.etree.ElementTree as ET

from brain_driver import TREE, Brain
from editor_driver import StarterTest, until, xdotool
from playtest_driver import back_to, play, status
from programs import SOURCE


def outline(element):
    """Such as "sequence(wait turn)"."""
    children = " ".join(outline(child) for child in element)
    return f"{element.tag}({children})" if children else element.tag


class BrainTest(StarterTest):
    def open(self, name):
        shutil.copytree(SOURCE / "tests/fixtures/brains", self.project / "brains")
        editor = self.launch(f"game/brains/{name}.brain")
        return editor, Brain(editor)

    def saved(self, editor, name):
        editor.save()
        return ET.parse(self.project / f"brains/{name}.brain").getroot()

    def test_an_arrow_can_use_another_file_as_its_condition(self):
        editor = self.launch("game")
        brain = Brain.create(editor, "bat")
        brain.add_state("hunt", 0.8, 0.2)
        brain.connect("idle", "hunt")
        editor.click("Add Condition…", "push button")
        brain.answer("Add a condition", "use")
        editor.find(re.compile("⚠ <use> needs a source"), "label")
        brain.set_field("use.note", "shared")
        self.assertEqual(self.saved(editor, "bat").find(".//transition/use").get("note"), "shared")

    def test_typing_replaces_a_default_and_a_refused_value_is_told(self):
        editor = self.launch("game")
        brain = Brain.create(editor, "bat")
        brain.add_state("hunt", 0.8, 0.2)
        brain.connect("idle", "hunt")
        editor.focus_on("transition.after")
        xdotool("type", "12")
        until(lambda: editor.text("transition.after") == "12", "the default to be replaced")
        editor.keys("Return")
        editor.type_into("transition.after", "3 +")
        brain.select("idle")
        editor.find(re.compile("^after was not changed: "), "label")
        self.assertEqual(self.saved(editor, "bat").find(".//transition").get("after"), "12")

    def test_the_mouse_builds_a_brain_from_nothing(self):
        editor = self.launch("game")
        brain = Brain.create(editor, "bat")
        brain.add_state("hunt", 0.8, 0.2)
        brain.connect("idle", "hunt")
        brain.add_condition("sees")
        brain.set_field("sees.range", "160")
        brain.wait_for("idle → hunt", "sees player within 160 px")

        brain.drag(brain.port("hunt"), brain.spot(0.8, 0.8))
        brain.answer("Name of the new state", "rest")
        brain.wait_until_selected("hunt → rest")
        brain.drag(brain.place("rest"), brain.spot(0.2, 0.8))
        brain.connect("rest", "idle")
        brain.select("idle")
        xdotool("mousemove", *brain.place("rest → idle"), "click", 1)
        brain.wait_until_selected("rest → idle")
        editor.keys("c")
        brain.answer("Lead to", "Previous")
        brain.card("rest → Previous state")

        brain.open_nodes("hunt")
        brain.drag_from_palette("sequence", brain.place("hunt", TREE))
        brain.drag_from_palette("wait", brain.place("in turn", TREE))
        brain.drag_from_palette("aim", brain.place("wait 1 s", TREE, down=0.1))
        brain.drag(brain.place("aim: target", TREE), brain.place("hunt → rest", TREE))
        brain.drag(brain.place("wait 1 s", TREE), brain.place("hunt → rest", TREE))
        self.assertEqual(
            outline(self.saved(editor, "bat").find(".//state[@name='hunt']")),
            "state(sequence wait transition(aim))",
        )
        self.cli("check", "game")

    def test_select_all_in_an_empty_field_stays_in_the_field(self):
        editor = self.launch("game")
        brain = Brain.create(editor, "bat")
        brain.open_nodes("idle")
        brain.add_node("wait", "wait 1 s")
        brain.add_node("add", "add 1 to ?")
        brain.wait_for("add 1 to ?", "needs a value", TREE)
        brain.set_field("add.variable", "coins")
        brain.card("add 1 to coins", TREE)

    def test_keys_alone_build_a_machine_and_a_tree(self):
        editor = self.launch("game")
        brain = Brain.create(editor, "bat")
        editor.keys("s")
        brain.answer("Name of the new state", "fly")
        brain.wait_until_selected("fly")
        editor.keys("i", "b", "alt+Right", "n")
        brain.answer("Note", "<b>Up</b>")
        brain.wait_for("fly", "breakpoint · initial.*<b>Up</b>")
        editor.keys("c")
        brain.answer("Lead to", "idle")
        brain.wait_until_selected("fly → idle")
        editor.keys("Escape", "Down", "Return")
        brain.wait_until_selected("fly", TREE)

        brain.add_node("set", "set ? to ?")
        brain.wait_for("set ? to ?", "it needs a value", TREE)
        brain.wait_for("fly", "it needs a value")
        editor.keys("Delete")
        brain.add_node("if", "if true")
        editor.keys("Return")
        entry = editor.find("if.test", "text")
        until(lambda: entry.getState().contains(editor.atspi.STATE_FOCUSED), "the field")
        xdotool("type", "1 < helth")
        editor.find(re.compile('did you mean "health"'), "label")
        editor.keys("BackSpace", "BackSpace", "BackSpace", "a")
        editor.find("health.max", "list item")
        editor.keys("Down", "Down", "Return", "Return", "Escape")
        brain.card("if 1 < health.max", TREE)

        editor.keys("w")
        brain.answer("Wrap in", "selector")
        brain.wait_until_selected("the first that works", TREE)
        brain.add_node("turn", "turn around")
        editor.keys("alt+Up", "ctrl+d", "alt+Left", "d", "Up", "f")
        brain.wait_for("the first that works", "collapsed", TREE)
        editor.keys("ctrl+e")
        brain.answer("Name of the new brain", "flap")
        brain.card("use flap.brain", TREE)
        fly = self.saved(editor, "bat").find(".//state[@name='fly']")
        self.assertEqual(outline(fly), "state(use turn transition)")
        self.assertEqual(fly.find("turn").get("disabled"), "true")
        flap = ET.parse(self.project / "brains/flap.brain").getroot()
        self.assertEqual(outline(flap), "brain(selector(turn if))")

    def test_nested_machines_renaming_and_undo_to_the_same_bytes(self):
        editor, brain = self.open("warden")
        path = self.project / "brains/warden.brain"
        before = path.read_bytes()
        brain.double_click(brain.place("fight"))
        brain.select("swing")
        editor.keys("F2")
        editor.wait_for_keys("Rename")
        editor.type_into("Name", "slash")
        editor.keys("Return")
        brain.card("wind-up → slash")
        editor.click("Show the states of warden")

        brain.drag(brain.place("sleep → patrol"), brain.place("alert"))
        brain.card("sleep → alert")
        brain.select("chase → search")
        editor.keys("alt+Up")
        brain.wait_for("chase → search", "priority 3")
        brain.select("chase")
        editor.keys("Delete", "ctrl+l")
        brain.wait_until_gone("search → chase")
        self.assertNotIn(
            "chase", [arrow.get("to") for arrow in self.saved(editor, "warden").iter()]
        )
        editor.keys(*["ctrl+z"] * 5)
        brain.card("sleep → patrol")
        editor.save()
        self.assertEqual(path.read_bytes(), before)

    def test_a_band_selects_what_is_then_pasted_into_another_brain(self):
        editor, brain = self.open("warden")
        brain.drag(brain.place("recover", across=-0.1, down=1.4), brain.place("flee"))
        brain.wait_until_selected("recover")
        editor.keys("ctrl+c")
        other = Brain.create(editor, "coward")
        editor.keys("ctrl+v")
        other.wait_for("recover → return", 'there is no state "return"')
        self.assertEqual(
            other.names(), ["flee", "flee → recover", "idle", "recover", "recover → return"]
        )

    def test_values_are_declared_and_passed_and_a_script_is_opened(self):
        self.write("game/bite.lua", "return true\n")
        editor, brain = self.open("hunter")
        brain.card("ammo = 6", TREE)
        editor.keys("v")
        brain.answer("Name of the new variable", "fuel")
        brain.wait_until_selected("fuel", TREE)
        brain.set_field("variable.value", "3")
        brain.card("fuel = 3", TREE)

        brain.select("turn around", TREE)
        brain.add_node("script", "script")
        editor.click("script.source", "combo box")
        editor.find("bite.lua", "label")
        editor.keys("Down", "Return")
        brain.double_click(brain.place("script bite.lua", TREE))
        editor.wait_for_keys("bite.lua")

        editor.keys("ctrl+w")
        brain = Brain.create(editor, "boss")
        editor.keys("Down", "m")
        editor.find("Show the states of idle")
        editor.run("Expressions in Every Field")
        brain.set_field("machine.source", "warden.brain")
        brain.set_field("with.sight", "400")
        machine = self.saved(editor, "boss").find(".//state/machine")
        self.assertEqual(machine.get("source"), "warden.brain")
        self.assertEqual(machine.find("with").attrib, {"name": "sight", "value": "400"})

    def test_a_graph_that_is_seen_whole_makes_room_for_the_timeline(self):
        editor = self.launch("game")
        editor.go_to("guard.brain")
        brain = Brain(editor)
        lowest = brain.place("dead", down=1)[1]
        play(editor)
        back_to(editor)
        until(lambda: brain.spot(0, 1)[1] < lowest, "the timeline to take that place")
        until(lambda: brain.place("dead", down=1)[1] < brain.spot(0, 1)[1], "the state to move up")

    def test_a_graph_without_room_stays_readable_and_keeps_its_selected_state_in_view(self):
        editor = self.launch("game")
        editor.go_to("guard.brain")
        brain = Brain(editor)

        def width():
            return brain.place("dead", across=1)[0] - brain.place("dead", across=0)[0]

        def is_in_view():
            top, bottom = (brain.place("dead", down=down)[1] for down in (0, 1))
            return brain.spot(0, 0)[1] < top and bottom < brain.spot(0, 1)[1]

        whole = width()
        brain.open_nodes("dead")
        brain.card("dead", TREE)
        until(is_in_view, "the state to stay in view")
        floor = brain.spot(0, 1, TREE)[1]
        play(editor)
        back_to(editor)
        until(lambda: brain.spot(0, 1, TREE)[1] < floor, "the timeline to take its room")
        until(is_in_view, "the state to stay in view")
        self.assertGreater(width(), whole * 0.55)

    def open_near_guards_brain(self):
        self.bring_guard_near()
        editor = self.launch("game")
        editor.go_to("guard.brain")
        return editor, Brain(editor)

    def test_a_key_that_is_held_for_the_game_edits_nothing_at_a_breakpoint(self):
        editor, brain = self.open_near_guards_brain()
        brain.toggle_breakpoint("chase")
        play(editor)
        # The game's key for right is the editor's for Disabled.
        xdotool("keydown", "d")
        self.addCleanup(xdotool, "keyup", "d")
        status(editor, "At a breakpoint.*State: chase")
        editor.wait_for_keys("guard.brain")
        xdotool("keyup", "d")
        brain.select("patrol")
        until(lambda: brain.is_selected("patrol"), "the click")
        self.assertFalse(editor.is_modified())
        editor.keys("d")
        editor.wait_until_modified()

    def test_a_running_brain_lights_up_and_halts_at_a_breakpoint(self):
        editor, brain = self.open_near_guards_brain()
        brain.open_nodes("patrol")
        play(editor)
        back_to(editor)
        brain.wait_for("patrol", "^active")
        brain.wait_for("patrol → chase", r"^did not fire: distance [\d.]+, needs under 200")
        brain.wait_for("wander within 96 px", "^running", TREE)
        brain.toggle_breakpoint("play walk", TREE)
        brain.wait_for("play walk", "halted here", TREE)
