#include "editor/document/map_command.h"

typedef struct Ids {
    TsEditCommand command;
    int32_t next_layer, next_object;
} Ids;

void ts_map_command_run(TsMapDocument *document, const char *label, const TsEditCommand *command,
                        size_t size)
{
    ts_document_begin(TS_DOCUMENT(document), label);
    ts_document_apply(TS_DOCUMENT(document), g_memdup2(command, size));
    ts_document_commit(TS_DOCUMENT(document));
}

static void swap_ids(TsEditCommand *command, TsDocument *document)
{
    Ids *ids = (Ids *)command;
    TsMap *map = ts_map_of(document);
    Ids old = {*command, map->next_layer_id, map->next_object_id};
    map->next_layer_id = ids->next_layer;
    map->next_object_id = ids->next_object;
    *ids = old;
}

void ts_map_command_keep_ids(TsMapDocument *document)
{
    const TsMap *map = ts_map_document_map(document);
    Ids ids = {{swap_ids}, map->next_layer_id, map->next_object_id};
    ts_map_command_run(document, NULL, &ids.command, sizeof ids);
}
