/* Stamps, fills, selections of cells, and the clipboard. */
#include "editor/tools/clipboard.h"
#include "editor/tools/marquee.h"
#include "editor/tools/regions.h"
#include "tests/editor/fixture.h"

static const TsArea *selection_of(const Fixture *fixture)
{
    return ts_map_document_area(fixture->map_document);
}

/* Each orientation, then the other ways to stagger. */
static Fixture fixture_of_grid(int grid, bool infinite)
{
    Fixture fixture = fixture_blank(
        (TsOrientation)(grid <= TS_OBLIQUE ? grid : TS_STAGGERED + grid % 2), infinite);
    fixture.map->stagger_axis = grid >= 7 ? TS_STAGGER_X : TS_STAGGER_Y;
    fixture.map->stagger_index = grid > TS_OBLIQUE && grid < 9 ? TS_STAGGER_EVEN : TS_STAGGER_ODD;
    return fixture;
}

enum { GRID_COUNT = 11 };

static TsVec centre_of(const TsMap *map, TsCell cell)
{
    return ts_box_centre(ts_cell_box(map, cell));
}

TEST(a_step_of_the_lattice_is_the_same_on_the_screen_from_any_cell)
{
    for (int grid = 0; grid < GRID_COUNT; grid++) {
        Fixture fixture = fixture_of_grid(grid, true);
        const TsMap *map = fixture.map;
        TsCell step = ts_lattice_step(map, (TsCell){1, 2}, (TsCell){4, 5});
        TsVec way = ts_vec_sub(centre_of(map, (TsCell){4, 5}), centre_of(map, (TsCell){1, 2}));
        for (int32_t i = 0; i < 25; i++) {
            TsCell from = {i % 5 - 2, i / 5 - 2};
            TsVec reached = centre_of(map, ts_lattice_move(map, from, step));
            ck_assert(ts_vec_distance(reached, ts_vec_add(centre_of(map, from), way)) < 1e-9);
        }
        fixture_free(&fixture);
    }
}

static TsAffine look_of(const TsMap *map, uint32_t gid)
{
    return ts_tile_transform(map, (TsCell){0, 0}, ts_map_tile(map, gid));
}

static TsVec turned_on_screen(TsVec v, TsTurning turn, double angle)
{
    if (turn <= TS_FLIP_DOWN) {
        return turn == TS_FLIP_ACROSS ? (TsVec){-v.x, v.y} : (TsVec){v.x, -v.y};
    }
    return ts_vec_rotate(v, ts_vec_from_angle(turn == TS_TURN_RIGHT ? angle : -angle));
}

TEST(a_turned_stamp_is_the_turned_picture_of_the_stamp)
{
    for (int grid = 0; grid < GRID_COUNT; grid++) {
        Fixture fixture = fixture_of_grid(grid, true);
        TsMap *map = fixture.map;
        double angle = map->orientation == TS_HEXAGONAL ? 60 : 90;
        if (map->orientation == TS_HEXAGONAL) { /* as near to regular as whole pixels get */
            map->hex_side = 1000;
            map->tile_width = map->stagger_axis == TS_STAGGER_X ? 2000 : 1732;
            map->tile_height = 3732 - map->tile_width;
        }
        for (uint32_t i = 0; i < 4 * (angle == 60 ? 16 : 8); i++) {
            TsTurning turn = (TsTurning)(i % 4);
            uint32_t gid = 1 | (i / 4) * (angle == 60 ? TS_FLIP_HEX_120 : TS_FLIP_DIAGONAL);
            TsAffine after = look_of(map, ts_gid_turned(map, gid, turn));
            ck_assert(ts_vec_distance(after.x, turned_on_screen(look_of(map, gid).x, turn, angle)) <
                      1e-6);
            ck_assert(ts_vec_distance(after.y, turned_on_screen(look_of(map, gid).y, turn, angle)) <
                      1e-6);
            TsCell home = {0, 0};
            TsCell step = {3, -1};
            TsVec before =
                ts_vec_sub(centre_of(map, ts_lattice_move(map, home, step)), centre_of(map, home));
            TsCell moved = ts_lattice_move(map, home, ts_lattice_turn(map, step, turn));
            ck_assert_msg(ts_vec_distance(ts_vec_sub(centre_of(map, moved), centre_of(map, home)),
                                          turned_on_screen(before, turn, angle)) < 2,
                          "grid %d, turn %d", grid, turn);
        }
        fixture_free(&fixture);
    }
}

