#include "tests/support/stage.h"

#define ROW "                    |"
#define FIELD ROW ROW ROW ROW ROW ROW ROW ROW ROW "                    "

static const char *dummy(const char *name, double x, double y, const char *overrides)
{
    stage_prefab("dummy", "<body width='20' height='20' solid='false'/><health linger='100'/>"
                          "<tags names='dummy'/>");
    return stage_object("dummy", name, x, y + 10, overrides);
}

static const char *bystander(void)
{
    return stage_object("walker", "p", 8, 14, NULL);
}

/* A gun at (100, 100) that fires once, to the right. */
static Stage firing(const char *rows, const char *shot, const char *emitter, const char *others)
{
    stage_prefab_over("bullet",
                      "<body shape='circle' width='4'/>"
                      "<mover kind='ballistic' speed='600'/><shot/>",
                      shot);
    stage_prefab_over("gun",
                      "<body kind='static' solid='false' width='20' height='20'/><health/>"
                      "<emitter prefab='bullet' cooldown='100'/>",
                      emitter);
    return stage_open(
        rows, stage_join(bystander(), stage_object("gun", "gun", 100, 110, NULL), others, NULL));
}

static TsVec value_of(const Stage *stage, TsEntity entity, TsComponent component)
{
    return *(TsVec *)ts_ecs_at(&stage->world->ecs, entity, component);
}

static TsVec only_bullet(const Stage *stage, TsComponent component)
{
    TsEntity bullet = {0};
    ck_assert_uint_eq(stage_count(stage, "bullet", &bullet, 1), 1);
    return value_of(stage, bullet, component);
}

TEST(a_swing_hits_each_foe_once_and_no_friend)
{
    const char *objects = stage_object("hero", "p", 100, 320, "body.gravity=0");
    for (int i = 0; i < 20; i++) {
        objects =
            stage_join(objects, dummy(test_own(ts_format("d%d", i)), 130 + i, 300, NULL), NULL);
    }
    Stage stage =
        stage_open(FIELD, stage_join(objects, dummy("pal", 150, 300, "team.name=players"), NULL));
    for (int swing = 1; swing <= 2; swing++) {
        stage_tap(&stage, TS_ACTION_ATTACK);
        ((TsVec *)stage_component(&stage, "d0", TS_VELOCITY))->x = 0;
        stage_step(&stage, 17);
        assert_near(stage_health(&stage, "d0"), 100 - 30 * swing);
        assert_near(stage_health(&stage, "d19"), 100 - 30 * swing);
    }
    assert_near(stage_health(&stage, "pal"), 100);
    stage_close(&stage);
}

static double health_after_contact(const char *saw, const char *victim)
{
    stage_prefab("saw", "<body solid='false'/><hitbox area='body' active='true'/>");
    Stage stage = stage_open(FIELD, stage_join(bystander(), stage_object("saw", "s", 200, 216, saw),
                                               dummy("d", 200, 200, victim), NULL));
    stage_step(&stage, 61);
    double health = stage_health(&stage, "d");
    stage_close(&stage);
    return health;
}

TEST(repeat_grace_and_invulnerability_ration_damage)
{
    assert_near(health_after_contact(NULL, NULL), 90);
    assert_near(health_after_contact("hitbox.repeat=0.25", NULL), 50);
    assert_near(health_after_contact("hitbox.repeat=0.1", "health.grace=0.5"), 70);
    assert_near(health_after_contact(NULL, "health.invulnerable=true"), 100);
    assert_near(health_after_contact(NULL, "hurtbox.y=-40;hurtbox.height=10"), 100);
}

TEST(a_solid_body_hurts_by_touch)
{
    stage_prefab("spikes", "<body kind='static'/><hitbox area='body' active='true' repeat='1'/>");
    Stage stage = stage_open(FIELD, stage_join(stage_object("hero", "p", 100, 100, NULL),
                                               stage_object("spikes", "s", 100, 140, NULL), NULL));
    stage_step(&stage, 100);
    assert_near(stage_feet(&stage, "p").y, 108);
    assert_near(stage_health(&stage, "p"), 80);
    stage_close(&stage);
}

TEST(hit_stop_freezes_both_and_knock_back_follows_mass)
{
    stage_prefab("ram", "<body solid='false'/><velocity x='60'/>"
                        "<hitbox area='body' active='true' hit-stop='0.1' knock-back='300'/>");
    Stage stage =
        stage_open(FIELD, stage_join(bystander(), stage_object("ram", "r", 180, 216, NULL),
                                     dummy("d", 200, 200, "body.mass=2"), NULL));
    stage_step(&stage, 7);
    assert_near(stage_feet(&stage, "r").x, 181);
    assert_near(stage_feet(&stage, "d").x, 200);
    stage_step(&stage, 1);
    assert_near(stage_feet(&stage, "r").x, 182);
    assert_near(stage_feet(&stage, "d").x, 202.5);
    assert_near(stage_health(&stage, "d"), 90);
    stage_close(&stage);
}

