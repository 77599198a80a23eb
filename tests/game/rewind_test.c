/* A playtest's level, with the test in the editor's place. */
#include "game/rewind.h"

#include "base/random.h"
#include "tests/support/stage.h"

typedef struct Playtest {
    TsSettings settings;
    TsLevel *level;
    TsReport report;
    TsTake take;
} Playtest;

static void write_level(double guard_x)
{
    stage_project("");
    stage_write_map(STAGE_FLAT,
                    stage_join(stage_object("hero", "p1", 100, 288, ""),
                               stage_object("guard", "g1", guard_x, 288, ""), NULL),
                    NULL);
}

static uint64_t no_time(void)
{
    return 0;
}

static Playtest *start(const char *path, const char *replay)
{
    Playtest *self = TS_NEW(Playtest);
    self->settings = (TsSettings){{path}, .linked = true, .ticks = -1, .replay = replay};
    self->level = ts_level_load(&self->settings, test_files(), &self->report);
    assert_clean(&self->report);
    self->level->probe = ts_probe_new(no_time, 1);
    ts_rewind_begin(self->level);
    return self;
}

static void finish(Playtest *self)
{
    assert_clean(&self->report);
    ts_probe_free(self->level->probe);
    ts_level_free(self->level);
    ts_take_free(&self->take);
    free(self);
}

static int tick_of(const Playtest *self)
{
    return ts_world_game(self->level->world)->tick;
}

static void hear(Playtest *self)
{
    TsLinkMessage news;
    TsBuffer bytes = {0};
    if (ts_rewind_news(self->level, &news, &bytes)) {
        ck_assert(ts_take_read(&self->take, (int32_t)news.tick, (size_t)news.number, news.bytes,
                               news.size));
    }
    ts_buffer_free(&bytes);
}

/* `held` has a bit for each action. */
static void play(Playtest *self, int ticks, unsigned held)
{
    TsCommands commands = {0};
    for (unsigned action = 0; action < TS_ACTION_INTERACT; action++) {
        commands.players[0].actions[action] = held >> action & 1 ? TS_FULLY_PRESSED : 0;
    }
    for (int i = 0; i < ticks; i++) {
        ck_assert(!ts_world_is_leaving(self->level->world) ||
                  ts_level_travel(self->level, &self->report));
        ts_level_step(self->level, &commands, &self->report);
    }
    hear(self);
}

static void order(Playtest *self, TsLinkMessage message)
{
    ts_probe_obey(self->level->probe, self->level->world, &message, &self->report);
    do {
        ts_rewind_catch_up(self->level, &self->report);
    } while (self->level->probe->sought >= 0);
    hear(self);
}

static uint64_t seek(Playtest *self, int tick)
{
    order(self, (TsLinkMessage){TS_LINK_SEEK, .tick = tick});
    ck_assert_int_eq(tick_of(self), tick);
    return ts_world_hash(self->level->world);
}

/* The editor's run leads a new game to the same world, past all its hashes, by the same trail. */
static void assert_take_is_true(Playtest *self)
{
    test_write("take.run", self->take.run.data);
    Playtest *again = start(self->settings.launch.path, "take.run");
    ck_assert(again->level->playback.comparing);
    play(again, tick_of(self), 0);
    ck_assert(ts_world_hash(again->level->world) == ts_world_hash(self->level->world));
    ck_assert_str_eq(again->take.run.data, self->take.run.data);
    ck_assert_uint_eq(again->take.trail.marks.count, self->take.trail.marks.count);
    ck_assert_uint_eq(again->take.trail.footprints.count, self->take.trail.footprints.count);
    finish(again);
}

TEST(after_any_rewinding_the_recording_is_of_the_game_that_was_kept)
{
    write_level(300);
    Playtest *self = start("level.tmx", NULL);
    TsRandom dice = ts_random_seeded(11, 0);
    for (int turn = 0; turn < 120; turn++) {
        play(self, 1 + (int)(ts_random_next(&dice) % 50), (unsigned)ts_random_next(&dice));
        if (turn % 20 == 19) {
            assert_take_is_true(self);
        }
        int back = tick_of(self) - (int)(ts_random_next(&dice) % 40);
        if (turn % 3 == 0 && back >= 0) {
            seek(self, turn % 2 ? back : back / 60 * 60);
        }
    }
    finish(self);
}

TEST(looking_back_and_single_steps_give_nothing_up)
{
    write_level(300);
    Playtest *self = start("level.tmx", NULL);
    play(self, 151, 1 << TS_ACTION_RIGHT);
    uint64_t earlier = ts_world_hash(self->level->world);
    play(self, 100, 1 << TS_ACTION_LEFT);
    uint64_t latest = ts_world_hash(self->level->world);
    seek(self, 150);
    order(self, (TsLinkMessage){TS_LINK_STEP});
    ck_assert(ts_world_hash(self->level->world) == earlier && !ts_level_may_step(self->level));
    ck_assert(seek(self, 251) == latest);
    finish(self);
}

TEST(an_entity_chosen_in_a_pause_has_its_reasons_at_once)
{
    write_level(900);
    Playtest *self = start("level.tmx", NULL);
    play(self, 100, 0);
    uint64_t hash = seek(self, 100);
    order(self, (TsLinkMessage){TS_LINK_WATCH,
                                .entity = ts_handle_of(ts_world_find(self->level->world, "g1"))});
    TsSight sight = {0};
    bool has_reason = false;
    ts_probe_look(self->level->probe, self->level->world, &sight);
    for (size_t i = 0; i < sight.lights.count; i++) {
        has_reason |= strstr(sight.lights.items[i].reason, "needs under 200") != NULL;
    }
    ck_assert(has_reason && ts_world_hash(self->level->world) == hash);
    ts_sight_free(&sight);
    finish(self);
}

static double guard_x(const Playtest *self)
{
    return stage_feet(&(Stage){self->level->world}, "g1").x;
}

TEST(a_moment_from_before_an_edit_comes_back_with_it_and_hashes_end)
{
    write_level(600);
    Playtest *self = start("level.tmx", NULL);
    play(self, 200, 0);
    write_level(1100);
    ck_assert(ts_level_reload(self->level, &self->report));
    ts_rewind_note_edit(self->level->rewind);
    seek(self, 70);
    assert_near(guard_x(self), 1100);
    play(self, 100, 0);
    double later = guard_x(self);
    seek(self, 20);
    seek(self, 170);
    assert_near(guard_x(self), later);
    assert_contains(self->take.run.data, "60 @hash");
    ck_assert_ptr_null(strstr(self->take.run.data, "120 @hash"));
    ck_assert_int_eq(self->take.length, 170);
    finish(self);
}

TEST(a_replay_goes_to_any_tick_on_any_map_and_a_person_can_take_over)
{
    const char *project = test_source_path("data/samples/platformer");
    Playtest *self =
        start(project, test_source_path("data/samples/platformer/runs/whole-game.run"));
    seek(self, 2000);
    int32_t arrival = ts_trail_last(&self->take.trail, TS_MARK_MAP, INT32_MAX)->tick - 1;
    ck_assert(self->take.is_replay && arrival > 2000);
    uint64_t hash = seek(self, arrival + 50);
    seek(self, arrival - 30);
    play(self, 80, 1 << TS_ACTION_ATTACK);
    ck_assert(ts_world_hash(self->level->world) == hash && self->take.is_replay);
    seek(self, arrival);
    play(self, 70, 1 << TS_ACTION_LEFT);
    ck_assert(!self->take.is_replay && self->take.length == arrival + 70);
    assert_take_is_true(self);
    finish(self);
}
