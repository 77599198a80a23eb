"""Makes and measures tones."""

import math
import struct
import wave


def write_tone(path, hertz, seconds=0.25, rate=22050):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        turns = (hertz * i / rate for i in range(round(seconds * rate)))
        file.writeframes(
            b"".join(struct.pack("<h", round(8000 * math.cos(t * math.tau))) for t in turns)
        )


def level_at(samples, hertz):
    """The amplitude of one frequency in one channel at 48 kHz."""
    turns = (hertz * i / 48000 * math.tau for i in range(len(samples)))
    total = sum(sample * complex(math.cos(t), math.sin(t)) for sample, t in zip(samples, turns))
    return 2 * abs(total) / len(samples)
