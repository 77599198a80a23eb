"""Other people's files, from ../shared/tmx, through convert and render."""

import csv
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image
from pictures import compare_with_tiled, needs_tiled
from programs import PUBLIC, ProgramTest, needs_public_files

XML = (".tmx", ".tsx", ".tx")
JSON = (".tmj", ".tsj", ".tj", ".json", ".world", ".tiled-project")
TWINS = {".tmx": (".tmj", ".json"), ".tsx": (".tsj", ".json"), ".tx": (".tj", ".json")}

INVALID = {
    "unknown_type/map.json": 'map.json:5: unknown layer type "faketype"',
    "json_invalid_tileset/map.json": "tileset.garbage:1: malformed XML",
    "map-with-custom-type-props/propertytypes.json": "this is not one of Tiled's files",
}

NOT_DRAWN_ALIKE = {
    "comma-then-newline.tmx": "Tiled refuses it",
    "backslash-path/map.tmx": "Tiled does not find the image",
    "missing-tileset-save/map.tmx": "Tiled has a placeholder of its own",
    "all_layer_types/map.json": "Tiled 1.8 reads repeatx and repeaty only from XML",
    "formosa.json": "Tiled 1.8 draws tile objects without a size only from XML",
}

# Tiled takes minutes to compress the few pictures that are larger.
MOST_PIXELS = float("inf") if os.environ.get("TS_THOROUGH") else 2_000_000


def fault_of(path):
    return INVALID.get(f"{path.parent.name}/{path.name}")


def comparable(value, key=None):
    """JSON without what twins differ in: digits beyond six, the names of twin files, versions, and
    what only one format has: the id of a template's object and the size of a layer's image."""
    if isinstance(value, dict):
        ignored = {"version", "tiledversion"} | ({"id"} if key == "object" else set())
        if value.get("type") == "imagelayer":
            ignored |= {"imagewidth", "imageheight"}
        return {name: comparable(value[name], name) for name in value if name not in ignored}
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if key in ("source", "template", "image"):
        return Path(value).stem
    return float(f"{value:.6g}") if isinstance(value, float) else value


@needs_public_files
class PublicFiles(ProgramTest):
    maxDiff = None

    def setUp(self):
        """Works on a copy, so that what is saved can lie beside what was loaded."""
        super().setUp()
        self.copy = self.folder / "tmx"
        shutil.copytree(PUBLIC.parent, self.copy, copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(self.copy):
            os.chmod(folder, 0o755)

    def files(self, extensions):
        found = sorted(path for path in self.copy.rglob("*") if path.suffix in extensions)
        self.assertGreater(len(found), 0)
        return found

    def converted(self, path, extension, *options):
        output = path.with_name(f"converted{extension}")
        self.cli("convert", path, output, *options)
        return output

    def test_valid_files_save_to_the_same_bytes(self):
        paths = [path for path in self.files(XML + JSON) if not fault_of(path)]
        for path in paths:
            same = self.converted(path, path.suffix).read_bytes() == path.read_bytes()
            self.assertTrue(same, path)
        xml = sum(path.suffix in XML for path in paths)
        print(f"# {len(paths)} files compared, {xml} of them XML")

    def test_invalid_files_are_refused(self):
        paths = [path for path in self.files(JSON) if fault_of(path)]
        self.assertEqual(len(paths), len(INVALID))
        for path in paths:
            self.assertIn(fault_of(path), self.cli("convert", path, "a.json", status=1).stderr)

    def test_twins_load_alike(self):
        def model(path):
            """Two changes of format leave nothing of the first file but its model."""
            if path.suffix in JSON:
                path = self.converted(path, ".xml")
            return comparable(
                json.loads(self.converted(path, ".json", "--encoding=csv").read_text())
            )

        pairs = [
            (path, path.with_suffix(extension))
            for path in self.files(XML)
            for extension in TWINS[path.suffix]
            if path.with_suffix(extension).exists() and not fault_of(path.with_suffix(extension))
        ]
        for xml, twin in pairs:
            with self.subTest(str(twin.relative_to(self.copy))):
                self.assertEqual(model(xml), model(twin))
        print(f"# {len(pairs)} pairs compared")

    @needs_tiled
    def test_pictures_match_tmxrasterizer(self):
        with open(PUBLIC / "maps.tsv", encoding="utf-8") as table:
            paths = [
                self.copy / "public" / row["path"]
                for row in csv.DictReader(table, delimiter="\t")
                if row["tiled_renders"] == row["all_references_resolve"] == "yes"
                and row["newer_features"] in ("", "class")
            ]
        paths += sorted(self.copy.glob("cases/*/*.tmx"))
        paths = [path for path in paths if not str(path).endswith((*INVALID, *NOT_DRAWN_ALIKE))]
        with ThreadPoolExecutor(2) as pool:
            shares = dict(zip(paths, pool.map(self.share_alike, paths)))
        shares = {path: share for path, share in shares.items() if share is not None}
        self.assertEqual({path: share for path, share in shares.items() if share < 0.99}, {})
        print(f"# {len(shares)} of {len(paths)} maps compared")
        print(f"# at worst {min(shares.values()):.2%} of pixels are alike")

    def share_alike(self, path):
        sketch = path.with_name(f"{path.name}.sketch.png")
        self.cli("render", path, sketch, "--scale=0.01")
        with Image.open(sketch) as picture:
            small = picture.width * picture.height * 100**2 <= MOST_PIXELS
        return compare_with_tiled(path, self.folder) if small else None
