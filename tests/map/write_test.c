/* An edit changes the bytes that it must, and no others. */
#include "base/path.h"
#include "tests/support/maps.h"

static TsMap *everything(void)
{
    return test_fixture("everything/map.tmx");
}

static const char *change(const TsTiledFile *file)
{
    return test_change(test_read(file->path), test_saved(file, "in-its-own-format"));
}

static TsMap *as_json(const TsMap *map)
{
    ck_assert(ts_tiled_save(map->file, "map.tmj", NULL));
    return test_load("map.tmj");
}

TEST(one_cell_changes_one_line)
{
    TsMap *map = everything();
    TsMap *json = as_json(map);
    ts_cells_set(&ts_map_layer(map, 1)->cells, 1, 1, 1000);
    ck_assert_str_eq(change(map->file), "-268435460,0,12\n+268435460,1000,12\n");
    ts_cells_set(&ts_map_layer(json, 1)->cells, 1, 1, 1000);
    ck_assert_str_eq(change(json->file),
                     "-            268435460, 0, 12],\n+            268435460, 1000, 12],\n");

    map = test_map(
        "",
        "<layer width='2' height='2'><data encoding='csv'>\r\n 01 , 2,\r\n 3 , 4 </data></layer>");
    ts_cells_set(&map->root.layers.items[0]->cells, 1, 0, 7);
    ck_assert_str_eq(change(map->file), "- 01 , 2,\r\n+ 01 , 7,\r\n");
}

TEST(moving_an_object_changes_one_line_and_keeps_its_other_spellings)
{
    TsMap *map = test_map(
        "", "<objectgroup>\n<object  y = '2.50' id='1' mine='&#65;' x='1.0' />\n</objectgroup>\n");
    ts_map_object(map, 1)->position.x = 8.25;
    ck_assert_str_eq(change(map->file), "-<object  y = '2.50' id='1' mine='&#65;' x='1.0' />\n"
                                        "+<object  y = '2.50' id='1' mine='&#65;' x='8.25' />\n");
    ts_map_object(map, 1)->position.x = 1;
    ck_assert_str_eq(change(map->file), "");
}

TEST(attributes_come_in_tileds_place_and_go_at_their_default)
{
    TsMap *map = everything();
    TsObject *object = ts_map_object(map, 1);
    object->rotation = 0;
    object->gid = 3;
    object->name = "<\"Tom\" & Ann>\n";
    assert_contains(
        change(map->file),
        "+   <object id=\"1\" name=\"&lt;&quot;Tom&quot; &amp; Ann&gt;&#10;\" type=\"Stats\" "
        "gid=\"3\" x=\"1\" y=\"2\" width=\"3\" height=\"4\" opacity=\"0.5\" visible=\"0\"/>\n");
}

TEST(an_instance_saves_only_what_differs_from_its_template)
{
    TsMap *map = everything();
    TsObject *object = ts_map_object(map, 9);
    ck_assert_double_eq(object->rotation, 90);
    ck_assert_str_eq(object->name, "enemy");
    object->rotation = 0;
    assert_contains(
        change(map->file),
        "+   <object id=\"9\" template=\"enemy.tx\" x=\"8\" y=\"8\" rotation=\"0\"/>\n");
}

TEST(new_lines_take_the_files_ending_and_indentation)
{
    test_write(
        "map.tmx",
        "\xef\xbb\xbf<map tilewidth='8' tileheight='8'>\r\n\t<objectgroup id='1'/>\r\n</map>");
    TsMap *map = test_load("map.tmx");
    TsObject *object = ts_object_new(map);
    ts_object_insert(map, ts_map_layer(map, 1), 0, object);
    ts_list_insert(map->file, &object->properties, 0,
                   ts_property_new(map->file, "p", TS_PROPERTY_STRING, "a\nb"));
    ck_assert_str_eq(test_saved(map->file, "a.tmx"),
                     "\xef\xbb\xbf<map tilewidth='8' tileheight='8' "
                     "nextobjectid=\"2\">\r\n\t<objectgroup id='1'>\r\n"
                     "\t\t<object id=\"1\" x=\"0\" y=\"0\">\r\n\t\t\t<properties>\r\n"
                     "\t\t\t\t<property name=\"p\">a\r\nb</property>\r\n\t\t\t</properties>\r\n"
                     "\t\t</object>\r\n\t</objectgroup>\r\n</map>");
}

TEST(comments_and_unknown_elements_outlive_their_neighbours)
{
    TsMap *map =
        test_map("", " <!-- keep -->\n <group id='1'/>\n <mine/>\n <group id='2'>\n  <properties>\n"
                     "   <property name='a'/>\n  </properties>\n </group>\n");
    ts_layer_detach(ts_map_layer(map, 1));
    ts_array_remove(&ts_map_layer(map, 2)->properties, 0);
    assert_contains(test_saved(map->file, "a.tmx"),
                    ">\n <!-- keep -->\n <mine/>\n <group id='2'/>\n</map>");
}

