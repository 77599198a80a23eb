/* Takes parts of a brain to another place or another file. A clip is XML text with full paths, and
 * brings along the variables and parameters that its elements mention. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_CLIPS_H
#define TS_EDITOR_DOCUMENT_BRAIN_CLIPS_H

#include "editor/document/brain_diagram.h"
#include "editor/document/brain_edits.h"
#include "editor/document/workbench.h"

/* To g_free. */
char *ts_brain_copy(TsDesignDocument *document, const GArray *ids);

/* A corner near `wanted` at which all of a clip's states keep clear of those around `near`. */
TsVec ts_brain_room_for_clip(TsDesignDocument *document, const char *clip, int near, TsVec wanted,
                             TsRuler ruler);

/* States go into the machine of the element `near`, with their top left corner at `at`, and take
 * other names if theirs are in use. An arrow near a machine or the root starts at Any State. All
 * else goes where ts_brain_spot_near says. Returns why nothing was pasted, translated, or NULL. */
const char *ts_brain_paste(TsDesignDocument *document, const char *clip, int near, TsVec at);

/* Each copy follows its original. Those of states have their top left corner at `at`. */
void ts_brain_duplicate(TsDesignDocument *document, const GArray *ids, TsVec at);

/* One node, or neighbours that run in turn, as the nodes of a <use> do. */
bool ts_brain_may_extract(TsDesignDocument *document, const GArray *ids);

/* Moves them to a new brain, as of brain_creation.h, and leaves a <use> of it. */
TsDesignDocument *ts_brain_extract(TsWorkbench *workbench, TsDesignDocument *document,
                                   const GArray *ids, const char *name);

#endif
