#include "base/random.h"
#include "tests/support/maps.h"

static int32_t between(TsRandom *random, int32_t low, int32_t high)
{
    return low + (int32_t)ts_random_below(random, (uint32_t)(high - low + 1));
}

static TsMap *random_grid(TsRandom *random)
{
    TsMap *map =
        ts_map_new(test_assets(), "m.tmx", 7, 5, between(random, 8, 40), between(random, 8, 40));
    map->orientation = (TsOrientation)between(random, TS_ORTHOGONAL, TS_OBLIQUE);
    map->stagger_axis = (TsStaggerAxis)between(random, 0, 1);
    map->stagger_index = (TsStaggerIndex)between(random, 0, 1);
    map->hex_side = between(random, 0, 7);
    map->skew = (TsCell){between(random, -7, 7), between(random, -7, 7)};
    return test_own_file(map->file);
}

static TsVec random_point(TsRandom *random)
{
    return (TsVec){ts_random_between(random, -200, 200), ts_random_between(random, -200, 200)};
}

static bool holds(TsRect cells, TsCell cell)
{
    return !ts_rect_is_empty(ts_rect_intersection(cells, (TsRect){cell.x, cell.y, 1, 1}));
}

TEST(a_pixel_lies_in_the_clockwise_outline_of_its_cell)
{
    TsRandom random = ts_random_seeded(1, 0);
    for (int i = 0; i < 200; i++) {
        const TsMap *map = random_grid(&random);
        for (int j = 0; j < 20; j++) {
            TsVec pixel = random_point(&random);
            TsCell cell = ts_cell_at(map, pixel);
            TsVec corners[TS_MOST_CELL_CORNERS];
            size_t count = ts_cell_outline(map, cell, corners);
            bool inside = ts_box_contains(ts_cell_box(map, cell), pixel);
            for (size_t k = 0; k < count; k++) {
                TsVec edge = ts_vec_sub(corners[(k + 1) % count], corners[k]);
                inside &= ts_vec_cross(edge, ts_vec_sub(pixel, corners[k])) >= -1e-9 &&
                          !ts_vec_is_zero(edge);
            }
            ck_assert_msg(inside, "grid %d, point %d", i, j);
            ck_assert_double_eq_tol(
                ts_vec_distance(ts_position_to_pixel(map, ts_pixel_to_position(map, pixel)), pixel),
                0, 1e-9);
        }
    }
}

static void add_random_tileset(TsMap *map, TsRandom *random)
{
    const char *path = test_own(ts_format("%p.tsx", (void *)map));
    test_write(path, test_own(ts_format("<tileset tilewidth='%d' tileheight='%d' "
                                        "tilerendersize='%s'><tileoffset x='%d' y='%d'/></tileset>",
                                        between(random, 4, 90), between(random, 4, 90),
                                        between(random, 0, 3) ? "tile" : "grid",
                                        between(random, -30, 30), between(random, -30, 30))));
    TsTilesetLink *link = ts_tileset_link_new(map, path, NULL);
    ts_list_insert(map->file, &map->tilesets, 0, link);
}

TEST(ranges_of_cells_leave_out_nothing_that_shows)
{
    TsRandom random = ts_random_seeded(2, 0);
    for (int i = 0; i < 100; i++) {
        TsMap *map = random_grid(&random);
        add_random_tileset(map, &random);
        TsBox box = ts_box_around(random_point(&random), (TsVec){11.3, 7.7});
        TsRect touching = ts_cells_touching(map, box);
        TsRect reaching = ts_cells_reaching(map, box);
        TsCell centre = ts_cell_at(map, box.min);
        bool complete = true;
        for (int n = 0; n < 61 * 61; n++) {
            TsCell cell = {centre.x + n % 61 - 30, centre.y + n / 61 - 30};
            TsTileRef tile = ts_map_tile(map, 1 | ts_random_below(&random, 16) << 28);
            TsBox own = {{0, 0}, ts_tileset_picture(tile.tileset, 0).size};
            complete &= holds(touching, cell) || !ts_box_touches(ts_cell_box(map, cell), box);
            complete &=
                holds(reaching, cell) ||
                !ts_box_touches(ts_affine_bounds(ts_tile_transform(map, cell, tile), own), box);
        }
        ck_assert_msg(complete, "grid %d", i);
    }
}

