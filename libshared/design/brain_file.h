/* The parts of a brain file, for the compiler and for editors, which work on its XML tree:
 *
 *     <brain version="1">
 *      <variable name="anger"/>                                 each agent has its own
 *      <parameter name="reach" value="96"/>                     `$reach`; who uses the file sets it
 *      <machine initial="patrol">
 *       <any at="40,200">
 *        <transition to="dead" on="died"/>                      from any state of this machine
 *       </any>
 *       <state name="patrol" at="40,60">
 *        <enter><animate clip="walk"/></enter>                  once; <exit> likewise
 *        <wander radius="96"/>                                  nodes that run while it is active
 *        <transition to="chase"><sees range="200"/></transition>
 *        <machine initial="...">...</machine>                   states within this one
 *       </state>
 *      </machine>
 *     </brain>
 *
 * A transition fires when its event, its time and all its conditions hold. The first that does
 * wins. Every other element is a node of the registry. */
#ifndef TS_DESIGN_BRAIN_FILE_H
#define TS_DESIGN_BRAIN_FILE_H

#include "base/i18n.h"
#include "base/maths.h"
#include "design/document.h"
#include "design/registry.h"

typedef enum TsBrainEvent {
    TS_ON_ANY_STEP,
    TS_ON_DONE,
    TS_ON_ENTERED,
    TS_ON_LEFT,
    TS_ON_TOUCHING,
    TS_ON_HIT,
    TS_ON_DAMAGED,
    TS_ON_DIED,
    TS_ON_JUMPED,
    TS_ON_LANDED,
    TS_ON_MARKER,
    TS_ON_ANIMATION_END,
    TS_ON_SPAWNED,
    TS_ON_INTERACTED,
    TS_ON_TIMER,
    TS_ON_SIGNAL,
} TsBrainEvent;

/* Which events something waits for. */
typedef struct TsEventFilter {
    uint8_t on;
    TsName name;
    uint64_t tag;
} TsEventFilter;

extern const char *const TS_EVENT_NAMES[];

/* The fields of the member `event` of `S`. */
#define TS_EVENT_FIELDS(S, usual)                                                                  \
    {TS_CHOICE(S, event.on, "on"), usual, .choices = TS_EVENT_NAMES,                               \
     .help = N_("The event that it waits for. \"step\" comes on every step."), .fixed = true},     \
        {TS_NAME_SET(S, event.tag, "tag", TAGS),                                                   \
         .help = N_("The event must involve another entity that has one of these tags.")},         \
    {                                                                                              \
        TS_NAME(S, event.name, "name", NOTHING),                                                   \
            .names = TS_NAMES_EVENT,                                                               \
            .help = N_("Which marker, timer or signal. Any, when empty."), .fixed = true           \
    }

typedef struct TsTransitionFields {
    TsEventFilter event;
    const char *to;
    bool back;
    double after;
} TsTransitionFields;

/* A <machine>, and a <use> of another file. */
typedef struct TsIncludeFields {
    const char *source, *initial;
} TsIncludeFields;

/* A <parameter> that a file takes, and the <with> that gives it a value. */
typedef struct TsParameterFields {
    const char *name, *value;
} TsParameterFields;

extern const TsSchema TS_TRANSITION_SCHEMA, TS_MACHINE_SCHEMA, TS_PARAMETER_SCHEMA, TS_WITH_SCHEMA;
extern const TsField TS_INCLUDE_FIELDS[2];

/* Whether an attribute only serves editors, which any element of a brain may have: `note`,
 * `collapsed` and `disabled`. */
bool ts_brain_is_remark(const char *attribute);

bool ts_brain_leads_back(const TsXmlNode *transition);

/* A disabled element counts as absent. */
bool ts_brain_is_enabled(const TsXmlNode *element);

bool ts_brain_is_collapsed(const TsXmlNode *element);

/* Whether an element under <state> is a node, rather than one of the parts above. */
bool ts_brain_is_node(const TsXmlNode *element);

/* The place of a <state> or <any> in the graph. False when the file gives none. */
bool ts_brain_place(const TsXmlNode *element, TsVec *at);

/* A node or a <transition> as translated plain text, such as "sees player within 200 px". */
void ts_brain_describe(const TsRegistry *registry, const TsXmlNode *element, TsBuffer *out);

/* A node's sentence with nothing in the place of its children. */
void ts_brain_describe_alone(const TsNodeKind *kind, const TsXmlNode *element, TsBuffer *out);

/* The event `on`, which may be NULL, and the time that a <transition> or a <when> waits for. */
void ts_brain_describe_occasion(const TsXmlNode *element, const char *on, TsBuffer *out);

#endif
