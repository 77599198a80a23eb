/* Whole scenes: a boss, and a bot that plays through two maps. */
#include "base/text.h"
#include "sim/bot.h"
#include "sim/run_play.h"
#include "sim/run_record.h"
#include "tests/support/stage.h"

static Stage boss_fight(void)
{
    test_write("rage.lua",
               "for i = 0, 5 do emit('turret-shot', i * 60 + get('game.tick') ^ 1.1, 200) end");
    stage_prefab("imp", "<tags names='imp'/><lifetime seconds='3'/>" STAGE_FLYER
                        "<brain source='imp.brain'/>");
    stage_brain("imp", "<find/><navigate/>");
    stage_brain("fan", "<parameter name='count' value='3'/><emit prefab='turret-shot' aim='target' "
                       "count='$count' spread='40' scatter='9'/>"
                       "<wait seconds='random(0.3, 0.8)'/>");
    stage_actor(
        "boss",
        "<tags names='boss'/><team name='enemies'/><body width='48' height='64' gravity='1500' "
        "mass='50'/><mover speed='40' jump-speed='500'/>"
        "<health max='900'/><hitbox width='60' height='60' damage='1'/>",
        "<find/><machine><any><transition to='beaten' on='died'/></any>"
        "<state name='one'><random><use source='fan.brain'/><timeout><move/></timeout><strike "
        "seconds='0.3'/></random>"
        "<transition to='two'><if test='health &lt; health.max * 2 / 3'/></transition></state>"
        "<state name='two'><enter><modify variable='mover.speed' multiply='3' seconds='4'/><timer "
        "seconds='0.7' repeats='true'/></enter>"
        "<when on='timer'><count tag='imp' at-most='2'/><spawn prefab='imp'/></when>"
        "<reactive-selector><cooldown seconds='2'><jump/></cooldown><use source='fan.brain'><with "
        "name='count' value='5'/></use></reactive-selector>"
        "<transition to='three'><if test='health &lt; health.max / 3'/></transition></state>"
        "<state name='three'><cooldown seconds='0.4'><script "
        "source='rage.lua'/></cooldown><move/></state>"
        "<state name='beaten'><enter><win/></enter></state></machine>");
    return stage_open(
        STAGE_FLAT,
        stage_join(stage_object("hero", "p", 300, 288, "health.max=9000;hitbox.knock-back=0"),
                   stage_object("boss", "boss", 400, 288, "health.linger=1"), NULL));
}

static TsCommands fighting(const TsWorld *world)
{
    double ahead = ts_box_centre(ts_world_bounds(world, ts_world_find(world, "boss"))).x -
                   ts_box_centre(ts_world_bounds(world, ts_world_find(world, "p"))).x;
    TsCommands commands = {0};
    commands.players[0].actions[ahead > 0 ? TS_ACTION_RIGHT : TS_ACTION_LEFT] = 30;
    commands.players[0].actions[TS_ACTION_ATTACK] =
        ts_world_game(world)->tick % 30 ? 0 : TS_FULLY_PRESSED;
    return commands;
}

static uint64_t fight_on(TsWorld *world, TsReport *report)
{
    while (ts_world_game(world)->outcome == TS_PLAYING && ts_world_game(world)->tick < 5000) {
        TsCommands commands = fighting(world);
        ts_world_step(world, &commands, report, NULL);
    }
    ck_assert_int_eq(ts_world_game(world)->outcome, TS_WON);
    return ts_world_hash(world);
}

TEST(a_boss_with_three_phases_replays_from_any_of_them)
{
    static const char *const PHASES[] = {"one", "two", "three"};
    Stage stage = boss_fight();
    TsWorld *snapshots[3];
    for (size_t phase = 0; phase < 3; phase++) {
        for (int within = 0; within < 100;
             within += ts_equal(stage_state(&stage, "boss"), PHASES[phase])) {
            ck_assert_int_lt(ts_world_game(stage.world)->tick, 5000);
            stage.commands = fighting(stage.world);
            stage_step(&stage, 1);
        }
        snapshots[phase] = ts_world_clone(stage.world);
    }
    uint64_t hash = fight_on(stage.world, &stage.report);
    for (size_t phase = 0; phase < 3; phase++) {
        ts_world_copy(stage.world, snapshots[phase]);
        ck_assert(fight_on(stage.world, &stage.report) == hash &&
                  fight_on(snapshots[phase], NULL) == hash);
        ts_world_free(snapshots[phase]);
    }
    ck_assert_str_eq(test_own(ts_format("%016llx", (unsigned long long)hash)), "8039823b2fa2a90a");
    stage_close(&stage);
}

