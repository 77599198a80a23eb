#include "editor/document/creation.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"

/* Without a colour of its own, a map is pale in the editor and black in the game. */
static const uint32_t SKY_BLUE = 0xff4f94de;

static char *path_for(TsWorkbench *workbench, const char *name)
{
    const char *folder = ts_workbench_project(workbench)->folder;
    g_autofree char *path =
        folder ? g_strdup_printf("%s/maps/%s.tmx", folder, name) : g_strdup_printf("/%s.tmx", name);
    return ts_path_clean(path);
}

const char *ts_map_name_objection(TsWorkbench *workbench, const char *name)
{
    if (!*name || *name == '.' || strpbrk(name, "/\\")) {
        return _("A name cannot be empty, start with a dot or hold a slash.");
    }
    g_autofree char *path = path_for(workbench, name);
    if (ts_workbench_find(workbench, path) || ts_disk_kind(path) != TS_FILE_NONE) {
        return _("There is already a map of that name.");
    }
    return NULL;
}

static gboolean has_same_name(gconstpointer a, gconstpointer b)
{
    return ts_equal(ts_path_name(a), ts_path_name(b));
}

GPtrArray *ts_tilesets_on_offer(TsWorkbench *workbench)
{
    g_autoptr(GPtrArray) all = ts_workbench_list(workbench, TS_FILE_TYPE_TILESET);
    GPtrArray *offered = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < all->len; i++) {
        const char *path = all->pdata[i];
        if (!ts_path_is_standard(path) ||
            (ts_starts_with(path, TS_STANDARD_ROOT "tilesets/") &&
             !g_ptr_array_find_with_equal_func(offered, path, has_same_name, NULL))) {
            g_ptr_array_add(offered, g_strdup(path));
        }
    }
    return offered;
}

static void link_fitting_tileset(TsWorkbench *workbench, TsMap *map)
{
    g_autoptr(GPtrArray) offered = ts_tilesets_on_offer(workbench);
    for (guint i = 0; i < offered->len && !map->tilesets.count; i++) {
        TsTilesetLink *link = ts_tileset_link_new(map, offered->pdata[i], NULL);
        if (link && link->tileset->tile_width == map->tile_width &&
            link->tileset->tile_height == map->tile_height) {
            ts_list_insert(map->file, &map->tilesets, 0, link);
        }
    }
}

TsMapDocument *ts_create_map(TsWorkbench *workbench, const TsMapPlan *plan)
{
    g_autofree char *path = path_for(workbench, plan->name);
    TsMap *map = ts_map_new(ts_workbench_assets(workbench), path, plan->width, plan->height,
                            plan->tile_width, plan->tile_height);
    map->orientation = plan->orientation;
    map->hex_side = plan->orientation == TS_HEXAGONAL ? plan->tile_height / 2 : 0;
    map->infinite = plan->infinite;
    map->background = SKY_BLUE;
    ts_layer_insert(map, &map->root, 0, ts_layer_new(map, TS_LAYER_TILES, _("Ground")));
    ts_layer_insert(map, &map->root, 1, ts_layer_new(map, TS_LAYER_OBJECTS, _("Objects")));
    TsTilesetLink *link =
        plan->tileset && *plan->tileset ? ts_tileset_link_new(map, plan->tileset, NULL) : NULL;
    if (link) {
        ts_list_insert(map->file, &map->tilesets, 0, link);
    } else if (!plan->tileset) {
        link_fitting_tileset(workbench, map);
    }
    TsMapDocument *document = ts_map_document_new(map, false);
    TS_DOCUMENT(document)->untitled = !ts_workbench_project(workbench)->folder;
    ts_workbench_add(workbench, TS_DOCUMENT(document));
    return document;
}

TsDesignDocument *ts_create_design(TsWorkbench *workbench, TsXml *draft, TsDesignKind kind)
{
    /* Only a tree that was read knows the lines of its elements. */
    TsBuffer text = {0};
    ts_xml_write(draft, &text);
    TsDesignDocument *document =
        ts_design_document_new(ts_xml_parse(&text, draft->path, NULL), kind);
    ts_document_set_file(TS_DOCUMENT(document), draft->path, false);
    ts_xml_free(draft);
    ts_workbench_add(workbench, TS_DOCUMENT(document));
    ts_workbench_refresh(workbench);
    return document;
}

bool ts_create_project_around(TsWorkbench *workbench, const char *map_path)
{
    g_autofree char *existing = ts_project_locate(ts_workbench_files(workbench), map_path);
    if (existing) {
        return ts_workbench_open_project(workbench, existing);
    }
    g_autofree char *folder = ts_path_folder(map_path);
    g_autofree char *path = ts_path_join(folder, TS_PROJECT_FILE);
    TsXml *xml = ts_design_new(path, TS_DESIGN_PROJECT);
    TsXmlNode *game = ts_xml_add(xml, xml->root, NULL, "game");
    ts_xml_set(xml, game, "title", ts_path_name(folder));
    ts_xml_set(xml, game, "map", ts_path_name(map_path));
    TsBuffer content = {0};
    TsReport report = {0};
    ts_xml_write(xml, &content);
    bool written = ts_disk_write_buffer(path, &content, &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    ts_buffer_free(&content);
    ts_xml_free(xml);
    return written && ts_workbench_open_project(workbench, path);
}
