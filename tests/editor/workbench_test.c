#include "editor/document/adoption.h"
#include "editor/document/map_edits.h"
#include "editor/document/playtest.h"
#include "tests/editor/fixture.h"

#include <sys/stat.h>

static TsDocument *adopt(TsWorkbench *workbench, const char *path)
{
    TsDocument *document = ts_workbench_open(workbench, path);
    g_free(ts_adopt(workbench, TS_DESIGN_DOCUMENT(document)));
    return document;
}

static const char *brain_of_guard(TsWorkbench *workbench)
{
    const char *prefab = ts_table_get(&ts_workbench_project(workbench)->prefabs, "guard");
    return test_own(ts_brain_of_prefab(workbench, prefab));
}

TEST(an_override_is_a_typed_property_and_reverts)
{
    Fixture fixture = fixture_new();
    ts_map_document_select(fixture.map_document, &(int32_t){2}, 1);
    g_autoptr(TsForm) before = ts_form_new(fixture.workbench, fixture.document);
    ck_assert_str_eq(ts_form_find(before, "mover.speed")->text, "50");
    ck_assert(ts_form_find(before, "mover.speed")->inherited);
    ck_assert_str_eq(before->brain_path, ":/brains/guard.brain");
    ck_assert_ptr_nonnull(ts_form_find(before, "mover.jump-speed"));

    set_field(fixture.workbench, fixture.document, "mover.speed", "75");
    set_field(fixture.workbench, fixture.document, "mover.kind", "top-down");
    assert_contains(document_text(fixture.document),
                    "<property name=\"mover.speed\" type=\"float\" value=\"75\"/>");
    g_autoptr(TsForm) after = ts_form_new(fixture.workbench, fixture.document);
    ck_assert(!ts_form_find(after, "mover.speed")->inherited);
    ck_assert_ptr_null(ts_form_find(after, "mover.jump-speed"));

    set_field(fixture.workbench, fixture.document, "mover.speed", NULL);
    set_field(fixture.workbench, fixture.document, "mover.kind", NULL);
    ck_assert_str_eq(document_text(fixture.document), test_read(fixture.document->path));
    fixture_free(&fixture);
}

TEST(an_adopted_prefab_extends_the_standard_one_and_counts_before_it_is_saved)
{
    Fixture fixture = fixture_new();
    TsDocument *guard = adopt(fixture.workbench, ":/prefabs/guard.prefab");
    set_field(fixture.workbench, guard, "body.width", "50");
    assert_contains(document_text(guard), "extends=\"guard\">\n <body width=\"50\"/>\n</prefab>");
    TsVec size = ts_archetype_size(ts_workbench_content(fixture.workbench),
                                   ts_workbench_prefab(fixture.workbench, "guard"));
    ck_assert(size.x == 50 && size.y == 40);
    ck_assert_int_eq(ts_disk_kind("game/prefabs"), TS_FILE_NONE);
    fixture_free(&fixture);
}

TEST(a_prefab_shows_its_variables_and_sets_their_values)
{
    Fixture fixture = fixture_new();
    TsDocument *turret = adopt(fixture.workbench, ":/prefabs/turret.prefab");
    g_autoptr(TsForm) form = ts_form_new(fixture.workbench, turret);
    ck_assert_str_eq(ts_form_find(form, "variable.range")->text, "256");
    ck_assert_ptr_nonnull(ts_form_find(form, "variable.ammunition")->options);
    set_field(fixture.workbench, turret, "variable.range", "90");
    assert_contains(document_text(turret), "<variable name=\"range\" value=\"90\"/>");
    const TsValues *values =
        ts_archetype_get(ts_workbench_content(fixture.workbench),
                         ts_workbench_prefab(fixture.workbench, "turret"), TS_VARIABLES);
    ck_assert(values->slots[0] == 90);
    fixture_free(&fixture);
}

