/* Brains made at random from the whole vocabulary: whatever loads must play without harm, and go on
 * alike from a snapshot. TS_THOROUGH=1 tries many more. */
#include "base/number.h"
#include "design/brain_file.h"
#include "sim/progress_take.h"
#include "sim/vocabulary.h"
#include "tests/support/stage.h"

#define PICK(random, list) (list)[ts_random_below(random, TS_COUNT(list))]

static const char *number_for(TsRandom *random, const TsField *field)
{
    static const char *const EXPRESSIONS[] = {
        "n",        "random(0, 0.2)", "target.health / 99", "distance(friend) / 999",
        "0 * time", "1 / n - 1"};
    double usual = ts_clamp(ts_random_below(random, 4), field->min, field->max);
    double values[] = {usual, usual, field->min, field->max > 1e4 ? 3 : field->max};
    return ts_random_below(random, 2) && !field->fixed
               ? PICK(random, EXPRESSIONS)
               : test_own(ts_strdup(ts_number_text(PICK(random, values)).text));
}

/* NULL leaves the default. */
static const char *value_for(TsRandom *random, const TsField *field)
{
    static const char *const WHO[] = {"self",    "other",  "target", "parent", "owner", "player",
                                      "player2", "friend", "line",   "home",   "away"};
    static const char *const PLACES[] = {"n",
                                         "coins",
                                         "health",
                                         "other.health.max",
                                         "position.x",
                                         "friend.position.y",
                                         "mover.speed",
                                         "body.width",
                                         "camera.scroll-x",
                                         "target.n",
                                         "body.solid",
                                         "pose.angle",
                                         "player.keys",
                                         "body.gravity"};
    static const char *const NAMES[] = {
        [TS_REFERS_TO_NOTHING] = "ground",    [TS_REFERS_TO_PREFAB] = "b",
        [TS_REFERS_TO_TAGS] = "player enemy", [TS_REFERS_TO_DIALOGUE] = "chat",
        [TS_REFERS_TO_SCRIPT] = "s.lua",      [TS_REFERS_TO_MAP] = "level.tmx"};
    if (field->type == TS_FIELD_WHO) {
        return WHO[ts_random_below(random, TS_COUNT(WHO) - (field->referent ? 0 : 2))];
    }
    if (field->type == TS_FIELD_PLACE || field->as_first) {
        return field->as_first ? "n + 1" : PICK(random, PLACES);
    }
    if (field->choices) {
        uint32_t count = 0;
        while (field->choices[count]) {
            count++;
        }
        return field->choices[ts_random_below(random, count)];
    }
    if (field->type == TS_FIELD_INTEGER || field->type == TS_FIELD_NUMBER) {
        return ts_random_below(random, 2) ? number_for(random, field) : NULL;
    }
    return field->type != TS_FIELD_BOOL && field->type != TS_FIELD_COLOR &&
                   field->referent < TS_COUNT(NAMES)
               ? NAMES[field->referent]
               : NULL;
}

static void add_node(TsBuffer *out, TsRandom *random, TsNodeRole most, int depth)
{
    const TsNodeKind *kind = NULL;
    while (!kind || kind->parent || kind->schema.fields == TS_INCLUDE_FIELDS ||
           (kind->role > most && !kind->as_children)) {
        const TsNodeGroup *group =
            TS_VOCABULARY
                .node_groups[ts_random_below(random, (uint32_t)TS_VOCABULARY.node_group_count)];
        kind = &group->kinds[ts_random_below(random, (uint32_t)group->count)];
    }
    ts_buffer_printf(out, "<%s", kind->schema.name);
    for (size_t i = 0; i < kind->schema.field_count; i++) {
        const char *value = value_for(random, &kind->schema.fields[i]);
        if (value) {
            ts_buffer_printf(out, " %s='%s'", kind->schema.fields[i].name, value);
        }
    }
    ts_buffer_puts(out, kind->child ? "><option text='x'>" : ">");
    for (uint32_t left = kind->children && depth < 2 ? ts_random_below(random, 4) : 0; left;
         left--) {
        add_node(out, random, kind->role < most ? kind->role : most, depth + 1);
    }
    ts_buffer_printf(out, "%s</%s>", kind->child ? "</option>" : "", kind->schema.name);
}

