#include "base/json.h"
#include "tests/support/test.h"

static TsJsonFile *parse(const char *text, TsReport *report)
{
    TsBuffer source = {0};
    ts_buffer_puts(&source, text);
    return ts_json_parse(&source, "f.json", report);
}

TEST(values_know_their_lines_and_spellings)
{
    TsJsonFile *json = parse("\xef\xbb\xbf{\r\n\"a\" : \"\\u00e9\\ud83d\\ude00\\/\\n\\u0000\" ,\r\n"
                             "\"b\": [1,\r\n-2], \"c\": [1, 2.50e1], \"d\": false}",
                             NULL);
    const TsJson *a = ts_json_get(json->root, "a");
    ck_assert_str_eq(a->text, "é😀/\n\xef\xbf\xbd");
    ck_assert(ts_slice_is(a->lead, "\r\n") && ts_slice_is(a->label, "\"a\" : ") &&
              ts_slice_is(a->trail, " "));
    ck_assert_int_eq(a->next->type, TS_JSON_INTEGERS);
    ck_assert(ts_slice_is(ts_json_inside(a->next), "1,\r\n-2"));
    const TsJson *number = ts_json_get(json->root, "c")->first->next;
    ck_assert_str_eq(number->text, "2.50e1");
    ck_assert_int_eq(number->line, 4);
    ck_assert_str_eq(ts_json_text(json->root, "d"), "false");
    ck_assert_str_eq(json->newline, "\r\n");
    ts_json_free(json);
}

TEST(bad_json_names_line_and_cause)
{
    static const char *const CASES[][2] = {
        {" ", "f.json:1: the file is empty"},
        {"{\"a\":\n[1, 2", "f.json:2: the file is cut off"},
        {"{\"a\": 1,\n}", "f.json:2: malformed JSON: expected a key in quotes"},
        {"{\"a\" 1}", "expected a colon"},
        {"[1 2]", "expected a comma or a closing bracket"},
        {"[1,]", "expected a value"},
        {"[1.]", "expected a value"},
        {"[\"a\\x\"]", "unknown escape"},
        {"[\"a\n\"]", "a string is not closed"},
        {"{}\n{}", "f.json:2: malformed JSON: there is text after the end"},
    };
    TsReport report = {0};
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        ck_assert_ptr_null(parse(CASES[i][0], &report));
        assert_reported(&report, CASES[i][1]);
    }
}
