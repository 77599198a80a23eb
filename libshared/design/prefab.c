#include "design/prefab.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"

const char *ts_prefab_nearest(const TsProject *project, const char *name)
{
    TsNearest nearest = {.wanted = name};
    for (size_t i = 0; i < project->prefabs.entries.count; i++) {
        ts_nearest_offer(&nearest, project->prefabs.entries.items[i].key);
    }
    return nearest.best;
}

/* The path of the base called `name`, to free(). A prefab that extends its own name means the
 * standard one that it hides. */
static char *base_path(const TsProject *project, const char *path, const char *name)
{
    char *own_name = ts_path_stem(path);
    bool hides_it = ts_equal(own_name, name) && !ts_path_is_standard(path);
    free(own_name);
    if (hides_it) {
        char *standard = ts_format(TS_STANDARD_ROOT "prefabs/%s" TS_PREFAB_EXTENSION, name);
        if (ts_files_kind(project->files, standard) == TS_FILE_REGULAR) {
            return standard;
        }
        free(standard);
    }
    return ts_strdup(ts_table_get(&project->prefabs, name));
}

static bool fail_with_cycle(const TsPrefab *prefab, size_t start, TsReport *report)
{
    TsBuffer trail = {0};
    for (size_t i = start; i <= prefab->documents.count; i++) {
        char *name =
            ts_path_stem(prefab->documents.items[i < prefab->documents.count ? i : start]->path);
        ts_buffer_printf(&trail, "%s%s", i > start ? " → " : "", name);
        free(name);
    }
    const TsXml *last = prefab->documents.items[prefab->documents.count - 1];
    ts_report_add(report, TS_ERROR, last->path, last->root->line,
                  _("prefabs extend each other in a cycle: %s"), ts_buffer_text(&trail));
    ts_buffer_free(&trail);
    return false;
}

static bool load_chain(TsPrefab *prefab, const TsProject *project, const char *path,
                       TsReport *report)
{
    for (size_t i = 0; i < prefab->documents.count; i++) {
        if (ts_equal(prefab->documents.items[i]->path, path)) {
            return fail_with_cycle(prefab, i, report);
        }
    }
    TsXml *xml = ts_design_load(project->files, path, TS_DESIGN_PREFAB, report);
    if (!xml) {
        return false;
    }
    ts_array_push(&prefab->documents, xml);
    const char *name = ts_xml_get(xml->root, "extends");
    if (!name || !*name) {
        return true;
    }
    if (prefab->documents.count == TS_LIMIT_NESTING) {
        return ts_fail(report, path, xml->root->line,
                       _("prefabs extend each other deeper than the limit of 256 levels"));
    }
    char *base = base_path(project, path, name);
    TsNearest nearest = {.best = base ? NULL : ts_prefab_nearest(project, name)};
    bool good = base ? load_chain(prefab, project, base, report)
                     : ts_fail(report, path, xml->root->line, _("there is no prefab \"%s\"%s"),
                               name, ts_nearest_hint(&nearest).text);
    free(base);
    return good;
}

static size_t setting_index(const TsPrefab *prefab, const TsField *field)
{
    size_t i = 0;
    while (i < prefab->settings.count && prefab->settings.items[i].field != field) {
        i++;
    }
    return i;
}

const TsSetting *ts_prefab_setting(const TsPrefab *prefab, const TsField *field)
{
    size_t i = setting_index(prefab, field);
    return i < prefab->settings.count ? &prefab->settings.items[i] : NULL;
}

static bool apply_component(TsPrefab *prefab, const TsRegistry *registry, const char *file,
                            const TsXmlNode *element, TsReport *report)
{
    int component = ts_registry_component(registry, element->name);
    if (component < 0 || registry->components[component]->internal) {
        TsNearest nearest = {.best = ts_registry_nearest_component(registry, element->name)};
        return ts_fail(report, file, element->line, _("there is no component \"%s\"%s"),
                       element->name, ts_nearest_hint(&nearest).text);
    }
    if (ts_xml_child(element->parent, element->name) != element) {
        ts_warn(report, file, element->line,
                _("an entity has one <%s>, so this only changes the one above; a <child> can have "
                  "another"),
                element->name);
    }
    prefab->components |= (TsComponentSet)1 << component;
    TsFieldReader reader = {report, file, element->line,
                            .schema = &registry->components[component]->schema};
    bool good = true;
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const TsXmlAttribute *attribute = &element->attributes[i];
        const TsField *field = ts_field_named(&reader, attribute->name);
        if (!field) {
            good = false;
            continue;
        }
        size_t old = setting_index(prefab, field);
        if (old < prefab->settings.count) {
            ts_array_remove(&prefab->settings, old);
        }
        ts_array_push(&prefab->settings,
                      (TsSetting){component, field, attribute->value, file, element->line});
    }
    return good;
}

/* A child with the name of one that a base has takes its place. */
static void add_child(TsPrefab *prefab, TsPrefabChild child)
{
    const char *name = ts_xml_get(child.element, "name");
    for (size_t i = 0; name && *name && i < prefab->children.count; i++) {
        TsPrefabChild *old = &prefab->children.items[i];
        if (old->file != child.file && ts_equal(ts_xml_get(old->element, "name"), name)) {
            *old = child;
            return;
        }
    }
    ts_array_push(&prefab->children, child);
}

static bool apply_document(TsPrefab *prefab, const TsRegistry *registry, const TsXml *xml,
                           TsReport *report)
{
    bool good = true;
    for (const TsXmlNode *element = xml->root->first; element; element = element->next) {
        if (ts_equal(element->name, "child")) {
            add_child(prefab, (TsPrefabChild){element, xml->path});
        } else if (ts_equal(element->name, TS_VARIABLE_SCHEMA.name)) {
            good &= ts_variables_declare(&prefab->variables, element, xml->path, TS_SCOPE_ENTITY,
                                         &prefab->arena, report);
        } else {
            good &= apply_component(prefab, registry, xml->path, element, report);
        }
    }
    return good;
}

TsPrefab *ts_prefab_load(const TsProject *project, const TsRegistry *registry, const char *path,
                         TsReport *report)
{
    TsPrefab *prefab = TS_NEW(TsPrefab);
    bool loaded = load_chain(prefab, project, path, report);
    bool good = loaded;
    for (size_t i = prefab->documents.count; loaded && i > 0; i--) {
        good &= apply_document(prefab, registry, prefab->documents.items[i - 1], report);
    }
    if (!good || !prefab->documents.count) {
        ts_prefab_free(prefab);
        return NULL;
    }
    const TsXml *own = prefab->documents.items[0];
    const char *hidden = ts_xml_get(own->root, "hidden");
    ts_parse_bool(hidden ? hidden : "", &prefab->hidden);
    prefab->path = own->path;
    prefab->line = own->root->line;
    return prefab;
}

void ts_prefab_free(TsPrefab *prefab)
{
    if (!prefab) {
        return;
    }
    for (size_t i = 0; i < prefab->documents.count; i++) {
        ts_xml_free(prefab->documents.items[i]);
    }
    ts_array_free(&prefab->documents);
    ts_array_free(&prefab->children);
    ts_array_free(&prefab->settings);
    ts_array_free(&prefab->variables);
    ts_arena_free(&prefab->arena);
    free(prefab);
}
