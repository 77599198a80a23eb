/* Finding, adding and removing objects. arrange.c has the rest of objects.h. */
#include "editor/tools/objects.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"
#include "editor/document/property_edits.h"
#include "editor/tools/tool.h"

static bool outline_holds(const TsMap *map, const TsObject *object, TsPointer pointer)
{
    TsVec at = ts_vec_sub(pointer.at, ts_layer_offset(map, object->layer));
    TsOutline outline = {0};
    ts_object_outline(map, object, &outline);
    bool closed = object->shape != TS_OBJECT_POLYLINE;
    double slack = outline.count == 1 ? 2 * pointer.slack : pointer.slack;
    bool inside = false;
    bool near = false;
    for (size_t i = 0; i + !closed < outline.count; i++) {
        TsVec a = outline.items[i];
        TsVec b = outline.items[(i + 1) % outline.count];
        near |= ts_distance_to_segment(at, a, b) <= slack;
        inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    ts_array_free(&outline);
    return near || (closed && inside);
}

static GArray *entries_within(const TsToolbox *box, TsBox area)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(TsIndexed));
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&ts_toolbox_map(box)->root, layer));) {
        if (layer->objects.count == 0 || !ts_layer_is_open(layer)) {
            continue;
        }
        g_autoptr(GArray) found = ts_object_index_find(box->objects, layer, area);
        for (guint i = 0; i < found->len; i++) {
            const TsIndexed *entry = &g_array_index(found, TsIndexed, i);
            if (entry->object->visible && ts_box_touches(entry->handle, area)) {
                g_array_append_vals(entries, entry, 1);
            }
        }
    }
    return entries;
}

static int by_falling_size(const void *a, const void *b)
{
    TsVec one = ts_box_size(((const TsIndexed *)a)->handle);
    TsVec other = ts_box_size(((const TsIndexed *)b)->handle);
    return (int)ts_sign(other.x * other.y - one.x * one.y);
}

const TsObject *ts_object_at(const TsToolbox *box, TsPointer pointer, const TsObject *after)
{
    g_autoptr(GArray) entries =
        entries_within(box, ts_box_grown((TsBox){pointer.at, pointer.at}, 2 * pointer.slack));
    ts_sort(entries->data, entries->len, sizeof(TsIndexed), by_falling_size);
    const TsObject *smallest = NULL;
    bool passed = after == NULL;
    for (guint i = entries->len; i-- > 0;) {
        const TsIndexed *entry = &g_array_index(entries, TsIndexed, i);
        if (entry->prefab ? ts_box_contains(ts_box_grown(entry->handle, pointer.slack), pointer.at)
                          : outline_holds(ts_toolbox_map(box), entry->object, pointer)) {
            if (passed) {
                return entry->object;
            }
            smallest = smallest ? smallest : entry->object;
            passed = entry->object == after;
        }
    }
    return smallest;
}

static bool surrounds(TsBox outer, TsBox inner)
{
    return ts_box_contains(outer, inner.min) && ts_box_contains(outer, inner.max);
}

void ts_objects_within(const TsToolbox *box, TsBox area, GArray *ids)
{
    g_autoptr(GArray) entries = entries_within(box, area);
    for (guint i = 0; i < entries->len; i++) {
        const TsIndexed *entry = &g_array_index(entries, TsIndexed, i);
        /* A box that is drawn inside a large zone is meant for what stands there. */
        if (!surrounds(entry->handle, area)) {
            g_array_append_val(ids, entry->object->id);
        }
    }
}

void ts_selection_all(TsToolbox *box, bool inverted)
{
    g_autoptr(GArray) entries = entries_within(box, (TsBox){{-1e300, -1e300}, {1e300, 1e300}});
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (guint i = 0; i < entries->len; i++) {
        int32_t id = g_array_index(entries, TsIndexed, i).object->id;
        if (!inverted || !ts_map_document_is_selected(box->document, id)) {
            g_array_append_val(ids, id);
        }
    }
    ts_map_document_select(box->document, (int32_t *)ids->data, ids->len);
}

GArray *ts_selection_values(TsMapDocument *document)
{
    const TsMap *map = ts_map_document_map(document);
    const TsObject *only = ts_map_document_selected_object(document);
    guint count = ts_map_document_selection(document)->len;
    GArray *values = g_array_sized_new(FALSE, FALSE, sizeof(TsObject), count);
    if (only && !ts_layer_look(only->layer).locked) {
        g_array_append_vals(values, only, 1);
    }
    for (const TsLayer *layer = NULL; count > 1 && (layer = ts_layer_next(&map->root, layer));) {
        size_t end = ts_layer_look(layer).locked ? 0 : layer->objects.count;
        for (size_t i = 0; i < end && values->len < count; i++) {
            if (ts_map_document_is_selected(document, layer->objects.items[i]->id)) {
                g_array_append_vals(values, layer->objects.items[i], 1);
            }
        }
    }
    return values;
}

const TsLayer *ts_layer_for_objects(TsMapDocument *document)
{
    const TsLayer *layer = ts_map_document_layer_for(document, TS_LAYER_OBJECTS);
    layer = layer ? layer : ts_edit_add_layer(document, NULL, TS_LAYER_OBJECTS, _("Objects"));
    ts_map_document_choose_layer(document, layer->id);
    return layer;
}

/* The names in use, each with the number that was last tried for those that start so. */
static GHashTable *names_in_use(const TsMap *map)
{
    GHashTable *taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (*layer->objects.items[i]->name) {
                g_hash_table_insert(taken, g_strdup(layer->objects.items[i]->name), NULL);
            }
        }
    }
    return taken;
}

