#include "base/text.h"
#include "tests/support/test.h"

TEST(compares_words_in_any_case)
{
    ck_assert(ts_equal(NULL, NULL) && !ts_equal("", NULL));
    ck_assert(ts_equal_any_case("Solid", "sOLID") && !ts_equal_any_case("solid", "soli"));
    ck_assert(ts_is_word("\tSolid \r\n", "solid") && !ts_is_word("solid rock", "solid"));
}

TEST(takes_words_from_a_list)
{
    const char *list = " a,, b\n";
    ck_assert_str_eq(test_own(ts_next_word(&list)), "a");
    ck_assert_str_eq(test_own(ts_next_word(&list)), "b");
    ck_assert_ptr_null(ts_next_word(&list));
}

TEST(every_character_survives_utf8)
{
    TsBuffer text = {0};
    uint32_t wrong = 0;
    for (uint32_t character = 1; character <= 0x10ffff; character++) {
        character = character == 0xd800 ? 0xe000 : character;
        ts_buffer_truncate(&text, 0);
        ts_utf8_append(&text, character);
        const char *at = text.data;
        wrong += ts_utf8_next(&at) != character || *at;
    }
    ck_assert_uint_eq(wrong, 0);
    ts_buffer_free(&text);
}

TEST(damaged_utf8_costs_one_byte)
{
    static const char *const texts[] = {"\x80",         "\xc0\xaf",         "\xe4\xb8",
                                        "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"};
    for (size_t i = 0; i < TS_COUNT(texts); i++) {
        const char *at = texts[i];
        ck_assert_uint_eq(ts_utf8_next(&at), 0xfffd);
        ck_assert_ptr_eq(at, texts[i] + 1);
    }
}

static const char *as_utf8(const char *bytes, size_t size)
{
    TsBuffer text = {0};
    ts_buffer_append(&text, bytes, size);
    ts_text_to_utf8(&text);
    return test_own(ts_buffer_take(&text));
}

TEST(byte_order_marks_say_how_to_read_a_text)
{
    ck_assert_str_eq(as_utf8("\xef\xbb\xbfx", 4), "x");
    ck_assert_str_eq(as_utf8("\xff\xfex\0\x3d\xd8\0\xde", 8), "x😀");
    ck_assert_str_eq(as_utf8("\xfe\xff\x4e\x2d\xd8\0\0", 7), "中\xef\xbf\xbd");
    ck_assert_str_eq(as_utf8("\xff\xfe", 2), "");
}

TEST(any_text_makes_a_valid_json_string)
{
    TsBuffer out = {0};
    ts_json_append_string(&out, "\"\\\n\t中\xff");
    ck_assert_str_eq(test_own(out.data), "\"\\\"\\\\\\n\\u0009中\xef\xbf\xbd\"");
}

static TsHint hint_for(const char *wanted)
{
    TsNearest nearest = {.wanted = wanted};
    ts_nearest_offer(&nearest, "speeds");
    ts_nearest_offer(&nearest, "speed");
    ts_nearest_offer(&nearest, "x");
    return ts_nearest_hint(&nearest);
}

TEST(suggests_only_a_name_that_is_close)
{
    ck_assert_str_eq(hint_for("sepeD").text, "; did you mean \"speed\"?");
    ck_assert_str_eq(hint_for("health").text, "");
    ck_assert_str_eq(hint_for("y").text, "");
    ck_assert_str_eq(hint_for(test_own(ts_format("%0500d", 0))).text, "");
}