TEST(shift_draws_a_line_by_a_drag_or_by_two_clicks)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_tile(&fixture, 1);
    drag_cells(&fixture, (TsCell){0, 0}, (TsCell){0, 0}, "shift");
    ck_assert_int_eq(count_of(&fixture, 1), 0);
    drag_cells(&fixture, (TsCell){5, 2}, (TsCell){5, 2}, "shift");
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 6, 3}), "11....|..11..|....11");
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 0, 5));
    drag_cells(&fixture, (TsCell){0, 5}, (TsCell){2, 7}, "shift");
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 5, 3, 3}), "1..|.1.|..1");
    ck_assert_int_eq(count_of(&fixture, 1), 9);
    fixture_free(&fixture);
}

TEST(random_tiles_follow_their_probabilities)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, true);
    TsTileset *tileset = fixture.map->tilesets.items[0]->tileset;
    ts_tileset_tile(tileset, 0)->probability = 3;
    ts_tileset_tile(tileset, 2)->probability = 0;
    choose_block(&fixture, 3, 1, (uint32_t[]){1, 2, 3});
    ts_toolbox_set_option(fixture.tools, TS_OPTION_RANDOM, true);
    ts_toolbox_choose(fixture.tools, TS_TOOL_BLOCK);
    drag_cells(&fixture, (TsCell){-20, -20}, (TsCell){19, 19}, "");
    ck_assert_int_eq(count_of(&fixture, 1) + count_of(&fixture, 2), 1600);
    ck_assert_int_lt(abs(count_of(&fixture, 1) - 1200), 70);
    fixture_free(&fixture);
}

TEST(shapes_are_filled_with_the_pattern_and_only_within_the_selection)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_block(&fixture, 2, 1, (uint32_t[]){1, 2});
    ts_toolbox_choose(fixture.tools, TS_TOOL_OVAL);
    drag_cells(&fixture, (TsCell){4, 1}, (TsCell){0, 4}, "shift");
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 1, 5, 5}), ".212.|12121|12121|12121|.212.");
    ts_toolbox_choose(fixture.tools, TS_TOOL_MARQUEE);
    drag_cells(&fixture, (TsCell){1, 2}, (TsCell){2, 3}, "");
    choose_tile(&fixture, 7);
    ts_toolbox_choose(fixture.tools, TS_TOOL_BLOCK);
    drag_cells(&fixture, (TsCell){2, 0}, (TsCell){9, 9}, "");
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 2, 5, 3}), "12721|12721|12121");
    ck_assert_int_eq(count_of(&fixture, 7), 2);
    fixture_free(&fixture);
}

static void flood_slowly(const Fixture *fixture, TsCell cell, uint32_t gid, TsArea *reached)
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= 40 || cell.y >= 40 || ts_area_has(reached, cell) ||
        gid_at(fixture, cell.x, cell.y) != gid) {
        return;
    }
    ts_area_add(reached, cell);
    TsVec corners[TS_MOST_CELL_CORNERS];
    size_t count = ts_cell_outline(fixture->map, cell, corners);
    for (size_t i = 0; i < count; i++) {
        TsVec middle = ts_vec_lerp(corners[i], corners[(i + 1) % count], 0.5);
        flood_slowly(
            fixture,
            ts_cell_at(fixture->map, ts_vec_lerp(centre_of(fixture->map, cell), middle, 1.2)), gid,
            reached);
    }
}

