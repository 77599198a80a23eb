/* Merging disjoint random edits equals applying both. A side's edits follow from its seed alone, so
 * they can be made on the base, and again on top of the other side's. Each side owns half of the
 * cells, fields and properties, and may move or delete only its own objects and layers. */
#include <glib.h>

#include "base/number.h"
#include "base/random.h"
#include "editor/document/whole_map_edits.h"
#include "editor/tools/merge.h"
#include "map/elements.h"
#include "tests/support/maps.h"

enum { SEEDS = 300, EDITS = 14, SIDE = 20, TILES = 8, SHARED_OBJECTS = 4, OWN_OBJECTS = 3 };

typedef struct Designer {
    TsMap *map;
    TsRandom random;
    uint32_t half; /* 0 or 1 */
    const TsTilesetLink *tileset;
} Designer;

static uint32_t below(Designer *designer, uint32_t bound)
{
    return ts_random_below(&designer->random, bound);
}

static const char *named(TsMap *map, const char *kind, uint32_t half, uint32_t number)
{
    g_autofree char *name = g_strdup_printf("%s %u.%u", kind, half, number);
    return ts_tiled_text(map->file, name);
}

static TsLayer *find_layer(const TsMap *map, const char *name)
{
    TsLayer *layer = NULL;
    while ((layer = ts_layer_next(&map->root, layer)) && !ts_equal(layer->name, name)) {
    }
    return layer;
}

static TsObject *find_object(const TsMap *map, const char *name)
{
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (ts_equal(layer->objects.items[i]->name, name)) {
                return layer->objects.items[i];
            }
        }
    }
    return NULL;
}

static TsLayer *add_layer(TsMap *map, TsLayer *group, TsLayerKind kind, const char *name)
{
    TsLayer *layer = ts_layer_new(map, kind, name);
    ts_layer_insert(map, group, group->layers.count, layer);
    return layer;
}

static TsObject *add_object(TsMap *map, TsLayer *layer, const char *name)
{
    TsObject *object = ts_object_new(map);
    object->name = name;
    ts_object_insert(map, layer, layer->objects.count, object);
    return object;
}

static TsProperty *set_property(TsMap *map, TsProperties *properties, const char *name,
                                TsPropertyType type, const char *value)
{
    TsProperty *property = ts_properties_find(properties, name);
    if (!property) {
        size_t place = ts_properties_place(properties, name);
        property = ts_property_new(map->file, name, type, value);
        ts_list_insert(map->file, properties, place, property);
    }
    property->value = ts_tiled_text(map->file, value);
    return property;
}

static const TsTilesetLink *add_tileset(TsMap *map, const char *path)
{
    TsTilesetLink *link = ts_tileset_link_new(map, path, NULL);
    size_t end = map->tilesets.count;
    ts_list_insert(map->file, &map->tilesets, end, link);
    return link;
}

/* The edits */

static uint32_t any_gid(Designer *designer)
{
    uint32_t first = below(designer, 2) ? designer->tileset->first_gid : 1;
    uint32_t flips = below(designer, 16) << 28;
    return (first + below(designer, TILES)) | flips;
}

static void paint(Designer *designer, TsLayer *layer)
{
    int32_t reach = designer->map->infinite ? 2 * SIDE : 0;
    for (int i = 0; i < 12; i++) {
        int32_t x = (int32_t)(below(designer, (uint32_t)(SIDE / 2 + reach)) * 2 + designer->half);
        int32_t y = (int32_t)below(designer, (uint32_t)(SIDE + 2 * reach));
        ts_cells_set(&layer->cells, x - reach, y - reach, i % 3 ? any_gid(designer) : 0);
    }
}

static TsObject *shared_object(Designer *designer)
{
    return find_object(designer->map,
                       named(designer->map, "object", 2, below(designer, SHARED_OBJECTS)));
}

static void edit_shared_object(Designer *designer)
{
    TsMap *map = designer->map;
    TsObject *object = shared_object(designer);
    TsNumberText value = ts_integer_text(below(designer, 100));
    *(designer->half ? &object->position.x : &object->rotation) = below(designer, 100) / 4.0;
    TsProperties *properties = &object->properties;
    if (below(designer, 2)) {
        properties = &set_property(map, properties, "class", TS_PROPERTY_CLASS, "")->members;
    }
    set_property(map, properties, named(map, "p", designer->half, below(designer, 3)),
                 TS_PROPERTY_STRING, value.text);
}

static void add_linked_object(Designer *designer, TsLayer *layer, uint32_t step)
{
    TsMap *map = designer->map;
    TsObject *object = add_object(map, layer, named(map, "new", designer->half, step));
    object->gid = any_gid(designer);
    set_property(map, &shared_object(designer)->properties, named(map, "link", designer->half, 0),
                 TS_PROPERTY_OBJECT, ts_integer_text(object->id).text);
}

