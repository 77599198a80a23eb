#include "tests/support/maps.h"

#include "base/number.h"
#include "base/path.h"

static TsAssets *assets;
static TS_ARRAY(TsTiledFile *) owned;

static void free_all(void)
{
    for (size_t i = 0; i < owned.count; i++) {
        ts_tiled_free(owned.items[i]);
    }
    ts_array_free(&owned);
    ts_assets_free(assets);
}

TsAssets *test_assets(void)
{
    if (!assets) {
        assets = ts_assets_new(test_files());
        atexit(free_all);
    }
    return assets;
}

void *test_own_file(TsTiledFile *file)
{
    ts_array_push(&owned, file);
    return file->root;
}

void *test_load(const char *path)
{
    TsReport report = {0};
    TsTiledFile *file = ts_tiled_load(test_assets(), path, TS_TILED_ANY, &report);
    ck_assert_msg(file && !ts_report_errors(&report), "%s", test_report_text(&report));
    ts_report_free(&report);
    return test_own_file(file);
}

void *test_fixture(const char *name)
{
    return test_load(test_source_path(test_own(ts_format("tests/fixtures/tiled/%s", name))));
}

TsMap *test_map(const char *attributes, const char *content)
{
    test_write("map.tmx",
               test_own(ts_format(
                   "<map %s width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">\n%s</map>\n",
                   attributes, content)));
    return test_load("map.tmx");
}

const char *test_saved(const TsTiledFile *file, const char *name)
{
    TsBuffer out = {0};
    ck_assert(ts_tiled_write(file, test_own(ts_path_resolve(file->path, name)), &out));
    ck_assert(!out.failed);
    return test_own(ts_buffer_take(&out));
}

static void append_lines(TsBuffer *out, char mark, const char *start, const char *end)
{
    while (start < end) {
        size_t length = strcspn(start, "\n");
        ts_buffer_printf(out, "%c%.*s\n", mark, (int)length, start);
        start += length + 1;
    }
}

const char *test_change(const char *before, const char *after)
{
    for (size_t line = 0;
         (line = strcspn(before, "\n") + 1, *before && strncmp(before, after, line) == 0);) {
        line -= !before[line - 1];
        before += line;
        after += line;
    }
    const char *ends[] = {strchr(before, '\0'), strchr(after, '\0')};
    for (const char *a = ends[0], *b = ends[1]; a > before && b > after && *--a == *--b;) {
        if ((a == before || a[-1] == '\n') && (b == after || b[-1] == '\n')) {
            ends[0] = a;
            ends[1] = b;
        }
    }
    TsBuffer out = {0};
    append_lines(&out, '-', before, ends[0]);
    append_lines(&out, '+', after, ends[1]);
    return test_own(ts_buffer_take(&out));
}

void test_refused(const char *path, const char *text, const char *part)
{
    test_write(path, text);
    TsReport report = {0};
    ck_assert_msg(!ts_tiled_load(test_assets(), path, TS_TILED_ANY, &report), "accepted: %s", text);
    assert_reported(&report, part);
}

const char *test_box_text(TsBox box)
{
    TsVec size = ts_box_size(box);
    return test_own(ts_format("%s,%s,%s,%s", ts_number_rounded(box.min.x + 0.0, 6).text,
                              ts_number_rounded(box.min.y + 0.0, 6).text,
                              ts_number_rounded(size.x, 6).text,
                              ts_number_rounded(size.y, 6).text));
}
