#include "editor/ui/window/finder.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/matching.h"
#include "editor/document/preferences.h"
#include "editor/ui/window/page_kinds.h"

enum { WIDTH = 520, TALLEST = 380, MOST_SHOWN = 40, MOST_REMEMBERED = 8 };

typedef struct Entry {
    char *title, *detail, *keys;
    char *target; /* a path, or the name of an action */
    const char *icon;
    bool enabled;
    int bonus, score;
} Entry;

typedef struct Finder {
    GtkWidget *widget, *popover, *text;
    GtkListBox *list;
    GPtrArray *entries;
    void (*take)(GtkWidget *widget, const char *target);
} Finder;

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->title);
    g_free(entry->detail);
    g_free(entry->keys);
    g_free(entry->target);
    g_free(entry);
}

static void free_finder(gpointer data)
{
    g_ptr_array_unref(((Finder *)data)->entries);
    g_free(data);
}

static GtkWidget *row_new(const Entry *entry)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *detail = ts_styled(ts_label_new(entry->detail), "dim-label");
    g_object_set(detail, "hexpand", TRUE, "max-width-chars", 1, NULL);
    GtkWidget *title = ts_label_new(entry->title);
    gtk_label_set_max_width_chars(GTK_LABEL(title), 40);
    gtk_box_append(GTK_BOX(line), ts_icon_new(entry->icon));
    gtk_box_append(GTK_BOX(line), title);
    gtk_box_append(GTK_BOX(line), detail);
    if (entry->keys) {
        gtk_box_append(GTK_BOX(line), ts_styled(gtk_label_new(entry->keys), "keys"));
    }
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "sensitive", entry->enabled,
                                  "focusable", FALSE, NULL);
    g_object_set_data(G_OBJECT(row), "target", entry->target);
    return ts_named(row, entry->title);
}

static int best_first(gconstpointer left, gconstpointer right)
{
    const Entry *a = *(const Entry *const *)left;
    const Entry *b = *(const Entry *const *)right;
    return a->enabled != b->enabled ? b->enabled - a->enabled : b->score - a->score;
}

static void select_row(const Finder *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    if (row && gtk_widget_get_sensitive(GTK_WIDGET(row))) {
        ts_select_row(self->list, row);
    }
}

static void search(Finder *self)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->text));
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    for (guint i = 0; i < self->entries->len; i++) {
        Entry *entry = self->entries->pdata[i];
        int score = ts_match(typed, entry->title, entry->detail);
        if (score > 0) {
            entry->score = score * MOST_REMEMBERED * 2 + entry->bonus;
            g_ptr_array_add(found, entry);
        }
    }
    g_ptr_array_sort(found, best_first);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));) {
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    }
    for (guint i = 0; i < MIN(found->len, MOST_SHOWN); i++) {
        gtk_list_box_append(self->list, row_new(found->pdata[i]));
    }
    gtk_adjustment_set_value(gtk_list_box_get_adjustment(self->list), 0);
    select_row(self, 0);
}

static void take_row(Finder *self, GtkListBoxRow *row)
{
    if (row) {
        gtk_popover_popdown(GTK_POPOVER(self->popover));
        self->take(self->widget, g_object_get_data(G_OBJECT(row), "target"));
    }
}

