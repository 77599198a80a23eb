"""The logo, the icon, and the pictures of the title and the ending."""

import numpy as np
import shooter_boss as boss
from shooter_paint import (
    BEAM,
    BRASS,
    CYAN,
    DEEP,
    DUSK,
    PETAL,
    PINK,
    PLUM,
    Picture,
    disc,
    joined,
    leaf,
    placed,
    slab,
    stroke,
    whorl,
)
from shooter_scenery import planet
from shooter_ships import swift

LETTERS = {
    "N": (18, "0,30 0,0 18,30 18,0"),
    "I": (0, "0,0 0,30"),
    "G": (18, "18,4 14,0 5,0 0,5 0,25 5,30 18,30 18,16 10,16"),
    "H": (18, "0,0 0,30;18,0 18,30;0,15 18,15"),
    "T": (18, "-1,0 19,0;9,0 9,30"),
    "B": (18, "0,14 12,14 16,10 16,4 12,0 0,0 0,30 13,30 18,25 18,19 12,14"),
    "L": (13, "0,0 0,30 14,30"),
    "O": (20, "6,0 14,0 20,6 20,24 14,30 6,30 0,24 0,6 6,0"),
    "M": (24, "0,30 0,0 12,19 24,0 24,30"),
}


def logo() -> Picture:
    art = Picture(296, 60)
    left, strokes, hearts = -135.0, [], []
    for letter in "NIGHTBLOOM":
        width, lines = LETTERS[letter]
        strokes += [placed(stroke(line, 3.6), 0, left, -19) for line in lines.split(";")]
        hearts += [left + 10] * (letter == "O")
        left += width + 12
    word = joined(*strokes)
    art.x += 0.2 * art.y
    art.part(placed(leaf(-146, 146, 2.4), 0, 4, 24), BRASS, 2, 0.15)
    art.part(lambda u, v: word(u - 1, v - 2) + 1.6, PLUM, 2, -0.25)
    art.part(word, PETAL, 2.5, 0.3)
    art.darken((art.depth(word) > 0) & (art.y > 1 + 1.5 * np.sin(art.x / 9)))
    for x in hearts:
        art.glow(placed(whorl(leaf(-2, 7, 1.8), 4), 0, x, -4), PINK, 2, 0.25)
    return art


def icon() -> Picture:
    art = Picture(64)
    art.part(slab(0, 0, 31, 31, 6), DUSK, 2)
    flower = boss.petals(1, 0, Picture(64, zoom=0.42))
    art.paste(flower, 0, 0)
    art.glow(disc(0, 0, 6), PINK, 6)
    art.paste(swift(0, 5, Picture(37, 45)), 13, 17)
    return art


def flower() -> Picture:
    art = Picture(560, 280, zoom=1.65, degrees=-14)
    boss.leaves(0, art)
    for side in (-1, 1):
        boss.pod(1, art.at(122 * side, 16))
        boss.thorn(1, 0, art.at(70 * side, 32))
    return boss.heart(1, 0.5, boss.petals(1, 0, art))


def hero() -> Picture:
    art = Picture(170, 190, zoom=2.3, degrees=28)
    for x in (-11, 11):
        art.glow(placed(leaf(-40, -14, 1.2), 90, x, 0), BEAM, 1)
    return swift(0, 18, art)


def homecoming() -> Picture:
    """The sun rises behind a planet, and petals drift by."""
    art = Picture(640, 360)
    sun = art.at(84, -128)
    away, angle = np.hypot(sun.x, sun.y), np.arctan2(sun.y, sun.x)
    light = np.exp(-away / (62 + 9 * np.sin(9 * angle) + 6 * np.sin(22 * angle + 1)))
    art.fill(light > 0.1, DEEP[2:], light * 2.4 - 0.2, 1)
    art.cells[art.cells == DEEP[2]] = 0
    art.fill(
        light + 0.05 * np.sin(art.x * 2.2) * np.sin(art.y * 2.2) > 0.56, CYAN, light * 2.6 - 1.4, 1
    )
    art.paste(planet(92, DEEP, CYAN, True), 282, 20)
    sun.glow(
        joined(whorl(leaf(-30, 30, 0.9), 4, 45), whorl(leaf(-58, 58, 1.5), 4), disc(0, 0, 9)),
        CYAN,
        2,
        0.4,
    )
    dice = np.random.RandomState(3)
    for _ in range(34):
        petal = Picture(27, zoom=dice.uniform(0.4, 1.3), degrees=dice.uniform(0, 360))
        petal.part(leaf(-9, 9, 3.4, 4), PETAL, 3, 0.15)
        art.paste(petal, int(dice.triangular(270, 560, 612)), dice.randint(333))
    art.paste(swift(0, 24, Picture(150, 190, zoom=2.1, degrees=20)), 385, 165)
    return art


def pictures() -> dict[str, Picture]:
    return {
        "logo": logo(),
        "icon": icon(),
        "title-flower": flower(),
        "title-ship": hero(),
        "homecoming": homecoming(),
    }
