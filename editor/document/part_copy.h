/* Copies parts from one of Tiled's files into another, with all that they hold. References are
 * written anew for the file that they come to. */
#ifndef TS_EDITOR_DOCUMENT_PART_COPY_H
#define TS_EDITOR_DOCUMENT_PART_COPY_H

#include "map/map.h"

typedef struct TsCopier {
    const TsTiledFile *from;
    TsTiledFile *to;
    bool absolute; /* references are full paths, for a file that has no place of its own */
    TsReport *report;
} TsCopier;

/* It is detached, and keeps its id and gid. */
TsObject *ts_copy_object(const TsCopier *copier, const TsObject *object);

/* It keeps its first gid. An embedded tileset is copied, and any other is read again. */
TsTilesetLink *ts_copy_link(const TsCopier *copier, const TsTilesetLink *link);

/* Gives a new tileset all that another has. */
void ts_copy_tileset(const TsCopier *copier, TsTileset *to, const TsTileset *from);

TsProperty *ts_copy_property(const TsCopier *copier, const TsProperty *property);

#endif
