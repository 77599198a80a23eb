"""tilestage-cli merge, by hand and as the git merge driver that the manual sets up."""

import os
import re
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from programs import BUILD, SOURCE, ProgramTest

LEVEL = """<?xml version="1.0" encoding="UTF-8"?>
<map width="4" height="1" tilewidth="8" tileheight="8" nextobjectid="{next}">
 <tileset firstgid="1" source="../art/absent.tsx"/>
 <layer id="1" name="ground" width="4" height="1">
  <data encoding="csv">
{row}
</data>
 </layer>
 <objectgroup id="2" name="things">
  <object id="1" name="start"/>{objects}
 </objectgroup>
</map>
"""


def level(row, *names):
    objects = "".join(f'\n  <object id="{i}" name="{name}"/>' for i, name in enumerate(names, 2))
    return LEVEL.format(row=row, objects=objects, next=2 + len(names))


class ByHand(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("base", level("0,0,0,0"))
        self.write("ours", level("1,0,0,0"))
        self.write("theirs", level("0,0,0,2"))

    def test_paths_stay_as_written_wherever_the_result_goes(self):
        (self.folder / "far/away").mkdir(parents=True)
        result = self.cli("merge", "base", "ours", "theirs", "-o", "far/away/out.tmx")
        self.assertEqual(result.stderr, "")
        self.assertEqual((self.folder / "far/away/out.tmx").read_text(), level("1,0,0,2"))

    def test_bad_input_writes_nothing(self):
        self.write("theirs", level("0,0,0,2")[:-30])
        result = self.cli("merge", "base", "ours", "theirs", "-o", "ours", status=1)
        self.assertRegex(result.stderr, r"^theirs:\d+: ")
        result = self.cli("merge", "absent", "ours", "base", "-o", "out", status=1)
        self.assertRegex(result.stderr, r"^absent:1: ")
        self.assertEqual((self.folder / "ours").read_text(), level("1,0,0,0"))
        self.assertFalse((self.folder / "out").exists())

    def test_wrong_calls(self):
        self.assertIn("-o is needed", self.cli("merge", "base", "ours", "theirs", status=2).stderr)
        self.cli("merge", "ours", "theirs", "-o", "out", status=2)

    def test_a_name_that_means_the_other_format_is_pointed_out(self):
        result = self.cli("merge", "base", "ours", "theirs", "-o", "out.tmj")
        self.assertIn("out.tmj:1: warning: the result is XML", result.stderr)

    def test_the_result_has_our_format_though_only_they_changed_the_map(self):
        self.write("t.tmx", (self.folder / "theirs").read_text())
        self.cli("convert", "t.tmx", "t.tmj")
        result = self.cli("merge", "base", "base", "t.tmj", "-o", "out.tmx")
        self.assertIn("their format, JSON, is not taken", result.stderr)
        self.assertNotIn("the result is", result.stderr)
        self.assertEqual(ElementTree.parse(self.folder / "out.tmx").getroot().tag, "map")


@unittest.skipUnless(shutil.which("git"), "git is not installed")
class ThroughGit(ProgramTest):
    def setUp(self):
        super().setUp()
        manual = (SOURCE / "docs/merging.md").read_text(encoding="utf-8")
        self.shell("git init -q -b ours . && git config user.name A && git config user.email a@b")
        self.shell(re.search(r"^git config .*$", manual, re.MULTILINE)[0])
        self.commit()

    def shell(self, command, status=0):
        env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        env.update(
            PATH=f"{BUILD / 'bin'}{os.pathsep}{env['PATH']}",
            GIT_CONFIG_GLOBAL=os.devnull,
            GIT_CONFIG_NOSYSTEM="1",
            LC_ALL="C.UTF-8",
            LANGUAGE="",
        )
        result = subprocess.run(
            ["sh", "-c", command], cwd=self.folder, env=env, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def commit(self, text=None):
        """Saves a map both as compressed JSON and as it is given."""
        if text:
            self.write("my maps/one.tmx", text)
            self.cli("convert", "my maps/one.tmx", "my maps/two.tmj", "--encoding", "zstd")
        self.shell("git add -A && git commit -qm change")

    def merge(self, base, ours, theirs, status=0):
        if base:
            self.commit(base)
        self.shell("git checkout -qb theirs")
        self.commit(theirs)
        self.shell("git checkout -q ours")
        self.commit(ours)
        return self.shell("git merge --no-edit theirs", status)

    def assert_both_maps_are(self, expected):
        self.assertEqual((self.folder / "my maps/one.tmx").read_text(), expected)
        self.assertTrue((self.folder / "my maps/two.tmj").read_text().startswith("{"))
        self.cli("convert", "my maps/two.tmj", "my maps/back.tmx", "--encoding", "csv")
        back = ElementTree.parse(self.folder / "my maps/back.tmx").getroot()
        wanted = ElementTree.fromstring(expected)
        self.assertEqual(back.findtext("layer/data"), wanted.findtext("layer/data"))
        self.assertEqual(back.find("tileset").attrib, wanted.find("tileset").attrib)
        self.assertEqual(
            *([(o.get("id"), o.get("name")) for o in m.iter("object")] for m in (back, wanted))
        )

    def test_two_branches_merge_cleanly(self):
        result = self.merge(level("0,0,0,0"), level("1,0,0,0", "key"), level("0,0,0,2", "door"))
        self.assertEqual(result.stderr, "")
        self.assertEqual(self.shell("git status --porcelain").stdout, "")
        self.assert_both_maps_are(level("1,0,0,2", "key", "door"))

    def test_a_conflict_stops_the_merge_and_leaves_a_map(self):
        result = self.merge(level("0,0,0,0"), level("1,1,0,0"), level("2,2,0,2"), status=1)
        self.assertIn(
            'my maps/one.tmx:4: layer "ground": both sides changed 2 cells: (0..1, 0)\n',
            result.stderr,
        )
        self.assertIn("UU", self.shell("git status --porcelain").stdout)
        self.assert_both_maps_are(level("1,1,0,2"))

    def test_both_branches_added_the_map(self):
        self.merge(None, level("1,0,0,0"), level("0,0,0,2", "door"))
        self.assert_both_maps_are(level("1,0,0,2", "door"))
