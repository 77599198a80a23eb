/* Turns a map's objects into the entities that a world starts with. */
#include "base/hash.h"
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "physics/collision_map.h"
#include "sim/load/load.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

typedef struct Level {
    TsContent *content;
    TsReport *report;
    TsTable unknown_classes;
    bool good;
} Level;

/* The component that a property `component.field` overrides, or -1. */
static int overridden_component(const Level *level, const TsProperty *property)
{
    const char *dot = strchr(property->name, '.');
    if (!dot || ts_starts_with(property->name, TS_VARIABLE_PREFIX)) {
        return -1;
    }
    char *name = ts_strndup(property->name, (size_t)(dot - property->name));
    int component = ts_registry_component(&TS_VOCABULARY, name);
    if (component < 0 || TS_VOCABULARY.components[component]->internal) {
        component = -1;
        TsNearest nearest = {.best = ts_registry_nearest_component(&TS_VOCABULARY, name)};
        if (nearest.best) {
            ts_warn(level->report, property->origin.file, property->origin.line,
                    _("there is no component \"%s\"%s"), name, ts_nearest_hint(&nearest).text);
        }
    }
    free(name);
    return component;
}

static bool apply_overrides(const Level *level, const TsPropertyScope *scope,
                            TsArchetype *archetype, TsFieldReader reader)
{
    bool good = true;
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(scope, &cursor));) {
        int component = overridden_component(level, property);
        if (component < 0) {
            continue;
        }
        reader.schema = &TS_VOCABULARY.components[component]->schema;
        reader.file = property->origin.file;
        reader.line = property->origin.line;
        const TsField *field = ts_field_named(&reader, strchr(property->name, '.') + 1);
        good &= field &&
                ts_field_read(&reader, field, property->value,
                              ts_archetype_get(level->content, archetype, (TsComponent)component));
    }
    return good;
}

/* Its brain is known by now, and so are the variables that it has. */
static bool override_variables(const Level *level, const TsPropertyScope *scope,
                               TsArchetype *archetype, const TsFieldReader *reader)
{
    TsContent *content = level->content;
    if (!ts_archetype_gather_variables(content, archetype, reader)) {
        return false;
    }
    bool good = true;
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(scope, &cursor));) {
        if (ts_starts_with(property->name, TS_VARIABLE_PREFIX)) {
            const TsVariable *variable = ts_variable_overridden(
                content, &archetype->variables, property, reader->owner, level->report);
            good &= variable != NULL;
            if (variable) {
                archetype->variables.items[variable->slot] = variable;
            }
        }
    }
    archetype->declared = archetype->variables;
    return good;
}

/* Zero unless its body is to take the object's size. */
static TsVec size_to_fit(const Level *level, const TsObject *object, const TsArchetype *archetype)
{
    const TsMap *map = level->content->map;
    const TsBody *body = ts_archetype_get(level->content, archetype, TS_BODY);
    TsVec size = body && body->fits && !ts_object_tile(map, object).tileset
                     ? ts_box_size(ts_object_bounds(map, object))
                     : (TsVec){0, 0};
    return size.x > 0 && size.y > 0 ? (TsVec){ts_min(size.x, TS_FAR), ts_min(size.y, TS_FAR)}
                                    : (TsVec){0, 0};
}

static const TsArchetype *archetype_of(const Level *level, const TsObject *object,
                                       const TsArchetype *prefab)
{
    TsContent *content = level->content;
    TsPropertyScope scope = ts_object_scope(content->map, object);
    bool mirrored = ts_object_tile(content->map, object).flips & TS_FLIP_HORIZONTAL;
    TsEcsMask touched = mirrored ? TS_BIT(TS_POSE) : 0;
    touched |= ts_vec_is_zero(size_to_fit(level, object, prefab)) ? 0 : TS_BIT(TS_BODY);
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(&scope, &cursor));) {
        int component = overridden_component(level, property);
        touched |= component < 0 ? 0 : TS_BIT(component);
        touched |= ts_starts_with(property->name, TS_VARIABLE_PREFIX) ? TS_BIT(TS_VARIABLES) : 0;
    }
    if (!touched) {
        return prefab;
    }
    TsArchetype *archetype = ts_archetype_derive(content, prefab, touched);
    if (mirrored) {
        ((TsPose *)ts_archetype_get(content, archetype, TS_POSE))->facing = TS_FACING_LEFT;
    }
    char *title = ts_object_title(object);
    TsFieldReader reader = ts_content_reader(content, level->report);
    reader.file = object->origin.file;
    reader.line = object->origin.line;
    reader.owner = title;
    bool good = apply_overrides(level, &scope, archetype, reader) &&
                override_variables(level, &scope, archetype, &reader);
    TsVec size = size_to_fit(level, object, archetype);
    if (!ts_vec_is_zero(size)) {
        TsBody *body = ts_archetype_get(content, archetype, TS_BODY);
        body->width = size.x;
        body->height = size.y;
    }
    good = good && ts_archetype_finish(content, archetype, &reader) &&
           ts_content_load_wanted(content, level->report);
    free(title);
    return good ? archetype : NULL;
}

static void warn_of_class(Level *level, const TsObject *object, const char *class_name)
{
    if (ts_table_find(&level->unknown_classes, class_name) ||
        ts_object_is_geometry(level->content->map, object)) {
        return;
    }
    ts_table_set(&level->unknown_classes, class_name, NULL);
    TsNearest nearest = {.best = ts_prefab_nearest(level->content->project, class_name)};
    ts_warn(level->report, object->origin.file, object->origin.line,
            _("objects of class \"%s\" spawn nothing, since no prefab has that name%s"), class_name,
            ts_nearest_hint(&nearest).text);
}

