"""The three kinds of ground. Their tiles have the same ids, so a map can change its kind."""

from dataclasses import dataclass
from functools import cache

import meadow
import numpy as np
from canvas import Canvas
from palette import CLEAR, Ramp
from platformer_paint import CREAM, CRIMSON, GLOW, GOLD, INK, MOSS, ROCK, SOIL, STEEL, STONE, WOOD
from platformer_paint import Art, Cells, Grid, bricks, grown, luck, moved, pebbles, scatter
from tiled import Element, Tile, Tileset, polygon, rectangle

TOPS, INSIDES = (48, 49, 50), (51, 52, 53, 54, 55)
TOP = meadow.GROUND[frozenset(way for way in meadow.AROUND if way[1] >= 0)]
INSIDE = meadow.GROUND[frozenset(meadow.AROUND)]


@dataclass(frozen=True)
class Ground:
    name: str
    label: str
    body: Ramp
    cap: Ramp
    find: Ramp
    """What lies buried in it."""
    stone: tuple[float, float] | None
    """The size of its stones, or None for masonry."""

    @cache
    def cells(self, variant: int) -> Cells:
        """A variant has other stones in its middle, and the same at its edges."""
        if not self.stone:
            usual, other = (bricks(96, 96, (16, 8), seed) for seed in (0, variant))
        else:
            usual, other = (pebbles(96, 96, self.stone, 5 + 3 * n, 32) for n in (0, variant))
        y, x = np.mgrid[:96, :96]
        middle = (abs(x - usual.dx - 48) < 10) & (abs(y - usual.dy - 48) < 11)
        if self.stone and variant:
            rim = grown(middle) & ~middle
            other = other._replace(gap=np.maximum(other.gap, 2 * (other.luck < 0.5)))
            usual = usual._replace(gap=np.where(rim, 0, usual.gap))
        return Cells(*(np.where(middle, new, old) for old, new in zip(usual, other)))


KINDS = (
    Ground("forest", "Mossy earth", SOIL, MOSS, CREAM, (32 / 3, 8)),
    Ground("cavern", "Rock", ROCK, GLOW, GLOW[:4], (16, 32 / 3)),
    Ground("castle", "Masonry", STONE, (*STONE[1:2], *STONE[3:], CREAM[2]), GOLD, None),
)


