/* What the XML and JSON readers share: making parts, taking values, and finishing each kind of part
 * once it has been read. */
#ifndef TS_MAP_LOADER_H
#define TS_MAP_LOADER_H

#include "map/schema.h"

struct TsLoader {
    TsTiledFile *file;
    TsReport *report;
    uint64_t cell_count;
    size_t object_count;
    const TsObject *object; /* the one that is being read, or NULL */
    struct TsXmlNames *names;
};

#define ts_refuse(loader, line, ...)                                                               \
    ts_fail((loader)->report, (loader)->file->path, line, __VA_ARGS__)

/* Each fills `root`, which has its defaults, from the file's tree. */
bool ts_read_xml(TsLoader *loader, const TsElement *element, void *root);
bool ts_read_json(TsLoader *loader, const TsElement *element, void *root);

TsTiledFile *ts_tiled_new(TsAssets *assets, const char *path, TsTiledKind kind);

/* The root of the file that a reference leads to, read once for its owner. NULL when unusable. */
void *ts_tiled_follow(TsTiledFile *from, const char *reference, TsTiledKind kind, TsReport *report,
                      int line);

/* Reads a file again, if it was followed. Parts that use the old reading keep it. */
void ts_tiled_reread(TsTiledFile *from, const char *path, TsTiledKind kind);

/* Each of the `file->referenced.entries.count` files that it has followed. */
TsTiledFile *ts_tiled_referenced(const TsTiledFile *file, size_t index);

/* These return NULL, having said so, when memory runs out. */

/* Adds a new part of `element`, which for a layer is one of the kinds, to a LIST member. */
void *ts_loader_add(TsLoader *loader, const TsMember *member, const TsElement *element, void *part,
                    int line);

/* The part that a PART or SHAPE member describes, made if it is held by a pointer. */
void *ts_loader_open(TsLoader *loader, const TsMember *member, void *part, int line);

void *ts_loader_take(TsLoader *loader, size_t count, size_t size, int line);
const char *ts_loader_keep(TsLoader *loader, TsSlice text, int line);
bool ts_loader_append(TsLoader *loader, void *list, const void *item, int line);

/* Sets a value from its text. False when the text is so wrong that the file is refused. */
bool ts_loader_set(TsLoader *loader, const TsMember *member, void *part, const char *text,
                   int line);

/* Notes where a part came from, and runs its element's `finish`. */
bool ts_loader_finish(TsLoader *loader, const TsElement *element, void *part, TsOrigin origin);

/* Sets `link->image`. `owner` is blamed when the link has no element of its own. */
void ts_image_link_resolve(TsImageLink *link, TsAssets *assets, TsOrigin owner, TsReport *report);

/* Makes ts_map_object find it. */
bool ts_tiled_index_object(TsTiledFile *file, TsObject *object);

bool ts_finish_property(TsLoader *loader, void *part);
bool ts_finish_object(TsLoader *loader, void *part);
bool ts_finish_tile_layer(TsLoader *loader, void *part);
bool ts_finish_object_layer(TsLoader *loader, void *part);
bool ts_finish_image_layer(TsLoader *loader, void *part);
bool ts_finish_group(TsLoader *loader, void *part);
bool ts_finish_tileset(TsLoader *loader, void *part);
bool ts_finish_tileset_link(TsLoader *loader, void *part);
bool ts_finish_template(TsLoader *loader, void *part);
bool ts_finish_map(TsLoader *loader, void *part);

#endif
