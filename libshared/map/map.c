#include "map/map.h"

#include <assert.h>

#include "base/i18n.h"
#include "map/elements.h"
#include "map/loader.h"

TsMap *ts_map_load(TsAssets *assets, const char *path, TsReport *report)
{
    TsTiledFile *file = ts_tiled_load(assets, path, TS_TILED_MAP, report);
    return file ? file->root : NULL;
}

TsMap *ts_map_new(TsAssets *assets, const char *path, int32_t width, int32_t height,
                  int32_t tile_width, int32_t tile_height)
{
    TsTiledFile *file = ts_tiled_new(assets, path, TS_TILED_MAP);
    TsMap *map = file->root = ts_part_new(file, &TS_MAP_ELEMENT);
    map->file = file;
    map->version = TS_FORMAT_VERSION;
    map->width = width;
    map->height = height;
    map->tile_width = tile_width;
    map->tile_height = tile_height;
    map->next_layer_id = map->next_object_id = 1;
    ts_part_init(TS_LAYER_ELEMENT.kinds[TS_LAYER_GROUP], &map->root);
    map->root.kind = TS_LAYER_GROUP;
    return map;
}

void ts_map_free(TsMap *map)
{
    ts_tiled_free(map ? map->file : NULL);
}

/* A file's counter may be absent, or lie below ids that are in use. */
static int32_t take_id(int32_t *next, int32_t last_loaded)
{
    int32_t id = *next > last_loaded ? *next : last_loaded + (last_loaded < INT32_MAX);
    *next = id + (id < INT32_MAX);
    return id;
}

TsLayer *ts_layer_new(TsMap *map, TsLayerKind kind, const char *name)
{
    TsTiledFile *file = map->file;
    TsLayer *layer = ts_part_new(file, TS_LAYER_ELEMENT.kinds[kind]);
    layer->kind = kind;
    layer->id = take_id(&map->next_layer_id, map->last_loaded_layer_id);
    layer->name = ts_tiled_text(file, name);
    if (kind == TS_LAYER_TILES) {
        layer->width = map->width;
        layer->height = map->height;
        for (const TsLayer *other = NULL; (other = ts_layer_next(&map->root, other));) {
            layer->encoding = other->kind == TS_LAYER_TILES ? other->encoding : layer->encoding;
        }
        size_t end = file->grids.count;
        ts_list_insert(file, &file->grids, end, &layer->cells);
    }
    return layer;
}

TsObject *ts_object_new(TsMap *map)
{
    TsObject *object = ts_part_new(map->file, &TS_OBJECT_ELEMENT);
    object->id = take_id(&map->next_object_id, map->last_loaded_object_id);
    return object;
}

static TsProperties copy_properties(TsTiledFile *file, TsProperties from)
{
    TsProperties copy = {TS_ARENA_NEW(&file->arena, TsProperty *, from.count), from.count,
                         from.count};
    for (size_t i = 0; i < from.count; i++) {
        TsProperty *property = ts_arena_copy(&file->arena, from.items[i], 1, sizeof *property);
        property->origin = (TsOrigin){file->path};
        property->members = copy_properties(file, property->members);
        copy.items[i] = property;
    }
    return copy;
}

TsObject *ts_object_copy(TsMap *map, const TsObject *object)
{
    TsObject *copy = ts_arena_copy(&map->file->arena, object, 1, sizeof *copy);
    copy->origin = (TsOrigin){map->file->path, .spelled = object->origin.spelled};
    copy->layer = NULL;
    copy->id = take_id(&map->next_object_id, map->last_loaded_object_id);
    copy->properties = copy_properties(map->file, object->properties);
    return copy;
}

bool ts_tiled_index_object(TsTiledFile *file, TsObject *object)
{
    const uint32_t *place = ts_index_find(&file->object_ids, (uint32_t)object->id);
    if (place) {
        file->objects.items[*place] = object;
        return true;
    }
    if (!ts_array_try_reserve(&file->objects, file->objects.count + 1) ||
        !ts_index_try_make_room(&file->object_ids)) {
        return false;
    }
    ts_index_set(&file->object_ids, (uint32_t)object->id, (uint32_t)file->objects.count);
    ts_array_push(&file->objects, object);
    return true;
}

static void index_objects(TsMap *map, const TsLayer *layer)
{
    for (size_t i = 0; i < layer->objects.count; i++) {
        ts_tiled_index_object(map->file, layer->objects.items[i]);
    }
    for (size_t i = 0; i < layer->layers.count; i++) {
        index_objects(map, layer->layers.items[i]);
    }
}

void ts_layer_insert(TsMap *map, TsLayer *group, size_t index, TsLayer *layer)
{
    assert(group->kind == TS_LAYER_GROUP && !layer->parent);
    ts_list_insert(map->file, &group->layers, index, layer);
    layer->parent = group;
    index_objects(map, layer);
}

size_t ts_layer_detach(TsLayer *layer)
{
    size_t index = ts_list_find(&layer->parent->layers, layer);
    ts_array_remove(&layer->parent->layers, index);
    layer->parent = NULL;
    return index;
}

void ts_object_insert(TsMap *map, TsLayer *layer, size_t index, TsObject *object)
{
    assert(layer->kind == TS_LAYER_OBJECTS && !object->layer);
    ts_list_insert(map->file, &layer->objects, index, object);
    object->layer = layer;
    ts_tiled_index_object(map->file, object);
}

size_t ts_object_detach(TsObject *object)
{
    size_t index = ts_list_find(&object->layer->objects, object);
    ts_array_remove(&object->layer->objects, index);
    object->layer = NULL;
    return index;
}

