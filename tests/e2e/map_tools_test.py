"""Each tool of the map editor, worked with the real mouse and keys."""

import contextlib
import re
import subprocess
import xml.etree.ElementTree as ElementTree

from editor_driver import EditorTest, start_desktop, until, xdotool

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="{width}" height="14" tilewidth="32" \
tileheight="32" nextlayerid="4" nextobjectid="1">
 <tileset firstgid="1" source="{tileset}"/>
 <layer id="1" name="Back" width="{width}" height="14"><data encoding="csv">{empty}</data></layer>
 <layer id="2" name="Ground" width="{width}" height="14"><data encoding="csv">{empty}</data></layer>
 <objectgroup id="3" name="Objects"/>
</map>
"""


def middle(x, y):
    return x * 32 + 16, y * 32 + 16


def block(xs, ys, gid):
    return {(x, y): gid for x in xs for y in ys}


@contextlib.contextmanager
def holding(keys):
    xdotool("keydown", keys)
    try:
        yield
    finally:
        xdotool("keyup", keys)


def setUpModule():
    start_desktop()


class MapTest(EditorTest):
    def write_map(self, name, tileset="meadow.tsx", width=20, corner=0):
        empty = ",".join([str(corner)] + ["0"] * (width * 14 - 1))
        text = MAP.format(width=width, tileset=f"../tilesets/{tileset}", empty=empty)
        return self.write(f"game/maps/{name}", text)

    def open_map(self, **options):
        self.cli("new", "game")
        self.map = self.write_map("test.tmx", **options)
        self.editor = self.launch(self.map)
        self.canvas = self.editor.canvas()
        return self.editor, self.canvas

    def save(self):
        self.editor.save()
        return ElementTree.parse(self.map).getroot()

    def saved_cells(self, *layers):
        """The gids by (x, y) of each layer, without the empty cells."""
        root = self.save()
        width = int(root.get("width"))
        found = [
            {
                (i % width, i // width): int(gid)
                for i, gid in enumerate(root.find(f"layer[@name='{name}']/data").text.split(","))
                if int(gid)
            }
            for name in layers or ["Ground"]
        ]
        return found if layers else found[0]

    def saved_objects(self):
        return {int(element.get("id")): element for element in self.save().iter("object")}

    def choose_tiles(self, first, last=None):
        """From the top row of the standard tileset, which fills the palette's width."""
        x, y, width, _ = self.editor.box(self.editor.find("Tile palette"))
        status = self.canvas.status
        for column, button in (first, "mousedown"), (last or first, "mouseup"):
            xdotool("mousemove", x + width * column // 12 + width // 24, y + 8)
            until(lambda: re.match(rf"Tile {column}\b", status.name), "the tile")
            xdotool(button, 1)

    def stroke(self, *cells, **options):
        self.canvas.drag(*(middle(*cell) for cell in cells), **options)

    def wait_for_hint(self, text):
        until(lambda: text in self.canvas.status.name, f"the hint {text}")

    def color_at(self, x, y):
        place = f"1x1+{self.canvas.origin[0] + x}+{self.canvas.origin[1] + y}"
        command = ["import", "-silent", "-window", "root", "-crop", place, "-depth", "8", "rgb:-"]
        return tuple(subprocess.check_output(command))


class Tiles(MapTest):
    def test_stamps_are_turned_captured_stored_lined_and_scattered(self):
        editor, _ = self.open_map()
        self.choose_tiles(0, 1)
        self.stroke((1, 1))
        editor.keys("ctrl+4", "x")
        self.stroke((4, 1))
        editor.keys("4", "z")
        self.stroke((7, 1))
        editor.keys("y")
        self.stroke((9, 1))
        turned = ACROSS | DIAGONAL
        expected = {(1, 1): 1, (2, 1): 2, (4, 1): 2 | ACROSS, (5, 1): 1 | ACROSS}
        expected |= {(7, 1): 1 | turned, (7, 2): 2 | turned}
        expected |= {(9, 1): 2 | turned | DOWN, (9, 2): 1 | turned | DOWN}

        self.stroke((2, 1), (4, 1), button=3)
        self.stroke((2, 4))
        expected |= {(1, 4): 2, (3, 4): 2 | ACROSS}
        self.stroke((1, 1), button=3)
        with holding("shift"):
            self.stroke((12, 1))
            self.stroke((15, 4))
            self.stroke((15, 4), (15, 9), cancel=True)
        expected |= {(12 + i, 1 + i): 1 for i in range(4)}
        self.stroke((0, 6), (19, 6), cancel=True)
        self.assertEqual(self.saved_cells(), expected)

        self.choose_tiles(3, 5)
        editor.keys("d")
        self.stroke((0, 8), (19, 8))
        row = {cell: gid for cell, gid in self.saved_cells().items() if cell not in expected}
        self.assertEqual((set(row), set(row.values())), ({(x, 8) for x in range(20)}, {4, 5, 6}))

    def test_shapes_fills_and_the_eraser_on_one_layer_or_all(self):
        editor, _ = self.open_map()
        editor.keys("p")
        self.stroke((1, 1), (6, 4))
        editor.keys("shift+p")
        self.choose_tiles(1)
        self.stroke((10, 1), (12, 3))
        editor.keys("e")
        self.stroke((2, 2), (5, 3), button=3)
        self.stroke((1, 1))
        editor.keys("f")
        self.choose_tiles(2)
        self.stroke((3, 2))
        ground = block(range(1, 7), range(1, 5), 1) | block(range(2, 6), (2, 3), 3)
        ground |= block([11], (1, 3), 2) | block(range(10, 13), [2], 2)
        del ground[1, 1]
        self.assertEqual(self.saved_cells(), ground)

        editor.select_row("Back")
        editor.keys("b")
        self.stroke((10, 1))
        with holding("shift"):
            self.stroke((10, 1), (11, 1), button=3)
        self.stroke((10, 8))
        back, front = self.saved_cells("Back", "Ground")
        self.assertEqual((back, front), ({(10, 1): 3, (10, 8): 3}, ground | {(11, 8): 2}))
        editor.keys("e")
        with holding("shift"):
            self.stroke((10, 8), (11, 8))
        self.assertEqual(self.saved_cells("Back", "Ground"), [{(10, 1): 3}, ground])

    def test_selections_are_combined_moved_and_pasted_into_a_map_of_another_tileset(self):
        editor, _ = self.open_map()
        self.stroke((1, 1), (4, 1))
        self.stroke((8, 8))
        self.choose_tiles(1)
        self.stroke((1, 2), (4, 2))
        editor.keys("s")
        self.stroke((1, 1))
        editor.keys("w")
        with holding("shift"):
            self.stroke((1, 2))
        editor.keys("r")
        with holding("ctrl"):
            self.stroke((1, 0), (1, 5))
        with holding("ctrl+shift"):
            self.stroke((0, 0), (3, 5))
        self.stroke((2, 1), (2, 3), (11, 4))
        editor.keys("Right")
        rest = {(1, 1): 1, (4, 1): 1, (8, 8): 1, (1, 2): 2, (4, 2): 2}
        moved = block((12, 13), [4], 1) | block((12, 13), [5], 2)
        self.assertEqual(self.saved_cells(), rest | moved)
        editor.keys("ctrl+x")
        self.assertEqual(self.saved_cells(), rest)

        tileset = (self.folder / "game/tilesets/meadow.tsx").read_text()
        self.write("game/tilesets/other.tsx", tileset)
        self.map = self.write_map("second.tmx", "other.tsx")
        editor.keys("ctrl+o")
        editor.choose_file("Open", self.map)
        editor.wait_for_keys("second.tmx")
        self.canvas = editor.canvas()
        editor.keys("e", "ctrl+v")
        self.wait_for_hint("Drag to paint")
        self.stroke((5, 5))
        cells = self.saved_cells()
        link = ElementTree.parse(self.map).findall("tileset")[1]
        first = int(link.get("firstgid"))
        self.assertEqual(link.get("source"), "../tilesets/meadow.tsx")
        self.assertEqual(cells, block((5, 6), [5], first) | block((5, 6), [6], first + 1))

    def test_a_selection_shows_floats_and_explains_why_paint_stays_within_it(self):
        editor, canvas = self.open_map()
        self.stroke((2, 2))
        self.stroke((2, 4), (3, 4))
        editor.keys("r")
        self.stroke((2, 2), (3, 2))
        editor.keys(*["Down"] * 4, *["Up"] * 3)
        self.assertEqual(self.saved_cells(), {(2, 3): 1, (2, 4): 1, (3, 4): 1})
        editor.keys("ctrl+z")
        self.assertEqual(self.saved_cells(), {(2, 2): 1, (2, 4): 1, (3, 4): 1})
        editor.keys("b")
        canvas.hover(*middle(8, 8))
        self.wait_for_hint("Only the selected cells")
        until(lambda: min(self.color_at(112, 64)) > 240, "a light outline")
        self.assertLess(max(self.color_at(112, 62)), 100)
        self.stroke((8, 8))
        editor.find(re.compile("^Only the selected cells"), "label")

    def test_stored_and_copied_tiles_follow_a_renumbering(self):
        editor, _ = self.open_map(corner=13)
        self.stroke((0, 0), button=3)
        editor.keys("ctrl+2", "ctrl+a", "ctrl+c", "Escape")
        tileset = self.folder / "game/tilesets/meadow.tsx"
        sheet = tileset.parent / ElementTree.parse(tileset).find("image").get("source")
        subprocess.check_call(["convert", sheet, "-gravity", "east", "-splice", "64x0", sheet])
        editor.accept("Renumber the Tiles")
        editor.find(re.compile("^Renumbered"), "label")
        editor.wait_for_keys("tmx|tsx")
        editor.go_to("test.tmx")
        editor.keys("ctrl+z")
        self.stroke((2, 2))
        editor.keys("2")
        self.stroke((4, 2))
        editor.keys("e", "ctrl+v")
        self.wait_for_hint("Drag to paint")
        self.stroke((6, 2))
        self.assertEqual(self.saved_cells(), {(0, 0): 15} | block((2, 4, 6), [2], 15))

    def test_terrain_is_painted_and_given_a_material_that_shows(self):
        editor, canvas = self.open_map()
        editor.keys("t")
        self.stroke((2, 5), (8, 5))
        with holding("shift"):
            self.stroke((7, 5))
        left, between, right, lone = 37, 38, 39, 40
        expected = {(2, 5): left, **block((3, 4, 5), [5], between), (6, 5): right, (8, 5): lone}
        self.assertEqual(self.saved_cells(), expected)

        canvas.hover(*middle(1, 1))
        plain = self.color_at(*middle(8, 5))
        editor.keys("shift+m")
        until(lambda: self.color_at(*middle(8, 5))[0] > plain[0] + 30, "solid to show red")
        editor.keys("m")
        editor.select_row("water")
        self.stroke((8, 5))
        self.wait_for_hint("tile 39 · water")
        canvas.hover(*middle(1, 1))
        until(lambda: self.color_at(*middle(8, 5))[2] > plain[2] + 50, "water to show blue")
        tileset = self.folder / "game/tilesets/meadow.tsx"
        editor.keys("ctrl+s")
        material = "tile[@id='39']/properties/property[@name='material']"
        until(lambda: ElementTree.parse(tileset).find(material).get("value") == "water", "the save")

    def test_the_view_is_panned_and_zoomed_at_the_pointer_and_letters_can_be_typed(self):
        editor, canvas = self.open_map(width=200)
        x, y = canvas.pixel()
        xdotool("keydown", "ctrl", "click", 4, "click", 4, "keyup", "ctrl")
        editor.find("200%")
        xdotool("mousemove_relative", 40, 20)
        until(lambda: canvas.pixel() == (x + 20, y + 10), "the pointer's pixel to stay put")
        for press, release in (("mousedown", 2), ("mouseup", 2)), (
            ("keydown", "space", "mousedown", 1),
            ("mouseup", 1, "keyup", "space"),
        ):
            xdotool(*press, "mousemove_relative", "--", -100, 0, "sleep", 0.1, *release)
        xdotool("mousemove_relative", 2, 0)
        until(lambda: canvas.pixel() == (x + 21, y + 10), "the map to follow the pointer")

        left, top, width, height = editor.box(editor.find("Overview of the map"))
        xdotool("mousemove", left + width // 4, top + height // 2, "click", 1)
        left, top, width, height = editor.box(editor.find("Map canvas"))
        xdotool("mousemove", left + width // 2, top + height // 2)
        until(lambda: abs((canvas.pixel() or (0,))[0] - 1600) < 300, "the minimap to pan")
        self.assertFalse(editor.is_modified())

        editor.type_into("layer.name", "fewer 123")
        editor.keys("Return")
        self.assertEqual(self.save().findall("layer")[1].get("name"), "fewer 123")
        self.wait_for_hint("Drag to paint")

    def test_tiles_are_animated_and_the_screen_frame_dims_what_lies_outside(self):
        self.cli("new", "animated")
        tileset = self.folder / "animated/tilesets/meadow.tsx"
        frames = '<frame tileid="13" duration="150"/><frame tileid="124" duration="150"/>'
        text = tileset.read_text().replace("</tile>", f"<animation>{frames}</animation></tile>", 1)
        tileset.write_text(text)
        self.map = self.write_map("test.tmx", "../../animated/tilesets/meadow.tsx")
        self.editor = editor = self.launch(self.map)
        self.canvas = editor.canvas()
        self.stroke((10, 7))
        self.canvas.hover(*middle(3, 3))
        editor.wait_until_modified()
        seen = set()

        def has_been_earth_and_water():
            red, _, blue = self.color_at(*middle(10, 7))
            seen.add("earth" if red > blue + 15 else "water" if blue > red + 60 else "neither")
            return {"earth", "water"} <= seen

        until(has_been_earth_and_water, "both frames")
        outside, inside = self.color_at(*middle(10, 0)), self.color_at(*middle(10, 2))
        editor.keys("shift+f")
        until(lambda: self.color_at(*middle(10, 0)) < outside, "the frame")
        self.assertEqual(self.color_at(*middle(10, 2)), inside)


class Objects(MapTest):
    def test_every_kind_is_drawn(self):
        editor, canvas = self.open_map()
        editor.keys("a", "r")
        canvas.drag((30, 30), (100, 66))
        canvas.drag((200, 200), (300, 300), cancel=True)
        editor.keys("c")
        canvas.drag((128, 32), (192, 96))
        editor.keys("shift+c")
        canvas.drag((224, 32), (256, 128))
        editor.keys("i")
        with holding("ctrl"):
            canvas.click(301, 45)
        for key, end in ("p", "Escape"), ("p", "Return"), ("l", "Return"):
            editor.keys(key)
            for point in (32, 160), (96, 160), (96, 224):
                canvas.click(*point)
            editor.keys(end)
        editor.keys("t")
        canvas.click(*middle(10, 6))
        editor.keys("v")
        editor.toggle("Place guard")
        editor.click("Place guard", "push button")
        canvas.click(*middle(12, 6))
        editor.keys("e")
        canvas.click(32, 320)
        until(lambda: editor.text("text.text") == "Text", "the text's row")
        xdotool("type", "Beware <of> bats")
        editor.keys("Return")
        until(lambda: editor.text("text.text") == "Beware <of> bats", "the typing")

        def spelled(element):
            parts = [f"{key}={value}" for key, value in element.items() if key != "id"]
            parts += [" ".join([e.tag, e.get("points", e.text or "")]).strip() for e in element]
            return " ".join(parts)

        self.assertEqual(
            [spelled(element) for element in self.saved_objects().values()],
            [
                "x=32 y=32 width=64 height=32",
                "x=128 y=32 width=64 height=64 ellipse",
                "x=224 y=32 width=32 height=96 capsule",
                "x=301 y=45 point",
                "x=32 y=160 polygon 0,0 64,0 64,64",
                "x=32 y=160 polyline 0,0 64,0 64,64",
                "gid=1 x=320 y=224 width=32 height=32",
                "name=guard1 type=guard x=388 y=184 width=24 height=40",
                "x=32 y=320 width=96 height=20 text Beware <of> bats",
            ],
        )

    def test_objects_are_resized_turned_nudged_duplicated_aligned_and_reshaped(self):
        editor, canvas = self.open_map()

        def places(*names):
            return {
                id: tuple(float(element.get(name, 0)) for name in names)
                for id, element in self.saved_objects().items()
            }

        editor.keys("a", "r")
        canvas.drag((64, 64), (128, 96))
        editor.keys("s")
        canvas.drag((132, 100), (196, 132))
        canvas.drag((128, 40), (200, 96))
        self.assertEqual(places("width", "height", "rotation"), {1: (128, 64, 90)})
        editor.keys("ctrl+z")
        canvas.drag((100, 100), (200, 300), cancel=True)
        canvas.drag((100, 100), (134, 130))
        editor.keys("Right", "shift+Down", "ctrl+d", *["shift+Down"] * 4)
        self.assertEqual(places("x", "y"), {1: (97, 128), 2: (129, 256)})
        editor.keys("bracketleft")
        canvas.drag((20, 20), (300, 400))
        editor.find("2 objects", "label")
        editor.run("Align Left")
        self.assertEqual(list(places("x").items()), [(2, (97,)), (1, (97,))])

        editor.keys("Delete", "p")
        for point in (320, 64), (448, 64), (448, 192), (320, 64):
            canvas.click(*point)
        editor.keys("s")
        canvas.hover(430, 100)
        xdotool("click", "--repeat", 2, "--delay", 30, 1)
        self.wait_for_hint("Drag a point")
        canvas.drag((448, 192), (480, 224))
        canvas.drag((384, 64), (384, 32))
        canvas.click(448, 64, button=3)
        (polygon,) = self.saved_objects().values()
        self.assertEqual(polygon[0].get("points"), "0,0 64,-32 160,160")

    def test_many_are_edited_at_once_linked_listed_and_made_a_template(self):
        editor, canvas = self.open_map()
        editor.keys("v")
        editor.toggle("Place guard")
        for x in 2, 5, 8:
            canvas.click(*middle(x, 5))
        canvas.click(*middle(2, 2), button=3)
        with holding("shift"):
            canvas.click(*middle(5, 5))
        editor.find("2 objects", "label")
        editor.type_into("object.y", "64")
        editor.keys("Return")

        editor.press("Add Property…")
        editor.wait_for_keys("Add Property")
        xdotool("type", "leader")
        editor.keys("--delay", 100, "Tab", "space", *["Down"] * 6, "Return")
        editor.press("Add")
        editor.wait_for_keys("test.tmx")
        editor.press("Pick property.leader on the Map")
        self.wait_for_hint("Click the object to refer to")
        canvas.click(*middle(2, 5))
        objects = self.saved_objects()
        self.assertEqual([element.get("y") for element in objects.values()], ["152", "64", "64"])
        for element in objects[2], objects[3]:
            leader = {"name": "leader", "type": "object", "value": "1"}
            self.assertEqual(element.find("*/property").attrib, leader)
        until(lambda: self.color_at(128, 128)[2] < 120, "the yellow arrow")

        editor.click("Objects", "push button")
        editor.type_into("Find objects", "D1")
        editor.click("guard1", "list item")
        until(lambda: editor.text("object.name") == "guard1", "the listed object")
        editor.run("Save as Template")
        editor.choose_file("Save as Template", self.folder / "game/sentry.tx")
        editor.find("Place sentry.tx")
        canvas.click(*middle(12, 5))
        instance = self.saved_objects()[4]
        self.assertEqual((instance.get("template"), instance.get("x")), ("../sentry.tx", "388"))
        self.cli("check", "game")
