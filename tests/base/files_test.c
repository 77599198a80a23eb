#include <unistd.h>

#include "base/pack.h"
#include "tests/support/test.h"

static TsBuffer small_pack(void)
{
    TsPackEntry entries[] = {
        {"maps/b.tmx", "packed b", 8}, {":/s.txt", "packed s", 8}, {"empty", "", 0}};
    TsBuffer pack = {0};
    ts_pack_write(entries, TS_COUNT(entries), &pack);
    return pack;
}

static const char *content_of(const TsFiles *files, const char *path)
{
    TsBuffer content = {0};
    return ts_files_try_read(files, path, &content) ? NULL : test_own(ts_buffer_take(&content));
}

static const char *listing_of(const TsFiles *files, const char *folder, const char *extension)
{
    TsStrings paths = {0};
    ts_files_list(files, folder, extension, &paths);
    TsBuffer text = {0};
    for (size_t i = 0; i < paths.count; i++) {
        ts_buffer_printf(&text, "%s;", paths.items[i]);
    }
    ts_strings_free(&paths);
    return test_own(ts_buffer_take(&text));
}

TEST(the_overlay_hides_the_disk_under_any_spelling_until_dropped)
{
    TsFiles *files = test_files();
    test_write("p/a.tmx", "saved");
    ts_files_overlay(files, test_own(ts_disk_absolute("p/a.tmx")), "unsaved", 7);
    ts_files_overlay(files, "p/new.tmx", "", 0);
    ck_assert_str_eq(content_of(files, "./p/x/../a.tmx"), "unsaved");
    ck_assert_str_eq(content_of(files, "p/new.tmx"), "");
    ck_assert_int_eq(ts_files_kind(files, "p/new.tmx"), TS_FILE_REGULAR);
    ts_files_drop_overlay(files, "p/a.tmx");
    ck_assert_str_eq(content_of(files, "p/a.tmx"), "saved");
}

TEST(only_regular_files_are_read)
{
    static const char *const paths[] = {"absent", ".", "/dev/zero"};
    for (size_t i = 0; i < TS_COUNT(paths); i++) {
        TsReport report = {0};
        TsBuffer content = {0};
        ck_assert(!ts_files_read(test_files(), paths[i], &content, &report));
        assert_reported(&report, test_own(ts_format("%s:1: cannot read the file: ", paths[i])));
    }
}

TEST(a_listing_is_sorted_and_passes_over_hidden_names_and_linked_folders)
{
    test_write("p/z.TMX", "");
    test_write("p/deep/er/a.tmx", "");
    test_write("p/b.png", "");
    test_write("p/.git/c.tmx", "");
    ck_assert_int_eq(symlink("..", "p/deep/loop"), 0);
    ts_files_overlay(test_files(), "p/z.TMX", "", 0);
    ts_files_overlay(test_files(), "p/new.tmx", "", 0);
    ts_files_overlay(test_files(), "pp/other.tmx", "", 0);
    ck_assert_str_eq(listing_of(test_files(), "p", ".tmx"), "p/deep/er/a.tmx;p/new.tmx;p/z.TMX;");
}

TEST(a_mounted_pack_is_a_folder_and_hides_standard_files)
{
    test_write("standard/s.txt", "installed s");
    test_write("standard/t.txt", "installed t");
    test_write("secret", "outside");
    TsBuffer pack = small_pack();
    ck_assert(ts_disk_write_buffer("game.pack", &pack, NULL));
    ts_buffer_free(&pack);
    TsFiles *files = ts_files_new("standard");
    ck_assert(ts_files_mount_pack(files, "game.pack", NULL));
    ck_assert(!ts_files_mount_pack(files, "secret", NULL));

    ck_assert_str_eq(content_of(files, "game.pack/maps/b.tmx"), "packed b");
    ck_assert_int_eq(ts_files_kind(files, "game.pack/maps"), TS_FILE_FOLDER);
    ck_assert_int_eq(ts_files_kind(files, "game.pack/map"), TS_FILE_NONE);
    ck_assert_str_eq(listing_of(files, "game.pack", NULL), "game.pack/empty;game.pack/maps/b.tmx;");
    ck_assert_str_eq(content_of(files, ":/s.txt"), "packed s");
    ck_assert_str_eq(content_of(files, ":/t.txt"), "installed t");
    ck_assert_ptr_null(content_of(files, ":/../secret"));
    ts_files_overlay(files, "game.pack/maps/b.tmx", "unsaved", 7);
    ck_assert_str_eq(content_of(files, "game.pack/maps/b.tmx"), "unsaved");
    ts_files_free(files);
}

TEST(a_pack_does_not_depend_on_the_order_of_its_files)
{
    TsPackEntry entries[] = {
        {"empty", "", 0}, {"maps/b.tmx", "packed b", 8}, {":/s.txt", "packed s", 8}};
    TsBuffer first = small_pack();
    TsBuffer second = {0};
    ts_pack_write(entries, TS_COUNT(entries), &second);
    ck_assert_uint_eq(first.size, second.size);
    ck_assert_mem_eq(test_own(first.data), test_own(second.data), first.size);
}

static void assert_refused(TsBuffer source, const char *cause)
{
    TsPack pack;
    TsReport report = {0};
    ck_assert(!ts_pack_open(&pack, &source, "a.pack", &report));
    assert_reported(&report, cause);
}

TEST(any_cut_or_changed_byte_of_a_pack_is_noticed)
{
    TsBuffer whole = small_pack();
    for (size_t at = 0; at < whole.size; at++) {
        const char *cause = at < 8 ? "not a Tilestage pack" : "cut off or damaged";
        TsBuffer cut = small_pack();
        ts_buffer_truncate(&cut, at);
        assert_refused(cut, cause);
        TsBuffer changed = small_pack();
        changed.data[at] ^= 2;
        assert_refused(changed, at / 4 == 2 ? "newer version" : cause);
    }
    ts_buffer_free(&whole);
}
