"""Hulls and turrets, which face right, and the other things that stand in the field."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from arena_paint import (
    BLUE,
    CHAR,
    FIRE,
    INK,
    MINT,
    ORANGE,
    PLUM,
    RED,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
    Picture,
)
from palette import Ramp, translucent
from tiled import Tileset

GUNMETAL = (INK, *STEEL[3:], WHITE)


@dataclass
class Model:
    name: str
    paint: Ramp
    length: int
    width: int
    track: int
    cupola: float
    barrel: int
    bores: tuple[int, ...] = (0,)
    calibre: int = 4
    trim: Ramp = STEEL


MODELS = (
    Model("blue", BLUE, 30, 24, 5, 7, 21),
    Model("yellow", YELLOW, 30, 24, 5, 7, 21),
    Model("scout", ORANGE, 26, 20, 4, 5, 18, calibre=2),
    Model("raider", RED, 30, 24, 5, 6.5, 22),
    Model("heavy", PLUM, 34, 28, 7, 8, 25, (-3, 3)),
    Model("colossus", RED, 52, 42, 10, 13, 37, (-7, 0, 7), trim=YELLOW),
)


def sheet(name: str, columns: int, *clips: tuple[str, Sequence[Picture], int]) -> Tileset:
    """Each clip is its name, frames and ms for each. With negative ms it plays once."""
    made = Tileset(name, columns)
    for clip, frames, ms in clips:
        made.add_clip(clip, [frame.canvas() for frame in frames], abs(ms), ms > 0)
    return made


def _running_gear(picture: Picture, model: Model, phase: int) -> None:
    for side in (-1, 1):
        y = side * (model.width - model.track) / 2
        if model.name == "scout":
            belt = np.minimum.reduce([picture.box(x, y, 8, 4, 1) for x in (-8, 8)])
        else:
            belt = picture.box(0, y, model.length, model.track, 1.6)
        links = np.array([3.0, 2, 0, 1])[(np.floor(picture.x).astype(int) - phase) % 4]
        picture.shade(belt < 0, STEEL, links - (np.abs(picture.x) > model.length / 2 - 3))


def hull(model: Model, phase: int = 0, paint: Ramp = ()) -> Picture:
    picture, paint = Picture(model.length + 6), paint or model.paint
    nose, beam = model.length / 2 - 1, model.width - 2 * model.track + 4
    _running_gear(picture, model, phase)
    taper = picture.x + np.abs(picture.y) * (1.1 if model.name == "scout" else 0.7)
    deck = np.maximum(picture.box(0, 0, 2 * nose, beam, 1.5), taper - nose - beam * 0.2)
    if model.track > 5:
        for side in (-1, 1):
            y = side * (model.width - model.track + 1) / 2
            for x in (-nose * 0.4, nose * 0.4):
                picture.plate(picture.box(x, y, nose * 0.7, model.track - 1, 1), paint, 2)
                picture.dot(x - 1, y - 1, model.trim[3], 2, 1)
    picture.plate(deck, paint, 1.0 + (picture.x > nose - 7) + (model.paint in (BLUE, YELLOW)))
    grille = picture.box(4 - nose, 0, 4, beam - 6) < 0
    picture.shade(grille, paint, np.mod(np.floor(picture.y), 2))
    for side in (-1, 1):
        picture.plate(picture.box(-nose - 1, side * (beam / 2 - 4), 3, 2), STEEL, 2, False)
        if paint != CHAR:
            picture.dot(nose - 4, side * (beam / 2 - 3) - 1, WHITE, 2, 2)
    picture.fill(picture.disc(0, 0, model.cupola + 2) < 0, paint[0])
    return picture.outline()


def wreck(model: Model, phase: int) -> Picture:
    picture = hull(model, 0, CHAR)
    hole = picture.disc(0, 0, model.cupola) + 3 * picture.grain(1.5, 4)
    picture.fill(hole < 0, INK)
    heat = picture.grain(1.2, 20 + phase)
    picture.shade((hole < 0) & (heat > 0), FIRE, heat * 3)
    return picture


def turret(model: Model, recoil: int = 0) -> Picture:
    picture, paint, size = Picture(2 * model.barrel + 6), model.paint, model.cupola
    back = recoil // 3
    for y in model.bores:
        tip = model.barrel - recoil - (3 if y and len(model.bores) == 3 else 0)
        picture.plate(picture.box(tip / 2, y, tip, model.calibre), GUNMETAL, 2)
        muzzle = picture.box(tip - 2, y, 4, model.calibre + (2 if len(model.bores) < 2 else 0))
        picture.plate(muzzle, model.trim if model.trim != STEEL else paint, 3)
    mantle = max(model.bores) * 2 + model.calibre + 4
    picture.plate(picture.box(size - back, 0, 5, mantle, 1), paint, 2)
    if model.paint in (BLUE, YELLOW, ORANGE):
        picture.plate(picture.box(-size - back, 0, 5, size + 1, 1), paint, 2)
        picture.fill(picture.disc(-back, 0, size + 1) < 0, paint[0])
        picture.dome(-back, 0, size, paint[1:] + paint[4:])
    else:
        cheeks = (np.abs(picture.x + back) + np.abs(picture.y)) * 0.7 - size * 1.05
        armour = np.maximum(picture.box(-back - 1, 0, 2 * size + 2, 2 * size), cheeks)
        picture.plate(armour, paint, 3 - (picture.y > size * 0.35) * 1.0)
    hatch = WHITE if model.paint in (BLUE, YELLOW) else model.trim[3]
    picture.fill(picture.disc(-back - 1, 0, size * 0.5) < 0, paint[0])
    picture.plate(picture.disc(-back - 1, 0, size * 0.5 - 1), (*model.trim[:3], hatch), 3, False)
    return picture.outline()


def beetle(phase: int, lit: bool) -> Picture:
    """A bomb on six legs."""
    picture = Picture(28)
    for side in (-1, 1):
        for leg in (-1, 0, 1):
            swing = (-2, 0, 2, 0)[(phase + 2 * leg + side + 1) % 4]
            foot = (leg * 7 + swing - 1, side * 10.5)
            picture.fill(picture.stroke([(leg * 2, side * 3), foot], 0.9) < 0, STEEL[2])
        picture.fill(picture.stroke([(7, side * 3), (11, side * 3)], 0.9) < 0, STEEL[4])
    picture.dome(6, 0, 4, STEEL)
    picture.dome(-1, 0, 8, FIRE[1:] if lit else RED)
    shell = picture.disc(-1, 0, 7.5) < 0
    picture.fill(shell & (np.abs(picture.y) < 1), RED[0])
    for x, y in ((-5, -4), (-5, 2), (1, -5), (1, 3)):
        picture.dot(x, y, RED[0], 2, 2)
    picture.dome(-2, 0, 2.6, FIRE[3:] if lit or phase < 2 else YELLOW[:3])
    return picture.outline()


def drum(glow: bool) -> Picture:
    picture, paint = Picture(28), FIRE if glow else RED
    side = picture.box(0, 1, 14, 18, 4.5) < 0
    hoops = np.isin(np.floor(picture.y + picture.x**2 / 26), (1, 7))
    picture.shade(side, paint, 3 - np.abs(picture.x + 3) / 4.2 - hoops)
    picture.fill(np.abs(picture.x) + np.abs(picture.y - 4.5) < 3.2, YELLOW[3])
    picture.plate(picture.disc(0, -5, 7, 1.7), paint, 3, False)
    picture.fill(picture.disc(0, -5, 5, 1.9) < 0, paint[2])
    picture.dot(1, -6, STEEL[4], 2, 2)
    return picture.outline().cast_shadow(4, 2)


def supply(kind: str, phase: int) -> Picture:
    picture = Picture(32)
    paint = {"repair": MINT, "rapid": YELLOW, "shield": BLUE}[kind]
    y = -(0, 1, 2, 2, 1, 0)[phase] - 1
    picture.plate(picture.box(0, y + 3, 18, 16, 2), WOOD, 2)
    gleam = np.abs(picture.x + picture.y + 14 - 9 * phase) < 2
    picture.plate(picture.box(0, y, 18, 16, 2), (WHITE,), 0)
    picture.plate(picture.box(0, y, 16, 14, 2), paint, 2.0 + gleam, False)
    if kind == "repair":
        sign = np.minimum(picture.box(0, y, 10, 4), picture.box(0, y, 4, 10))
    elif kind == "rapid":
        sign = picture.stroke([(2, y - 4.5), (-2.5, y), (2.5, y), (-2, y + 4.5)], 1.2)
    else:
        sign = np.maximum(picture.box(0, y, 8, 10), picture.y - y + np.abs(picture.x) - 5.5)
    picture.fill(sign < 1, paint[1])
    picture.fill(sign < 0, WHITE)
    picture.outline().underlay(picture.disc(2, 8, 10, 2.2) < 0)
    ring = np.abs(picture.disc(0, 3, 10 + phase, 1.25)) < 0.8
    return picture.underlay(ring, translucent(paint[3], 240 - 36 * phase))


def sheets() -> Iterator[Tileset]:
    for model in MODELS:
        yield sheet(
            f"{model.name}-hull",
            4,
            ("idle", [hull(model)], 1000),
            ("drive", [hull(model, phase) for phase in range(4)], 45),
            ("wreck", [wreck(model, phase) for phase in range(4)], 110),
        )
        yield sheet(
            f"{model.name}-turret",
            6,
            ("idle", [turret(model)], 1000),
            ("fire", [turret(model, recoil) for recoil in (4, 6, 4, 3, 1, 0)], -45),
        )
    yield sheet(
        "beetle",
        4,
        ("idle", [beetle(phase, False) for phase in range(4)], 60),
        ("fuse", [beetle(1, True), beetle(1, False)], 70),
    )
    yield sheet("drum", 2, ("idle", [drum(False)], 1000), ("fuse", [drum(True), drum(False)], 50))
    kinds = ("repair", "rapid", "shield")
    yield sheet("supply", 6, *((k, [supply(k, phase) for phase in range(6)], 110) for k in kinds))
