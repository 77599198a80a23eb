/* The tools of one map, apart from any window. A view passes on what the pointer does, and draws
 * the preview. From press to release is one undo step, which ts_toolbox_cancel takes back. The
 * document announces TS_CHANGE_TOOL when the tool, the stamp or the prefab changes. */
#ifndef TS_EDITOR_TOOLS_TOOLBOX_H
#define TS_EDITOR_TOOLS_TOOLBOX_H

#include "draw/list.h"
#include "editor/document/workbench.h"

typedef enum TsToolKind {
    TS_TOOL_BRUSH,
    TS_TOOL_ERASER,
    TS_TOOL_FILL,
    TS_TOOL_SELECT,
    TS_TOOL_PLACE,
    TS_TOOL_COUNT,
} TsToolKind;

typedef struct TsPointer {
    TsVec at;       /* in map pixels */
    double slack;   /* how many of them a click may miss by */
    bool secondary; /* the right button */
    bool extend;    /* Shift */
    bool exact;     /* Ctrl: no snapping */
} TsPointer;

/* A block of gids, row after row. A 0 leaves the cell under it as it is. */
typedef struct TsStamp {
    int32_t width, height;
    uint32_t *gids;
} TsStamp;

/* Its fields may be read. */
typedef struct TsToolbox {
    TsWorkbench *workbench;
    TsMapDocument *document;
    TsToolKind kind;
    TsStamp stamp; /* empty until tiles are chosen */
    char *prefab;  /* NULL until one is chosen */

    bool hovering;
    TsPointer pointer;

    const struct TsTool *gesture; /* while a button is down */
    TsPointer start, previous;
    bool dragged;   /* further than a click may stray */
    bool boxing;    /* the select tool is drawing a box */
    GArray *region; /* the cells that the fill tool last found; NULL when they are stale */
} TsToolbox;

TsToolbox *ts_toolbox_new(TsWorkbench *workbench, TsMapDocument *document);
TsToolbox *ts_toolbox_ref(TsToolbox *self);
void ts_toolbox_unref(TsToolbox *self);

static inline bool ts_tool_paints(TsToolKind kind)
{
    return kind < TS_TOOL_SELECT;
}

/* Also makes a layer current that the tool can work on. */
void ts_toolbox_choose(TsToolbox *self, TsToolKind kind);

/* Makes a layer current, and takes up a tool that suits it. */
void ts_toolbox_choose_layer(TsToolbox *self, const TsLayer *layer);

/* Each takes up a tool that uses it. The gids are copied. */
void ts_toolbox_choose_stamp(TsToolbox *self, TsStamp stamp);
void ts_toolbox_choose_prefab(TsToolbox *self, const char *name);

/* Why the left button would do nothing, translated, or NULL. */
const char *ts_toolbox_obstacle(const TsToolbox *self);

void ts_toolbox_press(TsToolbox *self, TsPointer pointer);
void ts_toolbox_move(TsToolbox *self, TsPointer pointer);
void ts_toolbox_release(TsToolbox *self);
void ts_toolbox_leave(TsToolbox *self);

/* False when no button was down. */
bool ts_toolbox_cancel(TsToolbox *self);

/* The list's transform must start from map pixels, of which `seen` are in view. */
void ts_toolbox_preview(TsToolbox *self, TsDrawList *list, TsBox seen);

/* The cell of the current layer that holds a map pixel. */
TsCell ts_toolbox_cell(const TsToolbox *self, TsVec at);

#endif
