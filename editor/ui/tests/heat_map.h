/* Shows over a map where testers went, died and gave up. */
#ifndef TS_EDITOR_UI_TESTS_HEAT_MAP_H
#define TS_EDITOR_UI_TESTS_HEAT_MAP_H

#include "editor/ui/common/widgets.h"

/* Takes over the array of replays that are to show from now on, and has the maps drawn again. */
void ts_heat_map_set(TsWorkbench *workbench, GPtrArray *replays);

void ts_heat_map_draw(TsWorkbench *workbench, const char *map, GtkWidget *canvas, cairo_t *cairo,
                      const TsView *view);

/* Says what its colours and marks mean. */
GtkWidget *ts_heat_legend_new(void);

#endif
