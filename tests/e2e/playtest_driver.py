"""Starts and observes playtests from the editor's real window."""

import json
import re
from pathlib import Path

from editor_driver import ask_xdotool, until, xdotool


def running_games(editor):
    """The editor's other children write its drafts."""
    lists = Path(f"/proc/{editor.pid}/task").glob("*/children")
    children = [int(pid) for each in lists for pid in each.read_text().split()]

    def is_game(pid):
        try:
            return Path(f"/proc/{pid}/comm").read_text() == "tilestage-game\n" and not has_ended(
                pid
            )
        except OSError:
            return False

    return list(filter(is_game, children))


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] == "Z"
    except OSError:
        return True


def window_of(pid, *terms):
    return ask_xdotool("search", "--all", "--onlyvisible", "--pid", pid, *terms).split()[-1]


def place_of(window):
    place = xdotool("getwindowgeometry", "--shell", window)
    return tuple(map(int, re.findall(r"^(?:X|Y|WIDTH|HEIGHT)=(-?\d+)", place, re.M)))


def play(editor, keys="F5"):
    """Gives the game's process, whose window then has the keyboard."""
    former = running_games(editor)
    editor.keys(keys)
    game = until(lambda: set(running_games(editor)) - set(former), "the game to start").pop()
    editor.wait_for_keys("", game)
    return game


def back_to(editor):
    xdotool("windowactivate", "--sync", window_of(editor.pid, "--name", ". Tilestage$"))
    editor.wait_for_keys("Tilestage$")


def status(editor, pattern):
    """Waits until the Live panel says it."""
    label = editor.find(re.compile(pattern, re.S), "label")
    return re.search(pattern, label.name, re.S)


class Trace:
    """What the game itself says of its entities, for TILESTAGE_GAME_FLAGS."""

    def __init__(self, folder):
        self.path = folder / "trace.jsonl"
        self.flags = {"TILESTAGE_GAME_FLAGS": f"--trace '{self.path}'"}

    def lines(self, name):
        whole = self.path.read_text().split("\n")[:-1] if self.path.exists() else []
        return [line for line in map(json.loads, whole) if line["name"] == name]

    def wait(self, name, condition=bool, what="a step"):
        return until(lambda: [line for line in self.lines(name)[-1:] if condition(line)], what)[0]
