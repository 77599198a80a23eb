/* The form of an open prefab. Its buttons are the actions `prefab.NAME` of the page. */
#include "editor/document/form_prefab.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/prefab_creation.h"
#include "sim/vocabulary.h"

static const TsField BASE_FIELD = {
    "extends", TS_FIELD_NAME, .built_in = true, .referent = TS_REFERS_TO_PREFAB,
    .help = N_("Its base. It has all that the base has, and sets only what differs.")};

static const TsField HIDDEN_FIELD = {"hidden", TS_FIELD_BOOL, .built_in = true, .fallback = "false",
                                     .help = N_("Keeps an effect or a base out of the palette.")};

static TsDesignDocument *design_of(const TsForm *form)
{
    return TS_DESIGN_DOCUMENT(form->document);
}

static const TsXmlNode *root_of(const TsForm *form)
{
    return ts_design_document_element(design_of(form), 0);
}

static double size_of_body(const TsPrefab *prefab, const char *name)
{
    const TsField *field = ts_schema_field(&TS_VOCABULARY.components[TS_BODY]->schema, name);
    const TsSetting *setting = ts_prefab_setting(prefab, field);
    double size = 1;
    ts_parse_number(setting ? setting->text : field->fallback, &size);
    return size;
}

/* A polygon without points is an error, so it starts as the box that the body was. */
static void give_points(const TsLineage *lineage)
{
    const TsSetting *points = ts_prefab_setting(
        lineage->whole, ts_schema_field(&TS_VOCABULARY.components[TS_BODY]->schema, "points"));
    TsNumberText width = ts_number_text(size_of_body(lineage->whole, "width"));
    TsNumberText height = ts_number_text(size_of_body(lineage->whole, "height"));
    g_autofree char *box =
        g_strdup_printf("0,0 %s,0 %s,%s 0,%s", width.text, width.text, height.text, height.text);
    if (!points || !*points->text) {
        ts_prefab_set(lineage, "body", "points", box);
    }
}

void ts_prefab_take_row(TsWorkbench *workbench, TsDesignDocument *document, const TsFormRow *row,
                        const char *text)
{
    g_autoptr(TsLineage) lineage = ts_lineage_new(workbench, document, NULL);
    g_autofree char *name = ts_form_row_name(row);
    g_autofree char *value = text && *text && ts_field_is_path(row->field)
                                 ? ts_design_document_reference(document, text)
                                 : ts_strdup(text);
    if (ts_equal(row->owner, TS_VARIABLE_SCHEMA.name)) {
        ts_prefab_set(lineage, name, "value", value);
        return;
    }
    ts_prefab_set(lineage, row->owner, row->field->name, value);
    if (ts_equal(name, "body.shape") && ts_equal(text, "polygon") && lineage->whole) {
        give_points(lineage);
    } else if (row->field == ts_schema_field(&TS_VARIABLE_SCHEMA, "type")) {
        ts_prefab_set(lineage, row->owner, "value", NULL);
    }
}

void ts_form_set_in_prefab(const TsForm *form, const TsFormRow *row, const char *text)
{
    ts_prefab_take_row(form->workbench, design_of(form), row, text);
}

/* A prefab knows no map, so it names an object in words. */
static char *accept_any(const TsForm *form G_GNUC_UNUSED, const TsFormRow *row G_GNUC_UNUSED,
                        const char *text G_GNUC_UNUSED)
{
    return NULL;
}

static const char *find_attribute(const TsForm *form, TsFormRow *row, const char **file)
{
    const char *text = NULL;
    for (const TsXmlNode *child = root_of(form)->first; child; child = child->next) {
        const char *value = ts_xml_get(child, row->field->name);
        if (ts_equal(row->owner, TS_VARIABLE_SCHEMA.name)) {
            value = ts_equal(ts_xml_get(child, "name"), row->field->name)
                        ? ts_xml_get(child, "value")
                        : NULL;
        }
        text = value && ts_equal(child->name, row->owner) ? value : text;
    }
    row->revertible = text && !ts_path_is_standard(form->document->path);
    row->objection = row->field->type == TS_FIELD_OBJECT ? accept_any : NULL;
    *file = ts_design_document_base(design_of(form));
    return text;
}

void ts_form_add_removal(TsForm *form, const TsLineage *lineage, const char *part, const char *name)
{
    g_autofree char *objection = ts_prefab_removal_objection(lineage, part);
    g_autofree char *label =
        g_strdup_printf(objection ? _("Why %s Cannot Be Removed") : _("Remove %s"), name);
    ts_form_add_command(form, objection ? "changes-prevent-symbolic" : "user-trash-symbolic", label,
                        "prefab.remove", part);
}

static void apply_to_base(const TsForm *form, const TsFormRow *row)
{
    g_autofree char *base = g_strdup(ts_xml_get(root_of(form), "extends"));
    ts_form_apply_to(form, row, base);
}

void ts_form_offer_to_base(const TsForm *form, const TsLineage *lineage, TsFormRow *row)
{
    /* A prefab that hides its base is what applying to that would make. */
    if (lineage->base && !ts_equal(lineage->base_name, form->title) &&
        ts_workbench_project(form->workbench)->folder) {
        row->apply = apply_to_base;
        row->apply_label = _("Apply %s to the Base");
    }
}

