"""Pick-ups, doors, shots and particles, and the pictures of the HUD and the title."""

import math

import numpy as np
from palette import CLEAR, Ramp
from platformer_backdrops import DUSK
from platformer_cast import fox_face
from platformer_paint import AMETHYST, CREAM, CRIMSON, FLAME, GLOW, GOLD, INK, MAPLE, PLUME, STEEL
from platformer_paint import STONE, WHITE, WOOD, Art, cycle, grown, moved, polar, scatter, sheet
from platformer_scenery import flame
from tiled import Tileset

# The strokes of a broad nib, as x and y of each corner.
LETTERS = {
    "R": ((0, 0, 4, 2, 4, 28, 0, 30), (4, 4, 13, 0, 20, 6, 18, 12, 6, 16, 12, 16, 19, 30, 23, 28)),
    "A": ((0, 30, 3, 27, 11, 0, 19, 27, 23, 29), (5, 20, 16, 19)),
    "V": ((-1, 2, 3, 0, 11, 30, 19, 3, 22, 0),),
    "E": ((0, 0, 4, 2, 4, 27, 8, 30, 19, 28), (4, 2, 15, 2, 19, 0), (4, 15, 15, 14)),
    "N": ((0, 30, 3, 27, 3, 1, 19, 29, 19, 3, 22, 0),),
    "S": ((19, 4, 12, 0, 3, 5, 3, 11, 18, 18, 18, 25, 9, 30, 1, 26),),
    "P": ((0, 0, 4, 2, 4, 28, 0, 31), (4, 4, 13, 0, 20, 6, 19, 14, 5, 19)),
    "I": ((0, 0, 4, 2, 4, 28, 8, 30),),
}


def coin(turn: float) -> Art:
    art, half = Art(16, 16, (8, 8)), max(1.6, 6 * abs(math.cos(turn / 2)) ** 0.6)
    art.solid(art.oval(0, 0, half, 6.5), GOLD, 2, WOOD[1])
    if half > 3:
        art.flat(art.shape(0, -4, half / 2.4, 0, 0, 4, -half / 2.4, 0), GOLD[1])
        art.flat(art.box(-1, -2, 1, 3), GOLD[3])
    return art


def heart(colours: Ramp, art: Art | None = None) -> Art:
    art = art or Art(17, 16, (8.5, 7))
    lobes = art.oval(-3.5, -2, 4) | art.oval(3.5, -2, 4) | art.shape(-7, 0, 7, 0, 0, 8)
    art.solid(lobes, colours, 2)
    art.flat(art.oval(-4, -3, 1.2) & (colours == CRIMSON), WHITE)
    return art


def key(art: Art) -> Art:
    bow = art.oval(-5, 0, 4.6) & ~art.oval(-5, 0, 1.9)
    art.solid(bow | art.box(-1, -1, 11, 3) | art.box(4, 0, 2, 5) | art.box(8, 0, 2, 5), GOLD, 1)
    return art


def _floating(turn: float, is_key: bool) -> Art:
    art = Art(40, 40, (20, 20 + round(2 * math.sin(turn))))
    art = key(art) if is_key else heart(CRIMSON, art)
    art.glow(0, 0, 18, GOLD[2] if is_key else CRIMSON[3], 150)
    return art


