"""The hero: a swordfighter in a blue tunic, with a long red scarf."""

import math
from dataclasses import replace

import figure
from canvas import Canvas, Point
from figure import Costume, Pose, along
from palette import BLUE, CREAM, GOLD, HAIR, INK, RED, SKIN, STEEL, WHITE, WOOD
from tiled import Tileset

LEGEND = {
    **dict(zip("hHL", HAIR)),
    **dict(zip("msS", SKIN)),
    **dict(zip("bBA", BLUE)),
    **dict(zip("rRP", RED)),
    **dict(zip("dDE", WOOD)),
    "G": GOLD[2],
    "g": GOLD[1],
    "k": INK,
    "w": WHITE,
}

HAIRLINE = """
    ......LL...L....
    ...HLLLLHHLLH...
    .HHLLLLLLLLLLH..
    ..HHLLHHHLLHLLH.
    .hHHHHHHHHHHHHLH
    hhHHHHHHHHhHHHHH
    .hhHHHhHHhshHhH.
"""
FACES = {
    "calm": """
        .hhHHhshhsSShsh.
        hhhhHhSSwkSSSkS.
        .hhsShSSwkSSSkS.
        ..hmssSSwbSSSbS.
        ..hhmsSSSSSSSSS.
        ....hmsSSSmmSS..
        ......mssSSSs...
    """,
    "fierce": """
        .hhHHhshhhSShhh.
        hhhhHhSSwkhShkS.
        .hhsShSSwkSSSkS.
        ..hmssSSSSSSSSS.
        ..hhmsSSSkwwkSS.
        ....hmsSSkrrSS..
        ......mssSSSs...
    """,
    "shut": """
        .hhHHhshhsSShsh.
        hhhhHhSkSSSSSSk.
        .hhsShSSkkSSkkS.
        ..hmssSkSSSSSSk.
        ..hhmsSSSSkkSSS.
        ....hmsSSSrrSS..
        ......mssSSSs...
    """,
    "away": """
        .hhHHHHHHHHHHhh.
        hhhHHhHHHHhHHhhh
        .shhHhHHhHhHhhs.
        .mhhhhhHhhhhhhm.
        ..hhhhhhhhhhhh..
        ....hhmhhmhh....
        ......mssm......
    """,
}
TORSO = """
    .RPPPPPPRRr.
    rRRRPPRRRRRr
    .rrRRRRRRrr.
    .BBbrrrRRbb.
    .ABBBBBrRBb.
    .ABBBBBBrBb.
    .ABBBBBBBBb.
    .BBBBBBBBbb.
    .DEEDDgGgDd.
    .dDDDdgdgdd.
    BABBBBBBBBbb
    ABBBBbBBBBbb
    gGGgg.bgggg.
"""


def _head(face: str) -> Canvas:
    return Canvas.from_text(HAIRLINE + FACES[face], LEGEND)


def _sword(canvas: Canvas, grip: Point, direction: Point) -> None:
    canvas.limb(along(grip, direction, -3), grip, (1.2, 1), GOLD)
    base, tip = along(grip, direction, 4), along(grip, direction, 19)
    canvas.limb(base, along(grip, direction, 15), (1.6, 1.5), STEEL[1:])
    canvas.limb(along(grip, direction, 15), tip, (1.5, 0.6), STEEL[2:])
    left, right = along(grip, direction, 3.4, -3), along(grip, direction, 3.4, 3)
    canvas.limb(left, right, (1.1, 1.1), GOLD)


def _scarf(canvas: Canvas, pose: Pose) -> None:
    root = (pose.neck[0] - 5, pose.neck[1] - 0.5)
    figure.streamer(canvas, root, pose, 14, (1.7, 2.1), RED)


COSTUME = Costume(
    head=_head,
    torso=Canvas.from_text(TORSO, LEGEND),
    sleeve=BLUE,
    glove=SKIN,
    trousers=CREAM,
    boot=WOOD[:3],
    limb_radius=2.1,
    draw_weapon=_sword,
    draw_cloth=_scarf,
)

