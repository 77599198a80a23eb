"""The ground of each season: terrains that meet at corners, bridges, and what lies about.

Each row of the tileset has 16 tiles. In a terrain's row, a tile's column is the sum of its
corners that the terrain covers: 1 top left, 2 top right, 4 bottom right and 8 bottom left.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from arena_paint import (
    BRICK,
    FJORD,
    GRASS,
    INK,
    LEAF,
    MUD,
    PEAT,
    RED,
    RIVER,
    SAND,
    SLUSH,
    SNOW,
    STONE,
    WHITE,
    WOOD,
    YELLOW,
    Field,
    Picture,
)
from palette import Ramp, translucent
from tiled import Element, Tile, Tileset, polygon

SIZE, COLUMNS, VARIANTS, WAVES = 24, 16, 3, 4
CORNERS = ((0, 0), (SIZE, 0), (SIZE, SIZE), (0, SIZE))
PLAIN_ROW, LITTER_ROW, BRIDGE_ROW, FIRST_TERRAIN_ROW = 0, 1, 2, 3


@dataclass
class Season:
    name: str
    turf: Ramp
    road: Ramp
    swamp: Ramp
    water: Ramp
    stalks: Ramp
    snows: bool = False


SEASONS = (
    Season("summer", GRASS[:1] + GRASS[:4] + GRASS[4:], SAND, MUD, RIVER, LEAF),
    Season("winter", SNOW[:1] + SNOW[:4] + SNOW[4:], SLUSH, PEAT, FJORD, SAND, True),
)


def _varied(picture: Picture, size: float, seed: int, variant: int, stretch: float = 1) -> Field:
    """Noise that is the same in every variant along the tile's edges."""
    inside = np.clip(-picture.box(0, 0, SIZE, SIZE) / 5 - 0.1, 0, 1)
    common, own = (picture.grain(size, seed + n, stretch) for n in (0, 100 + variant))
    blend: Field = common + (own - common) * inside
    return blend


def _depth(picture: Picture, corners: int, variant: int, rough: float, down: float = 0) -> Field:
    """About how many pixels within the terrain each pixel is, or the one `down` below it."""
    across, below = (np.clip(p / SIZE + 0.5, 0, 1) for p in (picture.x, picture.y + down))
    across, below = ((p + p * p * (3 - 2 * p)) / 2 for p in (across, below))
    weights = ((1 - across) * (1 - below), across * (1 - below), across * below)
    cover = sum(w * (corners >> n & 1) for n, w in enumerate((*weights, (1 - across) * below)))
    depth: Field = (cover - 0.5) * 20 + rough * _varied(picture, 2.6, 1, variant)
    return depth


def _scatter(seed: int, count: int, reach: int = 9) -> list[tuple[int, int]]:
    places = np.random.RandomState(seed).randint(-reach, reach, (count, 2))
    return [(x, y) for x, y in places.tolist()]


def _tufts(picture: Picture, season: Season, seed: int, count: int, step: int) -> None:
    for x, y in _scatter(seed, count):
        if not picture.covered[y + 12, x + 12]:
            continue
        if season.snows:
            picture.dot(x - 2, y, season.turf[step - 1], 4, 1)
            picture.dot(x - 1, y - 1, season.turf[step + 1], 4, 1)
        else:
            picture.dot(x - 1, y - 1, season.turf[step - 1], 1, 2)
            picture.dot(x + 1, y - 2, season.turf[step - 1], 1, 3)
            picture.dot(x, y - 2, season.turf[step + 1], 1, 1)


def plain(season: Season, variant: int) -> Picture:
    picture = Picture(SIZE)
    picture.fill(picture.x < SIZE, season.turf[4])
    _tufts(picture, season, variant, variant % (3 if season.snows else 4), 4)
    for x, y in _scatter(variant + 40, 3, 11):
        picture.dot(x, y, season.turf[3 + 2 * (x % 2)])
    return picture


def rough(season: Season, corners: int, variant: int, _: int) -> Picture:
    picture = Picture(SIZE)
    blades = picture.grain(0.7, 9, 3 if season.snows else 0.5)
    picture.fill(_depth(picture, corners, variant, 3) + 2.5 * blades > 0, season.turf[3])
    _tufts(picture, season, corners * 3 + variant, 1 + variant, 3)
    return picture


def road(season: Season, corners: int, variant: int, _: int) -> Picture:
    picture = Picture(SIZE)
    depth = _depth(picture, corners, variant, 2.5) + 1.3 * picture.grain(0.7, 2)
    wear = _varied(picture, 1.5, 3, variant, 2)
    picture.fill(depth > -1.2, season.turf[2])
    picture.shade(depth > 0, season.road, 3.0 - (depth < 2 + wear) - (wear > 0.85))
    if season.snows:
        course, down = np.divmod(np.floor(picture.y), 6)
        stone, along = np.divmod(np.floor(picture.x) + course % 2 * 4, 8)
        joint = (down == 5) | (along == 7) | ((down % 4 == 0) & (along % 6 == 0))
        steps = np.where(joint, 2.0, 3.0 + ((stone % 3 + course + variant) % 4 == 0) * (down < 2))
        picture.shade(depth > 1, season.road, steps)
        picture.fill((depth > 0) & (wear > 1), season.turf[3])
        return picture
    for x, y in _scatter(corners + 16 * variant, variant + 1):
        if depth[y + 12, x + 12] > 4:
            picture.dot(x, y, season.road[1 + x % 2], 2, 2)
            picture.dot(x, y - 1, season.road[4], 2, 1)
    return picture