static void move_or_delete_object(Designer *designer)
{
    TsMap *map = designer->map;
    TsObject *object =
        find_object(map, named(map, "object", designer->half, below(designer, OWN_OBJECTS)));
    if (object) {
        ts_object_detach(object);
    }
    if (object && below(designer, 2)) {
        ts_object_insert(map, find_layer(map, named(map, "shelf", designer->half, 0)), 0, object);
    }
}

/* The other side goes on editing what is in the layer. */
static void move_layer(Designer *designer)
{
    TsMap *map = designer->map;
    TsLayer *layer = find_layer(map, designer->half ? "tiles" : "objects");
    ts_layer_detach(layer);
    ts_layer_insert(map, find_layer(map, named(map, "group", designer->half, 0)), 0, layer);
}

static void edit(Designer *designer, uint32_t step)
{
    TsMap *map = designer->map;
    const char *name = named(map, "layer", designer->half, step);
    switch (below(designer, 9)) {
    case 0:
        edit_shared_object(designer);
        break;
    case 1:
        add_linked_object(designer, find_layer(map, "objects"), step);
        break;
    case 2:
        add_linked_object(designer, add_layer(map, &map->root, TS_LAYER_OBJECTS, name), step);
        break;
    case 3:
        paint(designer, add_layer(map, &map->root, TS_LAYER_TILES, name));
        break;
    case 4:
        move_or_delete_object(designer);
        break;
    case 5:
        move_layer(designer);
        break;
    case 6:
        *(designer->half ? &find_layer(map, "tiles")->opacity
                         : &find_layer(map, "tiles")->offset.x) = below(designer, 8) / 8.0;
        break;
    default:
        paint(designer, find_layer(map, "tiles"));
    }
}

/* Whole maps */

static void save(TsMap *map, const char *path, TsCellEncoding encoding)
{
    ts_map_set_encoding(map, encoding);
    ck_assert(ts_tiled_save(map->file, path, NULL));
    ts_map_free(map);
}

static TsMap *make_base(uint64_t seed)
{
    TsMap *map = ts_map_new(test_assets(), "base.tmx", SIDE, SIDE, 8, 8);
    map->infinite = seed % 2;
    Designer designer = {map, ts_random_seeded(seed, 2), .tileset = add_tileset(map, "a.tsx")};
    TsLayer *tiles = add_layer(map, &map->root, TS_LAYER_TILES, "tiles");
    TsLayer *objects = add_layer(map, &map->root, TS_LAYER_OBJECTS, "objects");
    for (uint32_t half = 0; half < 3; half++) {
        TsLayer *group = add_layer(map, &map->root, TS_LAYER_GROUP, named(map, "group", half, 0));
        add_layer(map, group, TS_LAYER_OBJECTS, named(map, "shelf", half, 0));
        for (uint32_t i = 0; i < (half == 2 ? SHARED_OBJECTS : OWN_OBJECTS); i++) {
            add_object(map, objects, named(map, "object", half, i));
            designer.half = i % 2;
            paint(&designer, tiles);
        }
    }
    return map;
}

static TsMap *edited(const char *path, uint64_t seed, uint32_t half)
{
    TsMap *map = ts_map_load(test_assets(), path, NULL);
    Designer designer = {map, ts_random_seeded(seed, half), half, map->tilesets.items[0]};
    if (below(&designer, 2)) {
        designer.tileset = add_tileset(map, half ? "c.tsx" : "b.tsx");
    }
    for (uint32_t step = 0; step < EDITS; step++) {
        edit(&designer, step);
    }
    return map;
}

/* Ids are left out and references are by name, as they may be numbered in more than one way. */
static void describe_properties(const TsMap *map, const TsProperties *properties, GString *out)
{
    for (size_t i = 0; i < properties->count; i++) {
        const TsProperty *property = properties->items[i];
        int64_t id = 0;
        bool refers =
            property->type == TS_PROPERTY_OBJECT && ts_parse_integer(property->value, &id);
        g_string_append_printf(out, " %s=%s{", property->name,
                               refers ? ts_map_object(map, (int32_t)id)->name : property->value);
        describe_properties(map, &property->members, out);
        g_string_append_c(out, '}');
    }
}

static void describe_layer(const TsMap *map, const TsLayer *layer, GString *out)
{
    g_string_append_printf(out, "%s in %s: %g %g\n", layer->name, layer->parent->name,
                           layer->opacity, layer->offset.x);
    for (int32_t y = -2 * SIDE; layer->kind == TS_LAYER_TILES && y < 3 * SIDE; y++) {
        for (int32_t x = -2 * SIDE; x < 3 * SIDE; x++) {
            uint32_t gid = ts_cells_get(&layer->cells, x, y);
            if (gid) {
                g_string_append_printf(out, " %d,%d=%u\n", x, y, gid);
            }
        }
    }
    for (size_t i = 0; i < layer->objects.count; i++) {
        const TsObject *object = layer->objects.items[i];
        ck_assert_int_lt(object->id, map->next_object_id);
        g_string_append_printf(out, " %s %u %.2f,%.2f %g", object->name, object->gid,
                               object->position.x, object->position.y, object->rotation);
        describe_properties(map, &object->properties, out);
        g_string_append_c(out, '\n');
    }
}

