#include "editor/document/object_index.h"

#include "editor/document/box_index.h"
#include "editor/document/spawn_looks.h"

/* More changed areas than this count as one, and more changed objects have the layer packed anew.
 */
enum { MOST_AREAS = 64, MOST_MOVED = 512 };

/* What is known of one layer. */
typedef struct Shelf {
    TS_ARRAY(TsObject *) objects;
    TS_ARRAY(TsIndexed) entries;
    TsBoxIndex reaches;
    GPtrArray *referrers;
    TS_ARRAY(TsBox) changed; /* since it last caught up */
    bool stale;
} Shelf;

struct TsObjectIndex {
    TsWorkbench *workbench;
    TsMapDocument *document;
    GHashTable *shelves; /* by layer id */
    TsSpawnLooks *looks;
    double overhang;
};

static void free_shelf(gpointer data)
{
    Shelf *shelf = data;
    ts_box_index_free(&shelf->reaches);
    ts_array_free(&shelf->changed);
    ts_array_free(&shelf->objects);
    ts_array_free(&shelf->entries);
    g_ptr_array_unref(shelf->referrers);
    g_free(shelf);
}

static void note_change(Shelf *shelf, TsBox area)
{
    if (shelf->changed.count == MOST_AREAS) {
        area = ts_box_union(area, shelf->changed.items[--shelf->changed.count]);
    }
    ts_array_push(&shelf->changed, area);
    shelf->stale = true;
}

static void follow_document(TsDocument *document G_GNUC_UNUSED, const TsChange *change,
                            TsObjectIndex *index)
{
    if (change->kind == TS_CHANGE_LAYERS || change->kind == TS_CHANGE_TILESETS) {
        g_hash_table_remove_all(index->shelves);
    } else if (change->kind == TS_CHANGE_OBJECTS) {
        GHashTableIter each;
        g_hash_table_iter_init(&each, index->shelves);
        for (gpointer data = NULL; g_hash_table_iter_next(&each, NULL, &data);) {
            note_change(data, change->area);
        }
    }
}

static void follow_workbench(TsWorkbench *workbench G_GNUC_UNUSED, const TsChange *change,
                             TsObjectIndex *index)
{
    if (change->kind == TS_CHANGE_PROJECT) {
        g_hash_table_remove_all(index->shelves);
        ts_spawn_looks_forget(index->looks);
    }
}

TsObjectIndex *ts_object_index_new(TsWorkbench *workbench, TsMapDocument *document)
{
    TsObjectIndex *index = g_new(TsObjectIndex, 1);
    *index =
        (TsObjectIndex){workbench, document, g_hash_table_new_full(NULL, NULL, NULL, free_shelf),
                        ts_spawn_looks_new(workbench)};
    g_signal_connect(document, "changed", G_CALLBACK(follow_document), index);
    g_signal_connect(workbench, "changed", G_CALLBACK(follow_workbench), index);
    return index;
}

void ts_object_index_free(TsObjectIndex *index)
{
    g_signal_handlers_disconnect_by_data(index->document, index);
    g_signal_handlers_disconnect_by_data(index->workbench, index);
    g_hash_table_unref(index->shelves);
    ts_spawn_looks_free(index->looks);
    g_free(index);
}

static bool any_refers(const TsProperties *properties)
{
    for (size_t i = 0; i < properties->count; i++) {
        const TsProperty *property = properties->items[i];
        if (property->type == TS_PROPERTY_OBJECT || any_refers(&property->members)) {
            return true;
        }
    }
    return false;
}

/* A guess on the safe side: no letter is wider than it is high. */
static double text_overhang(const TsObject *object, TsVec size)
{
    const TsObjectText *text = object->shape == TS_OBJECT_TEXT ? object->text : NULL;
    double length = text ? (double)strlen(text->content) * text->pixel_size : 0;
    return text ? ts_max(1.5 * length - ts_min(size.x, size.y), text->pixel_size) : 0;
}

TsIndexed ts_object_index_describe(TsObjectIndex *index, const TsObject *object)
{
    const TsMap *map = ts_map_document_map(index->document);
    TsBox area = ts_object_area(map, object);
    TsVec size = ts_box_size(area);
    double turned = object->gid & TS_FLIP_DIAGONAL ? ts_vec_length(size) : 0;
    TsIndexed entry = {object, NULL, area, ts_box_grown(area, turned + text_overhang(object, size)),
                       .refers = any_refers(&object->properties)};
    const TsSpawnLook *look = ts_spawn_look_of(index->looks, map, object);
    if (look) {
        TsVec feet = {ts_box_centre(area).x, area.max.y};
        entry.prefab = look->prefab;
        entry.fits = look->fits && size.x > 0 && size.y > 0 && !ts_object_tile(map, object).tileset;
        entry.handle = entry.fits ? area : ts_box_union(area, ts_box_moved(look->body, feet));
        entry.reach =
            ts_box_union(ts_box_union(entry.reach, entry.handle), ts_box_moved(look->drawn, feet));
    }
    TsVec before = ts_vec_sub(area.min, entry.reach.min);
    TsVec after = ts_vec_sub(entry.reach.max, area.max);
    index->overhang =
        ts_max(index->overhang, ts_max(ts_max(before.x, before.y), ts_max(after.x, after.y)));
    return entry;
}

