"""The sample game arena. tests/game/arena_test.c plays it with each device."""

import math
import re

import samples
from levels import read_trace
from programs import ProgramTest

CELL = 24
GROUND_TILES, WALL_TILES = 1, 1001
TILES = {
    "~": GROUND_TILES + 21 * 16 + 15,
    ",": GROUND_TILES + 9 * 16 + 15,
    "#": WALL_TILES,
    "B": WALL_TILES + 32,
}
DUMMY = {"mover.speed": 0, "variable.reach": 0, "health.max": 1000}
SILENT = {"variable.reach": 0}
STURDY = {"health.max": 10000}


def thing(name, prefab, x, y, overrides=None):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in (overrides or {}).items())
    place = f'name="{name}" type="{prefab}" x="{x}" y="{y}"'
    return f"<object {place}><properties>{listed}</properties><point/></object>"


def centre(line):
    return line["x"] + line["w"] / 2, line["y"] + line["h"] / 2


def briefing(crews, difficulty):
    return f"2 @answer {crews}\n6 @answer {difficulty}\n"


class Arena(samples.Sample, ProgramTest):
    NAME = "arena"

    def play(self, map_name, run, ticks, *more):
        """The lines of each name."""
        flags = ("--input", self.write("in.run", run), "--ticks", ticks, "--trace", "out.jsonl")
        where = ("--map", map_name) if map_name else ()
        self.result = self.game("game", "--headless", *where, *flags, *more)
        self.assertEqual(self.result.stderr, "")
        named = {}
        for line in read_trace(self.folder / "out.jsonl"):
            named.setdefault(line["name"], []).append(line)
        return named

    def field(self, things, run="", ticks=300, column=" ", seed=0):
        """26 by 15 cells, whose tenth column, from x = 216 to 240, repeats `column`."""
        cells = [
            TILES.get(column[y % len(column)], 0) * (x == 9) for y in range(15) for x in range(26)
        ]
        self.write(
            "game/field.tmx",
            f"""<map orientation="orthogonal" width="26" height="15" tilewidth="{CELL}"
            tileheight="{CELL}">
            <tileset firstgid="{GROUND_TILES}" source="tilesets/summer-ground.tsx"/>
            <tileset firstgid="{WALL_TILES}" source="tilesets/summer-walls.tsx"/>
            <layer name="a" width="26" height="15">
            <data encoding="csv">{",".join(map(str, cells))}</data></layer>
            <objectgroup name="b">{"".join(things)}</objectgroup></map>""",
        )
        return self.play("field.tmx", run, ticks, "--seed", seed)

    def charge(self, column, run):
        """How far the player gets, and the damage to a dummy beyond the column."""
        things = thing("p1", "blue-tank", 150, 192), thing("e", "raider", 330, 192, DUMMY)
        lines = self.field(things, run, 160, column)
        return lines["p1"][-1]["x"] + lines["p1"][-1]["w"], 1000 - lines["e"][-1]["health"]

    def test_walls_stop_all_rivers_only_tanks_and_bricks_break(self):
        run = "60 right 1\n60 attack 1\n"
        self.assertEqual(self.charge("#", run), (216, 0))
        self.assertEqual(self.charge("~", run), (216, 75))
        self.assertEqual(self.charge("B", "60 right 1\n"), (216, 0))
        reached, damage = self.charge("B", run)
        self.assertGreater(reached, 260)
        self.assertEqual(damage, 50)

    def test_a_swamp_halves_speed(self):
        lines = self.field([thing("p1", "blue-tank", 150, 192)], "0 right 1\n", 100, ",")["p1"]
        self.assertEqual({line["vx"] for line in lines if 224 < centre(line)[0] < 236}, {52.5})
        self.assertEqual(lines[-1]["vx"], 105)

    def test_shells_have_a_range_and_a_reload_time(self):
        def hits(x):
            things = thing("p1", "blue-tank", 50, 192), thing("e", "raider", x, 192, DUMMY)
            lines = self.field(things, "60 attack 1\n")["e"]
            return [b["tick"] for a, b in zip(lines, lines[1:]) if b["health"] < a["health"]]

        near = hits(310)
        self.assertEqual({b - a for a, b in zip(near, near[1:])}, {36})
        self.assertEqual(hits(340), [])

    def test_bots_start_on_random_cells_away_from_the_player(self):
        starts = set()
        for seed in range(4):
            lines = self.play("maps/ford.tmx", briefing(1, 2), 130, "--seed", seed)
            place = centre(lines["gun"][-1])
            self.assertGreater(math.dist(place, centre(lines["p1"][-1])), 190)
            starts.add(place)
        self.assertEqual(len(starts), 4)

    def test_a_bot_roams_alone_and_chases_what_it_sees(self):
        player = thing("p1", "blue-tank", 100, 192, STURDY)
        lines = self.field([player, thing("e", "raider", 500, 192)], column="#")
        self.assertGreater(len({centre(line) for line in lines["e"]}), 60)
        self.assertEqual(lines["p1"][-1]["health"], 10000)
        lines = self.field([player, thing("e", "raider", 340, 192)], ticks=400)
        self.assertLess(centre(lines["e"][200])[0], 260)
        self.assertLess(lines["p1"][-1]["health"], 10000)

    def test_a_bot_searches_where_it_heard_a_shot(self):
        things = thing("p1", "blue-tank", 150, 300), thing("e", "raider", 330, 300)

        def ends(run):
            wall = "   " + "#" * 12
            return {centre(self.field(things, run, 160, wall, seed)["e"][-1]) for seed in range(3)}

        def are_on_their_way(places):
            return all(x < 330 and y < 240 for x, y in places)

        self.assertTrue(are_on_their_way(ends("0 @aim 180\n61 attack 1\n62 attack 0\n")))
        self.assertFalse(are_on_their_way(ends("")))

    def test_a_hurt_bot_retreats_and_fetches_a_repair_kit(self):
        things = [
            thing("p1", "blue-tank", 200, 192),
            thing("e", "raider", 300, 192, {"health.current": 20, **SILENT}),
        ]
        lines = self.field(things, ticks=230)
        self.assertGreater(math.dist(centre(lines["e"][-1]), centre(lines["p1"][-1])), 170)
        lines = self.field([*things, thing("kit", "repair-kit", 400, 60)])
        self.assertEqual(lines["e"][-1]["health"], 70)

    def gauntlet(self, run, *more):
        """The damage to a player who drives up and down in front of a raider."""
        for tick, way in zip(range(10, 3400, 170), ("down", "up") * 10):
            run += f"{tick} {way} 1\n{tick + 170} {way} 0\n"
        player = thing("p1", "blue-tank", 150, 50, STURDY)
        raider = thing("e", "raider", 280, 192, {"mover.speed": 0})
        return 10000 - self.field([player, raider, *more], run, 3400)["p1"][-1]["health"]

    def test_each_difficulty_hurts_more_than_the_last(self):
        referee = thing("referee", "referee", 9, 9)
        recruit, veteran, ace = (self.gauntlet(briefing(1, n), referee) for n in (1, 2, 3))
        self.assertTrue(recruit < veteran < ace, (recruit, veteran, ace))

    def test_bots_lead_their_shots(self):
        settings = self.project / "project.tilestage"
        text = settings.read_text()
        damage = []
        for lead in (0, 1):
            settings.write_text(re.sub('(name="bot_lead" value=)"[^"]*"', rf'\1"{lead}"', text))
            damage.append(self.gauntlet(""))
        self.assertGreater(damage[1], 2 * damage[0])

    def test_a_second_player_comes_back_beside_the_first(self):
        things = (
            thing("p1", "blue-tank", 60, 60, STURDY),
            thing("p2", "yellow-tank", 560, 300, {"health.current": 1}),
            thing("e", "raider", 600, 200, {"mover.speed": 0}),
            thing("referee", "referee", 9, 9),
        )
        lines = self.field(things, briefing(2, 2), 600)["p2"]
        back = [b for a, b in zip(lines, lines[1:]) if b["health"] and not a["health"]]
        self.assertLess(math.dist(centre(back[0]), (60, 48)), 73)

    def test_an_idle_player_loses_three_tanks_and_the_game(self):
        lines = self.play("maps/fort.tmx", briefing(1, 3), 20000)["p1"]
        deaths = [b for a, b in zip(lines, lines[1:]) if a["health"] and not b["health"]]
        self.assertEqual(len(deaths), 3)
        self.assertIn("outcome lost", self.result.stdout)
