"""tilestage-cli convert: formats, safe saves, and files that ask for too much."""

import base64
import os
import resource
import shutil
import signal
import subprocess
import xml.etree.ElementTree as ElementTree
import zlib

from pictures import needs_tiled, run_tiled
from programs import SOURCE, ProgramTest, program

FIXTURES = SOURCE / "tests/fixtures/tiled"
HEAD = '<map tilewidth="8" tileheight="8"'


class WithFixtures(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(FIXTURES / "everything", self.folder, dirs_exist_ok=True)
        for path in (self.folder, *self.folder.iterdir()):
            path.chmod(0o755 if path.is_dir() else 0o644)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def limited(self, limit, amount, *arguments, then=None):
        """Runs tilestage-cli under a limit of the operating system's."""

        def prepare():
            resource.setrlimit(limit, (amount, amount))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if then:
                then()

        command = [program("tilestage-cli"), *arguments]
        env = {**os.environ, "LC_ALL": "C"}
        return subprocess.run(
            command, cwd=self.folder, env=env, preexec_fn=prepare, capture_output=True, text=True
        )


class Formats(WithFixtures):
    def test_each_kind_of_file_goes_to_json_and_back(self):
        for name, twin in (("map.tmx", "a.tmj"), ("tiles.tsx", "a.tsj"), ("enemy.tx", "a.tj")):
            self.assertEqual(self.cli("convert", name, twin).stderr, "")
            self.assertEqual(self.read(twin)[:1], b"{")
            self.cli("convert", twin, "back.xml")
            self.assertEqual(self.read("back.xml"), self.read(name))

    def test_csv_goes_through_each_encoding_and_back(self):
        original = self.read("infinite.tmx").replace(b"\n", b"\r\n")
        (self.folder / "crlf.tmx").write_bytes(original)
        for encoding in ("xml", "base64", "zlib", "gzip", "zstd"):
            self.cli("convert", "crlf.tmx", "packed.tmx", "--encoding", encoding)
            self.assertNotIn(b"csv", self.read("packed.tmx"))
            self.cli("convert", "packed.tmx", "back.tmx", "--encoding", "csv")
            self.assertEqual(self.read("back.tmx"), original)

    def test_paths_follow_into_another_folder(self):
        (self.folder / "sub").mkdir()
        self.cli("convert", "map.tmx", "sub/map.tmx")
        self.assertIn(b'value="../sound/theme.ogg"', self.read("sub/map.tmx"))
        self.assertEqual(self.cli("convert", "sub/map.tmx", "back.tmx").stderr, "")
        self.assertEqual(self.read("back.tmx"), self.read("map.tmx"))

    def test_a_missing_tileset_warns_and_survives(self):
        (self.folder / "tiles.tsx").unlink()
        result = self.cli("convert", "infinite.tmx", "a.tmx")
        self.assertIn('infinite.tmx:6: warning: cannot use the tileset "tiles.tsx"', result.stderr)
        self.assertEqual(self.read("a.tmx"), self.read("infinite.tmx"))

    def test_json_warns_when_it_cannot_keep_a_members_type(self):
        (self.folder / "types.tiled-project").unlink()
        result = self.cli("convert", "map.tmx", "a.tmj")
        self.assertRegex(result.stderr, r'map.tmx:\d+: warning: .* type of the member "glow"')

    def test_numbers_ignore_the_locale(self):
        command = ["localedef", "-i", "de_DE", "-f", "UTF-8", str(self.folder / "de_DE.UTF-8")]
        if not shutil.which("localedef") or subprocess.run(command).returncode != 0:
            self.skipTest("there is no German locale to build")
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"}
        point = subprocess.check_output(["locale", "decimal_point"], env={**os.environ, **german})
        self.assertEqual(point, b",\n")
        self.cli("convert", FIXTURES / "cases/locale-decimal-comma/map.tmx", "a.tmj", env=german)
        self.cli("convert", "a.tmj", "a.tmx", env=german)
        for text in (b'x="1.5" y="2.25"', b'"22.5"', b'"0,0 4.5,0.25 1e-05,3.75"', b'"0.125"'):
            self.assertIn(text, self.read("a.tmx"))

    def test_wrong_calls_write_nothing(self):
        for arguments in (
            ["a.tsx"],
            ["a.png"],
            ["a.tmx", "--encoding=lzma"],
            ["a.tmj", "--encoding=xml"],
        ):
            self.cli("convert", "map.tmx", *arguments, status=2)
            self.assertFalse((self.folder / arguments[0]).exists())

    def test_bad_input_leaves_the_output_alone(self):
        (self.folder / "cut.tmx").write_bytes(self.read("map.tmx")[:900])
        before = self.read("infinite.tmx")
        for name, cause in (("cut.tmx", "the file is cut off"), ("no.tmx", "cannot read the file")):
            result = self.cli("convert", name, "infinite.tmx", status=1)
            self.assertRegex(result.stderr, rf"^{name}:\d+: {cause}")
        self.assertEqual(self.read("infinite.tmx"), before)

    @needs_tiled
    def test_tiled_reads_what_we_write(self):
        def as_tiled_sees(name):
            run_tiled(
                self.folder,
                "tiled",
                "--export-map",
                "tmx",
                self.folder / name,
                self.folder / "t.tmx",
            )
            self.cli("convert", "t.tmx", "t.tmx", "--encoding=csv")
            root = ElementTree.parse(self.folder / "t.tmx").getroot()
            return [
                (item.attrib, item.text)
                for tag in ("data", "chunk", "object")
                for item in root.iter(tag)
            ]

        for source in ("map.tmx", "infinite.tmx"):
            expected = as_tiled_sees(source)
            for name, encoding in (
                ("a.tmx", "xml"),
                ("a.tmx", "gzip"),
                ("a.tmx", "zstd"),
                ("a.tmj", "csv"),
                ("a.tmj", "zlib"),
            ):
                with self.subTest(source=source, name=name, encoding=encoding):
                    self.cli("convert", source, name, "--encoding", encoding)
                    self.assertEqual(as_tiled_sees(name), expected)


class Saves(WithFixtures):
    def test_a_save_that_is_killed_leaves_the_old_file(self):
        before = self.read("infinite.tmx")
        result = self.limited(resource.RLIMIT_FSIZE, 1000, "convert", "map.tmx", "infinite.tmx")
        self.assertEqual(result.returncode, -signal.SIGXFSZ)
        self.assertEqual(self.read("infinite.tmx"), before)

    def test_a_save_without_room_says_so_and_leaves_nothing_behind(self):
        before = {path.name: path.read_bytes() for path in self.folder.iterdir()}
        result = self.limited(
            resource.RLIMIT_FSIZE,
            1000,
            "convert",
            "map.tmx",
            "infinite.tmx",
            then=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN),
        )
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"^infinite.tmx:1: .*File too large")
        self.assertEqual({path.name: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_a_read_only_folder_keeps_the_old_file(self):
        target = self.write("locked/a.tmx", "old")
        target.chmod(0o666)
        target.parent.chmod(0o555)
        self.addCleanup(target.parent.chmod, 0o755)
        cli = shutil.copy(program("tilestage-cli"), self.folder)
        nobody = 65534 if os.geteuid() == 0 else None  # root may write anywhere
        result = subprocess.run(
            [cli, "convert", "map.tmx", "locked/a.tmx"],
            cwd=self.folder,
            env={"LC_ALL": "C"},
            user=nobody,
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"^locked/a.tmx:1: .*Permission denied")
        self.assertEqual(target.read_text(), "old")

    def test_a_save_follows_a_link_and_keeps_permissions(self):
        target = self.write("real.tmx", "old")
        target.chmod(0o640)
        (self.folder / "link.tmx").symlink_to("real.tmx")
        self.cli("convert", "map.tmx", "link.tmx")
        self.assertTrue((self.folder / "link.tmx").is_symlink())
        self.assertEqual(target.read_bytes(), self.read("map.tmx"))
        self.assertEqual(target.stat().st_mode & 0o777, 0o640)


def zeros(megabytes):
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(bytes(1 << 20)) for _ in range(megabytes)) + packer.flush()
    return base64.b64encode(packed).decode()


def layer(side, data):
    size = f'width="{side}" height="{side}"'
    data = f'<data encoding="base64" compression="zlib">{data}</data>'
    return f"{HEAD}><layer {size}>{data}</layer></map>"


class Limits(WithFixtures):
    def assert_refused(self, text, cause, command=("convert", "big.tmx", "a.tmx")):
        if text:
            self.write("big.tmx", text)
        result = self.limited(resource.RLIMIT_AS, 1_000_000 * 1024, *command)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stderr, rf"^big.tmx:\d+: .*{cause}")

    def test_a_tiny_file_that_declares_a_huge_map(self):
        self.assert_refused(f'{HEAD} width="100000" height="100000"/>', "limit of 268,435,456")
        self.assert_refused(layer(100_000, zeros(0)), "limit of 268,435,456")
        empty = '<layer width="16384" height="16384"/>'
        self.assert_refused(f"{HEAD}>{empty}{empty}</map>", "limit of 268,435,456")
        self.assert_refused(layer(16_384, zeros(1)), "fewer cells than")
        csv = '<layer width="16384" height="16384"><data encoding="csv">1</data></layer>'
        self.assert_refused(f"{HEAD}>{csv}</map>", "fewer cells than")
        huge = f'{HEAD} width="16000" height="16000"/>'
        self.assert_refused(huge, "limit of 16,384", ("render", "big.tmx", "a.png"))

    def test_a_picture_that_does_not_fit_in_memory(self):
        huge = f'{HEAD} width="2048" height="2048"/>'
        self.assert_refused(huge, "out of memory", ("render", "big.tmx", "a.png"))

    def test_data_that_expands_too_far(self):
        self.assert_refused(layer(16, zeros(64)), "expands to more cells")

    def test_deep_nesting(self):
        self.assert_refused(f"{HEAD}>" + "<group>" * 100_000, "limit of 256 levels")
        self.assert_refused('{"layers":[' * 100_000, "limit of 256 levels")

    def test_entities(self):
        laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
        text = f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]>{HEAD} class="&e9;"/>'
        self.assert_refused(text, "declares XML entities")

    def test_too_many_objects(self):
        objects = "<object/>" * 1_000_001
        self.assert_refused(
            f"{HEAD}><objectgroup>{objects}</objectgroup></map>", "limit of 1,000,000"
        )

    def test_a_file_that_is_too_large(self):
        os.truncate(self.write("big.tmx", ""), 513 << 20)
        self.assert_refused(None, "limit of 512 MiB")

    def test_a_large_layer_without_data(self):
        text = f'{HEAD}><layer width="16000" height="16000"/></map>'
        self.assert_refused(text, "without data declare more cells than the limit")

    def test_nothing_is_saved_that_could_not_be_read(self):
        self.write("deep.tmx", f"{HEAD}>{'<group>' * 130}{'</group>' * 130}</map>")
        result = self.cli("convert", "deep.tmx", "a.tmj", status=1)
        self.assertIn("a.tmj:1: not saved, since it would be nested deeper", result.stderr)
        self.write(
            "wide.tmx",
            layer(4096, zeros(64))
            .replace("><layer", ">\n " + "<group>" * 30 + "<layer")
            .replace("</map>", "</group>" * 30 + "</map>"),
        )
        result = self.cli("convert", "wide.tmx", "a.tmx", "--encoding=xml", status=1)
        self.assertIn("a.tmx:1: not saved, since it would be larger than the limit", result.stderr)
        self.assertEqual(list(self.folder.glob("a.*")), [])
