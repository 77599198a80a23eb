#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/form_group.h"

static void free_row(gpointer data)
{
    TsFormRow *row = data;
    g_free(row->text);
    g_clear_pointer(&row->options, g_ptr_array_unref);
    g_clear_pointer(&row->option_labels, g_ptr_array_unref);
    g_free(row);
}

static void free_section(gpointer data)
{
    TsFormSection *section = data;
    g_free(section->title);
    g_ptr_array_unref(section->rows);
    ts_array_free(&section->commands);
    g_free(section);
}

TsFormSection *ts_form_add_section(TsForm *form, const char *title, const TsSchema *schema)
{
    TsFormSection *section = g_new0(TsFormSection, 1);
    section->title = g_strdup(title);
    section->help = schema && schema->help ? _(schema->help) : NULL;
    section->rows = g_ptr_array_new_with_free_func(free_row);
    g_ptr_array_add(form->sections, section);
    return section;
}

static TsFormSection *last_section(const TsForm *form)
{
    return form->sections->pdata[form->sections->len - 1];
}

void ts_form_add_command(TsForm *form, const char *icon, const char *label, const char *action,
                         const char *target)
{
    TsFormCommand command = {icon, ts_arena_strdup(&form->arena, label), action,
                             ts_arena_strdup(&form->arena, target ? target : "")};
    ts_array_push(&last_section(form)->commands, command);
}

char *ts_form_spelling(const TsForm *form, const TsFormRow *row, const char *text)
{
    return text && *text && *text != '$' && ts_field_is_path(row->field)
               ? ts_design_document_reference(TS_DESIGN_DOCUMENT(form->document), text)
               : ts_strdup(text);
}

static void add_named(GPtrArray *names, const TsXmlNode *parent, const char *kind)
{
    for (const TsXmlNode *child = parent ? parent->first : NULL; child; child = child->next) {
        const char *name = ts_xml_get(child, "name");
        if (name && ts_equal(child->name, kind) &&
            !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL)) {
            g_ptr_array_add(names, g_strdup(name));
        }
        add_named(names, child, kind);
    }
}

static GPtrArray *names_for(const TsForm *form, const TsField *field)
{
    const TsProject *project = ts_workbench_project(form->workbench);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    if (field->type == TS_FIELD_CHOICE) {
        for (const char *const *choice = field->choices; *choice; choice++) {
            g_ptr_array_add(names, g_strdup(*choice));
        }
    } else if (field->referent == TS_REFERS_TO_PREFAB) {
        for (size_t i = 0; i < project->prefabs.entries.count; i++) {
            g_ptr_array_add(names, g_strdup(project->prefabs.entries.items[i].key));
        }
    } else if (field->referent == TS_REFERS_TO_MATERIAL) {
        for (size_t i = 0; i < project->materials.count; i++) {
            g_ptr_array_add(names, g_strdup(project->materials.items[i].name));
        }
    } else if (field->referent == TS_REFERS_TO_ACTION) {
        for (size_t i = 0; i < project->actions.count; i++) {
            g_ptr_array_add(names, g_strdup(project->actions.items[i].name));
        }
    } else if (field->referent == TS_REFERS_TO_DIALOGUE) {
        g_ptr_array_add(names, g_strdup(""));
        add_named(names, project->standard_xml->root, "dialogue");
        add_named(names, project->xml ? project->xml->root : NULL, "dialogue");
    } else if (field->referent == TS_REFERS_TO_STATE && TS_IS_DESIGN_DOCUMENT(form->document)) {
        add_named(names, ts_design_document_element(TS_DESIGN_DOCUMENT(form->document), 0),
                  "state");
    }
    return names;
}

TsFileType ts_field_file_type(const TsField *field)
{
    static const TsFileType TYPES[] = {
        [TS_REFERS_TO_BRAIN] = TS_FILE_TYPE_BRAIN,
        [TS_REFERS_TO_SCRIPT] = TS_FILE_TYPE_SCRIPT,
        [TS_REFERS_TO_SHEET] = TS_FILE_TYPE_TILESET,
        [TS_REFERS_TO_SOUND] = TS_FILE_TYPE_SOUND,
        [TS_REFERS_TO_MAP] = TS_FILE_TYPE_MAP,
        [TS_REFERS_TO_IMAGE] = TS_FILE_TYPE_IMAGE,
        [TS_REFERS_TO_FONT] = TS_FILE_TYPE_FONT,
        [TS_REFERS_TO_TRANSLATION] = TS_FILE_TYPE_TRANSLATION,
    };
    return ts_field_is_path(field) && field->referent < G_N_ELEMENTS(TYPES) ? TYPES[field->referent]
                                                                            : TS_FILE_TYPE_OTHER;
}

static GPtrArray *options_for(const TsForm *form, const TsField *field, const char *text)
{
    TsFileType type = ts_field_file_type(field);
    g_autoptr(GPtrArray) options =
        ts_field_is_path(field) ? ts_workbench_list(form->workbench, type) : names_for(form, field);
    if ((options->len == 0 && !ts_field_is_path(field)) || field->type == TS_FIELD_NAME_SET) {
        return NULL;
    }
    if (!g_ptr_array_find_with_equal_func(options, text, g_str_equal, NULL)) {
        g_ptr_array_insert(options, 0, g_strdup(text));
    }
    return g_steal_pointer(&options);
}

