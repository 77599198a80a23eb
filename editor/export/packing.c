#include "editor/export/packing.h"

#include <glib.h>

#include "base/i18n.h"
#include "base/limits.h"
#include "base/pack.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/export/branding.h"

/* The deepest folder that holds all that moves with the project. */
static char *find_root(const TsInventory *inventory, const TsProject *project)
{
    /* A game without a name keeps its saves under that of its folder. */
    bool is_named = project->id || ts_own_title(project);
    char *root = is_named ? ts_strdup(inventory->folder) : ts_path_folder(inventory->folder);
    for (size_t i = 0; i < inventory->stock.count; i++) {
        const TsStock *stock = &inventory->stock.items[i];
        while (!stock->is_anchored && !ts_path_is_standard(stock->path) &&
               !ts_path_inside(root, stock->path)) {
            char *parent = ts_path_folder(root);
            free(root);
            root = parent;
        }
    }
    return root;
}

/* The runtimes leave out iconv, which is larger than they are. */
static void recode_xml(TsBuffer *content)
{
    const char *text = ts_buffer_text(content);
    const char *end = ts_starts_with(text, "<?xml") ? strstr(text, "?>") : NULL;
    const char *key = end ? g_strstr_len(text, end - text, "encoding") : NULL;
    const char *open = key ? strpbrk(key, "\"'") : NULL;
    const char *close = open && open < end ? strchr(open + 1, *open) : NULL;
    g_autofree char *name = close ? g_strndup(open + 1, (size_t)(close - open - 1)) : NULL;
    size_t size = 0;
    g_autofree char *rest =
        name && !ts_equal_any_case(name, "UTF-8")
            ? g_convert(close, text + content->size - close, "UTF-8", name, NULL, &size, NULL)
            : NULL;
    if (rest) {
        ts_buffer_truncate(content, (size_t)(open + 1 - text));
        ts_buffer_puts(content, "UTF-8");
        ts_buffer_append(content, rest, size);
    }
}

bool ts_pack_gather(TsParcel *pack, const TsInventory *inventory, const TsProject *project,
                    TsReport *report)
{
    g_autofree char *root = find_root(inventory, project);
    ts_buffer_puts(ts_parcel_add(pack, TS_PACK_START), ts_path_inside(root, inventory->folder));
    bool good = true;
    for (size_t i = 0; good && i < inventory->stock.count; i++) {
        const TsStock *stock = &inventory->stock.items[i];
        bool keeps_path = stock->is_anchored || ts_path_is_standard(stock->path);
        TsBuffer *content =
            ts_parcel_add(pack, keeps_path ? stock->path : ts_path_inside(root, stock->path));
        ts_buffer_free(content);
        good = ts_files_read(project->files, stock->path, content, report);
        recode_xml(content);
    }
    return good;
}

static bool prove(const TsBuffer *bytes, const char *start, const TsProject *project,
                  TsReport *report)
{
    /* A place on no disk. */
    static const char PLACE[] = "/dev/null/" TS_PACK_FILE;
    TsFiles *files = ts_files_new(PLACE);
    TsReport problems = {0};
    g_autofree char *folder = ts_path_join(PLACE, start);
    ts_files_overlay(files, PLACE, bytes->data, bytes->size);
    bool good = ts_files_mount_pack(files, PLACE, &problems);
    ts_files_drop_overlay(files, PLACE);
    good = good && ts_load_whole_game(files, folder, &problems);
    for (size_t i = 0; i < problems.problems.count; i++) {
        g_autofree char *text = ts_problem_text(&problems.problems.items[i]);
        if (problems.problems.items[i].severity == TS_ERROR) {
            ts_report_add(report, TS_ERROR, project->path, 0,
                          _("the packed game would not load: %s"), text);
        }
    }
    ts_report_free(&problems);
    ts_files_free(files);
    return good;
}

bool ts_pack_seal(const TsParcel *pack, const TsProject *project, TsBuffer *out, TsReport *report)
{
    TS_ARRAY(TsPackEntry) entries = {0};
    bool is_whole = true;
    for (size_t i = 0; i < pack->files.count; i++) {
        const TsParcelFile *file = pack->files.items[i];
        is_whole &= !file->content.failed;
        ts_array_push(&entries, (TsPackEntry){file->path, file->content.data, file->content.size});
    }
    ts_pack_write(entries.items, entries.count, out);
    ts_array_free(&entries);
    if (!is_whole || out->failed || out->size > TS_LIMIT_FILE_BYTES) {
        return ts_fail(report, project->path, 0, _("cannot pack the game: %s"),
                       is_whole && !out->failed
                           ? _("it is larger than the limit of 512 MiB for a file")
                           : _("out of memory"));
    }
    return prove(out, ts_buffer_text(&ts_parcel_find(pack, TS_PACK_START)->content), project,
                 report);
}
