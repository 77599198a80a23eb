/* Plays draw lists on cairo. A painter keeps a surface for each image that it has drawn, so keep
 * one for as long as the TsAssets that the images come from, and use it with no other. */
#ifndef TS_EDITOR_PAINT_PAINTER_H
#define TS_EDITOR_PAINT_PAINTER_H

#include <cairo.h>

#include "draw/list.h"

typedef struct TsPainter TsPainter;

TsPainter *ts_painter_new(void);
void ts_painter_free(TsPainter *painter);

/* The list's target is the user space of `cairo`, whose state is left as it was. */
void ts_painter_play(TsPainter *painter, cairo_t *cairo, const TsDrawList *list);

void ts_paint_set_color(cairo_t *cairo, uint32_t color);
void ts_paint_set_blend(cairo_t *cairo, TsBlendMode blend);

#endif
