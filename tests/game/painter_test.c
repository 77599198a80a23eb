#include "game/video/painter.h"
#include "tests/game/probes.h"

#define BLACK 0xff000000U

enum { SIDE = 32 };

static uint32_t pixel(const TsImage *image, int x, int y)
{
    return image->pixels[y * image->width + x];
}

static TsImage blank(int width, int height)
{
    return (TsImage){width, height,
                     test_own(ts_alloc((size_t)width * (size_t)height, sizeof(uint32_t)))};
}

/* Opaque, and no two pixels alike. */
static TsImage numbered(void)
{
    TsImage image = blank(8, 8);
    for (uint32_t i = 0; i < 64; i++) {
        image.pixels[i] = BLACK | (i + 1) * 0x030201U;
    }
    return image;
}

static TsDrawList new_list(void)
{
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    return list;
}

static TsImage painted(TsDrawList *list)
{
    TsImage target = blank(SIDE, SIDE);
    ck_assert(ts_paint_image(&target, list, NULL));
    ts_draw_free(list);
    return target;
}

static void assert_color(uint32_t color, uint32_t expected)
{
    for (int shift = 0; shift < 32; shift += 8) {
        int difference = (int)(color >> shift & 0xff) - (int)(expected >> shift & 0xff);
        ck_assert_msg(abs(difference) <= 3, "%08x is not near %08x", color, expected);
    }
}

static void assert_shows(const TsImage *image, TsRect source, TsAffine place)
{
    TsDrawList list = new_list();
    ts_draw_quad(&list, image, source, place, TS_WHITE);
    TsImage target = painted(&list);
    for (int y = 0; y < source.height; y++) {
        for (int x = 0; x < source.width; x++) {
            TsVec at = ts_affine_apply(place, (TsVec){x + 0.5, y + 0.5});
            ck_assert_uint_eq(pixel(&target, ts_floor(at.x), ts_floor(at.y)),
                              pixel(image, source.x + x, source.y + y));
        }
    }
    int covered = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        covered += target.pixels[i] != BLACK;
    }
    ck_assert_double_eq(covered,
                        fabs(ts_vec_cross(place.x, place.y)) * source.width * source.height);
}

TEST(all_eight_flips_are_exact_at_whole_scales)
{
    TsImage image = numbered();
    for (int i = 0; i < 24; i++) {
        int scale = 1 + i / 8;
        double across = i & 1 ? -scale : scale;
        double down = i & 2 ? -scale : scale;
        TsAffine straight = {{across, 0}, {0, down}, {16, 16}};
        TsAffine swapped = {{0, down}, {across, 0}, {16, 16}};
        assert_shows(&image, (TsRect){1, 2, 5, 2}, i & 4 ? swapped : straight);
    }
}

TEST(tiles_leave_no_seam_and_no_overlap_at_any_offset_or_scale)
{
    TsImage image = blank(4, 4);
    memset(image.pixels, 0xff, 16 * sizeof(uint32_t));
    for (int i = 0; i < 40; i++) {
        TsDrawList list = new_list();
        double scale = 1 + i * 0.07;
        list.transform = (TsAffine){{scale, 0}, {0, scale}, {-i / 16.0, -i / 7.0}};
        for (int y = 0; y < 48; y += 4) {
            for (int x = 0; x < 48; x += 4) {
                ts_draw_quad(&list, &image, ts_image_rect(&image), ts_affine_at((TsVec){x, y}),
                             0x80ffffffU);
            }
        }
        TsImage target = painted(&list);
        for (int at = 0; at < SIDE * SIDE; at++) {
            assert_color(target.pixels[at], 0xff808080U);
        }
    }
}

