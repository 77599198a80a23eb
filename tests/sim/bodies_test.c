#include "base/number.h"
#include "map/geometry.h"
#include "sim/look.h"
#include "sim/systems/systems.h"
#include "tests/support/stage.h"

static const char *const SHAPES[] = {
    "body.shape=box",
    "body.shape=circle",
    "body.rotates=true;pose.angle=30",
    "body.shape=polygon;body.points=0,0 12,3 4,11",
};

static const char *ball(const char *name, double x, double y, const char *overrides)
{
    stage_prefab("ball", "<body width='12' height='12' friction='0'/>");
    return stage_object("ball", name, x, y, overrides);
}

/* Every level needs a player. This one stays out of the way. */
static const char *bystander(void)
{
    return stage_object("walker", "p", 8, 14, "body.solid=false");
}

TEST(nothing_passes_a_one_tile_wall_at_any_speed)
{
    for (size_t shape = 0; shape < TS_COUNT(SHAPES); shape++) {
        for (int speed = 500; speed <= 20000; speed += 3250) {
            char *overrides =
                ts_format("%s;velocity.x=%d;velocity.y=%d", SHAPES[shape], speed, speed / 7);
            Stage stage = stage_open("    #     |    #     |    #     ",
                                     stage_join(bystander(), ball("b", 60, 50, overrides), NULL));
            free(overrides);
            stage_step(&stage, 30);
            assert_near(ts_world_bounds(stage.world, stage_entity(&stage, "b")).max.x, 128);
            stage_close(&stage);
        }
    }
}

TEST(no_mover_and_no_shot_passes_a_one_tile_wall)
{
    static const char *const RUSHERS[][2] = {
        {"<mover kind='platform' speed='20000'/>", "<steer x='1'/>"},
        {"<mover kind='platform'/>", "<dash speed='20000'/>"},
        {"<mover kind='top-down' speed='20000'/>", "<steer x='1' y='0.1'/>"},
        {"<mover kind='tank' speed='20000'/>", "<steer y='-1'/>"},
        {"<mover kind='path' speed='20000' path='9'/>", ""},
        {"<mover kind='ballistic' speed='20000'/><shot range='1e6' ricochets='99'/>", ""},
        {"<body width='12' height='12' mass='1e6'/><velocity x='20000'/>", ""},
    };
    for (size_t i = 0; i < TS_COUNT(RUSHERS); i++) {
        const char *body = strstr(RUSHERS[i][0], "<body") ? "" : "<body width='12' height='12'/>";
        stage_actor("a", stage_join(body, RUSHERS[i][0], NULL), RUSHERS[i][1]);
        Stage stage = stage_open(
            "    #     |    #     |    #     ",
            stage_join("<object id='9' x='60' y='44'><polyline points='0,0 9000,0'/></object>",
                       bystander(), stage_object("a", "a", 60, 50, NULL),
                       ball("b", 118, 50, "body.mass=0.001"), NULL));
        double furthest = 0;
        for (int tick = 0; tick < 20; tick++) {
            stage_step(&stage, 1);
            furthest = ts_max(furthest, stage_feet(&stage, "a").x);
            ck_assert_double_lt(stage_feet(&stage, "b").x, 122.001);
        }
        ck_assert_msg(furthest > 100 && furthest < 122.001, "%s: %g", RUSHERS[i][0], furthest);
        stage_close(&stage);
    }
}

TEST(nothing_catches_on_the_seam_between_tiles)
{
    for (size_t shape = 0; shape < TS_COUNT(SHAPES); shape++) {
        for (int speed = 60; speed <= 480; speed *= 2) {
            char *overrides = ts_format("%s;velocity.x=%d;body.gravity=2000", SHAPES[shape], speed);
            Stage stage = stage_open("                    |####################",
                                     stage_join(bystander(), ball("b", 26, 32, overrides), NULL));
            free(overrides);
            stage_step(&stage, 60);
            assert_near(stage_velocity(&stage, "b").x, speed);
            assert_near(((TsVec *)stage_component(&stage, "b", TS_POSITION))->x, 26 + speed);
            stage_close(&stage);
        }
    }
}

TEST(a_walker_slides_along_a_wall_and_stops_at_the_map_edge)
{
    Stage stage = stage_open("  #|  #|  #|  #", stage_object("walker", "p", 58, 20, NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_hold(&stage, TS_ACTION_DOWN, true);
    stage_step(&stage, 30);
    assert_near(stage_feet(&stage, "p").y, 20 + 75 / sqrt(2));
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "p").x, 58);
    assert_near(stage_feet(&stage, "p").y, 128);
    stage_close(&stage);
}

