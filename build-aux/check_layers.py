"""Checks that each folder includes only what lies below it. Run from the top of the tree."""

import re
import sys
from pathlib import Path
from typing import Iterator, Optional

CORE = "base asset map design ecs physics brain sim draw audio link".split()
EDITOR = "document tools paint verify export cli ui".split()

GLIB = ("glib", "gio/", "gobject")
CAIRO = ("cairo",)
GTK = ("gtk", "gdk", "gsk", "adwaita", "pango", "graphene")
SDL = ("SDL",)

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


def forbidden(source: Path) -> Optional[tuple[str, ...]]:
    """The prefixes that `source` may not include; None for a folder that has no place."""
    top, folder = source.parts[:2]
    if top == "game":
        return ("editor/",) + GLIB + CAIRO + GTK
    if top == "libshared":
        if folder not in CORE:
            return None
        above = tuple(f"{name}/" for name in CORE[CORE.index(folder) + 1 :])
        return above + ("editor/", "game/", "pthread", "threads") + GLIB + CAIRO + GTK + SDL
    if folder in ("ui", "main.c"):
        return ("game/",)
    if folder not in EDITOR:
        return None
    above = tuple(f"editor/{name}/" for name in EDITOR[EDITOR.index(folder) + 1 :])
    return above + ("game/",) + GTK + SDL


def problems(source: Path) -> Iterator[str]:
    prefixes = forbidden(source)
    if prefixes is None:
        yield f"{source}:1: this folder has no place in the order of layers"
        return
    for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
        match = INCLUDE.match(line)
        if match and match[1].startswith(prefixes + ("..", "tests/", "libshared/")):
            yield f"{source}:{number}: this layer may not include {match[1]}"


def main() -> int:
    found = [
        problem
        for top in ("libshared", "game", "editor")
        for source in sorted(Path(top).rglob("*.[ch]"))
        for problem in problems(source)
    ]
    for problem in found:
        print(problem, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
