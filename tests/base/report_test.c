#include "tests/support/test.h"

TEST(problems_are_kept_once_and_shown_on_one_line_each)
{
    TsReport report = {0};
    for (int i = 0; i < 2; i++) {
        ck_assert(!ts_fail(&report, "a.tmx", 3, "bad \"%s\"", "x\ny\033%s"));
        ts_warn(&report, "a.tmx", 0, "odd");
        ts_warn(&report, NULL, 0, "odd");
    }
    FILE *stream = fopen("out", "w");
    ts_report_flush(&report, stream);
    fclose(stream);
    ck_assert_str_eq(test_read("out"),
                     "a.tmx:3: bad \"x y %s\"\na.tmx:1: warning: odd\nwarning: odd\n");
    assert_clean(&report);
}

TEST(missing_files_are_errors_only_when_strict)
{
    TsReport report = {0};
    ts_missing(&report, "a.tmx", 1, "no image");
    ts_warn(&report, "a.tmx", 2, "odd");
    ck_assert_uint_eq(ts_report_errors(&report), 0);
    ts_report_make_strict(&report);
    ck_assert_uint_eq(ts_report_errors(&report), 1);

    TsReport lenient = {0};
    ts_report_merge(&lenient, &report, TS_WARNING);
    assert_reported(&lenient, "a.tmx:1: warning: no image");
    ts_report_free(&report);
}
