/* Snapshots, hashes and the step's purity. */
#include <inttypes.h>

#include "sim/vocabulary.h"
#include "tests/support/stage.h"

static const char ROWS[] = "                              |"
                           "                              |"
                           "                              |"
                           "         ===       H##B       |"
                           "                   H  B       |"
                           "      ab#\\         H  B       |"
                           "    /#####\\  ,,  ^ H  B    S##|"
                           "############iiii##############";

/* A little of everything. `sparks` is how many particles the gun throws with each shot. */
static Stage busy_level(uint64_t seed, int sparks)
{
    stage_prefab("shell",
                 "<body shape='circle' width='6' gravity='200'/><hitbox breaks-tiles='true'/>"
                 "<mover kind='ballistic' speed='300' turns='true'/>"
                 "<shot ricochets='2' homing='40' splash='30' range='900'/>");
    stage_brain("gun", test_own(ts_format("<sequence><wait seconds='0.7'/><particles count='%d'/>"
                                          "<emit prefab='shell' count='3' spread='50' scatter='30' "
                                          "aim='target'/></sequence>",
                                          sparks)));
    stage_prefab("gun", "<brain source='gun.brain'/><team name='enemies'/>");
    stage_prefab("crate",
                 "<body width='20' height='20' gravity='1500' bounce='0.3' rotates='true'/>"
                 "<pose angle='20'/>");
    stage_prefab("lift", "<body kind='platform' width='64' height='8' material='one-way'/>"
                         "<mover kind='path' speed='70' path='50'/>");
    stage_write_map(
        ROWS,
        stage_join(
            "<object id='50' x='60' y='100'><polyline points='0,0 90,70'/></object>",
            stage_object("hero", "p", 40, 224, NULL), stage_object("guard", "g1", 400, 224, NULL),
            stage_object("guard", "g2", 800, 224, NULL), stage_object("gun", "gun", 500, 40, NULL),
            stage_object("crate", "c1", 100, 60, NULL), stage_object("crate", "c2", 104, 30, NULL),
            stage_object("lift", "lift", 60, 104, NULL), NULL),
        NULL);
    return stage_try(seed);
}

/* The input is a function of the tick, so that any world can be stepped on. */
static void play(TsWorld *world, int until)
{
    for (int32_t tick = 0; (tick = ts_world_game(world)->tick) < until;) {
        TsRandom random = ts_random_seeded((uint64_t)tick / 9, 7);
        TsCommands commands = {0};
        for (int action = 0; action < TS_ACTION_INTERACT; action++) {
            bool held = ts_random_below(&random, action == TS_ACTION_RIGHT ? 2 : 4) == 0;
            commands.players[0].actions[action] = held ? TS_FULLY_PRESSED : 0;
        }
        ts_world_step(world, &commands, NULL, NULL);
    }
}

static uint64_t final_hash(uint64_t seed, int sparks)
{
    Stage stage = busy_level(seed, sparks);
    play(stage.world, 3000);
    uint64_t hash = ts_world_hash(stage.world);
    stage_close(&stage);
    return hash;
}

/* CI runs this with gcc and clang, at -O0 and -O2. A deliberate change of the simulation changes
 * these, and TS_ENGINE_VERSION must then rise. */
TEST(hashes_are_pinned)
{
    ck_assert_int_eq(TS_ENGINE_VERSION, 4);
    ck_assert_str_eq(
        test_own(ts_format("%016" PRIx64 " %016" PRIx64, final_hash(1, 4), final_hash(2, 4))),
        "92fd895f06c73b72 38cbdb5345814e50");
}

TEST(cosmetic_effects_never_change_the_outcome)
{
    ck_assert_uint_eq(final_hash(1, 4), final_hash(1, 900));
}

/* What a gambler has won, and the game's next dice, when these nodes run beside it. */
static uint64_t hash_beside(const char *nodes)
{
    stage_actor("a", "<variable name='n'/><sprite sheet=':/art/guard.tsx'/>",
                stage_join("<add variable='n' amount='random(0, 1)'/>", nodes, NULL));
    Stage stage = stage_open(STAGE_FLAT, stage_object("a", "a", 50, 50, NULL));
    stage_step(&stage, 10);
    uint64_t hash =
        ts_hash_number(ts_world_game(stage.world)->random.state, stage_value(&stage, "a", "n"));
    stage_close(&stage);
    return hash;
}

