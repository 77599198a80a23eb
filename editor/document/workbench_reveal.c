/* Goes to what a line of a file stands for. */
#include "editor/document/workbench_parts.h"

/* Lines are noted on reading, so a map that has been edited is read again as it would be saved. */
static TsDocument *as_written(TsWorkbench *self, TsDocument *document)
{
    if (ts_document_step_count(document) == 0) {
        return g_object_ref(document);
    }
    TsBuffer text = {0};
    ts_document_write(document, document->path, &text);
    ts_files_overlay(self->files, document->path, text.data, text.size);
    TsDocument *copy = ts_document_read(self->assets, document->path, NULL);
    ts_files_drop_overlay(self->files, document->path);
    ts_buffer_free(&text);
    return copy;
}

static void select_in_map(TsWorkbench *self, TsMapDocument *document, int line)
{
    g_autoptr(TsDocument) written = as_written(self, TS_DOCUMENT(document));
    const TsMap *map = written ? ts_map_document_map(TS_MAP_DOCUMENT(written)) : NULL;
    int nearest = 0;
    int32_t layer_id = 0;
    int32_t object_id = 0;
    for (const TsLayer *layer = NULL; map && (layer = ts_layer_next(&map->root, layer));) {
        if (layer->origin.line > nearest && layer->origin.line <= line) {
            nearest = layer->origin.line;
            layer_id = layer->id;
            object_id = 0;
        }
        for (size_t i = 0; i < layer->objects.count; i++) {
            const TsObject *object = layer->objects.items[i];
            if (object->origin.line >= nearest && object->origin.line <= line) {
                nearest = object->origin.line;
                layer_id = layer->id;
                object_id = object->id;
            }
        }
    }
    if (layer_id) {
        ts_map_document_choose_layer(document, layer_id);
    }
    ts_map_document_select(document, &object_id, object_id != 0);
}

TsDocument *ts_workbench_reveal(TsWorkbench *self, const char *path, int line)
{
    TsDocument *document = ts_workbench_open(self, path);
    if (!document) {
        return NULL;
    }
    if (line > 0 && TS_IS_DESIGN_DOCUMENT(document)) {
        TsDesignDocument *design = TS_DESIGN_DOCUMENT(document);
        ts_design_document_select(design, ts_design_document_id_at_line(design, line));
    } else if (line > 0 && TS_IS_MAP_DOCUMENT(document)) {
        select_in_map(self, TS_MAP_DOCUMENT(document), line);
    }
    ts_workbench_pass_on(self, &(TsChange){TS_CHANGE_REVEAL, document, .line = line});
    return document;
}
