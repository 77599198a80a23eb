/* Makes a template of an object of a map. */
#ifndef TS_EDITOR_DOCUMENT_TEMPLATE_FILE_H
#define TS_EDITOR_DOCUMENT_TEMPLATE_FILE_H

#include "map/map.h"

/* The object with all that its template gives it, but for the tile, as its own. */
TsObject ts_object_self_contained(TsMap *map, TsObject object);

bool ts_template_write(TsMap *map, const TsObject *object, const char *path, TsReport *report);

/* Its properties that hold a reference to an object. An id means nothing in another map, so a
 * template has them blank, and they are for the instance to keep. */
TsProperties ts_object_references(TsMap *map, const TsObject *object);

#endif
