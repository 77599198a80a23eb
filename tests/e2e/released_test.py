"""What each release offered and stored still works. tests/game has the files of players."""

from offerings import offerings
from programs import SOURCE, ProgramTest

RELEASES = sorted((SOURCE / "tests/fixtures/released").iterdir())


class Released(ProgramTest):
    def test_no_flag_field_default_choice_or_standard_file_is_gone(self):
        today = offerings()
        for release in RELEASES:
            for line in (release / "offerings.txt").read_text(encoding="utf-8").splitlines():
                subject, words = line.split(":", 1)
                with self.subTest(f"{release.name} {subject}"):
                    self.assertIn(subject, list(today))
                    self.assertEqual(set(words.split()) - set(today[subject]), set())

    def test_its_project_is_clean_and_its_runs_pass(self):
        for release in RELEASES:
            with self.subTest(release.name):
                self.assertEqual(self.cli("check", release / "game").stderr, "")
                self.assertIn("2 passed, 0 failed", self.cli("test", release / "game").stdout)
