/* Edits of layers and of whole maps. */
#include "base/random.h"
#include "editor/document/layer_sets.h"
#include "editor/document/whole_map_edits.h"
#include "tests/editor/fixture.h"

#define HEAD "<map width='3' height='2' tilewidth='16' tileheight='8' nextobjectid='9' "
#define SHEET                                                                                      \
    "<tileset firstgid='1' name='a' tilewidth='16' tileheight='8'><tile id='5'/></tileset>"
#define CELLS(name, gids)                                                                          \
    "<layer name='" name "' width='3' height='2'><data encoding='csv'>" gids "</data></layer>"
#define THINGS                                                                                     \
    "<objectgroup name='things' offsetx='4'><object id='1' x='20' y='4'><properties><property "    \
    "name='to' type='object' value='2'/></properties></object><object id='2' x='4' y='12'/>"       \
    "</objectgroup>"

static Fixture fixture_with(const char *attributes, const char *content)
{
    test_write("map.tmx", test_own(ts_format(HEAD "%s>" SHEET "%s</map>", attributes, content)));
    return fixture_open("map.tmx");
}

static Fixture square(const char *content)
{
    return fixture_with("orientation='orthogonal'", content);
}

static TsLayer *named(const Fixture *fixture, const char *name)
{
    TsLayer *layer = NULL;
    while ((layer = ts_layer_next(&fixture->map->root, layer)) && strcmp(layer->name, name) != 0) {
    }
    ck_assert_msg(layer, "no layer %s", name);
    return layer;
}

static const char *rows_of(const Fixture *fixture, const char *name)
{
    TsBuffer text = {0};
    for (int32_t i = 0; i < fixture->map->width * fixture->map->height; i++) {
        div_t cell = div(i, fixture->map->width);
        ts_buffer_printf(&text, "%s%u", i && !cell.rem ? " " : "",
                         ts_cells_get(&named(fixture, name)->cells, cell.rem, cell.quot));
    }
    return test_own(ts_buffer_take(&text));
}

/* From the bottom, with a minus before what is hidden. */
static const char *tree_of(const TsLayer *group)
{
    TsBuffer text = {0};
    for (size_t i = 0; i < group->layers.count; i++) {
        const TsLayer *layer = group->layers.items[i];
        ts_buffer_printf(&text, "%s%s%s", i ? " " : "", layer->visible ? "" : "-", layer->name);
        if (layer->kind == TS_LAYER_GROUP) {
            ts_buffer_printf(&text, "(%s)", tree_of(layer));
        }
    }
    return test_own(ts_buffer_take(&text));
}

static void undo_all_and_free(Fixture *fixture)
{
    ts_document_travel(fixture->document, 0);
    ck_assert_str_eq(document_text(fixture->document), test_read(fixture->document->path));
    fixture_free(fixture);
}

TEST(painting_starts_on_the_topmost_layer_that_is_no_foreground)
{
    Fixture fixture = square(CELLS("Back", "0,0,0,0,0,0") CELLS("Overworld", "0,0,0,0,0,0")
                                 CELLS("Foreground", "0,0,0,0,0,0"));
    ck_assert_str_eq(ts_map_document_layer(fixture.map_document)->name, "Overworld");
    undo_all_and_free(&fixture);
}

TEST(layers_move_into_and_out_of_groups_but_a_group_not_into_itself)
{
    Fixture fixture = square("<group name='a'/><group name='b'/><objectgroup name='c'/>");
    TsMapDocument *document = fixture.map_document;
    ts_edit_move_layer(document, named(&fixture, "a"), &fixture.map->root, 2);
    ck_assert_str_eq(tree_of(&fixture.map->root), "b() a() c");
    ts_edit_move_layer(document, named(&fixture, "b"), named(&fixture, "a"), 0);
    ts_edit_move_layer(document, named(&fixture, "a"), named(&fixture, "b"), 0);
    ts_edit_move_layer(document, named(&fixture, "c"), &fixture.map->root, 2);
    ck_assert_str_eq(tree_of(&fixture.map->root), "a(b()) c");
    ck_assert_uint_eq(ts_document_step_count(fixture.document), 2);
    undo_all_and_free(&fixture);
}

/* Each letter names a layer. */
static GPtrArray *set_of(const Fixture *fixture, const char *letters)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    const TsLayer *layer = named(fixture, (char[]){*letters, 0});
    for (const char *letter = letters; *letter; letter++) {
        g_hash_table_add(ids, GINT_TO_POINTER(named(fixture, (char[]){*letter, 0})->id));
    }
    return ts_layer_set(fixture->map_document, ids, layer);
}

