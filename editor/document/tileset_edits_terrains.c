#include "base/i18n.h"
#include "editor/document/tileset_edits.h"
#include "map/elements.h"

static const uint32_t COLORS[] = {0xffe01b24, 0xff3584e4, 0xfff6d32d, 0xff9141ac,
                                  0xffff7800, 0xff33d17a, 0xff00c8c8, 0xffff69b4};

static void add_terrain(TsEdits *edits, TsTiledFile *file, TsWangSet *set)
{
    size_t count = set->colors.count;
    g_autofree char *name = g_strdup_printf(_("Terrain %d"), (int)count + 1);
    TsTerrain *terrain = ts_part_new(file, &TS_WANG_COLOR_ELEMENT);
    terrain->name = ts_tiled_text(file, name);
    terrain->color = COLORS[count % TS_COUNT(COLORS)];
    ts_edits_insert(edits, file, &set->colors, count, terrain);
}

TsWangSet *ts_edit_add_wang_set(TsDocument *document, TsTileset *tileset, TsWangType type)
{
    size_t count = tileset->wang_sets.count;
    g_autofree char *name = g_strdup_printf(_("Set %d"), (int)count + 1);
    TsWangSet *set = ts_part_new(tileset->file, &TS_WANG_SET_ELEMENT);
    set->name = ts_tiled_text(tileset->file, name);
    set->type = type;
    TsEdits *edits = ts_edits_begin_tileset(document, _("Add Terrain Set"), tileset);
    ts_edits_insert(edits, tileset->file, &tileset->wang_sets, count, set);
    add_terrain(edits, tileset->file, set);
    ts_edits_commit(edits);
    return set;
}

void ts_edit_remove_wang_set(TsDocument *document, TsTileset *tileset, TsWangSet *set)
{
    TsEdits *edits = ts_edits_begin_tileset(document, _("Delete Terrain Set"), tileset);
    ts_edits_remove(edits, tileset->file, &tileset->wang_sets,
                    ts_list_find(&tileset->wang_sets, set));
    ts_edits_commit(edits);
}

void ts_edit_add_terrain(TsDocument *document, TsTileset *tileset, TsWangSet *set)
{
    TsEdits *edits = ts_edits_begin_tileset(document, _("Add Terrain"), tileset);
    add_terrain(edits, tileset->file, set);
    ts_edits_commit(edits);
}

static void drop_if_bare(TsEdits *edits, TsTiledFile *file, TsWangSet *set, const TsWangTile *tile)
{
    static const int32_t NONE[TS_WANG_PLACES];
    if (memcmp(tile->colors, NONE, sizeof NONE) == 0) {
        ts_edits_remove(edits, file, &set->tiles, ts_list_find(&set->tiles, tile));
    }
}

void ts_edit_remove_terrain(TsDocument *document, TsTileset *tileset, TsWangSet *set,
                            int32_t terrain)
{
    TsEdits *edits = ts_edits_begin_tileset(document, _("Delete Terrain"), tileset);
    ts_edits_remove(edits, tileset->file, &set->colors, (size_t)terrain - 1);
    for (size_t i = set->tiles.count; i-- > 0;) {
        TsWangTile *tile = set->tiles.items[i];
        for (int place = 0; place < TS_WANG_PLACES; place++) {
            int32_t old = tile->colors[place];
            ts_edits_set(edits, tile->colors[place], old == terrain ? 0 : old - (old > terrain));
        }
        drop_if_bare(edits, tileset->file, set, tile);
    }
    ts_edits_commit(edits);
}

TsWangTile *ts_wang_set_tile(const TsWangSet *set, int32_t id)
{
    for (size_t i = 0; i < set->tiles.count; i++) {
        if (set->tiles.items[i]->tile_id == id) {
            return set->tiles.items[i];
        }
    }
    return NULL;
}

bool ts_wang_type_has_place(TsWangType type, int place)
{
    return type == TS_WANG_MIXED || (place % 2 == 1) == (type == TS_WANG_CORNER);
}

void ts_edit_mark_terrain(TsDocument *document, TsTileset *tileset, TsWangSet *set, int32_t id,
                          unsigned places, int32_t terrain)
{
    TsWangTile *tile = ts_wang_set_tile(set, id);
    if (!tile && !terrain) {
        return;
    }
    TsEdits *edits = ts_edits_begin_tileset(document, _("Mark Terrain"), tileset);
    if (!tile) {
        size_t index = 0;
        while (index < set->tiles.count && set->tiles.items[index]->tile_id < id) {
            index++;
        }
        tile = ts_part_new(tileset->file, &TS_WANG_TILE_ELEMENT);
        tile->tile_id = id;
        ts_edits_insert(edits, tileset->file, &set->tiles, index, tile);
    }
    for (int place = 0; place < TS_WANG_PLACES; place++) {
        if (places >> place & 1 && (!terrain || ts_wang_type_has_place(set->type, place))) {
            ts_edits_set(edits, tile->colors[place], terrain);
        }
    }
    drop_if_bare(edits, tileset->file, set, tile);
    ts_edits_commit(edits);
}
