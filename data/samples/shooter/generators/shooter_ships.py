"""The player's ship and the swarm. Those that turn along their paths face right."""

import math
from collections.abc import Iterable

import numpy as np
from shooter_paint import (
    AZURE,
    BRASS,
    CYAN,
    FIRE,
    GLASS,
    INK,
    JADE,
    PEARL,
    PETAL,
    PINK,
    PLUM,
    ROCK,
    STEEL,
    WINE,
    Field,
    Picture,
    Shape,
    clouds,
    disc,
    joined,
    leaf,
    lighting,
    paired,
    placed,
    plate,
    ring,
    slab,
    stroke,
    whorl,
    within,
)
from tiled import Tileset


def sheet(name: str, **clips: tuple[Iterable[Picture], int]) -> Tileset:
    """Each clip is its frames and the milliseconds of one. Below 0, it does not loop."""
    frames = {clip: [each.canvas() for each in pictures] for clip, (pictures, _) in clips.items()}
    tileset = Tileset(name, max(map(len, frames.values())))
    for clip, (_, ms) in clips.items():
        tileset.add_clip(clip.replace("_", "-"), frames[clip], abs(ms), ms > 0)
    return tileset


def swift(bank: float, flame: float, picture: Picture | None = None) -> Picture:
    """`bank` is from -1, rolled to the left, to 1."""
    art = picture or Picture(37, 53)

    def rolled(shape: Shape, lift: float = 0) -> Shape:
        return lambda u, v: shape(
            abs(u - lift * bank) / (1 - 0.2 * abs(bank) - 0.13 * bank * np.sign(u)), v
        )

    art.glow(rolled(stroke(f"4,13 4,{15 + flame}", 2.6, 0.6)), CYAN, 2.2, 0.1)
    art.part(rolled(stroke("11,-7 11,4", 0.8, 1.4)), STEEL, 1, 0.25)
    wing = plate("2,-6 8,-1 14,2 16.5,6 16.5,13 12,9 2,8")
    art.part(rolled(wing), PEARL, 2, 0.12)
    art.part(rolled(within(wing, plate("12.5,-5 20,-5 20,15 12.5,15"))), AZURE, 1.5, 0.15, False)
    art.groove(rolled(stroke("6,4 11,6", 0.5)))
    art.part(rolled(slab(4, 7, 2.6, 6, 2), 0.5), STEEL, 2.5, 0.15)
    art.part(rolled(plate("-1,-17 1,-17 3,-11 4.6,-2 3.5,6 1,11 -1,11"), 1.2), PEARL, 3.5, 0.2)
    art.part(rolled(slab(0, -10, 1, 4), 1.4), AZURE, 1, 0.1, False)
    art.part(rolled(disc(0, 0, 2.9, 3.6), 0.4), AZURE, 1)
    art.glow(rolled(disc(0, 0, 2.6, 3), 0.4), CYAN, 2, 0.1)
    return art


def gnat(beat: float) -> Picture:
    art = Picture(27, degrees=-90)
    art.part(paired(placed(leaf(0, 13, 3.4), -15 - 30 * beat, 1, 1)), PETAL, 2, 0.15)
    art.part(stroke("0,-2 0,-10", 3.6, 1), WINE, 3, 0.1)
    art.groove(joined(slab(0, -4, 4, 0.6, 0), slab(0, -7, 4, 0.6, 0)))
    art.part(paired(stroke("2,6 3,9 1.5,11", 0.9, 0.6)), BRASS, 1, 0.2)
    art.part(disc(0, 3, 4.6, 4.4), WINE, 4, 0.22)
    art.glow(disc(0, 4, 2.2), FIRE, 2, 0.4)
    return art


def wasp(beat: float, charge: float = 0) -> Picture:
    art = Picture(43)
    art.part(paired(placed(leaf(0, 15, 3.2), -8 - 22 * beat, 2, -3)), PETAL, 2, -0.05)
    art.part(paired(placed(leaf(0, 20, 4.2), -25 - 25 * beat, 2, -5)), PETAL, 2, 0.2)
    art.part(paired(stroke("3,-3 9,1 10,7", 1.1, 0.7)), STEEL, 1, 0.2)
    tail = 9 - 3 * max(charge, 0) + 3 * (charge < 0)
    art.part(stroke(f"0,{tail} 0,{tail + 7}", 2, 0.6), STEEL, 1.5, 0.3)
    belly = disc(0, tail - 4, 5.6 + max(charge, 0), 8)
    art.part(belly, BRASS, 5, 0.2)
    for stripe in (-6, -2):
        art.part(within(slab(0, tail + stripe, 8, 1, 0), belly), STEEL, 1, -0.35, False)
    art.part(disc(0, -6, 4.6), STEEL, 4)
    art.part(disc(0, -11, 4.4, 3.4), BRASS, 3, 0.15)
    art.glow(paired(disc(2.5, -11, 1.6)), WINE, 2, 0.55)
    if charge > 0:
        art.glow(disc(0, tail + 7, 1 + 3.5 * charge), FIRE, 3, 0.35)
    return art


