/* What keeps work from being lost, and other parts of the window that need none. */
#include <sys/wait.h>

#include "editor/document/background.h"
#include "editor/document/drafts.h"
#include "editor/document/map_edits.h"
#include "editor/document/matching.h"
#include "editor/document/preferences.h"
#include "editor/document/watcher.h"
#include "editor/document/whole_map_edits.h"
#include "tests/editor/fixture.h"

#define START "game/maps/start.tmx"

static void use_own_home(void)
{
    g_setenv("XDG_STATE_HOME", test_own(ts_disk_absolute("state")), TRUE);
    g_setenv("XDG_CONFIG_HOME", test_own(ts_disk_absolute("config")), TRUE);
}

static void add_layer(gpointer document, const char *name)
{
    ts_edit_add_layer(document, NULL, TS_LAYER_OBJECTS, name);
}

static void replace_in(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(test_read(path));
    ck_assert_uint_eq(g_string_replace(text, old, new, 1), 1);
    test_write(path, text->str);
}

static void look(TsWatcher *watcher)
{
    ts_watcher_look(watcher);
    ts_watcher_look(watcher);
}

static void count_conflicts(TsWorkbench *workbench G_GNUC_UNUSED, const TsChange *change,
                            int *count)
{
    *count += change->kind == TS_CHANGE_CONFLICT;
}

TEST(a_changed_file_is_read_again_unless_it_has_edits_or_the_same_bytes)
{
    Fixture fixture = fixture_new();
    TsWorkbench *workbench = fixture.workbench;
    TsWatcher *watcher = ts_watcher_new(workbench);
    int conflicts = 0;
    g_signal_connect(workbench, "changed", G_CALLBACK(count_conflicts), &conflicts);
    replace_in(START, "Ground", "Floor");
    ts_watcher_look(watcher);
    ck_assert_ptr_eq(ts_workbench_find(workbench, START), fixture.document);
    ts_watcher_look(watcher);
    TsDocument *fresh = ts_workbench_find(workbench, START);
    assert_contains(document_text(fresh), "Floor");

    add_layer(fresh, "Mine");
    replace_in(START, "Floor", "Floor");
    look(watcher);
    ck_assert_int_eq(conflicts, 0);
    replace_in(START, "Floor", "Theirs");
    look(watcher);
    look(watcher);
    ck_assert_int_eq(conflicts, 1);
    ck_assert(ts_workbench_save(workbench, fresh, START));
    look(watcher);
    ck_assert(conflicts == 1 && ts_workbench_find(workbench, START) == fresh);
    g_object_unref(watcher);
    fixture_free(&fixture);
}

TEST(a_document_outlives_the_ruin_or_removal_of_its_file)
{
    Fixture fixture = fixture_new();
    TsWatcher *watcher = ts_watcher_new(fixture.workbench);
    const char *original = test_read(START);
    test_write(START, "<map>\n<<<<<<< HEAD");
    look(watcher);
    assert_contains(messages_text(fixture.workbench), "start.tmx:2: ");
    ck_assert(ts_document_is_modified(fixture.document));
    ck_assert(ts_workbench_save(fixture.workbench, fixture.document, START));
    ck_assert_int_eq(remove(START), 0);
    look(watcher);
    ck_assert(ts_document_is_modified(fixture.document));
    ck_assert_str_eq(document_text(fixture.document), original);
    g_object_unref(watcher);
    fixture_free(&fixture);
}

TEST(a_map_with_edits_follows_a_tileset_that_another_program_changed)
{
    Fixture fixture = fixture_new();
    TsWatcher *watcher = ts_watcher_new(fixture.workbench);
    add_layer(fixture.document, "Mine");
    replace_in("game/tilesets/meadow.tsx", "name=\"meadow\"", "name=\"lawn\"");
    look(watcher);
    ck_assert_str_eq(fixture.map->tilesets.items[0]->tileset->name, "lawn");
    g_object_unref(watcher);
    fixture_free(&fixture);
}

TEST(the_project_follows_a_prefab_that_is_not_open)
{
    Fixture fixture = fixture_new();
    TsWatcher *watcher = ts_watcher_new(fixture.workbench);
    test_write("game/bat.prefab", "<prefab version='1' extends='nothing'/>");
    ts_workbench_notice_new_files(fixture.workbench);
    ck_assert_ptr_null(ts_workbench_prefab(fixture.workbench, "bat"));
    replace_in("game/bat.prefab", "nothing", "guard");
    look(watcher);
    ck_assert_ptr_nonnull(ts_workbench_prefab(fixture.workbench, "bat"));
    g_object_unref(watcher);
    fixture_free(&fixture);
}

