#include "editor/ui/window/files_panel.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/file_types.h"
#include "editor/ui/common/usages.h"
#include "editor/ui/window/page_kinds.h"

/* The standard files start folded, and so does a folder with more files than CROWD. So that the
 * maps are in view in a project with more, so do its folders without any. */
enum { INDENT = 14, CROWD = 60 };

/* A row is named by a key: one of these, then a digit for its depth, then its path. */
enum { A_FILE = 'f', UNFOLDED = '-', FOLDED = '+' };

struct _TsFilesPanel {
    AdwBin parent;
    TsWorkbench *workbench;
    GtkStringList *keys;
    GtkListBox *list;
    bool is_crowded;
    GHashTable *toggled; /* the folders that are not as they started */
};

typedef struct File {
    const char *path;
    const char *below; /* the part of the path that the tree shows */
    char *order;
} File;

G_DEFINE_FINAL_TYPE(TsFilesPanel, ts_files_panel, ADW_TYPE_BIN)

static const char *key_of(const TsFilesPanel *self, GtkListBoxRow *row)
{
    return gtk_string_list_get_string(self->keys, (guint)gtk_list_box_row_get_index(row));
}

static GtkWidget *row_new(gpointer item, gpointer data G_GNUC_UNUSED)
{
    const char *key = gtk_string_object_get_string(item);
    const char *path = key + 2;
    bool is_standard_root = ts_equal(path, TS_STANDARD_ROOT);
    g_autofree char *name =
        is_standard_root ? g_strdup(_("Standard")) : g_filename_display_name(ts_path_name(path));
    g_autofree char *spoken = is_standard_root ? g_strdup(name) : ts_file_label(path);
    g_autofree char *place = g_filename_display_name(path);
    const char *arrow = *key == FOLDED ? "pan-end-symbolic" : "pan-down-symbolic";
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_set_margin_start(line, (key[1] - '0') * INDENT);
    gtk_box_append(GTK_BOX(line), ts_icon_new(*key == A_FILE ? ts_file_icon(path) : arrow));
    gtk_box_append(GTK_BOX(line), ts_label_new(name));
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "selectable", *key == A_FILE,
                     "tooltip-text", ts_path_is_standard(path) ? spoken : place, NULL);
    if (*key != A_FILE) {
        gtk_accessible_update_state(GTK_ACCESSIBLE(ts_styled(row, "folder")),
                                    GTK_ACCESSIBLE_STATE_EXPANDED, *key == UNFOLDED, -1);
    }
    return ts_named(row, spoken);
}

/* Folders come before files, and level2 before level10. */
static char *order_of(const char *below, char origin)
{
    GString *order = g_string_append_c(g_string_new(NULL), origin);
    g_auto(GStrv) parts = g_strsplit(below, "/", -1);
    for (char **part = parts; *part; part++) {
        g_autofree char *shown = g_filename_display_name(*part);
        g_autofree char *key = g_utf8_collate_key_for_filename(shown, -1);
        g_string_append_printf(order, "%c%s\1%s\1", part[1] ? 'a' : 'b', key, *part);
    }
    return g_string_free(order, FALSE);
}

static int by_order(gconstpointer a, gconstpointer b)
{
    return strcmp(((const File *)a)->order, ((const File *)b)->order);
}

static void clear_file(gpointer file)
{
    g_free(((File *)file)->order);
}

static File file_of(const char *project, const char *path)
{
    const char *inside = project ? ts_path_inside(project, path) : NULL;
    if (ts_path_is_standard(path)) {
        return (File){path, path, order_of(path, '3')};
    }
    const char *below = inside ? inside : ts_path_name(path);
    return (File){path, below, order_of(below, inside ? '1' : '2')};
}

/* Lists files that have the same first `known` bytes of `below`. */
static void list_level(TsFilesPanel *self, GPtrArray *keys, const File *file, const File *end,
                       size_t known, int depth)
{
    while (file < end) {
        const char *slash = strchr(file->below + known, '/');
        if (!slash) {
            g_ptr_array_add(keys, g_strdup_printf("%c%d%s", A_FILE, MIN(depth, 9), file++->path));
            continue;
        }
        size_t length = (size_t)(slash + 1 - file->below);
        const File *last = file;
        bool is_minor = self->is_crowded && depth == 0;
        while (last < end && strncmp(last->below, file->below, length) == 0) {
            is_minor &= ts_file_type(last++->path) != TS_FILE_TYPE_MAP;
        }
        bool is_standard_root = depth == 0 && ts_path_is_standard(file->path);
        g_autofree char *folder =
            g_strndup(file->path, (gsize)(slash - file->path) + is_standard_root);
        bool folded = (last - file > CROWD || is_standard_root || is_minor) !=
                      g_hash_table_contains(self->toggled, folder);
        g_ptr_array_add(
            keys, g_strdup_printf("%c%d%s", folded ? FOLDED : UNFOLDED, MIN(depth, 9), folder));
        if (!folded) {
            list_level(self, keys, file, last, length, depth + 1);
        }
        file = last;
    }
}

