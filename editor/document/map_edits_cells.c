#include "base/i18n.h"
#include "editor/document/map_command.h"

typedef struct Cells {
    TsEditCommand command;
    int32_t layer;
    TsRect extent;
    GArray *edits;
    bool backwards; /* a cell may be edited twice, so undoing runs the other way */
} Cells;

typedef struct Chunks {
    TsEditCommand command;
    int32_t layer;
    TsRect extent;
    size_t count;
    TsCellChunk *items;
} Chunks;

typedef struct Selection {
    TsEditCommand command;
    TsArea area;
} Selection;

TsRect ts_layer_room(const TsMap *map, const TsLayer *layer)
{
    int32_t far = TS_FARTHEST_CELL - 1;
    return map->infinite ? (TsRect){-far, -far, 2 * far + 1, 2 * far + 1}
                         : (TsRect){0, 0, layer->width, layer->height};
}

bool ts_layer_has_cell(const TsMap *map, const TsLayer *layer, TsCell cell)
{
    if (map->infinite) {
        return abs(cell.x) < TS_FARTHEST_CELL && abs(cell.y) < TS_FARTHEST_CELL;
    }
    return cell.x >= 0 && cell.y >= 0 && cell.x < layer->width && cell.y < layer->height;
}

/* The map pixels that tiles in those cells can cover, however large, offset or turned. */
static TsBox area_of(const TsMap *map, const TsLayer *layer, TsRect cells)
{
    double reach = 0;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TsTileset *tileset = map->tilesets.items[i]->tileset;
        reach =
            ts_max(reach, ts_max(tileset->largest_tile.x, tileset->largest_tile.y) +
                              fabs((double)tileset->offset.x) + fabs((double)tileset->offset.y));
    }
    return ts_box_moved(ts_box_grown(ts_cells_box(map, cells), reach), ts_layer_offset(map, layer));
}

static void swap_cells(TsEditCommand *command, TsDocument *document)
{
    Cells *cells = (Cells *)command;
    const TsMap *map = ts_map_of(document);
    TsLayer *layer = ts_map_layer(map, cells->layer);
    guint count = cells->edits->len;
    for (guint i = 0; i < count; i++) {
        TsCellEdit *edit =
            &g_array_index(cells->edits, TsCellEdit, cells->backwards ? count - 1 - i : i);
        uint32_t old = ts_cells_get(&layer->cells, edit->cell.x, edit->cell.y);
        ts_cells_set(&layer->cells, edit->cell.x, edit->cell.y, edit->gid);
        edit->gid = old;
    }
    cells->backwards = !cells->backwards;
    ts_document_announce_area(document, TS_CHANGE_CELLS, area_of(map, layer, cells->extent));
}

static void clear_cells(TsEditCommand *command)
{
    g_array_unref(((Cells *)command)->edits);
}

void ts_edit_cells(TsMapDocument *document, const TsLayer *layer, const TsCellEdit *edits,
                   size_t count)
{
    const TsMap *map = ts_map_document_map(document);
    Cells cells = {{swap_cells, clear_cells}, layer->id};
    cells.edits = g_array_sized_new(FALSE, FALSE, sizeof *edits, (guint)count);
    bool differs = false;
    for (size_t i = 0; i < count; i++) {
        TsCell cell = edits[i].cell;
        if (ts_layer_has_cell(map, layer, cell)) {
            differs = differs || ts_cells_get(&layer->cells, cell.x, cell.y) != edits[i].gid;
            cells.extent = ts_rect_union(cells.extent, (TsRect){cell.x, cell.y, 1, 1});
            g_array_append_val(cells.edits, edits[i]);
        }
    }
    if (differs) {
        ts_map_command_run(document, _("Paint"), &cells.command, sizeof cells);
    } else {
        clear_cells(&cells.command);
    }
}

static void swap_chunks(TsEditCommand *command, TsDocument *document)
{
    Chunks *chunks = (Chunks *)command;
    const TsMap *map = ts_map_of(document);
    TsLayer *layer = ts_map_layer(map, chunks->layer);
    for (size_t i = 0; i < chunks->count; i++) {
        TsCellChunk *kept = &chunks->items[i];
        TsCellChunk old = {kept->corner};
        ts_cells_get_rect(&layer->cells, ts_chunk_rect(old.corner), (uint32_t *)old.gids);
        ts_cells_set_rect(&layer->cells, ts_chunk_rect(old.corner), (uint32_t *)kept->gids);
        *kept = old;
    }
    ts_document_announce_area(document, TS_CHANGE_CELLS, area_of(map, layer, chunks->extent));
}