TEST(a_flood_reaches_what_a_walk_from_cell_to_cell_does)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int grid = 0; grid < GRID_COUNT; grid++) {
        Fixture fixture = fixture_of_grid(grid, true);
        TsLayer *layer = fixture.map->root.layers.items[0];
        for (int32_t i = 0; i < 40 * 40; i++) {
            bool open = i % 40 >= 16 && i % 40 < 32 && i / 40 >= 16 && i / 40 < 32;
            ts_cells_set(&layer->cells, i % 40, i / 40,
                         open || g_rand_double(random) < 0.58 ? 1 : 2);
        }
        for (int32_t i = 0; i < 40; i += 5) {
            g_auto(TsArea) slow = {0};
            flood_slowly(&fixture, (TsCell){i, i}, gid_at(&fixture, i, i), &slow);
            g_auto(TsArea) quick = ts_region_joined(fixture.map, layer, (TsCell){i, i}, NULL);
            ck_assert_uint_eq(ts_area_count(&quick), ts_area_count(&slow));
            ts_area_combine(&quick, &slow, TS_AREA_SUBTRACT);
            ck_assert(ts_area_is_empty(&quick));
        }
        fixture_free(&fixture);
    }
}

TEST(selections_add_subtract_and_intersect)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_tile(&fixture, 1);
    drag_cells(&fixture, (TsCell){0, 0}, (TsCell){3, 0}, "");
    click_cell(&fixture, 8, 8);
    guint revision = ts_document_revision(fixture.document);
    static const struct {
        TsToolKind tool;
        TsCell from, to;
        const char *keys;
        size_t count;
    } STEPS[] = {
        {TS_TOOL_WAND, {1, 0}, {1, 0}, "", 4},
        {TS_TOOL_ALIKE, {8, 8}, {8, 8}, "", 5},
        {TS_TOOL_MARQUEE, {3, 0}, {4, 1}, "shift", 8},
        {TS_TOOL_MARQUEE, {0, 0}, {0, 5}, "ctrl", 7},
        {TS_TOOL_ALIKE, {5, 5}, {5, 5}, "ctrl shift", 3},
        {TS_TOOL_MARQUEE, {10, 8}, {30, 30}, "", 4},
        {TS_TOOL_MARQUEE, {1, 1}, {1, 1}, "", 0},
    };
    for (size_t i = 0; i < TS_COUNT(STEPS); i++) {
        ts_toolbox_choose(fixture.tools, STEPS[i].tool);
        drag_cells(&fixture, STEPS[i].from, STEPS[i].to, STEPS[i].keys);
        ck_assert_uint_eq(ts_area_count(selection_of(&fixture)), STEPS[i].count);
    }
    ck_assert_uint_eq(ts_document_revision(fixture.document), revision);
    fixture_free(&fixture);
}

TEST(dragging_the_selection_moves_its_tiles_and_undoing_brings_both_back)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_block(&fixture, 3, 1, (uint32_t[]){1, 2, 3});
    click_cell(&fixture, 1, 0);
    ts_toolbox_choose(fixture.tools, TS_TOOL_MARQUEE);
    drag_cells(&fixture, (TsCell){0, 0}, (TsCell){1, 0}, "");
    ts_toolbox_press(fixture.tools, pointer_in(&fixture, 0, 0));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 1, 0));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 2, 1));
    ts_toolbox_release(fixture.tools);
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 4, 2}), "..3.|..12");
    ts_cells_turn(fixture.tools, TS_FLIP_ACROSS);
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 4, 2}), "..3.|..21");
    ck_assert_uint_eq(gid_at(&fixture, 3, 1), 1 | TS_FLIP_HORIZONTAL);
    ts_document_undo(fixture.document);
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 4, 2}), "123.|....");
    ck_assert(ts_area_has(selection_of(&fixture), (TsCell){0, 0}));
    fixture_free(&fixture);
}

static Fixture column_with_its_top_selected(TsOrientation orientation)
{
    Fixture fixture = fixture_blank(orientation, false);
    const TsCellEdit COLUMN[] = {{{0, 0}, 1}, {{0, 2}, 2}, {{1, 3}, 3}};
    ts_edit_cells(fixture.map_document, fixture.map->root.layers.items[0], COLUMN, 3);
    ts_toolbox_choose(fixture.tools, TS_TOOL_MARQUEE);
    drag_cells(&fixture, (TsCell){0, 0}, (TsCell){1, 0}, "");
    return fixture;
}

TEST(tiles_that_float_over_others_and_off_the_map_come_back_without_a_trace)
{
    for (int orientation = 0; orientation <= TS_OBLIQUE; orientation++) {
        Fixture fixture = column_with_its_top_selected((TsOrientation)orientation);
        const char *before = document_text(fixture.document);
        guint steps = ts_document_step_count(fixture.document);
        for (int i = 0; i < 48; i++) {
            ts_cells_move(fixture.tools, (TsCell){0, i < 24 ? 1 : -1});
            ck_assert_uint_eq(ts_document_step_count(fixture.document), steps + (i < 47));
        }
        ck_assert_str_eq(document_text(fixture.document), before);
        fixture_free(&fixture);
    }
}

