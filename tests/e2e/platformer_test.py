"""The platformer has what docs/samples.md says of it."""

import json
import re
from collections import defaultdict

import samples
from hero_test import states
from programs import ProgramTest

# It walks up to the gatekeeper, takes his first offer once, and knows what he last said.
GUESSER = """<brain version="1">
 <variable name="least" value="1"/><variable name="most" value="100"/><variable name="said"/>
 <variable name="asked"/><variable name="parity" value="-1"/>
 <steer x="1"/>
 <sequence><if test="talk.kind == 'choose'"/><answer value="1 + (asked > 0)"/></sequence>
 <sequence><if test="talk.text == 'Higher than {guess}!'"/>
  <set variable="least" value="said + 1"/></sequence>
 <sequence><if test="talk.text == 'Lower than {guess}!'"/>
  <set variable="most" value="said - 1"/></sequence>
 <sequence><if test="talk.text == 'One try left, so here is a hint: my number is odd.'"/>
  <set variable="parity" value="1 + 9 * (asked != 6)"/></sequence>
 <sequence><if test="talk.text == 'One try left, so here is a hint: my number is even.'"/>
  <set variable="parity" value="9 * (asked != 6)"/></sequence>
 <sequence><if test="talk.kind == 'ask'"/>
  <set variable="said" value="GUESS"/><add variable="asked"/><answer value="said"/></sequence>
</brain>"""
WRONG = "(secret % 97 + 3)"


class Platformer(samples.Sample, ProgramTest):
    NAME = "platformer"

    def follow(self, *options):
        """The lines of each entity, by name."""
        self.game("game", "--headless", "--trace", "trace", *options)
        lines = defaultdict(list)
        for line in map(json.loads, (self.folder / "trace").read_text().splitlines()):
            lines[line["name"]].append(line)
        return lines

    def replay(self, name):
        return self.follow("--input", self.project / f"runs/{name}.run")

    def hold_right(self, level, at, ticks):
        run = self.write("right.run", "0 right 1\n")
        return self.follow("--map", level, "--at", at, "--input", run, "--ticks", ticks)

    def opens_gate(self, guess, seed, brain=GUESSER):
        bot = self.write("game/bots/guesser.brain", brain.replace("GUESS", guess))
        options = ("--bot", bot, "--seed", seed, "--ticks", 240, "--record", "guesses.run")
        return self.follow("--map", "maps/throne-room.tmx", *options)["gate"][-1]["state"] == "open"

    def test_each_level_is_won_by_moving_alone(self):
        for name in ("amberwood", "glimmerdeep", "ramparts"):
            with self.subTest(name):
                run = (self.project / f"runs/{name}.run").read_text()
                actions = set(re.findall(r"^\d+ (?!@hash|@content)(\S+)", run, re.M))
                self.assertEqual(actions - {"up", "down"}, {"left", "right", "jump"})
                lines = self.replay(name)
                self.assertNotIn("dead", dict(states(lines["fox"])))
                self.assertEqual(lines["door"][-1]["state"], "open")

    def test_a_door_stops_a_fox_without_its_key(self):
        lines = self.hold_right("maps/glimmerdeep.tmx", "1280,800", 60)
        self.assertEqual(lines["fox"][-1]["x"] + 20, lines["door"][-1]["x"])

    def test_in_the_whole_game_every_enemy_warns_before_it_strikes(self):
        lines = self.replay("whole-game")
        self.assertLess({"roll", "slash", "backslash", "climb"}, set(dict(states(lines["fox"]))))
        seen = set()
        for own in (own for name, own in lines.items() if re.match("guard|archer|crow", name)):
            spans = states(own)
            for (before, ticks), (state, _) in zip(spans, spans[1:]):
                if state in ("attack", "shoot", "dive"):
                    seen.add(own[0]["prefab"])
                    self.assertEqual(before, "wind-up")
                    self.assertGreaterEqual(ticks, 24)
        self.assertEqual(seen, {"guard", "archer", "crow"})
        self.assertEqual(lines["princess"][-1]["state"], "freed")

    def test_the_king_has_three_phases_and_winds_up_for_each_move(self):
        wind_ups = dict(chop="lift", lunge="coil", leap="crouch", fling="spread", storm="soar")
        spans, phases = states(self.replay("throne-room")["king"]), []
        for (before, ticks), (state, _) in zip(spans, spans[1:]):
            if state == "roar":
                phases.append(set())
            elif state in wind_ups:
                phases[-1].add(state)
                self.assertEqual(before, wind_ups[state])
                self.assertGreaterEqual(ticks, 36)
        self.assertEqual(phases[0], {"chop", "lunge"})
        self.assertEqual(phases[1] - phases[0], {"leap", "fling"})
        self.assertEqual(["storm" in moves for moves in phases], [False, False, True])

    def test_a_fox_who_loses_to_the_king_finds_the_hall_as_it_was(self):
        self.write(
            "game/bots/rash.brain",
            """<brain version="1"><answer/><steer x="falls == 0 and position.x &lt; 1200"/>
            <sequence><if test="boss.health > 70"/><press/></sequence></brain>""",
        )
        options = ("--at", "650,352", "--bot", "game/bots/rash.brain", "--ticks", 3000)
        lines = self.follow("--map", "maps/throne-room.tmx", *options)
        king, gate = lines["king"], lines["arena-gate"]
        self.assertLess(min(line["health"] for line in king), king[0]["health"])
        self.assertEqual((king[-1]["state"], king[-1]["health"]), ("waiting", king[0]["health"]))
        self.assertEqual([state for state, _ in states(gate)], ["open", "shut", "open"])

    def test_higher_and_lower_lead_to_the_gatekeepers_number(self):
        for seed in range(6):
            self.assertTrue(self.opens_gate("floor((least + most) / 2)", seed), seed)

    def test_a_true_hint_comes_before_the_seventh_try(self):
        for seed in range(6):
            guess = f"{WRONG} + (parity == secret % 2) * (secret - {WRONG})"
            self.assertTrue(self.opens_gate(guess, seed), seed)

    def test_one_who_fails_can_play_again(self):
        again = GUESSER.replace("1 + (asked > 0)", "1")
        self.assertTrue(self.opens_gate(f"{WRONG} + (asked > 6) * (secret - {WRONG})", 0, again))

    def test_there_is_no_eighth_try(self):
        self.assertFalse(self.opens_gate(WRONG, 0))
        answers = re.findall(r"@answer (\d+)", (self.folder / "guesses.run").read_text())
        self.assertEqual(sum(int(answer) > 2 for answer in answers), 7)