static void clear_chunks(TsEditCommand *command)
{
    g_free(((Chunks *)command)->items);
}

/* False when that changes nothing. */
static bool fill_row(uint32_t *row, const uint32_t *gids, unsigned mask)
{
    uint32_t changes = 0;
    for (int x = 0; x < TS_CHUNK_SIDE; x++) {
        uint32_t gid = mask >> x & 1 && gids[x] != TS_KEEP_CELL ? gids[x] : row[x];
        changes |= gid ^ row[x];
        row[x] = gid;
    }
    return changes != 0;
}

typedef struct Filling {
    TsJob job;
    const TsLayer *layer;
    const TsArea *area;
    TsRect room;
    TsCellSource source;
    const void *data;
    Chunks *chunks;
} Filling;

static void fill_chunks(TsJob *job)
{
    const Filling *self = (const Filling *)job;
    Chunks *chunks = self->chunks;
    size_t count = self->area->chunks.count;
    chunks->items = g_new(TsCellChunk, count);
    for (size_t i = 0; i < count && ts_job_goes_on(job, i, count); i++) {
        const TsAreaChunk *wanted = &self->area->chunks.items[i];
        TsAreaChunk allowed = ts_area_chunk_within(wanted->corner, self->room);
        TsCellChunk *chunk = &chunks->items[chunks->count];
        TsCell corner = chunk->corner = wanted->corner;
        ts_cells_get_rect(&self->layer->cells, ts_chunk_rect(corner), (uint32_t *)chunk->gids);
        bool differs = false;
        for (int32_t y = 0; y < TS_CHUNK_SIDE; y++) {
            uint32_t gids[TS_CHUNK_SIDE] = {0};
            unsigned mask = wanted->rows[y] & allowed.rows[y];
            if (mask && self->source) {
                self->source((TsCell){corner.x, corner.y + y}, gids, self->data);
            }
            differs |= fill_row(chunk->gids[y], gids, mask);
        }
        if (differs) {
            chunks->extent = ts_rect_union(chunks->extent, ts_chunk_rect(corner));
            chunks->count++;
        }
    }
}

void ts_edit_area(TsMapDocument *document, const TsLayer *layer, const TsArea *area,
                  TsCellSource source, const void *data)
{
    TsRect room = ts_layer_room(ts_map_document_map(document), layer);
    Chunks chunks = {{swap_chunks, clear_chunks}, layer->id};
    Filling filling = {{NULL, fill_chunks, true}, layer, area, room, source, data, &chunks};
    ts_document_begin(TS_DOCUMENT(document), source ? _("Fill") : _("Erase"));
    if (ts_document_prepare(TS_DOCUMENT(document), &filling.job) && chunks.count) {
        chunks.items = g_renew(TsCellChunk, chunks.items, chunks.count);
        ts_map_command_run(document, NULL, &chunks.command, sizeof chunks);
    } else {
        clear_chunks(&chunks.command);
    }
    ts_document_commit(TS_DOCUMENT(document));
}

void ts_painted_row(TsCell first, uint32_t gids[TS_CHUNK_SIDE], const void *cells)
{
    ts_cells_get_rect(cells, (TsRect){first.x, first.y, TS_CHUNK_SIDE, 1}, gids);
    for (int i = 0; i < TS_CHUNK_SIDE; i++) {
        gids[i] = gids[i] ? gids[i] : TS_KEEP_CELL;
    }
}

static void swap_selection(TsEditCommand *command, TsDocument *document)
{
    ts_map_document_swap_area(TS_MAP_DOCUMENT(document), &((Selection *)command)->area);
}

static void clear_selection(TsEditCommand *command)
{
    ts_area_clear(&((Selection *)command)->area);
}

void ts_edit_selected_area(TsMapDocument *document, TsArea *area)
{
    Selection selection = {{swap_selection, clear_selection}, *area};
    *area = (TsArea){0};
    ts_map_command_run(document, _("Select"), &selection.command, sizeof selection);
}