TEST(tiles_float_through_drags_and_turns_until_they_are_dropped)
{
    const TsRect SEEN = {0, 0, 2, 4};
    Fixture fixture = column_with_its_top_selected(TS_ORTHOGONAL);
    drag_cells(&fixture, (TsCell){0, 0}, (TsCell){0, 2}, "");
    ck_assert_str_eq(cells_text(&fixture, SEEN), "..|..|1.|.3");
    ts_toolbox_press(fixture.tools, pointer_in(&fixture, 0, 2));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 0, 3));
    ck_assert_str_eq(cells_text(&fixture, SEEN), "..|..|2.|13");
    ts_toolbox_cancel(fixture.tools);
    ck_assert_str_eq(cells_text(&fixture, SEEN), "..|..|1.|.3");
    drag_cells(&fixture, (TsCell){0, 2}, (TsCell){0, 3}, "");
    ts_cells_turn(fixture.tools, TS_FLIP_ACROSS);
    ck_assert_str_eq(cells_text(&fixture, SEEN), "..|..|2.|.1");
    ts_cells_move(fixture.tools, (TsCell){0, -1});
    ck_assert_str_eq(cells_text(&fixture, SEEN), "..|..|21|.3");

    drag_cells(&fixture, (TsCell){0, 2}, (TsCell){1, 2}, "shift");
    ts_cells_move(fixture.tools, (TsCell){0, -1});
    ck_assert_str_eq(cells_text(&fixture, SEEN), "..|21|..|.3");
    ts_document_undo(fixture.document);
    ts_document_undo(fixture.document);
    ck_assert_str_eq(cells_text(&fixture, SEEN), "1.|..|2.|.3");
    fixture_free(&fixture);
}

TEST(a_stamp_of_several_layers_goes_to_the_layers_of_their_names)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const TsLayer *ground = fixture.map->root.layers.items[0];
    const TsLayer *top = ts_edit_add_layer(fixture.map_document, NULL, TS_LAYER_TILES, "top");
    ts_edit_cells(fixture.map_document, ground, &(TsCellEdit){{0, 0}, 1}, 1);
    ts_edit_cells(fixture.map_document, top, &(TsCellEdit){{1, 0}, 2}, 1);
    drag_cells(&fixture, (TsCell){0, 0}, (TsCell){1, 0}, "right shift");
    click_cell(&fixture, 4, 4);
    ck_assert_str_eq(cells_text(&fixture, (TsRect){4, 4, 2, 1}), "1.");
    ck_assert_uint_eq(ts_cells_get(&top->cells, 5, 4), 2);
    ts_edit_remove_layer(fixture.map_document, top);
    click_cell(&fixture, 4, 6);
    ck_assert_str_eq(fixture.map->root.layers.items[1]->name, "top");
    ck_assert_uint_eq(ts_cells_get(&fixture.map->root.layers.items[1]->cells, 5, 6), 2);
    fixture_free(&fixture);
}

TEST(capturing_nothing_gives_a_stamp_that_erases)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_block(&fixture, 3, 1, (uint32_t[]){1, 2, 3});
    click_cell(&fixture, 1, 0);
    drag_cells(&fixture, (TsCell){5, 5}, (TsCell){6, 5}, "right");
    click_cell(&fixture, 1, 0);
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 3, 1}), "1..");
    fixture_free(&fixture);
}