def _cap(art: Art, kind: Ground, solid: Grid, variant: int) -> None:
    """Turf, lichen or coping on whatever faces the sky."""
    below = np.logical_and.accumulate([moved(solid, 0, n) for n in range(1, 16)]).sum(0)
    x = art.column % 32
    if kind.stone:
        lobes = 3.5 * abs(np.sin(x * np.pi / 8)) * (0.4 + scatter(x // 8, variant))
        reach = np.round(lobes + (6 if kind.cap == MOSS else 2))
        tone = 4.7 - 3.3 * below / reach + (scatter(x, below // 3, variant) - 0.5) * 0.9
        tone -= 0.7 * (kind.cap == GLOW)
    else:
        reach = np.full(x.shape, 8)
        tone = np.array([4, 3, 3, 2, 2, 2, 2, 1, 0])[np.minimum(below, 8)]
        tone = np.where((x % 16 == 15) & (below > 0), 1, tone - (scatter(x, below, variant) < 0.07))
    art.flat(solid & (below <= reach + 2), kind.body[0])
    art.toned(solid & (below <= reach), kind.cap, np.where(below == reach, 0, tone))


def _paint(kind: Ground, whole: Grid, variant: int = 0, worn: Grid | None = None) -> Canvas:
    """The middle one of three by three tiles, of which `worn` is what the weather has left."""
    solid = whole if worn is None else worn
    art, cells = Art(96, 96), kind.cells(variant)
    air, depth = ~solid, np.zeros((96, 96))
    for _ in range(26):
        depth += ~air
        air = grown(air)
    deep = depth[np.clip(art.row - cells.dy, 0, 95), np.clip(art.column - cells.dx, 0, 95)]
    level = 1 + (deep < 26) + (deep < 17) + ((deep < 11) & (cells.luck > 0.45))
    seam = cells.gap < 1.3
    bright, dim = moved(seam, 0, 1) | moved(seam, 1, 1), moved(seam, 0, -1) | moved(seam, -1, 0)
    tone = level + (bright & ((level > 1) | (cells.luck > 0.72))) - (dim & ~bright & (level > 2))
    art.toned(solid, kind.body, np.where(seam, level > 2, tone))
    art.flat(solid & (level == 1) & (cells.luck < 0.3), kind.body[1])
    middle = art.oval(48, 48, 12) & (variant > 1)
    art.flat(middle & (level == 1) & (cells.luck > 0.8) & ~seam & ~dim, kind.body[2])
    if variant > 3:
        for n in range(3):
            x, y = 39 + 18 * luck(variant, n), 40 + 7 * n
            find = kind.find[:2] if variant == 5 and n == 1 else kind.body[2:4]
            art.solid(art.rod((x, y), (x + 3 - n, y - 1), 2.6 - n / 2), find, 1, kind.body[0])
    _cap(art, kind, whole, variant)
    art.flat(~solid, CLEAR)
    art.flat(solid & (moved(~solid, 1, 0) | moved(~solid, -1, 0)) & moved(solid, 0, 2), INK)
    art.flat(solid & moved(~solid, 0, -1), INK)
    return art.canvas(32, 32, 32)


def _block(kind: Ground, neighbours: meadow.Neighbours, variant: int = 0) -> Canvas:
    art = Art(96, 96)
    solid = art.box(32, 32, 32, 32)
    for x, y in neighbours:
        solid |= art.box(32 + 32 * x, 32 + 32 * y, 32, 32)
    worn = None
    if kind.stone:
        sides = ~(moved(solid, 2, 0) & moved(solid, -2, 0) & moved(solid, 0, -3))
        worn = solid & ~(sides & (kind.cells(0).gap < 2.5) & moved(solid, 0, 9))
        worn = grown(grown(~grown(grown(~worn))))
    return _paint(kind, solid, variant, worn)


def _slope(kind: Ground, left: int, right: int) -> Canvas:
    art = Art(96, 96, (32, 32))
    lowest = -(-max(left, right) // 32) * 32
    return _paint(kind, art.y >= np.clip(left + (right - left) * art.x / 32, lowest - 32, lowest))


def _plank(end: int) -> Canvas:
    art = Art(32, 32)
    if end:
        art.solid(art.rod((16 + 11 * end, 6), (16 + 11 * end, 15), 2.5, 1.5), WOOD[:3])
    board = art.box(1 if end < 0 else 0, 1, 32 - abs(end), 7)
    art.flat(grown(board), INK)
    grain = scatter((art.column + 5 * art.row) // 7, art.row, end) < 0.25
    art.toned(board, WOOD, 4.9 - art.y * 0.5 - grain - 2 * (art.column % 16 == 15))
    art.flat(board & (art.column % 16 % 10 == 2) & (art.row == 4), WOOD[0])
    return art.canvas()


def _ladder() -> Canvas:
    art = Art(32, 32)
    for y in range(2, 32, 8):
        art.solid(art.box(6, y, 20, 3), WOOD[1:], 1)
    for x in (5, 24):
        art.solid(art.box(x, 0, 3, 32), WOOD[1:4], 1)
        art.flat(art.box(x, 0, 3, 32) & (art.row % 8 == 3), WOOD[4])
    return art.canvas()


def _spikes() -> Canvas:
    art = Art(32, 32)
    for x, top in ((11, 18), (21, 18), (5, 12), (16, 10), (27, 12)):
        blade = art.shape(x - 4, 32, x, top, x + 4, 32)
        art.flat(grown(blade), INK)
        art.toned(blade, STEEL, (art.x < x) * 2 + 1 - (art.y > 26))
        art.toned(blade & (art.y < top + 8), CRIMSON, (art.x < x) + 2.0)
    return art.canvas()


def tileset(kind: Ground) -> Tileset:
    cases = {number: case for case, number in meadow.GROUND.items()}
    tiles = {n: Tile(_block(kind, case), material="solid") for n, case in cases.items()}
    for usual, others in ((TOP, TOPS), (INSIDE, INSIDES)):
        for variant, number in enumerate(others, 1):
            cases[number] = cases[usual]
            picture = _block(kind, cases[usual], variant)
            tiles[number] = Tile(picture, material="solid", probability=0.15 if variant > 3 else 1)
    for number, (left, right) in meadow.SLOPES.items():
        shape = polygon(list(dict.fromkeys(((0, left), (32, right), (32, 32), (0, 32)))))
        tiles[number] = Tile(_slope(kind, left, right), material="solid", shape=shape)
        tiles[number + meadow.COLUMNS] = Tile(_slope(kind, left - 32, right - 32), material="solid")
    for end, number in enumerate(meadow.PLANKS, -1):
        tiles[number] = Tile(_plank(end), material="one-way", shape=rectangle(0, 0, 32, 8))
    tiles[meadow.LADDER] = Tile(_ladder(), material="ladder")
    tiles[meadow.SPIKES] = Tile(_spikes(), material="hazard", shape=rectangle(4, 20, 24, 12))

    colour = "#" + bytes(kind.cap[2][:3]).hex()
    terrain = Element("wangset", name=kind.label, type="mixed", tile=meadow.GROUND[frozenset()])
    terrain.holding(Element("wangcolor", name=kind.label, color=colour, tile=TOP, probability=1))
    for number in sorted(number for number in cases if cases[number]):
        sides = ",".join("01"[way in cases[number]] for way in meadow.AROUND)
        terrain.holding(Element("wangtile", tileid=number, wangid=sides))
    return Tileset(kind.name, meadow.COLUMNS, tiles, wang_sets=[terrain])
