"""The Raven King, his crows, the gatekeeper and the princess, and everyone's portraits."""

import math
from dataclasses import dataclass, replace

import figure
from canvas import Point
from palette import CLEAR, Colour
from platformer_paint import AMETHYST, CREAM, CRIMSON, FUR, GOLD, INK, PLUME, ROSE, STEEL, TEAL
from platformer_paint import WHITE, WOOD, Art, cycle, grown, polar, sheet
from tiled import Tileset


@dataclass(frozen=True)
class Stance:
    crouch: float = 0
    lean: float = 0
    hand: Point = (14, -32)
    sword: float = 28
    wings: float = 0
    """From 0 for a folded cloak to 1 for spread high."""
    step: float = 0
    fierce: bool = False
    sweep: bool = False


def _rim(art: Art, colour: Colour) -> None:
    """Keeps black feathers apart from the night."""
    for alpha in (150, 45):
        art.flat(grown(art.covered) & ~art.covered, (*colour[:3], alpha))


def _wing(art: Art, root: Point, spread: float, far: bool) -> None:
    colours = PLUME[:3] if far else (*PLUME[1:], STEEL[2])
    bone = 235 - 105 * spread - 50 * far * spread
    wrist = polar(root, bone, 14 + 14 * spread)
    for length, tones in ((1, colours[:3]), (0.55, colours)):
        for n in range(7):
            start = polar(root, bone, (14 + 14 * spread) * (1 - n / 7))
            angle = 238 - 98 * spread + n * (4 + 12 * spread) - 55 * far * spread
            art.solid(art.feather(start, angle, (45 - n * 1.5) * length, 4.4), tones)
    art.solid(art.rod(root, wrist, 6, 3.5), colours)


def _king_head(art: Art, at: Point, fierce: bool) -> None:
    x, y = at
    skull = art.oval(x, y, 11, 10)
    for angle in (165, 190, 215):
        skull |= art.feather(at, angle, 19, 4)
    art.solid(skull, PLUME[1:], 3)
    art.solid(art.shape(6, 2, 22, 5 + 7 * fierce, 14, 7 + 4 * fierce, 5, 7, at=at), GOLD[:2], 1)
    art.solid(art.shape(7, -5, 17, -4, 25, 0, 29, 7, 21, 3, 5, 3, at=at), GOLD, 2)
    eye = art.shape(-3, -5, 5, -2, 3, 1, -1, 0, at=at)
    art.solid(eye, (CRIMSON[3], WHITE) if fierce else CRIMSON[2:], 1)
    crown = art.shape(-10, -7, -15, -22, -7, -15, -3, -26, 1, -16, 8, -23, 7, -9, at=at)
    art.solid(crown, GOLD)
    art.solid(art.oval(x - 2, y - 12, 1.8), CRIMSON[2:], 1, GOLD[0])