static void assert_one_step_gave(const Fixture *fixture, const char *tree)
{
    ck_assert_str_eq(tree_of(&fixture->map->root), tree);
    ck_assert_uint_eq(ts_document_steps_done(fixture->document), 1);
    ts_document_undo(fixture->document);
}

TEST(several_layers_are_edited_in_one_step_and_keep_their_order)
{
    Fixture fixture = square("<objectgroup name='a'/><objectgroup name='b'/><group name='g'>"
                             "<objectgroup name='c'/></group><objectgroup name='d'/>");
    TsMapDocument *document = fixture.map_document;
    g_autoptr(GPtrArray) apart = set_of(&fixture, "cga");
    g_autoptr(GPtrArray) lowest = set_of(&fixture, "ab");
    for (size_t index = 0; index <= 2; index++) {
        ts_edit_move_layers(document, lowest, &fixture.map->root, index);
    }
    ts_edit_move_layers(document, apart, named(&fixture, "g"), 0);
    ts_edit_shift_layers(document, apart, false);
    ck_assert_uint_eq(ts_document_step_count(fixture.document), 0);

    ts_edit_move_layers(document, apart, &fixture.map->root, 4);
    assert_one_step_gave(&fixture, "b d a g(c)");
    ts_edit_shift_layers(document, lowest, true);
    assert_one_step_gave(&fixture, "g(a b c) d");
    ts_edit_group_layers(document, apart);
    assert_one_step_gave(&fixture, "b Group(a g(c)) d");
    ts_edit_flag_layers(document, apart, false, true);
    assert_one_step_gave(&fixture, "-a b -g(-c) d");
    ts_edit_duplicate_layers(document, apart);
    assert_one_step_gave(&fixture, "a a 2 b g(c) g 2(c) d");
    ts_edit_remove_layers(document, apart);
    assert_one_step_gave(&fixture, "b d");
    undo_all_and_free(&fixture);
}

TEST(ungrouping_keeps_the_look)
{
    Fixture fixture = square("<group name='g' opacity='0.5' offsetx='3'>" THINGS
                             "<group name='b'/></group><group name='c'/>");
    ts_edit_ungroup(fixture.map_document, named(&fixture, "g"));
    ts_edit_group_layer(fixture.map_document, named(&fixture, "b"));
    ck_assert_str_eq(tree_of(&fixture.map->root), "things Group(b()) c()");
    ck_assert(named(&fixture, "things")->opacity == 0.5 &&
              named(&fixture, "things")->offset.x == 7);
    undo_all_and_free(&fixture);
}

TEST(solo_ends_with_what_was_shown_before)
{
    Fixture fixture =
        square("<objectgroup name='a' visible='0'/><objectgroup name='b'/>"
               "<group name='g'><objectgroup name='c'/><objectgroup name='d'/></group>");
    ts_edit_solo(fixture.map_document, named(&fixture, "c"));
    ck_assert_str_eq(tree_of(&fixture.map->root), "-a -b g(c -d)");
    ts_edit_solo(fixture.map_document, named(&fixture, "c"));
    ck_assert_str_eq(tree_of(&fixture.map->root), "-a b g(c d)");
    undo_all_and_free(&fixture);
}

TEST(a_duplicate_has_objects_of_its_own_that_refer_to_each_other)
{
    Fixture fixture = square("<group name='g'>" CELLS("a", "1,2,3,4,5,6") THINGS "</group>");
    const TsLayer *copy = ts_edit_duplicate_layer(fixture.map_document, named(&fixture, "g"));
    ck_assert_str_eq(tree_of(&fixture.map->root), "g(a things) g 2(a things)");
    ck_assert_uint_eq(ts_cells_get(&copy->layers.items[0]->cells, 2, 1), 6);
    ck_assert_str_eq(ts_map_object(fixture.map, 9)->properties.items[0]->value, "10");
    ck_assert_str_eq(ts_map_object(fixture.map, 1)->properties.items[0]->value, "2");
    undo_all_and_free(&fixture);
}

