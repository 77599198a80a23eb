"""make_platformer.py FOLDER: makes the art, tilesets, sounds and music of Ravenspire."""

import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import platformer_backdrops as backdrops
import platformer_cast as cast
import platformer_folk as folk
import platformer_music as tunes
import platformer_props as props
import platformer_scenery as scenery
import platformer_sounds as effects
import platformer_terrain as terrain
import synth
from music import Song


def art(folder: Path) -> None:
    actors = (folk.fox, folk.guard, folk.archer, cast.king, cast.crow, cast.owl, cast.princess)
    for sheet in (*(actor() for actor in actors), *props.sheets()):
        sheet.save(folder)
    faces = {f"portrait-{name}": face for name, face in cast.portraits().items()}
    for name, picture in {**faces, **props.pictures()}.items():
        picture.canvas().save(folder / f"{name}.png")


def tilesets(folder: Path) -> None:
    for tileset in (*map(terrain.tileset, terrain.KINDS), scenery.tileset()):
        tileset.save(folder)
    for backdrop in backdrops.ALL:
        backdrop().canvas().save(folder / f"{backdrop.__name__.replace('_', '-')}.png")


def sounds(folder: Path) -> None:
    for effect, peak in effects.PEAKS.items():
        synth.save(effect(), peak, folder / f"{effect.__name__}.wav")


def music(tune: Callable[[], Song], folder: Path) -> None:
    tune().save(folder / f"{tune.__name__}.ogg")


def main(top: Path) -> None:
    for part in (art, tilesets, sounds, music):
        (top / part.__name__).mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(part, top / part.__name__) for part in (art, tilesets, sounds)]
        for job in jobs + [pool.submit(music, tune, top / "music") for tune in tunes.ALL]:
            job.result()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
