#include "map/project.h"
#include "map/world.h"
#include "tests/support/maps.h"

TEST(a_tileset_has_all_that_its_file_says)
{
    const TsTileset *xml = test_fixture("everything/tiles.tsx");
    ck_assert(ts_tiled_save(xml->file, "tiles.tsj", NULL));
    const TsTileset *twins[] = {xml, test_load("tiles.tsj")};
    for (size_t i = 0; i < TS_COUNT(twins); i++) {
        const TsTileset *tileset = twins[i];
        ck_assert_int_eq(tileset->columns, 2); /* only because the margin counts once */
        TsRect last = ts_tileset_picture(tileset, 3).source;
        ck_assert(last.x == 9 && last.y == 9 && last.width == 7 && last.height == 7);
        ck_assert(ts_tileset_has(tileset, 3) && !ts_tileset_has(tileset, 4));
        ck_assert(tileset->variations.rotate && !tileset->variations.flip_vertically);
        ck_assert_str_eq(tileset->terrains.items[0]->name, "grass");
        ck_assert_int_eq(ts_tileset_tile(tileset, 0)->terrain[1], -1);
        ck_assert_int_eq(ts_tileset_tile(tileset, 0)->terrain[2], 0);
        const TsWangSet *set = tileset->wang_sets.items[0];
        ck_assert_int_eq(set->type, TS_WANG_CORNER);
        ck_assert_uint_eq(set->colors.items[0]->color, 0xffffff00);
        ck_assert(memcmp(set->tiles.items[0]->colors, ((int32_t[]){0, 1, 0, 1, 0, 0, 0, 1}),
                         8 * sizeof(int32_t)) == 0);
        ck_assert_int_eq(ts_tileset_frame(tileset, 0, 99), 0);
        ck_assert_int_eq(ts_tileset_frame(tileset, 0, 100), 3);
        ck_assert_int_eq(ts_tileset_frame(tileset, 0, 150), 0);
    }
}

TEST(each_shape_is_read_from_both_formats)
{
    static const TsObjectShape SHAPES[] = {
        TS_OBJECT_RECTANGLE, TS_OBJECT_ELLIPSE,  TS_OBJECT_CAPSULE, TS_OBJECT_POINT,
        TS_OBJECT_POLYGON,   TS_OBJECT_POLYLINE, TS_OBJECT_TEXT};
    const TsMap *xml = test_fixture("everything/map.tmx");
    ck_assert(ts_tiled_save(xml->file, "map.tmj", NULL));
    assert_contains(test_read("map.tmj"), "\"capsule\":true");
    const TsMap *json = test_load("map.tmj");
    for (int32_t id = 1; id <= (int32_t)TS_COUNT(SHAPES); id++) {
        ck_assert_int_eq(ts_map_object(xml, id)->shape, SHAPES[id - 1]);
        ck_assert_int_eq(ts_map_object(json, id)->shape, SHAPES[id - 1]);
    }
}

TEST(an_old_wang_id_has_a_digit_for_each_colour)
{
    test_write("t.tsx",
               "<tileset><wangsets><wangset><wangcornercolor name='a'/>"
               "<wangtile tileid='0' wangid='0x20000010'/></wangset></wangsets></tileset>");
    const TsWangSet *set = ((TsTileset *)test_load("t.tsx"))->wang_sets.items[0];
    ck_assert_uint_eq(set->corner_colors.count, 1);
    ck_assert(memcmp(set->tiles.items[0]->colors, ((int32_t[]){0, 1, 0, 0, 0, 0, 0, 2}),
                     8 * sizeof(int32_t)) == 0);
}

TEST(classes_of_the_project_give_defaults)
{
    const TsMap *map = test_fixture("everything/map.tmx");
    TsPropertyScope scope = ts_object_scope(map, ts_map_object(map, 9));
    ck_assert_str_eq(ts_scope_find(&scope, "speed")->value, "4");
    ck_assert(ts_property_is_true(ts_scope_find(&scope, "solid")));
    ck_assert_str_eq(ts_scope_find(&scope, "team")->value, "blue");
    ck_assert_str_eq(ts_scope_find(&scope, "team")->custom_type, "Team");
    scope = ts_tile_scope(ts_map_tile(map, 1));
    ck_assert_str_eq(ts_scope_find(&scope, "speed")->value, "1");

    const TsProperty *stats = ts_properties_find(&map->properties, "stats");
    scope = ts_class_scope(map->file, &stats->members, stats->custom_type);
    ck_assert_str_eq(ts_scope_find(&scope, "speed")->value, "2");
    ck_assert_str_eq(ts_scope_find(&scope, "team")->value, "blue");
}

