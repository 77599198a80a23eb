#!/usr/bin/env python3
"""Makes the standard art, tileset, starter level, sounds and font."""

import argparse
from pathlib import Path

import automap
import effects
import font
import guard
import hero
import level
import meadow
import props
import scenery
import sounds
import synth
import truetype
import walker


def make_art(folder: Path) -> None:
    characters = (hero.sheet(), guard.sheet(), walker.sheet())
    for sheet in (*characters, effects.goal(), effects.slash(), effects.spark()):
        sheet.save(folder)
    for prop in props.ALL:
        prop().save(folder)


def make_tilesets(folder: Path) -> None:
    meadow.tileset().save(folder)
    for picture in (scenery.sky, scenery.mountains, scenery.hills):
        picture().save(folder / f"meadow-{picture.__name__}.png")


def make_maps(folder: Path) -> None:
    level.start().save(folder / "start.tmx")


def make_sounds(folder: Path) -> None:
    for sound, peak in sounds.SOUNDS.items():
        synth.save(sound(), peak, folder / f"{sound.__name__}.wav")


def make_fonts(folder: Path) -> None:
    truetype.save(font.missing_glyph(), font.glyphs(), folder / "tilestage.ttf")


def make_top(folder: Path) -> None:
    automap.tileset().save(folder)


MAKERS = {
    ".": make_top,
    "art": make_art,
    "tilesets": make_tilesets,
    "maps": make_maps,
    "sounds": make_sounds,
    "fonts": make_fonts,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MAKERS, action="append", help="make just this folder")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(__file__).resolve().parent.parent,
        help="where the folders go (default: the standard files)",
    )
    arguments = parser.parse_args()
    for name in arguments.only or MAKERS:
        folder = arguments.output / name
        folder.mkdir(parents=True, exist_ok=True)
        MAKERS[name](folder)


if __name__ == "__main__":
    main()