TEST(a_bounce_keeps_its_share_and_comes_to_rest)
{
    Stage stage = stage_open(
        "  |  |  |  |  |  |  |  |##",
        stage_join(bystander(), ball("b", 40, 56, "body.gravity=1000;body.bounce=0.5"), NULL));
    while (stage_velocity(&stage, "b").y >= 0) {
        stage_step(&stage, 1);
    }
    while (stage_velocity(&stage, "b").y < 0) {
        stage_step(&stage, 1);
    }
    ck_assert_double_eq_tol(256 - stage_feet(&stage, "b").y, 200 * 0.25, 1);
    stage_step(&stage, 120);
    assert_near(stage_feet(&stage, "b").y, 256);
    assert_near(stage_velocity(&stage, "b").y, 0);
    stage_close(&stage);
}

TEST(friction_and_drag_brake_loose_bodies)
{
    Stage stage = stage_open(
        "          |          |##########",
        stage_join(bystander(),
                   ball("a", 20, 64, "body.gravity=1000;body.friction=0.5;velocity.x=200"),
                   ball("b", 40, 30, "body.drag=6;velocity.x=200"), NULL));
    stage_step(&stage, 12);
    assert_near(stage_velocity(&stage, "a").x, 100);
    assert_near(stage_velocity(&stage, "b").x, 200 * pow(0.9, 12));
    stage_close(&stage);
}

static Stage head_on(const char *first, const char *second)
{
    Stage stage =
        stage_open("          |          ", stage_join(bystander(), ball("a", 100, 50, first),
                                                       ball("b", 130, 50, second), NULL));
    stage_step(&stage, 30);
    return stage;
}

TEST(bodies_trade_momentum_by_mass_and_bounce)
{
    Stage stage = head_on("velocity.x=120", "body.mass=3");
    assert_near(stage_velocity(&stage, "a").x, 30);
    assert_near(stage_velocity(&stage, "b").x, 30);
    stage_close(&stage);

    stage = head_on("velocity.x=120;body.bounce=1;body.shape=circle", "body.mass=3");
    assert_near(stage_velocity(&stage, "a").x, -60);
    assert_near(stage_velocity(&stage, "b").x, 60);
    stage_close(&stage);
}

TEST(layers_masks_and_solidity_decide_who_meets)
{
    static const struct {
        const char *other;
        double speed;
    } CASES[] = {
        {"body.kind=static", 0},
        {"body.kind=static;body.solid=false", 120},
        {"body.kind=static;body.mask=ghosts", 120},
        {"body.kind=static;body.material=swamp", 120},
        {"body.layer=crates", 60},
        {"body.layer=ghosts", 120},
        {"body.mask=ghosts", 120},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        Stage stage = head_on("velocity.x=120;body.mask=default crates", CASES[i].other);
        assert_near(stage_velocity(&stage, "a").x, CASES[i].speed);
        stage_close(&stage);
    }
}

TEST(touches_begin_last_and_end)
{
    stage_brain("pad",
                "<machine><state name='free'><transition to='in' on='entered' tag='player'/>"
                "</state><state name='in'><transition to='held' on='touching' after='0.1'/>"
                "</state><state name='held'><transition to='free' on='left'/></state></machine>");
    stage_prefab("pad", "<body kind='static' solid='false'/><brain source='pad.brain'/>");
    Stage stage = stage_open("      |      ", stage_join(stage_object("walker", "p", 20, 30, NULL),
                                                         stage_object("pad", "pad", 92, 40, NULL),
                                                         ball("b", 92, 18, NULL), NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    ck_assert_int_eq(stage_await(&stage, "pad", "in", 60), 20);
    ck_assert_int_eq(stage_await(&stage, "pad", "held", 60), 6);
    ck_assert_int_eq(stage_await(&stage, "pad", "free", 60), 12);
    stage_close(&stage);
}

TEST(the_fastest_player_still_touches_the_goal)
{
    for (int speed = 3500; speed <= 20000; speed += 1500) {
        Stage stage =
            stage_open("                              |                              ",
                       stage_join(stage_object("walker", "p", 20, 40,
                                               test_own(ts_format("mover.speed=%d", speed))),
                                  stage_object("goal", "g", 500, 64, NULL), NULL));
        stage_hold(&stage, TS_ACTION_RIGHT, true);
        stage_step(&stage, 20);
        ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_WON);
        stage_close(&stage);
    }
}

TEST(a_body_placed_in_the_ground_is_lifted_out)
{
    Stage stage = stage_open("    |    |####|####", stage_object("hero", "p", 64, 85, NULL));
    assert_near(stage_feet(&stage, "p").x, 64);
    assert_near(stage_feet(&stage, "p").y, 64);
    stage_close(&stage);
}

TEST(only_a_side_view_body_falls_out_of_the_map)
{
    Stage stage =
        stage_open("    |    ", stage_join(stage_object("hero", "p", 20, 50, "health.respawn=0"),
                                           ball("a", 60, 20, "body.gravity=900"),
                                           ball("b", 90, 20, "velocity.y=900"), NULL));
    stage_await(&stage, "p", "dead", 60);
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_LOST);
    stage_step(&stage, 20);
    ck_assert(!ts_world_find(stage.world, "a").generation);
    assert_near(stage_feet(&stage, "b").y, 64);
    stage_close(&stage);
}