TEST(objects_are_outlined_as_drawn)
{
    const TsMap *map = test_map(
        "", "<objectgroup><object id='1' x='10' y='20' width='4' height='2' rotation='90'/>"
            "<object id='2' width='4' height='12'><capsule/></object>"
            "<object id='3' x='1' y='1'><polyline points='0,0 -3,5'/></object>"
            "<object id='4' x='3' y='4'><point/></object></objectgroup>");
    static const char *const BOXES[] = {"8,20,2,4", "0,0,4,12", "-2,1,3,5", "3,4,0,0"};
    for (int32_t id = 1; id <= 4; id++) {
        ck_assert_str_eq(test_box_text(ts_object_bounds(map, ts_map_object(map, id))),
                         BOXES[id - 1]);
    }
    TsOutline outline = {0};
    ts_object_outline(map, ts_map_object(map, 2), &outline);
    for (size_t i = 0; i < outline.count; i++) {
        TsVec on_axis = {2, ts_clamp(outline.items[i].y, 2, 10)};
        ck_assert_double_eq_tol(ts_vec_distance(outline.items[i], on_axis), 2, 1e-9);
    }
    ck_assert_uint_gt(outline.count, 16);
    ts_array_free(&outline);
}

TEST(shapes_follow_an_isometric_or_oblique_grid)
{
    static const char SQUARE[] =
        "<objectgroup><object id='1' x='8' y='0' width='8' height='8'/></objectgroup>";
    static const char *const GRIDS[] = {"orientation='isometric'",
                                        "orientation='oblique' skewx='4' skewy='2'"};
    static const char *const BOXES[] = {"8,4,8,8", "8,2,12,10"};
    for (size_t i = 0; i < TS_COUNT(GRIDS); i++) {
        const TsMap *map = test_map(GRIDS[i], SQUARE);
        ck_assert_str_eq(test_box_text(ts_object_bounds(map, ts_map_object(map, 1))), BOXES[i]);
        ck_assert_str_eq(test_box_text(ts_cell_box(map, (TsCell){1, 0})), BOXES[i]);
    }
}

TEST(an_image_layers_old_position_counts_without_an_offset)
{
    const TsMap *map = test_map("", "<group offsetx='1'><imagelayer id='1' x='5'/><imagelayer "
                                    "id='2' x='5' offsetx='2'/></group>");
    ck_assert_double_eq(ts_layer_offset(map, ts_map_layer(map, 1)).x, 6);
    ck_assert_double_eq(ts_layer_offset(map, ts_map_layer(map, 2)).x, 3);
}

TEST(a_grid_agrees_with_a_plain_array)
{
    enum { SIDE = 70, ORIGIN = -37 };
    static uint32_t model[SIDE][SIDE];
    static uint32_t gids[SIDE * SIDE];
    TsRandom random = ts_random_seeded(3, 0);
    TsCells cells = {0};
    for (int i = 0; i < 200; i++) {
        TsRect rect = {between(&random, 0, 34), between(&random, 0, 34), between(&random, 0, 35),
                       between(&random, 0, 35)};
        for (int32_t n = 0; n < rect.width * rect.height; n++) {
            gids[n] = model[rect.y + n / rect.width][rect.x + n % rect.width] =
                i % 3 ? 0 : (uint32_t)n;
        }
        ck_assert(ts_cells_set_rect(
            &cells, (TsRect){rect.x + ORIGIN, rect.y + ORIGIN, rect.width, rect.height}, gids));
        ck_assert_uint_eq(ts_cells_get(&cells, rect.y + ORIGIN, rect.x + ORIGIN),
                          model[rect.x][rect.y]);
        ts_cells_get_rect(&cells, (TsRect){ORIGIN, ORIGIN, SIDE, SIDE}, gids);
        ck_assert(memcmp(gids, model, sizeof model) == 0);
    }
    ts_cells_free(&cells);
}
