#include "editor/document/map_edits.h"
#include "editor/tools/objects.h"
#include "tests/editor/fixture.h"

TEST(a_leap_of_the_brush_leaves_no_gap_and_is_one_step)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_tile(&fixture, 5);
    ts_toolbox_press(fixture.tools, pointer_in(&fixture, -3, 2));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 11, 2));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 11, 30));
    ts_toolbox_release(fixture.tools);
    ck_assert_int_eq(count_of(&fixture, 5), 12 + 7);
    ts_document_undo(fixture.document);
    ck_assert_int_eq(count_of(&fixture, 5), 0);
    fixture_free(&fixture);
}

TEST(cancelling_takes_back_the_stroke_and_keeps_the_redo)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_tile(&fixture, 5);
    click_cell(&fixture, 0, 0);
    ts_document_undo(fixture.document);
    ts_toolbox_press(fixture.tools, pointer_in(&fixture, 1, 1));
    ck_assert(ts_toolbox_cancel(fixture.tools));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 5, 1));
    ts_toolbox_release(fixture.tools);
    ck_assert_int_eq(count_of(&fixture, 5), 0);
    ck_assert_str_eq(ts_document_redo_label(fixture.document), "Paint");
    fixture_free(&fixture);
}

TEST(the_right_button_picks_a_block_whose_empty_cells_erase_nothing)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const TsCellEdit edits[] = {{{0, 0}, 1}, {{1, 1}, 2 | TS_FLIP_VERTICAL}, {{6, 5}, 9}};
    ts_edit_cells(fixture.map_document, fixture.map->root.layers.items[0], edits, TS_COUNT(edits));
    TsPointer from = pointer_in(&fixture, 1, 1);
    from.secondary = true;
    drag(&fixture, from, pointer_in(&fixture, 0, 0));
    click_cell(&fixture, 5, 5);
    ck_assert_uint_eq(gid_at(&fixture, 5, 5), 1);
    ck_assert_uint_eq(gid_at(&fixture, 6, 5), 9);
    ck_assert_uint_eq(gid_at(&fixture, 6, 6), 2 | TS_FLIP_VERTICAL);
    fixture_free(&fixture);
}

TEST(a_stamp_keeps_its_shape_on_shifted_rows)
{
    Fixture fixture = fixture_blank(TS_HEXAGONAL, false);
    choose_block(&fixture, 1, 2, (uint32_t[]){1, 2});
    click_cell(&fixture, 2, 2);
    click_cell(&fixture, 6, 3);
    ck_assert_uint_eq(gid_at(&fixture, 2, 3), 2);
    ck_assert_uint_eq(gid_at(&fixture, 7, 4), 2);
    fixture_free(&fixture);
}

TEST(a_fill_stops_at_a_wall_in_every_orientation)
{
    for (TsOrientation orientation = TS_ORTHOGONAL; orientation <= TS_HEXAGONAL; orientation++) {
        Fixture fixture = fixture_blank(orientation, false);
        for (int32_t x = 0; x < 12; x++) {
            choose_tile(&fixture, 1);
            click_cell(&fixture, x, 4);
        }
        ts_toolbox_choose(fixture.tools, TS_TOOL_FILL);
        choose_tile(&fixture, 2);
        click_cell(&fixture, 3, 1);
        ck_assert_int_eq(count_of(&fixture, 2), 48);
        ts_toolbox_choose(fixture.tools, TS_TOOL_ERASER);
        click_cell(&fixture, 3, 1);
        ck_assert_int_eq(count_of(&fixture, 2), 47);
        fixture_free(&fixture);
    }
}

TEST(a_fill_of_an_infinite_map_stays_within_its_chunks)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, true);
    choose_tile(&fixture, 1);
    click_cell(&fixture, -1, 3);
    ts_toolbox_choose(fixture.tools, TS_TOOL_FILL);
    choose_tile(&fixture, 2);
    click_cell(&fixture, 3, 3);
    ck_assert_int_eq(count_of(&fixture, 2), 2L * TS_CHUNK_SIDE * TS_CHUNK_SIDE - 1);
    fixture_free(&fixture);
}

TEST(hidden_and_locked_layers_are_not_painted)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const TsLayer *layer = fixture.map->root.layers.items[0];
    choose_tile(&fixture, 1);
    ts_edit_layer(fixture.map_document, layer, (TsLayerValues){"a", .visible = false});
    assert_contains(ts_toolbox_obstacle(fixture.tools), "hidden");
    click_cell(&fixture, 1, 1);
    ts_edit_layer(fixture.map_document, layer, (TsLayerValues){"a", true, .locked = true});
    assert_contains(ts_toolbox_obstacle(fixture.tools), "locked");
    click_cell(&fixture, 1, 1);
    ck_assert_int_eq(count_of(&fixture, 1), 0);
    fixture_free(&fixture);
}

