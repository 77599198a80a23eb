"""The effects, and three marches and two fanfares."""

from collections.abc import Iterator

import instruments as band
import synth
from music import Song
from synth import Signal, driven, glide, in_room, mixed, note, saw, shaped, struck, tone

STEEL_PLATE = (1, 1.59, 2.14, 2.92, 4.1)


def _noise(seconds: float, *centres: float, attack: float = 0.002, fall: float = 2.5) -> Signal:
    hiss = synth.hiss(seconds, int(sum(centres)))
    return shaped(synth.band(hiss, glide(*centres), 0.8), attack, fall)


def _boom(seconds: float, pitch: float) -> Signal:
    """A crack, a blow that drops in pitch, and a rumble."""
    blow = shaped(tone(seconds * 0.6, glide(pitch * 2.6, pitch, pitch * 0.6), (1, 0.3)), 0.002, 3)
    rumble = _noise(seconds, pitch * 18, pitch * 5, pitch * 2, pitch)
    crack = _noise(0.05, 5000, 1800)
    return in_room(driven(mixed((0, 0.9, blow), (0, 3, rumble), (0, 1.2, crack)), 1.8), 0.25)


def _rattle(pitch: float, count: int, gap: float) -> Signal:
    knocks = (struck(0.07, pitch * (1 + n * 7 % 5 / 6), STEEL_PLATE) for n in range(count))
    return mixed(*((n * gap + n * 3 % 4 * 0.008, 0.85**n, k) for n, k in enumerate(knocks)))


def _bugle(*calls: tuple[float, float, int]) -> Signal:
    def blown(seconds: float, pitch: int) -> Signal:
        lips = tone(seconds, note(pitch), saw(9), vibrato=0.004)
        return shaped(synth.band(lips, glide(900, 2200, 1200), 0.7), 0.012, 0.6)

    return in_room(mixed(*((start, 1, blown(held, pitch)) for start, held, pitch in calls)), 0.3)


def _chime(*pitches: float) -> Signal:
    bells = ((0.05 + n * 0.06, 1.0, struck(0.4, f, (1, 2, 3.01))) for n, f in enumerate(pitches))
    return in_room(mixed((0, 0.7, _rattle(620, 2, 0.04)), *bells), 0.25)


def effects() -> Iterator[tuple[str, float, Signal]]:
    """Each with its peak level."""
    yield "cannon", 0.7, mixed((0, 1, _boom(0.4, 85)), (0.2, 0.1, _rattle(900, 2, 0.07)))
    yield "enemy-cannon", 0.55, _boom(0.36, 110)
    yield "pop", 0.4, _boom(0.15, 210)
    yield "impact", 0.4, mixed((0, 1, _boom(0.22, 140)), (0.04, 0.4, _noise(0.2, 3200, 1500)))
    clang = mixed((0, 1, struck(0.35, 410, STEEL_PLATE)), (0, 1.5, _noise(0.06, 4200, 1400)))
    yield "clang", 0.6, in_room(driven(clang, 1.5), 0.2)
    yield "explosion", 0.9, mixed(
        (0, 1, _boom(1.2, 52)), (0.11, 0.6, _boom(0.6, 74)), (0.35, 0.12, _rattle(760, 8, 0.08))
    )
    stones = ((n * 0.05, 0.8**n, _noise(0.09, 1500 + n * 370 % 900, 500)) for n in range(8))
    yield "crumble", 0.55, mixed((0, 0.3, _boom(0.25, 95)), *stones)
    drops = ((0.1 + n * 0.06, 0.1, shaped(tone(0.05, glide(f, 2 * f)), 0.004)) for n, f in DROPS)
    yield "splash", 0.4, mixed((0, 1, _noise(0.42, 700, 2800, 4200, attack=0.02)), *drops)
    yield "landing", 0.4, mixed(
        (0, 0.8, _noise(0.9, 1800, 500, attack=0.7, fall=1)),
        (0.8, 0.5, _boom(0.25, 62)),
        (0.82, 0.15, _rattle(480, 4, 0.05)),
    )
    yield "treads", 0.14, mixed(
        (0, 1, shaped(tone(0.2, glide(58, 62), saw(8)), 0.05, 1)), (0, 0.25, _rattle(520, 3, 0.05))
    )
    ticks = (
        (n * 0.1 - n * n * 0.004, 1.0, struck(0.08, 900 + 130 * n, (1, 2.7))) for n in range(7)
    )
    yield "fuse", 0.45, mixed((0, 0.7, _noise(0.6, 3000, 7000, attack=0.4)), *ticks)
    yield "repair", 0.5, _chime(523, 659, 784, 1047)
    yield "power", 0.5, _chime(587, 880, 1175, 1760)
    yield "round", 0.5, _bugle((0, 0.1, 2), (0.12, 0.1, 2), (0.24, 0.2, 7), (0.48, 0.5, 14))
    yield "cleared", 0.5, _bugle((0, 0.12, 7), (0.14, 0.12, 11), (0.28, 0.12, 14), (0.42, 0.6, 19))
    yield "click", 0.25, mixed((0, 1, struck(0.06, 1100, STEEL_PLATE)), (0, 1, _noise(0.02, 3000)))
    yield "breech", 0.45, mixed((0, 1, _noise(0.08, 900, 2600)), (0.06, 1, _rattle(440, 2, 0.05)))


DROPS = tuple(enumerate((620, 940, 510, 800)))


