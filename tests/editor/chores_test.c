/* Files that the workbench makes and copies. */
#include "base/path.h"
#include "editor/document/file_chores.h"
#include "editor/document/rule_creation.h"
#include "editor/tools/automap.h"
#include "tests/editor/fixture.h"

TEST(copies_keep_unsaved_edits_and_replace_nothing)
{
    Fixture fixture = fixture_new();
    choose_tile(&fixture, 1);
    click_cell(&fixture, 0, 0);
    g_autofree char *path = g_strdup(fixture.document->path);
    g_free(ts_duplicate_file(fixture.workbench, path));
    g_free(ts_duplicate_file(fixture.workbench, path));
    ck_assert_str_eq(test_read("game/maps/start-3.tmx"), document_text(fixture.document));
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
