"""tilestage-cli automap, on Tiled's own test cases and on rules of ours."""

import xml.etree.ElementTree as ElementTree

from programs import PUBLIC, ProgramTest, needs_public_files

CASES = PUBLIC / "tiled/tests/automapping"
FLIPS = 0xF0000000

TILESET = '<tileset name="t" tilewidth="8" tileheight="8" tilecount="9" columns="0">{}</tileset>'
TILE = '<tile id="{}"><properties><property name="n" value="x"/></properties></tile>'


def tiles(path):
    """Each layer's name and tiles, in terms that do not depend on how gids are given out."""
    root = ElementTree.parse(path).getroot()
    links = [
        (int(link.get("firstgid")), link.get("source", link.get("name")).rsplit("/", 1)[-1])
        for link in root.findall("tileset")
    ]

    def tile(gid):
        first, name = max(link for link in links if link[0] <= gid & ~FLIPS)
        return name, gid - first

    def cells(layer):
        for block in layer.findall("data/chunk") or [layer.find("data")]:
            width = int(block.get("width", layer.get("width")))
            for index, gid in enumerate(map(int, block.text.split(","))):
                place = (
                    int(block.get("x", 0)) + index % width,
                    int(block.get("y", 0)) + index // width,
                )
                if gid:
                    yield place, tile(gid)

    return [(layer.get("name"), dict(cells(layer))) for layer in root.iter("layer")]


def layer(name, rows, properties=""):
    """A digit is that gid, and the other signs are the special tiles."""
    gids = [sign if sign.isdigit() else 10 + "!_*.?".index(sign) for sign in "".join(rows.split())]
    size = f'width="{len(rows.split()[0])}" height="{len(rows.split())}"'
    data = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
    return f'<layer name="{name}" {size}>{properties}{data}</layer>'


def properties(**values):
    items = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{items}</properties>"


class TiledCases(ProgramTest):
    def automap(self, name, **options):
        case = CASES / name
        arguments = case / "map.tmx", "--rules", case / "rules.txt", "-o", "out.tmx"
        return self.cli("automap", *arguments, **options)

    @needs_public_files
    def test_each_expected_result(self):
        results = sorted(CASES.glob("*/map-result.tmx"))
        self.assertGreaterEqual(len(results), 14)
        for result in results:
            with self.subTest(result.parent.name):
                self.automap(result.parent.name)
                for name in "out.tmx", result:
                    self.cli("convert", name, f"{name == result}.tmx", "--encoding", "csv")
                self.assertEqual(tiles(self.folder / "False.tmx"), tiles(self.folder / "True.tmx"))

    @needs_public_files
    def test_rules_that_lead_back_to_themselves_are_named(self):
        said = self.automap("rules-file-recursive", status=1).stderr
        self.assertRegex(said, r"rules\.txt:1: lists of rules form a cycle")
        self.assertFalse((self.folder / "out.tmx").exists())
        self.automap("rules-file-references-work-map")


