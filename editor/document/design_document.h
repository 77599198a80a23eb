/* An open prefab, brain or project file. Its tree is replaced by every edit and undo, so keep ids,
 * never elements. An element keeps its id through both, and the root's is 0. editor/document/
 * rewrite.h changes the structure. */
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

/* The id of each element, as int, in the order of the file. A new array after each edit. */
GArray *ts_design_document_ids(TsDesignDocument *self);

/* The first element that starts on a line, or else the last before it. */
int ts_design_document_id_at_line(TsDesignDocument *self, int line);

/* The selected ids, as int, in the order in which they were given. All of them are in the tree. */
const GArray *ts_design_document_selection(TsDesignDocument *self);
bool ts_design_document_is_selected(TsDesignDocument *self, int id);
void ts_design_document_select_all(TsDesignDocument *self, const int *ids, size_t count);

/* The last of them. 0 stands for none. */
int ts_design_document_selected(TsDesignDocument *self);
void ts_design_document_select(TsDesignDocument *self, int id);

/* The file that the tree's paths are relative to. Saving elsewhere does not change it. */
const char *ts_design_document_base(TsDesignDocument *self);

/* How the tree should spell a path, to free(). */
char *ts_design_document_reference(TsDesignDocument *self, const char *path);

/* The fields of a component, node or transition. NULL for any other element. */
const TsSchema *ts_design_document_schema(TsDesignDocument *self, const TsXmlNode *element);

/* For rewrite.c: an id that no element has had, and a command that gives the document another text.
 * It takes over the text and the ids. */
int ts_design_document_new_id(TsDesignDocument *self);
void ts_design_document_replace(TsDesignDocument *self, TsBuffer *text, GArray *ids);

/* Sets an attribute, or with NULL removes it. Like the next, it is an undo step. */
void ts_edit_attribute(TsDesignDocument *self, int id, const char *name, const char *value);

/* The same for a prefab's component, whose element is added if need be. */
void ts_edit_component(TsDesignDocument *self, const char *component, const char *name,
                       const char *value);

#endif
