"""What a project's settings do to a game: its HUD, its sound, its languages and its bots."""

import array
import re
import shutil
import wave

from levels import GOAL, HERO, LevelTest, pixels
from programs import SOURCE
from tones import level_at, write_tone

COIN = {"type": "coin", "x": 200, "y": 300, "width": 16, "height": 16}
SIGN = {"type": "sign", "x": 96, "y": 288, "width": 32, "height": 32}


class ProjectTest(LevelTest):
    def project(self, settings, *objects):
        self.level(HERO, *objects)
        game = '<game title="Quest" map="level.tmx"/>'
        self.write("project.tilestage", f'<project version="1">{game}\n{settings}</project>')

    def actor(self, name, nodes):
        self.write(f"{name}.prefab", f'<prefab version="1"><brain source="{name}.brain"/></prefab>')
        state = f'<state name="a"><sequence>{nodes}<wait seconds="99"/></sequence></state>'
        self.write(
            f"{name}.brain", f'<brain version="1"><machine initial="a">{state}</machine></brain>'
        )


class Pictures(ProjectTest):
    def shot(self, *flags, **options):
        result = self.play(".", "--screenshot", "a.png", *flags, **options)
        return pixels(self.folder / "a.png"), result.stderr

    def test_a_bar_follows_its_variable(self):
        self.project(
            '<hud><bar value="coins" max="4" width="84" height="20" color="#00ff00"/></hud>', COIN
        )
        for ticks, width in ((1, 0), (60, 20)):
            picture, _ = self.shot("--ticks", ticks, run="0 right 1")
            self.assertEqual(picture[10].count("00ff00"), width)

    def test_each_grid_with_each_flip_is_drawn_as_render_draws_it(self):
        shutil.copy(SOURCE / "tests/fixtures/images/quarters.png", self.folder)
        gids = ",".join(str(1 | flips << 29) for flips in (*range(8), 0))
        for grid in (
            '"orthogonal" renderorder="left-up"',
            '"isometric"',
            '"staggered"',
            '"hexagonal" hexsidelength="8" staggeraxis="x"',
            '"oblique" skewx="4"',
        ):
            flat = gids if "hexagonal" not in grid else ",".join(["1", "2147483649", "1"] * 3)
            self.write(
                "a.tmx",
                f'<map orientation={grid} width="3" height="3" tilewidth="16" tileheight="16">'
                '<tileset firstgid="1" tilewidth="16" tileheight="16">'
                '<image source="quarters.png"/></tileset><layer width="3" height="3">'
                f'<data encoding="csv">{flat}</data></layer><objectgroup>'
                '<object type="walker" x="24" y="24"><properties><property name="sprite.visible"'
                ' value="false"/></properties></object></objectgroup></map>',
            )
            self.cli("render", "a.tmx", "b.png")
            expected = pixels(self.folder / "b.png")
            display = f'<display width="{len(expected[0])}" height="{len(expected)}"/><hud/>'
            self.write(
                "project.tilestage", f'<project version="1"><game map="a.tmx"/>{display}</project>'
            )
            with self.subTest(grid):
                self.assertEqual(self.shot("--ticks", 1), (expected, ""))

    def test_a_damaged_tileset_image_is_a_placeholder_and_one_warning(self):
        self.project("")
        self.write("bad.png", "no picture")
        level = self.folder / "level.tmx"
        sheet = '<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="bad.png"/>'
        level.write_text(re.sub("<tileset.*", sheet + "</tileset>", level.read_text()))
        picture, warnings = self.shot("--ticks", 1)
        self.assertRegex(warnings, r"\A\S*level.tmx:3: warning: cannot use the image .*\n\Z")
        self.assertNotIn("336699", picture[340])

    def test_dialogue_is_in_the_picture_and_chinese_has_glyphs_of_its_own(self):
        pictures = []
        for text in ("你好", "再见"):
            self.project("", {**SIGN, "variable.text": text})
            picture, warnings = self.shot("--ticks", 9, run="3 interact 1")
            self.assertEqual(warnings, "")
            pictures.append(picture)
        self.assertTrue(pictures[0] != pictures[1], "both texts look the same")

    def test_unusable_parts_each_give_one_warning_and_the_rest_shows(self):
        self.write("bad.ttf", "no font")
        self.write("bad.png", "no picture")
        self.project(
            '<theme font="bad.ttf" heading-font="bad.ttf"/>\n'
            '<hud><icon image="bad.png"/><icon image="bad.png" x="50"/>\n'
            '<bar value="coinz"/><text text="Hello" y="100" color="#00ff00"/></hud>'
        )
        picture, warnings = self.shot("--ticks", 1)
        causes = re.findall(r"project.tilestage:(\d): warning: (\S+ \S+ \S+ \S+)", warnings)
        self.assertEqual(causes[:2], [("2", "cannot use the font"), ("3", "cannot use the image")])
        self.assertRegex(warnings, r'\A.*\n.*\n.*:4: warning: .*did you mean "coins".*\n\Z')
        self.assertIn("00ff00", sum(picture[100:120], []))
        said = self.cli("check", ".", status=1).stderr
        self.assertEqual(len(re.findall("(?m)^project.tilestage:", said)), 3)