TEST(a_prefab_stands_on_the_floor_of_its_cell_with_a_free_name)
{
    Fixture fixture = fixture_new();
    ts_toolbox_choose_prefab(fixture.tools, "guard");
    click_cell(&fixture, 2, 3);
    assert_contains(
        document_text(fixture.document),
        "name=\"guard2\" type=\"guard\" x=\"68\" y=\"88\" width=\"24\" height=\"40\"/>");
    click_cell(&fixture, 5, 14); /* the grass */
    const TsObject *guard = ts_map_document_selected_object(fixture.map_document);
    ck_assert_double_eq(ts_object_feet(fixture.map, guard).y, 14 * 32);
    fixture_free(&fixture);
}

#define SOLID "<properties><property name='material' value='solid'/></properties>"

TEST(a_prefab_stands_on_the_shape_of_the_ground)
{
    /* A whole tile, a lower half, a slope and a ledge. */
    test_write("map.tmx",
               "<map orientation='orthogonal' width='5' height='5' tilewidth='32' tileheight='32'>"
               "<tileset firstgid='1' name='t' tilewidth='32' tileheight='32'>"
               "<tile id='0'>" SOLID "</tile>"
               "<tile id='1'>" SOLID "<objectgroup><object x='0' y='16' width='32' height='16'/>"
               "</objectgroup></tile>"
               "<tile id='2'>" SOLID "<objectgroup><object x='0' y='0'>"
               "<polygon points='0,32 32,0 32,32'/></object></objectgroup></tile>"
               "<tile id='3'>" SOLID "<objectgroup><object x='0' y='0' width='32' height='8'/>"
               "</objectgroup></tile></tileset>"
               "<layer name='a' width='5' height='5'><data encoding='csv'>"
               "0,0,0,1,1, 0,0,0,4,1, 2,3,4,0,1, 1,1,0,0,1, 1,1,0,0,1</data></layer></map>");
    static const struct {
        TsVec click;
        double feet;
    } CASES[] = {
        {{16, 70}, 80}, {{16, 90}, 80},  {{16, 150}, 80}, {{16, 40}, 80},  {{16, 10}, 32},
        {{48, 70}, 68}, {{48, 120}, 68}, {{80, 90}, 64},  {{112, 60}, 64}, {{144, 100}, 128},
    };
    Fixture fixture = fixture_open("map.tmx");
    ts_toolbox_choose_prefab(fixture.tools, "guard");
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        TsPointer pointer = pointer_at(CASES[i].click.x, CASES[i].click.y);
        drag(&fixture, pointer, pointer);
        const TsObject *guard = ts_map_document_selected_object(fixture.map_document);
        ck_assert_double_eq_tol(ts_object_feet(fixture.map, guard).y, CASES[i].feet, 0.3);
    }
    ck_assert_str_eq(ts_document_undo_label(fixture.document), "Place guard");
    ts_edit_cells(fixture.map_document, fixture.map->root.layers.items[0], &(TsCellEdit){{0, 1}, 1},
                  1);
    click_cell(&fixture, 0, 1);
    const TsObject *guard = ts_map_document_selected_object(fixture.map_document);
    ck_assert_double_eq(ts_object_feet(fixture.map, guard).y, 32);
    fixture_free(&fixture);
}

TEST(prefabs_are_placed_grabbed_and_moved_in_every_orientation)
{
    for (TsOrientation orientation = TS_ISOMETRIC; orientation <= TS_HEXAGONAL; orientation++) {
        Fixture fixture = fixture_blank(orientation, false);
        ts_edit_remove_layer(fixture.map_document, fixture.map->root.layers.items[1]);
        ts_toolbox_choose_prefab(fixture.tools, "walker");
        click_cell(&fixture, 2, 2);
        const TsObject *walker = ts_map_document_selected_object(fixture.map_document);
        TsPointer from = pointer_in(&fixture, 2, 2);
        TsPointer to = pointer_in(&fixture, 5, 7);
        ck_assert_double_eq_tol(ts_vec_distance(ts_object_feet(fixture.map, walker), from.at), 0,
                                1e-6);
        ts_toolbox_choose(fixture.tools, TS_TOOL_SELECT);
        drag(&fixture, from, to);
        ck_assert_double_eq_tol(ts_vec_distance(ts_object_feet(fixture.map, walker), to.at), 0,
                                1e-6);
        fixture_free(&fixture);
    }
}