/* What a prefab may leave to its objects, but an object must have. */
static void warn_of_gaps(const Level *level, const TsObject *object, const TsArchetype *archetype)
{
    const TsMover *mover = ts_archetype_get(level->content, archetype, TS_MOVER);
    const TsEmitter *emitter = ts_archetype_get(level->content, archetype, TS_EMITTER);
    const char *gaps[] = {mover && mover->kind == TS_MOVER_PATH && !mover->path ? "mover.path"
                                                                                : NULL,
                          emitter && !emitter->volley.prefab ? "emitter.prefab" : NULL};
    for (size_t i = 0; i < TS_COUNT(gaps); i++) {
        if (gaps[i]) {
            char *title = ts_object_title(object);
            ts_warn(level->report, object->origin.file, object->origin.line,
                    _("%s: %s is not set, so that component does nothing"), title, gaps[i]);
            free(title);
        }
    }
}

static void place_object(Level *level, const TsObject *object, int32_t layer)
{
    TsContent *content = level->content;
    const char *class_name = ts_object_class(content->map, object);
    if (!ts_table_get(&content->project->prefabs, class_name)) {
        if (*class_name) {
            warn_of_class(level, object, class_name);
        }
        return;
    }
    const TsArchetype *prefab = ts_content_load_prefab(content, class_name, level->report);
    const TsArchetype *archetype = prefab ? archetype_of(level, object, prefab) : NULL;
    TsBox drawn = ts_object_drawn(content->map, object);
    TsVec feet = {ts_box_centre(drawn).x, drawn.max.y};
    if (!(ts_vec_length(feet) < TS_FARTHEST)) {
        char *title = ts_object_title(object);
        level->good = ts_fail(level->report, object->origin.file, object->origin.line,
                              _("%s: it lies too far from the map to be simulated"), title);
        free(title);
    } else if (archetype) {
        warn_of_gaps(level, object, archetype);
        TsName name = ts_names_add(&content->names, object->name);
        ts_index_set(&content->placed_objects, (uint32_t)object->id,
                     (uint32_t)content->placements.count);
        ts_array_push(&content->placements,
                      (TsPlacement){archetype->index, name, feet, layer, (uint32_t)object->id});
    }
    level->good &= archetype != NULL;
}

static void place_objects(Level *level)
{
    TsContent *content = level->content;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&content->map->root, layer));) {
        if (layer->kind == TS_LAYER_GROUP) {
            continue;
        }
        for (size_t i = 0; layer->kind == TS_LAYER_OBJECTS && i < layer->objects.count; i++) {
            place_object(level, layer->objects.items[i], (int32_t)content->layers.count);
        }
        ts_array_push(&content->layers, layer);
    }
}

void ts_content_borrow_map(TsContent *content, TsMap *map, TsCollisionMap *collision)
{
    content->map = map;
    content->collision = collision;
    content->borrows_map = true;
    content->bounds = ts_map_bounds(map);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind != TS_LAYER_GROUP) {
            ts_array_push(&content->layers, layer);
        }
    }
}

bool ts_content_place_object(TsContent *content, const TsObject *object, TsReport *report)
{
    size_t count = content->placements.count;
    Level level = {content, report, .good = true};
    place_object(&level, object, -1);
    ts_table_free(&level.unknown_classes, NULL);
    return level.good && content->placements.count > count;
}

static void add_to_digest(TsContent *content)
{
    uint64_t digest = ts_collision_map_hash(content->collision, content->digest);
    for (size_t i = 0; i < content->placements.count; i++) {
        const TsPlacement *placement = &content->placements.items[i];
        digest = ts_hash_integer(ts_hash_integer(digest, placement->archetype), placement->name);
        digest = ts_vec_hash(digest, placement->feet);
    }
    digest = ts_hash_integer(digest, content->start.single_map);
    content->digest = ts_vec_hash(ts_vec_hash(digest, content->bounds.min), content->bounds.max);
}

static void keep_start(TsContent *content, const TsStart *start)
{
    content->start = *start;
    content->start.player = ts_arena_strdup(&content->arena, start->player);
    content->start.progress = content->past = ts_progress_copy(start->progress);
    for (size_t i = 0; i < TS_MOST_PLAYERS; i++) {
        content->start.bots[i] = ts_arena_strdup(&content->arena, start->bots[i]);
    }
}

bool ts_content_load_map(TsContent *content, const char *path, const TsStart *start,
                         TsReport *report)
{
    content->map = ts_map_load(content->assets, path, report);
    if (!content->map) {
        return false;
    }
    keep_start(content, start ? start : &(TsStart){0});
    if (!content->project->folder && !content->past) {
        char *absolute = ts_disk_absolute(path);
        free(content->root);
        content->root = ts_path_folder(absolute);
        free(absolute);
    }
    content->map_name = ts_content_name_path(content, path);
    content->bounds = ts_map_bounds(content->map);
    content->collision = ts_collision_map_new(content->map, content->project, report);
    if (!ts_content_load_rules(content, report)) {
        return false;
    }
    Level level = {content, report, .good = true};
    place_objects(&level);
    ts_table_free(&level.unknown_classes, NULL);
    if (!level.good || !ts_content_place_players(content, report) ||
        !ts_content_recollect(content, report)) {
        return false;
    }
    add_to_digest(content);
    return ts_content_load_bots(content, report);
}
