"""Trees, crystals, windows and all else that nothing collides with."""

import math
from collections.abc import Sequence

import numpy as np
from palette import CLEAR, Ramp
from platformer_paint import AMETHYST, CREAM, CRIMSON, FLAME, GLOW, GOLD, INK, MAPLE, MOSS, PINE
from platformer_paint import PLUME, ROCK, ROSE, STEEL, STONE, TEAL, WOOD
from platformer_paint import Art, bricks, cycle, grown, luck, moved, pebbles, polar, scatter
from tiled import Tile, Tileset

COLUMNS = 20
WALL = (STONE[0], STONE[1], (46, 40, 75, 255), STONE[2])


def leaves(art: Art, masses: Sequence[tuple[int, int, int]], colours: Ramp) -> None:
    """Each mass is x, y and radius, from back to front."""
    cells = pebbles(art.width, art.height, (6, 4), 3)
    for x, y, radius in masses:
        across, down = (art.x - cells.dx - x) / radius, (art.y - cells.dy - y) / radius / 0.72
        mass = np.hypot(across, down) < 0.88 + 0.2 * cells.luck
        art.flat(moved(mass, 1, 3) & art.covered | grown(mass), colours[0])
        tone = 2.5 - 0.8 * across - 1.5 * down + cells.luck * 0.7 - 0.16 * cells.dy
        art.toned(mass, colours, np.maximum(tone, 0.8))


