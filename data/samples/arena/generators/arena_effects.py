"""Shells, fire, smoke, and the marks and signs that go with a tank."""

from collections.abc import Iterator

import numpy as np
from arena_paint import (
    BLUE,
    BRICK,
    FIRE,
    INK,
    MINT,
    RED,
    RIVER,
    SMOKE,
    STEEL,
    WHITE,
    YELLOW,
    Picture,
)
from arena_tanks import sheet
from palette import Colour, Ramp, translucent
from tiled import Tileset


def _ages(count: int) -> list[float]:
    return [step / (count - 1) for step in range(count)]


def explosion(size: int, age: float) -> Picture:
    """A flash, then balls of fire that fly apart, cool to smoke and crumble."""
    picture, reach = Picture(size), size / 2
    if age == 0:
        rays = picture.disc(0, 0, reach * 0.5) + reach * 0.2 * np.cos(7 * picture.bearing())
        picture.shade(rays < 0, FIRE, 3 - rays / 3)
        return picture
    dice, rough = np.random.RandomState(size), picture.grain(size / 36 + 0.8, size)
    for ball in range(13):
        angle, far = ball * 2.4, (1 - ball / 14) * reach * 0.62 * age**0.4
        own_age = age * dice.uniform(0.85, 1.2) + 0.12 * (1 - ball / 13)
        radius = reach * dice.uniform(0.24, 0.34) * min(0.6 + 2 * own_age, 2.9 - 2.5 * own_age, 1)
        cooled = int(own_age * 6.2)
        colours = (SMOKE[:1] + FIRE + FIRE[4:] * 2)[3 - cooled :][:5] if cooled < 4 else SMOKE
        if radius > 1:
            y = far * np.sin(angle) - age * age * reach * 0.2
            picture.dome(far * np.cos(angle), y, radius, colours, rough)
    wave = np.abs(picture.disc(0, 0, reach * (0.45 + 1.3 * age))) < 2 - 4 * age
    return picture.underlay(wave, translucent(WHITE, 190))


def muzzle_flash(age: float) -> Picture:
    picture = Picture(40)
    tongue = picture.disc(5 + 6 * age, 0, 9 - 5 * age, 2.1)
    sides = picture.stroke([(3 + 3 * age, -7), (0, 0), (3 + 3 * age, 7)], 1.8 - 2 * age)
    flame = np.minimum(tongue, sides)
    picture.shade(flame < 0, FIRE, 2.4 - flame * 0.7 - age)
    return picture


def shell(colours: Ramp, radius: float, phase: int) -> Picture:
    picture = Picture(36, 14)
    picture.shade(picture.box(0, 0, 2 * radius + 3, 2 * radius, radius) < 0, colours, 3 + picture.x)
    picture.outline(colours[0])
    for length, alpha in ((8, 220), (13 + 2 * phase, 130), (17, 60)):
        tail = (picture.x < 0) & (np.abs(picture.y) < (radius + 1) * (1 + picture.x / length))
        picture.underlay(tail, translucent(colours[2], alpha))
    return picture


def puff(colours: Ramp, radius: float, alpha: int, age: float) -> Picture:
    picture = Picture(20)
    size = radius * min(0.55 + 1.5 * age, 1.6 - age)
    picture.dome(0, 0, size, colours, picture.grain(1.3, 3))
    return picture.faded(round(alpha * (1 - 0.7 * age)))


def chip(colours: Ramp, age: float) -> Picture:
    piece, picture = Picture(8), Picture(20)
    piece.plate(piece.box(0, 0, 5 - 2.5 * age, 3 - age), colours, 3)
    picture.paste(piece, 0, -round(18 * age * (1 - age)), 400 * age)
    return picture.outline(colours[0])


def spark(colours: Ramp, age: float) -> Picture:
    picture = Picture(20)
    star = np.sqrt(np.abs(picture.x - 0.5)) + np.sqrt(np.abs(picture.y - 0.5))
    picture.shade(star < 2.2 - 1.7 * age, colours, 4.6 - 2 * age - star * 0.7)
    return picture


def splash(age: float) -> Picture:
    picture = Picture(40)
    picture.fill(np.abs(picture.disc(0, 0, 4 + 13 * age, 1.3)) < 1.7 - age, RIVER[4])
    for x in (-1, -0.4, 0.3, 1):
        height = (44 - 18 * abs(x)) * age * (1 - age)
        picture.dome(x * 9 * age, -height, 3.6 - 3 * age, RIVER[2:] + (WHITE,))
    return picture.faded(round(255 - 140 * age))


def tread_marks(alpha: int) -> Picture:
    picture = Picture(48)
    rungs = (np.abs(np.abs(picture.y) - 9) < 2) & (np.abs(np.abs(picture.x) - 2) < 1)
    return picture.underlay(rungs, translucent(INK, alpha))


