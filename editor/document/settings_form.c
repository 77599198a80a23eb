#include "editor/document/settings_form.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "design/controls.h"
#include "draw/hud.h"
#include "editor/document/form_brain.h"
#include "editor/document/settings_edits.h"
#include "sim/readout.h"
#include "sim/tables/tables.h"

typedef struct Filling {
    TsForm *form;
    const TsSettingsOutline *outline;
    const TsSettingsItem *item;
} Filling;

static int32_t subject_of(const TsSettingsItem *item)
{
    return (int32_t)(ts_hash_text(TS_HASH_SEED, item->key) & INT32_MAX);
}

static TsSettingsOutline *outline_of(const TsForm *form)
{
    return ts_settings_outline_new(form->workbench, TS_DESIGN_DOCUMENT(form->document));
}

static void set_row(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autoptr(TsSettingsOutline) outline = outline_of(form);
    g_autofree char *spelling = ts_form_spelling(form, row, text);
    for (size_t i = 0; i < outline->items.count; i++) {
        if (subject_of(outline->items.items[i]) == row->subject) {
            ts_settings_set(outline, outline->items.items[i], row->owner, row->field->name,
                            spelling);
            return;
        }
    }
}

static char *object_to_controls(const TsForm *form G_GNUC_UNUSED,
                                const TsFormRow *row G_GNUC_UNUSED, const char *text)
{
    return ts_bindings_parse(text, &(TsBindings){0});
}

static GPtrArray *names_of_controls(const TsForm *form G_GNUC_UNUSED,
                                    const TsFormRow *row G_GNUC_UNUSED)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int control = 1; control < TS_CONTROL_COUNT; control++) {
        TsControlName name = ts_control_name((TsControl)control);
        if (!ts_starts_with(name.text, "key-")) {
            g_ptr_array_add(names, g_strdup(name.text));
        }
    }
    return names;
}

/* A cause starts with the name of its field, which the row already shows. */
static const char *past_field_name(const char *cause, const TsFormRow *row)
{
    g_autofree char *prefix = g_strdup_printf("%s.%s: ", row->owner, row->field->name);
    return ts_starts_with(cause, prefix) ? cause + strlen(prefix) : NULL;
}

static char *object_to_readout(const TsForm *form, const TsFormRow *row, const char *text)
{
    TsReport report = {0};
    if (*text && !ts_equal(text, TS_BEST_SCORE)) {
        ts_readout_check(ts_workbench_content(form->workbench), text,
                         &(TsFieldReader){&report, .schema = &(TsSchema){row->owner}}, row->field);
    }
    const char *cause = report.problems.count ? report.problems.items[0].cause : NULL;
    char *objection =
        g_strdup(cause && past_field_name(cause, row) ? past_field_name(cause, row) : cause);
    ts_report_free(&report);
    return objection;
}

static GPtrArray *names_of_values(const TsForm *form, const TsFormRow *row G_GNUC_UNUSED)
{
    static const char *const USUAL[] = {"player.health", "player.health.max", "player2.health",
                                        "game.tick", TS_BEST_SCORE};
    const TsVariables *variables = &ts_workbench_content(form->workbench)->variables;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < variables->count; i++) {
        if (variables->items[i]->scope != TS_SCOPE_ENTITY) {
            g_ptr_array_add(names, g_strdup(variables->items[i]->field.name));
        }
    }
    for (size_t i = 0; i < TS_COUNT(USUAL); i++) {
        g_ptr_array_add(names, g_strdup(USUAL[i]));
    }
    return names;
}

static char *object_to_name(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autoptr(TsSettingsOutline) outline = outline_of(form);
    return ts_equal(text, row->text)
               ? NULL
               : g_strdup(ts_settings_name_objection(outline, row->owner, text));
}

static const char *last_value(const TsXmlNode *root, const TsSection *section, const char *name,
                              const char *field)
{
    const char *text = NULL;
    for (const TsXmlNode *child = root->first; child; child = child->next) {
        if (ts_settings_match(child, section, name) && ts_xml_get(child, field)) {
            text = ts_xml_get(child, field);
        }
    }
    return text;
}

