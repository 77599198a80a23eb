/* The maps of worlds, seen without being opened. */
#ifndef TS_EDITOR_UI_WORLD_WORLD_MAPS_H
#define TS_EDITOR_UI_WORLD_WORLD_MAPS_H

#include "editor/document/world_document.h"
#include "editor/ui/common/widgets.h"

/* The open map at `path`, or else a copy that is kept until no world is open. NULL when unusable.
 */
const TsMap *ts_glimpse_map(TsWorkbench *workbench, const char *path);

/* Whether that would read no file. */
bool ts_is_glimpsed(TsWorkbench *workbench, const char *path);

/* The pixels that a world gives a map, from the map's own origin. */
TsRect ts_map_footprint(const TsMap *map);

/* Its background and layers, with cairo's space as the view's target. */
void ts_paint_whole_map(TsWorkbench *workbench, cairo_t *cairo, const TsMap *map,
                        const TsView *view);

/* The same for each map of a world but `but`, which may be NULL. */
void ts_paint_world(TsWorkbench *workbench, cairo_t *cairo, const TsTiledFile *world,
                    const TsWorldMap *but, const TsView *view);

/* Fades in the maps around one that an open world has. The view is of that map. */
void ts_paint_neighbours(TsWorkbench *workbench, cairo_t *cairo, TsDocument *map,
                         const TsView *view);

/* Whether a change of another document can matter to that. */
bool ts_change_shows_in_neighbours(TsWorkbench *workbench, const TsChange *change);

/* Opens the world that has the map: an open one, or one of the project or of the map's folder.
 * Without any, it offers to make one. */
void ts_show_world_of(GtkWidget *widget, TsWorkbench *workbench, TsMapDocument *map);

/* Asks for its name. It starts with the map in front, if there is one. */
void ts_ask_for_new_world(GtkWidget *widget, TsWorkbench *workbench);

#endif
