/* The licence notices of what an exported game is made with, as one text. */
#ifndef TS_EDITOR_EXPORT_NOTICES_H
#define TS_EDITOR_EXPORT_NOTICES_H

#include "base/buffer.h"
#include "base/report.h"

#define TS_NOTICES_FILE "LICENCES.txt"

/* A file, and the licences of Debian's that it only refers to. None is added twice. */
bool ts_notices_add(TsBuffer *notices, const char *title, const char *path, TsReport *report);

/* Those of the system's packages that hold these files. It warns of any that it cannot find. */
void ts_notices_add_packages(TsBuffer *notices, const TsStrings *files, TsReport *report);

#endif
