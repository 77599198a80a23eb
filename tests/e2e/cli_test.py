"""How tilestage-cli answers calls, right and wrong."""

import json

from programs import SOURCE, ProgramTest


class Calls(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("Usage: tilestage-cli COMMAND", self.cli("--help").stdout)
        self.assertRegex(self.cli("--version").stdout, r"^tilestage-cli \d+\.\d+\.\d+\n$")

    def test_wrong_calls_exit_2(self):
        self.assertIn("expected COMMAND", self.cli(status=2).stderr)
        self.assertIn('unknown command "paint"', self.cli("paint", status=2).stderr)
        self.assertIn('unknown option "--loud"', self.cli("--loud", status=2).stderr)


class NewAndCheck(ProgramTest):
    def setUp(self):
        super().setUp()
        self.cli("new", "my game")

    def test_a_new_project_is_clean_playable_and_stands_alone(self):
        self.assertEqual(self.cli("check", "my game").stderr, "")
        self.assertEqual(self.game("my game", "--headless", "--ticks", 5).stderr, "")
        for path in (self.folder / "my game").rglob("*.t[ms]x"):
            self.assertNotRegex(path.read_text(), r'source="[/:]')

    def test_new_refuses_a_full_folder_and_an_unknown_template(self):
        self.assertIn("needs an empty folder", self.cli("new", "my game", status=1).stderr)
        self.assertIn("blank", self.cli("new", "x", "--template", "rpg", status=2).stderr)

    def test_check_finds_each_files_problem_once(self):
        self.write("my game/bat.prefab", '<prefab version="1">\n<helth/></prefab>')
        self.write("my game/owl.prefab", '<prefab version="1" extends="bat"/>')
        self.write("my game/x.brain", '<brain version="1">\n\n<wiat/></brain>')
        self.write("my game/maps/cut.tmx", '<map width="1">\n<layer')
        (self.folder / "my game/tilesets/meadow-sky.png").unlink()
        lines = self.cli("check", "my game", status=1).stderr.splitlines()
        places = sorted(line.split(": ")[0].removeprefix("my game/") for line in lines)
        self.assertEqual(places[:2], ["bat.prefab:2", "maps/cut.tmx:2"])
        self.assertRegex(" ".join(places[2:]), r"^maps/start.tmx:\d+ x.brain:3$")

    def test_warnings_leave_the_status_0_and_json_holds_them(self):
        machine = '<machine><state name="a"/>\n<state name="&quot;b"/></machine>'
        self.write("x.brain", f'<brain version="1">{machine}</brain>')
        cause = 'nothing leads to the state ""b"'
        self.assertEqual(self.cli("check", "x.brain").stderr, f"x.brain:2: warning: {cause}\n")
        problem = {"severity": "warning", "file": "x.brain", "line": 2, "cause": cause}
        self.assertEqual(
            json.loads(self.cli("check", "x.brain", "--json").stdout),
            {"errors": 0, "warnings": 1, "problems": [problem]},
        )

    def test_a_missing_or_cut_off_project_exits_1(self):
        self.assertRegex(self.cli("check", "absent", status=1).stderr, r"^absent:1: cannot read")
        self.write("my game/project.tilestage", '<project version="1">\n <game ')
        for result in (
            self.cli("check", "my game", status=1),
            self.game("my game", "--headless", status=1),
        ):
            self.assertRegex(result.stderr, r"^my game/project.tilestage:2: the file is cut off")

    def test_the_standard_files_are_clean(self):
        self.assertEqual(self.cli("check", SOURCE / "data/standard").stderr, "")
