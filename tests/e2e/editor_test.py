"""tilestage in a real window, worked with the mouse and keys as a designer would."""

import os
import re
import signal
import xml.etree.ElementTree as ElementTree

from brain_driver import Brain
from editor_driver import PATIENCE, StarterTest, until, xdotool
from levels import read_trace
from playtest_driver import has_ended, running_games
from prefab_driver import set_field
from programs import PUBLIC, ProgramTest, needs_public_files

CONTROLS = {
    "push button",
    "toggle button",
    "check box",
    "text",
    "spin button",
    "combo box",
}
CONTROLS |= {"list", "list item", "page tab", "table", "table cell"}


def middle(x, y):
    return x * 32 + 16, y * 32 + 16


def cells(path, layer="Ground"):
    """The gids of a CSV layer by (x, y), without the empty cells."""
    data = ElementTree.parse(path).find(f"layer[@name='{layer}']/data").text
    rows = [row.strip(",").split(",") for row in data.split()]
    return {
        (x, y): int(gid) for y, row in enumerate(rows) for x, gid in enumerate(row) if gid != "0"
    }


def objects(path):
    return {element.get("name"): element for element in ElementTree.parse(path).iter("object")}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class CommandLine(ProgramTest):
    def test_help_version_and_wrong_calls_need_no_display(self):
        env = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "GDK_BACKEND": "x11"}
        self.assertIn("[PROJECT | FILE]", self.run_program("tilestage", "--help", env=env).stdout)
        self.assertRegex(self.run_program("tilestage", "--version", env=env).stdout, r"\d\.\d")
        self.run_program("tilestage", "a", "b", status=2, env=env)
        self.run_program("tilestage", "--nonsense", status=2, env=env)
        self.assertIn("no display", self.run_program("tilestage", status=1, env=env).stderr)


