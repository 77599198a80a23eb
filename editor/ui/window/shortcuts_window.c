#include "editor/ui/window/shortcuts_window.h"

#include "base/i18n.h"
#include "editor/document/matching.h"
#include "editor/ui/common/widgets.h"

static const TsUiAction *action_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "action");
}

static GtkWidget *row_new(const TsUiAction *action)
{
    g_autofree char *keys = ts_action_keys_text(action, true);
    g_autofree char *spoken = g_strdup_printf("%s: %s", _(action->label), keys);
    GtkWidget *label = ts_paragraph_new(_(action->label));
    gtk_widget_set_hexpand(label, TRUE);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_box_append(GTK_BOX(line), ts_icon_new(action->icon));
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line), ts_styled(gtk_label_new(keys), "keys"));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(row), "action", g_memdup2(action, sizeof *action), g_free);
    return ts_named(row, spoken);
}

static void head(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data G_GNUC_UNUSED)
{
    TsMenu menu = action_of(row)->menu;
    bool starts = !before || action_of(before)->menu != menu;
    gtk_list_box_row_set_header(
        row, starts ? ts_styled(ts_label_new(ts_menu_title(menu)), "list-heading") : NULL);
}

static gboolean matches(GtkListBoxRow *row, gpointer entry)
{
    g_autofree char *keys = ts_action_keys_text(action_of(row), true);
    g_autofree char *all =
        g_strjoin(" ", _(action_of(row)->label), ts_menu_title(action_of(row)->menu), keys, NULL);
    return ts_match(gtk_editable_get_text(entry), "", all) > 0;
}

void ts_shortcuts_window_show(GtkWindow *parent, const GPtrArray *actions)
{
    GtkWidget *entry = ts_named(g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Search"),
                                             "primary-icon-name", "edit-find-symbolic", NULL),
                                _("Search"));
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    for (guint i = 0; i < actions->len; i++) {
        const TsUiAction *action = ((const TsBoundAction *)actions->pdata[i])->action;
        if (action->keys) {
            gtk_list_box_append(list, row_new(action));
        }
    }
    gtk_list_box_set_header_func(list, head, NULL, NULL);
    gtk_list_box_set_filter_func(list, matches, g_object_ref(entry), g_object_unref);
    gtk_list_box_set_placeholder(list, ts_styled(gtk_label_new(_("Nothing matches")), "dim-label"));
    g_signal_connect_object(entry, "changed", G_CALLBACK(gtk_list_box_invalidate_filter), list,
                            G_CONNECT_SWAPPED);

    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), adw_header_bar_new());
    gtk_box_append(GTK_BOX(column), ts_styled(entry, "palette-bar"));
    gtk_box_append(GTK_BOX(column), ts_scroller_new(ts_named(ts_styled(GTK_WIDGET(list), "matches"),
                                                             _("Shortcuts"))));
    GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", _("Shortcuts"), "transient-for",
                                     parent, "destroy-with-parent", TRUE, "default-width", 560,
                                     "default-height", 640, "content", column, NULL);
    ts_close_on_escape(window);
    gtk_window_present(GTK_WINDOW(window));
    gtk_widget_grab_focus(entry);
}
