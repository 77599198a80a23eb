#include "editor/tools/wang.h"
#include "tests/editor/fixture.h"

enum { SIDE = 12 };

/* Adds a tile for each way to colour the slots with `low` and `high`. */
static void add_pairs(GString *tiles, int *id, unsigned slots, int low, int high)
{
    for (unsigned choice = 0; choice < 256; choice++) {
        if (choice & ~slots || (!choice && !low)) {
            continue;
        }
        g_string_append_printf(tiles, "<wangtile tileid='%d' wangid='", (*id)++);
        for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
            int color = choice >> slot & 1 ? high : low;
            g_string_append_printf(tiles, slot ? ",%d" : "%d", slots >> slot & 1 ? color : 0);
        }
        g_string_append(tiles, "'/>");
    }
}

/* An empty map with a set of three colours. */
static Fixture fixture_with(const char *grid, const char *type, const char *tiles, const char *more)
{
    g_autofree char *text = g_strdup_printf(
        "<map %s width='%d' height='%d' tilewidth='32' tileheight='32'>"
        "<tileset firstgid='1' name='t' tilewidth='4' tileheight='4'>%s<image "
        "source='%s'/><wangsets>"
        "<wangset name='s' type='%s'><wangcolor name='a'/><wangcolor name='b'/><wangcolor "
        "name='c'/>"
        "%s</wangset></wangsets></tileset><layer name='l' width='%d' height='%d'/></map>",
        grid, SIDE, SIDE, more, test_source_path("data/standard/tilesets/meadow.png"), type, tiles,
        SIDE, SIDE);
    test_write("terrain.tmx", text);
    return fixture_open("terrain.tmx");
}

static void choose_color(const Fixture *fixture, int32_t color)
{
    ts_toolbox_choose_terrain(fixture->tools, (TsTerrainChoice){1, 0, color});
}

static TsWangColors colors_in(const Fixture *fixture, TsCell cell)
{
    TsWang wang = ts_wang_of(fixture->map, fixture->tools->terrain);
    TsWangColors colors;
    ts_wang_colors(&wang, gid_at(fixture, cell.x, cell.y), &colors);
    ts_wang_clear(&wang);
    return colors;
}

static const char *colors_text(const Fixture *fixture, int32_t x, int32_t y)
{
    TsWangColors colors = colors_in(fixture, (TsCell){x, y});
    char *text = test_own(calloc(TS_WANG_SLOTS + 1, 1));
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        text[slot] = (char)('0' + colors.at[slot]);
    }
    return text;
}

/* Every two cells that share a side must agree on its edge and its two corners. */
static void assert_seamless(const Fixture *fixture)
{
    const TsLayer *layer = fixture->map->root.layers.items[0];
    TsWang wang = ts_wang_of(fixture->map, fixture->tools->terrain);
    for (int32_t i = 0; i < 2 * layer->width * layer->height; i++) {
        TsCell cell = {i / 2 % layer->width, i / 2 / layer->width};
        int edge = i % 2 ? 4 : 2;
        TsCell next = ts_lattice_move(fixture->map, cell, TS_WANG_WAYS[edge]);
        TsWangColors own;
        TsWangColors other;
        ts_wang_colors(&wang, gid_at(fixture, cell.x, cell.y), &own);
        ts_wang_colors(&wang, gid_at(fixture, next.x, next.y), &other);
        for (int side = -1; ts_layer_has_cell(fixture->map, layer, next) && side <= 1; side++) {
            if (own.at[edge + side] != other.at[(edge + 4 - side) % TS_WANG_SLOTS]) {
                ck_abort_msg("a seam beside %d, %d", cell.x, cell.y);
            }
        }
    }
    ts_wang_clear(&wang);
}

static void scribble(const Fixture *fixture, int32_t colors, int strokes)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    TsVec size = ts_map_bounds(fixture->map).max;
    for (int i = 0; i < strokes; i++) {
        choose_color(fixture, g_rand_int_range(random, 1, colors + 1));
        double drawn[4];
        for (size_t k = 0; k < TS_COUNT(drawn); k++) {
            drawn[k] = g_rand_double(random);
        }
        TsPointer from = pointer_at(drawn[0] * size.x, drawn[1] * size.y);
        TsPointer to = pointer_at(from.at.x + drawn[2] * 140 - 70, from.at.y + drawn[3] * 140 - 70);
        from.exact = to.exact = i % 4 == 0;
        from.extend = to.extend = colors == 1 && i % 3 == 2;
        drag(fixture, from, to);
        assert_seamless(fixture);
    }
}

