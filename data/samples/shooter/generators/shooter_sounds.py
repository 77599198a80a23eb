"""The shooter's effects. Those that repeat most are the shortest and the softest."""

import instruments
import numpy as np
from synth import RATE, Signal, band, driven, glide, hiss, in_room, mixed, saw, shaped, struck, tone

bell = instruments.modulated(2, 1.1, 0.22)


def _heard(wave: instruments.Wave) -> Signal:
    """An instrument's note at the rate of the effects."""
    places = np.arange(0, len(wave), instruments.RATE / RATE)
    return [float(sample) for sample in np.interp(places, np.arange(len(wave)), wave).round(6)]


def _air(seconds: float, attack: float, *hertz: float) -> Signal:
    return shaped(band(hiss(seconds, int(hertz[0])), glide(*hertz), 1.2), attack)


def _zap(seconds: float, *hertz: float) -> Signal:
    return shaped(tone(seconds, glide(*hertz), (1, 0.4, 0.25)), 0.002, 2.5)


def _boom(seconds: float, depth: float) -> Signal:
    body = mixed(
        (0, 1, _zap(seconds * 0.7, 3 * depth, depth, 0.6 * depth)),
        (0, 2.4, _air(seconds, 0.003, 30 * depth, 6 * depth, 2 * depth)),
        (0, 1.2, _air(0.06, 0.001, 5200, 1800)),
        *((seconds * n / 7, 0.7 / n, _air(0.07, 0.002, 2600 - 300 * n, 700)) for n in range(1, 5)),
    )
    return in_room(driven(body, 1.8), 0.16)


def _chime(gap: float, *steps: int) -> Signal:
    notes = (_heard(bell(261.63 * 2 ** (step / 12), 0.05)) for step in steps)
    shimmer = (0, 0.25, _air(gap * len(steps) + 0.15, 0.05, 3000, 9000))
    return in_room(mixed(shimmer, *((gap * n, 1, each) for n, each in enumerate(notes))), 0.2)


def _swell(seconds: float, low: float, high: float) -> Signal:
    reeds = mixed(*((0, 1, tone(seconds, glide(low * n, high * n), saw(4))) for n in (1, 1.505)))
    return shaped(band(reeds, glide(3 * low, 5 * high), 1.5), seconds * 0.7, 1)


def sounds() -> dict[str, tuple[Signal, float]]:
    """Each with its peak."""
    horn = _swell(0.55, 196, 294)
    return {
        "bolt": (
            mixed((0, 1, _zap(0.09, 1900, 760, 420)), (0, 0.8, _air(0.05, 0.001, 6000, 2500))),
            0.13,
        ),
        "ping": (
            mixed(
                (0, 1, struck(0.06, 980, (1, 1.7, 2.9))), (0, 1.5, _air(0.04, 0.001, 3800, 1500))
            ),
            0.16,
        ),
        "sting": (
            in_room(
                mixed((0, 1, _zap(0.14, 620, 900, 260)), (0, 1, _air(0.1, 0.004, 2200, 700))), 0.1
            ),
            0.26,
        ),
        "puff": (
            mixed((0, 1, _zap(0.16, 330, 150)), (0, 1.6, _air(0.2, 0.01, 700, 1800, 500))),
            0.3,
        ),
        "launch": (
            mixed((0, 0.6, _zap(0.12, 180, 70)), (0, 2, _air(0.5, 0.08, 400, 1500, 2800))),
            0.36,
        ),
        "blast": (_boom(0.38, 85), 0.45),
        "big-blast": (_boom(1, 52), 0.7),
        "bomb": (
            mixed(
                (0, 0.5, _zap(0.5, 2400, 300, 60)),
                (0.06, 1, _boom(1.4, 40)),
                (0.1, 0.3, _chime(0.07, 33, 28, 24, 21)),
            ),
            0.8,
        ),
        "wreck": (mixed((0, 1, _boom(0.9, 60)), (0.05, 0.6, _zap(0.9, 880, 330, 70))), 0.75),
        "shield-down": (
            mixed((0, 1, _boom(0.25, 120)), (0, 0.8, _chime(0.04, 35, 30, 26, 18))),
            0.6,
        ),
        "gem": (_chime(0.04, 28, 33), 0.2),
        "power": (_chime(0.055, 9, 16, 21, 25, 28, 33), 0.45),
        "life": (_chime(0.09, 16, 21, 25, 28, 25, 28, 33), 0.5),
        "alarm": (in_room(mixed(*((0.75 * n, 1, horn) for n in range(3))), 0.25), 0.5),
        "unfold": (
            in_room(
                mixed(
                    (0, 1, _swell(1.1, 55, 165)),
                    (0.2, 0.8, _air(1, 0.7, 300, 5000)),
                    (0.9, 0.6, _chime(0.06, 14, 17, 21, 26)),
                ),
                0.2,
            ),
            0.6,
        ),
        "warp": (
            mixed((0, 0.6, _swell(1.2, 110, 660)), (0, 1.5, _air(1.5, 0.9, 300, 2000, 7000))),
            0.5,
        ),
    }
