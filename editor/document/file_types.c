#include "editor/document/file_types.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/design_document.h"
#include "editor/document/map_document.h"
#include "editor/document/script_document.h"
#include "editor/document/tileset_document.h"
#include "editor/document/world_document.h"

typedef TsDocument *(*Reader)(TsAssets *assets, const char *path, TsReport *report);

static TsDocument *read_design(TsAssets *assets, const char *path, TsReport *report)
{
    TsDesignKind kind =
        ts_path_has_extension(path, TS_PREFAB_EXTENSION) ? TS_DESIGN_PREFAB : TS_DESIGN_BRAIN;
    TsXml *xml = ts_design_load(ts_assets_files(assets), path, kind, report);
    return xml ? TS_DOCUMENT(ts_design_document_new(xml, kind)) : NULL;
}

static TsDocument *read_project(TsAssets *assets, const char *path, TsReport *report)
{
    if (ts_path_is_standard(path)) {
        ts_report_add(report, TS_ERROR, path, 0,
                      _("the standard settings are shown among each project's own"));
        return NULL;
    }
    TsXml *xml = ts_design_load(ts_assets_files(assets), path, TS_DESIGN_PROJECT, report);
    return xml ? TS_DOCUMENT(ts_design_document_new(xml, TS_DESIGN_PROJECT)) : NULL;
}

static TsDocument *read_script(TsAssets *assets, const char *path, TsReport *report)
{
    return TS_DOCUMENT(ts_script_document_read(ts_assets_files(assets), path, report));
}

static TsDocument *read_tiled(TsAssets *assets, const char *path, TsReport *report)
{
    TsTiledFile *file = ts_tiled_load(assets, path, TS_TILED_ANY, report);
    if (!file) {
        return NULL;
    }
    switch (file->kind) {
    case TS_TILED_MAP:
        return TS_DOCUMENT(ts_map_document_new(file->root, true));
    case TS_TILED_TILESET:
        return TS_DOCUMENT(ts_tileset_document_new(file->root));
    case TS_TILED_WORLD:
        return TS_DOCUMENT(ts_world_document_new(file));
    default:
        ts_report_add(report, TS_ERROR, path, 0, _("this is not a map, a tileset or a world"));
        ts_tiled_free(file);
        return NULL;
    }
}

static const struct {
    const char *patterns;
    Reader read; /* NULL for what has no document, unless its content shows otherwise */
} TYPES[] = {
    [TS_FILE_TYPE_MAP] = {"*.tmx *.tmj", read_tiled},
    [TS_FILE_TYPE_PREFAB] = {"*" TS_PREFAB_EXTENSION, read_design},
    [TS_FILE_TYPE_BRAIN] = {"*" TS_BRAIN_EXTENSION, read_design},
    [TS_FILE_TYPE_TILESET] = {"*.tsx *.tsj", read_tiled},
    [TS_FILE_TYPE_WORLD] = {"*.world", read_tiled},
    [TS_FILE_TYPE_TEMPLATE] = {"*.tx *.tj"},
    [TS_FILE_TYPE_SOUND] = {"*.wav *.ogg"},
    [TS_FILE_TYPE_IMAGE] = {"*.png *.jpg *.jpeg *.bmp *.gif"},
    [TS_FILE_TYPE_FONT] = {"*.ttf *.otf *.ttc"},
    [TS_FILE_TYPE_TRANSLATION] = {"*.po"},
    [TS_FILE_TYPE_SCRIPT] = {"*.lua", read_script},
    [TS_FILE_TYPE_PROJECT] = {"*.tilestage", read_project},
    [TS_FILE_TYPE_OTHER] = {"*"},
};

TsFileType ts_file_type(const char *path)
{
    const char *extension = ts_path_extension(path);
    size_t length = strlen(extension);
    for (TsFileType type = 0; type < TS_FILE_TYPE_OTHER; type++) {
        for (const char *dot = TYPES[type].patterns; (dot = strchr(dot, '.')); dot++) {
            if (strcspn(dot, " ") == length && g_ascii_strncasecmp(dot, extension, length) == 0) {
                return type;
            }
        }
    }
    return TS_FILE_TYPE_OTHER;
}

TsFileType ts_document_type(TsDocument *document)
{
    const TsTiledFile *file = ts_document_tiled_file(document);
    if (!file) {
        return TS_IS_SCRIPT_DOCUMENT(document) ? TS_FILE_TYPE_SCRIPT : ts_file_type(document->path);
    }
    if (file->kind == TS_TILED_MAP) {
        return TS_FILE_TYPE_MAP;
    }
    return file->kind == TS_TILED_TILESET ? TS_FILE_TYPE_TILESET : TS_FILE_TYPE_WORLD;
}

bool ts_file_has_document(const char *path)
{
    return TYPES[ts_file_type(path)].read || ts_path_has_extension(path, ".json") ||
           ts_path_has_extension(path, ".xml");
}

const char *ts_file_patterns(TsFileType type)
{
    return TYPES[type].patterns;
}

TsDocument *ts_document_read(TsAssets *assets, const char *path, TsReport *report)
{
    TsFileMark mark = ts_file_mark_with_digest(path);
    Reader read = TYPES[ts_file_type(path)].read;
    TsDocument *document = (read ? read : read_tiled)(assets, path, report);
    if (document) {
        document->mark = mark;
    }
    return document;
}

TsTiledFile *ts_document_tiled_file(TsDocument *document)
{
    if (TS_IS_MAP_DOCUMENT(document)) {
        return ts_map_document_map(TS_MAP_DOCUMENT(document))->file;
    }
    if (TS_IS_TILESET_DOCUMENT(document)) {
        return ts_tileset_document_tileset(TS_TILESET_DOCUMENT(document))->file;
    }
    return TS_IS_WORLD_DOCUMENT(document) ? ts_world_document_file(TS_WORLD_DOCUMENT(document))
                                          : NULL;
}

bool ts_document_store(TsDocument *document, const char *path, TsReport *report)
{
    const TsTiledFile *file = ts_document_tiled_file(document);
    if (file) {
        return ts_tiled_save(file, path, report);
    }
    TsBuffer content = {0};
    ts_document_write(document, path, &content);
    bool written = ts_disk_write_buffer(path, &content, report);
    ts_buffer_free(&content);
    return written;
}
