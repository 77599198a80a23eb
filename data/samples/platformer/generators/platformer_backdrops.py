"""The parallax layers, which repeat from side to side."""

import math

import numpy as np
from palette import Colour, Ramp, ramp
from platformer_paint import GLOW, GOLD, Art, Grid, luck, moved, pebbles, scatter
from platformer_scenery import crystals, fir

WIDTH, HEIGHT = 640, 576
DUSK = ramp("3d2f66 54397a 74448a 9c528f c4648c e57f85 f7a082 ffc48c ffe0a3")
DAWN = ramp("2f4a8c 3a62a6 4f82bf 73a5d1 a3c3dc dbd3dc ffd9c2 ffe8b8 fff5cf")
HAZE = ramp("35305c 463a6b 5c4679 7a5489 96618f b37191 d18891")
NIGHT = ramp("141334 1b1b47 24265c 2f3573 3c4889 4f5fa0 6c7fb8 9aa9d6 cfd8f0 f2f2fc")
DEEP = ramp("0c1026 101833 132340 16304f 1a405e 1f536e 27697d 35848c")


def _swell(art: Art, seed: int, *sizes: float, sharp: bool = False) -> Grid:
    """A height for each column. Each size is that of waves about twice as short as the last."""
    total = np.zeros(WIDTH)
    for n, size in enumerate(sizes):
        turn = art.x[0] * math.tau / WIDTH * (2, 3, 7, 13, 29, 61)[n] + 9 * luck(seed, n)
        total += size * (np.arcsin(np.sin(turn)) if sharp else np.sin(turn))
    return np.asarray(total + 0 * art.y)


def _clouds(art: Art, seed: int, top: int, colours: Ramp) -> None:
    """A long bank, lit from below."""
    cloud = Art(260, 44)
    mass = ~cloud.all
    for n in range(16):
        part = luck(seed, n)
        size = math.sin(math.pi * part) * (0.5 + luck(n, seed, 1) / 2)
        mass |= cloud.oval(40 + 180 * part, 32 - 10 * size, 14 + 16 * size, 2 + 13 * size)
        mass |= cloud.oval(50 + 160 * part, 30 + n % 3 * 3, 40, 2.6)
    cloud.toned(mass, colours, 2.0 - moved(mass, -2, -2) - moved(mass, -5, -7))
    art.stamp(cloud, WIDTH * luck(seed, 99), top)


