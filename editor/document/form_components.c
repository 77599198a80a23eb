/* The rows of a prefab's variables and components, whoever overrides them. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/form_prefab.h"
#include "sim/load/load.h"
#include "sim/vocabulary.h"

/* What designers turn to most comes first, and the rest in the registry's order. */
static const TsComponent FIRST[] = {TS_SPRITE, TS_BRAIN, TS_BODY, TS_MOVER, TS_HEALTH, TS_HITBOX};
static const TsComponent LAST[] = {TS_POSE, TS_VELOCITY};

void ts_form_summarise(TsForm *form, TsReport *report)
{
    if (report->problems.count) {
        g_free(form->summary);
        form->summary = ts_problem_text(&report->problems.items[0]);
    }
    ts_report_free(report);
}

char *ts_polygon_objection(TsWorkbench *workbench, const char *points)
{
    TsReport report = {0};
    TsFieldReader reader = ts_content_reader(ts_workbench_content(workbench), &report);
    reader.schema = &TS_VOCABULARY.components[TS_BODY]->schema;
    bool good =
        ts_field_read(&reader, ts_schema_field(reader.schema, "points"), points, &(TsBody){0});
    char *cause = good ? NULL : g_strdup(report.problems.items[0].cause);
    ts_report_free(&report);
    return cause;
}

static char *object_to_points(const TsForm *form, const TsFormRow *row G_GNUC_UNUSED,
                              const char *text)
{
    return ts_polygon_objection(form->workbench, text);
}

/* `under` is what the row's subject inherits from, or NULL. */
static const char *origin_of(TsForm *form, const TsFormRow *row, const TsPrefab *under)
{
    const TsSetting *setting = under ? ts_prefab_setting(under, row->field) : NULL;
    if (row->inherited && !setting) {
        return NULL;
    }
    const char *value = setting ? setting->text : row->field->fallback;
    g_autofree char *prefab = setting ? ts_path_stem(setting->file) : NULL;
    g_autofree char *text = row->inherited ? g_strdup_printf(_("Inherited from “%s”."), prefab)
                            : setting ? g_strdup_printf(_("Overrides %s of “%s”."), value, prefab)
                            : value   ? g_strdup_printf(_("The default is %s."), value)
                                      : g_strdup("");
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return *valid ? ts_arena_strdup(&form->arena, valid) : NULL;
}

static void add_component(TsForm *form, const TsPrefab *prefab, TsComponent component,
                          const TsPrefabRows *rows)
{
    const TsSchema *schema = &TS_VOCABULARY.components[component]->schema;
    TsFormSection *section = ts_form_add_section(form, ts_term(schema->name), schema);
    section->folded = true;
    for (size_t i = 0; i < schema->field_count; i++) {
        TsFormRow row = rows->model;
        row.owner = schema->name;
        row.field = &schema->fields[i];
        if (row.field->state) {
            continue;
        }
        const char *file = NULL;
        const char *text = rows->find(form, &row, &file);
        const TsSetting *setting = text ? NULL : ts_prefab_setting(prefab, row.field);
        row.inherited = !row.revertible;
        row.objection = row.field->type == TS_FIELD_POINTS ? object_to_points : row.objection;
        row.origin = origin_of(form, &row, rows->lineage ? rows->lineage->base : prefab);
        section->folded &= row.inherited;
        const TsFormRow *added = ts_form_add_row(form, row, setting ? setting->text : text,
                                                 setting ? setting->file : file);
        if (row.field->referent == TS_REFERS_TO_BRAIN && *added->text && !form->brain_path) {
            form->brain_path = g_strdup(added->text);
        }
    }
    if (rows->adorn) {
        rows->adorn(form, section, component, rows->lineage);
    }
    ts_form_end_section(form);
}

static void add_variables(TsForm *form, const TsPrefab *prefab, const TsPrefabRows *rows)
{
    TsVariables variables = {0};
    ts_gather_variables(form->workbench, prefab, prefab, &variables, &form->arena);
    TsFormSection *section = ts_form_add_section(form, _("variables"), &TS_VARIABLE_SCHEMA);
    for (size_t i = 0; i < variables.count; i++) {
        const TsVariable *variable = variables.items[i];
        const char *file = NULL;
        TsFormRow row = rows->model;
        row.owner = TS_VARIABLE_SCHEMA.name;
        row.field = &variable->field;
        const char *text = rows->find(form, &row, &file);
        row.inherited = !row.revertible;
        bool is_zero = !text && !row.field->fallback &&
                       (row.field->type == TS_FIELD_NUMBER || row.field->type == TS_FIELD_INTEGER);
        ts_form_add_row(form, row, is_zero ? "0" : text, text ? file : variable->file);
    }
    if (rows->adorn) {
        rows->adorn(form, section, TS_VARIABLES, rows->lineage);
    }
    ts_form_end_section(form);
    ts_array_free(&variables);
}

void ts_form_add_prefab(TsForm *form, const TsPrefab *prefab, const TsPrefabRows *rows)
{
    add_variables(form, prefab, rows);
    TsComponentSet left =
        ts_registry_complete(&TS_VOCABULARY, ts_components_of(prefab) | rows->more);
    TsComponentSet late = 0;
    for (size_t i = 0; i < TS_COUNT(LAST); i++) {
        late |= TS_BIT(LAST[i]);
    }
    for (size_t i = 0; i < TS_COUNT(FIRST); i++) {
        if (left & TS_BIT(FIRST[i])) {
            add_component(form, prefab, FIRST[i], rows);
            left &= ~TS_BIT(FIRST[i]);
        }
    }
    for (int pass = 0; pass < 2; pass++) {
        for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
            if (left & (pass ? late : ~late) & TS_BIT(component) &&
                !TS_VOCABULARY.components[component]->internal) {
                add_component(form, prefab, component, rows);
            }
        }
    }
}
