#include "design/project.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/text.h"

static const TsField GAME_FIELDS[] = {
    {TS_TEXT(TsProject, title, "title", NOTHING), .help = N_("The name that players see.")},
    {TS_TEXT(TsProject, first_map, "map", MAP), .help = N_("The map on which the game starts.")},
    {TS_TEXT(TsProject, player, "player", PREFAB),
     .help = N_("The prefab that plays a map which has no player object.")},
};

static const TsField DISPLAY_FIELDS[] = {
    {TS_INTEGER(TsProject, width, "width"), "640", 16, TS_LIMIT_IMAGE_SIDE, N_("px"),
     N_("How much of the map the camera shows across.")},
    {TS_INTEGER(TsProject, height, "height"), "360", 16, TS_LIMIT_IMAGE_SIDE, N_("px"),
     N_("How much of the map the camera shows from top to bottom.")},
};

static const TsField LIMIT_FIELDS[] = {
    {TS_INTEGER(TsProject, entity_limit, "entities"), "100000", 1, 1e7,
     .help = N_("Emitters stop, with a message, while this many entities exist.")},
};

static const TsField MATERIAL_FIELDS[] = {
    {TS_TEXT(TsMaterial, name, "name", NOTHING),
     .help = N_("What maps write in the property \"material\". A standard name changes that "
                "material.")},
    {TS_BOOL(TsMaterial, stops_bodies, "stops-bodies"), "false",
     .help = N_("Whether bodies collide with it.")},
    {TS_BOOL(TsMaterial, stops_shots, "stops-shots"), "false",
     .help = N_("Whether shots collide with it.")},
    {TS_BOOL(TsMaterial, stops_sight, "stops-sight"), "false",
     .help = N_("Whether it hides what is behind it.")},
    {TS_BOOL(TsMaterial, one_way, "one-way"), "false",
     .help = N_("It stops only what comes from above.")},
    {TS_BOOL(TsMaterial, climbable, "climbable"), "false",
     .help = N_("Platform movers climb it, and stand on its top.")},
    {TS_BOOL(TsMaterial, breakable, "breakable"), "false",
     .help = N_("Its tiles vanish when a hit box that breaks tiles touches them.")},
    {TS_NUMBER(TsMaterial, speed, "speed"), "1", 0, 100,
     .help = N_("Multiplies the speed of movers in it or on it.")},
    {TS_NUMBER(TsMaterial, friction, "friction"), "1", 0, 1,
     .help = N_("Grip. Below 1, movers and loose bodies slide.")},
    {TS_NUMBER(TsMaterial, damage, "damage"), "0", 0, 1e9,
     .help = N_("Health lost on touching it, and again every half second.")},
    {TS_NUMBER(TsMaterial, path_cost, "path-cost"), "1", 1, 1000,
     .help = N_("How many plain cells a detour around one of its cells is worth.")},
    {TS_COLOR(TsMaterial, color, "color"), "#808080",
     .help = N_("Its colour where collision is shown."), .cosmetic = true},
};

static const TsField ACTION_FIELDS[] = {
    {TS_TEXT(TsAction, name, "name", NOTHING), .help = N_("What runs and brains call it.")},
};

static const TsSchema GAME = TS_SCHEMA("game", TsProject, GAME_FIELDS, N_("What the game is."));
static const TsSchema DISPLAY =
    TS_SCHEMA("display", TsProject, DISPLAY_FIELDS, N_("The logical resolution."));
static const TsSchema LIMITS =
    TS_SCHEMA("limits", TsProject, LIMIT_FIELDS, N_("Guards against runaway games."));
const TsSchema TS_MATERIAL_SCHEMA =
    TS_SCHEMA("material", TsMaterial, MATERIAL_FIELDS,
              N_("What a tile or a shape is made of. One for each."));
static const TsSchema ACTION = TS_SCHEMA("action", TsAction, ACTION_FIELDS,
                                         N_("Something that a player can do. One for each."));

const TsSchema *const TS_PROJECT_SCHEMAS[] = {&GAME, &DISPLAY, &LIMITS, &TS_MATERIAL_SCHEMA,
                                              &ACTION};

