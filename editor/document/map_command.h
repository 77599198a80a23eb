/* What the commands of map_edits.h have in common. */
#ifndef TS_EDITOR_DOCUMENT_MAP_COMMAND_H
#define TS_EDITOR_DOCUMENT_MAP_COMMAND_H

#include "editor/document/map_edits.h"

static inline TsMap *ts_map_of(TsDocument *document)
{
    return ts_map_document_map(TS_MAP_DOCUMENT(document));
}

/* Applies a copy of the command, which is `size` bytes long, as a step. */
void ts_map_command_run(TsMapDocument *document, const char *label, const TsEditCommand *command,
                        size_t size);

/* Within a step and before making a part, so that undoing gives its id back. */
void ts_map_command_keep_ids(TsMapDocument *document);

#endif