def moth(beat: float, charge: float = 0) -> Picture:
    art = Picture(71, 53)

    def flapped(shape: Shape) -> Shape:
        return lambda u, v: shape(abs(u) / (1 - 0.25 * beat), v + 0.12 * beat * abs(u))

    art.part(flapped(plate("2,-2 20,-5 24,-13 17,-17 15,-24 10,-17 2,-10")), PLUM, 3, -0.05)
    art.glow(flapped(disc(16, -11, 2.5)), BRASS, 4, 0.4)
    art.part(flapped(plate("2,-5 18,-7 29,-2 34,12 26,15 12,11 2,7")), BRASS, 2)
    art.part(flapped(plate("2,-4 18,-5.5 27.5,-1 31.5,10.5 26,12.5 12,9 2,5")), PLUM, 3, 0.12)
    for tip in ("27,-1", "29,11", "16,10"):
        art.groove(flapped(stroke(f"3,0 {tip}", 0.5)))
    art.part(flapped(disc(21, 4, 5)), PETAL, 2, 0.25)
    art.glow(flapped(disc(21, 4, 3 + charge)), PINK if charge else WINE, 4, 0.3 * charge)
    art.part(stroke("0,0 0,-15", 4.5, 2), PETAL, 4)
    art.groove(joined(*(slab(0, y, 4, 0.6, 0) for y in (-6, -9, -12))))
    art.part(paired(placed(leaf(0, 12, 2, -3), 68, 1, 11)), BRASS, 1, 0.2)
    art.part(disc(0, 3, 6, 6.5), PETAL, 5, 0.22)
    art.part(disc(0, 10, 4, 3.5), STEEL, 3, 0.1)
    art.glow(paired(disc(2, 11, 1.5)), FIRE, 2, 0.4)
    return art


def thistle(turn: float, spread: float) -> Picture:
    art = Picture(49)
    art.part(whorl(leaf(2, 15 + 4 * spread, 3.5), 6, 30 + 60 * turn), STEEL, 3, 0.15)
    art.part(whorl(leaf(2, 17 + 7 * spread, 4.5, 4), 6, 60 * turn), WINE, 3, 0.2)
    art.part(disc(0, 0, 10.5), BRASS, 4, 0.1)
    art.groove(whorl(stroke("6,0 11,0", 0.6), 6, -60 * turn))
    art.part(disc(0, 0, 6), PLUM, 5)
    art.glow(disc(0, 0, 2 + 3 * spread), PINK, 4.5, 0.15)
    return art


def beetle(gape: float, step: float = 0) -> Picture:
    art = Picture(71, 67)
    art.glow(paired(stroke(f"6,-20 6,{-26 - 4 * step}", 3, 0.8)), FIRE, 3, 0.25)
    for number, leg in enumerate(("10,8 20,12 22,{}", "10,0 23,0 27,{}", "10,-8 22,-13 25,{}")):
        foot = (21, 7, -21)[number] + (step - 0.5) * (2 if number % 2 else -2)
        art.part(paired(stroke(leg.format(foot), 2.2, 1)), STEEL, 2, 0.1)
    art.part(disc(0, -5, 14, 17), STEEL, 6, -0.1)
    for y in (-13, -6, 1):
        art.part(paired(disc(5, y, 3)), WINE, 2)
        art.glow(paired(disc(5, y, 1.9)), FIRE, 2, 0.45 * gape)

    def opened(shape: Shape) -> Shape:
        return paired(placed(shape, 32 * gape, 2 * gape, 8))

    case = within(disc(0, -12, 18, 20), slab(15.5, -16, 15, 17))
    art.part(opened(case), JADE, 9, 0.12)
    for x in (6, 11):
        art.groove(opened(within(stroke(f"{x},-2 {x + 1},-14 {x - 2},-27", 0.55), case)))
    art.part(paired(stroke("4,17 9,23 7,28 3,30", 2.6, 0.8)), BRASS, 2, 0.15)
    art.part(disc(0, 16, 7, 5), STEEL, 4, 0.1)
    art.part(plate("-14,5 14,5 11,13 4,15 -4,15 -11,13"), BRASS, 3, 0.08)
    art.glow(paired(disc(3.5, 18, 1.8)), FIRE, 2, 0.4)
    return art


def firefly(beat: float) -> Picture:
    art = Picture(39)
    art.part(paired(placed(leaf(0, 18, 4.5), 5 - 35 * beat, 1, -6)), GLASS, 2, 0.2, False)
    art.part(disc(0, 5, 8, 9.5), STEEL, 2)
    art.glow(disc(0, 5, 7, 8.5), JADE, 8, 0.4 + 0.15 * beat)
    art.groove(joined(slab(0, 2, 8, 0.6, 0), slab(0, 7, 8, 0.6, 0)))
    art.part(paired(stroke("1,-11 3,-15 7,-16", 0.7)), BRASS, 1, 0.2)
    art.part(disc(0, -6, 6, 5.5), PEARL, 4, 0.05)
    art.glow(paired(disc(2.5, -7, 1.5)), JADE, 2, 0.2)
    return art


