"""The goal flag, the sword wave and the particles."""

import math

from canvas import Canvas, noise
from palette import (
    CLEAR,
    CREAM,
    GOLD,
    RED,
    STONE,
    WATER,
    WHITE,
    WOOD,
    Colour,
    shade,
    translucent,
)
from tiled import Tileset

SLASH_SIZE = 150


def _flag(phase: float) -> Canvas:
    cloth = Canvas(32, 64)
    for x in range(20):
        angle = math.tau * (x / 19 - phase)
        top = 11 + round(math.sin(angle) * min(1, x / 9) * 1.8)
        for y in range(16):
            check = RED if (x // 4 + y // 4) % 2 else (CREAM[1], CREAM[2], WHITE)
            cloth.put(10 + x, top + y, shade(check, 0.52 - 0.24 * math.cos(angle)))
    pole = Canvas(32, 64)
    pole.limb((7.5, 8), (7.5, 58), (1.5, 1.5), WOOD[1:])
    pole.ball((7.5, 5.5), 3.3, GOLD)
    base = Canvas(32, 64)
    base.limb((5.5, 63), (10, 63), (4.5, 4.5), STONE[1:])
    base.limb((6.5, 58), (8.5, 58), (2.6, 2.6), STONE[1:])
    flag = cloth.outlined()
    flag.paste(pole.outlined())
    flag.paste(base.outlined())
    return flag


def goal() -> Tileset:
    tiles = Tileset("goal", columns=8)
    tiles.add_clip("idle", [_flag(frame / 8) for frame in range(8)], 100)
    return tiles


def _wave(tip: float, height: float, thickness: float, decay: float) -> Canvas:
    """A crescent whose front is at x = tip, breaking into streaks as it decays."""
    depth = min(tip, height * 0.95)

    def paint(x: int, y: int) -> Colour:
        across = (y + 0.5 - SLASH_SIZE / 2) / height
        if abs(across) >= 1:
            return CLEAR
        bulge = math.sqrt(1 - across * across)
        behind = tip - depth * (1 - bulge) - x
        width = thickness * bulge**1.5
        streak = noise(y // 2, 5)
        if behind < 0 or streak < decay:
            return CLEAR
        if behind < width * 0.45:
            return translucent(WHITE, 255 - int(120 * decay))
        if behind < width * 0.75:
            return translucent(WATER[3], 230)
        if behind < width * (0.9 + 0.4 * streak):
            return translucent(WATER[2], 170)
        trailing = y % 2 == 0 and streak > 0.7 and behind < width + 60 * bulge * streak
        return translucent(WHITE, 110) if trailing else CLEAR

    return Canvas.painted(SLASH_SIZE, SLASH_SIZE, paint)


def slash() -> Tileset:
    stages = (
        (44, 40, 16, 0),
        (92, 60, 26, 0),
        (126, 71, 28, 0),
        (141, 74, 20, 0.05),
        (147, 75, 12, 0.3),
        (149, 75, 6, 0.6),
    )
    tiles = Tileset("slash", columns=6)
    tiles.add_clip("idle", [_wave(*stage) for stage in stages], 50, loop=False)
    return tiles


def _glint(reach: int) -> Canvas:
    def paint(x: int, y: int) -> Colour:
        near, far = sorted((abs(x - 4), abs(y - 4)))
        distance = far + 2 * near
        if distance > reach:
            return CLEAR
        return (GOLD[1], GOLD[2], WHITE)[min(2, reach - distance)]

    return Canvas.painted(9, 9, paint)


def _puff(radius: float, alpha: int) -> Canvas:
    puff = Canvas(9, 9)
    puff.ball((4.5, 4.5), radius, CREAM[1:] + (WHITE,))
    return puff.recoloured(lambda colour: translucent(colour, alpha))


def spark() -> Tileset:
    puffs = ((2.3, 255), (3.6, 230), (4.2, 170), (2.8, 110), (1.5, 70))
    tiles = Tileset("spark", columns=5)
    tiles.add_clip("idle", [_glint(r) for r in (3, 4, 3, 2, 1)], 60, loop=False)
    tiles.add_clip("dust", [_puff(*puff) for puff in puffs], 70, loop=False)
    return tiles
