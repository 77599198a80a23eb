"""The editor's window around the tools: guarding work, layers, maps, tilesets, worlds and rules."""

import json
import re
import shutil
import xml.etree.ElementTree as ElementTree

from editor_driver import StarterTest, text_of, until, xdotool
from PIL import Image, ImageGrab

FRAME = 5  # of the window, which the places that it reports leave out


def layer_names(group):
    return [
        (layer.get("name"), layer_names(layer)) if layer.tag == "group" else layer.get("name")
        for layer in group
        if layer.tag != "tileset"
    ]


def rows(path, name):
    data = ElementTree.parse(path).find(f".//layer[@name='{name}']/data").text
    return [[int(gid) for gid in row.strip(",").split(",")] for row in data.split()]


def small_map(layers, width=4, height=3):
    size = f'width="{width}" height="{height}"'
    content = "".join(
        f'<layer name="{name}" {size}><data encoding="csv">\n{gids}\n</data></layer>'
        for name, gids in layers.items()
    )
    return (
        f'<map orientation="orthogonal" {size} tilewidth="32" tileheight="32">'
        f'<tileset firstgid="1" source="../tilesets/meadow.tsx"/>{content}</map>'
    )


def drag(start, *points, button=1):
    xdotool("mousemove", *start, "sleep", 0.1, "mousedown", button)
    for point in points:
        xdotool("sleep", 0.1, "mousemove", *point)
    xdotool("sleep", 0.1, "mouseup", button)


def row_box(editor, name):
    """A new row is as wide as its padding until it has been laid out."""
    row = editor.find(name, "list item")
    until(lambda: editor.box(row)[2] > 100, f"{name} to be laid out")
    return editor.box(row)


