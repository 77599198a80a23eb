"""The editor's dialogs and menu commands that make and reshape maps and tilesets."""

import json
import re
import xml.etree.ElementTree as ElementTree

from editor_driver import StarterTest, until
from PIL import Image, ImageGrab


class Dialogs(StarterTest):
    def test_a_new_map_takes_its_settings_and_is_cropped_soloed_and_made_infinite(self):
        level = self.project / "maps/cave.tmx"

        def saved(*keys):
            editor.save()
            root = ElementTree.parse(level).getroot()
            return tuple(root.get(key) for key in keys)

        editor = self.launch("game")
        editor.keys("ctrl+n")
        editor.wait_for_keys("New Map")
        editor.type_into("Name", "cave")
        editor.keys("--delay", 100, "Tab", "Tab", "space", "Down", "Return")
        editor.set_numbers({"Width in tiles": 9, "Height in tiles": 7, "Tile height": 16})
        editor.find("256 × 128 pixels", "label")
        editor.press("Create")
        editor.wait_for_keys("cave.tmx")
        shape = saved("orientation", "width", "height", "tileheight")
        self.assertEqual(shape, ("isometric", "9", "7", "16"))

        editor.keys("ctrl+0")
        canvas = editor.canvas()
        canvas.drag((112, 24), (160, 48))
        editor.run("Crop to Content")
        self.assertEqual(saved("width", "height"), ("4", "1"))
        editor.run("Infinite Map")
        self.assertEqual(saved("infinite"), ("1",))
        editor.keys("ctrl+shift+h")
        editor.find("Show Objects")
        editor.keys("ctrl+shift+h")
        editor.find("Hide Objects")

    def test_tilesets_are_made_of_an_image_and_of_an_aseprite_sheet(self):
        art = self.project / "tilesets"
        Image.new("RGB", (40, 24), (250, 0, 250)).save(art / "rock.png")
        editor = self.launch("game")
        editor.run("New Tileset from Images")
        editor.choose_file("Choose the Images", art / "rock.png")
        editor.accept("New Tileset")
        editor.wait_for_keys("• start.tmx")
        image = ElementTree.parse(art / "rock.tsx").find("tile/image")
        self.assertEqual((image.get("source"), image.get("width")), ("rock.png", "40"))

        def shows(colour):
            return colour in set(ImageGrab.grab().convert("RGB").getdata())

        until(lambda: shows((250, 0, 250)), "the image")
        Image.new("RGB", (40, 24), (1, 250, 251)).save(art / "rock.png")
        until(lambda: shows((1, 250, 251)), "the image as it was redrawn")

        Image.new("RGB", (16, 8)).save(art / "bat.png")
        frames = [{"frame": dict(x=x, y=0, w=8, h=8), "duration": 70 + x} for x in (0, 8)]
        tag = {"name": "fly", "from": 0, "to": 1, "direction": "forward"}
        sheet = {"frames": frames, "meta": {"image": "bat.png", "frameTags": [tag]}}
        (art / "bat.json").write_text(json.dumps(sheet))
        editor.run("New Tileset from Aseprite")
        editor.choose_file("Choose Aseprite", art / "bat.json")
        editor.accept("New Tileset")
        editor.wait_for_keys("bat.tsx")
        clip = ElementTree.parse(art / "bat.tsx").find("tile[@type='fly']")
        self.assertEqual([frame.get("duration") for frame in clip.iter("frame")], ["70", "78"])

    def test_long_work_shows_its_progress_and_is_cancelled(self):
        size = 'width="4096" height="4096"'
        level = self.write(
            "game/maps/vast.tmx",
            f'<map orientation="orthogonal" {size} tilewidth="32" tileheight="32">'
            '<tileset firstgid="1" source="../tilesets/meadow.tsx"/>'
            f'<layer name="a" {size}/></map>',
        )
        editor = self.launch(level)
        editor.keys("ctrl+0", "t", "f")
        editor.canvas()
        editor.click("Map canvas")
        editor.wait_for_keys("\nFill$")
        editor.find("Fill", "progress bar")
        editor.press("Cancel")
        editor.wait_for_keys("vast.tmx")
        self.assertFalse(editor.is_modified())

        editor.keys("b")
        editor.click("Map canvas")
        editor.wait_until_modified()
        editor.press("History")
        editor.find("Paint", "list item")
        self.assertFalse(editor.look_for(re.compile("^Fill"), "list item"))
