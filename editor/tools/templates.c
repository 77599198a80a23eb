#include "editor/tools/templates.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/template_file.h"
#include "editor/tools/objects.h"
#include "editor/tools/tool.h"
#include "map/loader.h"

static int by_text(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void offer(GPtrArray *paths, const char *path)
{
    if (path && !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL)) {
        g_ptr_array_add(paths, g_strdup(path));
    }
}

GPtrArray *ts_templates_on_offer(const TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsFiles *files = ts_workbench_files(box->workbench);
    const char *project = ts_workbench_project(box->workbench)->folder;
    g_autofree char *beside = ts_path_folder(TS_DOCUMENT(box->document)->path);
    g_autofree char *folder = project ? ts_strdup(project) : ts_path_join(beside, "templates");
    TsStrings found = {0};
    ts_files_list(files, folder, NULL, &found);
    ts_files_list_flat(files, beside, NULL, &found);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < found.count; i++) {
        if (ts_path_has_extension(found.items[i], ".tx") ||
            ts_path_has_extension(found.items[i], ".tj")) {
            offer(paths, found.items[i]);
        }
    }
    ts_strings_free(&found);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            const TsTemplate *model = layer->objects.items[i]->from_template;
            offer(paths, model ? model->file->path : NULL);
        }
    }
    offer(paths, box->template_path);
    g_ptr_array_sort(paths, by_text);
    return paths;
}

bool ts_template_instance(const TsToolbox *box, const char *path, TsObject *instance)
{
    TsTiledFile *file = ts_toolbox_map(box)->file;
    TsReport report = {0};
    *instance = ts_blank_object();
    instance->template_source = ts_tiled_reference(file, path);
    ts_finish_object(&(TsLoader){file, &report}, instance);
    ts_messages_take(ts_workbench_messages(box->workbench), &report);
    return instance->from_template != NULL;
}

bool ts_selection_save_as_template(TsToolbox *box, const char *path)
{
    const TsObject *object = ts_map_document_selected_object(box->document);
    TsReport report = {0};
    bool written = object && ts_template_write(ts_toolbox_map(box), object, path, &report);
    ts_messages_take(ts_workbench_messages(box->workbench), &report);
    TsObject instance;
    if (!written) {
        return false;
    }
    TsProperties references = ts_object_references(ts_toolbox_map(box), object);
    ts_tiled_reread(ts_toolbox_map(box)->file, path, TS_TILED_TEMPLATE);
    if (ts_template_instance(box, path, &instance)) {
        instance.origin = (TsOrigin){ts_toolbox_map(box)->file->path};
        instance.id = object->id;
        instance.position = object->position;
        instance.properties = references;
        ts_edit_objects(box->document, _("Save as Template"), &instance, 1);
    }
    ts_workbench_notice_new_files(box->workbench);
    return true;
}

void ts_selection_detach(TsToolbox *box)
{
    TsMap *map = ts_toolbox_map(box);
    TsReport report = {0};
    g_autoptr(GArray) values = ts_selection_values(box->document);
    ts_document_begin(TS_DOCUMENT(box->document), _("Detach from Template"));
    for (guint i = 0; i < values->len; i++) {
        TsObject *object = &g_array_index(values, TsObject, i);
        TsTileRef tile = ts_object_tile(map, object);
        if (object->from_template && tile.tileset && !object->gid) {
            const TsTilesetLink *link =
                ts_edit_add_tileset(box->document, tile.tileset->file->path, &report);
            object->gid = link ? (link->first_gid + (uint32_t)tile.id) | tile.flips : 0;
        }
        if (object->from_template) {
            *object = ts_object_self_contained(map, *object);
        }
    }
    ts_edit_objects(box->document, NULL, (const TsObject *)values->data, values->len);
    ts_document_commit(TS_DOCUMENT(box->document));
    ts_messages_take(ts_workbench_messages(box->workbench), &report);
}
