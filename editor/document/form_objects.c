/* The form of the selected objects of a map. */
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/form_group.h"

static const char *const ACROSS[] = {"left", "centre", "right", "justify", NULL};
static const char *const DOWN[] = {"top", "centre", "bottom", NULL};

static const TsField NAME_FIELD = {TS_TEXT(TsObject, name, "name", NOTHING),
                                   .help = N_("Names the entity, for brains and in traces.")};

static const TsField CLASS_FIELD = {TS_TEXT(TsObject, class_name, "class", PREFAB),
                                    .help = N_("The prefab that the object spawns, or any word.")};

static const TsField PLACE_FIELDS[] = {
    {TS_NUMBER(TsObject, position.x, "x"), NULL, -1e9, 1e9, N_("px"),
     N_("Its place across the map.")},
    {TS_NUMBER(TsObject, position.y, "y"), NULL, -1e9, 1e9, N_("px"),
     N_("Its place down the map.")},
};

static const TsField SIZE_FIELDS[] = {
    {TS_NUMBER(TsObject, size.x, "width"), NULL, 0, 1e9, N_("px"), N_("The width of its shape.")},
    {TS_NUMBER(TsObject, size.y, "height"), NULL, 0, 1e9, N_("px"), N_("The height of its shape.")},
};

static const TsField LOOK_FIELDS[] = {
    {TS_NUMBER(TsObject, rotation, "rotation"), NULL, -360, 360, N_("°"),
     N_("How far its shape is turned, clockwise.")},
    {TS_NUMBER(TsObject, opacity, "opacity"), "1", 0, 1, .help = N_("From 0, unseen, to 1.")},
    {TS_BOOL(TsObject, visible, "visible"),
     .help = N_("A hidden object can only be selected in the list.")},
};

static const TsField TEXT_FIELDS[] = {
    {TS_TEXT(TsObjectText, content, "text", NOTHING), .help = N_("What it says.")},
    {TS_INTEGER(TsObjectText, pixel_size, "size"), "16", 1, 1024, N_("px"),
     N_("The height of its letters.")},
    {TS_COLOR(TsObjectText, color, "color"), "#000000", .help = N_("Of its letters.")},
    {TS_BOOL(TsObjectText, wrap, "wrap"), .help = N_("Breaks lines at the object's width.")},
    {TS_ENUM(TsObjectText, across, "across"), .choices = ACROSS,
     .help = N_("Where its lines stand.")},
    {TS_ENUM(TsObjectText, down, "down"), .choices = DOWN,
     .help = N_("Where it stands in the object's height.")},
    {TS_BOOL(TsObjectText, bold, "bold"), .help = N_("Thickens the letters.")},
    {TS_BOOL(TsObjectText, italic, "italic"), .help = N_("Slants the letters.")},
    {TS_BOOL(TsObjectText, underline, "underline"), .help = N_("Draws a line under it.")},
    {TS_BOOL(TsObjectText, strikeout, "strikeout"), .help = N_("Draws a line through it.")},
    {TS_BOOL(TsObjectText, kerning, "kerning"), .help = N_("Fits pairs of letters together.")},
    {TS_TEXT(TsObjectText, family, "font", NOTHING),
     .help = N_("For Tiled. Tilestage draws all text in its own font.")},
};

/* What the selected objects have in common. */
typedef struct Common {
    const char *class_name; /* NULL when they differ */
    bool sized, text;
} Common;

static TsMap *map_of(const TsForm *form)
{
    return ts_map_document_map(TS_MAP_DOCUMENT(form->document));
}

/* As it counts, which may be the template's or the tile's. */
static char *read_effective(const TsForm *form, const TsField *field, const void *part)
{
    TsObject object = *(const TsObject *)part;
    object.class_name = ts_object_class(map_of(form), part);
    object.size = ts_object_size(map_of(form), part);
    return ts_field_text(field, &object);
}

static void change_effective(TsGroupEdit *edit, const TsFormRow *row, const char *text)
{
    TsObject *object = edit->part;
    if (row->field != &CLASS_FIELD) { /* one side alone would not override a template's size */
        object->size = ts_object_size(map_of(edit->form), object);
    }
    ts_field_parse(row->field, edit->group->file, text, (char *)object + row->field->offset);
}

static void set_effective(const TsForm *form, const TsFormRow *row, const char *text)
{
    ts_group_change(form, row, text, change_effective);
}

static char *read_text(const TsForm *form G_GNUC_UNUSED, const TsField *field, const void *object)
{
    return ts_field_text(field, ((const TsObject *)object)->text);
}

