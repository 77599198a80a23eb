#include "editor/verify/unused.h"

#include "base/i18n.h"
#include "base/pack.h"
#include "base/path.h"
#include "brain/brain.h"
#include "brain/script.h"
#include "editor/document/file_types.h"
#include "map/references.h"
#include "sim/vocabulary.h"

typedef struct File {
    TsTable named;     /* absolute paths to File */
    bool is_tool;      /* designers use it, though the game does not */
    bool is_candidate; /* it could be warned of */
    bool lacks_prefab; /* it names one that is not there, or cannot be loaded */
    bool is_reached, is_named_by_unused, is_tried;
} File;

static File *file_at(TsUses *uses, const char *path)
{
    g_autofree char *absolute = ts_disk_absolute(path);
    File *file = ts_table_get(&uses->files, absolute);
    if (!file) {
        file = TS_NEW(File);
        ts_table_set(&uses->files, absolute, file);
    }
    return file;
}

static void note(TsUses *uses, const char *user, const char *path)
{
    if (user && path && !ts_equal(user, path)) {
        ts_table_set(&file_at(uses, user)->named, path, file_at(uses, path));
    }
}

void ts_uses_mention(TsUses *uses, const TsProject *project, const TsMention *mention)
{
    if (mention->field->referent == TS_REFERS_TO_PREFAB) {
        const char *path = ts_table_get(&project->prefabs, mention->text);
        note(uses, mention->file, path);
        if (!path && mention->file && *mention->text) {
            file_at(uses, mention->file)->lacks_prefab = true;
        }
    } else if (ts_field_is_path(mention->field)) {
        g_autofree char *path = ts_path_resolve(mention->file, mention->text);
        note(uses, mention->file, path);
    }
}

static void note_brain(TsUses *uses, const char *user, const TsBrain *brain)
{
    const char *last = NULL;
    for (size_t i = 0; brain && i < brain->nodes.count + brain->states.count; i++) {
        const char *file = i < brain->nodes.count
                               ? brain->nodes.items[i]->file
                               : brain->states.items[i - brain->nodes.count]->file;
        if (file != last) {
            note(uses, user, last = file);
        }
    }
}

void ts_uses_content(TsUses *uses, const TsContent *content)
{
    const TsProject *project = content->project;
    for (size_t i = 0; i < content->names.texts.count; i++) {
        TsName name = ts_names_find(&content->names, content->names.texts.items[i]);
        const TsBrain *brain = ts_content_brain(content, name);
        const TsDialogue *dialogue = ts_content_dialogue(content, name);
        note_brain(uses, brain ? brain->path : NULL, brain);
        note_brain(uses, project->path, dialogue ? dialogue->brain : NULL);
    }
    TsIndex seen = {0};
    for (size_t i = 0; content->map && i < content->placements.count; i++) {
        TsName name = content->archetypes.items[content->placements.items[i].archetype]->prefab;
        if (!ts_index_find(&seen, name)) {
            ts_index_set(&seen, name, 0);
            note(uses, content->map->file->path,
                 ts_table_get(&project->prefabs, ts_names_text(&content->names, name)));
        }
    }
    ts_index_free(&seen);
}

bool ts_map_is_of_rules(const TsMap *map)
{
    bool has_input = false;
    bool has_output = false;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        bool names_target = strchr(layer->name, '_') != NULL;
        has_input |= names_target && g_ascii_strncasecmp(layer->name, "input", 5) == 0;
        has_output |= names_target && g_ascii_strncasecmp(layer->name, "output", 6) == 0;
    }
    return has_input && has_output;
}

void ts_uses_tiled(TsUses *uses, const TsTiledFile *file)
{
    TsStrings paths = {0};
    ts_tiled_list_references(file, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        note(uses, file->path, paths.items[i]);
    }
    ts_strings_free(&paths);
    file_at(uses, file->path)->is_tool |=
        file->kind == TS_TILED_TEMPLATE ||
        (file->kind == TS_TILED_MAP && ts_map_is_of_rules(file->root));
}

typedef struct Reading {
    TsUses *uses;
    const TsProject *project;
    const char *path;
} Reading;

/* As in the game, a script has every prefab whose name it spells out. */
static void on_literal(void *context, const char *text)
{
    const Reading *reading = context;
    note(reading->uses, reading->path, ts_table_get(&reading->project->prefabs, text));
}

