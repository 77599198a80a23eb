/* How the tile tools change cells: within the selection if there is one, and so that the stroke
 * hook hears of it. A step must be open. */
#ifndef TS_EDITOR_TOOLS_PAINTING_H
#define TS_EDITOR_TOOLS_PAINTING_H

#include "editor/tools/tool.h"

/* The current tile layer, or every one that is shown if `all` or the option says so. With
 * `editing`, those that are locked are left out. */
GPtrArray *ts_painted_layers(const TsToolbox *box, bool all, bool editing);

/* Gives `visit` the places a quarter of a cell apart on the pointer's way from its last place,
 * however far it has leapt. They are pixels of the current layer. */
typedef void (*TsWayVisitor)(TsToolbox *box, TsVec from, TsVec to, gpointer data);
void ts_follow_pointer(TsToolbox *box, TsWayVisitor visit, gpointer data);

/* The cells on that way, without the one that it starts in. */
GArray *ts_cells_passed(TsToolbox *box);

/* A map pixel as one of the current layer. */
TsVec ts_layer_pixel(const TsToolbox *box, TsVec at);

TsTerrainChoice ts_terrain_under_pointer(const TsToolbox *box);

/* Drops the TsCellEdits, or the cells, that lie outside the selection. */
void ts_confine_edits(const TsToolbox *box, GArray *edits);
void ts_confine_area(const TsToolbox *box, TsArea *area);

/* These two are not confined. */
void ts_paint_edits(TsToolbox *box, const TsLayer *layer, const GArray *edits);
void ts_paint_area(TsToolbox *box, const TsLayer *layer, const TsArea *area,
                   const TsPattern *pattern);
void ts_paint_cells(TsToolbox *box, const TsLayer *layer, const TsArea *area, const TsCells *cells);

/* Makes the stamp ready for painting, as `work->ink`. */
void ts_take_ink(TsToolbox *box);

/* The layer for one of the ink's, which is made if the map has none. NULL if it is not open. */
const TsLayer *ts_ink_layer(TsToolbox *box, size_t index);

/* Appends the TsCellEdits of one layer of a stamp, put down at each of the cells. */
void ts_stamp_edits(const TsToolbox *box, const TsStamp *stamp, size_t layer, const GArray *cells,
                    GArray *edits);

/* What to make a pattern with: 0 unless tiles are to be chosen at random. */
uint64_t ts_pattern_seed(const TsToolbox *box);

#endif
