/* Draws ranges, routes and arcs over a map or a preview, so that they show on any ground. */
#ifndef TS_EDITOR_UI_COMMON_FIGURES_H
#define TS_EDITOR_UI_COMMON_FIGURES_H

#include "editor/document/reach.h"
#include "editor/ui/common/widgets.h"

uint32_t ts_figure_color(TsFigureKind kind);

/* Of TsFigure, with their labels. Those keep clear of each other, and of the boxes in `taken`,
 * which are in the widget's pixels, and to which they are added. It may be NULL. */
void ts_draw_figures(GtkWidget *widget, cairo_t *cairo, const TsView *view,
                     const GPtrArray *figures, GArray *taken);

/* Small white text on a plate, whose point `anchor`, from (0, 0) to (1, 1), lies at `at`. */
void ts_draw_tag(GtkWidget *widget, cairo_t *cairo, const char *text, TsVec at, TsVec anchor,
                 uint32_t color);

/* Where that plate would be. */
TsBox ts_tag_box(GtkWidget *widget, const char *text, TsVec at, TsVec anchor);

#endif