TEST(corner_edge_and_mixed_sets_leave_no_seam_on_any_grid)
{
    static const char *const GRIDS[] = {
        "orientation='orthogonal'", "orientation='isometric'",
        "orientation='staggered' staggeraxis='y' staggerindex='odd'",
        "orientation='hexagonal' hexsidelength='16' staggeraxis='x' staggerindex='even'"};
    static const struct {
        const char *type;
        unsigned slots;
    } SETS[] = {{"corner", 0xaa}, {"edge", 0x55}, {"mixed", 0xff}};
    for (size_t i = 0; i < TS_COUNT(GRIDS) * TS_COUNT(SETS); i++) {
        g_autoptr(GString) tiles = g_string_new(NULL);
        add_pairs(tiles, &(int){0}, SETS[i % 3].slots, 0, 1);
        Fixture fixture = fixture_with(GRIDS[i / 3], SETS[i % 3].type, tiles->str, "");
        scribble(&fixture, 1, 20);
        ck_assert_uint_gt(ts_document_steps_done(fixture.document), 4);
        fixture_free(&fixture);
    }
}

TEST(terrains_that_never_meet_get_a_third_between_them)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    int id = 0;
    add_pairs(tiles, &id, 0xaa, 1, 2);
    add_pairs(tiles, &id, 0xaa, 1, 3);
    Fixture fixture = fixture_with("orientation='orthogonal'", "corner", tiles->str, "");
    choose_color(&fixture, 2);
    ts_toolbox_choose(fixture.tools, TS_TOOL_FILL);
    click_cell(&fixture, 0, 0);
    ck_assert_str_eq(colors_text(&fixture, 11, 11), "02020202");
    ts_toolbox_choose(fixture.tools, TS_TOOL_TERRAIN);
    choose_color(&fixture, 3);
    drag(&fixture, pointer_at(161, 161), pointer_at(161, 161));
    ck_assert_str_eq(colors_text(&fixture, 5, 5), "01010103");
    ck_assert_str_eq(colors_text(&fixture, 6, 5), "02020101");
    ck_assert_str_eq(colors_text(&fixture, 7, 5), "02020202");
    scribble(&fixture, 3, 60);
    drag_cells(&fixture, (TsCell){1, 1}, (TsCell){1, 1}, "ctrl");
    int32_t painted = fixture.tools->terrain.color;
    choose_color(&fixture, painted % 3 + 1);
    drag_cells(&fixture, (TsCell){1, 1}, (TsCell){1, 1}, "right");
    ck_assert_int_eq(fixture.tools->terrain.color, painted);
    fixture_free(&fixture);
}

TEST(a_drag_with_edges_joins_the_cells_that_it_passes_with_tiles_that_may_be_turned)
{
    Fixture fixture = fixture_with("orientation='orthogonal'", "edge",
                                   "<wangtile tileid='0' wangid='1,0,0,0,0,0,0,0'/>"
                                   "<wangtile tileid='1' wangid='1,0,0,0,1,0,0,0'/>"
                                   "<wangtile tileid='2' wangid='1,0,1,0,0,0,0,0'/>",
                                   "<transformations hflip='0' vflip='0' rotate='1'/>");
    choose_color(&fixture, 1);
    ts_toolbox_press(fixture.tools, pointer_in(&fixture, 1, 1));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 3, 1));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 3, 2));
    ts_toolbox_release(fixture.tools);
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 5, 4}), ".....|.123.|...1.|.....");
    ck_assert_uint_eq(gid_at(&fixture, 1, 1), 1 | TS_FLIP_DIAGONAL | TS_FLIP_HORIZONTAL);
    assert_seamless(&fixture);
    fixture_free(&fixture);
}

TEST(the_standard_ground_is_painted_cell_by_cell)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    ts_toolbox_choose(fixture.tools, TS_TOOL_TERRAIN);
    click_cell(&fixture, 3, 3);
    ck_assert_uint_ne(gid_at(&fixture, 3, 3), 0);
    ck_assert_str_eq(colors_text(&fixture, 3, 3), "00000000");
    ck_assert_int_eq(count_of(&fixture, 0), 80 * 80 - 1);
    drag_cells(&fixture, (TsCell){4, 3}, (TsCell){5, 3}, "");
    ck_assert_str_eq(colors_text(&fixture, 3, 3), "00100000");
    ck_assert_str_eq(colors_text(&fixture, 4, 3), "00100010");
    ts_toolbox_choose(fixture.tools, TS_TOOL_BLOCK);
    drag_cells(&fixture, (TsCell){0, 8}, (TsCell){5, 9}, "");
    ck_assert_str_eq(colors_text(&fixture, 0, 9), "11111111");
    ck_assert_str_eq(colors_text(&fixture, 5, 8), "00001110");
    ts_toolbox_choose(fixture.tools, TS_TOOL_TERRAIN);
    drag_cells(&fixture, (TsCell){4, 3}, (TsCell){4, 3}, "shift");
    ck_assert_uint_eq(gid_at(&fixture, 4, 3), 0);
    ck_assert_str_eq(colors_text(&fixture, 5, 3), "00000000");
    scribble(&fixture, 1, 30);
    fixture_free(&fixture);
}

TEST_WITH_PUBLIC_FILES(the_desert_of_tiled_stays_seamless_under_its_four_terrains)
{
    Fixture fixture =
        fixture_open(test_source_path("../shared/tmx/public/tiled/examples/desert.tmx"));
    choose_color(&fixture, 1);
    assert_seamless(&fixture);
    scribble(&fixture, 4, 500);
    fixture_free(&fixture);
}
