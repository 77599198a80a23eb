/* What the files of the map page share. */
#ifndef TS_EDITOR_UI_MAP_MAP_PAGE_PARTS_H
#define TS_EDITOR_UI_MAP_MAP_PAGE_PARTS_H

#include "editor/ui/inspector/inspector.h"
#include "editor/ui/map/map_page.h"
#include "editor/ui/map/minimap.h"

struct _TsMapPage {
    TsPage parent;
    TsToolbox *toolbox;
    TsCanvas *canvas;
    TsMinimap *minimap;
    TsInspector *inspector;
    GtkWidget *tile_options, *object_options;
    GtkPaned *side;
    bool placing_side;
};

/* The start of an action's function, and of a question about one. Their owner is the page. */
#define TS_MAP_ACTION(name) void name(gpointer page, int value G_GNUC_UNUSED)
#define TS_MAP_QUESTION(name) bool name(gpointer page, int value G_GNUC_UNUSED)

static inline TsToolbox *ts_map_page_tools(gpointer page)
{
    return TS_MAP_PAGE(page)->toolbox;
}

/* The toolbox, with no button down: an edit must not join the step of a drag. */
static inline TsToolbox *ts_map_page_idle_tools(gpointer page)
{
    ts_toolbox_cancel(TS_MAP_PAGE(page)->toolbox);
    return TS_MAP_PAGE(page)->toolbox;
}

/* The tools, their options, the stored stamps and the view. */
void ts_map_page_add_tool_actions(TsMapPage *self);

/* The clipboard, and what works on selected tiles and objects alike. */
void ts_map_page_add_edit_actions(TsMapPage *self);
void ts_map_page_add_object_actions(TsMapPage *self);

/* A button for each tool, one under the other. */
GtkWidget *ts_map_page_tool_strip_new(TsMapPage *self);

#endif