def tree(colours: Ramp, seed: int) -> Art:
    art = Art(160, 192)
    bend = 14 * luck(seed, 1) - 7
    fork = (80 + bend, 128)
    wood = art.rod((80, 192), fork, 11, 7) | art.rod(fork, (80, 60), 7, 4)
    for end in ((38, 86), (124, 92)):
        wood |= art.rod(fork, end, 5, 2)
    wood |= art.rod((76, 180), (58, 194), 7, 3) | art.rod((84, 180), (102, 194), 7, 3)
    art.solid(wood, WOOD[:3], 4)
    bark = scatter(art.column // 2, (art.row + art.column * 5) // 11, seed) < 0.2
    art.flat(wood & bark & (art.column % 2 == 0), WOOD[0])
    crown = ((80, 32, 33), (46, 54, 29), (114, 54, 30), (28, 86, 22), (131, 88, 23), (104, 84, 24))
    masses = (*crown, (56, 84, 24), (78, 60, 27))
    leaves(art, [(x, y + int(8 * luck(seed, x)) - 2, r) for x, y, r in masses], colours)
    return art


def fir(height: int, colours: Ramp, width: int = 0) -> Art:
    width = width or height // 2
    art = Art(width, height, (width / 2, 0))
    art.flat(art.box(-height / 40, height / 2, height / 20, height), colours[0])
    tiers = max(4, height // 20)
    for tier in reversed(range(tiers)):
        top, half = 0.86 * height * (tier - 0.7) / tiers, width * 0.48 * (tier + 1.2) / (
            tiers + 0.2
        )
        down = (art.y - max(top, 1)) / (top + 1.46 * height / tiers - max(top, 1))
        ragged = 0.28 * scatter(art.column // 2, tier, height)
        bough = (abs(art.x) < half * np.maximum(down, 0) ** 1.2) & (down < 1.1 - ragged)
        art.flat(moved(bough, 0, 3) & art.covered, colours[0])
        art.toned(bough, colours, (0.42 - art.x / half * 0.42 + ragged) * len(colours))
    return art


def bush(colours: Ramp) -> Art:
    art = Art(64, 32)
    leaves(art, ((32, 19, 17), (15, 28, 12), (48, 27, 13)), colours)
    return art


def grass(seed: int, colours: Ramp = MOSS, petals: Ramp = ()) -> Art:
    art = Art(32, 32)
    for blade in range(11):
        x, lean = 4 + 24 * luck(seed, blade), 60 + 60 * luck(blade, seed, 1)
        tip = polar((x, 32), lean, 3 + 9 * luck(blade, seed, 2) ** 2)
        art.flat(art.rod((x, 32), tip, 1.1, 0.4), colours[1 + blade % 3])
    for n in range(3 if petals else 0):
        x, y = 6.5 + 9 * n, 18.5 + int(8 * luck(seed, n, 4))
        art.flat(art.rod((x, 32), (x, y), 0.5), colours[2])
        art.solid(art.oval(x, y, 2.4), petals[-2:], 1, colours[0])
        art.flat(art.oval(x, y, 0.8), GOLD[1])
    return art


def toadstools(colours: Ramp, size: int = 1) -> Art:
    art = Art(32 * size, 32 * size, scale=size)
    for x, y, radius in ((12, 17, 9), (24, 25, 5)):
        art.solid(art.rod((x, y), (x + 1, 33), radius / 5, radius / 4), CREAM[:2], 1)
        cap = art.oval(x, y, radius, radius * 0.75) & (art.y < y + 1)
        art.solid(cap, colours[:4], 3)
        art.flat(cap & (pebbles(art.width, art.height, (7, 5), x).gap > 5), colours[-1])
    return art


def boulder(colours: Ramp) -> Art:
    art = Art(64, 32)
    art.solid(art.shape(8, 33, 12, 16, 24, 7, 39, 10, 47, 22, 48, 33), colours[2:], 4)
    art.flat(art.rod((30, 12), (27, 20), 0.5) | art.rod((27, 20), (32, 27), 0.5), colours[2])
    art.solid(art.shape(40, 33, 44, 23, 53, 22, 59, 33), colours[2:], 3)
    return art


def fence() -> Art:
    art = Art(64, 32)
    for y in (17, 25):
        art.solid(art.rod((3, y), (60, y + 1), 1.5), WOOD[1:4], 1)
    for x in (9, 32, 55):
        art.solid(art.rod((x + luck(x, 0) * 3 - 1, 11), (x, 33), 2.3), WOOD[1:4], 1)
    return art


def crystals(colours: Ramp, size: int = 1, glows: bool = True) -> Art:
    art = Art(32 * size, 32 * size, (16 * size, 33 * size), size)
    for x, angle, length in ((-3, 122, 17), (4, 62, 19), (0, 96, 26), (-6, 145, 9), (5, 80, 10)):
        neck, tip = (polar((x, 0), angle, length - back) for back in (5, 0))
        for side, tone in ((-90, 1.2), (90, 2.2)):
            edge = (*polar((x, 2), angle + side, 2), *polar(neck, angle + side, 3.2))
            face = art.shape(x, 2, *edge, *tip)
            art.flat(grown(face) & ((side < 0) | ~art.covered), colours[0])
            art.toned(face, colours, tone - art.y / 16 - 0.4 + art.dither * 0.3)
    if glows:
        art.glow(0, -14, 16, colours[2], 110)
    return art


def stalactites(seed: int) -> Art:
    art = Art(32, 64)
    for n, x in enumerate((8, 24, 15)):
        art.solid(art.rod((x, -4), (x, 14 + 44 * luck(seed, n) ** 2), 6, 0.6), ROCK[1:4], 3)
    return art


def vines(seed: int, colours: Ramp) -> Art:
    art = Art(32, 64)
    for strand, x in enumerate((7, 16, 25)):
        for y in range(0, int(18 + 42 * luck(seed, strand)), 3):
            leaf = art.oval(x + 1.5 * math.sin(y / 6 + x) + y % 2 * 2 - 1, y, 1.9, 1.5)
            art.flat(moved(leaf, 0, 1), colours[0])
            art.flat(leaf, colours[1 + (luck(x, y) > 0.6)])
    return art


def timbers() -> Art:
    art = Art(128, 128)
    for x, inward in ((14, 1), (114, -1)):
        art.solid(art.rod((x, 38), (x + 28 * inward, 8), 3), WOOD[:2])
        art.solid(art.box(x - 5, 0, 10, 128), WOOD[:3])
    art.solid(art.box(2, 1, 124, 10), WOOD[:3])
    art.flat(art.covered & (scatter(art.column, art.row // 6) < 0.12), WOOD[0])
    art.flat(art.box(63, 11, 1, 18), STEEL[0])
    art.solid(art.shape(57, 33, 63.5, 27, 70, 33, 68, 46, 59, 46), STEEL[:2], 1)
    art.solid(art.box(60, 34, 7, 10), GOLD[1:], 1, None)
    art.glow(64, 50, 50, GOLD[1], 90)
    return art


def wall(width: int = 32, height: int = 32, seed: int = 0) -> Art:
    art, cells = Art(width, height), bricks(width, height, (32, 16), 1)
    worn = scatter(art.column // 3, art.row // 2, seed) < 0.04 + 0.03 * seed
    art.toned(art.all, WALL, np.where(cells.gap < 1, 1, 2 + (cells.dy == -7) - worn))
    return art


def battlement() -> Art:
    art = wall()
    solid = art.box(0, 24, 32, 8) | art.box(6, 8, 20, 24)
    art.flat(~solid, CLEAR)
    art.flat(solid & ~moved(solid, 1, 2), STONE[3])
    art.flat(grown(solid) & ~solid, STONE[0])
    return art


def window(width: int, height: int) -> Art:
    """It takes the place of the wall, and lets the sky through."""
    art, middle, half = wall(width, height), width / 2, width / 2 - 12
    frame = art.arch(middle, 3, half + 7, height - 6)
    art.solid(frame, STONE[1:4], 2, STONE[0])
    art.flat(frame & (art.row % 12 == 0), STONE[1])
    opening = art.arch(middle, 13, half, height - 12)
    art.flat(grown(opening), STONE[0])
    art.flat(opening, CLEAR)
    bars = art.oval(middle, 13 + half, half * 0.5) & ~art.oval(middle, 13 + half, half * 0.5 - 2)
    for x in (middle - half / 2, middle + half / 2):
        pane = art.arch(x, 13 + half * 1.4, half / 2 - 1, height)
        bars |= grown(grown(pane)) & ~pane
    art.flat(bars & opening, STONE[1])
    across, down = art.x - middle, art.y - 13 - half
    reach, petal = np.hypot(across, down) / half, np.arctan2(down, across) * 4 / math.pi
    glass = (CRIMSON[1], AMETHYST[1], CRIMSON[2], GOLD[1], GOLD[2])
    rose = art.oval(middle, 13 + half, half * 0.5 - 2)
    art.toned(rose, glass, np.where(reach < 0.17, 4.6 - reach * 9, petal % 2 + (reach < 0.3)))
    art.flat(rose & (reach > 0.17) & (petal % 1 * reach * half < 1), STONE[0])
    art.solid(art.box(3, height - 12, width - 6, 6), STONE[2:5], 1, STONE[0])
    return art


def pillar() -> Art:
    """Its top, a middle that repeats, and its foot."""
    art = Art(32, 96)
    flutes = 3.9 - abs(art.x - 12) / 6 - (art.column % 5 == 0)
    art.toned(art.box(5, 0, 22, 96), STONE, flutes)
    for top, inset in ((7, 3), (0, 1), (83, 3), (89, 1)):
        art.solid(art.box(inset, top, 32 - 2 * inset, 7), STONE[1:5], 1, STONE[0])
    return art


def banner() -> Art:
    art = Art(32, 96)
    cloth = art.shape(4, 5, 28, 5, 28, 84, 16, 72, 4, 84)
    art.flat(grown(cloth), INK)
    art.toned(cloth, CRIMSON[:2], 1.4 + np.sin(art.x / 2.2) * 0.7 - art.y / 300)
    art.flat(cloth & ((abs(abs(art.x - 16) - 9.5) < 0.5) | (art.row == 12)), GOLD[0])
    crown = art.shape(10, 32, 8, 21, 13, 26, 16, 19, 19, 26, 24, 21, 22, 32)
    art.solid(crown, GOLD[:3], 1, CRIMSON[0])
    art.solid(art.feather((16, 36), 270, 27, 4), PLUME[:3], 2, GOLD[1])
    art.flat(art.box(16, 34, 1, 22), GOLD[1])
    art.solid(art.rod((2, 4), (30, 4), 1.4), GOLD[:3], 1)
    return art


def flame(art: Art, x: float, y: float, size: float, turn: float) -> None:
    up = (y - art.y) / size
    width = size * 0.3 * np.sqrt(np.clip(up * 5 + 0.3, 0, 1)) * np.clip(1 - up, 0, 1) ** 0.7
    heat = 1 - abs(art.x - x - np.sin(up * 6 - turn) * up * size * 0.14) / (width + 1e-3)
    art.toned((heat > 0) & (width > 0), FLAME, heat * (5.2 - 4 * up))


def torch(turn: float) -> Art:
    art = Art(32, 32)
    art.solid(art.rod((16, 19), (16, 29), 2, 1), WOOD[1:4], 1)
    flame(art, 16, 18, 17, turn)
    art.solid(art.shape(11, 17, 21, 17, 19, 21, 13, 21), STEEL[:3], 1)
    return art


def halo() -> Art:
    art = Art(96, 96)
    art.glow(48, 46, 46, FLAME[1], 80)
    return art


def barrels() -> Art:
    art = Art(64, 32)
    crate = art.box(33, 10, 24, 22)
    art.solid(crate, WOOD[:4], 1)
    art.solid(art.box(37, 14, 16, 14), WOOD[1:2], 1, WOOD[0])
    art.solid(art.rod((37, 27), (52, 14), 1.6), WOOD[2:3], 1, WOOD[0])
    cask = art.oval(19, 18, 12, 24) & (art.y > 4)
    art.solid(cask, WOOD[:4], 4)
    art.flat(cask & (art.column % 5 == 1), WOOD[1])
    art.toned(cask & (abs(abs(art.y - 18) - 8) < 1), STEEL, 2.6 - abs(art.x - 15) / 6)
    return art


def throne() -> Art:
    art = Art(96, 128, (48, 128))
    for angle in (30, 150, 50, 130, 70, 110, 90):
        art.solid(art.feather((0, -56), angle, 66 - abs(angle - 90) / 3.5, 7), PLUME[:3])
    art.solid(art.arch(0, -98, 22, -10), GOLD[:2])
    art.solid(art.arch(0, -91, 17, -24), CRIMSON[:2], 4)
    for x in (-26, 26):
        art.solid(art.rod((x, -38), (x, -10), 4) | art.oval(x, -42, 6), GOLD[:2])
    art.solid(art.box(-22, -28, 44, 8), CRIMSON[:3])
    art.solid(art.box(-38, -12, 76, 12), STONE[2:5])
    return art


def stilt() -> Art:
    art = Art(32, 32)
    art.solid(art.box(13, 0, 6, 32), WOOD[:3])
    art.flat(art.box(14, 0, 4, 32) & (scatter(art.column, art.row // 8) < 0.2), WOOD[0])
    art.solid(art.box(12, 14, 8, 4), WOOD[1:4], 1)
    return art


def chain() -> Art:
    art = Art(32, 32)
    for y in range(0, 33, 8):
        art.solid(art.oval(16, y, 2.6, 3.6) & ~art.oval(16, y, 1, 2), STEEL[:2], 1)
        art.solid(art.rod((16, y + 2), (16, y + 6), 0.8), STEEL[1:2], 1)
    return art


def moonbeam() -> Art:
    """It falls from a great window, which is at its upper right."""
    art = Art(160, 160)
    across = art.x + art.y * 0.42 - 112
    rays = (abs(across) < 36) & (abs(abs(across) - 12) > 1.5)
    tones = tuple((*STEEL[2][:3], alpha) for alpha in (8, 16, 24, 32))
    art.toned(rays, tones, 3.6 - abs(art.y - 80) / 24 + art.dither)
    return art


def water(turn: float, surface: bool) -> Art:
    art = Art(32, 32)
    depth = art.y - 8 - 1.5 * np.sin(art.x * math.tau / 32 - turn) if surface else art.y + 32
    colours = tuple((*colour[:3], 225) for colour in (TEAL[0], *GLOW[:4]))
    drift = art.column + scatter(art.row, 0) * 32 + 2 * np.sin(turn + art.row)
    glint = (art.row % 5 == 0) & (drift % 32 < 7)
    tone = np.where(depth < 1.5, 4, np.maximum(2.9 - depth / 9 + art.dither * 0.5, 1) + glint)
    art.toned(depth > 0, colours, tone)
    return art


def pieces() -> dict[str, tuple[int, int, Art]]:
    """Each with its column and row. Maps refer to tiles by id, so none may move."""
    return {
        "maple": (0, 0, tree(MAPLE, 1)),
        "oak": (5, 0, tree(PINE, 2)),
        "fir": (10, 0, fir(192, PINE)),
        "great window": (13, 0, window(96, 192)),
        "timbers": (16, 0, timbers()),
        "red bush": (16, 4, bush(MAPLE)),
        "green bush": (18, 4, bush(PINE)),
        "boulder": (16, 5, boulder(STONE)),
        "fence": (18, 5, fence()),
        **{f"grass {n}": (n, 6, grass(n)) for n in range(3)},
        "daisies": (3, 6, grass(3, MOSS, CREAM)),
        "campion": (4, 6, grass(4, MOSS, ROSE)),
        "toadstools": (5, 6, toadstools(CRIMSON)),
        "glowcaps": (6, 6, toadstools(GLOW)),
        "quartz": (7, 6, crystals(GLOW)),
        "amethyst": (8, 6, crystals(AMETHYST)),
        "lichen": (9, 6, grass(5, (ROCK[0], *GLOW))),
        **{f"wall {n}": (10 + n, 6, wall(seed=n)) for n in range(3)},
        "battlement": (13, 6, battlement()),
        "barrels": (14, 6, barrels()),
        "rubble": (16, 6, boulder(ROCK)),
        "stilt": (18, 6, stilt()),
        "chain": (19, 6, chain()),
        "great quartz": (0, 7, crystals(GLOW, 3)),
        "great amethyst": (3, 7, crystals(AMETHYST, 2)),
        "great glowcaps": (5, 7, toadstools(AMETHYST, 2)),
        **{f"stalactites {n}": (7 + n, 7, stalactites(n)) for n in range(2)},
        "ivy": (9, 7, vines(1, MOSS)),
        "creeper": (10, 7, vines(2, MAPLE)),
        "pillar": (11, 7, pillar()),
        "banner": (12, 7, banner()),
        "window": (13, 7, window(64, 96)),
        "throne": (17, 7, throne()),
        "halo": (0, 10, halo()),
        "moonbeam": (10, 10, moonbeam()),
    }


def tileset() -> Tileset:
    tiles = {}
    for left, top, art in pieces().values():
        for row, column in np.ndindex(art.height // 32, art.width // 32):
            picture = art.canvas(32 * column, 32 * row, 32)
            tiles[(top + row) * COLUMNS + left + column] = Tile(picture)
    for row, frames in enumerate(
        zip(*((torch(t), water(t, True), water(t, False)) for t in cycle(6)))
    ):
        first = (10 + row) * COLUMNS + 3
        tiles.update({first + n: Tile(art.canvas()) for n, art in enumerate(frames)})
        tiles[first].frames = [(first + n, 150 if row else 90) for n in range(6)]
    return Tileset("scenery", COLUMNS, tiles)