/* Frees the map. An id that is repeated would be replaced by one beyond the map's counter. */
static char *described(TsMap *map)
{
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%d by %d, %d %d\n", map->width, map->height, map->infinite,
                    (int)map->stagger_index);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TsTilesetLink *link = map->tilesets.items[i];
        g_string_append_printf(out, "%u %s\n", link->first_gid, link->source);
    }
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        ck_assert_int_lt(layer->id, map->next_layer_id);
        describe_layer(map, layer, out);
    }
    ts_map_free(map);
    return g_string_free(out, FALSE);
}

/* Frees `expected`. */
static void assert_merge_gives(const char *const *inputs, TsMap *expected, uint64_t seed)
{
    TsBuffer result = {0};
    TsReport report = {0};
    TsMergeOutcome outcome = ts_merge_maps(test_files(), inputs, "merged", &result, &report);
    ck_assert_msg(outcome == TS_MERGE_CLEAN, "seed %d: %s", (int)seed, test_report_text(&report));
    test_write("merged", result.data);
    ts_buffer_free(&result);
    ts_report_free(&report);
    g_autofree char *merged = described(ts_map_load(test_assets(), "merged", NULL));
    g_autofree char *both = described(expected);
    ck_assert_msg(ts_equal(merged, both), "seed %d:\n%.900s", (int)seed, test_change(both, merged));
}

static void check_seed(uint64_t seed)
{
    static const char *const NAMES[][2] = {
        {"base.tmx", "base.tmj"}, {"ours.tmx", "ours.tmj"}, {"theirs.tmx", "theirs.tmj"}};
    TsRandom random = ts_random_seeded(seed, 3);
    const char *inputs[TS_MERGE_SIDES];
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        inputs[side] = NAMES[side][seed % 3 < 2 ? seed % 3 : ts_random_below(&random, 2)];
        save(side == TS_BASE ? make_base(seed) : edited(inputs[TS_BASE], seed, side - TS_OURS),
             inputs[side], ts_random_below(&random, TS_CELLS_ZSTD + 1));
    }
    assert_merge_gives(inputs, edited(inputs[TS_OURS], seed, 1), seed);
}

static void write_tilesets(void)
{
    static const char TILESET[] = "<tileset tilewidth='8' tileheight='8'><tile id='7'/></tileset>";
    test_write("a.tsx", TILESET);
    test_write("b.tsx", TILESET);
    test_write("c.tsx", TILESET);
}

TEST(merging_disjoint_edits_equals_applying_both)
{
    write_tilesets();
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        check_seed(seed);
    }
}

/* As the editor does it: the map grows on all sides, or becomes infinite. */
static void resize(const char *from, const char *to, uint64_t seed)
{
    TsRandom random = ts_random_seeded(seed, 4);
    TsMap *map = ts_map_load(test_assets(), from, NULL);
    TsMapDocument *document = ts_map_document_new(map, true);
    int32_t left = (int32_t)ts_random_below(&random, 5);
    int32_t top = (int32_t)ts_random_below(&random, 5);
    if (ts_random_below(&random, 4)) {
        ts_edit_resize(document, (TsRect){-left, -top, SIDE + 5, SIDE + 6}, false);
    } else {
        ts_edit_infinite(document, true);
    }
    ck_assert(ts_tiled_save(map->file, to, NULL));
    g_object_unref(document);
}

TEST(merging_edits_with_a_resize_equals_resizing_after_them)
{
    write_tilesets();
    for (uint64_t seed = 0; seed < SEEDS / 5; seed++) {
        TsMap *base = make_base(seed * 2);
        base->orientation = seed % (TS_OBLIQUE + 1);
        base->hex_side = 4;
        save(base, "base.tmx", TS_CELLS_CSV);
        save(edited("base.tmx", seed, 1), "edited.tmx", TS_CELLS_CSV);
        resize("base.tmx", "resized.tmx", seed);
        resize("edited.tmx", "both.tmx", seed);
        const char *inputs[] = {"base.tmx", "edited.tmx", "resized.tmx"};
        inputs[TS_OURS + seed % 2] = "edited.tmx";
        inputs[TS_THEIRS - seed % 2] = "resized.tmx";
        assert_merge_gives(inputs, ts_map_load(test_assets(), "both.tmx", NULL), seed);
    }
}
