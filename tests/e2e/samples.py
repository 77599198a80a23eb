"""What holds for every sample game, as tilestage-cli new makes it. Each game's test mixes it in."""

import re
import subprocess

from programs import SOURCE
from standard_test import assert_same_file

SAMPLES = SOURCE / "data/samples"


class Sample:
    def setUp(self):
        super().setUp()
        self.cli("new", "game", "--template", self.NAME)
        self.project = self.folder / "game"

    def test_a_new_one_has_no_problem_and_is_all_translated(self):
        self.assertEqual(self.cli("check", "game").stderr, "")
        self.assertFalse((self.project / "generators").exists())
        self.assertIn(' id="game"', (self.project / "project.tilestage").read_text())
        self.cli("translate", "game")
        for name in ("po/zh_CN.po", "po/zh_TW.po"):
            catalog = self.project / name
            self.assertEqual(catalog.read_bytes(), (SAMPLES / self.NAME / name).read_bytes())
            said = subprocess.check_output(["msgattrib", "--untranslated", catalog], text=True)
            self.assertEqual(said, "")

    def test_its_runs_win_every_map(self):
        result = self.cli("test", "game")
        self.assertEqual(result.stderr, "")
        won = set()
        for name in re.findall(r"^ok +(\S+): tick \d+ outcome won$", result.stdout, re.M):
            run = (self.project / name).read_text()
            self.assertNotRegex(run, r"(?m)^(player|at) ")
            won.update(re.findall(r"^map (\S+)$", run, re.M))
        self.assertEqual(won, {f"maps/{path.name}" for path in self.project.glob("maps/*.tmx")})

    def test_its_art_and_effects_are_what_its_generators_make(self):
        subprocess.run([SAMPLES / "generate", self.NAME, self.folder / "made"], check=True)
        made = [path.relative_to(self.folder / "made") for path in self.folder.glob("made/*/*")]
        media = {".png", ".wav", ".ogg"}
        self.assertEqual(
            {path for path in made if path.suffix in media},
            {
                path.relative_to(self.project)
                for path in self.project.glob("*/*")
                if path.suffix in media
            },
        )
        for name in made:
            # An encoder's bytes depend on the processor.
            if name.suffix != ".ogg":
                with self.subTest(str(name)):
                    assert_same_file(self, self.folder / "made" / name, self.project / name)