class Sound(ProjectTest):
    def channels(self, ticks):
        self.assertEqual(self.play(".", "--audio-out", "a.wav", "--ticks", ticks).stderr, "")
        with wave.open(str(self.folder / "a.wav")) as file:
            samples = array.array("h", file.readframes(ticks * 800))
        return samples[::2], samples[1::2]

    def test_music_loops_and_cross_fades_at_the_projects_volume(self):
        write_tone(self.folder / "a-side.wav", 400)
        write_tone(self.folder / "b-side.wav", 1000)
        self.actor(
            "band",
            '<music source="a-side.wav" fade="0"/><wait seconds="1"/>'
            '<music source="b-side.wav" fade="1"/>',
        )
        self.project('<audio music="0.5"/>', {"type": "band"})
        left, _ = self.channels(150)
        for start, low, high in ((0.7, 1, 0), (1.45, 0.707, 0.707), (2.2, 0, 1)):
            tenth = left[round(start * 48000) :][:4800]
            self.assertAlmostEqual(level_at(tenth, 400), 4000 * low, delta=150)
            self.assertAlmostEqual(level_at(tenth, 1000), 4000 * high, delta=150)

    def test_sounds_pan_fade_and_are_dropped_by_where_they_happen(self):
        write_tone(self.folder / "bell.wav", 400)
        self.actor("bell", '<sound source="bell.wav"/>')
        heard = {}
        for x in (20, 620, 940):
            self.project('<audio far="1.5"/>', {"type": "bell", "x": x, "y": 176})
            heard[x] = [level_at(side[2400:7200], 400) for side in self.channels(10)]
        self.assertAlmostEqual(heard[20][0], 8000, delta=50)
        self.assertLess(heard[20][1], 5000)
        self.assertAlmostEqual(heard[620][0], heard[20][1], delta=50)
        self.assertEqual(heard[940], [0, 0])


class Bots(ProjectTest):
    def test_a_bots_game_is_recorded_as_ordinary_input(self):
        self.project("", GOAL)
        self.actor("bot", '<wait seconds="11"/><press action="right" seconds="9"/>')
        shown = self.play(".", "--bot", "bot.brain", "--record", "out.run").stdout
        self.assertIn("outcome won", shown)
        self.assertEqual(self.play(".", "--input", "out.run").stdout, shown)
        self.assertIn("absent.brain", self.play(".", "--bot", "absent.brain", status=1).stderr)

    def test_a_second_bot_plays_as_the_second_player(self):
        self.project("", {**HERO, "name": "p2"})
        self.actor("bot", '<press action="right" seconds="9"/>')
        self.play(".", "--second-bot", "bot.brain", "--ticks", 5, "--record", "out.run")
        pressed = re.findall(r"^\d+ right .*", (self.folder / "out.run").read_text(), re.M)
        self.assertEqual(pressed, ["0 right 1 p2"])