def swamp(season: Season, corners: int, variant: int, phase: int) -> Picture:
    picture = Picture(SIZE)
    depth, pools = _depth(picture, corners, variant, 2.5), _varied(picture, 1.3, 5, variant, 2)
    x, y = ((-2, -3), (3, 4), (0, 0))[variant]
    pool = (picture.disc(x, y, (8, 6, -9)[variant], 1.6) + 2.5 * pools < 0) & (depth > 3)
    picture.fill(depth + picture.grain(0.7, 2) > -2, season.turf[2])
    picture.shade(depth > 0, season.swamp, 2.0 + (pools < -0.3))
    picture.fill((depth > 0) & (_depth(picture, corners, variant, 2.5, -2) < 0), season.swamp[0])
    picture.shade(pool, season.swamp, 1.0 * np.roll(pool, 1, 0))
    picture.fill(pool & np.roll(pool, 3, 0) & (picture.grain(0.5, 3, 4) > 0.8), season.swamp[4])
    age = (phase + variant) % WAVES
    if depth[y + 12, x + 12] > 5 and age:
        picture.fill(np.abs(picture.disc(x, y, age, 1.3)) < 0.6, season.swamp[4 if age < 3 else 3])
    return picture


def water(season: Season, corners: int, variant: int, phase: int) -> Picture:
    picture, bank = Picture(SIZE), SNOW[:1] + SNOW[1:] if season.snows else SAND
    depth, behind = (_depth(picture, corners, variant, 1.8, down) for down in (0, -4))
    swell = np.round(np.sin(phase * np.pi / 2 + 4 * picture.grain(3, 4)), 3)
    picture.fill(depth + picture.grain(0.7, 2) > -4.4, season.turf[2])
    picture.shade(depth > -3.4, bank, 3.0 + season.snows - (depth > -1.2))
    picture.shade(depth > 0, season.water, 3.0 - (depth > 3.5 + swell * 0.6) - (depth > 8.6))
    ripple = _varied(picture, 0.7, 6, variant, 5) + 0.3 * swell
    picture.shade((depth > 5) & (ripple > 0.72), season.water, 3.0 - (depth > 8.6) + (ripple > 1.2))
    picture.fill((depth > 0) & (np.minimum(depth, behind) < 1 + swell * 0.6), season.water[4])
    picture.shade((depth > 0) & (behind < 0), bank, 1.0 - (behind > -1.3))
    return picture


