#include "base/pattern.h"
#include "tests/support/test.h"

/* The groups with a `|` after each, "no" or the cause. */
static const char *outcome(const char *expression, const char *text)
{
    TsPattern pattern = {0};
    TsSlice groups[TS_MOST_PATTERN_GROUPS];
    const char *cause = ts_pattern_compile(&pattern, expression);
    bool matched = !cause && ts_pattern_match(&pattern, text, groups);
    TsBuffer out = {0};
    for (size_t i = 0; matched && i < pattern.group_count; i++) {
        ts_buffer_printf(&out, "%.*s|", (int)groups[i].size, groups[i].data);
    }
    ts_pattern_free(&pattern);
    ts_buffer_puts(&out, cause ? cause : "");
    ts_buffer_puts(&out, cause || matched ? "" : "no");
    return test_own(ts_buffer_take(&out));
}

TEST(patterns_match_as_in_perl)
{
    static const char *const CASES[][3] = {
        {"m(-?\\d+)_(\\d*)\\.tmx", "am-12_.tmx", "-12||"},
        {"^m(.)", "am1", "no"},
        {"(a+)(a*)$", "baaa", "aaa||"},
        {"(a+?)(a{1,2})", "aaaa", "a|aa|"},
        {"(?:x|(y)|z)([^a-c\\d]{2})", "zadyde", "y|de|"},
        {"(\\w+)\\s(\\D)", "a_1 -", "a_1|-|"},
        {"(a*)*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "no"},
        {"(a", "", "a group is not closed"},
        {"a)", "", "it closes a group that is not open"},
        {"[a", "", "it ends too soon"},
        {"\\b", "", "it has an escape that is not supported"},
        {"(a{99}){99}", "", "it is too long"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        ck_assert_str_eq(outcome(CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
}
