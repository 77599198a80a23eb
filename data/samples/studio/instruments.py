"""Instruments for music.py. Each makes one note: a function of its pitch in Hz and its length."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]
Instrument = Callable[[float, float], Wave]


def clock(seconds: float) -> Wave:
    return np.arange(max(round(seconds * RATE), 1), dtype=np.float64) / RATE


def envelope(time: Wave, held: float, attack: float, decay: float, sustain: float) -> Wave:
    """Rises, falls towards `sustain` while the note is held, and fades over the rest of `time`."""
    level = np.minimum(time / attack, 1) * (sustain + (1 - sustain) * np.exp(-time / decay))
    fade = np.clip((time[-1] - time) / max(time[-1] - held, 1e-3), 0, 1)
    shaped: Wave = level * fade**2
    return shaped


def phase(hertz: float, time: Wave, vibrato: float = 0) -> Wave:
    """The vibrato, in semitones, sets in after a moment, as a singer's does."""
    depth = vibrato * np.clip((time - 0.15) / 0.25, 0, 1)
    pitch = hertz * 2 ** (depth * np.sin(2 * np.pi * 5.5 * time) / 12)
    turns: Wave = 2 * np.pi * np.cumsum(pitch) / RATE
    return turns


def partials(hertz: float, turns: Wave, levels: Sequence[float], dulling: Wave) -> Wave:
    """Each harmonic is weighted by `dulling` once more than the one below. None aliases."""
    wave, weight = np.zeros_like(turns), np.ones_like(turns)
    for number, level in enumerate(levels, 1):
        if number * hertz < 12000 and level:
            wave += level * weight * np.sin(number * turns)
        weight = weight * dulling
    return wave


SAW = [1 / n for n in range(1, 25)]
HOLLOW = [n % 2 / n for n in range(1, 20)]
REEDY = [float(np.sin(np.pi * n / 4)) / n for n in range(1, 20)]


def sustained(
    levels: Sequence[float], attack: float, release: float, brightness: float, vibrato: float = 0
) -> Instrument:
    def play(hertz: float, seconds: float) -> Wave:
        time = clock(seconds + release)
        loudness = envelope(time, seconds, attack, 0.25, 0.7)
        dulling = brightness * (0.85 + 0.15 * loudness)
        return partials(hertz, phase(hertz, time, vibrato), levels, dulling) * loudness

    return play


def plucked(levels: Sequence[float], decay: float, sustain: float, release: float) -> Instrument:
    """It starts bright and turns dull."""

    def play(hertz: float, seconds: float) -> Wave:
        time = clock(seconds + release)
        dulling = 0.45 + 0.5 * np.exp(-time / decay)
        wave = partials(hertz, phase(hertz, time), levels, dulling)
        return wave * envelope(time, seconds, 0.004, 1.5 * decay, sustain)

    return play


def modulated(ratio: float, depth: float, decay: float) -> Instrument:
    """One sine bends another: bells at odd ratios, and an electric piano at 1."""

    def play(hertz: float, seconds: float) -> Wave:
        time = clock(seconds + decay)
        turns = phase(hertz, time)
        wave: Wave = np.sin(turns + depth * np.exp(-2 * time / decay) * np.sin(ratio * turns))
        return wave * envelope(time, seconds, 0.002, decay, 0)

    return play


def ensemble(instrument: Instrument, cents: float = 8) -> Instrument:
    """Three players, who are not quite in tune."""

    def play(hertz: float, seconds: float) -> Wave:
        low, middle, high = (
            instrument(hertz * 2 ** (n * cents / 1200), seconds) for n in (-1, 0, 1)
        )
        return (low + middle + high) / 2.2

    return play


flute = sustained([1, 0.3, 0.12, 0.04], 0.04, 0.1, 1, 0.2)
oboe = sustained(REEDY, 0.015, 0.08, 0.9, 0.2)
square_lead = sustained(HOLLOW, 0.008, 0.07, 0.92, 0.25)
brass = ensemble(sustained(SAW, 0.035, 0.1, 0.88, 0.1), 4)
saw_lead = ensemble(sustained(SAW, 0.006, 0.1, 0.95, 0.2), 10)
strings = ensemble(sustained(SAW[:12], 0.18, 0.35, 0.8, 0.08))
harp = plucked(SAW[:10], 0.25, 0, 0.5)
pizzicato = plucked(SAW[:10], 0.07, 0, 0.12)
synth_pluck = plucked(HOLLOW, 0.09, 0, 0.1)
bass = plucked([1, 0.55, 0.35, 0.2, 0.1, 0.06], 0.3, 0.5, 0.04)
synth_bass = plucked(SAW, 0.12, 0.6, 0.03)
bell = modulated(3.5, 1.6, 0.7)
electric_piano = modulated(1, 1.5, 0.6)
marimba = modulated(4, 1.2, 0.16)


def hiss(seconds: float, low: float, high: float, decay: float) -> Wave:
    time = clock(seconds)
    spectrum = np.fft.rfft(np.random.RandomState(len(time)).uniform(-1, 1, len(time)))
    hertz = np.fft.rfftfreq(len(time), 1 / RATE) + 1
    wave = np.fft.irfft(spectrum / (1 + (low / hertz) ** 4) / (1 + (hertz / high) ** 4), len(time))
    shaped: Wave = wave / np.abs(wave).max() * envelope(time, 0.8 * seconds, 0.001, decay, 0)
    return shaped


def thump(seconds: float, start: float, end: float, decay: float) -> Wave:
    time = clock(seconds)
    turns = 2 * np.pi * np.cumsum(end + (start - end) * np.exp(-time / 0.025)) / RATE
    wave: Wave = np.sin(turns) * envelope(time, 0.8 * seconds, 0.001, decay, 0)
    return wave


DRUMS = {
    "k": 1.3 * thump(0.3, 170, 48, 0.1),
    "s": 0.8 * hiss(0.25, 900, 8000, 0.06) + 0.5 * thump(0.25, 260, 185, 0.04),
    "r": 0.35 * hiss(0.12, 1200, 7000, 0.03),
    "h": 0.25 * hiss(0.08, 7000, 15000, 0.015),
    "o": 0.25 * hiss(0.35, 6500, 15000, 0.1),
    "c": 0.4 * hiss(1.6, 3500, 14000, 0.4),
    "t": 0.9 * thump(0.35, 200, 130, 0.11),
    "T": 1.1 * thump(0.7, 130, 78, 0.22),
}
"""Kick, snare, a soft stroke for rolls, closed and open hi-hat, crash, and a high and a low tom."""
