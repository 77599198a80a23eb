/* Checks what a project's settings name: their files, their values and their translations. */
#ifndef TS_EDITOR_VERIFY_SETTINGS_H
#define TS_EDITOR_VERIFY_SETTINGS_H

#include "editor/verify/media.h"
#include "sim/content.h"

/* For content that has loaded its project. Without `media`, no picture or sound is decoded. */
void ts_check_settings(const TsContent *content, TsMedia *media, TsReport *report);

#endif
