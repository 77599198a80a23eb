/* What the elements of a brain are, and which of them may stand where. The same holds within the
 * <dialogue> elements of a project. These are the compiler's rules, asked before an edit. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_RULES_H
#define TS_EDITOR_DOCUMENT_BRAIN_RULES_H

#include <glib.h>

#include "base/xml.h"
#include "design/registry.h"

typedef enum TsBrainPart {
    TS_PART_MACHINE,
    TS_PART_STATE,
    TS_PART_ANY,
    TS_PART_TRANSITION,
    TS_PART_ROOT,     /* <brain>, or an element of another file that holds nodes */
    TS_PART_OCCASION, /* <enter>, <exit> and <when> */
    TS_PART_VALUE,    /* <variable>, <parameter> and <with> */
    TS_PART_COMBINER,
    TS_PART_CONDITION,
    TS_PART_ACTION,
    TS_PART_TASK,
    TS_PART_UNKNOWN,
    TS_PART_COUNT
} TsBrainPart;

TsBrainPart ts_brain_part(const TsXmlNode *element);

/* What a new element of that name would be. */
TsBrainPart ts_brain_part_named(const char *name);

static inline bool ts_part_is_node(TsBrainPart part)
{
    return part >= TS_PART_COMBINER && part <= TS_PART_TASK;
}

/* Whether it is a card of the graph. */
bool ts_brain_is_state(const TsXmlNode *element);

/* NULL for an element that is no node. */
const TsNodeKind *ts_brain_kind(const TsXmlNode *element);

/* NULL for an element without fields. */
const TsSchema *ts_brain_schema(const TsXmlNode *element);

/* What it is with all that it holds: a sequence of conditions is a condition. */
TsNodeRole ts_brain_role(const TsXmlNode *element);

/* The state, <any> or root in whose tree the element is shown, which may be itself. */
const TsXmlNode *ts_brain_owner(const TsXmlNode *element);

/* The machine in whose graph it is shown, which may be itself. NULL when the brain has none. */
const TsXmlNode *ts_brain_machine_of(const TsXmlNode *element);

/* The state of that name at any depth within `outer`, or NULL. */
const TsXmlNode *ts_brain_find_state(const TsXmlNode *outer, const char *name);

/* Whether `element` is `outer` or lies within it. */
bool ts_brain_is_within(const TsXmlNode *element, const TsXmlNode *outer);

/* `element` may be of another tree, or a bare one that has only a name. */
bool ts_brain_may_hold(const TsXmlNode *parent, const TsXmlNode *element);

/* The child in front of which the element goes, or NULL for last. That is `wanted`, unless a
 * transition's conditions would then follow an action. */
TsXmlNode *ts_brain_place_at(const TsXmlNode *parent, TsXmlNode *wanted, const TsXmlNode *element);

/* The same, for an element that goes after those of its sort. */
TsXmlNode *ts_brain_usual_place(const TsXmlNode *parent, const TsXmlNode *element);

/* Something that can be added to a tree. Its texts are translated and static. */
typedef struct TsBrainOffer {
    const char *name, *group, *help;
    TsBrainPart part;
} TsBrainOffer;

/* Of TsBrainOffer: every one, by group. */
GArray *ts_brain_offers(void);

#endif
