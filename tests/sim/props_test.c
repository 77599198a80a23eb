/* The standard prefabs that stand about in a level, and what the game remembers of them. */
#include "sim/progress_take.h"
#include "sim/readout.h"
#include "tests/support/stage.h"

#define AT(prefab, x, overrides) stage_object(prefab, prefab, x, 288, overrides)

static Stage level(const char *objects)
{
    return stage_open(STAGE_FLAT, stage_join(AT("hero", 100, NULL), objects, NULL));
}

/* An object with an id, which is what the game remembers it by. */
static const char *numbered(int id, const char *object)
{
    return test_own(ts_format("<object id='%d'%s", id, object + strlen("<object")));
}

static void walk(Stage *stage, TsStandardAction way, int steps)
{
    stage_hold(stage, way, true);
    stage_step(stage, steps);
    stage_hold(stage, way, false);
}

static void die(Stage *stage)
{
    ((TsVec *)stage_component(stage, "hero", TS_POSITION))->y = 1000;
    stage_await(stage, "hero", "dead", 10);
    stage_await(stage, "hero", "idle", 200);
}

TEST(a_coin_counts_once_and_is_gone)
{
    Stage stage = level(stage_join(AT("coin", 150, NULL), AT("coin", 200, "variable.worth=5"),
                                   AT("coin", 900, NULL), AT("guard", 900, NULL), NULL));
    walk(&stage, TS_ACTION_RIGHT, 10);
    assert_value(&stage, "hero", "coins", 1);
    walk(&stage, TS_ACTION_RIGHT, 30);
    assert_value(&stage, "hero", "coins", 6);
    ck_assert_uint_eq(stage_count(&stage, "coin", NULL, 0), 1);
    stage_close(&stage);
}

TEST(a_door_is_solid_until_the_player_with_a_key_touches_it)
{
    Stage stage =
        level(stage_join(AT("key", 30, NULL), AT("door", 200, NULL),
                         stage_object("door", "second", 300, 288, "variable.uses-key=true"),
                         stage_object("door", "third", 400, 288, NULL), NULL));
    TsVec size = ts_box_size(ts_world_bounds(stage.world, stage_entity(&stage, "door")));
    ck_assert(size.x == 32 && size.y == 96);
    walk(&stage, TS_ACTION_RIGHT, 60);
    assert_near(stage_feet(&stage, "hero").x, 172);
    walk(&stage, TS_ACTION_LEFT, 40);
    assert_state(&stage, "door", "closed");
    die(&stage);
    walk(&stage, TS_ACTION_RIGHT, 120);
    assert_state(&stage, "door", "open");
    assert_near(stage_feet(&stage, "hero").x, 372);
    stage_close(&stage);
}

TEST(a_switch_and_a_trigger_signal_what_they_are_linked_to)
{
    Stage stage = level(stage_join(
        AT("switch", 100, "variable.link=5"), numbered(5, AT("door", 200, "variable.locked=true")),
        numbered(6, stage_object("door", "far", 900, 288, NULL)),
        "<object type='trigger' x='300' y='0' width='10' height='288'><properties>"
        "<property name='variable.link' type='object' value='6'/><property name='variable.signal' "
        "value='open'/>"
        "</properties></object>",
        NULL));
    stage_step(&stage, 5);
    assert_state(&stage, "door", "closed");
    stage_tap(&stage, TS_ACTION_INTERACT);
    assert_state(&stage, "door", "open");
    walk(&stage, TS_ACTION_RIGHT, 37);
    assert_state(&stage, "far", "closed");
    walk(&stage, TS_ACTION_RIGHT, 1);
    assert_state(&stage, "far", "open");
    stage_close(&stage);
}

TEST(a_platform_carries_a_rider_there_and_back)
{
    Stage stage = stage_open(
        STAGE_FLAT,
        stage_join("<object id='3' x='100' y='200'><polyline points='0,0 120,0'/></object>",
                   stage_object("platform", "lift", 100, 216, "mover.path=3"),
                   stage_object("hero", "hero", 100, 200, NULL), NULL));
    stage_step(&stage, 120);
    assert_near(stage_feet(&stage, "hero").x, 220);
    stage_step(&stage, 120);
    assert_near(stage_feet(&stage, "hero").x, 100);
    assert_near(stage_feet(&stage, "hero").y, 200);
    stage_close(&stage);
}

