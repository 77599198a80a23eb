"""The shooter's palette, and a painter that lights shapes as if they were cast in relief.

Scenery is cold and dim, the player is white and cyan, and only what hurts is pink or orange.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from copy import copy
from functools import reduce

import numpy as np
from canvas import Canvas, Point
from numpy.typing import NDArray
from palette import CLEAR, Colour, ramp, translucent

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Shape = Callable[[Field, Field], Field]
"""How far inside its edge each point is."""

COLOURS: list[Colour] = [CLEAR]
DARKER = [0]


def _ramp(text: str, alpha: int = 255) -> range:
    """Adds colours from shadow to light, and gives their numbers."""
    first = len(COLOURS)
    for colour in ramp(text):
        DARKER.append(max(first, len(COLOURS) - 1))
        COLOURS.append(translucent(colour, alpha))
    return range(first, len(COLOURS))


INK = _ramp("0a0818")
SHADOW = _ramp("05040f", 110)
DUSK = _ramp("0a0a1e 0f0f2a 161436 1f1943 2a1e50 38245c 4a2c68")
DEEP = _ramp("070c1c 091427 0b1e34 0e2a41 12384e 18495b 215d68")
ROCK = _ramp("16142b 211e3b 2d294c 3b365d 4b4670 5f5a85 7a769c")
DECK = _ramp("0f1a2b 16263a 1e344a 28445a 35586c 477182 65939e")
STEEL = _ramp("1d1c36 33365a 525c82 7f8db0 b4c3da")
PEARL = _ramp("3c4a7a 6a80b0 a3bbdc d8e8f5 ffffff")
AZURE = _ramp("16246b 1f47a8 2a78dc 4fb0f5")
CYAN = _ramp("146a9c 22b4d8 6cf0f5 e6ffff")
BEAM = _ramp("1f6fd0 2fb8ec 8af4ff ffffff", 190)
GLASS = _ramp("2a78dc 6cc8f5 c8f4ff", 120)
BRASS = _ramp("4a2430 86452e c27c34 eeb84c fff0a0")
JADE = _ramp("0e2a35 14504a 1f7d58 48b065 a4e682")
WINE = _ramp("33112f 611a40 9a2548 d0454f f58a70")
PLUM = _ramp("24164a 42267a 6a3aa8 9a64d0 cfa4f0")
PETAL = _ramp("3a2a66 63509a 9885c4 cbbde4 f5eefa")
PINK = _ramp("70104c d81e78 ff5fa8 ffc2e0 ffffff")
FIRE = _ramp("5c1a38 b02c34 f0602a ffa53a ffe27a fffdf0")
SMOKE = _ramp("1d1830 332a48 504264")

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 15 / 32


def disc(x: float, y: float, across: float, down: float = 0) -> Shape:
    down = down or across
    return lambda u, v: (1 - np.hypot((u - x) / across, (v - y) / down)) * min(across, down)


def _to_segment(u: Field, v: Field, start: Point, end: Point) -> tuple[Field, Field]:
    """The distance to it, and the share of its length at which it is nearest."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    u, v = u - start[0], v - start[1]
    along = np.clip((u * dx + v * dy) / (dx * dx + dy * dy or 1), 0, 1)
    return np.sqrt((u - dx * along) ** 2 + (v - dy * along) ** 2), along


def _points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (word.split(",") for word in text.split())]


def stroke(text: str, first: float, last: float = 0) -> Shape:
    """A line through "x,y x,y ..." whose radius goes from `first` to `last`."""
    points = _points(text)
    growth = ((last or first) - first) / (len(points) - 1)

    def inside(u: Field, v: Field) -> Field:
        depth = np.full(u.shape, -np.inf)
        for number, ends in enumerate(zip(points, points[1:])):
            distance, along = _to_segment(u, v, *ends)
            depth = np.maximum(depth, first + growth * (number + along) - distance)
        return depth

    return inside


def plate(text: str) -> Shape:
    """The polygon "x,y x,y ..."."""
    points = _points(text)

    def inside(u: Field, v: Field) -> Field:
        nearest, within = np.full(u.shape, np.inf), np.zeros(u.shape, bool)
        for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1]):
            nearest = np.minimum(nearest, _to_segment(u, v, (x0, y0), (x1, y1))[0])
            if y0 != y1:
                within ^= ((y0 > v) != (y1 > v)) & (u < x0 + (v - y0) * (x1 - x0) / (y1 - y0))
        return np.where(within, nearest, -nearest)

    return inside


def slab(x: float, y: float, across: float, down: float, corner: float = 1) -> Shape:
    """A box with cut corners, by its middle and half its size."""

    def inside(u: Field, v: Field) -> Field:
        a, b = across - abs(u - x), down - abs(v - y)
        depth: Field = np.minimum(np.minimum(a, b), (a + b - corner) * 0.7)
        return depth

    return inside


def leaf(start: float, end: float, width: float, bend: float = 0) -> Shape:
    """Pointed at both ends, along the x axis."""

    def inside(u: Field, v: Field) -> Field:
        along = (u - start) / (end - start)
        depth: Field = width * 4 * along * (1 - along) - abs(v - bend * along * along)
        return depth * 0.85

    return inside


def ring(radius: float, half_width: float) -> Shape:
    return lambda u, v: half_width - abs(np.hypot(u, v) - radius)


