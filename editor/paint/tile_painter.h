/* Paints tile layers that are seen from afar, where a drawing command for each tile would take far
 * too long. It copies pixels from reduced pictures of the tiles, so its time goes with the size of
 * the view, however much of the map that holds. Like a TsPainter, it serves one TsAssets. */
#ifndef TS_EDITOR_PAINT_TILE_PAINTER_H
#define TS_EDITOR_PAINT_TILE_PAINTER_H

#include "draw/view.h"
#include "editor/paint/painter.h"
#include "map/map.h"

typedef struct TsTilePainter TsTilePainter;

TsTilePainter *ts_tile_painter_new(void);
void ts_tile_painter_free(TsTilePainter *painter);

/* Paints what ts_draw_layer would, with cairo's space as the view's target. False, with nothing
 * painted, for another kind of layer or a view that is close enough for ts_draw_layer. */
bool ts_paint_far_layer(TsTilePainter *painter, cairo_t *cairo, const TsMap *map,
                        const TsLayer *layer, const TsView *view);

#endif
