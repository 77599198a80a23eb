"""tilestage-cli test."""

from xml.etree import ElementTree

from levels import GOAL, GUARD, HERO, LevelTest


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
        result = self.cli("test", "project.tilestage", "--no-solver", status=1)
        self.assertIn("FAIL runs/more/left.run: tick 600 outcome playing\n", result.stdout)
        self.assertIn("1 passed, 3 failed\n", result.stdout)
        self.assertRegex(result.stderr, r"left.run:1: .*\n.*mute.run:1: .*\n.*typo.run:2: ")

    def project(self, *objects):
        self.level(HERO, *objects)
        self.write("project.tilestage", '<project version="1"><game map="level.tmx"/></project>')

    def test_the_game_and_the_command_judge_alike(self):
        self.project({**GUARD, "x": 130}, {**GOAL, "x": 600})
        expected = "expect lost\nexpect within 1 s\nexpect no-damage\nexpect that coins > 2\n"
        self.write("runs/a.run", expected + "90 right 1\n")
        said = self.cli("test", ".", status=1).stderr
        self.assertEqual(self.play("--input", "runs/a.run", status=1).stderr, said)
        self.assertRegex(
            said,
            r"^runs/a.run:1: .* at tick \d+\n.*:2: .* by tick 60, .*\n"
            r".*:3: .* hurt at tick \d+\n.*:4: .* coins = 0 at tick \d+\n$",
        )

    def test_a_missing_map_is_blamed_on_the_runs_line(self):
        self.project(GOAL)
        self.write("runs/a.run", "expect won\nmap gone.tmx\n")
        said = 'runs/a.run:2: the run starts on the map "gone.tmx", which is not there\n'
        self.assertEqual(self.play(".", "--input", "runs/a.run", status=1).stderr, said)
        self.assertEqual(self.cli("test", ".", status=1).stderr, said)

    def test_a_stale_run_gets_the_solvers_route_and_junit_tells_of_it(self):
        self.project(GOAL)
        self.write("runs/<b> & c.run", "expect won\nexpect no-damage\n0 left 1\n")
        self.write("runs/good.run", "expect won\n0 right 1\n")
        self.write("runs/typo.run", "expect wno\n")
        alone = self.cli("test", ".", "--threads", 1, "--junit", "out/tests.xml", status=1)
        self.assertIn("<b> & c.run: the recording is stale", alone.stdout)
        self.assertEqual(self.cli("test", ".", "--threads", 3, status=1).stdout, alone.stdout)
        self.assertNotIn("stale", self.cli("test", ".", "--no-solver", status=1).stdout)
        stale, good, typo = ElementTree.parse(self.folder / "out/tests.xml").iter("testcase")
        self.assertEqual(stale.get("name"), "runs/<b> & c.run")
        self.assertEqual(stale.find("failure").get("type"), "stale")
        self.assertEqual([child.tag for child in good], ["system-out"])
        self.assertIn('not "wno"', typo.find("error").get("message"))

        self.cli("test", ".", "--routes", "runs", status=1)
        (self.folder / "runs/typo.run").unlink()
        self.assertIn("2 passed", self.cli("test", ".").stdout)
        self.cli("test", ".", "--junit", "runs", status=1)

        self.project({**GOAL, "y": -400})
        result = self.cli("test", ".", "--budget", 20000, status=1)
        self.assertIn("good.run: on level.tmx, no route found", result.stdout)

    def test_wrong_calls(self):
        for flags in ("--threads=0", "--budget=x", "--junit=", "--no-solver --routes=x"):
            self.cli("test", ".", *flags.split(), status=2)
