/* Learns what the prefabs, the brains and the project declare, and which files make an entity. It
 * works from the trees, since a file need not compile for its names to count. */
#include "base/path.h"
#include "editor/document/references_parts.h"
#include "sim/vocabulary.h"

typedef struct Design {
    TsXml *xml;
    TsVariables variables;
} Design;

/* A declaration that names the type comes before those that only give a value. */
static void learn(TsVariables *list, const TsVariables *more)
{
    for (size_t i = 0; i < more->count; i++) {
        const TsVariable *variable = more->items[i];
        size_t at = 0;
        while (at < list->count && list->items[at]->key != variable->key) {
            at++;
        }
        if (at == list->count) {
            ts_array_push(list, variable);
        } else if (!ts_variable_is_typed(list->items[at])) {
            list->items[at] = variable;
        }
    }
}

void ts_glossary_add(TsGlossary *glossary, TsXml *xml)
{
    Design *design = TS_NEW(Design);
    design->xml = xml;
    TsVariableScope scope = ts_equal(xml->root->name, "project") ? TS_SCOPE_GAME : TS_SCOPE_ENTITY;
    for (const TsXmlNode *child = xml->root->first; child; child = child->next) {
        if (ts_equal(child->name, TS_VARIABLE_SCHEMA.name)) {
            ts_variables_declare(&design->variables, child, xml->path, scope, &glossary->arena,
                                 NULL);
        }
    }
    learn(&glossary->variables, &design->variables);
    ts_table_set(&glossary->designs, xml->path, design);
}

const TsXmlNode *ts_glossary_root(const TsGlossary *glossary, const char *path)
{
    const Design *design = path ? ts_table_get(&glossary->designs, path) : NULL;
    return design ? design->xml->root : NULL;
}

/* False when it was there already. */
static bool include(const TsGlossary *glossary, TsEntityFiles *entity, const char *path)
{
    if (ts_table_find(&entity->paths, path)) {
        return false;
    }
    ts_table_set(&entity->paths, path, NULL);
    const Design *design = ts_table_get(&glossary->designs, path);
    if (design) {
        learn(&entity->variables, &design->variables);
    }
    return true;
}

static void include_brain(const TsGlossary *glossary, TsEntityFiles *entity, const char *path);

/* By the extension, since a parameter may hand such a file on. */
static void include_used(const TsGlossary *glossary, TsEntityFiles *entity, const char *file,
                         const TsXmlNode *element)
{
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const char *value = element->attributes[i].value;
        if (ts_file_type(value) == TS_FILE_TYPE_BRAIN ||
            ts_file_type(value) == TS_FILE_TYPE_SCRIPT) {
            g_autofree char *path = ts_path_resolve(file, value);
            include_brain(glossary, entity, path);
        }
    }
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        include_used(glossary, entity, file, child);
    }
}

static void include_brain(const TsGlossary *glossary, TsEntityFiles *entity, const char *path)
{
    const TsXmlNode *root = ts_glossary_root(glossary, path);
    if (include(glossary, entity, path) && root) {
        include_used(glossary, entity, path, root);
    }
}

/* To free(), or NULL. A prefab that extends its own name means the standard one that it hides. */
static char *base_of(const TsGlossary *glossary, const char *path, const TsXmlNode *root)
{
    const char *name = ts_xml_get(root, "extends");
    const char *base = name ? ts_table_get(&glossary->project->prefabs, name) : NULL;
    return ts_equal(base, path) ? ts_format(TS_STANDARD_ROOT "prefabs/%s" TS_PREFAB_EXTENSION, name)
                                : ts_strdup(base);
}

static void include_prefab(const TsGlossary *glossary, TsEntityFiles *entity, TsHolder holder)
{
    g_autofree char *brain = ts_strdup(holder.brain);
    g_autofree char *path = ts_strdup(holder.path);
    for (const TsXmlNode *root = NULL;
         (root = ts_glossary_root(glossary, path)) && include(glossary, entity, path);) {
        const TsXmlNode *own = ts_xml_child(root, "brain");
        if (!brain && own && ts_xml_get(own, "source")) {
            brain = ts_path_resolve(path, ts_xml_get(own, "source"));
        }
        char *base = base_of(glossary, path, root);
        free(path);
        path = base;
    }
    if (brain) {
        include_brain(glossary, entity, brain);
    }
}

const TsEntityFiles *ts_glossary_entity(TsGlossary *glossary, TsHolder holder)
{
    g_autofree char *key = g_strjoin("\n", holder.path, holder.brain, NULL);
    TsEntityFiles *entity = ts_table_get(&glossary->entities, key);
    if (!entity) {
        entity = TS_NEW(TsEntityFiles);
        ts_table_set(&glossary->entities, key, entity);
        if (ts_file_type(holder.path) == TS_FILE_TYPE_PREFAB) {
            include_prefab(glossary, entity, holder);
        } else {
            include_brain(glossary, entity, holder.path);
        }
    }
    return entity;
}

TsScope ts_glossary_scope(TsGlossary *glossary, TsHolder holder)
{
    return (TsScope){&TS_VOCABULARY,
                     holder.path ? &ts_glossary_entity(glossary, holder)->variables : NULL,
                     &glossary->variables};
}

static void gather_arguments(const char *file, const TsXmlNode *element, const char *brain,
                             const char *name, GPtrArray *values)
{
    bool is_given = ts_equal(element->name, "with");
    if ((is_given || ts_equal(element->name, "parameter")) &&
        ts_equal(ts_xml_get(element, "name"), name) && ts_xml_get(element, "value")) {
        const char *source = is_given ? ts_xml_get(element->parent, "source") : NULL;
        g_autofree char *owner = source ? ts_path_resolve(file, source) : ts_strdup(file);
        if (ts_equal(owner, brain)) {
            g_ptr_array_add(values, g_strdup(ts_xml_get(element, "value")));
        }
    }
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        gather_arguments(file, child, brain, name, values);
    }
}

void ts_glossary_arguments(const TsGlossary *glossary, const char *brain, const char *name,
                           GPtrArray *values)
{
    for (size_t i = 0; i < glossary->designs.entries.count; i++) {
        const Design *design = glossary->designs.entries.items[i].value;
        gather_arguments(design->xml->path, design->xml->root, brain, name, values);
    }
}

static void free_design(void *data)
{
    Design *design = data;
    ts_xml_free(design->xml);
    ts_array_free(&design->variables);
    free(design);
}

static void free_entity(void *data)
{
    TsEntityFiles *entity = data;
    ts_table_free(&entity->paths, NULL);
    ts_array_free(&entity->variables);
    free(entity);
}

void ts_glossary_free(TsGlossary *glossary)
{
    ts_table_free(&glossary->designs, free_design);
    ts_table_free(&glossary->entities, free_entity);
    ts_table_free(&glossary->file_members, NULL);
    ts_array_free(&glossary->variables);
    ts_arena_free(&glossary->arena);
}