static void write_quest(void)
{
    stage_project("<dialogue name='toll'><say text='Halt'/><choose text='Well?'><option "
                  "text='No'><lose/></option><option text='Yes'/></choose></dialogue>");
    stage_write_map("      #     |      #     |            ",
                    stage_join(stage_object("walker", "p", 20, 20, NULL),
                               stage_object("goal", "", 360, 64, NULL),
                               stage_object("trigger", "", 208, 96, "variable.dialogue=toll"),
                               NULL),
                    NULL);
    ck_assert_int_eq(rename("level.tmx", "last.tmx"), 0);
    stage_write_map(
        "                    |                    |          #         |#####  #############",
        stage_join(stage_object("hero", "p", 20, 96, NULL),
                   stage_object("exit", "", 600, 96, "variable.map=last.tmx"), NULL),
        NULL);
    stage_brain("bot", "<variable name='jumps'/><when on='jumped'><add "
                       "variable='jumps'/></when><heal/><add variable='coins'/><answer value='2'/>"
                       "<selector><sequence><if test='body.gravity'/><parallel><steer "
                       "x='1'/><repeat until='done'><or><wall-ahead "
                       "distance='30'/><ledge-ahead/></or><jump/></repeat></parallel></sequence>"
                       "<sequence><find tag='goal'/><navigate/></sequence></selector>");
}

/* Plays the bot if there is no run, and records it. */
static uint64_t play_quest(const TsRun *run, TsBuffer *recorded)
{
    TsReport report = {0};
    TsAssets *assets = ts_assets_new(test_files());
    TsLaunch launch = run ? run->launch : (TsLaunch){.start.bots = {"bot.brain"}};
    launch.path = ".";
    TsWorld *world = ts_runner_launch(test_files(), assets, &launch, &report);
    assert_clean(&report);
    TsBot bot = {0};
    TsRecording recording = {0};
    TsPlayback playback = {0};
    ck_assert(!run || ts_playback_start(&playback, run, world, &launch, &report));
    while (ts_world_game(world)->outcome == TS_PLAYING && ts_world_game(world)->tick < 1000 &&
           ts_runner_follow(&world, &report)) {
        TsCommands commands = run ? ts_playback_commands(&playback, world)
                                  : (TsCommands){{ts_bot_command(&bot, world, &report)}};
        ts_world_step(world, &commands, &report, NULL);
        ts_recording_add(&recording, &commands, world);
        ck_assert(!run || ts_playback_compare(&playback, world, &report));
    }
    assert_clean(&report);
    ck_assert_int_eq(ts_world_game(world)->outcome, TS_WON);
    ck_assert(world->values.items[0] == 0);
    ts_recording_write(&recording, world, &launch, recorded);
    uint64_t hash = playback.comparing || !run ? ts_world_hash(world) : 0;
    ts_recording_free(&recording);
    ts_bot_free(&bot);
    ts_world_free(world);
    ts_assets_free(assets);
    return hash;
}

TEST(what_a_bot_plays_is_ordinary_input_that_replays_without_it)
{
    write_quest();
    TsBuffer text = {0};
    uint64_t hash = play_quest(NULL, &text);
    assert_contains(text.data, "map level.tmx\nexits lead-on\n");
    assert_contains(text.data, " @answer 2\n");
    test_write("bot.run", text.data);
    TsRun *run = ts_run_read(test_files(), "bot.run", NULL);
    TsBuffer again = {0};
    ck_assert(play_quest(run, &again) == hash);
    ck_assert_str_eq(again.data, text.data);

    /* Once the second map has changed, its hashes no longer count. */
    char *edited = test_own(ts_strdup(test_read("last.tmx")));
    strstr(edited, "x=\"360\"")[4] = '5';
    test_write("last.tmx", edited);
    ck_assert(play_quest(run, &again) == 0);
    ts_run_free(run);
    ts_buffer_free(&again);
    ts_buffer_free(&text);
}
