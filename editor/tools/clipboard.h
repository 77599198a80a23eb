/* Tiles and objects as the text of a small map, which names its files by their full paths. That is
 * what the clipboard and the stored stamps hold, so they serve any map in any window. */
#ifndef TS_EDITOR_TOOLS_CLIPBOARD_H
#define TS_EDITOR_TOOLS_CLIPBOARD_H

#include "editor/document/renumbering.h"
#include "editor/tools/toolbox.h"

#define TS_CLIP_MIME_TYPE "text/tmx"

/* The selected tiles or objects, whichever the tool works on. NULL when there are none. */
GBytes *ts_clip_of_selection(const TsToolbox *box);
GBytes *ts_clip_of_stamp(const TsToolbox *box, const TsStamp *stamp);

/* Tiles become the stamp, and objects go to the pointer, or to `middle` when that is not over the
 * map. With `in_place` both go where they were taken from. False, with the cause among the
 * workbench's messages, when the text is no map. */
bool ts_clip_paste(TsToolbox *box, GBytes *clip, bool in_place, TsVec middle);

/* Makes its tiles the stamp, and leaves all else as it is. False when it has none. */
bool ts_clip_recall(TsToolbox *box, GBytes *clip);

/* The clip with the same tiles by their new numbers. NULL when it has none of that tileset. */
GBytes *ts_clip_renumbered(TsWorkbench *workbench, GBytes *clip, const TsRenumbering *how);

/* The same for the stamp in hand. */
void ts_renumber_stamp(TsToolbox *box, const TsRenumbering *how);

#endif
