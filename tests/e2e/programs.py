"""Finds the built programs and runs them, each test in a folder of its own."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ.get("TS_SOURCE", Path(__file__).resolve().parents[2])).resolve()
BUILD = Path(os.environ.get("TS_BUILD", SOURCE / "build/debug")).resolve()
PUBLIC = SOURCE.parent / "shared/tmx/public"

needs_public_files = unittest.skipUnless(PUBLIC.is_dir(), "../shared/tmx is absent")


def program(name):
    return str(BUILD / "bin" / name)


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="tilestage-e2e-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def run_program(self, name, *arguments, status=0, env=None):
        """Runs a program in the test's folder, and asserts its exit status."""
        result = subprocess.run(
            [program(name), *map(str, arguments)],
            cwd=self.folder,
            env={
                **os.environ,
                "LC_ALL": "C.UTF-8",
                "LANGUAGE": "",
                "XDG_DATA_HOME": str(self.folder),
                **(env or {}),
            },
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def cli(self, *arguments, **options):
        return self.run_program("tilestage-cli", *arguments, **options)

    def game(self, *arguments, **options):
        return self.run_program("tilestage-game", *arguments, **options)
