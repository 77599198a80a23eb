"""Exporting for Linux with this machine's libraries, which needs no runtime to be built."""

import os
import pty
import re
import resource
import shutil
import signal
import subprocess
import sys
import tarfile

from editor_driver import StarterTest
from exports import export, read_pack, set_game, snapshot
from levels import pixels
from programs import BUILD, ProgramTest, program

RUN = "0 right 1\n30 jump 1\n55 jump 0\n200 attack 1\n"


class ExportTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.cli("new", "game")
        self.project = self.folder / "game"
        self.env = {"XDG_CACHE_HOME": str(self.folder / "cache")}
        # Passed off as a slim runtime, it spares most tests the packing of 58 MB of libraries.
        stamp = (BUILD / "runtime_stamp.h").read_text().split('"')[1]
        self.stamp = self.write("cache/tilestage/runtimes/linux/stamp", stamp)
        shutil.copy(BUILD / "libexec/tilestage/runtime", self.stamp.parent)

    def export(self, *flags, folder="out", project="game", env=None):
        return export(self, project, "linux", folder, *flags, env={**self.env, **(env or {})})

    def refused(self, folder="out", target="linux"):
        arguments = ("export", "game", "--target", target, "-o", folder)
        return self.cli(*arguments, status=1, env=self.env).stderr

    def play(self, start, *arguments, status=0):
        command = [start, "--headless", *map(str, arguments)]
        result = subprocess.run(command, cwd="/", env={}, capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def assert_plays_alike(self, start, *flags):
        """Down to the pixel, with the project gone."""
        flags += ("--input", self.write("in.run", RUN), "--ticks", 300)
        own = self.game("game", "--headless", *flags, "--screenshot", "own.png")
        self.project.rename(self.folder / "gone")
        result = self.play(start, *flags, "--screenshot", self.folder / "exported.png")
        (self.folder / "gone").rename(self.project)
        self.assertEqual((result.stdout, result.stderr), (own.stdout, ""))
        self.assertEqual(pixels(self.folder / "exported.png"), pixels(self.folder / "own.png"))

    def edit(self, name, old, new):
        path = self.project / name
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new, 1))

    def add_object(self, kind, properties=""):
        self.edit(
            "maps/start.tmx",
            "</objectgroup>",
            f'<object id="9" type="{kind}" x="200" y="408"><properties>{properties}</properties>'
            "</object></objectgroup>",
        )

    def test_the_archive_plays_from_anywhere_with_only_glibc_of_this_machine(self):
        self.stamp.unlink()
        start, archive = self.export()
        self.assertEqual((start, archive), (self.folder / "out/game", self.folder / "out.tar.gz"))
        elsewhere = self.folder / "我的 游戏"
        with tarfile.open(archive) as opened:
            opened.extractall(elsewhere)
        made = snapshot(self.folder / "out")
        del made[".tilestage-export"]
        self.assertEqual(snapshot(elsewhere / "game"), made)
        shutil.rmtree(self.folder / "out")
        start = elsewhere / "game/game"
        self.assert_plays_alike(start)
        loaded = subprocess.check_output([start], env={"LD_TRACE_LOADED_OBJECTS": "1"}, text=True)
        foreign = {
            name
            for name, path in re.findall(r"(\S+) => (.*) \(", loaded)
            if not path.startswith(str(elsewhere))
        }
        self.assertLessEqual(foreign, {"libc.so.6", "libm.so.6", "libpthread.so.0"})
        notices = (start.parent / "LICENCES.txt").read_bytes()
        self.assertEqual(read_pack(start.parent / "game.pack")[":/LICENCES.txt"], notices)
        for name in (b"Tilestage", b"libsdl2-2.0-0", b"libxml2", b"fonts-wqy-microhei"):
            self.assertIn(b"==== " + name + b" ====", notices)

    def test_a_copy_gives_the_same_bytes_at_another_time_and_place(self):
        _, first = self.export()
        shutil.copytree(self.project, self.folder / "far/copy", copy_function=shutil.copy)
        env = {"TZ": "Asia/Shanghai", "LC_ALL": "C"}
        _, second = self.export(folder="far/again/", project="far/copy/project.tilestage", env=env)
        self.assertTrue(first.read_bytes() == second.read_bytes())

    def test_the_pack_holds_what_can_be_reached_and_nothing_else(self):
        start_map = (self.project / "maps/start.tmx").read_text()
        self.write("game/maps/unused.tmx", start_map)
        self.write("game/maps/next.tmx", start_map.replace('"guard"', '"turret"'))
        self.write("game/notes.txt", "secret")
        self.write("game/unused.prefab", '<prefab version="1" extends="coin"/>')
        self.add_object("exit", '<property name="variable.map" type="file" value="next.tmx"/>')
        said = self.cli(*"export game --target linux -o out".split(), env=self.env).stderr
        self.assertRegex(said, r"^game/maps/unused.tmx:1: warning: nothing leads to .*\n$")
        start = self.folder / "out/game"
        pack = read_pack(start.parent / "game.pack")
        own = {name for name in pack if not name.startswith(":/")}
        tilesets = {f"tilesets/{path.name}" for path in (self.project / "tilesets").iterdir()}
        self.assertEqual(own, {"project.tilestage", "maps/start.tmx", "maps/next.tmx"} | tilesets)
        prefabs = {name[10:-7] for name in pack if name.startswith(":/prefabs/")}
        self.assertEqual(
            prefabs,
            set("exit goal guard hero hero-slash turret turret-barrel turret-shot".split()),
        )
        self.assertIn(":/sounds/shot.wav", pack)
        self.assertNotIn(":/sounds/coin.wav", pack)
        self.assert_plays_alike(start, "--map", "maps/next.tmx")

    def test_a_variable_of_a_prefab_that_never_spawns_can_still_be_read(self):
        self.write("game/a.brain", '<brain version="1"><variable name="fury"/></brain>')
        self.write("game/a.prefab", '<prefab version="1"><brain source="a.brain"/></prefab>')
        self.write("game/b.brain", '<brain version="1"><if test="player.fury > 1"/></brain>')
        self.write("game/b.prefab", '<prefab version="1"><brain source="b.brain"/></prefab>')
        self.add_object("b")
        self.assert_plays_alike(self.export()[0])

    def test_chinese_in_a_legacy_encoding_brings_its_glyphs_along(self):
        text = (self.project / "project.tilestage").read_text().replace("UTF-8", "GBK")
        text = text.replace("</project>", '<hud><text text="龙&#x864e;"/></hud></project>')
        (self.project / "project.tilestage").write_bytes(text.encode("gbk"))
        start, _ = self.export()
        pack = read_pack(start.parent / "game.pack")
        self.assertEqual(pack["project.tilestage"].decode(), text.replace("GBK", "UTF-8"))
        font = self.folder / "borrowed.ttf"
        font.write_bytes(max((v for k, v in pack.items() if "borrowed" in k), key=len))
        characters = subprocess.check_output(["fc-query", "-f", "%{charset}", font], text=True)
        self.assertLessEqual({"9f99", "864e"}, set(re.split("[ -]", characters)))
        self.assertLess(font.stat().st_size, 200_000)
        self.assert_plays_alike(start)

    def test_files_from_outside_are_listed_and_packed_only_when_agreed(self):
        outside = self.folder / "shared art"
        outside.mkdir()
        names = ("meadow-sky.png", "meadow-hills.png", "meadow-mountains.png")
        for name in names:
            (self.project / "tilesets" / name).rename(outside / name)
        self.edit("maps/start.tmx", f"../tilesets/{names[0]}", f"../../shared art/{names[0]}")
        self.edit("maps/start.tmx", f"../tilesets/{names[1]}", str(outside / names[1]))
        (self.project / "tilesets" / names[2]).symlink_to(outside / names[2])
        said = self.refused()
        self.assertCountEqual(re.findall("^  (.*)", said, re.M), [str(outside / n) for n in names])
        self.assertFalse((self.folder / "out").exists())

        command = [program("tilestage-cli"), "export", "game", "--target", "linux", "-o", "out"]
        for answer, status in ((b"\n", 1), (b"y\n", 0)):
            keyboard, terminal = pty.openpty()
            os.write(keyboard, answer)
            options = {"cwd": self.folder, "env": self.env, "capture_output": True}
            self.assertEqual(subprocess.run(command, stdin=terminal, **options).returncode, status)
            os.close(keyboard), os.close(terminal)
        start, _ = self.export("--include-outside")
        own = self.game("game", "--headless", "--ticks", 9, "--screenshot", "own.png").stdout
        shutil.rmtree(outside)
        result = self.play(start, "--ticks", 9, "--screenshot", self.folder / "exported.png")
        self.assertEqual((result.stdout, result.stderr), (own, ""))
        self.assertEqual(pixels(self.folder / "exported.png"), pixels(self.folder / "own.png"))

    def test_missing_files_and_letter_case_stop_it_at_their_place(self):
        self.edit("maps/start.tmx", "meadow-sky", "meadow-gone")
        self.assertRegex(self.refused(), r"^game/maps/start.tmx:5: .*meadow-gone[^;]*$")
        self.edit("maps/start.tmx", "tilesets/meadow-gone", "Tilesets/Meadow-sky")
        self.assertRegex(
            self.refused(), r"^game/maps/start.tmx:5: .*letter case.* \.\./tilesets/meadow-sky.png"
        )
        shutil.copytree(self.project / "tilesets", self.project / "Tilesets")
        self.edit("maps/start.tmx", "Meadow-sky", "meadow-hills")
        self.assertRegex(self.refused(), "meadow-hills.png differ only in letter case")
        self.assertFalse((self.folder / "out").exists())

    def test_it_touches_only_what_it_made(self):
        self.write("mine/notes.txt", "mine")
        self.assertIn("mine:1: this is neither an empty folder", self.refused("mine"))
        self.write("out.tar.gz", "mine")
        self.assertIn("out.tar.gz:1: this is in the way", self.refused())
        self.assertFalse((self.folder / "out").exists())
        (self.folder / "out.tar.gz").unlink()

        self.stamp.rename(self.stamp.with_name("aside"))
        self.export()
        self.stamp.with_name("aside").rename(self.stamp)
        self.write("out/README", "mine")
        self.write("out/lib/mine.so", "mine")
        with open(self.folder / "out/.tilestage-export", "a") as made:
            made.write("../mine/notes.txt\n")
        set_game(self.project, title="Second")
        self.assertEqual(self.export()[0].name, "Second")
        self.assertFalse((self.folder / "out/game").exists())
        self.assertEqual(os.listdir(self.folder / "out/lib"), ["mine.so"])
        for name in ("out/README", "out/lib/mine.so", "mine/notes.txt"):
            self.assertEqual((self.folder / name).read_text(), "mine")
        set_game(self.project, title="README")
        self.assertIn("out/README:1: this is in the way", self.refused())

    def test_a_failure_leaves_the_previous_export_whole(self):
        self.export(folder="ship/out")
        before = snapshot(self.folder / "ship")
        set_game(self.project, title="Another")
        self.stamp.unlink()

        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, 2_000_000))

        command = [program("tilestage-cli"), *"export game --target linux -o ship/out".split()]
        options = {"cwd": self.folder, "env": self.env, "capture_output": True, "text": True}
        result = subprocess.run(command, preexec_fn=fill_the_disk, **options)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"ship/out/lib/lib\S+: cannot write the file")
        self.assertTrue(snapshot(self.folder / "ship") == before)

    def test_a_damaged_or_absent_pack_is_explained_to_the_player(self):
        start, _ = self.export()
        pack = start.parent / "game.pack"
        whole = pack.read_bytes()
        for data in (whole[:-1], whole[:5], whole[:999] + b"\xff\0" + whole[1001:], None):
            pack.unlink() if data is None else pack.write_bytes(data)
            said = self.play(start, status=1).stderr
            self.assertRegex(said, r"game.pack:1: .*\nThe game's data is missing or damaged")

    def test_a_title_stays_text(self):
        title = "../$(touch x) 龙&#10;Exec=evil %f &lt;b&gt;"
        set_game(self.project, title=title, version="1.2&#10;Terminal=true")
        start, archive = self.export(folder="it's $HOME", env={"LC_ALL": "C"})
        self.assertEqual(start.name, "touch-x-龙-Exec-evil-f-b")
        with tarfile.open(archive) as opened:
            self.assertEqual({name.split("/")[0] for name in opened.getnames()}, {start.name})
        entry = start.with_suffix(".desktop")
        subprocess.run(["desktop-file-validate", entry], check=True)
        lines = entry.read_text().splitlines()
        self.assertIn(r"Name=../$(touch x) 龙\nExec=evil %f <b>", lines)
        self.assertEqual(len(lines), 7)
        start.write_text('#!/bin/sh\necho "$0"')
        launch = "from gi.repository import Gio; import sys\n"
        launch += "Gio.DesktopAppInfo.new_from_filename(sys.argv[1]).launch()"
        said = subprocess.check_output([sys.executable, "-c", launch, entry], text=True)
        self.assertEqual(said, f"{start}\n")

    def test_a_target_that_is_not_built_says_how_to_build_it(self):
        self.assertRegex(self.refused(target="web"), 'web is not built; run "./dev runtimes"')
        self.write("cache/tilestage/runtimes/windows/stamp", "0123")
        self.assertRegex(self.refused(target="windows"), 'another version.*"./dev runtimes"')
        self.cli("export", "game", "--target", "mac", "-o", "out", status=2)
        self.cli("export", "game", "--target", "web", status=2)


