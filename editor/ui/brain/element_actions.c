/* The actions that states, arrows and nodes have in common. */
#include "base/i18n.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/brain_clips.h"
#include "editor/document/form_brain.h"
#include "editor/ui/brain/brain_actions.h"
#include "editor/ui/brain/graph_view.h"

enum { DISABLED, COLLAPSED };

TsDesignDocument *ts_page_design(TsPage *page)
{
    return TS_DESIGN_DOCUMENT(ts_page_document(page));
}

bool ts_page_prepare_edit(TsPage *page)
{
    return ts_board_prepare_edit(ts_board_in_use(page));
}

/* The id that a button of the inspector names while it runs, or NULL. */
static const int *named_by_button(TsPage *page)
{
    return g_object_get_data(G_OBJECT(page), "named-element");
}

const TsXmlNode *ts_action_subject(TsPage *page)
{
    const TsBoard *board = ts_board_in_use(page);
    if (!board || named_by_button(page)) {
        return board ? ts_board_element(board, *named_by_button(page)) : NULL;
    }
    int id = ts_design_document_selected(board->document);
    if (TS_IS_GRAPH_VIEW(ts_page_viewport(page))) {
        return ts_board_element(board, id ? id : MAX(board->subject, 0));
    }
    return ts_board_element(board, ts_diagram_card(board->diagram, id) ? id : board->subject);
}

int ts_action_subject_id(TsPage *page)
{
    return ts_design_document_id(ts_page_design(page), ts_action_subject(page));
}

GArray *ts_action_subjects(TsPage *page)
{
    const TsBoard *board = ts_board_in_use(page);
    if (!board || named_by_button(page)) {
        return ts_ids_of(board ? *named_by_button(page) : TS_NO_CARD);
    }
    GArray *ids = ts_brain_outermost(board->document);
    const TsXmlNode *top = ts_board_element(board, board->subject);
    for (guint i = ids->len; i-- > 0;) {
        const TsXmlNode *element = ts_board_element(board, g_array_index(ids, int, i));
        if (element == top || !ts_brain_is_within(element, top)) {
            g_array_remove_index(ids, i);
        }
    }
    return ids;
}

static TS_BRAIN_QUESTION(has_subject)
{
    return ts_action_subject(page) != NULL;
}

static TS_BRAIN_QUESTION(has_subjects)
{
    g_autoptr(GArray) ids = ts_action_subjects(page);
    return ids->len > 0;
}

/* Removing a part of what is selected leaves that selected. */
static TS_BRAIN_ACTION(delete)
{
    g_autoptr(GArray) ids = ts_action_subjects(page);
    int selected = ts_design_document_selected(ts_page_design(page));
    if (!ts_page_prepare_edit(page)) {
        return;
    }
    ts_brain_delete(ts_page_design(page), ids);
    if (named_by_button(page) && ts_design_document_element(ts_page_design(page), selected)) {
        ts_design_document_select(ts_page_design(page), selected);
    }
}

/* `value` says that it is cut. */
static TS_BRAIN_ACTION(copy)
{
    g_autoptr(GArray) ids = ts_action_subjects(page);
    g_autofree char *clip = ts_brain_copy(ts_page_design(page), ids);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), clip);
    if (value) {
        delete (page, 0);
    }
}

static TsVec spot_for_states(TsBoard *board, const char *clip, TsVec wanted)
{
    return ts_brain_room_for_clip(board->document, clip, ts_action_subject_id(board->page),
                                  ts_graph_snapped(wanted), board->diagram->ruler);
}

static void on_clip_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(TsPage) page = data;
    g_autofree char *clip = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    TsBoard *board = ts_board_in_use(page);
    if (ts_action_subject(page) && !ts_workbench_is_busy(board->workbench) &&
        ts_board_prepare_edit(board)) {
        const char *text = clip ? clip : "";
        const char *cause = ts_brain_paste(board->document, text, ts_action_subject_id(page),
                                           spot_for_states(board, text, ts_board_spot(board)));
        if (cause) {
            ts_toast(GTK_WIDGET(page), cause);
        } else {
            ts_board_show_selected_states(board, false);
        }
    }
}

