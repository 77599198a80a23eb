#include "editor/ui/world/world_page.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/world/world_view.h"

struct _TsWorldPage {
    TsPage parent;
    TsWorldDocument *document;
    TsWorldView *view;
};

G_DEFINE_FINAL_TYPE(TsWorldPage, ts_world_page, TS_TYPE_PAGE)

/* It goes to the right of all the others. */
static void add_map(TsWorldPage *self, const char *path)
{
    TsWorkbench *workbench = ts_page_workbench(TS_PAGE(self));
    TsWorldMap *entry = ts_world_find_map(ts_world_document_file(self->document), path);
    const TsMap *map = ts_glimpse_map(workbench, path);
    if (!entry && !map) {
        /* Only so that the messages give the cause. */
        TsDocument *other = ts_workbench_read(workbench, path);
        g_clear_object(&other);
        g_autofree char *name = ts_file_label(path);
        g_autofree char *text = g_strdup_printf(_("%s is no usable map."), name);
        ts_toast(GTK_WIDGET(self), text);
        return;
    }
    if (!entry) {
        TsBox extent = ts_world_view_extent(self->view);
        TsRect own = ts_map_footprint(map);
        entry = ts_edit_world_add(self->document, path,
                                  (TsRect){ts_floor(extent.max.x) - own.x,
                                           ts_floor(extent.min.y) - own.y, own.width, own.height});
    }
    ts_world_view_select(self->view, entry);
}

static void on_maps_chosen(const char *const *paths, gpointer page)
{
    g_autoptr(TsWorldPage) self = page;
    ts_document_begin(TS_DOCUMENT(self->document), _("Add Maps"));
    for (const char *const *path = paths; *path; path++) {
        add_map(self, *path);
    }
    ts_document_commit(TS_DOCUMENT(self->document));
    if (*paths) {
        ts_viewport_fit(TS_VIEWPORT(self->view), 1);
    }
}

static void add_maps(gpointer page, int value G_GNUC_UNUSED)
{
    const TsTiledFile *file = ts_world_document_file(TS_WORLD_PAGE(page)->document);
    const TsWorldMap *first = ts_world_map_at(file, 0);
    g_autofree char *near = first ? ts_world_map_path(file, first) : g_strdup(file->path);
    g_autofree char *folder = ts_path_folder(near);
    TsFileQuestion question = {_("Add Maps"), _("_Add"), GTK_FILE_CHOOSER_ACTION_OPEN,       folder,
                               NULL,          _("Maps"), ts_file_patterns(TS_FILE_TYPE_MAP), true};
    ts_page_settle(page);
    ts_choose_files(page, &question, on_maps_chosen, g_object_ref(page));
}

static bool has_selection(gpointer page, int must_be_listed)
{
    const TsWorldPage *self = page;
    const TsWorldMap *selected = ts_world_view_selected(self->view);
    return selected &&
           (!must_be_listed || ts_world_lists(ts_world_document_file(self->document), selected));
}

static void remove_map(gpointer page, int value G_GNUC_UNUSED)
{
    const TsWorldPage *self = page;
    ts_page_settle(page);
    ts_edit_world_remove(self->document, ts_world_view_selected(self->view));
}

static void open_map(gpointer page, int value G_GNUC_UNUSED)
{
    ts_world_view_open_selected(TS_WORLD_PAGE(page)->view);
}

static void select_next(gpointer page, int value G_GNUC_UNUSED)
{
    const TsWorldPage *self = page;
    const TsTiledFile *file = ts_world_document_file(self->document);
    size_t index = 0;
    ts_page_settle(page);
    while (ts_world_map_at(file, index) &&
           ts_world_map_at(file, index++) != ts_world_view_selected(self->view)) {
    }
    TsWorldMap *next = ts_world_map_at(file, index);
    ts_world_view_select(self->view, next ? next : ts_world_map_at(file, 0));
}

static void escape(gpointer page, int value G_GNUC_UNUSED)
{
    ts_page_settle(page);
    ts_world_view_select(TS_WORLD_PAGE(page)->view, NULL);
}

static const TsUiAction ACTIONS[] = {
    {"add-maps", N_("Add Maps…"), "a", TS_MENU_WORLD, 1, add_maps},
    {"open-map", N_("Open Map"), "Return KP_Enter", TS_MENU_WORLD, 1, open_map, has_selection},
    {"remove-map", N_("Remove from World"), "Delete", TS_MENU_WORLD, 1, remove_map, has_selection,
     .value = true, .help = N_("The map’s file stays")},
    {"next-map", N_("Select Next Map"), "n", TS_MENU_WORLD, 2, select_next},
    {"escape", N_("Cancel or Deselect"), "Escape", TS_MENU_WORLD, TS_UNLISTED, escape},
    {"nudge-map", N_("Move the Map by a Tile"), N_("Arrow keys"), TS_MENU_WORLD, TS_UNLISTED},
};

static void ts_world_page_class_init(TsWorldPageClass *klass G_GNUC_UNUSED)
{
}

static void ts_world_page_init(TsWorldPage *self G_GNUC_UNUSED)
{
}

TsPage *ts_world_page_new(TsWorkbench *workbench, TsDocument *document)
{
    enum { BUTTONS = 3 };
    TsWorldPage *self = ts_page_new(ts_world_page_get_type(), workbench, document);
    TsActions *actions = ts_page_actions(TS_PAGE(self));
    self->document = TS_WORLD_DOCUMENT(document);
    self->view = ts_world_view_new(workbench, self->document);
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), self);
    GtkWidget *toolbar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    for (int i = 0; i < BUTTONS; i++) {
        gtk_box_append(GTK_BOX(toolbar), ts_actions_button(actions, ACTIONS[i].name));
    }
    g_object_set(gtk_widget_get_last_child(toolbar), "hexpand", TRUE, "halign", GTK_ALIGN_START,
                 NULL);
    adw_bin_set_child(ADW_BIN(self),
                      ts_page_frame_viewport(TS_PAGE(self), TS_VIEWPORT(self->view), toolbar));
    return TS_PAGE(self);
}
