/* Fills a form with the fields and custom properties of parts of one of Tiled's files: any number
 * of one kind, which are then edited together.
 *
 *     TsFormGroup *group = ts_form_add_group(form, "layer", map->file, TS_CHANGE_LAYERS,
 *                                            offsetof(TsLayer, properties));
 *     ts_form_group_add(group, layer, layer->id, scope);
 *     ts_form_add_section(form, _("layer"), NULL);
 *     ts_form_add_values(form, group, LAYER_FIELDS, TS_COUNT(LAYER_FIELDS));
 *     ts_form_add_properties(form, group, _("custom properties")); */
#ifndef TS_EDITOR_DOCUMENT_FORM_GROUP_H
#define TS_EDITOR_DOCUMENT_FORM_GROUP_H

#include "editor/document/form_parts.h"
#include "editor/document/part_edits.h"

/* Parts never move and live as long as their file, so a form may point at them. */
typedef struct TsFormSubject {
    void *part;
    int32_t id;
    TsPropertyScope scope;
} TsFormSubject;

struct TsFormGroup {
    const char *owner; /* the first half of its rows' names */
    TsTiledFile *file;
    TsChangeKind kind; /* TS_CHANGE_OBJECTS only for the attached objects of a map */
    size_t properties; /* the offset of the parts' TsProperties */
    GArray *subjects;
    int32_t digest;    /* of their ids */
    GHashTable *shown; /* the names of properties that have a row already */

    /* These two may be set. */
    TsTileset *tileset; /* is refreshed after each edit */
    /* Gives the part to edit, where a subject may be a stand-in for one that does not exist yet. */
    void *(*make)(TsEdits *edits, const TsFormGroup *group, const TsFormSubject *subject);
};

/* The form owns it. */
TsFormGroup *ts_form_add_group(TsForm *form, const char *owner, TsTiledFile *file,
                               TsChangeKind kind, size_t properties);
void ts_form_group_add(TsFormGroup *group, void *part, int32_t id, TsPropertyScope scope);
void ts_form_group_free(TsFormGroup *group);

/* Adds rows to the last section. The fields are plain or text; a choice is an enum, for which
 * TS_ENUM starts the initialiser. A field with a default can be reverted to it. */
void ts_form_add_values(TsForm *form, TsFormGroup *group, const TsField *fields, size_t count);

#define TS_ENUM(S, member, name_)                                                                  \
    .name = (name_), .type = TS_FIELD_CHOICE, .offset = offsetof(S, member), .built_in = true,     \
    .size = sizeof(int32_t)

/* Adds a row for a field that is stored as the property of its name, as `material` is. */
void ts_form_add_property_field(TsForm *form, TsFormGroup *group, const TsField *field);

/* Adds a prefab's sections, whose fields are overridden by properties `component.field`. */
void ts_form_add_overrides(TsForm *form, TsFormGroup *group, const char *prefab_path);

/* Likewise for what a map may set of the project: its music, camera and variables. */
void ts_form_add_map_settings(TsForm *form, TsFormGroup *group);

/* Adds a section with the properties that have no row yet, and the way to add more. */
TsFormSection *ts_form_add_properties(TsForm *form, TsFormGroup *group, const char *title);

extern const TsField TS_MATERIAL_FIELD;

/* The rest serves rows with setters of their own. */

typedef struct TsGroupEdit {
    const TsForm *form;
    const TsFormGroup *group;
    const TsFormSubject *subject;
    void *part; /* may be read; change it with ts_group_assign */
    TsEdits *edits;
} TsGroupEdit;

/* Calls `change` for each subject, as one command. */
typedef void (*TsGroupChange)(TsGroupEdit *edit, const TsFormRow *row, const char *text);
void ts_group_change(const TsForm *form, const TsFormRow *row, const char *text,
                     TsGroupChange change);
void ts_group_assign(TsGroupEdit *edit, void *place, const void *value, size_t size);

/* A field's value as text, to g_free, and the other way round. */
char *ts_field_text(const TsField *field, const void *part);
void ts_field_parse(const TsField *field, TsTiledFile *file, const char *text, void *value);

/* Adds a row whose text `read` gives for each subject, to g_free. */
typedef char *(*TsGroupReader)(const TsForm *form, const TsField *field, const void *part);
TsFormRow *ts_form_add_group_row(TsForm *form, TsFormRow row, TsGroupReader read);

#endif
