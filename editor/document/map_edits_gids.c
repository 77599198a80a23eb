/* Edits that give a map's tiles other numbers. */
#include "base/i18n.h"
#include "editor/document/part_edits.h"
#include "editor/document/whole_map_edits.h"

typedef struct Changing {
    TsGidChange change;
    const void *data;
} Changing;

/* The gids from `first` on rise by `by`. */
typedef struct Rise {
    uint32_t first, by;
} Rise;

static uint32_t changed(uint32_t gid, TsGidChange change, const void *data)
{
    uint32_t plain = gid & ~TS_FLIP_BITS;
    uint32_t result = plain ? change(plain, data) : 0;
    return result ? result | (gid & TS_FLIP_BITS) : 0;
}

static bool change_chunk(const TsLayer *layer G_GNUC_UNUSED, const TsCellChunk *chunk,
                         TsCells *grid, const void *data)
{
    const Changing *how = data;
    uint32_t gids[TS_CHUNK_SIDE * TS_CHUNK_SIDE];
    for (int i = 0; i < TS_CHUNK_SIDE * TS_CHUNK_SIDE; i++) {
        gids[i] =
            changed(chunk->gids[i / TS_CHUNK_SIDE][i % TS_CHUNK_SIDE], how->change, how->data);
    }
    ts_cells_set_rect(grid, ts_chunk_rect(chunk->corner), gids);
    return memcmp(gids, chunk->gids, sizeof gids) != 0;
}

void ts_edit_gids(TsMapDocument *document, TsGidChange change, const void *data)
{
    const TsMap *map = ts_map_document_map(document);
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(TsObject));
    ts_document_begin(TS_DOCUMENT(document), _("Renumber Tiles"));
    ts_edit_grids(document, &(TsRegridding){change_chunk, .data = &(Changing){change, data}});
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            TsObject values = *layer->objects.items[i];
            values.gid = changed(values.gid, change, data);
            g_array_append_val(objects, values);
        }
    }
    ts_edit_objects(document, NULL, (const void *)objects->data, objects->len);
    ts_document_commit(TS_DOCUMENT(document));
}

static uint32_t rise(uint32_t gid, const void *data)
{
    const Rise *how = data;
    return gid >= how->first ? gid + how->by : gid;
}

void ts_edit_make_room(TsMapDocument *document, const TsTilesetLink *link)
{
    TsMap *map = ts_map_document_map(document);
    uint32_t end = link->first_gid + (uint32_t)link->tileset->id_end;
    Rise how = {end};
    for (size_t i = 0; i < map->tilesets.count; i++) {
        uint32_t first = map->tilesets.items[i]->first_gid;
        how.first = first > link->first_gid ? MIN(how.first, first) : how.first;
    }
    how.by = end - how.first;
    if (how.by == 0) {
        return;
    }
    ts_document_begin(TS_DOCUMENT(document), _("Make Room for New Tiles"));
    ts_edit_gids(document, rise, &how);
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(document), NULL, TS_CHANGE_TILESETS);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsTilesetLink *other = map->tilesets.items[i];
        ts_edits_set(edits, other->first_gid, rise(other->first_gid, &how));
    }
    ts_edits_commit(edits);
    ts_document_commit(TS_DOCUMENT(document));
}

static bool is_used(const TsMap *map, const TsTilesetLink *link)
{
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->cells.chunks.count; i++) {
            for (int j = 0; j < TS_CHUNK_SIDE * TS_CHUNK_SIDE; j++) {
                uint32_t gid =
                    layer->cells.chunks.items[i]->gids[j / TS_CHUNK_SIDE][j % TS_CHUNK_SIDE];
                if (gid && ts_map_link_of(map, gid) == link) {
                    return true;
                }
            }
        }
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (ts_map_link_of(map, layer->objects.items[i]->gid) == link) {
                return true;
            }
        }
    }
    return false;
}

size_t ts_edit_remove_unused_tilesets(TsMapDocument *document)
{
    TsMap *map = ts_map_document_map(document);
    size_t before = map->tilesets.count;
    TsEdits *edits =
        ts_edits_begin(TS_DOCUMENT(document), _("Remove Unused Tilesets"), TS_CHANGE_TILESETS);
    for (size_t i = before; i-- > 0;) {
        if (!is_used(map, map->tilesets.items[i])) {
            ts_edits_remove(edits, map->file, &map->tilesets, i);
        }
    }
    ts_edits_commit(edits);
    return before - map->tilesets.count;
}
