/* Serves the forms that show a prefab's fields: its own, and those of the objects that spawn it. */
#ifndef TS_EDITOR_DOCUMENT_FORM_PREFAB_H
#define TS_EDITOR_DOCUMENT_FORM_PREFAB_H

#include "editor/document/form_parts.h"
#include "editor/document/prefab_edits.h"

typedef struct TsPrefabRows {
    TsFormRow model; /* gives the rows their subject and setter */
    /* Finds the text that overrides the row's field, with the file that it is relative to. */
    const char *(*find)(const TsForm *form, TsFormRow *row, const char **file);
    /* May be NULL. Sees the last section, once it has the rows of a component. */
    void (*adorn)(TsForm *form, TsFormSection *section, TsComponent component,
                  const TsLineage *lineage);
    const TsLineage *lineage; /* NULL unless the form is the prefab's own */
    TsComponentSet more;      /* that the subject has besides */
} TsPrefabRows;

/* Makes the first problem the form's summary, and frees the report. */
void ts_form_summarise(TsForm *form, TsReport *report);

/* Adds a section of its variables, and one for each of its components. */
void ts_form_add_prefab(TsForm *form, const TsPrefab *prefab, const TsPrefabRows *rows);

/* Offers clips, sockets, tags, layers and teams to the rows that take them. Call it last. */
void ts_form_add_suggestions(TsForm *form);

/* Sets in a prefab the field that a row stands for, with whatever must change along with it. */
void ts_prefab_take_row(TsWorkbench *workbench, TsDesignDocument *document, const TsFormRow *row,
                        const char *text);

/* Moves the row's value into the prefab of that name, which is opened and adopted if need be. */
void ts_form_apply_to(const TsForm *form, const TsFormRow *row, const char *prefab);

/* Why that is no polygon for a body, to g_free, or NULL. */
char *ts_polygon_objection(TsWorkbench *workbench, const char *points);

/* form_prefab_kin.c: a section for each child, and for each variable's declaration. */
void ts_form_add_children(TsForm *form, const TsLineage *lineage);
void ts_form_add_declarations(TsForm *form, const TsLineage *lineage);

/* Lets a row that overrides the base be applied to it, where that can be. */
void ts_form_offer_to_base(const TsForm *form, const TsLineage *lineage, TsFormRow *row);

/* The setter of a prefab's own rows, and the button that removes the last section's part. */
void ts_form_set_in_prefab(const TsForm *form, const TsFormRow *row, const char *text);
void ts_form_add_removal(TsForm *form, const TsLineage *lineage, const char *part,
                         const char *name);

#endif
