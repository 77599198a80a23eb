#include "editor/document/brain_creation.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/creation.h"

static char *path_for(TsWorkbench *workbench, const char *name)
{
    g_autofree char *inside = g_strconcat("brains/", name, TS_BRAIN_EXTENSION, NULL);
    return ts_path_join(ts_workbench_project(workbench)->folder, inside);
}

const char *ts_brain_name_objection(TsWorkbench *workbench, const char *name)
{
    if (!ts_workbench_project(workbench)->folder) {
        return _("A brain needs a project to belong to.");
    }
    if (!*name || *name == '.' || strpbrk(name, "/\\$")) {
        return _("A name cannot be empty, start with a dot, or hold a slash or a dollar sign.");
    }
    g_autofree char *path = path_for(workbench, name);
    if (ts_workbench_find(workbench, path) || ts_disk_kind(path) != TS_FILE_NONE) {
        return _("There is already a brain of that name.");
    }
    return NULL;
}

TsXml *ts_brain_draft(TsWorkbench *workbench, const char *name)
{
    g_autofree char *path = path_for(workbench, name);
    return ts_design_new(path, TS_DESIGN_BRAIN);
}

TsDesignDocument *ts_brain_open_draft(TsWorkbench *workbench, TsXml *draft)
{
    return ts_create_design(workbench, draft, TS_DESIGN_BRAIN);
}

TsDesignDocument *ts_create_brain(TsWorkbench *workbench, const char *name, TsBrainForm form)
{
    TsXml *draft = ts_brain_draft(workbench, name);
    if (form == TS_BRAIN_OF_STATES) {
        TsXmlNode *machine = ts_xml_add(draft, draft->root, NULL, "machine");
        TsXmlNode *state = ts_xml_add(draft, machine, NULL, "state");
        ts_xml_set(draft, machine, "initial", "idle");
        ts_xml_set(draft, state, "name", "idle");
        ts_xml_set(draft, state, "at", "40,40");
    }
    return ts_brain_open_draft(workbench, draft);
}