def _king(pose: Stance, art: Art | None = None) -> Art:
    art = art or Art(176, 144, (88, 142))
    hip = (pose.lean * 0.2, -27 + pose.crouch)
    chest = (pose.lean * 0.8, -50 + pose.crouch * 1.2)
    if pose.wings > 0.2:
        _wing(art, (chest[0] + 4, chest[1] - 6), pose.wings, True)
    _wing(art, (chest[0] - 8, chest[1] - 8), pose.wings, False)
    for side in (1, -1):
        turn = pose.step + (side < 0) * math.pi
        foot = (side * 9 + 7 * math.sin(turn), -3 - 4 * max(0, math.cos(turn)) * bool(pose.step))
        knee = (foot[0] / 2 + side * 4 + 3 + pose.crouch / 2, hip[1] / 2 - 2)
        claws = art.rod(foot, (foot[0] + 10, foot[1] + 2), 3, 1) | art.rod(knee, foot, 3, 2.5)
        art.solid(claws | art.rod(foot, (foot[0] - 5, foot[1] + 2), 2, 1), GOLD[: 3 - (side > 0)])
        art.solid(art.rod((hip[0] + side * 5, hip[1]), knee, 7, 4.5), STEEL[: 3 - (side > 0)])
    art.solid(art.shape(-11, -4, 12, -4, 12, 7, 6, 5, 1, 13, -4, 5, -12, 8, at=hip), CRIMSON[:3])
    art.solid(art.rod(chest, (hip[0], hip[1] - 9), 15, 9), STEEL, 4)
    art.solid(art.rod((hip[0] - 10, hip[1] - 3), (hip[0] + 11, hip[1] - 3), 2), GOLD[:3], 1)
    art.solid(art.shape(7, -2, 11, 3, 7, 9, 3, 3, at=chest), CRIMSON[1:], 1, GOLD[1])
    neck = (chest[0] + 2, chest[1] - 13)
    for angle in (185, 350, 215, 320, 250, 285):
        art.solid(
            art.feather(neck, angle, 11 + 7 * abs(math.cos(math.radians(angle))), 4), PLUME[1:]
        )
    _king_head(art, (chest[0] + 4 + pose.lean * 0.4, chest[1] - 21 + pose.crouch / 3), pose.fierce)

    if pose.sweep:
        arc = art.oval(14, -50, 70, 66) & ~art.oval(2, -52, 66, 62) & (art.x > 8) & (art.y < -6)
        art.toned(arc, (CRIMSON[2], CRIMSON[3], WHITE), (art.y + 116) / 30 + art.dither)
    hand, tilt = pose.hand, pose.sword
    base, neck, tip = (polar(hand, tilt, n) for n in (6, 46, 56))
    art.solid(art.rod(base, neck, 3.4, 4.2) | art.rod(neck, tip, 4.2, 0.5), STEEL[1:])
    art.flat(art.rod(base, neck, 0.8), CRIMSON[2] if pose.fierce else STEEL[1])
    cross = art.rod(polar(base, tilt + 80, 8), polar(base, tilt - 80, 8), 1.8)
    art.solid(cross | art.rod(base, polar(hand, tilt, -7), 1.8), GOLD[:3], 1)
    shoulder = (chest[0] - 7, chest[1] - 3)
    elbow = ((shoulder[0] + hand[0]) / 2 - 4, (shoulder[1] + hand[1]) / 2 + 4)
    art.solid(art.rod(shoulder, elbow, 5, 4) | art.rod(elbow, hand, 4, 3.5), PLUME)
    art.solid(art.oval(*hand, 4.5), STEEL[:3])
    art.solid(art.oval(shoulder[0], shoulder[1] + 1, 9, 8), GOLD[:3])
    art.solid(art.oval(shoulder[0], shoulder[1] - 1, 8.5, 7), STEEL, 3, None)
    _rim(art, CRIMSON[2] if pose.fierce else PLUME[3])
    art.flat(art.y > 1, CLEAR)
    return art


def king() -> Tileset:
    def clip(*poses: Stance) -> list[Art]:
        return [_king(pose) for pose in poses]

    def breath(base: Stance, frames: int, walks: bool = False) -> list[Art]:
        return clip(
            *(
                replace(
                    base,
                    crouch=base.crouch + 1 + math.sin(turn * (1 + walks)),
                    sword=base.sword + 2 * math.cos(turn),
                    wings=base.wings + 0.03 * math.cos(turn),
                    step=(turn + 0.1) * walks,
                )
                for turn in cycle(frames)
            )
        )

    high = Stance(-2, -8, (-14, -80), 148, 0.3, fierce=True)
    down = Stance(9, 14, (28, -22), -18, 0.45, fierce=True)
    low = Stance(10, -8, (-20, -28), 2, 0.15, fierce=True)
    thrust = Stance(7, 18, (28, -28), 0, 0.55, 1.4, True)
    wide = Stance(-2, -4, (18, -40), 50, 1, fierce=True)
    spent = Stance(12, 12, (24, -26), -28)
    fallen = Stance(19, 22, (20, -6), -3, 0.1)
    return sheet(
        "king",
        (0, 2),
        idle=(breath(Stance(), 4), 200),
        walk=(breath(Stance(lean=4), 6, True), 110),
        lift=(clip(Stance(2, 0, (12, -52), 70), Stance(0, -4, (0, -74), 115, 0.2), high), -110),
        chop=(clip(replace(down, sweep=True), replace(down, crouch=11, wings=0.3), down), -80),
        coil=(clip(Stance(4, -3, (0, -30), 14), replace(low, crouch=7), low), -100),
        lunge=(clip(thrust, replace(thrust, wings=0.45, step=2)), 70),
        crouch=(clip(Stance(6, 2, wings=0.5), Stance(13, 5, (16, -20), 20, 0.9, 0, True)), -130),
        fly=(clip(*(replace(wide, wings=n, sword=-50, step=2) for n in (1, 0.7, 0.3, 0.6))), 80),
        spread=(clip(Stance(3, 3, wings=0.3), replace(wide, wings=0.7), wide), -110),
        fling=(clip(replace(wide, lean=8, wings=0.6), Stance(4, 10, wings=0.25, fierce=True)), -80),
        spent=(breath(spent, 4), 140),
        dead=([figure.flashed(_king(wide).canvas()), *clip(wide, wide, down, spent, fallen)], -220),
    )


