/* The objects of the map that fields and variables refer to. */
#include "base/number.h"
#include "map/geometry.h"
#include "sim/load/load.h"
#include "sim/tables/tables.h"

static const TsPath *make_route(TsContent *content, const TsObject *object)
{
    TsOutline outline = {0};
    ts_object_outline(content->map, object, &outline);
    bool closed = object->shape != TS_OBJECT_POLYLINE;
    size_t count = outline.count ? outline.count + closed : 0;
    TsVec offset = ts_layer_offset(content->map, object->layer);
    TsVec *points = TS_ARENA_NEW(&content->arena, TsVec, count);
    double *distances = TS_ARENA_NEW(&content->arena, double, count);
    for (size_t i = 0; i < count; i++) {
        points[i] = ts_vec_add(outline.items[i % outline.count], offset);
        distances[i] = i ? distances[i - 1] + ts_vec_distance(points[i - 1], points[i]) : 0;
        content->digest = ts_vec_hash(content->digest, points[i]);
    }
    ts_array_free(&outline);
    if (!count || !(distances[count - 1] > 0) || !isfinite(distances[count - 1])) {
        return NULL;
    }
    TsPath route = {points, distances, (uint32_t)count, closed};
    return ts_arena_copy(&content->arena, &route, 1, sizeof route);
}

TsBox ts_object_drawn(const TsMap *map, const TsObject *object)
{
    return ts_box_moved(ts_object_bounds(map, object), ts_layer_offset(map, object->layer));
}

const TsObject *ts_object_named(const TsMap *map, const char *name, TsNearest *nearest)
{
    *nearest = (TsNearest){.wanted = name};
    for (int pass = 0; pass < 2; pass++) {
        for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
            for (size_t i = 0; layer->kind == TS_LAYER_OBJECTS && i < layer->objects.count; i++) {
                const TsObject *object = layer->objects.items[i];
                if (pass) {
                    ts_nearest_offer(nearest, object->name);
                } else if (ts_equal(object->name, name)) {
                    return object;
                }
            }
        }
    }
    return NULL;
}

static bool keep(TsFieldReader *reader, const TsField *field, const TsObject *object, uint32_t *id)
{
    TsContent *content = reader->context;
    uint32_t number = (uint32_t)object->id;
    if (!ts_resource_is_known(content, TS_RESOURCE_LANDMARK, number)) {
        TsLandmark landmark = {ts_object_drawn(content->map, object), make_route(content, object)};
        bool is_near =
            ts_vec_length(landmark.box.min) + ts_vec_length(landmark.box.max) < TS_FARTHEST;
        ts_resource_set(content, TS_RESOURCE_LANDMARK, number,
                        is_near ? ts_arena_copy(&content->arena, &landmark, 1, sizeof landmark)
                                : NULL);
    }
    if (field->referent == TS_REFERS_TO_ROUTE && !ts_content_route(content, number)) {
        return ts_field_fail(reader, field, _("object %s has no length to follow"),
                             ts_integer_text(number).text);
    }
    *id = number;
    return true;
}

static bool has_namesake(const TsMap *map, const TsObject *object)
{
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; layer->kind == TS_LAYER_OBJECTS && i < layer->objects.count; i++) {
            const TsObject *other = layer->objects.items[i];
            if (other != object && ts_equal(other->name, object->name)) {
                return true;
            }
        }
    }
    return false;
}

/* A name in a prefab or a project is meant for some maps, and need not be on all. */
static bool resolve_named(TsFieldReader *reader, const TsField *field, const char *name,
                          uint32_t *id)
{
    const TsMap *map = ((TsContent *)reader->context)->map;
    TsNearest nearest;
    const TsObject *object = ts_object_named(map, name, &nearest);
    if (object && ts_equal(reader->file, map->file->path) && has_namesake(map, object)) {
        ts_warn(reader->report, reader->file, reader->line,
                _("the map has more than one object \"%s\", and the first is taken"), name);
    }
    if (object) {
        return keep(reader, field, object, id);
    }
    *id = 0;
    return !ts_equal(reader->file, map->file->path) ||
           ts_field_fail(reader, field, _("the map has no object \"%s\"%s"), name,
                         ts_nearest_hint(&nearest).text);
}

bool ts_resolve_object(TsFieldReader *reader, const TsField *field, const char *text, uint32_t *id)
{
    const TsContent *content = reader->context;
    int64_t number = 0;
    bool is_id = !*text || ts_parse_integer(text, &number);
    if (number < 0 || number > INT32_MAX) {
        return ts_field_fail(reader, field, _("\"%s\" is not the id of an object"), text);
    }
    if (!content->map || (is_id && !number)) {
        *id = (uint32_t)number;
        return true;
    }
    if (!is_id) {
        return resolve_named(reader, field, text, id);
    }
    const TsObject *object = ts_map_object(content->map, (int32_t)number);
    return object ? keep(reader, field, object, id)
                  : ts_field_fail(reader, field, _("the map has no object %s"), text);
}
