#include "tests/fuzz/tiled.h"

#include "draw/map.h"
#include "map/cell_data.h"

enum { MOST_CONVERTED_CELLS = 1 << 16 };

/* The linker puts these in place of the disk, so that references reach only the files below. */
const char *no_file(const char *path, TsBuffer *content) __asm__("__wrap_ts_disk_read");
bool no_folder(const char *folder, TsStrings *names) __asm__("__wrap_ts_disk_list");
TsFileKind no_kind(const char *path) __asm__("__wrap_ts_disk_kind");

const char *no_file(const char *path, TsBuffer *content)
{
    (void)path, (void)content;
    return "there is no disk";
}

bool no_folder(const char *folder, TsStrings *names)
{
    (void)folder, (void)names;
    return false;
}

TsFileKind no_kind(const char *path)
{
    (void)path;
    return TS_FILE_NONE;
}

static const char *const NEIGHBOURS[][2] = {
    {"/f/tiles.tsx", "<tileset tilewidth='8' tileheight='8'><image source='tiles.png'/></tileset>"},
    {"/f/enemy.tx",
     "<template><tileset firstgid='1' source='tiles.tsx'/><object gid='1'/></template>"},
    {"/f/map_p0-n1.json", ""},
    {"/f/f.tiled-project", "{\"folders\":[\".\"],\"propertyTypes\":[{\"name\":\"Team\",\"type\":"
                           "\"enum\",\"values\":[\"red\"]},"
                           "{\"name\":\"Stats\",\"type\":\"class\",\"members\":[{\"name\":\"glow\","
                           "\"type\":\"color\"}]}]}"},
};

TsFiles *fuzz_tiled_files(void)
{
    TsFiles *files = ts_files_new("/standard");
    for (size_t i = 0; i < TS_COUNT(NEIGHBOURS); i++) {
        ts_files_overlay(files, NEIGHBOURS[i][0], NEIGHBOURS[i][1], strlen(NEIGHBOURS[i][1]));
    }
    static TsBuffer png;
    if (!png.size) {
        TsImage image = {0};
        ts_image_init_placeholder(&image);
        ts_image_encode_png(&image, &png);
        ts_image_release(&image);
    }
    ts_files_overlay(files, "/f/tiles.png", png.data, png.size);
    return files;
}

static void draw(const TsMap *map)
{
    TsView view = {ts_map_bounds(map).min, {64, 64}, 1, 150, true};
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(&view));
    ts_draw_map(&list, map, &view, &(TsMapDrawOptions){.outline_shapes = true});
    ts_draw_free(&list);
}

static bool is_small(const TsMap *map)
{
    double cells = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        cells += (double)layer->width * layer->height;
    }
    return cells <= MOST_CONVERTED_CELLS;
}

/* Where chunks overlap, a save gives each the cells that won. */
static bool has_overlaps(const TsMap *map)
{
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; layer->stored && i < layer->stored->chunks.count; i++) {
            TsCellBlock *const *chunks = layer->stored->chunks.items;
            for (size_t j = 0; j < i; j++) {
                if (!ts_rect_is_empty(ts_rect_intersection(chunks[i]->rect, chunks[j]->rect))) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void convert(const TsTiledFile *file, TsFiles *files, const char *path)
{
    TsBuffer converted = {0};
    bool savable = ts_tiled_write(file, path, &converted);
    ts_files_overlay(files, path, converted.data, converted.size);
    TsReport report = {0};
    TsTiledFile *again = ts_tiled_load(file->assets, path, file->kind, &report);
    if (!again && savable && !converted.failed) {
        ts_report_flush(&report, stderr);
        fuzz_require(false, "a converted file loads");
    }
    ts_report_free(&report);
    ts_tiled_free(again);
    ts_buffer_free(&converted);
}

void fuzz_tiled_file(const uint8_t *data, size_t size, const char *path, const char *other_path)
{
    TsFiles *files = fuzz_tiled_files();
    ts_files_overlay(files, path, data, size);
    TsAssets *assets = ts_assets_new(files);
    TsReport report = {0};
    TsTiledFile *file = ts_tiled_load(assets, path, TS_TILED_ANY, &report);
    fuzz_require(file || ts_report_errors(&report), "a refusal gives a cause");
    if (file) {
        TsBuffer saved = {0};
        ts_tiled_write(file, "/f/in-its-own-format", &saved);
        bool utf16 = data[0] >= 0xfe; /* whose damaged characters are replaced */
        bool overlaps = file->kind == TS_TILED_MAP && has_overlaps(file->root);
        fuzz_require(utf16 || overlaps ||
                         (saved.size == size && memcmp(saved.data, data, size) == 0),
                     "saving gives the same bytes");
        ts_buffer_free(&saved);
        if (file->kind == TS_TILED_MAP) {
            draw(file->root);
        }
        if (file->kind != TS_TILED_MAP || is_small(file->root)) {
            convert(file, files, other_path);
        }
    }
    ts_tiled_free(file);
    ts_report_free(&report);
    ts_assets_free(assets);
    ts_files_free(files);
}