def _shore(corners: int) -> Element | None:
    """The covered corners, cut off at the middles of the edges."""
    points = []
    for n, (x, y) in enumerate(CORNERS):
        if corners >> n & 1:
            points.append((x, y))
        if (corners >> n ^ corners >> (n + 1) % 4) & 1:
            to_x, to_y = CORNERS[(n + 1) % 4]
            points.append(((x + to_x) // 2, (y + to_y) // 2))
    return polygon(points) if corners < 15 else None


def litter(season: Season, kind: int) -> Picture:
    """Flowers or twigs (0 to 3), pebbles (4, 5), reeds (6 to 8), lilies or floes (9 to 11),
    a stump (12), a crater (13) and rubble (14, 15)."""
    picture = Picture(SIZE)
    for n, (x, y) in enumerate(sorted(_scatter(kind + 60, 9, 8), key=lambda place: place[1])):
        if kind < 4 and n % 2 and season.snows:
            picture.fill(picture.stroke([(x - 2, y - 3), (x, y), (x + 1, y - 4)], 0.5) < 0, SAND[1])
        elif kind < 4 and n % 2:
            picture.dot(x, y + 1, LEAF[2], 2, 2)
            petals = (WHITE, YELLOW[3], RED[3], RIVER[4])[kind]
            picture.fill(picture.disc(x + 0.5, y + 0.5, 1.2) < 0, petals)
            picture.dot(x, y, YELLOW[2])
        elif kind in (4, 5) and n % 3 == 0:
            picture.plate(picture.disc(x, y, 2 + n % 2, 1.3), STONE, 3)
        elif kind in (6, 7, 8) and n % 3:
            tip = (x + n % 3 - 1.5, y - 3)
            picture.fill(picture.stroke([(x + 0.5, y + 3), tip], 0.6) < 0, season.stalks[3 + n % 2])
            picture.dot(tip[0], tip[1] - 1, WOOD[2], 1 + n % 2, 3)
        elif kind in (9, 10, 11) and n in (2, 6):
            pad = picture.disc(x * 0.7, y * 0.7, 2.5 + n / 2.4, 1.3)
            if season.snows:
                picture.plate(pad + 1.5 * picture.grain(1.5, kind), SNOW, 3)
            else:
                notch = np.abs(picture.bearing(x * 0.7, y * 0.7) - kind + 10) < 0.35
                picture.plate(pad + notch * 9, GRASS, 3)
                picture.dot(x * 0.7 - 2, y * 0.7 - 2, RED[4] if n == 6 else GRASS[4], 2, 2)
        elif kind > 13:
            picture.plate(picture.box(x, y, 4 + n % 2 * 2, 2 + n % 2), BRICK, 2 + n % 2)
    if kind == 12:
        picture.plate(picture.box(0, 2, 10, 8, 3), WOOD, 1)
        picture.shade(
            picture.disc(0, -1, 5, 1.4) < 0, WOOD, 3.5 + np.cos(2 * picture.disc(0, -1, 0))
        )
    if kind == 13:
        pit = picture.disc(0, 0, 8, 1.2) + picture.grain(1, 3)
        picture.shade(pit < 2, season.road, 2.6 - (picture.x + picture.y) / 14)
        picture.shade(pit < -1, season.road, 0.8 + (picture.x + picture.y) / 9)
    picture.cast_shadow(1, 1)
    if kind > 13:
        picture.underlay(picture.box(0, 0, 22, 22, 6) + 3 * picture.grain(1, kind) < 0)
    return picture


def bridge(column: int, row: int) -> Picture:
    """One of 3 by 3 pieces, for a way from west to east."""
    picture = Picture(SIZE)
    plank = np.floor((picture.x + 12) / 6)
    wear = picture.grain(2.5, column + 3 * row, 0.2)
    seam = (picture.x + 12) % 6 < 1
    picture.shade(picture.x < SIZE, WOOD, np.where(seam, 1, 2.75 + 0.3 * (plank % 2) + 0.5 * wear))
    if row != 1:
        y = 10 * (row - 1)
        picture.fill(np.abs(picture.y - y - 3) < 1.5, WOOD[1])
        picture.plate(picture.box(0, y, 40, 4), WOOD, 3.0 - (picture.y > y))
        picture.fill((np.abs(picture.x) > 11) & (np.abs(picture.y - y) < 1), WOOD[3])
        picture.plate(picture.box(8 * (column - 1), y - row + 1, 6, 6, 1), STONE, 3)
    return picture


def bridge_shadow() -> Picture:
    picture = Picture(SIZE)
    picture.shade(picture.y < -9, WOOD, 1.0 - (picture.x % 12 < 3))
    return picture.underlay(picture.y < -3, translucent(INK, 100))


Painter = Callable[[Season, int, int, int], Picture]
TERRAINS: tuple[tuple[str, Painter, str | None, str], ...] = (
    ("Rough", rough, None, "#478548"),
    ("Road", road, None, "#c4a268"),
    ("Swamp", swamp, "swamp", "#676c38"),
    ("River", water, "water", "#3286b8"),
)


def wang_set(name: str, kind: str, colour: str, icon: int, ids: dict[int, list[int]]) -> Element:
    made = Element("wangset", name=name, type=kind, tile=icon)
    made.holding(Element("wangcolor", name=name, color=colour, tile=icon, probability=1))
    for number, sides in ids.items():
        made.holding(Element("wangtile", tileid=number, wangid=",".join(map(str, sides))))
    return made


def tileset(season: Season) -> Tileset:
    made = Tileset(f"{season.name}-ground", COLUMNS)
    for n in range(COLUMNS):
        made.tiles[PLAIN_ROW * COLUMNS + n] = Tile(plain(season, n).canvas())
        rubble = "rubble" if n > 13 else None
        made.tiles[LITTER_ROW * COLUMNS + n] = Tile(litter(season, n).canvas(), material=rubble)
    for n, piece in enumerate([*(bridge(n % 3, n // 3) for n in range(9)), bridge_shadow()]):
        made.tiles[BRIDGE_ROW * COLUMNS + n] = Tile(piece.canvas())
    row = FIRST_TERRAIN_ROW
    for name, paint, material, colour in TERRAINS:
        phases, ids = range(WAVES if material else 1), {}
        for variant in range(VARIANTS):
            for corners in range(1, 16):
                numbers = [(row + variant + VARIANTS * n) * COLUMNS + corners for n in phases]
                for phase, number in enumerate(numbers):
                    made.tiles[number] = Tile(paint(season, corners, variant, phase).canvas())
                if material:
                    first = made.tiles[numbers[0]]
                    first.material, first.shape = material, _shore(corners)
                    first.frames = [(number, 260) for number in numbers]
                ids[numbers[0]] = [bit for n in (1, 2, 3, 0) for bit in (0, corners >> n & 1)]
        made.wang_sets.append(wang_set(name, "corner", colour, row * COLUMNS + 15, ids))
        row += VARIANTS * len(phases)
    return made
