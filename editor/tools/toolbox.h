/* The tools of one map, apart from any window. A view passes on what the pointer does, and draws
 * the preview. From press to release is one undo step, which ts_toolbox_cancel takes back. The
 * document announces TS_CHANGE_TOOL when the tool or what it has in hand changes. */
#ifndef TS_EDITOR_TOOLS_TOOLBOX_H
#define TS_EDITOR_TOOLS_TOOLBOX_H

#include "draw/list.h"
#include "editor/document/object_index.h"
#include "editor/tools/stamp.h"
#include "editor/tools/terrain.h"

typedef enum TsToolKind {
    /* For tiles. */
    TS_TOOL_BRUSH,
    TS_TOOL_TERRAIN,
    TS_TOOL_FILL,
    TS_TOOL_BLOCK,
    TS_TOOL_OVAL,
    TS_TOOL_ERASER,
    TS_TOOL_MATERIAL,
    TS_TOOL_MARQUEE,
    TS_TOOL_WAND,
    TS_TOOL_ALIKE,
    /* For objects. */
    TS_TOOL_SELECT,
    TS_TOOL_POINTS,
    TS_TOOL_PLACE,
    TS_TOOL_RECTANGLE,
    TS_TOOL_ELLIPSE,
    TS_TOOL_CAPSULE,
    TS_TOOL_POINT,
    TS_TOOL_POLYGON,
    TS_TOOL_POLYLINE,
    TS_TOOL_TILE,
    TS_TOOL_TEXT,
    TS_TOOL_COUNT,
} TsToolKind;

typedef enum TsToolOption {
    TS_OPTION_RANDOM,     /* each cell gets one of the stamp's tiles */
    TS_OPTION_ALL_LAYERS, /* capturing, erasing, copying and moving take every tile layer */
    TS_OPTION_SNAP,       /* objects keep to the grid; Ctrl does the opposite */
    TS_OPTION_COUNT,
} TsToolOption;

/* In the screen's pixels. */
enum { TS_CLICK_SLACK = 4 };

typedef struct TsPointer {
    TsVec at;       /* in map pixels */
    double slack;   /* how many of them a click may miss by */
    bool secondary; /* the right button */
    bool extend;    /* Shift */
    bool exact;     /* Ctrl */
    bool again;     /* the second press of a double click */
} TsPointer;

typedef struct TsToolbox TsToolbox;

/* Gets the cells of a layer that a tool has changed, while its undo step is still open. */
typedef void (*TsStrokeHook)(TsToolbox *box, const TsLayer *layer, TsRect cells, gpointer data);

/* Its fields may be read, and the hook may be set. */
struct TsToolbox {
    TsWorkbench *workbench;
    TsMapDocument *document;
    TsObjectIndex *objects;
    TsToolKind kind, last_tile_tool;
    bool options[TS_OPTION_COUNT];

    /* What is in hand. */
    TsStamp stamp;
    guint stamps_chosen; /* tells a new stamp from the last */
    TsTerrainChoice terrain;
    bool fills_terrain; /* it was chosen after the stamp, so the filling tools use it */
    char *material;     /* "" takes materials away */
    char *prefab;       /* at most one of these two is not NULL */
    char *template_path;
    char *asked_field; /* while the next click on an object is to set this row of the form */

    bool hovering;
    bool carried; /* may be set: the prefab in hand is being dragged here from the palette */
    TsPointer pointer;

    const struct TsTool *gesture; /* while a button is down */
    TsPointer start, previous;
    bool dragged; /* further than a click may stray */

    TsStrokeHook after_stroke;
    gpointer stroke_data;
    struct TsToolWork *work; /* the tools' own */
};

TsToolbox *ts_toolbox_new(TsWorkbench *workbench, TsMapDocument *document);
TsToolbox *ts_toolbox_ref(TsToolbox *self);
void ts_toolbox_unref(TsToolbox *self);

/* For a map that was read again: takes the tool, what is in hand, the layer and the selection from
 * the toolbox of the document before, which loses its stamp. */
void ts_toolbox_take_over(TsToolbox *self, TsToolbox *former);

static inline bool ts_tool_paints(TsToolKind kind)
{
    return kind < TS_TOOL_SELECT;
}

/* Also makes a layer current that the tool can work on. */
void ts_toolbox_choose(TsToolbox *self, TsToolKind kind);

/* Makes a layer current, and takes up a tool that suits it. */
void ts_toolbox_choose_layer(TsToolbox *self, const TsLayer *layer);

void ts_toolbox_set_option(TsToolbox *self, TsToolOption option, bool on);

/* Each takes up a tool that uses it. The stamp is taken over. */
void ts_toolbox_choose_stamp(TsToolbox *self, TsStamp stamp);
void ts_toolbox_choose_terrain(TsToolbox *self, TsTerrainChoice terrain);
void ts_toolbox_choose_material(TsToolbox *self, const char *name);
void ts_toolbox_choose_prefab(TsToolbox *self, const char *name);
void ts_toolbox_choose_template(TsToolbox *self, const char *path);

void ts_toolbox_turn_stamp(TsToolbox *self, TsTurning turn);

/* The next click on an object gives its id to the row `owner.field` of the map's form. NULL
 * ends that. */
void ts_toolbox_ask_for_object(TsToolbox *self, const char *field);

/* Why the left button would do nothing, translated, or NULL. */
const char *ts_toolbox_obstacle(const TsToolbox *self);

/* The same for a pointer that is outside the selected cells, though a stroke may reach them. */
const char *ts_toolbox_confinement(const TsToolbox *self);

/* One of those, or else how the tool is used. */
const char *ts_toolbox_hint(const TsToolbox *self);

void ts_toolbox_press(TsToolbox *self, TsPointer pointer);
void ts_toolbox_move(TsToolbox *self, TsPointer pointer);
void ts_toolbox_release(TsToolbox *self);
void ts_toolbox_leave(TsToolbox *self);

/* Takes back a drag. False when no button was down. */
bool ts_toolbox_cancel(TsToolbox *self);

/* Each call gives up one more thing: the drag, a half-drawn shape, the tool, the selection. */
void ts_toolbox_escape(TsToolbox *self);

/* Whether a polygon or polyline is half drawn, and finishing it. */
bool ts_toolbox_is_drafting(const TsToolbox *self);
void ts_toolbox_finish(TsToolbox *self);

/* Adds the selected cells, the selected objects' handles and the tool's preview. The list's
 * transform must start from map pixels, of which `seen` are in view. */
void ts_toolbox_preview(TsToolbox *self, TsDrawList *list, TsBox seen);

/* The cell of the current layer that holds a map pixel. */
TsCell ts_toolbox_cell(const TsToolbox *self, TsVec at);

#endif
