/* Behaviour trees, timers and machines. Each brain appends digits to its variable `log`. */
#include "brain/watch.h"
#include "tests/support/stage.h"

#define LOG(digit) "<set variable='log' value='log * 10 + " #digit "'/>"
#define WAIT(steps) "<wait seconds='" #steps " / 60'/>"
#define YES "<if test='true'/>"
#define NO "<if test='false'/>"
#define OWN                                                                                        \
    "<variable name='log'/><variable name='n'/><variable name='flag' "                             \
    "type='flag'/><health/><hitbox/>"

/* Runs a tree once. Then the state is `passed` or `failed`. */
static Stage once(const char *tree)
{
    stage_actor("a", OWN,
                stage_join("<machine><state name='busy'><try>", tree,
                           "<set variable='n' value='-1'/></try>"
                           "<transition to='passed' on='done'><if test='n == -1'/></transition>"
                           "<transition to='failed' on='done'/></state>"
                           "<state name='passed'/><state name='failed'/></machine>",
                           NULL));
    return stage_open(STAGE_FIELD, stage_object("a", "a", 50, 50, NULL));
}

static Stage with_brain(const char *brain)
{
    stage_actor("a", OWN, brain);
    return stage_open(STAGE_FIELD, stage_object("a", "a", 50, 50, NULL));
}

static void set_flag(Stage *stage, bool value)
{
    ((TsValues *)stage_component(stage, "a", TS_VARIABLES))->slots[2] = value;
}

TEST(composites_end_as_they_say)
{
    static const struct {
        const char *tree, *state;
        int steps;
        double log;
    } CASES[] = {
        {"<sequence>" LOG(1) WAIT(2) LOG(2) NO LOG(3) "</sequence>", "failed", 3, 12},
        {"<selector>" NO "<sequence>" WAIT(1) NO "</sequence>" LOG(1) LOG(2) "</selector>",
         "passed", 2, 1},
        {"<invert>" WAIT(2) NO "</invert>", "passed", 3, 0},
        {"<invert>" LOG(1) "</invert>", "failed", 1, 1},
        {"<repeat times='3'>" LOG(1) WAIT(2) "</repeat>", "passed", 7, 111},
        {"<repeat times='3'>" LOG(1) "</repeat>", "passed", 3, 111},
        {"<repeat>" LOG(1) "<if test='log &lt; 100'/></repeat>", "failed", 3, 111},
        {"<repeat until='success' times='2'>" LOG(1) NO "</repeat>", "failed", 2, 11},
        {"<repeat until='success'>" LOG(1) "<if test='log > 5'/></repeat>", "passed", 2, 11},
        {"<repeat until='done' times='2'>" LOG(1) NO "</repeat>", "passed", 2, 11},
        {"<timeout seconds='0.05'>" WAIT(9) LOG(1) "</timeout>", "failed", 4, 0},
        {"<timeout seconds='1'>" WAIT(2) LOG(1) "</timeout>", "passed", 3, 1},
        {"<parallel>" WAIT(2) WAIT(4) LOG(1) "</parallel>", "passed", 5, 1},
        {"<parallel until='any'>" WAIT(9) WAIT(2) NO "</parallel>", "passed", 3, 0},
        {"<parallel until='any'>" WAIT(99) "<in-state seconds='0.1'/></parallel>", "passed", 7, 0},
        {"<and>" YES "<or>" NO YES "</or><not>" NO "</not></and>", "passed", 1, 0},
        {"<chance percent='100'/>" LOG(1) "<chance percent='0'/>", "failed", 1, 1},
        {LOG(1) "<if test='false' disabled='true' note='later'/>", "passed", 1, 1},
        {"<timer name='t' seconds='0.1'/><await on='timer' name='t'/>", "passed", 7, 0},
        {"<tween variable='log' to='8' seconds='0.1' ease='in-out'/>", "passed", 7, 8},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        Stage stage = once(CASES[i].tree);
        stage_step(&stage, CASES[i].steps - 1);
        bool was_busy = strcmp(stage_state(&stage, "a"), "busy") == 0;
        stage_step(&stage, 1);
        ck_assert_msg(was_busy && strcmp(stage_state(&stage, "a"), CASES[i].state) == 0, "%s: %s",
                      CASES[i].tree, was_busy ? stage_state(&stage, "a") : "too soon");
        assert_value(&stage, "a", "log", CASES[i].log);
        stage_close(&stage);
    }
}

static int32_t strikes(const Stage *stage)
{
    return ((TsHitbox *)stage_component(stage, "a", TS_HITBOX))->strikes;
}

