"""What make install leaves, and that it works without the checkout.

TS_DEB names a Debian package whose files are tested instead.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, SOURCE

PROGRAMS = ("tilestage", "tilestage-game", "tilestage-cli")
NAME = "org.tilestage.Tilestage"


def output(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def make(target, stage):
    env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    output("make", "-s", "-C", BUILD, target, f"DESTDIR={stage}", env=env)


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="tilestage-e2e-")
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        if "TS_DEB" in os.environ:
            output("dpkg-deb", "--extract", os.environ["TS_DEB"], cls.folder / "stage")
        else:
            make("install", cls.folder / "stage")
        cls.prefix = next(cls.folder.rglob("bin")).parent
        cls.share = cls.prefix / "share"
        cls.env = {"PATH": f"{cls.prefix}/bin:/usr/bin", "HOME": str(cls.folder)}

    def test_it_makes_plays_and_exports_a_project_from_its_own_files(self):
        self.assertEqual([path for path in self.prefix.rglob("*") if path.is_symlink()], [])
        options = {"cwd": self.folder, "env": self.env}
        output("tilestage-cli", "new", "城堡", "--template", "platformer", **options)
        own = output("tilestage-game", "城堡", "--headless", "--ticks", "99", **options)
        start = output("tilestage-cli", *"export 城堡 --target linux -o 出口".split(), **options)
        self.assertEqual(output(start.splitlines()[0], "--headless", "--ticks", "99"), own)
        self.assertTrue((self.share / "doc/tilestage/docs/images/editor.png").is_file())

    def test_its_desktop_files_are_valid_and_translated(self):
        entry = self.share / f"applications/{NAME}.desktop"
        self.assertEqual(output("desktop-file-validate", entry), "")
        self.assertTrue((self.share / f"icons/hicolor/scalable/apps/{NAME}.svg").is_file())
        about = self.share / f"metainfo/{NAME}.metainfo.xml"
        output("appstreamcli", "validate", "--no-net", about)
        types = self.share / f"mime/packages/{NAME}.xml"
        for path in (entry, about, types):
            self.assertRegex(path.read_text(), r"(?s)zh.CN.*zh.TW|zh.TW.*zh.CN")

        database = self.folder / "data/mime/packages"
        database.mkdir(parents=True)
        (database / types.name).write_bytes(types.read_bytes())
        env = {**self.env, "XDG_DATA_HOME": str(self.folder / "data")}
        self.assertEqual(output("update-mime-database", database.parent, env=env), "")
        for name in (
            "project.tilestage",
            "prefabs/hero.prefab",
            "brains/hero.brain",
            "maps/start.tmx",
        ):
            said = output(
                "gio",
                "info",
                "-a",
                "standard::content-type",
                SOURCE / "data/standard" / name,
                env=env,
            )
            self.assertIn(re.search(r"content-type: (\S+)", said)[1] + ";", entry.read_text())

    def test_the_man_pages_are_clean_and_have_every_option(self):
        for name in PROGRAMS:
            (path,) = self.share.glob(f"man/man1/{name}.1*")
            page = output("gzip", "-dcf", path)
            self.assertEqual(output("groff", "-man", "-ww", "-z", input=page), "")
            text = output("groff", "-man", "-Tascii", "-P-cbou", "-rLL=400n", input=page)
            self.assertRegex(text, rf"NAME\s+{name} - [a-z]")
            helps = [output(name, "--help", env=self.env)]
            helps += [
                output(name, c, "--help", env=self.env)
                for c in re.findall(r"^  (\w+)", helps[0], re.M)
            ]
            for option, meaning in re.findall(r"^  (-\S+(?: \S+)?)\s\s+(.*)", "".join(helps), re.M):
                self.assertRegex(text, rf"{re.escape(option)}\s+{re.escape(meaning)}")

    def complete(self, line):
        words = line.split(" ")
        script = f'. "$0"; COMP_WORDS=("$@"); COMP_CWORD={len(words) - 1}; '
        script += '_tilestage "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
        path = self.share / "bash-completion/completions" / words[0]
        return output("bash", "-c", script, path, *words, env=self.env).split()

    def test_the_shell_completes_commands_options_and_choices(self):
        self.assertEqual(self.complete("tilestage-cli c"), ["check", "convert"])
        self.assertEqual(self.complete("tilestage-cli export game --t"), ["--target"])
        self.assertEqual(self.complete("tilestage-cli export --target w"), ["windows", "web"])
        self.assertEqual(self.complete("tilestage-cli new --template s"), ["shooter"])
        self.assertEqual(self.complete("tilestage-game --headless --see"), ["--seed"])
        self.assertEqual(self.complete("tilestage-game --map "), [])
        self.assertEqual(self.complete("tilestage --v"), ["--version"])

    def test_uninstalling_leaves_only_other_peoples_files(self):
        stage = self.folder / "again"
        make("install", stage)
        mine = next(stage.rglob("samples")) / "mine.txt"
        mine.write_text("mine")
        make("uninstall", stage)
        self.assertEqual([path for path in stage.rglob("*") if not path.is_dir()], [mine])