static double walked_through_a_thorn(const char *mass)
{
    stage_prefab("thorn", "<body kind='static' solid='false'/>"
                          "<hitbox area='body' active='true' knock-back='300'/>");
    Stage stage = stage_open(FIELD, stage_join(stage_object("walker", "p", 200, 200, mass),
                                               stage_object("thorn", "t", 210, 210, NULL), NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 10);
    assert_near(stage_health(&stage, "p"), 90);
    double walked = stage_feet(&stage, "p").x - 200;
    stage_close(&stage);
    return walked;
}

TEST(one_too_heavy_to_be_knocked_back_walks_on)
{
    ck_assert_double_lt(walked_through_a_thorn("body.mass=299"), 3);
    assert_near(walked_through_a_thorn("body.mass=301"), 25);
}

TEST(a_hazard_hurts_twice_a_second_and_a_potion_heals_to_the_full)
{
    stage_brain("potion", "<machine><state name='full'><transition to='drunk' on='entered'>"
                          "<heal who='other' amount='500'/><destroy/></transition></state>"
                          "<state name='drunk'/></machine>");
    stage_prefab("potion", "<body kind='static' solid='false'/><brain source='potion.brain'/>");
    Stage stage =
        stage_open("^     ", stage_join(stage_object("walker", "p", 16, 20, "health.grace=0"),
                                        stage_object("potion", "x", 130, 32, NULL), NULL));
    stage_step(&stage, 31);
    assert_near(stage_health(&stage, "p"), 50);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 60);
    assert_near(stage_health(&stage, "p"), 100);
    ck_assert_uint_eq(stage_count(&stage, "potion", NULL, 0), 0);
    stage_close(&stage);
}

TEST(the_fastest_shot_hits_the_first_in_its_way_and_never_its_owner)
{
    Stage stage =
        firing(FIELD, "<mover speed='20000'/>", "",
               stage_join(dummy("far", 300, 100, NULL), dummy("near", 200, 100, NULL), NULL));
    stage_step(&stage, 10);
    assert_near(stage_health(&stage, "near"), 90);
    assert_near(stage_health(&stage, "far"), 100);
    assert_near(stage_health(&stage, "gun"), 100);
    ck_assert_uint_eq(stage_count(&stage, "bullet", NULL, 0), 0);
    stage_close(&stage);
}

TEST(a_shot_leaves_a_solid_owner_and_passes_its_solid_children)
{
    stage_prefab("shield", "<body kind='static' width='8' height='40'/><health/>");
    static const char *const MUZZLES[] = {"", "<emitter x='30'/>", "<emitter x='60'/>"};
    for (size_t i = 0; i < TS_COUNT(MUZZLES); i++) {
        Stage stage =
            firing(FIELD, "<shot splash='1'/>",
                   stage_join("<body solid='true'/><child prefab='shield' name='shield' x='30'/>",
                              MUZZLES[i], NULL),
                   dummy("d", 300, 100, NULL));
        stage_step(&stage, 1);
        assert_near(only_bullet(&stage, TS_POSITION).x, 100 + 30.0 * (double)i);
        stage_step(&stage, 30);
        assert_near(stage_health(&stage, "d"), 90);
        assert_near(stage_health(&stage, "gun") + stage_health(&stage, "shield"), 200);
        stage_close(&stage);
    }
}

TEST(the_splinters_of_a_shot_spare_who_fired_it)
{
    stage_prefab("splinter",
                 "<body width='4' height='4'/><mover kind='ballistic' speed='600'/><shot/>");
    Stage stage = firing(FIELD,
                         "<shot range='60'/>"
                         "<emitter trigger='death' prefab='splinter' count='2' spread='360'/>",
                         "", dummy("d", 40, 100, NULL));
    stage_step(&stage, 40);
    assert_near(stage_health(&stage, "gun"), 100);
    assert_near(stage_health(&stage, "d"), 90);
    const TsHealth *victim = stage_component(&stage, "d", TS_HEALTH);
    ck_assert(ts_entity_equal(victim->attacker, stage_entity(&stage, "gun")));
    stage_close(&stage);
}