int ts_project_material(const TsProject *project, const char *name)
{
    for (size_t i = 0; i < project->materials.count; i++) {
        if (ts_is_word(name, project->materials.items[i].name)) {
            return (int)i;
        }
    }
    return -1;
}

int ts_project_action(const TsProject *project, const char *name)
{
    for (size_t i = 0; i < project->actions.count; i++) {
        if (ts_is_word(name, project->actions.items[i].name)) {
            return (int)i;
        }
    }
    return -1;
}

static const char *keep(TsProject *project, char *text)
{
    const char *kept = ts_arena_strdup(&project->arena, text);
    free(text);
    return kept;
}

static bool keep_text(TsFieldReader *reader, const TsField *field, const char *text, void *slot)
{
    const char **kept = slot;
    if (ts_field_is_path(field)) {
        *kept = *text ? keep(reader->context, ts_path_resolve(reader->file, text)) : NULL;
    } else {
        *kept = keep(reader->context, ts_strdup(text));
    }
    return true;
}

/* The name of a material or an action, which runs and lists must be able to spell. */
static const char *item_name(const TsFieldReader *reader, const TsXmlNode *element)
{
    const char *name = ts_xml_get(element, "name");
    if (!name || !*name || strpbrk(name, " \t\r\n,.#")) {
        ts_report_add(reader->report, TS_ERROR, reader->file, element->line,
                      _("<%s> needs a name that is one word"), element->name);
        return NULL;
    }
    return name;
}

static bool has_room(const TsFieldReader *reader, const TsXmlNode *element, size_t count, int most)
{
    return count < (size_t)most ||
           ts_fail(reader->report, reader->file, element->line,
                   _("a project has at most %d of <%s>, the standard ones included"), most,
                   element->name);
}

static void *find_material(TsProject *project, TsFieldReader *reader, const TsXmlNode *element)
{
    const char *name = item_name(reader, element);
    int known = name ? ts_project_material(project, name) : -1;
    if (known >= 0) {
        return &project->materials.items[known];
    }
    if (!name || !has_room(reader, element, project->materials.count, TS_MOST_MATERIALS)) {
        return NULL;
    }
    TsMaterial material = {.name = ""};
    ts_field_read_defaults(reader, &material);
    ts_array_push(&project->materials, material);
    return &project->materials.items[project->materials.count - 1];
}

static void *find_action(TsProject *project, TsFieldReader *reader, const TsXmlNode *element)
{
    const char *name = item_name(reader, element);
    int known = name ? ts_project_action(project, name) : -1;
    if (known >= 0) {
        return &project->actions.items[known];
    }
    if (!name || !has_room(reader, element, project->actions.count, TS_MOST_ACTIONS)) {
        return NULL;
    }
    ts_array_push(&project->actions, (TsAction){""});
    return &project->actions.items[project->actions.count - 1];
}

static bool read_element(TsProject *project, TsFieldReader *reader, const TsXmlNode *element)
{
    if (ts_equal(element->name, "variable") || ts_equal(element->name, "dialogue")) {
        return true;
    }
    TsNearest nearest = {.wanted = element->name};
    for (size_t i = 0; i < TS_COUNT(TS_PROJECT_SCHEMAS); i++) {
        reader->schema = TS_PROJECT_SCHEMAS[i];
        if (strcmp(reader->schema->name, element->name) != 0) {
            ts_nearest_offer(&nearest, reader->schema->name);
            continue;
        }
        void *object = project;
        project->game_line = reader->schema == &GAME ? element->line : project->game_line;
        if (reader->schema == &TS_MATERIAL_SCHEMA) {
            object = find_material(project, reader, element);
        } else if (reader->schema == &ACTION) {
            object = find_action(project, reader, element);
        }
        return object && ts_design_read_fields(reader, element, object);
    }
    ts_warn(reader->report, reader->file, element->line, _("<%s> means nothing in a project%s"),
            element->name, ts_nearest_hint(&nearest).text);
    return true;
}

static bool read_settings(TsProject *project, const char *path, TsXml **kept, TsReport *report)
{
    TsXml *xml = *kept = ts_design_load(project->files, path, TS_DESIGN_PROJECT, report);
    if (!xml) {
        return false;
    }
    TsFieldReader reader = {report, path, .resolve = keep_text, .context = project};
    bool good = true;
    for (const TsXmlNode *element = xml->root->first; element; element = element->next) {
        good &= read_element(project, &reader, element);
    }
    return good;
}