def _march(song: Song, chords: str, first: str, second: str, drums: str) -> Song:
    """Eight bars of the first tune, eight of the second, and the first again with a descant."""
    a, b = chords.split("|")
    for at, names in ((0, a), (8, b), (16, a)):
        song.chords(band.bass, names, "0:3 -:1 2:2 0:2 0:3 -:1 2:2 3:2", 0.42, at, octave=2)
        song.chords(band.strings, names, "0+1+2:16", 0.07, at, -0.3, octave=4)
        song.drums("c" + "." * 127, 0.35, at, 8)
        song.drums(drums, 0.4, at, 7)
        song.drums("k.rrs.rrs.t.TTss", 0.4, at + 7, 1)
    for at in (0, 16):
        song.play(band.brass, first, 0.36, at, 0.1)
        song.chords(band.pizzicato, a, "-:2 1+2+3 - 1+2+3 - 1+2+3 1+2+3:1 1+2+3 -:2", 0.1, at, 0.4)
    song.play(band.flute, first, 0.13, 16, -0.35, 12)
    song.play(band.oboe, second, 0.32, 8, -0.1)
    song.play(band.bell, second, 0.06, 8, 0.4)
    song.chords(band.harp, b, "0:2 2 3 4 3 2 3 2", 0.15, 8, 0.4)
    song.drums("..h.", 0.35, 8, 16)
    return song


def songs() -> Iterator[tuple[str, Song, bool]]:
    """Each with whether it loops."""
    yield "title", _march(
        Song(104, 24),
        "C C F C Am Dm G C | F G Em Am F C D7 G",
        "G4:3 G4:1 C5:4 E5:6 D5:2 | C5:3 D5:1 E5:4 G4:8 | A4:3 A4:1 C5:4 F5:6 E5:2 | "
        "E5:3 D5:1 C5:4 G4:8 | A4:3 B4:1 C5:4 E5:4 A5:4 | F5:6 E5:2 D5:4 A4:4 | "
        "B4:3 C5:1 D5:4 G5:4 B4:4 | C5:12 -:4 |",
        "A5:8 G5:4 F5:4 | G5:6 D5:2 B4:8 | E5:4 G5:4 B5:6 A5:2 | A5:8 E5:8 | "
        "F5:4 A5:4 C6:6 A5:2 | G5:6 E5:2 C5:8 | D5:4 F#5:4 A5:4 C6:4 | B5:4 A5:2 G5:6 -:4 |",
        "k...s.rrk.k.s.r.",
    ), True
    yield "ford", _march(
        Song(138, 24),
        "G G C G Em C D G | C D Bm Em C G A7 D",
        "D5:3 D5:1 B4:2 G4:2 D5:4 G5:4 | F#5:2 G5:2 A5:2 G5:2 D5:8 | "
        "E5:3 E5:1 C5:2 G4:2 E5:4 G5:4 | "
        "D5:2 E5:2 D5:2 C5:2 B4:8 | B4:3 B4:1 E5:2 F#5:2 G5:4 E5:4 | "
        "C5:3 C5:1 E5:2 G5:2 A5:4 G5:4 | "
        "F#5:2 E5:2 D5:2 E5:2 F#5:4 A5:4 | G5:4 D5:2 B4:2 G4:4 -:4 |",
        "G5:6 E5:2 C5:4 E5:4 | F#5:6 D5:2 A4:8 | B4:4 D5:4 F#5:4 A5:4 | G5:6 F#5:2 E5:8 | "
        "E5:4 G5:4 C6:6 B5:2 | B5:6 G5:2 D5:8 | C#5:4 E5:4 A5:4 G5:4 | F#5:4 E5:2 D5:6 -:4 |",
        "k.r.s.rrk.k.s.rr",
    ), True
    yield "fort", _march(
        Song(146, 24),
        "Dm Dm Bb A Dm Gm A Dm | Bb C F Dm Gm Dm E7 A",
        "D5:3 D5:1 D5:2 A4:2 D5:2 E5:2 F5:4 | E5:2 D5:2 E5:2 F5:2 A4:8 | "
        "Bb4:3 Bb4:1 D5:2 F5:2 Bb5:4 F5:4 | E5:2 F5:2 E5:2 D5:2 C#5:4 A4:4 | "
        "D5:3 D5:1 F5:2 G5:2 A5:6 F5:2 | G5:3 G5:1 Bb5:2 A5:2 G5:4 D5:4 | "
        "E5:2 F5:2 G5:2 F5:2 E5:4 C#5:4 | D5:4 A4:2 A4:2 D5:4 -:4 |",
        "F5:8 D5:4 F5:4 | G5:8 E5:4 C5:4 | A5:6 G5:2 F5:4 C5:4 | D5:4 E5:4 F5:8 | "
        "Bb5:6 A5:2 G5:4 D5:4 | A5:6 G5:2 F5:4 D5:4 | E5:4 G#5:4 B5:4 D6:4 | C#6:8 A5:4 -:4 |",
        "k.rks.r.k.kTs.rr",
    ), True
    for name, tune, chords in (
        ("victory", "G4:2 C5 E5 G5:6 E5:2 G5 | A5:4 F5:2 A5 B5:4 G5:2 B5 | C6:16 |", "C F,G C"),
        ("defeat", "A4:6 G4:2 F4:4 D4:4 | G4:4 Bb4:4 A4:4 C#4:4 | D4:16 |", "Dm Gm,A Dm"),
    ):
        song = Song(120 if name == "victory" else 92, 3)
        song.play(band.brass, tune, 0.4)
        song.chords(band.strings, chords, "0+1+2:8 0+1+2", 0.12)
        song.chords(band.bass, chords, "0:8 0", 0.4, octave=2)
        song.drums("T...rrrrs...rrrr T...rrrrs.s.ssss c...............", 0.35)
        yield name, song, False
