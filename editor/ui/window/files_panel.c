#include "editor/ui/window/files_panel.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"

struct _TsFilesPanel {
    GtkBox parent;
    TsWorkbench *workbench;
    GtkStringList *paths;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(TsFilesPanel, ts_files_panel, GTK_TYPE_BOX)

const char *ts_file_icon(const char *path)
{
    switch (ts_file_type(path)) {
    case TS_FILE_TYPE_PREFAB:
        return "ts-prefab-symbolic";
    case TS_FILE_TYPE_BRAIN:
        return "ts-brain-symbolic";
    case TS_FILE_TYPE_TILESET:
        return "ts-grid-symbolic";
    default:
        return "ts-map-symbolic";
    }
}

static const char *path_of(const TsFilesPanel *self, GtkListBoxRow *row)
{
    return gtk_string_list_get_string(self->paths, (guint)gtk_list_box_row_get_index(row));
}

static GtkWidget *row_new(gpointer item, gpointer data G_GNUC_UNUSED)
{
    const char *path = gtk_string_object_get_string(item);
    g_autofree char *name = g_filename_display_name(ts_path_name(path));
    g_autofree char *spoken = ts_file_label(path);
    g_autofree char *place = g_filename_display_name(path);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(line), ts_icon_new(ts_file_icon(path)));
    gtk_box_append(GTK_BOX(line), ts_label_new(name));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "tooltip-text",
                                  ts_path_is_standard(path) ? spoken : place, NULL);
    g_object_set_data(G_OBJECT(row), "standard", GINT_TO_POINTER(ts_path_is_standard(path)));
    return ts_named(row, spoken);
}

static void head_standard_files(GtkListBoxRow *row, GtkListBoxRow *before,
                                gpointer data G_GNUC_UNUSED)
{
    bool starts = g_object_get_data(G_OBJECT(row), "standard") &&
                  !(before && g_object_get_data(G_OBJECT(before), "standard"));
    gtk_list_box_row_set_header(row, starts ? ts_styled(ts_label_new(_("Standard")), "list-heading")
                                            : NULL);
}

static void add_paths(TsFilesPanel *self, GPtrArray *listed, TsFileType type, bool standard)
{
    g_autoptr(GPtrArray) paths = ts_workbench_list(self->workbench, type);
    for (guint i = 0; i < paths->len; i++) {
        if (ts_path_is_standard(paths->pdata[i]) == standard) {
            g_ptr_array_add(listed, g_strdup(paths->pdata[i]));
        }
    }
}

static void list_files(TsFilesPanel *self)
{
    g_autoptr(GPtrArray) listed = g_ptr_array_new_with_free_func(g_free);
    for (TsFileType type = TS_FILE_TYPE_MAP; type <= TS_FILE_TYPE_TILESET; type++) {
        add_paths(self, listed, type, false);
    }
    add_paths(self, listed, TS_FILE_TYPE_PREFAB, true);
    add_paths(self, listed, TS_FILE_TYPE_BRAIN, true);
    ts_string_list_update(self->paths, listed);
}

static void follow_workbench(TsFilesPanel *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT || change->kind == TS_CHANGE_OPENED ||
        change->kind == TS_CHANGE_CLOSED) {
        list_files(self);
    }
}

void ts_files_panel_mark(TsFilesPanel *self, const char *path)
{
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) &&
                    !ts_equal(path_of(self, row), path);
         i++) {
    }
    ts_select_row(self->list, row);
}

static void on_activated(TsFilesPanel *self, GtkListBoxRow *row)
{
    ts_open_path(GTK_WIDGET(self), path_of(self, row));
}

static void finalize(GObject *object)
{
    g_object_unref(TS_FILES_PANEL(object)->paths);
    G_OBJECT_CLASS(ts_files_panel_parent_class)->finalize(object);
}

static void ts_files_panel_class_init(TsFilesPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_files_panel_init(TsFilesPanel *self)
{
    self->paths = gtk_string_list_new(NULL);
    self->list =
        GTK_LIST_BOX(ts_named(ts_styled(gtk_list_box_new(), "navigation-sidebar"), _("Files")));
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->paths), row_new, NULL, NULL);
    gtk_list_box_set_header_func(self->list, head_standard_files, NULL, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    GtkWidget *heading = ts_heading_new(_("Files"));
    gtk_box_append(GTK_BOX(heading), ts_iconic(gtk_button_new(), "list-add-symbolic", _("New Map"),
                                               _("Ctrl+N"), "win.new-map"));
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), ts_scroller_new(GTK_WIDGET(self->list)));
}

GtkWidget *ts_files_panel_new(TsWorkbench *workbench)
{
    TsFilesPanel *self =
        g_object_new(ts_files_panel_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->workbench = workbench;
    ts_follow(workbench, follow_workbench, self);
    list_files(self);
    return GTK_WIDGET(self);
}
