#include "editor/ui/inspector/completion.h"

#include "base/i18n.h"
#include "editor/document/brain_words.h"

enum { MOST_OFFERED = 40, TALLEST = 200, WIDTH = 220 };

typedef struct Completion {
    GtkEditable *entry;
    TsFieldRow *row;
    GtkWidget *popover; /* NULL until it is first needed */
    GtkListBox *list;
    GPtrArray *words; /* while the entry has the keyboard */
    guint pending;
} Completion;

static bool is_shown(const Completion *self)
{
    return self->popover && gtk_widget_get_visible(self->popover);
}

static void hide(Completion *self)
{
    g_clear_handle_id(&self->pending, g_source_remove);
    if (is_shown(self)) {
        gtk_widget_hide(self->popover);
    }
}

/* The word in front of the cursor, to g_free. */
static char *typed_word(const Completion *self)
{
    g_autofree char *before =
        gtk_editable_get_chars(self->entry, 0, gtk_editable_get_position(self->entry));
    return g_strdup(before + ts_word_start(before, strlen(before)));
}

static void take(Completion *self, GtkListBoxRow *row)
{
    g_autofree char *word =
        g_strdup(gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))));
    g_autofree char *typed = typed_word(self);
    int end = gtk_editable_get_position(self->entry);
    int position = end - (int)g_utf8_strlen(typed, -1);
    hide(self);
    gtk_editable_delete_text(self->entry, position, end);
    gtk_editable_insert_text(self->entry, word, -1, &position);
    gtk_editable_set_position(self->entry, position);
}

/* The keyboard stays in the entry. The row is a box, which knows how to place a popover. */
static void build(Completion *self)
{
    self->list = GTK_LIST_BOX(ts_named(gtk_list_box_new(), _("Completions")));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(take), self);
    GtkWidget *scroller = ts_scroller_new(GTK_WIDGET(self->list));
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", TALLEST,
                 "width-request", WIDTH, "vexpand", FALSE, NULL);
    self->popover =
        g_object_new(GTK_TYPE_POPOVER, "child", scroller, "autohide", FALSE, "has-arrow", FALSE,
                     "can-focus", FALSE, "halign", GTK_ALIGN_END, NULL);
    gtk_widget_set_parent(ts_styled(self->popover, "completions"), GTK_WIDGET(self->row));
}

static void offer(Completion *self, const char *typed)
{
    const TsFormRow *row = ts_field_row_row(self->row);
    if (!row || !row->complete) {
        return;
    }
    self->words = self->words ? self->words : row->complete(ts_field_row_form(self->row), row);
    g_autoptr(GPtrArray) matches = ts_complete_word(self->words, typed, MOST_OFFERED);
    if (!matches->len || (matches->len == 1 && g_str_equal(matches->pdata[0], typed))) {
        hide(self);
        return;
    }
    if (!self->popover) {
        build(self);
    }
    for (GtkListBoxRow *old; (old = gtk_list_box_get_row_at_index(self->list, 0));) {
        gtk_list_box_remove(self->list, GTK_WIDGET(old));
    }
    for (guint i = 0; i < matches->len; i++) {
        GtkWidget *item =
            g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", ts_label_new(matches->pdata[i]), NULL);
        gtk_list_box_append(self->list, ts_named(item, matches->pdata[i]));
    }
    gtk_widget_show(self->popover);
}

static gboolean offer_for_typed(gpointer data)
{
    Completion *self = data;
    g_autofree char *typed = typed_word(self);
    self->pending = 0;
    if (*typed) {
        offer(self, typed);
    } else {
        hide(self);
    }
    return G_SOURCE_REMOVE;
}

/* Later, when the cursor has followed. A value that the document sets is not typed. */
static void on_changed(Completion *self)
{
    bool is_typing =
        gtk_widget_get_state_flags(GTK_WIDGET(self->entry)) & GTK_STATE_FLAG_FOCUS_WITHIN;
    if (is_typing && !self->pending) {
        self->pending = g_idle_add_full(G_PRIORITY_HIGH, offer_for_typed, self, NULL);
    }
}

static void on_left(Completion *self)
{
    hide(self);
    g_clear_pointer(&self->words, g_ptr_array_unref);
}

static gboolean on_key(Completion *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    if (key == GDK_KEY_space && modifiers & GDK_CONTROL_MASK) {
        g_autofree char *typed = typed_word(self);
        offer(self, typed);
        return TRUE;
    }
    if (!is_shown(self)) {
        return FALSE;
    }
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(self->list);
    int index = chosen ? gtk_list_box_row_get_index(chosen) : -1;
    if (key == GDK_KEY_Down || key == GDK_KEY_Up) {
        GtkListBoxRow *next =
            gtk_list_box_get_row_at_index(self->list, key == GDK_KEY_Up ? index - 1 : index + 1);
        ts_select_row(self->list, next || key == GDK_KEY_Up ? next : chosen);
    } else if (key == GDK_KEY_Tab || (key == GDK_KEY_Return && chosen)) {
        take(self, gtk_list_box_get_row_at_index(self->list, MAX(index, 0)));
    } else if (key == GDK_KEY_Escape) {
        hide(self);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void free_completion(gpointer data)
{
    Completion *self = data;
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_pointer(&self->words, g_ptr_array_unref);
    g_free(self);
}

void ts_complete_in(GtkEntry *entry, TsFieldRow *row)
{
    Completion *self = g_new0(Completion, 1);
    self->entry = GTK_EDITABLE(entry);
    self->row = row;
    g_object_set_data_full(G_OBJECT(entry), "completion", self, free_completion);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(entry, "unmap", G_CALLBACK(on_left), self);
    g_signal_connect_data(entry, "activate", G_CALLBACK(hide), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_widget_add_controller(GTK_WIDGET(entry), keys);
    gtk_widget_add_controller(GTK_WIDGET(entry), focus);
}