static void adorn(TsForm *form, TsFormSection *section, TsComponent component,
                  const TsLineage *lineage)
{
    bool is_set = false;
    for (guint i = 0; i < section->rows->len; i++) {
        TsFormRow *row = section->rows->pdata[i];
        if (component == TS_VARIABLES ? ts_variables_find(&lineage->given, row->field->name) != NULL
                                      : ts_lineage_inherits(lineage, row->owner)) {
            ts_form_offer_to_base(form, lineage, row);
        }
        is_set |= row->revertible;
    }
    if (component == TS_VARIABLES) {
        return;
    }
    TsComponentSet rarely_set = TS_BIT(TS_POSE) | TS_BIT(TS_VELOCITY);
    section->folded = !is_set && TS_BIT(component) & rarely_set & ~lineage->whole->components;
    ts_form_add_removal(form, lineage, section->title, section->title);
    if (component == TS_BRAIN) {
        ts_form_add_command(form, NULL, _("New Brain…"), "prefab.give-brain", NULL);
    }
}

static void set_of_root(const TsForm *form, const TsFormRow *row, const char *text)
{
    bool says_nothing = ts_equal(text, row->field->fallback ? row->field->fallback : "");
    ts_edit_attribute(design_of(form), 0, row->field->name, says_nothing ? NULL : text);
}

static bool has_standard_namesake(const TsForm *form)
{
    g_autofree char *path =
        g_strconcat(TS_STANDARD_ROOT "prefabs/", form->title, TS_PREFAB_EXTENSION, NULL);
    return ts_files_kind(ts_workbench_files(form->workbench), path) == TS_FILE_REGULAR;
}

static char *object_to_base(const TsForm *form, const TsFormRow *row G_GNUC_UNUSED,
                            const char *text)
{
    if (ts_path_is_standard(form->document->path)) {
        return g_strdup(_("A standard prefab keeps its base. Duplicate it to choose another."));
    }
    return ts_equal(text, form->title) && has_standard_namesake(form)
               ? NULL
               : ts_prefab_kin_objection(form->workbench, form->document, text);
}

static void add_root(TsForm *form)
{
    ts_form_add_section(form, _("prefab"), NULL);
    TsFormRow row = {&BASE_FIELD, "prefab", .set = set_of_root, .objection = object_to_base};
    const char *base = ts_xml_get(root_of(form), BASE_FIELD.name);
    TsFormRow *added = ts_form_add_row(form, row, base, NULL);
    g_ptr_array_unref(added->options);
    added->options = ts_prefab_names(form->workbench);
    g_ptr_array_insert(added->options, 0, g_strdup(""));
    if (!g_ptr_array_find_with_equal_func(added->options, added->text, g_str_equal, NULL)) {
        g_ptr_array_add(added->options, g_strdup(added->text));
    }
    ts_form_add_row(form, (TsFormRow){&HIDDEN_FIELD, "prefab", .set = set_of_root},
                    ts_xml_get(root_of(form), HIDDEN_FIELD.name), NULL);
    ts_form_add_command(form, "edit-find-symbolic", _("Find Usages"), "prefab.prefab-usages", NULL);
    ts_form_add_command(form, "edit-copy-symbolic", _("Duplicate Prefab"),
                        "prefab.duplicate-prefab", NULL);
    ts_form_add_command(form, NULL, _("Add Component…"), "prefab.add-component", NULL);
    ts_form_add_command(form, NULL, _("Add Child…"), "prefab.add-child", NULL);
    ts_form_add_command(form, NULL, _("Add Variable…"), "prefab.add-variable", NULL);
}

/* So that whatever keeps the file from being read can at least be taken out. */
static void add_bare_elements(TsForm *form, const TsLineage *lineage)
{
    for (const TsXmlNode *child = root_of(form)->first; child; child = child->next) {
        g_autofree char *title = g_strdup_printf(_("%s, line %d"), child->name, child->line);
        g_autofree char *part =
            g_strdup_printf("#%d", ts_design_document_id(design_of(form), child));
        ts_form_add_section(form, title, NULL);
        ts_form_add_removal(form, lineage, part, child->name);
    }
}

/* What still keeps a mover from going anywhere, translated, or NULL. */
static const char *advice_for(const TsForm *form)
{
    const TsFormRow *kind = ts_form_find(form, "mover.kind");
    const TsFormRow *gravity = ts_form_find(form, "body.gravity");
    int mover = kind ? ts_field_choice(kind->field, kind->text) : -1;
    if (mover < 0 || mover > TS_MOVER_TANK) {
        return NULL;
    }
    if (mover == TS_MOVER_PLATFORM && gravity && ts_equal(gravity->text, "0")) {
        return _("Its body has no gravity, which a platform mover needs to stand and fall.");
    }
    return form->brain_path || ts_form_find(form, "player.number")
               ? NULL
               : _("Nothing steers its mover yet. Add the component brain, or player.");
}

void ts_form_fill_for_prefab(TsForm *form)
{
    TsReport report = {0};
    g_autoptr(TsLineage) lineage = ts_lineage_new(form->workbench, design_of(form), &report);
    form->title = ts_path_stem(form->document->path);
    if (ts_equal(ts_xml_get(root_of(form), BASE_FIELD.name), form->title)) {
        form->summary = g_strdup(_("Extends the standard prefab, and takes its place"));
    }
    ts_form_summarise(form, &report);
    add_root(form);
    if (!lineage->whole) {
        add_bare_elements(form, lineage);
        return;
    }
    TsPrefabRows rows = {{.set = ts_form_set_in_prefab}, find_attribute, adorn, lineage};
    ts_form_add_prefab(form, lineage->whole, &rows);
    ts_form_add_children(form, lineage);
    ts_form_add_declarations(form, lineage);
    ts_form_add_suggestions(form);
    form->summary = form->summary ? form->summary : g_strdup(advice_for(form));
}