TsLayer *ts_map_layer(const TsMap *map, int32_t id)
{
    TsLayer *layer = ts_layer_next(&map->root, NULL);
    while (layer && layer->id != id) {
        layer = ts_layer_next(&map->root, layer);
    }
    return layer;
}

TsObject *ts_map_object(const TsMap *map, int32_t id)
{
    const uint32_t *place = ts_index_find(&map->file->object_ids, (uint32_t)id);
    TsObject *object = place ? map->file->objects.items[*place] : NULL;
    const TsLayer *top = object && object->id == id ? object->layer : NULL;
    while (top && top != &map->root) {
        top = top->parent;
    }
    return top ? object : NULL;
}

static uint32_t greater_gid(uint32_t highest, uint32_t gid)
{
    gid &= ~TS_FLIP_BITS;
    return gid > highest ? gid : highest;
}

/* Gids past the end of a tileset are legal, and must not come to mean another's tiles. */
uint32_t ts_map_free_gid(const TsMap *map)
{
    uint32_t highest = 0;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TsTilesetLink *link = map->tilesets.items[i];
        int32_t last_id = link->tileset->id_end ? link->tileset->id_end - 1 : 0;
        highest = greater_gid(highest, link->first_gid + (uint32_t)last_id);
    }
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            highest = greater_gid(highest, layer->objects.items[i]->gid);
        }
        for (size_t i = 0; i < layer->cells.chunks.count; i++) {
            const TsCellChunk *chunk = layer->cells.chunks.items[i];
            for (int cell = 0; cell < TS_CHUNK_SIDE * TS_CHUNK_SIDE; cell++) {
                highest =
                    greater_gid(highest, chunk->gids[cell / TS_CHUNK_SIDE][cell % TS_CHUNK_SIDE]);
            }
        }
    }
    return highest + 1;
}

TsTilesetLink *ts_tileset_link_new(TsMap *map, const char *path, TsReport *report)
{
    const char *source = ts_tiled_reference(map->file, path);
    TsTileset *tileset = ts_tiled_follow(map->file, source, TS_TILED_TILESET, report, 0);
    if (!tileset) {
        return NULL;
    }
    TsTilesetLink *link = ts_part_new(map->file, &TS_TILESET_LINK_ELEMENT);
    link->first_gid = ts_map_free_gid(map);
    link->source = source;
    link->tileset = tileset;
    return link;
}

void ts_map_set_encoding(TsMap *map, TsCellEncoding encoding)
{
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        layer->encoding = encoding;
    }
}

TsTilesetLink *ts_map_link_of(const TsMap *map, uint32_t gid)
{
    gid &= ~TS_FLIP_BITS;
    TsTilesetLink *best = NULL;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsTilesetLink *link = map->tilesets.items[i];
        if (link->first_gid <= gid && (!best || link->first_gid >= best->first_gid)) {
            best = link;
        }
    }
    return best;
}

static TsTileRef tile_of(const TsTilesetLink *link, uint32_t gid)
{
    if (!link || (gid & ~TS_FLIP_BITS) < link->first_gid) {
        return (TsTileRef){0};
    }
    return (TsTileRef){link->tileset, (int32_t)((gid & ~TS_FLIP_BITS) - link->first_gid),
                       gid & TS_FLIP_BITS};
}

TsTileRef ts_map_tile(const TsMap *map, uint32_t gid)
{
    return tile_of(ts_map_link_of(map, gid), gid);
}

TsTileRef ts_object_tile(const TsMap *map, const TsObject *object)
{
    if (object->gid) {
        return map ? ts_map_tile(map, object->gid) : (TsTileRef){0};
    }
    const TsTemplate *model = object->from_template;
    return model ? tile_of(model->link, model->object->gid) : (TsTileRef){0};
}

TsVec ts_object_size(const TsMap *map, const TsObject *object)
{
    TsVec size = object->size;
    if (object->from_template && !(size.x > 0 && size.y > 0)) {
        size = object->from_template->object->size;
    }
    TsTileRef tile = size.x == 0 || size.y == 0 ? ts_object_tile(map, object) : (TsTileRef){0};
    if (tile.tileset) {
        TsVec own = ts_tileset_picture(tile.tileset, tile.id).size;
        size = (TsVec){size.x == 0 ? own.x : size.x, size.y == 0 ? own.y : size.y};
    }
    return size;
}

static const TsTile *described(TsTileRef tile)
{
    return tile.tileset ? ts_tileset_tile(tile.tileset, tile.id) : NULL;
}

char *ts_object_title(const TsObject *object)
{
    return *object->name ? ts_format(_("object %d \"%s\""), (int)object->id, object->name)
                         : ts_format(_("object %d"), (int)object->id);
}

const char *ts_object_class(const TsMap *map, const TsObject *object)
{
    if (*object->class_name) {
        return object->class_name;
    }
    if (object->from_template && *object->from_template->object->class_name) {
        return object->from_template->object->class_name;
    }
    const TsTile *tile = described(ts_object_tile(map, object));
    return tile ? tile->class_name : "";
}

TsPropertyScope ts_object_scope(const TsMap *map, const TsObject *object)
{
    const TsTile *tile = described(ts_object_tile(map, object));
    TsPropertyScope scope = {{&object->properties}, 1};
    if (object->from_template) {
        scope.levels[scope.count++] = &object->from_template->object->properties;
    }
    if (tile) {
        scope.levels[scope.count++] = &tile->properties;
    }
    ts_scope_add_class(&scope, map ? map->file : NULL, ts_object_class(map, object));
    return scope;
}

TsPropertyScope ts_tile_scope(TsTileRef tile)
{
    const TsTile *found = described(tile);
    return found ? ts_class_scope(tile.tileset->file, &found->properties, found->class_name)
                 : (TsPropertyScope){0};
}
