"""Walls, trees and buildings. Their tiles are larger than a cell, to make room for a shadow."""

import numpy as np
from arena_ground import SIZE, Season, wang_set
from arena_paint import (
    AUTUMN,
    BRICK,
    GRASS,
    INK,
    LEAF,
    PINE,
    RED,
    SAND,
    SNOW,
    STEEL,
    STONE,
    WOOD,
    YELLOW,
    Mask,
    Picture,
    grain,
    moved,
)
from palette import Ramp
from tiled import Tile, Tileset, rectangle

WALL_SIZE, PROP_SIZE, FACE = 40, 96, 8
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def _courses(
    picture: Picture, mask: Mask, colours: Ramp, step: int, length: int, high: int
) -> None:
    """Masonry in which every other course is set off by half a block."""
    course, down = np.divmod(np.floor(picture.y + 12), high)
    block, along = np.divmod(np.floor(picture.x + 12) + course % 2 * (length // 2), length)
    worn = (block * 3 + course * 5) % 7 == 2
    joint = (down == high - 1) | (along == length - 1)
    picture.shade(mask, colours, np.where(joint, step - 1.0, step + 1.0 * (worn & (down == 0))))


def wall(season: Season, joins: int, variant: int) -> Picture:
    """`joins` is the sum of the sides on which the wall goes on."""
    picture = Picture(WALL_SIZE)
    cell = picture.box(0, 0, SIZE, SIZE) < 0
    north, east, south, west = (24 * bool(joins & side) for side in (NORTH, EAST, SOUTH, WEST))
    x, y = (east - west) / 2, (south - north) / 2
    whole = picture.box(x, y, SIZE + east + west, SIZE + north + south, 2)
    top = picture.box(x, y - FACE / 2, SIZE + east + west, SIZE + north + south - FACE, 2)
    _courses(picture, cell & (whole < 0), STONE, 1, 8, 4)
    _courses(picture, cell & (top < 0), STONE, 3, 12, 8)
    picture.fill(cell & (top < -2) & (picture.grain(0.6, joins + variant) > 0.9), STONE[2])
    rim = cell & (top < 0) & (top > -2)
    picture.fill(rim, STONE[4])
    picture.fill(rim & (picture.x > 10) & (east == 0), STONE[2])
    patch = picture.grain(2.4, 7 * joins + variant) + picture.box(0, 0, SIZE, SIZE) / -14
    if season.snows:
        _courses(picture, cell & (top < 0), STONE, 2, 12, 8)
        drift = cell & (top + 1.6 * np.pad(grain(SIZE, SIZE, 2, 3), 8, "wrap") < -5.5)
        picture.fill(cell & moved(drift, 0, 1), SNOW[0])
        picture.shade(drift, SNOW, 3.0 + (patch > 0.7))
    elif variant:
        moss = cell & (whole < -1) & (patch + 0.4 * picture.grain(0.6, 1) > 0.95)
        picture.shade(moss, GRASS, np.where(top < 0, 2.5 + picture.grain(0.7, 2), 0))
    picture.fill(cell & (whole < 0) & (whole > -1), INK)
    solid = picture.covered
    for step in range(1, 7):
        beside = moved(solid, step, step * 2 // 3)
        picture.underlay(beside & ~((picture.x > 12) & (east > 0) & (picture.y < 12)))
    picture.pixels[((picture.y > 12) & (south > 0)) | ((picture.x > 12) & (east > 0))] = 0
    picture.underlay((picture.box(0, 14, SIZE, 4) < 0) & (west > 0) & (south == 0))
    return picture.underlay((picture.box(15, 0, 6, SIZE) < 0) & (north > 0) & (east == 0))


def bricks(season: Season, variant: int) -> Picture:
    picture = Picture(WALL_SIZE)
    block = picture.box(0, 0, SIZE, SIZE, 1.5)
    _courses(picture, block < 0, BRICK, 1, 8, 4)
    _courses(picture, (block < 0) & (picture.y < 4), BRICK, 3, 8, 4)
    picture.fill((block < 0) & (np.abs(picture.y - 3.5) < 0.5), BRICK[4])
    crack = [(-6 + 5 * variant, -11), (-3 + 3 * variant, -6), (-5 + 5 * variant, -2), (variant, 3)]
    picture.fill(picture.stroke(crack, 0.55) < 0, BRICK[1])
    if season.snows:
        drift = picture.disc(-8 + 7 * variant, -10, 7, 1.6) + 2 * picture.grain(1.5, variant)
        picture.plate(np.maximum(drift, block), SNOW, 4, False)
    picture.fill((block < 0) & (block > -1), BRICK[0])
    return picture.cast_shadow(5, 3)


def tree(colours: Ramp, seed: int) -> Picture:
    picture, dice = Picture(PROP_SIZE), np.random.RandomState(seed)
    x, y = dice.randint(-3, 4), dice.randint(-9, -4)
    picture.plate(picture.box(x, 6, 6, 12, 2), WOOD, 1)
    leaves = picture.grain(1.1, seed, 1.3)
    picture.dome(x, y + 1, 16, colours[:2], leaves)
    clumps: list[tuple[float, float]] = [
        (np.cos(n * 0.9 + seed) * 11, np.sin(n * 0.9 + seed) * 9) for n in range(7)
    ]
    for across, down in sorted([*clumps, (-1, -3)], key=lambda place: -place[1]):
        shades = colours[:4] if across + down > 5 else colours[1:] + colours[4:]
        picture.dome(x + across, y + down, dice.uniform(7, 9.5), shades, leaves)
    return picture.outline(colours[0]).underlay(picture.disc(x + 7, 6, 18, 1.5) + 2 * leaves < 0)


def pine(seed: int) -> Picture:
    picture, dice = Picture(PROP_SIZE), np.random.RandomState(seed)
    x, rough = dice.randint(-3, 4), picture.grain(1.2, seed)
    across = picture.x - x
    picture.plate(picture.box(x, 8, 6, 8, 1), WOOD, 1)
    for tier, width in enumerate((18, 14.5, 11, 7)):
        hem = 9 - tier * (7 + seed % 2)
        skirt = hem - across**2 / width / 4 - np.abs(across % 5 - 2.5)
        peak = hem - width * 1.25 + np.abs(across)
        boughs = (picture.y < skirt) & (picture.y > peak)
        picture.fill(moved(boughs, 0, 2) & picture.covered, PINE[0])
        picture.shade(boughs, PINE, 2.3 - across / width * 1.5 + rough * 0.6)
        laden = picture.y < skirt - 3.5 + 2 * rough - across / 6 - seed % 3 * 0.6
        picture.shade(boughs & laden, SNOW, 3.3 - across / width * 2.2)
    return picture.outline(PINE[0]).underlay(picture.disc(x + 8, 7, 16, 1.9) + 2 * rough < 0)


def boulder(season: Season, seed: int) -> Picture:
    picture = Picture(PROP_SIZE)
    rough = picture.grain(2.2, seed)
    for x, y, radius in ((1, -1, 12), (-8, 6, 5.5), (8, 7, 4.5)):
        picture.fill((picture.disc(x, y, radius + 1) < 0) & picture.covered, STONE[0])
        picture.dome(x * (1 - 2 * (seed % 2)), y, radius, STONE, rough)
    cap = picture.covered & (picture.y + picture.x / 3 + 5 * rough < -5)
    picture.shade(cap, SNOW if season.snows else GRASS, 2.7 + season.snows + rough)
    return picture.outline().cast_shadow(5, 3)


def cottage(season: Season, roof: Ramp) -> Picture:
    """It covers 3 by 2 cells: its own, those at its sides, and those above them."""
    picture = Picture(PROP_SIZE)
    picture.plate(picture.box(0, 1, 66, 22), SAND, 4 - (picture.y < -2) * 2.0)
    for x in (-32, -10, 8, 30):
        picture.dot(x, -6, WOOD[1], 2, 16)
    picture.dot(-33, 9, STONE[2], 66, 3)
    picture.plate(picture.box(0, 6, 10, 12, 1), WOOD, 2)
    for x in (-20, 20):
        picture.plate(picture.box(x, 3, 8, 6), (WOOD[0], *YELLOW[2:]), 2)
        picture.dot(x, 0, WOOD[1], 1, 6)
    slope = picture.box(0, -21, 72, 34, 2) < 0
    _courses(picture, slope, roof, 1, 6, 4)
    _courses(picture, slope & (picture.y > -27), roof, 2, 6, 4)
    picture.dot(-36, -28, roof[3], 72, 2)
    picture.dot(-36, -5, roof[0], 72, 1)
    if season.snows:
        drift = slope & (picture.y < -11 + 4 * picture.grain(2.5, 2))
        picture.fill(moved(drift, 0, 1) & slope, SNOW[0])
        picture.shade(drift, SNOW, 4 - (picture.y < -28) * 2.0 - (picture.grain(1, 1, 5) > 0.5))
    picture.plate(picture.box(19, -30, 8, 14), STONE, 2)
    picture.plate(picture.box(19, -37, 10, 6), STONE, 3)
    picture.dot(16, -38, INK, 6, 2)
    return picture.outline().cast_shadow(8, 4)


def crates(season: Season) -> Picture:
    picture = Picture(PROP_SIZE)
    for x, y, size, paint in ((3, -4, 16, WOOD), (-4, 3, 14, PINE if season.snows else WOOD)):
        picture.plate(picture.box(x, y + 2, size, size), paint, 1)
        picture.plate(picture.box(x, y - 3, size, size - 2), paint, 3)
        picture.fill(picture.box(x, y - 3, size - 4, size - 6) < 0, paint[2])
        picture.fill(picture.stroke([(x - 4, y), (x + 4, y - 6)], 1) < 0, paint[4])
    return picture.outline().cast_shadow(5, 3)


def hedgehog() -> Picture:
    """Crossed girders, which stop tanks and let shells by."""
    picture = Picture(PROP_SIZE)
    for ends in ([(0, -10), (1, 5)], [(-8, -7), (8, 8)], [(8, -7), (-8, 8)]):
        picture.plate(picture.stroke(ends, 1.9), STEEL, 2.4)
    picture.dot(-1, -1, BRICK[3], 2, 2)
    return picture.outline().cast_shadow(3, 2)


def walls(season: Season) -> Tileset:
    made, ids = Tileset(f"{season.name}-walls", 16, offset=(-8, 8)), {}
    cell = rectangle(8, 8, SIZE, SIZE)
    for number in range(32):
        picture = wall(season, number % 16, number // 16)
        made.tiles[number] = Tile(picture.canvas(), material="solid", shape=cell)
        ids[number] = [bit for side in range(4) for bit in (number >> side & 1, 0)]
    for variant in range(3):
        made.tiles[32 + variant] = Tile(bricks(season, variant).canvas(), None, True, "brick")
        made.tiles[32 + variant].shape = cell
    made.wang_sets.append(wang_set("Wall", "edge", "#a9abb2", 0, ids))
    return made


def props(season: Season) -> Tileset:
    made = Tileset(f"{season.name}-props", 6, offset=(-36, 36))
    trees = [pine(n) if season.snows else tree(AUTUMN if n == 5 else LEAF, n) for n in range(6)]
    pictures = [*trees, boulder(season, 2), boulder(season, 3), crates(season), hedgehog()]
    for number, picture in enumerate(pictures):
        material = "barrier" if number == 9 else "solid"
        shape = rectangle(36, 36, SIZE, SIZE)
        made.tiles[number] = Tile(picture.canvas(), material=material, shape=shape)
    for number, roof in enumerate((RED, STEEL), len(pictures)):
        shape = rectangle(12, 12, 3 * SIZE, 2 * SIZE)
        made.tiles[number] = Tile(cottage(season, roof).canvas(), material="solid", shape=shape)
    return made
