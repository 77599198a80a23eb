"""make_arena.py FOLDER: makes the arena's art, tilesets, sounds and music."""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import arena_audio
import arena_effects
import arena_ground
import arena_interface
import arena_scenery
import arena_tanks
import synth


def make_pictures(art: Path, tilesets: Path) -> None:
    for sheet in (*arena_tanks.sheets(), *arena_effects.sheets()):
        sheet.save(art)
    for name, picture in arena_interface.pictures().items():
        picture.canvas().save(art / f"{name}.png")
    for season in arena_ground.SEASONS:
        for make in (arena_ground.tileset, arena_scenery.walls, arena_scenery.props):
            make(season).save(tilesets)
    arena_effects.clouds().canvas().save(tilesets / "clouds.png")


def make_audio(sounds: Path, music: Path) -> None:
    for name, peak, signal in arena_audio.effects():
        synth.save(signal, peak, sounds / f"{name}.wav")
    for name, song, loops in arena_audio.songs():
        song.save(music / f"{name}.ogg", loops)


def main() -> None:
    folders = [Path(sys.argv[1], name) for name in ("art", "tilesets", "sounds", "music")]
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(1) as beside:
        pictures = beside.submit(make_pictures, folders[0], folders[1])
        make_audio(folders[2], folders[3])
        pictures.result()


if __name__ == "__main__":
    main()
