/* The pictures of maps that are each modelled on a fault that some loader has had. */
#include "tests/paint/pixels.h"

static const char *colours_of(const char *name, int step)
{
    return test_colours(test_picture(test_fixture(test_own(ts_format("cases/%s", name)))), step);
}

TEST(each_case_has_its_colours)
{
    static const struct {
        const char *file;
        int step;
        const char *colours;
    } CASES[] = {
        {"argb-colours/map.tmx", 8, "B"},
        {"backslash-path/map.tmx", 8, "G"},
        {"csv-commas/map.tmx", 8, "RG BY"},
        {"csv-commas/one-line.tmx", 8, "RG BY"},
        {"csv-commas/comma-then-end.tmx", 8, "RG BY"},
        {"empty-layers/map.tmx", 8, "."},
        {"flip-flags-order/map.tmx", 4, "RGGRBYYBRBBRGYYG BYYBRGGRGYYGRBBR"},
        {"flipped-tile-object/map.tmx", 4, "...... ...... ..GR.. ..YB.. ...... ......"},
        {"template-gid-remap/map.tmx", 8, "BG"},
        {"tileset-image-widened/map.tmx", 8, "RGWB"},
        {"tsx-relative-image/map.tmx", 8, "G"},
        {"unknown-xml-on-save/map.tmx", 8, "R"},
        {"xml-tile-without-gid/map.tmx", 8, "R..Y"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        const char *colours = colours_of(CASES[i].file, CASES[i].step);
        ck_assert_msg(strcmp(colours, CASES[i].colours) == 0, "%s: %s", CASES[i].file, colours);
    }
}

TEST(group_inheritance)
{
    const TsImage *picture = test_picture(test_fixture("cases/group-inheritance/map.tmx"));
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            bool inside = x >= 12 && x < 20 && y >= 6 && y < 14;
            ck_assert_uint_eq(test_pixel(picture, x, y), inside ? 0x40ff0000 : 0);
        }
    }
}

TEST(flipped_animated_tile)
{
    const TsMap *map = test_fixture("cases/flipped-animated-tile/map.tmx");
    static const char *const ROWS[] = {"RBBR", "GBBG", "RBBR"};
    for (int64_t i = 0; i < 3; i++) {
        TsView view = {.size = {16, 4}, .scale = 1, .milliseconds = 50 + 100 * i};
        ck_assert_str_eq(test_colours(test_view(map, view), 4), ROWS[i]);
    }
}
