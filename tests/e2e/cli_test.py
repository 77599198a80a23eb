"""How tilestage-cli answers calls, right and wrong."""

from programs import ProgramTest


class Calls(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("Usage: tilestage-cli COMMAND", self.cli("--help").stdout)
        self.assertRegex(self.cli("--version").stdout, r"^tilestage-cli \d+\.\d+\.\d+\n$")

    def test_wrong_calls_exit_2(self):
        self.assertIn("expected COMMAND", self.cli(status=2).stderr)
        self.assertIn('unknown command "paint"', self.cli("paint", status=2).stderr)
        self.assertIn('unknown option "--loud"', self.cli("--loud", status=2).stderr)