TEST(merging_keeps_what_shows_through_and_where_objects_are)
{
    Fixture fixture = square(CELLS("a", "1,1,1,1,0,0")
                                 CELLS("b", "0,2,0,0,2,0") "<objectgroup name='under'/>" THINGS);
    ck_assert_ptr_null(ts_layer_to_merge_into(named(&fixture, "under")));
    ts_edit_merge_down(fixture.map_document, named(&fixture, "b"));
    ts_edit_merge_down(fixture.map_document, named(&fixture, "things"));
    ck_assert_str_eq(tree_of(&fixture.map->root), "a under");
    ck_assert_str_eq(rows_of(&fixture, "a"), "121 120");
    ck_assert(ts_map_object(fixture.map, 1)->position.x == 24);
    undo_all_and_free(&fixture);
}

TEST(resizing_spares_objects_that_were_outside_already)
{
    Fixture fixture =
        square(CELLS("a", "1,2,3,4,5,6") "<objectgroup><object id='1' x='4' y='4'/>"
                                         "<object id='2' x='4' y='400'/></objectgroup>");
    ck_assert_uint_eq(ts_objects_cut_off(fixture.map, (TsRect){0, 0, 5, 2}), 0);
    ts_edit_resize(fixture.map_document, (TsRect){0, 0, 5, 2}, true);
    ck_assert_uint_eq(ts_objects_cut_off(fixture.map, (TsRect){1, 0, 2, 2}), 1);
    ts_edit_resize(fixture.map_document, (TsRect){1, 0, 2, 2}, true);
    ck_assert(!ts_map_object(fixture.map, 1) && ts_map_object(fixture.map, 2));
    undo_all_and_free(&fixture);
}

TEST(resizing_and_cropping)
{
    Fixture fixture = square(CELLS("a", "1,2,3,4,5,6") THINGS "<imagelayer name='sky'/>");
    ts_edit_resize(fixture.map_document, (TsRect){-1, -1, 5, 3}, true);
    ck_assert_str_eq(rows_of(&fixture, "a"), "00000 01230 04560");
    ck_assert(named(&fixture, "sky")->offset.x == 16 && named(&fixture, "sky")->offset.y == 8);
    ts_edit_resize(fixture.map_document, ts_map_content(fixture.map), false);
    ck_assert_str_eq(rows_of(&fixture, "a"), "123 456");
    ts_edit_resize(fixture.map_document, (TsRect){1, 0, 2, 1}, true);
    ck_assert_str_eq(rows_of(&fixture, "a"), "23");
    ck_assert_ptr_null(ts_map_object(fixture.map, 2));
    ck_assert(ts_map_object(fixture.map, 1)->position.x == 4);
    undo_all_and_free(&fixture);
}

TEST(objects_stay_on_their_tiles_when_a_map_of_any_shape_grows)
{
    static const char *const SHAPES[] = {
        "orientation='isometric'",
        "orientation='staggered' staggeraxis='y' staggerindex='odd'",
        "orientation='hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='even'",
        "orientation='oblique' skewx='3'",
    };
    for (size_t i = 0; i < TS_COUNT(SHAPES); i++) {
        Fixture fixture = fixture_with(SHAPES[i], CELLS("a", "1,2,3,4,5,6") THINGS);
        const TsMap *map = fixture.map;
        TsVec ways[2][2];
        for (int after = 0; after < 2; after++) {
            TsVec at = ts_position_to_pixel(map, ts_map_object(map, 1)->position);
            for (int j = 0; j < 2; j++) {
                ways[after][j] =
                    ts_vec_sub(at, ts_cell_box(map, (TsCell){j + 3 * after, j + after}).min);
            }
            ts_edit_resize(fixture.map_document, (TsRect){-3, -1, 7, 6}, false);
        }
        ck_assert_msg(ts_vec_distance(ways[0][0], ways[1][0]) < 1e-6 &&
                          ts_vec_distance(ways[0][1], ways[1][1]) < 1e-6,
                      "%s", SHAPES[i]);
        undo_all_and_free(&fixture);
    }
}

TEST(offsetting_wraps_or_drops_and_spares_locked_layers)
{
    Fixture fixture = square(CELLS("a", "1,2,3,4,5,6") CELLS("b' locked='1", "1,0,0,0,0,0") THINGS);
    ts_edit_offset(fixture.map_document, &(TsOffset){{2, 1}, {0, 0, 3, 2}, true, false});
    ck_assert_str_eq(rows_of(&fixture, "a"), "000 231");
    ck_assert_str_eq(rows_of(&fixture, "b"), "100 000");
    TsVec position = ts_map_object(fixture.map, 1)->position;
    ck_assert(position.x == 4 && position.y == 12);
    undo_all_and_free(&fixture);
}

