"""The things that stand about in a level: pick-ups, doors, signs, switches and turrets."""

import math

from canvas import Canvas, lit, noise
from palette import (
    CLEAR,
    CREAM,
    GOLD,
    INK,
    RED,
    STEEL,
    STONE,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Colour,
    Ramp,
    shade,
)
from tiled import Tileset


def _slab(canvas: Canvas, left: int, top: int, width: int, height: int, colours: Ramp) -> None:
    """A block that is lit along its top and left, and dark along its bottom."""
    canvas.box(left, top, width, height, colours[-2])
    canvas.box(left, top, width, 1, colours[-1])
    canvas.box(left, top, 1, height, colours[-1])
    canvas.box(left + width - 1, top + 1, 1, height - 1, colours[-3])
    canvas.box(left, top + height - 1, width, 1, colours[-3])


def _single(name: str, frames: list[Canvas], ms: int) -> Tileset:
    tiles = Tileset(name, columns=len(frames))
    tiles.add_clip("idle", frames, ms)
    return tiles


def _coin(phase: float) -> Canvas:
    half = max(1.3, 7 * abs(math.cos(math.pi * phase)))

    def paint(x: int, y: int) -> Colour:
        across, down = (x - 8.5) / half, (y - 8.5) / 7
        reach = math.hypot(across, down)
        if reach > 1:
            return CLEAR
        if half > 3 and abs(across) < 0.2 and abs(down) < 0.45:
            return GOLD[0] if across > 0 else GOLD[2]
        return shade(GOLD, lit(across, down)) if reach > 0.7 else GOLD[1]

    return Canvas.painted(18, 18, paint).outlined()


def coin() -> Tileset:
    return _single("coin", [_coin(frame / 6) for frame in range(6)], 100)


def _key(lift: int, glint: bool) -> Canvas:
    shape = Canvas.from_text(
        """
        ..ccc...............
        .cbbbb..............
        cb...bb.............
        cb....bccccccccccccb
        cb....bbbbbbbbbbbbba
        bb...ba......ba.bba.
        .bbbba.......ba.bba.
        ..aaa........aa..aa.
        """,
        dict(zip("abc", GOLD)),
    )
    picture = Canvas(24, 18)
    picture.paste(shape, 2, 6 - lift)
    picture = picture.outlined()
    if glint:
        picture.line((4, 4 - lift), (4, 8 - lift), WHITE)
        picture.line((2, 6 - lift), (6, 6 - lift), WHITE)
    return picture


def key() -> Tileset:
    return _single("key", [_key(lift, lift == 3) for lift in (0, 1, 2, 3, 2, 1)], 140)


def _gate(raised: int) -> Canvas:
    leaf = Canvas(32, 96)
    for plank in range(4):
        _slab(leaf, 4 + 6 * plank, 0, 6, 95, WOOD[:4])
        for y in range(0, 90, 9):
            if noise(plank, y) < 0.45:
                leaf.box(6 + 6 * plank + y % 2, y, 1, 5, WOOD[1])
    for top in (20, 82):
        _slab(leaf, 4, top, 24, 5, STEEL[:3])
        for x in (6, 12, 19, 25):
            leaf.put(x, top + 2, STEEL[3])
    lock = Canvas(32, 96)
    _slab(lock, 11, 58, 10, 13, GOLD)
    lock.box(14, 61, 4, 3, INK)
    lock.box(15, 64, 2, 4, INK)
    leaf.paste(lock.outlined())
    frame = Canvas(32, 96)
    for top in range(10, 96, 11):
        for left in (1, 27):
            _slab(frame, left, top, 4, 11, STONE[:4])
    _slab(frame, 1, 1, 30, 10, STONE[1:])
    _slab(frame, 12, 1, 8, 12, STONE[2:])
    gate = Canvas(32, 96)
    gate.paste(leaf.outlined(), 0, -raised)
    gate.paste(frame.outlined())
    return gate


def door() -> Tileset:
    tiles = Tileset("door", columns=6)
    tiles.add_clip("idle", [_gate(0)], 100)
    tiles.add_clip("open", [_gate(up) for up in (10, 28, 48, 66, 78, 80)], 35, loop=False)
    return tiles


def _brazier(phase: float | None) -> Canvas:
    def flame(x: int, y: int) -> Colour:
        height = (25 - y) / 22
        if phase is None or not 0 <= height <= 1:
            return CLEAR
        sway = math.sin(math.tau * (height * 0.9 - phase)) * 2.4 * height
        heat = 1 - abs(x - 15.5 - sway) / (7.5 * (1 - height**1.6) + 0.01)
        return shade((*RED[1:], *GOLD[1:]), heat * (1.25 - height)) if heat > 0 else CLEAR

    stand = Canvas(32, 48)
    _slab(stand, 13, 30, 6, 13, STONE[1:])
    _slab(stand, 8, 43, 16, 5, STONE[1:])
    for row, half in enumerate((10, 10, 9, 8, 6, 4)):
        for x in range(16 - half, 16 + half):
            stand.put(x, 25 + row, shade(STEEL, lit((x - 15.5) / half, row / 4 - 0.6)))
    for x in (10, 14, 18, 21):
        stand.ball((x + 0.5, 24.5), 1.6, STONE[:2] if phase is None else RED)
    picture = Canvas.painted(32, 48, flame).outlined(RED[0])
    picture.paste(stand.outlined())
    return picture


