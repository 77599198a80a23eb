"""Those who are built on the standard jointed figure: the fox, the guard and the archer."""

from dataclasses import replace

import figure
import hero
from canvas import Canvas, Point
from figure import Costume, Pose, along
from platformer_paint import CREAM, CRIMSON, FUR, GOLD, INK, MOSS, PLUME, STEEL, TEAL, WHITE, WOOD
from platformer_paint import Clip, sheet
from tiled import Tileset

LEGEND = {
    **dict(zip("efFE", FUR)),
    **dict(zip("cCD", CREAM)),
    **dict(zip("stTS", TEAL)),
    **dict(zip("npPN", PLUME)),
    **dict(zip("qrRQ", CRIMSON)),
    **dict(zip("ogGO", GOLD)),
    **dict(zip("1234", STEEL)),
    **dict(zip("lmMLY", MOSS)),
    **dict(zip("uvV", WOOD[1:])),
    "k": INK,
    "w": WHITE,
}

FOX_EARS = """
    ...u.......u........
    ...uu.....uu........
    ...Fuu...uue........
    ...FCFf..fce........
    ...FCCFf.fcf........
    ...FCcEEEEFFf.......
    ...FFEEEEFFFFf......
"""
FOX_FACES = {
    "calm": """
        ..fFEEFFFwkFFFk.....
        ..fFFFFFFwkFFFkf....
        .DffFFFFFwkFFEEEEkk.
        ..DDfFFFFFFFFFFFFkk.
        .CDDDDDfFDDDDDDDDC..
        ...CCDDDDDDcccCC....
        .....cCCCCCCC.......
    """,
    "fierce": """
        ..fFEEFFkkFFFFk.....
        ..fFFFFFFwkkFkkf....
        .DffFFFFFwkFFEEEEkk.
        ..DDfFFFFFFFFFFFFkk.
        .CDDDDDfFDkwkkwkDC..
        ...CCDDDDDDkrrC.....
        .....cCCCCCCCC......
    """,
    "shut": """
        ..fFEEFFkFFFFFf.....
        ..fFFFFFFkkFFkkf....
        .DffFFFFkFFFFEEEEkk.
        ..DDfFFFFFFFFFFFFkk.
        .CDDDDDfFDDDkkkDDC..
        ...CCDDDDDDDRRC.....
        .....cCCCCCCC.......
    """,
}
FOX_BEHIND = """
    ..u..........u..
    ..uu........uu..
    ..uuu......uuu..
    ..FFFf....Ffff..
    ..FEFFf..FFffe..
    ..FEFEEEEFFffe..
    ..FFEEEEFFFFfe..
    ..FEEEFFFFFFff..
    .fFFFFFFFFFFffe.
    DDfFFFFFFFFfffCC
    .DDfFFFFFFfffCC.
    CDDCffFFffffcCCc
    ..CCcffffffecc..
    .....effffe.....
"""
FOX_BODY = """
    .gGGGGGGggo.
    ogggGGGgggoo
    .togggggoos.
    .STtooogGts.
    .STTTTtoguv.
    .STTTTTuvts.
    .TTTTuvTTts.
    .tTuvTTTtts.
    .uvvvuGGuuu.
    .uuuuugguuu.
    TSTTTTTTTtts
    STTTTtTTTtts
    SSSSS.sTTTt.
"""
GUARD_HEAD = """
    ...RQQR...............
    .rRRRRRr..............
    rRr..rq2332...........
    rq...34444332.........
    q...3444333322........
    ....3433333322........
    ...2333222222211......
    ...1111nnnnnn11.......
    ....pPPpXZpnGOOGg.....
    ...pPPppXXpgGGGGGGg...
    ..npPpppppnooogggGGg..
    ...nppppppnggggoo..o..
    ..nnpnpppnn.oo........
    ....n.nnnn............
"""
GUARD_BODY = """
    ..npPNPPppnn..
    .3443pPpn2321.
    34332RRRRr2221
    2322RQRRRrr111
    .11RQRGRGrrq..
    ..rRRRGGGrrq..
    ..rRRRRGrrrq..
    ..rrRRRRrrqq..
    ..uuuuuGguuu..
    .232rRRggrq21.
    2332RQRRrrq221
    .11.RRRRrrq...
    ....GgGggoo...
"""
ARCHER_HEAD = """
    .ML...................
    ..MLLLM...............
    ..mMLYLLM.............
    ...MLLLLLMM...........
    ...MLLMMMMMMm.........
    ..mMLMMMllllMm........
    ..mMMMMlnnnnnl........
    ..mMMMlpXZpnGOOg......
    ..mMMMlpXXpgGGGGGg....
    ..lmMMlppppooogggGGg..
    ..lmmMMlppnggoo....o..
    ...lmmmmlnn...........
    ....llmmml............
"""
ARCHER_BODY = """
    .MLLLMMMMmm.
    mMLMMMMMmmml
    .mMmlmMmlml.
    .VlVvvlvvlu.
    .VVvGvvvvuu.
    .VVvvovvvuu.
    .VvvvvGvvuu.
    .uuuuuuGuuu.
    .MLMMMMMmml.
    MLMMmMMMmmml
    MM.Mm.mMm.ml
"""
EYES = {"calm": (GOLD[2], INK), "fierce": (CRIMSON[3], WHITE), "shut": (INK, PLUME[1])}


