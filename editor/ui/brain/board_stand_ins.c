/* GTK knows only widgets as accessible, so each card has one that lies over it and is never drawn.
 * That of the selected card has the keyboard, which makes a screen reader announce it. */
#include "editor/document/brain_text.h"
#include "editor/ui/brain/board.h"

static GtkWidget *stand_in_of(const TsBoard *self, int id)
{
    return g_hash_table_lookup(self->stand_ins, GINT_TO_POINTER(id));
}

static bool has_focus_within(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == widget || gtk_widget_get_parent(focus) == widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    const TsBoard *self = TS_BOARD(widget);
    GtkWidget *stand_in = stand_in_of(self, ts_design_document_selected(self->document));
    if (stand_in) {
        return gtk_widget_grab_focus(stand_in);
    }
    const GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);
    return plain->grab_focus(widget);
}

/* Tab passes the whole board in one step. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction G_GNUC_UNUSED)
{
    return !has_focus_within(widget) && grab_focus(widget);
}

void ts_board_install_focus(GtkWidgetClass *klass)
{
    klass->focus = focus;
    klass->grab_focus = grab_focus;
}

/* Each change is sent over the bus, and a running game asks many times a second. */
static void tell(GtkWidget *widget, GtkAccessibleProperty property, const char *key, char *text)
{
    if (g_strcmp0(g_object_get_data(G_OBJECT(widget), key), text) != 0) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, text, -1);
    }
    g_object_set_data_full(G_OBJECT(widget), key, text, g_free);
}

static char *description_of(const TsBoard *self, const TsCard *card, const TsXmlNode *element)
{
    g_autofree char *marks = ts_board_describe(self, card);
    g_autofree char *details =
        card->part == TS_PART_TRANSITION ? ts_brain_sentence(element) : ts_brain_details(element);
    const char *const phrases[] = {marks, ts_brain_part_name(card->part), details,
                                   ts_xml_get(element, "note")};
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < TS_COUNT(phrases); i++) {
        if (phrases[i] && *phrases[i]) {
            g_string_append_printf(text, "%s%s", text->len ? " · " : "", phrases[i]);
        }
    }
    return g_string_free(text, FALSE);
}

static void update_stand_in(TsBoard *self, const TsCard *card, const TsMarks *marks)
{
    const TsXmlNode *element = ts_board_element(self, card->id);
    GtkWidget *widget = stand_in_of(self, card->id);
    if (!widget) {
        widget = g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_TREE_ITEM,
                              "focusable", TRUE, "can-target", FALSE, NULL);
        gtk_widget_set_parent(widget, GTK_WIDGET(self));
        g_hash_table_insert(self->stand_ins, GINT_TO_POINTER(card->id), widget);
    }
    tell(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, "told-name", ts_brain_title(element));
    tell(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "told-description",
         description_of(self, card, element));
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_SELECTED,
                                marks->selected, -1);
}

void ts_board_update_stand_ins(TsBoard *self)
{
    bool has_keys = has_focus_within(GTK_WIDGET(self));
    g_autoptr(GHashTable) gone = self->stand_ins;
    self->stand_ins = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < self->diagram->cards.count; i++) {
        const TsCard *card = &self->diagram->cards.items[i];
        gpointer widget = NULL;
        if (g_hash_table_steal_extended(gone, GINT_TO_POINTER(card->id), NULL, &widget)) {
            g_hash_table_insert(self->stand_ins, GINT_TO_POINTER(card->id), widget);
        }
        if (card->id != TS_NO_CARD) {
            update_stand_in(self, card, &self->marks[i]);
        }
    }
    tell(GTK_WIDGET(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "told-description",
         g_strdup(self->outer.fault ? self->outer.fault : ""));
    if (has_keys) {
        grab_focus(GTK_WIDGET(self));
    }
    g_autoptr(GList) widgets = g_hash_table_get_values(gone);
    for (GList *link = widgets; link; link = link->next) {
        gtk_widget_unparent(link->data);
    }
    ts_board_place_stand_ins(TS_VIEWPORT(self));
}

void ts_board_place_stand_ins(TsViewport *viewport)
{
    TsBoard *self = TS_BOARD(viewport);
    for (size_t i = 0; i < self->diagram->cards.count; i++) {
        const TsCard *card = &self->diagram->cards.items[i];
        GtkWidget *widget = stand_in_of(self, card->id);
        if (widget) {
            GdkRectangle place = ts_board_rectangle(self, card->place);
            gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
            gtk_widget_size_allocate(widget, &place, -1);
        }
    }
}

void ts_board_drop_stand_ins(TsBoard *self)
{
    g_hash_table_remove_all(self->stand_ins);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));) {
        gtk_widget_unparent(child);
    }
}
