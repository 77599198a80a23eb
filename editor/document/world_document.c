#include "editor/document/world_document.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/part_edits.h"

struct _TsWorldDocument {
    TsDocument parent;
    TsTiledFile *file;
};

G_DEFINE_FINAL_TYPE(TsWorldDocument, ts_world_document, TS_TYPE_DOCUMENT)

static void write_world(TsDocument *document, const char *path, TsBuffer *out)
{
    ts_tiled_write(TS_WORLD_DOCUMENT(document)->file, path, out);
}

static void finalize(GObject *object)
{
    ts_tiled_free(TS_WORLD_DOCUMENT(object)->file);
    G_OBJECT_CLASS(ts_world_document_parent_class)->finalize(object);
}

static void ts_world_document_class_init(TsWorldDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    klass->parent_class.write = write_world;
}

static void ts_world_document_init(TsWorldDocument *self G_GNUC_UNUSED)
{
}

TsWorldDocument *ts_world_document_new(TsTiledFile *file)
{
    TsWorldDocument *self = g_object_new(ts_world_document_get_type(), NULL);
    self->file = file;
    ts_document_set_file(TS_DOCUMENT(self), file->path, true);
    return self;
}

TsTiledFile *ts_world_document_file(TsWorldDocument *self)
{
    return self->file;
}

TsWorldMap *ts_world_map_at(const TsTiledFile *file, size_t index)
{
    const TsMapWorld *world = file->root;
    if (index < world->maps.count) {
        return world->maps.items[index];
    }
    index -= world->maps.count;
    return index < world->matched.count ? world->matched.items[index] : NULL;
}

char *ts_world_map_path(const TsTiledFile *file, const TsWorldMap *map)
{
    return ts_path_resolve(file->path, map->source);
}

TsWorldMap *ts_world_find_map(const TsTiledFile *file, const char *path)
{
    TsWorldMap *map = NULL;
    for (size_t i = 0; (map = ts_world_map_at(file, i)); i++) {
        g_autofree char *own = ts_world_map_path(file, map);
        if (ts_equal(own, path)) {
            break;
        }
    }
    return map;
}

bool ts_world_lists(const TsTiledFile *file, const TsWorldMap *map)
{
    const TsMapWorld *world = file->root;
    return ts_list_find(&world->maps, map) < world->maps.count;
}

TsWorldMap *ts_edit_world_add(TsWorldDocument *self, const char *path, TsRect place)
{
    TsMapWorld *world = self->file->root;
    TsWorldMap *map = ts_world_map_new(self->file, path, place);
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(self), _("Add Map"), TS_CHANGE_LAYERS);
    ts_edits_insert(edits, self->file, &world->maps, world->maps.count, map);
    ts_edits_commit(edits);
    return map;
}

void ts_edit_world_place(TsWorldDocument *self, TsWorldMap *map, TsRect place)
{
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(self), _("Move Map"), TS_CHANGE_LAYERS);
    ts_edits_set(edits, map->place, place);
    ts_edits_commit(edits);
}

void ts_edit_world_remove(TsWorldDocument *self, TsWorldMap *map)
{
    TsMapWorld *world = self->file->root;
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(self), _("Remove Map"), TS_CHANGE_LAYERS);
    ts_edits_remove(edits, self->file, &world->maps, ts_list_find(&world->maps, map));
    ts_edits_commit(edits);
}
