/* What each tool provides, and what the tile tools share. The toolbox opens and closes the undo
 * step, so a tool only edits. */
#ifndef TS_EDITOR_TOOLS_TOOL_H
#define TS_EDITOR_TOOLS_TOOL_H

#include "editor/document/map_edits.h"
#include "editor/tools/toolbox.h"

#define TS_PREVIEW_LINE 0xff3584e4U
#define TS_PREVIEW_FILL 0x403584e4U
#define TS_PREVIEW_TILE 0xb0ffffffU

/* All but `preview` may be NULL. */
typedef struct TsTool {
    const char *label; /* of its undo step, marked with N_() */
    void (*press)(TsToolbox *box);
    void (*drag)(TsToolbox *box);
    void (*release)(TsToolbox *box);
    void (*preview)(TsToolbox *box, TsDrawList *list, TsBox seen);
} TsTool;

extern const TsTool TS_BRUSH, TS_ERASER, TS_PICKER, TS_FILL, TS_SELECT, TS_PLACE;

/* Draws a cell of the current layer: a ghost of the tile unless `gid` is 0, and its outline in
 * `color` unless that is 0. */
void ts_preview_cell(const TsToolbox *box, TsDrawList *list, TsCellEdit edit, uint32_t color);

#endif