class Window(StarterTest):
    def setUp(self):
        super().setUp()
        self.trace = self.folder / "trace.jsonl"
        self.headless = {"TILESTAGE_GAME_FLAGS": f"--headless --ticks 30 --trace '{self.trace}'"}

    def choose_tile(self, editor, column):
        """From the top row of the standard tileset, which fills the palette's width."""
        x, y, width, _ = editor.box(editor.find("Tile palette"))
        xdotool("mousemove", x + width * column // 12 + width // 24, y + 8)
        editor.find(re.compile(rf"^Tile {column}\b"), "label")
        xdotool("click", 1)

    def new_map(self, editor):
        editor.keys("ctrl+n")
        editor.accept("New Map")
        editor.wait_for_keys("level1.tmx")
        return self.project / "maps/level1.tmx"

    def play(self, editor):
        """Returns each entity's last line of the trace."""
        self.trace.unlink(missing_ok=True)
        editor.keys("F5")
        until(self.trace.exists, "the game to start")
        editor.find("The game has ended.", "label")
        return {line["name"]: line for line in read_trace(self.trace)}

    def assert_all_named(self, editor):
        controls = [widget for widget in editor.widgets() if editor.role_of(widget) in CONTROLS]
        self.assertGreater(len(controls), 5)
        unnamed = [
            f"{editor.role_of(widget)} in {widget.parent.name or widget.parent.parent.name}"
            for widget in controls
            if re.fullmatch(r"((Gtk|Adw|Ts)[A-Z]\w+)?", widget.name)
        ]
        self.assertEqual(unnamed, [])

    def test_paint_place_change_a_brain_play_unsaved_then_save_and_reopen(self):
        before = snapshot(self.project)
        editor = self.launch("game", **self.headless)
        editor.keys("ctrl+w")

        level = self.new_map(editor)
        self.choose_tile(editor, 1)
        canvas = editor.canvas()
        left = (canvas.pixel()[0] - 256) // 32
        canvas.drag(middle(left, 10), middle(left + 16, 10))
        editor.keys("v")
        editor.toggle("Place hero")
        canvas.click(*middle(left + 1, 8))
        editor.find("hero1", "label")
        editor.toggle("Place guard")
        canvas.click(*middle(left + 12, 8))
        editor.find("guard1", "label")

        entities = self.play(editor)
        self.assertAlmostEqual(entities["hero1"]["y"], 320 - 40, delta=0.1)
        self.assertEqual(entities["guard1"]["state"], "patrol")

        editor.press("Open Brain")
        editor.wait_for_keys("guard.brain")
        Brain(editor).select("patrol → chase")
        self.assertEqual(editor.text("sees.range"), "200")
        editor.type_into("sees.range", "400")
        editor.keys("Return")
        editor.find(re.compile("its own brains/guard.brain, prefabs/guard.prefab"), "label")
        self.assertEqual(self.play(editor)["guard1"]["state"], "chase")
        self.assertEqual(snapshot(self.project), before)

        editor.save()
        self.quit(editor)
        self.assertEqual(cells(level), {(x, 10): 2 for x in range(left, left + 17)})
        self.assertEqual(objects(level)["guard1"].get("type"), "guard")
        self.cli("check", "game")

        editor = self.launch(level, **self.headless)
        self.assertEqual(self.play(editor)["guard1"]["state"], "chase")
        editor.click("guard.brain", "list item")
        editor.select_row("patrol → chase")
        self.assertEqual(editor.text("sees.range"), "400")
        self.assert_all_named(editor)

    def test_tile_tools_layers_and_undo(self):
        editor = self.launch("game")
        editor.keys("ctrl+w")
        level = self.new_map(editor)
        self.choose_tile(editor, 0)
        canvas = editor.canvas()
        canvas.drag(middle(15, 0), middle(15, 3), middle(19, 3), middle(19, 0))
        canvas.drag(middle(15, 8), middle(20, 8), cancel=True)
        self.choose_tile(editor, 2)
        editor.keys("f")
        canvas.click(*middle(17, 1))
        editor.keys("e")
        canvas.drag(middle(16, 1), middle(17, 1))
        editor.keys("b")
        canvas.click(*middle(15, 0), button=3)
        canvas.click(*middle(22, 5))
        canvas.click(*middle(23, 5))
        editor.keys("ctrl+z", "ctrl+z", "ctrl+shift+z")
        editor.save()
        wall = {(x, y): 1 for x in range(15, 20) for y in range(4)}
        inside = {(x, y): 3 for x in range(16, 19) for y in range(3)}
        expected = {**wall, **inside, (22, 5): 1}
        del expected[16, 1], expected[17, 1]
        self.assertEqual(cells(level), expected)

        editor.press("Hide Objects")
        editor.find("Show Objects")
        editor.press("Raise Layer")
        editor.press("Rename Layer")
        editor.find("Layer name")
        xdotool("type", "Best <floor>")
        editor.keys("Return")
        editor.find("Best <floor>", "list item")
        editor.save()
        layers = [(e.get("name"), e.get("visible")) for e in ElementTree.parse(level).getroot()]
        self.assertEqual(layers[1:], [("Objects", "0"), ("Best <floor>", None)])

    def test_objects_are_moved_overridden_and_deleted(self):
        original = self.start_map.read_bytes()
        editor = self.launch(self.start_map, **self.headless)
        canvas = editor.canvas()
        editor.keys("a")
        canvas.drag((112, 430), (112 + 64, 430 - 32))
        editor.type_into("object.name", "bess")
        editor.keys("Return")
        editor.find("bess", "label")
        editor.unfold("health")
        editor.type_into("health.max", "lots")
        editor.keys("Return")
        editor.find(re.compile("lots.*number"), "label")
        editor.type_into("health.max", "35")
        self.assertEqual(self.play(editor)["bess"]["health"], 35)
        self.assert_all_named(editor)
        editor.save()
        hero = objects(self.start_map)["bess"]
        self.assertEqual((hero.get("x"), hero.get("y")), ("164", "376"))
        self.assertEqual(hero.find("*/property[@name='health.max']").get("value"), "35")

        editor.press("Revert health.max")
        until(lambda: editor.text("health.max") == "100", "the inherited value")
        canvas.click(176, 400)
        editor.keys("Delete")
        editor.find("Layer “Objects”")
        editor.save()
        self.assertEqual(set(objects(self.start_map)), {"guard1", "goal"})
        editor.keys(*["ctrl+z"] * 5)

        editor.save()
        self.assertEqual(self.start_map.read_bytes(), original)

    def test_bad_files_and_failed_saves_leave_the_work_intact(self):
        text = self.start_map.read_text()
        self.write("game/maps/cut.tmx", text[: text.index("<layer")])
        (self.project / "tilesets/meadow.tsx").unlink()
        broken = self.write("other/project.tilestage", '<project version="1">\n<game title=>')
        editor = self.launch("game")
        editor.find(re.compile(r"start\.tmx:3$"), "label")
        editor.find(re.compile(r"tilesets/meadow\.tsx"), "label")
        editor.press("Hide Sky")
        editor.click("cut.tmx", "list item")
        editor.find(re.compile(r"cut\.tmx:\d+$"), "label")
        editor.keys("ctrl+o")
        editor.choose_file("Open", broken)
        editor.find(re.compile(r"other/project\.tilestage:2: "), "label")
        editor.wait_for_keys("start.tmx")

        self.start_map.unlink()
        self.start_map.mkdir()
        editor.keys("ctrl+q")
        editor.accept("Save Changes")
        editor.find(re.compile(r"start\.tmx: cannot write"), "label")
        editor.accept("The File Was Not Saved")
        editor.wait_for_keys("start.tmx")
        self.start_map.rmdir()
        editor.save()
        self.assertEqual(self.start_map.read_text().replace(' visible="0"', ""), text)
        until(lambda: not editor.look_for(re.compile("cannot write|is gone")), "the fault to go")

        self.start_map.unlink()
        self.start_map.mkdir()
        editor.wait_until_modified()
        editor.keys("ctrl+s")
        editor.wait_for_keys("The File Was Not Saved")
        editor.keys("alt+a")
        editor.choose_file("Save As", self.project / "maps/rescued.tmx")
        editor.wait_for_keys("\nrescued.tmx")

    def test_a_map_without_a_project_gets_its_tileset_and_then_a_project(self):
        editor = self.launch("absent.tmx")
        editor.find(re.compile(r"absent\.tmx: "), "label")
        self.assert_all_named(editor)
        self.new_map(editor)
        level = self.folder / "loose/level.tmx"
        level.parent.mkdir()
        editor.keys("ctrl+s")
        editor.choose_file("Save As", level)
        editor.wait_for_keys("\nlevel.tmx")
        self.assertEqual(
            ElementTree.parse(level).find("tileset").get("source"),
            "tilesets/meadow.tsx",
        )

        editor.go_to("goal.prefab")
        set_field(editor, "body.width", "48")
        editor.accept("A Project Is Needed")
        editor.wait_for_keys("goal.prefab")
        set_field(editor, "body.width", "48")
        editor.save()
        self.assertIn(
            '<body width="48"/>',
            (self.folder / "loose/prefabs/goal.prefab").read_text(),
        )
        self.cli("check", "loose")

    def test_the_editor_outlives_the_game_and_takes_it_along_at_the_end(self):
        editor = self.launch("game", SDL_VIDEODRIVER="dummy")
        editor.press("Play")
        (game,) = until(lambda: running_games(editor), "the game")
        os.kill(game, signal.SIGKILL)
        editor.find(re.compile("The game ended abruptly"), "label")
        editor.keys("F5")
        (game,) = until(lambda: running_games(editor), "the game")
        editor.find("Playing start.tmx", "label")
        editor.press("Stop")
        until(lambda: has_ended(game), "the game to stop")
        editor.keys("F5")
        (game,) = until(lambda: set(running_games(editor)) - {game}, "the game")
        os.kill(game, signal.SIGSTOP)
        self.quit(editor)
        until(lambda: has_ended(game), "the hung game to end")

    def test_the_key_that_stops_the_game_works_in_its_window_too(self):
        editor = self.launch("game")
        editor.keys("F5")
        (game,) = until(lambda: running_games(editor), "the game")
        editor.wait_for_keys("", game)
        editor.keys("F8")
        editor.find("The game has ended.", "label")

    def test_discarded_work_leaves_no_trace(self):
        before = snapshot(self.project)
        editor = self.launch("game")
        editor.press("Hide Sky")
        editor.go_to("goal.prefab")
        editor.type_into("body.width", "48")
        for closing, left in ("ctrl+w", "start.tmx"), ("ctrl+q", None):
            editor.keys(closing)
            editor.wait_for_keys("Save Changes")
            editor.keys("alt+d")
            if left:
                editor.wait_for_keys(left)
        self.assertEqual(self.process.wait(PATIENCE), 0)
        self.assertEqual(snapshot(self.project), before)

    @needs_public_files
    def test_a_map_made_for_another_engine_opens_and_plays(self):
        editor = self.launch(PUBLIC / "tiled/examples/desert.tmx", **self.headless)
        left, top, width, _ = editor.box(editor.find("Map canvas"))
        xdotool("mousemove", left + width // 2, top + 100)
        status = editor.find(re.compile(r"^Cell \d+, \d+ "), "label")
        self.assertRegex(status.name, r"^Cell \d+, \d ", "the map's top rows are in view")
        self.assertEqual(self.play(editor)["player"]["prefab"], "walker")
        self.assertFalse(editor.is_modified())
