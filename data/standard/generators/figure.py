"""A jointed side-view figure, which the hero and the guard dress differently.

Poses are in pixels from the point between the feet, x forward and y up.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from canvas import Canvas, Point
from palette import WHITE, Colour, Ramp

WIDTH, HEIGHT = 80, 64
# The outline under the feet overlaps the ground.
FLOOR = HEIGHT - 2
SHEET_OFFSET = (0, 2)
LEG_BONE, ARM_BONE = 6.2, 4.8


@dataclass(frozen=True)
class Pose:
    hip: Point = (0, 13.5)
    lean: float = 0
    near_foot: Point = (-4, 0)
    far_foot: Point = (4, 0)
    near_hand: Point = (-4, 15)
    far_hand: Point = (7, 16)
    weapon: float | None = -20
    """Degrees above straight ahead, or None when it is put away."""
    face: str = "calm"
    nod: Point = (0, 0)
    wind: Point = (-0.4, -1)
    """The way that loose cloth streams."""
    phase: float = 0
    """How far through its cycle the clip is, from 0 to 1."""

    @property
    def neck(self) -> Point:
        return (self.hip[0] + self.lean, self.hip[1] + 11)


@dataclass(frozen=True)
class Costume:
    head: Callable[[str], Canvas]
    torso: Canvas
    sleeve: Ramp
    glove: Ramp
    trousers: Ramp
    boot: Ramp
    limb_radius: float
    draw_weapon: Callable[[Canvas, Point, Point], None]
    """Takes the grip and the unit direction, on the canvas."""
    draw_cloth: Callable[[Canvas, Pose], None]


def on_canvas(point: Point) -> Point:
    return (WIDTH / 2 + point[0], FLOOR - point[1])


def along(start: Point, direction: Point, distance: float, aside: float = 0) -> Point:
    return (
        start[0] + direction[0] * distance - direction[1] * aside,
        start[1] + direction[1] * distance + direction[0] * aside,
    )


def streamer(
    canvas: Canvas, root: Point, pose: Pose, length: int, radii: Point, colours: Ramp
) -> None:
    """A strip of cloth that ripples in the pose's wind."""
    size = math.hypot(*pose.wind)
    direction = (pose.wind[0] / size, -pose.wind[1] / size)
    for step in range(length):
        part = step / length
        ripple = math.sin(math.tau * (part * 0.9 - pose.phase)) * part * 2.2
        centre = along(on_canvas(root), direction, step, ripple)
        canvas.ball(centre, radii[0] + (radii[1] - radii[0]) * part, colours)


def stride(phase: float, reach: float, lift: float) -> Point:
    """Where a foot is in a gait: back along the ground, then forward in the air."""
    angle = math.tau * phase
    return (reach * math.cos(angle), max(0, -lift * math.sin(angle + 0.5)))


def gait(base: Pose, frames: int, reach: float, lift: float) -> list[Pose]:
    """A walk or run cycle in which the arms swing against the legs."""
    poses = []
    for frame in range(frames):
        phase = frame / frames
        swing = math.cos(math.tau * phase) * reach * 0.45
        bob = round(math.cos(2 * math.tau * phase + 0.8) * lift / 6)
        poses.append(
            replace(
                base,
                hip=(base.hip[0], base.hip[1] + bob),
                near_foot=stride(phase, reach, lift),
                far_foot=stride(phase + 0.5, reach, lift),
                near_hand=(base.near_hand[0] - swing, base.near_hand[1] + bob),
                far_hand=(base.far_hand[0] + swing, base.far_hand[1] + bob),
                phase=phase,
            )
        )
    return poses


def breathing(base: Pose) -> list[Pose]:
    return [
        replace(
            base,
            hip=(base.hip[0], base.hip[1] - sink),
            near_hand=(base.near_hand[0], base.near_hand[1] - late),
            far_hand=(base.far_hand[0], base.far_hand[1] - late),
            phase=frame / 6,
        )
        for frame, (sink, late) in enumerate(zip((0, 0, 0, 1, 1, 1), (1, 0, 0, 0, 1, 1)))
    ]


