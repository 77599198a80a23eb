"""The shooter's tunes. Each has an A part and a B part of eight bars."""

import instruments as band
from instruments import Instrument
from music import Song

BELT_A = (
    "A4:3 E5:3 A5:4 G5:2 E5 G5 | A5:6 F5:2 C5:4 F5 | G5:3 E5:3 C5:4 D5:2 E5 G5 | D5:12 B4:2 G4 | "
    "A4:3 E5:3 A5:4 G5:2 A5 B5 | C6:6 A5:2 F5:4 A5 | B5:3 G5:3 D5:2 G#5:4 B5 | A5:12 -:4 | "
)
BELT_B = (
    "F5:6 G5:2 A5:4 C6 | B5:6 A5:2 G5:4 D5 | E5:6 G5:2 B5:4 D6 | C6:6 B5:2 A5:4 E5 | "
    "F5:4 A5 D6:6 C6:2 | C6:4 A5 F5 A5 | B5:6 A5:2 B5:4 E5 | G#5:8 B5:4 -:4 | "
)
BELT_CHORDS = ("Am F C G Am F G,E Am", "F G Em Am Dm F Esus4 E")

STATION_A = (
    "E5:2 E5 -:1 B4 E5:2 G5:4 F#5:2 E5 | F#5:3 D5:3 A4:6 D5:2 F#5 | E5:2 E5 -:1 C5 E5:2 G5:4 "
    "A5:2 G5 | "
    "F#5:6 D#5:2 B4:8 | E5:2 E5 -:1 B4 E5:2 B5:4 A5:2 G5 | A5:3 F#5:3 D5:6 F#5:2 A5 | "
    "G5:3 E5:3 C5:2 D#5:4 F#5 | E5:12 -:4 | "
)
STATION_B = (
    "C6:6 B5:2 A5:4 E5 | F#5:6 G5:2 A5:4 D6 | B5:6 A5:2 G5:4 D5 | E5:6 F#5:2 G5:4 C6 | "
    "A5:4 C6 E6:6 C6:2 | B5:4 G5 E5 G5 | A5:3 G5:3 E5:2 G5:4 A5 | B5:8 F#5:4 D#5 | "
)
STATION_CHORDS = ("Em D C B Em D C,B Em", "Am D G C Am Em C B")

BOSS_A = (
    "D5:2 D5 A5:4 G5:2 F5 E5 F5 | D5:2 D5 A5:4 Bb5:2 A5 G5 A5 | G5:6 Eb5:2 Bb4:4 Eb5 | "
    "E5:6 C#5:2 A4:8 | "
    "D5:2 D5 A5:4 G5:2 F5 E5 F5 | D5:2 F5 Bb5:4 C6:2 Bb5 A5 Bb5 | G5:4 Bb5 A5 C#6 | D6:12 -:4 | "
)
BOSS_B = (
    "Bb5:8 A5:4 G5 | A5:8 F5:4 D5 | F5:6 G5:2 Bb5:4 D6 | C6:8 A5:4 F5 | "
    "G5:4 Bb5 D6:8 | Eb6:6 D6:2 Bb5:4 G5 | A5:6 D6:2 E6:8 | C#6:4 A5 E5 C#5 | "
)
BOSS_CHORDS = ("Dm Dm Eb A Dm Bb Gm,A Dm", "Gm Dm Bb F Gm Eb Asus4 A")


def _driving(
    tempo: int,
    lead: Instrument,
    tunes: tuple[str, str],
    chords: tuple[str, str],
    bass: str,
    beat: str,
) -> Song:
    """A, A with bells above it, and B."""
    song = Song(tempo, 24)
    harmony = " ".join((chords[0], *chords))
    song.play(lead, tunes[0] * 2 + tunes[1], 0.4, shift=-12)
    song.play(band.bell, tunes[0], 0.13, at=8, pan=0.4)
    song.play(band.square_lead, tunes[1], 0.15, at=16, pan=0.25)
    song.chords(band.synth_bass, harmony, bass, 0.4, octave=2)
    song.chords(band.synth_pluck, harmony, "0:1 1 2 3 4 3 2 1 " * 2, 0.11, pan=-0.5, octave=4)
    song.chords(band.strings, " ".join(chords), "0+1+2:8 0+1+2", 0.08, at=8, pan=0.3)
    for start in (0, 8, 16):
        song.drums(beat, 0.45, start, 7)
        song.drums("k.h.s.hks.ssttTT", 0.45, start + 7, 1)
        song.drums("c" + "." * 15, 0.45, start, 1)
    return song


def belt() -> Song:
    bass = "0:2 0 3 0 0 3 0 2"
    return _driving(144, band.saw_lead, (BELT_A, BELT_B), BELT_CHORDS, bass, "k.h.s.h.k.k.s.ho")


def station() -> Song:
    tunes, bass = (STATION_A, STATION_B), "0:3 0 3:2 0:3 0 2:2"
    return _driving(132, band.brass, tunes, STATION_CHORDS, bass, "k.hks.h.hhk.s.hr")


def boss() -> Song:
    bass = "0:2 0:1 0 3:2 0:1 0 " * 2
    return _driving(160, band.saw_lead, (BOSS_A, BOSS_B), BOSS_CHORDS, bass, "khh.s.hkk.hks.hh")


def title() -> Song:
    """The first stage's tune, slow and far away."""
    song = Song(100, 16, room=0.5)
    harmony = " ".join(BELT_CHORDS)
    song.play(band.electric_piano, BELT_A, 0.4)
    song.play(band.flute, BELT_B, 0.32, at=8)
    song.chords(band.strings, harmony, "0+1+2:8 0+1+2", 0.09, pan=0.3)
    song.chords(band.harp, harmony, "0:2 2 3 4 0 2 4 3", 0.17, pan=-0.4)
    song.chords(band.bass, harmony, "0:6 0:2 0:8", 0.35, octave=2)
    song.drums("k...h...r..kh...", 0.3, at=8)
    return song


def dawn() -> Song:
    """For the ending, that tune turns to the major."""
    song = Song(116, 16, room=0.4)
    harmony = "A F#m A E A D E A D E C#m F#m Bm D Esus4 E"
    tune = (BELT_A + BELT_B).replace("C", "C#").replace("F", "F#")
    tune = tune.replace("G4", "G#4").replace("G5", "G#5").replace("G#5:3 E5", "A5:3 E5")
    song.play(band.brass, tune.replace("D5:12", "E5:12"), 0.36, shift=-12)
    song.play(band.bell, tune.replace("D5:12", "E5:12"), 0.14, pan=0.3)
    song.chords(band.harp, harmony, "0:2 1 2 3 4 3 2 1", 0.18, pan=-0.4, octave=4)
    song.chords(band.strings, harmony, "0+1+2:16", 0.08)
    song.chords(band.bass, harmony, "0:6 0:2 2:4 0", 0.4, octave=2)
    song.drums("k.h.s.h.k.khs.h.", 0.3)
    return song


def lament() -> Song:
    song = Song(84, 2, room=0.5)
    song.play(band.electric_piano, "A5:3 E5 C5:2 D5:3 B4 G#4:2 | A4:16 |", 0.4)
    song.chords(band.strings, "F,E Am", "0+1+2:8 0+1+2", 0.12)
    song.chords(band.bass, "F,E Am", "0:8 0", 0.3, octave=2)
    return song


LOOPS = (title, belt, station, boss, dawn)