TEST(an_adopted_brain_takes_its_prefabs_along_and_lets_go_when_discarded)
{
    Fixture fixture = fixture_new();
    TsDocument *brain = adopt(fixture.workbench, ":/brains/guard.brain");
    assert_contains(brain->path, "/game/brains/guard.brain");
    ck_assert_str_eq(brain_of_guard(fixture.workbench), brain->path);
    assert_contains(
        document_text(ts_workbench_find(fixture.workbench, "game/prefabs/guard.prefab")),
        "<brain source=\"../brains/guard.brain\"/>");
    ts_workbench_close(fixture.workbench, brain);
    ck_assert_uint_eq(ts_workbench_documents(fixture.workbench)->len, 1);
    ck_assert_str_eq(brain_of_guard(fixture.workbench), ":/brains/guard.brain");
    ck_assert_str_eq(messages_text(fixture.workbench), "");
    fixture_free(&fixture);
}

TEST(discarding_a_brain_keeps_later_edits_of_its_prefab)
{
    Fixture fixture = fixture_new();
    TsDocument *brain = adopt(fixture.workbench, ":/brains/guard.brain");
    TsDocument *guard = ts_workbench_find(fixture.workbench, "game/prefabs/guard.prefab");
    set_field(fixture.workbench, guard, "health.max", "5");
    ts_workbench_close(fixture.workbench, brain);
    assert_contains(document_text(guard), "max=\"5\"");
    ck_assert_str_eq(brain_of_guard(fixture.workbench), ":/brains/guard.brain");
    fixture_free(&fixture);
}

TEST(adopting_a_brain_replaces_no_file_of_the_project)
{
    Fixture fixture = fixture_new();
    test_write("game/brains/guard.brain", "<brain version=\"1\"/>");
    test_write("game/guard.prefab", "<prefab version=\"1\" extends=\"guard\"/>");
    ts_workbench_notice_new_files(fixture.workbench);
    TsDocument *brain = adopt(fixture.workbench, ":/brains/guard.brain");
    assert_contains(document_text(ts_workbench_find(fixture.workbench, "game/guard.prefab")),
                    "\"brains/guard-2.brain\"");
    ck_assert(ts_workbench_save(fixture.workbench, brain, "game/keen.brain"));
    ck_assert_str_eq(brain_of_guard(fixture.workbench), brain->path);
    ck_assert_str_eq(messages_text(fixture.workbench), "");
    fixture_free(&fixture);
}

TEST(a_prefab_saved_in_another_folder_keeps_its_references)
{
    test_write("a/one.prefab", "<prefab version=\"1\"><brain source=\"b.brain\"/>"
                               "<sprite sheet=\":/art/hero.tsx\"/></prefab>");
    g_autoptr(TsWorkbench) workbench = workbench_new();
    ck_assert(
        ts_workbench_save(workbench, ts_workbench_open(workbench, "a/one.prefab"), "c/two.prefab"));
    assert_contains(test_read("c/two.prefab"),
                    "source=\"../a/b.brain\"/><sprite sheet=\":/art/hero.tsx\"");
}

TEST(saving_copies_a_standard_tileset_and_replaces_nothing)
{
    g_autoptr(TsWorkbench) workbench = workbench_new();
    TsDocument *map = TS_DOCUMENT(ts_create_map(workbench, &(TsMapPlan){"m", 0, 4, 4, 32, 32}));
    ck_assert(map->untitled);
    test_write("out/tilesets/meadow.png", "mine");
    ck_assert(ts_workbench_save(workbench, map, "out/m.tmx"));
    assert_contains(test_read("out/m.tmx"), "source=\"tilesets/2/meadow.tsx\"");
    ck_assert_str_eq(test_read("out/tilesets/meadow.png"), "mine");
    Fixture reopened = fixture_open("out/m.tmx");
    ck_assert_str_eq(messages_text(reopened.workbench), "");
    fixture_free(&reopened);
}

TEST(a_new_map_has_a_background_for_the_game_to_show)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    assert_contains(document_text(fixture.document), "backgroundcolor=\"#4f94de\"");
    ck_assert_ptr_null(ts_map_document_main_tileset(fixture.map_document));
    fixture_free(&fixture);
}

TEST(the_main_tileset_is_the_one_seen_most)
{
    test_write("m.tmx",
               "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' source='marks.tsx'/><tileset firstgid='5' source='art.tsx'/>"
               "<layer width='3' height='1'><data encoding='csv'>1,5,2147483653</data></layer>"
               "<layer width='3' height='1' visible='0'><data encoding='csv'>1,1,1</data></layer>"
               "</map>");
    Fixture fixture = fixture_open("m.tmx");
    ck_assert_ptr_eq(ts_map_document_main_tileset(fixture.map_document),
                     fixture.map->tilesets.items[1]);
    fixture_free(&fixture);
}

