"""One scene at 1280×720, as a Tilestage project and as a LÖVE game.

Four layers of 32 px tiles, with every cell filled: opaque ground, then three of cut-out shapes.
The sprites are 32 px balls with soft edges, all in view, each drifting its own way.
"""

import base64
import json
import math
import random
import shutil
import struct
import zlib
from pathlib import Path
from typing import Callable
from xml.sax.saxutils import quoteattr

WIDTH, HEIGHT, TILE, LAYERS, KINDS = 1280, 720, 32, 4, 8
PERIOD = 64
"""The map repeats after this many cells, so that a large one is quick to make."""

Pixel = tuple[int, int, int, int]


def _write_png(path: Path, width: int, pixel: Callable[[int, int], Pixel]) -> None:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (b"\0" + b"".join(bytes(pixel(x, y)) for x in range(width)) for y in range(TILE))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, TILE, 8, 6, 0, 0, 0))
        + chunk(b"IDAT" + zlib.compress(b"".join(rows)))
        + chunk(b"IEND")
    )


def _tile(x: int, y: int) -> Pixel:
    kind = x // TILE
    solid = kind < KINDS or math.sin(x * 0.3 + kind) + math.cos(y * 0.25 + kind) > 0.2
    return (40 + kind * 6, 90 + (x * y) % 60, 200 - kind * 6, 255 if solid else 0)


def _ball(x: int, y: int) -> Pixel:
    depth = TILE / 2 - math.hypot(x + 0.5 - TILE / 2, y + 0.5 - TILE / 2)
    return (255 - 4 * y, 60 + 4 * x, 60, round(255 * max(0, min(1, depth / 2))))


def _pattern(layer: int) -> list[list[int]]:
    chance = random.Random(layer)
    return [
        [1 + layer * KINDS + chance.randrange(KINDS) for _ in range(PERIOD)] for _ in range(PERIOD)
    ]


def _balls(count: int) -> list[list[int]]:
    chance = random.Random(count)
    spans = ((40, WIDTH - 40), (40, HEIGHT - 40), (-8, 8), (-8, 8))
    return [[chance.randint(*span) for span in spans] for _ in range(count)]


def _write_images(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _write_png(folder / "tiles.png", TILE * KINDS * LAYERS, _tile)
    _write_png(folder / "ball.png", TILE, _ball)


def _tileset(name: str, count: int, first: str = "") -> str:
    return (
        f'<tileset {first} name="{name}" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{count}" columns="{count}">'
        f'<image source="{name}.png" width="{TILE * count}" height="{TILE}"/></tileset>'
    )


def _layer(layer: int, size: int) -> str:
    rows = (struct.pack(f"<{PERIOD}I", *row) * (size // PERIOD) for row in _pattern(layer))
    data = base64.b64encode(zlib.compress(b"".join(rows) * (size // PERIOD), 1)).decode()
    return (
        f'<layer name="{layer}" width="{size}" height="{size}">'
        f'<data encoding="base64" compression="zlib">{data}</data></layer>'
    )


def _ball_object(x: int, y: int, across: int, down: int) -> str:
    return (
        f'<object type="ball" x="{x}" y="{y}"><properties>'
        f'<property name="velocity.x" value="{across}"/>'
        f'<property name="velocity.y" value="{down}"/></properties><point/></object>'
    )


def write_project(folder: Path, size: int, balls: int) -> Path:
    """The player starts in the middle of the first screen."""
    if (folder / "project.tilestage").exists():
        return folder
    _write_images(folder)
    (folder / "ball.tsx").write_text(_tileset("ball", 1))
    (folder / "ball.prefab").write_text(
        '<prefab version="1"><velocity/><sprite sheet="ball.tsx" anchor="centre"/></prefab>'
    )
    parts = [
        f'<map orientation="orthogonal" width="{size}" height="{size}" '
        f'tilewidth="{TILE}" tileheight="{TILE}">',
        _tileset("tiles", KINDS * LAYERS, 'firstgid="1"'),
        *(_layer(layer, size) for layer in range(LAYERS)),
        f'<objectgroup name="things"><object type="walker" x="{WIDTH / 2}" y="{HEIGHT / 2}"/>',
        *(_ball_object(*ball) for ball in _balls(balls)),
        "</objectgroup></map>",
    ]
    (folder / "map.tmx").write_text("\n".join(parts))
    (folder / "project.tilestage").write_text(
        '<project version="1"><game title="Benchmark" map="map.tmx"/>'
        f'<display width="{WIDTH}" height="{HEIGHT}"/></project>'
    )
    return folder


def write_love_game(folder: Path, source: Path, balls: int, frames: int) -> Path:
    def table(value: object) -> str:
        return json.dumps(value).replace("[", "{").replace("]", "}")

    _write_images(folder)
    shutil.copytree(source, folder, dirs_exist_ok=True)
    layers = [
        [row[: WIDTH // TILE] for row in _pattern(layer)[: math.ceil(HEIGHT / TILE)]]
        for layer in range(LAYERS)
    ]
    (folder / "scene.lua").write_text(
        f"return {{layers = {table(layers)}, balls = {table(_balls(balls))}, frames = {frames}}}"
    )
    return folder


def write_journey(folder: Path, standard: Path) -> Path:
    """Two maps that lead to each other, with music, and a hero who fights his way across each."""
    folder.mkdir(exist_ok=True)
    cells = ",".join("0" * 400 + "2" * 40)
    for name, other, tune in (("a", "b", "win"), ("b", "a", "die")):
        things = [("hero", 50), *(("guard", x) for x in (300, 600)), ("checkpoint", 700)]
        things += [("coin", x) for x in range(100, 1100, 50)]
        objects = "".join(f'<object type="{kind}" x="{x}" y="320"/>' for kind, x in things)
        (folder / f"{name}.tmx").write_text(
            '<map orientation="orthogonal" width="40" height="11" tilewidth="32" tileheight="32">'
            f'<properties><property name="music.source" value=":/sounds/{tune}.wav"/>'
            "</properties>"
            f'<tileset firstgid="1" source={quoteattr(str(standard / "tilesets/meadow.tsx"))}/>'
            f'<layer width="40" height="11"><data encoding="csv">{cells}</data></layer>'
            f'<objectgroup>{objects}<object type="exit" x="1200" y="320"><properties>'
            f'<property name="variable.map" value="{other}.tmx"/></properties></object>'
            "</objectgroup></map>"
        )
    (folder / "project.tilestage").write_text('<project version="1"><game map="a.tmx"/></project>')
    blows = (f"{tick} attack 1\n{tick} attack 0\n" for tick in range(0, 216_000, 20))
    (folder / "input.run").write_text("0 right 1\n" + "".join(blows))
    return folder
