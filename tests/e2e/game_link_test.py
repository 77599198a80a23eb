"""tilestage-game --link, with the test in the editor's place."""

import os
import struct
import subprocess

from levels import GOAL, HERO, LevelTest, level_text, read_trace
from programs import program

FILE, START, QUIT, PROBLEM, STARTED, OUTCOME, FORGET, RELOAD, RELOADED, FAULT = range(10)
PATH, TEXT, BYTES, SEVERITY, LINE, TICK = range(6)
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
        self.assertEqual((magic, version, kind), (b"TS", 1, expected_kind), body)
        while body:
            tag, size = struct.unpack_from("<BI", body)
            data, body = body[5 : 5 + size], body[6 + size :]
            fields[tag] = data.decode() if tag < BYTES else int.from_bytes(data, "little")
        return fields

    def assert_exits(self, status):
        self.assertEqual(self.process.wait(60), status)
        self.assertEqual(self.process.stdout.read(), b"")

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
