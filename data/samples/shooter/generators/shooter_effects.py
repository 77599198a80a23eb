"""Shots, blasts, pick-ups and the HUD's pictures."""

import math

import numpy as np
from shooter_paint import (
    AZURE,
    BEAM,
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
    SHADOW,
    SMOKE,
    STEEL,
    WINE,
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
)
from shooter_ships import sheet
from tiled import Tileset

EMBLEMS = {
    "power": (JADE, paired(joined(stroke("0,-4 4,0", 1.1), stroke("0,1 4,5", 1.1)))),
    "shield": (AZURE, paired(plate("-3,-5 0,-5 4.5,-4 4.5,1 0,6 -3,6"))),
    "bomb": (PLUM, joined(whorl(leaf(-2, 7.5, 1.8), 4), whorl(leaf(-2, 5.5, 1.2), 4, 45))),
    "life": (BRASS, paired(plate("-2,-6 0.6,-6 2,-1 6,3 6,5 1,3 -2,4"))),
}


def bullet(size: int, shape: Shape, colours: range, reach: float, light: float) -> Picture:
    """A white core and a dark rim keep it clear on any ground."""
    art = Picture(size)
    art.glow(shape, colours, reach, light)
    return art


def bulb(light: float) -> Picture:
    """Large and dark-rimmed, so that it stands out from the pollen."""
    art = bullet(23, disc(0, 0, 11), INK, 1, 0)
    art.glow(ring(7.6, 1.5), PINK, 5, 0.15 + light)
    art.glow(disc(0, 0, 4.2 + 6 * light), FIRE, 4, 0.45)
    return art


def seed(flame: int) -> Picture:
    art = Picture(27, 11)
    art.glow(stroke(f"-4,0 {-8 - flame},0", 2.4, 0.6), FIRE, 2.5, 0.3)
    art.part(plate("-6,-4 0,-1 0,1 -6,4 -4,0"), WINE, 1, 0.2)
    art.part(leaf(-5, 8, 3.4), PINK, 3, 0.1)
    return art


def blast(size: int, age: float, number: int) -> Picture:
    """Puffs that swell, cool from white through red to smoke, and break up."""
    art = Picture(size)
    dice = np.random.RandomState(number)
    reach = size / 2 * (1 - (1 - age) ** 3 * 0.7)
    grain = clouds(size, size, size / 3, number)
    if age < 0.5:
        art.glow(ring(size * (0.2 + 0.56 * age), 1.3 - 1.6 * age), FIRE, 2, 0.55)
    for puff in range(12):
        away = reach * (0.58 if puff < 7 else 0.25) * dice.uniform(0.75, 1.1)
        radius = reach * dice.uniform(0.26, 0.36) * (1.15 - 0.45 * age)
        depth = art.depth(placed(disc(away, 0, radius), 137.5 * puff)) / radius
        down, across = np.gradient(radius * (1 - (1 - np.minimum(depth, 1)) ** 2) * 0.7)
        light = lighting(across, down)
        heat = 1.05 - 1.45 * age + 0.3 * depth + 0.3 * (light - 0.5) + 0.16 * (puff >= 7)
        there = (depth + 0.08 * grain > 0) & (grain * 0.3 + depth > (age - 0.6) * 2.6)
        art.fill(there, SMOKE, light)
        art.fill(there & (heat > 0.05), FIRE, heat + 0.05 * grain)
    return art


def nova(age: float) -> Picture:
    art = Picture(255)
    radius = 120 * (1 - (1 - age) ** 2)
    art.glow(ring(radius * 0.86, 12 * (1.05 - age)), GLASS, 24)
    art.glow(whorl(leaf(radius * age, radius + 6, 5 * (1.1 - age)), 12, 20 * age), BEAM, 4)
    art.glow(ring(radius, 7 * (1.08 - age)), BEAM, 5, 0.1)
    return art


def twinkle(size: float, colours: range) -> Picture:
    art = Picture(13)
    art.glow(joined(whorl(leaf(-size, size, 0.9), 4), disc(0, 0, size * 0.42)), colours, 2, 0.3)
    return art


def shard(frame: float, colours: range, shape: Shape) -> Picture:
    art = Picture(13, zoom=1 - frame / 9, degrees=70 * frame)
    art.part(shape, colours, 1, 0.2, False)
    return art


def capsule(kind: str, frame: int) -> Picture:
    colours, emblem = EMBLEMS[kind]
    art = Picture(29)
    art.glow(ring(11.5 + frame % 3 * 0.7, 1), GLASS, 2)
    art.part(disc(0, 0, 10), PEARL, 2, 0.2)
    art.part(disc(0, 0, 8.2), colours, 6, -0.1, False)
    art.glow(emblem, PEARL, 1, 0.7)
    art.glow(whorl(disc(12, 0, 1.7), 2, 30 * frame), CYAN, 1.5, 0.4)
    return art


def gem(frame: int) -> Picture:
    art = Picture(15, 17)
    half = 2.5 + 3.5 * abs(math.cos(math.pi * frame / 6))
    art.part(plate(f"0,-7.5 {half},0 0,7.5 {-half},0"), JADE, 4, 0.35)
    return art


def beacon() -> Picture:
    """Stands for a wave in the editor."""
    art = Picture(23)
    art.part(disc(0, 0, 10), WINE, 3)
    art.glow(paired(joined(stroke("0,0 5,-5", 1.1), stroke("0,6 5,1", 1.1))), BRASS, 1, 0.6)
    return art