static void take_selected(Finder *self)
{
    take_row(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean on_key(Finder *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int way = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (way && row) {
        select_row(self, gtk_list_box_row_get_index(row) + way);
    }
    return way != 0;
}

static void show(Finder *self, const char *prompt)
{
    self->text = ts_named(g_object_new(GTK_TYPE_ENTRY, "placeholder-text", prompt,
                                       "primary-icon-name", "edit-find-symbolic", NULL),
                          prompt);
    self->list = GTK_LIST_BOX(ts_named(ts_styled(gtk_list_box_new(), "matches"), _("Matches")));
    gtk_list_box_set_placeholder(self->list,
                                 ts_styled(gtk_label_new(_("Nothing matches")), "dim-label"));
    GtkWidget *scroller = ts_scroller_new(GTK_WIDGET(self->list));
    gtk_widget_set_size_request(scroller, WIDTH, TALLEST);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(column), self->text);
    gtk_box_append(GTK_BOX(column), scroller);
    self->popover = g_object_new(GTK_TYPE_POPOVER, "child", column, "has-arrow", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(self->popover), "finder", self, free_finder);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(self->text, keys);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(self->text, "changed", G_CALLBACK(search), self);
    g_signal_connect_swapped(self->text, "activate", G_CALLBACK(take_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(take_row), self);
    search(self);
    ts_pop_up_keep_focus(self->popover);
    ts_pop_up(self->popover, self->widget,
              (GdkRectangle){0, 0, gtk_widget_get_width(self->widget), 4});
    gtk_widget_grab_focus(self->text);
}

static Finder *finder_new(GtkWidget *widget, void (*take)(GtkWidget *widget, const char *target))
{
    Finder *self = g_new(Finder, 1);
    *self = (Finder){widget, .entries = g_ptr_array_new_with_free_func(free_entry), take};
    return self;
}

static void add_file(Finder *self, TsWorkbench *workbench, const char *path)
{
    const char *project = ts_workbench_project(workbench)->folder;
    g_autofree char *folder = ts_path_folder(path);
    const char *inside = project ? ts_path_inside(project, folder) : NULL;
    Entry entry = {ts_file_label(path),
                   g_filename_display_name(ts_path_is_standard(path) ? ""
                                           : inside                  ? inside
                                                                     : folder),
                   .target = g_strdup(path),
                   ts_file_icon(path),
                   true,
                   ts_workbench_find(workbench, path) ? 2 : !ts_path_is_standard(path)};
    g_ptr_array_add(self->entries, g_memdup2(&entry, sizeof entry));
}

void ts_find_file(GtkWidget *widget, TsWorkbench *workbench)
{
    Finder *self = finder_new(widget, ts_open_path);
    g_autoptr(GPtrArray) paths = ts_files_with_pages(workbench);
    for (guint i = 0; i < paths->len; i++) {
        add_file(self, workbench, paths->pdata[i]);
    }
    show(self, _("Go to a file"));
}

static void run_action(GtkWidget *widget, const char *name)
{
    g_autofree char *full = g_strconcat("win.", name, NULL);
    ts_preference_promote("recent-actions", name, MOST_REMEMBERED);
    gtk_widget_activate_action(widget, full, NULL);
}

static void add_action(Finder *self, const TsBoundAction *bound, GStrv recent)
{
    const TsUiAction *action = bound->action;
    Entry entry = {g_strdup(_(action->label)),
                   g_strjoin(" › ", ts_menu_title(action->menu),
                             action->submenu ? _(action->submenu) : NULL, NULL),
                   ts_action_keys_text(action, false),
                   g_strdup(action->name),
                   action->icon,
                   ts_action_is_enabled(bound)};
    if (!action->icon && action->is_on && action->is_on(bound->owner, action->value)) {
        entry.icon = "object-select-symbolic";
    }
    for (int i = 0; recent[i]; i++) {
        entry.bonus = g_str_equal(recent[i], action->name) ? MOST_REMEMBERED - i : entry.bonus;
    }
    g_ptr_array_add(self->entries, g_memdup2(&entry, sizeof entry));
}

void ts_find_action(GtkWidget *widget, const GPtrArray *actions)
{
    Finder *self = finder_new(widget, run_action);
    g_auto(GStrv) recent = ts_preference_list("recent-actions");
    for (guint i = 0; i < actions->len; i++) {
        const TsBoundAction *bound = actions->pdata[i];
        if (bound->handle) {
            add_action(self, bound, recent);
        }
    }
    show(self, _("Find an action"));
}
