"""Other people's files, from ../shared/tmx, through convert and render."""

import csv
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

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

# Tiled 1.8 refuses the first, and draws markers of its own for the other two.
NOT_DRAWN_ALIKE = ("comma-then-newline", "backslash-path", "missing-tileset-save")


def fault_of(path):
    return INVALID.get(f"{path.parent.name}/{path.name}")


def comparable(value, key=None):
    """JSON without what twins differ in: versions, digits beyond six, and names of twin files."""
    if isinstance(value, dict):
        kept = (name for name in value if name not in ("version", "tiledversion"))
        return {name: comparable(value[name], name) for name in kept}
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if key in ("source", "template"):
        return os.path.splitext(value)[0]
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
        print(
            f"# {len(paths)} files compared, {sum(path.suffix in XML for path in paths)} of them XML"
        )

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
            if path.with_suffix(extension).exists()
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
        paths = [
            path
            for path in paths
            if not fault_of(path) and not any(name in str(path) for name in NOT_DRAWN_ALIKE)
        ]
        with ThreadPoolExecutor(2) as pool:
            shares = dict(
                zip(paths, pool.map(lambda path: compare_with_tiled(path, self.folder), paths))
            )
        self.assertEqual({path: share for path, share in shares.items() if share < 0.99}, {})
        print(
            f"# {len(shares)} maps compared; at worst {min(shares.values()):.2%} of pixels are alike"
        )