def scorch(alpha: int) -> Picture:
    picture = Picture(48)
    shape = picture.disc(0, 0, 15) + 4 * picture.grain(1.4, 8) + 2 * np.cos(9 * picture.bearing())
    picture.underlay(shape < -5, translucent(INK, alpha))
    return picture.underlay(shape < 0, translucent(INK, alpha // 2))


def parachute(age: float) -> Picture:
    """It sinks away from the eye, and then collapses downwind."""
    picture, slack = Picture(72), max(age - 0.65, 0) / 0.35
    x, y, radius = 14 * slack + 2 * np.sin(9 * age), -4 * slack, 30 - 17 * age - 5 * slack
    gores = picture.bearing(x, y) * 4 / np.pi + age
    canopy = picture.disc(x, y, radius, 1 + slack) + 2 * np.abs(gores % 1 - 0.5) ** 2 * 4
    light = 3.9 - picture.disc(x - radius / 3, y - radius / 3, 0) / radius * 1.5
    picture.shade(canopy < 0, SMOKE + (WHITE,), light + 1.6)
    picture.shade((canopy < 0) & (gores % 2 < 1), RED, light - 0.5)
    picture.fill(picture.disc(x, y, radius / 7) < 0, RED[0])
    return picture.outline().faded(round(255 * min(5 * age + 0.3, 1, 1.2 - slack)))


def bubble(phase: int) -> Picture:
    picture = Picture(48)
    edge = picture.disc(0, 0, 21)
    gleam = np.cos(2 * picture.bearing() - phase * np.pi / 3)
    picture.shade(np.abs(edge) < 0.8 + 0.5 * gleam, BLUE, 3.2 + gleam)
    picture.underlay((edge < 0) & (edge > -4), translucent(BLUE[3], 110))
    return picture.underlay(edge < 0, translucent(BLUE[3], 40))


def gauge(fifths: int) -> Picture:
    picture = Picture(24, 8)
    picture.fill(picture.box(0.5, 0, 21, 4) < 0, INK)
    for pip in range(5):
        colour = (RED[3], RED[3], YELLOW[3], MINT[2], MINT[2])[fifths - 1]
        picture.dot(4 * pip - 9, -1, colour if pip < fifths else STEEL[1], 3, 2)
    return picture


def gun_sight(colour: Colour) -> Picture:
    picture = Picture(96, 8)
    for step in range(6):
        picture.dot(step * 14 - 40, -2, translucent(BLUE[0], 170 - 20 * step), 5, 4)
        picture.dot(step * 14 - 39, -1, translucent(colour, 255 - 20 * step), 3, 2)
    return picture


def arrow(push: int) -> Picture:
    picture = Picture(96, 16)
    picture.plate(picture.stroke([(35 + push, -4), (40 + push, 0), (35 + push, 4)], 1.7), RED, 3)
    return picture.outline()


def alarm(lift: int) -> Picture:
    picture = Picture(20)
    picture.plate(picture.box(0, -2 - lift, 4, 8, 1), YELLOW, 3)
    picture.plate(picture.box(0, 5.5 - lift, 4, 3, 1), YELLOW, 3, False)
    return picture.outline()


def shadow(radius: int) -> Picture:
    picture = Picture(64)
    return picture.underlay(picture.disc(2, 4, radius, 1.08) < 0)


def clouds() -> Picture:
    """Their shadows, which repeat both ways."""
    picture = Picture(480, 384)
    cover = picture.grain(34, 5, 1.5) + 0.12 * picture.grain(6, 6)
    picture.underlay(cover > 0.42, translucent(BLUE[0], 34))
    return picture.underlay(cover > 0.34, translucent(BLUE[0], 17))


def sheets() -> Iterator[Tileset]:
    six, fading = _ages(6), (1, 1, 1, 0.8, 0.5, 0.25)
    yield sheet("explosion", 12, ("idle", [explosion(104, age) for age in _ages(12)], -50))
    yield sheet(
        "burst",
        8,
        ("idle", [explosion(40, age) for age in _ages(8)], -40),
        ("splash", [splash(age) for age in _ages(8)], -50),
        ("flash", [muzzle_flash(age) for age in _ages(3)], -35),
    )
    kinds = (("idle", BLUE, 2.0), ("enemy", FIRE, 3.0), ("pellet", FIRE, 2.0))
    yield sheet("shell", 2, *((n, [shell(c, r, 0), shell(c, r, 1)], 50) for n, c, r in kinds))
    yield sheet(
        "particles",
        6,
        ("idle", [spark(FIRE, age) for age in six], -60),
        ("mend", [spark(MINT, age) for age in six], -60),
        ("smoke", [puff(SMOKE[:4], 7, 230, age) for age in six], -60),
        ("dust", [puff(SMOKE[3:] + (WHITE,), 4.5, 150, age) for age in six], -60),
        ("flame", [puff(FIRE, 5, 255, age) for age in six], -60),
        ("brick", [chip(BRICK, age) for age in six], -60),
        ("scrap", [chip(STEEL, age) for age in six], -60),
        ("snow", [puff((WHITE,), 1.9, 255, age) for age in six], -60),
        ("alarm", [alarm(lift) for lift in (-2, 3, 1, 0, 0, 0)], -60),
    )
    yield sheet(
        "marks",
        6,
        ("idle", [tread_marks(round(44 * share)) for share in fading], -500),
        ("scorch", [scorch(round(130 * share)) for share in fading], -3000),
    )
    yield sheet("parachute", 14, ("idle", [parachute(age) for age in _ages(14)], -90))
    yield sheet("bubble", 6, ("idle", [bubble(phase) for phase in range(6)], 60))
    gauges = sheet("gauge", 1, *((f"left-{n}", [gauge(n)], 1000) for n in range(5, 0, -1)))
    gauges.offset = (0, -22)
    yield gauges
    sight = sheet("sight", 1, ("idle", [gun_sight(WHITE)], 1000))
    sight.offset = (72, 0)
    yield sight
    yield sheet("arrow", 4, ("idle", [arrow(push) for push in (0, 2, 4, 2)], 110))
    radii = (("idle", 15), ("small", 10), ("large", 26))
    yield sheet("shadow", 1, *((name, [shadow(radius)], 1000) for name, radius in radii))