static void note_script(Reading reading)
{
    TsBuffer source = {0};
    TsArena arena = {0};
    if (ts_files_read(reading.project->files, reading.path, &source, NULL)) {
        ts_script_compile(&source, reading.path, on_literal, &reading, &arena, NULL);
    }
    ts_arena_free(&arena);
    ts_buffer_free(&source);
}

static void note_bases(Reading reading)
{
    TsPrefab *prefab = ts_prefab_load(reading.project, &TS_VOCABULARY, reading.path, NULL);
    for (size_t i = 0; prefab && i < prefab->documents.count; i++) {
        note(reading.uses, reading.path, prefab->documents.items[i]->path);
    }
    file_at(reading.uses, reading.path)->lacks_prefab |= !prefab;
    ts_prefab_free(prefab);
}

/* A part that is missing leaves no trace in the compiled brain. */
static void note_parts(TsUses *uses, const char *user, const TsXml *xml)
{
    for (const TsXmlNode *node = xml ? xml->root : NULL; node;
         node = ts_xml_next(xml->root, node)) {
        const char *source = ts_equal(node->name, "use") ? ts_xml_get(node, "source") : NULL;
        g_autofree char *path = source && *source ? ts_path_resolve(user, source) : NULL;
        note(uses, user, path);
    }
}

static void note_brain_file(Reading reading)
{
    TsXml *xml = ts_design_load(reading.project->files, reading.path, TS_DESIGN_BRAIN, NULL);
    note_parts(reading.uses, reading.path, xml);
    ts_xml_free(xml);
}

/* Another project, or an exported game. */
static bool is_foreign(const TsStrings *homes, const char *path)
{
    for (size_t i = 0; i < homes->count; i++) {
        if (ts_path_inside(homes->items[i], path)) {
            return true;
        }
    }
    return false;
}

static void note_files(TsUses *uses, const TsProject *project, const TsStrings *paths)
{
    g_autofree char *bots = ts_path_join(project->folder, "bots");
    g_autofree char *own = ts_path_clean(project->folder);
    TsStrings homes = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = ts_path_name(paths->items[i]);
        g_autofree char *folder = ts_path_folder(paths->items[i]);
        if ((ts_equal(name, TS_PROJECT_FILE) || ts_equal(name, TS_PACK_FILE)) &&
            !ts_equal(folder, own)) {
            ts_array_push(&homes, g_steal_pointer(&folder));
        }
    }
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        TsFileType type = ts_file_type(path);
        File *file = file_at(uses, path);
        file->is_tool |= type == TS_FILE_TYPE_BRAIN && ts_path_inside(bots, path);
        file->is_candidate = type != TS_FILE_TYPE_WORLD && type != TS_FILE_TYPE_PROJECT &&
                             type != TS_FILE_TYPE_OTHER && !is_foreign(&homes, path);
        if (type == TS_FILE_TYPE_SCRIPT) {
            note_script((Reading){uses, project, path});
        } else if (type == TS_FILE_TYPE_PREFAB) {
            note_bases((Reading){uses, project, path});
        } else if (type == TS_FILE_TYPE_BRAIN) {
            note_brain_file((Reading){uses, project, path});
        }
    }
    ts_strings_free(&homes);
}

/* Returns how many of the project's files are reached for the first time. */
static size_t reach(File *start)
{
    TS_ARRAY(File *) ahead = {0};
    size_t count = 0;
    ts_array_push(&ahead, start);
    while (ahead.count) {
        File *file = ahead.items[--ahead.count];
        for (size_t i = 0; !file->is_reached && i < file->named.entries.count; i++) {
            ts_array_push(&ahead, file->named.entries.items[i].value);
        }
        count += !file->is_reached && file->is_candidate;
        file->is_reached = true;
    }
    ts_array_free(&ahead);
    return count;
}

static void reach_from_roots(TsUses *uses, const TsProject *project)
{
    for (size_t i = 0; i < project->mentions.count; i++) {
        const TsMention *mention = &project->mentions.items[i];
        note(uses, project->path, ts_field_is_path(mention->field) ? mention->text : NULL);
    }
    note(uses, project->path, ts_table_get(&project->prefabs, project->player));
    note_parts(uses, project->path, project->xml);
    file_at(uses, project->path)->is_tool = true;
    for (size_t i = 0; i < uses->files.entries.count; i++) {
        File *file = uses->files.entries.items[i].value;
        if (file->is_tool) {
            reach(file);
        }
    }
    for (size_t i = 0; i < uses->files.entries.count; i++) {
        const File *file = uses->files.entries.items[i].value;
        for (size_t j = 0; file->is_candidate && !file->is_reached && j < file->named.entries.count;
             j++) {
            ((File *)file->named.entries.items[j].value)->is_named_by_unused = true;
        }
    }
}