def _crow(flap: float, dives: bool = False, fierce: bool = False) -> Art:
    """`flap` is from -1 for wings down to 1 for up."""
    art = Art(56, 48, (28, 24))

    def wing(x: float, tones: int) -> None:
        for n in range(4):
            angle = 170 - 8 * n if dives else 180 - flap * (90 - 17 * n)
            art.solid(art.feather((x - n, -2), angle, 20 - 2 * n, 2.8), PLUME[tones - 3 :], 1)

    wing(4, 3)
    for angle in (175, 205, 190):
        art.solid(art.feather((-5, 2), angle, 15, 2.3), PLUME[:3], 1)
    art.solid(art.rod((0, 7), (-2, 10), 0.8) | art.rod((3, 7), (2, 10), 0.8), GOLD[1:2], 1)
    art.solid(
        art.rod((-4, 2), (3, 1), 4, 6) | art.oval(8, -2 + 3 * dives, 5.5), (*PLUME[1:], STEEL[2])
    )
    head = (8, -2 + 3 * dives)
    art.solid(art.shape(4, 1, 10, 2 + 4 * fierce, 3, 4, at=head), GOLD[:2], 1)
    art.solid(art.shape(4, -3, 9, -2, 13, 2 - 2 * fierce, 4, 1, at=head), GOLD[1:], 1)
    art.flat(art.box(head[0], head[1] - 3, 3, 2), WHITE if fierce else CRIMSON[3])
    wing(0, 4)
    _rim(art, CRIMSON[2] if fierce else PLUME[3])
    return art


def crow() -> Tileset:
    struck = _crow(1, fierce=True).canvas()
    return sheet(
        "crow",
        idle=([_crow(flap) for flap in (1, 0.6, -0.3, -0.9, -0.5, 0.4)], 80),
        windup=([_crow(flap, fierce=True) for flap in (1.1, 0.7)], 60),
        attack=([_crow(0, True, True)], 100),
        dead=([figure.flashed(struck), *(struck.turned(-n, (28, 24)) for n in (40, 90, 150))], -70),
    )


def _owl(art: Art, turn: float = 0, blinks: bool = False) -> Art:
    y = -33 + round(0.6 * math.sin(turn))
    art.solid(art.rod((17, 0), (17, -50), 1.2) | art.rod((17, -50), (23, -48), 1), WOOD[2:], 1)
    art.solid(art.rod((23, -43), (23 + math.sin(turn), -39), 3), GOLD[1:], 1)
    art.solid(art.oval(-5, -1, 4, 2) | art.oval(6, -1, 4, 2), GOLD[:3], 1)
    art.solid(art.oval(0, -17, 14, 16), WOOD[1:], 4)
    art.solid(art.oval(1, -15, 8, 11), CREAM[1:], 2, None)
    for x, down in ((-2, -19), (4, -19), (1, -14), (-3, -10), (5, -10)):
        art.flat(art.shape(-2, 0, 2, 0, 0, 2, at=(x, down)), WOOD[3])
    art.solid(
        art.feather((-10, -27), 255, 23, 5) | art.rod((11, -24), (16, -20), 4, 3), AMETHYST[:3]
    )
    art.solid(art.rod((-9, -25), (10, -25), 3.5), AMETHYST[:3])
    tufts = art.shape(-12, -3, -14, -16, -3, -9, 4, -9, 15, -16, 13, -3, at=(0, y))
    art.solid(art.oval(0.5, y - 1, 13, 10) | tufts, WOOD[1:], 3)
    for x in (-5, 7):
        art.solid(art.oval(x, y - 1, 5.4), CREAM[1:], 1, WOOD[1])
        art.solid(
            art.oval(x, y - 1, 3, 0.6 if blinks else 3), (INK,) if blinks else GOLD[1:3], 1, None
        )
        art.flat(art.oval(x + 0.5, y - 1, 1.7, 0.6 if blinks else 1.9), INK)
        art.solid(art.rod((x * 0.4, y - 5), (x * 1.5, y - 8), 1.3), (WHITE,), 1, None)
    art.solid(art.shape(-1, 0, 3, 0, 1, 6, at=(0, y)), GOLD[:3], 1)
    return art


