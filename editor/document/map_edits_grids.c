/* Replaces all cells of the tile layers. */
#include "editor/document/map_command.h"
#include "editor/document/whole_map_edits.h"

typedef struct Grid {
    TsEditCommand command;
    int32_t layer;
    TsCells cells;
} Grid;

typedef struct Making {
    TsJob job;
    const TsRegridding *how;
    const TsMap *map;
    TS_ARRAY(Grid) grids;
} Making;

static void swap_grid(TsEditCommand *command, TsDocument *document)
{
    Grid *grid = (Grid *)command;
    TsLayer *layer = ts_map_layer(ts_map_of(document), grid->layer);
    TsCells old = layer->cells;
    layer->cells = grid->cells;
    grid->cells = old;
    ts_document_announce_area(document, TS_CHANGE_CELLS,
                              (TsBox){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}});
}

static void clear_grid(TsEditCommand *command)
{
    ts_cells_free(&((Grid *)command)->cells);
}

static void make_grids(TsJob *job)
{
    Making *self = (Making *)job;
    const TsRegridding *how = self->how;
    size_t done = 0;
    size_t total = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&self->map->root, layer));) {
        total += layer->cells.chunks.count;
    }
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&self->map->root, layer));) {
        Grid grid = {{swap_grid, clear_grid}, layer->id};
        size_t count = !how->takes || how->takes(layer, how->data) ? layer->cells.chunks.count : 0;
        bool differs = false;
        for (size_t i = 0; i < count && ts_job_goes_on(job, done + i, total); i++) {
            differs |= how->carry(layer, layer->cells.chunks.items[i], &grid.cells, how->data);
        }
        done += layer->cells.chunks.count;
        if (differs) {
            ts_array_push(&self->grids, grid);
        } else {
            clear_grid(&grid.command);
        }
    }
}

void ts_edit_grids(TsMapDocument *document, const TsRegridding *how)
{
    Making making = {{NULL, make_grids, how->cancellable}, how, ts_map_document_map(document)};
    bool made = ts_document_prepare(TS_DOCUMENT(document), &making.job);
    for (size_t i = 0; i < making.grids.count; i++) {
        Grid *grid = &making.grids.items[i];
        if (made) {
            ts_map_command_run(document, NULL, &grid->command, sizeof *grid);
        } else {
            clear_grid(&grid->command);
        }
    }
    ts_array_free(&making.grids);
}
