/* Files that the workbench makes, copies and renames. */
#include "base/path.h"
#include "editor/document/file_chores.h"
#include "editor/document/rule_creation.h"
#include "editor/tools/automap.h"
#include "tests/editor/fixture.h"

static const char *mentioning(const Fixture *fixture, const char *name)
{
    g_autofree char *path = ts_path_join(ts_workbench_project(fixture->workbench)->folder, name);
    g_autoptr(GPtrArray) paths = ts_files_that_mention(fixture->workbench, path);
    TsBuffer text = {0};
    ts_buffer_printf(&text, "%u:", paths->len);
    for (guint i = 0; i < paths->len; i++) {
        ts_buffer_printf(&text, " %s", ts_path_name(paths->pdata[i]));
    }
    return test_own(ts_buffer_take(&text));
}

TEST(a_file_is_mentioned_by_its_whole_name_and_a_prefab_by_its_stem)
{
    Fixture fixture = fixture_new();
    ck_assert_str_eq(mentioning(&fixture, "tilesets/meadow.tsx"), "1: start.tmx");
    ck_assert_str_eq(mentioning(&fixture, "tilesets/dow.tsx"), "0:");
    ck_assert_str_eq(mentioning(&fixture, "maps/start.tmx"), "1: project.tilestage");
    ck_assert_str_eq(mentioning(&fixture, "prefabs/guard.prefab"), "1: start.tmx");
    int spared = 0;
    cancel_jobs(fixture.workbench, &spared);
    ck_assert_ptr_null(ts_files_that_mention(fixture.workbench, fixture.document->path));
    fixture_free(&fixture);
}

TEST(copies_and_renamed_files_keep_unsaved_edits_and_replace_nothing)
{
    Fixture fixture = fixture_new();
    const char *original = test_read("game/maps/start.tmx");
    choose_tile(&fixture, 1);
    click_cell(&fixture, 0, 0);
    g_autofree char *path = g_strdup(fixture.document->path);
    g_free(ts_duplicate_file(fixture.workbench, path));
    g_free(ts_duplicate_file(fixture.workbench, path));
    ck_assert_str_eq(test_read("game/maps/start-3.tmx"), document_text(fixture.document));

    ck_assert(!ts_rename_file(fixture.workbench, path, "start-2"));
    ck_assert(!ts_rename_file(fixture.workbench, path, "../out"));
    ck_assert(ts_rename_file(fixture.workbench, path, "first"));
    assert_contains(fixture.document->path, "/maps/first.tmx");
    ck_assert(ts_document_is_modified(fixture.document));
    ck_assert_str_eq(test_read("game/maps/first.tmx"), original);
    ck_assert_int_eq(ts_disk_kind(path), TS_FILE_NONE);
    fixture_free(&fixture);
}

TEST(first_rules_are_found_and_usable_and_replace_nothing)
{
    Fixture fixture = fixture_new();
    test_write("game/rules/rules.tmx", "mine");
    g_autofree char *path = ts_create_rules(fixture.workbench, fixture.map_document);
    ck_assert_str_eq(test_read("game/rules/rules.tmx"), "mine");
    assert_contains(test_read(path), "name=\"input_Ground\"");
    assert_contains(test_read(path), "source=\"../tilesets/meadow.tsx\"");

    g_autofree char *list = ts_rules_locate(fixture.map_document);
    TsReport report = {0};
    TsRules *rules = ts_rules_load(ts_workbench_assets(fixture.workbench), fixture.workbench, list,
                                   fixture.document->path, &report);
    ck_assert_ptr_nonnull(rules);
    ts_automapping_free(ts_automapping_new(rules, fixture.map, 1, &report));
    ck_assert_msg(!report.problems.count, "%s", test_report_text(&report));
    ck_assert_ptr_null(ts_create_rules(fixture.workbench, fixture.map_document));
    ts_rules_free(rules);
    fixture_free(&fixture);
}
