"""The guard: a horned suit of armour with a mace and burning eyes."""

from dataclasses import replace

import figure
from canvas import Canvas, Point
from figure import Costume, Pose, along
from palette import CREAM, GOLD, INK, RED, STEEL, STONE, VIOLET, WOOD
from tiled import Tileset

LEGEND = {
    **dict(zip("1234", STEEL)),
    **dict(zip("vVU", VIOLET)),
    **dict(zip("ogG", GOLD)),
    **dict(zip("cCD", CREAM)),
    "k": INK,
}

HELMET = """
    .D..............C.
    DC..............Cc
    DC....344332....Cc
    DCc.3444433322.CCc
    .CCC34443333221Cc.
    ..cCc3333333221c..
    ...ogGGGgggggoo...
    ...2332kkkkkkkk...
    ...2332kEFkkEFk...
    ...2332kkEkkEkk...
    ...23333kkkkk21...
    ...123332kkk321...
    ...122332kkk221...
    ....112221k1211...
"""
EYES = {"calm": (GOLD[1], GOLD[2]), "fierce": (RED[1], RED[2]), "shut": (INK, INK)}
TORSO = """
    ..1122222211..
    .233444333221.
    2334444333321.
    233VUUUUVVV21.
    123VUUgGVVv21.
    .12VUgGGgVv11.
    .12VUVggVVv1..
    .11VVVVVVvv1..
    .kkkkkogGokk..
    .223VVogoVv21.
    2332UUVVVVv221
    2221UVVVVVv111
    ....VVVVVvv...
    ....gGg.goo...
"""


def _head(face: str) -> Canvas:
    return Canvas.from_text(HELMET, {**LEGEND, **dict(zip("EF", EYES[face]))})


def _mace(canvas: Canvas, grip: Point, direction: Point) -> None:
    head = along(grip, direction, 15)
    canvas.limb(along(grip, direction, -4), head, (1.1, 1.1), WOOD[1:4])
    for forward, aside in ((6, 0), (0, 6), (0, -6), (4, 4), (4, -4), (-4, 4), (-4, -4)):
        spike = along(head, direction, forward, aside)
        canvas.limb(head, spike, (1.8, 0.6), STEEL[2:])
    canvas.ball(head, 3.9, STONE[:4])


def _cape(canvas: Canvas, pose: Pose) -> None:
    root = (pose.neck[0] - 4, pose.neck[1] - 2)
    figure.streamer(canvas, root, pose, 15, (2.5, 4), VIOLET)


COSTUME = Costume(
    head=_head,
    torso=Canvas.from_text(TORSO, LEGEND),
    sleeve=STEEL,
    glove=STONE[:3],
    trousers=STONE[:3],
    boot=STEEL,
    limb_radius=2.6,
    draw_weapon=_mace,
    draw_cloth=_cape,
)

STAND = Pose(near_hand=(2, 15), far_hand=(8, 15), weapon=25, wind=(-0.35, -1))
CHARGE = Pose(
    hip=(0, 12.5),
    lean=2,
    near_hand=(5, 18),
    far_hand=(8, 16),
    weapon=42,
    face="fierce",
    nod=(1, 0),
    wind=(-1, -0.7),
)
BRACED = replace(CHARGE, near_foot=(-7, 0), far_foot=(7, 0), wind=(-0.5, -1))
# The fifth of these eight frames starts halfway through the clip, as the blow lands.
SWING = (
    replace(BRACED, lean=0, near_hand=(-5, 26), weapon=110),
    replace(BRACED, lean=-2, near_hand=(-10, 28), weapon=145, nod=(0, 0)),
    replace(BRACED, lean=-3, near_hand=(-11, 29), weapon=160, nod=(0, 0)),
    replace(BRACED, lean=2, near_hand=(6, 27), weapon=65, phase=0.2),
    replace(BRACED, hip=(3, 11), lean=4, near_hand=(15, 18), weapon=-5, phase=0.4),
    replace(BRACED, hip=(3, 10), lean=5, near_hand=(13, 14), weapon=-30, phase=0.6),
    replace(BRACED, hip=(2, 11), lean=4, near_hand=(10, 13), weapon=-25, phase=0.8),
    replace(BRACED, near_hand=(5, 14), weapon=5),
)
STRUCK = Pose(
    hip=(-1, 13),
    lean=-4,
    far_foot=(6, 3),
    near_hand=(1, 18),
    far_hand=(8, 24),
    weapon=15,
    face="fierce",
    wind=(-0.8, -1),
)
LIMP = Pose(
    near_foot=(-3, 0),
    far_foot=(0, 0),
    near_hand=(-2, 13),
    far_hand=(2, 14),
    weapon=None,
    face="shut",
    wind=(0.1, -1),
)


def sheet() -> Tileset:
    def drawn(*poses: Pose) -> list[Canvas]:
        return [figure.draw(COSTUME, pose) for pose in poses]

    struck, reeling, limp = drawn(STRUCK, replace(STRUCK, lean=-2, phase=0.4), LIMP)
    flash = figure.flashed(struck)
    falling = [figure.toppled(limp, degrees) for degrees in (25, 55, 80, 90)]
    tiles = Tileset("guard", columns=8, offset=figure.SHEET_OFFSET)
    tiles.add_clip("idle", drawn(*figure.breathing(STAND)), 190)
    tiles.add_clip("walk", drawn(*figure.gait(STAND, 8, reach=6, lift=3.5)), 80)
    tiles.add_clip("chase", drawn(*figure.gait(CHARGE, 8, reach=7, lift=5)), 65)
    tiles.add_clip("attack", drawn(*SWING), 50, loop=False)
    tiles.add_clip("hurt", [flash, struck, struck, reeling], 80, loop=False)
    tiles.add_clip("dead", [flash, struck, *falling], 80, loop=False)
    return tiles
