/* What an inspector shows: the fields of whatever is selected in a document, from the field tables,
 * with their values and the way to change them. A form is a snapshot that holds only ids and
 * copies, so make another after any change. */
#ifndef TS_EDITOR_DOCUMENT_FORM_H
#define TS_EDITOR_DOCUMENT_FORM_H

#include "editor/document/workbench.h"

typedef struct TsForm TsForm;
typedef struct TsFormRow TsFormRow;

struct TsFormRow {
    const TsField *field;
    const char *owner; /* the name of the field's schema */
    char *text;        /* as a file would write it, but a path is the full one */
    bool inherited;    /* from a prefab, a template or the default */
    bool revertible;
    GPtrArray
        *options; /* the texts to choose from, with `text` among them; NULL when it is typed */

    int32_t subject; /* the id of the object or element */
    void (*set)(const TsForm *form, const TsFormRow *row, const char *text);
};

typedef struct TsFormSection {
    char *title;
    const char *help; /* translated, or NULL */
    bool folded;      /* at first, because the form is long */
    GPtrArray *rows;
} TsFormSection;

struct TsForm {
    TsWorkbench *workbench;
    TsDocument *document;
    char *title, *summary;
    char *prefab_path, *brain_path; /* the files that a designer may want next, or NULL */
    GPtrArray *sections;
};

TsForm *ts_form_new(TsWorkbench *workbench, TsDocument *document);
void ts_form_free(TsForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsForm, ts_form_free)

/* Whether the two differ at most in the values of their rows. */
bool ts_form_has_same_shape(const TsForm *form, const TsForm *other);

/* Sets a row as one undo step, or with NULL reverts it. The text must be one to which
 * ts_field_objection has none, and a standard document must have been adopted. */
void ts_form_set(const TsForm *form, const TsFormRow *row, const char *text);

#endif
