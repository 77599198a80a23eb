/* The kinds of file that the editor knows, and how each becomes a document. A new kind is one entry
 * in this module's table. */
#ifndef TS_EDITOR_DOCUMENT_FILE_TYPES_H
#define TS_EDITOR_DOCUMENT_FILE_TYPES_H

#include "editor/document/document.h"
#include "map/file.h"

typedef enum TsFileType {
    TS_FILE_TYPE_MAP,
    TS_FILE_TYPE_PREFAB,
    TS_FILE_TYPE_BRAIN,
    TS_FILE_TYPE_TILESET,
    TS_FILE_TYPE_WORLD,
    TS_FILE_TYPE_TEMPLATE,
    TS_FILE_TYPE_SOUND,
    TS_FILE_TYPE_IMAGE,
    TS_FILE_TYPE_FONT,
    TS_FILE_TYPE_TRANSLATION,
    TS_FILE_TYPE_SCRIPT,
    TS_FILE_TYPE_PROJECT,
    TS_FILE_TYPE_OTHER,
} TsFileType;

/* Judged by the extension alone. */
TsFileType ts_file_type(const char *path);

/* Judged by the document, since a map or a tileset may be called `.json` or `.xml`. */
TsFileType ts_document_type(TsDocument *document);

/* Whether a file of that name may be opened as a document. */
bool ts_file_has_document(const char *path);

/* Such as "*.tmx *.tmj". */
const char *ts_file_patterns(TsFileType type);

/* NULL on failure. It touches nothing but `assets`, so it may run in a thread that has its own. */
TsDocument *ts_document_read(TsAssets *assets, const char *path, TsReport *report);

/* NULL for a document that is none of Tiled's. */
TsTiledFile *ts_document_tiled_file(TsDocument *document);

/* Writes it atomically, and leaves the document as it is. */
bool ts_document_store(TsDocument *document, const char *path, TsReport *report);

#endif
