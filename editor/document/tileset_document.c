#include "editor/document/tileset_document.h"

struct _TsTilesetDocument {
    TsDocument parent;
    TsTileset *tileset;
};

G_DEFINE_FINAL_TYPE(TsTilesetDocument, ts_tileset_document, TS_TYPE_DOCUMENT)

static void write_tileset(TsDocument *document, const char *path, TsBuffer *out)
{
    ts_tiled_write(TS_TILESET_DOCUMENT(document)->tileset->file, path, out);
}

static void finalize(GObject *object)
{
    ts_tileset_free(TS_TILESET_DOCUMENT(object)->tileset);
    G_OBJECT_CLASS(ts_tileset_document_parent_class)->finalize(object);
}

static void ts_tileset_document_class_init(TsTilesetDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    klass->parent_class.write = write_tileset;
}

static void ts_tileset_document_init(TsTilesetDocument *self G_GNUC_UNUSED)
{
}

TsTilesetDocument *ts_tileset_document_new(TsTileset *tileset)
{
    TsTilesetDocument *self = g_object_new(ts_tileset_document_get_type(), NULL);
    self->tileset = tileset;
    ts_document_set_file(TS_DOCUMENT(self), tileset->file->path, true);
    return self;
}

TsTileset *ts_tileset_document_tileset(TsTilesetDocument *self)
{
    return self->tileset;
}