static void mark_front(TsFilesPanel *self)
{
    const TsDocument *front = ts_workbench_front(self->workbench);
    GtkListBoxRow *row = NULL;
    for (int i = 0; front && (row = gtk_list_box_get_row_at_index(self->list, i)) &&
                    !ts_equal(key_of(self, row) + 2, front->path);
         i++) {
    }
    ts_select_row(self->list, row);
}

static void list_files(TsFilesPanel *self)
{
    g_autoptr(GPtrArray) paths = ts_files_to_list(self->workbench);
    g_autoptr(GArray) files = g_array_sized_new(FALSE, FALSE, sizeof(File), paths->len + 1);
    g_array_set_clear_func(files, clear_file);
    guint own = 0;
    for (guint i = 0; i < paths->len; i++) {
        own += !ts_path_is_standard(paths->pdata[i]);
        File file = file_of(ts_workbench_project(self->workbench)->folder, paths->pdata[i]);
        g_array_append_val(files, file);
    }
    self->is_crowded = own > CROWD;
    g_array_sort(files, by_order);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    const File *first = &g_array_index(files, File, 0);
    list_level(self, keys, first, first + files->len, 0, 0);
    ts_string_list_update(self->keys, keys);
    mark_front(self);
}

static void follow_workbench(TsFilesPanel *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT || change->kind == TS_CHANGE_OPENED ||
        change->kind == TS_CHANGE_CLOSED) {
        list_files(self);
    } else if (change->kind == TS_CHANGE_FRONT) {
        mark_front(self);
    }
}

static void toggle_folder(TsFilesPanel *self, const char *folder)
{
    if (!g_hash_table_remove(self->toggled, folder)) {
        g_hash_table_add(self->toggled, g_strdup(folder));
    }
    list_files(self);
}

/* Until then the list cannot scroll to it. */
static gboolean select_once_laid_out(GtkWidget *row, GdkFrameClock *clock G_GNUC_UNUSED,
                                     gpointer list)
{
    if (gtk_widget_get_height(row) == 0) {
        return gtk_widget_get_mapped(row);
    }
    ts_select_row(list, NULL);
    ts_select_row(list, GTK_LIST_BOX_ROW(row));
    gtk_widget_grab_focus(row);
    return G_SOURCE_REMOVE;
}

void ts_files_panel_reveal(TsFilesPanel *self, const char *path)
{
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        g_autofree char *key = g_strdup(key_of(self, row));
        if (*key == FOLDED && ts_path_inside(key + 2, path)) {
            toggle_folder(self, key + 2);
        } else if (ts_equal(key + 2, path)) {
            gtk_widget_add_tick_callback(GTK_WIDGET(row), select_once_laid_out, self->list, NULL);
            return;
        }
    }
}

static void on_activated(TsFilesPanel *self, GtkListBoxRow *row)
{
    g_autofree char *key = g_strdup(key_of(self, row));
    int index = gtk_list_box_row_get_index(row);
    if (*key == A_FILE) {
        ts_open_path(GTK_WIDGET(self), key + 2);
        mark_front(self);
        return;
    }
    toggle_folder(self, key + 2);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, index)));
}

static void pop_up_menu(TsFilesPanel *self, GtkListBoxRow *row, GtkWidget *widget, GdkRectangle at)
{
    static const struct {
        const char *label, *action;
        bool is_for_folders, is_for_standard, is_for_unsaved;
    } ITEMS[] = {
        {N_("Find Usages"), "win.find-file-usages", true, true, true},
        {N_("Duplicate"), "win.duplicate-file"},
        {N_("Rename…"), "win.rename-file", true, false, true},
        {N_("Move…"), "win.move-file", true, false, true},
        {N_("Move to Trash…"), "win.trash-file"},
        {N_("Show in Folder"), "win.show-in-folder", true},
    };
    if (!row || ts_file_type(key_of(self, row)) == TS_FILE_TYPE_PROJECT) {
        return;
    }
    const char *key = key_of(self, row);
    bool is_standard = ts_path_is_standard(key + 2);
    bool is_unsaved = ts_disk_kind(key + 2) == TS_FILE_NONE;
    g_autoptr(GMenu) model = g_menu_new();
    for (size_t i = 0; i < TS_COUNT(ITEMS); i++) {
        if ((*key == A_FILE || ITEMS[i].is_for_folders) &&
            (is_standard ? ITEMS[i].is_for_standard : !is_unsaved || ITEMS[i].is_for_unsaved)) {
            g_autoptr(GMenuItem) item = g_menu_item_new(_(ITEMS[i].label), NULL);
            g_menu_item_set_action_and_target_value(item, ITEMS[i].action,
                                                    g_variant_new_bytestring(key + 2));
            g_menu_append_item(model, item);
        }
    }
    GtkWidget *menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(model));
    g_object_set(menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    ts_pop_up(menu, widget, at);
}

