/* What the canvas shows, from back to front. */
#ifndef TS_EDITOR_UI_MAP_CANVAS_DRAWING_H
#define TS_EDITOR_UI_MAP_CANVAS_DRAWING_H

#include "draw/view.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/common/widgets.h"
#include "physics/collision_map.h"

/* A selection of more objects than this is drawn with the map, instead of in every frame. */
enum { TS_MOST_OUTLINED = 200 };

/* The map with its prefabs' sprites. */
void ts_canvas_draw_map(const TsToolbox *box, cairo_t *cairo, const TsView *view);
void ts_canvas_draw_objects(const TsToolbox *box, cairo_t *cairo, const TsView *view,
                            const TsLayer *layer);

/* From too far away, neither of these is drawn. */
void ts_canvas_draw_materials(const TsToolbox *box, const TsCollisionMap *collision, cairo_t *cairo,
                              const TsView *view);
void ts_canvas_draw_grid(const TsToolbox *box, cairo_t *cairo, const TsView *view);
bool ts_canvas_shows_materials(const TsMap *map, double scale);

/* What the game's screen would hold, in the middle of the view. */
void ts_canvas_draw_screen(const TsToolbox *box, cairo_t *cairo, const TsView *view);

void ts_canvas_draw_marks(TsToolbox *box, GtkWidget *canvas, cairo_t *cairo, const TsView *view,
                          bool references);

/* Of TsBox: where in the widget those marks have the names of the selected objects. */
GArray *ts_canvas_name_tags(const TsToolbox *box, GtkWidget *canvas, const TsView *view);

#endif
