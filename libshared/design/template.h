/* Makes new projects. */
#ifndef TS_DESIGN_TEMPLATE_H
#define TS_DESIGN_TEMPLATE_H

#include "base/files.h"

/* Writes a blank project into `folder`, which must be absent or hold only hidden files: settings,
 * the starter map and copies of the standard tilesets. Its title is the folder's name. */
bool ts_template_create_blank(const TsFiles *files, const char *folder, TsReport *report);

/* The same with a copy of the project in the folder `sample`, without its `generators`. */
bool ts_template_create_copy(const TsFiles *files, const char *sample, const char *folder,
                             TsReport *report);

#endif
