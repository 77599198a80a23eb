"""The shooter has what docs/samples.md says of it. tests/sim/shooter_test.c counts its bullets."""

import json
from itertools import groupby

import samples
from programs import ProgramTest


def changes(lines, key):
    return [value for value, _ in groupby(line[key] for line in lines)]


class Shooter(samples.Sample, ProgramTest):
    NAME = "shooter"

    def trace(self, *options):
        self.said = self.game("game", "--headless", "--trace", "trace", *options).stdout
        self.lines = list(map(json.loads, (self.folder / "trace").read_text().splitlines()))

    def of(self, name):
        return [line for line in self.lines if line["name"] == name]

    def test_the_stage_scrolls_and_takes_the_ship_along(self):
        self.trace("--ticks", 121)
        ship = self.of("player")
        self.assertEqual(ship[0]["y"] - ship[120]["y"], 120)

    def test_a_ship_that_never_fights_is_wrecked_four_times_and_loses(self):
        self.trace("--map", "maps/station.tmx", "--ticks", 4000)
        self.assertEqual(changes(self.of("player"), "state").count("wrecked"), 4)
        self.assertIn("outcome lost", self.said)

    def test_a_shield_takes_one_hit_in_the_place_of_a_life(self):
        level = self.project / "maps/station.tmx"
        pick_up = '<object id="900" type="shield-up" x="320" y="5030"/><object '
        level.write_text(level.read_text().replace("<object ", pick_up, 1))
        self.trace("--map", "maps/station.tmx", "--ticks", 2000)
        self.assertEqual(changes(self.of("player"), "health")[:4], [1, 2, 1, 0])

    def test_the_boss_opens_only_when_its_four_limbs_are_gone(self):
        self.trace("--input", self.project / "runs/bloom.run")
        boss = self.of("boss")
        self.assertEqual(
            changes(boss, "state"),
            "asleep waking guarded parting spirals unfolding bloom wilting".split(),
        )
        opened = next(line for line in boss if line["state"] == "parting")
        limbs = [
            self.of(f"{side}-{kind}") for side in ("left", "right") for kind in ("pod", "thorn")
        ]
        self.assertAlmostEqual(max(limb[-1]["tick"] for limb in limbs), opened["tick"], delta=2)
        self.assertEqual(opened["health"], boss[0]["health"] - 4 * 100)
