"""Small levels for the game's tests, and ways to see what happened in them."""

import json
import subprocess
from xml.sax.saxutils import quoteattr

from programs import SOURCE, ProgramTest

STARTER = SOURCE / "data/standard/maps/start.tmx"

# Keys with a dot are properties.
HERO = {"name": "p1", "type": "hero", "x": 100, "y": 280, "width": 24, "height": 40}
GUARD = {"name": "g1", "type": "guard", "x": 500, "y": 280, "width": 24, "height": 40}
GOAL = {"name": "flag", "type": "goal", "x": 800, "y": 256, "width": 32, "height": 64}


def _object(number, fields):
    attributes = " ".join(f"{k}={quoteattr(str(v))}" for k, v in fields.items() if "." not in k)
    overrides = "".join(
        f'<property name="{k}" value="{v}"/>' for k, v in fields.items() if "." in k
    )
    return f'<object id="{number}" {attributes}><properties>{overrides}</properties></object>\n'


def level_text(*objects):
    """A blue room of 30 by 11 tiles, whose floor is at y = 320."""
    cells = ",\n".join(",".join([gid] * 30) for gid in "00000000002")
    tileset = quoteattr(str(SOURCE / "data/standard/tilesets/meadow.tsx"))
    return f"""<map version="1.10" orientation="orthogonal" width="30" height="11"
 tilewidth="32" tileheight="32" backgroundcolor="#336699">
<tileset firstgid="1" source={tileset}/>
<layer id="1" name="Ground" width="30" height="11"><data encoding="csv">{cells}</data></layer>
<objectgroup id="2" name="Objects">
{"".join(_object(number, fields) for number, fields in enumerate(objects, 1))}</objectgroup>
</map>
"""


def pixels(path):
    """Rows of RRGGBB words."""
    command = ["convert", path, "-depth", "8", "ppm:-"]
    _, size, _, data = subprocess.check_output(command).split(b"\n", 3)
    width = int(size.split()[0])
    words = data.hex(" ", 3).split()
    return [words[start : start + width] for start in range(0, len(words), width)]


def read_trace(path):
    """The whole lines of a trace, which may still be growing."""
    lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    return [json.loads(line) for line in lines]


class LevelTest(ProgramTest):
    def level(self, *objects, name="level.tmx"):
        return self.write(name, level_text(*objects))

    def play(self, *arguments, run=None, **options):
        if run is not None:
            arguments += ("--input", self.write("in.run", run).name)
        return self.game("--headless", *arguments, **options)

    def trace(self, *arguments, **options):
        self.play(*arguments, "--trace", "trace.jsonl", **options)
        return read_trace(self.folder / "trace.jsonl")