static void warn(File *file, const char *path, TsReport *report)
{
    size_t others = reach(file) - 1;
    const char *cause = ts_file_type(path) == TS_FILE_TYPE_MAP
                            ? _("this map is unused: nothing leads to it")
                            : _("this file is unused: nothing in the game names it");
    g_autofree char *more =
        g_strdup_printf(ts_ngettext("; the same goes for %zu file that it leads to",
                                    "; the same goes for %zu files that it leads to", others),
                        others);
    ts_warn(report, path, 0, "%s%s", cause, others ? more : "");
}

static bool is_medium(const char *path)
{
    TsFileType type = ts_file_type(path);
    return type == TS_FILE_TYPE_IMAGE || type == TS_FILE_TYPE_SOUND || type == TS_FILE_TYPE_FONT;
}

/* Whether it is of a kind that names others, and nothing is left of what it said. */
static bool is_lost(const TsProject *project, const char *path)
{
    if (!ts_file_has_document(path) && ts_file_type(path) != TS_FILE_TYPE_TEMPLATE) {
        return false;
    }
    TsBuffer text = {0};
    bool lost = ts_files_try_read(project->files, path, &text) ||
                (!text.size && ts_file_type(path) != TS_FILE_TYPE_SCRIPT);
    ts_buffer_free(&text);
    return lost;
}

static bool names_lost_file(const File *file, const TsProject *project)
{
    bool found = file->lacks_prefab;
    for (size_t i = 0; !found && i < file->named.entries.count; i++) {
        File *named = file->named.entries.items[i].value;
        found = !named->is_tried && is_lost(project, file->named.entries.items[i].key);
        named->is_tried = true;
    }
    return found;
}

/* Unless `is_complete`, the game may use any file. */
static bool has_gap(const TsUses *uses, const TsProject *project, bool is_complete)
{
    for (size_t i = 0; i < uses->files.entries.count; i++) {
        const File *file = uses->files.entries.items[i].value;
        if ((file->is_reached || !is_complete) && names_lost_file(file, project)) {
            return true;
        }
    }
    return false;
}

static bool has_only_warnings(const TsReport *report)
{
    for (size_t i = 0; report && i < report->problems.count; i++) {
        if (report->problems.items[i].severity != TS_WARNING) {
            return false;
        }
    }
    return true;
}

/* Leaves as candidates only the media that no file could be naming. */
static void narrow_by_text(TsUses *uses, const TsProject *project, const TsStrings *paths)
{
    TS_ARRAY(const char *) suspects = {0};
    for (size_t i = 0; i < paths->count; i++) {
        File *file = file_at(uses, paths->items[i]);
        file->is_candidate &= is_medium(paths->items[i]) && !file->is_reached;
        if (file->is_candidate) {
            ts_array_push(&suspects, paths->items[i]);
        }
    }
    for (size_t i = 0; suspects.count && i < paths->count; i++) {
        TsBuffer text = {0};
        if (!is_medium(paths->items[i]) && ts_file_type(paths->items[i]) != TS_FILE_TYPE_OTHER) {
            ts_files_try_read(project->files, paths->items[i], &text);
            ts_text_to_utf8(&text);
        }
        for (size_t j = suspects.count; j-- > 0;) {
            if (strstr(ts_buffer_text(&text), ts_path_name(suspects.items[j]))) {
                file_at(uses, suspects.items[j])->is_candidate = false;
                ts_array_remove(&suspects, j);
            }
        }
        ts_buffer_free(&text);
    }
    ts_array_free(&suspects);
}

void ts_uses_report(TsUses *uses, const TsProject *project, const TsStrings *paths,
                    bool is_complete, TsReport *report)
{
    note_files(uses, project, paths);
    reach_from_roots(uses, project);
    if (!has_only_warnings(report) && has_gap(uses, project, is_complete)) {
        return;
    }
    if (!is_complete) {
        narrow_by_text(uses, project, paths);
    }
    /* The second round finds those that only name each other. */
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < paths->count; i++) {
            File *file = file_at(uses, paths->items[i]);
            if (file->is_candidate && !file->is_reached && (round || !file->is_named_by_unused)) {
                warn(file, paths->items[i], report);
            }
        }
    }
}

static void free_file(void *file)
{
    ts_table_free(&((File *)file)->named, NULL);
    free(file);
}

void ts_uses_free(TsUses *uses)
{
    ts_table_free(&uses->files, free_file);
}