TEST(an_infinite_map_becomes_as_large_as_its_content)
{
    Fixture fixture = square(CELLS("a", "1,0,0,0,0,0"));
    ts_edit_infinite(fixture.map_document, true);
    ts_edit_cells(fixture.map_document, named(&fixture, "a"), &(TsCellEdit){{-1, -2}, 2}, 1);
    assert_contains(document_text(fixture.document), "<chunk");
    ts_edit_infinite(fixture.map_document, false);
    ck_assert_str_eq(rows_of(&fixture, "a"), "20 00 01");
    ck_assert_ptr_null(strstr(document_text(fixture.document), "<chunk"));
    undo_all_and_free(&fixture);
}

TEST(a_tileset_that_has_grown_gets_room_and_an_unused_one_goes)
{
    Fixture fixture = square("<tileset firstgid='4' name='b'><tile id='1'/></tileset>"
                             "<tileset firstgid='6' name='c'><tile id='0'/></tileset>" CELLS(
                                 "a", "1,3,4,5,0,2147483652"));
    ts_edit_make_room(fixture.map_document, fixture.map->tilesets.items[0]);
    ck_assert_str_eq(rows_of(&fixture, "a"), "137 802147483655");
    ck_assert_uint_eq(fixture.map->tilesets.items[2]->first_gid, 9);
    ck_assert_uint_eq(ts_edit_remove_unused_tilesets(fixture.map_document), 1);
    undo_all_and_free(&fixture);
}

static void edit_at_random(const Fixture *fixture, TsRandom *random)
{
    TsMapDocument *document = fixture->map_document;
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&fixture->map->root, layer));) {
        g_ptr_array_add(layers, layer);
    }
    const TsLayer *layer = layers->pdata[ts_random_below(random, layers->len)];
    const TsLayer *other = layers->pdata[ts_random_below(random, layers->len)];
    TsCell by = {(int32_t)ts_random_below(random, 7) - 3, (int32_t)ts_random_below(random, 7) - 3};
    uint32_t kind = ts_random_below(random, 9);
    if (kind == 0 && layers->len < 30) {
        ts_edit_duplicate_layer(document, layer);
    } else if (kind == 1 && ts_layer_to_merge_into(layer)) {
        ts_edit_merge_down(document, layer);
    } else if (kind == 2) {
        ts_edit_group_layer(document, layer);
    } else if (kind == 3 && layer->layers.count > 0) {
        ts_edit_ungroup(document, layer);
    } else if (kind == 4) {
        ts_edit_move_layer(document, layer, other->parent, 0);
    } else if (kind == 5) {
        ts_edit_solo(document, layer);
    } else if (kind == 6) {
        ts_edit_resize(document, (TsRect){by.x, by.y, 20 + by.y, 18 + by.x}, by.x > 1);
    } else if (kind == 7) {
        ts_edit_offset(document, &(TsOffset){by, {0, 0, 5, 4}, by.x > 0, by.y > 0});
    } else {
        ts_edit_infinite(document, by.x > 1);
    }
}

TEST(random_edits_undo_and_redo_to_the_same_bytes_and_can_be_read_again)
{
    static const char *const MAPS[] = {"map.tmx", "infinite.tmx", "old.json"};
    for (uint64_t seed = 0; seed < 9; seed++) {
        Fixture fixture = fixture_open(test_source_path(
            test_own(ts_format("tests/fixtures/tiled/everything/%s", MAPS[seed % 3]))));
        TsRandom random = ts_random_seeded(seed, 0);
        for (int i = 0; i < 60; i++) {
            edit_at_random(&fixture, &random);
        }
        const char *edited = document_text(fixture.document);
        ts_document_travel(fixture.document, 0);
        ts_document_travel(fixture.document, ts_document_step_count(fixture.document));
        ck_assert_str_eq(document_text(fixture.document), edited);

        TsReport report = {0};
        ck_assert(ts_document_store(fixture.document, "edited.tmx", &report));
        TsMap *again = ts_map_load(ts_workbench_assets(fixture.workbench), "edited.tmx", &report);
        ck_assert_msg(again && !ts_report_errors(&report), "%s", test_report_text(&report));
        ck_assert_str_eq(tree_of(&again->root), tree_of(&fixture.map->root));
        ts_report_free(&report);
        ts_map_free(again);
        undo_all_and_free(&fixture);
    }
}
