/* How the parts of a brain are told apart and named, the same in the graph, the list and the
 * inspector. Texts are translated, and are to g_free. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_TEXT_H
#define TS_EDITOR_DOCUMENT_BRAIN_TEXT_H

#include "base/xml.h"

typedef enum TsBrainPart {
    TS_PART_MACHINE,
    TS_PART_STATE,
    TS_PART_ANY,
    TS_PART_TRANSITION,
    TS_PART_OTHER,
} TsBrainPart;

TsBrainPart ts_brain_part(const TsXmlNode *element);

/* A state's name, "Any state", or a transition's "patrol → chase". */
char *ts_brain_title(const TsXmlNode *element);

/* What a node does, or when a transition fires. */
char *ts_brain_sentence(const TsXmlNode *element);

#endif