TEST(blend_modes_respect_alpha_and_tint_however_a_quad_is_turned)
{
    static const struct {
        TsBlendMode blend;
        uint32_t source, tint, expected;
    } cases[] = {
        {TS_BLEND_NORMAL, 0xffff8000U, 0xff80ffffU, 0xff808000U},
        {TS_BLEND_NORMAL, 0xffff0000U, 0x80ffffffU, 0xffbf4040U},
        {TS_BLEND_ADD, 0x80400000U, TS_WHITE, 0xffa08080U},
        {TS_BLEND_MULTIPLY, 0xffff8000U, TS_WHITE, 0xff804000U},
        {TS_BLEND_MULTIPLY, 0x00ffffffU, TS_WHITE, 0xff808080U},
        {TS_BLEND_MULTIPLY, 0xffff0000U, 0x80ffffffU, 0xff804040U},
    };
    static const TsAffine places[] = {
        {{8, 0}, {0, 8}, {8, 8}},
        {{-8, 0}, {0, 8}, {24, 8}},
        {{0, 8}, {8, 0}, {8, 8}},
        {{6, 6}, {-6, 6}, {17, 6}},
    };
    TsImage image = blank(2, 2);
    for (size_t i = 0; i < TS_COUNT(cases) * TS_COUNT(places); i++) {
        size_t which = i / TS_COUNT(places);
        for (int at = 0; at < 4; at++) {
            image.pixels[at] = cases[which].source;
        }
        TsDrawList list = new_list();
        ts_draw_fill_box(&list, (TsBox){{0, 0}, {SIDE, SIDE}}, 0xff808080U);
        list.blend = cases[which].blend;
        ts_draw_quad(&list, &image, ts_image_rect(&image), places[i % TS_COUNT(places)],
                     cases[which].tint);
        TsImage target = painted(&list);
        assert_color(pixel(&target, 15, 14), cases[which].expected);
        assert_color(pixel(&target, 2, 2), 0xff808080U);
    }
}

TEST(fills_and_lines_keep_their_order_among_quads)
{
    TsImage image = numbered();
    TsDrawList list = new_list();
    ts_draw_fill(&list, (TsVec[]){{0, 0}, {30, 0}, {0, 30}}, 3, 0xffff0000U);
    ts_draw_quad(&list, &image, ts_image_rect(&image), TS_AFFINE_IDENTITY, TS_WHITE);
    ts_draw_lines(&list, (TsVec[]){{0, 5}, {30, 5}}, 2, false, 2, 0xff00ff00U);
    TsImage target = painted(&list);
    ck_assert_uint_eq(pixel(&target, 1, 0), image.pixels[1]);
    ck_assert_uint_eq(pixel(&target, 1, 4), 0xff00ff00U);
    ck_assert_uint_eq(pixel(&target, 10, 10), 0xffff0000U);
    ck_assert_uint_eq(pixel(&target, 20, 20), BLACK);
}

/* The software renderer blits upright quads, and batches the others as a GPU's does all. */
TEST(quads_of_one_image_go_in_one_batch)
{
    TsImage images[] = {numbered(), numbered()};
    images[1].id++;
    TsDrawList list = new_list();
    for (int i = 0; i < 200; i++) {
        ts_draw_quad(&list, &images[i / 100], (TsRect){i % 4, 0, 4, 4},
                     (TsAffine){{1, 1}, {-1, 1}, {16, 9}}, BLACK | (uint32_t)i);
    }
    painted(&list);
    ck_assert_int_eq(game_take_calls().batches, 2);
}

TEST(a_changed_image_is_uploaded_again)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    TsPainter *painter = ts_painter_new(renderer);
    TsImage image = numbered();
    TsDrawList list = new_list();
    ts_draw_quad(&list, &image, ts_image_rect(&image), TS_AFFINE_IDENTITY, TS_WHITE);
    for (image.revision = 0; image.revision < 2; image.revision++) {
        image.pixels[0] = 0xff123400U + image.revision;
        ts_painter_paint(painter, &list, NULL);
        SDL_RenderFlush(renderer);
        ck_assert_uint_eq(*(const uint32_t *)surface->pixels, image.pixels[0]);
    }
    ts_draw_free(&list);
    ts_painter_free(painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

TEST(a_quad_far_larger_than_the_target_shows_the_right_part)
{
    TsImage image = numbered();
    for (int flip = -1; flip <= 1; flip += 2) {
        TsDrawList list = new_list();
        TsAffine place = {{flip * 1e6, 0}, {0, 1e6}, {flip * -1.5e6, -2.5e6}};
        ts_draw_quad(&list, &image, ts_image_rect(&image), place, TS_WHITE);
        TsImage target = painted(&list);
        ck_assert_uint_eq(pixel(&target, 9, 9), pixel(&image, 1, 2));
    }
}

TEST(a_wide_picture_scrolls_a_pixel_at_a_time)
{
    TsImage image = blank(5000, 1);
    for (uint32_t x = 0; x < 5000; x++) {
        image.pixels[x] = BLACK | x;
    }
    for (int scroll = 0; scroll < 4900; scroll += 97) {
        TsDrawList list = new_list();
        ts_draw_quad(&list, &image, ts_image_rect(&image), ts_affine_at((TsVec){-scroll, 0}),
                     TS_WHITE);
        ck_assert_mem_eq(painted(&list).pixels, image.pixels + scroll, SIDE * sizeof(uint32_t));
    }
}
