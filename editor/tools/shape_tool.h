/* Draws and changes the shapes of a tileset's tiles, apart from any window. Places are in the own
 * pixels of the tile `id`. From press to release is one undo step. */
#ifndef TS_EDITOR_TOOLS_SHAPE_TOOL_H
#define TS_EDITOR_TOOLS_SHAPE_TOOL_H

#include "editor/document/tileset_edits.h"
#include "editor/tools/toolbox.h"

/* Its fields may be read. Zero the rest, and clear it in the end. */
typedef struct TsShapeTool {
    TsDocument *document;
    TsTileset *tileset;
    bool adds; /* a shape of that kind; otherwise it selects. Both may be set */
    TsObjectShape kind;

    int32_t id;      /* of the tile that the rest is about */
    TsObject *shape; /* the selected one, or NULL */
    TsOutline draft; /* the corners of a polygon that is being drawn, and then the pointer */

    bool drags, has_moved;
    int handle; /* that is dragged, or -1 for all of the shape */
    TsVec start;
    TsObject before;
} TsShapeTool;

void ts_shape_tool_clear(TsShapeTool *self);

/* Forgets a shape that is gone. */
void ts_shape_tool_check(TsShapeTool *self);

/* Whether the pointer is on a handle of the selected shape, or a polygon is being drawn: the press
 * is then for the tool's own tile, even where it lies over another. */
bool ts_shape_tool_holds(const TsShapeTool *self, TsPointer pointer);

/* False when it met nothing. */
bool ts_shape_tool_press(TsShapeTool *self, int32_t id, TsPointer pointer);
void ts_shape_tool_move(TsShapeTool *self, TsPointer pointer);
void ts_shape_tool_release(TsShapeTool *self);

/* Makes a polygon of the draft, if it has three corners. */
void ts_shape_tool_finish(TsShapeTool *self);

/* Gives up the drag or the draft. False when there was neither. */
bool ts_shape_tool_cancel(TsShapeTool *self);

/* A tile's shapes, and whatever the tool shows there. */
void ts_shape_tool_draw(const TsShapeTool *self, TsDrawList *list, int32_t id, double scale);

#endif
