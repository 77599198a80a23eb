#include "editor/ui/world/world_maps.h"

#include "base/i18n.h"
#include "base/path.h"
#include "draw/map.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/file_chooser.h"

typedef struct Glimpse {
    uint64_t state;       /* of the file */
    TsDocument *document; /* NULL when that is unusable */
} Glimpse;

static void free_glimpse(gpointer data)
{
    g_clear_object(&((Glimpse *)data)->document);
    g_free(data);
}

static void forget_glimpses(TsWorkbench *workbench, const TsChange *change, GHashTable *glimpses)
{
    const GPtrArray *documents = ts_workbench_documents(workbench);
    bool is_needed = change->kind != TS_CHANGE_CLOSED;
    for (guint i = 0; !is_needed && i < documents->len; i++) {
        is_needed = TS_IS_WORLD_DOCUMENT(documents->pdata[i]);
    }
    if (!is_needed) {
        g_hash_table_remove_all(glimpses);
    }
}

static GHashTable *glimpses_of(TsWorkbench *workbench)
{
    GHashTable *glimpses = g_object_get_data(G_OBJECT(workbench), "glimpses");
    if (!glimpses) {
        glimpses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_glimpse);
        g_object_set_data_full(G_OBJECT(workbench), "glimpses", glimpses,
                               (GDestroyNotify)g_hash_table_unref);
        g_signal_connect(workbench, "changed", G_CALLBACK(forget_glimpses), glimpses);
    }
    return glimpses;
}

const TsMap *ts_glimpse_map(TsWorkbench *workbench, const char *path)
{
    TsDocument *document = ts_workbench_find(workbench, path);
    if (!document) {
        Glimpse *glimpse = g_hash_table_lookup(glimpses_of(workbench), path);
        uint64_t state = ts_file_mark(path).state;
        if (!glimpse || glimpse->state != state) {
            glimpse = g_new(Glimpse, 1);
            *glimpse =
                (Glimpse){state, ts_document_read(ts_workbench_assets(workbench), path, NULL)};
            g_hash_table_insert(glimpses_of(workbench), g_strdup(path), glimpse);
        }
        document = glimpse->document;
    }
    return document && TS_IS_MAP_DOCUMENT(document) ? ts_map_document_map(TS_MAP_DOCUMENT(document))
                                                    : NULL;
}

bool ts_is_glimpsed(TsWorkbench *workbench, const char *path)
{
    return g_hash_table_contains(glimpses_of(workbench), path) ||
           ts_workbench_find(workbench, path);
}

TsRect ts_map_footprint(const TsMap *map)
{
    TsBox box = ts_map_bounds(map);
    return (TsRect){ts_floor(box.min.x), ts_floor(box.min.y), ts_floor(ts_box_size(box).x),
                    ts_floor(ts_box_size(box).y)};
}

static void clip_to(cairo_t *cairo, const TsView *view, TsBox box)
{
    box = ts_affine_bounds(ts_view_transform(view), box);
    TsVec min = {round(ts_clamp(box.min.x, 0, view->size.x)),
                 round(ts_clamp(box.min.y, 0, view->size.y))};
    cairo_rectangle(cairo, min.x, min.y, round(ts_clamp(box.max.x, 0, view->size.x)) - min.x,
                    round(ts_clamp(box.max.y, 0, view->size.y)) - min.y);
    cairo_clip(cairo);
}

void ts_paint_whole_map(TsWorkbench *workbench, cairo_t *cairo, const TsMap *map,
                        const TsView *view)
{
    cairo_save(cairo);
    clip_to(cairo, view, ts_map_bounds(map));
    if (map->orientation == TS_ORTHOGONAL) {
        ts_paint_set_color(cairo, map->background ? map->background : 0x30808080);
        cairo_paint(cairo);
    }
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind != TS_LAYER_GROUP &&
            !ts_paint_from_afar(workbench, cairo, map, layer, view)) {
            TsDrawList list = {0};
            ts_draw_begin(&list, ts_view_transform(view));
            ts_draw_layer(&list, map, layer, view, NULL);
            ts_paint(workbench, cairo, &list);
        }
    }
    cairo_restore(cairo);
}

void ts_paint_world(TsWorkbench *workbench, cairo_t *cairo, const TsTiledFile *world,
                    const TsWorldMap *but, const TsView *view)
{
    const TsWorldMap *entry = NULL;
    for (size_t i = 0; (entry = ts_world_map_at(world, i)); i++) {
        TsRect place = entry->place;
        TsView own = *view;
        own.corner = ts_vec_sub(view->corner, (TsVec){place.x, place.y});
        /* The stored size may be absent or out of date, so it only rules out what is far away. */
        TsBox reach = ts_box_grown((TsBox){{0, 0}, {place.width, place.height}},
                                   MAX(place.width, place.height));
        if (entry == but ||
            (!ts_rect_is_empty(place) && !ts_box_touches(reach, ts_view_box(&own)))) {
            continue;
        }
        g_autofree char *path = ts_world_map_path(world, entry);
        const TsMap *map = ts_glimpse_map(workbench, path);
        if (map && ts_box_touches(ts_map_bounds(map), ts_view_box(&own))) {
            ts_paint_whole_map(workbench, cairo, map, &own);
        }
    }
}

