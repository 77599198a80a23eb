#include "editor/ui/brain/tree_editor.h"

#include "base/i18n.h"
#include "editor/document/brain_text.h"
#include "editor/ui/brain/brain_actions.h"
#include "editor/ui/brain/offer_list.h"

enum { PALETTE_WIDTH = 164 };

struct _TsTreeEditor {
    GtkBox parent;
    TsBoard *board;
    TsOfferList *palette;
    GtkWidget *toolbar, *title;
};

G_DEFINE_FINAL_TYPE(TsTreeEditor, ts_tree_editor, GTK_TYPE_BOX)

static bool fits_anywhere(const TsBoard *board, const char *name)
{
    bool fits = false;
    for (size_t i = 0; !fits && i < board->diagram->cards.count; i++) {
        fits = ts_brain_may_hold(ts_board_element(board, board->diagram->cards.items[i].id),
                                 &(TsXmlNode){name});
    }
    return fits;
}

static void refresh(TsTreeEditor *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    const TsXmlNode *root = ts_board_element(self->board, self->board->subject);
    g_autofree char *name = root && root->parent ? ts_brain_title(root) : NULL;
    g_autofree char *title = name ? g_strdup_printf(_("Nodes of %s"), name) : g_strdup(_("Nodes"));
    gtk_label_set_text(GTK_LABEL(self->title), title);
    g_autoptr(GArray) offers = ts_brain_offers();
    for (guint i = offers->len; i-- > 0;) {
        if (!fits_anywhere(self->board, g_array_index(offers, TsBrainOffer, i).name)) {
            g_array_remove_index(offers, i);
        }
    }
    ts_offer_list_set(self->palette, offers);
}

static void follow_document(TsTreeEditor *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_ELEMENTS || change->kind == TS_CHANGE_SELECTION) {
        refresh(self);
    }
}

static void on_chosen(TsTreeEditor *self, const char *name)
{
    TsBoard *board = self->board;
    const TsCard *card = ts_board_card_for(board, ts_design_document_selected(board->document));
    TsSpot spot;
    if (!ts_brain_spot_near(board->document, card ? card->id : board->subject, &(TsXmlNode){name},
                            &spot)) {
        ts_toast(GTK_WIDGET(self), _("That cannot stand at the selected node"));
    } else if (ts_board_prepare_edit(board)) {
        ts_brain_add(board->document, spot, name);
        gtk_widget_grab_focus(GTK_WIDGET(board));
    }
}

static void on_dragged(TsTreeEditor *self, const char *name, double x, double y)
{
    TsVec at = {0};
    gtk_widget_translate_coordinates(GTK_WIDGET(self->palette), GTK_WIDGET(self->board), x, y,
                                     &at.x, &at.y);
    ts_tree_view_offer(TS_TREE_VIEW(self->board), name, at);
}

static void on_dropped(TsTreeEditor *self)
{
    ts_tree_view_accept(TS_TREE_VIEW(self->board));
}

static void ts_tree_editor_class_init(TsTreeEditorClass *klass G_GNUC_UNUSED)
{
}

static void ts_tree_editor_init(TsTreeEditor *self)
{
    self->palette = ts_offer_list_new(_("Find a node"), true);
    gtk_widget_set_size_request(ts_styled(GTK_WIDGET(self->palette), "beside-canvas"),
                                PALETTE_WIDTH, -1);
    g_signal_connect_swapped(self->palette, "chosen", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(self->palette, "dragged", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(self->palette, "dropped", G_CALLBACK(on_dropped), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->palette));
    self->toolbar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    self->title = ts_styled(ts_styled(ts_label_new(NULL), "heading"), "crumb");
    gtk_widget_set_hexpand(self->title, TRUE);
    gtk_box_append(GTK_BOX(self->toolbar), self->title);
}

GtkWidget *ts_tree_editor_new(TsPage *page, int root)
{
    static const char *const BUTTONS[] = {"add-node", "breakpoint", "delete"};
    TsTreeEditor *self = g_object_new(ts_tree_editor_get_type(), NULL);
    self->board = ts_tree_view_new(page, root);
    ts_add_element_actions(page);
    ts_add_node_actions(page);
    for (size_t i = 0; i < TS_COUNT(BUTTONS); i++) {
        ts_tree_editor_add_tool(self, ts_actions_button(ts_page_actions(page), BUTTONS[i]));
    }
    ts_tree_editor_add_tool(self, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self), ts_board_frame(self->board, self->toolbar));
    ts_follow(ts_page_document(page), follow_document, self);
    return GTK_WIDGET(self);
}

void ts_tree_editor_set_root(TsTreeEditor *self, int root)
{
    ts_tree_view_set_root(TS_TREE_VIEW(self->board), root);
    refresh(self);
}

TsBoard *ts_tree_editor_board(TsTreeEditor *self)
{
    return self->board;
}

void ts_tree_editor_add_tool(TsTreeEditor *self, GtkWidget *tool)
{
    gtk_box_append(GTK_BOX(self->toolbar), tool);
}
