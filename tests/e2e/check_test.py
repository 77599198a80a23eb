"""What tilestage-cli check says of names that lead nowhere, and of faults behind other faults."""

from programs import SOURCE, ProgramTest
from tones import write_tone

FILES = {
    "project.tilestage": """<project version="1">
<game map="a.tmx"/>
<variable name="score" type="whole"/>
<action name="bomb" controls="x left-ctrl+space"/>
<action name="jump" controls="space up"/>
<hud><text text="{@bomb} {{@brace}}" anchor="center" when="score == 2"/></hud>
<dialogue name="chat"><say text="{@jump}" portrait="face.png"/><signal name="open"/></dialogue>
</project>""",
    "bat.tsx": """<tileset name="bat" tilewidth="8" tileheight="8" tilecount="2" columns="2">
<image source=":/art/guard.png"/>
<tile id="0" type="flap"><properties><property name="marker" value="beat"/></properties>
<objectgroup><object id="1" name="claw" x="1" y="1"><point/></object></objectgroup></tile>
</tileset>""",
    "bat.prefab": """<prefab version="1">
<variable name="ammo"/><variable name="pose" type="clip" value="flap"/>
<tags names="flier"/>
<body layer="swarm" mask="default swarm"/>
<sprite sheet="bat.tsx" anchor="center"/>
<child prefab="coin" socket="claw"/>
<emitter prefab="key" socket="claw"/>
<brain source="bat.brain"/>
</prefab>""",
    "owl.prefab": """<prefab version="1" extends="guard">
<variable name="ammo"/><variable name="pose" type="clip"/><brain source="bat.brain"/></prefab>""",
    "bat.brain": """<brain version="1">
<animate clip="flap"/><animate clip="chase"/><animate/><animate clip="$pose"/>
<set variable="sprite.clip" value="walk"/><particles clip="dust"/>
<sees tag="flier player angry"/><tag add="angry"/>
<when on="marker" name="beat"><emit prefab="coin" socket="claw"/></when>
<when on="timer" name="rest"><timer name="rest" seconds="2"/></when>
<when on="signal" name="alarm"><script source="bat.lua"/></when>
<when on="signal" name="shriek"><sound source="cry.wav"/></when>
<set-tile layer="Ground"/>
<change-map map="b.tmx" at="porch"/>
</brain>""",
    "bat.lua": """-- get("nothing")
local t = {}; t.get = print; t.get("nothing"); get("am" .. "mo")
set("ammo", get("ammo") + #where("target"))
emit "turret-shot"
signal("shriek")""",
    "a.tmx": """<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">
<properties><property name="music.source" value="cry.wav"/></properties>
<layer id="1" name="Ground" width="1" height="1"><data encoding="csv">0</data></layer>
<objectgroup id="2"><object id="1" type="exit"><properties>
<property name="variable.map" value="b.tmx"/>
<property name="variable.arrival" value="porch"/></properties></object>
<object id="2" type="door"><properties><property name="author" value="me"/>
<property name="variable.locked" value="true"/></properties></object>
<object id="3" type="trigger"><properties>
<property name="variable.signal" value="alarm"/></properties></object>
<object id="4" type="trigger"/><object id="5" type="walker"/>
<object id="6" type="switch"><properties><property name="variable.link" type="object" value="2"/>
</properties></object></objectgroup></map>""",
    "b.tmx": """<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">
<objectgroup id="1"><object id="1" name="porch"/><object id="2" type="goal"/>
<object id="3" type="bat"/><object id="4" type="owl"/></objectgroup></map>""",
}

