"""tilestage-cli render, on its own and beside tmxrasterizer."""

import shutil

from PIL import Image
from pictures import compare_with_tiled, needs_tiled
from programs import SOURCE, ProgramTest

FIXTURES = SOURCE / "tests/fixtures/tiled"
QUARTERS = FIXTURES / "cases/csv-commas/map.tmx"


class Render(ProgramTest):
    def test_scale(self):
        self.cli("render", QUARTERS, "a.png", "--scale", "2.5")
        with Image.open(self.folder / "a.png") as picture:
            self.assertEqual(picture.size, (40, 40))
            self.assertEqual(picture.getpixel((19, 19)), (255, 0, 0, 255))
            self.assertEqual(picture.getpixel((20, 20)), (255, 255, 0, 255))

    def test_wrong_calls_and_bad_input(self):
        for scale in ("0", "-1", "big"):
            self.cli("render", QUARTERS, "a.png", f"--scale={scale}", status=2)
        self.cli("render", QUARTERS, "a.tmx", status=2)
        self.assertIn(
            "no.tmx:1: cannot read", self.cli("render", "no.tmx", "a.png", status=1).stderr
        )
        self.assertEqual(list(self.folder.iterdir()), [])

    @needs_tiled
    def test_each_grid_with_each_flip_matches_tiled(self):
        """Tiles that are larger than the grid, offset and not square show order and anchors."""
        shutil.copy(FIXTURES / "everything/tiles.png", self.folder)
        with Image.open(self.folder / "tiles.png") as sheet:
            sheet.resize((384, 288), Image.NEAREST).save(self.folder / "tiles.png")
        grids = [
            f'"orthogonal" renderorder="{order}"' for order in ("right-up", "left-down", "left-up")
        ]
        grids += ['"isometric"'] + [
            f'"{kind}" hexsidelength="74" staggeraxis="{axis}" staggerindex="{index}"'
            for kind in ("staggered", "hexagonal")
            for axis in "xy"
            for index in ("odd", "even")
        ]
        for grid in grids:
            odd = "stagger" in grid  # where Tiled rounds the size down
            gids = ",".join(str(1 | flips << 28) for flips in (*range(16), 0, 0, 2, 8))
            path = self.write(
                "map.tmx",
                f'<map orientation={grid} width="5" height="4" tilewidth="{254 + odd}" '
                f'tileheight="{192 + odd}">'
                '<tileset firstgid="1" tilewidth="384" tileheight="288">'
                '<tileoffset x="-20" y="30"/>'
                '<image source="tiles.png"/></tileset><layer width="5" height="4" offsetx="-7">'
                f'<data encoding="csv">{gids}</data></layer><objectgroup>'
                '<object gid="2147483649" x="400" y="400" width="200" height="90" rotation="30"/>'
                "</objectgroup></map>",
            )
            with self.subTest(grid):
                self.assertGreaterEqual(compare_with_tiled(path, self.folder), 0.99)

    @needs_tiled
    def test_an_infinite_map_has_tileds_origin(self):
        shutil.copy(FIXTURES / "everything/tiles.png", self.folder)
        chunk = '<chunk x="{}" y="{}" width="16" height="16">' + ",".join("1234" * 64) + "</chunk>"
        for grid in ("orthogonal", "isometric", "staggered"):
            path = self.write(
                "map.tmx",
                f'<map orientation="{grid}" width="3" height="5" tilewidth="16" tileheight="8" '
                'infinite="1"><tileset firstgid="1" tilewidth="8" tileheight="8">'
                '<image source="tiles.png"/></tileset><layer width="3" height="5">'
                f'<data encoding="csv">{chunk.format(-32, 16)}{chunk.format(0, 0)}</data>'
                "</layer></map>",
            )
            with self.subTest(grid):
                self.assertGreaterEqual(compare_with_tiled(path, self.folder), 0.99)
