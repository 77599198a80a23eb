"""The logo, the icon, and the pictures of the title and the ending."""

import numpy as np
import shooter_boss as boss
from shooter_paint import (
    BEAM,
    BRASS,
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


def pictures() -> dict[str, Picture]:
    return {"logo": logo(), "icon": icon(), "title-flower": flower(), "title-ship": hero()}
