/* Decodes the images, fonts and sounds that files mention, each from end to end. */
#ifndef TS_EDITOR_VERIFY_MEDIA_H
#define TS_EDITOR_VERIFY_MEDIA_H

#include "asset/assets.h"
#include "design/project.h"

typedef struct TsMedia {
    TsAssets *assets;
    TsTable sounds; /* that were decoded; ts_table_free it */
} TsMedia;

/* `path` is what the mention resolves to. Files of other kinds, and absent ones, are passed over.
 */
void ts_check_media(TsMedia *media, const TsMention *mention, const char *path, TsReport *report);

#endif
