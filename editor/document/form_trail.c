/* Sets, adds, renames and removes custom properties at any depth. */
#include "editor/document/form_trail.h"

#include "base/i18n.h"
#include "base/text.h"
#include "editor/document/form_group.h"
#include "editor/document/part_copy.h"
#include "editor/document/property_edits.h"
#include "map/project.h"

/* In the order of TsPropertyType. */
static const struct {
    const char *name, *blank;
} TYPES[] = {{"string", ""},    {"int", "0"},           {"float", "0"},
             {"bool", "false"}, {"color", "#ffffffff"}, {"file", ""},
             {"object", "0"},   {"class", ""},          {"list", ""}};

typedef struct Request {
    TsTiledFile *file;
    const TsFormRow *row;
    const char *text;
    bool renaming;
} Request;

static TsProperty *blank_property(TsTiledFile *file, const TsTrailStep *step)
{
    TsProperty *property =
        ts_property_new(file, step->in_list ? "" : step->name, step->type, TYPES[step->type].blank);
    property->custom_type = ts_tiled_text(file, step->custom_type);
    return property;
}

static TsProperties change_leaf(const Request *request, TsProperties list, const TsProperty *old,
                                TsProperty *property)
{
    const TsTrailStep *step = &request->row->trail[request->row->depth];
    if (request->renaming) {
        property->name = ts_tiled_text(request->file, request->text);
        list = old ? ts_properties_with(request->file, list, step->name, NULL) : list;
        return old ? ts_properties_with(request->file, list, property->name, property) : list;
    }
    if (request->text && old && ts_equal(old->value, request->text)) {
        return list;
    }
    property->value = request->text ? ts_tiled_text(request->file, request->text) : "";
    if (property->type != step->type && request->text) {
        property->type = step->type;
        property->members = (TsProperties){0};
    }
    property = request->text ? property : NULL;
    return step->in_list ? ts_properties_replaced(request->file, list, step->index, property)
                         : ts_properties_with(request->file, list, step->name, property);
}

/* `inherited` is what the part would have there without a property of its own, or NULL. */
static TsProperties changed(const Request *request, TsProperties list, int depth,
                            const TsProperty *inherited)
{
    const TsTrailStep *step = &request->row->trail[depth];
    const TsProperty *old = ts_properties_find(&list, step->name);
    if (step->in_list) {
        old = step->index < list.count ? list.items[step->index] : NULL;
    }
    TsProperty *property = NULL;
    if (old) {
        property = ts_property_successor(request->file, old);
    } else if (inherited) {
        TsTiledFile from = {.path = inherited->origin.file};
        property = ts_copy_property(&(TsCopier){&from, request->file}, inherited);
    } else {
        property = blank_property(request->file, step);
    }
    if (step->in_list && !old && (step->index > list.count || !request->text)) {
        return list;
    }
    if (depth == request->row->depth) {
        return change_leaf(request, list, old, property);
    }
    TsPropertyScope defaults = {0};
    ts_scope_add_class(&defaults, request->file, property->custom_type);
    TsProperties members =
        property->type == step->type
            ? changed(request, property->members, depth + 1, ts_scope_find(&defaults, step[1].name))
            : property->members;
    if (members.items == property->members.items) {
        return list;
    }
    property->members = members;
    return step->in_list ? ts_properties_replaced(request->file, list, step->index, property)
                         : ts_properties_with(request->file, list, step->name, property);
}

static void apply(TsGroupEdit *edit, Request request)
{
    TsProperties *own = (TsProperties *)((char *)edit->part + edit->group->properties);
    request.file = edit->group->file;
    const TsProperty *inherited = ts_scope_find(&edit->subject->scope, request.row->trail->name);
    TsProperties list = changed(&request, *own, 0, inherited);
    ts_group_assign(edit, own, &list, sizeof list);
}

static void set_one(TsGroupEdit *edit, const TsFormRow *row, const char *text)
{
    apply(edit, (Request){NULL, row, text});
}