TEST(a_guard_walks_its_route)
{
    Stage stage =
        level(stage_join("<object id='3' x='800' y='288'><polyline points='0,0 250,0'/></object>",
                         AT("guard", 800, "mover.path=3"), NULL));
    stage_step(&stage, 301);
    assert_near(stage_feet(&stage, "guard").x, 1050);
    stage_step(&stage, 301);
    assert_near(stage_feet(&stage, "guard").x, 800);
    assert_state(&stage, "guard", "patrol");
    stage_close(&stage);
}

TEST(a_spawner_keeps_to_its_interval_and_its_number)
{
    stage_prefab("imp", "<lifetime seconds='10'/>");
    Stage stage =
        level(AT("spawner", 900, "emitter.prefab=imp;emitter.cooldown=1;emitter.most-alive=3"));
    stage_step(&stage, 90);
    ck_assert_uint_eq(stage_count(&stage, "imp", NULL, 0), 2);
    stage_step(&stage, 400);
    ck_assert_uint_eq(stage_count(&stage, "imp", NULL, 0), 3);
    stage_step(&stage, 400);
    ck_assert_uint_eq(stage_count(&stage, "imp", NULL, 0), 3);
    stage_close(&stage);
}

TEST(a_turret_shoots_what_it_sees_with_a_cooldown)
{
    Stage stage =
        level(stage_join(AT("turret", 300, NULL), AT("door", 600, NULL),
                         stage_object("turret", "hidden", 700, 288, "variable.range=900"), NULL));
    stage_step(&stage, 100);
    assert_near(stage_health(&stage, "hero"), 90);
    stage_step(&stage, 60);
    assert_near(stage_health(&stage, "hero"), 80);
    assert_state(&stage, "hidden", "idle");
    assert_near(stage_feet(&stage, "turret").x, 300);
    stage_close(&stage);
}

TEST(each_can_be_hidden_by_a_prefab_that_extends_it)
{
    static const char *const NAMES[] = {"coin",    "key",        "door", "switch",
                                        "trigger", "checkpoint", "exit", "sign",
                                        "spawner", "turret",     "room"};
    const char *objects = "";
    for (size_t i = 0; i < TS_COUNT(NAMES); i++) {
        test_write(stage_join(NAMES[i], ".prefab", NULL),
                   stage_join("<prefab version='1' extends='", NAMES[i], "'/>", NULL));
        objects = stage_join(objects, AT(NAMES[i], 900, NULL), NULL);
    }
    Stage stage = level(objects);
    assert_value(&stage, "turret", "range", 256);
    stage_close(&stage);
}

TEST(a_sign_shows_its_text_and_holds_the_game)
{
    Stage stage =
        level(stage_join(AT("sign", 100, "variable.text=Beware"), AT("guard", 900, NULL), NULL));
    stage_step(&stage, 5);
    const TsTalk *talk = ts_world_talk(stage.world);
    ck_assert_int_eq(talk->kind, TS_LINE_NONE);
    stage_tap(&stage, TS_ACTION_INTERACT);
    stage_step(&stage, 1);
    ck_assert_str_eq(ts_names_text(&stage.world->content->names, talk->text), "Beware");
    double x = stage_feet(&stage, "guard").x;
    stage_hold(&stage, TS_ACTION_JUMP, true);
    stage_step(&stage, 30);
    ck_assert(ts_world_awaits_answer(stage.world) && stage_feet(&stage, "guard").x == x);
    walk(&stage, TS_ACTION_INTERACT, 10);
    ck_assert(!talk->kind && stage_feet(&stage, "guard").x != x && stage_grounded(&stage, "hero"));
    assert_state(&stage, "sign", "waiting");
    stage_close(&stage);
}