def placed(shape: Shape, degrees: float = 0, x: float = 0, y: float = 0) -> Shape:
    """Turned clockwise, then moved."""
    if not degrees:
        return lambda u, v: shape(u - x, v - y)
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return lambda u, v: shape((u - x) * cosine + (v - y) * sine, (v - y) * cosine - (u - x) * sine)


def paired(shape: Shape) -> Shape:
    """Its right half, and that mirrored."""
    return lambda u, v: shape(abs(u), v)


def joined(*shapes: Shape) -> Shape:
    return lambda u, v: reduce(np.maximum, [shape(u, v) for shape in shapes])


def within(shape: Shape, bounds: Shape) -> Shape:
    return lambda u, v: np.minimum(shape(u, v), bounds(u, v))


def whorl(shape: Shape, count: int, degrees: float = 0) -> Shape:
    """So many of it around the middle."""
    return joined(*(placed(shape, degrees + 360 * n / count) for n in range(count)))


def clouds(width: int, height: int, size: float, seed: int, roughness: float = 1.6) -> Field:
    """Noise around 0 with a deviation of 1, which repeats at its edges."""
    white = np.random.RandomState(seed).standard_normal((height, width))
    pitch = np.hypot(np.fft.fftfreq(height, 1)[:, None], np.fft.rfftfreq(width, 1)) * size
    spectrum = np.fft.rfft2(white) / (1 + pitch**2) ** (roughness / 2)
    spectrum[0, 0] = 0
    field = np.fft.irfft2(spectrum, white.shape)
    unit: Field = np.round(field / field.std(), 6)
    return unit


def shifted(mask: Mask, x: int, y: int) -> Mask:
    margin = max(abs(x), abs(y))
    return np.roll(np.pad(mask, margin), (y, x), (0, 1))[margin:-margin, margin:-margin]


def lighting(across: Field, down: Field) -> Field:
    """For ground that rises by these slopes: 0.55 where it is flat. The sun is at the top left."""
    light: Field = (0.42 * across + 0.62 * down + 0.55) / np.sqrt(1 + across**2 + down**2)
    return light


class Picture:
    """Numbers of COLOURS, with (0, 0) in the middle."""

    def __init__(self, width: int, height: int = 0, zoom: float = 1, degrees: float = 0) -> None:
        height = height or width
        self.cells = np.zeros((height, width), int)
        self.zoom, self.degrees = zoom, degrees
        self.x, self.y = np.meshgrid(
            (np.arange(width) - (width - 1) / 2) / zoom,
            (np.arange(height) - (height - 1) / 2) / zoom,
        )

    def at(self, x: float, y: float) -> Picture:
        """The same cells, with (0, 0) there."""
        view, turn = copy(self), math.radians(self.degrees)
        view.x = self.x - x * math.cos(turn) + y * math.sin(turn)
        view.y = self.y - x * math.sin(turn) - y * math.cos(turn)
        return view

    def depth(self, shape: Shape, shift: float = 0) -> Field:
        turned = placed(shape, self.degrees)
        return np.round(turned(self.x + shift / self.zoom, self.y + shift / self.zoom), 6)

    def fill(self, mask: Mask, colours: range, light: Field | float, dither: float = 0) -> None:
        height, width = mask.shape
        grain = np.tile(BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
        steps = np.floor(np.round(light * len(colours) + dither * grain, 5))
        self.cells[mask] = colours[0] + np.clip(steps, 0, len(colours) - 1).astype(int)[mask]

    def darken(self, mask: Mask) -> None:
        self.cells[mask] = np.array(DARKER)[self.cells[mask]]

    def part(
        self, shape: Shape, colours: range, bevel: float = 2, light: float = 0, edge: bool = True
    ) -> None:
        """A raised piece, rounded over `bevel` pixels, which shades what lies under it."""
        mask = self.depth(shape) > 0
        if edge:
            self.darken(shifted(mask, 1, round(2 * self.zoom)))
            rim = np.any([shifted(mask, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))], 0)
            for _ in range(3):
                self.darken(rim)
            self.cells[rim & (self.cells == 0)] = INK[0]
        # The heights of each pixel's lower right corner, and from them those of its other three.
        rest = 1 - np.clip(self.depth(shape, 0.5) / bevel, -0.5, 1)
        height = 0.8 * bevel * (1 - rest**2) * self.zoom
        falling = height - np.roll(height, (1, 1), (0, 1))
        rising = np.roll(height, 1, 0) - np.roll(height, 1, 1)
        slopes = (falling + rising) / 2, (falling - rising) / 2
        self.fill(mask, colours, lighting(*slopes) + light, 0.45 * (bevel * self.zoom > 6))

    def glow(self, shape: Shape, colours: range, reach: float, light: float = 0) -> None:
        """It shines by itself, and is brightest `reach` pixels inside."""
        depth = self.depth(shape)
        self.fill(depth > 0, colours, depth / reach + light)

    def groove(self, shape: Shape) -> None:
        self.darken(self.depth(shape) > 0)

    def paste(self, other: Picture, left: int, top: int) -> None:
        """What sticks out comes in again at the other side."""
        rows, columns = np.nonzero(other.cells)
        height, width = self.cells.shape
        self.cells[(rows + top) % height, (columns + left) % width] = other.cells[rows, columns]

    def canvas(self) -> Canvas:
        canvas = Canvas(self.cells.shape[1], self.cells.shape[0])
        canvas.pixels = [COLOURS[number] for number in self.cells.ravel().tolist()]
        return canvas