# The file, the right text, the wrong one, and the name that is suggested.
SLIPS = [
    ("bat.brain", 'clip="flap"', 'clip="flpa"', "flap"),
    ("bat.brain", 'value="walk"', 'value="wlak"', "walk"),
    ("bat.brain", 'clip="dust"', 'clip="dsut"', "dust"),
    ("bat.prefab", 'value="flap"', 'value="flip"', "flap"),
    ("bat.brain", "flier player", "flier palyer", "player"),
    ("bat.prefab", "default swarm", "default swram", "swarm"),
    ("bat.brain", 'name="beat"', 'name="baet"', "beat"),
    ("bat.brain", 'socket="claw"', 'socket="calw"', "claw"),
    ("bat.prefab", '"coin" socket="claw"', '"coin" socket="calw"', "claw"),
    ("bat.prefab", '"key" socket="claw"', '"key" socket="calw"', "claw"),
    ("bat.brain", '"timer" name="rest"', '"timer" name="rset"', "rest"),
    ("bat.brain", 'name="alarm"', 'name="alram"', "alarm"),
    ("a.tmx", 'value="alarm"', 'value="alram"', "alarm"),
    ("project.tilestage", 'name="open"', 'name="opne"', "open"),
    ("bat.brain", '"Ground"', '"Grond"', "Ground"),
    ("bat.brain", '"porch"', '"proch"', "porch"),
    ("a.tmx", '"porch"', '"proch"', "porch"),
    ("a.tmx", '"variable.locked"', '"locked"', "variable.locked"),
    ("a.tmx", '"variable.locked"', '"variables.locked"', "variable.locked"),
    ("a.tmx", '"music.source"', '"music"', "music.source"),
    ("project.tilestage", "{@jump}", "{@jmup}", "jump"),
    ("project.tilestage", "{@bomb}", "{@bmob}", "bomb"),
    ("bat.lua", 'get("ammo")', 'get("amo")', "ammo"),
    ("bat.lua", 'set("ammo"', 'set("amo"', "ammo"),
    ("bat.lua", '"target"', '"traget"', "target"),
    ("bat.lua", '"turret-shot"', '"turet-shot"', "turret-shot"),
    ("bat.lua", '"shriek"', '"shreik"', "shriek"),
]


