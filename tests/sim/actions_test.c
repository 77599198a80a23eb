/* The nodes that move, place and change things. */
#include "base/text.h"
#include "tests/support/stage.h"

#define ONCE(nodes)                                                                                \
    "<machine><state name='busy'><sequence>" nodes                                                 \
    "</sequence><transition to='over' on='done'/></state><state name='over'/></machine>"
#define LINE                                                                                       \
    "<object id='7' name='line' x='200' y='100'><polyline points='0,0 120,0 120,60'/></object>"
#define POST "<object id='8' name='post' x='500' y='200'><point/></object>"
#define PEN "<object id='9' name='pen' x='640' y='64' width='96' height='64'/>"
#define LINKS                                                                                      \
    "<variable name='line' type='object' value='line'/><variable name='post' type='object' "       \
    "value='post'/>"                                                                               \
    "<variable name='pen' type='object' value='pen'/>"

/* The actor's centre is at (200, 100), and a walker's at (400, 100). */
static Stage in_field(const char *components, const char *brain)
{
    stage_actor("a", stage_join(LINKS, components, NULL), brain);
    return stage_open(STAGE_FIELD, stage_join(LINE POST PEN, stage_object("a", "a", 200, 110, NULL),
                                              stage_object("walker", "p", 400, 106, NULL), NULL));
}

static void assert_at(const Stage *stage, double x, double y)
{
    ck_assert_double_eq_tol(stage_value(stage, "a", "position.x"), x, 1.1);
    ck_assert_double_eq_tol(stage_value(stage, "a", "position.y"), y, 1.1);
}

TEST(it_moves_to_things_away_and_home)
{
    static const struct {
        const char *brain;
        double x, y;
    } CASES[] = {
        {ONCE("<move to='post' y='-10'/>"), 500, 190},
        {ONCE("<find/><move within='50'/>"), 350, 100},
        {ONCE("<remember who='player'/><move to='away' within='250'/>"), 150, 100},
        {ONCE("<move to='post'/><move to='home'/>"), 200, 100},
        {ONCE("<find/><forget/><move/>"), 200, 100},
        {ONCE("<turn/><advance/>"), 10, 100},
        {ONCE("<timeout seconds='0.5'><steer y='-0.5'/></timeout>"), 200, 70},
        {ONCE("<timeout seconds='0.1'><dash speed='600'/></timeout>"), 260, 100},
        {ONCE("<timeout seconds='0.5'><parallel><steer "
              "x='1'/><repeat><stop/></repeat></parallel></timeout>"),
         200, 100},
        {ONCE("<press action='down' seconds='0.5'/>"), 200, 160},
        {ONCE("<patrol route='line' at-end='stop'/>"), 320, 160},
        {ONCE("<teleport at='post'/>"), 500, 190},
        {ONCE("<tween variable='position.x' to='260'/>"), 260, 100},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        Stage stage = in_field(STAGE_FLYER, CASES[i].brain);
        stage_await(&stage, "a", "over", 600);
        assert_at(&stage, CASES[i].x, CASES[i].y);
        stage_close(&stage);
    }
}

TEST(a_patrol_rests_and_turns_back)
{
    Stage stage =
        in_field("<body width='20' height='20'/><mover kind='top-down' speed='120' path='line'/>",
                 "<patrol pause='0.5'/>");
    stage_step(&stage, 165);
    assert_at(&stage, 320, 160);
    stage_step(&stage, 155);
    assert_at(&stage, 200, 100);
    stage_close(&stage);
}

TEST(a_wanderer_keeps_near_home_and_a_roamer_does_not)
{
    static const char *const BRAINS[] = {"<wander radius='64'/>", "<roam/>"};
    for (size_t i = 0; i < 2; i++) {
        Stage stage = in_field(STAGE_FLYER, BRAINS[i]);
        double furthest = 0;
        for (int step = 0; step < 1200; step++) {
            stage_step(&stage, 1);
            furthest = ts_max(furthest, stage_value(&stage, "a", "distance(home)"));
        }
        ck_assert(i ? furthest > 400 : furthest > 40 && furthest <= 64);
        stage_close(&stage);
    }
}

TEST(a_jump_ends_at_its_top_and_fails_in_the_air)
{
    stage_actor("a", STAGE_RUNNER "<variable name='n'/>",
                ONCE("<jump/><add variable='n'/><jump/><add variable='n'/>"));
    Stage stage = stage_open(STAGE_FLAT, stage_object("a", "a", 500, 288, NULL));
    stage_await(&stage, "a", "over", 60);
    ck_assert_double_eq_tol(stage_feet(&stage, "a").y, 288 - 500.0 * 500 / 4000, 5);
    assert_value(&stage, "a", "n", 1);
    stage_close(&stage);
}

