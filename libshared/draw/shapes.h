/* Shapes for interfaces. The list's transform must only scale and move. */
#ifndef TS_DRAW_SHAPES_H
#define TS_DRAW_SHAPES_H

#include "draw/list.h"

/* A box with round corners, smoothed at the target's pixels; a large radius makes a circle. With a
 * `thickness` above 0, only its rim. */
void ts_draw_rounded(TsDrawList *list, TsBox box, double radius, double thickness, uint32_t color);

/* A triangle within `radius` of its centre, which points along a unit vector. */
void ts_draw_arrow(TsDrawList *list, TsVec centre, double radius, TsVec direction, uint32_t color);

void ts_draw_stretched(TsDrawList *list, const TsImage *image, TsRect source, TsBox box,
                       uint32_t color);

/* Corners of `edge` pixels keep their size, and the rest stretches. */
void ts_draw_nine_slices(TsDrawList *list, const TsImage *image, int32_t edge, TsBox box);

#endif