static void rename_one(TsGroupEdit *edit, const TsFormRow *row, const char *name)
{
    apply(edit, (Request){NULL, row, name, .renaming = true});
}

void ts_trail_set(const TsForm *form, const TsFormRow *row, const char *text)
{
    ts_group_change(form, row, text, set_one);
}

void ts_form_rename(const TsForm *form, const TsFormRow *row, const char *name)
{
    g_autofree char *label = g_strdup_printf(_("Rename Property to %s"), name);
    ts_document_begin(form->document, label);
    ts_group_change(form, row, name, rename_one);
    ts_document_commit(form->document);
}

GPtrArray *ts_form_property_types(const TsFormRow *row)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const TsTiledProject *project = row->group->file->project;
    for (size_t i = 0; i < TS_COUNT(TYPES); i++) {
        g_ptr_array_add(names, g_strdup(TYPES[i].name));
    }
    for (size_t i = 0; project && i < project->types.count; i++) {
        g_ptr_array_add(names, g_strdup(project->types.items[i]->name));
    }
    return names;
}

static bool is_within(const TsFormRow *row, const TsFormRow *holder, int depth)
{
    bool within = row->trail && row->group == holder->group && row->depth == depth;
    for (int i = 0; within && i < depth; i++) {
        within = ts_equal(row->trail[i].name, holder->trail[i].name);
    }
    return within;
}

/* How many rows stand at `depth` on the holder's trail, and are called `name` unless it is NULL. */
static size_t count_within(const TsForm *form, const TsFormRow *holder, int depth, const char *name)
{
    size_t count = 0;
    for (guint i = 0; i < form->sections->len; i++) {
        const GPtrArray *rows = ((const TsFormSection *)form->sections->pdata[i])->rows;
        for (guint j = 0; j < rows->len; j++) {
            const TsFormRow *row = rows->pdata[j];
            count += is_within(row, holder, depth) && (!name || ts_equal(row->label, name));
        }
    }
    return count;
}

const char *ts_form_name_objection(const TsForm *form, const TsFormRow *row, const char *name,
                                   bool renaming)
{
    int depth = renaming ? row->depth : row->depth + 1;
    if (!*name) {
        return _("A property needs a name.");
    }
    if (depth == 0 && g_hash_table_contains(row->group->shown, name)) {
        return _("That is one of the fields above.");
    }
    return count_within(form, row, depth, name) ? _("There is a property of that name already.")
                                                : NULL;
}

char *ts_form_add_property(const TsForm *form, const TsFormRow *row, const char *name,
                           size_t type_index)
{
    TsTrailStep step = {name, .type = (TsPropertyType)type_index, .custom_type = ""};
    const char *value = type_index < TS_COUNT(TYPES) ? TYPES[type_index].blank : "";
    if (type_index >= TS_COUNT(TYPES)) {
        const TsCustomType *type =
            row->group->file->project->types.items[type_index - TS_COUNT(TYPES)];
        step.type = type->kind == TS_CUSTOM_CLASS ? TS_PROPERTY_CLASS : type->storage;
        step.custom_type = type->name;
        bool named = step.type == TS_PROPERTY_STRING && !type->values_are_flags;
        value = named && type->values.count ? type->values.items[0] : TYPES[step.type].blank;
    }
    TsFormRow added = *row;
    added.depth++;
    step.in_list = row->kind == TS_ROW_LIST;
    step.index = count_within(form, row, added.depth, NULL);
    g_autofree char *number = g_strdup_printf("%zu", step.index + 1);
    step.name = step.in_list ? number : name;
    g_autofree TsTrailStep *trail = g_new(TsTrailStep, (size_t)added.depth + 1);
    ts_copy(trail, row->trail, (size_t)added.depth * sizeof *trail);
    trail[added.depth] = step;
    added.trail = trail;
    g_autofree char *label = g_strdup_printf(_("Add Property %s"), step.name);
    ts_document_begin(form->document, label);
    ts_trail_set(form, &added, value);
    ts_document_commit(form->document);
    return g_strconcat(row->owner, ".", row->field->name, added.depth ? "." : "", step.name, NULL);
}
