#include "editor/ui/script/find_bar.h"

#include "base/i18n.h"
#include "editor/ui/common/widgets.h"

typedef struct Bar {
    GtkWidget *box, *wanted, *replacement, *count;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkSourceSearchContext *search;
} Bar;

/* With 0 it stays at a match that starts where the selection does. */
static void go(Bar *self, int way)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end);
    GtkTextIter from = way > 0 ? end : start;
    if ((way < 0 ? gtk_source_search_context_backward
                 : gtk_source_search_context_forward)(self->search, &from, &start, &end, NULL)) {
        gtk_text_buffer_select_range(self->buffer, &start, &end);
        gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0.2,
                                     FALSE, 0, 0);
    }
}

static void on_typed(Bar *self)
{
    gtk_source_search_settings_set_search_text(gtk_source_search_context_get_settings(self->search),
                                               gtk_editable_get_text(GTK_EDITABLE(self->wanted)));
    go(self, 0);
}

static void on_counted(GtkSourceSearchContext *search, GParamSpec *spec G_GNUC_UNUSED,
                       GtkLabel *label)
{
    int count = gtk_source_search_context_get_occurrences_count(search);
    g_autofree char *text =
        g_strdup_printf(ts_ngettext("%d match", "%d matches", (unsigned)MAX(count, 0)), count);
    bool has_text =
        gtk_source_search_settings_get_search_text(gtk_source_search_context_get_settings(search));
    gtk_label_set_text(label, has_text && count >= 0 ? text : "");
}

static void on_next(Bar *self)
{
    go(self, 1);
}

static void on_replace(Bar *self)
{
    GtkTextIter start;
    GtkTextIter end;
    if (gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end)) {
        gtk_source_search_context_replace(self->search, &start, &end,
                                          gtk_editable_get_text(GTK_EDITABLE(self->replacement)),
                                          -1, NULL);
    }
    go(self, 1);
}

static void on_replace_all(Bar *self)
{
    gtk_source_search_context_replace_all(
        self->search, gtk_editable_get_text(GTK_EDITABLE(self->replacement)), -1, NULL);
}

static void on_close(Bar *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    gtk_widget_hide(self->box);
    gtk_source_search_context_set_highlight(self->search, FALSE);
}

static gboolean on_key(Bar *self, guint key)
{
    if (key == GDK_KEY_Escape) {
        on_close(self);
    }
    return key == GDK_KEY_Escape;
}

void ts_find_bar_find(GtkWidget *bar, int way)
{
    Bar *self = g_object_get_data(G_OBJECT(bar), "bar");
    if (way && *gtk_editable_get_text(GTK_EDITABLE(self->wanted))) {
        go(self, way);
        return;
    }
    GtkTextIter start;
    GtkTextIter end;
    if (gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end) &&
        gtk_text_iter_get_line(&start) == gtk_text_iter_get_line(&end)) {
        g_autofree char *selected = gtk_text_iter_get_text(&start, &end);
        gtk_editable_set_text(GTK_EDITABLE(self->wanted), selected);
    }
    gtk_source_search_context_set_highlight(self->search, TRUE);
    gtk_widget_show(bar);
    gtk_widget_grab_focus(self->wanted);
}

static GtkWidget *add_part(Bar *self, GtkWidget *part, const char *signal,
                           void (*handler)(Bar *self))
{
    gtk_box_append(GTK_BOX(self->box), part);
    if (signal) {
        g_signal_connect_swapped(part, signal, G_CALLBACK(handler), self);
    }
    return part;
}

static GtkWidget *entry_new(const char *name)
{
    return ts_named(g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, NULL), name);
}

static void free_bar(gpointer bar)
{
    g_object_unref(((Bar *)bar)->search);
    g_free(bar);
}

GtkWidget *ts_find_bar_new(GtkSourceView *view)
{
    Bar *self = g_new0(Bar, 1);
    g_autoptr(GtkSourceSearchSettings) settings =
        g_object_new(GTK_SOURCE_TYPE_SEARCH_SETTINGS, "wrap-around", TRUE, NULL);
    self->view = GTK_TEXT_VIEW(view);
    self->buffer = gtk_text_view_get_buffer(self->view);
    self->search = gtk_source_search_context_new(GTK_SOURCE_BUFFER(self->buffer), settings);
    self->box =
        ts_styled(g_object_new(GTK_TYPE_BOX, "spacing", 4, "visible", FALSE, NULL), "tools");
    g_object_set_data_full(G_OBJECT(self->box), "bar", self, free_bar);
    self->wanted = add_part(self, entry_new(_("Find")), "changed", on_typed);
    g_signal_connect_swapped(self->wanted, "activate", G_CALLBACK(on_next), self);
    add_part(self,
             ts_iconic(gtk_button_new(), "go-up-symbolic", _("Find Previous"), "Ctrl+Shift+G",
                       "win.find-previous"),
             NULL, NULL);
    add_part(
        self,
        ts_iconic(gtk_button_new(), "go-down-symbolic", _("Find Next"), "Ctrl+G", "win.find-next"),
        NULL, NULL);
    self->count = add_part(self, ts_styled(ts_label_new(NULL), "dim-label"), NULL, NULL);
    gtk_widget_set_hexpand(self->count, TRUE);
    g_signal_connect_object(self->search, "notify::occurrences-count", G_CALLBACK(on_counted),
                            self->count, 0);
    self->replacement = add_part(self, entry_new(_("Replace with")), "activate", on_replace);
    add_part(self, gtk_button_new_with_label(_("Replace")), "clicked", on_replace);
    add_part(self, gtk_button_new_with_label(_("Replace All")), "clicked", on_replace_all);
    add_part(self,
             ts_iconic(gtk_button_new(), "window-close-symbolic", _("Stop Finding"), "Esc", NULL),
             "clicked", on_close);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(self->box, keys);
    return self->box;
}
