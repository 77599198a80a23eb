"""Turns centre lines into outlines, by drawing them with a round pen."""

import math
import unicodedata
from dataclasses import dataclass

from canvas import Point
from glyphs import ASSEMBLED, MARKS, MISSING, STROKES
from truetype import Contour, Glyph

UNIT = 64
"""Font units in a step of the letters' grid, which is a pixel at size 16."""
PEN = 0.75
SIDE_BEARING = 0.8
SPACE, DIGIT_WIDTH = 4.4, 5.5

Curve = tuple[Point, Point, Point]
"""A quadratic curve: start, control and end."""


@dataclass(frozen=True)
class Stroke:
    curves: list[Curve]
    pen: float


def _between(start: Point, end: Point, part: float) -> Point:
    return (
        start[0] + (end[0] - start[0]) * part,
        start[1] + (end[1] - start[1]) * part,
    )


def _halves(start: Point, corner: Point, end: Point, pull: float) -> list[Curve]:
    """Two curves round a corner. A pull of a half makes them one parabola."""
    first, second = _between(start, corner, pull), _between(end, corner, pull)
    middle = _between(first, second, 0.5)
    return [(start, first, middle), (middle, second, end)]


def _joined(start: Point, joint: str, end: Point) -> list[Curve]:
    if joint == "h":
        return _halves(start, (end[0], start[1]), end, 0.45)
    if joint == "v":
        return _halves(start, (start[0], end[1]), end, 0.45)
    if joint:
        return _halves(start, _point(joint[1:]), end, 0.5)
    return [(start, _between(start, end, 0.5), end)]


def _point(word: str) -> Point:
    x, y = word.split(",")
    return (float(x), float(y))


def _parsed(text: str) -> list[Stroke]:
    strokes = []
    for stroke in text.split(";"):
        first, *words = stroke.split()
        here, joint, curves = _point(first), "", []
        for word in words:
            if word[0] in "hv~":
                joint = word
            else:
                curves += _joined(here, joint, _point(word))
                here, joint = _point(word), ""
        dot = Stroke([(here, here, here)], PEN * 1.3)
        strokes.append(Stroke(curves, PEN) if curves else dot)
    return strokes


def _placed(strokes: list[Stroke], scale: float, x: float, y: float) -> list[Stroke]:
    def move(point: Point) -> Point:
        return (x + point[0] * scale, y + point[1] * scale)

    return [
        Stroke(
            [(move(a), move(b), move(c)) for a, b, c in stroke.curves],
            stroke.pen * math.sqrt(scale),
        )
        for stroke in strokes
    ]


def _extent(strokes: list[Stroke]) -> Point:
    xs = [point[0] for stroke in strokes for curve in stroke.curves for point in curve]
    return (min(xs), max(xs))


def _strokes(character: str) -> list[Stroke]:
    if character in STROKES:
        return _parsed(STROKES[character])
    if character in ASSEMBLED:
        return [
            stroke
            for part, *place in ASSEMBLED[character]
            for stroke in _placed(_strokes(part), *place)
        ]
    letter, mark = tuple(unicodedata.normalize("NFD", character))
    base = _strokes("ı" if letter == "i" else letter)
    lift = 2.7 if letter.isupper() and unicodedata.combining(mark) == 230 else 0
    return base + _placed(_parsed(MARKS[mark]), 1, sum(_extent(base)) / 2, lift)


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _turn(before: float, after: float) -> float:
    return math.remainder(after - before, math.tau)


def _smooth_runs(curves: list[Curve]) -> list[list[Curve]]:
    runs = [[curves[0]]]
    for last, curve in zip(curves, curves[1:]):
        if abs(_turn(_heading(*last[1:]), _heading(*curve[:2]))) > 0.12:
            runs.append([])
        runs[-1].append(curve)
    return runs


def _left_side(run: list[Curve], pen: float) -> Contour:
    """The pen's left edge along a run, and on round its end."""

    def beside(point: Point, heading: float, turn: float | None) -> tuple[int, int, bool]:
        reach = pen / math.cos(turn / 2) if turn else pen
        x = point[0] - reach * math.sin(heading + (turn or 0) / 2)
        y = point[1] + reach * math.cos(heading + (turn or 0) / 2)
        return (round(x * UNIT), round(y * UNIT), turn is None)

    contour = []
    for start, control, end in run:
        setting_off, arriving = _heading(start, control), _heading(control, end)
        contour.append(beside(start, setting_off, None))
        if abs(turn := _turn(setting_off, arriving)) > 1e-6:
            contour.append(beside(control, setting_off, turn))
    for eighth in range(4):
        heading = arriving - eighth * math.pi / 4
        contour += [beside(end, heading, None), beside(end, heading, -math.pi / 4)]
    return contour


def _outline(stroke: Stroke) -> list[Contour]:
    if stroke.curves[0][0] == stroke.curves[0][2]:
        x, y = stroke.curves[0][0]
        runs = [_joined((x - 0.01, y), "", (x + 0.01, y))]
    else:
        runs = _smooth_runs(stroke.curves)
    return [
        _left_side(run, stroke.pen)
        + _left_side([(c, b, a) for a, b, c in reversed(run)], stroke.pen)
        for run in runs
    ]


def _glyph(strokes: list[Stroke], fixed_width: float | None = None) -> Glyph:
    left, right = _extent(strokes)
    width = fixed_width or right - left
    margin = PEN + SIDE_BEARING
    placed = _placed(strokes, 1, margin + (width - left - right) / 2, PEN)
    contours = [contour for stroke in placed for contour in _outline(stroke)]
    return Glyph(contours, round((width + 2 * margin) * UNIT))


def missing_glyph() -> Glyph:
    return _glyph(_parsed(MISSING))


def glyphs() -> dict[str, Glyph]:
    latin = (chr(code) for code in (*range(0x21, 0x7F), *range(0xA1, 0x100)))
    drawn = {
        character: _glyph(_strokes(character), DIGIT_WIDTH if "0" <= character <= "9" else None)
        for character in sorted({*latin, *STROKES})
    }
    return {**drawn, **dict.fromkeys(" \u00a0", Glyph([], round(SPACE * UNIT)))}
