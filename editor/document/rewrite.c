#include "editor/document/rewrite.h"

static void write_document(TsDesignDocument *document, TsBuffer *out)
{
    ts_document_write(TS_DOCUMENT(document), ts_design_document_base(document), out);
}

static void pair(TsRewrite *self, TsXmlNode *element, int id)
{
    g_hash_table_insert(self->elements, GINT_TO_POINTER(id), element);
    g_hash_table_insert(self->ids, element, GINT_TO_POINTER(id));
}

TsRewrite *ts_rewrite_begin(TsDesignDocument *document)
{
    TsBuffer text = {0};
    write_document(document, &text);
    TsRewrite *self = g_new(TsRewrite, 1);
    *self = (TsRewrite){ts_xml_parse(&text, ts_design_document_base(document), NULL), document,
                        g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
    const int *id = &g_array_index(ts_design_document_ids(document), int, 0);
    for (TsXmlNode *at = self->xml->root; at; at = ts_xml_next(self->xml->root, at)) {
        pair(self, at, *id++);
    }
    return self;
}

TsXmlNode *ts_rewrite_element(TsRewrite *self, int id)
{
    return g_hash_table_lookup(self->elements, GINT_TO_POINTER(id));
}

int ts_rewrite_id(TsRewrite *self, TsXmlNode *element)
{
    if (!g_hash_table_contains(self->ids, element)) {
        pair(self, element, ts_design_document_new_id(self->document));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(self->ids, element));
}

static bool is_readable(const TsBuffer *text, const char *path)
{
    TsBuffer copy = {0};
    ts_buffer_append(&copy, text->data, text->size);
    TsXml *xml = ts_xml_parse(&copy, path, NULL);
    bool readable = xml != NULL;
    ts_xml_free(xml);
    return readable;
}

bool ts_rewrite_finish(TsRewrite *self, const char *label)
{
    TsBuffer before = {0};
    TsBuffer after = {0};
    write_document(self->document, &before);
    ts_xml_write(self->xml, &after);
    bool changed =
        (before.size != after.size || memcmp(before.data, after.data, after.size) != 0) &&
        is_readable(&after, self->xml->path);
    if (changed) {
        GArray *ids = g_array_new(FALSE, FALSE, sizeof(int));
        for (TsXmlNode *at = self->xml->root; at; at = ts_xml_next(self->xml->root, at)) {
            int id = ts_rewrite_id(self, at);
            g_array_append_val(ids, id);
        }
        ts_document_begin(TS_DOCUMENT(self->document), label);
        ts_design_document_replace(self->document, &after, ids);
        ts_document_commit(TS_DOCUMENT(self->document));
    }
    ts_buffer_free(&before);
    ts_buffer_free(&after);
    ts_rewrite_abandon(self);
    return changed;
}

void ts_rewrite_abandon(TsRewrite *self)
{
    ts_xml_free(self->xml);
    g_hash_table_unref(self->elements);
    g_hash_table_unref(self->ids);
    g_free(self);
}
