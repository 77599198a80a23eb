"""A small picture in memory, the shapes that go on it, and PNG output."""

from __future__ import annotations

import math
import struct
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from palette import CLEAR, INK, Colour, Ramp, shade

Point = tuple[float, float]
NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def noise(*keys: int) -> float:
    """A number in [0, 1) that depends on the keys alone."""
    value = 0x9E3779B9
    for key in keys:
        value = (value ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        value = (value ^ value >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        value ^= value >> 13
    return value / 2**32


def lit(normal_x: float, normal_y: float) -> float:
    """How much light, 0 to 1, falls on a round surface that faces this way."""
    return 0.52 - 0.3 * normal_x - 0.42 * normal_y


class Canvas:
    """Pixels with y down. Drawing outside is ignored, and reads there are clear."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels = [CLEAR] * (width * height)

    @staticmethod
    def painted(width: int, height: int, paint: Callable[[int, int], Colour]) -> Canvas:
        canvas = Canvas(width, height)
        canvas.pixels = [paint(x, y) for x, y in canvas.positions()]
        return canvas

    @staticmethod
    def from_text(text: str, legend: Mapping[str, Colour]) -> Canvas:
        """One word a row and one letter a pixel, where a dot is clear."""
        rows = text.split()
        width = max(len(row) for row in rows)
        colours = {".": CLEAR, **legend}
        return Canvas.painted(width, len(rows), lambda x, y: colours[rows[y].ljust(width, ".")[x]])

    def positions(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def filled(self) -> list[tuple[int, int, Colour]]:
        """The pixels that are not clear."""
        return [(n % self.width, n // self.width, c) for n, c in enumerate(self.pixels) if c[3]]

    def get(self, x: int, y: int) -> Colour:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self.pixels[y * self.width + x] if inside else CLEAR

    def put(self, x: float, y: float, colour: Colour) -> None:
        if colour[3] and 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[int(y) * self.width + int(x)] = colour

    def paste(self, other: Canvas, left: float = 0, top: float = 0) -> None:
        left, top = math.floor(left + 0.5), math.floor(top + 0.5)
        for x, y, colour in other.filled():
            self.put(left + x, top + y, colour)

    def box(self, left: int, top: int, width: int, height: int, fill: Colour) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, fill)

    def line(self, start: Point, end: Point, colour: Colour) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        steps = max(1, round(max(abs(dx), abs(dy))))
        for step in range(steps + 1):
            self.put(start[0] + dx * step / steps, start[1] + dy * step / steps, colour)

    def limb(self, start: Point, end: Point, radii: Point, colours: Ramp) -> None:
        """A shaded capsule that tapers from the first radius to the second."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        length_squared = dx * dx + dy * dy or 1
        for x, y in _around((start, end), max(radii)):
            px, py = x + 0.5 - start[0], y + 0.5 - start[1]
            along = max(0, min(1, (px * dx + py * dy) / length_squared))
            radius = radii[0] + (radii[1] - radii[0]) * along
            nx, ny = (px - dx * along) / radius, (py - dy * along) / radius
            if nx * nx + ny * ny <= 1:
                self.put(x, y, shade(colours, lit(nx, ny)))

    def ball(self, centre: Point, radius: float, colours: Ramp) -> None:
        self.limb(centre, centre, (radius, radius), colours)

    def cropped(self, left: int, top: int, width: int, height: int) -> Canvas:
        return Canvas.painted(width, height, lambda x, y: self.get(left + x, top + y))

    def recoloured(self, change: Callable[[Colour], Colour]) -> Canvas:
        """A copy with every pixel that is not clear changed."""
        copy = Canvas(self.width, self.height)
        copy.pixels = [change(pixel) if pixel[3] else pixel for pixel in self.pixels]
        return copy

    def turned(self, degrees: float, pivot: Point) -> Canvas:
        """A copy turned clockwise."""
        sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))

        def source(x: int, y: int) -> Colour:
            dx, dy = x + 0.5 - pivot[0], y + 0.5 - pivot[1]
            return self.get(
                math.floor(pivot[0] + dx * cosine + dy * sine + 1e-6),
                math.floor(pivot[1] - dx * sine + dy * cosine + 1e-6),
            )

        return Canvas.painted(self.width, self.height, source)

    def outlined(self, colour: Colour = INK) -> Canvas:
        """A copy with a line round everything on it."""
        copy = Canvas(self.width, self.height)
        for x, y, _ in self.filled():
            for dx, dy in NEIGHBOURS:
                copy.put(x + dx, y + dy, colour)
        copy.paste(self)
        return copy

    def save(self, path: Path) -> None:
        """Writes an indexed PNG, so a picture has at most 256 colours."""
        colours = sorted(set(self.pixels))
        index = {colour: number for number, colour in enumerate(colours)}
        data = bytes(map(index.__getitem__, self.pixels))
        rows = b"".join(
            b"\0" + data[start:][: self.width] for start in range(0, len(data), self.width)
        )
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0)
        path.write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + _chunk(b"IHDR", header)
            + _chunk(b"PLTE", b"".join(bytes(colour[:3]) for colour in colours))
            + _chunk(b"tRNS", bytes(colour[3] for colour in colours))
            + _chunk(b"IDAT", zlib.compress(rows, 9))
            + _chunk(b"IEND", b"")
        )


def _around(points: Sequence[Point], margin: float) -> Iterator[tuple[int, int]]:
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    for y in range(math.floor(min(ys) - margin), math.ceil(max(ys) + margin)):
        for x in range(math.floor(min(xs) - margin), math.ceil(max(xs) + margin)):
            yield x, y


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = zlib.crc32(kind + data)
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