static void work_until_killed(void)
{
    Fixture fixture = fixture_new();
    TsDraftKeeper *keeper = ts_draft_keeper_new(fixture.workbench);
    TsMapDocument *saved = ts_create_map(fixture.workbench, &(TsMapPlan){"saved", 0, 2, 2, 32, 32});
    add_layer(ts_create_map(fixture.workbench, &(TsMapPlan){"new", 0, 2, 2, 32, 32}), "Fresh");
    ts_draft_keeper_flush(keeper);
    ts_workbench_save(fixture.workbench, TS_DOCUMENT(saved), "game/maps/saved.tmx");
    ts_document_begin(fixture.document, "A stroke that is still being drawn");
    add_layer(fixture.document, "Mine");
    ts_draft_keeper_flush(keeper);
    raise(SIGKILL);
}

static void note_edits(gpointer follower)
{
    g_object_set_data(follower, "edited", follower);
}

static bool heard_of_edits(GObject *follower)
{
    while (g_main_context_iteration(NULL, FALSE)) {
    }
    return g_object_steal_data(follower, "edited") != NULL;
}

static void save_in_place(const Fixture *fixture, TsDocument *document)
{
    ck_assert(ts_workbench_save(fixture->workbench, document, document->path));
}

TEST(saving_is_no_edit_but_hides_none)
{
    Fixture fixture = fixture_new();
    g_autoptr(GObject) follower = g_object_new(G_TYPE_OBJECT, NULL);
    ts_follow_edits(fixture.workbench, 0, note_edits, follower);
    ts_edit_add_layer(fixture.map_document, NULL, TS_LAYER_OBJECTS, "more");
    ck_assert(heard_of_edits(follower));
    save_in_place(&fixture, fixture.document);
    test_write("game/runs/a.run", "expect won");
    save_in_place(&fixture, fixture.document);
    ck_assert(!heard_of_edits(follower));

    static const char *const PREFABS[] = {"<prefab version='1'/>",
                                          "<prefab version='1' extends='coin'/>"};
    for (size_t i = 0; i < TS_COUNT(PREFABS); i++) {
        test_write("game/prefabs/gem.prefab", PREFABS[i]);
        save_in_place(&fixture, fixture.document);
        ck_assert(heard_of_edits(follower));
    }
    TsDocument *gem = ts_workbench_open(fixture.workbench, "game/prefabs/gem.prefab");
    save_in_place(&fixture, gem);
    ts_workbench_close(fixture.workbench, gem);
    ts_workbench_refresh(fixture.workbench);
    ck_assert(!heard_of_edits(follower));

    test_write("game/prefabs/gem.prefab", PREFABS[0]);
    save_in_place(&fixture, ts_workbench_open(fixture.workbench, "game/prefabs/gem.prefab"));
    ck_assert(heard_of_edits(follower));
    ck_assert(ts_workbench_save(fixture.workbench, fixture.document, "game/maps/copy.tmx"));
    ck_assert(heard_of_edits(follower));
    ck_assert_int_eq(remove(START), 0);
    ts_workbench_notice_new_files(fixture.workbench);
    ck_assert(heard_of_edits(follower));
    fixture_free(&fixture);
}

TEST(opening_a_tileset_is_no_edit_but_changing_it_is)
{
    test_write("a.tsx", "<tileset name='a' tilewidth='8' tileheight='8'/>");
    test_write("a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' "
                        "tileheight='8'><tileset firstgid='1' source='a.tsx'/></map>");
    Fixture fixture = fixture_open("a.tmx");
    g_autoptr(GObject) follower = g_object_new(G_TYPE_OBJECT, NULL);
    ts_follow_edits(fixture.workbench, 0, note_edits, follower);
    TsDocument *tileset = ts_workbench_open(fixture.workbench, "a.tsx");
    ck_assert(tileset && !heard_of_edits(follower));
    ts_workbench_close(fixture.workbench, tileset);
    ck_assert(!heard_of_edits(follower));
    ts_edit_remove_unused_tilesets(fixture.map_document);
    ck_assert(heard_of_edits(follower));
    ts_workbench_reread_tileset(fixture.workbench, test_own(ts_disk_absolute("a.tsx")));
    ts_workbench_refresh(fixture.workbench);
    ck_assert(heard_of_edits(follower));
    fixture_free(&fixture);
}