static TS_BRAIN_ACTION(paste)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, on_clip_read,
                                  g_object_ref(page));
}

static TS_BRAIN_ACTION(duplicate)
{
    TsBoard *board = ts_board_in_use(page);
    g_autoptr(GArray) ids = ts_action_subjects(page);
    const TsCard *card = ts_board_card_for(board, g_array_index(ids, int, 0));
    g_autofree char *clip = ts_brain_copy(board->document, ids);
    TsVec at = spot_for_states(board, clip, card ? card->place.min : (TsVec){0});
    if (ts_board_prepare_edit(board)) {
        ts_brain_duplicate(board->document, ids, at);
        ts_board_show_selected_states(board, false);
    }
}

static TS_BRAIN_ACTION(select_all)
{
    const TsBoard *board = ts_board_in_use(page);
    g_autoptr(GArray) ids = ts_ids_of(TS_NO_CARD);
    for (size_t i = board->diagram->cards.count; i-- > 0;) {
        const TsCard *card = &board->diagram->cards.items[i];
        if (card->id != TS_NO_CARD && card->id != board->subject && card->part != TS_PART_MACHINE) {
            g_array_append_val(ids, card->id);
        }
    }
    if (ids->len) {
        ts_design_document_select_all(board->document, &g_array_index(ids, int, 0), ids->len);
    }
}

static TS_BRAIN_QUESTION(is_marked)
{
    const TsXmlNode *element = ts_action_subject(page);
    return element &&
           (value == DISABLED ? !ts_brain_is_enabled(element) : ts_brain_is_collapsed(element));
}

static TS_BRAIN_QUESTION(can_collapse)
{
    const TsBoard *board = ts_board_in_use(page);
    const TsCard *card =
        has_subjects(page, 0) ? ts_diagram_card(board->diagram, ts_action_subject_id(page)) : NULL;
    return card && card->held;
}

static TS_BRAIN_ACTION(mark)
{
    static const char *const LABELS[2][2] = {{N_("Enable"), N_("Disable")},
                                             {N_("Expand"), N_("Collapse")}};
    g_autoptr(GArray) ids = ts_action_subjects(page);
    bool on = !is_marked(page, value);
    if (ts_page_prepare_edit(page)) {
        ts_brain_mark(ts_page_design(page), ids, value == DISABLED ? "disabled" : "collapsed", on,
                      _(LABELS[value][on]));
    }
}

static bool can_halt(const TsXmlNode *element)
{
    TsBrainPart part = element ? ts_brain_part(element) : TS_PART_UNKNOWN;
    return part == TS_PART_STATE || part == TS_PART_TRANSITION || ts_part_is_node(part) ||
           (part == TS_PART_OCCASION && ts_brain_kind(element));
}

static TS_BRAIN_QUESTION(can_break)
{
    return can_halt(ts_action_subject(page));
}

static TS_BRAIN_QUESTION(has_breakpoint)
{
    return can_break(page, 0) &&
           ts_debugger_has_breakpoint(ts_workbench_debugger(ts_page_workbench(page)),
                                      ts_page_design(page), ts_action_subject_id(page));
}

static TS_BRAIN_ACTION(toggle_breakpoint)
{
    TsDesignDocument *document = ts_page_design(page);
    const GArray *selection = ts_design_document_selection(document);
    bool on = !has_breakpoint(page, 0);
    for (guint i = 0; i < selection->len; i++) {
        int id = g_array_index(selection, int, i);
        if (can_halt(ts_design_document_element(document, id))) {
            ts_debugger_set_breakpoint(ts_workbench_debugger(ts_page_workbench(page)), document, id,
                                       on);
        }
    }
}

