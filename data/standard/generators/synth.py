"""A small synthesiser: sources, filters and envelopes over lists of samples."""

import math
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

from canvas import noise

RATE = 32000
Signal = list[float]
Curve = Callable[[float], float]
"""A value for each part of a sound's length, from 0 to 1."""


def glide(*values: float) -> Curve:
    """Moves through evenly spaced frequencies at an even musical pace."""

    def curve(part: float) -> float:
        place = part * (len(values) - 1)
        index = int(place)
        ratio = values[min(index + 1, len(values) - 1)] / values[index]
        return values[index] * math.pow(ratio, place - index)

    return curve


def note(semitones_from_middle_c: int) -> Curve:
    return glide(261.63 * math.pow(2, semitones_from_middle_c / 12))


def tone(
    seconds: float, pitch: Curve, harmonics: Sequence[float] = (1,), vibrato: float = 0
) -> Signal:
    count, phase, samples = int(seconds * RATE), 0.0, []
    for index in range(count):
        wobble = 1 + vibrato * math.sin(math.tau * 6.5 * index / RATE)
        phase += math.tau * pitch(index / count) * wobble / RATE
        samples.append(sum(level * math.sin(n * phase) for n, level in enumerate(harmonics, 1)))
    return samples


def saw(count: int) -> list[float]:
    """The first harmonics of a sawtooth."""
    return [1 / n for n in range(1, count + 1)]


def hiss(seconds: float, seed: int) -> Signal:
    return [2 * noise(seed, index) - 1 for index in range(int(seconds * RATE))]


def band(signal: Signal, centre: Curve, sharpness: float) -> Signal:
    """A resonant band-pass filter whose centre moves."""
    low = middle = 0.0
    samples = []
    for index, sample in enumerate(signal):
        gain = math.tan(math.pi * centre(index / len(signal)) / RATE)
        out = (middle + gain * (sample - low)) / (1 + gain * (gain + 1 / sharpness))
        middle, low = 2 * out - middle, low + 2 * gain * out
        samples.append(out / sharpness)
    return samples


def shaped(signal: Signal, attack: float, fall: float = 2) -> Signal:
    """Rises for `attack` seconds, then dies away; sooner with a greater `fall`."""
    rise = attack * RATE
    return [
        sample
        * (
            math.sin(index / rise * math.pi / 2) ** 2
            if index < rise
            else math.pow((len(signal) - index) / (len(signal) - rise), fall)
        )
        for index, sample in enumerate(signal)
    ]


def struck(seconds: float, pitch: float, partials: Sequence[float]) -> Signal:
    """Metal or wood, whose higher partials are fainter and fade first."""
    return mixed(
        *(
            (0, 1 / n, shaped(tone(seconds, glide(pitch * ratio)), 0.001, 2 + 2 * n))
            for n, ratio in enumerate(partials, 1)
        )
    )


def mixed(*parts: tuple[float, float, Signal]) -> Signal:
    """The sum of (start in seconds, level, signal)."""
    samples = [0.0] * max(int(start * RATE) + len(part) for start, _, part in parts)
    for start, level, part in parts:
        for index, sample in enumerate(part, int(start * RATE)):
            samples[index] += level * sample
    return samples


def driven(signal: Signal, drive: float) -> Signal:
    return [math.tanh(sample * drive) for sample in signal]


def in_room(signal: Signal, wetness: float) -> Signal:
    delays = (0.023, 0.041, 0.067, 0.097, 0.131, 0.173)
    echoes = ((delay, wetness * (-0.7) ** n, signal) for n, delay in enumerate(delays))
    return mixed((0, 1, signal), *echoes)


def save(signal: Signal, peak: float, path: Path) -> None:
    scale = 32767 * peak / max(abs(sample) for sample in signal)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("<h", round(s * scale)) for s in signal))