static TsDocument *open_world_of(TsWorkbench *workbench, const TsDocument *map)
{
    const GPtrArray *documents = ts_workbench_documents(workbench);
    for (guint i = 0; i < documents->len; i++) {
        if (TS_IS_WORLD_DOCUMENT(documents->pdata[i]) &&
            ts_world_find_map(ts_world_document_file(documents->pdata[i]), map->path)) {
            return documents->pdata[i];
        }
    }
    return NULL;
}

void ts_paint_neighbours(TsWorkbench *workbench, cairo_t *cairo, TsDocument *map,
                         const TsView *view)
{
    TsDocument *world = open_world_of(workbench, map);
    if (world) {
        const TsTiledFile *file = ts_document_tiled_file(world);
        const TsWorldMap *own = ts_world_find_map(file, map->path);
        TsView wider = *view;
        wider.corner = ts_vec_add(view->corner, (TsVec){own->place.x, own->place.y});
        cairo_push_group(cairo);
        ts_paint_world(workbench, cairo, file, own, &wider);
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, 0.55);
    }
}

bool ts_change_shows_in_neighbours(TsWorkbench *workbench, const TsChange *change)
{
    bool settles = change->kind == TS_CHANGE_HISTORY || change->kind == TS_CHANGE_OPENED ||
                   change->kind == TS_CHANGE_CLOSED;
    return settles &&
           (TS_IS_WORLD_DOCUMENT(change->document) || open_world_of(workbench, change->document));
}

static char *stored_world_of(TsWorkbench *workbench, const TsDocument *map)
{
    const char *project = ts_workbench_project(workbench)->folder;
    g_autofree char *folder = ts_path_folder(map->path);
    TsStrings paths = {0};
    char *found = NULL;
    (project ? ts_files_list : ts_files_list_flat)(ts_workbench_files(workbench),
                                                   project ? project : folder, ".world", &paths);
    for (size_t i = 0; !found && i < paths.count; i++) {
        TsTiledFile *file =
            ts_tiled_load(ts_workbench_assets(workbench), paths.items[i], TS_TILED_WORLD, NULL);
        found = file && ts_world_find_map(file, map->path) ? g_strdup(paths.items[i]) : NULL;
        ts_tiled_free(file);
    }
    ts_strings_free(&paths);
    return found;
}

static void on_offer_accepted(GtkWindow *dialog, const char *response G_GNUC_UNUSED,
                              TsWorkbench *workbench)
{
    ts_ask_for_new_world(GTK_WIDGET(gtk_window_get_transient_for(dialog)), workbench);
}

void ts_show_world_of(GtkWidget *widget, TsWorkbench *workbench, TsMapDocument *map)
{
    const TsDocument *open = open_world_of(workbench, TS_DOCUMENT(map));
    g_autofree char *path =
        open ? g_strdup(open->path) : stored_world_of(workbench, TS_DOCUMENT(map));
    if (path) {
        ts_open_path(widget, path);
        return;
    }
    AdwMessageDialog *dialog = ts_question_new(
        widget, _("The Map Is in No World"),
        _("A world lays maps out side by side. While it is open, each shows its neighbours."),
        "cancel", _("_Cancel"), "new", _("_New World…"), NULL);
    ts_question_suggest(dialog, "new");
    g_signal_connect(dialog, "response::new", G_CALLBACK(on_offer_accepted), workbench);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_world_named(const char *typed, gpointer window)
{
    TsWorkbench *workbench = g_object_get_data(window, "world-for");
    if (!typed) {
        return;
    }
    bool is_whole = ts_file_type(typed) == TS_FILE_TYPE_WORLD;
    g_autofree char *path = g_strconcat(typed, is_whole ? "" : ".world", NULL);
    TsDocument *front = ts_workbench_front(workbench);
    g_autoptr(TsWorldDocument) world =
        ts_world_document_new(ts_world_file_new(ts_workbench_assets(workbench), path));
    if (front && TS_IS_MAP_DOCUMENT(front) && !front->untitled) {
        TsRect footprint = ts_map_footprint(ts_map_document_map(TS_MAP_DOCUMENT(front)));
        ts_edit_world_add(world, front->path, (TsRect){0, 0, footprint.width, footprint.height});
    }
    /* The chooser asked about replacing the name as it was typed, and no other. */
    TsReport report = {0};
    bool made = ts_workbench_find(workbench, path) || (!is_whole && ts_disk_kind(path))
                    ? ts_fail(&report, path, 0, _("this file exists; choose another name"))
                    : ts_document_store(TS_DOCUMENT(world), path, &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    if (made) {
        ts_workbench_notice_new_files(workbench);
        ts_open_path(window, path);
    } else {
        ts_explain_failure(window, workbench, _("The World Was Not Made"));
    }
}

void ts_ask_for_new_world(GtkWidget *widget, TsWorkbench *workbench)
{
    const TsDocument *front = ts_workbench_front(workbench);
    g_autofree char *beside = front && front->on_disk ? ts_path_folder(front->path) : NULL;
    const char *project = ts_workbench_project(workbench)->folder;
    TsFileQuestion question = {_("New World"), _("C_reate"), GTK_FILE_CHOOSER_ACTION_SAVE,
                               project ? project : beside, "overworld.world"};
    GtkRoot *window = gtk_widget_get_root(widget);
    g_object_set_data(G_OBJECT(window), "world-for", workbench);
    ts_choose_file(widget, &question, on_world_named, window);
}
