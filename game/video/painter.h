/* Plays draw lists on an SDL renderer. A GPU gets one batch of triangles for each run of commands
 * with the same image and blend mode; the software renderer gets blits, which it does faster.
 * Upright edges go to the nearest whole pixel, so tiles that meet in the list meet on the screen.
 * Blend modes other than add and multiply are drawn as normal. */
#ifndef TS_GAME_VIDEO_PAINTER_H
#define TS_GAME_VIDEO_PAINTER_H

#include <SDL.h>

#include "base/report.h"
#include "draw/list.h"

typedef struct TsPainter TsPainter;

/* The renderer must outlive the painter, and all images must come from one TsAssets. */
TsPainter *ts_painter_new(SDL_Renderer *renderer);
void ts_painter_free(TsPainter *painter);

/* To black. */
void ts_painter_clear(const TsPainter *painter);

void ts_painter_paint(TsPainter *painter, const TsDrawList *list, TsReport *report);

/* Uploads images again when they are next drawn, as is needed after a device was reset. */
void ts_painter_forget(TsPainter *painter);

/* Paints into an image instead, with no need of a video device. */
bool ts_paint_image(TsImage *image, const TsDrawList *list, TsReport *report);

#endif
