"""Exports projects, and looks into what comes out."""

import struct
from pathlib import Path


def export(test, project, target, folder, *flags, **options):
    """The program or the page, and the archive."""
    said = test.cli("export", project, "--target", target, "-o", folder, *flags, **options).stdout
    return [Path(line) for line in said.splitlines()]


def read_pack(path):
    data = path.read_bytes()
    entries, at = {}, 16
    for _ in range(struct.unpack_from("<I", data, 12)[0]):
        name, size = struct.unpack_from("<II", data, at)
        at += 8 + name + 1
        entries[data[at - name - 1 : at - 1].decode()] = data[at : at + size]
        at += size
    return entries


def snapshot(folder):
    return {
        str(path.relative_to(folder)): (path.read_bytes(), path.stat().st_mode)
        for path in folder.rglob("*")
        if path.is_file()
    }


def set_game(project, **attributes):
    """Changes the project's <game>, whose values are to be escaped already."""
    path = project / "project.tilestage"
    words = "".join(f' {name}="{value}"' for name, value in attributes.items())
    head, rest = path.read_text().split("<game ", 1)
    path.write_text(f'{head}<game map="maps/start.tmx"{words}/>{rest.split("/>", 1)[1]}')
