/* A drawing that can be panned and zoomed: the base of the map canvas, the tile palette and the
 * brain graph. It takes the wheel, pinches, the middle button and Space for itself, and hands the
 * rest to its subclass in the drawing's own coordinates. Put it in ts_viewport_scroller. */
#ifndef TS_EDITOR_UI_COMMON_VIEWPORT_H
#define TS_EDITOR_UI_COMMON_VIEWPORT_H

#include <gtk/gtk.h>

#include "draw/view.h"
#include "editor/tools/toolbox.h"

#define TS_TYPE_VIEWPORT (ts_viewport_get_type())
G_DECLARE_DERIVABLE_TYPE(TsViewport, ts_viewport, TS, VIEWPORT, GtkDrawingArea)

struct _TsViewportClass {
    GtkDrawingAreaClass parent;
    bool roomy; /* whether the drawing may be pushed nearly out of sight */
    /* Seen whole, it is fitted again when a panel takes some of its room, if that leaves it at
     * least this scale. 0 for never. */
    double least_whole_scale;
    TsBox (*bounds)(TsViewport *self);
    /* Cairo's space is the widget's, and `view` leads there. */
    void (*draw)(TsViewport *self, cairo_t *cairo, const TsView *view);
    /* May be NULL. What it adds lies under what is drawn, which then costs only where it has ink.
     */
    void (*underlay)(TsViewport *self, GtkSnapshot *snapshot, const TsView *view);
    /* Chooses the first view, once the size is known. */
    void (*frame)(TsViewport *self);
    void (*press)(TsViewport *self, TsPointer pointer);
    void (*move)(TsViewport *self, TsPointer pointer);
    void (*release)(TsViewport *self);
    /* These two may be NULL. `cancel` abandons a drag, and is followed by its `release`. */
    void (*cancel)(TsViewport *self);
    void (*leave)(TsViewport *self);
    /* May be NULL. The part that stays in view when the rest cannot; false for none. */
    bool (*main_part)(TsViewport *self, TsBox *box);
    /* May be NULL. Follows each change of the view. */
    void (*moved)(TsViewport *self);
};

/* Its corner always lies on a whole pixel. The property "zoom" is its scale. */
const TsView *ts_viewport_view(TsViewport *self);

TsBox ts_viewport_bounds(TsViewport *self);

void ts_viewport_show(TsViewport *self, TsVec centre, double scale);

/* The scale at which all of the drawing is seen. */
double ts_viewport_fitting_scale(TsViewport *self);
void ts_viewport_fit(TsViewport *self, double largest_scale);

/* By that many of the usual zoom levels, about the pointer or else the middle. */
void ts_viewport_zoom(TsViewport *self, int levels);

/* Pans as little as it takes to show the box. */
void ts_viewport_reveal(TsViewport *self, TsBox box);

/* Call it when the bounds may have changed. With `reframe`, the view is chosen anew. */
void ts_viewport_refresh(TsViewport *self, bool reframe);

GtkWidget *ts_viewport_scroller(TsViewport *self);

#endif
