"""The Problems panel, beside what tilestage-cli check says."""

import re

from editor_driver import StarterTest, until, xdotool
from tones import write_tone

BRAIN = """<brain version="1"><machine initial="a"><state name="a"/>
<state name="attic"/></machine></brain>"""


class Problems(StarterTest):
    def setUp(self):
        super().setUp()
        door = '<object id="9" name="gate" type="door" x="1700" y="288" width="32" height="96"/>'
        text = self.start_map.read_text().replace("</objectgroup>", f"{door}</objectgroup>")
        self.start_map.write_text(text)
        self.write("game/bots/idle.brain", BRAIN)
        self.write("game/bat.prefab", '<prefab version="1">\n<sprite sheet="bat.tsx"/></prefab>')
        (self.project / "sounds").mkdir()
        write_tone(self.project / "sounds/spare.wav", 440)

    def said(self):
        """As the panel words it: within the project, and without a line for a whole file."""
        lines = self.cli("check", "game", status=1).stderr.replace("game/", "").splitlines()
        return sorted(re.sub(r":1(?=: warning: this \w+ is unused)", "", line) for line in lines)

    def listed(self, editor):
        try:
            return sorted(row.name for row in editor.find("Problems", "list"))
        except (editor.gone, AttributeError):
            return None

    def is_selected(self, editor, name):
        return editor.find(name, "list item").getState().contains(editor.atspi.STATE_SELECTED)

    def test_the_panel_lists_what_the_command_does_and_leads_there(self):
        editor = self.launch("game")
        said = self.said()
        self.assertEqual(len(said), 5)
        editor.find("4 warnings")
        editor.keys("ctrl+F9")
        until(lambda: self.listed(editor) == said, "the command's problems")
        editor.click("Show Warnings")
        until(lambda: self.listed(editor) == ["bat.prefab:2: there is no file bat.tsx"], "errors")
        editor.click("Show Warnings")

        def go(words):
            editor.click("Filter problems")
            editor.keys("ctrl+a")
            xdotool("type", words)
            rows = [line for line in said if words.lower() in line]
            until(lambda: self.listed(editor) == rows, f"only {words}")
            editor.click(rows[0], "list item")

        go("spare")
        until(lambda: self.is_selected(editor, "spare.wav"), "the file")
        go("attic")
        editor.wait_for_keys("idle.brain")
        editor.find("Connect To…")
        go("No Key")
        editor.wait_for_keys("start.tmx")
        until(lambda: "gate" in editor.texts(), "the door")

        editor.run("Delete")
        editor.wait_until_modified()
        editor.find("3 warnings")
        editor.find("The filter hides all problems")
        editor.keys("F9")
        editor.find("No messages")

    def test_the_problem_of_a_test_leads_to_the_tests(self):
        self.write("game/runs/old.run", "expect won\n0 fly 1\n")
        editor = self.launch("game")
        editor.find("5 warnings")
        editor.keys("ctrl+F9")
        editor.click("Filter problems")
        xdotool("type", "fly")
        row = 'runs/old.run:2: warning: unknown action "fly"'
        until(lambda: self.listed(editor) == [row], "the test's problem")
        editor.click(row, "list item")
        editor.find("old.run: Failed")
