#include "editor/document/prefab_creation.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/brain_creation.h"
#include "editor/document/creation.h"
#include "sim/vocabulary.h"

#define FOE "<tags names='enemy'/><team name='enemies'/><health max='30'/>"
#define HURTS "<hitbox area='body' active='true' damage='10' repeat='1'/>"
#define PATROL(clip)                                                                               \
    "<state name='patrol' at='40,40'><animate clip='" clip "'/>"                                   \
    "<selector><patrol/><wander radius='96'/></selector></state>"

const TsPrefabRecipe TS_PREFAB_RECIPES[] = {
    {N_("Walking Enemy"),
     N_("Seen from the side. It walks to and fro, hurts on touch, and has a brain of its own."),
     "<sprite sheet=':/art/guard.tsx'/><body width='24' height='40' gravity='1960' solid='false'/>"
     "<mover kind='platform' speed='50' avoids-ledges='true'/>" FOE HURTS,
     PATROL("walk")},
    {N_("Top-Down Enemy"),
     N_("Seen from above. It wanders about, hurts on touch, and has a brain of its own."),
     "<sprite sheet=':/art/walker.tsx' tint='#ff8080'/><body width='12' height='12'/>"
     "<mover kind='top-down' speed='50'/>" FOE HURTS,
     PATROL("walk")},
    {N_("Shot"), N_("It flies straight and damages what it hits. An emitter or a brain fires it."),
     "<sprite sheet=':/art/turret-shot.tsx' anchor='centre'/><body shape='circle' width='8'/>"
     "<mover kind='ballistic' speed='240' turns='true'/><shot range='640'/><hitbox damage='10'/>"},
    {N_("Empty"), N_("It has no components yet."), ""},
    {NULL},
};

static char *prefab_path(TsWorkbench *workbench, const char *name)
{
    g_autofree char *inside = g_strconcat("prefabs/", name, TS_PREFAB_EXTENSION, NULL);
    return ts_path_join(ts_workbench_project(workbench)->folder, inside);
}

const char *ts_prefab_name_objection(TsWorkbench *workbench, const char *name)
{
    if (!*name || *name == '.' || strpbrk(name, "/\\$")) {
        return _("A name cannot be empty, start with a dot, or hold a slash or a dollar sign.");
    }
    g_autofree char *path = prefab_path(workbench, name);
    if (ts_table_get(&ts_workbench_project(workbench)->prefabs, name) ||
        ts_disk_kind(path) != TS_FILE_NONE) {
        return _("There is already a prefab of that name.");
    }
    return NULL;
}

char *ts_unused_prefab_name(TsWorkbench *workbench, const char *stem)
{
    char *name = g_strdup(stem);
    for (int number = 2; ts_table_get(&ts_workbench_project(workbench)->prefabs, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem, number);
    }
    return name;
}

static void add_elements(TsXml *xml, TsXmlNode *parent, const char *elements)
{
    TsBuffer text = {0};
    ts_buffer_printf(&text, "<all>%s</all>", elements);
    TsXml *model = ts_xml_parse(&text, xml->path, NULL);
    for (const TsXmlNode *element = model->root->first; element; element = element->next) {
        ts_xml_add_copy(xml, parent, NULL, element);
    }
    ts_xml_free(model);
}

static void add_brain(TsWorkbench *workbench, TsXml *prefab, const char *name, const char *states)
{
    g_autofree char *free_name = g_strdup(name);
    for (int number = 2; ts_brain_name_objection(workbench, free_name); number++) {
        g_free(free_name);
        free_name = g_strdup_printf("%s-%d", name, number);
    }
    TsXml *brain = ts_brain_draft(workbench, free_name);
    TsXmlNode *machine = ts_xml_add(brain, brain->root, NULL, "machine");
    ts_xml_set(brain, machine, "initial", "patrol");
    add_elements(brain, machine, states);
    const char *path = TS_DOCUMENT(ts_brain_open_draft(workbench, brain))->path;
    g_autofree char *folder = ts_path_folder(prefab->path);
    g_autofree char *source = ts_path_relative(folder, path);
    ts_xml_set(prefab, ts_xml_add(prefab, prefab->root, NULL, "brain"), "source", source);
}

