/* Tiles and their animations. */
#include "editor/document/tileset_edits.h"

#include "base/i18n.h"
#include "map/elements.h"
#include "map/loader.h"

TsTile *ts_edits_tile(TsEdits *edits, TsTileset *tileset, int32_t id)
{
    TsTile *tile = ts_tileset_tile(tileset, id);
    size_t place = tileset->tiles.count;
    for (; !tile && place > 0 && tileset->tiles.items[place - 1]->id >= id; place--) {
        tile = tileset->tiles.items[place - 1]->id == id ? tileset->tiles.items[place - 1] : NULL;
    }
    if (!tile) {
        tile = ts_part_new(tileset->file, &TS_TILE_ELEMENT);
        tile->id = id;
        ts_edits_insert(edits, tileset->file, &tileset->tiles, place, tile);
    }
    return tile;
}

void ts_edits_count_tiles(TsEdits *edits, TsTileset *tileset)
{
    ts_tileset_refresh(tileset, NULL);
    const TsImage *sheet = tileset->sheet.image;
    if (!sheet) {
        ts_edits_set(edits, tileset->stored_tile_count, (int32_t)tileset->tiles.count);
        TsCell largest = {1, 1};
        for (size_t i = 0; i < tileset->tiles.count; i++) {
            TsVec size = ts_tileset_picture(tileset, tileset->tiles.items[i]->id).size;
            largest = (TsCell){MAX(largest.x, (int32_t)size.x), MAX(largest.y, (int32_t)size.y)};
        }
        ts_edits_set(edits, tileset->tile_width, largest.x);
        ts_edits_set(edits, tileset->tile_height, largest.y);
    } else if (!sheet->missing) {
        ts_edits_set(edits, tileset->stored_tile_count, tileset->id_end);
        ts_edits_set(edits, tileset->stored_columns, tileset->columns);
        ts_edits_set(edits, tileset->sheet.width, sheet->width);
        ts_edits_set(edits, tileset->sheet.height, sheet->height);
    }
}

void ts_edit_add_images(TsDocument *document, TsTileset *tileset, const char *const *paths,
                        TsReport *report)
{
    TsTiledFile *file = tileset->file;
    TsEdits *edits = ts_edits_begin_tileset(document, _("Add Tiles"), tileset);
    int32_t id = tileset->id_end;
    for (const char *const *path = paths; *path; path++) {
        const TsImage *image = ts_assets_image(file->assets, *path, 0, report, file->path, 0);
        if (!image->missing) {
            TsTile *tile = ts_edits_tile(edits, tileset, id++);
            tile->picture.source = ts_tiled_reference(file, *path);
            tile->picture.width = image->width;
            tile->picture.height = image->height;
        }
    }
    if (id != tileset->id_end) {
        ts_edits_count_tiles(edits, tileset);
    }
    ts_edits_commit(edits);
}

void ts_edit_remove_tile(TsDocument *document, TsTileset *tileset, int32_t id)
{
    const TsTile *tile = ts_tileset_tile(tileset, id);
    if (!tile) {
        return;
    }
    TsTiledFile *file = tileset->file;
    TsEdits *edits = ts_edits_begin_tileset(document, _("Remove Tile"), tileset);
    ts_edits_remove(edits, file, &tileset->tiles, ts_list_find(&tileset->tiles, tile));
    for (size_t i = 0; i < tileset->tiles.count; i++) {
        TsTile *other = tileset->tiles.items[i];
        for (size_t frame = other->frames.count; frame-- > 0;) {
            if (other->frames.items[frame]->tile_id == id) {
                ts_edits_remove(edits, file, &other->frames, frame);
            }
        }
    }
    for (size_t i = 0; i < tileset->wang_sets.count; i++) {
        TsWangSet *set = tileset->wang_sets.items[i];
        const TsWangTile *marks = ts_wang_set_tile(set, id);
        if (marks) {
            ts_edits_remove(edits, file, &set->tiles, ts_list_find(&set->tiles, marks));
        }
    }
    ts_edits_count_tiles(edits, tileset);
    ts_edits_commit(edits);
}

void ts_edit_frames(TsDocument *document, TsTileset *tileset, int32_t id, const TsTileFrame *frames,
                    size_t count)
{
    if (count == 0 && !ts_tileset_tile(tileset, id)) {
        return;
    }
    TsEdits *edits = ts_edits_begin_tileset(document, _("Change Animation"), tileset);
    TsTile *tile = ts_edits_tile(edits, tileset, id);
    while (tile->frames.count > count) {
        ts_edits_remove(edits, tileset->file, &tile->frames, tile->frames.count - 1);
    }
    for (size_t i = 0; i < count; i++) {
        if (i == tile->frames.count) {
            ts_edits_insert(edits, tileset->file, &tile->frames, i,
                            ts_part_new(tileset->file, &TS_FRAME_ELEMENT));
        }
        ts_edits_set(edits, tile->frames.items[i]->tile_id, frames[i].tile_id);
        ts_edits_set(edits, tile->frames.items[i]->milliseconds, frames[i].milliseconds);
    }
    ts_edits_commit(edits);
}