class Translations(ProjectTest):
    LANGUAGES = '<language name="en"/><language name="zh_CN" source="po/zh.po"/>'

    def msgids(self, path):
        return re.findall(r'^msgid "(.+)"\r?$', (self.folder / path).read_text(), re.M)

    def test_translate_gathers_every_kind_of_text(self):
        self.actor("owl", '<say speaker="Owl" text="Say &quot;who&quot;&#10;now"/>')
        hud = '<hud><text text="Gold {coins}"/><text text="{coins}"/></hud>'
        self.project(self.LANGUAGES + hud, {**SIGN, "variable.text": "Keep out"})
        level = self.folder / "level.tmx"
        words = '<object id="9"><text>Welcome</text></object></objectgroup>'
        level.write_text(level.read_text().replace("</objectgroup>", words))
        self.assertEqual(self.cli("translate", ".").stdout, "po/zh.po: 6 added, 6 to translate\n")
        self.assertCountEqual(
            self.msgids("po/zh.po"),
            ["Quest", "Gold {coins}", "Keep out", "Welcome", "Owl", r"Say \"who\"\nnow"],
        )
        self.assertEqual(self.cli("translate", ".").stdout, "po/zh.po: 0 added, 6 to translate\n")

    def test_translate_only_appends_and_leaves_a_faulty_file_alone(self):
        self.project(self.LANGUAGES + '<screen name="pause" text="Rest"/>')
        path = self.write("po/zh.po", "")
        before = '\ufeff# Mine\r\nmsgid  "Quest"\r\nmsgstr "探险"'.encode()
        path.write_bytes(before)
        self.cli("translate", ".")
        added = b'\r\n\r\n#: project.tilestage:2\r\nmsgid "Rest"\r\nmsgstr ""\r\n'
        self.assertEqual(path.read_bytes(), before + added)
        path.write_text('msgid "Quest')
        self.assertIn("po/zh.po:1: the text has no", self.cli("translate", ".", status=1).stderr)
        self.assertEqual(path.read_text(), 'msgid "Quest')

    def test_translate_writes_only_po_files_of_the_project(self):
        self.level(HERO, name="p/a.tmx")
        for source in ("../outside.po", "notes.txt"):
            languages = f'<language name="en"/><language name="fr" source="{source}"/>'
            self.write(
                "p/project.tilestage",
                f'<project version="1"><game map="a.tmx"/>{languages}</project>',
            )
            self.assertIn("only a .po file within", self.cli("translate", "p", status=1).stderr)
            self.assertFalse((self.folder / "p" / source).exists())

    def test_another_language_gets_the_menus_words_and_check_finds_a_misspelt_value(self):
        self.project('<language name="en"/><language name="fr" source="fr.po"/>', GOAL)
        self.cli("translate", ".")
        self.assertIn("New game", self.msgids("fr.po"))
        self.write("fr.po", '\nmsgid "Coins: {coins}"\nmsgstr "{{Pièces}} {coins:00} {pièces}"')
        self.assertEqual(
            self.cli("check", ".").stderr,
            "fr.po:2: warning: the translation has {pièces}, which its msgid does not\n",
        )

    def test_the_standard_files_translate_every_word_of_the_menus_and_no_other(self):
        sources = [path for path in (SOURCE / "game").rglob("*.c") if path.name != "settings.c"]
        sources.append(SOURCE / "editor/export/target_web.c")
        marked = re.findall(r'N_\(((?:\s*"[^"]*")+)\)', "".join(p.read_text() for p in sources))
        words = {"".join(re.findall(r'"([^"]*)"', parts)) for parts in marked}
        settings = (SOURCE / "data/standard/project.tilestage").read_text()
        words |= set(re.findall(r' (?:label|heading|text)="([^"$]+)"', settings))
        for path in (SOURCE / "data/standard/po").iterdir():
            self.assertCountEqual(self.msgids(path), words)
            self.assertEqual(path.read_text().count('msgstr ""'), 1)