STAND = Pose(near_hand=(-4, 13.5), far_hand=(7, 15), weapon=-22, wind=(-1, -0.9))
RUN = Pose(
    hip=(0, 12.5),
    lean=3,
    near_hand=(-4, 16),
    far_hand=(8, 17),
    weapon=192,
    nod=(1, 0),
    wind=(-1, 0.1),
)
JUMP = Pose(
    lean=1,
    near_foot=(-5, 0.9),
    far_foot=(5, 6),
    near_hand=(-8, 15),
    far_hand=(11, 26),
    weapon=215,
    wind=(-0.7, -1),
)
FALL = Pose(
    near_foot=(-6, 4),
    far_foot=(5, 1),
    near_hand=(-12, 21),
    far_hand=(12, 23),
    weapon=165,
    wind=(-0.7, 1),
)
LUNGE = Pose(
    hip=(1, 11.5),
    lean=3,
    near_foot=(-8, 0),
    far_foot=(8, 0),
    far_hand=(-5, 17),
    face="fierce",
    wind=(-1, 0.3),
)
SWING = (
    replace(LUNGE, hip=(-1, 12.5), lean=-2, near_hand=(-10, 27), weapon=125),
    replace(LUNGE, near_hand=(10, 23), weapon=40, phase=0.2),
    replace(LUNGE, lean=4, near_hand=(12, 18), weapon=-5, phase=0.4),
    replace(LUNGE, lean=4, near_hand=(9, 14), weapon=-35, phase=0.6),
    replace(LUNGE, near_hand=(6, 13), weapon=-38, phase=0.8),
    replace(STAND, hip=(0, 12.5), lean=1, near_hand=(0, 13), weapon=-28),
)
STRUCK = Pose(
    hip=(-1, 13),
    lean=-3,
    near_foot=(-3, 0),
    far_foot=(6, 3),
    near_hand=(2, 17),
    far_hand=(9, 23),
    weapon=-30,
    face="shut",
    wind=(-1, 0.8),
)
LIMP = Pose(
    near_foot=(-3, 0),
    far_foot=(0, 0),
    near_hand=(-2, 13),
    far_hand=(2, 14),
    weapon=None,
    face="shut",
    nod=(1, 0),
    wind=(0, -1),
)
TUCKED = Pose(
    hip=(-5, 5),
    lean=5,
    near_foot=(2, 0.9),
    far_foot=(4, 2),
    near_hand=(5, 8),
    far_hand=(6, 9),
    weapon=None,
    face="shut",
    nod=(3, -5),
    wind=(-1, -1.2),
)


def _roll() -> list[Canvas]:
    ball = figure.draw(COSTUME, TUCKED).cropped(0, 1, figure.WIDTH, figure.HEIGHT)
    return [ball.turned(45 * step, figure.on_canvas((0, 13))) for step in range(8)]


def _climb() -> list[Pose]:
    reaches = (3.5 * math.sin(math.tau * frame / 6) for frame in range(6))
    return [
        Pose(
            near_foot=(-4, 3.5 - reach),
            far_foot=(2, 3.5 + reach),
            near_hand=(-10, 27 + reach),
            far_hand=(10, 27 - reach),
            weapon=None,
            face="away",
            wind=(-0.4, -1),
            phase=frame / 6,
        )
        for frame, reach in enumerate(reaches)
    ]


def sheet() -> Tileset:
    def drawn(*poses: Pose) -> list[Canvas]:
        return [figure.draw(COSTUME, pose) for pose in poses]

    def fluttering(pose: Pose) -> list[Canvas]:
        return drawn(*(replace(pose, phase=frame / 3) for frame in range(3)))

    struck, limp = drawn(STRUCK, LIMP)
    falling = [figure.toppled(limp, degrees) for degrees in (25, 55, 80, 90)]
    tiles = Tileset("hero", columns=8, offset=figure.SHEET_OFFSET)
    tiles.add_clip("idle", drawn(*figure.breathing(STAND)), 150)
    tiles.add_clip("run", drawn(*figure.gait(RUN, 8, reach=9, lift=7)), 55)
    tiles.add_clip("jump", fluttering(JUMP), 80)
    tiles.add_clip("fall", fluttering(FALL), 80)
    tiles.add_clip("roll", _roll(), 44)
    tiles.add_clip("attack", drawn(*SWING), 50, loop=False)
    tiles.add_clip("hurt", [figure.flashed(struck), *fluttering(STRUCK)], 70, False)
    tiles.add_clip("dead", [figure.flashed(struck), struck, *falling], 80, loop=False)
    tiles.add_clip("climb", drawn(*_climb()), 90)
    return tiles
