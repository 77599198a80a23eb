#include "editor/ui/brain/questions.h"

#include "editor/ui/brain/offer_list.h"

enum { LIST_WIDTH = 400, LIST_HEIGHT = 290, ENTRY_CHARACTERS = 28 };

GArray *ts_ids_of(int id)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), &id, id != TS_NO_CARD);
}

static const TsQuestion *question_of(GtkWidget *popover)
{
    return g_object_get_data(G_OBJECT(popover), "question");
}

static void free_question(gpointer data)
{
    TsQuestion *question = data;
    g_object_unref(question->board);
    g_array_unref(question->ids);
    g_free(question);
}

static void answer(GtkWidget *popover, const char *text)
{
    const TsQuestion *question = question_of(popover);
    g_autofree char *kept = g_strdup(text);
    bool applies = question->board->page != NULL;
    for (guint i = 0; i < question->ids->len; i++) {
        applies &= ts_board_element(question->board, g_array_index(question->ids, int, i)) != NULL;
    }
    gtk_popover_popdown(GTK_POPOVER(popover));
    if (applies && ts_board_prepare_edit(question->board)) {
        gtk_widget_grab_focus(GTK_WIDGET(question->board));
        question->answered(question, kept);
    }
}

static GtkWidget *popover_new(TsQuestion question, GtkWidget *child)
{
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", child, "has-arrow", FALSE, NULL);
    g_object_ref(question.board);
    g_object_set_data_full(G_OBJECT(popover), "question", g_memdup2(&question, sizeof question),
                           free_question);
    return popover;
}

static void show(GtkWidget *popover, GtkWidget *focus)
{
    const TsQuestion *question = question_of(popover);
    TsBoard *board = question->board;
    bool has_point = !question->ids->len || !ts_vec_is_zero(question->at);
    const TsCard *card = has_point ? NULL : ts_board_card_for(board, ts_question_id(question));
    TsVec at = has_point ? question->at : ts_board_spot(board);
    GdkRectangle place = ts_board_rectangle(board, card ? card->place : (TsBox){at, at});
    place.x = CLAMP(place.x, 0, gtk_widget_get_width(GTK_WIDGET(board)));
    place.y = CLAMP(place.y, 0, MAX(gtk_widget_get_height(GTK_WIDGET(board)) - place.height, 0));
    ts_pop_up(popover, GTK_WIDGET(board), place);
    gtk_widget_grab_focus(focus);
}

/* Shows any objection, and is false then. */
static bool review(GtkWidget *popover, GtkEditable *entry)
{
    const TsQuestion *question = question_of(popover);
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    const char *cause = question->objection ? question->objection(question, text) : NULL;
    g_object_set(gtk_widget_get_next_sibling(GTK_WIDGET(entry)), "label", cause ? cause : "",
                 "visible", cause != NULL, NULL);
    return cause == NULL;
}

static void on_activate(GtkWidget *popover, GtkEditable *entry)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    if (review(popover, entry)) {
        answer(popover, text);
    }
}

void ts_ask_for_text(TsQuestion question, const char *text)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *popover = popover_new(question, box);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "width-chars",
                                    ENTRY_CHARACTERS, NULL);
    GtkWidget *cause = ts_styled(ts_styled(ts_paragraph_new(NULL), "error"), "caption");
    g_object_set(cause, "visible", FALSE, "max-width-chars", ENTRY_CHARACTERS, NULL);
    gtk_box_append(GTK_BOX(box), ts_styled(ts_label_new(question.prompt), "heading"));
    gtk_box_append(GTK_BOX(box), ts_named(entry, question.prompt));
    gtk_box_append(GTK_BOX(box), cause);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(review), popover);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), popover);
    show(popover, entry);
}

void ts_ask_for_offer(TsQuestion question, const GArray *offers)
{
    TsOfferList *list = ts_offer_list_new(question.prompt, false);
    GtkWidget *popover = ts_styled(popover_new(question, GTK_WIDGET(list)), "offering");
    gtk_widget_set_size_request(GTK_WIDGET(list), LIST_WIDTH, LIST_HEIGHT);
    ts_offer_list_set(list, offers);
    g_signal_connect_swapped(list, "chosen", G_CALLBACK(answer), popover);
    show(popover, GTK_WIDGET(list));
}
