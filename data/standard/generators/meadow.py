"""The meadow tileset: where each tile lies, and what it means to the game.

Maps refer to tiles by id, so tiles may be added here but never moved.
"""

from collections.abc import Callable

import scenery
import terrain
from canvas import Canvas
from palette import CREAM, RED, VIOLET, WHITE
from terrain import SIZE
from tiled import Element, Tile, Tileset, polygon, rectangle

COLUMNS = 12
# Clockwise from the top, as a Wang id lists them.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
Neighbours = frozenset[tuple[int, int]]


def at(column: int, row: int) -> int:
    return row * COLUMNS + column


PEBBLES = (at(4, 4), at(5, 4))
STONE_BLOCK, MOSSY_BLOCK, BRICKS, MOSSY_BRICKS = (at(x, 4) for x in range(6, 10))
LADDER, SPIKES = at(10, 4), at(11, 4)
# Each has the tile that continues its grass straight below it.
SLOPES = {
    at(0, 5): (32, 0),
    at(1, 5): (0, 32),
    at(2, 5): (32, 16),
    at(3, 5): (16, 0),
    at(4, 5): (0, 16),
    at(5, 5): (16, 32),
}
PLANKS = (at(6, 5), at(7, 5), at(8, 5))
FENCE = (at(9, 5), at(10, 5), at(11, 5))
WATER_SURFACE, WATER, SWAMP = at(0, 10), at(4, 10), at(8, 10)
TREE, BUSH, CLOUD = at(9, 6), at(0, 7), at(0, 8)
BERRIES, BOULDER, MUSHROOMS, SIGNPOST = (at(x, 7) for x in range(2, 6))
FLOWERS = (at(6, 6), at(7, 6), at(8, 6))
TUFTS = (at(6, 7), at(7, 7), at(8, 7))
SMALL_CLOUD = at(6, 9)


def significant(neighbours: Neighbours) -> Neighbours:
    """Drops the corners that do not show: those without ground at both sides."""
    return frozenset(
        (x, y) for x, y in neighbours if not (x and y) or {(x, 0), (0, y)} <= neighbours
    )


def _ground_ids() -> dict[Neighbours, int]:
    """The 47 cases. The sixteen without inner corners make a picture of a hill."""
    sides: tuple[set[int], ...] = ({1}, {-1, 1}, {-1}, set())
    ids = {
        frozenset((x, y) for x in across | {0} for y in down | {0} if x or y): at(column, row)
        for row, down in enumerate(sides)
        for column, across in enumerate(sides)
    }
    free = (at(column, row) for row in range(4) for column in range(4, COLUMNS))
    for bits in reversed(range(256)):
        case = significant(frozenset(AROUND[n] for n in range(8) if bits >> n & 1))
        if case not in ids:
            ids[case] = next(free)
    return ids


GROUND = _ground_ids()


def _wang_set() -> Element:
    cases = {number: case for case, number in GROUND.items() if case}
    cases.update({number: frozenset(AROUND) for number in PEBBLES})
    colour = Element("wangcolor", name="Grassy earth", color="#4a9e45", tile=1, probability=1)
    lone = GROUND[frozenset()]  # the terrain brush takes the set's picture for its lone piece
    wang_set = Element("wangset", name="Ground", type="mixed", tile=lone).holding(colour)
    for number, case in sorted(cases.items()):
        wang_id = ",".join(str(int(way in case)) for way in AROUND)
        wang_set.holding(Element("wangtile", tileid=number, wangid=wang_id))
    return wang_set


def _add_ground(tiles: dict[int, Tile]) -> None:
    for case, number in GROUND.items():
        tiles[number] = Tile(terrain.block(set(case)), material="solid")
    inside = tiles[GROUND[frozenset(AROUND)]].picture
    for number in PEBBLES:
        picture = terrain.with_pebbles(inside, number)
        tiles[number] = Tile(picture, material="solid", probability=0.1)
    for number, (left, right) in SLOPES.items():
        corners = dict.fromkeys(((0, left), (SIZE, right), (SIZE, SIZE), (0, SIZE)))
        shape = polygon(list(corners))
        tiles[number] = Tile(terrain.slope(left, right), material="solid", shape=shape)
        beneath = terrain.slope(left - SIZE, right - SIZE)
        tiles[number + COLUMNS] = Tile(beneath, material="solid")


def _add_structures(tiles: dict[int, Tile]) -> None:
    block = terrain.masonry((0, 0, 32, 32))
    bricks = terrain.masonry((0, 0, 20, 16), (20, 0, 12, 16), (0, 16, 12, 16), (12, 16, 20, 16))
    for number, picture in (
        (STONE_BLOCK, block),
        (MOSSY_BLOCK, terrain.mossy(block)),
        (BRICKS, bricks),
        (MOSSY_BRICKS, terrain.mossy(bricks)),
    ):
        tiles[number] = Tile(picture, material="solid")
    for number, bracket in zip(PLANKS, (-1, 0, 1)):
        board = rectangle(0, 0, SIZE, 9)
        tiles[number] = Tile(terrain.plank(bracket), material="one-way", shape=board)
    tiles[LADDER] = Tile(terrain.ladder(), material="ladder")
    points = rectangle(2, 18, 28, 14)
    tiles[SPIKES] = Tile(terrain.spikes(), material="hazard", shape=points)


def _add_liquids(tiles: dict[int, Tile]) -> None:
    liquids: tuple[tuple[int, str, Callable[[float], Canvas]], ...] = (
        (WATER_SURFACE, "water", lambda phase: terrain.water(phase, surface=True)),
        (WATER, "water", lambda phase: terrain.water(phase, surface=False)),
        (SWAMP, "swamp", terrain.swamp),
    )
    for first, material, frame in liquids:
        for step in range(4):
            tiles[first + step] = Tile(frame(step / 4), material=material)
        tiles[first].frames = [(first + step, 180) for step in range(4)]


def _add_scenery(tiles: dict[int, Tile]) -> None:
    petals = ((CREAM[1], WHITE), RED, VIOLET)
    pictures = {
        TREE: scenery.tree(),
        BUSH: scenery.bush(),
        CLOUD: scenery.cloud(6 * SIZE, 1),
        SMALL_CLOUD: scenery.cloud(3 * SIZE, 2),
        FENCE[0]: scenery.fence(),
        BERRIES: scenery.berry_bush(),
        BOULDER: scenery.boulder(),
        MUSHROOMS: scenery.mushrooms(),
        SIGNPOST: scenery.signpost(),
        **{n: scenery.flowers(colours, n) for n, colours in zip(FLOWERS, petals)},
        **{n: scenery.tufts(n) for n in TUFTS},
    }
    for first, picture in pictures.items():
        for row in range(picture.height // SIZE):
            for column in range(picture.width // SIZE):
                part = picture.cropped(column * SIZE, row * SIZE, SIZE, SIZE)
                tiles[first + at(column, row)] = Tile(part)


def tileset() -> Tileset:
    meadow = Tileset("meadow", COLUMNS, wang_sets=[_wang_set()])
    for add in (_add_ground, _add_structures, _add_liquids, _add_scenery):
        add(meadow.tiles)
    return meadow
