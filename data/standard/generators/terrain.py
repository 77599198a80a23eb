"""Grass-topped earth of any outline, and the other tiles that bodies meet."""

import math
from collections.abc import Callable
from functools import cache

from canvas import Canvas, lit, noise
from palette import (
    CLEAR,
    EARTH,
    GRASS,
    INK,
    MUD,
    STEEL,
    STONE,
    WATER,
    WHITE,
    WOOD,
    Colour,
    shade,
    translucent,
)

SIZE = 32
Solid = Callable[[int, int], bool]
"""Whether there is ground at a pixel, which may lie in a neighbouring tile."""

CLODS = (
    (3, 3), (14, 1), (24, 4), (8, 11), (19, 11), (30, 12),
    (2, 20), (13, 20), (24, 20), (8, 28), (19, 27), (29, 27),
)  # fmt: skip
TURF_DEPTH = (6, 7, 8, 7, 5, 6, 8, 9, 8, 6, 5, 7, 8, 7, 6, 5) * 2
RIM, TOPSOIL = 15, 24


@cache
def _clod(x: int, y: int) -> tuple[int, int, float]:
    """The way from the nearest clod's middle to a pixel, and its gap to the next."""
    half = SIZE // 2
    ways = [((x - a + half) % SIZE - half, (y - b + half) % SIZE - half) for a, b in CLODS]
    ways.sort(key=lambda way: math.hypot(*way))
    return (*ways[0], math.hypot(*ways[1]) - math.hypot(*ways[0]))


def _depth(solid: Solid, x: int, y: int, dx: int, dy: int, limit: int = RIM) -> int:
    """Pixels of ground beyond this one in a direction, up to a limit."""
    steps = range(1, limit + 1)
    return next((n - 1 for n in steps if not solid(x + dx * n, y + dy * n)), limit)


