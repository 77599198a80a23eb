#include "editor/document/rule_creation.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/file_chores.h"
#include "editor/document/map_edits.h"

enum { COLUMNS = 20, ROWS = 12 };

static TsMapDocument *rule_map_new(TsMapDocument *document, const char *path, TsReport *report)
{
    const TsMap *model = ts_map_document_map(document);
    TsMap *map =
        ts_map_new(model->file->assets, path, COLUMNS, ROWS, model->tile_width, model->tile_height);
    map->orientation = model->orientation;
    map->hex_side = model->hex_side;
    map->stagger_axis = model->stagger_axis;
    map->stagger_index = model->stagger_index;
    map->skew = model->skew;
    const TsLayer *layer = ts_map_document_layer_for(document, TS_LAYER_TILES);
    static const char *const ROLES[] = {"input_", "output_"};
    for (size_t i = 0; i < TS_COUNT(ROLES); i++) {
        g_autofree char *name =
            g_strconcat(ROLES[i], layer && *layer->name ? layer->name : _("Ground"), NULL);
        ts_layer_insert(map, &map->root, i, ts_layer_new(map, TS_LAYER_TILES, name));
    }
    TsMapDocument *rules = ts_map_document_new(map, false);
    for (size_t i = 0; i < model->tilesets.count; i++) {
        ts_edit_import_tile(rules, model, model->tilesets.items[i]->first_gid, report);
    }
    return rules;
}

char *ts_create_rules(TsWorkbench *workbench, TsMapDocument *document)
{
    const char *project = ts_workbench_project(workbench)->folder;
    const char *own = TS_DOCUMENT(document)->path;
    g_autofree char *folder =
        project && ts_path_inside(project, own) ? ts_path_clean(project) : ts_path_folder(own);
    g_autofree char *list = ts_path_join(folder, "rules.txt");
    g_autofree char *wanted = ts_path_join(folder, "rules/rules.tmx");
    g_autofree char *path = ts_free_path(workbench, wanted);
    g_autofree char *text = g_strdup_printf(
        "# %s\n%s\n", _("Maps of rules, one on each line, in the order in which they apply."),
        ts_path_inside(folder, path));
    TsReport report = {0};
    g_autoptr(TsMapDocument) rules = rule_map_new(document, path, &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    bool made = (ts_disk_kind(list) == TS_FILE_NONE ||
                 ts_fail(&report, list, 0, _("this name is taken"))) &&
                ts_workbench_save(workbench, TS_DOCUMENT(rules), path) &&
                ts_disk_write(list, text, strlen(text), &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    ts_workbench_notice_new_files(workbench);
    return made ? g_steal_pointer(&path) : NULL;
}