static int by_stem(const void *a, const void *b)
{
    return strcmp(ts_path_name(*(char *const *)a), ts_path_name(*(char *const *)b));
}

static bool list_prefabs(TsProject *project, const char *folder, TsReport *report)
{
    TsStrings paths = {0};
    ts_files_list(project->files, folder, TS_PREFAB_EXTENSION, &paths);
    ts_sort(paths.items, paths.count, sizeof *paths.items, by_stem);
    bool good = true;
    for (size_t i = 0; i < paths.count; i++) {
        char *name = ts_path_stem(paths.items[i]);
        const char *first = ts_table_get(&project->prefabs, name);
        if (!first) {
            ts_table_set(&project->prefabs, name, ts_strdup(paths.items[i]));
        } else if (!ts_path_is_standard(folder)) {
            good = ts_fail(report, paths.items[i], 0,
                           _("the prefab name \"%s\" is already taken by %s"), name, first);
        }
        free(name);
    }
    ts_strings_free(&paths);
    return good;
}

bool ts_project_is_named_by(const TsFiles *files, const char *path)
{
    return ts_files_kind(files, path) == TS_FILE_FOLDER ||
           ts_equal_any_case(ts_path_name(path), TS_PROJECT_FILE);
}

char *ts_project_locate(const TsFiles *files, const char *path)
{
    if (ts_equal_any_case(ts_path_name(path), TS_PROJECT_FILE)) {
        return ts_path_clean(path);
    }
    bool is_folder = ts_files_kind(files, path) == TS_FILE_FOLDER;
    char *folder = is_folder ? ts_path_clean(path) : ts_path_folder(path);
    for (;;) {
        char *candidate = ts_path_join(folder, TS_PROJECT_FILE);
        char *absolute = ts_disk_absolute(folder);
        bool at_top = !*ts_path_name(absolute);
        char *parent = ts_path_folder(folder);
        free(absolute);
        free(folder);
        folder = parent;
        if (ts_files_kind(files, candidate) != TS_FILE_NONE) {
            free(folder);
            return candidate;
        }
        free(candidate);
        if (at_top) {
            free(folder);
            return NULL;
        }
    }
}

static bool read_project(TsProject *project, const char *path, TsReport *report)
{
    const TsSchema *const sections[] = {&DISPLAY, &LIMITS};
    for (size_t i = 0; i < TS_COUNT(sections); i++) {
        ts_field_read_defaults(&(TsFieldReader){.schema = sections[i]}, project);
    }
    if (!read_settings(project, TS_STANDARD_ROOT TS_PROJECT_FILE, &project->standard_xml, report)) {
        return false;
    }
    project->first_map = NULL;
    project->path = keep(project, ts_project_locate(project->files, path));
    if (!project->path && ts_files_kind(project->files, path) == TS_FILE_FOLDER) {
        return ts_fail(report, path, 0, _("this folder is not a project: it has no %s"),
                       TS_PROJECT_FILE);
    }
    if (project->path) {
        project->folder = keep(project, ts_path_folder(project->path));
        if (!read_settings(project, project->path, &project->xml, report) ||
            !list_prefabs(project, project->folder, report)) {
            return false;
        }
    }
    return list_prefabs(project, TS_STANDARD_ROOT, report);
}

TsProject *ts_project_open(const TsFiles *files, const char *path, TsReport *report)
{
    TsProject *project = TS_NEW(TsProject);
    project->files = files;
    if (!read_project(project, path, report)) {
        ts_project_free(project);
        return NULL;
    }
    return project;
}

TsProject *ts_project_share(TsProject *project)
{
    atomic_fetch_add(&project->sharers, 1);
    return project;
}

void ts_project_free(TsProject *project)
{
    if (project && atomic_fetch_sub(&project->sharers, 1) == 0) {
        ts_array_free(&project->materials);
        ts_array_free(&project->actions);
        ts_xml_free(project->standard_xml);
        ts_xml_free(project->xml);
        ts_table_free(&project->prefabs, free);
        ts_arena_free(&project->arena);
        free(project);
    }
}
