#include "editor/document/map_document.h"

#include "physics/collision_map.h"

struct _TsMapDocument {
    TsDocument parent;
    TsMap *map;
    int32_t layer;
    int32_t last_of_kind[TS_LAYER_GROUP + 1];
    GArray *selection;
    GHashTable *selected;
    TsArea area;
    GPtrArray *known_links;
};

G_DEFINE_FINAL_TYPE(TsMapDocument, ts_map_document, TS_TYPE_DOCUMENT)

static void write_map(TsDocument *document, const char *path, TsBuffer *out)
{
    ts_tiled_write(TS_MAP_DOCUMENT(document)->map->file, path, out);
}

static void finalize(GObject *object)
{
    TsMapDocument *self = TS_MAP_DOCUMENT(object);
    ts_map_free(self->map);
    g_array_unref(self->selection);
    g_hash_table_unref(self->selected);
    ts_area_clear(&self->area);
    g_ptr_array_unref(self->known_links);
    G_OBJECT_CLASS(ts_map_document_parent_class)->finalize(object);
}

static void ts_map_document_class_init(TsMapDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    klass->parent_class.write = write_map;
}

static void ts_map_document_init(TsMapDocument *self)
{
    self->selection = g_array_new(FALSE, FALSE, sizeof(int32_t));
    self->selected = g_hash_table_new(NULL, NULL);
    self->known_links = g_ptr_array_new();
}

static void note_links(TsMapDocument *self)
{
    for (size_t i = 0; i < self->map->tilesets.count; i++) {
        if (!g_ptr_array_find(self->known_links, self->map->tilesets.items[i], NULL)) {
            g_ptr_array_add(self->known_links, self->map->tilesets.items[i]);
        }
    }
}

static void follow_self(TsMapDocument *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_HISTORY) {
        ts_map_document_select(self, (const int32_t *)self->selection->data, self->selection->len);
    } else if (change->kind == TS_CHANGE_TILESETS) {
        note_links(self);
    }
}

TsMapDocument *ts_map_document_new(TsMap *map, bool on_disk)
{
    TsMapDocument *self = g_object_new(ts_map_document_get_type(), NULL);
    self->map = map;
    ts_document_set_file(TS_DOCUMENT(self), map->file->path, on_disk);
    g_signal_connect(self, "changed", G_CALLBACK(follow_self), NULL);
    note_links(self);
    return self;
}

TsMap *ts_map_document_map(TsMapDocument *self)
{
    return self->map;
}

const GPtrArray *ts_map_document_known_links(TsMapDocument *self)
{
    return self->known_links;
}

TsLayer *ts_map_document_layer_for(TsMapDocument *self, TsLayerKind kind)
{
    TsLayer *chosen = ts_map_layer(self->map, self->last_of_kind[kind]);
    if (chosen && chosen->kind == kind) {
        return chosen;
    }
    TsLayer *topmost = NULL;
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&self->map->root, layer));) {
        TsLayerLook look = ts_layer_look(layer);
        if (layer->kind == kind && look.visible && !look.locked && !ts_layer_is_collision(layer) &&
            !(topmost && ts_layer_is_overhead(layer))) {
            topmost = layer;
        }
    }
    return topmost;
}

TsLayer *ts_map_document_layer(TsMapDocument *self)
{
    TsLayer *layer = ts_map_layer(self->map, self->layer);
    layer = layer ? layer : ts_map_document_layer_for(self, TS_LAYER_TILES);
    return layer ? layer : ts_layer_next(&self->map->root, NULL);
}

void ts_map_document_choose_layer(TsMapDocument *self, int32_t id)
{
    const TsLayer *layer = ts_map_layer(self->map, id);
    if (layer && id != self->layer) {
        self->layer = self->last_of_kind[layer->kind] = id;
        ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_SELECTION);
    }
}

const GArray *ts_map_document_selection(TsMapDocument *self)
{
    return self->selection;
}

bool ts_map_document_is_selected(TsMapDocument *self, int32_t id)
{
    return g_hash_table_contains(self->selected, GINT_TO_POINTER(id));
}

void ts_map_document_select(TsMapDocument *self, const int32_t *ids, size_t count)
{
    g_autoptr(GArray) old = self->selection;
    self->selection = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_hash_table_remove_all(self->selected);
    for (size_t i = 0; i < count; i++) {
        if (ts_map_object(self->map, ids[i]) &&
            g_hash_table_add(self->selected, GINT_TO_POINTER(ids[i]))) {
            g_array_append_val(self->selection, ids[i]);
        }
    }
    if (old->len != self->selection->len ||
        (old->len && memcmp(old->data, self->selection->data, old->len * sizeof *ids) != 0)) {
        ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_SELECTION);
    }
}

TsObject *ts_map_document_selected_object(TsMapDocument *self)
{
    return self->selection->len == 1
               ? ts_map_object(self->map, g_array_index(self->selection, int32_t, 0))
               : NULL;
}

const TsArea *ts_map_document_area(TsMapDocument *self)
{
    return &self->area;
}

void ts_map_document_swap_area(TsMapDocument *self, TsArea *area)
{
    TsArea old = self->area;
    self->area = *area;
    *area = old;
    if (old.chunks.count || self->area.chunks.count) {
        ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_SELECTION);
    }
}

TsBox ts_object_area(const TsMap *map, const TsObject *object)
{
    return ts_box_moved(ts_object_bounds(map, object), ts_layer_offset(map, object->layer));
}

TsVec ts_object_target(const TsMap *map, const TsObject *object)
{
    if (object->shape != TS_OBJECT_POLYLINE || object->points.count == 0) {
        return ts_box_centre(ts_object_area(map, object));
    }
    return ts_vec_add(ts_affine_apply(ts_object_transform(map, object), object->points.items[0]),
                      ts_layer_offset(map, object->layer));
}

TsVec ts_object_feet(const TsMap *map, const TsObject *object)
{
    TsBox area = ts_object_area(map, object);
    return (TsVec){ts_box_centre(area).x, area.max.y};
}

static void count_tiles(const TsMap *map, const TsCellChunk *chunk, size_t *counts)
{
    for (int i = 0; i < TS_CHUNK_SIDE * TS_CHUNK_SIDE; i++) {
        uint32_t gid = chunk->gids[i / TS_CHUNK_SIDE][i % TS_CHUNK_SIDE] & ~TS_FLIP_BITS;
        const TsTilesetLink *link = gid ? ts_map_link_of(map, gid) : NULL;
        if (link) {
            counts[ts_list_find(&map->tilesets, link)]++;
        }
    }
}

const TsTilesetLink *ts_map_document_main_tileset(TsMapDocument *self)
{
    enum { SAMPLED_CHUNKS = 128 };
    const TsMap *map = ts_map_document_map(self);
    size_t *counts = g_new0(size_t, map->tilesets.count + 1);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        size_t chunks = ts_layer_look(layer).visible ? layer->cells.chunks.count : 0;
        for (size_t i = 0; i < chunks; i += chunks / SAMPLED_CHUNKS + 1) {
            count_tiles(map, layer->cells.chunks.items[i], counts);
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < map->tilesets.count; i++) {
        best = counts[i] > counts[best] ? i : best;
    }
    const TsTilesetLink *link = counts[best] ? map->tilesets.items[best] : NULL;
    g_free(counts);
    return link;
}
