/* Edits to the files of a level that is running. */
#include "base/random.h"
#include "base/text.h"
#include "sim/reload.h"
#include "tests/support/stage.h"

#define WALK "<state name='walk'><steer x='1'/><transition to='rest' after='1'/></state>"
#define REST "<state name='rest'><transition to='walk' after='1'/></state>"

static void reload(Stage *stage)
{
    TsWorld *world = ts_world_reload(stage->world, &stage->report);
    ck_assert_msg(world, "%s", test_report_text(&stage->report));
    ts_world_free(stage->world);
    stage->world = world;
}

static const char *cast(double guard_x)
{
    return stage_join(
        stage_object("hero", "p", 100, 288, ""), stage_object("guard", "g", guard_x, 288, ""),
        stage_object("turret", "t", 330, 288, ""), stage_object("coin", "c", 150, 288, ""), NULL);
}

TEST(a_reload_without_an_edit_changes_nothing)
{
    Stage stage = stage_open(STAGE_FLAT, cast(400));
    TsWorld *undisturbed = ts_world_clone(stage.world);
    TsRandom dice = ts_random_seeded(1, 0);
    for (int tick = 0; tick < 600; tick++) {
        stage_hold(&stage, (TsStandardAction)ts_random_below(&dice, TS_ACTION_PAUSE),
                   tick % 3 == 0);
        stage_hold(&stage, TS_ACTION_RIGHT, tick < 60);
        stage_step(&stage, 1);
        ts_world_step(undisturbed, &stage.commands, NULL, NULL);
        if (tick % 13 == 0) {
            reload(&stage);
        }
        ck_assert_msg(ts_world_hash(stage.world) == ts_world_hash(undisturbed), "tick %d", tick);
    }
    ts_world_free(undisturbed);
    stage_close(&stage);
}

TEST(an_edited_field_takes_effect_and_the_rest_of_play_stays)
{
    stage_actor("ant", STAGE_RUNNER "<health/>", "<machine>" WALK REST "</machine>");
    Stage stage = stage_open(STAGE_FLAT, stage_object("ant", "a", 100, 288, ""));
    stage_step(&stage, 30);
    double x = stage_feet(&stage, "a").x;
    stage_actor("ant",
                "<body width='20' height='60' gravity='2000'/><mover speed='240'/>"
                "<health max='250'/><tags names='big'/>",
                "<machine>" WALK REST "</machine>");
    reload(&stage);
    assert_near(stage_feet(&stage, "a").x, x);
    assert_near(stage_feet(&stage, "a").y, 288);
    assert_near(stage_health(&stage, "a"), 250);
    ck_assert_ptr_nonnull(stage_component(&stage, "a", TS_TAGS));
    stage_step(&stage, 10);
    assert_near(stage_feet(&stage, "a").x, x + 40);
    ck_assert_int_eq(stage_await(&stage, "a", "rest", 60), 21);
    stage_close(&stage);
}

TEST(a_restructured_brain_stays_in_its_state_and_keeps_its_time)
{
    stage_actor("ant", STAGE_RUNNER, "<machine>" WALK REST "</machine>");
    Stage stage = stage_open(STAGE_FLAT, stage_object("ant", "a", 100, 288, ""));
    stage_step(&stage, 91);
    stage_brain("ant",
                "<timer name='x' seconds='9'/><machine initial='walk'>" REST WALK "</machine>");
    reload(&stage);
    assert_state(&stage, "a", "rest");
    ck_assert_int_eq(stage_await(&stage, "a", "walk", 60), 30);
    stage_brain("ant", "<machine><state name='other'/></machine>");
    reload(&stage);
    stage_step(&stage, 1);
    assert_state(&stage, "a", "other");
    stage_close(&stage);
}

TEST(a_task_that_is_edited_away_cleans_up)
{
    stage_actor("ant", STAGE_RUNNER "<hitbox/>", "<strike seconds='9'/>");
    Stage stage = stage_open(STAGE_FLAT, stage_object("ant", "a", 100, 288, ""));
    stage_step(&stage, 2);
    ck_assert_int_eq(((TsHitbox *)stage_component(&stage, "a", TS_HITBOX))->strikes, 1);
    stage_brain("ant", "<wait seconds='9'/>");
    reload(&stage);
    ck_assert_int_eq(((TsHitbox *)stage_component(&stage, "a", TS_HITBOX))->strikes, 0);
    stage_close(&stage);
}

TEST(variables_are_carried_by_name)
{
    const char *brain = "<enter><add variable='b' amount='5'/><add variable='coins' amount='2'/>"
                        "<modify variable='b' multiply='2' seconds='1'/></enter>";
    stage_actor("ant", "<variable name='b' value='1'/><variable name='c' value='1'/>", brain);
    Stage stage = stage_open(STAGE_FLAT, stage_object("ant", "a", 100, 288, ""));
    stage_step(&stage, 2);
    stage_project("<variable name='ammo' value='7'/>");
    stage_actor("ant",
                "<variable name='a' value='3'/><variable name='c' value='4'/>"
                "<variable name='b' value='1'/>",
                brain);
    stage_write_map(STAGE_FLAT, "<object id='1' type='ant' name='a' x='100' y='288'/>", NULL);
    reload(&stage);
    assert_value(&stage, "a", "a * 100 + c", 304);
    assert_value(&stage, "a", "ammo * 100 + coins", 702);
    assert_value(&stage, "a", "b", 12);
    stage_step(&stage, 60);
    assert_value(&stage, "a", "b", 6);
    stage_close(&stage);
}

#define HERO(x) "<object id='1' type='hero' name='p' x='" #x "' y='288'/>"
#define THING(id, type, x)                                                                         \
    "<object id='" #id "' type='" #type "' name='" #type "' x='" #x "' y='288'/>"