static const char *const MAP_KINDS[] = {
    "orientation='orthogonal'",
    "orientation='orthogonal' infinite=\"1\"",
    "orientation='isometric'",
    "orientation='isometric' infinite=\"1\"",
    "orientation='staggered' staggeraxis='y' staggerindex='odd'",
    "orientation='staggered' staggeraxis='x' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='16' staggeraxis='y' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='16' staggeraxis='x' staggerindex='odd'",
    "orientation='oblique' skewx='8' skewy='4'",
};

TEST(walls_and_materials_work_on_every_kind_of_map)
{
    const char *ring = "#########|#########|##,,,,,##|##,,,,,##|##,,,,,##|##,,,,,##|##,,,,,##|"
                       "#########|#########";
    for (size_t kind = 0; kind < TS_COUNT(MAP_KINDS); kind++) {
        stage_write_map(ring, "", MAP_KINDS[kind]);
        Stage stage = stage_try(0);
        const TsMap *map = stage.world->content->map;
        for (TsStandardAction action = TS_ACTION_LEFT; action <= TS_ACTION_DOWN; action++) {
            stage.commands = (TsCommands){0};
            stage_hold(&stage, action, true);
            for (int tick = 0; tick < 300; tick++) {
                stage_step(&stage, 1);
                TsCell cell =
                    ts_cell_at(map, *(TsVec *)stage_component(&stage, "player", TS_POSITION));
                ck_assert_msg(cell.x >= 2 && cell.x <= 6 && cell.y >= 2 && cell.y <= 6, "%s",
                              MAP_KINDS[kind]);
                if (tick == 0 && action == TS_ACTION_LEFT) {
                    assert_near(stage_velocity(&stage, "player").x, -75);
                }
            }
        }
        stage_close(&stage);
    }
}

static const char *in_cell(const TsMap *map, const char *prefab, const char *name, TsCell cell)
{
    TsVec centre = ts_box_centre(ts_cell_box(map, cell));
    return stage_object(prefab, name, centre.x, centre.y + 4, NULL);
}

/* Lays the map out once, to learn where its cells are. */
static Stage across(const char *rows, const char *kind)
{
    stage_write_map(rows, "", kind);
    Stage empty = stage_try(0);
    const TsMap *map = empty.world->content->map;
    stage_write_map(rows,
                    stage_join(in_cell(map, "a", "a", (TsCell){1, 2}),
                               in_cell(map, "mark", "mark", (TsCell){9, 2}), NULL),
                    kind);
    stage_close(&empty);
    return stage_try(0);
}

TEST(sight_shots_breaking_and_navigation_work_on_every_kind_of_map)
{
    const char *walled = "###########|    BB     |    BB     |    BB     |    BB     |"
                         "    BB     |           |           |           |###########";
    stage_project("<material name='brick' stops-sight='true'/>");
    stage_prefab("mark", "<player/><tags names='player'/><body width='8' height='8'/><health/>");
    stage_prefab("pick", "<body width='2' height='2'/><mover kind='ballistic' speed='900'/><shot/>"
                         "<hitbox breaks-tiles='true'/>");
    const char *body = "<body width='8' height='8'/><mover kind='top-down' speed='300'/>";
    for (size_t kind = 0; kind < TS_COUNT(MAP_KINDS); kind++) {
        stage_actor("a", body,
                    "<machine><state name='blind'><cooldown seconds='0.5'><emit prefab='pick' "
                    "aim='target'/></cooldown><transition to='through'><sees range='999'/>"
                    "</transition></state><state name='through'/></machine>");
        Stage stage = across(walled, MAP_KINDS[kind]);
        ck_assert_int_gt(stage_await(&stage, "a", "through", 300), 30);
        ck_assert_uint_ge(stage.world->tiles.count, 2);
        assert_near(stage_health(&stage, "mark"), 100);
        stage_close(&stage);

        stage_actor("a", body, "<navigate to='player' within='14'/>");
        stage = across(walled, MAP_KINDS[kind]);
        stage_step(&stage, 150);
        ck_assert_msg(stage_value(&stage, "a", "distance(player)") < 15, "%s", MAP_KINDS[kind]);
        stage_close(&stage);
    }
}