TEST(a_box_selects_what_it_touches_and_deleting_is_one_step)
{
    Fixture fixture = fixture_new();
    ts_toolbox_choose(fixture.tools, TS_TOOL_SELECT);
    drag(&fixture, pointer_in(&fixture, 0, 0), pointer_in(&fixture, 45, 16));
    ck_assert_uint_eq(ts_map_document_selection(fixture.map_document)->len, 2);
    ts_selection_delete(fixture.map_document);
    ck_assert_uint_eq(ts_map_document_selection(fixture.map_document)->len, 0);
    ck_assert(!ts_map_object(fixture.map, 1) && !ts_map_object(fixture.map, 2));
    ck_assert_ptr_nonnull(ts_map_object(fixture.map, 3));
    ts_document_undo(fixture.document);
    ck_assert(!ts_document_is_modified(fixture.document));
    fixture_free(&fixture);
}

TEST(every_tool_shows_a_preview_without_editing)
{
    Fixture fixture = fixture_new();
    choose_tile(&fixture, 1);
    ts_toolbox_choose_prefab(fixture.tools, "hero");
    const TsObject *path = draw_path(&fixture, TS_TOOL_POLYLINE, (TsVec[]){{0, 0}, {64, 0}}, 2);
    guint revision = ts_document_revision(fixture.document);
    for (TsToolKind kind = TS_TOOL_BRUSH; kind < TS_TOOL_COUNT; kind++) {
        TsDrawList list = {0};
        ts_draw_begin(&list, TS_AFFINE_IDENTITY);
        ts_toolbox_choose(fixture.tools, kind);
        ts_map_document_select(fixture.map_document, &path->id, kind == TS_TOOL_POINTS);
        ts_toolbox_move(fixture.tools, pointer_in(&fixture, 3, 13));
        ts_toolbox_preview(fixture.tools, &list, ts_map_bounds(fixture.map));
        ck_assert_uint_gt(list.commands.count, 0);
        ts_draw_free(&list);
    }
    ck_assert_uint_eq(ts_document_revision(fixture.document), revision);
    fixture_free(&fixture);
}

TEST(every_tool_is_one_step_that_escape_takes_back_on_every_kind_of_map)
{
    for (int turn = 0; turn < 2 * (TS_OBLIQUE + 1); turn++) {
        Fixture fixture = fixture_blank((TsOrientation)(turn / 2), turn % 2);
        ts_toolbox_choose_prefab(fixture.tools, "walker");
        for (TsToolKind kind = TS_TOOL_BRUSH; kind < TS_TOOL_COUNT; kind++) {
            bool selects = kind >= TS_TOOL_MARQUEE && kind <= TS_TOOL_POINTS;
            if (selects || kind == TS_TOOL_MATERIAL || kind == TS_TOOL_POLYGON ||
                kind == TS_TOOL_POLYLINE) {
                continue;
            }
            choose_tile(&fixture, 50 + kind);
            ts_toolbox_choose(fixture.tools, kind);
            const char *before = document_text(fixture.document);
            guint steps = ts_document_steps_done(fixture.document);
            ts_toolbox_press(fixture.tools, pointer_in(&fixture, 2, 2));
            ts_toolbox_move(fixture.tools, pointer_in(&fixture, 7, 6));
            ts_toolbox_escape(fixture.tools);
            ts_toolbox_release(fixture.tools);
            ck_assert_str_eq(document_text(fixture.document), before);
            drag(&fixture, pointer_in(&fixture, 2, 2), pointer_in(&fixture, 7, 6));
            ck_assert_msg(ts_document_steps_done(fixture.document) == steps + 1,
                          "tool %d in round %d", kind, turn);
        }
        fixture_free(&fixture);
    }
}

TEST(a_map_that_is_read_again_keeps_its_tool_and_all_that_is_in_hand)
{
    Fixture fixture = fixture_new();
    TsWorkbench *workbench = fixture.workbench;
    choose_tile(&fixture, 5);
    ts_toolbox_set_option(fixture.tools, TS_OPTION_RANDOM, true);
    ts_toolbox_choose_prefab(fixture.tools, "coin");
    ts_map_document_select(fixture.map_document, &(int32_t){2}, 1);
    g_autoptr(TsDocument) fresh = ts_workbench_read(workbench, fixture.document->path);
    TsToolbox *tools = ts_toolbox_new(workbench, TS_MAP_DOCUMENT(fresh));
    ts_toolbox_take_over(tools, fixture.tools);
    ck_assert_int_eq(tools->kind, TS_TOOL_PLACE);
    ck_assert_str_eq(tools->prefab, "coin");
    ck_assert(tools->options[TS_OPTION_RANDOM]);
    ck_assert_uint_eq(tools->stamp.tiles.items[0].gid, 5);
    ck_assert_int_eq(ts_map_document_layer(tools->document)->id,
                     ts_map_document_layer(fixture.map_document)->id);
    ck_assert(ts_map_document_is_selected(tools->document, 2));

    ts_toolbox_choose_prefab(tools, "renamed");
    ts_workbench_announce(workbench, TS_CHANGE_PROJECT);
    ck_assert_int_eq(tools->kind, TS_TOOL_SELECT);
    ts_toolbox_unref(tools);
    fixture_free(&fixture);
}