TEST(every_way_of_aborting_switches_the_sword_off)
{
    static const char *const BRAINS[] = {
        "<reactive-selector><sequence><if test='flag'/>" WAIT(
            99) "</sequence><repeat><strike/></repeat></reactive-selector>",
        "<parallel><if test='not flag'/><cooldown><invert><strike/></invert></cooldown></parallel>",
        "<selector><timeout seconds='9 * not flag'><random><strike/></random></timeout>" WAIT(
            99) "</selector>",
        "<machine><any><transition to='stunned'><if test='flag'/></transition></any><state "
        "name='a'><machine>"
        "<state name='b'><use source='swing.brain'/></state></machine></state><state "
        "name='stunned'/></machine>",
    };
    stage_brain("swing", "<strike/>");
    for (size_t i = 0; i < TS_COUNT(BRAINS); i++) {
        Stage stage = with_brain(BRAINS[i]);
        stage_step(&stage, 5);
        ck_assert_int_eq(strikes(&stage), 1);
        set_flag(&stage, true);
        stage_step(&stage, 1);
        ck_assert_msg(strikes(&stage) == 0, "%s", BRAINS[i]);
        stage_close(&stage);
    }
}

TEST(a_cooldown_outlasts_its_state)
{
    Stage stage =
        with_brain("<machine><state name='a'><cooldown seconds='0.5'><add variable='n'/></cooldown>"
                   "<transition to='b' after='0.05'/></state><state name='b'><transition "
                   "to='a'/></state></machine>");
    stage_step(&stage, 30);
    assert_value(&stage, "a", "n", 1);
    stage_step(&stage, 1);
    assert_value(&stage, "a", "n", 2);
    stage_close(&stage);
}

/* Counts how often each of three children is drawn, and how often the same one comes twice. */
static void draw(const char *avoid, int counts[4])
{
    Stage stage = with_brain(
        stage_join("<random avoid='", avoid,
                   "'><weighted weight='6'><set variable='n' value='1'/></weighted>"
                   "<set variable='n' value='2'/><weighted weight='1 + 2'><set variable='n' "
                   "value='3'/></weighted>"
                   "<weighted weight='0'><set variable='n' value='9'/></weighted></random>",
                   NULL));
    memset(counts, 0, 4 * sizeof *counts);
    for (int i = 0, last = 0; i < 1200; i++) {
        stage_step(&stage, 1);
        int drawn = (int)stage_value(&stage, "a", "n");
        ck_assert_int_le(drawn, 3);
        counts[drawn]++;
        counts[0] += drawn == last;
        last = drawn;
    }
    stage_close(&stage);
}

TEST(random_follows_its_weights_and_avoids_repeats)
{
    int counts[4];
    draw("none", counts);
    ck_assert(abs(counts[1] - 720) < 60 && abs(counts[2] - 120) < 40 && counts[0] > 400);
    draw("last", counts);
    ck_assert(counts[0] == 0 && counts[1] > counts[3] && counts[3] > counts[2]);
    draw("all", counts);
    ck_assert(counts[0] == 0 && counts[1] == 400 && counts[2] == 400);
}

TEST(a_random_time_is_thrown_once)
{
    static const char *const BRAINS[] = {
        "<sequence><wait seconds='random(0, 1)'/><add variable='n'/></sequence>",
        "<machine><state name='a'><transition to='a' after='random(0.02, 1)'><add "
        "variable='n'/></transition></state></machine>"};
    for (size_t i = 0; i < TS_COUNT(BRAINS); i++) {
        Stage stage = with_brain(BRAINS[i]);
        stage_step(&stage, 6000);
        ck_assert_double_eq_tol(stage_value(&stage, "a", "n"), 200, 25);
        stage_close(&stage);
    }
}

TEST(timers_ring_in_any_state_and_restart_by_name)
{
    Stage stage = with_brain(
        "<enter><timer name='beat' seconds='0.5' repeats='true'/><timer name='end' "
        "seconds='9'/></enter>"
        "<when on='spawned'>" LOG(
            7) "<timer name='end' seconds='1.6'/></when>"
               "<when on='timer' name='beat'>" LOG(
                   1) "</when>"
                      "<machine><state name='a'><transition to='b' on='timer' name='end'><timer "
                      "name='beat' seconds='0'/></transition></state>"
                      "<state name='b'><when on='timer'>" LOG(9) "</when></state></machine>");
    ck_assert_int_eq(stage_await(&stage, "a", "b", 200), 97);
    stage_step(&stage, 600);
    assert_value(&stage, "a", "log", 7111);
    stage_close(&stage);
}

TEST(a_machine_returns_to_the_previous_state)
{
    Stage stage = with_brain(
        "<machine><any><transition to='stunned'><if test='flag'/></transition></any>"
        "<state name='walk'><transition back='true'/><transition to='fight' after='0.1'/></state>"
        "<state name='fight'><transition back='true' after='1'/><machine><state "
        "name='wind'><transition to='hit' after='0.1'/></state>"
        "<state name='hit'/></machine></state>"
        "<state name='stunned'><transition back='true'><if test='not "
        "flag'/></transition></state></machine>");
    stage_await(&stage, "a", "hit", 20);
    set_flag(&stage, true);
    stage_step(&stage, 3);
    assert_state(&stage, "a", "stunned");
    set_flag(&stage, false);
    stage_step(&stage, 1);
    assert_state(&stage, "a", "hit");
    ck_assert_int_eq(stage_await(&stage, "a", "wind", 100), 66);
    stage_close(&stage);
}

