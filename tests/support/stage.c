#include "tests/support/stage.h"

#include "asset/assets.h"
#include "base/number.h"
#include "base/text.h"
#include "sim/readout.h"

typedef struct Legend {
    char mark;
    const char *material, *polygon;
} Legend;

static const Legend LEGEND[] = {
    {'#', "solid"},
    {'=', "one-way", "0,0 32,0 32,8 0,8"},
    {'H', "ladder"},
    {'^', "hazard"},
    {'~', "water"},
    {',', "swamp"},
    {'i', "ice"},
    {'B', "brick"},
    {'g', "glass"},
    {'/', NULL, "0,32 32,0 32,32"},
    {'\\', NULL, "0,0 32,32 0,32"},
    {'a', NULL, "0,32 32,16 32,32"},
    {'b', NULL, "0,16 32,0 32,32 0,32"},
    {'S', NULL, "16,32 32,0 32,32"},
};

static const char PROJECT[] =
    "<project version=\"1\">\n <game map=\"level.tmx\"/>\n"
    " <material name=\"ice\" stops-bodies=\"true\" friction=\"0.1\"/>\n"
    " <material name=\"glass\" stops-bodies=\"true\" stops-shots=\"true\"/>\n"
    " <material name=\"brick\" stops-bodies=\"true\" stops-shots=\"true\" breakable=\"true\"/>\n";

static void write_design(const char *name, const char *kind, const char *inner)
{
    test_write(test_own(ts_format("%s.%s", name, kind)),
               test_own(ts_format("<%s version=\"1\">\n%s\n</%s>\n", kind, inner, kind)));
}

void stage_prefab(const char *name, const char *inner)
{
    write_design(name, "prefab", inner);
}

void stage_prefab_over(const char *name, const char *base, const char *inner)
{
    stage_prefab(stage_join(name, "-base", NULL), base);
    test_write(stage_join(name, ".prefab", NULL), stage_join("<prefab version='1' extends='", name,
                                                             "-base'>", inner, "</prefab>", NULL));
}

void stage_brain(const char *name, const char *inner)
{
    write_design(name, "brain", inner);
}

void stage_actor(const char *name, const char *components, const char *brain)
{
    stage_prefab(name, stage_join(components, "<brain source='", name, ".brain'/>", NULL));
    stage_brain(name, brain);
}

void stage_project(const char *inner)
{
    test_write(TS_PROJECT_FILE, stage_join(PROJECT, inner, "</project>\n", NULL));
}

const char *stage_object(const char *prefab, const char *name, double x, double y,
                         const char *overrides)
{
    TsBuffer out = {0};
    ts_buffer_printf(&out, "<object name=\"%s\" type=\"%s\" x=\"%s\" y=\"%s\"><properties>", name,
                     prefab, ts_number_text(x).text, ts_number_text(y).text);
    for (const char *at = overrides; at && *at; at += *at == ';') {
        int key = (int)strcspn(at, "=");
        int length = (int)strcspn(at, ";");
        ts_buffer_printf(&out, "<property name=\"%.*s\" value=\"%.*s\"/>", key, at,
                         length - key - 1, at + key + 1);
        at += length;
    }
    ts_buffer_puts(&out, "</properties><point/></object>\n");
    return test_own(ts_buffer_take(&out));
}

const char *stage_join(const char *first, ...)
{
    TsBuffer out = {0};
    va_list rest;
    va_start(rest, first);
    for (const char *part = first; part; part = va_arg(rest, const char *)) {
        ts_buffer_puts(&out, part);
    }
    va_end(rest);
    return test_own(ts_buffer_take(&out));
}

static void write_tileset(TsBuffer *out)
{
    ts_buffer_puts(out, "<tileset firstgid=\"1\" name=\"t\" tilewidth=\"32\" tileheight=\"32\">"
                        "<image source=\":/tilesets/meadow.png\"/>");
    for (size_t i = 0; i < TS_COUNT(LEGEND); i++) {
        ts_buffer_printf(out, "<tile id=\"%zu\">", i);
        if (LEGEND[i].material) {
            ts_buffer_printf(out,
                             "<properties><property name=\"material\" value=\"%s\"/></properties>",
                             LEGEND[i].material);
        }
        if (LEGEND[i].polygon) {
            ts_buffer_printf(out,
                             "<objectgroup><object><polygon points=\"%s\"/></object></objectgroup>",
                             LEGEND[i].polygon);
        }
        ts_buffer_puts(out, "</tile>");
    }
    ts_buffer_puts(out, "</tileset>\n");
}

static size_t gid_of(char mark)
{
    for (size_t i = 0; i < TS_COUNT(LEGEND); i++) {
        if (LEGEND[i].mark == mark) {
            return i + 1;
        }
    }
    return 0;
}

