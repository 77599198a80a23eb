"""Tilesets and XML elements, spelled as Tiled 1.10 spells them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.sax.saxutils import quoteattr

from canvas import Canvas

VERSIONS = {"version": "1.10", "tiledversion": "1.10.2"}


class Element:
    """An XML element with either children or text. Attributes of None are left out."""

    def __init__(self, tag: str, /, **attributes: object) -> None:
        self.tag = tag
        self.attributes = attributes
        self.children: list[Element] = []
        self.text = ""

    def holding(self, *children: Element) -> Element:
        self.children.extend(children)
        return self

    def spelled(self, depth: int = 0) -> str:
        indent = " " * depth
        start = f"{indent}<{self.tag}" + "".join(
            f" {name}={quoteattr(str(value))}"
            for name, value in self.attributes.items()
            if value is not None
        )
        if self.text:
            return f"{start}>{self.text}</{self.tag}>\n"
        if not self.children:
            return f"{start}/>\n"
        inside = "".join(child.spelled(depth + 1) for child in self.children)
        return f"{start}>\n{inside}{indent}</{self.tag}>\n"

    def save(self, path: Path) -> None:
        declaration = '<?xml version="1.0" encoding="UTF-8"?>\n'
        path.write_bytes((declaration + self.spelled()).encode())


@dataclass
class Tile:
    """A tile's picture and what the tileset says of it."""

    picture: Canvas
    clip: str | None = None
    loop: bool = True
    material: str | None = None
    probability: float | None = None
    shape: Element | None = None
    frames: list[tuple[int, int]] = field(default_factory=list)
    match_type: str | None = None

    def element(self, number: int) -> Element | None:
        tile = Element("tile", id=number, type=self.clip, probability=self.probability)
        properties = Element("properties")
        if not self.loop:
            properties.holding(Element("property", name="loop", type="bool", value="false"))
        if self.material:
            properties.holding(Element("property", name="material", value=self.material))
        if self.match_type:
            properties.holding(Element("property", name="MatchType", value=self.match_type))
        shapes = Element("objectgroup", draworder="index", id=2)
        if self.shape:
            shapes.holding(self.shape)
        animation = Element("animation").holding(
            *(Element("frame", tileid=id, duration=ms) for id, ms in self.frames)
        )
        tile.holding(*(e for e in (properties, shapes, animation) if e.children))
        return tile if tile.children else None


def rectangle(x: int, y: int, width: int, height: int) -> Element:
    return Element("object", id=1, x=x, y=y, width=width, height=height)


def polygon(points: Sequence[tuple[int, int]]) -> Element:
    left, top = points[0]
    text = " ".join(f"{x - left},{y - top}" for x, y in points)
    shape = Element("object", id=1, x=left, y=top)
    return shape.holding(Element("polygon", points=text))


@dataclass
class Tileset:
    """Tiles of one size by their ids, which may leave gaps."""

    name: str
    columns: int
    tiles: dict[int, Tile] = field(default_factory=dict)
    offset: tuple[int, int] = (0, 0)
    wang_sets: list[Element] = field(default_factory=list)
    fits_grid: bool = False

    def add_clip(self, name: str, pictures: Sequence[Canvas], ms: int, loop: bool = True) -> None:
        """Appends the frames of a clip, each shown for `ms`, on a row of their own."""
        first = self._rows() * self.columns
        for number, picture in enumerate(pictures, first):
            self.tiles[number] = Tile(picture)
        frames = [(first + step, ms) for step in range(len(pictures))]
        self.tiles[first] = Tile(pictures[0], clip=name, loop=loop, frames=frames)

    def save(self, folder: Path) -> None:
        width, height = self.tiles[0].picture.width, self.tiles[0].picture.height
        sheet = Canvas(width * self.columns, height * self._rows())
        for number, tile in self.tiles.items():
            row, column = divmod(number, self.columns)
            sheet.paste(tile.picture, column * width, row * height)
        image = f"{self.name}.png"
        sheet.save(folder / image)

        root = Element(
            "tileset",
            **VERSIONS,
            name=self.name,
            tilewidth=width,
            tileheight=height,
            tilecount=self.columns * self._rows(),
            columns=self.columns,
            tilerendersize="grid" if self.fits_grid else None,
            fillmode="preserve-aspect-fit" if self.fits_grid else None,
        )
        if self.offset != (0, 0):
            root.holding(Element("tileoffset", x=self.offset[0], y=self.offset[1]))
        root.holding(Element("image", source=image, width=sheet.width, height=sheet.height))
        described = (self.tiles[id].element(id) for id in sorted(self.tiles))
        root.holding(*(element for element in described if element))
        if self.wang_sets:
            root.holding(Element("wangsets").holding(*self.wang_sets))
        root.save(folder / f"{self.name}.tsx")

    def _rows(self) -> int:
        return max(self.tiles, default=-1) // self.columns + 1