TEST(used_brains_take_parameters)
{
    stage_brain("digit",
                "<parameter name='d' value='9'/><set variable='log' value='log * 10 + $d'/>");
    stage_brain("twice", "<parameter name='d' value='1'/><use source='digit.brain'><with name='d' "
                         "value='$d * 2'/></use>");
    stage_brain("over", "<parameter name='limit' value='0'/><if test='log > $limit'/>");
    stage_brain(
        "blink",
        "<parameter name='time' value='9'/><variable name='blinks'/><machine><state name='on'>"
        "<transition to='off' after='$time'><add variable='blinks'/></transition></state><state "
        "name='off'/></machine>");
    Stage stage = with_brain("<machine><state name='on'><enter><use source='digit.brain'/><use "
                             "source='twice.brain'><with name='d' value='1 + 2'/></use></enter>"
                             "<transition to='inner'><use source='over.brain'><with name='limit' "
                             "value='90'/></use></transition></state>"
                             "<state name='inner'><machine source='blink.brain'><with name='time' "
                             "value='0.5'/></machine></state></machine>");
    ck_assert_int_eq(stage_await(&stage, "a", "off", 100), 31);
    assert_value(&stage, "a", "log", 96);
    assert_value(&stage, "a", "blinks", 1);
    stage_close(&stage);
}

TEST(expressions_have_functions)
{
    Stage stage = with_brain("");
    assert_value(&stage, "a", "clamp(9, 1, 5) + ceil(0.1) + round(1.5) + sqrt(16)", 12);
    assert_value(&stage, "a", "sin(90) + cos(180) * 2 + angle(0, 1)", 89);
    assert_value(&stage, "a", "distance(home) + (pose.facing == 'right') + player.health.max", 101);
    stage_close(&stage);
}

TEST(a_watch_learns_what_fired_and_why_the_rest_did_not)
{
    Stage stage = with_brain("<machine><state name='a'><transition to='b'><if test='health > 1 and "
                             "n >= 2 * 3'/></transition>"
                             "<transition to='b' after='0.5'/></state><state name='b'/></machine>");
    TsWorld *unwatched = ts_world_clone(stage.world);
    TsWatch watch = {stage_entity(&stage, "a")};
    stage.world->watch = &watch;
    stage_step(&stage, 13);
    ck_assert_str_eq(watch.results.items[0].reason, "n 0, needs at least 6");
    ck_assert_str_eq(watch.results.items[2].reason, "0.2 s in the state, needs 0.5");
    stage_step(&stage, 27);
    ck_assert_uint_eq(watch.history.count, 1);
    ck_assert_str_eq(watch.history.items[0].to->name, "b");
    ck_assert_uint_eq(watch.history.items[0].clock, 30);
    for (int i = 0; i < 40; i++) {
        ts_world_step(unwatched, &stage.commands, NULL, NULL);
    }
    ck_assert(ts_world_hash(unwatched) == ts_world_hash(stage.world));
    ts_world_free(unwatched);
    ts_watch_free(&watch);
    stage_close(&stage);
}

TEST(endless_transitions_are_reported_once_with_their_trail)
{
    static const char *const WAYS_IN[] = {"", " on='damaged'"};
    for (size_t i = 0; i < TS_COUNT(WAYS_IN); i++) {
        Stage stage = with_brain(stage_join(
            "<damage amount='1'/><machine><state name='calm'><transition to='a'", WAYS_IN[i],
            "/></state>\n<state name='a'><transition to='b'/></state><state name='b'>"
            "<transition to='c'/></state><state name='c'><transition to='a'/></state></machine>",
            NULL));
        stage_step(&stage, 1);
        ck_assert_uint_eq(stage.report.problems.count, 1);
        assert_reported(&stage.report, "a.brain:3: warning: transitions went on without end within "
                                       "one step, and were cut off: a → b → c → a");
        stage_step(&stage, 5);
        stage_close(&stage);
    }
}

TEST(a_tween_follows_its_ease)
{
    static const struct {
        const char *ease;
        double quarter;
    } CASES[] = {{"linear", 16}, {"in", 4}, {"out", 28}, {"in-out", 10}};
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        Stage stage = with_brain(
            stage_join("<tween variable='n' to='64' ease='", CASES[i].ease, "'/>", NULL));
        stage_step(&stage, 16);
        assert_value(&stage, "a", "n", CASES[i].quarter);
        stage_close(&stage);
    }
}

TEST(chance_holds_as_often_as_it_says)
{
    Stage stage = with_brain("<sequence><chance percent='25'/><add variable='n'/></sequence>");
    stage_step(&stage, 2000);
    ck_assert_double_eq_tol(stage_value(&stage, "a", "n"), 500, 60);
    stage_close(&stage);
}

TEST(signals_that_answer_each_other_are_cut_off)
{
    stage_actor(
        "a", "",
        "<when on='spawned'><signal name='ping'/></when><when><signal name='ping'/></when>");
    const char *one = stage_object("a", "a", 50, 50, NULL);
    Stage stage = stage_open(STAGE_FIELD, stage_join(one, one, NULL));
    stage_step(&stage, 3);
    assert_reported(&stage.report, "a.brain:1: warning: events raised each other without end");
    stage_close(&stage);
}
