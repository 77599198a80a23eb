#include "base/i18n.h"
#include "editor/document/map_command.h"
#include "map/elements.h"

/* More changes than this are announced as one area. */
enum { MOST_ANNOUNCED = 16 };

typedef struct Values {
    TsEditCommand command;
    size_t count;
    TsObject *values;
} Values;

/* A stretch of a layer's objects, and those that take its place. */
typedef struct Splice {
    TsEditCommand command;
    int32_t layer;
    size_t first, present;
    GPtrArray *absent;
} Splice;

typedef struct Damage {
    size_t count;
    TsBox areas[MOST_ANNOUNCED];
    TsBox all;
} Damage;

static void note(Damage *damage, const TsMap *map, const TsObject *object)
{
    TsBox area = ts_object_area(map, object);
    damage->all = damage->count ? ts_box_union(damage->all, area) : area;
    damage->areas[damage->count++ % MOST_ANNOUNCED] = area;
}

static void announce(TsDocument *document, const Damage *damage)
{
    if (damage->count > MOST_ANNOUNCED) {
        ts_document_announce_area(document, TS_CHANGE_OBJECTS, damage->all);
        return;
    }
    for (size_t i = 0; i < damage->count; i++) {
        ts_document_announce_area(document, TS_CHANGE_OBJECTS, damage->areas[i]);
    }
}

static void swap_values(TsEditCommand *command, TsDocument *document)
{
    Values *change = (Values *)command;
    const TsMap *map = ts_map_of(document);
    Damage damage = {0};
    for (size_t i = 0; i < change->count; i++) {
        TsObject *object = ts_map_object(map, change->values[i].id);
        TsObject old = *object;
        note(&damage, map, object);
        *object = change->values[i];
        object->layer = old.layer;
        change->values[i] = old;
        note(&damage, map, object);
    }
    announce(document, &damage);
}

static void clear_values(TsEditCommand *command)
{
    g_free(((Values *)command)->values);
}

static bool differ(const TsObject *a, const TsObject *b)
{
    if (a->shape != b->shape || a->position.x != b->position.x || a->position.y != b->position.y ||
        a->properties.items != b->properties.items) {
        return true;
    }
    for (size_t i = 0; i < TS_OBJECT_ELEMENT.count; i++) {
        if (!ts_member_equal(&TS_OBJECT_ELEMENT.members[i], a, b)) {
            return true;
        }
    }
    return false;
}

void ts_edit_objects(TsMapDocument *document, const char *label, const TsObject *values,
                     size_t count)
{
    Values change = {{swap_values, clear_values}, 0, g_new(TsObject, count)};
    for (size_t i = 0; i < count; i++) {
        if (differ(&values[i], ts_map_object(ts_map_document_map(document), values[i].id))) {
            change.values[change.count++] = values[i];
        }
    }
    if (change.count) {
        ts_map_command_run(document, label, &change.command, sizeof change);
    } else {
        g_free(change.values);
    }
}

static void swap_splice(TsEditCommand *command, TsDocument *document)
{
    Splice *splice = (Splice *)command;
    TsMap *map = ts_map_of(document);
    TsLayer *layer = ts_map_layer(map, splice->layer);
    g_autoptr(GPtrArray) coming = splice->absent;
    g_autoptr(GPtrArray) after = g_ptr_array_new();
    Damage damage = {0};
    splice->absent = g_ptr_array_sized_new((guint)splice->present);
    for (size_t i = splice->first; i < layer->objects.count; i++) {
        TsObject *object = layer->objects.items[i];
        if (i < splice->first + splice->present) {
            note(&damage, map, object);
            object->layer = NULL;
        }
        g_ptr_array_add(object->layer ? after : splice->absent, object);
    }
    /* Adding at the end moves nothing, however many there are. */
    layer->objects.count = splice->first;
    for (guint i = 0; i < coming->len; i++) {
        ts_object_insert(map, layer, layer->objects.count, coming->pdata[i]);
        note(&damage, map, coming->pdata[i]);
    }
    for (guint i = 0; i < after->len; i++) {
        size_t end = layer->objects.count;
        ts_list_insert(map->file, &layer->objects, end, after->pdata[i]);
    }
    splice->present = coming->len;
    announce(document, &damage);
}

static void clear_splice(TsEditCommand *command)
{
    g_ptr_array_unref(((Splice *)command)->absent);
}

void ts_edit_object_list(TsMapDocument *document, const TsLayer *layer, const GPtrArray *objects)
{
    size_t first = 0;
    size_t old_end = layer->objects.count;
    size_t new_end = objects->len;
    while (first < old_end && first < new_end &&
           layer->objects.items[first] == objects->pdata[first]) {
        first++;
    }
    while (first < old_end && first < new_end &&
           layer->objects.items[old_end - 1] == objects->pdata[new_end - 1]) {
        old_end--;
        new_end--;
    }
    if (first == old_end && first == new_end) {
        return;
    }
    Splice splice = {{swap_splice, clear_splice}, layer->id, first, old_end - first};
    splice.absent = g_ptr_array_sized_new((guint)(new_end - first));
    for (size_t i = first; i < new_end; i++) {
        g_ptr_array_add(splice.absent, objects->pdata[i]);
    }
    ts_map_command_run(document, _("Reorder"), &splice.command, sizeof splice);
}

GPtrArray *ts_layer_objects(const TsLayer *layer)
{
    GPtrArray *objects = g_ptr_array_sized_new((guint)layer->objects.count + 1);
    for (size_t i = 0; i < layer->objects.count; i++) {
        g_ptr_array_add(objects, layer->objects.items[i]);
    }
    return objects;
}

TsObject ts_blank_object(void)
{
    TsObject object = {0};
    ts_part_init(&TS_OBJECT_ELEMENT, &object);
    return object;
}

TsObjectText *ts_blank_text(TsMap *map)
{
    return ts_part_new(map->file, ts_element_member(&TS_OBJECT_ELEMENT, "text")->element);
}

TsObject *ts_edit_add_objects(TsMapDocument *document, const TsLayer *layer, const TsObject *models,
                              size_t count)
{
    g_autoptr(GPtrArray) objects = ts_layer_objects(layer);
    ts_document_begin(TS_DOCUMENT(document), _("Add Object"));
    ts_map_command_keep_ids(document);
    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(objects, ts_object_copy(ts_map_document_map(document), &models[i]));
    }
    ts_edit_object_list(document, layer, objects);
    ts_document_commit(TS_DOCUMENT(document));
    return objects->pdata[objects->len - count];
}

void ts_edit_remove_object(TsMapDocument *document, const TsObject *object)
{
    g_autoptr(GPtrArray) objects = ts_layer_objects(object->layer);
    g_ptr_array_remove_index(objects, (guint)ts_list_find(&object->layer->objects, object));
    ts_document_begin(TS_DOCUMENT(document), _("Delete"));
    ts_edit_object_list(document, object->layer, objects);
    ts_document_commit(TS_DOCUMENT(document));
}