class OwnRules(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("t.tsx", TILESET.format("".join(map(TILE.format, range(9)))))
        self.write("rules.txt", "rules.tmx\n")

    def write_map(self, name, *parts, width=9, height=9, special=True):
        links = '<tileset firstgid="1" source="t.tsx"/>'
        links += '<tileset firstgid="10" source=":/automap-tiles.tsx"/>' * special
        size = f'width="{width}" height="{height}" tilewidth="8" tileheight="8"'
        return self.write(
            name, f'<map orientation="orthogonal" {size}>{links}{"".join(parts)}</map>'
        )

    def result(self, rows, *options, name="a", extra=""):
        size = {"width": len(rows.split()[0]), "height": len(rows.split())}
        self.write_map("map.tmx", layer("a", rows), extra, special=False, **size)
        self.said = self.cli("automap", "map.tmx", "-o", "out.tmx", *options).stderr
        cells = dict(tiles(self.folder / "out.tmx")).get(name, {})
        return " ".join(
            "".join(str(cells.get((x, y), (0, -1))[1] + 1) for x in range(size["width"]))
            for y in range(size["height"])
        )

    def test_special_tiles_come_with_the_program(self):
        self.write_map("rules.tmx", layer("input_a", ".01 00*"), layer("output_a", "50. 000"))
        self.assertEqual(self.result("011 130"), "501 135")
        self.assertEqual(self.said, "")

    def test_rules_match_at_once_unless_they_are_to_match_in_order(self):
        layers = layer("input_a", "102"), layer("output_a", "203")
        self.write_map("rules.tmx", *layers)
        self.assertEqual(self.result("12"), "23")
        self.write_map("rules.tmx", properties(MatchInOrder="true"), *layers)
        self.assertEqual(self.result("12"), "33")

    def test_an_index_of_inputs_is_one_way_to_match(self):
        inputs = layer("input1_a", "1107"), layer("input2_a", "2200")
        self.write_map("rules.tmx", *inputs, layer("output_b", "5008"))
        self.assertEqual(self.result("11227", name="b"), "50508")

    def test_random_outputs_follow_their_weights_and_the_seed(self):
        heavy = layer("output1_a", "2", properties(Probability=3))
        self.write_map("rules.tmx", layer("input_a", "1"), heavy, layer("output2_a", "3"))
        field = " ".join(["1" * 40] * 40)
        first = self.result(field)
        self.assertAlmostEqual(first.count("2") / 1600, 0.75, delta=0.04)
        self.assertEqual(first.count("2") + first.count("3"), 1600)
        self.assertEqual(self.result(field), first)
        self.assertNotEqual(self.result(field, "--seed", 1), first)

    def test_a_locked_layer_is_left_alone_and_named(self):
        self.write_map("rules.tmx", layer("input_a", "1"), layer("output_b", "2"))
        locked = layer("b", "0").replace("<layer", '<layer locked="1"')
        self.assertEqual(self.result("1", name="b", extra=locked), "0")
        self.assertIn('the layer "b" is locked', self.said)

    def test_objects_and_properties_are_copied_and_old_ones_deleted(self):
        torch = '<object id="1" name="torch" x="2" y="3" width="4" height="4"/>'
        output = f'<objectgroup name="output_o">{properties(lit="yes")}{torch}</objectgroup>'
        self.write_map("rules.tmx", properties(DeleteTiles="true"), layer("input_a", "1"), output)
        old = '<object id="1" name="old" x="1" y="1"/><object id="2" name="far" x="9" y="1"/>'
        self.result("201", extra=f'<objectgroup name="o">{old}</objectgroup>')
        group = ElementTree.parse(self.folder / "out.tmx").find("objectgroup")
        places = [(o.get("name"), o.get("x"), o.get("y")) for o in group.iter("object")]
        self.assertEqual(places, [("far", "9", "1"), ("torch", "18", "3")])
        self.assertEqual(group.find("properties/property").get("name"), "lit")

    def test_lists_as_people_save_them_with_filters_and_nesting(self):
        for number in 2, 3, 4:
            rule = layer("input_a", str(number - 1)), layer("output_a", str(number))
            self.write_map(f"to {number}.tmx", *rule)
        self.write("more/inner.txt", "..\\to 3.tmx\n[none]")
        text = (
            "# é\r\n  to 2.tmx \r\n\r\n[town*]\r\nabsent.tmx\r\n[MA*]\r\nmore/inner.txt\r\nto 4.tmx"
        )
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            (self.folder / "rules.txt").write_bytes(text.encode(encoding))
            self.assertEqual(self.result("1"), "4")

    def test_faults_name_their_place_and_nothing_is_written(self):
        self.write_map("map.tmx", layer("a", "1"))
        command = "automap", "map.tmx", "-o", "out.tmx"
        self.write("rules.txt", "// first\nabsent.tmx\n")
        self.assertIn(
            'rules.txt:2: there is no file "absent.tmx"', self.cli(*command, status=1).stderr
        )
        self.write_map("rules.tmx", layer("input_a", "1"), "\n", layer("outputa", "2"))
        said = self.cli(*command, "--rules", "rules.tmx", status=1).stderr
        self.assertIn('rules.tmx:2: warning: the layer "outputa" is no part of the rules', said)
        self.assertIn("rules.tmx:1: a map of rules needs", said)
        self.assertFalse((self.folder / "out.tmx").exists())
        self.write("rules.txt", "[town*]\nrules.tmx")
        self.assertIn("rules.txt:1: warning: the list has no rules", self.cli(*command).stderr)
        self.cli("automap", "map.tmx", status=2)
        self.cli(*command, "--seed", "-1", status=2)
