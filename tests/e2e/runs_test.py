"""tilestage-cli test."""

from levels import GOAL, HERO, LevelTest


class Runs(LevelTest):
    def test_each_run_is_judged_by_what_it_expects(self):
        self.level(HERO, GOAL)
        self.write("project.tilestage", '<project version="1"><game map="level.tmx"/></project>')
        self.assertIn("there is no .run file", self.cli("test", ".", status=1).stderr)
        self.assertIn("not a project", self.cli("test", "level.tmx", status=1).stderr)
        self.write("runs/right.run", "expect won\n0 right 1\n")
        self.assertRegex(
            self.cli("test", ".").stdout, r"^ok   runs/right.run: tick \d+ outcome won\n1 passed"
        )

        self.write("runs/more/left.run", "expect won\n0 left 1\n")
        self.write("runs/mute.run", "0 right 1\n")
        self.write("runs/typo.run", "expect won\n0 rihgt 1\n")
        result = self.cli("test", "project.tilestage", status=1)
        self.assertIn("FAIL runs/more/left.run: tick 600 outcome playing\n", result.stdout)
        self.assertIn("1 passed, 3 failed\n", result.stdout)
        self.assertRegex(result.stderr, r"left.run:1: .*\n.*mute.run:1: .*\n.*typo.run:2: ")
