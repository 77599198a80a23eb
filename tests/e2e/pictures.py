"""Compares our pictures of maps with those of Tiled's tmxrasterizer."""

import os
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from PIL import Image, ImageChops

needs_tiled = unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")


def run_tiled(home, *command):
    """Runs one of Tiled's programs without a display, and away from the user's settings."""
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen", **dict.fromkeys(folders, str(home))}
    subprocess.run([*map(str, command)], env=env, check=True, capture_output=True, timeout=300)


def remove_shapes(path):
    """Leaves only the tile objects of a TMX map that has no templates."""
    tree = ElementTree.parse(path)
    for layer in tree.iter("objectgroup"):
        for shape in [item for item in layer.findall("object") if "gid" not in item.attrib]:
            layer.remove(shape)
    tree.write(path, encoding="utf-8")


def share_alike(ours, theirs):
    """The share of pixels that are within 3% in every channel, weighted by their alpha."""
    pictures = [Image.open(path).convert("RGBA").convert("RGBa") for path in (ours, theirs)]
    if pictures[0].size != pictures[1].size:
        raise AssertionError(f"the size is {pictures[0].size}, not {pictures[1].size}")
    worst = None
    for mine, other in zip(*(picture.split() for picture in pictures)):
        difference = ImageChops.difference(mine, other)
        worst = ImageChops.lighter(worst, difference) if worst else difference
    counts = worst.histogram()
    return sum(counts[: int(0.03 * 255) + 1]) / sum(counts)
