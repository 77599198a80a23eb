#include "editor/document/object_index.h"

#include "base/text.h"
#include "draw/world.h"
#include "sim/load/load.h"
#include "sim/vocabulary.h"

/* A prefab as some objects have it. Its boxes are for feet at (0, 0). */
typedef struct Variant {
    const TsArchetype *prefab;
    TsBox body, drawn;
} Variant;

/* The boxes that are searched lie apart from the rest, to be read in one sweep. */
typedef struct Shelf {
    TS_ARRAY(TsBox) reaches;
    TS_ARRAY(const TsObject *) objects;
    TS_ARRAY(TsIndexed) entries;
    GPtrArray *referrers;
    bool stale;
    TsBox changed; /* while it is stale */
} Shelf;

struct TsObjectIndex {
    TsWorkbench *workbench;
    TsMapDocument *document;
    GHashTable *shelves;  /* by layer id */
    GHashTable *variants; /* by the prefab's name and the overrides */
    GString *key;
    double overhang;
};

static void free_shelf(gpointer data)
{
    Shelf *shelf = data;
    ts_array_free(&shelf->reaches);
    ts_array_free(&shelf->objects);
    ts_array_free(&shelf->entries);
    g_ptr_array_unref(shelf->referrers);
    g_free(shelf);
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
            Shelf *shelf = data;
            shelf->changed =
                shelf->stale ? ts_box_union(shelf->changed, change->area) : change->area;
            shelf->stale = true;
        }
    }
}

static void follow_workbench(TsWorkbench *workbench G_GNUC_UNUSED, const TsChange *change,
                             TsObjectIndex *index)
{
    if (change->kind == TS_CHANGE_PROJECT) {
        g_hash_table_remove_all(index->shelves);
        g_hash_table_remove_all(index->variants);
    }
}

TsObjectIndex *ts_object_index_new(TsWorkbench *workbench, TsMapDocument *document)
{
    TsObjectIndex *index = g_new(TsObjectIndex, 1);
    *index = (TsObjectIndex){
        workbench, document, g_hash_table_new_full(NULL, NULL, NULL, free_shelf),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), g_string_new(NULL)};
    g_signal_connect(document, "changed", G_CALLBACK(follow_document), index);
    g_signal_connect(workbench, "changed", G_CALLBACK(follow_workbench), index);
    return index;
}

void ts_object_index_free(TsObjectIndex *index)
{
    g_signal_handlers_disconnect_by_data(index->document, index);
    g_signal_handlers_disconnect_by_data(index->workbench, index);
    g_hash_table_unref(index->shelves);
    g_hash_table_unref(index->variants);
    g_string_free(index->key, TRUE);
    g_free(index);
}

/* The component that a property overrides, if it is one that can be seen. Otherwise -1. */
static int seen_component(const TsProperty *property)
{
    static const TsComponent SEEN[] = {TS_SPRITE, TS_BODY, TS_POSE};
    for (size_t i = 0; i < TS_COUNT(SEEN); i++) {
        const char *name = TS_VOCABULARY.components[SEEN[i]]->schema.name;
        if (ts_starts_with(property->name, name) && property->name[strlen(name)] == '.') {
            return (int)SEEN[i];
        }
    }
    return -1;
}

/* Faulty values are passed over: the inspector and the game tell of them. */
static const TsArchetype *overridden(TsContent *content, const TsArchetype *prefab,
                                     const TsPropertyScope *scope, TsEcsMask touched, bool mirrored)
{
    TsArchetype *archetype = ts_archetype_derive(content, prefab, touched);
    if (mirrored) {
        ((TsPose *)ts_archetype_get(content, archetype, TS_POSE))->facing = TS_FACING_LEFT;
    }
    TsReport ignored = {0};
    TsFieldReader reader = ts_content_reader(content, &ignored);
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(scope, &cursor));) {
        int component = seen_component(property);
        if (component < 0) {
            continue;
        }
        reader.schema = &TS_VOCABULARY.components[component]->schema;
        reader.file = property->origin.file;
        const TsField *field = ts_field_named(&reader, strchr(property->name, '.') + 1);
        if (field) {
            ts_field_read(&reader, field, property->value,
                          ts_archetype_get(content, archetype, (TsComponent)component));
        }
    }
    bool good = ts_archetype_finish(content, archetype, &reader);
    ts_report_free(&ignored);
    return good ? archetype : prefab;
}

