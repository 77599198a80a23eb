/* Opens Tiled's files, and follows the references between them. */
#include "map/file.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/xml.h"
#include "map/elements.h"
#include "map/loader.h"
#include "map/project.h"

enum { MOST_REFERENCED_FILES = 1 << 16 };

/* What became of a reference. */
typedef struct Referenced {
    TsTiledFile *file; /* its root is NULL until it has been read */
    char *failure;
} Referenced;

static const char *const KIND_NAMES[] = {
    N_("map"), N_("tileset"), N_("template"), N_("world"), N_("Tiled project"),
};

size_t ts_list_find(const void *list, const void *part)
{
    TsPartList parts;
    memcpy(&parts, list, sizeof parts);
    size_t index = 0;
    while (index < parts.count && parts.items[index] != part) {
        index++;
    }
    return index;
}

void ts_list_open(TsTiledFile *file, void *list, size_t index)
{
    TsPartList parts;
    memcpy(&parts, list, sizeof parts);
    if (parts.count == parts.capacity) {
        parts.capacity = parts.capacity * 2 + 2;
        void **items = TS_ARENA_NEW(&file->arena, void *, parts.capacity);
        ts_copy(items, parts.items, parts.count * sizeof *items);
        parts.items = items;
    }
    ts_array_open(parts.items, parts.count, index, sizeof *parts.items);
    memcpy(list, &parts, sizeof parts);
}

const char *ts_tiled_text(TsTiledFile *file, const char *text)
{
    return ts_arena_strdup(&file->arena, text);
}

const char *ts_tiled_reference(TsTiledFile *file, const char *path)
{
    char *own = ts_disk_absolute(file->path);
    char *folder = ts_path_folder(own);
    char *target = ts_disk_absolute(path);
    char *relative = ts_path_relative(folder, target);
    const char *reference = ts_tiled_text(file, relative);
    free(relative);
    free(target);
    free(folder);
    free(own);
    return reference;
}

TsTiledFile *ts_tiled_new(TsAssets *assets, const char *path, TsTiledKind kind)
{
    TsTiledFile *file = TS_NEW(TsTiledFile);
    file->kind = kind;
    file->path = ts_tiled_text(file, path);
    file->assets = assets;
    file->owner = file;
    return file;
}

TsTiledFile *ts_tiled_referenced(const TsTiledFile *file, size_t index)
{
    return ((const Referenced *)file->referenced.entries.items[index].value)->file;
}

static void free_referenced(void *value)
{
    Referenced *referenced = value;
    ts_tiled_free(referenced->file);
    free(referenced->failure);
    free(referenced);
}

void ts_tiled_free(TsTiledFile *file)
{
    if (!file) {
        return;
    }
    for (size_t i = 0; i < file->grids.count; i++) {
        ts_cells_free(file->grids.items[i]);
    }
    ts_table_free(&file->referenced, free_referenced);
    ts_array_free(&file->objects);
    ts_index_free(&file->object_ids);
    ts_xml_free(file->xml);
    ts_json_free(file->json);
    ts_arena_free(&file->arena);
    free(file);
}

/* Passes over byte order marks, and the zero bytes of UTF-16. */
static bool is_json(const TsBuffer *source, const char *path)
{
    for (size_t i = 0; i < source->size; i++) {
        char byte = source->data[i];
        if (byte == '{' || byte == '<') {
            return byte == '{';
        }
        if ((unsigned char)byte < 0x80 && byte && !ts_is_space(byte)) {
            break;
        }
    }
    return ts_tiled_is_json_name(path);
}

/* Old files have no "type". */
static TsTiledKind kind_of_json(const TsJson *root)
{
    static const char *const TELLING_KEYS[][2] = {
        {"layers", "orientation"}, {"tilewidth", "tiles"},       {"object", "object"},
        {"maps", "patterns"},      {"folders", "propertyTypes"},
    };
    for (TsTiledKind kind = 0; kind < TS_TILED_ANY; kind++) {
        if (ts_equal(ts_json_text(root, "type"), ts_root_element(kind)->json_type)) {
            return kind;
        }
    }
    for (TsTiledKind kind = 0; kind < TS_TILED_ANY; kind++) {
        if (ts_json_get(root, TELLING_KEYS[kind][0]) || ts_json_get(root, TELLING_KEYS[kind][1])) {
            return kind;
        }
    }
    return TS_TILED_ANY;
}

static TsTiledKind kind_of_xml(const TsXmlNode *root)
{
    TsTiledKind kind = 0;
    while (kind < TS_TILED_ANY && !ts_equal(root->name, ts_root_element(kind)->name)) {
        kind++;
    }
    return kind;
}

