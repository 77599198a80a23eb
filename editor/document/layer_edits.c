/* Edits that are made of simpler ones. */
#include "editor/document/layer_edits.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "editor/document/map_command.h"
#include "editor/document/part_copy.h"
#include "editor/document/part_edits.h"

typedef struct Duplication {
    TsMap *map;
    GHashTable *new_ids; /* of objects, by their originals' */
    GPtrArray *objects;
} Duplication;

static void copy_settings(TsTiledFile *file, TsLayer *copy, const TsLayer *layer)
{
    TsLayer fresh = *copy;
    *copy = *layer;
    copy->origin = fresh.origin;
    copy->id = fresh.id;
    copy->name = fresh.name;
    copy->picture.origin = fresh.picture.origin;
    copy->parent = NULL;
    copy->stored = NULL;
    copy->cells = fresh.cells;
    copy->objects = fresh.objects;
    copy->layers = fresh.layers;
    copy->properties = fresh.properties;
    for (size_t i = 0; i < layer->properties.count; i++) {
        ts_list_insert(file, &copy->properties, i,
                       ts_copy_property(&(TsCopier){file, file}, layer->properties.items[i]));
    }
}

static TsLayer *copy_layer(Duplication *work, const TsLayer *layer, const char *name)
{
    TsTiledFile *file = work->map->file;
    TsLayer *copy = ts_layer_new(work->map, layer->kind, name);
    copy_settings(file, copy, layer);
    ts_cells_copy(&copy->cells, &layer->cells);
    for (size_t i = 0; i < layer->objects.count; i++) {
        TsObject *object = ts_object_copy(work->map, layer->objects.items[i]);
        ts_object_insert(work->map, copy, i, object);
        g_hash_table_insert(work->new_ids, GINT_TO_POINTER(layer->objects.items[i]->id),
                            GINT_TO_POINTER(object->id));
        g_ptr_array_add(work->objects, object);
    }
    for (size_t i = 0; i < layer->layers.count; i++) {
        const TsLayer *inner = layer->layers.items[i];
        ts_layer_insert(work->map, copy, i, copy_layer(work, inner, inner->name));
    }
    return copy;
}

static void redirect(const Duplication *work, const TsProperties *properties)
{
    for (size_t i = 0; i < properties->count; i++) {
        TsProperty *property = properties->items[i];
        int32_t old = (int32_t)g_ascii_strtoll(property->value, NULL, 10);
        int id = GPOINTER_TO_INT(g_hash_table_lookup(work->new_ids, GINT_TO_POINTER(old)));
        if (property->type == TS_PROPERTY_OBJECT && id) {
            property->value = ts_tiled_text(work->map->file, ts_number_text(id).text);
        }
        redirect(work, &property->members);
    }
}

TsLayer *ts_edit_duplicate_layer(TsMapDocument *document, const TsLayer *layer)
{
    g_autoptr(GHashTable) new_ids = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    Duplication work = {ts_map_document_map(document), new_ids, objects};
    g_autofree char *name = ts_free_layer_name(work.map, layer->name);
    ts_document_begin(TS_DOCUMENT(document), _("Duplicate Layer"));
    ts_map_command_keep_ids(document);
    TsLayer *copy = copy_layer(&work, layer, name);
    for (guint i = 0; i < objects->len; i++) {
        redirect(&work, &((TsObject *)objects->pdata[i])->properties);
    }
    ts_edit_attach_layer(document, copy, layer);
    ts_document_commit(TS_DOCUMENT(document));
    return copy;
}

TsLayer *ts_layer_to_merge_into(const TsLayer *layer)
{
    size_t index = ts_list_find(&layer->parent->layers, layer);
    TsLayer *below = index > 0 ? layer->parent->layers.items[index - 1] : NULL;
    bool can_merge = layer->kind == TS_LAYER_TILES || layer->kind == TS_LAYER_OBJECTS;
    return below && can_merge && below->kind == layer->kind ? below : NULL;
}

/* They keep their ids, so that references to them hold, and stay where they are drawn. */
static void move_objects(TsMapDocument *document, const TsLayer *from, const TsLayer *to)
{
    const TsMap *map = ts_map_document_map(document);
    TsVec shift =
        ts_vec_sub(ts_pixel_to_position(map, from->offset), ts_pixel_to_position(map, to->offset));
    g_autoptr(GPtrArray) both = ts_layer_objects(to);
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GArray) moved = g_array_new(FALSE, FALSE, sizeof(TsObject));
    for (size_t i = 0; i < from->objects.count; i++) {
        TsObject values = *from->objects.items[i];
        values.position = ts_vec_add(values.position, shift);
        g_array_append_val(moved, values);
        g_ptr_array_add(both, from->objects.items[i]);
    }
    ts_edit_objects(document, NULL, (const void *)moved->data, moved->len);
    ts_edit_object_list(document, from, none);
    ts_edit_object_list(document, to, both);
}

void ts_edit_merge_down(TsMapDocument *document, const TsLayer *layer)
{
    const TsLayer *below = ts_layer_to_merge_into(layer);
    ts_document_begin(TS_DOCUMENT(document), _("Merge Layers"));
    if (layer->kind == TS_LAYER_OBJECTS) {
        move_objects(document, layer, below);
    } else {
        g_auto(TsArea) area = {0};
        for (size_t i = 0; i < layer->cells.chunks.count; i++) {
            ts_area_add_rect(&area, ts_chunk_rect(layer->cells.chunks.items[i]->corner));
        }
        ts_edit_area(document, below, &area, ts_painted_row, &layer->cells);
    }
    ts_edit_remove_layer(document, layer);
    ts_document_commit(TS_DOCUMENT(document));
}