static const char *nodes(TsRandom *random, TsNodeRole most, int count)
{
    TsBuffer out = {0};
    while (count--) {
        add_node(&out, random, most, 0);
    }
    return test_own(ts_buffer_take(&out));
}

static const char *random_brain(TsRandom *random)
{
    const char *brain = "<variable name='n'/><variable name='friend' type='object' "
                        "value='p'/><variable name='line' type='object' value='line'/><machine>";
    for (int state = 0; state < 3; state++) {
        const char *event = TS_EVENT_NAMES[ts_random_below(random, TS_ON_SIGNAL + 1)];
        const char *enter = nodes(random, TS_NODE_ACTION, 1);
        const char *body = nodes(random, TS_NODE_TASK, 3);
        const char *reaction = nodes(random, TS_NODE_ACTION, 1);
        const char *condition = nodes(random, TS_NODE_CONDITION, 1);
        brain = test_own(ts_format(
            "%s<state name='s%d'><enter>%s</enter>%s<when on='%s'>%s</when><transition back='true' "
            "on='%s'>%s</transition>"
            "<transition to='s%d' after='0.2'/></state>",
            brain, state, enter, body, event, reaction, event, condition, (state + 1) % 3));
    }
    return stage_join(brain, "</machine>", NULL);
}

static uint64_t play(TsWorld **world, int steps)
{
    for (int step = 0; step < steps && ts_runner_follow(world, NULL); step++) {
        int32_t tick = ts_world_game(*world)->tick;
        TsCommands commands = {
            {{{[TS_ACTION_RIGHT] = 100, [TS_ACTION_INTERACT] = tick % 2 ? 100 : 0},
              .answers = tick % 3 == 0,
              .answer = 1}}};
        ts_world_step(*world, &commands, NULL, NULL);
    }
    ts_progress_free(ts_progress_take(*world));
    return ts_world_hash(*world);
}

TEST(random_brains_play_and_replay)
{
    static const char *const BODIES[] = {
        "", STAGE_FLYER "<health respawn='0.1'/><hitbox/><sprite sheet=':/art/guard.tsx'/>",
        STAGE_RUNNER "<health/><persistence on-death='reset'/>",
        "<body rotates='true'/><mover kind='tank' path='line'/>"};
    test_write("s.lua", "return get('n') > math.random()");
    int loaded = 0;
    int rounds = getenv("TS_THOROUGH") ? 3000 : 150;
    for (int seed = 0; seed < rounds; seed++) {
        TsRandom random = ts_random_seeded((uint64_t)seed, 0);
        stage_project(stage_join("<limits entities='12'/><dialogue name='chat'>",
                                 nodes(&random, TS_NODE_TASK, 3), "</dialogue>", NULL));
        const char *body = PICK(&random, BODIES);
        stage_actor("a", stage_join(body, "<tags names='enemy'/><child prefab='b'/>", NULL),
                    random_brain(&random));
        body = PICK(&random, BODIES);
        stage_actor("b", body, random_brain(&random));
        stage_write_map(
            "          |     #    |   ,^     |######  ##",
            stage_join(
                "<object id='1' name='line' x='40' y='40'><polyline points='0,0 200,20'/></object>",
                stage_object("a", "a", 60, 96, NULL),
                stage_object("hero", "p", 40, 96, "health.respawn=0.1"), NULL),
            NULL);
        Stage stage = stage_try(0);
        if (stage.world) {
            loaded++;
            play(&stage.world, 20);
            TsWorld *snapshot = ts_world_clone(stage.world);
            ck_assert_msg(play(&stage.world, 60) == play(&snapshot, 60), "seed %d", seed);
            ts_world_free(snapshot);
        }
        ts_report_free(&stage.report);
        stage_close(&stage);
    }
    ck_assert_int_gt(loaded, rounds * 9 / 10);
}
