/* The actions that build a tree. */
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/brain_clips.h"
#include "editor/document/brain_creation.h"
#include "editor/ui/brain/brain_actions.h"
#include "editor/ui/brain/graph_view.h"
#include "editor/ui/inspector/inspector.h"

enum { ANYTHING = TS_PART_UNKNOWN };
enum { UP, DOWN, LEFT, RIGHT };

static const TsVec WAYS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* What a new node goes into: the element itself, unless it can hold nothing. */
static const TsXmlNode *holder_for(const TsXmlNode *element)
{
    static const char *const PROBES[] = {"if", "option", "with", "transition"};
    bool holds = false;
    for (size_t i = 0; i < TS_COUNT(PROBES); i++) {
        holds |= ts_brain_may_hold(element, &(TsXmlNode){PROBES[i]});
    }
    return holds || !element->parent ? element : element->parent;
}

static TS_BRAIN_QUESTION(can_add)
{
    const TsXmlNode *element = ts_action_subject(page);
    return element && (value == ANYTHING || ts_brain_part(element) == TS_PART_TRANSITION);
}

/* An arrow stays selected, since its form shows all that it holds. */
static void add_chosen(const TsQuestion *question, const char *name)
{
    TsBoard *board = question->board;
    int id = ts_question_id(question);
    bool stays =
        TS_IS_GRAPH_VIEW(board) && ts_brain_part(ts_board_element(board, id)) == TS_PART_TRANSITION;
    const TsNodeKind *kind = ts_brain_kind(&(TsXmlNode){name});
    TsSpot spot;
    if (ts_brain_spot_near(board->document, id, &(TsXmlNode){name}, &spot) &&
        ts_brain_add(board->document, spot, name) && stays && kind && !kind->children) {
        ts_design_document_select(board->document, id);
    }
}

/* `value` is the only part that is offered, or ANYTHING. */
static TS_BRAIN_ACTION(add)
{
    const TsXmlNode *holder = holder_for(ts_action_subject(page));
    g_autoptr(GArray) offers = ts_brain_offers();
    for (guint i = offers->len; i-- > 0;) {
        const TsBrainOffer *offer = &g_array_index(offers, TsBrainOffer, i);
        /* Another file may hold conditions or actions. */
        if ((value != ANYTHING && (int)offer->part != value && strcmp(offer->name, "use") != 0) ||
            !ts_brain_may_hold(holder, &(TsXmlNode){offer->name})) {
            g_array_remove_index(offers, i);
        }
    }
    const char *prompt = value == TS_PART_CONDITION ? _("Add a condition")
                         : value == TS_PART_ACTION  ? _("Add an action")
                                                    : _("Add a node");
    ts_ask_for_offer((TsQuestion){ts_board_in_use(page), prompt, add_chosen,
                                  ts_ids_of(ts_action_subject_id(page))},
                     offers);
}

static TS_BRAIN_QUESTION(can_wrap)
{
    g_autoptr(GArray) ids = ts_action_subjects(page);
    return ts_brain_may_wrap(ts_page_design(page), ids, "sequence");
}

static void wrap_in_chosen(const TsQuestion *question, const char *name)
{
    ts_brain_wrap(question->board->document, question->ids, name);
}

static TS_BRAIN_ACTION(wrap)
{
    GArray *ids = ts_action_subjects(page);
    g_autoptr(GArray) offers = ts_brain_offers();
    for (guint i = offers->len; i-- > 0;) {
        const char *name = g_array_index(offers, TsBrainOffer, i).name;
        if (!ts_brain_may_wrap(ts_page_design(page), ids, name)) {
            g_array_remove_index(offers, i);
        }
    }
    ts_ask_for_offer((TsQuestion){ts_board_in_use(page), _("Wrap in"), wrap_in_chosen, ids},
                     offers);
}

static TS_BRAIN_QUESTION(can_extract)
{
    g_autoptr(GArray) ids = ts_action_subjects(page);
    return ts_brain_may_extract(ts_page_design(page), ids);
}

static const char *object_to_file(const TsQuestion *question, const char *name)
{
    return ts_brain_name_objection(question->board->workbench, name);
}

static void extract_as(const TsQuestion *question, const char *name)
{
    TsBoard *board = question->board;
    if (ts_brain_may_extract(board->document, question->ids)) {
        ts_brain_extract(board->workbench, board->document, question->ids, name);
    }
}

static TS_BRAIN_ACTION(extract)
{
    ts_ask_for_text((TsQuestion){ts_board_in_use(page), _("Name of the new brain"), extract_as,
                                 ts_action_subjects(page), .objection = object_to_file},
                    NULL);
}

static bool moves_states(TsPage *page)
{
    const TsXmlNode *element = ts_action_subject(page);
    return element && ts_brain_is_state(element) && TS_IS_GRAPH_VIEW(ts_board_in_use(page));
}

/* Several go as one, past the neighbour of the one that leads. */
static bool find_spot(TsPage *page, const GArray *ids, int way, TsSpot *spot)
{
    guint leader = way == DOWN ? ids->len - 1 : 0;
    return ids->len &&
           ts_brain_spot_toward(ts_page_design(page), g_array_index(ids, int, leader), WAYS[way],
                                spot) &&
           ts_brain_may_move(ts_page_design(page), ids, spot->parent);
}