static const char *value_in(const Filling *filling, const TsSection *section, const char *field,
                            bool standard)
{
    const TsSettingsItem *item = filling->item;
    const TsXmlNode *element = standard ? item->standard : item->own;
    if (section->kind == TS_SECTION_LISTED) {
        return element ? ts_xml_get(element, field) : NULL;
    }
    /* The standard project's map is only the one that new projects get a copy of. */
    if (standard && ts_equal(section->schema.name, "game") && ts_equal(field, "map")) {
        return NULL;
    }
    return last_value(standard ? filling->outline->project->standard_xml->root
                               : ts_design_document_element(filling->outline->document, 0),
                      section, item->name, field);
}

/* Its value is of its type, and its scope and resets have defaults that its table leaves open. */
static const TsField *field_of_variable(const Filling *filling, const TsField *field)
{
    TsArena *arena = &filling->form->arena;
    TsField shown = *field;
    if (ts_equal(field->name, "value")) {
        TsVariables declared = {0};
        const TsXmlNode *elements[] = {filling->item->standard, filling->item->own};
        for (size_t i = 0; i < TS_COUNT(elements); i++) {
            if (elements[i]) {
                ts_variables_declare(&declared, elements[i], "", TS_SCOPE_GAME, arena, NULL);
            }
        }
        shown = declared.count ? declared.items[0]->field : shown;
        shown.name = field->name;
        shown.help = field->help;
        shown.fallback = shown.type == TS_FIELD_BOOL   ? "false"
                         : ts_field_is_numeric(&shown) ? "0"
                                                       : NULL;
        ts_array_free(&declared);
    } else if (ts_equal(field->name, "scope")) {
        static const char *const SCOPES[] = {"game", "map", "player", NULL};
        shown.choices = SCOPES;
    }
    shown.fallback = shown.choices && !shown.fallback ? shown.choices[0] : shown.fallback;
    return ts_arena_copy(arena, &shown, 1, sizeof shown);
}

static void suit_row(TsFormRow *row)
{
    const TsField *field = row->field;
    if (field->referent == TS_REFERS_TO_CONTROLS) {
        row->objection = object_to_controls;
        row->complete = names_of_controls;
    } else if (field->referent == TS_REFERS_TO_READOUT) {
        row->objection = object_to_readout;
        row->complete = names_of_values;
    } else if (ts_equal(field->name, "name")) {
        row->objection = object_to_name;
        row->revertible = false;
    } else if (field->translated && ts_equal(field->name, "text")) {
        row->kind = TS_ROW_LINES;
    }
    row->open = ts_equal(field->name, "actions");
}

static void add_field(const Filling *filling, const TsSection *section, const TsField *field)
{
    const char *own = value_in(filling, section, field->name, false);
    TsFormRow row = {ts_equal(section->schema.name, TS_VARIABLE_SCHEMA.name)
                         ? field_of_variable(filling, field)
                         : field,
                     section->schema.name,
                     .inherited = !own,
                     .revertible = own != NULL,
                     .subject = subject_of(filling->item),
                     .set = set_row};
    suit_row(&row);
    TsFormRow *added = ts_form_add_row(filling->form, row,
                                       own ? own : value_in(filling, section, field->name, true),
                                       own ? ts_design_document_base(filling->outline->document)
                                           : filling->outline->project->standard_xml->path);
    if (added->options && ts_field_is_path(field) &&
        !g_ptr_array_find_with_equal_func(added->options, "", g_str_equal, NULL)) {
        g_ptr_array_insert(added->options, 0, g_strdup(""));
    }
    if (field->referent == TS_REFERS_TO_CONTROLS) {
        bool is_second = ts_equal(field->name, "second");
        ts_form_add_command(filling->form, NULL,
                            is_second ? _("Bind for Player 2…") : _("Bind a Key or Button…"),
                            "settings.bind", field->name);
    }
}

bool ts_settings_holds_nodes(const TsSettingsItem *item)
{
    return ts_equal(item->section.schema.name, TS_DIALOGUE_SCHEMA.name);
}

