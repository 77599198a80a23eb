#include "editor/document/adoption.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "sim/vocabulary.h"

/* A prefab that was pointed to a copied brain. */
typedef struct Follower {
    TsWorkbench *workbench;
    char *prefab_path, *standard_brain;
    guint revision; /* of the prefab, just after that */
} Follower;

char *ts_brain_of_prefab(TsWorkbench *workbench, const char *prefab_path)
{
    TsPrefab *prefab =
        ts_prefab_load(ts_workbench_project(workbench), &TS_VOCABULARY, prefab_path, NULL);
    char *path = NULL;
    for (size_t i = 0; prefab && !path && i < prefab->settings.count; i++) {
        const TsSetting *setting = &prefab->settings.items[i];
        if (setting->field->referent == TS_REFERS_TO_BRAIN && *setting->text) {
            path = ts_path_resolve(setting->file, setting->text);
        }
    }
    ts_prefab_free(prefab);
    return path;
}

/* A path in the project with the folder and name of a standard file, or a number added. */
static char *own_path(TsWorkbench *workbench, const char *standard, bool name_is_taken)
{
    const char *home = ts_workbench_project(workbench)->folder;
    g_autofree char *folder = ts_path_folder(standard + strlen(TS_STANDARD_ROOT));
    g_autofree char *stem = ts_path_stem(standard);
    for (int number = 1 + name_is_taken;; number++) {
        g_autofree char *suffix = number > 1 ? g_strdup_printf("-%d", number) : g_strdup("");
        g_autofree char *name =
            g_strconcat(folder, "/", stem, suffix, ts_path_extension(standard), NULL);
        g_autofree char *path = ts_path_join(home, name);
        if (ts_files_kind(ts_workbench_files(workbench), path) == TS_FILE_NONE) {
            return g_steal_pointer(&path);
        }
    }
}

static void adopt_prefab(TsWorkbench *workbench, TsDesignDocument *document)
{
    const char *standard = TS_DOCUMENT(document)->path;
    g_autofree char *name = ts_path_stem(standard);
    bool hidden_already =
        !ts_equal(ts_table_get(&ts_workbench_project(workbench)->prefabs, name), standard);
    g_autofree char *path = own_path(workbench, standard, hidden_already);
    TsXml *xml = ts_design_new(path, TS_DESIGN_PREFAB);
    ts_xml_set(xml, xml->root, "extends", name);
    ts_xml_set(xml, xml->root, "hidden",
               ts_xml_get(ts_design_document_element(document, 0), "hidden"));
    ts_design_document_restart(document, xml);
}

static void point_to_brain(TsDesignDocument *prefab, const char *brain_path)
{
    g_autofree char *reference = ts_design_document_reference(prefab, brain_path);
    ts_edit_component(prefab, "brain", "source", reference);
}

/* Keeps the prefab on the brain wherever that is first saved, and lets go if it never is. */
static void follow_brain(TsDocument *brain, const TsChange *change, Follower *follower)
{
    TsDocument *prefab = ts_workbench_find(follower->workbench, follower->prefab_path);
    if (change->kind == TS_CHANGE_FILE) {
        if (prefab) {
            point_to_brain(TS_DESIGN_DOCUMENT(prefab), brain->path);
        }
        g_signal_handlers_disconnect_by_data(brain, follower);
    } else if (change->kind == TS_CHANGE_CLOSED && prefab) {
        if (ts_document_revision(prefab) != follower->revision) {
            point_to_brain(TS_DESIGN_DOCUMENT(prefab), follower->standard_brain);
        } else if (!prefab->on_disk && ts_document_steps_done(prefab) == 1) {
            ts_workbench_close(follower->workbench, prefab);
        } else {
            ts_document_undo(prefab);
        }
    }
}

static void free_follower(gpointer data, GClosure *closure G_GNUC_UNUSED)
{
    Follower *follower = data;
    g_free(follower->prefab_path);
    g_free(follower->standard_brain);
    g_free(follower);
}

/* The paths of the standard prefabs that have the brain, or of the project's that hide them. */
static GPtrArray *users_of(TsWorkbench *workbench, const char *brain_path)
{
    GPtrArray *users = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) prefabs = ts_workbench_list(workbench, TS_FILE_TYPE_PREFAB);
    for (guint i = 0; i < prefabs->len; i++) {
        g_autofree char *name = ts_path_stem(prefabs->pdata[i]);
        const char *path = ts_table_get(&ts_workbench_project(workbench)->prefabs, name);
        if (path && ts_path_is_standard(prefabs->pdata[i])) {
            g_autofree char *brain = ts_brain_of_prefab(workbench, path);
            if (ts_equal(brain, brain_path)) {
                g_ptr_array_add(users, g_strdup(path));
            }
        }
    }
    return users;
}

static void name_file(GString *names, TsWorkbench *workbench, const TsDocument *document)
{
    const char *inside = ts_path_inside(ts_workbench_project(workbench)->folder, document->path);
    g_string_append_printf(names, "%s%s", names->len ? _(", ") : "", inside);
}

static void adopt_brain(TsWorkbench *workbench, TsDocument *brain, GString *names)
{
    g_autofree char *standard = g_strdup(brain->path);
    g_autofree char *path = own_path(workbench, standard, false);
    g_autoptr(GPtrArray) users = users_of(workbench, standard);
    TsBuffer text = {0};
    ts_document_write(brain, standard, &text);
    ts_design_document_restart(TS_DESIGN_DOCUMENT(brain), ts_xml_parse(&text, path, NULL));
    name_file(names, workbench, brain);
    for (guint i = 0; i < users->len; i++) {
        TsDocument *prefab = ts_workbench_open(workbench, users->pdata[i]);
        if (!prefab) {
            continue;
        }
        if (ts_path_is_standard(prefab->path)) {
            adopt_prefab(workbench, TS_DESIGN_DOCUMENT(prefab));
            name_file(names, workbench, prefab);
        }
        point_to_brain(TS_DESIGN_DOCUMENT(prefab), path);
        Follower *follower = g_new(Follower, 1);
        *follower = (Follower){workbench, g_strdup(prefab->path), g_strdup(standard),
                               ts_document_revision(prefab)};
        g_signal_connect_data(brain, "changed", G_CALLBACK(follow_brain), follower, free_follower,
                              0);
    }
}

char *ts_adopt(TsWorkbench *workbench, TsDesignDocument *document)
{
    g_autoptr(GString) names = g_string_new(NULL);
    if (ts_design_document_kind(document) == TS_DESIGN_PREFAB) {
        adopt_prefab(workbench, document);
        name_file(names, workbench, TS_DOCUMENT(document));
    } else {
        adopt_brain(workbench, TS_DOCUMENT(document), names);
    }
    return g_strdup_printf(_("The project now has its own %s"), names->str);
}
