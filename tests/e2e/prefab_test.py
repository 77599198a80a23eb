"""The prefab editor, its preview and the palette, with the real mouse and keys."""

import re
from xml.etree import ElementTree

from editor_driver import StarterTest, until, xdotool
from prefab_driver import (
    Preview,
    add_component,
    answer,
    drag_onto_map,
    name_prefab,
    new_prefab,
    pick,
    scroll_to,
    set_field,
    wait_for_field,
)


class Prefabs(StarterTest):
    def saved(self, editor, path, test):
        """Saves everything, and waits for the file's root to pass the test."""
        file = self.project / path
        editor.keys("ctrl+alt+s")
        until(lambda: file.exists() and test(ElementTree.parse(file).getroot()), f"{path}")
        return ElementTree.parse(file).getroot()

    def test_a_long_list_is_narrowed_by_typing(self):
        editor = self.launch("game")
        new_prefab(editor, "slime")
        editor.click_on(scroll_to(editor, "sprite.sheet", "combo box"))
        box = editor.find("sprite.sheet", "combo box")
        until(lambda: editor.is_typing_in(box), "the search to have the keys")
        xdotool("type", "walk")
        editor.keys("Return")
        editor.find("idle-up", "label")
        prefab = self.saved(editor, "prefabs/slime.prefab", len)
        self.assertEqual(prefab.find("sprite").get("sheet"), ":/art/walker.tsx")

    def test_a_walking_enemy_is_made_from_nothing_and_dropped_onto_the_ground(self):
        editor = self.launch("game")
        new_prefab(editor, "slime")
        add_component(editor, "lifetime")
        wait_for_field(editor, "lifetime.seconds", "1")
        editor.click_on(scroll_to(editor, "Remove lifetime", "push button"))
        editor.click_on(scroll_to(editor, "Why body Cannot Be Removed", "push button"))
        editor.find(re.compile("mover needs body"), "label")
        editor.click_on(scroll_to(editor, "Add Child…", "push button"))
        pick(editor, "Find a prefab for the child", "barrel")
        set_field(editor, "child1.y", "-12")
        editor.run("Add Variable")
        answer(editor, "Add Variable", "anger")
        editor.wait_for_keys("slime.prefab")
        set_field(editor, "variable.anger", "3")
        editor.go_to("start.tmx")
        drag_onto_map(editor, "slime", 170, 260)
        level = self.saved(
            editor, "maps/start.tmx", lambda root: root.findall(".//*[@type='slime']")
        )
        placed = level.find(".//*[@type='slime']")
        self.assertEqual(float(placed.get("y")) + float(placed.get("height")), 448)
        slime = self.saved(editor, "prefabs/slime.prefab", len)
        self.assertEqual(slime.find("child").attrib, {"prefab": "turret-barrel", "y": "-12"})
        self.assertEqual(slime.find("variable").get("value"), "3")
        self.assertIsNone(slime.find("lifetime"))
        self.cli("check", "game")

    def test_handles_change_the_prefab_and_the_brain_and_are_undone_from_the_preview(self):
        sound = self.folder / "heard.raw"
        editor = self.launch("game", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
        editor.go_to("guard.prefab")
        preview = Preview(editor)
        preview.drag((-12, -40), (-20, -50), cancel=True)
        preview.drag((-12, -40), (-16, -48))
        wait_for_field(editor, "body.width", "32")
        self.assertEqual(editor.text("body.height"), "48")
        editor.keys("ctrl+z")
        wait_for_field(editor, "body.height", "40")

        editor.click("Sight", "push button")
        editor.find("100%", "push button")
        Preview(editor).drag((200, -20), (120, -20))
        self.saved(editor, "brains/guard.brain", lambda root: root.findall(".//*[@range='120']"))
        editor.keys("ctrl+z")
        self.saved(editor, "brains/guard.brain", lambda root: root.findall(".//*[@range='200']"))

        self.assertFalse(sound.exists())
        editor.click("Sound alert.wav", "list item")
        until(lambda: sound.exists() and any(sound.read_bytes()), "the sound")

    def test_the_palette_extends_a_prefab_and_an_override_is_applied_to_it(self):
        editor = self.launch("game", SDL_AUDIODRIVER="none-such")
        editor.click("Prefabs", "push button")
        editor.click("Find a prefab", "entry")
        xdotool("type", "tur")
        until(lambda: not editor.look_for("Place coin"), "the search to narrow the palette")
        x, y, *_ = editor.box(editor.find("Place turret", "push button"))
        xdotool("mousemove", x + 20, y + 20, "click", 3)
        editor.find("Extend Prefab…")
        editor.keys("Down", "Return")
        name_prefab(editor, "turret2")
        editor.click("Sound shot.wav", "list item")
        editor.run("Give It a New Brain")
        editor.accept("New Brain")
        editor.wait_for_keys("turret2.brain")
        editor.go_to("start.tmx")
        drag_onto_map(editor, "turret2", 170, 430)
        set_field(editor, "variable.range", "90", beside="Map canvas")
        editor.click("Apply variable.range to the Prefab", "push button")
        made = self.saved(editor, "prefabs/turret2.prefab", lambda root: root.findall("variable"))
        self.assertEqual(made.find("brain").get("source"), "../brains/turret2.brain")
        self.assertEqual(made.get("extends"), "turret")
        editor.keys("ctrl+z")
        self.saved(editor, "prefabs/turret2.prefab", lambda root: not root.findall("variable"))
        self.saved(editor, "maps/start.tmx", lambda root: root.findall(".//*[@value='90']"))
