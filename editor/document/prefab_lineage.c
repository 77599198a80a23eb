#include "editor/document/prefab_lineage.h"

#include "base/path.h"
#include "base/text.h"
#include "sim/vocabulary.h"

static TsPrefab *load(TsWorkbench *workbench, const char *path, TsReport *report)
{
    return ts_prefab_load(ts_workbench_project(workbench), &TS_VOCABULARY, path, report);
}

void ts_gather_variables(TsWorkbench *workbench, const TsPrefab *prefab, const TsPrefab *declarer,
                         TsVariables *variables, TsArena *arena)
{
    const TsSetting *source =
        ts_prefab_setting(prefab, &TS_VOCABULARY.components[TS_BRAIN]->schema.fields[0]);
    g_autofree char *path = source ? ts_path_resolve(source->file, source->text) : NULL;
    TsXml *xml =
        path ? ts_design_load(ts_workbench_files(workbench), path, TS_DESIGN_BRAIN, NULL) : NULL;
    for (const TsXmlNode *child = xml ? xml->root->first : NULL; child; child = child->next) {
        if (ts_equal(child->name, TS_VARIABLE_SCHEMA.name)) {
            ts_variables_declare(variables, child, path, TS_SCOPE_ENTITY, arena, NULL);
        }
    }
    ts_xml_free(xml);
    for (size_t i = 0; declarer && i < declarer->variables.count; i++) {
        ts_variables_merge(variables, declarer->variables.items[i], arena);
    }
}

TsLineage *ts_lineage_new(TsWorkbench *workbench, TsDesignDocument *document, TsReport *report)
{
    const char *path = TS_DOCUMENT(document)->path;
    TsLineage *self = g_new0(TsLineage, 1);
    *self = (TsLineage){workbench, document, load(workbench, path, report)};
    size_t first = !ts_path_is_standard(path);
    if (self->whole && first < self->whole->documents.count) {
        self->base = load(workbench, self->whole->documents.items[first]->path, NULL);
        self->base_name = ts_path_stem(self->whole->documents.items[first]->path);
    }
    if (self->whole) {
        ts_gather_variables(workbench, self->whole, self->base, &self->given, &self->arena);
    }
    return self;
}

void ts_lineage_free(TsLineage *self)
{
    ts_prefab_free(self->whole);
    ts_prefab_free(self->base);
    g_free(self->base_name);
    ts_array_free(&self->given);
    ts_arena_free(&self->arena);
    g_free(self);
}

bool ts_lineage_inherits(const TsLineage *self, const char *component)
{
    int place = ts_registry_component(&TS_VOCABULARY, component);
    return self->base && place >= 0 &&
           ts_registry_complete(&TS_VOCABULARY, self->base->components | TS_BIT(TS_POSE)) &
               TS_BIT(place);
}

const TsXmlNode *ts_lineage_own_child(const TsLineage *self, size_t index)
{
    const TsXmlNode *read = self->whole->documents.items[0]->root->first;
    const TsXmlNode *own = ts_design_document_element(self->document, 0)->first;
    while (read && own && read != self->whole->children.items[index].element) {
        read = read->next;
        own = own->next;
    }
    return read && !ts_path_is_standard(self->whole->path) ? own : NULL;
}

/* A child that replaces one takes its place in the list. */
const TsXmlNode *ts_lineage_base_child(const TsLineage *self, size_t index)
{
    return self->base && index < self->base->children.count
               ? self->base->children.items[index].element
               : NULL;
}

static bool leads_to(TsWorkbench *workbench, const char *name, const char *path, GHashTable *seen)
{
    const char *start = name ? ts_table_get(&ts_workbench_project(workbench)->prefabs, name) : NULL;
    if (!start || !g_hash_table_add(seen, g_strdup(name))) {
        return false;
    }
    TsPrefab *prefab = load(workbench, start, NULL);
    bool leads = ts_equal(start, path);
    for (size_t i = 0; prefab && i < prefab->documents.count; i++) {
        leads |= ts_equal(prefab->documents.items[i]->path, path);
    }
    for (size_t i = 0; prefab && !leads && i < prefab->children.count; i++) {
        leads = leads_to(workbench, ts_xml_get(prefab->children.items[i].element, "prefab"), path,
                         seen);
    }
    ts_prefab_free(prefab);
    return leads;
}

bool ts_prefab_leads_to(TsWorkbench *workbench, const char *name, const char *path)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return leads_to(workbench, name, path, seen);
}
