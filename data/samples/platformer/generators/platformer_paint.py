"""The palette, and a picture on which shapes are shaded by the light from the upper left."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from canvas import Canvas, Point
from numpy.typing import NDArray
from palette import Colour, Ramp, ramp
from tiled import Tileset

Grid = NDArray[Any]
"""A truth or a number for each pixel."""

INK, WHITE = ramp("1a1228 fffaf0")
FUR = ramp("8c2f39 d1552f f58a3c ffc070")
CREAM = ramp("a97f96 e0c3b8 fff1dc")
TEAL = ramp("14434f 1c7a78 35b39b 9be8c4")
PLUME = ramp("261e45 3d376e 5d5c9e 9396d1")
CRIMSON = ramp("5c1638 a31f45 e0404f ff8570")
ROSE = ramp("8f3a6e d1608f f79cb4 ffd6dc")
GOLD = ramp("9a5226 e09a2f ffd45e fff5b8")
STEEL = ramp("3f4468 6c789e a9b9d1 edf5fa")
WOOD = ramp("3a2133 63363a 94583f c4874f e8ba78")
MOSS = ramp("173a40 245f4a 4a8f48 93bd4c e0e07a")
MAPLE = ramp("3f1a3d 6e2444 ab3a44 de6a3f f7a850")
PINE = ramp("1c2540 1d3c4b 27595a 3f7d66 7aa86f")
SOIL = ramp("21162b 2d1d33 45283d 683a45 96574f c2825f")
ROCK = ramp("11142b 191f3b 252f52 36497a 50709e 7ba3c2")
STONE = ramp("1b172f 262140 3a3459 575178 7f789b b3abc4")
GLOW = ramp("1b4a6e 1f86a0 3fcfc9 a5f7e0 f0fff5")
AMETHYST = ramp("3d2370 6f39a8 ab5fd9 e6a3f5")
FLAME = (CRIMSON[2], FUR[2], GOLD[2], GOLD[3])


def scatter(x: Any, y: Any, seed: int = 0) -> Grid:
    """Numbers in [0, 1) that depend on the whole numbers x and y alone."""
    value = np.asarray(x, np.int64) * 7349 + np.asarray(y, np.int64) * 19391 + seed * 8327 + 11
    for factor in (0x2C1B3C6D, 0x297A2D39, 0x2C1B3C6D):
        value = (value & 0xFFFFFFF) * factor
        value ^= value >> 17
    return np.asarray((value & 0xFFFF) / 0x10000)


def luck(*keys: int) -> float:
    return float(scatter(*keys))


@cache
def _sources(count: int, shift: int) -> Grid:
    return np.asarray(np.clip(np.arange(count) - shift, 0, count - 1))


def moved(grid: Grid, right: int, down: int) -> Grid:
    """What comes in at an edge repeats that edge."""
    grid = grid.take(_sources(grid.shape[0], down), 0) if down else grid
    return grid.take(_sources(grid.shape[1], right), 1) if right else grid


def grown(mask: Grid) -> Grid:
    sides = moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)
    return np.asarray(mask | sides)


def blurred(grid: Grid, times: int) -> Grid:
    grid = grid.astype(float)
    for _ in range(times):
        grid = (moved(grid, 1, 0) + grid + moved(grid, -1, 0)) / 3
        grid = (moved(grid, 0, 1) + grid + moved(grid, 0, -1)) / 3
    return grid


def polar(start: Point, degrees: float, length: float) -> Point:
    """The angle is above straight ahead."""
    angle = math.radians(degrees)
    return (start[0] + length * math.cos(angle), start[1] - length * math.sin(angle))


class Cells(NamedTuple):
    """For each pixel: the way from its cell's middle, the room to the cell's edge, and its luck."""

    dx: Grid
    dy: Grid
    gap: Grid
    luck: Grid


@cache
def pebbles(width: int, height: int, size: Point, seed: int, period: int = 9600) -> Cells:
    """Uneven cells, which repeat after `period` pixels."""
    y, x = np.mgrid[:height, :width]
    row, column = np.mgrid[-1 : int(height / size[1]) + 2, -1 : int(width / size[0]) + 2]
    key = (column % round(period / size[0]), row % round(period / size[1]))
    xs = np.floor((column + 0.1 + 0.8 * scatter(*key, seed)) * size[0]).astype(int).ravel()
    ys = np.floor((row + 0.1 + 0.8 * scatter(*key, seed + 1)) * size[1]).astype(int).ravel()
    corner = (y // size[1] * row.shape[1] + x // size[0]).astype(int)
    best, first, second = corner, np.inf + x, np.inf + x
    for across, down in np.ndindex(3, 3):
        cell = corner + down * row.shape[1] + across
        away = np.sqrt((x - xs[cell]) ** 2 + ((y - ys[cell]) * size[0] / size[1]) ** 2)
        best = np.where(away < first, cell, best)
        first, second = np.minimum(first, away), np.minimum(second, np.maximum(first, away))
    return Cells(x - xs[best], y - ys[best], second - first, scatter(*key, seed + 2).ravel()[best])


def bricks(width: int, height: int, size: tuple[int, int], seed: int) -> Cells:
    """Courses that repeat with each tile."""
    y, x = np.mgrid[:height, :width]
    x = x + y // size[1] % 2 * size[0] // 2 + 4
    across, down = x % size[0], y % size[1]
    corner = (across % (size[0] - 2) == 1) & (down % (size[1] - 2) == 1)
    gap = np.where(corner, 0, 3 * np.minimum(across, down))
    lot = scatter(x % 32 // size[0], y % 32 // size[1], seed)
    return Cells(across - size[0] // 2, down - size[1] // 2, gap, lot)


class Art:
    """Shapes are given from `origin`, with y down, in units of `scale` pixels."""

    def __init__(self, width: int, height: int, origin: Point = (0, 0), scale: float = 1) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.rgba = np.zeros((height, width, 4), np.uint8)
        self.row, self.column = np.mgrid[:height, :width]
        self.x = (self.column + 0.5 - origin[0]) / scale
        self.y = (self.row + 0.5 - origin[1]) / scale
        self.all = self.row >= 0

    @property
    def covered(self) -> Grid:
        return self.rgba[..., 3] > 0

    @property
    def dither(self) -> Grid:
        """An ordered pattern between -0.5 and 0.5."""
        return np.asarray(((self.column + self.row) % 2 * 2 + self.row % 2) / 4 - 0.375)

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Grid:
        return np.asarray(np.hypot((self.x - x) / across, (self.y - y) / (down or across)) <= 1)

    def box(self, left: float, top: float, width: float, height: float) -> Grid:
        across, down = self.x - left, self.y - top
        return np.asarray((across >= 0) & (across < width) & (down >= 0) & (down < height))

    def rod(self, start: Point, end: Point, first: float, last: float = 0) -> Grid:
        """A capsule that tapers from the first radius to the last."""
        dx, dy, inside = end[0] - start[0], end[1] - start[1], ~self.all
        rows = abs(self.y[:, 0] - start[1] - dy / 2) <= abs(dy) / 2 + max(first, last)
        x, y = self.x[:1] - start[0], self.y[rows, :1] - start[1]
        part = ((x * dx + y * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        radius = first + ((last or first) - first) * part
        inside[rows] = (x - dx * part) ** 2 + (y - dy * part) ** 2 <= radius**2
        return np.asarray(inside)

    def shape(self, *numbers: float, at: Point = (0, 0)) -> Grid:
        """A polygon: x, y, x, y and so on."""
        points = [(x + at[0], y + at[1]) for x, y in zip(numbers[::2], numbers[1::2])]
        inside = ~self.all
        for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]):
            if ay != by:
                left = self.x < ax + (self.y - ay) * (bx - ax) / (by - ay)
                inside ^= ((ay > self.y) != (by > self.y)) & left
        return np.asarray(inside)

    def feather(self, root: Point, degrees: float, length: float, radius: float) -> Grid:
        widest, tip = polar(root, degrees, length * 0.65), polar(root, degrees, length)
        halves = self.rod(root, widest, radius * 0.6, radius) | self.rod(widest, tip, radius, 0.5)
        return np.asarray(halves)

    def arch(self, x: float, top: float, half: float, bottom: float) -> Grid:
        """A pointed one."""
        rise = np.maximum(0, top + half * 1.55 - self.y)
        inside = np.hypot(abs(self.x - x) + half * 0.7, rise) < half * 1.7
        return np.asarray(inside & (self.y < bottom))

    def flat(self, mask: Grid, colour: Colour) -> None:
        self.rgba[mask] = colour

    def toned(self, mask: Grid, colours: Ramp, step: Grid) -> None:
        """Each pixel takes that step of the ramp."""
        steps = np.floor(step[mask] + 1e-6).astype(int)
        self.rgba[mask] = np.array(colours, np.uint8).take(steps, 0, mode="clip")

    def solid(self, mask: Grid, colours: Ramp, depth: int = 2, line: Colour | None = INK) -> None:
        """A rounded thing with an outline. `depth` is how far in its shading reaches."""
        rows, columns = np.nonzero(mask)
        if not len(rows):
            return
        depth = round(depth * self.scale)
        near = tuple(slice(max(0, n.min() - 9), n.max() + 10) for n in (rows, columns))
        height, light = blurred(mask[near], depth * depth // 2 + 1), np.zeros(mask.shape)
        across, down = (moved(height, -x, -y) - moved(height, x, y) for x, y in ((1, 0), (0, 1)))
        light[near] = 0.56 + (0.3 * across + 0.42 * down) * (0.6 + 0.65 * depth)
        if line:
            self.flat(grown(mask), line)
        self.toned(mask, colours, light * len(colours))

    def glow(self, x: float, y: float, radius: float, colour: Colour, strength: int) -> None:
        """Translucent rings, behind what is there."""
        near = 1 - np.hypot(self.x - x, self.y - y) / radius
        rings = tuple((*colour[:3], round(strength * (n / 6) ** 1.6)) for n in range(1, 7))
        step = near * 6 + self.dither * 0.6 - 0.3
        self.toned((step > 0) & ~self.covered, rings, step)

    def stamp(self, other: Art, left: float, top: float) -> None:
        """What leaves at one side comes in at the other."""
        rows, columns = np.nonzero(other.covered)
        kept = (rows + int(top) >= 0) & (rows + int(top) < self.height)
        rows, columns = rows[kept], columns[kept]
        self.rgba[rows + int(top), (columns + int(left)) % self.width] = other.rgba[rows, columns]

    def canvas(self, left: int = 0, top: int = 0, size: int = 0) -> Canvas:
        """All of it, or a square."""
        part = self.rgba[top:, left:][: size or None, : size or None]
        canvas = Canvas(part.shape[1], part.shape[0])
        words, places = np.unique(part.copy().view(np.uint32), return_inverse=True)
        colours = [(r, g, b, a) for r, g, b, a in words.view(np.uint8).reshape(-1, 4).tolist()]
        canvas.pixels = list(map(colours.__getitem__, places.ravel().tolist()))
        return canvas


Clip = tuple[Sequence[Art | Canvas], int]
"""Frames, and the milliseconds of each. Below 0, the clip holds its last frame."""


def sheet(name: str, offset: tuple[int, int] = (0, 0), **clips: Clip) -> Tileset:
    tiles = Tileset(name, max(len(frames) for frames, _ in clips.values()), offset=offset)
    for clip, (frames, ms) in clips.items():
        pictures = [frame.canvas() if isinstance(frame, Art) else frame for frame in frames]
        tiles.add_clip(clip, pictures, abs(ms), loop=ms > 0)
    return tiles


def cycle(frames: int) -> list[float]:
    """The angles of a loop."""
    return [math.tau * frame / frames for frame in range(frames)]
