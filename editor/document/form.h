/* What an inspector shows: the fields of whatever is selected in a document, from the field tables,
 * with their values and the way to change them. A form is a snapshot that stays safe to
 * use while its document lives; make another after any change. */
#ifndef TS_EDITOR_DOCUMENT_FORM_H
#define TS_EDITOR_DOCUMENT_FORM_H

#include "editor/document/workbench.h"

typedef struct TsForm TsForm;
typedef struct TsFormRow TsFormRow;
typedef struct TsFormGroup TsFormGroup;
typedef struct TsTrailStep TsTrailStep;

typedef enum TsRowKind {
    TS_ROW_VALUE,
    TS_ROW_LINES, /* text that may have several */
    TS_ROW_FILE,  /* any file, named as the document would */
    /* These have no value, and properties can be added to them. */
    TS_ROW_CLASS,
    TS_ROW_LIST,
    TS_ROW_ADDER, /* ends a section of custom properties */
} TsRowKind;

struct TsFormRow {
    const TsField *field;
    const char *owner; /* the name of the field's schema */
    char *text;        /* as a file would write it, but a path is the full one */
    bool inherited;    /* from a prefab, a template or the default */
    bool revertible;
    const char *origin; /* a translated sentence on what it inherits or overrides, or NULL */
    bool computed;      /* a number of a brain, which may be an expression */
    bool mixed;         /* the subjects differ, and `text` is the first one's */

    GPtrArray *options;       /* the texts to choose from, with `text` among them; or NULL */
    GPtrArray *option_labels; /* NULL when they show as they are */
    bool open;                /* it is typed, and the options are only suggestions */

    TsRowKind kind;
    const char *fault; /* what a check found wrong with its value, or NULL */
    const char *label; /* NULL for the field's name */
    int depth;         /* among classes and lists */
    bool removable;    /* reverting takes the row away */
    bool renamable;

    int32_t subject; /* the id of the element, or a digest of those of the group */
    const TsFormGroup *group;
    const TsTrailStep *trail;
    void (*set)(const TsForm *form, const TsFormRow *row, const char *text);

    /* These may be NULL. The first is asked as the text is typed, instead of the field's table: why
     * it is no value, translated and to g_free, or NULL. */
    char *(*objection)(const TsForm *form, const TsFormRow *row, const char *text);
    /* The words that may be typed into it. */
    GPtrArray *(*complete)(const TsForm *form, const TsFormRow *row);
    /* Hands the value on to what it overrides, while the row is revertible. */
    void (*apply)(const TsForm *form, const TsFormRow *row);
    const char *apply_label; /* translated, with %s for the row's name */
};

typedef struct TsFormCommand {
    const char *icon, *label, *action, *target;
} TsFormCommand;

typedef struct TsFormSection {
    char *title;
    const char *help; /* translated, or NULL */
    bool folded;      /* at first, because the form is long */
    GPtrArray *rows;
    TS_ARRAY(TsFormCommand) commands;
} TsFormSection;

struct TsForm {
    TsWorkbench *workbench;
    TsDocument *document;
    char *title, *summary;
    char *prefab_path, *brain_path; /* the files that a designer may want next, or NULL */
    GPtrArray *sections;
    GPtrArray *groups;
    TsArena arena;
};

/* Gives a form its title and sections: see form_parts.h and form_group.h. */
typedef void (*TsFormFiller)(TsForm *form, gpointer data);

TsForm *ts_form_new(TsWorkbench *workbench, TsDocument *document);
TsForm *ts_form_new_filled(TsWorkbench *workbench, TsDocument *document, TsFormFiller fill,
                           gpointer data);
void ts_form_free(TsForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsForm, ts_form_free)

/* The type of the files that a field names, if the editor knows it. */
TsFileType ts_field_file_type(const TsField *field);

/* `owner.field`, to g_free. */
char *ts_form_row_name(const TsFormRow *row);

/* The row of that name, or NULL. */
const TsFormRow *ts_form_find(const TsForm *form, const char *name);

/* Whether the two differ at most in the values of their rows. */
bool ts_form_has_same_shape(const TsForm *form, const TsForm *other);

/* Sets a row as one undo step, or with NULL reverts it. The text must be one to which
 * ts_field_objection has none, and a standard document must have been adopted. */
void ts_form_set(const TsForm *form, const TsFormRow *row, const char *text);

/* The rest is for the rows of custom properties. */

/* The names of the types that a property can have, Tiled's own first. */
GPtrArray *ts_form_property_types(const TsFormRow *row);

/* Why the row cannot get that name, or a property of that name; translated, or NULL. */
const char *ts_form_name_objection(const TsForm *form, const TsFormRow *row, const char *name,
                                   bool renaming);

/* `type_index` is a place among those types. A list takes no name. Gives the name that the new row
 * will have, to g_free. */
char *ts_form_add_property(const TsForm *form, const TsFormRow *row, const char *name,
                           size_t type_index);
void ts_form_rename(const TsForm *form, const TsFormRow *row, const char *name);

#endif
