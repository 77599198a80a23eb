"""Makes the shooter's pictures, sheets, tilesets, effects and music in the folder that is given."""

import sys
from pathlib import Path

import shooter_boss
import shooter_effects
import shooter_music
import shooter_scenery
import shooter_ships
import shooter_sounds
import shooter_title
import synth


def main(top: Path) -> None:
    for name in ("art", "tilesets", "sounds", "music"):
        (top / name).mkdir(parents=True, exist_ok=True)
    for sheet in shooter_ships.sheets() + shooter_boss.sheets() + shooter_effects.sheets():
        sheet.save(top / "art")
    for name, picture in (shooter_effects.pictures() | shooter_title.pictures()).items():
        picture.canvas().save(top / f"art/{name}.png")
    for name, picture in shooter_scenery.pictures().items():
        picture.canvas().save(top / f"tilesets/{name}.png")
    for name in ("rocks", "station"):
        shooter_scenery.tileset(name).save(top / "tilesets")
    for name, (signal, peak) in shooter_sounds.sounds().items():
        synth.save(signal, peak, top / f"sounds/{name}.wav")
    for song in shooter_music.LOOPS:
        song().save(top / f"music/{song.__name__}.ogg")
    shooter_music.lament().save(top / "music/lament.ogg", loops=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
