/* Finding ways, and following them. */
#include "tests/support/stage.h"

#define GOAL                                                                                       \
    "<variable name='goal' type='object' value='goal'/><variable name='arrived' type='flag'/>"
#define SEEK                                                                                       \
    "<machine><state name='busy'><sequence><navigate to='goal'/><set variable='arrived' "          \
    "value='true'/></sequence>"                                                                    \
    "<transition to='over' on='done'/></state><state name='over'/></machine>"

static const char *seekers(int count, TsCell from, TsCell goal)
{
    const char *objects =
        test_own(ts_format("<object id='99' name='goal' x='%d' y='%d'><point/></object>",
                           goal.x * 32 + 16, goal.y * 32 + 16));
    for (int i = 0; i < count; i++) {
        objects = stage_join(
            objects,
            stage_object("a", "a", from.x * 32 + 16, from.y * 32 + 26 + 32 * (i % 5), NULL), NULL);
    }
    return stage_join(objects, stage_object("walker", "p", 6, 12, "body.solid=false"), NULL);
}

typedef struct Trip {
    int steps;
    double length, lowest;
    bool arrived;
} Trip;

static Trip travel(Stage *stage, int most_steps)
{
    Trip trip = {0};
    for (; strcmp(stage_state(stage, "a"), "over") != 0 && trip.steps < most_steps; trip.steps++) {
        TsVec before = stage_feet(stage, "a");
        stage_step(stage, 1);
        trip.length += ts_vec_distance(before, stage_feet(stage, "a"));
        trip.lowest = ts_max(trip.lowest, stage_feet(stage, "a").y);
    }
    trip.arrived = stage_value(stage, "a", "arrived and distance(goal) < 1") != 0;
    return trip;
}

static Trip trip_through(const char *rows, const char *components, TsCell goal)
{
    stage_actor("a", stage_join(GOAL, components, NULL), SEEK);
    Stage stage = stage_open(rows, seekers(1, (TsCell){1, 1}, goal));
    Trip trip = travel(&stage, 1000);
    stage_close(&stage);
    return trip;
}

TEST(a_way_is_smooth_and_nearly_the_shortest)
{
    Trip trip = trip_through(
        "      #       |      #       |      #       |      #       |              |              ",
        STAGE_FLYER, (TsCell){12, 1});
    double shortest = ts_vec_length((TsVec){134, 90}) + 52 + ts_vec_length((TsVec){166, 90});
    ck_assert(trip.arrived);
    ck_assert_double_lt(trip.length, shortest * 1.06);
    ck_assert_double_lt(trip.steps, trip.length / 2 + 8);
}

/* Along the grid's eight directions, this way would be 8% longer. */
TEST(a_way_takes_straight_legs_at_any_angle)
{
    Trip trip =
        trip_through("           #           |           #           |           #           |"
                     "           #           |           #           |"
                     "                       |                       ",
                     STAGE_FLYER, (TsCell){21, 1});
    ck_assert(trip.arrived);
    ck_assert_double_lt(trip.length, (2 * ts_vec_length((TsVec){294, 122}) + 52) * 1.03);
}

TEST(a_wide_body_passes_up_a_narrow_gap)
{
    const char *rows = "    #    |         |    #    |    #    |         |         |    #    ";
    ck_assert_double_lt(trip_through(rows, STAGE_FLYER, (TsCell){7, 1}).lowest, 64);
    Trip wide = trip_through(rows, "<body width='64' height='64'/><mover kind='top-down'/>",
                             (TsCell){7, 1});
    ck_assert(wide.arrived && wide.lowest > 190);
}

TEST(costly_ground_is_crossed_only_when_that_pays)
{
    ck_assert_double_lt(trip_through("    ,    |    ,    |    ,    |    ,    |    ,    |         ",
                                     STAGE_FLYER, (TsCell){7, 1})
                            .lowest,
                        70);
    Trip around = trip_through("    ^    |    ^    |    ^    |    ^    |    ^    |         ",
                               STAGE_FLYER, (TsCell){7, 1});
    ck_assert(around.arrived && around.lowest > 180);
}

