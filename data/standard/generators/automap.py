"""The tiles with special meanings in automapping rules, numbered as Tiled numbers its own."""

from collections.abc import Callable
from math import hypot

from canvas import Canvas
from palette import CLEAR, Colour
from tiled import Tile, Tileset

SIDE = 32

Sign = Callable[[float, float], bool]

# Each sign says which places it covers, measured from the tile's middle.
SIGNS: dict[str, tuple[Colour, Sign]] = {
    "Negate": ((224, 27, 36, 255), lambda x, y: abs(abs(x) - abs(y)) < 2.5 and abs(x) < 9),
    "Ignore": ((119, 118, 123, 255), lambda x, y: abs(y) < 2 and (x + 10) % 8 < 4 and abs(x) < 10),
    "NonEmpty": ((38, 162, 105, 255), lambda x, y: hypot(x, y) < 8.5),
    "Empty": ((28, 113, 216, 255), lambda x, y: 5.5 < hypot(x, y) < 8.5),
    "Other": ((229, 140, 10, 255), lambda x, y: 5 < abs(x) + abs(y) < 11),
}


def _picture(colour: Colour, sign: Sign) -> Canvas:
    def paint(column: int, row: int) -> Colour:
        x, y = column - SIDE / 2 + 0.5, row - SIDE / 2 + 0.5
        return colour if sign(x, y) or 13 < max(abs(x), abs(y)) < 15 else CLEAR

    return Canvas.painted(SIDE, SIDE, paint)


def tileset() -> Tileset:
    tiles = [Tile(_picture(*look), match_type=name) for name, look in SIGNS.items()]
    return Tileset("automap-tiles", len(tiles), dict(enumerate(tiles)), fits_grid=True)
