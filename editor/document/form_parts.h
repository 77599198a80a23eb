/* Serves the files that fill a form for each kind of document. */
#ifndef TS_EDITOR_DOCUMENT_FORM_PARTS_H
#define TS_EDITOR_DOCUMENT_FORM_PARTS_H

#include "editor/document/form.h"

TsFormSection *ts_form_add_section(TsForm *form, const char *title, const TsSchema *schema);

/* Adds a copy of `row` to the last section. `text` is as `file` writes it; NULL is the default. */
TsFormRow *ts_form_add_row(TsForm *form, TsFormRow row, const char *text, const char *file);

/* Drops the last section's rows that do not matter under the choice in its first, unless they are
 * set, and the section itself if none is left. */
void ts_form_end_section(TsForm *form);

/* Gives the last section a button, which activates a GAction of the widgets around the inspector
 * with the string `target`. With an icon it stands in the header, else below the rows. */
void ts_form_add_command(TsForm *form, const char *icon, const char *label, const char *action,
                         const char *target);

/* A row's text as a design document should hold it, to free(). */
char *ts_form_spelling(const TsForm *form, const TsFormRow *row, const char *text);

/* False when none is selected. */
bool ts_form_fill_for_objects(TsForm *form);

void ts_form_fill_for_map(TsForm *form);
void ts_form_fill_for_prefab(TsForm *form);
void ts_form_fill_for_brain(TsForm *form);

#endif
