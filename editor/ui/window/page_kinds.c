#include "editor/ui/window/page_kinds.h"

#include "base/path.h"
#include "editor/ui/brain/brain_page.h"
#include "editor/ui/map/map_page.h"
#include "editor/ui/prefab/prefab_page.h"
#include "editor/ui/script/script_page.h"
#include "editor/ui/settings/settings_page.h"
#include "editor/ui/tileset/tileset_page.h"
#include "editor/ui/world/world_page.h"

typedef struct Kind {
    const char *icon;
    TsPage *(*page_new)(TsWorkbench *workbench, TsDocument *document);
    TsFileType type;
    bool lists_standard_files;
    bool is_asset; /* it is only listed, so that it can be renamed and its usages found */
} Kind;

static const Kind KINDS[] = {
    {"ts-map-symbolic", ts_map_page_new, TS_FILE_TYPE_MAP},
    {"ts-grid-symbolic", ts_tileset_page_new, TS_FILE_TYPE_TILESET},
    {"ts-world-symbolic", ts_world_page_new, TS_FILE_TYPE_WORLD},
    {"ts-template-symbolic", NULL, TS_FILE_TYPE_TEMPLATE}, /* placed in a map, not edited */
    {"image-x-generic-symbolic", NULL, TS_FILE_TYPE_IMAGE, .is_asset = true},
    {"audio-x-generic-symbolic", NULL, TS_FILE_TYPE_SOUND, .is_asset = true},
    {"font-x-generic-symbolic", NULL, TS_FILE_TYPE_FONT, .is_asset = true},
    {"preferences-desktop-locale-symbolic", NULL, TS_FILE_TYPE_TRANSLATION, .is_asset = true},
    {"ts-script-symbolic", ts_script_page_new, TS_FILE_TYPE_SCRIPT},
    {"ts-settings-symbolic", ts_settings_page_new, TS_FILE_TYPE_PROJECT},
    {"ts-prefab-symbolic", ts_prefab_page_new, TS_FILE_TYPE_PREFAB, true},
    {"ts-brain-symbolic", ts_brain_page_new, TS_FILE_TYPE_BRAIN, true},
};

static const Kind *kind_of(TsFileType type)
{
    size_t index = TS_COUNT(KINDS) - 1;
    while (index > 0 && KINDS[index].type != type) {
        index--;
    }
    return &KINDS[index];
}

TsPage *ts_page_for(TsWorkbench *workbench, TsDocument *document)
{
    return kind_of(ts_document_type(document))->page_new(workbench, document);
}

const char *ts_file_icon(const char *path)
{
    return kind_of(ts_file_type(path))->icon;
}

static GPtrArray *list_files(TsWorkbench *workbench, bool with_assets)
{
    GPtrArray *own = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *standard = g_ptr_array_new_with_free_func(g_free);
    for (const Kind *kind = KINDS; kind < KINDS + TS_COUNT(KINDS); kind++) {
        g_autoptr(GPtrArray) paths = ts_workbench_list(workbench, kind->type);
        for (guint i = 0; (with_assets || !kind->is_asset) && i < paths->len; i++) {
            bool is_standard = ts_path_is_standard(paths->pdata[i]);
            if (!is_standard || kind->lists_standard_files) {
                g_ptr_array_add(is_standard ? standard : own, g_strdup(paths->pdata[i]));
            }
        }
    }
    g_ptr_array_extend_and_steal(own, standard);
    return own;
}

GPtrArray *ts_files_with_pages(TsWorkbench *workbench)
{
    return list_files(workbench, false);
}

GPtrArray *ts_files_to_list(TsWorkbench *workbench)
{
    return list_files(workbench, true);
}
