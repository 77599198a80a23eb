"""Compares our pictures of maps with those of Tiled's tmxrasterizer."""

import functools
import json
import os
import re
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from PIL import Image, ImageChops
from programs import program

Image.MAX_IMAGE_PIXELS = None

needs_tiled = unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")


def run_tiled(home, *command):
    """Runs one of Tiled's programs without a display, and away from the user's settings."""
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen", **dict.fromkeys(folders, str(home))}
    subprocess.run([*map(str, command)], env=env, check=True, capture_output=True, timeout=300)


def without_shapes(path, home):
    """A copy of a map, beside it, whose only objects are tiles and not instances of templates."""
    copy = path.with_name(f"{path.name}.plain{path.suffix}")
    is_xml = path.suffix == ".tmx"
    if re.search(rb'\btemplate(=|" *:)', path.read_bytes()):
        kind = "tmx" if is_xml else "json"
        run_tiled(home, "tiled", "--detach-templates", "--export-map", kind, path, copy)
        path = copy
    if is_xml:
        tree = ElementTree.parse(path)
        for layer in tree.iter("objectgroup"):
            layer[:] = [item for item in layer if item.tag != "object" or "gid" in item.attrib]
        tree.write(copy, encoding="utf-8")
    else:
        copy.write_text(json.dumps(json.loads(path.read_bytes(), object_hook=keep_tile_objects)))
    return copy


def keep_tile_objects(layer):
    if "objects" in layer:
        layer["objects"] = [item for item in layer["objects"] if "gid" in item]
    return layer


def count_alike(ours, theirs):
    """The pixels that are within 3% in every channel, once colours are weighted by alpha."""
    difference = ImageChops.difference(
        *(part.convert("RGBA").convert("RGBa") for part in (ours, theirs))
    )
    worst = functools.reduce(ImageChops.lighter, difference.split())
    return sum(worst.histogram()[: int(0.03 * 255) + 1])


def compare_with_tiled(path, home):
    """The share of pixels that are alike. Text is left out, since the fonts differ."""
    plain = without_shapes(path, home)
    ours, theirs = (plain.with_suffix(f".{side}.png") for side in ("ours", "theirs"))
    source = plain if re.search(rb'<text|"text" *:', path.read_bytes()) else path
    subprocess.run(
        [program("tilestage-cli"), "render", source, ours], check=True, capture_output=True
    )
    run_tiled(home, "tmxrasterizer", "--no-smoothing", plain, theirs)
    with Image.open(ours) as mine, Image.open(theirs) as other:
        if mine.size != other.size:
            raise AssertionError(f"{path} is drawn at {mine.size}, not {other.size}")
        bands = [
            (0, top, mine.width, min(top + 512, mine.height)) for top in range(0, mine.height, 512)
        ]
        alike = sum(count_alike(mine.crop(band), other.crop(band)) for band in bands)
        return alike / (mine.width * mine.height)
