/* How the parts of a brain are named, the same in the graph, the tree, the list and the inspector.
 * Texts are translated, and are to g_free. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_TEXT_H
#define TS_EDITOR_DOCUMENT_BRAIN_TEXT_H

#include "editor/document/brain_rules.h"

/* A state's name, "Any state", a transition's "patrol → chase", or a node's sentence without its
 * children. */
char *ts_brain_title(const TsXmlNode *element);

/* Where a transition leads. */
char *ts_brain_target(const TsXmlNode *transition);

/* What a node does with all its children, or when a transition fires. */
char *ts_brain_sentence(const TsXmlNode *element);

/* What the title leaves unsaid: a node's other fields, or what a transition waits for besides its
 * conditions. It may be empty. */
char *ts_brain_details(const TsXmlNode *element);

/* What a transition does when it fires. It may be empty. */
char *ts_brain_consequence(const TsXmlNode *transition);

/* Such as "Condition". Static. */
const char *ts_brain_part_name(TsBrainPart part);

#endif
