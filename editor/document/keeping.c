#include "editor/document/keeping.h"

#include "base/i18n.h"
#include "editor/document/form_group.h"
#include "sim/vocabulary.h"

/* Of its row in a form, and of the property that overrides it. To g_free. */
static char *full_name(TsKeeping what)
{
    return g_strconcat(strchr(what.name, '.') ? "" : TS_VARIABLE_PREFIX, what.name, NULL);
}

static const char *prefab_path(TsWorkbench *workbench, TsKeeping what)
{
    return ts_table_get(&ts_workbench_project(workbench)->prefabs, what.prefab);
}

/* A template, a tile or a class overrides the prefab too, and only the object can outdo those. */
static bool overrides(TsDocument *document, TsKeeping what)
{
    const TsMap *map =
        TS_IS_MAP_DOCUMENT(document) ? ts_map_document_map(TS_MAP_DOCUMENT(document)) : NULL;
    const TsObject *object = map ? ts_map_object(map, what.object) : NULL;
    if (!object) {
        return false;
    }
    g_autofree char *name = full_name(what);
    TsPropertyScope scope = ts_object_scope(map, object);
    return ts_scope_find(&scope, name) != NULL;
}

TsDocument *ts_keeping_document(TsWorkbench *workbench, TsKeeping what)
{
    const char *path = prefab_path(workbench, what);
    if (path && what.object) {
        TsDocument *open = ts_workbench_find(workbench, what.map);
        g_autoptr(TsDocument) closed = open ? NULL : ts_workbench_read(workbench, what.map);
        if (overrides(open ? open : closed, what)) {
            return ts_workbench_open(workbench, what.map);
        }
    }
    path = prefab_path(workbench, what); /* a long reading lets the project be read again */
    return path ? ts_workbench_open(workbench, path) : NULL;
}

/* The overrides of one object, whatever is selected. */
static void fill_for_object(TsForm *form, gpointer keeping)
{
    const TsKeeping *what = keeping;
    TsMap *map = ts_map_document_map(TS_MAP_DOCUMENT(form->document));
    TsObject *object = ts_map_object(map, what->object);
    TsFormGroup *group = ts_form_add_group(form, "object", map->file, TS_CHANGE_OBJECTS,
                                           offsetof(TsObject, properties));
    ts_form_group_add(group, object, object->id, ts_object_scope(map, object));
    form->title = *object->name ? g_strdup(object->name) : g_strdup_printf("%d", object->id);
    ts_form_add_overrides(form, group, prefab_path(form->workbench, *what));
}

char *ts_keep(TsWorkbench *workbench, TsDocument *document, TsKeeping what, const char *text)
{
    bool is_object = TS_IS_MAP_DOCUMENT(document);
    g_autoptr(TsForm) form =
        ts_form_new_filled(workbench, document, is_object ? fill_for_object : NULL, &what);
    g_autofree char *name = full_name(what);
    const TsFormRow *row = ts_form_find(form, name);
    if (!row) {
        return g_strdup_printf(_("The prefab %s has no %s"), what.prefab, what.name);
    }
    ts_form_set(form, row, text);
    return is_object
               ? g_strdup_printf(_("The object %s overrides its prefab, and now has %s %s"),
                                 form->title, what.name, text)
               : g_strdup_printf(_("The prefab %s now has %s %s"), what.prefab, what.name, text);
}