static Variant measured(const TsContent *content, const TsArchetype *prefab)
{
    TsVec size = ts_archetype_size(content, prefab);
    TsBox body = {{-size.x / 2, -size.y}, {size.x / 2, 0}};
    Variant variant = {prefab, body, body};
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_archetype(&list, content, prefab, (TsVec){0, 0}, 1);
    for (size_t i = 0; i < list.commands.count; i++) {
        const TsDrawCommand *command = &list.commands.items[i];
        if (command->kind == TS_DRAW_QUAD) {
            TsBox source = {{0, 0}, {command->quad.source.width, command->quad.source.height}};
            variant.drawn =
                ts_box_union(variant.drawn, ts_affine_bounds(command->quad.transform, source));
        }
    }
    ts_draw_free(&list);
    return variant;
}

static const Variant *variant_of(TsObjectIndex *index, const TsObject *object,
                                 const TsPropertyScope *scope)
{
    const TsMap *map = ts_map_document_map(index->document);
    const char *name = ts_object_class(map, object);
    const TsArchetype *prefab = *name ? ts_workbench_prefab(index->workbench, name) : NULL;
    if (!prefab) {
        return NULL;
    }
    bool mirrored = ts_object_tile(map, object).flips & TS_FLIP_HORIZONTAL;
    TsEcsMask touched = mirrored ? TS_BIT(TS_POSE) : 0;
    g_string_append(g_string_assign(index->key, mirrored ? "<" : ">"), name);
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(scope, &cursor));) {
        int component = seen_component(property);
        if (component >= 0) {
            touched |= TS_BIT(component);
            g_string_append_printf(index->key, "\n%s=%s", property->name, property->value);
        }
    }
    Variant *variant = g_hash_table_lookup(index->variants, index->key->str);
    if (!variant) {
        TsContent *content = ts_workbench_content(index->workbench);
        variant = g_new(Variant, 1);
        *variant = measured(content, touched ? overridden(content, prefab, scope, touched, mirrored)
                                             : prefab);
        g_hash_table_insert(index->variants, g_strdup(index->key->str), variant);
    }
    return variant;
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
    TsPropertyScope scope = ts_object_scope(map, object);
    TsBox area = ts_object_area(map, object);
    TsVec size = ts_box_size(area);
    double turned = object->gid & TS_FLIP_DIAGONAL ? ts_vec_length(size) : 0;
    TsIndexed entry = {object, NULL, area, ts_box_grown(area, turned + text_overhang(object, size)),
                       any_refers(&object->properties)};
    const Variant *variant = variant_of(index, object, &scope);
    if (variant) {
        TsVec feet = {ts_box_centre(area).x, area.max.y};
        entry.prefab = variant->prefab;
        entry.handle = ts_box_union(area, ts_box_moved(variant->body, feet));
        entry.reach = ts_box_union(entry.reach, ts_box_moved(variant->drawn, feet));
    }
    TsVec before = ts_vec_sub(area.min, entry.reach.min);
    TsVec after = ts_vec_sub(entry.reach.max, area.max);
    index->overhang =
        ts_max(index->overhang, ts_max(ts_max(before.x, before.y), ts_max(after.x, after.y)));
    return entry;
}

static void catch_up(TsObjectIndex *index, Shelf *shelf, const TsLayer *layer)
{
    size_t known = shelf->objects.count;
    size_t count = layer->objects.count;
    ts_array_reserve(&shelf->reaches, count);
    ts_array_reserve(&shelf->objects, count);
    ts_array_reserve(&shelf->entries, count);
    shelf->reaches.count = shelf->objects.count = shelf->entries.count = count;
    g_ptr_array_set_size(shelf->referrers, 0);
    for (size_t i = 0; i < count; i++) {
        TsObject *object = layer->objects.items[i];
        if (i >= known || shelf->objects.items[i] != object ||
            ts_box_touches(shelf->reaches.items[i], shelf->changed)) {
            shelf->entries.items[i] = ts_object_index_describe(index, object);
            shelf->reaches.items[i] = shelf->entries.items[i].reach;
            shelf->objects.items[i] = object;
        }
        if (shelf->entries.items[i].refers) {
            g_ptr_array_add(shelf->referrers, object);
        }
    }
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
    GArray *found = g_array_new(FALSE, FALSE, sizeof(TsIndexed));
    for (size_t i = 0; i < shelf->reaches.count; i++) {
        const TsBox *reach = &shelf->reaches.items[i];
        /* One branch, which is seldom taken, costs far less than four that cannot be foreseen. */
        double gap = ts_max(ts_max(reach->min.x - box.max.x, box.min.x - reach->max.x),
                            ts_max(reach->min.y - box.max.y, box.min.y - reach->max.y));
        if (gap <= 0) {
            g_array_append_val(found, shelf->entries.items[i]);
        }
    }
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