def checkpoint() -> Tileset:
    tiles = Tileset("checkpoint", columns=6)
    tiles.add_clip("idle", [_brazier(None)], 100)
    tiles.add_clip("lit", [_brazier(frame / 6) for frame in range(6)], 90)
    return tiles


def platform() -> Tileset:
    deck = Canvas(96, 16)
    _slab(deck, 5, 9, 86, 5, WOOD[:3])
    for plank in range(8):
        _slab(deck, 1 + 12 * plank, 1, 12 - 2 * (plank == 7), 8, WOOD[1:])
        deck.box(4 + 12 * plank + plank % 3, 4 + plank % 2, 4, 1, WOOD[2])
    for left in (10, 80):
        _slab(deck, left, 1, 6, 14, STEEL)
        deck.put(left + 2, 4, STEEL[0])
        deck.put(left + 2, 11, STEEL[0])
    return _single("platform", [deck.outlined()], 100)


def _arch(phase: float) -> Canvas:
    def paint(x: int, y: int) -> Colour:
        across, up = x - 23.5, max(0, 26 - y)
        reach = math.hypot(across, up)
        if reach > 22.5:
            return CLEAR
        if reach < 15:
            glow = 1 - math.hypot(across / 16, (y - 50) / 44)
            mote = noise(x, (y + round(phase * 24)) % 24) > 0.985
            return WHITE if mote else shade((INK, VIOLET[0], *WATER), glow + 0.04 * ((x + y) % 2))
        along = math.atan2(up, across) * 2.86 if up else (y - 26) / 10
        if along % 1 < 0.12:
            return STONE[1]
        return STONE[2 + (along % 1 < 0.7) + (across < 0 and reach > 20)]

    return Canvas.painted(48, 72, paint).outlined()


def doorway() -> Tileset:
    return _single("exit", [_arch(frame / 8) for frame in range(8)], 120)


def sign() -> Tileset:
    post = Canvas(32, 32)
    _slab(post, 14, 2, 4, 30, WOOD[:3])
    board = Canvas(32, 32)
    _slab(board, 3, 5, 26, 16, WOOD[1:])
    for left, top, width in ((7, 9, 8), (17, 9, 8), (7, 12, 12), (21, 12, 4), (7, 15, 10)):
        board.box(left, top, width, 1, WOOD[1])
    picture = post.outlined()
    picture.paste(board.outlined())
    return _single("sign", [picture], 100)


def _rift(phase: float) -> Canvas:
    def paint(x: int, y: int) -> Colour:
        across, down = (x - 15.5) / 13.5, (y - 23.5) / 21.5
        reach = math.hypot(across, down)
        if reach > 1:
            return CLEAR
        swirl = math.sin(2 * math.atan2(down, across) + 7 * reach + math.tau * phase)
        return shade((INK, *VIOLET, RED[2]), reach * (0.7 + 0.3 * swirl))

    return Canvas.painted(32, 48, paint).outlined()


def spawner() -> Tileset:
    return _single("spawner", [_rift(frame / 8) for frame in range(8)], 90)


def _lever(degrees: float) -> Canvas:
    tip = (16 + 15 * math.sin(math.radians(degrees)), 26 - 15 * math.cos(math.radians(degrees)))
    handle = Canvas(32, 32)
    handle.limb((16, 26), tip, (1.4, 1.2), STEEL[1:])
    handle.ball(tip, 3.2, RED)
    base = Canvas(32, 32)
    base.ball((16, 29), 6, STEEL)
    _slab(base, 7, 28, 18, 4, STONE[1:])
    picture = handle.outlined()
    picture.paste(base.outlined())
    return picture


def switch() -> Tileset:
    tiles = Tileset("switch", columns=4)
    tiles.add_clip("idle", [_lever(-40)], 100)
    tiles.add_clip("on", [_lever(angle) for angle in (-20, 10, 45, 40)], 45, loop=False)
    return tiles


def _mount(eye: Ramp) -> Canvas:
    dome = Canvas(32, 32)
    dome.ball((16, 16), 9.5, STEEL)
    dome.ball((16, 16), 3.5, eye)
    base = Canvas(32, 32)
    _slab(base, 7, 21, 18, 6, STONE[:4])
    _slab(base, 2, 26, 28, 6, STONE[1:])
    picture = base.outlined()
    picture.paste(dome.outlined())
    return picture


def turret() -> Tileset:
    tiles = Tileset("turret", columns=2)
    tiles.add_clip("idle", [_mount(VIOLET)], 100)
    tiles.add_clip("alert", [_mount(RED), _mount((RED[1], RED[2], CREAM[2]))], 160)
    return tiles


def barrel() -> Tileset:
    tube = Canvas(44, 12)
    _slab(tube, 24, 3, 15, 6, STEEL[:3])
    _slab(tube, 38, 2, 4, 8, STEEL[1:])
    return _single("turret-barrel", [tube.outlined()], 100)


def _shot(radius: float) -> Canvas:
    ball = Canvas(12, 12)
    ball.ball((6, 6), radius, RED[1:] + GOLD[1:2])
    ball.ball((6, 6), radius - 2.2, (GOLD[2], WHITE))
    return ball.outlined(RED[0])


def shot() -> Tileset:
    return _single("turret-shot", [_shot(4.6), _shot(3.9)], 70)


ALL = (coin, key, door, checkpoint, platform, doorway, sign, spawner, switch, turret, barrel, shot)