TEST(death_and_checkpoints_reset_what_is_declared_so)
{
    stage_project("<variable name='coins' on-death='checkpoint'/><variable name='kept'/><variable "
                  "name='lost' scope='map' value='1' on-death='reset'/>"
                  "<variable name='combo' scope='player' on-checkpoint='reset'/>");
    stage_actor("giver", "<body kind='static' solid='false'/>",
                "<when on='entered' tag='player'><add variable='kept'/><add variable='lost'/><add "
                "variable='other.combo'/></when>");
    const char *returning = "persistence.on-death=reset";
    Stage stage = level(stage_join(AT("giver", 150, NULL), AT("coin", 150, returning),
                                   AT("checkpoint", 250, NULL), AT("coin", 350, returning),
                                   AT("giver", 350, NULL), NULL));
    walk(&stage, TS_ACTION_RIGHT, 60);
    assert_state(&stage, "checkpoint", "lit");
    assert_value(&stage, "hero", "coins * 1000 + kept * 100 + lost * 10 + combo", 2231);
    die(&stage);
    assert_near(stage_feet(&stage, "hero").x, 250);
    assert_near(stage_feet(&stage, "hero").y, 288);
    assert_value(&stage, "hero", "coins * 1000 + kept * 100 + lost * 10 + combo", 1210);
    ck_assert_uint_eq(stage_count(&stage, "coin", NULL, 0), 1);
    stage_close(&stage);
}

/* The first map has a coin, a key and a door on the way to its exit. */
static Stage two_maps(void)
{
    stage_project("<variable name='visits' scope='map'/><variable name='heat' "
                  "on-leave='reset'/><variable name='title' type='text'/>");
    stage_actor("rules", "",
                "<enter><add variable='visits'/><add variable='heat'/><set variable='title' "
                "value='Sir &lt;Ada>'/></enter>");
    stage_write_map(STAGE_FLAT,
                    stage_join(stage_object("exit", "west", 500, 288,
                                            "variable.map=level.tmx;variable.arrival=exit"),
                               NULL),
                    NULL);
    ck_assert_int_eq(rename("level.tmx", "cave.tmx"), 0);
    return level(
        stage_join(numbered(1, AT("coin", 150, NULL)), numbered(2, AT("key", 170, NULL)),
                   numbered(3, AT("door", 220, NULL)),
                   numbered(4, AT("exit", 400, "variable.map=cave.tmx;variable.arrival=west")),
                   AT("rules", 0, NULL), AT("checkpoint", 300, NULL), NULL));
}

TEST(an_exit_leads_to_a_named_object_and_the_way_back_finds_things_as_they_were)
{
    Stage stage = two_maps();
    ((TsHealth *)stage_component(&stage, "hero", TS_HEALTH))->current = 40;
    walk(&stage, TS_ACTION_RIGHT, 55);
    ck_assert(ts_world_is_leaving(stage.world));
    stage_step(&stage, 30);
    assert_near(stage_feet(&stage, "hero").x, 500);
    assert_value(&stage, "hero", "health + coins + keys + visits + heat + game.tick",
                 40 + 1 + 1 + 85);
    walk(&stage, TS_ACTION_RIGHT, 20);
    walk(&stage, TS_ACTION_LEFT, 15);
    stage_step(&stage, 2);
    assert_near(stage_feet(&stage, "hero").x, 400);
    assert_value(&stage, "hero", "visits * 10 + heat", 21);
    assert_state(&stage, "door", "open");
    ck_assert_uint_eq(stage_count(&stage, "coin", NULL, 0), 0);
    die(&stage);
    stage_step(&stage, 5);
    assert_near(stage_feet(&stage, "hero").x, 400);
    stage_close(&stage);
}

TEST(on_a_single_map_an_exit_wins)
{
    Stage stage = two_maps();
    ts_world_free(stage.world);
    stage.world =
        ts_runner_launch(test_files(), stage.assets, &(TsLaunch){"level.tmx"}, &stage.report);
    walk(&stage, TS_ACTION_RIGHT, 55);
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_WON);
    stage_close(&stage);
}

