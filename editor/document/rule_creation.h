/* Sets up automapping for a map that has no rules. */
#ifndef TS_EDITOR_DOCUMENT_RULE_CREATION_H
#define TS_EDITOR_DOCUMENT_RULE_CREATION_H

#include "editor/document/workbench.h"

/* Writes a `rules.txt` in the project's folder, or else beside the map, which must then have a
 * file. It names a new rule map, with the map's grid and tilesets, and an input and an output layer
 * for the current tile layer. Gives that one's path, to g_free, or NULL with a message. */
char *ts_create_rules(TsWorkbench *workbench, TsMapDocument *document);

#endif