TEST(a_missile_is_not_hit_by_its_own_shots)
{
    stage_prefab("flare", "<body width='4' height='4'/><shot/><velocity x='600'/>");
    Stage stage = firing(FIELD, "<health/><emitter prefab='flare' cooldown='0'/>", "", "");
    stage_step(&stage, 10);
    TsEntity missile = {0};
    ck_assert_uint_eq(stage_count(&stage, "bullet", &missile, 1), 1);
    assert_near(((TsHealth *)ts_ecs_at(&stage.world->ecs, missile, TS_HEALTH))->current, 100);
    stage_close(&stage);
}

TEST(a_shot_spares_a_tank_that_has_lost_the_gun)
{
    stage_prefab("bullet", "<body width='4' height='4'/><mover kind='ballistic' speed='600'/>"
                           "<shot ricochets='1'/>");
    stage_prefab("gun", "<emitter prefab='bullet' cooldown='9'/><lifetime seconds='0.1'/>");
    stage_prefab("tank", "<player/><body/><health/><child prefab='gun'/>");
    Stage stage = stage_open(FIELD, stage_join(stage_object("tank", "p", 500, 116, NULL),
                                               dummy("d", 400, 100, NULL), NULL));
    stage_step(&stage, 60);
    assert_near(stage_health(&stage, "p"), 100);
    assert_near(stage_health(&stage, "d"), 90);
    stage_close(&stage);
}

TEST(a_loose_body_is_cover_only_with_health)
{
    stage_prefab("crate", "<body/>");
    for (int tough = 0; tough < 2; tough++) {
        const char *crate = stage_object("crate", "c", 200, 116, tough ? "health.max=99" : NULL);
        Stage stage = firing(FIELD, "", "", stage_join(crate, dummy("d", 300, 100, NULL), NULL));
        stage_step(&stage, 30);
        assert_near(stage_health(&stage, "d"), tough ? 100 : 90);
        stage_close(&stage);
    }
}

TEST(a_shot_pierces_its_count_and_hits_a_solid_victim)
{
    Stage stage =
        firing(FIELD, "<shot pierces='1'/>", "",
               stage_join(dummy("a", 200, 100, NULL),
                          dummy("b", 300, 100, "body.kind=static;body.solid=true"), NULL));
    stage_step(&stage, 60);
    assert_near(stage_health(&stage, "a"), 90);
    assert_near(stage_health(&stage, "b"), 90);
    stage_close(&stage);
}

TEST(a_shot_ends_at_its_range_and_leaves_what_it_emits)
{
    stage_prefab("smoke", "<lifetime seconds='0.5'/>");
    Stage stage =
        firing(FIELD, "<shot range='105'/><emitter trigger='death' prefab='smoke'/>", "", "");
    stage_step(&stage, 12);
    TsEntity smoke = {0};
    ck_assert_uint_eq(stage_count(&stage, "smoke", &smoke, 1), 1);
    assert_near(value_of(&stage, smoke, TS_POSITION).x, 205);
    stage_step(&stage, 29);
    ck_assert_uint_eq(stage_count(&stage, "smoke", NULL, 0), 1);
    stage_step(&stage, 1);
    ck_assert_uint_eq(stage_count(&stage, "smoke", NULL, 0), 0);
    stage_close(&stage);
}

#define LANE(cells) ROW ROW ROW cells "|" ROW "                    "

TEST(shots_cross_water_and_ricochet_past_their_owner)
{
    Stage stage = firing(LANE("     ~~ #           "), "<shot ricochets='1'/>", "",
                         dummy("d", 40, 100, NULL));
    stage_step(&stage, 17);
    assert_near(only_bullet(&stage, TS_POSITION).x, 254);
    assert_near(only_bullet(&stage, TS_VELOCITY).x, -600);
    stage_step(&stage, 30);
    assert_near(stage_health(&stage, "gun"), 100);
    assert_near(stage_health(&stage, "d"), 90);
    stage_close(&stage);
}

TEST(a_shot_with_a_bounce_loses_speed)
{
    Stage stage =
        firing(LANE("        #           "), "<shot ricochets='1'/><body bounce='0.25'/>", "", "");
    stage_step(&stage, 17);
    assert_near(only_bullet(&stage, TS_VELOCITY).x, -150);
    stage_close(&stage);
}

TEST(a_muzzle_behind_a_wall_does_not_shoot_through_it)
{
    Stage stage =
        firing(LANE("    #               "), "", "<emitter x='80'/>", dummy("d", 300, 100, NULL));
    stage_step(&stage, 60);
    assert_near(stage_health(&stage, "d"), 100);
    stage_close(&stage);
}