TEST(a_led_shot_hits_a_runner_that_a_straight_one_misses)
{
    stage_prefab("dart", "<body width='4' height='4'/><shot range='900'/><hitbox "
                         "damage='7'/><mover kind='ballistic' speed='300'/>");
    for (int leads = 0; leads < 2; leads++) {
        Stage stage =
            in_field("<variable name='lead'/>",
                     ONCE("<wait seconds='0.1'/><find/><aim lead='lead'/><emit prefab='dart'/>"));
        ((TsValues *)stage_component(&stage, "a", TS_VARIABLES))->slots[3] = 300 * leads;
        stage_hold(&stage, TS_ACTION_DOWN, true);
        stage_step(&stage, 90);
        assert_near(stage_health(&stage, "p"), leads ? 93 : 100);
        stage_close(&stage);
    }
}

TEST(an_aim_is_off_by_no_more_than_its_error)
{
    Stage stage = in_field(STAGE_FLYER, "<aim at='player' error='10'/>");
    double worst = 0;
    for (int step = 0; step < 100; step++) {
        stage_step(&stage, 1);
        worst = ts_max(worst, stage_value(&stage, "a", "abs(pose.aim)"));
    }
    ck_assert(worst > 8 && worst <= 10);
    stage_close(&stage);
}

TEST(spawns_take_free_cells_only)
{
    stage_prefab("crate", "<tags names='crate'/><body width='30' height='30'/>");
    stage_actor("a", "<variable name='full' type='flag'/><variable name='counted' type='flag'/>",
                "<enter><selector><spawn prefab='crate' count='9' away-from='player' "
                "distance='40'/><set variable='full' value='true'/></selector>"
                "<sequence><count tag='crate' at-least='4'/><set variable='counted' "
                "value='true'/></sequence></enter>");
    Stage stage =
        stage_open("  #^ ~|  #  #", stage_join(stage_object("a", "a", 0, 0, NULL),
                                               stage_object("walker", "p", 16, 22, NULL), NULL));
    stage_step(&stage, 1);
    TsEntity crates[9];
    ck_assert_uint_eq(stage_count(&stage, "crate", crates, 9), 4);
    double sum = 0;
    for (size_t i = 0; i < 4; i++) {
        TsVec centre = ts_box_centre(ts_world_bounds(stage.world, crates[i]));
        sum += centre.x + 1000 * centre.y;
    }
    assert_near(sum, 48 + 112 + 144 + 144 + 1000 * (48 * 3 + 16));
    assert_value(&stage, "a", "full + counted", 2);
    stage_close(&stage);
}

TEST(a_spawn_fills_an_area_of_the_map)
{
    stage_prefab("crate", "<body width='30' height='30'/>");
    Stage stage = in_field("", "<enter><spawn prefab='crate' count='20' at='pen'/></enter>");
    stage_step(&stage, 1);
    ck_assert_uint_eq(stage_count(&stage, "crate", NULL, 0), 6);
    stage_close(&stage);
}

TEST(it_damages_heals_tags_and_destroys)
{
    Stage stage = in_field(
        STAGE_FLYER "<health/><tags names='calm'/>",
        ONCE("<damage who='player' amount='30'/><heal who='player' amount='health / 20'/>"
             "<tag add='angry' remove='calm'/><count tag='angry' at-least='1'/><count tag='calm' "
             "at-most='0'/>"
             "<parallel "
             "until='any'><shield/><invert><damage/></invert></parallel><wait/><destroy/>"));
    stage_step(&stage, 30);
    assert_near(stage_health(&stage, "p"), 75);
    assert_near(stage_health(&stage, "a"), 100);
    stage_step(&stage, 40);
    ck_assert_uint_eq(stage_count(&stage, "a", NULL, 0), 0);
    stage_close(&stage);
}

TEST(modifiers_stack_refresh_and_leave_no_trace)
{
    Stage stage = in_field(
        STAGE_FLYER,
        ONCE("<modify variable='mover.speed' multiply='1.1' seconds='1' name='boots'/><wait "
             "seconds='0.5'/>"
             "<modify variable='mover.speed' multiply='1.1' seconds='1' name='boots'/>"
             "<modify variable='mover.speed' add='10' seconds='0.5' stacks='true'/><modify "
             "variable='mover.speed' add='10' seconds='0.5' stacks='true'/>"
             "<add variable='mover.speed' amount='0.3'/>"));
    stage_step(&stage, 20);
    assert_value(&stage, "a", "mover.speed", 132);
    stage_step(&stage, 20);
    assert_value(&stage, "a", "mover.speed", 140.3 * 1.1);
    stage_step(&stage, 40);
    assert_value(&stage, "a", "mover.speed", 120.3 * 1.1);
    stage_step(&stage, 10);
    ck_assert(stage_value(&stage, "a", "mover.speed") == 120 + 0.3);
    stage_close(&stage);
}

TEST(names_are_set_compared_and_passed_on)
{
    stage_prefab("rock", "");
    stage_prefab("boulder", "");
    Stage stage = in_field("<variable name='ammo' type='prefab' value='rock'/><emitter "
                           "prefab='rock' trigger='death'/>",
                           ONCE("<emit prefab='$ammo' count='1 + 1'/><set variable='ammo' "
                                "value='boulder'/><if test=\"ammo == 'boulder'\"/>"
                                "<set variable='emitter.prefab' value='$ammo'/><destroy/>"));
    stage_step(&stage, 1);
    ck_assert_uint_eq(stage_count(&stage, "rock", NULL, 0), 2);
    ck_assert_uint_eq(stage_count(&stage, "boulder", NULL, 0), 1);
    stage_close(&stage);
}

