/* The solver in the window: its commands, its panel, and what it draws on a map. */
#ifndef TS_EDITOR_UI_SOLVER_SOLVER_UI_H
#define TS_EDITOR_UI_SOLVER_SOLVER_UI_H

#include "draw/view.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/window/window.h"

#define TS_FOOTHOLD_COLOR 0xff35d07fU
#define TS_AT_TIMES_COLOR 0xffffb020U
#define TS_DEAD_END_COLOR 0xffff4545U
#define TS_MISSED_COLOR 0xffff5ce1U

/* Before the panels are made. */
void ts_window_add_solver_actions(TsWindow *window);
void ts_window_look_at_solved_map(TsWindow *window, TsVec place);

GtkWidget *ts_solver_panel_new(TsWorkbench *workbench);

/* The route, and the overlay while that is on. */
void ts_draw_solution(const TsToolbox *box, GtkWidget *canvas, cairo_t *cairo, const TsView *view);
void ts_redraw_with_solutions(TsWorkbench *workbench, GtkWidget *canvas);

#endif