TEST(objects_come_go_and_move_and_the_player_stays)
{
    Stage stage = stage_open(STAGE_FLAT, HERO(100) THING(2, coin, 150) THING(3, guard, 900)
                                             THING(4, sign, 700));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 30);
    double x = stage_feet(&stage, "p").x;
    TsEntity guard = stage_entity(&stage, "guard");
    stage_write_map(STAGE_FLAT,
                    THING(5, key, 800) THING(3, guard, 1000) THING(2, coin, 150) HERO(40), NULL);
    reload(&stage);
    assert_near(stage_feet(&stage, "p").x, x);
    assert_state(&stage, "p", "run");
    assert_value(&stage, "p", "home.x", 40);
    assert_value(&stage, "p", "coins", 1);
    assert_near(stage_feet(&stage, "guard").x, 1000);
    ck_assert(ts_entity_equal(stage_entity(&stage, "guard"), guard));
    ck_assert_uint_eq(stage_count(&stage, "coin", NULL, 0), 0);
    ck_assert_uint_eq(stage_count(&stage, "sign", NULL, 0), 0);
    ck_assert_uint_eq(stage_count(&stage, "key", NULL, 0), 1);

    stage_write_map(STAGE_ABOVE "########    ############################",
                    HERO(40) THING(2, coin, 600), NULL);
    reload(&stage);
    ck_assert_uint_eq(stage_count(&stage, "coin", NULL, 0), 1);
    stage_step(&stage, 15);
    ck_assert_double_gt(stage_feet(&stage, "p").y, 290);
    stage_close(&stage);
}

TEST(a_fault_leaves_the_world_as_it_was)
{
    stage_actor("ant", STAGE_RUNNER, "<steer x='1'/>");
    Stage stage = stage_open(STAGE_FLAT, stage_object("ant", "a", 100, 288, ""));
    stage_brain("ant", "<stere x='1'/>");
    ck_assert_ptr_null(ts_world_reload(stage.world, &stage.report));
    assert_reported(&stage.report, "there is no node \"stere\"");
    stage_step(&stage, 10);
    assert_near(stage_feet(&stage, "a").x, 120);
    stage_close(&stage);
}

static const char *some_of(const char *const *parts, size_t count, TsRandom *dice)
{
    const char *text = "";
    for (size_t i = 0; i < count; i++) {
        text = stage_join(text, ts_random_below(dice, 2) ? parts[i] : "", NULL);
    }
    return text;
}

static void write_at_random(TsRandom *dice)
{
    static const char *const COMPONENTS[] = {
        "<body gravity='900'/>",
        "<body shape='polygon' points='0,0 20,0 10,30'/>",
        "<body kind='platform'/>",
        "<mover kind='top-down'/>",
        "<mover kind='path'/>",
        "<health max='5' respawn='0.2'/>",
        "<hitbox active='true'/>",
        "<team name='x'/>",
        "<shot/>",
        "<sleep margin='0'/>",
        "<player/>",
        "<child prefab='coin' x='90'/>",
        "<sprite sheet=':/art/guard.tsx'/>",
        "<emitter prefab='turret-shot' cooldown='0.1' attached='true'/>",
        "<variable name='w'/>"};
    static const char *const NODES[] = {
        "<strike seconds='1'/>",
        "<roam/>",
        "<patrol/>",
        "<navigate to='player'/>",
        "<random><wait seconds='random(0, 1)'/><emit prefab='coin'/></random>",
        "<cooldown seconds='0.1'><modify variable='v' add='1' seconds='0.5'/></cooldown>",
        ("<machine>" WALK REST "</machine>")};
    static const char *const OBJECTS[] = {
        (HERO(100)), (THING(2, ant, 200)), (THING(3, ant, 120)), (THING(4, guard, 260)),
        ("<object id='5' type='ant' x='9' y='99'><properties><property name='mover.path' "
         "type='object' value='6'/></properties></object>")};
    static const char *const ROUTES[] = {"0,0 50,0", "0,0 300,0 300,99 0,99 9,9"};
    stage_actor(
        "ant",
        stage_join(some_of(COMPONENTS, TS_COUNT(COMPONENTS), dice), "<variable name='v'/>", NULL),
        some_of(NODES, TS_COUNT(NODES), dice));
    stage_write_map(ts_random_below(dice, 2) ? STAGE_FLAT : STAGE_FIELD,
                    stage_join(some_of(OBJECTS, TS_COUNT(OBJECTS), dice),
                               "<object id='6' x='9' y='99'><polyline points='",
                               ROUTES[ts_random_below(dice, 2)], "'/></object>", NULL),
                    NULL);
}

TEST(random_edits_leave_each_entity_with_the_components_of_its_archetype)
{
    const TsEcsMask PASSING =
        TS_BIT(TS_PARENT) | TS_BIT(TS_ASLEEP) | TS_BIT(TS_DEAD) | TS_BIT(TS_FROZEN);
    TsRandom dice = ts_random_seeded(7, 0);
    Stage stage = stage_open(STAGE_FLAT, HERO(100));
    for (int edit = 0; edit < 300; edit++) {
        write_at_random(&dice);
        reload(&stage);
        const TsWorld *world = stage.world;
        TsEcsRows rows = ts_ecs_holders(&world->ecs, TS_IDENTITY);
        for (uint32_t i = 0; i < rows.count; i++) {
            const TsIdentity *identity = ts_ecs_at(&world->ecs, rows.entities[i], TS_IDENTITY);
            ck_assert_uint_eq(ts_ecs_mask(&world->ecs, rows.entities[i]) & ~PASSING,
                              world->content->archetypes.items[identity->archetype]->mask);
        }
        stage_step(&stage, 20);
        ts_report_free(&stage.report);
    }
    stage_close(&stage);
}
