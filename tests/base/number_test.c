#include <locale.h>
#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/number.h"
#include "base/random.h"
#include "tests/support/test.h"

static double parsed(const char *text)
{
    double value = NAN;
    ck_assert_msg(ts_parse_number(text, &value), "\"%s\" was refused", text);
    return value;
}

static void assert_random_numbers_read_back(void)
{
    TsRandom random = ts_random_seeded(1, 0);
    for (int i = 0; i < 3000; i++) {
        uint64_t bits = ts_random_next(&random);
        double value = ts_random_between(&random, -1000, 1000);
        if (i % 2) {
            memcpy(&value, &bits, sizeof value);
        }
        ck_assert(!isfinite(value) || parsed(ts_number_text(value).text) == value);
    }
}

TEST(reads_every_decimal_spelling)
{
    ck_assert_double_eq(parsed(" -1.5e+06\r\n"), -1500000);
    ck_assert_double_eq(parsed("+.5"), 0.5);
    ck_assert_double_eq(parsed("007."), 7);
    ck_assert_double_eq(parsed("0.1"), 0.1);
    ck_assert_double_eq(parsed("4.9E-324"), 4.9e-324);
    ck_assert_double_eq(parsed("1e-99999999999999999999"), 0);
    ck_assert_double_eq(parsed(test_own(ts_format("1%0100d", 0))), 1e100);
    ck_assert_double_eq(parsed(test_own(ts_format("0.%0100d", 1))), 1e-100);
}

TEST(refuses_what_is_no_finite_number_and_keeps_the_value)
{
    static const char *const texts[] = {"",    ".",   "-",     "1,5", "1 2", "0x10",
                                        "nan", "inf", "1e999", "1e",  "--1", "1px"};
    for (size_t i = 0; i < TS_COUNT(texts); i++) {
        double value = 3;
        ck_assert_msg(!ts_parse_number(texts[i], &value) && value == 3, "%s", texts[i]);
    }
    double value = 0;
    ck_assert_str_eq(ts_scan_number("2em", &value), "em");
}

TEST(rounds_as_the_c_library_does)
{
    TsRandom random = ts_random_seeded(2, 0);
    for (int i = 0; i < 3000; i++) {
        char text[64];
        snprintf(text, sizeof text, "%u.%ue%d", ts_random_below(&random, 1U << i % 32),
                 ts_random_below(&random, UINT32_MAX), (int)ts_random_below(&random, 80) - 40);
        ck_assert_double_eq(parsed(text), strtod(text, NULL));
    }
}

TEST(writes_short_text_that_reads_back)
{
    ck_assert_str_eq(ts_number_text(0.1).text, "0.1");
    ck_assert_str_eq(ts_number_text(0.1 + 0.2).text, "0.30000000000000004");
    ck_assert_str_eq(ts_number_text(-1e9).text, "-1000000000");
    ck_assert_str_eq(ts_number_rounded(2.0 / 3, 3).text, "0.667");
    assert_random_numbers_read_back();
}

TEST(a_locale_with_a_decimal_comma_changes_nothing)
{
    pid_t child = fork();
    if (child == 0) {
        execlp("localedef", "localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE",
               (char *)NULL);
        _exit(1);
    }
    waitpid(child, NULL, 0);
    setenv("LOCPATH", test_own(ts_disk_absolute(".")), 1);
    ck_assert_msg(setlocale(LC_NUMERIC, "de_DE"), "localedef could not make a German locale");
    ck_assert_str_eq(test_own(ts_format("%g", 1.5)), "1,5");
    ck_assert_str_eq(ts_number_text(-1.5).text, "-1.5");
    assert_random_numbers_read_back();
}

TEST(integers_reach_their_limits_and_no_further)
{
    int64_t value = 0;
    ck_assert(ts_parse_integer(" -9223372036854775808 ", &value) && value == INT64_MIN);
    ck_assert_str_eq(ts_integer_text(value).text, "-9223372036854775808");
    ck_assert(ts_parse_integer("+9223372036854775807", &value) && value == INT64_MAX);
    ck_assert(!ts_parse_integer("9223372036854775808", &value));
    ck_assert(!ts_parse_integer("1.0", &value) && !ts_parse_integer("", &value));
    ck_assert_int_eq(value, INT64_MAX);
}

TEST(reads_truth_values_and_colours)
{
    bool flag = false;
    ck_assert(ts_parse_bool(" TRUE ", &flag) && flag);
    ck_assert(!ts_parse_bool("yes", &flag) && flag);
    ck_assert(ts_parse_bool("0", &flag) && !flag);
    uint32_t color = 0;
    ck_assert(ts_parse_color("#Ff8800", &color) && color == 0xffff8800U);
    ck_assert_str_eq(ts_color_text(color).text, "#ff8800");
    ck_assert(ts_parse_color("00010203", &color) && color == 0x010203U);
    ck_assert_str_eq(ts_color_text(color).text, "#00010203");
    ck_assert(!ts_parse_color("#f80", &color) && !ts_parse_color("#ff8800x", &color));
}