TsLayer *ts_edit_group_layer(TsMapDocument *document, const TsLayer *layer)
{
    ts_document_begin(TS_DOCUMENT(document), _("Group Layer"));
    TsLayer *group = ts_edit_add_layer(document, layer, TS_LAYER_GROUP, _("Group"));
    ts_edit_move_layer(document, layer, group, 0);
    ts_document_commit(TS_DOCUMENT(document));
    return group;
}

/* Each layer takes over what the group added to its look. */
void ts_edit_ungroup(TsMapDocument *document, const TsLayer *group)
{
    ts_document_begin(TS_DOCUMENT(document), _("Ungroup"));
    while (group->layers.count > 0) {
        TsLayer *layer = group->layers.items[0];
        TsEdits *edits = ts_edits_begin(TS_DOCUMENT(document), NULL, TS_CHANGE_LAYERS);
        ts_edits_set(edits, layer->offset, ts_vec_add(layer->offset, group->offset));
        ts_edits_set(
            edits, layer->parallax,
            (TsVec){layer->parallax.x * group->parallax.x, layer->parallax.y * group->parallax.y});
        ts_edits_set(edits, layer->opacity, layer->opacity * group->opacity);
        ts_edits_set(edits, layer->tint, ts_color_multiply(layer->tint, group->tint));
        ts_edits_set(edits, layer->visible, layer->visible && group->visible);
        ts_edits_set(edits, layer->locked, layer->locked || group->locked);
        ts_edits_commit(edits);
        ts_edit_move_layer(document, layer, group->parent,
                           ts_list_find(&group->parent->layers, group));
    }
    ts_edit_remove_layer(document, group);
    ts_document_commit(TS_DOCUMENT(document));
}

/* The others are the layers beside it, and those beside each group around it. */
static GPtrArray *others_of(const TsLayer *layer)
{
    GPtrArray *others = g_ptr_array_new();
    for (; layer->parent; layer = layer->parent) {
        for (size_t i = 0; i < layer->parent->layers.count; i++) {
            if (layer->parent->layers.items[i] != layer) {
                g_ptr_array_add(others, layer->parent->layers.items[i]);
            }
        }
    }
    return others;
}

bool ts_layer_is_solo(const TsLayer *layer)
{
    g_autoptr(GPtrArray) others = others_of(layer);
    bool solo = others->len > 0 && ts_layer_look(layer).visible;
    for (guint i = 0; i < others->len; i++) {
        solo &= !((const TsLayer *)others->pdata[i])->visible;
    }
    return solo;
}

void ts_edit_solo(TsMapDocument *document, const TsLayer *layer)
{
    TsMap *map = ts_map_document_map(document);
    bool ends = ts_layer_is_solo(layer);
    g_autoptr(GPtrArray) hidden = g_object_steal_data(G_OBJECT(document), "hidden-by-solo");
    g_autoptr(GPtrArray) others = others_of(layer);
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(document), ends ? _("End Solo") : _("Solo Layer"),
                                    TS_CHANGE_LAYERS);
    const GPtrArray *affected = ends && hidden ? hidden : others;
    GPtrArray *now_hidden = hidden && !ends ? g_ptr_array_ref(hidden) : g_ptr_array_new();
    for (guint i = 0; i < affected->len; i++) {
        TsLayer *other = affected->pdata[i];
        if (other->visible) {
            g_ptr_array_add(now_hidden, other);
        }
        ts_edits_set(edits, other->visible, ends);
    }
    for (TsLayer *own = ts_map_layer(map, layer->id); own->parent; own = own->parent) {
        ts_edits_set(edits, own->visible, true);
    }
    if (ends || now_hidden->len == 0) {
        g_clear_pointer(&now_hidden, g_ptr_array_unref);
    }
    g_object_set_data_full(G_OBJECT(document), "hidden-by-solo", now_hidden,
                           now_hidden ? (GDestroyNotify)g_ptr_array_unref : NULL);
    ts_edits_commit(edits);
}

TsLayer *ts_edit_add_image_layer(TsMapDocument *document, const TsLayer *below, const char *path,
                                 TsReport *report)
{
    TsMap *map = ts_map_document_map(document);
    const TsImage *image = ts_assets_image(map->file->assets, path, 0, report, map->file->path, 0);
    if (image->missing) {
        return NULL;
    }
    g_autofree char *stem = ts_path_stem(path);
    g_autofree char *shown = g_filename_display_name(stem);
    g_autofree char *name = ts_free_layer_name(map, shown);
    ts_document_begin(TS_DOCUMENT(document), _("Add Layer"));
    ts_map_command_keep_ids(document);
    TsLayer *layer = ts_layer_new(map, TS_LAYER_IMAGE, name);
    layer->picture.source = ts_tiled_reference(map->file, path);
    layer->picture.width = image->width;
    layer->picture.height = image->height;
    layer->picture.image = image;
    ts_edit_attach_layer(document, layer, below);
    ts_document_commit(TS_DOCUMENT(document));
    return layer;
}
