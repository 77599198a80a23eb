"""tilestage-game --link, with the test in the editor's place."""

import array
import os
import struct
import subprocess
import wave

from editor_driver import until
from levels import GOAL, HERO, LevelTest, level_text, read_trace
from PIL import Image
from playtest_driver import Trace
from programs import program
from tones import level_at, write_tone

FILE, START, QUIT, PROBLEM, STARTED, OUTCOME, FORGET, RELOAD, RELOADED, FAULT = range(10)
PATH, TEXT, BYTES, SEVERITY, LINE, TICK, NUMBER = range(7)
TAKE = 20
ERROR = 2


def message(kind, fields=()):
    body = b"".join(struct.pack("<BI", tag, len(data)) + data + b"\0" for tag, data in fields)
    return struct.pack("<2sBBI", b"TS", 1, kind, len(body)) + body


class Link(LevelTest):
    def start(self, *arguments):
        self.process = subprocess.Popen(
            [program("tilestage-game"), "--link", *map(str, arguments)],
            cwd=self.folder,
            env={
                **os.environ,
                "SDL_VIDEODRIVER": "dummy",
                "SDL_AUDIODRIVER": "dummy",
                "LC_ALL": "C",
                "XDG_DATA_HOME": str(self.folder),
            },
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.enterContext(self.process)
        self.addCleanup(self.process.kill)

    def send(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send_map(self, text):
        path = bytes(self.folder / "level.tmx")
        self.send(message(FILE, [(PATH, path), (BYTES, text.encode())]) + message(START))

    def receive(self, expected_kind):
        magic, version, kind, size = struct.unpack("<2sBBI", self.process.stdout.read(8))
        body, fields = self.process.stdout.read(size), {}
        if kind == TAKE:
            return self.receive(expected_kind)
        self.assertEqual((magic, version, kind), (b"TS", 1, expected_kind), body)
        while body:
            tag, size = struct.unpack_from("<BI", body)
            data, body = body[5 : 5 + size], body[6 + size :]
            fields[tag] = data.decode() if tag < BYTES else int.from_bytes(data, "little")
        return fields

    def assert_exits(self, status):
        self.assertEqual(self.process.wait(60), status)
        rest = self.process.stdout.read()
        if rest:
            self.assertEqual(rest[:8], struct.pack("<2sBBI", b"TS", 1, TAKE, len(rest) - 8))

    def test_a_map_that_was_never_saved_is_played_and_won(self):
        self.write("in.run", "0 right 1")
        self.start("level.tmx", "--headless", "--input", "in.run", "--trace", "trace.jsonl")
        self.send_map(level_text(HERO, GOAL) + " " * 1000000)
        self.receive(STARTED)
        outcome = self.receive(OUTCOME)
        self.assert_exits(0)
        last = read_trace(self.folder / "trace.jsonl")[-1]
        self.assertEqual(outcome, {TEXT: "won", TICK: last["tick"] + 1})
        self.assertFalse((self.folder / "level.tmx").exists())

    def test_unsaved_text_hides_the_file_and_its_faults_are_sent(self):
        self.start(self.level(HERO))
        self.send_map("<map>\n\n</layer>")
        problem = self.receive(FAULT)
        self.assertEqual((problem[SEVERITY], problem[LINE]), (ERROR, 3))
        self.assertEqual(problem[PATH], str(self.folder / "level.tmx"))
        self.assert_exits(1)

    def write_ant(self):
        """It stands beside the hero, shows a picture, and beeps and runs a script all the time."""
        self.write("project.tilestage", '<project version="1"/>')
        self.write(
            "ant.prefab",
            '<prefab version="1"><velocity/><sprite sheet="ant.tsx"/>'
            '<brain source="ant.brain"/></prefab>',
        )
        self.write(
            "ant.brain",
            '<brain version="1"><script source="ant.lua"/><sequence><sound source="ant.wav"/>'
            '<wait seconds="0.25"/></sequence></brain>',
        )
        self.write("ant.lua", 'set("velocity.x", 1)')
        self.write(
            "ant.tsx",
            '<tileset tilewidth="8" tileheight="8" tilecount="1" columns="1">'
            '<image source="ant.png" width="8" height="8"/></tileset>',
        )
        Image.new("RGB", (8, 8), "red").save(self.folder / "ant.png")
        write_tone(self.folder / "ant.wav", 400)
        return self.level(HERO, {"name": "ant", "type": "ant", "x": 200, "y": 200})

    def test_scripts_images_and_sounds_that_change_on_the_disk_reach_the_game(self):
        trace = Trace(self.folder)
        outputs = "--trace trace.jsonl --screenshot shot.png --audio-out heard.wav"
        self.start(self.write_ant(), *outputs.split())
        self.send(message(START))
        self.receive(STARTED)
        trace.wait("ant", lambda line: line["vx"] == 1 and line["tick"] > 20)
        changes = {
            "ant.lua": lambda path: path.write_text('set("velocity.x", 2)'),
            "ant.png": lambda path: Image.new("RGB", (8, 8), (1, 254, 3)).save(path, "PNG"),
            "ant.wav": lambda path: write_tone(path, 1000),
        }
        for name, write in changes.items():
            write(self.folder / "new")
            (self.folder / "new").replace(self.folder / name)
            self.assertEqual(self.receive(RELOADED), {})
        tick = trace.wait("ant", lambda line: line["vx"] == 2)["tick"]
        until(lambda: trace.wait("ant")["tick"] > tick + 60)
        self.send(message(QUIT))
        self.assert_exits(0)
        with Image.open(self.folder / "shot.png") as shot:
            self.assertIn((64, (1, 254, 3)), shot.convert("RGB").getcolors(1 << 20))
        with wave.open(str(self.folder / "heard.wav")) as sound:
            left = array.array("h", sound.readframes(sound.getnframes()))[::2]
        self.assertGreater(level_at(left[:9600], 400), 10 * level_at(left[:9600], 1000))
        self.assertGreater(level_at(left[-9600:], 1000), 10 * level_at(left[-9600:], 400))

    def test_a_faulty_edit_leaves_the_game_running_and_new_settings_are_taken(self):
        trace = Trace(self.folder)
        self.start(self.write_ant(), "--trace", "trace.jsonl", "--screenshot", "shot.png")
        self.send(message(START))
        self.receive(STARTED)

        def edit(name, text, number):
            self.send(message(FILE, [(PATH, bytes(self.folder / name)), (BYTES, text.encode())]))
            self.send(message(RELOAD, [(NUMBER, struct.pack("<Q", number))]))

        edit("ant.lua", "\nset(", 1)
        self.assertEqual(self.receive(FAULT)[LINE], 2)
        self.assertEqual(self.receive(RELOADED), {SEVERITY: ERROR, NUMBER: 1})
        tick = trace.wait("ant")["tick"]
        trace.wait("ant", lambda line: line["tick"] > tick + 5 and line["vx"] == 1)
        self.send(message(FORGET, [(PATH, bytes(self.folder / "ant.lua"))]))
        edit(
            "project.tilestage",
            '<project version="1"><display width="320" height="200"/></project>',
            2,
        )
        self.assertEqual(self.receive(RELOADED), {NUMBER: 2})
        self.send(message(QUIT))
        self.assert_exits(0)
        with Image.open(self.folder / "shot.png") as shot:
            self.assertEqual(shot.size, (320, 200))

    def test_a_warning_that_outlasts_an_edit_is_told_again(self):
        level = self.write_ant()
        self.write("ant.lua", 'error("oops")')
        self.start(level)
        self.send(message(START))
        self.receive(STARTED)
        warning = self.receive(PROBLEM)
        self.assertIn("oops", warning[TEXT])
        self.send(message(FILE, [(PATH, bytes(level)), (BYTES, level.read_bytes() + b" ")]))
        self.send(message(RELOAD))
        self.receive(RELOADED)
        self.assertEqual(self.receive(PROBLEM), warning)

    def test_it_quits_when_told_to(self):
        self.start(self.level(HERO))
        self.send(message(START))
        self.receive(STARTED)
        self.send(message(QUIT))
        self.assert_exits(0)

    def test_it_quits_when_the_editor_is_gone(self):
        for sent in (b"", message(START), message(START)[:3]):
            self.start(self.level(HERO))
            self.process.stdout.close()
            self.send(sent)
            self.process.stdin.close()
            self.assertEqual(self.process.wait(60), 0)

    def test_garbage_is_reported(self):
        self.start(self.level(HERO))
        self.send(b"good morning\n")
        self.assertIn("something other than", self.receive(FAULT)[TEXT])
        self.assert_exits(1)
