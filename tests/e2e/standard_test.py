"""The standard art, sounds, font and level, and the reference, are what their generators make."""

import array
import struct
import subprocess
import sys
import zlib

from programs import SOURCE, ProgramTest

STANDARD = SOURCE / "data/standard"


def png_chunks(data):
    """The chunks with the pixels expanded, as builds of zlib compress differently."""
    chunks, start = {}, 8
    while start < len(data):
        size, kind = struct.unpack_from(">I4s", data, start)
        body = data[start + 8 : start + 8 + size]
        chunks[kind] = zlib.decompress(body) if kind == b"IDAT" else body
        start += size + 12
    return chunks


def assert_same_file(test, made, kept):
    made_bytes, kept_bytes = made.read_bytes(), kept.read_bytes()
    if made.suffix == ".png":
        test.assertTrue(png_chunks(made_bytes) == png_chunks(kept_bytes))
    elif made.suffix == ".wav":
        # Another C library's sine may round a sample the other way.
        pairs = zip(array.array("h", made_bytes), array.array("h", kept_bytes), strict=True)
        test.assertLessEqual(max(abs(a - b) for a, b in pairs), 1)
    else:
        test.assertTrue(made_bytes == kept_bytes)


class Generators(ProgramTest):
    def test_the_committed_files_are_up_to_date(self):
        script = STANDARD / "generators/generate.py"
        subprocess.run([sys.executable, "-B", script, "--output", self.folder], check=True)
        made = sorted(self.folder.glob("*/*"))
        self.assertIn(self.folder / "maps/start.tmx", made)
        for path in made:
            name = path.relative_to(self.folder)
            with self.subTest(str(name)):
                assert_same_file(self, path, STANDARD / name)


class Reference(ProgramTest):
    def test_the_reference_page_is_up_to_date(self):
        kept = (SOURCE / "docs/reference.md").read_text(encoding="utf-8")
        self.assertTrue(self.run_program("make-reference").stdout == kept, "run ./dev format")