/* On release: a menu that opened on the press would take the release, and the row stay pressed. */
static void on_secondary_click(TsFilesPanel *self, int presses G_GNUC_UNUSED, double x, double y)
{
    pop_up_menu(self, gtk_list_box_get_row_at_y(self->list, (int)y), GTK_WIDGET(self->list),
                (GdkRectangle){(int)x, (int)y, 1, 1});
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                            gpointer data G_GNUC_UNUSED)
{
    TsFilesPanel *self = TS_FILES_PANEL(widget);
    GtkWidget *row = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
    if (row) {
        pop_up_menu(self, GTK_LIST_BOX_ROW(row), row,
                    (GdkRectangle){INDENT, 0, 1, gtk_widget_get_height(row)});
    }
    return row != NULL;
}

static gboolean on_rename_key(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                              gpointer data G_GNUC_UNUSED)
{
    TsFilesPanel *self = TS_FILES_PANEL(widget);
    GtkWidget *row = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
    return row && gtk_widget_activate_action(widget, "win.rename-file", "^ay",
                                             key_of(self, GTK_LIST_BOX_ROW(row)) + 2);
}

/* A drag carries the path as bytes, which no entry takes for text. */
static GdkContentProvider *on_drag(TsFilesPanel *self, double x G_GNUC_UNUSED, double y,
                                   GtkDragSource *source)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    const char *path = row ? key_of(self, row) + 2 : TS_STANDARD_ROOT;
    if (ts_path_is_standard(path)) {
        return NULL;
    }
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(row));
    g_autoptr(GBytes) bytes = g_bytes_new(path, strlen(path) + 1);
    gtk_drag_source_set_icon(source, picture, 0, 0);
    return gdk_content_provider_new_typed(G_TYPE_BYTES, bytes);
}

/* That of the row, or else the project's. NULL among the standard files. To g_free. */
static char *folder_at(const TsFilesPanel *self, double y)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    const char *key = row ? key_of(self, row) : NULL;
    if (!key) {
        return g_strdup(ts_workbench_project(self->workbench)->folder);
    }
    if (ts_path_is_standard(key + 2)) {
        return NULL;
    }
    return *key == A_FILE ? ts_path_folder(key + 2) : g_strdup(key + 2);
}

static GdkDragAction on_drag_over(TsFilesPanel *self, double x G_GNUC_UNUSED, double y)
{
    g_autofree char *folder = folder_at(self, y);
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) &&
                    !ts_equal(key_of(self, row) + 2, folder);
         i++) {
    }
    gtk_list_box_drag_unhighlight_row(self->list);
    if (row) {
        gtk_list_box_drag_highlight_row(self->list, row);
    }
    return folder ? GDK_ACTION_MOVE : 0;
}

static gboolean on_drop(TsFilesPanel *self, const GValue *value, double x G_GNUC_UNUSED, double y)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(g_value_get_boxed(value), &size);
    g_autofree char *path = g_strndup(bytes, size);
    g_autofree char *from = ts_path_folder(path);
    g_autofree char *folder = folder_at(self, y);
    gtk_list_box_drag_unhighlight_row(self->list);
    if (folder && !ts_equal(folder, from) && !ts_equal(folder, path)) {
        ts_ask_to_move(GTK_WIDGET(self), self->workbench, path, folder);
    }
    return folder != NULL;
}

static void allow_drags(TsFilesPanel *self)
{
    GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_BYTES, GDK_ACTION_MOVE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drag_over), self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(gtk_list_box_drag_unhighlight_row),
                             self->list);
    gtk_widget_add_controller(GTK_WIDGET(self->list), GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(GTK_WIDGET(self->list), GTK_EVENT_CONTROLLER(target));
}

static void finalize(GObject *object)
{
    g_object_unref(TS_FILES_PANEL(object)->keys);
    g_hash_table_unref(TS_FILES_PANEL(object)->toggled);
    G_OBJECT_CLASS(ts_files_panel_parent_class)->finalize(object);
}

static void ts_files_panel_class_init(TsFilesPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_F2, 0, on_rename_key, NULL);
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key,
                                 NULL);
}

static void ts_files_panel_init(TsFilesPanel *self)
{
    self->keys = gtk_string_list_new(NULL);
    self->toggled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->list =
        GTK_LIST_BOX(ts_named(ts_styled(gtk_list_box_new(), "navigation-sidebar"), _("Files")));
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->keys), row_new, NULL, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    GtkGesture *secondary =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(secondary, "released", G_CALLBACK(on_secondary_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), GTK_EVENT_CONTROLLER(secondary));
    allow_drags(self);
    adw_bin_set_child(ADW_BIN(self), ts_scroller_new(GTK_WIDGET(self->list)));
}

GtkWidget *ts_files_panel_new(TsWorkbench *workbench)
{
    TsFilesPanel *self = g_object_new(ts_files_panel_get_type(), NULL);
    self->workbench = workbench;
    ts_follow(workbench, follow_workbench, self);
    list_files(self);
    return GTK_WIDGET(self);
}
