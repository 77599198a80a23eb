#include "editor/document/brain_rules.h"

#include "base/text.h"
#include "design/brain_file.h"
#include "design/variable.h"
#include "sim/vocabulary.h"

/* In the order in which they usually stand. Nodes have the rank NODES. */
typedef enum Rank { VALUES, ENTER, NODES, EXIT, ARROWS, MACHINE } Rank;

typedef struct Part {
    const char *name;
    TsBrainPart part;
    Rank rank;
    const TsSchema *schema;
    const char *help; /* when there is no schema */
} Part;

static const Part PARTS[] = {
    {"enter", TS_PART_OCCASION, ENTER, NULL, N_("Runs its children once, when the state starts.")},
    {"exit", TS_PART_OCCASION, EXIT, NULL, N_("Runs its children once, when the state ends.")},
    {"transition", TS_PART_TRANSITION, ARROWS, &TS_TRANSITION_SCHEMA},
    {"machine", TS_PART_MACHINE, MACHINE, &TS_MACHINE_SCHEMA},
    {"variable", TS_PART_VALUE, VALUES, &TS_VARIABLE_SCHEMA},
    {"parameter", TS_PART_VALUE, VALUES, &TS_PARAMETER_SCHEMA},
    {"with", TS_PART_VALUE, VALUES, &TS_WITH_SCHEMA},
    {"any", TS_PART_ANY, ENTER},
    {"state", TS_PART_STATE, NODES},
};

static bool is(const TsXmlNode *element, const char *name)
{
    return ts_equal(element->name, name);
}

static const Part *part_named(const char *name)
{
    for (const Part *part = PARTS; part < PARTS + TS_COUNT(PARTS); part++) {
        if (ts_equal(part->name, name)) {
            return part;
        }
    }
    return NULL;
}

TsBrainPart ts_brain_part_named(const char *name)
{
    const Part *part = part_named(name);
    const TsNodeKind *kind = part ? NULL : ts_registry_node(&TS_VOCABULARY, name);
    if (!kind) {
        return part ? part->part : TS_PART_UNKNOWN;
    }
    if (ts_equal(kind->parent, "state")) {
        return TS_PART_OCCASION;
    }
    if (kind->children != TS_NO_CHILDREN && kind->role == TS_NODE_TASK) {
        return TS_PART_COMBINER;
    }
    return TS_PART_CONDITION + (TsBrainPart)kind->role;
}

TsBrainPart ts_brain_part(const TsXmlNode *element)
{
    const TsXmlNode *parent = element->parent;
    if (is(element, "brain") || (parent && !parent->parent && !is(parent, "brain"))) {
        return TS_PART_ROOT;
    }
    TsBrainPart part = ts_brain_part_named(element->name);
    bool is_astray =
        (part == TS_PART_STATE || part == TS_PART_ANY) && parent && !is(parent, "machine");
    return is_astray ? TS_PART_UNKNOWN : part;
}

bool ts_brain_is_state(const TsXmlNode *element)
{
    TsBrainPart part = ts_brain_part(element);
    return part == TS_PART_STATE || part == TS_PART_ANY;
}

const TsNodeKind *ts_brain_kind(const TsXmlNode *element)
{
    return ts_brain_part(element) == TS_PART_ROOT ? NULL
                                                  : ts_registry_node(&TS_VOCABULARY, element->name);
}

const TsSchema *ts_brain_schema(const TsXmlNode *element)
{
    const TsNodeKind *kind = ts_brain_kind(element);
    const Part *part = part_named(element->name);
    return kind ? &kind->schema : part ? part->schema : NULL;
}

TsNodeRole ts_brain_role(const TsXmlNode *element)
{
    const TsNodeKind *kind = ts_brain_kind(element);
    TsNodeRole role = kind && !kind->as_children ? kind->role : TS_NODE_CONDITION;
    for (const TsXmlNode *child = kind && kind->as_children ? element->first : NULL; child;
         child = child->next) {
        TsNodeRole own = ts_brain_is_enabled(child) ? ts_brain_role(child) : TS_NODE_CONDITION;
        role = MAX(role, own);
    }
    return role;
}

const TsXmlNode *ts_brain_owner(const TsXmlNode *element)
{
    while (element->parent && !ts_brain_is_state(element) &&
           ts_brain_part(element) != TS_PART_ROOT) {
        element = element->parent;
    }
    return element;
}

const TsXmlNode *ts_brain_machine_of(const TsXmlNode *element)
{
    while (element->parent && !is(element, "machine")) {
        element = element->parent;
    }
    return element->parent ? element : ts_xml_child(element, "machine");
}

const TsXmlNode *ts_brain_find_state(const TsXmlNode *outer, const char *name)
{
    const TsXmlNode *found = NULL;
    for (const TsXmlNode *child = outer->first; name && child && !found; child = child->next) {
        bool matches = is(child, "state") && ts_equal(ts_xml_get(child, "name"), name);
        found = matches ? child : ts_brain_find_state(child, name);
    }
    return found;
}

