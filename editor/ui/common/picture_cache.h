/* Keeps a large drawing in square pieces at the current zoom, so that panning only copies pixels
 * and an edit redraws only what it touched. */
#ifndef TS_EDITOR_UI_COMMON_PICTURE_CACHE_H
#define TS_EDITOR_UI_COMMON_PICTURE_CACHE_H

#include <gtk/gtk.h>

#include "draw/view.h"

typedef struct TsPictureCache TsPictureCache;

/* Draws what `view` sees, with cairo's space as its target. */
typedef void (*TsPictureDrawer)(cairo_t *cairo, const TsView *view, void *context);

TsPictureCache *ts_picture_cache_new(TsPictureDrawer drawer, void *context);
void ts_picture_cache_free(TsPictureCache *cache);

/* `area` is in the drawing's own coordinates. */
void ts_picture_cache_invalidate(TsPictureCache *cache, TsBox area);
void ts_picture_cache_invalidate_all(TsPictureCache *cache);

/* `density` is the number of the screen's pixels to one of the view's. It stops redrawing pieces
 * once a frame has taken long, and is then false: call it again on the next frame. */
bool ts_picture_cache_paint(TsPictureCache *cache, cairo_t *cairo, const TsView *view, int density);

/* The same for a widget, with a render node for each piece. GTK then draws only those that are new
 * or have moved, and the widget is drawn again until all are complete. */
void ts_picture_cache_snapshot(TsPictureCache *cache, GtkWidget *widget, GtkSnapshot *snapshot,
                               const TsView *view);

#endif
