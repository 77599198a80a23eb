"""The standard sound effects."""

from collections.abc import Callable

from synth import (
    Curve,
    Signal,
    band,
    driven,
    glide,
    hiss,
    in_room,
    mixed,
    note,
    saw,
    shaped,
    struck,
    tone,
)


def _thump(seconds: float, high: float, low: float) -> Signal:
    return shaped(tone(seconds, glide(high, low * 1.2, low), (1, 0.3)), 0.002, 2.5)


def _rush(seconds: float, centre: Curve, attack: float, sharpness: float = 1) -> Signal:
    return shaped(band(hiss(seconds, int(centre(0))), centre, sharpness), attack)


def _voice(seconds: float, pitch: Curve, vowel: tuple[Curve, Curve]) -> Signal:
    """A buzz through the two resonances of a vowel."""
    throat = tone(seconds, pitch, saw(20), vibrato=0.02)
    mouth = mixed((0, 1, band(throat, vowel[0], 4)), (0, 0.7, band(throat, vowel[1], 6)))
    return shaped(mouth, 0.012, 1.2)


def _horn(seconds: float, semitones: int) -> Signal:
    reed = tone(seconds, note(semitones), saw(10), vibrato=0.004)
    return shaped(band(reed, glide(700, 1900, 1300, 800), 0.8), 0.015, 0.8)


def jump() -> Signal:
    spring = shaped(tone(0.19, glide(190, 400, 560), (1, 0.35, 0.2, 0.06)), 0.008, 1.6)
    return mixed((0, 1, spring), (0, 0.9, _rush(0.14, glide(900, 2600), 0.01)))


def land() -> Signal:
    grit = _rush(0.11, glide(1500, 450), 0.002)
    return mixed((0, 1, _thump(0.12, 150, 55)), (0, 1.3, grit), (0.03, 0.5, grit))


def swing() -> Signal:
    air = _rush(0.25, glide(600, 3400, 1700, 700), 0.06, sharpness=3)
    return mixed((0, 1, air), (0.05, 0.035, struck(0.22, 2900, (1, 1.34, 1.87))))


def hit() -> Signal:
    blow = mixed(
        (0, 1, _thump(0.14, 240, 70)),
        (0, 1.6, _rush(0.07, glide(4200, 1100), 0.001)),
        (0.004, 0.45, struck(0.26, 720, (1, 1.59, 2.31, 3.42, 4.9))),
    )
    return in_room(driven(blow, 1.6), 0.1)


def hurt() -> Signal:
    cry = _voice(0.22, glide(310, 330, 190), (glide(750, 480), glide(1250, 900)))
    return mixed((0, 0.7, driven(_thump(0.11, 200, 60), 2)), (0.015, 1.3, cry))


def die() -> Signal:
    sigh = _voice(0.55, glide(300, 240, 150, 80), (glide(780, 330), glide(1300, 700)))
    return in_room(
        mixed(
            (0, 1.2, sigh),
            (0.32, 0.8, _thump(0.2, 130, 42)),
            (0.32, 0.9, _rush(0.25, glide(1300, 250), 0.003)),
            (0.47, 0.35, _thump(0.14, 110, 45)),
        ),
        0.16,
    )


def roll() -> Signal:
    bumps = ((0.04 + 0.09 * n, 0.2 - 0.05 * n, _thump(0.08, 130, 65)) for n in range(3))
    return mixed((0, 1, _rush(0.35, glide(350, 1200, 600, 260), 0.08, 1.5)), *bumps)


def alert() -> Signal:
    call = mixed((0, 1, _horn(0.08, 4)), (0.08, 1, _horn(0.2, 10)), (0.08, 0.6, _horn(0.2, 16)))
    return in_room(call, 0.15)


def win() -> Signal:
    run = ((0.11 * n, 1, _horn(0.13, step)) for n, step in enumerate((7, 12, 16, 19)))
    chord = ((0.5, 0.6, _horn(0.8, step)) for step in (0, 12, 16, 19, 24))
    bells = (
        (0.5 + 0.07 * n, 0.3, struck(0.7, note(step)(0), (1, 2.76, 4.07)))
        for n, step in enumerate((24, 28, 31, 36))
    )
    return in_room(mixed(*run, *chord, *bells, (0.5, 0.8, _thump(0.3, 130, 65))), 0.2)


def _bells(gap: float, steps: tuple[int, ...], ring: float) -> Signal:
    chimes = (struck(ring, note(step)(0), (1, 2.76, 4.07)) for step in steps)
    return mixed(*((gap * n, 1, chime) for n, chime in enumerate(chimes)))


def coin() -> Signal:
    return _bells(0.06, (26, 33), 0.25)


def key() -> Signal:
    return in_room(_bells(0.055, (19, 23, 26, 31, 35), 0.35), 0.15)


def door() -> Signal:
    links = ((0.05 + 0.04 * n, 0.3, struck(0.06, 410 + 35 * n, (1, 1.7, 2.9))) for n in range(6))
    grind = _rush(0.34, glide(220, 480, 300), 0.04, sharpness=2)
    return in_room(mixed((0, 1.2, grind), *links, (0.3, 0.9, _thump(0.16, 130, 50))), 0.15)


def kindle() -> Signal:
    flare = _rush(0.45, glide(250, 1500, 500), 0.09)
    return in_room(mixed((0, 1.4, flare), (0.08, 0.4, _bells(0.09, (12, 19, 24), 0.45))), 0.18)


def lever() -> Signal:
    catch = struck(0.07, 620, (1, 1.9, 3.3))
    return mixed((0, 0.5, catch), (0.09, 0.8, catch), (0.09, 1, _thump(0.09, 190, 80)))


def shot() -> Signal:
    blast = mixed((0, 1, _thump(0.13, 330, 70)), (0, 1.5, _rush(0.12, glide(3000, 500), 0.001)))
    return in_room(driven(blast, 1.8), 0.1)


def tick() -> Signal:
    return struck(0.06, note(24)(0), (1, 2.76))


def accept() -> Signal:
    return mixed(
        (0, 1, struck(0.1, note(19)(0), (1, 2))), (0.05, 1, struck(0.2, note(24)(0), (1, 2)))
    )


def back() -> Signal:
    return mixed(
        (0, 1, struck(0.1, note(19)(0), (1, 2))), (0.05, 1, struck(0.16, note(12)(0), (1, 2)))
    )


# Each with its peak, so that the frequent ones stay in the background.
SOUNDS: dict[Callable[[], Signal], float] = {
    tick: 0.22,
    accept: 0.3,
    back: 0.28,
    jump: 0.35,
    land: 0.35,
    swing: 0.5,
    hit: 0.65,
    hurt: 0.65,
    die: 0.65,
    roll: 0.4,
    alert: 0.45,
    win: 0.7,
    coin: 0.35,
    key: 0.45,
    door: 0.6,
    kindle: 0.5,
    lever: 0.5,
    shot: 0.5,
}