static void change_text(TsGroupEdit *edit, const TsFormRow *row, const char *text)
{
    TsObject *object = edit->part;
    if (object->text) {
        TsObjectText *copy =
            ts_arena_copy(&edit->group->file->arena, object->text, 1, sizeof *copy);
        ts_field_parse(row->field, edit->group->file, text, (char *)copy + row->field->offset);
        object->text = copy;
    }
}

static void set_text(const TsForm *form, const TsFormRow *row, const char *text)
{
    ts_group_change(form, row, text, change_text);
}

static Common gather(const TsForm *form, TsFormGroup *group)
{
    const GArray *ids = ts_map_document_selection(TS_MAP_DOCUMENT(form->document));
    Common common = {NULL, true, true};
    for (guint i = 0; i < ids->len; i++) {
        TsObject *object = ts_map_object(map_of(form), g_array_index(ids, int32_t, i));
        if (!object) {
            continue;
        }
        const char *class_name = ts_object_class(map_of(form), object);
        common.class_name =
            !group->subjects->len || ts_equal(common.class_name, class_name) ? class_name : NULL;
        common.sized &= object->shape < TS_OBJECT_POINT || object->shape == TS_OBJECT_TEXT;
        common.text &= object->shape == TS_OBJECT_TEXT && object->text;
        ts_form_group_add(group, object, object->id, ts_object_scope(map_of(form), object));
    }
    return common;
}

static bool has_fitting_body(const TsForm *form, const TsFormGroup *group)
{
    const TsFormSubject *first = &g_array_index(group->subjects, TsFormSubject, 0);
    const TsProperty *own = ts_scope_find(&first->scope, "body.fits");
    const TsArchetype *prefab =
        ts_workbench_prefab(form->workbench, ts_object_class(map_of(form), first->part));
    const TsBody *body =
        prefab ? ts_archetype_get(ts_workbench_content(form->workbench), prefab, TS_BODY) : NULL;
    return own ? ts_property_is_true(own) : body && body->fits;
}

static void describe(TsForm *form, const TsFormGroup *group, const char *prefab)
{
    guint count = group->subjects->len;
    const TsObject *object = g_array_index(group->subjects, TsFormSubject, 0).part;
    if (count > 1) {
        form->title = g_strdup_printf(ts_ngettext("%u object", "%u objects", count), count);
    } else {
        form->title =
            *object->name ? g_strdup(object->name) : g_strdup_printf(_("Object %d"), object->id);
    }
    if (count == 1 && *object->template_source) {
        form->summary = g_strdup_printf(_("Template “%s”"), ts_path_name(object->template_source));
    }
    form->prefab_path = g_strdup(prefab);
}

bool ts_form_fill_for_objects(TsForm *form)
{
    TsFormGroup *group = ts_form_add_group(form, "object", map_of(form)->file, TS_CHANGE_OBJECTS,
                                           offsetof(TsObject, properties));
    Common common = gather(form, group);
    if (group->subjects->len == 0) {
        return false;
    }
    const char *prefab =
        common.class_name
            ? ts_table_get(&ts_workbench_project(form->workbench)->prefabs, common.class_name)
            : NULL;
    describe(form, group, prefab);
    if (common.text) {
        ts_form_add_section(form, _("text"), NULL);
    }
    for (size_t i = 0; common.text && i < TS_COUNT(TEXT_FIELDS); i++) {
        TsFormRow row = {&TEXT_FIELDS[i], "text", .kind = i ? TS_ROW_VALUE : TS_ROW_LINES,
                         .group = group, .set = set_text};
        ts_form_add_group_row(form, row, read_text);
    }
    ts_form_add_section(form, _("object"), NULL);
    ts_form_add_values(form, group, &NAME_FIELD, 1);
    TsFormRow row = {&CLASS_FIELD, .open = true, .group = group, .set = set_effective};
    ts_form_add_group_row(form, row, read_effective);
    ts_form_add_values(form, group, PLACE_FIELDS, TS_COUNT(PLACE_FIELDS));
    /* A prefab brings its own body, so the rest means little to it. */
    for (size_t i = 0;
         common.sized && (!prefab || has_fitting_body(form, group)) && i < TS_COUNT(SIZE_FIELDS);
         i++) {
        row.field = &SIZE_FIELDS[i];
        ts_form_add_group_row(form, row, read_effective);
    }
    if (prefab) {
        ts_form_add_overrides(form, group, prefab);
    } else {
        ts_form_add_values(form, group, LOOK_FIELDS, TS_COUNT(LOOK_FIELDS));
        ts_form_add_property_field(form, group, &TS_MATERIAL_FIELD);
    }
    ts_form_add_properties(form, group, _("custom properties"));
    return true;
}