def _door(raised: int, barred: bool) -> Art:
    art = Art(40, 96, (20, -raised))
    if barred:
        for y in range(8, 90, 16):
            art.solid(art.box(-14, y, 28, 3), STEEL[:2], 1)
        for x in (-10, 0, 10):
            art.solid(art.rod((x, 0), (x, 86), 2) | art.rod((x, 86), (x, 95), 3, 0.5), STEEL[:3], 1)
    else:
        for x in range(-14, 14, 7):
            art.solid(art.box(x, 0, 7, 95), WOOD[1:4], 1, WOOD[0])
        art.flat(art.covered & (scatter(art.column, art.y // 7) < 0.1), WOOD[1])
        for y in (18, 80):
            art.solid(art.box(-15, y, 30, 5), STEEL[:3], 1)
            art.flat(art.box(-15, y + 2, 30, 1) & (art.column % 7 == 2), STEEL[3])
        art.solid(art.shape(-8, 52, 8, 52, 8, 65, 0, 72, -8, 65), GOLD)
        art.flat(art.oval(0, 58, 2.6) | art.box(-1, 58, 2, 8), INK)
    art.solid(art.box(-19, raised, 38, 7), STONE[2:], 1)
    return art


def _beacon(turn: float | None) -> Art:
    art = Art(80, 88, (40, 88))
    art.solid(art.shape(-4, -26, 4, -26, 5, -6, 10, -4, 10, 0, -10, 0, -10, -4, -5, -6), STONE[2:])
    if turn is not None:
        flame(art, -5, -32, 15, turn + 2)
        flame(art, 5, -32, 18, turn + 4)
        flame(art, 0, -32, 28, turn)
    for x in (-6, 6, 0):
        art.solid(art.oval(x, -34, 3.4, 2.5), STONE[1:4] if turn is None else FLAME[:3], 1)
    art.solid(art.oval(0, -33, 12, 9) & (art.y > -33), GOLD[:3])
    if turn is not None:
        art.glow(0, -42, 38 + math.sin(turn), FLAME[1], 110)
    return art


def _raft(turn: float) -> Art:
    art = Art(96, 40, (48, 14))
    for x, length in ((-26, 12), (26, 12), (0, 18)):
        gem = art.shape(x - 6, 6, x + 6, 6, x + 4, length, x, length + 6, x - 4, length)
        art.solid(gem, GLOW[1:] if math.sin(turn + x) > 0 else GLOW[:4])
    art.solid(art.shape(-42, 0, 42, 0, 36, 9, -36, 9), STONE[2:5])
    for x in range(-47, 47, 19):
        art.solid(art.box(x, -5, 18, 6), STONE[3:] + CREAM[1:2], 1)
        art.flat(art.shape(9, 3, 12, 5.5, 9, 8, 6, 5.5, at=(x, 0)) & (abs(art.x) < 34), GLOW[2])
    return art


def _archway(turn: float) -> Art:
    art = Art(80, 104, (40, 104))
    frame = art.arch(0, -102, 34, 0)
    art.solid(frame, STONE[2:], 3)
    joints = np.where(art.y > -50, art.y / 12, np.arctan2(art.y + 50, art.x) * 3.8)
    art.flat(frame & (joints % 1 < 0.1), STONE[1])
    way = art.arch(0, -87, 22, 0)
    art.flat(grown(way), INK)
    light = (
        5.6 - np.hypot(art.x, (art.y + 14) / 2.4) / 5.5 + 0.2 * math.sin(turn) + art.dither * 0.7
    )
    art.toned(way, (INK, *MAPLE[:4], *GOLD[2:]), light + 1)
    art.solid(art.shape(-6, -102, 6, -102, 4, -86, -4, -86), GOLD[:3])
    return art


def _sign() -> Art:
    art = Art(32, 36)
    art.solid(art.box(14, 3, 4, 33), WOOD[1:4], 1)
    art.solid(art.shape(2, 7, 25, 6, 31, 14, 25, 22, 2, 22), WOOD[2:], 1)
    art.flat(
        art.box(6, 10, 18, 9) & (art.row % 3 == 2) & (scatter(art.x // 2, art.y) < 0.8), WOOD[1]
    )
    return art


def _cage(raised: int) -> Art:
    art = Art(72, 200, (36, 200 - raised))
    for y in range(-200, -88, 6):
        art.solid(art.oval(0, y, 2.4 if y % 12 else 1, 3.6), STEEL[:3], 1)
    for half in (30, 21, 12):
        dome = art.oval(0, -58, half, 28) | art.box(-half, -58, 2 * half, 58)
        art.solid(dome & ~(moved(dome, 2, 0) & moved(dome, -2, 0)), GOLD[1:3], 1, WOOD[0])
    for y in (-60, -3):
        art.solid(art.rod((-31, y), (31, y), 2), GOLD[:3], 1)
    art.solid(art.oval(0, -87, 6, 4), GOLD)
    return art


def _slash(age: int, way: int) -> Art:
    art = Art(72, 64, (14, 32))
    turn = np.arctan2(art.y, art.x + 4) * way
    outer = art.oval(6, 0, 42 + age, 24 + age)
    arc = outer & ~art.oval(-8 + 5 * age, -3 * way, 42, 22 + age)
    arc &= (turn > -1.4 + 0.5 * age) & (turn < (0.3 if age == 0 else 1.3))
    art.toned(arc, (GLOW[2], GLOW[3], WHITE), 3.4 + turn - age * 0.4 - 2 * moved(outer, -7, 0))
    return art


def _arrow() -> Art:
    art = Art(28, 9, (14, 4.5))
    art.solid(art.rod((-10, 0), (8, 0), 0.6), WOOD[4:], 1)
    art.solid(art.shape(-13, -3, -8, -3, -5, 0, -8, 3, -13, 3, -11, 0), CRIMSON[2:], 1)
    art.solid(art.shape(6, -3, 13, 0, 6, 3), STEEL[2:], 1)
    return art


def _quill(size: int, angle: float, colours: Ramp, scale: float = 1) -> Art:
    art = Art(size, size, (size / 2, size / 2), scale)
    root = polar((0, 0), angle, -size * 0.42)
    art.solid(
        art.feather(root, angle, size * 0.84, size / 8 / scale),
        colours,
        1,
        INK if scale == 1 else None,
    )
    art.flat(art.rod(root, polar((0, 0), angle, size / 5), 0.55), colours[-1])
    return art


def _wave(turn: float) -> Art:
    art = Art(48, 40, (24, 40))
    for x, height in ((-14, 11), (-5, 19), (7, 29)):
        top = height + 3 * math.sin(turn + x)
        crest = art.shape(x - 10, 0, x - 3, -top * 0.4, x - 6, -top, x + 6, -top * 0.6, x + 10, 0)
        art.solid(crest, (*AMETHYST[1:], WHITE), 3, AMETHYST[0])
    return art


def _omen(turn: float) -> Art:
    art = Art(24, 288, (12, 0))
    beam = abs(art.x) < 7
    art.flat(beam, (*CRIMSON[2][:3], 50 + round(20 * math.sin(turn))))
    art.flat(beam & ((art.y + abs(art.x) - turn * 24 / math.tau) % 24 < 3), (*CRIMSON[3][:3], 170))
    return art


def _star(reach: float, size: int = 16) -> Art:
    art = Art(size, size, (size / 2 + 0.5, size / 2 + 0.5))
    away = np.sqrt(abs(art.x)) + np.sqrt(abs(art.y))
    art.toned(away**2 <= reach, (WHITE, GOLD[3], GOLD[2]), 2.6 * away**2 / reach)
    return art


def _puff(radius: float, age: int) -> Art:
    art = Art(16, 16, (8, 8))
    art.solid(art.oval(0, 0, radius) & ~art.oval(3, 3, 0.1 + age * age / 2.6), CREAM, 2, None)
    return art


def _bubble(rise: int, alarm: bool) -> Art:
    art = Art(20, 24, (10, 10 - rise))
    if alarm:
        art.solid(art.rod((0, -5), (0, 3), 2.8, 1.2) | art.oval(0, 9, 1.9), FLAME[1:], 1)
    else:
        art.solid(art.oval(0, 0, 8.5, 6) | art.shape(-3, 4, 3, 4, -1, 10), CREAM[1:] + (WHITE,))
        art.flat(art.box(-5, -1, 10, 2) & (art.column % 4 % 3 > 0), PLUME[1])
    return art


def sheets() -> list[Tileset]:
    lifts = (4, 14, 34, 58, 78, 86)
    return [
        sheet("coin", idle=([coin(turn) for turn in (0, 0, 0, *cycle(6))], 90)),
        sheet("key", idle=([_floating(turn, True) for turn in cycle(6)], 130)),
        sheet("heart", idle=([_floating(turn, False) for turn in cycle(6)], 130)),
        *(
            sheet(name, idle=([_door(0, bars)], 100), open=([_door(n, bars) for n in lifts], -60))
            for name, bars in (("door", False), ("portcullis", True))
        ),
        sheet("beacon", idle=([_beacon(None)], 100), lit=([_beacon(t) for t in cycle(6)], 85)),
        sheet("raft", idle=([_raft(turn) for turn in cycle(4)], 200)),
        sheet("archway", idle=([_archway(turn) for turn in cycle(4)], 180)),
        sheet("sign", idle=([_sign()], 100)),
        sheet("cage", idle=([_cage(0)], 100), open=([_cage(n) for n in (*lifts, 96)], -110)),
        sheet(
            "slash",
            idle=([_slash(age, 1) for age in range(4)], -45),
            rising=([_slash(age, -1) for age in range(4)], -45),
        ),
        sheet("arrow", idle=([_arrow()], 100)),
        sheet("quill", idle=([_quill(28, 0, c[1:]) for c in (AMETHYST, CRIMSON)], 80)),
        sheet("shockwave", idle=([_wave(turn) for turn in cycle(4)], 60)),
        sheet("omen", idle=([_omen(turn) for turn in cycle(4)], 60)),
        sheet("bubble", idle=([_bubble(n, False) for n in (0, 1, 2, 1)], 180)),
        sheet("alarm", idle=([_bubble(n, True) for n in (-2, 1, 0)], -60)),
        sheet("glint", idle=([_star(n, 40) for n in (6, 14, 19, 13, 7, 3)], -55)),
        sheet(
            "bits",
            idle=([_star(n) for n in (4, 7, 5, 3, 1)], -60),
            dust=([_puff(r, age) for age, r in enumerate((2.5, 4, 5, 5.5, 5.5))], -70),
            leaf=([_quill(16, 50 * n, MAPLE[2:], 0.55) for n in range(8)], -90),
            mote=([_star(n) for n in (1, 1, 2, 3, 2, 1, 1)], -90),
            feather=([_quill(16, angle, PLUME[1:]) for angle in (20, 60, 110, 160, 200)], -90),
        ),
    ]


def logo() -> Art:
    art = Art(330, 92, (165, 44))
    for side in (-1, 1):
        for length, colours in ((1, PLUME[:3]), (0.55, PLUME[1:])):
            for n in range(8):
                root, reach = (side * (10 + 5 * n), 4 - n * 3.2), (44 + 7 * n) * length
                art.solid(art.feather(root, 90 - side * (124 - n * 6.5), reach, 5), colours)
        art.solid(art.rod((side * 12, -4), (side * 46, -19), 7, 5), PLUME[1:])
    art.solid(art.shape(-13, -10, -18, -28, -7, -20, 0, -33, 7, -20, 18, -28, 13, -10), GOLD)
    art.solid(art.oval(0, -16, 2.6), CRIMSON[1:], 1, GOLD[0])
    ink, left = ~art.all, -144.0
    for letter in "RAVENSPIRE":
        for stroke in LETTERS[letter]:
            points = [(left + x * 1.08, y * 1.2 - 2) for x, y in zip(stroke[::2], stroke[1::2])]
            for (ax, ay), (bx, by) in zip(points, points[1:]):
                ink |= art.shape(ax - 3, ay + 2, ax + 3, ay - 2, bx + 3, by - 2, bx - 3, by + 2)
                ink |= art.rod((ax, ay), (bx, by), 1.4)
        left += {"I": 17, "A": 26, "E": 28, "S": 28}.get(letter, 31)
    rim = grown(grown(ink))
    art.flat(grown(rim | moved(rim, 0, 3)), INK)
    art.flat(rim | moved(rim, 0, 3), CRIMSON[0])
    art.toned(ink, (GOLD[3], GOLD[2], FLAME[1], CRIMSON[2]), art.y / 12 + 0.5 + art.dither * 0.4)
    art.flat(ink & ~moved(ink, 0, 1), WHITE)
    return art


def panel() -> Art:
    art = Art(24, 24, (12, 12))
    across, down = abs(art.x), abs(art.y)
    inset = np.minimum(12 - np.maximum(across, down), 21.5 - across - down)
    art.toned(inset > 0, (INK, GOLD[1], GOLD[0], INK, (*PLUME[0][:3], 240)), inset)
    art.flat(abs(across - 8.5) + abs(down - 8.5) < 2.5, GOLD[2])
    return art


def _boss_bar(colours: Ramp) -> Art:
    art = Art(240, 12)
    art.solid(art.shape(1, 6, 6, 1, 234, 1, 239, 6, 234, 11, 6, 11), GOLD[:3], 1)
    art.toned(art.box(6, 3, 228, 6), colours, 4.9 - art.y / 2.4)
    art.flat(art.box(6, 3, 228, 6) & (art.column % 80 == 0), INK)
    return art


def _cursor() -> Art:
    art = Art(18, 11, (9, 5.5))
    art.solid(art.rod((-2, 0), (3, 0), 1.6) | art.rod((3, 0), (7.5, 0), 1.6, 0.5), STEEL[2:], 1)
    art.solid(art.rod((-7, 0), (-3, 0), 1) | art.rod((-3, -3), (-3, 3), 1), GOLD[1:], 1)
    return art


def _icon() -> Art:
    art = Art(64, 64)
    art.toned(art.all, DUSK, art.y / 9 + art.dither * 0.5)
    fox_face(art)
    corner = np.hypot(np.maximum(abs(art.x - 32) - 22, 0), np.maximum(abs(art.y - 32) - 22, 0))
    art.flat(corner > 10, CLEAR)
    return art


def pictures() -> dict[str, Art]:
    return {
        "icon": _icon(),
        "logo": logo(),
        "panel": panel(),
        "cursor": _cursor(),
        "hud-heart": heart(CRIMSON),
        "hud-no-heart": heart(PLUME[:2]),
        "hud-coin": coin(0),
        "hud-key": key(Art(24, 14, (12, 7))),
        "hud-king": _boss_bar(CRIMSON),
        "hud-no-king": _boss_bar(PLUME[:1]),
    }
