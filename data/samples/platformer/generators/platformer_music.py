"""The tunes. Each has an A part and a B part of eight bars, and four share the fox's theme."""

import instruments as band
from music import Song

THEME = """
    D5:4 A4:2 D5 E5 F5:4 E5:2 | D5:2 C5:4 A4:2 G4:4 C5 |
    D5:4 F5:2 G5 A5:6 G5:2 | G5:4 E5:2 C5 E5:8 |
    F5:4 A5:2 C6 A5:6 F5:2 | G5:4 B5:2 G5 D5:6 E5:2 | F5:4 D5 E5 C5 | D5:12 -:4 |
"""
THEME_CHORDS = "Dm C Dm C F G Bb,C Dm"
ANSWER = """
    F5:6 G5:2 F5:4 D5 | C5:6 F5:2 A5:8 | G5:6 A5:2 Bb5:4 G5 | A5:6 F5:2 D5:8 |
    D5:4 F5 Bb5:6 A5:2 | A5:4 F5 C6:6 A5:2 | Bb5:4 A5:2 G5 D5:4 G5 | E5:8 C#5:4 A4 |
"""
ANSWER_CHORDS = "Bb F Gm Dm Bb F Gm A"


def forest() -> Song:
    song, chords = Song(tempo=126, bars=24), f"{THEME_CHORDS} {ANSWER_CHORDS} {THEME_CHORDS}"
    song.play(band.flute, THEME + ANSWER + THEME, 0.42)
    song.play(band.oboe, THEME, 0.22, at=16, pan=0.3, shift=-12)
    song.chords(band.harp, chords, "0:2 2 3 4 3 2 4 2", 0.17, pan=-0.4)
    song.chords(band.strings, f"{ANSWER_CHORDS} {THEME_CHORDS}", "1+2+3:8 1+2+3", 0.07, 8, 0.4)
    song.chords(band.bass, chords, "0:3 -:3 2:2 0:4 2:2 3", 0.36, octave=2)
    song.drums("k...r.h.k.k.r.h.", 0.26, bars=8)
    song.drums("k.h.s.hhk.k.s.h. k.h.s.hhk.k.s.tt", 0.28, at=8)
    return song


def cavern() -> Song:
    song = Song(tempo=88, bars=16, room=0.55)
    first = """
        E5:6 B4:2 E5:4 G5 | E5:12 C5:4 | A4:4 C5 E5 A5 | F#5:12 -:4 |
        G5:6 F#5:2 E5:4 B4 | C5:4 E5 G5:8 | A5:4 E5 F#5 D#5 | E5:12 -:4 |
    """
    second = """
        G4:4 C5 E5:6 D5:2 | D5:8 B4 | C5:4 E5 A5:6 G5:2 | G5:8 E5 |
        E5:4 G5 C6:6 B5:2 | A5:6 F#5:2 D5:8 | C5:4 E5 A5 E5 | F#5:8 D#5 |
    """
    chords = "Em C Am Bm Em C Am,B Em C G Am Em C D Am B"
    song.play(band.bell, first, 0.34, pan=0.2)
    song.play(band.flute, second, 0.3, at=8)
    song.chords(band.marimba, chords, "0:2 2 3 2 4 2 3 2", 0.2, pan=-0.4, octave=4)
    song.chords(band.strings, chords, "0+1+2:8 0+1+2", 0.06, pan=0.3)
    song.chords(band.bass, chords, "0:6 0:2 2:8", 0.3, octave=2)
    song.drums("T.......r.....h. T.....t.r...h...", 0.18)
    return song