TEST(random_numbers_in_cosmetic_nodes_leave_the_games_alone)
{
    static const char *const EFFECTS[] = {
        "<particles count='random(1, 9)'/>",
        "<shake amount='random(1, 9)'/>",
        "<sound source=':/sounds/hit.wav' pitch='random(0.9, 1.1)'/>",
        "<music volume='random(0, 1)'/>",
        "<ambience volume='random(0, 1)'/>",
        "<set variable='sprite.order' value='random(0, 9)'/>",
        "<tween variable='music.volume' to='random(0, 1)' seconds='0.05'/>",
    };
    uint64_t plain = hash_beside("");
    for (size_t i = 0; i < TS_COUNT(EFFECTS); i++) {
        ck_assert_msg(hash_beside(EFFECTS[i]) == plain, "%s", EFFECTS[i]);
    }
    ck_assert(hash_beside("<set variable='sprite.speed' value='random(0, 9)'/>") != plain);
}

TEST(any_snapshot_steps_on_to_the_same_end)
{
    enum { END = 900, EVERY = 7 };
    Stage stage = busy_level(5, 4);
    TS_ARRAY(TsWorld *) snapshots = {0};
    for (int tick = 0; tick < END; tick += EVERY) {
        play(stage.world, tick);
        ts_array_push(&snapshots, ts_world_clone(stage.world));
    }
    play(stage.world, END);
    uint64_t end = ts_world_hash(stage.world);
    ck_assert_uint_gt(stage.world->tiles.count, 0);
    for (size_t i = 0; i < snapshots.count; i++) {
        ts_world_copy(stage.world, snapshots.items[i]); /* its caches are from another time */
        TsWorld *world = i % 2 ? stage.world : snapshots.items[i];
        play(world, END);
        ck_assert_msg(ts_world_hash(world) == end, "from tick %zu", i * EVERY);
        ts_world_free(snapshots.items[i]);
    }
    ts_array_free(&snapshots);
    stage_close(&stage);
}

TEST(a_snapshot_keeps_its_content_alive_and_worlds_are_independent)
{
    Stage stage = busy_level(5, 4);
    TsWorld *other = ts_world_new(stage.world->content, 5);
    uint64_t start = ts_world_hash(other);
    play(stage.world, 200);
    uint64_t end = ts_world_hash(stage.world);
    ts_world_free(stage.world);
    stage.world = other;
    ck_assert_uint_eq(ts_world_hash(other), start);
    play(other, 200);
    ck_assert_uint_eq(ts_world_hash(other), end);
    stage_close(&stage);
}

/* A member that its table forgot would be missing from the hash. */
TEST(field_tables_cover_every_byte_but_padding)
{
    for (size_t component = 0; component < TS_VOCABULARY.component_count; component++) {
        const TsSchema *schema = &TS_VOCABULARY.components[component]->schema;
        for (size_t at = 0; at < schema->size;) {
            size_t next = schema->size;
            size_t size = 0;
            for (size_t i = 0; i < schema->field_count; i++) {
                const TsField *field = &schema->fields[i];
                size = field->offset >= at && field->offset < next ? field->size : size;
                next = field->offset >= at && field->offset < next ? field->offset : next;
            }
            size_t alignment = size && size < 8 ? size : 8;
            ck_assert_msg(next - at < alignment, "%s has a hole at byte %zu", schema->name, at);
            at = next + size;
        }
    }
}

static uint64_t count_calls(void)
{
    static uint64_t calls;
    return ++calls;
}

TEST(each_system_has_a_name_and_a_timer)
{
    Stage stage = busy_level(5, 4);
    TsProfile profile = {count_calls};
    ts_world_step(stage.world, &stage.commands, NULL, &profile);
    ts_world_step(stage.world, &stage.commands, NULL, &profile);
    size_t count = 0;
    for (; ts_system_name(count); count++) {
        ck_assert_uint_eq(profile.spent[count], 2);
    }
    ck_assert_str_eq(ts_system_name(count - 1), "outcome");
    stage_close(&stage);
}

TEST(the_camera_follows_within_the_map)
{
    Stage stage = busy_level(5, 4);
    assert_near(ts_world_view(stage.world).min.x, 0);
    assert_near(ts_world_camera(stage.world)->centre.y, 128);
    *(TsVec *)stage_component(&stage, "p", TS_POSITION) = (TsVec){500, 204};
    stage_step(&stage, 1);
    double first = ts_world_camera(stage.world)->centre.x;
    ck_assert(first > 320 && first < 400);
    *(TsVec *)stage_component(&stage, "p", TS_POSITION) = (TsVec){940, 100};
    stage_step(&stage, 90);
    assert_near(ts_world_view(stage.world).max.x, 960);
    stage_close(&stage);
}
