"""The effects that the standard sounds do not cover."""

from collections.abc import Callable

from synth import Signal, band, driven, glide, hiss, in_room, mixed, note, saw, shaped, struck, tone


def _air(seconds: float, attack: float, *centres: float) -> Signal:
    return shaped(band(hiss(seconds, len(centres)), glide(*centres), 2), attack)


def _boom(seconds: float, high: float, low: float) -> Signal:
    return driven(shaped(tone(seconds, glide(high, low * 1.3, low), (1, 0.4, 0.2)), 0.003), 2)


def _croak(seconds: float, *pitches: float) -> Signal:
    """Two rough voices that beat against each other, through a beak."""
    voices = (tone(seconds, glide(*(p * n for p in pitches)), saw(9)) for n in (1, 1.13))
    throat = driven(mixed(*((0, 1, voice) for voice in voices), (0, 0.5, hiss(seconds, 3))), 2)
    beak = (band(throat, glide(n * 0.8, n, n * 0.7), 4) for n in (1300, 2100))
    return shaped(mixed(*((0, 1, formant) for formant in beak)), 0.02, 0.8)


def _chimes(gap: float, *steps: int) -> Signal:
    bells = (struck(0.4, note(step)(0), (1, 2, 3.01)) for step in steps)
    return in_room(mixed(*((gap * n, 1, bell) for n, bell in enumerate(bells))), 0.2)


def caw() -> Signal:
    return in_room(
        mixed((0, 1, _croak(0.13, 420, 520, 450)), (0.17, 1, _croak(0.2, 520, 380))), 0.1
    )


def squawk() -> Signal:
    flaps = ((0.1 + 0.06 * n, 0.9 - 0.2 * n, _air(0.06, 0.01, 900, 400)) for n in range(4))
    return mixed((0, 1, _croak(0.24, 700, 820, 330)), (0, 0.5, _boom(0.12, 200, 70)), *flaps)


def roar() -> Signal:
    return in_room(mixed((0, 1, _croak(0.9, 120, 190, 170, 90)), (0, 0.3, _boom(0.8, 70, 40))), 0.3)


def yelp() -> Signal:
    cry = shaped(tone(0.2, glide(620, 980, 520), (1, 0.5, 0.3, 0.1), 0.03), 0.01, 1.3)
    return mixed(
        (0, 0.8, _boom(0.12, 210, 60)), (0, 1.5, _air(0.06, 0.002, 3000, 900)), (0.02, 0.6, cry)
    )


def hoot() -> Signal:
    calls = (shaped(tone(s, glide(330, 392, 350), (1, 0.15), 0.01), 0.04, 1) for s in (0.14, 0.36))
    breath = (0.2, 0.3, _air(0.3, 0.05, 700, 600))
    return in_room(mixed(*((0.2 * n, 1, call) for n, call in enumerate(calls)), breath), 0.2)


def creak() -> Signal:
    ticks = (struck(0.03, 380 + 25 * n, (1, 2.4, 3.9)) for n in range(14))
    return mixed(*((0.05 * n**0.85, 0.4 + n / 25, tick) for n, tick in enumerate(ticks)))


def twang() -> Signal:
    string = shaped(tone(0.22, glide(260, 180, 172), saw(8)), 0.002, 4)
    return mixed((0, 1, string), (0.01, 1.6, _air(0.22, 0.03, 4200, 1800)))


def gleam() -> Signal:
    ring = struck(0.45, 2350, (1, 1.5, 2.02))
    return in_room(mixed((0, 1, _air(0.14, 0.09, 2500, 7000)), (0.08, 0.4, ring)), 0.15)


def slam() -> Signal:
    stones = (
        (0.12 + 0.07 * n, 0.5 / (n + 1), _air(0.07, 0.002, 1500 - 150 * n, 500)) for n in range(5)
    )
    return in_room(
        mixed((0, 1, _boom(0.5, 130, 34)), (0, 2, _air(0.3, 0.002, 2200, 200)), *stones), 0.2
    )


def wings() -> Signal:
    return mixed(*((0.13 * n, 1 - 0.2 * n, _air(0.16, 0.05, 250, 900, 300)) for n in range(3)))


def heal() -> Signal:
    return mixed((0, 1, _chimes(0.07, 14, 18, 21, 26)), (0, 0.5, _air(0.4, 0.2, 2000, 6000)))


def talk() -> Signal:
    return mixed((0, 1, struck(0.05, 520, (1, 2.3))), (0, 0.6, _air(0.02, 0.002, 1800, 1200)))


PEAKS: dict[Callable[[], Signal], float] = {
    **dict.fromkeys((roar, slam), 0.75),
    **dict.fromkeys((squawk, yelp), 0.55),
    **dict.fromkeys((caw, hoot, twang, gleam, wings, heal), 0.4),
    creak: 0.3,
    talk: 0.12,
}