class Check(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, text in FILES.items():
            self.write(f"p/{name}", text)
        write_tone(self.folder / "p/cry.wav", 440)
        picture = (SOURCE / "data/standard/art/key.png").read_bytes()
        (self.folder / "p/face.png").write_bytes(picture)

    def change(self, name, right, wrong):
        """Returns the line that it changed."""
        self.write(f"p/{name}", FILES[name].replace(right, wrong, 1))
        return FILES[name][: FILES[name].index(right)].count("\n") + 1

    def check(self, path="p", status=0):
        return self.cli("check", path, status=status).stderr

    def test_right_names_get_no_warning(self):
        for path in ("p", "p/bat.brain", "p/owl.prefab", "p/a.tmx", "p/bat.tsx"):
            self.assertEqual(self.check(path), "")

    def test_each_slip_is_a_warning_with_its_place_and_the_name_that_was_meant(self):
        for name, right, wrong, meant in SLIPS:
            with self.subTest(wrong):
                line = self.change(name, right, wrong)
                self.assertRegex(
                    self.check(), f'(?m)^p/{name}:{line}: warning: .*; did you mean "{meant}"\\?$'
                )
            self.write(f"p/{name}", FILES[name])

    def test_one_file_gets_only_its_own_warnings(self):
        self.change("bat.brain", 'clip="flap"', 'clip="soar"')
        self.change("a.tmx", '"porch"', '"cellar"')
        self.assertRegex(self.check("p/bat.brain"), r'^p/bat.brain:2: warning: .*"soar"\n$')
        self.assertRegex(self.check("p/a.tmx"), r'^p/a.tmx:6: warning: b.tmx .*"cellar".*\n$')

    def test_a_broken_file_may_hold_the_name(self):
        self.change("bat.brain", "flier player", "flier ghost")
        self.assertIn('the tag "ghost"', self.check())
        self.write("p/ghost.prefab", '<prefab version="1"><tags names="ghost"/><x/></prefab>')
        self.assertNotIn("warning", self.check(status=1))

    def test_lua_that_only_play_can_tell_is_passed_over(self):
        for script in (
            'signal("shr" .. "iek")',
            'local send = signal; send("shriek")',
            'local function get(x) end; get("amo"); signal("shriek")',
            'for _, emit in ipairs({print}) do emit("x") end; signal("shriek")',
        ):
            self.write("p/bat.lua", script)
            self.assertEqual(self.check(), "", script)

    def test_a_conflict_that_git_left_is_named_in_every_kind_of_file(self):
        self.change("project.tilestage", "<hud>", '<language name="de" source="de.po"/><hud>')
        self.cli("convert", "p/b.tmx", "p/c.tmj")
        self.write("p/de.po", 'msgid "a"\nmsgstr "b"\n')
        self.write("p/runs/a.run", "expect won\n0 right 1\n")
        for name in [*FILES, "c.tmj", "de.po", "runs/a.run"]:
            path = self.folder / "p" / name
            whole = path.read_bytes()
            first, second, *rest = whole.splitlines()
            sides = [b"<<<<<<< HEAD", second, b"=======", second, b">>>>>>> topic"]
            for ending in (b"\n", b"\r\n"):
                with self.subTest(name=name, ending=ending):
                    path.write_bytes(ending.join([first, *sides, *rest]))
                    self.assertRegex(
                        self.check(status=0 if name.endswith(".run") else 1),
                        f"{name}:2: (warning: )?.*a merge left a conflict from here to line 6",
                    )
            path.write_bytes(whole)

    def test_a_conflict_that_is_only_quoted_is_none(self):
        quoted = "\n<<<<<<< a\n=======\n>>>>>>> b\n"
        self.change("bat.brain", "</brain>", f"<!--{quoted}--></brain>")
        self.change("bat.lua", "emit", f"--[[{quoted}]] emit")
        self.assertEqual(self.check(), "")

    def test_a_key_of_two_actions(self):
        self.change("project.tilestage", '"x ', '"e ')
        cause = '"e" presses both the action "bomb" and the action "interact"'
        self.assertEqual(self.check(), f"p/project.tilestage:4: warning: {cause}\n")

    def test_sounds_and_pictures_are_decoded(self):
        sound = self.folder / "p/cry.wav"
        sound.write_bytes(sound.read_bytes()[:-1000])
        self.assertRegex(self.check(), r"^p/cry.wav:1: warning: .*\n$")
        self.write("p/cry.wav", "noise")
        self.write("p/face.png", "noise")
        places = [line.split(": ")[0] for line in self.check(status=1).splitlines()]
        self.assertEqual(places, ["p/project.tilestage:7", "p/cry.wav:1"])

    def test_an_error_in_the_project_hides_no_other_and_causes_none(self):
        self.change("bat.brain", "<animate/>", '<add variable="score"/><animat/>')
        self.change("a.tmx", "variable.locked", "variable.lokced")
        for right, wrong in (('"center"', '"middle"'), ('"whole"', '"int"'), ("<hud>", "<hud x>")):
            line = self.change("project.tilestage", right, wrong)
            errors = [text for text in self.check(status=1).splitlines() if "warning" not in text]
            others = [] if wrong == "<hud x>" else ["p/a.tmx:8", "p/bat.brain:2"]
            self.assertEqual(
                sorted(text.split(": ")[0] for text in errors),
                [*others, f"p/project.tilestage:{line}"],
            )

    def test_habits_from_other_languages_get_a_hint(self):
        for right, wrong, hint in (
            ("score == 2", "score = 2", 'did you mean "=="?'),
            ("score == 2", "score &amp;&amp; coins", 'did you mean "and"?'),
            ("score == 2", "(score || coins)", 'did you mean "or"?'),
            ("score == 2", "!score", 'did you mean "not"?'),
            ("score == 2", "score < 2", "write < as &lt;"),
            ("score == 2", "score && coins", "write & as &amp;"),
            ("left-ctrl", "ctrl", 'did you mean "left-ctrl"?'),
        ):
            self.change("project.tilestage", right, wrong)
            self.assertIn(hint, self.check(status=1))