TEST(it_fails_without_a_way_and_cuts_no_corner)
{
    Trip trip =
        trip_through("   #  |   #  |  #   |  #   ",
                     "<body width='2' height='2'/><mover kind='top-down'/>", (TsCell){5, 1});
    ck_assert(!trip.arrived && trip.steps < 5 && trip.length == 0);
}

TEST(it_plans_anew_when_a_tile_or_a_door_changes)
{
    const char *rows = "           |           |######## ##|           |           ";
    stage_actor("a", GOAL STAGE_FLYER, SEEK);
    stage_actor("mason", "",
                "<machine><state name='a'><transition to='b' after='0.3'><set-tile layer='ground'/>"
                "<set-tile layer='ground' x='192' gid='1'/></transition></state><state "
                "name='b'/></machine>");
    Stage stage = stage_open(rows, stage_join(seekers(1, (TsCell){1, 1}, (TsCell){1, 4}),
                                              stage_object("mason", "", 80, 80, NULL), NULL));
    Trip trip = travel(&stage, 1000);
    ck_assert(trip.arrived && trip.length < 200);
    stage_close(&stage);

    stage = stage_open(rows, stage_join(seekers(1, (TsCell){1, 1}, (TsCell){1, 4}),
                                        stage_object("door", "door", 272, 128, NULL), NULL));
    ((TsBody *)stage_component(&stage, "door", TS_BODY))->solid = false;
    stage_step(&stage, 20);
    assert_state(&stage, "a", "busy");
    ((TsBody *)stage_component(&stage, "door", TS_BODY))->solid = true;
    ck_assert_int_lt(travel(&stage, 1000).steps, 5);
    stage_close(&stage);
}

/* Corridors one cell wide, between the odd cells. */
static const char *maze(uint64_t seed, int side)
{
    TsRandom random = ts_random_seeded(seed, 0);
    int pitch = side + 1;
    char *rows = test_own(ts_alloc((size_t)side, (size_t)pitch));
    for (int at = 0; at < side * pitch - 1; at++) {
        rows[at] = at % pitch == side ? '|' : '#';
    }
    TS_ARRAY(int) trail = {0};
    ts_array_push(&trail, pitch + 1);
    rows[pitch + 1] = ' ';
    while (trail.count) {
        int at = trail.items[--trail.count];
        for (uint32_t turn = ts_random_below(&random, 4), i = 0; i < 4; i++) {
            int step = (int[]){1, pitch, -1, -pitch}[(turn + i) % 4];
            int next = at + 2 * step;
            if (next > 0 && next < (side - 1) * pitch && rows[next] == '#') {
                rows[at + step] = rows[next] = ' ';
                ts_array_push(&trail, at);
                ts_array_push(&trail, next);
                break;
            }
        }
    }
    ts_array_free(&trail);
    return rows;
}

TEST(no_mover_snags_in_a_maze)
{
    static const char *const MOVERS[] = {
        "<body width='20' height='20'/><mover kind='top-down' speed='240'/>",
        "<body width='32' height='32'/><mover kind='top-down' speed='240'/>",
        "<body width='28' shape='circle'/><mover kind='top-down' speed='240' speed-up='0.3' "
        "slow-down='0.3'/>",
        "<body width='28' height='28'/><mover kind='tank' speed='240' turn-speed='360'/>",
        "<body width='22' height='20' rotates='true'/><mover kind='tank' speed='240' "
        "turn-speed='360' slow-down='0.1'/>",
    };
    for (uint64_t seed = 0; seed < 20; seed++) {
        stage_actor("a", stage_join(GOAL, MOVERS[seed % TS_COUNT(MOVERS)], NULL), SEEK);
        Stage stage = stage_open(maze(seed, 15), seekers(1, (TsCell){1, 1}, (TsCell){13, 13}));
        Trip trip = travel(&stage, 4000);
        ck_assert_msg(trip.arrived && trip.steps < trip.length, "seed %d: %d steps for %d px",
                      (int)seed, trip.steps, (int)trip.length);
        stage_close(&stage);
    }
}