def draw(costume: Costume, pose: Pose) -> Canvas:
    """The figure, each part outlined so that it reads against the parts behind."""
    canvas = Canvas(WIDTH, HEIGHT)
    for part in (
        _cloth(costume, pose),
        _arm(costume, pose, near=False),
        _leg(costume, pose, near=False),
        _leg(costume, pose, near=True),
        _trunk(costume, pose),
        _weapon(costume, pose),
        _arm(costume, pose, near=True),
    ):
        canvas.paste(part.outlined())
    return canvas


def flashed(picture: Canvas) -> Canvas:
    """The picture at the instant of a blow: white, but for its darkest lines."""

    def bleach(colour: Colour) -> Colour:
        return WHITE if sum(colour[:3]) > 130 else colour

    return picture.recoloured(bleach)


def toppled(picture: Canvas, degrees: float) -> Canvas:
    """The figure fallen backwards by an angle, kept on the ground and in the middle."""
    fall = math.sin(math.radians(degrees))
    turned = picture.turned(-degrees, on_canvas((0, 20)))
    return turned.cropped(0, -round(14 * fall**3), WIDTH, HEIGHT)


def _joint(start: Point, end: Point, bone: float, side: float) -> Point:
    """The knee or elbow between two bones of one length."""
    distance = math.dist(start, end) or 1
    direction = ((end[0] - start[0]) / distance, (end[1] - start[1]) / distance)
    bend = math.sqrt(max(0, bone * bone - distance * distance / 4))
    return along(start, direction, distance / 2, side * bend)


def _tone(colours: Ramp, near: bool) -> Ramp:
    return colours if near else colours[:-1]


def _cloth(costume: Costume, pose: Pose) -> Canvas:
    part = Canvas(WIDTH, HEIGHT)
    costume.draw_cloth(part, pose)
    return part


def _leg(costume: Costume, pose: Pose, near: bool) -> Canvas:
    foot = pose.near_foot if near else pose.far_foot
    hip = on_canvas((pose.hip[0] + (-2 if near else 2), pose.hip[1]))
    ankle = on_canvas((foot[0], foot[1] + 2))
    knee = _joint(hip, ankle, LEG_BONE - 0.3, -1)
    radius, boot = costume.limb_radius, _tone(costume.boot, near)
    toe = (ankle[0] + 3, ankle[1] + (0.5 if foot[1] < 1 else 2))
    shin = ((knee[0] * 2 + ankle[0]) / 3, (knee[1] * 2 + ankle[1]) / 3)
    part = Canvas(WIDTH, HEIGHT)
    part.limb(hip, knee, (radius + 0.7, radius), _tone(costume.trousers, near))
    part.limb(shin, ankle, (radius + 0.2, radius - 0.1), boot)
    part.limb(ankle, toe, (2, 1.6), boot)
    return part


def _arm(costume: Costume, pose: Pose, near: bool) -> Canvas:
    shoulder = on_canvas((pose.neck[0] + (-3.5 if near else 3), pose.neck[1] - 3))
    hand = on_canvas(pose.near_hand if near else pose.far_hand)
    elbow = _joint(shoulder, hand, ARM_BONE, 1)
    radius, sleeve = costume.limb_radius, _tone(costume.sleeve, near)
    part = Canvas(WIDTH, HEIGHT)
    part.limb(elbow, hand, (radius - 0.5, radius - 0.6), sleeve)
    part.limb(shoulder, elbow, (radius + 0.3, radius - 0.4), sleeve)
    part.ball(hand, 2.1, _tone(costume.glove, near))
    return part


def _trunk(costume: Costume, pose: Pose) -> Canvas:
    part = Canvas(WIDTH, HEIGHT)
    torso, head = costume.torso, costume.head(pose.face)
    x, y = on_canvas(pose.neck)
    for row in range(torso.height):
        left = x - torso.width / 2 - pose.lean * min(1, row / 11)
        part.paste(torso.cropped(0, row, torso.width, 1), left, y + row - 1)
    left, top = x - head.width / 2 + pose.nod[0], y - head.height - pose.nod[1]
    part.paste(head, left, top)
    return part


def _weapon(costume: Costume, pose: Pose) -> Canvas:
    part = Canvas(WIDTH, HEIGHT)
    if pose.weapon is not None:
        angle = math.radians(pose.weapon)
        direction = (math.cos(angle), -math.sin(angle))
        costume.draw_weapon(part, on_canvas(pose.near_hand), direction)
    return part