TEST(a_failed_save_keeps_the_edits_and_says_why_until_a_good_one)
{
    Fixture fixture = fixture_new();
    choose_tile(&fixture, 1);
    click_cell(&fixture, 0, 0);
    test_write("file", "");
    ck_assert(!ts_workbench_save(fixture.workbench, fixture.document, "file/map.tmx"));
    assert_contains(messages_text(fixture.workbench), "/file: ");
    assert_contains(fixture.document->path, "/game/maps/start.tmx");
    ck_assert(ts_document_is_modified(fixture.document));

    ts_messages_add(ts_workbench_messages(fixture.workbench), TS_MESSAGE_ERROR, "another fault");
    ck_assert(ts_workbench_save(fixture.workbench, fixture.document, "game/maps/other.tmx"));
    ck_assert_ptr_null(strstr(messages_text(fixture.workbench), "/file: "));
    assert_contains(messages_text(fixture.workbench), "another fault");
    fixture_free(&fixture);
}

TEST(a_broken_project_leaves_the_open_one)
{
    Fixture fixture = fixture_new();
    test_write("bad/project.tilestage", "<project version=\"1\">\n<game");
    ck_assert(!ts_workbench_open_project(fixture.workbench, "bad"));
    assert_contains(messages_text(fixture.workbench), "bad/project.tilestage:2: ");
    ck_assert_str_eq(ts_workbench_project(fixture.workbench)->title, "game");
    fixture_free(&fixture);
}

/* Plays a map that is larger than a pipe holds, with a script for the game. */
static TsPlaytest *play(const Fixture *fixture, const char *script)
{
    g_autofree char *text = g_strconcat("#!/bin/sh\n", script, NULL);
    g_autofree char *long_name = g_strnfill(1 << 20, 'n');
    test_write("game.sh", text);
    chmod("game.sh", 0700);
    ts_edit_add_layer(fixture->map_document, NULL, TS_LAYER_OBJECTS, long_name);
    TsPlaytest *playtest = ts_playtest_new(fixture->workbench, "./game.sh");
    ts_playtest_start(playtest, (TsPlayPlan){fixture->document->path});
    return playtest;
}

static void wait_for_message(const Fixture *fixture, const char *part)
{
    while (!strstr(messages_text(fixture->workbench), part)) {
        g_main_context_iteration(NULL, TRUE);
    }
}

TEST(a_game_that_dies_while_it_is_written_to_is_reported)
{
    Fixture fixture = fixture_new();
    TsPlaytest *playtest = play(&fixture, "printf 'last \\377 words\\n' >&2; kill -KILL $$");
    wait_for_message(&fixture, "abruptly");
    assert_contains(messages_text(fixture.workbench),
                    "last \xef\xbf\xbd words\nThe game ended abruptly");
    ck_assert_int_eq(ts_playtest_state(playtest), TS_PLAY_IDLE);
    ts_playtest_free(playtest);
    fixture_free(&fixture);
}

static gboolean keep_waking(gpointer data G_GNUC_UNUSED)
{
    return G_SOURCE_CONTINUE;
}

TEST(a_game_that_never_reads_holds_nothing_up_and_is_killed_on_stop)
{
    Fixture fixture = fixture_new();
    TsPlaytest *playtest = play(&fixture, "echo $$ >pid; echo hanging >&2; exec sleep 600");
    wait_for_message(&fixture, "hanging");
    pid_t pid = (pid_t)strtol(test_read("pid"), NULL, 10);
    ck_assert_int_eq(ts_playtest_state(playtest), TS_PLAY_STARTING);
    ts_playtest_stop(playtest);
    ck_assert_int_eq(ts_playtest_state(playtest), TS_PLAY_IDLE);
    guint waker = g_timeout_add(20, keep_waking, NULL);
    while (kill(pid, 0) == 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_source_remove(waker);
    ts_playtest_free(playtest);
    fixture_free(&fixture);
}