TEST(splash_reaches_the_near_but_not_the_sheltered)
{
    Stage stage = firing(LANE("        #           "), "<shot splash='70'/>", "",
                         stage_join(dummy("near", 230, 150, NULL), dummy("far", 150, 150, NULL),
                                    dummy("behind", 300, 105, NULL), NULL));
    stage_step(&stage, 30);
    assert_near(stage_health(&stage, "near"), 90);
    assert_near(stage_health(&stage, "far"), 100);
    assert_near(stage_health(&stage, "behind"), 100);
    stage_close(&stage);
}

TEST(a_homing_shot_turns_at_its_rate)
{
    Stage stage = firing(FIELD, "<mover speed='200'/><shot homing='300' seeks='dummy'/>", "",
                         dummy("d", 100, 280, NULL));
    stage_step(&stage, 7);
    assert_near(ts_vec_angle(only_bullet(&stage, TS_VELOCITY)), 30);
    assert_near(ts_vec_length(only_bullet(&stage, TS_VELOCITY)), 200);
    stage_step(&stage, 90);
    assert_near(stage_health(&stage, "d"), 90);
    stage_close(&stage);
}

TEST(shots_break_breakable_tiles_one_by_one)
{
    Stage stage = firing(LANE("     BB#            "), "<hitbox breaks-tiles='true'/>",
                         "<emitter cooldown='0.5'/>", dummy("d", 300, 100, NULL));
    stage_step(&stage, 29);
    ck_assert_uint_eq(stage.world->tiles.count, 1);
    stage_step(&stage, 120);
    ck_assert_uint_eq(stage.world->tiles.count, 2);
    ck_assert_uint_eq(ts_tile_edits_get(&stage.world->tiles, 0, 6, 3, 8), 0);
    assert_near(stage_health(&stage, "d"), 100);
    stage_close(&stage);
}

TEST(a_brain_can_build_a_wall)
{
    stage_brain("mason", "<enter><set-tile layer='ground' x='64' gid='1'/></enter>");
    stage_prefab("mason", "<brain source='mason.brain'/>");
    Stage stage = stage_open("      ", stage_join(stage_object("walker", "p", 16, 20, NULL),
                                                  stage_object("mason", "m", 40, 16, NULL), NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "p").x, 90);
    stage_close(&stage);
}

static void assert_angles(const char *emitter, int ticks, const char *expected)
{
    Stage stage = firing(FIELD, "<mover speed='1'/>", emitter, dummy("d", 100, 200, NULL));
    stage_step(&stage, ticks);
    TsEntity bullets[16];
    size_t count = stage_count(&stage, "bullet", bullets, TS_COUNT(bullets));
    TsBuffer angles = {0};
    for (size_t i = 0; i < count && i < TS_COUNT(bullets); i++) {
        double angle = ts_vec_angle(value_of(&stage, bullets[i], TS_VELOCITY));
        ts_buffer_printf(&angles, "%s%d", i ? " " : "", (int)ts_floor(angle + 0.5));
    }
    ck_assert_str_eq(test_own(ts_buffer_take(&angles)), expected);
    stage_close(&stage);
}

TEST(emitters_spread_aim_spin_and_burst)
{
    assert_angles("<emitter count='3' spread='40'/>", 1, "-20 0 20");
    assert_angles("<emitter count='4' spread='360' angle='10'/>", 1, "10 100 -170 -80");
    assert_angles("<pose facing='left'/><emitter angle='-30'/>", 1, "-150");
    assert_angles("<emitter aim='target' at='dummy'/>", 1, "90");
    assert_angles("<pose aim='70'/>", 1, "70");
    assert_angles("<pose aim='70'/><emitter aim='facing'/>", 1, "0");
    assert_angles("<emitter cooldown='0.5' spin='15'/>", 61, "0 15 30");
    assert_angles("<emitter cooldown='0.5' spin='15'/>", 60, "0 15");
    assert_angles("<emitter burst='3' burst-gap='0.1' cooldown='1' spin='1'/>", 73, "0 1 2 3");
    assert_angles("<emitter burst='3' burst-gap='0.1' cooldown='1' spin='1'/>", 72, "0 1 2");
    assert_angles("<emitter delay='0.5'/>", 30, "");
    assert_angles("<emitter delay='0.5'/>", 31, "0");
    assert_angles("<emitter cooldown='0' count='2' total='3'/>", 60, "0 0 0");
}

