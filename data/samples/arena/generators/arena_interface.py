"""The logo, the icon, the commander's portrait, and the parts of the HUD and the menus."""

import numpy as np
from arena_effects import muzzle_flash
from arena_paint import (
    BLUE,
    FIRE,
    GRASS,
    INK,
    MINT,
    PINE,
    RED,
    SAND,
    SMOKE,
    STEEL,
    WHITE,
    YELLOW,
    Picture,
    grown,
    moved,
)
from arena_tanks import MODELS, hull, turret
from palette import SKIN, Ramp, translucent

# Strokes on a grid 4 across and 6 down: a digit for x, then one for y.
LETTERS = {
    "T": "00 40,20 26",
    "I": "20 26,10 30,16 36",
    "N": "06 00 46 40",
    "H": "00 06,40 46,03 43",
    "U": "00 05 16 36 45 40",
    "D": "00 06 36 45 41 30 00",
    "E": "40 00 06 46,03 33",
    "R": "06 00 30 41 42 33 03,23 46",
}


def _word(picture: Picture, word: str, left: int, top: int, unit: float, paint: Ramp) -> None:
    shape = np.full(picture.x.shape, np.inf)
    for place, letter in enumerate(word):
        for line in LETTERS[letter].split(","):
            grid = [(int(at[0]) + place * 7, int(at[1])) for at in line.split()]
            points = [(left + (x - y * 0.16) * unit, top + y * unit * 1.1) for x, y in grid]
            shape = np.minimum(shape, picture.stroke(points, unit * 1.02))
    for depth in range(5, 0, -1):
        picture.fill(moved(shape < 1, depth // 2, depth), paint[0] if depth > 2 else paint[1])
    down = (picture.y - top) / (6.6 * unit)
    picture.plate(shape, paint, 3 - (down + 0.04 * np.sin(picture.x / 5) > 0.55) * 1.0, False)
    picture.fill((shape < -1) & (down < 0.02), paint[4])


def logo() -> Picture:
    picture = Picture(256, 104)
    bolt = [(40, -47), (22, -28), (42, -28), (24, -8)]
    picture.plate(picture.stroke(bolt, 3.6), FIRE, 3)
    for y, length in ((-38, 62), (-28, 50), (-18, 38)):
        picture.plate(picture.box(54 + length / 2, y, length, 6, 2), RED, 2)
    _word(picture, "TIN", -88, -42, 4.6, STEEL[1:] + (WHITE,))
    _word(picture, "THUNDER", -110, 3, 4.9, YELLOW)
    return picture.outline().outline().cast_shadow(2, 3)


def icon() -> Picture:
    picture, tank = Picture(64), Picture(64)
    badge = picture.box(0, 0, 62, 62, 10)
    picture.shade(badge < 0, GRASS, 2.6 + picture.grain(2, 1) * 0.6)
    lane = np.abs(picture.x * 0.34 + picture.y * 0.94 - 5) + 2 * picture.grain(2, 2)
    picture.shade((badge < 0) & (lane < 17), SAND, 3.0 - (lane > 15))
    picture.fill(picture.disc(-5, 12, 17) < 0, SAND[1])
    tank.paste(hull(MODELS[0]), -7, 8, -20)
    tank.paste(turret(MODELS[0]), -7, 8, -45)
    tank.paste(muzzle_flash(0), 11, -10, -45)
    picture.paste(tank)
    return picture.outline()


def commander() -> Picture:
    picture = Picture(48)
    picture.plate(picture.box(0, 0, 48, 48, 3), BLUE, 1)
    picture.plate(np.maximum(picture.disc(0, 28, 21, 1.4), picture.y - 23), PINE, 3)
    for side in (-1, 1):
        picture.dot(side * 12 - 3, 18, YELLOW[3], 6, 2)
        picture.plate(picture.disc(side * 12, 2, 3), SKIN, 1)
    picture.plate(picture.box(0, 3, 22, 26, 9), SKIN, 2 - (picture.x > 6) * 1.0)
    for side in (-1, 1):
        picture.dot(side * 5 - 1, 0, INK, 2, 3)
        picture.dot(side * 5 - 3, -3, SMOKE[3], 6, 2)
        curl = [(side * 2, 8), (side * 8, 10), (side * 13, 6)]
        picture.plate(picture.stroke(curl, 2.2), SMOKE + (WHITE,), 4, False)
    picture.plate(picture.disc(0, 5, 2.6), SKIN, 1, False)
    picture.plate(picture.disc(0, -14, 17, 2.2), PINE, 3)
    picture.plate(picture.box(0, -9, 26, 4), RED, 2)
    picture.plate(picture.disc(0, -6, 14, 5), STEEL, 1)
    picture.plate(picture.disc(0, -14, 3), YELLOW, 3)
    return picture


def panel(width: int = 24, height: int = 24) -> Picture:
    picture = Picture(width, height)
    edge = picture.box(0, 0, width - 2, height - 2, 3)
    picture.plate(edge, STEEL, 2)
    picture.outline().fill(edge < -2, translucent(INK, 232))
    for x in (2 - width // 2, width // 2 - 4):
        for y in (2 - height // 2, height // 2 - 4):
            picture.dot(x, y, YELLOW[3], 2, 2)
    return picture


def bar(height: int, paint: Ramp, step: int, width: int = 80) -> Picture:
    picture = Picture(width, height)
    cells = (picture.x + width / 2) % 8 < 7
    picture.plate(np.where(cells, -1.0, 1.0), paint, step, False)
    return picture


def small_tank(paint: Ramp) -> Picture:
    picture = Picture(16, 12)
    picture.shade(picture.box(-1, 3, 12, 4, 2) < 0, STEEL, np.mod(np.floor(picture.x), 2) + 2.0)
    picture.dot(0, -4, STEEL[4], 7, 2)
    picture.plate(picture.box(-2, -3, 6, 4, 1), paint, 3, False)
    picture.plate(picture.box(-1, 0, 12, 3, 1), paint, 2, False)
    picture.fill(grown(picture.covered) & ~picture.covered, INK)
    return picture


def cursor() -> Picture:
    picture = Picture(14, 8)
    picture.plate(np.maximum(picture.box(-2, 0, 16, 6, 3), -6 - picture.x), STEEL, 3)
    picture.plate(picture.box(-3, 0, 6, 6), YELLOW, 3, False)
    return picture.outline()


def pictures() -> dict[str, Picture]:
    return {
        "logo": logo(),
        "icon": icon(),
        "commander": commander(),
        "panel": panel(),
        "cursor": cursor(),
        "hud-plate": panel(112, 26),
        "hud-tag": panel(80, 22),
        "hud-armour": bar(8, MINT, 2),
        "hud-armour-empty": bar(8, STEEL, 0),
        "hud-reload": bar(3, YELLOW, 3),
        "hud-reload-empty": bar(3, STEEL, 0),
        "hud-blue": small_tank(BLUE),
        "hud-yellow": small_tank(YELLOW),
        "hud-enemy": small_tank(RED),
    }
