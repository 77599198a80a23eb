"""Drives the editor's real window: xdotool for mouse and keys, AT-SPI to see what it shows.

Nothing waits for a fixed time: every step waits until the window shows its effect.
"""

import atexit
import importlib
import os
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from programs import BUILD, ProgramTest, program

PATIENCE = int(os.environ.get("TS_PATIENCE", 60))

# Every question to the editor takes a round trip, so searches do not look inside these.
LEAVES = {"label", "image", "text", "separator", "scroll bar", "combo box", "page tab"}
LEAVES |= {"menu bar"}

# Two harmless complaints that GTK 4.8 makes of itself, depending on timing. A file chooser that is
# drawn before it has read its folder has not placed the two arrows of its path bar. And a tooltip
# that is up when a key goes to another window is moved to that window, perhaps off the screen.
EMPTY_PATH_BAR = r"(\n.* Trying to snapshot GtkButton \w+ without a current allocation\n){2}"
STRAY_TOOLTIP = r".* gdk_monitor_get_geometry: assertion 'GDK_IS_MONITOR \(monitor\)' failed\n"


def _serve(*command, **options):
    """Starts a server for as long as the tests run."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, **options}
    process = subprocess.Popen(command, text=True, start_new_session=True, **options)

    def stop():
        os.killpg(process.pid, signal.SIGTERM)
        process.communicate()

    atexit.register(stop)
    return process


def start_desktop():
    """Gives this process a display, a window manager and buses of its own."""
    home = tempfile.TemporaryDirectory(prefix="tilestage-desktop-", ignore_cleanup_errors=True)
    atexit.register(home.cleanup)
    for name in list(os.environ):
        if name.startswith(("XDG_", "GTK_", "AT_SPI", "WAYLAND_", "NO_AT_BRIDGE", "XAUTHORITY")):
            del os.environ[name]
    screen = _serve(*"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1366x768x24".split())
    os.environ.update(
        DISPLAY=":" + screen.stdout.readline().strip(),
        HOME=home.name,
        XDG_RUNTIME_DIR=home.name,
        XDG_CONFIG_DIRS=f"{home.name}/.config",
        LC_ALL="C.UTF-8",
        LANGUAGE="",
        GDK_BACKEND="x11",
        GSK_RENDERER="cairo",
        GDK_DEBUG="gl-disable",
        GSETTINGS_BACKEND="memory",
        GIO_USE_VFS="local",
        ADW_DISABLE_PORTAL="1",
        SDL_AUDIODRIVER="dummy",
    )
    settings = Path(home.name, ".config/gtk-4.0")
    settings.mkdir(parents=True)
    (settings / "settings.ini").write_text(
        "[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"
    )
    # With bindings for the mouse it would hold up each press, and keys and moves could overtake it.
    bindings = Path(home.name, ".config/openbox/rc.xml")
    bindings.parent.mkdir()
    bindings.write_text(
        '<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>'
    )
    bus = _serve("dbus-daemon", "--session", "--nofork", "--print-address")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    _serve("openbox", "--startup", "echo ready").stdout.readline()


def keep_screen():
    """Gives the words that tell where the picture is."""
    path = BUILD / f"failed-{os.getpid()}-{int(time.time())}.png"
    is_ours = "tilestage-desktop-" in os.environ.get("XDG_RUNTIME_DIR", "")
    if is_ours and subprocess.run(["import", "-window", "root", path]).returncode == 0:
        return f"; the screen is in {path}"
    return ""


def until(condition, what="it"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}{keep_screen()}")
        time.sleep(0.05)
    return result


def xdotool(*words):
    return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=PATIENCE)


def ask_xdotool(*words):
    """A question fails when a window goes while it is being answered, so it is asked again."""

    def answer():
        said = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True)
        return said.returncode == 0 and said.stdout

    return until(answer, f"an answer to {words}")


def picture(name):
    """Takes a screenshot for docs/images, when TS_PICTURES names a folder."""
    if folder := os.environ.get("TS_PICTURES"):
        xdotool("mousemove", 560, 20, "sleep", 1)
        path = f"{Path(folder, name)}.png"
        subprocess.run(["import", "-window", "root", "-strip", path], check=True)


def text_of(entry):
    text = entry.queryText()
    return text.getText(0, text.characterCount)


class Editor:
    def __init__(self, pid, title="Tilestage$"):
        # Importing it connects to the buses, so they must be there first.
        self.atspi = importlib.import_module("pyatspi")
        self.gone = importlib.import_module("gi.repository.GLib").Error
        self.pid = pid
        self.roles = {}
        self.has_chosen_file = False
        self.application = until(self._find_application, "the editor to start")
        self.wait_for_keys(title)

    def _find_application(self):
        for application in self.atspi.Registry.getDesktop(0):
            try:
                if application and application.get_process_id() == self.pid:
                    return application
            except self.gone:
                pass
        return None

    def wait_for_keys(self, title, pid=None):
        """Waits until a window with that title has the keyboard."""

        def has_them():
            command = "xdotool getwindowfocus getwindowpid getwindowfocus getwindowname".split()
            said = subprocess.run(command, capture_output=True, text=True).stdout
            return said.startswith(f"{pid or self.pid}\n") and re.search(title, said.strip())

        until(has_them, f"the window {title}")

    def role_of(self, widget):
        if widget not in self.roles:
            self.roles[widget] = widget.getRoleName()
        return self.roles[widget]

    def is_shown(self, widget):
        return widget.getState().contains(self.atspi.STATE_VISIBLE)

    def is_typing_in(self, parent):
        return any(
            self.role_of(widget) in ("entry", "text")
            and widget.getState().contains(self.atspi.STATE_FOCUSED)
            for widget in self.widgets(parent)
        )

    def widgets(self, parent=None):
        """From the last to the first, so a dialog comes before the window under it."""
        parent = self.application if parent is None else parent
        for index in reversed(range(parent.childCount)):
            child = parent.getChildAtIndex(index)
            if child is not None:
                yield child
                if self.role_of(child) not in LEAVES:
                    yield from self.widgets(child)

    def look_for(self, name, role=None):
        """`name` is the whole name, or a compiled pattern to search for."""
        pattern = name if isinstance(name, re.Pattern) else re.compile(f"^{re.escape(name)}$")
        try:
            for widget in self.widgets():
                if role in (None, self.role_of(widget)) and pattern.search(widget.name):
                    if self.is_shown(widget):
                        return [widget]
        except self.gone:
            pass
        return []

    def find(self, name, role=None):
        return until(lambda: self.look_for(name, role), f"the widget {name}")[0]

    def box(self, widget):
        """Its place on the screen, once it has been laid out."""

        def measure():
            box = widget.queryComponent().getExtents(self.atspi.WINDOW_COORDS)
            return box.width > 0 and box

        box = until(measure, f"{widget.name} to be laid out")
        place = ask_xdotool("getwindowfocus", "getwindowgeometry", "--shell")
        x, y = (int(number) for number in re.findall(r"^[XY]=(-?\d+)", place, re.M))
        return x + box.x, y + box.y, box.width, box.height

    def click_on(self, widget):
        x, y, width, height = self.box(widget)
        xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)

    def click(self, name, role=None):
        self.click_on(self.find(name, role))

    def press(self, name):
        """Works a button as assistive technology does."""
        button = self.find(name, "push button")
        until(
            lambda: button.getState().contains(self.atspi.STATE_SENSITIVE),
            f"{name} to be enabled",
        )
        button.queryAction().doAction(0)

    def toggle(self, name):
        button = self.find(name, "push button")
        button.queryAction().doAction(0)
        until(
            lambda: button.getState().contains(self.atspi.STATE_PRESSED),
            f"{name} to be on",
        )

    def unfold(self, title):
        """Opens a section of the inspector."""
        section = until(
            lambda: [
                widget
                for widget in self.widgets(self.find("Inspector"))
                if widget.name == title and self.role_of(widget) != "label"
            ],
            f"the section {title}",
        )[0]
        section.queryAction().doAction(0)

    def select_row(self, name):
        row = self.find(name, "list item")
        row.parent.querySelection().selectChild(row.getIndexInParent())

    def keys(self, *keys):
        xdotool("key", *keys)

    def pick(self, keys, prompt, text):
        self.keys(keys)
        entry = self.find(prompt, "text")
        xdotool("type", "--delay", 2, "--", text)
        until(lambda: text_of(entry) == text, f"the finder to hold {text}")
        self.keys("Return")

    def run(self, label):
        """Runs the action whose label starts so."""
        self.pick("ctrl+shift+p", "Find an action", label)

    def go_to(self, name):
        self.pick("ctrl+p", "Go to a file", name)
        self.wait_for_keys(name)

    def set_numbers(self, numbers):
        for name, value in numbers.items():
            self.find(name, "spin button").queryValue().currentValue = value

    def text(self, name):
        return text_of(self.find(name, "text"))

    def focus_on(self, name):
        """Clicks an entry until it has the keyboard, since its neighbours may still be moving."""

        def click():
            entry = self.find(name, "text")
            self.click_on(entry)
            for _ in range(20):
                time.sleep(0.02)
                if entry.getState().contains(self.atspi.STATE_FOCUSED):
                    return [entry]
            return []

        return until(click, f"{name} to have the keyboard")[0]

    def type_into(self, name, text):
        entry = self.focus_on(name)
        self.keys("ctrl+a")
        xdotool("type", "--", text)
        until(lambda: text_of(entry) == text, f"{name} to hold {text}")

    def is_modified(self):
        return self.application[0].name.startswith("•")

    def wait_until_modified(self, modified=True):
        until(lambda: self.is_modified() == modified, f"modified to be {modified}")

    def save(self):
        self.wait_until_modified()
        self.keys("ctrl+s")
        self.wait_until_modified(False)

    def accept(self, title):
        self.wait_for_keys(title)
        self.keys("Return")

    def choose_file(self, title, path=None):
        """Without a path, it takes the one that is offered."""
        self.has_chosen_file = True
        self.wait_for_keys(title)
        if path:
            self.keys("ctrl+l", "ctrl+a")
            xdotool("type", "--", path)
            until(lambda: str(path) in self.texts(), "the chooser to hold the path")

        def accepted():
            if re.search(title, self.application[len(self.application) - 1].name):
                self.keys("Return")
                time.sleep(0.5)
                return False
            return True

        until(accepted, "the chooser to close")

    def texts(self):
        entries = (widget for widget in self.widgets() if self.role_of(widget) == "text")
        return [text_of(entry) for entry in entries]

    def canvas_shows(self, color):
        """Whether any pixel of the map's canvas is RRGGBB."""
        place = "{2}x{3}+{0}+{1}".format(*self.box(self.find("Map canvas")))
        command = ["import", "-window", "root", "-crop", place, "-depth", "8", "rgb:-"]
        return color in subprocess.check_output(command).hex(" ", 3).split()

    def canvas(self):
        return Canvas(self)


