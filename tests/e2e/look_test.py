"""What the editor's window looks like, judged by its pixels."""

import re

from editor_driver import StarterTest, until, xdotool
from PIL import Image, ImageGrab

TOOL_COUNT = 21
RED, BLUE = (200, 0, 0), (0, 0, 200)

CHECKERED = """<map orientation="orthogonal" width="2" height="2" tilewidth="32" tileheight="32">
<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="checks.png"/></tileset>
<layer name="a" width="2" height="2"><data encoding="csv">1,1,1,1</data></layer></map>"""


def colours_of_checks():
    """Of the checkered map, without its rim."""
    screen = ImageGrab.grab().convert("RGB")
    red = Image.new("1", screen.size)
    red.putdata([colour == RED for colour in screen.getdata()])
    if not (box := red.getbbox()):
        return 0, set()
    left, top, right, bottom = box
    inner = screen.crop((left + 8, top + 8, right - 8, bottom - 8))
    return right - left, set(inner.getdata())


class Look(StarterTest):
    def test_the_style_is_light_or_dark_and_remembered(self):
        def brightness():
            return sum(ImageGrab.grab().getpixel((120, 370))[:3]) // 3

        editor = self.launch("game")
        editor.run("Light Style")
        until(lambda: brightness() > 200, "the light style")
        editor.run("Dark Style")
        until(lambda: 15 < brightness() < 80, "the dark style")
        self.quit(editor)
        editor = self.launch("game")
        editor.box(editor.find("Map canvas"))
        until(lambda: 15 < brightness() < 80, "the dark style to be kept")
        editor.run("Light Style")
        until(lambda: brightness() > 200, "the light style again")

    def test_pixels_stay_crisp_on_a_dense_display_and_the_grid_comes_and_goes(self):
        checks = Image.new("RGB", (32, 32))
        checks.putdata([BLUE if (i + i // 32) % 2 else RED for i in range(32 * 32)])
        checks.save(self.folder / "checks.png")
        level = self.write("checks.tmx", CHECKERED)
        for density in 1, 2:
            editor = self.launch(level, GDK_SCALE=str(density))
            editor.find("Map canvas")
            editor.keys("F6", "ctrl+0", "ctrl+plus", "ctrl+plus")
            editor.find("200%")

            def shown():
                width, colours = colours_of_checks()
                return abs(width - 128 * density) <= 4 and colours

            until(lambda: (shown() or set()) > {RED, BLUE}, "the grid")
            editor.keys("g")
            until(lambda: shown() == {RED, BLUE}, "only the map's own colours")
            editor.keys("g", "F6")
            self.quit(editor)

    def test_every_tool_has_an_icon_of_its_own_and_a_tooltip_with_its_key(self):
        editor = self.launch("game")
        strip = editor.find("Stamp Brush", "push button").parent
        buttons = [child for child in strip if editor.role_of(child) == "push button"]
        self.assertEqual(len(buttons), TOOL_COUNT)
        boxes = [editor.box(button) for button in buttons]

        def are_distinct():
            screen = ImageGrab.grab().convert("L")
            crops = (screen.crop((x + 8, y + 8, x + w, y + h)) for x, y, w, h in boxes)
            return len({crop.tobytes() for crop in crops}) == TOOL_COUNT

        until(are_distinct, "the icons to differ")
        for button, (x, y, width, height) in zip(buttons, boxes):
            # The first motion only takes the last tooltip away.
            xdotool("mousemove", x + width // 2, y + height // 2, "sleep", 0.1)
            xdotool("mousemove_relative", 4, 4)
            editor.find(re.compile(rf"^{button.name} \((Shift\+)?[A-Z]\)"), "label")