void stage_write_map(const char *rows, const char *objects, const char *map_attributes)
{
    size_t width = strcspn(rows, "|");
    size_t height = (strlen(rows) + 1) / (width + 1);
    ck_assert_uint_eq(height * (width + 1), strlen(rows) + 1);
    bool infinite = map_attributes && strstr(map_attributes, "infinite=\"1\"");
    char *size = test_own(ts_format("width=\"%zu\" height=\"%zu\"", width, height));
    TsBuffer out = {0};
    ts_buffer_printf(&out, "<map %s tilewidth=\"32\" tileheight=\"32\" %s>", size,
                     map_attributes ? map_attributes : "orientation=\"orthogonal\"");
    write_tileset(&out);
    ts_buffer_printf(&out, "<layer name=\"ground\" %s><data encoding=\"csv\">", size);
    if (infinite) {
        ts_buffer_printf(&out, "<chunk x=\"0\" y=\"0\" %s>", size);
    }
    for (const char *at = rows; *at; at++) {
        if (*at != '|') {
            ts_buffer_printf(&out, "%zu%s", gid_of(*at), at[1] ? "," : "");
        }
    }
    ts_buffer_printf(&out,
                     "%s</data></layer><objectgroup name=\"things\">\n%s</objectgroup></map>\n",
                     infinite ? "</chunk>" : "", objects);
    test_write("level.tmx", out.data);
    ts_buffer_free(&out);
}

Stage stage_try(uint64_t seed)
{
    if (ts_disk_kind(TS_PROJECT_FILE) == TS_FILE_NONE) {
        stage_project("");
    }
    Stage stage = {.assets = ts_assets_new(test_files())};
    stage.world =
        ts_runner_launch(test_files(), stage.assets, &(TsLaunch){".", .seed = seed}, &stage.report);
    return stage;
}

Stage stage_open(const char *rows, const char *objects)
{
    stage_write_map(rows, objects, NULL);
    Stage stage = stage_try(0);
    assert_clean(&stage.report);
    ck_assert_ptr_nonnull(stage.world);
    return stage;
}

void stage_close(Stage *stage)
{
    assert_clean(&stage->report);
    ts_world_free(stage->world);
    ts_assets_free(stage->assets);
}

void stage_hold(Stage *stage, TsStandardAction action, bool held)
{
    stage->commands.players[0].actions[action] = held ? TS_FULLY_PRESSED : 0;
}

void stage_step(Stage *stage, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        if (!ts_runner_follow(&stage->world, &stage->report)) {
            ck_abort_msg("%s", test_report_text(&stage->report));
        }
        ts_world_step(stage->world, &stage->commands, &stage->report, NULL);
    }
}

void stage_tap(Stage *stage, TsStandardAction action)
{
    stage_hold(stage, action, true);
    stage_step(stage, 1);
    stage_hold(stage, action, false);
}

int stage_await(Stage *stage, const char *name, const char *state, int most_ticks)
{
    int ticks = 0;
    for (; !ts_equal(stage_state(stage, name), state); ticks++) {
        ck_assert_msg(ticks < most_ticks, "%s is still in %s, not %s", name,
                      stage_state(stage, name), state);
        stage_step(stage, 1);
    }
    return ticks;
}

TsEntity stage_entity(const Stage *stage, const char *name)
{
    TsEntity entity = ts_world_find(stage->world, name);
    if (!entity.generation) {
        ck_abort_msg("there is no entity %s", name);
    }
    return entity;
}

void *stage_component(const Stage *stage, const char *name, TsComponent component)
{
    void *value = ts_ecs_get(&stage->world->ecs, stage_entity(stage, name), component);
    if (!value) {
        ck_abort_msg("%s lacks component %d", name, (int)component);
    }
    return value;
}

TsVec stage_feet(const Stage *stage, const char *name)
{
    TsBox box = ts_world_bounds(stage->world, stage_entity(stage, name));
    return (TsVec){ts_box_centre(box).x, box.max.y};
}

TsVec stage_velocity(const Stage *stage, const char *name)
{
    return *(TsVec *)stage_component(stage, name, TS_VELOCITY);
}

double stage_health(const Stage *stage, const char *name)
{
    return ((TsHealth *)stage_component(stage, name, TS_HEALTH))->current;
}

const char *stage_state(const Stage *stage, const char *name)
{
    return ts_world_state(stage->world, stage_entity(stage, name));
}

bool stage_grounded(const Stage *stage, const char *name)
{
    return ((TsBody *)stage_component(stage, name, TS_BODY))->footing.sides & TS_SIDE_GROUND;
}

size_t stage_count(const Stage *stage, const char *prefab, TsEntity *found, size_t room)
{
    const TsEcs *ecs = &stage->world->ecs;
    const TsContent *content = stage->world->content;
    size_t count = 0;
    for (uint32_t index = 0; index < ecs->slots.count; index++) {
        TsEntity entity = {index, ecs->slots.items[index].generation};
        const TsIdentity *identity = ts_ecs_get(ecs, entity, TS_IDENTITY);
        if (identity && content->archetypes.items[identity->archetype]->prefab ==
                            ts_names_find(&content->names, prefab)) {
            if (count < room) {
                found[count] = entity;
            }
            count++;
        }
    }
    return count;
}

double stage_value(const Stage *stage, const char *name, const char *expression)
{
    TsReadout value = {0};
    ck_assert_msg(
        ts_readout(stage->world, (TsSubject){stage_entity(stage, name)}, expression, &value),
        "cannot read %s", expression);
    return value.number;
}