/* Continues the game on a map with these objects. */
static void continue_with(Stage *stage, const char *objects)
{
    TsProgress *taken = ts_progress_take(stage->world);
    stage_write_map(STAGE_FLAT, objects, NULL);
    ts_world_free(stage->world);
    stage->world = ts_runner_launch(test_files(), stage->assets,
                                    &(TsLaunch){".", .start.progress = taken}, &stage->report);
    ts_progress_free(taken);
    stage_step(stage, 1);
}

TEST(a_saved_player_follows_a_start_or_checkpoint_that_has_moved_or_gone)
{
    const char *hero = numbered(1, AT("hero", 60, NULL));
    Stage stage = stage_open(STAGE_FLAT, numbered(1, AT("hero", 100, NULL)));
    continue_with(&stage, stage_join(hero, numbered(2, AT("checkpoint", 200, NULL)), NULL));
    assert_near(stage_feet(&stage, "hero").x, 60);
    walk(&stage, TS_ACTION_RIGHT, 50);
    continue_with(&stage, stage_join(hero, numbered(2, AT("checkpoint", 700, NULL)), NULL));
    assert_near(stage_feet(&stage, "hero").x, 700);
    continue_with(&stage, hero);
    assert_near(stage_feet(&stage, "hero").x, 60);
    stage_close(&stage);
}

TEST(one_whose_death_is_still_playing_is_not_saved_as_gone)
{
    stage_actor("boss", "<health linger='9'/><persistence/>",
                "<machine><state name='alive'><damage who='self' amount='1000'/>"
                "<transition to='dying' on='died'/></state>"
                "<state name='dying'><wait seconds='1'/><transition to='dead' on='done'/></state>"
                "<state name='dead'/></machine>");
    const char *objects =
        stage_join(AT("hero", 100, NULL), numbered(9, AT("boss", 500, NULL)), NULL);
    Stage stage = stage_open(STAGE_FLAT, objects);
    stage_await(&stage, "boss", "dying", 5);
    stage_step(&stage, 10);
    continue_with(&stage, objects);
    stage_await(&stage, "boss", "dead", 70);
    continue_with(&stage, objects);
    ck_assert(!ts_ecs_alive(&stage.world->ecs, stage.world->placed.items[1]));
    stage_close(&stage);
}

TEST(a_saved_game_outlives_an_update)
{
    Stage stage = two_maps();
    walk(&stage, TS_ACTION_RIGHT, 45);
    TsProgress *taken = ts_progress_take(stage.world);
    TsXml *xml = ts_xml_new("save.xml", "progress");
    ts_progress_write(taken, xml, xml->root);
    TsBuffer text = {0};
    ts_xml_write(xml, &text);
    TsXml *saved = ts_xml_parse(&text, "save.xml", &stage.report);
    TsProgress *read = ts_progress_read(saved->root, "save.xml", &stage.report);

    stage_project("<variable name='new' value='7'/><variable name='title' type='text'/><variable "
                  "name='visits' scope='map' max='0'/>");
    stage_brain("rules", "");
    ts_world_free(stage.world);
    stage.world = ts_runner_launch(test_files(), stage.assets,
                                   &(TsLaunch){".", .start.progress = read}, &stage.report);
    stage_step(&stage, 1);
    assert_near(stage_feet(&stage, "hero").x, 300);
    assert_value(&stage, "hero", "new * 100 + coins * 10 + keys + visits", 711);
    assert_state(&stage, "door", "open");
    TsReadout title = {0};
    ck_assert(ts_readout(stage.world, ts_subject_of_players(stage.world), "title", &title));
    ck_assert_str_eq(title.text, "Sir <Ada>");
    ck_assert(
        !ts_readout(stage.world, ts_subject_of_players(stage.world), "player2.health", &title));

    ts_xml_set(saved, saved->root->first, "player", "9");
    ck_assert_ptr_null(ts_progress_read(saved->root, "save.xml", &stage.report));
    assert_reported(&stage.report, "save.xml:3: player is \"9\", not a whole number from 0 to 4");
    ts_progress_free(read);
    ts_progress_free(taken);
    ts_xml_free(saved);
    ts_xml_free(xml);
    stage_close(&stage);
}
