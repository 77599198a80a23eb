"""Skies, planets, and the tiles of the rocks and of the station."""

import numpy as np
from shooter_paint import (
    AZURE,
    BRASS,
    CYAN,
    DECK,
    DEEP,
    DUSK,
    INK,
    JADE,
    PEARL,
    PETAL,
    PLUM,
    ROCK,
    SHADOW,
    Field,
    Mask,
    Picture,
    clouds,
    disc,
    joined,
    leaf,
    lighting,
    paired,
    placed,
    ring,
    shifted,
    slab,
    stroke,
    whorl,
)
from shooter_ships import boulder
from tiled import Element, Tile, Tileset

SIZE, COLUMNS, MARGIN = 32, 16, 16
FULL, VARIANTS = 15, 6
"""A terrain takes two rows. A tile's column is its corners: 1, 2, 4 and 8, clockwise from the top
right. The second row has other edges, and after the terrains comes a row of other middles."""


def sky(colours: range, seed: int) -> Picture:
    art = Picture(640, 720)
    gas, dust = clouds(640, 720, 420, seed, 2), clouds(640, 720, 200, seed + 1, 1.7)
    wisps = np.exp(-np.abs(dust) * 1.6)
    light = 0.3 + 0.14 * gas + 0.2 * wisps * np.clip(gas + 0.7, 0, 1.5)
    art.fill(art.cells == 0, colours, light, 0.8)
    dice = np.random.RandomState(seed)
    for _ in range(520):
        art.cells[dice.randint(720), dice.randint(640)] = ROCK[dice.randint(3, 7)]
    return art


def stars() -> Picture:
    art = Picture(640, 480)
    dice = np.random.RandomState(2)
    for number in range(70):
        star, size = Picture(9), 4 if number < 6 else 2 if number < 22 else 1
        star.glow(whorl(leaf(-size, size, 0.7), 4), PEARL[:3], 0.8, -0.1)
        art.paste(star, dice.randint(640), dice.randint(480))
    return art


def rubble() -> Picture:
    art = Picture(640, 800)
    dice = np.random.RandomState(6)
    for number in range(46):
        rock = boulder(3 + 20 * dice.uniform() ** 4, 0, number, ROCK[:4])
        rock.cells[rock.cells == INK[0]] = 0
        art.paste(rock, dice.randint(640), dice.randint(800))
    return art


def planet(radius: int, colours: range, air: range, rings: bool) -> Picture:
    width, height = (4 if rings else 2) * radius + 12, 2 * radius + 12
    art = Picture(width, height)
    x, y = art.x / radius, art.y / radius
    round_ = x * x + y * y
    z = np.sqrt(np.clip(1 - round_, 0, 1))
    across, down = 0.94 * x - 0.34 * y, 0.34 * x + 0.94 * y
    latitude = down - 0.25 * z + 0.018 * clouds(width, height, 70, radius, 2.2)
    bands = 0.07 * np.sin(latitude * 17) + 0.05 * np.sin(latitude * 41 + 1)
    sun = np.clip(-0.6 * x - 0.5 * y + 0.55 * z, 0, 1)
    art.fill(round_ < 1, colours, sun * (0.85 + 1.6 * bands) + 0.04, 0.8)
    art.fill((abs(np.sqrt(round_) - 1) * radius < 1.2) & (x + y < -0.35), air, -(x + y) * 0.5, 1)
    if rings:
        orbit = np.hypot(across, down / 0.26)
        seen = (
            (orbit > 1.3) & (orbit < 1.95) & (abs(orbit - 1.7) > 0.03) & ((round_ > 1) | (down > 0))
        )
        art.fill(seen, ROCK, 0.42 + 0.12 * np.sin(orbit * 34) - 0.13 * x, 0.7)
    return art