class DialogTest(StarterTest):
    def test_the_dialog_saves_asks_and_exports(self):
        sky = self.project / "tilesets/meadow-sky.png"
        sky.rename(self.folder / sky.name)
        sky.symlink_to(self.folder / sky.name)
        editor = self.launch("game", XDG_CACHE_HOME=str(self.folder / "cache"))
        editor.run("New Tile Layer")
        editor.wait_until_modified()
        editor.keys("Escape", "ctrl+shift+e")
        editor.accept("Save Changes")
        editor.wait_for_keys("Export Game")
        self.assertEqual(editor.text("Folder"), str(self.folder / "game-linux"))
        editor.click("Export", "push button")
        editor.wait_for_keys("Give These to Players")
        editor.keys("alt+p")
        editor.wait_for_keys("The Game Is Ready")
        pack = read_pack(self.folder / "game-linux/game.pack")
        self.assertEqual(pack["maps/start.tmx"], self.start_map.read_bytes())
        editor.keys("Escape")

        editor.wait_for_keys("Tilestage$")
        (self.folder / sky.name).unlink()
        editor.run("Export Game")
        editor.press("Export")
        editor.wait_for_keys("The Game Was Not Exported")
        editor.find(
            'maps/start.tmx:5: cannot use the image "tilesets/meadow-sky.png": '
            "No such file or directory",
            "label",
        )
