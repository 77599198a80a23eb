#include "map/tileset.h"

#include "base/path.h"
#include "map/elements.h"
#include "map/loader.h"
#include "map/packing.h"

void ts_image_link_resolve(TsImageLink *link, TsAssets *assets, TsOrigin owner, TsReport *report)
{
    int line = link->origin.line ? link->origin.line : owner.line;
    link->image = NULL;
    if (*link->source) {
        char *path = ts_path_resolve(owner.file, link->source);
        link->image = ts_assets_image(assets, path, link->color_key, report, owner.file, line);
        free(path);
    } else if (*link->embedded) {
        TsBuffer bytes = {0};
        ts_base64_decode(ts_slice(link->embedded), &bytes);
        link->image =
            ts_assets_embedded_image(assets, &bytes, link->color_key, report, owner.file, line);
        ts_buffer_free(&bytes);
    }
}

TsTileset *ts_tileset_load(TsAssets *assets, const char *path, TsReport *report)
{
    TsTiledFile *file = ts_tiled_load(assets, path, TS_TILED_TILESET, report);
    return file ? file->root : NULL;
}

TsTileset *ts_tileset_new(TsAssets *assets, const char *path, const char *sheet_path,
                          int32_t tile_width, int32_t tile_height, TsReport *report)
{
    TsTiledFile *file = ts_tiled_new(assets, path, TS_TILED_TILESET);
    TsTileset *tileset = file->root = ts_part_new(file, &TS_TILESET_ELEMENT);
    char *name = ts_path_stem(path);
    tileset->file = file;
    tileset->version = TS_FORMAT_VERSION;
    tileset->name = ts_tiled_text(file, name);
    tileset->tile_width = tile_width;
    tileset->tile_height = tile_height;
    tileset->sheet.source = sheet_path ? ts_tiled_reference(file, sheet_path) : "";
    free(name);
    ts_tileset_refresh(tileset, report);
    if (tileset->sheet.image && !tileset->sheet.image->missing) {
        tileset->sheet.width = tileset->sheet.image->width;
        tileset->sheet.height = tileset->sheet.image->height;
        tileset->stored_columns = tileset->columns;
        tileset->stored_tile_count = tileset->id_end;
    }
    return tileset;
}

void ts_tileset_free(TsTileset *tileset)
{
    ts_tiled_free(tileset ? tileset->file : NULL);
}

/* The margin counts once: Tiled does not ask for one after the last tile. */
static int32_t tiles_across(const TsTileset *tileset, int32_t image_side, int32_t tile_side)
{
    int64_t room = (int64_t)image_side - tileset->margin + tileset->spacing;
    return tile_side > 0 && room > 0 ? (int32_t)(room / ((int64_t)tile_side + tileset->spacing))
                                     : 0;
}

static TsRect rect_of(const TsImageLink *link)
{
    return link->image->missing ? (TsRect){0, 0, link->width, link->height}
                                : ts_image_rect(link->image);
}

static void cut_sheet(TsTileset *tileset)
{
    TsRect sheet = rect_of(&tileset->sheet);
    tileset->columns = tiles_across(tileset, sheet.width, tileset->tile_width);
    int64_t count =
        (int64_t)tileset->columns * tiles_across(tileset, sheet.height, tileset->tile_height);
    tileset->id_end = (int32_t)(count < ~TS_FLIP_BITS ? count : ~TS_FLIP_BITS);
}

static int by_id(const void *left, const void *right)
{
    int32_t a = (*(const TsTile *const *)left)->id;
    int32_t b = (*(const TsTile *const *)right)->id;
    return (a > b) - (a < b);
}

void ts_tileset_refresh(TsTileset *tileset, TsReport *report)
{
    TsTiledFile *file = tileset->file;
    size_t count = tileset->tiles.count;
    tileset->by_id.items =
        ts_arena_copy(&file->arena, tileset->tiles.items, count, sizeof(TsTile *));
    tileset->by_id.count = count;
    ts_sort(tileset->by_id.items, count, sizeof(TsTile *), by_id);

    tileset->columns = tileset->id_end = 0;
    tileset->largest_tile = ts_tileset_picture(tileset, -1).size;
    ts_image_link_resolve(&tileset->sheet, file->assets, tileset->origin, report);
    if (tileset->sheet.image) {
        cut_sheet(tileset);
    }
    for (size_t i = 0; i < count; i++) {
        TsTile *tile = tileset->tiles.items[i];
        ts_image_link_resolve(&tile->picture, file->assets, tile->origin, report);
        if (tile->picture.image) {
            TsVec size = ts_tileset_picture(tileset, tile->id).size;
            tileset->largest_tile.x = ts_max(tileset->largest_tile.x, size.x);
            tileset->largest_tile.y = ts_max(tileset->largest_tile.y, size.y);
        }
        if (!tileset->sheet.image && tile->id >= tileset->id_end && tile->id < INT32_MAX) {
            tileset->id_end = tile->id + 1;
        }
    }
}

TsTile *ts_tileset_tile(const TsTileset *tileset, int32_t id)
{
    size_t low = 0;
    size_t high = tileset->by_id.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (tileset->by_id.items[middle]->id <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low && tileset->by_id.items[low - 1]->id == id ? tileset->by_id.items[low - 1] : NULL;
}

bool ts_tileset_has(const TsTileset *tileset, int32_t id)
{
    return tileset->sheet.image ? id >= 0 && id < tileset->id_end
                                : ts_tileset_tile(tileset, id) != NULL;
}

TsTilePicture ts_tileset_picture(const TsTileset *tileset, int32_t id)
{
    const TsImage *image = NULL;
    TsRect source = {0, 0, tileset->tile_width, tileset->tile_height};
    if (!tileset->sheet.image) {
        const TsTile *tile = ts_tileset_tile(tileset, id);
        image = tile ? tile->picture.image : NULL;
        if (image) {
            source = ts_rect_is_empty(tile->part) ? rect_of(&tile->picture) : tile->part;
        }
    } else if (id >= 0 && id < tileset->id_end && !tileset->sheet.image->missing) {
        image = tileset->sheet.image;
        div_t place = div(id, tileset->columns);
        source.x = tileset->margin + place.rem * source.width + place.rem * tileset->spacing;
        source.y = tileset->margin + place.quot * source.height + place.quot * tileset->spacing;
    }
    if (image && !image->missing) {
        return (TsTilePicture){image, source, {source.width, source.height}};
    }
    image = ts_assets_placeholder(tileset->file->assets);
    source = ts_rect_is_empty(source) ? ts_image_rect(image) : source;
    return (TsTilePicture){image, ts_image_rect(image), {source.width, source.height}};
}

int64_t ts_tile_duration(const TsTile *tile)
{
    int64_t duration = 0;
    for (size_t i = 0; tile && i < tile->frames.count; i++) {
        duration += tile->frames.items[i]->milliseconds;
    }
    return duration;
}

int32_t ts_tileset_frame(const TsTileset *tileset, int32_t id, int64_t milliseconds)
{
    const TsTile *tile = ts_tileset_tile(tileset, id);
    if (!tile || !tile->frames.count) {
        return id;
    }
    int64_t duration = ts_tile_duration(tile);
    int64_t time = duration ? (milliseconds % duration + duration) % duration : -1;
    TsTileFrame *const *frame = tile->frames.items;
    while (time >= (*frame)->milliseconds) {
        time -= (*frame++)->milliseconds;
    }
    return (*frame)->tile_id;
}
