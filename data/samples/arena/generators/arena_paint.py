"""The palette, and a picture that is painted with whole shapes at a time.

A shape is its distance from each pixel, negative inside. Ramps run from shadow to light.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np
from canvas import Canvas
from numpy.typing import NDArray
from palette import Colour, Ramp, ramp, translucent

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]

INK, WHITE = ramp("1d1a2e fffbea")
SHADOW = translucent(INK, 84)

STEEL = ramp("2b2a40 44455e 686c85 9aa0b2 d3d8dc")
BLUE = ramp("1f2f6b 2653a8 3584dc 63b8f5 c2ecff")
YELLOW = ramp("70401f b8721f f0ae2b ffdc5c fff6bd")
RED = ramp("561a35 96233c d63c3c f9734f ffc08a")
ORANGE = ramp("632a2a a84728 e87426 ffa845 ffe2a0")
PLUM = ramp("2e1c4a 532a73 8440a0 b66bc7 ecb4ec")
CHAR = ramp("1d1a2e 2b2a40 3c3748 564c56 7a6a68")
FIRE = ramp("96233c e8532c ff9a33 ffdc5c fffbea")
SMOKE = ramp("3c3748 5d5768 868092 b4afb8 e2dfdc")
MINT = ramp("17504a 1f8a62 3fcf84 a2f5b0 fffbea")
WOOD = ramp("44292f 6e4334 9c683e c7965a e8c588")
BRICK = ramp("4f2631 853a36 b8583f d9814f f2b27a")
STONE = ramp("35344d 56566e 7f8194 a9abb2 d5d4cb")
GRASS = ramp("2f6648 478548 5c9c4c 74b054 a3cc68")
LEAF = ramp("173a3c 1f5744 2f7a48 519e48 92c856")
AUTUMN = ramp("4f2e33 85452f bd702f e3a03a f7d465")
PINE = ramp("15283a 1b424a 27605a 3b8068 62a37a")
SAND = ramp("6e5340 a07e52 c4a268 d6b87a e8d39a")
MUD = ramp("33382e 3f6f5c 555a36 666b3c 8fb07a")
RIVER = ramp("1f4f82 27699f 3286b8 56b0cf c9f0ec")
SNOW = ramp("7c8cb8 a9bbd9 cddbea e2ebf2 fbfdf8")
SLUSH = ramp("5d5f80 8488a6 9a9fba abb1c8 c8d0e0")
PEAT = ramp("44405a 5a8394 756f70 878079 b9c9c6")
FJORD = ramp("172a54 1d3d70 27578c 4a8ab5 d5f1f5")


@cache
def grain(width: int, height: int, size: float, seed: int, stretch: float = 1) -> Field:
    """Noise from about -1 to 1 in blotches of a size, which repeats without a seam."""
    field = np.random.RandomState(seed).uniform(-1, 1, (height, width))
    for axis, reach in ((0, size), (1, size * stretch)):
        steps = range(-int(2 * reach), int(2 * reach) + 1)
        field = np.sum([np.roll(field, n, axis) * np.exp(-((n / reach) ** 2)) for n in steps], 0)
    rounded: Field = np.round((field - field.mean()) / field.std() / 2, 4)
    return rounded


def moved(mask: Mask, right: int, down: int) -> Mask:
    """What comes in from beyond the edge is empty."""
    reach = max(abs(right), abs(down))
    height, width = mask.shape
    return np.pad(mask, reach)[reach - down :, reach - right :][:height, :width]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


class Picture:
    """`x` and `y` count from its middle."""

    def __init__(self, width: int, height: int = 0) -> None:
        height = height or width
        self.pixels = np.zeros((height, width, 4), np.uint8)
        rows, columns = np.indices((height, width))
        self.x: Field = columns + 0.5 - width / 2
        self.y: Field = rows + 0.5 - height / 2

    def box(self, x: float, y: float, width: float, height: float, rounding: float = 0) -> Field:
        across = np.abs(self.x - x) - width / 2 + rounding
        down = np.abs(self.y - y) - height / 2 + rounding
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        shape: Field = outside + np.minimum(np.maximum(across, down), 0) - rounding
        return shape

    def disc(self, x: float, y: float, radius: float, squash: float = 1) -> Field:
        shape: Field = np.hypot(self.x - x, (self.y - y) * squash) - radius
        return shape

    def stroke(self, points: Sequence[tuple[float, float]], radius: float) -> Field:
        shape = np.full(self.x.shape, np.inf)
        for (x, y), (to_x, to_y) in zip(points, points[1:]):
            dx, dy = to_x - x, to_y - y
            along = np.clip(((self.x - x) * dx + (self.y - y) * dy) / (dx * dx + dy * dy), 0, 1)
            shape = np.minimum(shape, np.hypot(self.x - x - along * dx, self.y - y - along * dy))
        return shape - radius

    def bearing(self, x: float = 0, y: float = 0) -> Field:
        angles: Field = np.round(np.arctan2(self.y - y, self.x - x), 5)
        return angles

    def grain(self, size: float, seed: int, stretch: float = 1) -> Field:
        return grain(self.x.shape[1], self.x.shape[0], size, seed, stretch)

    @property
    def covered(self) -> Mask:
        opaque: Mask = self.pixels[..., 3] == 255
        return opaque

    def fill(self, mask: Mask, colour: Colour) -> None:
        self.pixels[mask] = colour

    def dot(self, x: float, y: float, colour: Colour, width: int = 1, height: int = 1) -> None:
        across, down = self.x - np.floor(x), self.y - np.floor(y)
        self.fill((across > 0) & (across < width) & (down > 0) & (down < height), colour)

    def shade(self, mask: Mask, colours: Ramp, steps: Field) -> None:
        chosen = np.clip(np.floor(steps + 0.5001), 0, len(colours) - 1).astype(int)
        self.pixels[mask] = np.array(colours, np.uint8)[chosen][mask]

    def plate(self, shape: Field, colours: Ramp, step: float | Field = 2, rim: bool = True) -> None:
        """A raised part, lit from the upper left, with a dark line where it lies on another."""
        mask = shape < 0
        if rim:
            self.fill(grown(mask) & self.covered, colours[0])
        lit = ~moved(mask, 0, 1) | ~moved(mask, 1, 0)
        dark = ~moved(mask, 0, -1) | ~moved(mask, -1, 0)
        self.shade(mask, colours, step + 1.0 * lit - 1.0 * dark)

    def dome(
        self, x: float, y: float, radius: float, colours: Ramp, rough: Field | int = 0
    ) -> None:
        across, down = (self.x - x) / radius, (self.y - y) / radius
        light = 3.7 - 2.1 * np.hypot(across + 0.35, down + 0.45)
        self.shade(np.hypot(across, down) + rough * 0.22 < 1, colours, light + rough * 0.7)

    def outline(self, colour: Colour = INK) -> Picture:
        self.fill(grown(self.covered) & ~self.covered, colour)
        return self

    def underlay(self, mask: Mask, colour: Colour = SHADOW) -> Picture:
        self.fill(mask & (self.pixels[..., 3] == 0), colour)
        return self

    def cast_shadow(self, right: int, down: int) -> Picture:
        solid, most = self.covered, max(right, down)
        for step in range(1, most + 1):
            self.underlay(moved(solid, right * step // most, down * step // most))
        return self

    def faded(self, alpha: int) -> Picture:
        self.pixels[..., 3] = np.minimum(self.pixels[..., 3], alpha)
        return self

    def paste(self, other: Picture, x: int = 0, y: int = 0, turn: float = 0) -> None:
        """With its middle at a place, turned clockwise by degrees."""
        sine, cosine = np.round([np.sin(np.radians(turn)), np.cos(np.radians(turn))], 4)
        height, width = other.x.shape
        columns = np.floor((self.x - x) * cosine + (self.y - y) * sine + width / 2).astype(int)
        rows = np.floor((self.y - y) * cosine - (self.x - x) * sine + height / 2).astype(int)
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        taken = other.pixels[rows.clip(0, height - 1), columns.clip(0, width - 1)]
        inside &= taken[..., 3] > 0
        self.pixels[inside] = taken[inside]

    def canvas(self) -> Canvas:
        canvas = Canvas(self.x.shape[1], self.x.shape[0])
        canvas.pixels = [(r, g, b, a) for r, g, b, a in self.pixels.reshape(-1, 4).tolist()]
        return canvas
