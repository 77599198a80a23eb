/* What an exported game is called, and its icon. */
#ifndef TS_EDITOR_EXPORT_BRANDING_H
#define TS_EDITOR_EXPORT_BRANDING_H

#include "asset/image.h"
#include "design/project.h"

typedef struct TsBranding {
    char *title, *version; /* valid UTF-8 */
    char *name;            /* the title as a file's name that every system and shell takes */
    TsImage icon;
} TsBranding;

/* NULL when it has only the standard project's. */
const char *ts_own_title(const TsProject *project);

/* To g_free. */
char *ts_file_name_for(const char *title);

bool ts_branding_init(TsBranding *branding, const TsProject *project, TsReport *report);
void ts_branding_free(TsBranding *branding);

/* The icon, centred in a square. Release it. */
TsImage ts_branding_icon(const TsBranding *branding, int32_t side);
void ts_branding_write_icon(const TsBranding *branding, TsBuffer *png);

#endif