def sheets() -> list[Tileset]:
    pulse = (0, 0.08, 0.16, 0.08)
    dying = (6, 5, 4, 3, 2, 1.2)
    bolts = ((leaf(-11, 11, 2.6), 0), (leaf(-11, 11, 3), 0.1))
    return [
        sheet(
            "bolt",
            idle=((bullet(23, shape, BEAM, 2.4, lit) for shape, lit in bolts), 50),
            seeker=([bullet(23, stroke("-10,0 5,0", 0.5, 3.2), CYAN, 3, 0.2)], 50),
        ),
        sheet(
            "bullets",
            orb=((bullet(13, disc(0, 0, 4.9), PINK, 4.4, lit) for lit in pulse), 60),
            dart=((bullet(13, disc(0, 0, 6.6, 3.4), FIRE, 2.8, lit) for lit in pulse), 50),
            burr=(
                (
                    bullet(
                        13,
                        joined(whorl(leaf(-6.5, 6.5, 2), 4, 22.5 * n), disc(0, 0, 3.8)),
                        PINK,
                        3.4,
                        0.1,
                    )
                    for n in range(4)
                ),
                50,
            ),
        ),
        sheet(
            "pollen",
            pink=([bullet(7, disc(0, 0, 3.3), PINK, 3.1, 0.05)], 100),
            gold=([bullet(7, disc(0, 0, 3.3), FIRE, 3.1, 0.1)], 100),
        ),
        sheet("bulb", idle=(map(bulb, pulse), 60)),
        sheet("seed", idle=(map(seed, (0, 4, 2)), 40)),
        sheet("blast", idle=((blast(49, n / 11, 4) for n in range(11)), -40)),
        sheet("big-blast", idle=((blast(105, n / 14, 9) for n in range(14)), -50)),
        sheet("nova", idle=((nova(n / 8) for n in range(1, 9)), -55)),
        sheet(
            "sparks",
            idle=((twinkle(size, FIRE) for size in dying), -50),
            cyan=((twinkle(size, CYAN) for size in dying), -50),
            green=((twinkle(size, JADE) for size in dying), -50),
            shard=((shard(n, STEEL, plate("-3,-2 4,-1 0,3")) for n in range(6)), -50),
            petal=((shard(n / 2, PETAL, leaf(-6, 6, 3)) for n in range(12)), -50),
        ),
        sheet("pick-ups", **{kind: ([capsule(kind, n) for n in range(6)], 70) for kind in EMBLEMS}),
        sheet("gem", idle=(map(gem, range(6)), 70)),
        sheet("beacon", idle=([beacon()], 100)),
    ]


def pip(colours: range, light: float) -> Picture:
    art = Picture(13, 9)
    art.part(plate("-3,-3.5 6,-3.5 3,3.5 -6,3.5"), colours, 2, light)
    return art


def boss_bar(full: bool) -> Picture:
    art = Picture(241, 11)
    art.part(slab(0, 0, 119, 4.5, 4), BRASS, 1.5)
    art.part(slab(0, 0, 115, 2.5, 2), WINE if full else INK, 2, 0.25, False)
    return art


def banner(colours: range) -> Picture:
    art = Picture(400, 44)
    art.glow(plate("-198,0 -176,-18 176,-18 198,0 176,18 -176,18"), SHADOW, 1)
    for y in (-18.5, 18.5):
        art.glow(placed(leaf(-190, 190, 1.6), 0, 0, y), colours, 1.4, 0.1)
    for x in (160, 171, 182):
        art.glow(paired(stroke(f"{x},-9 {x + 9},0 {x},9", 1.6)), colours, 2, (170 - x) / 50)
    return art


def panel() -> Picture:
    art = Picture(32)
    art.part(slab(0, 0, 15, 15, 6), STEEL, 1.5, 0.05)
    art.glow(slab(0, 0, 13, 13, 5), INK, 1)
    art.glow(whorl(stroke("14.2,8.5 8.5,14.2", 1.1), 4), CYAN, 1.5)
    return art


def badge(degrees: float) -> Picture:
    """The player's ship, small."""
    art = Picture(17, degrees=degrees)
    art.part(paired(plate("-2,-2 2,-2 7.5,3 7.5,7 3,4.5 -2,4.5")), AZURE, 1, 0.3)
    art.part(paired(plate("-2,-7.5 0.6,-7.5 2.6,-1 2.6,5.5 -2,5.5")), PEARL, 1.5, 0.3, False)
    art.glow(slab(0, 0, 1, 2), CYAN, 3)
    return art


def pictures() -> dict[str, Picture]:
    bomb = Picture(15)
    bomb.part(disc(0, 0, 6.4), PLUM, 4)
    bomb.glow(whorl(leaf(-2, 6, 1.4), 4), PEARL, 1, 0.6)
    return {
        "hud-life": badge(0),
        "hud-bomb": bomb,
        "hud-power": pip(JADE, 0.25),
        "hud-no-power": pip(STEEL, -0.25),
        "hud-boss": boss_bar(True),
        "hud-no-boss": boss_bar(False),
        "banner": banner(CYAN),
        "banner-alarm": banner(PINK),
        "panel": panel(),
        "cursor": badge(90),
    }