def castle() -> Song:
    song = Song(tempo=116, bars=16)
    first = """
        G4:3 G4:1 D5:4 Bb4:2 C5 D5:4 | Eb5:6 D5:2 Bb4:8 |
        C5:3 C5:1 F5:4 C5:2 Bb4 A4:4 | Bb4:4 A4:2 G4 D4:8 |
        G4:3 G4:1 D5:4 Bb4:2 D5 G5:4 | G5:6 F5:2 Eb5:8 | Eb5:4 C5 A4 F#4 | G4:12 -:4 |
    """
    second = """
        F5:6 D5:2 Bb4:4 D5 | C5:6 F5:2 A5:8 | G5:6 Eb5:2 C5:4 Eb5 | D5:6 G5:2 Bb5:8 |
        Bb5:4 G5 Eb5 G5 | F5:4 D5 Bb5:8 | G5:4 Eb5 C5 G5 | F#5:8 A5:4 F#5 |
    """
    chords = "Gm Eb F Gm Gm Eb Cm,D Gm Bb F Cm Gm Eb Bb Cm D"
    song.play(band.brass, first, 0.4)
    song.play(band.oboe, second, 0.36, at=8, pan=0.15)
    song.play(band.strings, second, 0.16, at=8, pan=-0.2, shift=-12)
    song.chords(band.pizzicato, chords, "0+2:2 3:1 3 1+2:2 3 0+2 3:1 3 1+2:2 4", 0.17, pan=-0.4)
    song.chords(band.bass, chords, "0:4 2 0 2:2 0", 0.36, octave=2)
    song.drums("k..rs.r.k.rrs... k..rs.r.k.rrs.TT", 0.3)
    return song


def king() -> Song:
    song = Song(tempo=156, bars=24, room=0.18)
    first = """
        D5:3 D5 A4:2 D5 Eb5 D5:4 | G5:3 G5 Eb5:2 Bb4:8 |
        D5:3 D5 F5:2 A5 Bb5 A5:4 | E5:3 C#5 E5:2 A4:8 |
        G5:3 G5 D5:2 G5 A5 Bb5:4 | A5:3 F5 A5:2 D5:8 | Bb5:4 F5 E5 C#5 | D5:12 -:4 |
    """
    chords = "Dm Eb Dm A Gm Dm Bb,A Dm"
    whole = f"{chords} {THEME_CHORDS} {chords}"
    song.play(band.brass, first + THEME + first, 0.4)
    song.play(band.brass, first, 0.24, at=16, pan=-0.3, shift=-12)
    song.play(band.bell, THEME, 0.13, at=8, pan=0.4)
    song.chords(band.pizzicato, whole, "0:1 2 3 2 " * 4, 0.15, pan=0.4, octave=4)
    song.chords(band.strings, whole, "0+1+2:8 0+1+2", 0.08, pan=-0.4)
    song.chords(band.synth_bass, whole, "0:2 0 3 0 0 3 0 2", 0.3, octave=2)
    song.drums("k.hks.h.k.hks.h. " * 3 + "k.hks.h.kksstTTT", 0.38)
    song.drums("c" + "." * 63, 0.3)
    return song


def title() -> Song:
    song, chords = Song(tempo=92, bars=16, room=0.45), f"{THEME_CHORDS} {ANSWER_CHORDS}"
    song.play(band.oboe, THEME, 0.3, pan=0.1)
    song.play(band.flute, ANSWER, 0.36, at=8)
    song.play(band.bell, ANSWER, 0.08, at=8, pan=0.5)
    song.chords(band.harp, chords, "0:2 2 3 4 5 4 3 2", 0.22, pan=-0.35)
    song.chords(band.strings, chords, "1+2+3:8 1+2+3", 0.07, pan=0.35)
    song.chords(band.bass, chords, "0:8 0", 0.28, octave=2)
    return song


def ending() -> Song:
    """The theme, at last in the major."""
    song = Song(tempo=108, bars=16, room=0.35)
    theme = THEME.replace("F5", "F#5").replace("C5", "C#5").replace("C6", "D6")
    answer = ANSWER.replace("F5", "F#5").replace("Bb", "B").replace("C5", "D5").replace("C6", "D6")
    chords = "D A7 D A7 D G D,A D Bm D Em D Bm D G A"
    song.play(band.brass, theme, 0.32)
    song.play(band.flute, theme + answer, 0.3, pan=0.2)
    song.play(band.bell, answer, 0.12, at=8, pan=0.5)
    song.chords(band.harp, chords, "0:2 1 2 3 4 3 2 1", 0.2, pan=-0.4, octave=4)
    song.chords(band.strings, chords, "0+1+2:8 0+1+2", 0.07, pan=0.3)
    song.chords(band.bass, chords, "0:4 2 0 2", 0.32, octave=2)
    song.drums("k...r.r.k...s.rr", 0.22)
    return song


ALL = (title, forest, cavern, castle, king, ending)
