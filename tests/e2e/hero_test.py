"""The standard hero and guard keep their numbers, as seen through --input and --trace."""

from itertools import groupby

from levels import GOAL, GUARD, HERO, LevelTest

# A guard that stands where it is put, in the air too, and does not respawn.
POST = {**GUARD, "brain.source": "", "body.gravity": 0, "body.kind": "static"}


def states(lines):
    """Each state in turn, with how many steps it lasted."""
    return [(state, len(list(run))) for state, run in groupby(line["state"] for line in lines)]


class Played(LevelTest):
    def follow(self, run, *objects, ticks=120):
        """The lines of each entity, by name."""
        limit = ("--ticks", ticks) if ticks else ()
        lines = {}
        for line in self.trace(self.level(*objects), *limit, run=run):
            lines.setdefault(line["name"], []).append(line)
        return lines


class Hero(Played):
    def test_starts_idle_with_its_size_and_health(self):
        first = self.follow("", HERO)["p1"][0]
        expected = dict(tick=0, name="p1", prefab="hero", x=100, y=280, w=24, h=40, vx=0, vy=0)
        self.assertEqual(first, {**expected, "state": "idle", "health": 100})

    def test_runs_at_300_from_the_first_step(self):
        hero = self.follow("0 right 1\n60 right 0\n70 left 1", HERO, ticks=80)["p1"]
        self.assertEqual([line["x"] for line in hero[:60]], list(range(105, 405, 5)))
        self.assertEqual({line["vx"] for line in hero[:60]}, {300})
        self.assertEqual(states(hero), [("run", 60), ("idle", 10), ("run", 10)])
        self.assertEqual(hero[70]["vx"], -300)

    def test_a_held_jump_leaves_at_780_under_1960_and_rises_155(self):
        hero = self.follow("0 jump 1", HERO)["p1"]
        for line in hero[:40]:
            self.assertAlmostEqual(line["vy"], -780 + 1960 * (line["tick"] + 1) / 60, places=2)
        self.assertAlmostEqual(280 - min(line["y"] for line in hero), 155.2, delta=0.1)
        self.assertEqual([state for state, _ in states(hero)], ["jump", "fall", "idle"])

    def test_steers_in_the_air_but_jumps_neither_twice_nor_from_walls(self):
        run = "0 jump 1\n0 left 1\n25 jump 0\n26 jump 1"
        hero = self.follow(run, HERO, ticks=45)["p1"]
        self.assertEqual((hero[5]["vx"], hero[25]["x"]), (-300, 0))
        speeds = [line["vy"] for line in hero]
        self.assertEqual(speeds, sorted(speeds))

    def test_rolls_280_px_to_the_right_in_21_steps(self):
        hero = self.follow("0 roll 1\n3 attack 1", HERO, ticks=30)["p1"]
        self.assertEqual(states(hero), [("roll", 21), ("idle", 9)])
        self.assertEqual({line["vx"] for line in hero[:21]}, {800})
        self.assertEqual(hero[-1]["x"], 380)

    def test_attacks_for_18_steps_also_while_steering_in_the_air(self):
        hero = self.follow("0 jump 1\n5 attack 1\n8 right 1", HERO, ticks=24)["p1"]
        self.assertEqual(states(hero), [("jump", 5), ("attack", 18), ("fall", 1)])
        self.assertEqual(hero[10]["vx"], 300)

    def test_its_attack_box_is_150_by_150_from_20_px_ahead(self):
        centre_x, centre_y = 112, 300
        edges = {
            "near": ({"x": centre_x + 20 - 24}, "x", 1),
            "far": ({"x": centre_x + 170}, "x", -1),
            "top": ({"x": 200, "y": centre_y - 75 - 40}, "y", 1),
            "bottom": ({"x": 200, "y": centre_y + 75}, "y", -1),
        }
        posts = []
        for name, (place, axis, inward) in edges.items():
            outside = {**POST, **place, "name": f"{name} outside"}
            posts += [outside, {**outside, axis: outside[axis] + inward, "name": f"{name} inside"}]
        lines = self.follow("0 attack 1", HERO, *posts)
        for post in posts:
            with self.subTest(post["name"]):
                expected = 70 if post["name"].endswith("inside") else 100
                self.assertEqual(lines[post["name"]][-1]["health"], expected)


class Fight(Played):
    def test_the_hero_is_hunted_hurt_kills_the_guard_and_wins(self):
        swings = "".join(f"{t} attack 1\n{t + 1} attack 0\n" for t in range(480, 580, 25))
        run = f"expect won\n30 right 1\n80 right 0\n{swings}600 right 1"
        lines = self.follow(run, HERO, GUARD, GOAL, ticks=None)
        guard, hero = lines["g1"], lines["p1"]
        self.assertEqual(
            [state for state, _ in states(guard)], ["patrol", "chase", "attack", "hurt", "dead"]
        )
        self.assertEqual(sorted({line["health"] for line in guard}), [0, 10, 40, 70, 100])
        self.assertEqual(sorted({line["health"] for line in hero}), [80, 90, 100])
        self.assertIn("hurt", dict(states(hero)))
        self.assertAlmostEqual(hero[-1]["x"] + 24, GOAL["x"], delta=5)
