#include "editor/ui/brain/offer_list.h"

#include "base/i18n.h"
#include "editor/document/brain_text.h"
#include "editor/document/matching.h"
#include "editor/ui/brain/inks.h"

enum { SIGN_SIZE = 14, DRAG_THRESHOLD = 6, RANKS = 4 };

struct _TsOfferList {
    GtkBox parent;
    GtkEditable *entry;
    GtkListBox *list;
    GArray *offers;
    GStringChunk *names;
    const char *held; /* the name under a pressed button */
    bool is_palette, dragged, is_searching;
};

G_DEFINE_FINAL_TYPE(TsOfferList, ts_offer_list, GTK_TYPE_BOX)

static guint chosen_signal, dragged_signal, dropped_signal;

static const TsBrainOffer *offer_of(const TsOfferList *self, GtkListBoxRow *row)
{
    return &g_array_index(self->offers, TsBrainOffer,
                          GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), "offer")));
}

static void draw_sign(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                      gpointer part)
{
    ts_draw_sign(cairo, GPOINTER_TO_UINT(part), (TsVec){width / 2.0, height / 2.0}, 5.2);
}

/* States are offered too, under the designer's own names. */
static const char *label_of(const TsBrainOffer *offer)
{
    return offer->part == TS_PART_STATE ? offer->name : ts_term(offer->name);
}

static void add_row(TsOfferList *self, guint index)
{
    const TsBrainOffer *offer = &g_array_index(self->offers, TsBrainOffer, index);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *sign = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIGN_SIZE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sign), draw_sign, GUINT_TO_POINTER(offer->part),
                                   NULL);
    gtk_box_append(GTK_BOX(line), sign);
    gtk_box_append(GTK_BOX(line), ts_label_new(label_of(offer)));
    if (!self->is_palette) {
        GtkWidget *help = ts_styled(ts_styled(ts_label_new(offer->help), "dim-label"), "caption");
        g_object_set(help, "hexpand", TRUE, "max-width-chars", 1, NULL);
        gtk_box_append(GTK_BOX(line), help);
    }
    g_autofree char *name = g_strdup_printf("%s, %s", offer->name, ts_brain_part_name(offer->part));
    g_autofree char *tooltip = g_strdup_printf("%s\n%s", name, offer->help);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "tooltip-text", tooltip,
                                  "focusable", FALSE, NULL);
    g_object_set_data(G_OBJECT(row), "offer", GUINT_TO_POINTER(index));
    gtk_list_box_append(self->list, ts_named(row, name));
}

/* From 0 for the very name, to RANKS for no match. */
static int rank_of(const TsBrainOffer *offer, const char *wanted)
{
    g_autofree char *name = g_utf8_casefold(offer->name, -1);
    g_autofree char *about =
        g_strjoin(" ", offer->help, offer->group, ts_brain_part_name(offer->part), NULL);
    const char *found = strstr(name, wanted);
    if (found) {
        return !*wanted || g_str_equal(name, wanted) ? 0 : found == name ? 1 : 2;
    }
    return strstr(label_of(offer), wanted) ? 1 : ts_has_words(about, wanted) ? 3 : RANKS;
}

static void refill(TsOfferList *self)
{
    g_autofree char *wanted = g_strstrip(g_utf8_casefold(gtk_editable_get_text(self->entry), -1));
    self->is_searching = *wanted;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));) {
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    }
    for (int rank = 0; rank < RANKS; rank++) {
        for (guint i = 0; i < self->offers->len; i++) {
            if (rank_of(&g_array_index(self->offers, TsBrainOffer, i), wanted) == rank) {
                add_row(self, i);
            }
        }
    }
    if (*wanted || !self->is_palette) {
        gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    }
    gtk_adjustment_set_value(gtk_list_box_get_adjustment(self->list), 0);
}

static void add_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    const TsOfferList *self = data;
    const char *group = offer_of(self, row)->group;
    bool starts =
        !self->is_searching && (!before || !g_str_equal(offer_of(self, before)->group, group));
    gtk_list_box_row_set_header(row, starts ? ts_styled(ts_label_new(group), "list-heading") : 0);
}