static void set_note(const TsQuestion *question, const char *text)
{
    TsDocument *document = TS_DOCUMENT(question->board->document);
    ts_document_begin(document, _("Edit Note"));
    ts_edit_attribute(question->board->document, ts_question_id(question), "note",
                      *text ? text : NULL);
    ts_document_commit(document);
}

/* The element that holds a dialogue takes none. */
static TS_BRAIN_QUESTION(can_have_note)
{
    const TsXmlNode *element = ts_action_subject(page);
    return element && (!element->parent || ts_brain_part(element) != TS_PART_ROOT);
}

static TS_BRAIN_ACTION(edit_note)
{
    ts_ask_for_text((TsQuestion){ts_board_in_use(page), _("Note"), set_note,
                                 ts_ids_of(ts_action_subject_id(page))},
                    ts_xml_get(ts_action_subject(page), "note"));
}

static TS_BRAIN_QUESTION(types_all)
{
    return ts_brain_types_all(ts_page_design(page));
}

static TS_BRAIN_ACTION(toggle_typing)
{
    ts_brain_set_types_all(ts_page_design(page), !types_all(page, 0));
}

static const TsUiAction ACTIONS[] = {
    {"cut", N_("Cut"), "<Control>x", TS_MENU_EDIT, 1, copy, has_subjects, .value = true},
    {"copy", N_("Copy"), "<Control>c", TS_MENU_EDIT, 1, copy, has_subjects},
    {"paste", N_("Paste"), "<Control>v", TS_MENU_EDIT, 1, paste, has_subject},
    {"duplicate", N_("Duplicate"), "<Control>d", TS_MENU_EDIT, 1, duplicate, has_subjects},
    {"delete", N_("Delete"), "Delete BackSpace", TS_MENU_EDIT, 1, delete, has_subjects,
     .icon = "user-trash-symbolic"},
    {"select-all", N_("Select All"), "<Control>a", TS_MENU_EDIT, 2, select_all, has_subject},
    {"select-cards", N_("Select Several"), N_("Shift+click, Shift+arrows, drag around them"),
     TS_MENU_EDIT, TS_UNLISTED},
    {"edit-note", N_("Edit Note…"), "n", TS_MENU_EDIT, 3, edit_note, can_have_note},
    {"disable", N_("Disabled"), "d", TS_MENU_EDIT, 3, mark, has_subjects, is_marked, DISABLED},
    {"collapse", N_("Collapsed"), "f", TS_MENU_EDIT, 3, mark, can_collapse, is_marked, COLLAPSED},
    {"type-all", N_("Expressions in Every Field"), NULL, TS_MENU_VIEW, 2, toggle_typing,
     has_subject, types_all,
     .help = N_("Flags, choices and files are typed, so that they can be variables")},
    {"breakpoint", N_("Breakpoint"), "b", TS_MENU_PLAY, 5, toggle_breakpoint, can_break,
     has_breakpoint, .icon = "media-record-symbolic", N_("The game halts when it comes here")},
};

static void run_for_button(GSimpleAction *action G_GNUC_UNUSED, GVariant *target, gpointer page)
{
    char *name = NULL;
    int id = (int)g_ascii_strtoll(g_variant_get_string(target, NULL), &name, 10);
    ts_page_settle(page);
    TsBoard *board = ts_board_in_use(page);
    if (board && *name && ts_board_element(board, id)) {
        g_object_set_data(page, "named-element", &id);
        ts_board_run(board, name + 1);
        g_object_set_data(page, "named-element", NULL);
        ts_actions_refresh(ts_page_actions(page));
    }
}

void ts_add_element_actions(TsPage *page)
{
    static const GActionEntry RUN = {"run", run_for_button, "s"};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), &RUN, 1, page);
    gtk_widget_insert_action_group(GTK_WIDGET(page), "brain", G_ACTION_GROUP(group));
    ts_actions_add(ts_page_actions(page), ACTIONS, TS_COUNT(ACTIONS), page);
}
