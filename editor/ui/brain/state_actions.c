/* The actions that build a graph, and those on a brain's names. Their owner is the graph's board.
 */
#include "base/i18n.h"
#include "base/text.h"
#include "editor/ui/brain/brain_actions.h"
#include "editor/ui/brain/graph_view.h"
#include "editor/ui/common/usages.h"

#define ACTION(name) void name(gpointer graph, int value G_GNUC_UNUSED)
#define QUESTION(name) bool name(gpointer graph, int value G_GNUC_UNUSED)

static const TsXmlNode *subject_of(const TsBoard *graph)
{
    return graph->page ? ts_action_subject(graph->page) : NULL;
}

static const TsXmlNode *machine_of(const TsBoard *graph)
{
    return ts_board_element(graph, graph->subject);
}

/* `value` is a part. */
static QUESTION(subject_is)
{
    return subject_of(graph) && (int)ts_brain_part(subject_of(graph)) == value;
}

/* `value` says that it is <any>. */
static QUESTION(can_add_state)
{
    return gtk_widget_get_mapped(graph) &&
           (!machine_of(graph) ||
            ts_brain_may_hold(machine_of(graph), &(TsXmlNode){value ? "any" : "state"}));
}

/* Those that were only laid out get their places too, or they would make way for the new one. */
static int add_state_at(TsBoard *graph, const char *name, TsVec corner)
{
    ts_brain_place_states(graph->document, graph->diagram, _("Add State"));
    const TsXmlNode *machine = machine_of(graph);
    return ts_brain_add_state(graph->document,
                              machine ? ts_design_document_id(graph->document, machine->parent) : 0,
                              name, corner);
}

static TsVec corner_around(TsVec centre)
{
    return ts_graph_snapped((TsVec){centre.x - TS_STATE_WIDTH / 2.0, centre.y - 15});
}

static void add_named_state(const TsQuestion *question, const char *name)
{
    TsBoard *graph = question->board;
    ts_document_begin(TS_DOCUMENT(graph->document), _("Add State"));
    if (add_state_at(graph, name, corner_around(question->at)) && question->ids->len) {
        ts_brain_connect(graph->document, ts_question_id(question), name);
    }
    ts_document_commit(TS_DOCUMENT(graph->document));
}

static const char *object_to_state(const TsQuestion *question, const char *name)
{
    return ts_state_name_objection(question->board->document, name);
}

void ts_ask_for_state(TsBoard *graph, TsVec at, int from)
{
    g_autofree char *name = ts_brain_unused_name(ts_board_element(graph, 0), "state", _("state"));
    ts_ask_for_text((TsQuestion){graph, _("Name of the new state"), add_named_state,
                                 ts_ids_of(from), at, object_to_state},
                    name);
}

/* Under the pointer, unless a card is there. */
static TsVec free_centre(TsBoard *graph)
{
    TsVec at = ts_board_spot(graph);
    TsVec corner = corner_around(at);
    bool is_free = graph->has_pointer && graph->hovered == TS_NO_CARD;
    return is_free
               ? at
               : ts_vec_add(at, ts_vec_sub(ts_diagram_free_spot(graph->diagram, corner), corner));
}

static ACTION(add_state)
{
    ts_ask_for_state(graph, free_centre(graph), TS_NO_CARD);
}

static ACTION(add_any)
{
    if (ts_board_prepare_edit(graph)) {
        TsDocument *document = TS_DOCUMENT(TS_BOARD(graph)->document);
        ts_document_begin(document, _("Add State"));
        add_state_at(graph, NULL, corner_around(free_centre(graph)));
        ts_document_commit(document);
    }
}

static QUESTION(can_add_machine)
{
    return subject_is(graph, TS_PART_STATE) && !ts_xml_child(subject_of(graph), "machine");
}

static ACTION(add_machine)
{
    TsBoard *board = graph;
    int state = ts_action_subject_id(board->page);
    if (ts_board_prepare_edit(board)) {
        ts_brain_add(board->document, (TsSpot){state, TS_USUAL}, "machine");
    }
}

static void gather_states(const TsXmlNode *root, const TsXmlNode *machine, bool own, GArray *offers)
{
    for (const TsXmlNode *at = root; at; at = ts_xml_next(root, at)) {
        TsBrainOffer offer = {ts_xml_get(at, "name"), own ? _("This machine") : _("Other machines"),
                              "", TS_PART_STATE};
        if (offer.name && ts_brain_part(at) == TS_PART_STATE && (at->parent == machine) == own) {
            g_array_append_val(offers, offer);
        }
    }
}

static void lead_to(const TsQuestion *question, const char *name)
{
    const TsBoard *board = question->board;
    int id = ts_question_id(question);
    const char *to = ts_brain_find_state(ts_board_element(board, 0), name) ? name : NULL;
    if (ts_brain_is_state(ts_board_element(board, id))) {
        ts_brain_connect(board->document, id, to);
    } else {
        ts_brain_aim(board->document, id, to);
    }
}

static QUESTION(can_connect)
{
    return subject_of(graph) && ts_brain_is_state(subject_of(graph));
}

static ACTION(choose_target)
{
    const TsBoard *board = graph;
    const TsBrainOffer back = {_("Previous state"), _("Back"),
                               _("The state that was active before."), TS_PART_TRANSITION};
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(TsBrainOffer));
    gather_states(ts_board_element(board, 0), machine_of(board), true, offers);
    g_array_append_val(offers, back);
    gather_states(ts_board_element(board, 0), machine_of(board), false, offers);
    ts_ask_for_offer((TsQuestion){ts_board_in_use(board->page), _("Lead to"), lead_to,
                                  ts_ids_of(ts_action_subject_id(board->page))},
                     offers);
}

