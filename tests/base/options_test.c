#include "base/options.h"
#include "base/text.h"
#include "tests/support/test.h"

enum { LOUD, SCALE };

static const TsOption OPTIONS[] = {{"--loud", NULL, "be loud"}, {"--scale", "F", "magnify"}};
static const TsUsage USAGE = {"tool sub", "IN [OUT]", "Does it.", 1, 2, OPTIONS, TS_COUNT(OPTIONS)};

/* What is printed goes to the files `out` and `err`. */
static bool parse(const char *line, TsArguments *arguments)
{
    char *words[8] = {NULL};
    int count = 1;
    while ((words[count] = test_own(ts_next_word(&line)))) {
        count++;
    }
    ck_assert(freopen("out", "w", stdout) && freopen("err", "w", stderr));
    bool go_on = ts_options_parse(&USAGE, count, words, arguments);
    fflush(NULL);
    return go_on;
}

TEST(options_stand_anywhere_until_two_dashes)
{
    TsArguments arguments;
    ck_assert(parse("--scale -2 - -- --loud", &arguments));
    ck_assert_str_eq(arguments.values[SCALE], "-2");
    ck_assert_ptr_null(arguments.values[LOUD]);
    ck_assert_str_eq(arguments.operands[0], "-");
    ck_assert_str_eq(arguments.operands[1], "--loud");
    ck_assert(parse("in --loud --scale=a=b", &arguments));
    ck_assert_str_eq(arguments.values[SCALE], "a=b");
    ck_assert(arguments.values[LOUD] && !arguments.operands[1]);
}

TEST(help_needs_no_operands)
{
    TsArguments arguments;
    ck_assert(!parse("--help", &arguments) && arguments.status == TS_EXIT_DONE);
    assert_contains(test_read("out"), "Usage: tool sub IN [OUT]");
    assert_contains(test_read("out"), "--scale F");
}

TEST(a_wrong_call_is_explained)
{
    static const char *const cases[][2] = {
        {"", "tool sub: expected IN [OUT]\nTry 'tool sub --help'."},
        {"a b c", "unexpected \"c\""},
        {"a --scale", "--scale must be followed by F"},
        {"a --loud=1", "--loud takes no value"},
        {"a --scal 1", "did you mean \"--scale\"?"},
        {"a --scael=0.123456789", "did you mean \"--scale\"?"},
    };
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        TsArguments arguments;
        ck_assert(!parse(cases[i][0], &arguments) && arguments.status == TS_EXIT_WRONG_CALL);
        assert_contains(test_read("err"), cases[i][1]);
    }
}