TEST(a_layer_that_moves_into_a_group_is_indented_anew)
{
    TsMap *map = test_map(
        "",
        " <objectgroup id='1' mine='x'>\n  <object id='1'/>\n </objectgroup>\n <group id='2'/>\n");
    TsLayer *layer = ts_map_layer(map, 1);
    ts_layer_detach(layer);
    ck_assert_ptr_null(ts_map_object(map, 1));
    ts_layer_insert(map, ts_map_layer(map, 2), 0, layer);
    ck_assert_ptr_nonnull(ts_map_object(map, 1));
    assert_contains(test_saved(map->file, "a.tmx"),
                    ">\n <group id='2'>\n  <objectgroup id='1' mine='x'>\n"
                    "   <object id='1'/>\n  </objectgroup>\n </group>\n</map>");
}

TEST(two_lists_of_properties_both_count)
{
    TsMap *map =
        test_map("", "<properties><property name='a'/></properties>\n<properties><property "
                     "name='b'/></properties>\n");
    ck_assert_uint_eq(map->properties.count, 2);
    map->properties.items[1]->value = "2";
    assert_contains(change(map->file),
                    "+<properties><property name='b' value=\"2\"/></properties>\n");
}

TEST(a_list_that_becomes_a_number_loses_its_items)
{
    TsMap *map = everything();
    TsProperty *property = ts_properties_find(&map->properties, "list");
    property->type = TS_PROPERTY_INT;
    property->value = "4";
    property->members.count = 0;
    assert_contains(change(map->file),
                    "-  </property>\n+  <property name=\"list\" type=\"int\" value=\"4\"/>\n");
}

TEST(chunks_come_and_go_with_their_tiles)
{
    TsMap *map = test_fixture("everything/infinite.tmx");
    TsCells *cells = &ts_map_layer(map, 1)->cells;
    ck_assert_uint_eq(cells->chunks.count, 2);
    ts_cells_set(cells, -3, -1, 4);
    assert_contains(
        change(map->file),
        "+   <chunk x=\"-4\" y=\"-2\" width=\"2\" height=\"2\">\n+0,0,\n+0,4\n+</chunk>\n");
    ts_cells_set(cells, -3, -1, 0);
    ck_assert_str_eq(change(map->file), "");
    ts_cells_set(cells, 1000001, 4, 0);
    ck_assert_str_eq(
        change(map->file),
        "-   <chunk x=\"1000000\" y=\"4\" width=\"2\" height=\"2\">\n-0,3,\n-0,0\n-</chunk>\n");
}

TEST(every_encoding_and_format_leads_back_to_the_same_bytes)
{
    for (TsCellEncoding encoding = TS_CELLS_CSV; encoding <= TS_CELLS_ZSTD; encoding++) {
        for (int i = 0; i < 4; i++) {
            TsMap *map = test_fixture(i % 2 ? "everything/infinite.tmx" : "everything/map.tmx");
            ts_map_set_encoding(map, TS_CELLS_CSV);
            const char *expected = test_saved(map->file, "a.tmx");
            const char *name = i / 2 ? "converted.tmj" : "converted.tmx";
            ts_map_set_encoding(map, encoding);
            char *path = test_own(ts_path_resolve(map->file->path, name));
            const char *converted = test_saved(map->file, name);
            ts_files_overlay(test_files(), path, converted, strlen(converted));
            TsMap *again = test_load(path);
            ts_map_set_encoding(again, TS_CELLS_CSV);
            ck_assert_str_eq(test_change(expected, test_saved(again->file, "a.tmx")), "");
        }
    }
}

TEST(a_new_map_is_written_as_tiled_writes_it)
{
    test_write("art/t.tsx", "<tileset name='t' tilewidth='8' tileheight='8'/>");
    TsMap *map = test_own_file(ts_map_new(test_assets(), "untitled.tmx", 2, 2, 8, 8)->file);
    TsTilesetLink *link = ts_tileset_link_new(map, "art/t.tsx", NULL);
    ts_list_insert(map->file, &map->tilesets, 0, link);
    ts_layer_insert(map, &map->root, 0, ts_layer_new(map, TS_LAYER_TILES, "ground"));
    ts_cells_set(&ts_map_layer(map, 1)->cells, 1, 0, 5);
    ck_assert_str_eq(
        test_saved(map->file, "maps/a.tmx"),
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.10\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"2\" "
        "height=\"2\" "
        "tilewidth=\"8\" tileheight=\"8\" infinite=\"0\" nextlayerid=\"2\" nextobjectid=\"1\">\n"
        " <tileset firstgid=\"1\" source=\"../art/t.tsx\"/>\n"
        " <layer id=\"1\" name=\"ground\" width=\"2\" height=\"2\">\n"
        "  <data encoding=\"csv\">\n0,5,\n0,0\n</data>\n </layer>\n</map>\n");
    ck_assert_uint_eq(ts_tileset_link_new(map, "art/t.tsx", NULL)->first_gid, 6);
}

