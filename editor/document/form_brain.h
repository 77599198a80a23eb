/* The form of what is selected in a brain, or among the nodes of a project's dialogue. Its buttons
 * activate "brain.run" with an element's id, a space and the name of an action. */
#ifndef TS_EDITOR_DOCUMENT_FORM_BRAIN_H
#define TS_EDITOR_DOCUMENT_FORM_BRAIN_H

#include "editor/document/form_parts.h"

/* ts_form_fill_for_brain does this for the selected element. */
void ts_form_fill_for_element(TsForm *form, const TsXmlNode *element);

/* Whether flags, choices and files are typed like numbers are, so that they can be expressions,
 * variables and parameters. Those that are already are always typed. */
bool ts_brain_types_all(TsDesignDocument *document);
void ts_brain_set_types_all(TsDesignDocument *document, bool on);

/* Serves form_brain.c. Adds a row for a field of the element to the last section. */
TsFormRow *ts_form_add_brain_row(TsForm *form, const TsXmlNode *element, const TsField *field);

/* The same for each parameter of the file that a <use> or a <machine> names. */
void ts_form_add_arguments(TsForm *form, const TsXmlNode *usage);

#endif