class Window(StarterTest):
    def drafts(self):
        return list((self.folder / ".user").rglob("*.draft"))

    def test_work_and_the_look_of_the_window_outlive_a_kill(self):
        original = self.start_map.read_text()
        editor = self.launch("game")
        x, y, width, _ = editor.box(editor.find("Layers", "list"))
        drag((x + width, y), (x + width + 20, y), (x + width + 60, y))
        until(lambda: editor.box(editor.find("Layers", "list"))[2] > width + 40, "a wider panel")
        width = editor.box(editor.find("Layers", "list"))[2]
        editor.go_to("goal.prefab")
        editor.go_to("start.tmx")
        editor.press("Hide Sky")
        editor.press("Hide Hills")
        editor.go_to("guard.brain")
        preferences = self.folder / ".user/tilestage/preferences.ini"
        until(lambda: preferences.exists() and preferences.read_text().count("guard.brain") == 2)
        until(lambda: [d for d in self.drafts() if d.read_text().count('visible="0"') == 2])
        self.process.kill()
        self.process.wait()

        editor = self.launch(title="Restore Unsaved Work")
        editor.keys("Return")
        editor.wait_for_keys("guard.brain")
        editor.keys("alt+2")
        editor.wait_for_keys("goal.prefab")
        editor.keys("alt+1")
        editor.wait_for_keys("• start.tmx")
        editor.find("Show Hills")
        self.assertEqual(editor.box(editor.find("Layers", "list"))[2], width)
        self.assertEqual(self.start_map.read_text(), original)
        editor.save()
        self.assertEqual(self.start_map.read_text().count('visible="0"'), 2)
        editor.go_to("meadow.tsx")
        self.quit(editor)
        self.assertEqual(self.drafts(), [])

        editor = self.launch()
        editor.click("game", "list item")
        editor.wait_for_keys("meadow.tsx")
        editor.find("Close start.tmx")

    def test_a_tab_is_drawn_whole_after_the_messages_came_and_went_behind_it(self):
        editor = self.launch("game")
        editor.go_to("meadow.tsx")

        def show(key, title, name):
            editor.keys(key)
            editor.wait_for_keys(title)
            x, y, width, height = editor.box(editor.find(name))
            area = x + 20, y + 20, x + width - 20, y + height - 20
            until(lambda: not ImageGrab.grab(area).getcolors(8), f"{name} to be drawn")
            return height

        tall = show("alt+1", "start.tmx", "Map canvas")
        editor.keys("F9")
        until(lambda: editor.box(editor.find("Map canvas"))[3] < tall, "the messages")
        _, top, _, height = editor.box(editor.find("Insert Text", "push button"))
        self.assertLess(top + height, editor.box(editor.find("Messages", "list"))[1])
        short = show("alt+2", "meadow.tsx", "Tile sheet")
        editor.keys("F9")
        until(lambda: editor.box(editor.find("Tile sheet"))[3] > short, "the messages to go")
        show("alt+1", "start.tmx", "Map canvas")
        until(lambda: editor.box(editor.find("Map canvas"))[3] == tall, "the whole height")

    def test_a_click_reaches_the_map_where_the_messages_edge_was(self):
        editor = self.launch("game")
        canvas = editor.find("Map canvas")
        tall = editor.box(canvas)[3]
        editor.keys("F9")
        until(lambda: editor.box(canvas)[3] < tall, "the messages")
        left, top, _, short = editor.box(canvas)
        editor.keys("F9")
        until(lambda: editor.box(canvas)[3] == tall, "the messages to go")
        editor.select_row("Backdrop")
        xdotool("mousemove", left + 200, top + short, "sleep", 0.2, "click", 1)
        editor.wait_until_modified()

    def test_a_project_starts_from_any_template_of_the_command_line(self):
        refusal = self.cli("new", "x", "--template", "?", status=2).stderr
        names = re.search("the templates are: (.*)", refusal)[1].split(", ")
        editor = self.launch()
        self.assertEqual(editor.find("New Project from a Template", "list").childCount, len(names))
        editor.keys("ctrl+shift+n")
        editor.find(re.compile("^A starter level"), "label")
        editor.accept("New Project")
        editor.choose_file("Name the New Project", self.folder / "other")
        editor.wait_for_keys("start.tmx")
        self.cli("check", "other")

    def test_a_sample_opens_at_its_player_with_its_maps_in_view(self):
        self.cli("new", "sample", "--template", "platformer")
        editor = self.launch("sample")
        self.assertGreater(editor.canvas().origin[0], 0)
        editor.find(re.compile("ramparts.tmx"), "list item")
        self.assertFalse(editor.look_for(re.compile("guard.brain"), "list item"))

    def test_a_map_that_is_read_again_keeps_its_selection_and_palette(self):
        editor = self.launch("game")
        editor.keys("a")
        editor.canvas().click(112, 430)
        editor.click("Objects", "push button")
        editor.find("Find objects")
        self.start_map.write_text(self.start_map.read_text().replace('name="p1"', 'name="ace"'))
        editor.find("start.tmx was read again.")
        until(lambda: editor.text("object.name") == "ace", "the object to stay selected")
        editor.find("Find objects")

    def test_a_file_that_another_program_changes_is_read_again_or_asked_about(self):
        def rename(old, new):
            self.start_map.write_text(self.start_map.read_text().replace(f'"{old}"', f'"{new}"'))

        editor = self.launch("game")
        rename("Sky", "Heaven")
        editor.press("Hide Heaven")
        editor.wait_until_modified()
        rename("Hills", "Dunes")
        editor.accept("The File Has Changed")
        editor.wait_for_keys("• start.tmx")
        editor.find("Hide Hills")
        rename("Dunes", "Downs")
        editor.wait_for_keys("The File Has Changed")
        editor.keys("alt+r")
        editor.find("Hide Downs")
        editor.wait_until_modified(False)

    def test_typing_in_the_finder_goes_on_while_the_map_is_read_again(self):
        editor = self.launch("game")
        editor.keys("ctrl+p")
        entry = editor.find("Go to a file", "text")
        xdotool("type", "guard")
        self.start_map.write_text(self.start_map.read_text().replace('"Sky"', '"Heaven"'))
        editor.find("Hide Heaven")
        xdotool("type", ".brain")
        until(lambda: text_of(entry) == "guard.brain", "the whole name")
        editor.keys("Return")
        editor.wait_for_keys("guard.brain")

    def test_a_layer_that_is_scrolled_out_of_view_is_renamed(self):
        cells = {f"layer{number}": "0,0,0,0,\n0,0,0,0,\n0,0,0,0" for number in range(60)}
        level = self.write("game/maps/l.tmx", small_map(cells))
        editor = self.launch(level, G_DEBUG="fatal-criticals")
        row = editor.find("layer59", "list item")
        editor.select_row("layer59")
        x, y, _, _ = editor.box(row)
        xdotool("mousemove", x + 100, y + 10, "click", "--repeat", 60, "--delay", 5, 5)
        until(lambda: editor.box(row)[1] < -300, "the row to be far above the screen")
        xdotool("mousemove", 600, 2)
        editor.run("Rename Layer")
        editor.find("Layer name", "text")
        editor.keys("t", "o", "p", "Return")
        editor.find("Hide top")

    def test_layers_are_dragged_grouped_and_merged_and_the_map_is_resized(self):
        cells = {"a": "1,1,1,1,\n0,0,0,0,\n0,0,0,0", "b": "0,2,0,0,\n0,2,0,0,\n0,0,0,0"}
        level = self.write("game/maps/l.tmx", small_map({**cells, "c": cells["a"]}))
        editor = self.launch(level)

        def point(name, part):
            x, y, _, height = editor.box(editor.find(name, "list item"))
            return x + 90, y + round(height * part)

        editor.keys("ctrl+g")
        editor.find("Fold Group")
        drag(point("a", 0.5), point("b", 0.5), point("Group", 0.5))
        editor.keys("ctrl+shift+d", "F2")
        editor.find("Layer name")
        xdotool("type", "fed")
        editor.keys("Return")
        editor.find("fed", "list item")
        drag(point("b", 0.5), point("c", 0.5), point("fed", 0.2))
        editor.keys("ctrl+e")
        editor.save()
        self.assertEqual(
            layer_names(ElementTree.parse(level).getroot()), [("Group", ["c", "a", "fed"])]
        )

        editor.run("Resize Map")
        editor.wait_for_keys("Resize Map")
        editor.set_numbers({"Width in tiles": 5, "Height in tiles": 4})
        editor.press("Bottom right")
        editor.press("Resize")
        editor.wait_for_keys("l.tmx")
        editor.run("Offset Map")
        editor.wait_for_keys("Offset Map")
        xdotool("type", "--", "-1")
        editor.keys("Return")
        editor.wait_for_keys("l.tmx")
        editor.save()
        self.assertEqual(rows(level, "fed"), [[0] * 5, [1, 2, 1, 1, 0], [0, 2, 0, 0, 0], [0] * 5])

        editor.press("History")
        editor.click("Start", "list item")
        editor.save()
        self.assertEqual(level.read_text(), small_map({**cells, "c": cells["a"]}))
        editor.keys("F1")
        editor.find("Merge Down: Ctrl+E", "list item")

    def test_several_layers_are_selected_and_edited_together(self):
        blank = ",".join("0" * 12)
        level = self.write("game/maps/l.tmx", small_map(dict.fromkeys("abcde", blank)))
        editor = self.launch(level)

        def point(name, part=0.5):
            x, y, _, height = row_box(editor, name)
            return x + 90, y + FRAME + round(height * part)

        def click(name, key, selected):
            held = ["keydown", key] if key else []
            xdotool("mousemove", *point(name), *held, "click", 1)
            rows = editor.find("Layers", "list")
            state = editor.atspi.STATE_SELECTED
            until(lambda: [r.name for r in rows if r.getState().contains(state)] == list(selected))
            xdotool("keyup", "ctrl", "shift")

        click("c", "ctrl", "ec")
        click("a", "ctrl", "eca")
        click("e", "ctrl", "ca")
        editor.press("Hide a")
        editor.find("Show c")
        editor.keys("ctrl+l")
        editor.find("Unlock a")
        drag(point("a"), point("c"), point("e", 0.2))
        editor.keys("ctrl+g")
        editor.find("Fold Group")
        click("d", None, "d")
        click("b", "shift", "db")
        editor.press("Delete Layer")
        until(lambda: not editor.look_for("d", "list item"), "the layers to go")
        editor.save()
        root = ElementTree.parse(level).getroot()
        self.assertEqual(layer_names(root), ["e", ("Group", ["a", "c"])])
        self.assertEqual(len(root.findall("group/layer[@visible='0'][@locked='1']")), 2)

    def test_files_are_copied_renamed_and_trashed_and_a_template_is_placed(self):
        self.write("game/crate.tx", '<template><object name="crate" width="9"/></template>')
        editor = self.launch("game", HOME=str(self.folder))

        def choose(name, steps):
            x, y, width, height = row_box(editor, name)
            xdotool("mousemove", x + width // 2, y + height // 2, "click", 3)
            editor.find("Duplicate", "label")
            xdotool("mousemove", 600, 2)  # or a tooltip would come over the next row
            editor.keys(*["Down"] * steps, "Return")

        editor.click("crate.tx", "list item")
        editor.canvas().click(200, 200)
        editor.wait_until_modified()
        choose("start.tmx", 1)
        editor.wait_for_keys("start-2.tmx")
        choose("start-2.tmx", 2)
        editor.wait_for_keys("Rename File")
        xdotool("type", "cave")
        editor.keys("Return")
        editor.wait_for_keys("\ncave.tmx")
        self.assertIn("../crate.tx", (self.project / "maps/cave.tmx").read_text())

        choose("crate.tx", 4)
        editor.find("It will be missed at 2 places in 2 files.", "label")
        editor.accept("to the Trash")
        editor.wait_for_keys("\ncave.tmx")
        choose("cave.tmx", 4)
        editor.wait_for_keys("to the Trash")
        editor.keys("alt+t")
        editor.wait_for_keys("start.tmx")
        trash = self.folder / ".local/share/Trash/files"
        self.assertEqual([path.name for path in trash.iterdir()], ["cave.tmx"])

    def test_automapping_is_set_up_from_the_window(self):
        editor = self.launch("game")
        editor.keys("ctrl+m")
        editor.accept("There Are No Rules")
        editor.wait_for_keys("rules.tmx")
        editor.find("output_Ground", "list item")
        editor.keys("alt+1")
        editor.wait_for_keys("start.tmx")
        editor.keys("ctrl+m")
        editor.find("Rules matched in 0 places.", "label")
        self.cli("check", "game")

    def write_sheet(self, path, columns):
        """Two rows of tiles of 16 pixels, each of its own colour."""
        colours = [(x * 60, y * 200, 90) for y in range(2) for x in range(columns)]
        sheet = Image.new("RGB", (columns, 2))
        sheet.putdata(colours)
        sheet.resize((columns * 16, 32), Image.NEAREST).save(path)

    def tile_points(self, editor):
        """Gives a function from a tile and a pixel of it to the screen, for three columns."""
        editor.keys("ctrl+0", *["ctrl+plus"] * 6)
        editor.find("800%")
        left, top, width, height = editor.box(editor.find("Tile sheet"))
        # A pixel divides the tiles, and the middle of the sheet is in the middle of the view.
        return lambda tile, x, y: (
            left + FRAME + width // 2 + (tile % 3 * 17 + x - 25) * 8,
            top + FRAME + height // 2 + (tile // 3 * 17 + y - 16) * 8 - 4,
        )

    def test_a_tileset_is_cut_from_a_sheet_edited_and_renumbered(self):
        self.write_sheet(self.folder / "blocks.png", 3)
        tileset = self.project / "tilesets/blocks.tsx"
        editor = self.launch("game")
        editor.keys("ctrl+shift+t")
        editor.choose_file("Choose a Sheet", self.folder / "blocks.png")
        editor.find("3 × 2 tiles, from 48 × 32 pixels", "label")
        editor.accept("New Tileset")
        editor.wait_for_keys("• start.tmx")
        editor.press("Edit Tileset")
        editor.wait_for_keys("blocks.tsx")

        at = self.tile_points(editor)
        editor.keys("2", "r")
        drag(at(4, 2, 8), at(4, 14, 12))
        editor.find("shape.width", "text")
        editor.keys("3")
        drag(at(0, 8, 8), at(2, 8, 8))
        editor.keys("a")
        editor.find("Tile 2, 100 ms", "list item")
        editor.keys("4")
        editor.press("New Corner Set")
        editor.find("Terrain 1", "list item")
        drag(at(3, 12, 12), at(5, 3, 12))
        editor.save()
        root = ElementTree.parse(tileset).getroot()
        self.assertEqual(root.find("image").get("source"), "blocks.png")
        shape = root.find("tile[@id='4']/objectgroup/object")
        for key, value in {"x": 2, "y": 8, "width": 12, "height": 4}.items():
            self.assertAlmostEqual(int(shape.get(key)), value, delta=1)
        self.assertEqual([frame.get("tileid") for frame in root.iter("frame")], ["0", "1", "2"])
        marks = {tile.get("tileid"): tile.get("wangid") for tile in root.iter("wangtile")}
        self.assertEqual(
            marks, {"3": "0,0,0,1,0,0,0,0", "4": "0,0,0,1,0,1,0,0", "5": "0,0,0,0,0,1,0,0"}
        )

        self.write_sheet(self.project / "tilesets/blocks.png", 4)
        editor.accept("Renumber the Tiles")
        editor.find(re.compile("^Renumbered"), "label")
        self.assertIsNotNone(ElementTree.parse(tileset).find("tile[@id='5']/objectgroup"))
        self.cli("check", "game")

    def test_rules_apply_on_request_and_while_drawing(self):
        blank = "0,0,0,0,\n0,0,0,0,\n0,0,0,0"
        rule = {"input_a": "1,0", "output_b": "0,3"}
        self.write("game/maps/rule.tmx", small_map(rule, 2, 1))
        self.write("game/rules.txt", "maps/rule.tmx\n")
        level = self.write("game/maps/l.tmx", small_map({"a": "1" + blank[1:]}))
        editor = self.launch(level)
        editor.keys("ctrl+m")
        editor.find("Hide b")
        editor.keys("ctrl+0", "ctrl+shift+m")
        editor.select_row("a")
        canvas = editor.canvas()
        canvas.click(48, 48)
        canvas.click(48, 80)
        editor.keys("ctrl+z")
        editor.save()
        self.assertEqual(rows(level, "b"), [[0, 3, 0, 0], [0, 0, 3, 0], [0, 0, 0, 0]])
        self.assertEqual(rows(level, "a")[2], [0, 0, 0, 0])

    def test_maps_are_arranged_in_a_world(self):
        shutil.copy(self.start_map, self.project / "maps/next.tmx")
        world = self.project / "land.world"
        editor = self.launch("game")
        editor.run("Show in World")
        editor.accept("The Map Is in No World")
        editor.choose_file("New World", world)
        editor.wait_for_keys("land.world")
        editor.keys("a")
        editor.choose_file("Add Maps", self.project / "maps/next.tmx")
        editor.wait_for_keys("• land.world")
        left, top, width, height = editor.box(editor.find("World"))
        middle = left + width // 2, top + height // 2
        # The two maps and a margin fill the view's width.
        size = ElementTree.parse(self.start_map).getroot()
        across, down = (int(size.get(key)) * 32 for key in ("width", "height"))
        scale = (width - 32) / (2 * across + 0.2 * (4 * across**2 + down**2) ** 0.5)
        start = middle[0] + 60, middle[1]
        drag(
            start,
            (start[0], start[1] + 30),
            (round(start[0] - across * scale) + 3, round(start[1] + down * scale) - 3),
        )
        editor.save()
        places = [(m["fileName"], m["x"], m["y"]) for m in json.loads(world.read_text())["maps"]]
        self.assertEqual(places, [("maps/start.tmx", 0, 0), ("maps/next.tmx", 0, down)])
        xdotool("click", "--repeat", 2, "--delay", 40, 1)
        editor.wait_for_keys("next.tmx")
