#include "map/project.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "map/elements.h"
#include "map/loader.h"

/* clang-format off */

static const char *const KINDS[] = {"enum", "class", NULL};
static const char *const STORAGES[] = {"string", "int", NULL};

static const TsMember TYPE[] = {
    {TS_MEMBER("id", INT, TsCustomType, id)},
    {TS_MEMBER("name", TEXT, TsCustomType, name)},
    {TS_MEMBER("type", WORD, TsCustomType, kind), TS_ALWAYS, .words = KINDS},
    {TS_MEMBER("storageType", WORD, TsCustomType, storage), .words = STORAGES},
    {TS_MEMBER("values", STRINGS, TsCustomType, values)},
    {TS_MEMBER("valuesAsFlags", BOOL, TsCustomType, values_are_flags)},
    {TS_MEMBER("members", LIST, TsCustomType, members), .element = &TS_PROPERTY_ELEMENT},
    {TS_MEMBER("color", COLOR, TsCustomType, color)},
    {TS_MEMBER("useAs", STRINGS, TsCustomType, uses)},
};

static const TsElement TYPE_ELEMENT = {.size = sizeof(TsCustomType), TS_MEMBERS(TYPE)};

static const TsMember PROJECT[] = {
    {TS_MEMBER("automappingRulesFile", PATH, TsTiledProject, rules)},
    {TS_MEMBER("folders", STRINGS, TsTiledProject, folders), TS_ALWAYS},
    {TS_MEMBER("propertyTypes", LIST, TsTiledProject, types), .element = &TYPE_ELEMENT},
    TS_PROPERTIES_MEMBER(TsTiledProject),
};

const TsElement TS_PROJECT_ELEMENT = {.size = sizeof(TsTiledProject), TS_MEMBERS(PROJECT)};

/* clang-format on */

const TsCustomType *ts_tiled_project_type(const TsTiledProject *project, const char *name)
{
    for (size_t i = 0; project && *name && i < project->types.count; i++) {
        if (strcmp(project->types.items[i]->name, name) == 0) {
            return project->types.items[i];
        }
    }
    return NULL;
}

static bool covers(const TsTiledProject *project, const char *absolute_path)
{
    bool inside = false;
    for (size_t i = 0; !inside && i < project->folders.count; i++) {
        char *folder = ts_path_resolve(project->origin.file, project->folders.items[i]);
        char *absolute = ts_disk_absolute(folder);
        inside = ts_path_inside(absolute, absolute_path) != NULL;
        free(absolute);
        free(folder);
    }
    return inside;
}

/* A broken project is no fault of the file that happens to lie near it, so it only warns. */
static const TsTiledProject *find_in(TsTiledFile *file, const char *folder,
                                     const char *absolute_path, TsReport *report)
{
    TsStrings paths = {0};
    ts_files_list_flat(ts_assets_files(file->assets), folder, ".tiled-project", &paths);
    const TsTiledProject *found = NULL;
    for (size_t i = 0; !found && i < paths.count; i++) {
        TsReport problems = {0};
        found = ts_tiled_follow(file, paths.items[i], TS_TILED_PROJECT, &problems, 0);
        found = found && covers(found, absolute_path) ? found : NULL;
        ts_report_merge(report, &problems, TS_WARNING);
        ts_report_free(&problems);
    }
    ts_strings_free(&paths);
    return found;
}

const TsTiledProject *ts_tiled_project_find(TsTiledFile *file, TsReport *report)
{
    char *absolute = ts_disk_absolute(file->path);
    char *folder = ts_path_folder(absolute);
    const TsTiledProject *project = NULL;
    for (bool at_top = ts_path_is_standard(absolute); !project && !at_top;) {
        project = find_in(file, folder, absolute, report);
        char *above = ts_path_folder(folder);
        at_top = strlen(above) >= strlen(folder);
        free(folder);
        folder = above;
    }
    free(folder);
    free(absolute);
    return project;
}

/* JSON gives the members of a class no types, and only the class can tell a colour from a text. */
static void take_member_types(const TsTiledProject *project, TsProperty *property)
{
    const TsCustomType *type = ts_tiled_project_type(project, property->custom_type);
    for (size_t i = 0; type && i < property->members.count; i++) {
        TsProperty *member = property->members.items[i];
        const TsProperty *defined = ts_properties_find(&type->members, member->name);
        bool same_form =
            defined && (defined->type == member->type ||
                        (defined->type < TS_PROPERTY_CLASS && member->type < TS_PROPERTY_CLASS));
        if (same_form) {
            member->type = defined->type;
            member->custom_type = defined->custom_type;
            take_member_types(project, member);
        }
    }
}

static bool is_value_of(const TsCustomType *type, TsSlice name)
{
    bool found = false;
    for (size_t i = 0; !found && i < type->values.count; i++) {
        found = ts_slice_is(name, type->values.items[i]);
    }
    return found;
}

static bool fits_enum(const TsCustomType *type, const TsProperty *property)
{
    size_t count = type->values.count;
    int64_t number = 0;
    if (property->type == TS_PROPERTY_INT) {
        return ts_parse_integer(property->value, &number) &&
               (type->values_are_flags ? count >= 32 || (uint64_t)number >> count == 0
                                       : (uint64_t)number < count);
    }
    for (const char *name = property->value; *name; name += *name == ',') {
        TsSlice one = {name, type->values_are_flags ? strcspn(name, ",") : strlen(name)};
        if (!is_value_of(type, one)) {
            return false;
        }
        name += one.size;
    }
    return true;
}

bool ts_finish_property(TsLoader *loader, void *part)
{
    TsProperty *property = part;
    property->name = property->name ? property->name : ""; /* an item has no such member */
    const TsTiledFile *file = loader->file;
    const TsCustomType *type = ts_tiled_project_type(file->project, property->custom_type);
    if (type && type->kind == TS_CUSTOM_ENUM && !fits_enum(type, property)) {
        ts_warn(loader->report, file->path, property->origin.line,
                _("\"%s\" is not a value of the enum \"%s\""), property->value, type->name);
    } else if (type && file->json && property->type == TS_PROPERTY_CLASS) {
        take_member_types(file->project, property);
    }
    return true;
}
