#include "editor/ui/prefab/part_picker.h"

#include "base/i18n.h"
#include "editor/document/matching.h"
#include "editor/document/prefab_creation.h"
#include "editor/document/prefab_edits.h"
#include "editor/ui/common/portrait.h"
#include "sim/vocabulary.h"

enum { WIDTH = 360, HEIGHT = 400, PORTRAIT_SIDE = 28 };

typedef struct Picker {
    TsPage *page;
    TsPartAnswer answer;
    GtkWidget *popover;
    GtkEditable *search;
    GtkListBox *list;
} Picker;

typedef enum Match { BY_NAME, BY_HELP, NOT_AT_ALL } Match;

static const char *name_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "name");
}

static Match match_of(const Picker *self, GtkListBoxRow *row)
{
    const char *wanted = gtk_editable_get_text(self->search);
    const char *help = g_object_get_data(G_OBJECT(row), "help");
    if (!*wanted || ts_has_words(name_of(row), wanted) ||
        (help && ts_has_words(ts_term(name_of(row)), wanted))) {
        return BY_NAME;
    }
    return help && ts_has_words(help, wanted) ? BY_HELP : NOT_AT_ALL;
}

static gboolean matches(GtkListBoxRow *row, gpointer picker)
{
    return match_of(picker, row) != NOT_AT_ALL;
}

static int compare(GtkListBoxRow *a, GtkListBoxRow *b, gpointer picker)
{
    int order = (int)match_of(picker, a) - (int)match_of(picker, b);
    return order ? order : strcmp(name_of(a), name_of(b));
}

static void select_match(Picker *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, MAX(index, 0));
    if (row && matches(row, self)) {
        ts_select_row(self->list, row);
    }
}

static void on_typed(Picker *self)
{
    gtk_list_box_invalidate_sort(self->list);
    gtk_list_box_invalidate_filter(self->list);
    gtk_list_box_unselect_all(self->list);
    select_match(self, 0);
}

static void on_activated(Picker *self, GtkListBoxRow *row)
{
    g_autofree char *name = g_strdup(name_of(row));
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    self->answer(self->page, name);
}

static gboolean on_key(Picker *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (key == GDK_KEY_Escape) {
        gtk_popover_popdown(GTK_POPOVER(self->popover));
    } else if (row && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
        on_activated(self, row);
    } else if (row && (key == GDK_KEY_Up || key == GDK_KEY_Down)) {
        select_match(self, gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1));
    } else {
        return FALSE;
    }
    return TRUE;
}

static Picker *picker_new(TsPage *page, const char *prompt, TsPartAnswer answer)
{
    Picker *self = g_new(Picker, 1);
    *self =
        (Picker){page, answer, g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, NULL),
                 g_object_new(GTK_TYPE_ENTRY, "placeholder-text", prompt, NULL),
                 GTK_LIST_BOX(ts_named(ts_styled(gtk_list_box_new(), "matches"), _("Matches")))};
    g_object_set_data_full(G_OBJECT(self->popover), "picker", self, g_free);
    gtk_list_box_set_filter_func(self->list, matches, self, NULL);
    gtk_list_box_set_sort_func(self->list, compare, self, NULL);
    gtk_list_box_set_placeholder(self->list, ts_styled(gtk_label_new(_("No match")), "dim-label"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_typed), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->search), keys);
    GtkWidget *column =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                     "width-request", WIDTH, "height-request", HEIGHT, NULL);
    gtk_box_append(GTK_BOX(column), ts_named(GTK_WIDGET(self->search), prompt));
    gtk_box_append(GTK_BOX(column), ts_scroller_new(GTK_WIDGET(self->list)));
    gtk_popover_set_child(GTK_POPOVER(self->popover), column);
    return self;
}

/* With a line of help under its name, or else a picture before it. */
static void add_row(const Picker *self, const char *name, const char *help)
{
    g_autofree char *shown = g_utf8_make_valid(help ? ts_term(name) : name, -1);
    GtkWidget *box =
        gtk_box_new(help ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, help ? 0 : 10);
    gtk_box_append(GTK_BOX(box), ts_styled(ts_label_new(shown), "heading"));
    if (help) {
        GtkWidget *note = ts_styled(ts_styled(ts_paragraph_new(help), "dim-label"), "caption");
        gtk_label_set_max_width_chars(GTK_LABEL(note), 1);
        gtk_box_append(GTK_BOX(box), note);
    } else {
        gtk_box_prepend(GTK_BOX(box),
                        ts_portrait_new(ts_page_workbench(self->page), name, PORTRAIT_SIDE));
    }
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(row), "name", g_strdup(name), g_free);
    g_object_set_data_full(G_OBJECT(row), "help", g_strdup(help), g_free);
    gtk_list_box_append(self->list, ts_named(row, shown));
}

static void show(Picker *self, GtkWidget *near)
{
    ts_page_settle(self->page);
    ts_pop_up(self->popover, near, (GdkRectangle){0, 0, gtk_widget_get_width(near), 1});
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    select_match(self, 0);
}

void ts_pick_component(TsPage *page, GtkWidget *near, TsPartAnswer answer)
{
    g_autoptr(TsLineage) lineage =
        ts_lineage_new(ts_page_workbench(page), TS_DESIGN_DOCUMENT(ts_page_document(page)), NULL);
    TsComponentSet present = lineage->whole ? ts_components_of(lineage->whole) : 0;
    Picker *picker = picker_new(page, _("Find a component"), answer);
    for (size_t i = 0; i < TS_VOCABULARY.component_count; i++) {
        const TsComponentKind *kind = TS_VOCABULARY.components[i];
        if (!kind->internal && !(present & TS_BIT(i))) {
            add_row(picker, kind->schema.name, _(kind->schema.help));
        }
    }
    show(picker, near);
}

void ts_pick_child(TsPage *page, GtkWidget *near, TsPartAnswer answer)
{
    g_autoptr(GPtrArray) names = ts_prefab_names(ts_page_workbench(page));
    Picker *picker = picker_new(page, _("Find a prefab for the child"), answer);
    for (guint i = 0; i < names->len; i++) {
        if (!ts_prefab_leads_to(ts_page_workbench(page), names->pdata[i],
                                ts_page_document(page)->path)) {
            add_row(picker, names->pdata[i], NULL);
        }
    }
    show(picker, near);
}
