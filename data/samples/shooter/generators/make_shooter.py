"""Makes the shooter's pictures, sheets, tilesets, effects and music in the folder that is given."""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import shooter_boss
import shooter_effects
import shooter_music
import shooter_scenery
import shooter_ships
import shooter_sounds
import shooter_title
import synth


def art(folder: Path) -> None:
    for sheet in shooter_ships.sheets() + shooter_boss.sheets() + shooter_effects.sheets():
        sheet.save(folder)
    for name, picture in (shooter_effects.pictures() | shooter_title.pictures()).items():
        picture.canvas().save(folder / f"{name}.png")


def tilesets(folder: Path) -> None:
    for name, picture in shooter_scenery.pictures().items():
        picture.canvas().save(folder / f"{name}.png")
    for name in ("rocks", "station"):
        shooter_scenery.tileset(name).save(folder)


def sounds(folder: Path) -> None:
    for name, (signal, peak) in shooter_sounds.sounds().items():
        synth.save(signal, peak, folder / f"{name}.wav")


def music(folder: Path) -> None:
    for song in shooter_music.LOOPS:
        song().save(folder / f"{song.__name__}.ogg")
    shooter_music.lament().save(folder / "lament.ogg", loops=False)


def main(top: Path) -> None:
    with ProcessPoolExecutor() as pool:
        jobs = []
        for make in (music, art, tilesets, sounds):
            (top / make.__name__).mkdir(parents=True, exist_ok=True)
            jobs.append(pool.submit(make, top / make.__name__))
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