def eclipse() -> Picture:
    """The black sun before which the boss hangs."""
    art = Picture(640, 400)
    away, angle = np.hypot(art.x, art.y + 70), np.arctan2(art.y + 70, art.x)
    rays = sum(np.sin(angle * n + n * n) / 5 for n in (5, 9, 14, 23, 37))
    light = np.exp(-(away - 112) / (46 + 20 * rays)) * np.clip((200 - abs(art.y)) / 40, 0, 1)
    art.fill(light > 0.04, DUSK[1:], light * 1.1, 1)
    art.cells[art.cells == DUSK[1]] = 0
    art.glow(placed(ring(112, 2), 0, 0, -70), PLUM[:4], 2.2)
    art.fill(away < 111, DUSK, (away / 111) ** 8 * 0.35, 1)
    return art


def _corners(case: int) -> Field:
    """1 in each quarter that has the terrain, with a margin all round."""
    quarters = np.array([[case >> 3 & 1, case & 1], [case >> 2 & 1, case >> 1 & 1]], float)
    return np.kron(quarters, np.ones((SIZE // 2 + MARGIN,) * 2))


def _blurred(field: Field, reach: int) -> Field:
    for axis in (0, 1):
        field = np.mean([np.roll(field, n, axis) for n in range(-reach, reach + 1)], axis=0)
    return field


def _cut(art: Picture) -> Picture:
    tile = Picture(SIZE)
    tile.cells = art.cells[MARGIN:-MARGIN, MARGIN:-MARGIN]
    return tile


def _grain(size: float, seed: int, variant: int) -> Field:
    """The same at every tile's edges, and its own in the middle."""
    common, own = (
        np.roll(np.tile(clouds(SIZE, SIZE, size, n, 2.4), (2, 2)), MARGIN, (0, 1))
        for n in (seed, seed + 1 + variant)
    )
    window = np.clip(np.sin(np.pi * (np.arange(2 * SIZE) - MARGIN + 0.5) / SIZE) * 1.5, 0, 1)
    share = np.outer(window, window)
    return common * (1 - share) * 0.7 + own * share


def rock_tile(case: int, variant: int, light: float) -> Picture:
    """A shelf of rock, seen a little from the south, where its cliff shows."""
    art, own = Picture(2 * SIZE), case + 16 * variant
    land = _blurred(_corners(case), 15) + 0.075 * _grain(30, 10, own)
    there: Mask = land > 0.47
    ground = 5 * np.clip((land - 0.47) / 0.2, 0, 1) ** 0.6 + 0.26 * _grain(20, 90, own)
    down, across = np.gradient(ground)
    art.fill(shifted(there, 3, 8), SHADOW, 0)
    for drop in range(6, 0, -1):
        art.fill(
            shifted(there, 0, drop), ROCK, 0.3 - 0.04 * drop + 0.12 * np.sin(art.x * np.pi / 4)
        )
    art.fill(there, ROCK, 0.95 * lighting(across, down) + light - 0.07, 0.35)
    if variant == VARIANTS:
        art.part(joined(disc(-4, 3, 2.6), disc(5, -5, 1.8), disc(4, 7, 1.4)), ROCK, 2, light, False)
    return _cut(art)


def deck_tile(case: int, variant: int, light: float) -> Picture:
    art = Picture(2 * SIZE)
    there: Mask = _blurred(_corners(case), 6) > 0.5
    depth, core = np.zeros(there.shape), there
    for _ in range(9):
        depth += core
        core = np.all([shifted(core, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))], 0)
    art.fill(shifted(there, 4, 7), SHADOW, 0)
    art.fill(shifted(there, 0, 4), DECK, 0.05 + 0.15 * (art.x % 4 < 2))
    art.fill(there, DECK, 0.36 + light)
    middle = Picture(2 * SIZE)
    middle.cells = art.cells.copy()
    _plating(middle, variant if case == FULL else 0, light)
    art.cells[depth > 7] = middle.cells[depth > 7]
    down, across = np.gradient(np.interp(depth, (0, 3, 5, 8), (0, 3, 3, 1)))
    art.fill(there & (depth < 8), DECK, 0.85 * lighting(across, down) + light + 0.05)
    if variant and case in (3, 6, 9, 12):
        art.fill((depth == 4) & (np.maximum(abs(art.x), abs(art.y)) < 7), CYAN, 0.3)
    return _cut(art)


def _plating(art: Picture, variant: int, light: float) -> None:
    level = light - 0.17
    art.part(slab(0, 0, 15.5, 15.5, 1), DECK, 1, level, False)
    if variant == 2:
        for y in range(-8, 9, 4):
            art.part(slab(0, y, 10, 1), DECK, 1, level - 0.25, False)
    elif variant == 3:
        art.part(slab(0, 0, 9, 9, 5), DECK, 2, level + 0.12)
        art.groove(slab(0, 0, 0.6, 8, 0))
    elif variant == 4:
        art.groove(stroke("-16,-4.5 -4,-4.5 5,4.5 16,4.5", 0.6))
        art.glow(slab(8, -7, 2, 1, 0), CYAN, 9)
    elif variant == 5:
        for x in (-7, 7):
            art.part(slab(x, 0, 4, 11, 2), DECK, 3, level + 0.08)
    elif variant in (1, 6):
        art.groove(whorl(slab(11.5, 11.5, 1, 1, 0), 4))
        art.groove(placed(slab(0, 0.5, 16, 0.6, 0), 90 * (variant == 6)))


def crater(size: int, radius: float) -> Picture:
    art = Picture(size)
    away = np.hypot(art.x, art.y * 1.1) / radius + 0.035 * clouds(size, size, 20, size, 2.4)
    ground = radius * np.interp(away, (0, 0.5, 0.9, 1, 1.3), (-0.3, -0.25, 0.08, 0.1, 0))
    down, across = np.gradient(ground)
    art.fill(away < 1.25, ROCK, 0.8 * lighting(across, down) - 0.1 * (away < 0.85), 0.35)
    return art


def crystals(seed: int) -> Picture:
    art = Picture(SIZE)
    dice = np.random.RandomState(seed)
    for degrees in (-150, -35, -120, -65, -92):
        spike = leaf(-3, dice.uniform(9, 19), 3)
        art.part(
            placed(spike, degrees + dice.uniform(-9, 9), 0, 6),
            (AZURE[:3], BRASS[:3])[seed % 2],
            3,
            -0.05,
        )
    return art


def dome() -> Picture:
    art = Picture(2 * SIZE)
    art.part(slab(0, 0, 29, 29, 17), DECK, 3, 0.05)
    art.part(disc(0, 0, 23), DEEP, 20, 0.1)
    art.part(whorl(leaf(0, 20, 4.5, 4), 7), JADE[:3], 3, -0.05)
    art.part(whorl(leaf(0, 9, 2.5), 6), PETAL[:3], 2)
    art.part(
        joined(ring(23, 1.2), whorl(stroke("12,0 23,0", 0.7), 6), ring(12, 0.7)),
        DECK,
        1,
        0.2,
        False,
    )
    art.glow(placed(leaf(-8, 8, 1.3), -42, -12, -13), DECK, 1, 0.6)
    return art


def solar() -> Picture:
    art = Picture(2 * SIZE)
    art.part(slab(0, 0, 30, 3), DECK, 2)
    for x in (-15, 15):
        art.part(slab(x, 0, 13, 28, 2), DECK, 1, 0.1)
        cells = (art.depth(slab(x, 0, 11, 26)) > 0) & ((art.x - x) % 6 > 1) & (art.y % 7 > 1)
        art.fill(cells, AZURE[:2], 0.2 + 0.4 * np.sin((art.x + art.y) / 11), 0.8)
    return art


def fan(frame: int) -> Picture:
    art = Picture(SIZE)
    art.part(slab(0, 0, 14, 14, 5), DECK, 2)
    art.glow(disc(0, 0, 11), DECK[:1], 1)
    art.part(whorl(leaf(0, 11, 2.6, 3), 4, 22.5 * frame), DECK, 2, 0.1, False)
    art.part(disc(0, 0, 3), DECK, 2, 0.2)
    return art


def tileset(name: str) -> Tileset:
    """The rocks or the station: a low and a high terrain, and from the sixth row on, props."""
    draw = rock_tile if name == "rocks" else deck_tile
    tiles = Tileset(name, COLUMNS)
    for level, title in enumerate(("Low", "High")):
        first, light = 2 * level * COLUMNS, (-0.1, 0.05)[level]
        wang_set = Element("wangset", name=f"{title} {name}", type="corner", tile=first + FULL)
        colour = "#{:02x}78b4".format(70 + 90 * level)
        wang_set.holding(
            Element("wangcolor", name=title, color=colour, tile=first + FULL, probability=1)
        )
        cases = {first + row * COLUMNS + case: (case, row) for row in (0, 1) for case in range(16)}
        cases.update({4 * COLUMNS + 8 * level + n: (FULL, 2 + n) for n in range(VARIANTS - 1)})
        for number, (case, variant) in cases.items():
            picture = draw(case, variant, light) if case else Picture(SIZE)
            tiles.tiles[number] = Tile(picture.canvas(), probability=0.3 if variant > 1 else None)
            if case:
                corners = ",".join(f"0,{case >> bit & 1}" for bit in range(4))
                wang_set.holding(Element("wangtile", tileid=number, wangid=corners))
        tiles.wang_sets.append(wang_set)
    if name == "rocks":
        props = [crater(64, 23), crater(64, 16), crater(32, 11), crater(32, 6)]
        props += [*map(crystals, range(4)), boulder(9, 0, 1, ROCK), boulder(6, 0, 2, ROCK)]
    else:
        props = [dome(), solar(), *map(fan, range(4))]
    column = 0
    for prop in props:
        span = -(-len(prop.cells) // SIZE)
        whole, gap = prop.canvas(), (span * SIZE - len(prop.cells)) // 2
        for y, x in np.ndindex(span, span):
            piece = whole.cropped(x * SIZE - gap, y * SIZE - gap, SIZE, SIZE)
            tiles.tiles[(5 + y) * COLUMNS + column + x] = Tile(piece)
        column += span
    if name == "station":
        tiles.tiles[5 * COLUMNS + 4].frames = [(5 * COLUMNS + 4 + n, 70) for n in range(4)]
    return tiles


def girders() -> Picture:
    """The station's frame, far below its decks."""
    art = Picture(640, 256)
    art.x, art.y = abs(art.x) - 170, art.y + 0.5
    zigzag = " ".join(f"{11 * (-1) ** n},{32 * n - 160}" for n in range(11))
    for x in (0, 125):
        art.part(placed(stroke(zigzag, 1.6), 0, x), DEEP[:5], 1.5, 0, False)
        art.part(placed(paired(slab(12, 0, 2.5, 200)), 0, x), DEEP[:5], 2, 0.1, False)
    art.part(slab(0, 0, 200, 5), DEEP[:5], 3, 0.05, False)
    art.part(slab(0, 0, 20, 16, 8), DEEP[:5], 3, 0.1, False)
    art.glow(slab(0, 0, 5, 1), CYAN[:1], 1)
    return art


def pictures() -> dict[str, Picture]:
    return {
        "sky-dusk": sky(DUSK, 21),
        "sky-deep": sky(DEEP, 34),
        "sky-night": sky(DUSK[:3], 8),
        "girders": girders(),
        "stars": stars(),
        "rubble": rubble(),
        "ringed-planet": planet(92, DEEP, CYAN[:2], True),
        "moon": planet(150, DUSK, PLUM[:4], False),
        "eclipse": eclipse(),
    }