def _tower(art: Art, x: float, top: float, half: float, colours: Ramp, lamp: Colour) -> None:
    """`top` is that of its walls. Its sides are dark, middle and lit."""
    part = Art(int(half * 3) + 4, HEIGHT, (half * 1.5 + 2, top))
    across = part.x / half
    body = (abs(across) < 1 + 0.2 * (part.y < half * 0.7)) & (part.y > 0)
    roof = (part.y <= 0) & (abs(across) < 1.4 * np.clip(1 + part.y / half / 3.8, 0, 1) ** 1.4)
    courses = (scatter((part.column + part.row // 4 * 3) // 6, part.row // 4) < 0.14) & (half > 11)
    part.toned(body, colours, 1.0 + (across < -0.65) - (across > 0.45) - courses)
    part.toned(roof, colours, 2.0 * (roof & ~moved(roof, 2, 0)))
    part.flat(body & (abs(part.y - half * 0.8) < 1), colours[0])
    for floor in range(4):
        y, aside = half * (1.4 + 2.2 * floor), half * (luck(int(x), floor) - 0.6)
        slit = part.arch(aside, y, max(1, half / 7), y + max(4, half / 1.8))
        part.flat(slit, lamp if luck(floor, int(x), 2) < 0.6 else colours[0])
    art.stamp(part, x - part.width / 2, 0)


def _mist(art: Art, top: float, depth: float, colours: Ramp) -> None:
    """What stands lower than `top` fades through the colours."""
    step = (art.y - top) / depth * len(colours) + art.dither * 0.8
    art.toned(art.covered & (step > 0), colours, step)


def _low_sun(sky: Ramp) -> Art:
    art = Art(WIDTH, HEIGHT)
    sun = np.hypot(art.x - 210, (art.y - 282) * 1.3)
    step = (art.y - 70) / 34 + 1.6 * np.clip(1 - sun / 200, 0, 1) + art.dither * 0.45
    art.toned(art.all, sky, step)
    art.flat(art.oval(210, 272, 37), sky[8])
    art.flat(art.oval(210, 272, 33), GOLD[3])
    for seed, top in enumerate((40, 105, 140, 175, 205, 236)):
        tone = max(1, top // 40)
        _clouds(art, seed + 3, top, (sky[max(2, tone - 1)], sky[tone + 2], sky[tone + 3]))
    return art


def dusk_sky() -> Art:
    return _low_sun(DUSK)


def dawn_sky() -> Art:
    return _low_sun(DAWN)


def dusk_peaks() -> Art:
    art = Art(WIDTH, HEIGHT)
    ridge = 318 + _swell(art, 4, 12, 13, 7, 3, 1.2, sharp=True)
    art.flat(art.y > ridge, HAZE[6])
    for x, top, half in ((444, 232, 6), (500, 240, 6), (486, 208, 7), (456, 214, 5), (470, 182, 9)):
        _tower(art, x, top, half, HAZE[3:], GOLD[2])
    crag = 262 + np.maximum(0, abs(art.x - 472) - 34) ** 0.9 * 1.3
    ridge = np.minimum(crag, 346 + _swell(art, 2, 9, 9, 6, sharp=True))
    rock = art.y > ridge + _swell(art, 7, 0, 0, 0, 3, 2, 1, sharp=True)
    cells = pebbles(WIDTH, HEIGHT, (16, 32), 1, WIDTH)
    lit = ~moved(rock, 4, 2) | (cells.dx + cells.dy / 3 < -3) & (art.y < ridge + 40)
    art.toned(rock, HAZE, 4.0 + lit)
    _mist(art, 350, 40, HAZE[5:])
    return art


def _firs(seed: int, ground: int, size: int, count: int, colours: Ramp, mist: Ramp) -> Art:
    art = Art(WIDTH, HEIGHT)
    floor = ground + _swell(art, seed, 9, 7, 2)
    for n in range(count):
        x, height = int(WIDTH * luck(seed, n)), int(size * (0.55 + 0.45 * luck(n, seed, 3)))
        art.stamp(fir(height, colours), x - height / 4, floor[0, x] - height * 0.85)
    art.flat(art.y > floor, colours[0])
    _mist(art, ground + 8, 50, mist)
    return art


def dusk_woods() -> Art:
    art = _firs(1, 378, 44, 110, (HAZE[3], HAZE[3], HAZE[4]), HAZE[3:6])
    art.stamp(_firs(2, 416, 84, 46, (HAZE[2], HAZE[2], HAZE[3]), HAZE[2:5]), 0, 0)
    return art


def dusk_firs() -> Art:
    return _firs(5, 468, 176, 17, (HAZE[0], HAZE[0], HAZE[1], HAZE[1]), HAZE[:1])


def _grotto(seed: int, opening: int, columns: int, colours: Ramp) -> Art:
    """A roof and a floor of dripstone, which meet here and there."""
    art = Art(WIDTH, HEIGHT)
    rock = ~art.all
    for side in (-1, 1):
        edge = opening + _swell(art, seed + side, 14, 10, 5, 3, 1)[0]
        for n in range(30):
            x = WIDTH * ((n + luck(seed, n) / 2) / columns if n < columns else luck(n, seed + side))
            away = abs((art.x[0] - x + WIDTH / 2) % WIDTH - WIDTH / 2)
            length = opening * 1.9 if n < columns else 20 + 70 * luck(seed, n, side + 2) ** 2
            spike = length * np.clip(1 - away / (8 + length / 4), 0, 1) ** 2
            edge = np.minimum(edge, opening + 10 - spike)
        rock |= side * (art.y - 290) > edge
    cells = pebbles(WIDTH, HEIGHT, (10, 20), seed, WIDTH)
    rock = rock[art.row, (art.column + (cells.luck * 4).astype(int)) % WIDTH]
    rim = ~np.roll(rock, 3, 1) | ~np.roll(rock, 12, 1) & (cells.luck > 0.5) & (cells.gap > 1.5)
    art.toned(rock, colours, rim * 1.0)
    return art


def cavern_far() -> Art:
    art = Art(WIDTH, HEIGHT)
    shafts = np.sin((art.x + art.y * 0.4) * math.tau / 160) * 0.35
    art.toned(art.all, DEEP, 7.6 - abs(art.y - 310) / 48 + shafts + art.dither * 0.6)
    art.stamp(_grotto(3, 92, 4, DEEP[4:6]), 0, 10)
    art.flat((scatter(art.column, art.row, 4) < 0.0007) & (abs(art.y - 280) < 150), GLOW[2])
    return art


def cavern_middle() -> Art:
    art = Art(WIDTH, HEIGHT)
    for n in range(7):
        size = 1 + n % 2
        art.stamp(crystals((DEEP[3], *DEEP[5:], GLOW[2]), size), n * 91, 424 - 30 * size)
    art.stamp(_grotto(8, 128, 2, DEEP[2:4]), 0, 0)
    return art


def cavern_near() -> Art:
    return _grotto(14, 176, 1, DEEP[1:3])


def night_sky() -> Art:
    art = Art(WIDTH, HEIGHT)
    moon = np.hypot(art.x - 400, art.y - 216)
    step = art.y / 72 + 2.2 * np.clip(1.2 - moon / 190, 0, 1) ** 2 + art.dither * 0.5
    art.toned(art.all, NIGHT[:7], step)
    stars = scatter(art.column, art.row, 9) + (art.y > 310)
    art.flat(stars < 0.0016, NIGHT[6])
    great = stars < 0.00012
    for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        art.flat(moved(great, *way), NIGHT[6])
    art.flat(stars < 0.0004, NIGHT[9])
    art.toned(moon < 58, NIGHT, 9.9 - np.hypot(art.x - 384, art.y - 200) / 62 + art.dither * 0.2)
    for n in range(13):
        x, y = 360 + 84 * luck(n, 1), 176 + 84 * luck(n, 2)
        art.flat(art.oval(x, y, 2 + 9 * luck(n, 3) ** 2) & (moon < 56), NIGHT[8])
    for seed, top in enumerate((110, 140, 228, 262, 300, 325)):
        _clouds(art, seed + 21, top, NIGHT[3 + top // 200 * 2 :][:3])
    return art


def _skyline(seed: int, count: int, top: int, half: int, colours: Ramp, lamp: Colour) -> Art:
    art = Art(WIDTH, HEIGHT)
    walls = art.y > top + 84 + half // 4 * (art.column // (half // 2) % 2)
    arches = np.hypot(art.x % 64 - 32, np.maximum(0, top + 130 - art.y)) < 20
    art.toned(walls & ~arches, colours, 2.0 * ~moved(walls, 0, 1))
    for n in range(count):
        x, size = WIDTH * (n + 0.7 * luck(seed, n)) / count, half * (0.7 + 0.5 * luck(n, seed))
        _tower(art, x + size * 1.5, top + 36 + 30 * luck(n, seed, 4), size * 0.6, colours, lamp)
        _tower(art, x, top + 50 * luck(n, seed, 5), size, colours, lamp)
    return art


def night_towers() -> Art:
    art = _skyline(2, 8, 290, 10, (NIGHT[2], NIGHT[2], NIGHT[4]), GOLD[1])
    _mist(art, 385, 60, NIGHT[2:5])
    return art


def night_walls() -> Art:
    return _skyline(6, 3, 316, 21, (NIGHT[1], NIGHT[1], NIGHT[3]), GOLD[1])


ALL = (
    *(dawn_sky, dusk_sky, dusk_peaks, dusk_woods, dusk_firs),
    *(cavern_far, cavern_middle, cavern_near),
    *(night_sky, night_towers, night_walls),
)