TEST(the_drafts_of_a_killed_editor_restore_its_work)
{
    use_own_home();
    pid_t editor = fork();
    if (editor == 0) {
        work_until_killed();
    }
    waitpid(editor, NULL, 0);
    Fixture fixture = fixture_new();
    GPtrArray *drafts = ts_drafts_left_behind();
    g_autoptr(GPtrArray) offered_to_another = ts_drafts_left_behind();
    ck_assert(drafts->len == 2 && offered_to_another->len == 0);
    TsDocument *fresh = ts_draft_restore(drafts->pdata[0], fixture.workbench);
    TsDocument *start = ts_draft_restore(drafts->pdata[1], fixture.workbench);
    assert_contains(document_text(fresh), "Fresh");
    assert_contains(document_text(start), "Mine");
    ck_assert(!fresh->on_disk && start->on_disk && ts_document_is_modified(start));
    ck_assert_ptr_eq(ts_workbench_find(fixture.workbench, START), start);
    ck_assert(!ts_file_has_changed(START, &start->mark));

    const char *cut = test_own(ts_strdup(((const TsDraft *)drafts->pdata[1])->file));
    ts_draft_delete(drafts->pdata[0]);
    g_ptr_array_unref(drafts);
    for (int length = 80; length >= 0; length--) {
        ck_assert_int_eq(truncate(cut, length), 0);
        g_autoptr(GPtrArray) left = ts_drafts_left_behind();
        ck_assert(left->len == 0 || !ts_draft_restore(left->pdata[0], fixture.workbench));
    }
    fixture_free(&fixture);
}

TEST(a_running_editor_offers_no_drafts_and_a_closed_one_leaves_none)
{
    use_own_home();
    Fixture fixture = fixture_new();
    TsDraftKeeper *keeper = ts_draft_keeper_new(fixture.workbench);
    add_layer(fixture.document, "Mine");
    ts_draft_keeper_flush(keeper);
    TsStrings kept = {0};
    ts_files_list(test_files(), "state", ".draft", &kept);
    g_autoptr(GPtrArray) while_running = ts_drafts_left_behind();
    g_object_unref(keeper);
    ck_assert(kept.count == 1 && while_running->len == 0);
    ck_assert_int_eq(ts_disk_kind(kept.items[0]), TS_FILE_NONE);
    ts_strings_free(&kept);
    fixture_free(&fixture);
}

TEST(drafts_that_cannot_be_kept_are_said_so)
{
    use_own_home();
    test_write("state", "a file is in the way");
    Fixture fixture = fixture_new();
    TsDraftKeeper *keeper = ts_draft_keeper_new(fixture.workbench);
    add_layer(fixture.document, "Mine");
    ts_draft_keeper_flush(keeper);
    assert_contains(messages_text(fixture.workbench), "would be lost in a crash");
    g_object_unref(keeper);
    fixture_free(&fixture);
}

TEST(a_large_map_that_was_read_apart_has_the_pictures_of_the_workbench)
{
    Fixture fixture = fixture_new();
    g_autofree char *padding = g_strnfill(1 << 18, ' ');
    test_write("game/maps/large.tmx", test_own(ts_format("%s%s", test_read(START), padding)));
    const TsMap *map = ts_map_document_map(
        TS_MAP_DOCUMENT(ts_workbench_open(fixture.workbench, "game/maps/large.tmx")));
    ck_assert_ptr_eq(map->tilesets.items[0]->tileset->sheet.image,
                     fixture.map->tilesets.items[0]->tileset->sheet.image);
    ck_assert_ptr_eq(map->root.layers.items[0]->picture.image,
                     fixture.map->root.layers.items[0]->picture.image);
    fixture_free(&fixture);
}

TEST(preferences_keep_what_another_editor_stored_and_any_file_name)
{
    use_own_home();
    test_write("config/tilestage/preferences.ini", "[Tilestage]\nwidth=wide\n");
    ck_assert_int_eq(ts_preference("width", 7), 7);
    test_write("config/tilestage/preferences.ini", "[Tilestage]\ntheirs=1\n");
    ts_preference_promote("recent", "/a b\n\xff", 2);
    ts_preference_promote("recent", "/b", 2);
    ts_preference_promote("recent", "/a b\n\xff", 2);
    ts_preferences_flush();
    assert_contains(test_read("config/tilestage/preferences.ini"),
                    "theirs=1\nrecent=/a%20b%0A%FF /b\n");
    g_auto(GStrv) recent = ts_preference_list("recent");
    ck_assert_str_eq(recent[0], "/a b\n\xff");
}

TEST(typed_letters_find_the_likeliest_thing)
{
    ck_assert_int_gt(ts_match("save", "Save", "File"), ts_match("save", "Save As…", "File"));
    ck_assert_int_gt(ts_match("map", "New Map…", ""), ts_match("map", "Automap", ""));
    ck_assert_int_gt(ts_match("lay dup", "Duplicate Layer", ""), 0);
    ck_assert_int_gt(ts_match("caves/LVL2", "level2.tmx", "maps/caves"), 0);
    ck_assert_int_gt(ts_match("É", "été", ""), 0);
    ck_assert_int_eq(ts_match("level3", "level2.tmx", "maps"), 0);
}
