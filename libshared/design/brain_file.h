/* The parts of a brain file, for the compiler and for editors, which work on its XML tree:
 *
 *     <brain version="1">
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
} TsBrainEvent;

typedef struct TsTransitionFields {
    const char *to;
    uint8_t on;
    uint64_t tag;
    TsName marker;
    TsExpression after;
} TsTransitionFields;

extern const TsSchema TS_TRANSITION_SCHEMA;

/* Whether an element under <state> is a node, rather than one of the parts above. */
bool ts_brain_is_node(const TsXmlNode *element);

/* The place of a <state> or <any> in the graph. False when the file gives none. */
bool ts_brain_place(const TsXmlNode *element, TsVec *at);

/* A node or a <transition> as translated plain text, such as "sees player within 200 px". */
void ts_brain_describe(const TsRegistry *registry, const TsXmlNode *element, TsBuffer *out);

#endif
