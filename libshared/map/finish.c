/* Checks each part once it has been read, follows its references and derives what it implies. */
#include "base/i18n.h"
#include "base/limits.h"
#include "map/cell_data.h"
#include "map/elements.h"
#include "map/loader.h"

enum { MOST_UNSTORED_CELLS = 1 << 24 };

/* Of the object's members that are inherited, those that its element leaves out. */
static void inherit(TsObject *object, const TsObject *model)
{
    const TsElement *element = &TS_OBJECT_ELEMENT;
    for (const TsMember *member = element->members; member < element->members + element->count;
         member++) {
        bool spelled = object->origin.spelled & ts_member_bit(element, member);
        if (member->flags & TS_INHERITED && ts_member_is_value(member) && !spelled) {
            ts_value_copy(member, ts_member_place(member, object), ts_member_value(member, model));
        }
    }
    if (object->shape == TS_OBJECT_RECTANGLE) {
        object->shape = model->shape;
        object->points = model->points;
        object->text = model->text;
    }
}

bool ts_finish_object(TsLoader *loader, void *part)
{
    TsObject *object = part;
    if (++loader->object_count > TS_LIMIT_OBJECTS) {
        return ts_refuse(loader, object->origin.line,
                         _("there are more objects than the limit of 1,000,000"));
    }
    if (*object->template_source) {
        object->from_template =
            ts_tiled_follow(loader->file, object->template_source, TS_TILED_TEMPLATE,
                            loader->report, object->origin.line);
    }
    if (object->from_template) {
        inherit(object, object->from_template->object);
    }
    return true;
}

bool ts_finish_tile_layer(TsLoader *loader, void *part)
{
    TsLayer *layer = part;
    layer->kind = TS_LAYER_TILES;
    return ts_loader_append(loader, &loader->file->grids, &layer->cells, layer->origin.line) &&
           ts_cell_data_read(loader, layer);
}

bool ts_finish_object_layer(TsLoader *loader, void *part)
{
    (void)loader;
    TsLayer *layer = part;
    layer->kind = TS_LAYER_OBJECTS;
    for (size_t i = 0; i < layer->objects.count; i++) {
        layer->objects.items[i]->layer = layer;
    }
    return true;
}

bool ts_finish_image_layer(TsLoader *loader, void *part)
{
    TsLayer *layer = part;
    layer->kind = TS_LAYER_IMAGE;
    ts_image_link_resolve(&layer->picture, loader->file->assets, layer->origin, loader->report);
    return true;
}

bool ts_finish_group(TsLoader *loader, void *part)
{
    (void)loader;
    TsLayer *group = part;
    group->kind = TS_LAYER_GROUP;
    for (size_t i = 0; i < group->layers.count; i++) {
        group->layers.items[i]->parent = group;
        group->layers.items[i]->place = i;
    }
    return true;
}

bool ts_finish_tileset(TsLoader *loader, void *part)
{
    TsTileset *tileset = part;
    tileset->file = loader->file;
    if (*tileset->sheet.source && (!tileset->tile_width || !tileset->tile_height)) {
        return ts_refuse(loader, tileset->origin.line,
                         _("a tileset with an image needs a tilewidth and a tileheight above 0"));
    }
    ts_tileset_refresh(tileset, loader->report);
    return true;
}

bool ts_finish_tileset_link(TsLoader *loader, void *part)
{
    TsTilesetLink *link = part;
    int line = link->embedded.origin.line;
    if (!link->first_gid || link->first_gid & TS_FLIP_BITS) {
        return ts_refuse(loader, line, _("a tileset needs a firstgid from 1 to 268435455"));
    }
    if (!*link->source) {
        link->tileset = &link->embedded;
        return ts_finish_tileset(loader, link->tileset);
    }
    link->tileset =
        ts_tiled_follow(loader->file, link->source, TS_TILED_TILESET, loader->report, line);
    if (!link->tileset) {
        link->tileset = ts_loader_take(loader, 1, sizeof *link->tileset, line);
        if (!link->tileset) {
            return false;
        }
        ts_part_init(&TS_TILESET_ELEMENT, link->tileset);
        link->tileset->origin = link->embedded.origin;
        link->tileset->file = loader->file;
        link->tileset->name = link->source;
        link->tileset->missing = true;
    }
    return true;
}

bool ts_finish_template(TsLoader *loader, void *part)
{
    TsTemplate *model = part;
    model->file = loader->file;
    return model->object || ts_refuse(loader, model->origin.line, _("the template has no object"));
}

static int32_t next_after(int32_t *last)
{
    *last += *last < INT32_MAX;
    return *last;
}

static void note_id(int32_t *last, int32_t id)
{
    *last = id > *last ? id : *last;
}