def _hare(art: Art, turn: float = 0, glad: bool = False) -> Art:
    hop = round(4 * max(0, math.sin(turn))) * glad
    art.y = art.y + hop
    sway = math.sin(turn)
    for x, angle in ((2, 86 + 4 * sway), (-3, 110 + 7 * math.cos(turn))):
        art.solid(art.feather((x, -34), angle, 19, 3), CREAM, 1)
        art.flat(art.feather(polar((x, -34), angle, 5), angle, 10, 1.1), ROSE[2])
    gown = art.shape(
        -3, -24, 4, -24, 5, -16, 10 + sway, -7, 12 + sway, 0, sway - 12, 0, -9, -8, -4, -16
    )
    art.solid(gown, ROSE, 3)
    art.flat(gown & art.shape(1, -16, 7, 0, -2, 0), CREAM[2])
    art.flat(gown & ((art.y > -2.5 + abs(art.x % 4 - 2) / 2) | (abs(art.y + 16.5) < 0.8)), GOLD[2])
    for x in (-4, 5):
        hand = (x * 2.3, -26 + sway) if glad else (x * 0.4 + 1, -15)
        art.solid(art.rod((x, -21), hand, 1.5), CREAM[1:], 1)
        art.solid(art.oval(x, -21.5, 2.5), ROSE[1:], 1)
    art.solid(art.oval(0.5, -30.5, 7, 6) | art.oval(2, -28, 7.5, 4), (*CREAM, WHITE), 2)
    for x in (0, 6):
        art.flat(art.oval(x, -30.5, 1.1, 0.7 if glad else 1.7), INK)
        art.flat(art.oval(x - 0.4, -31.3, 0.45) & (not glad), WHITE)
    art.flat(art.oval(-2.5, -27.5, 1.6, 0.9), ROSE[2])
    art.flat(art.oval(3.7, -28, 1.1, 0.7), ROSE[1])
    art.solid(art.shape(-3, -35, -4, -40, -1, -38, 1, -42, 3, -38, 6, -40, 5, -35), GOLD[1:], 1)
    return art


def owl() -> Tileset:
    frames = [_owl(Art(56, 56, (28, 55)), turn, n == 7) for n, turn in enumerate(cycle(8))]
    return sheet("owl", idle=(frames, 220))


def princess() -> Tileset:
    idle, cheer = (
        [_hare(Art(40, 64, (20, 63)), t, glad) for t in cycle(6)] for glad in (False, True)
    )
    return sheet("princess", idle=(idle, 180), cheer=(cheer, 80))


def fox_face(art: Art) -> Art:
    """On a field of 64 by 64."""
    art.solid(art.oval(30, 68, 21, 16), TEAL, 4)
    art.solid(art.rod((17, 53), (41, 55), 5), GOLD[:3], 3)
    for ear, x in (((9, 28, 9, 3, 28, 17), 14), ((33, 16, 48, 3, 50, 28), 44)):
        mask = art.shape(*ear)
        art.solid(mask, FUR, 3)
        art.flat(mask & ~grown(grown(grown(~mask))) & (abs(art.x - x) < 4), CREAM[1])
        art.flat(mask & (art.y < 10), WOOD[1])
    head = art.oval(30, 33, 21, 18) | art.shape(12, 28, 2, 41, 9, 42, 6, 47, 30, 52, 55, 42, 48, 28)
    head |= art.rod((36, 41), (54, 42), 9, 4)
    art.solid(head, FUR, 5)
    cheeks = head & (art.y > 42 - 6 * abs(art.x - 36) / 30) & ~art.rod((36, 36), (54, 40), 6, 2)
    art.solid(cheeks, CREAM[1:], 3, None)
    for x, width in ((26, 4), (43, 3)):
        art.solid(art.oval(x, 31, width, 4.6), (WHITE,), 1)
        art.flat(art.oval(x + 1, 31, width - 1.4, 3.8), TEAL[0])
        art.flat(art.oval(x, 29.5, 1.1), WHITE)
    art.flat(art.rod((20, 23), (30, 25), 1) | art.rod((40, 25), (46, 23), 1), FUR[0])
    art.flat(art.oval(56, 39.5, 3.2, 2.6) | art.rod((33, 44), (38, 47), 0.6), INK)
    art.flat(art.rod((38, 47), (49, 46), 0.6), INK)
    return art


def portraits() -> dict[str, Art]:
    faces = {
        "fox": fox_face(Art(48, 48, scale=0.75)),
        "owl": _owl(Art(48, 48, (23, 78), 1.5)),
        "princess": _hare(Art(48, 48, (22, 84), 1.7)),
        "king": _king(Stance(), Art(48, 48, (13, 99))),
    }
    for art in faces.values():
        art.toned(~art.covered, (PLUME[0], AMETHYST[0], ROSE[0]), art.row / 17 + art.dither * 0.6)
        art.flat((art.row % 47 == 0) | (art.column % 47 == 0), GOLD[1])
    return faces
