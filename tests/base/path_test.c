#include "base/path.h"
#include "base/random.h"
#include "tests/support/test.h"

#define assert_path(made, expected) ck_assert_str_eq(test_own(made), expected)

TEST(cleans_dots_and_slashes)
{
    static const char *const cases[][2] = {
        {"", "."},
        {"a//b/./c/", "a/b/c"},
        {"a/..", "."},
        {"a/../../b", "../b"},
        {"../a/../..", "../.."},
        {"/../a", "/a"},
        {":/../a", ":/a"},
        {"C:\\a\\..\\b", "C:/b"},
        {"..a/...", "..a/..."},
    };
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        assert_path(ts_path_clean(cases[i][0]), cases[i][1]);
    }
}

TEST(resolves_references_from_a_file)
{
    assert_path(ts_path_resolve("maps/a.tmx", "..\\art/b.png"), "art/b.png");
    assert_path(ts_path_resolve("a.tmx", "b.png"), "b.png");
    assert_path(ts_path_resolve(":/maps/a.tmx", "../b"), ":/b");
    assert_path(ts_path_resolve("maps/a.tmx", ":/b"), ":/b");
    assert_path(ts_path_folder("/a"), "/");
    ck_assert(ts_path_is_standard(":/a") && !ts_path_is_standard("C:/a"));
}

TEST(takes_names_apart)
{
    ck_assert_str_eq(ts_path_name("a.b\\c.tar.gz"), "c.tar.gz");
    ck_assert_str_eq(ts_path_extension("a.b/.hidden"), "");
    assert_path(ts_path_stem("a/c.tar.gz"), "c.tar");
    ck_assert(ts_path_has_extension("A.TMX", ".tmx") && !ts_path_has_extension("tmx", ".tmx"));
}

TEST(knows_what_lies_inside_a_folder)
{
    static const char *const cases[][3] = {
        {"a", "a/b/c", "b/c"}, {"a", "a", ""},          {"a", "ab", NULL}, {"/", "/a", "a"},
        {".", "..a", "..a"},   {".", "../a", NULL},     {".", "/a", NULL}, {".", ".", ""},
        {"..", "../a", "a"},   {"..", "../../a", NULL},
    };
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        ck_assert_pstr_eq(ts_path_inside(cases[i][0], cases[i][1]), cases[i][2]);
    }
}

TEST(finds_the_shortest_way_or_gives_the_path_itself)
{
    assert_path(ts_path_relative("/p/maps", "/p/art/a.png"), "../art/a.png");
    assert_path(ts_path_relative("/p", "/p"), ".");
    assert_path(ts_path_relative("C:/p", "D:/a"), "D:/a");
    assert_path(ts_path_relative("p", ":/a"), ":/a");
}

static const char *random_path(TsRandom *random, const char *start, uint32_t part_kinds)
{
    static const char *const parts[] = {"a", "ab", ".a", ".", ".."};
    for (uint32_t count = ts_random_below(random, 5); count; count--) {
        start = test_own(ts_format("%s/%s", start, parts[ts_random_below(random, part_kinds)]));
    }
    return start;
}

TEST(the_way_from_a_folder_leads_to_the_path)
{
    static const char *const starts[] = {"/", ".", ":/", ".."};
    TsRandom random = ts_random_seeded(1, 0);
    for (size_t i = 0; i < 2000; i++) {
        const char *folder = random_path(&random, starts[i % 4], 4);
        const char *path = random_path(&random, starts[i % 4], 5);
        const char *way = test_own(ts_path_relative(folder, path));
        ck_assert(!ts_path_is_absolute(way));
        assert_path(ts_path_join(folder, way), test_own(ts_path_clean(path)));
    }
}