static void note_ids(TsMap *map)
{
    note_id(&map->last_loaded_layer_id, map->next_layer_id > 0 ? map->next_layer_id - 1 : 0);
    note_id(&map->last_loaded_object_id, map->next_object_id > 0 ? map->next_object_id - 1 : 0);
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        note_id(&map->last_loaded_layer_id, layer->id);
        for (size_t i = 0; i < layer->objects.count; i++) {
            note_id(&map->last_loaded_object_id, layer->objects.items[i]->id);
        }
    }
}

/* The file keeps what it says, since the id no longer counts as spelled there. */
static int32_t stand_in_id(const TsElement *element, TsOrigin *origin, int32_t *last)
{
    origin->spelled &= ~ts_member_bit(element, ts_element_member(element, "id"));
    return next_after(last);
}

/* Old files have no ids, and files that were merged as text repeat some. */
static bool give_ids(TsLoader *loader, TsMap *map)
{
    note_ids(map);
    TsIndex layer_ids = {0};
    bool indexed = true;
    for (TsLayer *layer = NULL; indexed && (layer = ts_layer_next(&map->root, layer));) {
        if (!layer->id || ts_index_find(&layer_ids, (uint32_t)layer->id)) {
            layer->id = stand_in_id(ts_element_of(&TS_LAYER_ELEMENT, layer), &layer->origin,
                                    &map->last_loaded_layer_id);
        }
        ts_index_set(&layer_ids, (uint32_t)layer->id, 0);
        for (size_t i = 0; indexed && i < layer->objects.count; i++) {
            TsObject *object = layer->objects.items[i];
            if (!object->id || ts_map_object(map, object->id)) {
                object->id =
                    stand_in_id(&TS_OBJECT_ELEMENT, &object->origin, &map->last_loaded_object_id);
            }
            indexed = ts_tiled_index_object(loader->file, object);
        }
    }
    ts_index_free(&layer_ids);
    return indexed || ts_refuse(loader, map->origin.line, _("out of memory"));
}

/* Tiles of a missing tileset are as large as the map's. */
static void size_placeholders(const TsMap *map)
{
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsTileset *tileset = map->tilesets.items[i]->tileset;
        if (tileset->missing) {
            tileset->tile_width = map->tile_width;
            tileset->tile_height = map->tile_height;
            tileset->largest_tile = (TsVec){map->tile_width, map->tile_height};
        }
    }
}

/* What JSON gives as the size of an infinite layer is only the bounds of its chunks. */
static void size_infinite_layers(TsMap *map)
{
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->stored && layer->stored->whole.omitted) {
            layer->width = map->width;
            layer->height = map->height;
        }
    }
}

/* A layer without data counts too, since any edit makes it store every cell. */
static bool declared_cells_fit(const TsMap *map)
{
    uint64_t count = 0;
    bool fit = ts_cell_count_fits(0, (TsRect){0, 0, map->width, map->height});
    for (const TsLayer *layer = NULL; fit && (layer = ts_layer_next(&map->root, layer));) {
        TsRect rect = {0, 0, layer->width, layer->height};
        fit = ts_cell_count_fits(count, rect);
        count += ts_cell_count(rect);
    }
    return fit;
}

/* A few bytes must not stand for a layer that takes seconds to spell out. */
static bool unstored_cells_fit(TsLoader *loader, const TsMap *map)
{
    uint64_t count = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (!layer->stored || (layer->stored->whole.omitted && !layer->stored->chunked)) {
            count += (uint64_t)layer->width * (uint64_t)layer->height;
        }
        if (count > MOST_UNSTORED_CELLS) {
            return ts_refuse(
                loader, layer->origin.line,
                _("layers without data declare more cells than the limit of 16,777,216"));
        }
    }
    return true;
}

bool ts_finish_map(TsLoader *loader, void *part)
{
    TsMap *map = part;
    int line = map->origin.line;
    map->file = loader->file;
    if (!map->tile_width || !map->tile_height) {
        return ts_refuse(loader, line, _("a map needs a tilewidth and a tileheight above 0"));
    }
    ts_part_init(TS_LAYER_ELEMENT.kinds[TS_LAYER_GROUP], &map->root);
    ts_finish_group(loader, &map->root);
    if (!map->infinite && !declared_cells_fit(map)) {
        return ts_refuse(loader, line, _("the map has more cells than the limit of 268,435,456"));
    }
    map->loaded_infinite = map->infinite;
    if (map->infinite && loader->file->json) {
        size_infinite_layers(map);
    }
    size_placeholders(map);
    return (map->infinite || unstored_cells_fit(loader, map)) && give_ids(loader, map);
}