TEST(scatter_follows_the_seed)
{
    double angles[3];
    for (int i = 0; i < 3; i++) {
        Stage stage = firing(FIELD, "", "<emitter scatter='20'/>", "");
        stage_close(&stage);
        stage = stage_try(i == 2);
        stage_step(&stage, 1);
        angles[i] = ts_vec_angle(only_bullet(&stage, TS_VELOCITY));
        ck_assert_double_le(fabs(angles[i]), 10);
        stage_close(&stage);
    }
    ck_assert_double_eq(angles[0], angles[1]);
    ck_assert_double_ne(angles[0], angles[2]);
}

TEST(a_wave_is_topped_up_and_the_dead_drop_things)
{
    stage_prefab("loot", "");
    stage_prefab("bat", "<health/><emitter trigger='death' prefab='loot' count='2'/>");
    stage_prefab("cave", "<emitter prefab='bat' cooldown='0.1' most-alive='3'/>");
    Stage stage =
        stage_open(FIELD, stage_join(bystander(), stage_object("cave", "c", 200, 200, NULL), NULL));
    stage_step(&stage, 100);
    TsEntity bat = {0};
    ck_assert_uint_eq(stage_count(&stage, "bat", &bat, 1), 3);
    ((TsHealth *)ts_ecs_at(&stage.world->ecs, bat, TS_HEALTH))->current = 0;
    ts_ecs_changed(&stage.world->ecs, bat, TS_HEALTH);
    stage_step(&stage, 100);
    ck_assert(!ts_ecs_alive(&stage.world->ecs, bat));
    ck_assert_uint_eq(stage_count(&stage, "bat", NULL, 0), 3);
    ck_assert_uint_eq(stage_count(&stage, "loot", NULL, 0), 2);
    stage_close(&stage);
}

TEST(a_players_turret_fires_on_the_action_and_spares_its_tank)
{
    stage_prefab("bullet",
                 "<body width='4' height='4'/><mover kind='ballistic' speed='60'/><shot/>");
    stage_prefab("turret", "<emitter trigger='action' prefab='bullet' x='3' cooldown='0.5'/>");
    stage_prefab("tank", "<player/><mover kind='tank' aim-speed='9000'/><health/>"
                         "<child prefab='turret' turn='aim'/>");
    Stage stage = stage_open(FIELD, stage_object("tank", "p", 200, 216, NULL));
    stage.commands.players[0] = (TsCommand){.aiming = true, .aim = 90};
    stage_step(&stage, 10);
    ck_assert_uint_eq(stage_count(&stage, "bullet", NULL, 0), 0);
    stage_hold(&stage, TS_ACTION_ATTACK, true);
    stage_step(&stage, 30);
    assert_near(only_bullet(&stage, TS_POSITION).y, 232);
    assert_near(stage_health(&stage, "p"), 100);
    stage_close(&stage);
}

TEST(a_heap_of_bodies_and_hit_boxes_takes_bounded_work_and_gives_one_message)
{
    stage_project("<limits entities='2000'/>");
    stage_actor("germ",
                "<body solid='false'/><health max='1e6'/><hitbox area='body' active='true'/>"
                "<emitter prefab='germ' count='50' total='50' cooldown='0'/>",
                "<when on='entered'><stop/></when>");
    Stage stage =
        stage_open(FIELD, stage_join(bystander(), stage_object("germ", "g", 200, 200, NULL), NULL));
    stage_step(&stage, 3);
    ck_assert_uint_eq(stage_count(&stage, "germ", NULL, 0), 2001);
    ck_assert(stage.world->contacts.count > 100000 && stage.world->contacts.count < 300000);
    ck_assert(stage.world->strikes.count > 100000 && stage.world->strikes.count < 300000);
    assert_reported(&stage.report, "germ.prefab:1: warning: too many of \"germ\" are in one place");
    stage_close(&stage);
}

TEST(a_runaway_spawner_stops_at_the_limit_with_one_message)
{
    test_write(TS_PROJECT_FILE,
               "<project version='1'><game map='level.tmx'/><limits entities='500'/>"
               "<material name='ice'/><material name='glass'/><material name='brick'/>"
               "</project>");
    stage_prefab("germ", "<emitter prefab='germ' count='2' cooldown='0'/>");
    Stage stage =
        stage_open(FIELD, stage_join(bystander(), stage_object("germ", "g", 200, 200, NULL), NULL));
    stage_step(&stage, 30);
    ck_assert_uint_eq(stage_count(&stage, "germ", NULL, 0), 501);
    assert_reported(&stage.report, "germ.prefab:1: warning: no more of \"germ\" are spawned: the "
                                   "limit of 500 entities is reached");
    stage_step(&stage, 30);
    stage_close(&stage);
}
