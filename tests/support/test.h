/* What every C test includes. TEST(name) { ... } is a check test that registers itself, in a suite
 * named after its file. Each runs in a process of its own, whose current folder is new and empty.
 *
 *     CK_RUN_SUITE=base/xml tests/core-tests     runs tests/base/xml_test.c
 *     CK_RUN_CASE=name tests/core-tests          runs one test */
#ifndef TS_TESTS_SUPPORT_TEST_H
#define TS_TESTS_SUPPORT_TEST_H

#include <check.h>

#include "base/files.h"

#define TEST_NEEDING(name, folder)                                                                 \
    static void name##_body(int round);                                                            \
    static const TTest name##_test = {#name, name##_body, __FILE__, __LINE__};                     \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        test_register(&name##_test, folder);                                                       \
    }                                                                                              \
    static void name##_body(int round __attribute__((unused)))

#define TEST(name) TEST_NEEDING(name, NULL)

/* For tests of public files, which lie beside the source tree. Skipped when they are absent. */
#define TEST_WITH_PUBLIC_FILES(name) TEST_NEEDING(name, "../shared/tmx")

void test_register(const TTest *test, const char *needed_folder);

/* The absolute form of a path from the top of the source tree. The test need not free it. */
const char *test_source_path(const char *relative);

/* Files whose standard folder is the source tree's. The test need not free them. */
TsFiles *test_files(void);

/* Makes any folders on the way. */
void test_write(const char *path, const char *text);

/* The test need not free these. */
const char *test_read(const char *path);
const char *test_report_text(const TsReport *report);

/* Frees `block` when the test ends, and returns it. */
void *test_own(void *block);

#define assert_contains(text, part) test_assert_contains(text, part, __FILE__, __LINE__)
void test_assert_contains(const char *text, const char *part, const char *file, int line);

/* Asserts that the report's text holds `part`, and empties the report. */
#define assert_reported(report, part)                                                              \
    (assert_contains(test_report_text(report), part), ts_report_free(report))

#define assert_clean(report) ck_assert_str_eq(test_report_text(report), "")

#endif
