#include "editor/ui/window/messages_panel.h"

#include "base/i18n.h"
#include "editor/verify/inspection.h"

enum { LOWEST = 72 };

char *ts_message_brief(TsWorkbench *workbench, TsMessage *message)
{
    const char *project = ts_workbench_project(workbench)->folder;
    GString *brief = g_string_new(ts_message_text(message));
    g_autofree char *prefix = project ? g_strconcat(project, "/", NULL) : NULL;
    if (prefix) {
        g_string_replace(brief, prefix, "", 0);
    }
    return g_string_free(brief, FALSE);
}

static bool has_place(TsWorkbench *workbench, TsMessage *message)
{
    const char *file = ts_message_place(message, &(int){0});
    TsFileType type = file ? ts_file_type(file) : TS_FILE_TYPE_OTHER;
    return (type < TS_FILE_TYPE_TEMPLATE || type == TS_FILE_TYPE_SCRIPT ||
            type == TS_FILE_TYPE_PROJECT) &&
           (ts_workbench_find(workbench, file) ||
            ts_files_kind(ts_workbench_files(workbench), file) == TS_FILE_REGULAR);
}

static GtkWidget *row_new(gpointer message, gpointer workbench)
{
    static const struct {
        const char *icon, *style;
    } LOOKS[] = {
        [TS_MESSAGE_NOTE] = {"dialog-information-symbolic", "dim-label"},
        [TS_MESSAGE_WARNING] = {"dialog-warning-symbolic", "warning"},
        [TS_MESSAGE_ERROR] = {"dialog-error-symbolic", "error"},
    };
    TsMessageLevel level = ts_message_level(message);
    g_autofree char *brief = ts_message_brief(workbench, message);
    bool leads = has_place(workbench, message);
    GtkWidget *text = ts_paragraph_new(brief);
    g_object_set(text, "selectable", !leads, "focusable", FALSE, "hexpand", TRUE, NULL);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(line), ts_styled(ts_icon_new(LOOKS[level].icon), LOOKS[level].style));
    gtk_box_append(GTK_BOX(line), text);
    if (leads) {
        gtk_box_append(GTK_BOX(line), ts_styled(ts_icon_new("go-next-symbolic"), "dim-label"));
    }
    GObject *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", leads, NULL);
    g_object_set_data_full(row, "message", g_object_ref(message), g_object_unref);
    return ts_named(GTK_WIDGET(row), ts_message_text(message));
}

static void on_activated(TsWorkbench *workbench, GtkListBoxRow *row)
{
    g_autoptr(TsMessage) message = g_object_ref(g_object_get_data(G_OBJECT(row), "message"));
    int line = 0;
    const char *file = ts_message_place(message, &line);
    if (has_place(workbench, message)) {
        ts_workbench_reveal(workbench, file, line);
    }
}

static gboolean scroll_to_end(gpointer scroll)
{
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    return G_SOURCE_REMOVE;
}

/* The list grows while it is being laid out, which is no time to scroll it. */
static void on_grown(GtkAdjustment *scroll)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, scroll_to_end, g_object_ref(scroll), g_object_unref);
}

static gboolean is_shown(gpointer message, gpointer data G_GNUC_UNUSED)
{
    return !ts_message_is_listed(message);
}

static void on_inspected(GtkFilter *filter)
{
    gtk_filter_changed(filter, GTK_FILTER_CHANGE_MORE_STRICT);
}

static GListModel *unlisted_messages(TsWorkbench *workbench)
{
    GtkFilter *filter = GTK_FILTER(gtk_custom_filter_new(is_shown, NULL, NULL));
    g_signal_connect_object(ts_workbench_inspection(workbench), "changed", G_CALLBACK(on_inspected),
                            filter, G_CONNECT_SWAPPED);
    return G_LIST_MODEL(gtk_filter_list_model_new(
        G_LIST_MODEL(g_object_ref(ts_workbench_messages(workbench))), filter));
}

GtkWidget *ts_messages_panel_new(TsWorkbench *workbench)
{
    g_autoptr(GListModel) messages = unlisted_messages(workbench);
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_list_box_bind_model(list, messages, row_new, workbench, NULL);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_activated), workbench);
    gtk_list_box_set_placeholder(list, ts_styled(gtk_label_new(_("No messages")), "dim-label"));
    GtkWidget *scroller =
        ts_scroller_new(ts_named(ts_styled(GTK_WIDGET(list), "messages"), _("Messages")));
    g_object_set(scroller, "hexpand", TRUE, "height-request", LOWEST, NULL);
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                     "notify::upper", G_CALLBACK(on_grown), NULL);

    GtkWidget *buttons = ts_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "message-buttons");
    gtk_box_append(GTK_BOX(buttons), ts_iconic(gtk_button_new(), "window-close-symbolic",
                                               _("Hide Messages"), "F9", "win.messages"));
    gtk_box_append(GTK_BOX(buttons), ts_iconic(gtk_button_new(), "edit-clear-all-symbolic",
                                               _("Clear Messages"), NULL, "win.clear-messages"));
    GtkWidget *panel = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "view");
    gtk_box_append(GTK_BOX(panel), scroller);
    gtk_box_append(GTK_BOX(panel), buttons);
    return panel;
}
