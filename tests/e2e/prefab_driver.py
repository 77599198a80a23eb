"""Makes, edits and places prefabs in the editor's real window, with the mouse and the keys."""

import re

from editor_driver import text_of, until, xdotool


def new_prefab(editor, name):
    """A walking enemy, with a brain of the same name. Its page is then in front."""
    editor.keys("ctrl+alt+p")
    name_prefab(editor, name)


def name_prefab(editor, name):
    """Finishes the dialog of a new prefab."""
    answer(editor, "New Prefab", name)
    editor.wait_for_keys(f"{name}.prefab")


def answer(editor, title, name):
    """Types into the first entry of a dialog, and accepts."""
    editor.wait_for_keys(title)
    editor.keys("ctrl+a")
    xdotool("type", "--", name)
    until(lambda: editor.text("Name") == name, f"the name {name}")
    editor.keys("Return")


def pick(editor, prompt, text):
    entry = editor.find(prompt, "text")
    xdotool("type", "--", text)
    until(lambda: text_of(entry) == text, f"the search to hold {text}")
    editor.keys("Return")


def add_component(editor, name):
    editor.keys("ctrl+k")
    pick(editor, "Find a component", name)
    editor.find(f"Remove {name}", "push button")


def near(editor, landmark, pattern):
    """Tabs at the back count as shown, so a widget is told by another of the same page."""
    around = editor.find(landmark)
    while True:
        around = around.parent
        for widget in editor.widgets(around):
            if re.fullmatch(pattern, widget.name):
                return widget


def scroll_to(editor, name, role=None, beside="Prefab preview"):
    """Turns the wheel over an inspector until one of its widgets is in view."""
    inspector = near(editor, beside, "Inspector")

    def look():
        try:
            inside = editor.widgets(inspector)
            return [w for w in inside if w.name == name and role in (None, editor.role_of(w))]
        except editor.gone:
            return []

    widget = until(look, f"the widget {name}")[0]
    left, top, _, height = editor.box(inspector.parent.parent)

    def is_in_view():
        _, y, _, size = editor.box(widget)
        way = 4 if y < top else 5 if y + size > top + height else None
        if way:
            turns = max(1, abs(y - top - height // 2) // 80)
            xdotool(
                "mousemove",
                left + 30,
                top + height // 2,
                "click",
                "--repeat",
                turns,
                "--delay",
                10,
                way,
                "sleep",
                0.1,
            )
        return not way

    until(is_in_view, f"{name} to be in view")
    return widget


def set_field(editor, name, text, beside="Prefab preview"):
    """For a map's object, `beside` is "Map canvas"."""
    entry = scroll_to(editor, name, "text", beside)
    editor.click_on(entry)
    editor.keys("ctrl+a")
    xdotool("type", "--", text)
    until(lambda: text_of(entry) == text, f"{name} to hold {text}")
    editor.keys("Return")


def wait_for_field(editor, name, text):
    until(lambda: editor.text(name) == text, f"{name} to be {text}")


def drag_onto_map(editor, name, x, y):
    """From the palette to a pixel of the map in front, which must be at 100%."""
    editor.click("Prefabs", "push button")
    canvas = editor.canvas()
    left, top, width, height = editor.box(editor.find(f"Place {name}", "push button"))
    start = left + width // 2, top + height // 2
    xdotool(
        "mousemove", *start, "mousedown", 1, "sleep", 0.05, "mousemove", start[0] - 20, start[1]
    )
    canvas.hover(x, y)
    xdotool("mouseup", 1)
    canvas.hover(x + 1, y)


class Preview:
    """The preview of the prefab in front. Places are pixels from its feet."""

    PLACE = re.compile(r"^(-?\d+), (-?\d+) px from its feet")

    def __init__(self, editor):
        self.editor = editor
        left, top, width, height = editor.box(editor.find("Prefab preview"))
        self.scale = int(near(editor, "Prefab preview", r"\d+%").name[:-1]) / 100
        middle = left + width // 2, top + height // 2
        xdotool("mousemove", middle[0], 2)
        until(lambda: not editor.look_for(self.PLACE, "label"), "the pointer to leave")
        xdotool("mousemove", *middle)
        self.status = editor.find(self.PLACE, "label")
        x, y = self.pixel()
        self.origin = middle[0] - x * self.scale, middle[1] - y * self.scale

    def pixel(self):
        found = self.PLACE.search(self.status.name)
        return found and tuple(map(int, found.groups()))

    def hover(self, x, y):
        xdotool("mousemove", *(round(o + p * self.scale) for o, p in zip(self.origin, (x, y))))
        until(lambda: self.pixel() == (x, y), f"the pointer to be at {x}, {y}")

    def drag(self, start, end, cancel=False):
        self.hover(*start)
        xdotool("mousedown", 1)
        self.hover(*end)
        if cancel:
            self.editor.keys("Escape")
        xdotool("mouseup", 1)
        xdotool("mousemove_relative", 0, 2 * round(self.scale), "sleep", 0.05)
