/* Any edit of a prefab, brain or project file, as one undo step. It is made on a copy of the tree,
 * with the calls of base/xml.h:
 *
 *     TsRewrite *edit = ts_rewrite_begin(document);
 *     TsXmlNode *state = ts_xml_add(edit->xml, ts_rewrite_element(edit, machine), NULL, "state");
 *     int id = ts_rewrite_id(edit, state);
 *     ts_rewrite_finish(edit, _("Add State"));
 *
 * For a drag, put it within ts_document_begin, and ts_document_rewind before each new attempt. */
#ifndef TS_EDITOR_DOCUMENT_REWRITE_H
#define TS_EDITOR_DOCUMENT_REWRITE_H

#include "editor/document/design_document.h"

typedef struct TsRewrite {
    TsXml *xml;
    TsDesignDocument *document;
    GHashTable *elements, *ids; /* by each other */
} TsRewrite;

TsRewrite *ts_rewrite_begin(TsDesignDocument *document);

/* The copy of an element, or NULL. */
TsXmlNode *ts_rewrite_element(TsRewrite *self, int id);

/* The id that an element of the copy has, or will have. */
int ts_rewrite_id(TsRewrite *self, TsXmlNode *element);

/* Both free the rewrite. The first is false, and leaves no step, when nothing has changed, or when
 * the result could not be read again because it is nested too deeply. */
bool ts_rewrite_finish(TsRewrite *self, const char *label);
void ts_rewrite_abandon(TsRewrite *self);

#endif