/* Keeps what is known of those before and after the stretch that differs. False if none does. */
static bool follow_list(TsObjectIndex *index, Shelf *shelf, const TsLayer *layer)
{
    size_t known = shelf->objects.count;
    size_t count = layer->objects.count;
    if (known == count && (!count || memcmp(shelf->objects.items, layer->objects.items,
                                            count * sizeof(TsObject *)) == 0)) {
        return false;
    }
    size_t head = 0;
    size_t tail = 0;
    while (head < MIN(known, count) && shelf->objects.items[head] == layer->objects.items[head]) {
        head++;
    }
    while (head + tail < MIN(known, count) &&
           shelf->objects.items[known - 1 - tail] == layer->objects.items[count - 1 - tail]) {
        tail++;
    }
    ts_array_reserve(&shelf->entries, count);
    memmove(shelf->entries.items + count - tail, shelf->entries.items + known - tail,
            tail * sizeof(TsIndexed));
    shelf->entries.count = count;
    for (size_t i = head; i + tail < count; i++) {
        shelf->entries.items[i] = ts_object_index_describe(index, layer->objects.items[i]);
    }
    ts_array_copy(&shelf->objects, &layer->objects);
    return true;
}

static void pack(Shelf *shelf)
{
    ts_box_index_free(&shelf->reaches);
    g_ptr_array_set_size(shelf->referrers, 0);
    for (size_t i = 0; i < shelf->entries.count; i++) {
        ts_box_index_add(&shelf->reaches, shelf->entries.items[i].reach);
        if (shelf->entries.items[i].refers) {
            g_ptr_array_add(shelf->referrers, shelf->objects.items[i]);
        }
    }
    ts_box_index_pack(&shelf->reaches);
}

/* A change is announced for where the object was too, which is where it is found. */
static void catch_up(TsObjectIndex *index, Shelf *shelf, const TsLayer *layer)
{
    if (follow_list(index, shelf, layer)) {
        pack(shelf);
    }
    TsBoxNumbers found = {0};
    for (size_t i = 0; i < shelf->changed.count; i++) {
        ts_box_index_find(&shelf->reaches, shelf->changed.items[i], &found);
    }
    bool repack = found.count > MOST_MOVED;
    for (size_t i = 0; i < found.count; i++) {
        TsIndexed *entry = &shelf->entries.items[found.items[i]];
        bool referred = entry->refers;
        *entry = ts_object_index_describe(index, entry->object);
        repack |= entry->refers != referred;
        ts_box_index_move(&shelf->reaches, found.items[i], entry->reach);
    }
    if (repack) {
        pack(shelf);
    }
    ts_array_free(&found);
    shelf->changed.count = 0;
    shelf->stale = false;
}

static const Shelf *shelf_of(TsObjectIndex *index, const TsLayer *layer)
{
    Shelf *shelf = g_hash_table_lookup(index->shelves, GINT_TO_POINTER(layer->id));
    if (!shelf) {
        shelf = g_new(Shelf, 1);
        *shelf = (Shelf){.referrers = g_ptr_array_new(), .stale = true};
        g_hash_table_insert(index->shelves, GINT_TO_POINTER(layer->id), shelf);
    }
    if (shelf->stale) {
        catch_up(index, shelf, layer);
    }
    return shelf;
}

GArray *ts_object_index_find(TsObjectIndex *index, const TsLayer *layer, TsBox box)
{
    const Shelf *shelf = shelf_of(index, layer);
    TsBoxNumbers numbers = {0};
    ts_box_index_find(&shelf->reaches, box, &numbers);
    GArray *found = g_array_sized_new(FALSE, FALSE, sizeof(TsIndexed), (guint)numbers.count);
    for (size_t i = 0; i < numbers.count; i++) {
        g_array_append_val(found, shelf->entries.items[numbers.items[i]]);
    }
    ts_array_free(&numbers);
    return found;
}

const GPtrArray *ts_object_index_referrers(TsObjectIndex *index, const TsLayer *layer)
{
    return shelf_of(index, layer)->referrers;
}

TsBox ts_object_index_bounds(TsObjectIndex *index, TsBox box)
{
    const TsMap *map = ts_map_document_map(index->document);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        const Shelf *shelf = shelf_of(index, layer);
        for (size_t i = 0; i < shelf->entries.count; i++) {
            box = ts_box_union(box, shelf->entries.items[i].handle);
        }
    }
    return box;
}

double ts_object_index_overhang(TsObjectIndex *index)
{
    const TsMap *map = ts_map_document_map(index->document);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        shelf_of(index, layer);
    }
    return index->overhang;
}
