#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"
#include "editor/document/form_parts.h"
#include "editor/document/map_edits.h"

static const TsField OBJECT_FIELDS[] = {
    {TS_TEXT(TsObjectValues, name, "name", NOTHING),
     .help = N_("Names the entity, for brains and in traces.")},
    {TS_TEXT(TsObjectValues, class_name, "class", PREFAB),
     .help = N_("The prefab that the object spawns.")},
    {TS_NUMBER(TsObjectValues, position.x, "x"), NULL, -1e9, 1e9, N_("px"),
     N_("Its place across the map.")},
    {TS_NUMBER(TsObjectValues, position.y, "y"), NULL, -1e9, 1e9, N_("px"),
     N_("Its place down the map.")},
    {TS_NUMBER(TsObjectValues, size.x, "width"), NULL, 0, 1e9, N_("px"),
     N_("The width of its shape.")},
    {TS_NUMBER(TsObjectValues, size.y, "height"), NULL, 0, 1e9, N_("px"),
     N_("The height of its shape.")},
    {TS_NUMBER(TsObjectValues, rotation, "rotation"), NULL, -360, 360, N_("°"),
     N_("How far its shape is turned, clockwise.")},
};

/* A prefab brings its own body, so the fields after these mean little to it. */
enum { SPAWNER_FIELD_COUNT = 4 };

static const TsField MATERIAL_FIELD = {
    "material", TS_FIELD_NAME, .referent = TS_REFERS_TO_MATERIAL,
    .help = N_("Makes the shape a part of the level, such as a wall or a hazard.")};

static TsMap *map_of(const TsForm *form)
{
    return ts_map_document_map(TS_MAP_DOCUMENT(form->document));
}

static void set_value(const TsForm *form, const TsFormRow *row, const char *text)
{
    const TsObject *object = ts_map_object(map_of(form), row->subject);
    if (!object) {
        return;
    }
    TsObjectValues values = ts_object_values(object);
    void *slot = (char *)&values + row->field->offset;
    if (row->field->type == TS_FIELD_TEXT) {
        *(const char **)slot = text;
    } else {
        ts_parse_number(text, slot);
    }
    ts_edit_object(TS_MAP_DOCUMENT(form->document), object, values);
}

static void add_values(TsForm *form, const TsObject *object, size_t count)
{
    TsObjectValues values = ts_object_values(object);
    values.class_name = ts_object_class(map_of(form), object);
    values.size = ts_object_size(map_of(form), object);
    for (size_t i = 0; i < count; i++) {
        const TsField *field = &OBJECT_FIELDS[i];
        TsFormRow row = {field, "object", .subject = object->id, .set = set_value};
        if (field->type == TS_FIELD_TEXT) {
            ts_form_add_row(form, row, *(const char **)((char *)&values + field->offset), NULL);
        } else {
            ts_form_add_row(form, row, ts_number_text(ts_field_number(field, &values)).text, NULL);
        }
    }
}

static char *property_name(const TsFormRow *row)
{
    return row->field == &MATERIAL_FIELD ? g_strdup(row->field->name)
                                         : g_strconcat(row->owner, ".", row->field->name, NULL);
}

static TsPropertyType property_type(const TsField *field)
{
    switch (field->type) {
    case TS_FIELD_BOOL:
        return TS_PROPERTY_BOOL;
    case TS_FIELD_INTEGER:
        return TS_PROPERTY_INT;
    case TS_FIELD_NUMBER:
        return TS_PROPERTY_FLOAT;
    case TS_FIELD_COLOR:
        return TS_PROPERTY_COLOR;
    case TS_FIELD_OBJECT:
        return TS_PROPERTY_OBJECT;
    default:
        return ts_field_is_path(field) ? TS_PROPERTY_FILE : TS_PROPERTY_STRING;
    }
}

static void set_property(const TsForm *form, const TsFormRow *row, const char *text)
{
    const TsObject *object = ts_map_object(map_of(form), row->subject);
    if (!object) {
        return;
    }
    if (text && *text && ts_field_is_path(row->field)) {
        text = ts_tiled_reference(map_of(form)->file, text);
    }
    g_autofree char *name = property_name(row);
    ts_edit_property(TS_MAP_DOCUMENT(form->document), object, name, property_type(row->field),
                     text);
}

static const char *find_property(const TsForm *form, TsFormRow *row, const char **file)
{
    const TsObject *object = ts_map_object(map_of(form), row->subject);
    g_autofree char *name = property_name(row);
    TsPropertyScope scope = ts_object_scope(map_of(form), object);
    const TsProperty *property = ts_scope_find(&scope, name);
    row->revertible = ts_properties_find(&object->properties, name) != NULL;
    *file = property ? property->origin.file : NULL;
    return property ? property->value : NULL;
}

static void fill_for_object(TsForm *form, const TsObject *object)
{
    const char *class_name = ts_object_class(map_of(form), object);
    const char *prefab = ts_table_get(&ts_workbench_project(form->workbench)->prefabs, class_name);
    form->title =
        *object->name ? g_strdup(object->name) : g_strdup_printf(_("Object %d"), object->id);
    form->summary = prefab ? g_strdup_printf(_("Prefab “%s”"), class_name) : NULL;
    form->prefab_path = g_strdup(prefab);
    ts_form_add_section(form, _("object"), NULL);
    add_values(form, object, prefab ? SPAWNER_FIELD_COUNT : TS_COUNT(OBJECT_FIELDS));
    TsFormRow row = {&MATERIAL_FIELD, "object", .subject = object->id, .set = set_property};
    if (prefab) {
        ts_form_add_prefab(form, prefab, row, find_property);
        return;
    }
    const char *file = NULL;
    const char *material = find_property(form, &row, &file);
    row.inherited = !row.revertible;
    ts_form_add_row(form, row, material, file);
}

void ts_form_fill_for_map(TsForm *form)
{
    TsMapDocument *document = TS_MAP_DOCUMENT(form->document);
    const TsObject *object = ts_map_document_selected_object(document);
    guint count = ts_map_document_selection(document)->len;
    if (object) {
        fill_for_object(form, object);
    } else if (count > 1) {
        form->title = g_strdup_printf(ts_ngettext("%u object", "%u objects", count), count);
        form->summary = g_strdup(_("Drag to move them, or press Delete."));
    } else {
        form->title = g_strdup(_("Nothing selected"));
        form->summary = g_strdup(_("Choose a prefab to place it, or click an object to edit it."));
    }
}