void ts_offer_list_set(TsOfferList *self, const GArray *offers)
{
    g_autoptr(GArray) old = self->offers;
    self->offers = g_array_new(FALSE, FALSE, sizeof(TsBrainOffer));
    bool is_same = old->len == offers->len;
    for (guint i = 0; i < offers->len; i++) {
        TsBrainOffer offer = g_array_index(offers, TsBrainOffer, i);
        offer.name = g_string_chunk_insert_const(self->names, offer.name);
        is_same = is_same && offer.name == g_array_index(old, TsBrainOffer, i).name;
        g_array_append_val(self->offers, offer);
    }
    if (!is_same) {
        gtk_list_box_set_header_func(self->list, NULL, NULL, NULL);
        refill(self);
        gtk_list_box_set_header_func(self->list, add_heading, self, NULL);
    }
}

static void choose(TsOfferList *self, GtkListBoxRow *row)
{
    if (row) {
        g_signal_emit(self, chosen_signal, 0, offer_of(self, row)->name);
    }
}

static void choose_selected(TsOfferList *self)
{
    choose(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean on_key(TsOfferList *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int index = (row ? gtk_list_box_row_get_index(row) : -1) + (key == GDK_KEY_Down ? 1 : -1);
    if (key != GDK_KEY_Down && key != GDK_KEY_Up) {
        return FALSE;
    }
    GtkListBoxRow *next = gtk_list_box_get_row_at_index(self->list, MAX(index, 0));
    ts_select_row(self->list, next ? next : row);
    return TRUE;
}

static void on_drag_begin(TsOfferList *self, double x G_GNUC_UNUSED, double y)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    self->held = row ? offer_of(self, row)->name : NULL;
    self->dragged = false;
}

static void on_drag_update(TsOfferList *self, double x, double y, GtkGesture *gesture)
{
    TsVec at = {0};
    self->dragged |= self->held && hypot(x, y) > DRAG_THRESHOLD;
    if (self->dragged) {
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
        gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(gesture), &at.x, &at.y);
        gtk_widget_translate_coordinates(GTK_WIDGET(self->list), GTK_WIDGET(self), at.x + x,
                                         at.y + y, &at.x, &at.y);
        g_signal_emit(self, dragged_signal, 0, self->held, at.x, at.y);
    }
}

static void on_drag_end(TsOfferList *self)
{
    if (self->dragged) {
        self->dragged = false;
        g_signal_emit(self, dropped_signal, 0);
    }
}

static void allow_drags(TsOfferList *self)
{
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), drag);
    ts_drop_made_up_motions(GTK_WIDGET(self));
    gtk_list_box_set_activate_on_single_click(self->list, FALSE);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(TS_OFFER_LIST(widget)->entry));
}

static void finalize(GObject *object)
{
    g_array_unref(TS_OFFER_LIST(object)->offers);
    g_string_chunk_free(TS_OFFER_LIST(object)->names);
    G_OBJECT_CLASS(ts_offer_list_parent_class)->finalize(object);
}

static void ts_offer_list_class_init(TsOfferListClass *klass)
{
    GType type = G_TYPE_FROM_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    chosen_signal = g_signal_new("chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    dragged_signal = g_signal_new("dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    dropped_signal =
        g_signal_new("dropped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ts_offer_list_init(TsOfferList *self)
{
    self->offers = g_array_new(FALSE, FALSE, sizeof(TsBrainOffer));
    self->names = g_string_chunk_new(1024);
    self->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4,
                               "primary-icon-name", "edit-find-symbolic", NULL);
    self->list = GTK_LIST_BOX(ts_styled(gtk_list_box_new(), "navigation-sidebar"));
    gtk_list_box_set_placeholder(self->list,
                                 ts_styled(ts_paragraph_new(_("Nothing fits")), "placeholder"));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->entry), keys);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(refill), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(choose_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(choose), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->entry));
    gtk_box_append(GTK_BOX(self), ts_scroller_new(GTK_WIDGET(self->list)));
}

TsOfferList *ts_offer_list_new(const char *prompt, bool is_palette)
{
    TsOfferList *self = g_object_new(ts_offer_list_get_type(), "orientation",
                                     GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
    self->is_palette = is_palette;
    g_object_set(ts_named(GTK_WIDGET(self->entry), prompt), "placeholder-text", prompt, NULL);
    ts_named(GTK_WIDGET(self->list), is_palette ? _("Node palette") : _("Matches"));
    ts_styled(GTK_WIDGET(self), "offers");
    if (is_palette) {
        allow_drags(self);
    }
    return self;
}
