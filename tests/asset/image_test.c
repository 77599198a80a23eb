#include "asset/assets.h"
#include "tests/support/test.h"

static TsBuffer fixture(const char *extension)
{
    TsBuffer bytes = {0};
    const char *name = test_own(ts_format("tests/fixtures/images/quarters.%s", extension));
    ck_assert(ts_files_read(test_files(), test_source_path(name), &bytes, NULL));
    test_own(bytes.data);
    return bytes;
}

static const char *const FORMATS[] = {"png", "jpg", "bmp", "runs.bmp", "gif"};

TEST(each_format_gives_the_same_quarters)
{
    static const uint32_t QUARTERS[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffff00};
    for (size_t i = 0; i < TS_COUNT(FORMATS); i++) {
        TsBuffer bytes = fixture(FORMATS[i]);
        TsImage image = {0};
        ck_assert_ptr_null(ts_image_decode(&image, bytes.data, bytes.size));
        ck_assert_int_eq(image.width, 16);
        for (size_t n = 0; n < 4; n++) { /* JPEG is a little off */
            uint32_t pixel = image.pixels[(4 + n / 2 * 8) * 16 + 4 + n % 2 * 8];
            ck_assert_uint_eq(pixel & 0xfcfcfcfc, QUARTERS[n] & 0xfcfcfcfc);
        }
        ts_image_release(&image);
    }
}

TEST(runs_of_four_bits_repeat_spell_out_and_jump)
{
    static const unsigned char BMP[] = {
        'B',      'M', [10] = 62, [14] = 40, [18] = 4, [22] = 2, [26] = 1, [28] = 4, [30] = 2,
        [54] = 0, 0,   255,       0,         255,      0,        0,        0, /* red and blue */
        0,        3,   0x10,      0x10,      0,        0,        0,        2,        1,
        0,        3,   0x01,      0,         1};
    static const uint32_t PIXELS[] = {0,          0xffff0000, 0xff0000ff, 0xffff0000,
                                      0xff0000ff, 0xffff0000, 0xff0000ff, 0};
    TsImage image = {0};
    ck_assert_ptr_null(ts_image_decode(&image, BMP, sizeof BMP));
    ck_assert(memcmp(image.pixels, PIXELS, sizeof PIXELS) == 0);
    ts_image_release(&image);
    assert_contains(ts_image_decode(&image, BMP, sizeof BMP - 3), "cut off");
}

TEST(bad_images_are_refused_with_the_cause)
{
    TsImage image = {0};
    TsBuffer png = fixture("png");
    assert_contains(ts_image_decode(&image, png.data, png.size - 30), "damaged or cut off");
    assert_contains(ts_image_decode(&image, "<svg/>", 6), "not a PNG, JPEG, BMP or GIF");
    TsBuffer jpeg = fixture("jpg");
    assert_contains(ts_image_decode(&image, jpeg.data, jpeg.size - 12), "damaged or cut off");
    TsBuffer gif = fixture("gif");
    gif.data[7] = gif.data[9] = 0x3f; /* a tiny file that declares 16,144 pixels a side */
    assert_contains(ts_image_decode(&image, gif.data, gif.size), "damaged or cut off");
    gif.data[7] = 0x40;
    assert_contains(ts_image_decode(&image, gif.data, gif.size), "limit of 16,384 pixels");
    ck_assert_ptr_null(image.pixels);
}

TEST(the_cache_shares_an_image_and_reloads_it_in_place)
{
    TsAssets *assets = ts_assets_new(test_files());
    TsReport report = {0};
    const TsImage *image = ts_assets_image(assets, "a.png", 0, &report, "m.tmx", 3);
    assert_reported(&report, "m.tmx:3: warning: cannot use the image \"a.png\": No such file");
    ck_assert(image->missing);
    ck_assert_ptr_eq(ts_assets_image(assets, "x/../a.png", 0, NULL, NULL, 0), image);
    const TsImage *keyed = ts_assets_image(assets, "a.png", 0xff123456, NULL, NULL, 0);
    ck_assert_uint_ne(keyed->id, image->id);

    uint32_t revision = image->revision;
    uint32_t pixels[] = {0xff123456, 0x80abcdef};
    TsBuffer png = {0};
    ts_image_encode_png(&(TsImage){2, 1, pixels}, &png);
    ck_assert(ts_disk_write_buffer("a.png", &png, NULL));
    ck_assert(ts_assets_reload(assets, "a.png", &report) &&
              !ts_assets_reload(assets, "b.png", &report));
    assert_clean(&report);
    ck_assert(!image->missing && image->revision > revision);
    ck_assert_mem_eq(image->pixels, pixels, sizeof pixels);
    ck_assert_uint_eq(keyed->pixels[0], 0);

    ck_assert_ptr_null(ts_assets_font(assets, "a.png", &report, "p", 1));
    assert_reported(&report, "p:1: warning: cannot use the font \"a.png\"");
    ts_buffer_free(&png);
    ts_assets_free(assets);
}