TEST(a_project_counts_only_for_its_folders_and_checks_enums)
{
    test_write("p.tiled-project",
               "{\"folders\": [\"in\"], \"propertyTypes\": [{\"name\": \"E\", \"type\": \"enum\","
               "\"values\": [\"a\", \"b\"], \"valuesAsFlags\": true}]}");
    static const char TILESET[] =
        "<tileset><properties>\n<property name='x' propertytype='E' value='a,b'/>\n"
        "<property name='y' propertytype='E' value='a,c'/>\n"
        "<property name='z' propertytype='E' type='int' value='4'/></properties></tileset>";
    test_write("in/deep/t.tsx", TILESET);
    test_write("out/t.tsx", TILESET);
    TsReport report = {0};
    ts_tileset_free(ts_tileset_load(test_assets(), "out/t.tsx", &report));
    assert_clean(&report);
    ts_tileset_free(ts_tileset_load(test_assets(), "in/deep/t.tsx", &report));
    ck_assert_uint_eq(report.problems.count, 2);
    assert_reported(&report, "t.tsx:3: warning: \"a,c\" is not a value of the enum \"E\"");
}

TEST(a_world_lists_maps_and_finds_others_by_name)
{
    test_write("all.world",
               test_read(test_source_path("tests/fixtures/tiled/everything/all.world")));
    test_write("map_p-2-n3.tmx", "");
    test_write("map_p1-n1234.tmx", "");
    TsReport report = {0};
    const TsMapWorld *world =
        test_own_file(ts_tiled_load(test_assets(), "all.world", TS_TILED_WORLD, &report));
    assert_reported(&report, "all.world:2: warning: there is no map \"map.tmx\"");
    ck_assert_int_eq(world->maps.items[0]->place.x, -20);
    ck_assert_uint_eq(world->matched.count, 1);
    ck_assert(memcmp(&world->matched.items[0]->place, (&(TsRect){-315, 240, 160, 80}),
                     sizeof(TsRect)) == 0);
    test_refused("w.world", "{\"patterns\": [\n{\"regexp\": \"(\\\\d+)\"}]}",
                 "w.world:2: cannot use the pattern");
}

TEST(an_instance_takes_a_size_only_when_both_sides_are_positive)
{
    test_write("t.tj", "{\"object\": {\"width\": 5, \"height\": 6, \"ellipse\": true}}");
    const TsMap *map =
        test_map("", "<objectgroup><object id='1' template='t.tj' width='9'/>"
                     "<object id='2' template='t.tj' width='9' height='1'/></objectgroup>");
    ck_assert_double_eq(ts_object_size(map, ts_map_object(map, 1)).x, 5);
    ck_assert_double_eq(ts_object_size(map, ts_map_object(map, 2)).x, 9);
    ck_assert_int_eq(ts_map_object(map, 1)->shape, TS_OBJECT_ELLIPSE);
}

TEST(references_cross_the_formats_and_may_have_backslashes)
{
    test_write("a/t.tsx", "<tileset name='xml'/>");
    test_write("a/t.tsj", "{\"type\": \"tileset\", \"name\": \"json\"}");
    test_write("a/t.tx", "<template><tileset firstgid='1' source='..\\a\\t.tsj'/>"
                         "<object gid='1'/></template>");
    test_write("a/t.tj", "{\"tileset\": {\"firstgid\": 1, \"source\": \"t.tsx\"},"
                         "\"object\": {\"gid\": 1}}");
    const TsMap *xml = test_map(
        "", "<tileset firstgid='1' source='a\\t.tsx'/><tileset firstgid='5' source='a\\t.tsj'/>"
            "<objectgroup><object id='1' template='a\\t.tj'/><object id='2' template='a\\t.tx'/>"
            "</objectgroup>");
    ck_assert(ts_tiled_save(xml->file, "map.tmj", NULL));
    const TsMap *maps[] = {xml, test_load("map.tmj")};
    for (size_t i = 0; i < 2 * TS_COUNT(maps); i++) {
        const TsMap *map = maps[i / 2];
        const char *name = i % 2 ? "json" : "xml";
        ck_assert_str_eq(map->tilesets.items[i % 2]->tileset->name, name);
        ck_assert_str_eq(
            ts_object_tile(map, ts_map_object(map, 1 + (int32_t)(i % 2))).tileset->name, name);
    }
}

TEST(a_cycle_of_references_is_named)
{
    test_write("a.tx", "<template><object template='b.tx'/></template>");
    test_write("b.tx", "<template>\n<object template='a.tx'/></template>");
    TsReport report = {0};
    ts_tiled_free(ts_tiled_load(test_assets(), "a.tx", TS_TILED_ANY, &report));
    assert_reported(&report, "a.tx:1: references form a cycle: \"b.tx\" leads back to this file");
}

TEST(a_broken_tileset_is_an_error_but_the_map_still_opens)
{
    test_write("t.tsx", "<tileset>\n<tile id='x'/></tileset>");
    test_write(
        "m.tmx",
        "<map tilewidth='8' tileheight='8'>\n\n<tileset firstgid='1' source='t.tsx'/></map>");
    TsReport report = {0};
    const TsMap *map = test_own_file(ts_map_load(test_assets(), "m.tmx", &report)->file);
    ck_assert(map->tilesets.items[0]->tileset->missing);
    assert_reported(&report,
                    "t.tsx:2: id is \"x\", but must be a whole number from 0 to 2147483647\n"
                    "m.tmx:3: warning: cannot use the tileset \"t.tsx\": the file has errors");
    ck_assert_ptr_null(ts_tileset_load(test_assets(), "m.tmx", &report));
    assert_reported(&report, "m.tmx:1: this is a map, not a tileset");
}