static char *take_name(GHashTable *taken, const char *name)
{
    size_t length = strlen(name);
    while (length > 1 && ts_is_digit(name[length - 1])) {
        length--;
    }
    char *counter = g_strdup_printf("%.*s\n", (int)length, name);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(taken, counter));
    char *numbered = NULL;
    do {
        g_free(numbered);
        numbered = g_strdup_printf("%.*s%d", (int)length, name, ++number);
    } while (g_hash_table_contains(taken, numbered));
    g_hash_table_insert(taken, counter, GINT_TO_POINTER(number));
    g_hash_table_insert(taken, g_strdup(numbered), NULL);
    return numbered;
}

char *ts_unused_object_name(const TsMap *map, const char *name)
{
    g_autoptr(GHashTable) taken = names_in_use(map);
    return take_name(taken, name);
}

/* The game knows an entity by its name, so two must not share one. */
static void rename_spawners(const TsToolbox *box, GArray *objects)
{
    TsMap *map = ts_toolbox_map(box);
    g_autoptr(GHashTable) taken = NULL;
    for (guint i = 0; i < objects->len; i++) {
        TsObject *object = &g_array_index(objects, TsObject, i);
        if (!*object->name || !ts_workbench_prefab(box->workbench, ts_object_class(map, object))) {
            continue;
        }
        taken = taken ? taken : names_in_use(map);
        if (g_hash_table_contains(taken, object->name)) {
            g_autofree char *name = take_name(taken, object->name);
            object->name = ts_tiled_text(map->file, name);
        } else {
            g_hash_table_insert(taken, g_strdup(object->name), NULL);
        }
    }
}

static TsProperties redirected(TsTiledFile *file, TsProperties list, const TsIndex *new_ids)
{
    for (size_t i = 0; i < list.count; i++) {
        const TsProperty *property = list.items[i];
        int64_t id = 0;
        const uint32_t *new_id =
            property->type == TS_PROPERTY_OBJECT && ts_parse_integer(property->value, &id) && id
                ? ts_index_find(new_ids, (uint64_t)id)
                : NULL;
        TsProperties members = redirected(file, property->members, new_ids);
        if (new_id || members.items != property->members.items) {
            TsProperty *changed = ts_property_successor(file, property);
            changed->members = members;
            changed->value =
                new_id ? ts_tiled_text(file, ts_integer_text(*new_id).text) : property->value;
            list = ts_properties_replaced(file, list, i, changed);
        }
    }
    return list;
}

void ts_objects_add(TsToolbox *box, GArray *objects)
{
    TsMap *map = ts_toolbox_map(box);
    TsObject *models = (TsObject *)objects->data;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    TsIndex new_ids = {0};
    rename_spawners(box, objects);
    ts_document_begin(TS_DOCUMENT(box->document), _("Add Object"));
    for (guint first = 0, end = 0; first < objects->len; first = end) {
        while (end < objects->len && models[end].layer == models[first].layer) {
            end++;
        }
        const TsLayer *layer =
            models[first].layer ? models[first].layer : ts_layer_for_objects(box->document);
        size_t before = layer->objects.count;
        ts_edit_add_objects(box->document, layer, &models[first], end - first);
        for (guint i = first; i < end; i++) {
            const TsObject *added = layer->objects.items[before + i - first];
            ts_index_set(&new_ids, (uint64_t)models[i].id, (uint32_t)added->id);
            g_array_append_val(ids, added->id);
            models[i] = *added;
        }
    }
    for (guint i = 0; i < objects->len; i++) {
        models[i].properties = redirected(map->file, models[i].properties, &new_ids);
    }
    ts_edit_objects(box->document, NULL, models, objects->len);
    ts_index_free(&new_ids);
    ts_map_document_select(box->document, (int32_t *)ids->data, ids->len);
    ts_document_commit(TS_DOCUMENT(box->document));
}

/* A cell to the side, so that the copies can be seen and keep to the grid. */
void ts_selection_duplicate(TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    g_autoptr(GArray) copies = ts_selection_values(box->document);
    TsVec aside =
        ts_vec_sub(ts_cell_box(map, (TsCell){1, 0}).min, ts_cell_box(map, (TsCell){0, 0}).min);
    for (guint i = 0; i < copies->len; i++) {
        ts_object_shift(map, &g_array_index(copies, TsObject, i), aside);
    }
    ts_document_begin(TS_DOCUMENT(box->document), _("Duplicate"));
    ts_objects_add(box, copies);
    ts_document_commit(TS_DOCUMENT(box->document));
}

/* Takes the selected objects out of every layer but `spared`, and appends them to `taken`. */
static void take_selection(TsMapDocument *document, const TsLayer *spared, GPtrArray *taken)
{
    const TsMap *map = ts_map_document_map(document);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer == spared || ts_layer_look(layer).locked) {
            continue;
        }
        g_autoptr(GPtrArray) kept = g_ptr_array_new();
        for (size_t i = 0; i < layer->objects.count; i++) {
            TsObject *object = layer->objects.items[i];
            g_ptr_array_add(ts_map_document_is_selected(document, object->id) ? taken : kept,
                            object);
        }
        ts_edit_object_list(document, layer, kept);
    }
}

void ts_selection_delete(TsMapDocument *document)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    ts_document_begin(TS_DOCUMENT(document), _("Delete"));
    take_selection(document, NULL, taken);
    ts_document_commit(TS_DOCUMENT(document));
}

void ts_selection_move_to_layer(TsMapDocument *document, const TsLayer *layer)
{
    g_autoptr(GPtrArray) objects = ts_layer_objects(layer);
    ts_document_begin(TS_DOCUMENT(document), _("Move to Layer"));
    take_selection(document, layer, objects);
    ts_edit_object_list(document, layer, objects);
    ts_map_document_choose_layer(document, layer->id);
    ts_document_commit(TS_DOCUMENT(document));
}