TEST(pasting_into_another_map_brings_the_tilesets_along_in_the_same_step)
{
    g_autofree char *art = g_strdup(test_source_path("tests/fixtures/tiled/everything"));
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' source='%s/tiles.tsx'/>"
        "<tileset firstgid='50' name='own' tilewidth='8' tileheight='8'><image "
        "source='%s/tiles.png'/>"
        "<tile id='1'><properties><property name='material' value='hazard'/></properties></tile>"
        "</tileset><layer name='a' width='3' height='1'><data encoding='csv'>2,0,2147483699</data>"
        "</layer></map>",
        art, art);
    test_write("elsewhere/from.tmx", text);
    Fixture from = fixture_open("elsewhere/from.tmx");
    ts_cells_select_all(from.tools, false);
    g_autoptr(GBytes) clip = ts_clip_of_selection(from.tools);
    fixture_free(&from);

    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const char *before = document_text(fixture.document);
    ck_assert(ts_clip_paste(fixture.tools, clip, false, (TsVec){0, 0}));
    ck_assert_str_eq(document_text(fixture.document), before);
    click_cell(&fixture, 3, 3);
    TsTileRef first = ts_map_tile(fixture.map, gid_at(&fixture, 2, 3));
    TsTileRef last = ts_map_tile(fixture.map, gid_at(&fixture, 4, 3));
    ck_assert(first.id == 1 && g_str_has_suffix(first.tileset->file->path, "everything/tiles.tsx"));
    ck_assert(last.id == 1 && last.flips == TS_FLIP_HORIZONTAL &&
              !last.tileset->sheet.image->missing);
    assert_contains(document_text(fixture.document), "value=\"hazard\"");
    ck_assert(ts_clip_paste(fixture.tools, clip, true, (TsVec){0, 0}));
    ck_assert_uint_eq(gid_at(&fixture, 2, 0), gid_at(&fixture, 4, 3));
    ck_assert_uint_eq(fixture.map->tilesets.count, 3);
    ts_document_undo(fixture.document);
    ts_document_undo(fixture.document);
    ck_assert_str_eq(document_text(fixture.document), before);

    g_autoptr(GBytes) damaged = g_bytes_new_from_bytes(clip, 0, 150);
    ck_assert(!ts_clip_paste(fixture.tools, damaged, false, (TsVec){0, 0}));
    assert_contains(messages_text(fixture.workbench), "clipboard.tmx:2:");
    fixture_free(&fixture);
}

static void note_stroke(TsToolbox *box, const TsLayer *layer, TsRect cells, gpointer noted)
{
    *(TsRect *)noted = cells;
    ts_edit_cells(box->document, layer, &(TsCellEdit){{9, 9}, 4}, 1);
}

TEST(the_hook_hears_of_a_stroke_within_its_step)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    TsRect noted = {0};
    fixture.tools->after_stroke = note_stroke;
    fixture.tools->stroke_data = &noted;
    choose_tile(&fixture, 1);
    drag_cells(&fixture, (TsCell){-2, 1}, (TsCell){3, 1}, "");
    ck_assert(noted.x == 0 && noted.y == 1 && noted.width == 4 && noted.height == 1);
    ck_assert_int_eq(count_of(&fixture, 4), 1);
    ts_document_undo(fixture.document);
    ck_assert_int_eq(count_of(&fixture, 4) + count_of(&fixture, 1), 0);
    fixture_free(&fixture);
}

TEST(the_material_brush_edits_the_tileset_in_one_step)
{
    Fixture fixture = fixture_new();
    choose_block(&fixture, 2, 1, (uint32_t[]){1, 100});
    click_cell(&fixture, 1, 1);
    ts_toolbox_choose_material(fixture.tools, "hazard");
    drag_cells(&fixture, (TsCell){1, 1}, (TsCell){2, 1}, "");
    TsDocument *tileset = ts_workbench_find(fixture.workbench, "game/tilesets/meadow.tsx");
    for (uint32_t gid = 1; gid <= 100; gid += 99) {
        TsPropertyScope scope = ts_tile_scope(ts_map_tile(fixture.map, gid));
        ck_assert_str_eq(ts_scope_find(&scope, "material")->value, "hazard");
    }
    drag_cells(&fixture, (TsCell){1, 1}, (TsCell){1, 1}, "ctrl");
    for (uint32_t gid = 2; gid <= 40; gid++) {
        TsPropertyScope scope = ts_tile_scope(ts_map_tile(fixture.map, gid));
        ck_assert_str_eq(ts_scope_find(&scope, "material")->value, "hazard");
    }
    ts_document_undo(tileset);
    ts_document_undo(tileset);
    ck_assert_str_eq(document_text(tileset), test_read(tileset->path));
    fixture_free(&fixture);
}
