#include "draw/text.h"
#include "tests/support/maps.h"

static TsTextStyle plain_style(void)
{
    return (TsTextStyle){ts_assets_font(test_assets(), TS_DEFAULT_FONT, NULL, NULL, 0), 16,
                         TS_WHITE};
}

TEST(text_wraps_at_spaces_or_else_within_a_word)
{
    TsTextStyle style = plain_style();
    TsVec one = ts_text_measure("oo oo", &style);
    ck_assert_double_gt(one.x, 0);
    ck_assert_double_eq(ts_text_measure("oo oo\n", &style).y, 2 * one.y);
    style.wrap = true;
    style.box.x = one.x + 1;
    ck_assert_double_eq(ts_text_measure("oo oo oo", &style).x, one.x);
    ck_assert_double_eq(ts_text_measure("oo oo oo", &style).y, 2 * one.y);
    style.box.x = 1;
    ck_assert_double_eq(ts_text_measure("ooo", &style).y, 3 * one.y);
}

TEST(a_justified_line_reaches_the_far_side)
{
    TsTextStyle style = plain_style();
    double letter = ts_text_measure("o", &style).x;
    style.box.x = ts_text_measure("o o oo", &style).x;
    style.wrap = true;
    style.across = TS_TEXT_JUSTIFY;
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_text(&list, "o o ooo", &style, TS_AFFINE_IDENTITY);
    ck_assert_uint_eq(list.commands.count, 5);
    ck_assert_double_eq_tol(list.commands.items[1].quad.transform.origin.x, style.box.x - letter,
                            3);
    ck_assert_double_eq(list.commands.items[2].quad.transform.origin.x,
                        list.commands.items[0].quad.transform.origin.x);
    ts_draw_free(&list);
}

TEST(glyphs_keep_their_places_as_the_atlas_grows)
{
    TsFont *font = plain_style().font;
    const TsImage *atlas = ts_font_atlas(font);
    TsRect first = ts_font_glyph(font, 'H', (TsGlyphStyle){16}).source;
    size_t size = (size_t)first.width * sizeof *atlas->pixels;
    void *row = test_own(ts_strndup((const char *)atlas->pixels, size));
    int32_t height = atlas->height;
    for (uint32_t character = 'A'; character <= 'Z'; character++) {
        ts_font_glyph(font, character, (TsGlyphStyle){TS_LARGEST_GLYPH_SIZE, true, true});
    }
    ck_assert_int_gt(atlas->height, height);
    ck_assert_mem_eq(atlas->pixels, row, size);
    ck_assert_int_eq(ts_font_glyph(font, 'H', (TsGlyphStyle){16}).source.x, first.x);
}

TEST(a_letter_that_the_font_lacks_comes_from_another)
{
    TsFont *font = plain_style().font;
    ck_assert(!ts_font_has(font, 0x4e2d));
    ck_assert_ptr_eq(ts_font_for(font, 'a'), font);
    ck_assert_ptr_eq(ts_font_for(font, 0x10fffd), font);
    ck_assert_msg(ts_font_has(ts_font_for(font, 0x4e2d), 0x4e2d), "no Chinese font is installed");
}

TEST(chinese_wraps_between_characters_but_keeps_punctuation_with_its_word)
{
    TsTextStyle style = plain_style();
    TsVec three = ts_text_measure("一二三", &style);
    style.wrap = true;
    style.box.x = three.x + 1;
    ck_assert_double_eq(ts_text_measure("a 一二三四五", &style).y, 2 * three.y);
    ck_assert_double_eq(ts_text_measure("一二三四", &style).x, three.x);
    ck_assert_double_eq(ts_text_measure("一二三。", &style).x, three.x * 2 / 3);
    ck_assert_double_eq(ts_text_measure("一二「三", &style).x, three.x * 2 / 3);
}

TEST(an_outline_lies_under_every_letter_that_is_shown)
{
    TsTextStyle style = plain_style();
    const char *text = "abc";
    style.outline = 0xff000000U;
    style.end = text + 2;
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_text(&list, text, &style, TS_AFFINE_IDENTITY);
    ck_assert_uint_eq(list.commands.count, 4);
    const TsDrawCommand *commands = list.commands.items;
    ck_assert(commands[1].color == style.outline && commands[3].color == TS_WHITE);
    ck_assert_int_eq(commands[1].quad.source.width, commands[3].quad.source.width + 2);
    ck_assert_double_eq(commands[1].quad.transform.origin.x + 1,
                        commands[3].quad.transform.origin.x);
    ts_draw_free(&list);
}

TEST(a_trimmed_atlas_never_fills_up)
{
    TsFont *font = plain_style().font;
    for (int32_t size = 150; size <= TS_LARGEST_GLYPH_SIZE; size++) {
        ts_font_trim(font);
        for (uint32_t character = 'A'; character <= 'H'; character++) {
            ck_assert_int_gt(ts_font_glyph(font, character, (TsGlyphStyle){size}).source.width, 0);
        }
    }
}
