#include "editor/ui/map/tile_clock.h"

#include "editor/tools/preview.h"

/* A view of more cells than this stands still: its tiles are too small for it to matter. */
enum { MOST_CELLS = 1 << 14, SHORTEST_WAIT = 30, LONGEST_WAIT = 1000 };

struct TsTileClock {
    const TsToolbox *box;
    const TsView *view;
    TsTileClockListener listener;
    gpointer data;
    int64_t time; /* in milliseconds */
    guint timer, wait;
};

TsTileClock *ts_tile_clock_new(const TsToolbox *box, const TsView *view,
                               TsTileClockListener listener, gpointer data)
{
    return g_memdup2(&(TsTileClock){box, view, listener, data}, sizeof(TsTileClock));
}

void ts_tile_clock_free(TsTileClock *clock)
{
    ts_tile_clock_run(clock, false);
    g_free(clock);
}

int64_t ts_tile_clock_time(const TsTileClock *clock)
{
    return clock->time;
}

static int64_t until_next_frame(const TsTile *tile, int64_t time)
{
    int64_t left = -(time % ts_tile_duration(tile));
    for (size_t i = 0; left <= 0; i++) {
        left += tile->frames.items[i]->milliseconds;
    }
    return left;
}

/* INT64_MAX when nothing is animated. */
static int64_t shortest_wait(const TsTileClock *clock)
{
    const TsMap *map = ts_map_document_map(clock->box->document);
    int64_t wait = INT64_MAX;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TsTileset *tileset = map->tilesets.items[i]->tileset;
        for (size_t j = 0; j < tileset->tiles.count; j++) {
            if (ts_tile_duration(tileset->tiles.items[j]) > 0) {
                wait = MIN(wait, until_next_frame(tileset->tiles.items[j], clock->time));
            }
        }
    }
    return wait;
}

static bool has_turned(const TsTileClock *clock, TsTileRef tile)
{
    return tile.tileset && ts_tileset_frame(tile.tileset, tile.id, clock->time) !=
                               ts_tileset_frame(tile.tileset, tile.id, clock->time - clock->wait);
}

static void search_cells(const TsTileClock *clock, const TsMap *map, const TsLayer *layer,
                         TsRect cells)
{
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        TsCell cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        TsTileRef tile = ts_map_tile(map, ts_cells_get(&layer->cells, cell.x, cell.y));
        if (has_turned(clock, tile)) {
            TsBox drawn =
                ts_affine_bounds(ts_tile_transform(map, cell, tile),
                                 (TsBox){{0, 0}, ts_tileset_picture(tile.tileset, tile.id).size});
            TsVec slack = ts_vec_sub(tile.tileset->largest_tile,
                                     ts_tileset_picture(tile.tileset, tile.id).size);
            clock->listener(clock->data,
                            ts_box_grown(ts_box_moved(drawn, ts_layer_offset(map, layer)),
                                         ts_max(slack.x, slack.y)));
        }
    }
}

static void search_objects(const TsTileClock *clock, const TsMap *map, const TsLayer *layer)
{
    g_autoptr(GArray) entries =
        ts_object_index_find(clock->box->objects, layer, ts_view_box(clock->view));
    for (guint i = 0; i < entries->len; i++) {
        const TsIndexed *entry = &g_array_index(entries, TsIndexed, i);
        if (has_turned(clock, ts_object_tile(map, entry->object))) {
            clock->listener(clock->data, entry->reach);
        }
    }
}

static gboolean tick(gpointer data)
{
    TsTileClock *clock = data;
    const TsMap *map = ts_map_document_map(clock->box->document);
    TsBox seen = ts_view_box(clock->view);
    TsRect all = ts_cells_reaching(map, seen);
    bool near = (int64_t)all.width * all.height <= MOST_CELLS;
    clock->time += near ? clock->wait : 0;
    for (const TsLayer *layer = NULL; near && (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_TILES && ts_layer_look(layer).visible) {
            search_cells(clock, map, layer, ts_preview_cells(map, layer, seen));
        } else if (layer->kind == TS_LAYER_OBJECTS && ts_layer_look(layer).visible) {
            search_objects(clock, map, layer);
        }
    }
    clock->timer = 0;
    ts_tile_clock_run(clock, true);
    return G_SOURCE_REMOVE;
}

void ts_tile_clock_run(TsTileClock *clock, bool running)
{
    g_clear_handle_id(&clock->timer, g_source_remove);
    int64_t wait = running ? shortest_wait(clock) : INT64_MAX;
    if (wait < INT64_MAX) {
        clock->wait = (guint)CLAMP(wait, SHORTEST_WAIT, LONGEST_WAIT);
        /* After all else, so that animation never keeps the window from its work. */
        clock->timer = g_timeout_add_full(G_PRIORITY_LOW, clock->wait, tick, clock, NULL);
    }
}
