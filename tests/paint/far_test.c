/* What is painted from afar must look like what the drawing commands give. */
#include "base/random.h"
#include "editor/paint/tile_painter.h"
#include "tests/paint/pixels.h"

/* A red, a green, a blue and a yellow tile, and then all four as one tile twice a cell's size. */
#define SHEETS                                                                                     \
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='q.png'/></tileset>"         \
    "<tileset firstgid='5' tilewidth='16' tileheight='16'><tileoffset x='-4' y='2'/>"              \
    "<image source='q.png'/></tileset><layer name='a' offsetx='4'><data encoding='csv'/></layer>"

static TsMap *random_map(const char *attributes, uint32_t kinds)
{
    TsBuffer png = {0};
    ck_assert(ts_files_read(
        test_files(), test_source_path("tests/fixtures/tiled/everything/tiles.png"), &png, NULL));
    ck_assert(ts_disk_write_buffer("q.png", &png, NULL));
    ts_buffer_free(&png);
    TsMap *map = test_map(attributes, SHEETS);
    TsRandom random = ts_random_seeded(7, 0);
    for (int32_t i = 0; i < 40 * 40; i++) {
        uint32_t id = ts_random_below(&random, kinds + 1);
        uint32_t flips = id ? ts_random_below(&random, 4) << 30 : 0;
        ts_cells_set(&map->root.layers.items[0]->cells, i % 40 - 20, i / 40 - 20, id | flips);
    }
    return map;
}

static const uint32_t *from_afar(const TsMap *map, TsView view)
{
    int width = (int)view.size.x;
    uint32_t *pixels = test_own(ts_alloc((size_t)(view.size.x * view.size.y), sizeof *pixels));
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, width, (int)view.size.y, width * 4);
    cairo_t *cairo = cairo_create(surface);
    TsTilePainter *painter = ts_tile_painter_new();
    ck_assert(ts_paint_far_layer(painter, cairo, map, map->root.layers.items[0], &view));
    ts_tile_painter_free(painter);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return pixels;
}

static int differences(const TsMap *map, TsView view)
{
    const uint32_t *pixels = from_afar(map, view);
    const TsImage *expected = test_view(map, view);
    int count = 0;
    int painted = 0;
    for (int i = 0; i < expected->width * expected->height; i++) {
        count += pixels[i] != expected->pixels[i];
        painted += pixels[i] != 0;
    }
    ck_assert_int_gt(painted, expected->width * expected->height / 8);
    return count;
}

TEST(overlapping_flipped_tiles_in_each_render_order)
{
    static const char *const ORDERS[] = {"right-down", "right-up", "left-down", "left-up"};
    for (size_t i = 0; i < TS_COUNT(ORDERS); i++) {
        const TsMap *map =
            random_map(test_own(ts_format("infinite='1' renderorder='%s'", ORDERS[i])), 5);
        ck_assert_int_eq(differences(map, (TsView){{-170, -30}, {120, 90}, 1}), 0);
        ck_assert_int_eq(differences(map, (TsView){{-100, -60}, {120, 90}, 0.5}), 0);
    }
}

TEST(every_orientation)
{
    static const char *const SHAPES[] = {
        "orientation='isometric'",
        "orientation='staggered' staggeraxis='x' staggerindex='even'",
        "orientation='staggered' staggeraxis='y' staggerindex='odd'",
        "orientation='hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='odd'",
        "orientation='hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='even'",
        "orientation='oblique' skewx='2'",
    };
    for (size_t i = 0; i < TS_COUNT(SHAPES); i++) {
        const TsMap *map = random_map(test_own(ts_format("infinite='1' %s", SHAPES[i])), 4);
        ck_assert_msg(differences(map, (TsView){{-60, -60}, {70, 70}, 0.5}) == 0, "%s", SHAPES[i]);
    }
}

TEST(a_tiny_tile_is_a_dot_of_its_mean_colour)
{
    TsMap *map = random_map("infinite='1'", 4);
    ck_assert_int_eq(differences(map, (TsView){{-164, -160}, {44, 44}, 0.125}), 0);
    ts_cells_set(&map->root.layers.items[0]->cells, 0, 0, 5);
    ck_assert_uint_eq(from_afar(map, (TsView){{4, 0}, {1, 1}, 0.125})[0], 0xff7f7f3f);
}

TEST(pieces_of_a_view_meet_without_seams_at_any_zoom)
{
    const TsMap *map = random_map("infinite='1'", 5);
    for (int percent = 3; percent < 100; percent += 8) {
        double scale = percent / 100.;
        const uint32_t *whole = from_afar(map, (TsView){{-8 / scale, 0}, {32, 4}, scale});
        const uint32_t *right = from_afar(map, (TsView){{8 / scale, 0}, {16, 4}, scale});
        for (int i = 0; i < 16 * 4; i++) {
            ck_assert_uint_eq(right[i], whole[i / 16 * 32 + 16 + i % 16]);
        }
    }
}