def _fox_head(face: str) -> Canvas:
    return Canvas.from_text(FOX_BEHIND if face == "away" else FOX_EARS + FOX_FACES[face], LEGEND)


def _crow_head(text: str, face: str) -> Canvas:
    return Canvas.from_text(text, {**LEGEND, **dict(zip("XZ", EYES[face]))})


def _brush(canvas: Canvas, pose: Pose) -> None:
    """The fox's tail, with its white tip."""
    root, lifted = (pose.hip[0] - 4, pose.hip[1] + 1), replace(pose, wind=(-1, pose.wind[1] * 0.6))
    figure.streamer(canvas, root, lifted, 19, (6.5, 1.5), CREAM)
    tail = Canvas(canvas.width, canvas.height)
    figure.streamer(tail, root, lifted, 12, (2, 5.2), FUR)
    x, y = figure.on_canvas(root)
    canvas.pixels = [
        pixel if (n % canvas.width - x) ** 2 + (n // canvas.width - y) ** 2 > 150 else fur
        for n, (pixel, fur) in enumerate(zip(canvas.pixels, tail.pixels))
    ]


def _tail_feathers(canvas: Canvas, pose: Pose) -> None:
    root = (pose.hip[0] - 4, pose.hip[1] + 2)
    for droop in (0.1, -0.4, -0.9):
        figure.streamer(canvas, root, replace(pose, wind=(-1, droop)), 10, (2.2, 1), PLUME)


def _sabre(canvas: Canvas, grip: Point, way: Point) -> None:
    canvas.limb(along(grip, way, 3), along(grip, way, 15), (1.4, 1.8), STEEL[1:])
    canvas.limb(along(grip, way, 15), along(grip, way, 21, -1), (1.8, 0.6), STEEL[2:])
    canvas.limb(along(grip, way, 3, -2.5), along(grip, way, 3, 2.5), (1.2, 1.2), GOLD[:3])


def _halberd(canvas: Canvas, grip: Point, way: Point) -> None:
    canvas.limb(along(grip, way, -10), along(grip, way, 19), (1, 1), WOOD[2:])
    canvas.limb(along(grip, way, 19), along(grip, way, 26), (1.6, 0.5), STEEL[2:])
    for forward in (12, 14, 16, 18, 20):
        edge = along(grip, way, forward, 6.5 - abs(forward - 16) / 3)
        canvas.limb(along(grip, way, 16), edge, (1, 1.3), STEEL[1:])


def _quiver(canvas: Canvas, pose: Pose) -> None:
    _tail_feathers(canvas, pose)
    x, y = figure.on_canvas(pose.neck)
    canvas.limb((x - 10, y - 3), (x - 12, y - 6), (2, 2), CRIMSON[1:])
    canvas.limb((x - 6, y + 8), (x - 9, y), (2.2, 2.6), WOOD[1:4])


FOX = Costume(
    _fox_head, Canvas.from_text(FOX_BODY, LEGEND), TEAL, CREAM, FUR, WOOD[:3], 2.1, _sabre, _brush
)
GUARD = Costume(
    lambda face: _crow_head(GUARD_HEAD, face),
    Canvas.from_text(GUARD_BODY, LEGEND),
    *(STEEL, PLUME, PLUME, GOLD[:3], 2.2, _halberd, _tail_feathers),
)
ARCHER = replace(
    GUARD,
    head=lambda face: _crow_head(ARCHER_HEAD, face),
    torso=Canvas.from_text(ARCHER_BODY, LEGEND),
    sleeve=PLUME,
    limb_radius=1.8,
    draw_cloth=_quiver,
)


def _drawn(costume: Costume, *poses: Pose) -> list[Canvas]:
    return [figure.draw(costume, pose) for pose in poses]


def _defeat(costume: Costume) -> dict[str, Clip]:
    poses = (hero.STRUCK, replace(hero.STRUCK, lean=-1, phase=0.4), hero.LIMP)
    armed = costume is not ARCHER
    struck, reeling, limp = _drawn(
        costume, *(p if armed else replace(p, weapon=None) for p in poses)
    )
    flash, falling = figure.flashed(struck), [figure.toppled(limp, n) for n in (20, 50, 80, 95, 90)]
    return {
        "hurt": ([flash, struck, struck, reeling], -70),
        "dead": ([flash, struck, *falling], -70),
    }


def fox() -> Tileset:
    def waving(pose: Pose) -> list[Canvas]:
        return _drawn(FOX, *(replace(pose, phase=n / 3) for n in range(3)))

    stand = replace(hero.STAND, wind=(-1, 0.5), weapon=-15)
    lunge = replace(hero.LUNGE, wind=(-1, 0.9))
    rising = [
        replace(lunge, lean=lean, near_hand=hand, weapon=angle, phase=n / 5)
        for n, (lean, hand, angle) in enumerate(
            ((1, (0, 12), -60), (4, (12, 17), -5), (3, (11, 25), 55), (1, (5, 29), 100))
            + ((0, (2, 26), 105), (0, (0, 18), 30))
        )
    ]
    ball = figure.draw(FOX, replace(hero.TUCKED, wind=(-1, 2))).cropped(0, 1, 80, 64)
    climbing = [
        Pose(
            (0, 13),
            0,
            (-4, 3 - n),
            (2, 3 + n),
            (-9, 27 + n),
            (9, 27 - n),
            None,
            "away",
            phase=n / 9,
        )
        for n in (0, 2, 3, 2, 0, -2, -3, -2)
    ]
    squat = replace(
        stand, hip=(0, 9.5), lean=2, near_hand=(-3, 11), far_hand=(9, 12), wind=(-1, 1.5)
    )
    return sheet(
        "fox",
        figure.SHEET_OFFSET,
        idle=(_drawn(FOX, *figure.breathing(stand)), 140),
        run=(_drawn(FOX, *figure.gait(replace(hero.RUN, weapon=205, wind=(-1, 0.6)), 8, 9, 7)), 60),
        jump=(waving(hero.JUMP), 80),
        fall=(waving(replace(hero.FALL, wind=(-1, 1.6), weapon=200)), 80),
        land=(_drawn(FOX, squat, replace(squat, hip=(0, 11.5), phase=0.3)), -55),
        climb=(_drawn(FOX, *climbing), 70),
        cling=(_drawn(FOX, climbing[0]), 100),
        roll=([ball.turned(45 * n, figure.on_canvas((0, 13))) for n in range(8)], 45),
        slash=(_drawn(FOX, *(hero.SWING[n] for n in (0, 2, 3, 3, 4, 5))), -45),
        backslash=(_drawn(FOX, *rising), -45),
        **_defeat(FOX),
    )


def guard() -> Tileset:
    stand = Pose(near_hand=(7, 16), far_hand=(8, 19), weapon=80)
    charge = replace(stand, hip=(0, 12.5), lean=3, near_hand=(2, 15), weapon=18, face="fierce")
    braced = replace(charge, near_foot=(-7, 0), far_foot=(7, 0))
    raised = [
        replace(braced, hip=(-n / 2, 12.5), lean=-n, near_hand=(-2 - 2 * n, 24 + n), weapon=angle)
        for n, angle in enumerate((85, 115, 135, 145, 148))
    ]
    blow = [
        replace(braced, hip=(3, hip), lean=lean, near_hand=hand, weapon=angle, phase=hip / 4)
        for hip, lean, hand, angle in (
            *((12, 2, (8, 25), 50), (10, 5, (13, 15), -8), (9.5, 5, (13, 13), -20)),
            *((10, 4, (12, 13), -18), (10.5, 4, (11, 14), -18), (12, 2, (8, 15), 10)),
        )
    ]
    return sheet(
        "guard",
        figure.SHEET_OFFSET,
        idle=(_drawn(GUARD, *figure.breathing(stand)), 180),
        walk=(_drawn(GUARD, *figure.gait(stand, 8, 6, 4)), 95),
        chase=(_drawn(GUARD, *figure.gait(charge, 8, 8, 6)), 65),
        windup=(_drawn(GUARD, *raised), -70),
        attack=(_drawn(GUARD, *blow), -70),
        **_defeat(GUARD),
    )


def _with_bow(pose: Pose, nocked: bool) -> Canvas:
    """The far hand holds the bow, and the near one may hold the string."""
    picture, bow = figure.draw(ARCHER, pose), Canvas(figure.WIDTH, figure.HEIGHT)
    x, y = figure.on_canvas(pose.far_hand)
    string = (figure.on_canvas(pose.near_hand)[0] if nocked else x - 4, y)
    bend = 4 + (x - 4 - string[0]) / 5
    for n in range(-12, 13):
        bow.ball((x + 1 - bend * (n / 12) ** 2, y + n), 1.1, WOOD[3:])
    picture.paste(bow.outlined())
    for end in (-12, 12):
        picture.line((x - bend, y + end), string, CREAM[1])
    if nocked:
        picture.line(string, (string[0] + 18, y), WOOD[4])
        picture.limb((string[0] + 18, y + 0.5), (string[0] + 22, y + 0.5), (1.8, 0.5), STEEL[3:])
    return picture


def archer() -> Tileset:
    stand = Pose(near_hand=(-4, 14), far_hand=(11, 17), weapon=None)
    aim = replace(stand, near_foot=(-6, 0), far_foot=(6, 0), far_hand=(14, 20), face="fierce")
    drawing = [replace(aim, lean=-n / 2, near_hand=(9 - 3 * n, 20)) for n in range(5)]
    loosed = [replace(aim, lean=n - 2, near_hand=(n * 2 - 11, 22 - 2 * n)) for n in range(4)]
    return sheet(
        "archer",
        figure.SHEET_OFFSET,
        idle=([_with_bow(pose, False) for pose in figure.breathing(stand)], 170),
        windup=([_with_bow(pose, True) for pose in drawing], -130),
        attack=([_with_bow(pose, False) for pose in loosed], -80),
        **_defeat(ARCHER),
    )