static const char *random_rows(TsRandom *random)
{
    static const char MARKS[] = "          #####//\\\\abS==H,i";
    TsBuffer rows = {0};
    for (int y = 0; y < 12; y++) {
        ts_buffer_puts(&rows, y ? "|" : "");
        for (int x = 0; x < 16; x++) {
            bool open = ts_random_below(random, 2) || (y >= 1 && y <= 3);
            char mark = MARKS[open ? 0 : ts_random_below(random, sizeof MARKS - 1)];
            ts_buffer_putc(&rows, (char)(y == 11 ? '#' : mark));
        }
    }
    return test_own(ts_buffer_take(&rows));
}

static void assert_none_in_walls(Stage *stage, uint64_t seed)
{
    TsWorld *world = stage->world;
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_BODY)) {
        const TsBody *body = COMPONENT(TsBody, TS_BODY, entity);
        TsFilter filter = ts_body_filter(entity, body);
        TsShape shape;
        ts_body_shape(world->content, body, COMPONENT(TsPose, TS_POSE, entity), &shape);
        if (!ts_space_has_room(&world->work->space, &filter, &shape, ts_position(world, entity))) {
            ck_abort_msg("seed %d, tick %d: entity %u is in a wall", (int)seed,
                         (int)ts_world_game(world)->tick, (unsigned)entity.index);
        }
    }
}

static const char *random_cast(TsRandom *random, bool side_view)
{
    const char *top_down = ts_random_below(random, 2)
                               ? "mover.speed=900"
                               : "mover.kind=tank;mover.speed=400;body.width=28;body.rotates=true";
    const char *objects = side_view ? stage_object("hero", "p", 40, 100, "mover.wall-jump=300")
                                    : stage_object("walker", "p", 40, 100, top_down);
    for (int i = 0; i < 8; i++) {
        char *overrides =
            test_own(ts_format("%s;velocity.x=%d;velocity.y=%d;body.bounce=0.%d;body.gravity=%d",
                               SHAPES[i % 4], (int)ts_random_below(random, 20000) - 10000,
                               (int)ts_random_below(random, 20000) - 10000,
                               (int)ts_random_below(random, 10), side_view ? 1500 : 0));
        objects = stage_join(objects, ball("", 90 + 40 * i, 80, overrides), NULL);
    }
    return stage_join(objects, stage_object("guard", "g", 450, 100, NULL), NULL);
}

TEST(random_play_never_leaves_a_body_in_a_wall)
{
    for (uint64_t seed = 0; seed < 54; seed++) {
        TsRandom random = ts_random_seeded(seed, 0);
        bool side_view = seed % 2;
        const char *rows = random_rows(&random);
        stage_write_map(rows, random_cast(&random, side_view),
                        MAP_KINDS[side_view ? 0 : seed / 2 % 9]);
        Stage stage = stage_try(seed);
        /* On slanted maps the cast may start outside, or walled in. */
        TsWorld *world = stage.world;
        TsVec room = ts_box_centre(ts_cell_box(world->content->map, (TsCell){8, 2}));
        TS_EACH (entity, ts_ecs_holders(&world->ecs, side_view ? TS_FROZEN : TS_BODY)) {
            *COMPONENT(TsVec, TS_POSITION, entity) = room;
        }
        for (int tick = 0; tick < 600; tick++) {
            if (ts_random_below(&random, 4) == 0) {
                stage_hold(&stage, ts_random_below(&random, TS_ACTION_INTERACT),
                           ts_random_below(&random, 2));
            }
            stage_step(&stage, 1);
            assert_none_in_walls(&stage, seed);
        }
        stage_close(&stage);
    }
}