static bool parse(TsTiledFile *file, TsBuffer *source, TsReport *report)
{
    if (is_json(source, file->path)) {
        file->json = ts_json_parse(source, file->path, report);
    } else {
        file->xml = ts_xml_parse(source, file->path, report);
    }
    if (!file->json && !file->xml) {
        return false;
    }
    TsTiledKind found = file->xml ? kind_of_xml(file->xml->root) : kind_of_json(file->json->root);
    int line = file->xml ? file->xml->root->line : file->json->root->line;
    if (found == TS_TILED_ANY) {
        return ts_fail(report, file->path, line, _("this is not one of Tiled's files"));
    }
    if (file->kind != TS_TILED_ANY && file->kind != found) {
        return ts_fail(report, file->path, line, _("this is a %s, not a %s"), _(KIND_NAMES[found]),
                       _(KIND_NAMES[file->kind]));
    }
    file->kind = found;
    return true;
}

static bool read_root(TsTiledFile *file, TsReport *report)
{
    const TsElement *element = ts_root_element(file->kind);
    TsLoader loader = {.file = file, .report = report};
    void *root = ts_part_new(file, element);
    bool read =
        file->xml ? ts_read_xml(&loader, element, root) : ts_read_json(&loader, element, root);
    file->root = read ? root : NULL;
    return read;
}

TsTiledFile *ts_tiled_load(TsAssets *assets, const char *path, TsTiledKind kind, TsReport *report)
{
    TsTiledFile *file = ts_tiled_new(assets, path, kind);
    TsBuffer source = {0};
    bool parsed = ts_files_read(ts_assets_files(assets), path, &source, report) &&
                  parse(file, &source, report);
    if (parsed && file->kind < TS_TILED_WORLD) {
        file->project = ts_tiled_project_find(file, report);
    }
    if (!parsed || !read_root(file, report)) {
        ts_tiled_free(file);
        return NULL;
    }
    return file;
}

/* Links to folders can give a few files endless names. */
static const char *limit_reached(const TsTiledFile *owner)
{
    if (owner->depth == TS_LIMIT_NESTING) {
        return _("references are nested deeper than the limit of 256 levels");
    }
    return owner->referenced.entries.count > MOST_REFERENCED_FILES
               ? _("references lead to more files than the limit of 65,536")
               : NULL;
}

static void read_referenced(TsTiledFile *owner, Referenced *referenced, TsReport *report)
{
    TsTiledFile *file = referenced->file;
    file->owner = owner;
    file->project = owner->project;
    TsBuffer source = {0};
    const char *failure = limit_reached(owner);
    failure =
        failure ? failure : ts_files_try_read(ts_assets_files(file->assets), file->path, &source);
    owner->depth++;
    if (!failure && !(parse(file, &source, report) && read_root(file, report))) {
        failure = _("the file has errors");
    }
    owner->depth--;
    referenced->failure = ts_strdup(failure);
}

static Referenced *find_referenced(TsTiledFile *from, const char *path, TsTiledKind kind,
                                   TsReport *report)
{
    TsTiledFile *owner = from->owner;
    char *key = ts_format("%d%s", (int)kind, path);
    Referenced *referenced = ts_table_get(&owner->referenced, key);
    if (!referenced) {
        referenced = TS_NEW(Referenced);
        referenced->file = ts_tiled_new(owner->assets, path, kind);
        ts_table_set(&owner->referenced, key, referenced);
        read_referenced(owner, referenced, report);
    }
    free(key);
    return referenced;
}

void ts_tiled_reread(TsTiledFile *from, const char *path, TsTiledKind kind)
{
    TsTable *referenced = &from->owner->referenced;
    char *key = ts_format("%d%s", (int)kind, path);
    char *retired = ts_format("-%zu", referenced->entries.count);
    if (ts_table_get(referenced, key)) {
        Referenced *fresh = TS_NEW(Referenced);
        fresh->file = ts_tiled_new(from->assets, path, kind);
        ts_table_set(referenced, retired, ts_table_set(referenced, key, fresh));
        read_referenced(from->owner, fresh, NULL);
    }
    free(retired);
    free(key);
}

void *ts_tiled_follow(TsTiledFile *from, const char *reference, TsTiledKind kind, TsReport *report,
                      int line)
{
    char *path = ts_path_resolve(from->path, reference);
    const Referenced *referenced = find_referenced(from, path, kind, report);
    void *root = referenced->file->root;
    if (referenced->failure) {
        ts_missing(report, from->path, line, _("cannot use the %s \"%s\": %s"), _(KIND_NAMES[kind]),
                   path, referenced->failure);
    } else if (!root) {
        ts_report_add(report, TS_ERROR, from->path, line,
                      _("references form a cycle: \"%s\" leads back to this file"), path);
    }
    free(path);
    return root;
}