def snapper(gape: float, recoil: float = 0) -> Picture:
    """The head of a gun on the ground, which faces right."""
    art = Picture(41, degrees=-90)
    art.part(stroke(f"0,0 0,{14 - recoil}", 2.6), STEEL, 2.5, 0.15)
    art.part(paired(placed(leaf(-3, 19, 3.8, 4), 78 - 30 * gape, 3, -recoil)), WINE, 3, 0.2)
    art.part(disc(0, -1 - recoil, 7), BRASS, 5, 0.12)
    art.glow(disc(0, -1 - recoil, 2.5 + 1.5 * gape), FIRE, 4, 0.25 + 0.3 * gape)
    return art


def snapper_base(wrecked: bool) -> Picture:
    art = Picture(43)
    art.part(whorl(leaf(4, 21, 5), 4, 45), ROCK if wrecked else JADE, 3)
    art.part(slab(0, 0, 13, 13, 8), STEEL, 3, -0.3 * wrecked)
    art.part(disc(0, 0, 9), INK, 1)
    if wrecked:
        embers = clouds(43, 43, 8, 5)
        art.fill((embers > 0.5) & (art.depth(disc(0, 0, 8)) > 0), FIRE, (embers - 0.5) / 4)
    return art


def boulder(radius: float, degrees: float, seed: int, colours: range = BRASS[:4]) -> Picture:
    """Facets that tumble under a fixed sun."""
    art = Picture(2 * int(radius) + 9, degrees=degrees)
    dice = np.random.RandomState(seed)
    corners = []
    for n in range(10):
        reach, angle = radius * dice.uniform(0.8, 1.1), math.tau * (n + dice.uniform(0, 0.6)) / 10
        corners.append(f"{reach * math.cos(angle)},{reach * math.sin(angle)}")
    outline = plate(" ".join(corners))
    pits = [
        placed(disc(radius * dice.uniform(0.2, 0.6), 0, radius * dice.uniform(0.15, 0.3)), 95 * n)
        for n in range(4)
    ]
    art.part(outline, colours)
    depth = art.depth(outline)
    ground: Field = np.minimum(depth, radius * 0.35 + depth * 0.3) - np.clip(
        art.depth(joined(*pits)), 0, 2
    )
    down, across = np.gradient(ground)
    art.fill(depth > 0, colours, lighting(across, down) - 0.02, 0.4)
    return art


def shield(frame: int) -> Picture:
    art = Picture(49)
    art.glow(ring(21, 1.4), GLASS, 2.5)
    art.glow(within(ring(21, 1.5), whorl(disc(21, 0, 8), 3, 15 * frame)), CYAN, 1.6)
    return art


def sheets() -> list[Tileset]:
    beats, flames = (0, 0.6, 1, 0.4), (4, 8, 5, 9)
    charges = (0.2, 0.4, 0.6, 0.8, 1, 0.8, 1)
    sway = [0.5 - 0.5 * math.cos(math.tau * n / 6) for n in range(6)]
    return [
        sheet(
            "swift",
            idle=((swift(0, flame) for flame in flames), 45),
            lean_left=((swift(-0.5, flame) for flame in flames), 45),
            left=((swift(-1, flame) for flame in flames), 45),
            lean_right=((swift(0.5, flame) for flame in flames), 45),
            right=((swift(1, flame) for flame in flames), 45),
        ),
        sheet("shield", idle=(map(shield, range(8)), 45)),
        sheet("gnat", idle=(map(gnat, beats), 40)),
        sheet(
            "wasp",
            idle=(map(wasp, beats), 40),
            charge=((wasp(beats[n % 4], charge) for n, charge in enumerate(charges)), -60),
            fire=([wasp(1, -1), wasp(0.4, -1), wasp(0)], -70),
        ),
        sheet(
            "moth",
            idle=(map(moth, sway), 80),
            charge=((moth(1.3 * charge, charge) for charge in charges), -70),
            fire=([moth(-0.1, 1), moth(-0.1, 0.5), moth(0.1)], -90),
        ),
        sheet(
            "thistle",
            idle=((thistle(n / 6, 0) for n in range(6)), 90),
            charge=((thistle(n / 6, n / 5) for n in range(6)), -80),
            fire=((thistle(n / 6, 1) for n in range(6)), 35),
        ),
        sheet(
            "beetle",
            idle=((beetle(0, step) for step in beats), 70),
            charge=((beetle(gape, gape) for gape in (0.1, 0, 0.3, 0.7, 1.1, 1)), -90),
            close=((beetle(gape) for gape in (1, 0.7, 0.3, 0)), -90),
        ),
        sheet("firefly", idle=(map(firefly, beats), 55)),
        sheet(
            "snapper",
            idle=([snapper(0)], 100),
            charge=(map(snapper, charges), -70),
            fire=([snapper(1, 3), snapper(0.6, 2), snapper(0.2, 1), snapper(0)], -60),
        ),
        sheet("snapper-base", idle=([snapper_base(False)], 100), wreck=([snapper_base(True)], 100)),
        sheet("boulder", idle=((boulder(20, 15 * n, 3) for n in range(24)), 130)),
        sheet("pebble", idle=((boulder(9, 30 * n, 8) for n in range(12)), 80)),
    ]
