/* Where clips (editor/tools/clipboard.h) are kept: on the clipboard, and as the stored stamps. */
#ifndef TS_EDITOR_UI_MAP_KEPT_CLIPS_H
#define TS_EDITOR_UI_MAP_KEPT_CLIPS_H

#include <gtk/gtk.h>

#include "editor/tools/clipboard.h"

void ts_clipboard_offer(GdkClipboard *clipboard, GBytes *clip);

/* Slots count from 1. An empty one gives NULL. */
void ts_store_stamp(int slot, GBytes *clip);
GBytes *ts_stored_stamp(int slot);

/* The stored stamps, and the clipboard if this program filled it. */
void ts_renumber_kept_clips(TsWorkbench *workbench, GdkClipboard *clipboard,
                            const TsRenumbering *how);

#endif
