#include "sim/progress_take.h"

#include "base/number.h"
#include "brain/agent.h"
#include "sim/load/load.h"
#include "sim/values.h"
#include "sim/workspace.h"

static void add_number(TsProgress *progress, TsRecord record, const char *name, double value)
{
    TsNumberText text = ts_number_text(value);
    record.name = name;
    record.value = text.text;
    ts_progress_add(progress, record);
}

/* An object's id means nothing on another map. */
static void add_variable(TsProgress *progress, const TsWorld *world, TsRecord record,
                         const TsVariable *variable, TsEntity entity)
{
    const TsField *field = &variable->field;
    if (ts_world_is_leaving(world) &&
        (variable->on_leave == TS_RESET_START || (field->type == TS_FIELD_OBJECT && !record.map))) {
        return;
    }
    double value = ts_spot_base(world, (TsSpot){entity, TS_VARIABLES, (int32_t)variable->slot});
    TsNumberText text =
        field->type == TS_FIELD_COLOR ? ts_color_text((uint32_t)value) : ts_number_text(value);
    record.name = field->name;
    record.value = field->type == TS_FIELD_NAME
                       ? ts_names_text(&world->content->names, (TsName)value)
                       : text.text;
    ts_progress_add(progress, record);
}

/* What is still as the map says stays the map's to change in an update. */
static void add_variables(TsProgress *progress, const TsWorld *world, TsRecord record,
                          TsEntity entity)
{
    const TsArchetype *archetype = ts_archetype_of(world, entity);
    const TsValues *starts = ts_archetype_get(world->content, archetype, TS_VARIABLES);
    for (size_t i = 0; i < archetype->variables.count; i++) {
        if (record.player ||
            starts->slots[i] != ts_spot_base(world, (TsSpot){entity, TS_VARIABLES, (int32_t)i})) {
            add_variable(progress, world, record, archetype->variables.items[i], entity);
        }
    }
}

/* 0 when no object stands there. Of several, one that spawns something comes first. */
static int32_t object_at(const TsContent *content, TsVec feet)
{
    int32_t found = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&content->map->root, layer));) {
        for (size_t i = 0; layer->kind == TS_LAYER_OBJECTS && i < layer->objects.count; i++) {
            const TsObject *object = layer->objects.items[i];
            TsBox box = ts_object_drawn(content->map, object);
            if (ts_vec_distance(feet, (TsVec){ts_box_centre(box).x, box.max.y}) < TS_SLOP &&
                (!found || ts_index_find(&content->placed_objects, (uint32_t)object->id))) {
                found = object->id;
            }
        }
    }
    return found;
}

static void add_home(TsProgress *progress, const TsWorld *world, TsRecord record, TsEntity player)
{
    TsVec feet = COMPONENT(TsIdentity, TS_IDENTITY, player)->home;
    feet.y += ts_archetype_size(world->content, ts_archetype_of(world, player)).y / 2;
    int32_t object = object_at(world->content, feet);
    if (object) {
        add_number(progress, record, TS_RECORD_HOME, object);
    } else {
        add_number(progress, record, TS_RECORD_X, feet.x);
        add_number(progress, record, TS_RECORD_Y, feet.y);
    }
}

static void add_player(TsProgress *progress, const TsWorld *world, int number, TsEntity player)
{
    const TsContent *content = world->content;
    const TsArchetype *archetype = ts_archetype_of(world, player);
    const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, player);
    TsRecord record = {
        .player = number, TS_RECORD_PREFAB, ts_names_text(&content->names, archetype->prefab)};
    ts_progress_add(progress, record);
    record.name = TS_RECORD_NAME;
    record.value = ts_names_text(&content->names, COMPONENT(TsIdentity, TS_IDENTITY, player)->name);
    ts_progress_add(progress, record);
    if (health && health->current > 0) {
        add_number(progress, record, TS_RECORD_HEALTH, health->current);
    }
    if (!ts_world_is_leaving(world)) {
        add_home(progress, world, record, player);
    }
    add_variables(progress, world, record, player);
}

/* A boss whose death is still playing may have yet to open the gate, or to win the game. */
static bool is_gone_for_good(const TsWorld *world, TsEntity entity)
{
    const TsBrainComponent *mind = MAYBE(TsBrainComponent, TS_BRAIN, entity);
    const TsBrain *brain = mind ? ts_content_brain(world->content, mind->source) : NULL;
    return ts_is_gone(world, entity) && !(brain && ts_agent_is_busy(brain, &mind->memory));
}

static void add_objects(TsProgress *progress, const TsWorld *world, const char *map)
{
    const TsContent *content = world->content;
    for (size_t i = 0; i < world->placed.count; i++) {
        const TsPlacement *placement = &content->placements.items[i];
        const TsPersistence *persistence = ts_archetype_get(
            content, content->archetypes.items[placement->archetype], TS_PERSISTENCE);
        if (!persistence || !placement->object ||
            (persistence->on_leave == TS_RESET_START && ts_world_is_leaving(world))) {
            continue;
        }
        TsRecord record = {map, (int32_t)placement->object};
        if (is_gone_for_good(world, world->placed.items[i])) {
            add_number(progress, record, TS_RECORD_GONE, 1);
        } else {
            add_variables(progress, world, record, world->placed.items[i]);
        }
    }
}

TsProgress *ts_progress_take(const TsWorld *world)
{
    const TsContent *content = world->content;
    const TsGame *game = ts_world_game(world);
    const char *map = ts_names_text(&content->names, content->map_name);
    const char *arrival = content->past ? content->past->arrival : NULL;
    bool leaving = ts_world_is_leaving(world);
    TsProgress *progress = TS_NEW(TsProgress);
    progress->map = ts_arena_strdup(&progress->arena,
                                    leaving ? ts_names_text(&content->names, game->next_map) : map);
    progress->arrival = ts_arena_strdup(
        &progress->arena, leaving ? ts_names_text(&content->names, game->arrival) : arrival);
    progress->tick = game->tick;
    progress->random.state = (uint32_t)ts_hash_integer(TS_HASH_SEED, game->random.state);
    for (size_t i = 0; i < content->globals.count; i++) {
        const TsVariable *variable = content->globals.items[i];
        add_variable(progress, world, (TsRecord){variable->scope == TS_SCOPE_MAP ? map : NULL},
                     variable, (TsEntity){0});
    }
    for (int number = 1; number <= TS_MOST_PLAYERS; number++) {
        TsEntity player = ts_world_player(world, number);
        if (player.generation) {
            add_player(progress, world, number, player);
        }
    }
    add_objects(progress, world, map);
    for (size_t i = 0; content->past && i < content->past->records.count; i++) {
        const TsRecord *record = &content->past->records.items[i];
        if (record->map && !ts_equal(record->map, map)) {
            ts_progress_add(progress, *record);
        }
    }
    return progress;
}
