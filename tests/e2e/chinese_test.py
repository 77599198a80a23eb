"""The suite in Chinese, with Chinese names and paths."""

import re
import shutil

from editor_driver import StarterTest
from programs import SOURCE


class ChineseTest(StarterTest):
    def test_the_command_line_speaks_both_scripts_and_keeps_its_form(self):
        self.cli("new", "我的 游戏")
        self.write("我的 游戏/敌人.prefab", '<prefab version="1">\n<helth/></prefab>')
        for language, cause in (("zh_CN", "没有组件“helth”"), ("zh_TW", "沒有元件「helth」")):
            with self.subTest(language):
                said = self.cli("check", "我的 游戏", status=1, env={"LANGUAGE": language}).stderr
                self.assertRegex(said, f"^我的 游戏/敌人.prefab:2: {cause}.*health")
                said = self.game("--help", env={"LANGUAGE": language}).stdout
                self.assertRegex(said, "^用法：tilestage-game")

    def test_our_words_are_translated_and_a_designers_are_not(self):
        self.write(
            "game/守卫.prefab",
            '<prefab version="1"><variable name="gravity"/><body kind="static"/></prefab>',
        )
        editor = self.launch("game/守卫.prefab", LANGUAGE="zh_CN")
        for name in ("物体", "宽度", "试玩"):
            editor.find(name)
        editor.find("变量 gravity")
        editor.keys("ctrl+shift+e")
        editor.wait_for_keys("导出游戏")

    def test_nodes_read_as_sentences_with_their_values(self):
        shutil.copytree(SOURCE / "tests/fixtures/brains", self.project / "brains")
        editor = self.launch("game/brains/hunter.brain", LANGUAGE="zh_TW")
        editor.find("行為樹")
        editor.find(re.compile(r"^在 \d+ 像素內看到 player"))