TEST(words_of_a_later_tiled_warn_and_are_kept)
{
    test_write("m.tmx", "<map tilewidth='8' tileheight='8'>\n<group mode='plasma'/></map>");
    TsReport report = {0};
    const TsMap *map = test_own_file(ts_map_load(test_assets(), "m.tmx", &report)->file);
    assert_reported(&report, "m.tmx:2: warning: unknown mode \"plasma\"");
    ck_assert_str_eq(test_saved(map->file, "a.tmx"), test_read("m.tmx"));
}

static void assert_data_refused(const char *data, const char *message)
{
    test_refused("m.tmx",
                 test_own(ts_format("<map tilewidth='8' tileheight='8'>\n<layer name='a' width='2' "
                                    "height='1'>\n%s</layer></map>",
                                    data)),
                 message);
}

TEST(bad_cells_name_line_and_cause)
{
    assert_data_refused("<data encoding='csv'>\n1\n</data>",
                        "m.tmx:5: layer \"a\": the data holds fewer cells");
    assert_data_refused("<data encoding='csv'>1,2,\n3</data>",
                        "m.tmx:4: layer \"a\": the data holds more cells");
    assert_data_refused("<data encoding='csv'>1,\nx</data>",
                        "m.tmx:4: layer \"a\": expected tile numbers");
    assert_data_refused("<data encoding='csv'>1 2</data>", "expected tile numbers");
    assert_data_refused("<data encoding='csv'>1,4294967296</data>", "of at most 32 bits");
    assert_data_refused("<data encoding='csv'>1,2<note/></data>", "mixes cells with");
    assert_data_refused("<data><tile/><tile/><chunk/></data>", "mixes cells with");
    assert_data_refused("<data><tile/></data>", "fewer cells");
    assert_data_refused("<data><tile/>\n<tile gid='a'/></data>",
                        "m.tmx:4: layer \"a\": a gid must be a number");
    assert_data_refused("<data encoding='base64'>AA*A</data>", "the data is not base64");
    assert_data_refused("<data encoding='base64'>AAAA</data>", "fewer cells");
    assert_data_refused("<data encoding='base64' compression='zlib'>eJxjYEAAAA==</data>",
                        "damaged or cut off");
    assert_data_refused("<data encoding='base64' compression='zlib'>eJxjYEAAAAAMAAE=</data>",
                        "expands to more cells");
    assert_data_refused("<data encoding='base64' compression='zstd'>AAAAAAAAAAAA</data>",
                        "damaged or cut off");
    assert_data_refused("<data encoding='base64' compression='zlb'/>",
                        "m.tmx:3: unknown compression \"zlb\"; did you mean \"zlib\"?");
    assert_data_refused(
        "<data encoding='csv'><chunk x='2147483647' width='1' height='1'>1</chunk></data>",
        "beyond the limit");
}

TEST(bad_files_name_line_and_cause)
{
    test_refused("a.tmx", "\n<html/>", "a.tmx:2: this is not one of Tiled's files");
    test_refused("a.tmx", "<map/>", "a.tmx:1: a map needs a tilewidth and a tileheight");
    test_refused("a.tmx", "<map orientation='round'/>", "a.tmx:1: unknown orientation \"round\"");
    test_refused("a.tmx", "<map width='-1'/>",
                 "width is \"-1\", but must be a whole number from 0");
    test_refused("a.tmx", "<map><objectgroup>\n<object x='1,5'/></objectgroup></map>",
                 "a.tmx:2: x is \"1,5\", but must be a number");
    test_refused("a.tmx",
                 "<map><objectgroup><object id='7' name='bob' x='nan'/></objectgroup></map>",
                 "a.tmx:1: object 7 \"bob\": x is \"nan\", but must be a number");
    test_refused(
        "a.tmx",
        "<map><objectgroup><object id='7'><polygon points='nan,1'/></object></objectgroup></map>",
        "a.tmx:1: object 7: points is \"nan,1\"");
    test_refused("a.tmx",
                 "<map><objectgroup><object id='7'/></objectgroup><layer opacity='nan'/></map>",
                 "a.tmx:1: opacity is \"nan\"");
    test_refused("a.tmx", "<map>\n<tileset source='t.tsx'/></map>",
                 "a.tmx:2: a tileset needs a firstgid");
    test_refused("a.tx", "<template><object>\n<polygon points='1,2 3'/></object></template>",
                 "a.tx:2: points is \"1,2 3\"");
    test_refused("a.tx", "<template/>", "the template has no object");
    test_refused("a.tsx", "<tileset><image source='a.png'/></tileset>",
                 "needs a tilewidth and a tileheight");
    test_refused("a.tmj", "{\"layers\":\n[{\"type\": \"sound\"}]}",
                 "a.tmj:2: unknown layer type \"sound\"");
    test_refused("a.tmj", "{\"layers\":\n7}", "a.tmj:2: \"layers\" must be an array of objects");
    test_refused("a.tmj", "{\"layers\": [],\n\"width\": {}}",
                 "a.tmj:2: \"width\" must be a single value");
}
