/* An open prefab or brain. Its tree is replaced by every edit and undo, so keep ids, never
 * elements: an element's id is its place in the order of the file, and the root's is 0. */
#ifndef TS_EDITOR_DOCUMENT_DESIGN_DOCUMENT_H
#define TS_EDITOR_DOCUMENT_DESIGN_DOCUMENT_H

#include "design/document.h"
#include "editor/document/document.h"

G_DECLARE_FINAL_TYPE(TsDesignDocument, ts_design_document, TS, DESIGN_DOCUMENT, TsDocument)

/* Takes over the tree. */
TsDesignDocument *ts_design_document_new(TsXml *xml, TsDesignKind kind);

/* Before its first edit, makes the document a new file at the tree's path, with that content. */
void ts_design_document_restart(TsDesignDocument *self, TsXml *xml);

TsDesignKind ts_design_document_kind(TsDesignDocument *self);

/* NULL for an id that no element has. */
const TsXmlNode *ts_design_document_element(TsDesignDocument *self, int id);
int ts_design_document_id(TsDesignDocument *self, const TsXmlNode *element);

/* 0 when nothing is selected. */
int ts_design_document_selected(TsDesignDocument *self);
void ts_design_document_select(TsDesignDocument *self, int id);

/* The file that the tree's paths are relative to. Saving elsewhere does not change it. */
const char *ts_design_document_base(TsDesignDocument *self);

/* How the tree should spell a path, to free(). */
char *ts_design_document_reference(TsDesignDocument *self, const char *path);

/* The fields of a component, node or transition. NULL for any other element. */
const TsSchema *ts_design_document_schema(TsDesignDocument *self, const TsXmlNode *element);

/* Sets an attribute, or with NULL removes it. Like the next, it is an undo step. */
void ts_edit_attribute(TsDesignDocument *self, int id, const char *name, const char *value);

/* The same for a prefab's component, whose element is added if need be. */
void ts_edit_component(TsDesignDocument *self, const char *component, const char *name,
                       const char *value);

/* Sets the value that a prefab's variable starts with. */
void ts_edit_variable(TsDesignDocument *self, const char *name, const char *value);

#endif