static TS_BRAIN_QUESTION(can_move)
{
    g_autoptr(GArray) ids = ts_action_subjects(page);
    return moves_states(page) || find_spot(page, ids, value, &(TsSpot){0});
}

static TS_BRAIN_ACTION(move)
{
    g_autoptr(GArray) ids = ts_action_subjects(page);
    TsSpot spot;
    if (moves_states(page)) {
        ts_graph_view_nudge(ts_board_in_use(page), WAYS[value]);
    } else if (find_spot(page, ids, value, &spot) && ts_page_prepare_edit(page)) {
        ts_brain_move(ts_page_design(page), ids, spot);
    }
}

static TsInspector *inspector_within(GtkWidget *widget)
{
    TsInspector *found = TS_IS_INSPECTOR(widget) ? TS_INSPECTOR(widget) : NULL;
    for (GtkWidget *child = gtk_widget_get_last_child(widget); child && !found;
         child = gtk_widget_get_prev_sibling(child)) {
        found = gtk_widget_get_mapped(child) ? inspector_within(child) : NULL;
    }
    return found;
}

static void focus_first_field(TsPage *page, const TsXmlNode *element)
{
    const TsSchema *schema = ts_brain_schema(element);
    TsInspector *inspector = inspector_within(GTK_WIDGET(page));
    g_autofree char *name = g_strconcat(
        element->name, ".", schema && schema->field_count ? schema->fields->name : "note", NULL);
    if (inspector) {
        ts_inspector_focus(inspector, name);
    }
}

/* The brain or the script that an element runs, to free(), or NULL. */
static char *source_of(TsPage *page, const TsXmlNode *element)
{
    const TsSchema *schema = ts_brain_schema(element);
    const TsField *field = schema ? ts_schema_field(schema, "source") : NULL;
    const char *source = ts_xml_get(element, "source");
    return field && field->referent != TS_REFERS_TO_SOUND && source && *source && *source != '$'
               ? ts_path_resolve(ts_design_document_base(ts_page_design(page)), source)
               : NULL;
}

static TS_BRAIN_ACTION(open_within)
{
    const TsXmlNode *element = ts_action_subject(page);
    const TsXmlNode *inner = ts_brain_is_state(element) ? ts_xml_child(element, "machine") : NULL;
    g_autofree char *source = source_of(page, inner ? inner : element);
    if (source) {
        ts_open_path(page, source);
    } else if (inner || ts_brain_part(element) == TS_PART_MACHINE) {
        TsDesignDocument *document = ts_page_design(page);
        ts_design_document_select(document,
                                  ts_design_document_id(document, inner ? inner : element));
        ts_board_run(ts_board_in_use(page), "open-states");
    } else if (ts_brain_is_state(element)) {
        ts_board_run(ts_board_in_use(page), "open-nodes");
    } else {
        focus_first_field(page, element);
    }
}

#define MOVE(name, label, keys, way, text)                                                         \
    {                                                                                              \
        name, label, keys, TS_MENU_BRAIN, 3, move, can_move, .value = (way), .help = (text),       \
                                                             .submenu = N_("Move")                 \
    }

static const TsUiAction ACTIONS[] = {
    {"add-node", N_("Add Node…"), "a Insert", TS_MENU_BRAIN, 2, add, can_add, .value = ANYTHING,
     "list-add-symbolic", N_("Into the selected node, or else after it")},
    {"add-condition", N_("Add Condition…"), NULL, TS_MENU_BRAIN, 2, add, can_add,
     .value = TS_PART_CONDITION},
    {"add-action", N_("Add Action…"), NULL, TS_MENU_BRAIN, 2, add, can_add,
     .value = TS_PART_ACTION},
    {"wrap", N_("Wrap In…"), "w", TS_MENU_BRAIN, 2, wrap, can_wrap},
    {"extract", N_("Extract Sub-Brain…"), "<Control>e", TS_MENU_BRAIN, 2, extract, can_extract,
     .help = N_("Moves the nodes to a file of their own, which other brains can use too")},
    MOVE("move-up", N_("Move Up, or Try Earlier"), "<Alt>Up", UP, NULL),
    MOVE("move-down", N_("Move Down, or Try Later"), "<Alt>Down", DOWN, NULL),
    MOVE("move-left", N_("Move Left"), "<Alt>Left", LEFT, N_("A node leaves its parent")),
    MOVE("move-right", N_("Move Right"), "<Alt>Right", RIGHT, N_("A node goes into the one above")),
    {"open-within", N_("Open"), NULL, TS_MENU_BRAIN, 3, open_within, can_add, .value = ANYTHING,
     .help = N_("Goes to its states, its nodes, its file or its first field")},
    {"open-card", N_("Open a State or a Node"), N_("Enter, double click"), TS_MENU_BRAIN,
     TS_UNLISTED},
};

void ts_add_node_actions(TsPage *page)
{
    ts_actions_add(ts_page_actions(page), ACTIONS, TS_COUNT(ACTIONS), page);
}