static ACTION(set_initial)
{
    TsBoard *board = graph;
    int state = ts_action_subject_id(board->page);
    if (ts_board_prepare_edit(board)) {
        ts_brain_set_initial(board->document, state);
    }
}

static QUESTION(has_states)
{
    return gtk_widget_get_mapped(graph) && TS_BOARD(graph)->diagram->cards.count > 0;
}

static ACTION(arrange)
{
    TsBoard *board = graph;
    if (ts_board_prepare_edit(board)) {
        ts_diagram_arrange(board->diagram);
        ts_brain_place_states(board->document, board->diagram, _("Arrange States"));
        ts_viewport_refresh(graph, true);
    }
}

static QUESTION(is_nested)
{
    return machine_of(graph) && machine_of(graph)->parent->parent;
}

/* From the tree to the graph, and from there to the machine around it. */
static ACTION(go_out)
{
    TsBoard *board = graph;
    if (ts_board_in_use(board->page) == board && is_nested(graph, 0)) {
        ts_design_document_select(
            board->document, ts_design_document_id(board->document, machine_of(graph)->parent));
    }
    gtk_widget_grab_focus(graph);
}

static QUESTION(is_seen)
{
    return gtk_widget_get_mapped(graph);
}

static QUESTION(has_symbol)
{
    const TsXmlNode *element = subject_of(graph);
    return element && ts_xml_get(element, "name") &&
           (subject_is(graph, TS_PART_STATE) || ts_equal(element->name, "variable"));
}

/* `value` says that it is renamed. */
static ACTION(look_up)
{
    const TsBoard *board = graph;
    TsSymbol symbol = {subject_is(graph, TS_PART_STATE) ? TS_SYMBOL_STATE : TS_SYMBOL_VARIABLE,
                       TS_DOCUMENT(board->document)->path, ts_xml_get(subject_of(graph), "name")};
    (value ? ts_ask_to_rename : ts_show_usages)(GTK_WIDGET(board->page), board->workbench, symbol);
}

static void declare(const TsQuestion *question, const char *kind, const char *name)
{
    TsDesignDocument *document = question->board->document;
    g_autofree char *label = g_strdup_printf(_("Add %s"), kind);
    ts_document_begin(TS_DOCUMENT(document), label);
    ts_edit_attribute(document, ts_brain_add(document, (TsSpot){0, TS_USUAL}, kind), "name", name);
    ts_document_commit(TS_DOCUMENT(document));
}

static void declare_variable(const TsQuestion *question, const char *name)
{
    declare(question, "variable", name);
}

static void declare_parameter(const TsQuestion *question, const char *name)
{
    declare(question, "parameter", name);
}

static const char *object_to_value(const TsQuestion *question, const char *name)
{
    const char *kind = question->answered == declare_variable ? "variable" : "parameter";
    return ts_value_name_objection(question->board->document, kind, name);
}

/* `value` says that it is a parameter. */
static ACTION(add_value)
{
    TsBoard *board = ts_board_in_use(TS_BOARD(graph)->page);
    ts_ask_for_text(
        (TsQuestion){board, value ? _("Name of the new parameter") : _("Name of the new variable"),
                     value ? declare_parameter : declare_variable, ts_ids_of(TS_NO_CARD),
                     ts_board_spot(board), object_to_value},
        NULL);
}

static QUESTION(has_subject)
{
    return subject_of(graph) != NULL;
}

static const TsUiAction ACTIONS[] = {
    {"add-state", N_("Add State…"), "s", TS_MENU_BRAIN, 0, add_state, can_add_state,
     .icon = "ts-state-symbolic"},
    {"add-any", N_("Add Any State"), "<Shift>s", TS_MENU_BRAIN, 0, add_any, can_add_state,
     .value = true, "ts-any-state-symbolic", N_("Its arrows leave every state of the machine")},
    {"add-machine", N_("Add States Within"), "m", TS_MENU_BRAIN, 0, add_machine, can_add_machine},
    {"set-initial", N_("Start Here"), "i", TS_MENU_BRAIN, 0, set_initial, subject_is,
     .value = TS_PART_STATE, .help = N_("Makes it the initial state")},
    {"connect", N_("Connect To…"), "c", TS_MENU_BRAIN, 1, choose_target, can_connect,
     .icon = "ts-connect-symbolic", N_("Or drag the dot of a state to another")},
    {"aim", N_("Aim Arrow At…"), "c", TS_MENU_BRAIN, 1, choose_target, subject_is,
     .value = TS_PART_TRANSITION},
    {"arrange", N_("Arrange States"), "<Control>l", TS_MENU_BRAIN, 1, arrange, has_states,
     .icon = "ts-arrange-symbolic"},
    {"go-out", N_("Go Out"), "u", TS_MENU_BRAIN, 3, go_out, is_seen,
     .help = N_("From the nodes to the states, and to the machine around them")},
    {"add-variable", N_("Add Variable…"), "v", TS_MENU_BRAIN, 4, add_value, has_subject},
    {"add-parameter", N_("Add Parameter…"), NULL, TS_MENU_BRAIN, 4, add_value, has_subject,
     .value = true, .help = N_("A setting that a brain which uses this one can give")},
    {"rename", N_("Rename…"), "F2", TS_MENU_EDIT, 4, look_up, has_symbol, .value = true},
    {"find-usages-of-name", N_("Find Usages"), "<Shift>F12", TS_MENU_EDIT, 4, look_up, has_symbol},
};

void ts_add_state_actions(TsBoard *graph)
{
    ts_actions_add(ts_page_actions(graph->page), ACTIONS, TS_COUNT(ACTIONS), graph);
}
