"""Turns written music into Ogg Vorbis files that loop without a seam.

    song = Song(tempo=120, bars=8)
    song.play(flute, "E5:4 G5:2 A5:2 B5:6 -:2 | A5:16 | ...", level=0.5)
    song.chords(harp, "Em C G D", "0:2 1 2 3 2 1 2 1", level=0.2, pan=-0.4)
    song.drums("k.h.s.h.k.k.s.h.")
    song.save(path)

Lengths are sixteenths, and one that is left out is the last. `-` rests, and `+` joins notes.
"""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from instruments import DRUMS, RATE, Instrument, Wave, clock, hiss

SEMITONES = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11)))
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
LOUDNESS, CEILING, TAIL_SECONDS = 0.14, 0.89, 3


def split_pitch(word: str) -> tuple[int, str]:
    """The semitones above C of `F#...` or `Bb...`, and the rest of the word."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", word)
    if not match:
        raise ValueError(f"{word} is no note or chord")
    return SEMITONES[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]], match[3]


def timed(text: str, bar: int) -> Iterator[tuple[float, float, str]]:
    """The start, length and word of each note. Bar lines are checked."""
    start, length = 0.0, 4.0
    for item in text.split():
        word, _, given = item.partition(":")
        if word == "|":
            if abs(start / bar - round(start / bar)) > 1e-3:
                raise ValueError(f"bar {int(start // bar) + 1} has the wrong length in: {text}")
            continue
        length = float(given) if given else length
        if word != "-":
            yield start, length, word
        start += length


class Song:
    def __init__(self, tempo: float, bars: int, bar: int = 16, room: float = 0.25) -> None:
        """`bar` is its length in sixteenths, and `room` how much of the sound is its echo."""
        self.sixteenth, self.bars, self.bar, self.room = 15 / tempo, bars, bar, room
        self.length = round(bars * bar * self.sixteenth * RATE)
        self.dry = np.zeros((2, self.length + 2 * TAIL_SECONDS * RATE))
        self.sent = np.zeros_like(self.dry)
        self.notes: dict[tuple[Instrument, int, float], Wave] = {}

    def _add(self, wave: Wave, start: float, level: float, pan: float, send: float) -> None:
        if start >= self.bars * self.bar:
            raise ValueError(f"a note starts after the last of {self.bars} bars")
        first = round(start * self.sixteenth * RATE)
        wave = wave[: self.dry.shape[1] - first]
        stereo = np.outer(np.sqrt([(1 - pan) / 2, (1 + pan) / 2]), wave) * level
        self.dry[:, first:][:, : len(wave)] += stereo
        self.sent[:, first:][:, : len(wave)] += stereo * send

    def _note(
        self,
        instrument: Instrument,
        pitch: int,
        start: float,
        length: float,
        level: float,
        pan: float,
    ) -> None:
        key = (instrument, pitch, length)
        if key not in self.notes:
            self.notes[key] = instrument(
                440 * 2 ** ((pitch - 57) / 12), 0.92 * length * self.sixteenth
            )
        accent = 1 if start % 4 == 0 else 0.88
        self._add(self.notes[key], start, level * accent, pan, 1 if pitch >= 43 else 0.15)

    def play(
        self,
        instrument: Instrument,
        text: str,
        level: float,
        at: int = 0,
        pan: float = 0,
        shift: int = 0,
    ) -> None:
        """From the bar `at`, counted from 0, and `shift` semitones higher."""
        for start, length, word in timed(text, self.bar):
            for semitones, octave in map(split_pitch, word.split("+")):
                pitch = 12 * int(octave) + semitones + shift
                self._note(instrument, pitch, at * self.bar + start, length, level, pan)

    def chords(
        self,
        instrument: Instrument,
        names: str,
        figure: str,
        level: float,
        at: int = 0,
        pan: float = 0,
        octave: int = 3,
    ) -> None:
        """Plays one bar of `figure` on each chord. Its words count the chord's notes from the
        root, 0, on into the octaves above. `C,G` changes chord in the middle of a bar."""
        for bar, word in enumerate(names.replace("|", " ").split(), at):
            halves = word.split(",")
            for start, length, places in timed(figure + " |", self.bar):
                root, quality = split_pitch(halves[int(start * len(halves) / self.bar)])
                root -= 12 if root > 7 else 0
                for place in map(int, places.split("+")):
                    above, step = divmod(place, len(QUALITIES[quality]))
                    pitch = 12 * (octave + above) + root + QUALITIES[quality][step]
                    self._note(instrument, pitch, bar * self.bar + start, length, level, pan)

    def drums(self, pattern: str, level: float = 0.5, at: int = 0, bars: int = 0) -> None:
        """A letter of DRUMS or a dot for each sixteenth, over and over for `bars` or to the end."""
        strokes = pattern.replace(" ", "")
        for step in range((bars or self.bars - at) * self.bar):
            stroke = strokes[step % len(strokes)]
            if stroke != ".":
                pan, send = {"h": 0.3, "o": 0.3, "t": -0.3}.get(
                    stroke, 0
                ), 0.1 if stroke == "k" else 0.5
                self._add(DRUMS[stroke], at * self.bar + step, level, pan, send)

    def _echo(self, channel: int) -> Wave:
        hall = hiss(1.8 + 0.01 * channel, 200, 5000, 0.3)
        hall *= np.minimum(clock(len(hall) / RATE) / 0.03, 1) / np.sqrt(np.sum(hall**2))
        size = 1 << (self.sent.shape[1] + len(hall)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(self.sent[channel], size) * np.fft.rfft(hall, size))
        return echo[: self.sent.shape[1]]

    def mix(self, loops: bool) -> Wave:
        """In a loop, what rings on past the end is heard at the start."""
        whole = self.dry + self.room * np.array([self._echo(0), self._echo(1)])
        body, tail = np.split(whole, [self.length], axis=1)
        if loops:
            body[:, : tail.shape[1]] += tail[:, : self.length]
        gain = LOUDNESS / np.sqrt(np.mean(body**2))
        if not loops:
            ending = tail[:, : TAIL_SECONDS * RATE]
            body = np.hstack([body, ending * np.linspace(1, 0, ending.shape[1])])
        mixed: Wave = CEILING * np.tanh(body * gain / CEILING)
        return mixed

    def save(self, path: Path, loops: bool = True) -> None:
        samples = (self.mix(loops).T * 32767).astype("<i2").tobytes()
        options = f"--quiet --raw --raw-rate {RATE} --quality 1 --serial 1".split()
        subprocess.run(["oggenc", *options, "--output", path, "-"], input=samples, check=True)