TEST(many_share_one_search_which_a_snapshot_resumes)
{
    stage_actor("a", GOAL "<body width='20' height='20' solid='false'/><mover kind='top-down'/>",
                SEEK);
    const char *rows = maze(1, 101);
    Stage stage = stage_open(rows, seekers(200, (TsCell){1, 1}, (TsCell){99, 99}));
    stage_step(&stage, 1);
    const TsNavigation *navigation = &stage.world->navigation;
    ck_assert_uint_eq(navigation->count, 1);
    ck_assert_uint_gt(navigation->searches[0].open.count, 0);
    ck_assert_uint_lt(navigation->searches[0].visits.count, (size_t)2 * TS_NAV_BUDGET);
    assert_value(&stage, "a", "distance(home)", 0);
    TsWorld *copy = ts_world_clone(stage.world);
    for (int step = 0; step < 60; step++) {
        stage_step(&stage, 1);
        ts_world_step(copy, &stage.commands, NULL, NULL);
        ck_assert_uint_le(navigation->count, 1);
    }
    ck_assert(ts_world_hash(copy) == ts_world_hash(stage.world));
    ck_assert_double_gt(stage_value(&stage, "a", "distance(home)"), 20);
    ts_world_free(copy);
    stage_close(&stage);
}

TEST(a_tank_bot_crosses_a_maze_to_kill_its_target)
{
    stage_prefab("shell", "<body width='4' height='4'/><shot range='200'/><hitbox "
                          "damage='40'/><mover kind='ballistic' speed='400'/>");
    stage_prefab("depot", "<tags names='depot'/><body width='24' height='24'/><health/>");
    stage_actor(
        "tank", "<body width='26' height='26'/><mover kind='tank' speed='160' turn-speed='360'/>",
        "<sequence><parallel until='any'><roam/><sees tag='depot' range='120'/></parallel>"
        "<parallel><not><lost/></not><repeat><aim lead='400'/></repeat><repeat "
        "until='done'><facing within='3'/>"
        "<cooldown seconds='0.5'><emit prefab='shell'/></cooldown></repeat></parallel></sequence>");
    Stage stage = stage_open(
        maze(3, 11), stage_join(stage_object("tank", "tank", 48, 61, NULL),
                                stage_object("depot", "depot", 304, 316, NULL),
                                stage_object("walker", "p", 6, 12, "body.solid=false"), NULL));
    for (int second = 0; second < 300 && stage_count(&stage, "depot", NULL, 0); second++) {
        stage_step(&stage, 60);
    }
    ck_assert_uint_eq(stage_count(&stage, "depot", NULL, 0), 0);
    ck_assert_double_gt(stage_value(&stage, "tank", "distance(home)"), 200);
    stage_close(&stage);
}

TEST(a_chaser_catches_a_target_that_moves_and_a_coward_gets_away)
{
    stage_actor("a", "<body width='20' height='20'/><mover kind='top-down' speed='200'/>",
                "<machine><state name='chase'><find/><navigate within='24'/><transition to='flee' "
                "on='done'><near/></transition></state>"
                "<state name='flee'><navigate to='away'/></state></machine>");
    Stage stage = stage_open("      #             |      #             |      #      #      |      "
                             "       #      |             #      ",
                             stage_join(stage_object("a", "a", 48, 58, NULL),
                                        stage_object("walker", "p", 260, 30, NULL), NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_await(&stage, "a", "flee", 260);
    stage_step(&stage, 120);
    ck_assert_double_gt(stage_value(&stage, "a", "distance(player)"), 150);
    stage_close(&stage);
}
