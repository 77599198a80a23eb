#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/map_command.h"

typedef struct Cells {
    TsEditCommand command;
    int32_t layer;
    TsRect extent;
    GArray *edits;
    bool backwards; /* a cell may be edited twice, so undoing runs the other way */
} Cells;

typedef struct Link {
    TsEditCommand command;
    TsTilesetLink *detached; /* NULL while it is the map's last */
} Link;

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

static void swap_link(TsEditCommand *command, TsDocument *document)
{
    Link *link = (Link *)command;
    TsMap *map = ts_map_of(document);
    size_t count = map->tilesets.count;
    if (link->detached) {
        ts_list_insert(map->file, &map->tilesets, count, link->detached);
        link->detached = NULL;
    } else {
        link->detached = map->tilesets.items[count - 1];
        ts_array_remove(&map->tilesets, count - 1);
    }
    ts_document_announce(document, TS_CHANGE_TILESETS);
}

TsTilesetLink *ts_edit_add_tileset(TsMapDocument *document, const char *path, TsReport *report)
{
    TsMap *map = ts_map_document_map(document);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        g_autofree char *linked = ts_path_resolve(map->file->path, map->tilesets.items[i]->source);
        if (g_str_equal(linked, path)) {
            return map->tilesets.items[i];
        }
    }
    Link link = {{swap_link}, ts_tileset_link_new(map, path, report)};
    if (link.detached) {
        ts_map_command_run(document, _("Add Tileset"), &link.command, sizeof link);
    }
    return link.detached;
}
