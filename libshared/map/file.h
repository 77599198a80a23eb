/* What maps, tilesets and templates have in common: each is the root of a TsTiledFile, which owns
 * every part of it and the files that it refers to. Parts never move, and live as long as the file
 * even when they are detached, so an undo step may simply put one back.
 *
 * To edit, assign to fields. Each part remembers the element that it was read from, and the writer
 * reuses that spelling wherever the value equals the source's, so restoring the values restores the
 * bytes. Text fields are never NULL, and new text must come from ts_tiled_text or be a literal. */
#ifndef TS_MAP_FILE_H
#define TS_MAP_FILE_H

#include <stdatomic.h>

#include "asset/assets.h"
#include "base/arena.h"

/* The first field of every part. */
typedef struct TsOrigin {
    const char *file; /* for messages; also what the part's references are relative to */
    int32_t line;     /* 0 for a part that was added */
    uint32_t spelled; /* these two are the writer's */
    const void *node;
} TsOrigin;

/* A list of parts, stored in the file's arena. ts_array_remove works on it. */
#define TS_LIST(Type) TS_ARRAY(Type *)

#define ts_list_insert(file, list, index, part)                                                    \
    ((void)(ts_list_open(file, list, index), (list)->items[index] = (part), (list)->count++))

/* The place of `part`, or the list's count when it is absent. */
size_t ts_list_find(const void *list, const void *part);

typedef enum TsTiledKind {
    TS_TILED_MAP,
    TS_TILED_TILESET,
    TS_TILED_TEMPLATE,
    TS_TILED_WORLD,
    TS_TILED_PROJECT,
    TS_TILED_ANY,
} TsTiledKind;

typedef struct TsTiledFile TsTiledFile;

struct TsTiledFile {
    TsTiledKind kind;
    void *root;       /* a TsMap, TsTileset, TsTemplate, TsMapWorld or TsTiledProject */
    const char *path; /* as loaded. Saving elsewhere does not change it: see ts_tiled_write */
    TsAssets *assets;
    const struct TsTiledProject *project; /* gives custom classes and enums; may be NULL */

    /* The rest is private to this folder. */
    TsArena arena;
    struct TsXml *xml;
    struct TsJsonFile *json;
    TsTiledFile *owner; /* the file that was asked for, which may be this one */
    TsTable referenced;
    int depth; /* of references being followed */
    TS_LIST(struct TsCells) grids;
    TS_ARRAY(struct TsObject *)
    objects; /* all that were ever attached, found through `object_ids` */
    TsIndex object_ids;
};

/* Reads XML or JSON, whichever the file holds, with all that it refers to. A reference that is
 * unusable gets a placeholder, and is saved as it was read. It is reported as missing; if the file
 * is there but malformed, its own errors are reported too. */
TsTiledFile *ts_tiled_load(TsAssets *assets, const char *path, TsTiledKind kind, TsReport *report);
void ts_tiled_free(TsTiledFile *file);

/* Whether a name ends in one of Tiled's own extensions, which `.json` and `.xml` are not. */
bool ts_tiled_has_extension(const char *path);

/* Whether ts_tiled_write takes a name to mean JSON. */
bool ts_tiled_is_json_name(const char *path);

/* Appends the file as it should stand at `path`: as JSON or XML, whichever the extension means, and
 * with relative references rewritten for that folder. False when the result must not be saved: it
 * is past a limit, or lacks an embedded image, which JSON has no place for. */
bool ts_tiled_write(const TsTiledFile *file, const char *path, TsBuffer *out);

/* ts_tiled_write, then an atomic save. */
bool ts_tiled_save(const TsTiledFile *file, const char *path, TsReport *report);

/* The same, but it fails soon after another thread sets `cancelled`, unless the file is already
 * being replaced. */
bool ts_tiled_save_unless(const TsTiledFile *file, const char *path, const atomic_bool *cancelled,
                          TsReport *report);

/* A copy that lives as long as the file. */
const char *ts_tiled_text(TsTiledFile *file, const char *text);

/* The same, of the reference by which the file names `path`. */
const char *ts_tiled_reference(TsTiledFile *file, const char *path);

/* Serves ts_list_insert. */
void ts_list_open(TsTiledFile *file, void *list, size_t index);

#endif
