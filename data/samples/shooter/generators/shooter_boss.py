"""The Nightbloom, part by part."""

import math

from shooter_paint import (
    BRASS,
    FIRE,
    JADE,
    PETAL,
    PINK,
    PLUM,
    STEEL,
    WINE,
    Picture,
    disc,
    joined,
    leaf,
    paired,
    placed,
    ring,
    slab,
    stroke,
    whorl,
    within,
)
from shooter_ships import sheet
from tiled import Tileset


def leaves(sway: float, picture: Picture | None = None) -> Picture:
    art = picture or Picture(331, 151)
    for degrees, length, width, light in (
        (-52, 84, 13, -0.2),
        (-27, 128, 16, -0.1),
        (-6, 160, 18, 0),
    ):
        turn = degrees + sway * 150 / length
        blade = leaf(8, length, width, 16)
        art.part(paired(placed(leaf(6, length + 4, width + 2, 17), turn)), BRASS, 2, light)
        art.part(paired(placed(blade, turn)), JADE, 9, light - 0.1)
        for start in range(30, length - 20, 13):
            middle = 16 * ((start - 8) / (length - 8)) ** 2
            veins = stroke(
                f"{start + 16},{middle - 16} {start},{middle} {start + 14},{middle + 22}", 0.55
            )
            art.groove(paired(placed(within(veins, blade), turn)))
        art.part(paired(placed(leaf(8, length - 8, 1.6, 14), turn)), BRASS, 1, light, False)
    art.part(paired(stroke("20,0 60,-3 100,3 122,14", 6, 4)), STEEL, 5)
    art.groove(paired(joined(*(slab(x, 0, 0.6, 6, 0) for x in range(44, 104, 6)))))
    art.part(paired(stroke("20,10 48,17 70,32", 7, 5)), STEEL, 5)
    for x, y in ((122, 14), (70, 32)):
        art.part(paired(slab(x, y, 14, 14, 9)), STEEL, 3, -0.05)
        art.part(paired(disc(x, y, 9)), WINE, 2, -0.45)
        art.glow(paired(disc(x, y, 3.5 + sway / 2)), FIRE, 7)
    art.part(whorl(leaf(10, 50, 10), 8, 22.5), JADE, 6, -0.12)
    art.part(disc(0, 0, 33), STEEL, 5, -0.05)
    return art


def petals(opening: float, turn: float = 0, picture: Picture | None = None) -> Picture:
    """At 0 they are folded over the heart."""
    art = picture or Picture(145)
    rows = ((PLUM, 0, 34, 36, 9, 0.05), (PETAL, 15, 30, 28, 9, 0.05), (PETAL, 0, 26, 16, 7, 0.25))
    for row, (colours, degrees, length, growth, width, light) in enumerate(rows):
        reach = length + growth * opening
        blade = leaf(-2, reach, width * (0.8 + 0.3 * opening), 12 * max(1 - opening, 0))
        for half in (0, 30):
            angle = degrees + half + turn * (-1) ** row
            art.part(whorl(blade, 6, angle), colours, 6, light)
            if opening > 0.3:
                art.groove(whorl(leaf(10, reach - 7, 0.8, 8 * max(1 - opening, 0)), 6, angle))
    if opening > 0.3:
        art.part(whorl(stroke(f"10,0 {14 + 12 * opening},0", 0.8), 12, 15 + turn), BRASS, 1, 0.2)
        art.part(whorl(disc(15 + 12 * opening, 0, 2.2), 12, 15 + turn), BRASS, 2, 0.3)
    return art


def heart(gape: float, pulse: float = 0, picture: Picture | None = None) -> Picture:
    art = picture or Picture(45)
    art.part(disc(0, 0, 19), BRASS, 4, 0.05)
    art.groove(whorl(stroke("15,0 19,0", 0.6), 12))
    art.part(disc(0, 0, 14.5), WINE, 9, -0.1)
    art.glow(disc(0, 0, 9.5 + 2 * pulse), PINK, 13, 0.1 + 0.1 * pulse)
    art.part(placed(leaf(-9, 9, 3 - pulse), 90), WINE, 2, -0.5, False)
    for side in (-1, 1) if gape < 1 else ():
        lid = within(disc(0, 0, 15), slab(0, side * (15 + 14 * gape), 20, 15))
        art.part(lid, STEEL, 5, 0.1)
    return art


def pod(gape: float, picture: Picture | None = None) -> Picture:
    art = picture or Picture(51, 55)
    art.part(disc(0, 2, 11, 17), WINE, 6, -0.2)
    for y in (-6, 2, 10):
        art.glow(disc(0, y, 3.6), FIRE, 4, 0.3 * gape)
    husk = paired(placed(leaf(0, 42, 7.5, 6), 90 - 18 * gape, 7, -19))
    art.part(husk, PLUM, 6, 0.15)
    art.groove(paired(placed(leaf(6, 38, 0.8, 5), 90 - 18 * gape, 7, -19)))
    art.part(disc(0, -15, 10, 6), BRASS, 4, 0.12)
    art.glow(disc(0, -15, 2.5), FIRE, 3, 0.3)
    return art


def thorn(charge: float, recoil: float = 0, picture: Picture | None = None) -> Picture:
    art = picture or Picture(47, 55)
    for degrees in (58, 122, 90):
        art.part(placed(leaf(0, 26 - recoil - 4 * charge, 4), degrees), PETAL, 3, 0.15)
    art.part(whorl(leaf(0, 19 + 2 * charge, 5), 5, -90), WINE, 4, 0.15)
    art.part(disc(0, 0, 10), BRASS, 5, 0.1)
    art.part(ring(5.5, 1), WINE, 1, -0.4, False)
    art.glow(disc(0, 0, 4.5 + charge), PINK, 6, 0.45 * charge)
    return art


def sheets() -> list[Tileset]:
    waves = [math.sin(math.tau * n / 6) for n in range(6)]
    rising = (0.1, 0, 0.3, 0.6, 0.9, 1.1, 1)
    return [
        sheet("boss-leaves", idle=(map(leaves, (-1, 0, 1, 0)), 260)),
        sheet(
            "boss-petals",
            idle=([petals(0)], 100),
            part=((petals(part) for part in (-0.08, 0.1, 0.3, 0.5, 0.45)), -130),
            bloom=((petals(part) for part in (0.3, 0.2, 0.5, 0.8, 1.03)), -150),
            full=((petals(1, 3 * wave) for wave in waves), 170),
        ),
        sheet(
            "boss-heart",
            idle=([heart(0)], 100),
            wake=((heart(gape) for gape in (0.1, 0.2, 0.1, 0.4, 0.7, 1)), -110),
            beat=((heart(1, wave) for wave in waves), 90),
        ),
        sheet(
            "boss-pod",
            idle=([pod(0)], 100),
            charge=(map(pod, rising), -90),
            close=(map(pod, (1, 0.7, 0.3, 0)), -90),
        ),
        sheet(
            "boss-thorn",
            idle=([thorn(0)], 100),
            charge=(map(thorn, rising), -80),
            fire=([thorn(1, 5), thorn(0.5, 4), thorn(0, 2), thorn(0)], -60),
        ),
    ]
