/* Decodes the images, fonts and sounds that files mention, each from end to end. */
#ifndef TS_EDITOR_VERIFY_MEDIA_H
#define TS_EDITOR_VERIFY_MEDIA_H

#include "asset/assets.h"
#include "design/project.h"

/* What decoding has shown of each sound, for as long as its file stays the same. A zeroed one is
 * empty. */
typedef struct TsSoundVerdicts {
    TsTable by_path;
} TsSoundVerdicts;

void ts_sound_verdicts_free(TsSoundVerdicts *verdicts);

typedef struct TsMedia {
    TsAssets *assets;
    TsSoundVerdicts *sounds;
} TsMedia;

/* `path` is what the mention resolves to. Files of other kinds, and absent ones, are passed over.
 */
void ts_check_media(TsMedia *media, const TsMention *mention, const char *path, TsReport *report);

#endif
