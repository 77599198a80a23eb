/* Each file here is modelled on a fault that some loader of Tiled maps has had. The cases that are
 * about pixels are in tests/paint/cases_test.c. */
#include "base/number.h"
#include "tests/support/maps.h"

static TsMap *load_case(const char *name)
{
    return test_fixture(test_own(ts_format("cases/%s/map.tmx", name)));
}

static const char *own_value(const TsProperties *properties, const char *name)
{
    const TsProperty *property = ts_properties_find(properties, name);
    return property ? property->value : "(absent)";
}

/* A map as it is after a change of format has made the writer spell everything anew. */
static TsMap *respelled(const TsMap *map)
{
    ck_assert(ts_tiled_save(map->file, "respelled.tmj", NULL));
    ck_assert(ts_tiled_save(((TsMap *)test_load("respelled.tmj"))->file, "respelled.tmx", NULL));
    return test_load("respelled.tmx");
}

TEST(argb_colours)
{
    const TsMap *map = load_case("argb-colours");
    uint32_t color = 0;
    ck_assert(ts_parse_color(own_value(&map->properties, "glow"), &color));
    ck_assert_uint_eq(color, 0x80102030);
    ck_assert_str_eq(own_value(&map->properties, "unset"), "");
}

TEST(class_versus_type)
{
    const TsMap *map = load_case("class-versus-type");
    ck_assert_str_eq(ts_object_class(map, ts_map_object(map, 1)), "door");
    ck_assert_str_eq(ts_object_class(map, ts_map_object(map, 2)), "key");
    ck_assert_str_eq(ts_object_class(map, ts_map_object(map, 3)), "door");
    ck_assert_str_eq(ts_tileset_tile(ts_map_tile(map, 1).tileset, 0)->class_name, "wall");
    ck_assert_str_eq(ts_map_object(map, 1)->layer->class_name, "things");

    ts_map_object(map, 3)->class_name = "";
    ck_assert(ts_tiled_save(map->file, "cleared.tmx", NULL));
    ck_assert_str_eq(ts_map_object(test_load("cleared.tmx"), 3)->class_name, "");
}

TEST(a_last_comma_is_read_but_never_written)
{
    const TsMap *map = test_fixture("cases/csv-commas/comma-then-newline.tmx");
    assert_contains(test_saved(respelled(map)->file, "a.tmx"), "\n1,2,\n3,4\n</data>");
}

TEST(empty_layers)
{
    const TsMap *map = respelled(load_case("empty-layers"));
    static const TsLayerKind KINDS[] = {TS_LAYER_TILES, TS_LAYER_IMAGE, TS_LAYER_IMAGE,
                                        TS_LAYER_OBJECTS, TS_LAYER_GROUP};
    ck_assert_uint_eq(map->root.layers.count, TS_COUNT(KINDS));
    for (size_t i = 0; i < TS_COUNT(KINDS); i++) {
        ck_assert_int_eq(map->root.layers.items[i]->kind, KINDS[i]);
    }
}

TEST(flipped_collision_shape)
{
    const TsMap *map = load_case("flipped-collision-shape");
    static const char *const BOXES[] = {"0,0,4,2", "12,0,4,2", "16,6,4,2", "24,0,2,4"};
    for (int32_t x = 0; x < 4; x++) {
        TsTileRef tile = ts_map_tile(map, ts_cells_get(&map->root.layers.items[0]->cells, x, 0));
        const TsObject *shape = ts_tileset_tile(tile.tileset, tile.id)->shapes->objects.items[0];
        TsAffine place = ts_tile_transform(map, (TsCell){x, 0}, tile);
        ck_assert_str_eq(test_box_text(ts_affine_bounds(place, ts_object_bounds(NULL, shape))),
                         BOXES[x]);
    }
}

TEST(float_noise_on_save)
{
    const TsMap *map = respelled(load_case("float-noise-on-save"));
    const char *saved = test_saved(map->file, "a.tmx");
    assert_contains(saved, "name=\"drag\" type=\"float\" value=\"0.2\"");
    assert_contains(saved, "name=\"ratio\" type=\"float\" value=\"0.123456789012\"");
    assert_contains(saved, "x=\"12345.678\" y=\"1234567\"");
    map = test_map("", "<objectgroup><object id='1' x='1.23457e+06'/></objectgroup>");
    ck_assert_double_eq(ts_map_object(map, 1)->position.x, 1234570);
}