bool ts_brain_is_within(const TsXmlNode *element, const TsXmlNode *outer)
{
    while (element && element != outer) {
        element = element->parent;
    }
    return element != NULL;
}

/* The highest role that a child may have. */
static TsNodeRole limit_in(const TsXmlNode *parent)
{
    const TsNodeKind *kind = ts_brain_kind(parent);
    if (kind) {
        return kind->as_children && parent->parent ? limit_in(parent->parent) : kind->role;
    }
    TsBrainPart part = ts_brain_part(parent);
    return part == TS_PART_STATE || part == TS_PART_ROOT ? TS_NODE_TASK : TS_NODE_ACTION;
}

static bool is_like_state(const TsXmlNode *element)
{
    return is(element, "brain") || ts_brain_part(element) == TS_PART_STATE;
}

static bool may_hold_node(const TsXmlNode *parent, const TsXmlNode *element, const TsNodeKind *kind)
{
    const TsNodeKind *outer = ts_brain_kind(parent);
    TsBrainPart part = ts_brain_part(parent);
    bool holds_nodes = outer ? outer->children != TS_NO_CHILDREN && !is(parent, "use")
                             : part == TS_PART_STATE || part == TS_PART_ROOT ||
                                   part == TS_PART_OCCASION || part == TS_PART_TRANSITION;
    bool is_at_home = !kind->parent || (ts_equal(kind->parent, "state") ? is_like_state(parent)
                                                                        : is(parent, kind->parent));
    return holds_nodes && is_at_home && (!outer || !outer->child || is(element, outer->child)) &&
           ts_brain_role(element) <= limit_in(parent);
}

bool ts_brain_may_hold(const TsXmlNode *parent, const TsXmlNode *element)
{
    const Part *part = part_named(element->name);
    if (!part) {
        const TsNodeKind *kind = ts_registry_node(&TS_VOCABULARY, element->name);
        return kind && !ts_brain_is_within(parent, element) && may_hold_node(parent, element, kind);
    }
    const TsXmlNode *rival = ts_xml_child(parent, element->name);
    bool is_only = !rival || rival == element;
    bool has_source = ts_xml_get(parent, "source") != NULL;
    if (ts_brain_is_within(parent, element)) {
        return false;
    }
    switch (part->part) {
    case TS_PART_STATE:
    case TS_PART_ANY:
        return is(parent, "machine") && !has_source && (is_only || part->part == TS_PART_STATE);
    case TS_PART_TRANSITION:
        return is_like_state(parent) || ts_brain_part(parent) == TS_PART_ANY;
    case TS_PART_VALUE:
        return is(element, "with") ? is(parent, "use") || (is(parent, "machine") && has_source)
                                   : is(parent, "brain");
    default:
        return is_like_state(parent) && is_only;
    }
}

TsXmlNode *ts_brain_place_at(const TsXmlNode *parent, TsXmlNode *wanted, const TsXmlNode *element)
{
    if (!is(parent, "transition")) {
        return wanted;
    }
    TsXmlNode *border = parent->first;
    bool is_early = false;
    for (; border && (border == element || ts_brain_role(border) == TS_NODE_CONDITION);
         border = border->next) {
        is_early |= border == wanted;
    }
    return is_early == (ts_brain_role(element) == TS_NODE_CONDITION) ? wanted : border;
}

static Rank rank_of(const TsXmlNode *element)
{
    const Part *part = part_named(element->name);
    return part ? part->rank : NODES;
}

TsXmlNode *ts_brain_usual_place(const TsXmlNode *parent, const TsXmlNode *element)
{
    TsXmlNode *before = parent->first;
    for (const TsXmlNode *child = parent->first; child; child = child->next) {
        before = rank_of(child) <= rank_of(element) ? child->next : before;
    }
    return ts_brain_place_at(parent, before, element);
}

GArray *ts_brain_offers(void)
{
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(TsBrainOffer));
    for (size_t i = 0; i < TS_VOCABULARY.node_group_count; i++) {
        const TsNodeGroup *group = TS_VOCABULARY.node_groups[i];
        for (const TsNodeKind *kind = group->kinds; kind < group->kinds + group->count; kind++) {
            TsBrainOffer offer = {kind->schema.name, _(group->title), _(kind->schema.help),
                                  ts_brain_part_named(kind->schema.name)};
            g_array_append_val(offers, offer);
        }
    }
    guint count = 0;
    for (const Part *part = PARTS; part->schema || part->help; part++) {
        TsBrainOffer offer = {part->name, _("Parts"),
                              _(part->schema ? part->schema->help : part->help), part->part};
        g_array_insert_val(offers, count++, offer);
    }
    return offers;
}
