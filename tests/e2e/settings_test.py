"""The project's settings, scripts and renaming, with the real mouse and keys."""

import re
import xml.etree.ElementTree as ElementTree

from editor_driver import StarterTest, picture, until, xdotool


def middle(editor, name, role=None):
    x, y, width, height = editor.box(editor.find(name, role))
    return x + width // 2, y + height // 2


def drag(start, end):
    xdotool("mousemove", *start, "sleep", 0.1, "mousedown", 1, "sleep", 0.2)
    for share in (0.2, 0.5, 0.9, 1):
        place = (round(a + (b - a) * share) for a, b in zip(start, end))
        xdotool("mousemove", *place, "sleep", 0.1)
    xdotool("mouseup", 1)


class Settings(StarterTest):
    def open_settings(self):
        editor = self.launch("game")
        editor.keys("ctrl+comma")
        editor.wait_for_keys("project.tilestage")
        return editor

    def saved(self, editor):
        editor.save()
        return ElementTree.parse(self.project / "project.tilestage").getroot()

    def name_it(self, editor, title, name):
        editor.wait_for_keys(title)
        xdotool("type", name)
        editor.keys("Return")
        editor.wait_for_keys("project.tilestage")

    def test_an_action_is_added_bound_by_pressing_and_renamed(self):
        editor = self.open_settings()
        editor.type_into("display.width", "320")
        editor.keys("Return")
        editor.click("Input", "list item")
        editor.click("Add Input Action", "push button")
        self.name_it(editor, "Add Input Action", "bomb")
        editor.click("Bind a Key or Button…", "push button")
        editor.wait_for_keys("Bind bomb")
        editor.keys("ctrl+b")
        editor.wait_for_keys("project.tilestage")
        editor.click("Bind a Key or Button…", "push button")
        editor.wait_for_keys("Bind bomb")
        xdotool("mousemove", *middle(editor, re.compile("^Press a key"), "label"), "click", 3)
        editor.wait_for_keys("project.tilestage")
        editor.click("bomb left-ctrl+b mouse-right", "list item")
        editor.keys("F2")
        self.name_it(editor, "Rename Action", "mine")
        editor.type_into("action.second", "spase")
        editor.find(re.compile('did you mean "space"'), "label")
        editor.keys("Escape")
        root = self.saved(editor)
        self.assertEqual(root.find("display").get("width"), "320")
        self.assertEqual(
            root.find("action[@name='mine']").get("controls"), "left-ctrl+b mouse-right"
        )

    def test_a_widget_is_added_dragged_and_undone_and_texts_reach_a_translation(self):
        editor = self.open_settings()
        editor.click("HUD", "list item")
        editor.click("Add Text", "push button")
        editor.type_into("text.text", "Gold {coinz}")
        editor.keys("Return")
        editor.find(re.compile('did you mean "coins"'), "label")
        editor.type_into("text.text", "Gold {coins}")
        editor.keys("Return")
        xdotool("mousemove", 600, 2)
        picture("settings")
        x, y = middle(editor, "Picture of the screen")
        drag((x, y), (x + 170, y + 95))
        editor.click("Move Setting Up", "push button")
        lower = editor.find("Move Setting Down", "push button")
        until(lambda: lower.getState().contains(editor.atspi.STATE_SENSITIVE), "the move")
        editor.keys("ctrl+z")
        editor.click("Screens", "list item")
        editor.click("Languages", "list item")
        for code in ("en", "fr"):
            editor.click("Add Language", "push button")
            self.name_it(editor, "Add Language", code)
        editor.click("Update Translations", "push button")
        french = self.project / "po/fr.po"
        until(lambda: french.exists() and "Gold {coins}" in french.read_text(), "the translation")
        added = self.saved(editor).findall("hud/*")[3]
        self.assertEqual((added.get("text"), added.get("anchor")), ("Gold {coins}", "bottom-right"))
        self.cli("check", "game")

    def test_a_dialogue_is_made_and_edited_as_a_tree(self):
        editor = self.open_settings()
        editor.run("Dark Style")
        editor.click("Dialogue", "list item")
        editor.click("Add Dialogue", "push button")
        self.name_it(editor, "Add Dialogue", "toll")
        editor.click(re.compile("Hello!"))
        editor.type_into("say.text", "Halt!")
        editor.keys("Return")
        self.assertEqual(self.saved(editor).find("dialogue[@name='toll']/say").get("text"), "Halt!")

    def test_a_script_is_made_completed_checked_searched_and_saved(self):
        editor = self.launch("game")
        editor.run("Dark Style")
        editor.run("New Script")
        editor.accept("New Script")
        editor.wait_for_keys("script.lua")
        xdotool("type", "--delay", 40, 'local n = get("coi')
        editor.find(re.compile("^Line 3: unfinished string"), "list item")
        editor.keys("Down", "Return")
        xdotool("type", "--delay", 40, '")\rsteer(m, 0)')
        editor.find(re.compile('^Line 4: "m" is not defined'), "list item")
        editor.keys("ctrl+f")
        editor.type_into("Find", "m, 0")
        editor.type_into("Replace with", "n, 1")
        editor.find("1 match", "label")
        editor.press("Replace All")
        until(lambda: not editor.look_for(re.compile("^Line 4: "), "list item"), "no fault")
        editor.save()
        script = self.project / "scripts/script.lua"
        self.assertTrue(script.read_text().endswith('local n = get("coins")\nsteer(n, 1)'))
        editor.keys("ctrl+z")
        editor.save()
        self.assertTrue(script.read_text().endswith("steer(m, 0)"))

    def test_usages_lead_to_their_lines_and_a_dragged_file_is_followed(self):
        script = self.project / "drop.lua"
        script.write_bytes(b'\xef\xbb\xbf-- drop\r\nemit("gem", 0)\r\n')
        self.write("game/gem.prefab", '<prefab version="1" extends="coin"/>')
        editor = self.launch("game")
        editor.go_to("gem.prefab")
        editor.keys("shift+F12")
        editor.wait_for_keys("Usages of gem")
        editor.click(re.compile("^drop.lua, line 2"), "list item")
        editor.find(re.compile("^Line 2, column 1"))
        editor.keys("Escape")
        editor.wait_for_keys("drop.lua")
        editor.keys("Return")
        editor.wait_until_modified()

        editor.go_to("gem.prefab")
        editor.run("Rename File")
        editor.wait_for_keys("Rename File")
        xdotool("type", "ruby")
        editor.find(re.compile("^This will change 1 place in 1 file.*undo history"), "label")
        editor.keys("Return")
        editor.wait_for_keys("ruby.prefab")
        self.assertEqual(script.read_bytes(), b'\xef\xbb\xbf-- drop\r\nemit("ruby", 0)\r\n')
        editor.keys("ctrl+alt+s")
        edited = b'\xef\xbb\xbf-- drop\r\n\r\nemit("ruby", 0)\r\n'
        until(lambda: script.read_bytes() == edited, "the unsaved line")

        drag(middle(editor, "start.tmx", "list item"), middle(editor, "tilesets", "list item"))
        editor.wait_for_keys("Move start.tmx")
        editor.keys("Return")
        settings = self.project / "project.tilestage"
        until(lambda: 'map="tilesets/start.tmx"' in settings.read_text(), "the move")
        self.cli("check", "game")

    def test_they_open_after_a_menu_was_left_with_escape(self):
        # Freed memory is overwritten, so that a stale pointer shows.
        editor = self.launch("game", G_SLICE="always-malloc", MALLOC_PERTURB_="85")
        xdotool(
            "sleep", 1, "mousemove", 30, 28, "click", 1, "sleep", 1, "key", "Escape", "sleep", 0.5
        )
        editor.keys("ctrl+comma")
        editor.wait_for_keys("project.tilestage")
        editor.click("HUD")
        xdotool("sleep", 0.5)
        self.assertIsNone(self.process.poll())
        editor.find("Add Bar")
