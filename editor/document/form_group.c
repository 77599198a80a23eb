#include "editor/document/form_group.h"

#include "base/hash.h"
#include "base/number.h"
#include "base/text.h"
#include "editor/document/map_edits.h"

typedef union Value {
    bool truth;
    int32_t whole;
    uint32_t color;
    double number;
    const char *text;
} Value;

TsFormGroup *ts_form_add_group(TsForm *form, const char *owner, TsTiledFile *file,
                               TsChangeKind kind, size_t properties)
{
    TsFormGroup *group = g_new(TsFormGroup, 1);
    *group = (TsFormGroup){owner, file, kind, properties,
                           g_array_new(FALSE, FALSE, sizeof(TsFormSubject))};
    group->shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_ptr_array_add(form->groups, group);
    return group;
}

void ts_form_group_add(TsFormGroup *group, void *part, int32_t id, TsPropertyScope scope)
{
    g_array_append_vals(group->subjects, &(TsFormSubject){part, id, scope}, 1);
    group->digest = (int32_t)(ts_hash_integer((uint64_t)group->digest, (uint32_t)id) >> 33);
}

void ts_form_group_free(TsFormGroup *group)
{
    g_array_unref(group->subjects);
    g_hash_table_unref(group->shown);
    g_free(group);
}

void ts_group_assign(TsGroupEdit *edit, void *place, const void *value, size_t size)
{
    if (edit->edits) {
        ts_edits_assign(edit->edits, place, value, size);
    } else {
        memcpy(place, value, size);
    }
}

/* Objects are changed as copies, so that only where they are is drawn again. */
static void change_objects(TsGroupEdit edit, const TsFormRow *row, const char *text,
                           TsGroupChange change)
{
    TsMapDocument *document = TS_MAP_DOCUMENT(edit.form->document);
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(TsObject));
    for (guint i = 0; i < edit.group->subjects->len; i++) {
        edit.subject = &g_array_index(edit.group->subjects, TsFormSubject, i);
        const TsObject *object = ts_map_object(ts_map_document_map(document), edit.subject->id);
        if (object) {
            g_array_append_vals(values, object, 1);
            edit.part = &g_array_index(values, TsObject, values->len - 1);
            change(&edit, row, text);
        }
    }
    ts_edit_objects(document, NULL, (const TsObject *)values->data, values->len);
}

void ts_group_change(const TsForm *form, const TsFormRow *row, const char *text,
                     TsGroupChange change)
{
    const TsFormGroup *group = row->group;
    TsGroupEdit edit = {form, group};
    if (group->kind == TS_CHANGE_OBJECTS) {
        change_objects(edit, row, text, change);
        return;
    }
    edit.edits = group->tileset ? ts_edits_begin_tileset(form->document, NULL, group->tileset)
                                : ts_edits_begin(form->document, NULL, group->kind);
    for (guint i = 0; i < group->subjects->len; i++) {
        edit.subject = &g_array_index(group->subjects, TsFormSubject, i);
        edit.part = group->make ? group->make(edit.edits, group, edit.subject) : edit.subject->part;
        change(&edit, row, text);
    }
    ts_edits_commit(edit.edits);
}

char *ts_field_text(const TsField *field, const void *part)
{
    Value value = {0};
    memcpy(&value, (const char *)part + field->offset, field->size);
    switch (field->type) {
    case TS_FIELD_BOOL:
        return g_strdup(value.truth ? "true" : "false");
    case TS_FIELD_INTEGER:
        return g_strdup(ts_integer_text(value.whole).text);
    case TS_FIELD_NUMBER:
        return g_strdup(ts_number_text(value.number).text);
    case TS_FIELD_COLOR:
        return g_strdup(ts_color_text(value.color).text);
    case TS_FIELD_CHOICE:
        return g_strdup(field->choices[value.whole]);
    default:
        return g_strdup(value.text);
    }
}

void ts_field_parse(const TsField *field, TsTiledFile *file, const char *text, void *value)
{
    Value parsed = {0};
    double number = 0;
    text = text ? text : field->fallback;
    if (field->type == TS_FIELD_BOOL) {
        ts_parse_bool(text, &parsed.truth);
    } else if (field->type == TS_FIELD_INTEGER && ts_parse_number(text, &number)) {
        parsed.whole = (int32_t)number;
    } else if (field->type == TS_FIELD_NUMBER) {
        ts_parse_number(text, &parsed.number);
    } else if (field->type == TS_FIELD_COLOR) {
        ts_parse_color(text, &parsed.color);
    } else if (field->type == TS_FIELD_TEXT) {
        parsed.text = ts_tiled_text(file, text);
    }
    if (field->type == TS_FIELD_CHOICE && ts_field_choice(field, text) >= 0) {
        parsed.whole = ts_field_choice(field, text);
    }
    memcpy(value, &parsed, field->size);
}

TsFormRow *ts_form_add_group_row(TsForm *form, TsFormRow row, TsGroupReader read)
{
    const GArray *subjects = row.group->subjects;
    g_autofree char *text = read(form, row.field, g_array_index(subjects, TsFormSubject, 0).part);
    for (guint i = 1; i < subjects->len && !row.mixed; i++) {
        g_autofree char *other =
            read(form, row.field, g_array_index(subjects, TsFormSubject, i).part);
        row.mixed = !g_str_equal(other, text);
    }
    row.owner = row.owner ? row.owner : row.group->owner;
    row.subject = row.group->digest;
    row.revertible = row.field->fallback && (row.mixed || !g_str_equal(text, row.field->fallback));
    return ts_form_add_row(form, row, text, row.group->file->path);
}

static char *read_value(const TsForm *form G_GNUC_UNUSED, const TsField *field, const void *part)
{
    return ts_field_text(field, part);
}

static void change_value(TsGroupEdit *edit, const TsFormRow *row, const char *text)
{
    void *place = (char *)edit->part + row->field->offset;
    if (row->field->type == TS_FIELD_TEXT && ts_equal(*(const char **)place, text)) {
        return;
    }
    Value value;
    ts_field_parse(row->field, edit->group->file, text, &value);
    ts_group_assign(edit, place, &value, row->field->size);
}

static void set_value(const TsForm *form, const TsFormRow *row, const char *text)
{
    ts_group_change(form, row, text, change_value);
}

void ts_form_add_values(TsForm *form, TsFormGroup *group, const TsField *fields, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        TsFormRow row = {&fields[i], .group = group, .set = set_value};
        row.open = fields[i].type == TS_FIELD_TEXT;
        ts_form_add_group_row(form, row, read_value);
    }
}