def _distance_to_air(solid: Solid, x: int, y: int) -> int:
    ways = ((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
    return min(_depth(solid, x, y, dx, dy) for dx, dy in ways)


def _earth(solid: Solid, x: int, y: int) -> Colour:
    """Clods that are bright near the air and fade into the dark within."""
    dx, dy, gap = _clod(x, y)
    middle = (x - dx, y - dy)
    inside = _distance_to_air(solid, *middle) if solid(*middle) else 0
    if (below_grass := _depth(solid, *middle, 0, -1, TOPSOIL)) < TOPSOIL:
        inside = min(inside, below_grass // 2)
    level = 3 if inside < 8 else 2 if inside < RIM else 1
    light = lit(dx / 5, dy / 5)
    if level == 1:
        lone = noise(middle[0] % SIZE, middle[1] % SIZE) < 0.4
        return EARTH[2 if lone and gap > 3.2 and light > 0.55 else 1]
    if gap < 1.1:
        return EARTH[1]
    return EARTH[level + (light > 0.8) - (light < 0.22 and level == 3)]


def _turf(solid: Solid, x: int, y: int) -> Colour | None:
    depth, reach = _depth(solid, x, y, 0, -1), TURF_DEPTH[x]
    if depth > reach + 2:
        return None
    if depth > reach:
        return EARTH[0 if depth == reach + 1 else 1]
    if depth in (0, reach):
        return GRASS[0 if depth else 1]
    blade = noise(x, 3)
    if depth <= 1 + (blade < 0.35):
        return GRASS[4]
    return GRASS[3 if depth <= 3 + (blade > 0.6) and depth < reach - 1 else 2]


def ground(solid: Solid) -> Canvas:
    def paint(x: int, y: int) -> Colour:
        if not solid(x, y):
            return CLEAR
        turf = _turf(solid, x, y)
        if not (solid(x - 1, y) and solid(x + 1, y) and solid(x, y + 1)):
            return GRASS[1 if turf == GRASS[1] else 0] if turf in GRASS else INK
        return turf or _earth(solid, x, y)

    return Canvas.painted(SIZE, SIZE, paint)


def block(neighbours: set[tuple[int, int]]) -> Canvas:
    """A full cell of ground, with its free corners rounded."""

    def solid(x: int, y: int) -> bool:
        cell = (x // SIZE, y // SIZE)
        if cell != (0, 0):
            return cell in neighbours
        side_x, side_y = (1 if x > 15 else -1), (1 if y > 15 else -1)
        if (side_x, 0) in neighbours or (0, side_y) in neighbours:
            return True
        return min(x, SIZE - 1 - x) + min(y, SIZE - 1 - y) >= (4 if y > 15 else 2)

    return ground(solid)


def slope(left: int, right: int) -> Canvas:
    """Ground under a straight surface, given its y at the tile's two sides."""
    rise = (right - left) / SIZE
    lowest = math.ceil(max(left, right) / SIZE) * SIZE

    def surface(x: int) -> float:
        return max(lowest - SIZE, min(lowest, left + rise * (x + 0.5)))

    return ground(lambda x, y: y + 0.5 >= surface(x))


def with_pebbles(tile: Canvas, seed: int) -> Canvas:
    stones = Canvas(SIZE, SIZE)
    for number, radius in enumerate((3.2, 1.8)):
        x, y = 7 + noise(seed, number) * 15, 10 + number * 9 + noise(number, seed) * 4
        stones.limb((x, y), (x + radius, y), (radius, radius), (STONE[0], *EARTH[2:4]))
    copy = tile.cropped(0, 0, SIZE, SIZE)
    copy.paste(stones.outlined(EARTH[0]))
    return copy


def masonry(*stones: tuple[int, int, int, int]) -> Canvas:
    """Bevelled stones from their boxes, which wrap round the tile's sides."""
    tile = Canvas(SIZE, SIZE)
    for left, top, width, height in stones:
        for x, y in Canvas(width, height).positions():
            before, after = min(x, y), min(width - 1 - x, height - 1 - y)
            corner = min(x, width - 1 - x) + min(y, height - 1 - y)
            wear = noise((x + y // 2) // 3, y // 2, left, top)
            if after == 0 or corner < 2:
                tone = 0
            elif after <= 2 and after <= before:
                tone = 1
            elif before <= 1:
                tone = 4 if y == 0 else 3
            else:
                tone = 3 if wear < 0.1 else 1 if wear > 0.95 else 2
            tile.put((left + x) % SIZE, top + y, STONE[tone])
    return tile


def mossy(tile: Canvas) -> Canvas:
    copy = tile.cropped(0, 0, SIZE, SIZE)
    for x in range(SIZE):
        length = TURF_DEPTH[x] - 3 + round(3 * math.sin(x * math.tau / SIZE) ** 2)
        for y in range(length + 1):
            copy.put(x, y, GRASS[0 if y == length else 3 if y < 2 else 2])
    return copy


def plank(bracket: int) -> Canvas:
    """A board with a bracket under its left (-1) or right (1) end, or none."""
    tile = Canvas(SIZE, SIZE)
    if bracket:
        strut = Canvas(SIZE, SIZE)
        ends = ((16 + bracket * 16, 20), (16 + bracket * 2, 6))
        strut.limb(*ends, (2.2, 2.2), WOOD[:3])
        tile.paste(strut.outlined())
    for y, tone in enumerate((0, 4, 3, 3, 2, 2, 2, 1, 0)):
        for x in range(SIZE):
            grain = 1 < y < 7 and noise((x + y * 5) // 6, y) < 0.22
            tile.put(x, y, WOOD[0 if x == SIZE - 1 else tone - grain])
    for x in (3, 27):
        tile.put(x, 3, STEEL[3])
        tile.put(x, 4, STEEL[0])
    return tile


def ladder() -> Canvas:
    tile = Canvas(SIZE, SIZE)
    for top in range(1, SIZE, 8):
        for y, tone in enumerate((0, 4, 2, 0)):
            tile.box(6, top + y, 20, 1, WOOD[tone])
    for left in (3, 24):
        for x, tone in enumerate((0, 3, 2, 1, 0)):
            tile.box(left + x, 0, 1, SIZE, WOOD[tone])
        for top in range(2, SIZE, 8):
            tile.put(left + 2, top, STEEL[3])
    return tile


def spikes() -> Canvas:
    def paint(x: int, y: int) -> Colour:
        across = x % 8 - 3.5
        if y >= 29:
            return STONE[31 - y]
        if abs(across) > min(3, (y - 14) / 4):
            return CLEAR
        return STEEL[3 if -1 < across < 0 else 2 if across < 0 else 1]

    return Canvas.painted(SIZE, SIZE, paint).outlined()


def water(phase: float, surface: bool) -> Canvas:
    def paint(x: int, y: int) -> Colour:
        swell = math.sin(math.tau * (x / SIZE - phase))
        depth = y - round(2 + 1.4 * swell) if surface else y + SIZE
        if depth < 0:
            return CLEAR
        if depth < 2:
            return WATER[3] if depth else WHITE
        tone = 2 if depth < 8 or (depth < 12 and (x + y) % 2) else 1
        drift = round(2 * math.sin(math.tau * (phase + noise(y))))
        glint = y % 5 == 2 and (x + drift + int(noise(y, 1) * SIZE)) % SIZE < 6
        return translucent(WATER[tone + glint], 235)

    return Canvas.painted(SIZE, SIZE, paint)


def swamp(phase: float) -> Canvas:
    """Knee-deep mud, for the cell above the ground."""
    tile = Canvas(SIZE, SIZE)
    for x, height in ((5, 18), (8, 13), (23, 16)):
        tile.line((x, 28), (x - 1, 28 - height), GRASS[1])
        tile.limb((x - 0.5, 26 - height), (x - 0.5, 30 - height), (1.3, 1.3), WOOD[:3])
    tile.ball((15.5, 23.5 - 2 * phase), 1 + 3 * phase, MUD[1:])
    for x in range(SIZE):
        top = 22 + round(0.8 * math.sin(math.tau * (x / 16 + phase)))
        for y in range(top, SIZE):
            fleck = 0.25 * (noise(x // 3, y) < 0.15)
            tile.put(x, y, shade(MUD, 0.8 - (y - top) * 0.07 + fleck))
    return tile
