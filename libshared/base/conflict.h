/* The marks that git leaves in a text file which it could not merge. */
#ifndef TS_BASE_CONFLICT_H
#define TS_BASE_CONFLICT_H

#include "base/report.h"

/* Whether `text` holds a conflict. The first is then reported as an error. A reader whose format
 * allows such lines, as in a comment, asks only about a text that it refuses anyway. */
bool ts_report_conflict(TsReport *report, const char *path, const char *text);

#endif