class Canvas:
    """The map at 100%. It learns from the status bar where the map lies on the screen."""

    PLACE = re.compile(r"(-?\d+), (-?\d+) px")

    def __init__(self, editor):
        self.editor = editor
        left, top, width, height = editor.box(editor.find("Map canvas"))
        middle = left + width // 2, top + height // 2
        xdotool("mousemove", left + width // 2, 2)
        until(
            lambda: not editor.look_for(self.PLACE, "label"),
            "the pointer to leave the map",
        )
        xdotool("mousemove", *middle)
        self.status = editor.find(self.PLACE, "label")
        x, y = self.pixel()
        self.origin = middle[0] - x, middle[1] - y

    def pixel(self):
        found = self.PLACE.search(self.status.name)
        return found and tuple(map(int, found.groups()))

    def hover(self, x, y):
        place = ("mousemove", self.origin[0] + x, self.origin[1] + y)

        def has_arrived():
            # A field that takes the focus puts its help over the pointer's place.
            if not self.pixel():
                xdotool("mousemove_relative", 1, 0, *place)
            return self.pixel() == (x, y)

        xdotool(*place)
        until(has_arrived, f"the pointer to be at {x}, {y}")

    def click(self, x, y, button=1):
        self.drag((x, y), button=button)

    def drag(self, start, *points, button=1, cancel=False):
        self.hover(*start)
        xdotool("mousedown", button)
        for point in points:
            self.hover(*point)
        if cancel:
            self.editor.keys("Escape")
        xdotool("mouseup", button)
        # Once this move has shown, so has the release.
        x, y = (start, *points)[-1]
        self.hover(x + 1, y)


class EditorTest(ProgramTest):
    def launch(self, *arguments, title="Tilestage$", **env):
        """Any other warning of GTK's fails the test."""
        log = self.enterContext(tempfile.TemporaryFile("w+"))
        own = {f"XDG_{kind}_HOME": str(self.folder / ".user") for kind in ("CONFIG", "STATE")}
        xdotool("mousemove", 600, 2)
        self.process = process = subprocess.Popen(
            [program("tilestage"), *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, **own, **env},
            stderr=log,
        )

        editor = None

        def finish():
            process.terminate()
            status = process.wait()
            log.seek(0)
            said = log.read()
            self.assertIn(status, (0, -signal.SIGTERM, -signal.SIGKILL), said)
            said = re.sub(STRAY_TOOLTIP, "", said)
            if editor and editor.has_chosen_file:
                said = re.sub(EMPTY_PATH_BAR, "", said)
            self.assertNotRegex(said, r"\(tilestage:\d+\): (Gtk|Adwaita|GLib-GObject)-WARNING")
            self.assertNotIn("CRITICAL **", said)

        self.addCleanup(finish)
        editor = Editor(process.pid, title)
        return editor

    def quit(self, editor):
        editor.keys("ctrl+q")
        self.assertEqual(self.process.wait(PATIENCE), 0)


class StarterTest(EditorTest):
    """Each test gets a new project."""

    @classmethod
    def setUpClass(cls):
        start_desktop()

    def setUp(self):
        super().setUp()
        self.cli("new", "game")
        self.project = self.folder / "game"
        self.start_map = self.project / "maps/start.tmx"

    def bring_guard_near(self):
        """To where the hero's first screen shows it."""
        text = self.start_map.read_text()
        self.start_map.write_text(text.replace('x="1124" y="408"', 'x="500" y="344"'))