TEST(a_new_tileset_measures_its_sheet)
{
    const char *folder = test_source_path("tests/fixtures/tiled/everything");
    TsTileset *tileset = ts_tileset_new(test_assets(), test_own(ts_path_join(folder, "new.tsx")),
                                        test_own(ts_path_join(folder, "tiles.png")), 4, 8, NULL);
    assert_contains(test_saved(tileset->file, "new.tsx"),
                    "<tileset version=\"1.10\" name=\"new\" tilewidth=\"4\" tileheight=\"8\" "
                    "tilecount=\"8\" columns=\"4\">\n"
                    " <image source=\"tiles.png\" width=\"16\" height=\"16\"/>\n</tileset>\n");
    ts_tileset_free(tileset);
}

TEST(only_relative_paths_follow_the_file_to_another_folder)
{
    TsMap *map = test_map(
        "",
        "<properties><property name='a' type='file' value='x\\y.ogg'/><property name='b' "
        "value='y.ogg'/>"
        "<property name='c' type='file' value='/y.ogg'/><property name='d' type='file' value=''/>"
        "<property name='e' type='file' value='https://example.org/y'/></properties>");
    assert_contains(test_saved(map->file, "deep/a.tmx"),
                    "value='../x/y.ogg'/><property name='b' value='y.ogg'/><property name='c' "
                    "type='file' value='/y.ogg'/>"
                    "<property name='d' type='file' value=''/><property name='e' type='file' "
                    "value='https://example.org/y'/>");
}

TEST(absent_and_repeated_ids_are_made_up_but_not_saved)
{
    TsMap *map = test_map("", "<objectgroup><object name='a'/><object id='4' name='b'/><object "
                              "id='4' name='c'/></objectgroup>");
    ck_assert_str_eq(ts_map_object(map, 4)->name, "b");
    ck_assert_str_eq(ts_map_object(map, 5)->name, "a");
    ck_assert_str_eq(ts_map_object(map, 6)->name, "c");
    ck_assert_str_eq(change(map->file), "");
    ck_assert_int_eq(ts_object_new(map)->id, 7);
}

TEST(json_keeps_unknown_keys_their_order_and_spellings)
{
    test_write("map.tmj",
               "{\n  \"tilewidth\": 8.0,\n  \"mine\": [1e3, {\"a\": null}],\n  \"tileheight\": 8,\n"
               "  \"layers\": [],\n  \"width\": 1\n}\n");
    TsMap *map = test_load("map.tmj");
    map->width = 2;
    map->parallax_origin.x = 0.5;
    ck_assert_str_eq(
        test_saved(map->file, "a.tmj"),
        "{\n  \"parallaxoriginx\":0.5,\n  \"tilewidth\": 8.0,\n  \"mine\": [1e3, {\"a\": null}],\n"
        "  \"tileheight\": 8,\n  \"layers\": [],\n  \"width\": 2\n}\n");
}

TEST(old_json_lists_stay_until_they_change)
{
    TsMap *map = test_fixture("everything/old.json");
    TsTile *tile = ts_tileset_tile(ts_map_tile(map, 1).tileset, 1);
    ck_assert_int_eq(ts_properties_find(&map->properties, "glow")->type, TS_PROPERTY_COLOR);
    ck_assert_int_eq(tile->properties.items[0]->type, TS_PROPERTY_FILE);
    ck_assert_int_eq(tile->terrain[1], -1);
    ck_assert_str_eq(change(map->file), "");

    tile->probability = 0.5;
    ts_properties_find(&map->properties, "lives")->value = "4";
    TsMap *again = as_json(map);
    ck_assert_ptr_null(strstr(test_read("map.tmj"), "propertytypes"));
    tile = ts_tileset_tile(ts_map_tile(again, 1).tileset, 1);
    ck_assert_double_eq(tile->probability, 0.5);
    ck_assert_int_eq(tile->properties.items[0]->type, TS_PROPERTY_FILE);
    ck_assert_int_eq(ts_properties_find(&again->properties, "glow")->type, TS_PROPERTY_COLOR);
    ck_assert_str_eq(ts_properties_find(&again->properties, "lives")->value, "4");
}