TsFormRow *ts_form_add_row(TsForm *form, TsFormRow row, const char *text, const char *file)
{
    if (!text) {
        text = row.field->fallback ? row.field->fallback : "";
    }
    bool is_path = ts_field_is_path(row.field) && *text && *text != '$' && file;
    row.text = is_path ? ts_path_resolve(file, text) : g_strdup(text);
    row.options = options_for(form, row.field, row.text);
    TsFormRow *added = g_memdup2(&row, sizeof row);
    g_ptr_array_add(last_section(form)->rows, added);
    return added;
}

/* The bit of the row's choice, or all bits. */
static uint32_t choice_bit(const TsFormRow *row)
{
    int choice = row->field->type == TS_FIELD_CHOICE ? ts_field_choice(row->field, row->text) : -1;
    return choice < 0 ? UINT32_MAX : 1U << choice;
}

void ts_form_end_section(TsForm *form)
{
    GPtrArray *rows = last_section(form)->rows;
    if (rows->len == 0) {
        if (!last_section(form)->commands.count) {
            g_ptr_array_remove_index(form->sections, form->sections->len - 1);
        }
        return;
    }
    uint32_t chosen = choice_bit(rows->pdata[0]);
    for (guint i = rows->len - 1; i > 0; i--) {
        const TsFormRow *row = rows->pdata[i];
        if (row->field->only_for && !(row->field->only_for & chosen) && row->inherited) {
            g_ptr_array_remove_index(rows, i);
        }
    }
}

static void fill_for_document(TsForm *form, gpointer data G_GNUC_UNUSED)
{
    if (TS_IS_MAP_DOCUMENT(form->document)) {
        ts_form_fill_for_map(form);
    } else if (ts_design_document_kind(TS_DESIGN_DOCUMENT(form->document)) == TS_DESIGN_PREFAB) {
        ts_form_fill_for_prefab(form);
    } else {
        ts_form_fill_for_brain(form);
    }
}

TsForm *ts_form_new_filled(TsWorkbench *workbench, TsDocument *document, TsFormFiller fill,
                           gpointer data)
{
    TsForm *form = g_new0(TsForm, 1);
    form->workbench = workbench;
    form->document = document;
    form->sections = g_ptr_array_new_with_free_func(free_section);
    form->groups = g_ptr_array_new_with_free_func((GDestroyNotify)ts_form_group_free);
    (fill ? fill : fill_for_document)(form, data);
    return form;
}

TsForm *ts_form_new(TsWorkbench *workbench, TsDocument *document)
{
    return ts_form_new_filled(workbench, document, NULL, NULL);
}

char *ts_form_row_name(const TsFormRow *row)
{
    return g_strconcat(row->owner, ".", row->field->name, NULL);
}

const TsFormRow *ts_form_find(const TsForm *form, const char *name)
{
    for (guint i = 0; i < form->sections->len; i++) {
        const GPtrArray *rows = ((TsFormSection *)form->sections->pdata[i])->rows;
        for (guint j = 0; j < rows->len; j++) {
            g_autofree char *own = ts_form_row_name(rows->pdata[j]);
            if (g_str_equal(own, name)) {
                return rows->pdata[j];
            }
        }
    }
    return NULL;
}

void ts_form_free(TsForm *form)
{
    g_free(form->title);
    g_free(form->summary);
    g_free(form->prefab_path);
    g_free(form->brain_path);
    g_ptr_array_unref(form->sections);
    g_ptr_array_unref(form->groups);
    ts_arena_free(&form->arena);
    g_free(form);
}

static bool have_same_rows(const GPtrArray *rows, const GPtrArray *others)
{
    bool same = rows->len == others->len;
    for (guint i = 0; same && i < rows->len; i++) {
        const TsFormRow *row = rows->pdata[i];
        const TsFormRow *other = others->pdata[i];
        same = ts_equal(row->field->name, other->field->name) &&
               row->field->type == other->field->type && row->kind == other->kind &&
               row->renamable == other->renamable && row->removable == other->removable &&
               row->subject == other->subject && ts_equal(row->owner, other->owner) &&
               !row->options == !other->options && !row->apply == !other->apply;
    }
    return same;
}

static bool have_same_frame(const TsFormSection *section, const TsFormSection *other)
{
    bool same =
        ts_equal(section->title, other->title) && section->commands.count == other->commands.count;
    for (size_t i = 0; same && i < section->commands.count; i++) {
        same = ts_equal(section->commands.items[i].label, other->commands.items[i].label) &&
               ts_equal(section->commands.items[i].target, other->commands.items[i].target);
    }
    return same;
}

bool ts_form_has_same_shape(const TsForm *form, const TsForm *other)
{
    bool same = form->sections->len == other->sections->len;
    for (guint i = 0; same && i < form->sections->len; i++) {
        const TsFormSection *ours = form->sections->pdata[i];
        const TsFormSection *theirs = other->sections->pdata[i];
        same = have_same_frame(ours, theirs) && have_same_rows(ours->rows, theirs->rows);
    }
    return same;
}

/* A custom property needs no owner to be known by. */
static char *shown_name(const TsFormRow *row)
{
    g_autofree char *name = row->renamable ? g_strdup(row->label ? row->label : row->field->name)
                                           : ts_form_row_name(row);
    return g_utf8_make_valid(name, -1);
}

void ts_form_set(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autofree char *name = shown_name(row);
    g_autofree char *label = text             ? g_strdup_printf(_("Set %s"), name)
                             : row->removable ? g_strdup_printf(_("Remove %s"), name)
                                              : g_strdup_printf(_("Revert %s"), name);
    ts_document_begin(form->document, label);
    row->set(form, row, text);
    ts_document_commit(form->document);
}