TEST(a_signal_reaches_those_that_it_is_meant_for)
{
    stage_actor("ear", "<tags names='ear'/><variable name='heard'/>",
                "<when name='hey'><add variable='heard' amount='other.volume'/></when>");
    stage_actor(
        "mouth",
        "<variable name='volume' value='1'/><variable name='friend' type='object' value='far'/>",
        "<enter><signal name='hey' tag='ear' range='100'/><signal name='hey' tag='nose'/><signal "
        "name='ho'/>"
        "<signal name='hey' to='friend'/><signal name='hey' to='friend'/></enter>");
    Stage stage =
        stage_open(STAGE_FIELD, stage_join(stage_object("mouth", "m", 0, 0, "variable.volume=5"),
                                           stage_object("ear", "near", 50, 0, NULL),
                                           "<object id='4' name='far' type='ear' x='500'/>", NULL));
    stage_step(&stage, 1);
    assert_value(&stage, "near", "heard", 5);
    assert_value(&stage, "far", "heard", 10);
    stage_close(&stage);
}

TEST(sound_and_music_leave_the_step)
{
    Stage stage =
        in_field("<sprite sheet=':/art/guard.tsx'/>",
                 ONCE("<sound source=':/sounds/hit.wav' pitch='1 + 1' everywhere='true'/><music "
                      "source=':/sounds/win.wav' fade='2' loops='false'/>"
                      "<ambience source=':/sounds/roll.wav' volume='0.5'/><particles count='3 * "
                      "2'/><play clip='attack'/><animate clip='walk'/><music/>"));
    stage_step(&stage, 1);
    const TsNames *names = &stage.world->content->names;
    const TsMusic *music = ts_world_music(stage.world, TS_MUSIC);
    ck_assert_uint_eq(stage.world->sounds.count, 1);
    ck_assert_str_eq(ts_names_text(names, stage.world->sounds.items[0].path), ":/sounds/hit.wav");
    ck_assert(stage.world->sounds.items[0].pitch == 2 && stage.world->sounds.items[0].everywhere);
    ck_assert_str_eq(ts_names_text(names, music->source), ":/sounds/win.wav");
    ck_assert(music->fade == 2 && !music->loops &&
              ts_world_music(stage.world, TS_AMBIENCE)->volume == 0.5);
    ck_assert_uint_eq(stage.world->particles.count, 6);
    const TsSprite *sprite = stage_component(&stage, "a", TS_SPRITE);
    double length = ts_clip_length(
        ts_sheet_find(ts_content_sheet(stage.world->content, sprite->sheet), sprite->clip));
    ck_assert_double_eq_tol(stage_await(&stage, "a", "over", 100), length * 0.06, 1.5);
    ck_assert_uint_eq(music->source, 0);
    stage_close(&stage);
}

TEST(a_clip_starts_anew_only_when_asked_to)
{
    for (int restart = 0; restart < 2; restart++) {
        Stage stage =
            in_field("<sprite sheet=':/art/guard.tsx'/>",
                     restart ? "<animate clip='walk' restart='true'/>" : "<animate clip='walk'/>");
        stage_step(&stage, 4);
        assert_value(&stage, "a", "sprite.clip == 'walk'", 1);
        assert_value(&stage, "a", "sprite.time", restart ? 0 : 50);
        stage_close(&stage);
    }
}

TEST(particles_fly_fall_and_end)
{
    Stage stage = in_field("", "<enter><particles count='5' angle='0' spread='0' speed='60' "
                               "gravity='120' seconds='1'/></enter>");
    stage_step(&stage, 30);
    ck_assert_uint_eq(stage.world->particles.count, 5);
    for (size_t i = 0; i < 5; i++) {
        TsVec at = stage.world->particles.items[i].position;
        ck_assert(at.x >= 212 && at.x <= 230);
        assert_near(at.y, 110 + 15.5);
    }
    stage_step(&stage, 30);
    ck_assert_uint_eq(stage.world->particles.count, 0);
    stage_close(&stage);
}

TEST(a_brain_sets_a_checkpoint_and_asks_for_a_map)
{
    Stage stage =
        in_field("", ONCE("<checkpoint who='player'/><change-map map='level.tmx' at='post'/>"));
    stage_step(&stage, 1);
    assert_value(&stage, "p", "home.x + home.y + game.checkpoints", 200 + 104 + 1);
    stage_step(&stage, 1);
    assert_value(&stage, "p", "position.x + position.y + game.arrived", 500 + 194 + 1);
    stage_close(&stage);
}

TEST(the_first_outcome_stands)
{
    Stage stage = in_field("", ONCE("<lose/><win/>"));
    stage_step(&stage, 1);
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_LOST);
    stage_close(&stage);
}