/* tests/e2e/convert_test.py repeats this in a German locale. */
TEST(locale_decimal_comma)
{
    const TsMap *map = respelled(load_case("locale-decimal-comma"));
    const TsObject *object = ts_map_object(map, 1);
    ck_assert_double_eq(object->position.x, 1.5);
    ck_assert_double_eq(object->position.y, 2.25);
    ck_assert_double_eq(object->rotation, 22.5);
    const char *saved = test_saved(map->file, "a.tmx");
    assert_contains(saved, "opacity=\"0.5\"");
    assert_contains(saved, "points=\"0,0 4.5,0.25 1e-05,3.75\"");
    assert_contains(saved, "value=\"0.125\"");
}

TEST(missing_tileset_save)
{
    const TsMap *map = respelled(load_case("missing-tileset-save"));
    static const int32_t IDS[] = {0, 6, 1};
    for (int32_t x = 0; x < 3; x++) {
        uint32_t gid = ts_cells_get(&map->root.layers.items[0]->cells, x, 0);
        TsTileRef tile = ts_map_tile(map, gid);
        ck_assert_int_eq(tile.id, IDS[x]);
        ck_assert_int_eq(tile.tileset->missing, x < 2);
        ck_assert_int_eq(strstr(ts_map_link_of(map, gid)->source, "/absent.tsx") != NULL, x < 2);
        ck_assert_int_eq(ts_tileset_picture(tile.tileset, tile.id).image->missing, x < 2);
    }
}

TEST(multi_line_property)
{
    const TsMap *maps[] = {load_case("multi-line-property"),
                           respelled(load_case("multi-line-property"))};
    for (size_t i = 0; i < TS_COUNT(maps); i++) {
        ck_assert_str_eq(own_value(&maps[i]->properties, "body"), "  first\n\n<second> & third\n");
        ck_assert_str_eq(own_value(&maps[i]->properties, "attr"), "one\ntwo");
        ck_assert_str_eq(own_value(&maps[i]->properties, "empty"), "");
    }
}

TEST(stagger_index)
{
    static const struct {
        const char *file;
        TsVec corners[4];
    } CASES[] = {
        {"map", {{0, 4}, {8, 0}, {0, 12}, {8, 8}}},
        {"x-odd", {{0, 0}, {8, 4}, {0, 8}, {8, 12}}},
        {"y-even", {{8, 0}, {24, 0}, {0, 4}, {16, 4}}},
        {"y-odd", {{0, 0}, {16, 0}, {8, 4}, {24, 4}}},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        const TsMap *map =
            test_fixture(test_own(ts_format("cases/stagger-index/%s.tmx", CASES[i].file)));
        for (int32_t n = 0; n < 4; n++) {
            TsVec corner =
                ts_tile_transform(map, (TsCell){n % 2, n / 2}, ts_map_tile(map, 1)).origin;
            ck_assert_double_eq(ts_vec_distance(corner, CASES[i].corners[n]), 0);
        }
    }
}

TEST(template_gid_remap)
{
    const TsMap *map = respelled(load_case("template-gid-remap"));
    TsTileRef inherited = ts_object_tile(map, ts_map_object(map, 1));
    ck_assert_uint_eq(ts_map_object(map, 1)->gid, 0);
    ck_assert_ptr_eq(inherited.tileset, ts_map_tile(map, 4).tileset);
    ck_assert_int_eq(inherited.id, ts_map_tile(map, 4).id);
    ck_assert_int_eq(ts_object_tile(map, ts_map_object(map, 2)).id, ts_map_tile(map, 3).id);
}

TEST(tile_object_alignment)
{
    const TsMap *map = load_case("tile-object-alignment");
    static const char *const BOXES[] = {"8,8,8,8", "24,16,8,8", "36,12,8,8"};
    for (int32_t id = 1; id <= 3; id++) {
        ck_assert_str_eq(test_box_text(ts_object_bounds(map, ts_map_object(map, id))),
                         BOXES[id - 1]);
    }
}

TEST(tile_property_inheritance)
{
    const TsMap *map = respelled(load_case("tile-property-inheritance"));
    const TsObject *object = ts_map_object(map, 1);
    TsPropertyScope scope = ts_object_scope(map, object);
    TsBuffer all = {0};
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(&scope, &cursor));) {
        ts_buffer_printf(&all, "%s=%s ", property->name, property->value);
    }
    ck_assert_str_eq(test_own(ts_buffer_take(&all)), "hp=9 speed=2 loot=coin ");
    ck_assert_str_eq(ts_object_class(map, object), "enemy");
    ck_assert_uint_eq(object->properties.count, 1);
}

TEST(unknown_xml_on_save)
{
    TsMap *map = load_case("unknown-xml-on-save");
    ts_cells_set(&map->root.layers.items[0]->cells, 0, 0, 2);
    ck_assert_str_eq(test_change(test_read(map->file->path), test_saved(map->file, "a.tmx")),
                     "-1\n+2\n");
}