static void add_section(const Filling *filling, const TsSection *section, const char *title)
{
    /* A name that other files use is changed with them, and a screen's is not changed at all. */
    bool keeps_name = filling->item->standard ||
                      ts_settings_symbol(filling->outline, filling->item, &(TsSymbol){0});
    ts_form_add_section(filling->form, title, &section->schema);
    for (size_t i = 0; i < section->schema.field_count; i++) {
        const TsField *field = &section->schema.fields[i];
        if (!field->state &&
            !(keeps_name && filling->item->name && ts_equal(field->name, "name"))) {
            add_field(filling, section, field);
        }
    }
    if (ts_equal(filling->item->topic->key, "languages")) {
        ts_form_add_command(filling->form, NULL, _("Update Translations"), "settings.translate",
                            NULL);
    }
    if (ts_settings_holds_nodes(filling->item) && !filling->item->own) {
        ts_form_add_command(filling->form, NULL, _("Edit This Project’s Own Copy"),
                            "settings.adopt", NULL);
    }
    ts_form_end_section(filling->form);
}

const TsSettingsItem *ts_settings_item_at_fault(const TsSettingsOutline *outline,
                                                const TsProblem *problem)
{
    TsDesignDocument *document = outline->document;
    int id = ts_design_document_id_at_line(document, problem->line);
    return ts_equal(problem->file, TS_DOCUMENT(document)->path)
               ? ts_settings_item_of(outline, ts_design_document_element(document, id))
               : NULL;
}

/* A cause that does not name its field may still quote the row's value. */
static bool lay_to_row(TsForm *form, const char *cause, bool by_value)
{
    for (guint i = 0; i < form->sections->len; i++) {
        const GPtrArray *rows = ((TsFormSection *)form->sections->pdata[i])->rows;
        for (guint j = 0; j < rows->len; j++) {
            TsFormRow *row = rows->pdata[j];
            bool is_quoted =
                ts_field_is_path(row->field) && *row->text && g_strrstr(cause, row->text);
            const char *rest = by_value && is_quoted ? cause : past_field_name(cause, row);
            if (rest) {
                row->fault = row->fault ? row->fault : ts_arena_strdup(&form->arena, rest);
                return true;
            }
        }
    }
    return false;
}

static void show_faults(const Filling *filling, const TsReport *faults)
{
    TsForm *form = filling->form;
    for (size_t i = 0; i < faults->problems.count; i++) {
        const TsProblem *problem = &faults->problems.items[i];
        g_autofree char *cause = g_utf8_make_valid(problem->cause, -1);
        if (ts_settings_item_at_fault(filling->outline, problem) == filling->item &&
            !lay_to_row(form, cause, false) && !lay_to_row(form, cause, true)) {
            g_autofree char *summary = form->summary;
            form->summary = g_strdup_printf("%s\n\n⚠ %s", summary, cause);
        }
    }
}

void ts_form_fill_for_settings(TsForm *form, gpointer view)
{
    const TsSettingsView *shown = view;
    g_autoptr(TsSettingsOutline) outline = outline_of(form);
    const TsSettingsItem *item = ts_settings_item(outline, shown->key);
    const TsXmlNode *node = ts_design_document_element(
        outline->document, ts_design_document_selected(outline->document));
    if (ts_settings_holds_nodes(item) && node != item->own &&
        ts_settings_item_of(outline, node) == item) {
        ts_form_fill_for_element(form, node);
        return;
    }
    Filling filling = {form, outline, item};
    form->title = g_strdup(item->label);
    form->summary = g_strdup(_(item->parent ? item->section.schema.help : item->topic->help));
    if (item->parent) {
        add_section(&filling, &item->section, ts_term(item->section.schema.name));
    }
    for (size_t i = 0; !item->parent && i < TS_COUNT(item->topic->forms); i++) {
        if (item->topic->forms[i][0]) {
            TsSection section = ts_settings_section(item->topic->forms[i][0]);
            add_section(&filling, &section, _(item->topic->forms[i][1]));
        }
    }
    show_faults(&filling, &shown->faults);
}
