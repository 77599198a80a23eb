#include "tests/support/test.h"

#include <ftw.h>
#include <unistd.h>

#include "base/path.h"
#include "base/text.h"

enum { TIMEOUT_SECONDS = 300 };

typedef struct Registered {
    const TTest *test;
    const char *needed_folder;
} Registered;

static TS_ARRAY(Registered) registered;
static char *source_folder;
static TsFiles *files;
static TsStrings owned;

void test_register(const TTest *test, const char *needed_folder)
{
    ts_array_push(&registered, (Registered){test, needed_folder});
}

void *test_own(void *block)
{
    ts_array_push(&owned, block);
    return block;
}

const char *test_source_path(const char *relative)
{
    return test_own(ts_path_join(source_folder, relative));
}

TsFiles *test_files(void)
{
    if (!files) {
        files = ts_files_new(test_source_path("data/standard"));
    }
    return files;
}

void test_write(const char *path, const char *text)
{
    ck_assert(ts_disk_make_folder(test_own(ts_path_folder(path)), NULL));
    ck_assert(ts_disk_write(path, text, strlen(text), NULL));
}

const char *test_read(const char *path)
{
    TsBuffer content = {0};
    const char *cause = ts_disk_read(path, &content);
    ck_assert_msg(!cause, "%s: %s", path, cause);
    return test_own(ts_buffer_take(&content));
}

const char *test_report_text(const TsReport *report)
{
    TsBuffer text = {0};
    for (size_t i = 0; i < report->problems.count; i++) {
        ts_buffer_printf(&text, "%s\n",
                         (char *)test_own(ts_problem_text(&report->problems.items[i])));
    }
    return test_own(ts_buffer_take(&text));
}

void test_assert_contains(const char *text, const char *part, const char *file, int line)
{
    ck_assert_msg(text && strstr(text, part), "%s:%d: \"%s\" is not in \"%.1500s\"", file, line,
                  part, text ? text : "(null)");
}

static void enter_own_folder(void)
{
    char name[] = "test-XXXXXX";
    ck_assert(mkdtemp(name) && chdir(name) == 0);
}

static void release_owned(void)
{
    ts_files_free(files);
    files = NULL;
    ts_strings_free(&owned);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

/* "../tests/base/xml_test.c" gives "base/xml". */
static const char *suite_name(const char *file)
{
    for (const char *at = file; (at = strstr(at, "tests/")); at++) {
        file = at + strlen("tests/");
    }
    const char *end = strstr(file, "_test.c");
    return test_own(ts_strndup(file, end ? (size_t)(end - file) : strlen(file)));
}

static bool is_chosen(const char *variable, const char *name)
{
    const char *wanted = getenv(variable);
    return !wanted || ts_equal(wanted, name);
}

static bool run_test(const TTest *test, const char *suite_label, int number)
{
    TCase *group = tcase_create(test->name);
    tcase_set_timeout(group, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(group, enter_own_folder, release_owned);
    tcase_add_test(group, test);
    Suite *suite = suite_create(suite_label);
    suite_add_tcase(suite, group);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);

    bool passed = srunner_ntests_failed(runner) == 0;
    printf("%s %d - %s: %s\n", passed ? "ok" : "not ok", number, suite_label, test->name);
    if (!passed) {
        TestResult **failures = srunner_failures(runner);
        printf("# %s:%d: %s\n", tr_lfile(failures[0]), tr_lno(failures[0]), tr_msg(failures[0]));
        free(failures);
    }
    srunner_free(runner);
    return passed;
}

static int run_chosen_tests(void)
{
    int count = 0;
    int failed = 0;
    for (size_t i = 0; i < registered.count; i++) {
        const TTest *test = registered.items[i].test;
        const char *folder = registered.items[i].needed_folder;
        const char *suite = suite_name(test->file);
        if (!is_chosen("CK_RUN_SUITE", suite) || !is_chosen("CK_RUN_CASE", test->name)) {
            continue;
        }
        count++;
        if (folder && ts_disk_kind(test_source_path(folder)) != TS_FILE_FOLDER) {
            printf("ok %d - %s: %s # SKIP %s is absent\n", count, suite, test->name, folder);
        } else {
            failed += !run_test(test, suite, count);
        }
        fflush(stdout);
    }
    printf("1..%d\n", count);
    return failed;
}

int main(void)
{
    const char *source = getenv("TS_SOURCE");
    source_folder = ts_disk_absolute(source ? source : ".");
    const char *temporary = getenv("TMPDIR");
    char *scratch = ts_format("%s/tilestage-tests-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(scratch) || chdir(scratch) != 0) {
        perror(scratch);
        free(scratch);
        return EXIT_FAILURE;
    }
    int failed = run_chosen_tests();
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(scratch);
    release_owned();
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