TsDesignDocument *ts_create_prefab(TsWorkbench *workbench, const char *name,
                                   const TsPrefabRecipe *recipe)
{
    g_autofree char *path = prefab_path(workbench, name);
    TsXml *xml = ts_design_new(path, TS_DESIGN_PREFAB);
    add_elements(xml, xml->root, recipe->components);
    if (recipe->states) {
        add_brain(workbench, xml, name, recipe->states);
    }
    return ts_create_design(workbench, xml, TS_DESIGN_PREFAB);
}

TsDesignDocument *ts_extend_prefab(TsWorkbench *workbench, const char *name, const char *base)
{
    g_autofree char *path = prefab_path(workbench, name);
    TsXml *xml = ts_design_new(path, TS_DESIGN_PREFAB);
    ts_xml_set(xml, xml->root, "extends", base);
    return ts_create_design(workbench, xml, TS_DESIGN_PREFAB);
}

/* The file as it would stand at `path`, with its references leading where they did. */
static TsXml *moved_copy(TsWorkbench *workbench, const char *original, const char *path)
{
    TsReport report = {0};
    TsXml *xml = ts_design_load(ts_workbench_files(workbench), original, TS_DESIGN_PREFAB, &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    if (!xml) {
        return NULL;
    }
    g_autoptr(TsDesignDocument) document = ts_design_document_new(xml, TS_DESIGN_PREFAB);
    TsBuffer text = {0};
    ts_document_write(TS_DOCUMENT(document), path, &text);
    return ts_xml_parse(&text, path, NULL);
}

/* The element that `model` would change or replace if it stood in a prefab that extends `xml`. */
static TsXmlNode *overridden_by(TsXml *xml, const TsXmlNode *model)
{
    bool is_component = ts_registry_component(&TS_VOCABULARY, model->name) >= 0;
    const char *name = ts_xml_get(model, "name");
    TsXmlNode *element = xml->root->first;
    while (element && !(ts_equal(element->name, model->name) &&
                        (is_component || (name && ts_equal(ts_xml_get(element, "name"), name))))) {
        element = element->next;
    }
    return element;
}

static void merge(TsXml *base, const TsXml *extension)
{
    ts_xml_set(base, base->root, "hidden", ts_xml_get(extension->root, "hidden"));
    for (const TsXmlNode *model = extension->root->first; model; model = model->next) {
        TsXmlNode *element = overridden_by(base, model);
        if (element && ts_equal(model->name, "child")) {
            ts_xml_remove(base, g_steal_pointer(&element));
        }
        element = element ? element : ts_xml_add(base, base->root, NULL, model->name);
        for (uint32_t i = 0; i < model->attribute_count; i++) {
            ts_xml_set(base, element, model->attributes[i].name, model->attributes[i].value);
        }
    }
}

TsDesignDocument *ts_duplicate_prefab(TsWorkbench *workbench, const char *name,
                                      const char *original)
{
    const char *source = ts_table_get(&ts_workbench_project(workbench)->prefabs, original);
    g_autofree char *path = prefab_path(workbench, name);
    TsXml *xml = source ? moved_copy(workbench, source, path) : NULL;
    /* Under another name, it could not name the standard prefab that the original hides. */
    if (xml && ts_equal(ts_xml_get(xml->root, "extends"), original)) {
        g_autofree char *standard =
            g_strconcat(TS_STANDARD_ROOT "prefabs/", original, TS_PREFAB_EXTENSION, NULL);
        TsXml *whole = moved_copy(workbench, standard, path);
        if (whole) {
            merge(whole, xml);
        }
        ts_xml_free(xml);
        xml = whole;
    }
    return xml ? ts_create_design(workbench, xml, TS_DESIGN_PREFAB) : NULL;
}

static int by_text(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *ts_prefab_names(TsWorkbench *workbench)
{
    const TsTable *prefabs = &ts_workbench_project(workbench)->prefabs;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < prefabs->entries.count; i++) {
        g_ptr_array_add(names, g_strdup(prefabs->entries.items[i].key));
    }
    g_ptr_array_sort(names, by_text);
    return names;
}
