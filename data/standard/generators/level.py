"""The starter level."""

import meadow
import scenery
from canvas import noise
from terrain import SIZE
from tiled import VERSIONS, Element

# Ground: # earth, / \ steep slopes, a b c d shallow slopes, = plank, ~ water,
# ^ spikes, H ladder, B bricks, S stone block.
# Backdrop: T tree, U bush, F fence (each by its bottom left tile), * flowers,
# o berries, r boulder, m mushrooms, > signpost.
PLAN = r"""
............................................................
............................................................
............................................................
............................................................
............................................................
............................................................
............................................................
...................................*o.m.....................
..................................#####.....................
...................................###......................
............................................................
.............T...*m..........===..........===HBB.....F...*T.
*o.........ab######\.........................HBB..../#######
##..*F..>ab#########\*r......U...*..m..T...*.HBB^^S/########
#######################=====################################
#######################~~~~~################################
#######################~~~~~################################
""".split()
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)

# Class, name, the column of its middle, the row it stands on, and its size.
OBJECTS = (
    ("hero", "p1", 3.5, 14, 24, 40),
    ("guard", "guard1", 35.5, 14, 24, 40),
    ("goal", "goal", 56.5, 12, 32, 64),
)
SLOPES = dict(zip("/\\abcd", meadow.SLOPES))
SINGLE_TILES = {"^": meadow.SPIKES, "H": meadow.LADDER, "S": meadow.MOSSY_BLOCK}
# First tile, columns and rows.
STAMPS = {
    "T": (meadow.TREE, 3, 4),
    "U": (meadow.BUSH, 2, 1),
    "F": (meadow.FENCE[0], 3, 1),
    "o": (meadow.BERRIES, 1, 1),
    "r": (meadow.BOULDER, 1, 1),
    "m": (meadow.MUSHROOMS, 1, 1),
    ">": (meadow.SIGNPOST, 1, 1),
}
Cells = dict[tuple[int, int], int]


def _mark(x: int, y: int) -> str:
    """The plan, continued beyond its edges."""
    return PLAN[max(0, min(HEIGHT - 1, y))][max(0, min(WIDTH - 1, x))]


def _earth(x: int, y: int) -> int:
    if _mark(x, y - 1) in SLOPES:
        return SLOPES[_mark(x, y - 1)] + meadow.COLUMNS
    around = frozenset(
        (dx, dy) for dx, dy in meadow.AROUND if _mark(x + dx, y + dy) in ("#", *SLOPES)
    )
    if len(around) == len(meadow.AROUND) and noise(x, y) < 0.2:
        return meadow.PEBBLES[x % 2]
    return meadow.GROUND[meadow.significant(around)]


def _ground_tile(x: int, y: int) -> int | None:
    mark, above = _mark(x, y), _mark(x, y - 1)
    if mark == "#":
        return _earth(x, y)
    if mark == "=":
        return meadow.PLANKS[1 - (_mark(x - 1, y) == "#") + (_mark(x + 1, y) == "#")]
    if mark == "~":
        return meadow.WATER if above == "~" else meadow.WATER_SURFACE
    if mark == "B":
        return meadow.BRICKS if above == "B" else meadow.MOSSY_BRICKS
    return {**SLOPES, **SINGLE_TILES}.get(mark)


def _ground() -> Cells:
    tiles = {(x, y): _ground_tile(x, y) for y in range(HEIGHT) for x in range(WIDTH)}
    return {cell: tile for cell, tile in tiles.items() if tile is not None}


def _backdrop() -> Cells:
    cells: Cells = {}
    for y, row in enumerate(PLAN):
        for x, mark in enumerate(row):
            if mark in STAMPS:
                first, columns, rows = STAMPS[mark]
                for part in range(columns * rows):
                    down, across = divmod(part, columns)
                    cell = (x + across, y - rows + 1 + down)
                    cells[cell] = first + meadow.at(across, down)
            elif mark == "*":
                cells[x, y] = meadow.FLOWERS[x % 3]
            elif mark == "." and _mark(x, y + 1) == "#":
                cells.setdefault((x, y), meadow.TUFTS[x % 3])
    return cells


def _tile_layer(number: int, name: str, cells: Cells) -> Element:
    rows = (",".join(str(cells.get((x, y), -1) + 1) for x in range(WIDTH)) for y in range(HEIGHT))
    data = Element("data", encoding="csv")
    data.text = "\n" + ",\n".join(rows) + "\n"
    layer = Element("layer", id=number, name=name, width=WIDTH, height=HEIGHT)
    return layer.holding(data)


def _image_layer(number: int, name: str, parallax: float) -> Element:
    image = Element(
        "image",
        source=f"../tilesets/meadow-{name.lower()}.png",
        width=scenery.BACKGROUND_WIDTH,
        height=scenery.BACKGROUND_HEIGHT,
    )
    layer = Element("imagelayer", id=number, name=name, parallaxx=parallax, repeatx=1)
    return layer.holding(image)


def _objects(number: int) -> Element:
    layer = Element("objectgroup", id=number, name="Objects")
    for id, (kind, name, column, row, width, height) in enumerate(OBJECTS, 1):
        x, y = round(column * SIZE - width / 2), row * SIZE - height
        box = {"x": x, "y": y, "width": width, "height": height}
        layer.holding(Element("object", id=id, name=name, type=kind, **box))
    return layer


def start() -> Element:
    return Element(
        "map",
        **VERSIONS,
        orientation="orthogonal",
        renderorder="right-down",
        width=WIDTH,
        height=HEIGHT,
        tilewidth=SIZE,
        tileheight=SIZE,
        infinite=0,
        backgroundcolor="#4f94de",
        nextlayerid=7,
        nextobjectid=len(OBJECTS) + 1,
    ).holding(
        Element("tileset", firstgid=1, source="../tilesets/meadow.tsx"),
        _image_layer(1, "Sky", 0.1),
        _image_layer(2, "Mountains", 0.25),
        _image_layer(3, "Hills", 0.5),
        _tile_layer(4, "Backdrop", _backdrop()),
        _tile_layer(5, "Ground", _ground()),
        _objects(6),
    )
