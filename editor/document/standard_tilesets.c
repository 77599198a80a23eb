#include "editor/document/standard_tilesets.h"

#include <glib.h>

#include "base/path.h"
#include "design/project.h"

static void add_picture(GPtrArray *paths, const char *tileset_path, const TsImageLink *picture)
{
    if (picture->source && *picture->source) {
        g_ptr_array_add(paths, ts_path_resolve(tileset_path, picture->source));
    }
}

/* The tileset's own file comes first. A standard tileset has its images beside it. */
static GPtrArray *files_of(const TsTilesetLink *link)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(link->source));
    add_picture(paths, link->source, &link->tileset->sheet);
    for (size_t i = 0; i < link->tileset->tiles.count; i++) {
        add_picture(paths, link->source, &link->tileset->tiles.items[i]->picture);
    }
    return paths;
}

static bool have_same_content(const TsFiles *files, const char *one, const char *other)
{
    TsBuffer first = {0};
    TsBuffer second = {0};
    bool same = !ts_files_try_read(files, one, &first) &&
                !ts_files_try_read(files, other, &second) && first.size == second.size &&
                memcmp(ts_buffer_text(&first), ts_buffer_text(&second), first.size) == 0;
    ts_buffer_free(&first);
    ts_buffer_free(&second);
    return same;
}

static bool folder_suits(const TsFiles *files, const char *folder, const GPtrArray *sources)
{
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *copy = ts_path_join(folder, ts_path_name(sources->pdata[i]));
        if (ts_disk_kind(copy) != TS_FILE_NONE &&
            !have_same_content(files, copy, sources->pdata[i])) {
            return false;
        }
    }
    return true;
}

static bool copy_into(const TsFiles *files, const char *folder, const char *source,
                      TsReport *report)
{
    g_autofree char *copy = ts_path_join(folder, ts_path_name(source));
    TsBuffer content = {0};
    bool copied =
        ts_disk_kind(copy) != TS_FILE_NONE ||
        (ts_files_read(files, source, &content, report) && ts_disk_make_folder(folder, report) &&
         ts_disk_write_buffer(copy, &content, report));
    ts_buffer_free(&content);
    return copied;
}

static bool copy_tileset(TsMap *map, TsTilesetLink *link, const char *home, TsReport *report)
{
    const TsFiles *files = ts_assets_files(map->file->assets);
    g_autoptr(GPtrArray) sources = files_of(link);
    g_autofree char *folder = ts_path_join(home, "tilesets");
    for (int number = 2; !folder_suits(files, folder, sources); number++) {
        g_free(folder);
        folder = g_strdup_printf("%s/tilesets/%d", home, number);
    }
    for (guint i = 0; i < sources->len; i++) {
        if (!copy_into(files, folder, sources->pdata[i], report)) {
            return false;
        }
    }
    g_autofree char *copy = ts_path_join(folder, ts_path_name(link->source));
    link->source = ts_tiled_reference(map->file, copy);
    return true;
}

bool ts_standard_tilesets_copy(TsMap *map, const char *path, TsReport *report)
{
    g_autofree char *project = ts_project_locate(ts_assets_files(map->file->assets), path);
    g_autofree char *home = ts_path_folder(project ? project : path);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsTilesetLink *link = map->tilesets.items[i];
        if (ts_path_is_standard(link->source) && !g_str_equal(link->source, TS_RULE_TILES) &&
            !copy_tileset(map, link, home, report)) {
            return false;
        }
    }
    return true;
}
