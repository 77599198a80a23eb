/* Problems found in input. A function that can meet bad input takes a TsReport, adds what it finds
 * and returns false or NULL; whoever owns the report shows it. A zeroed report is empty, and NULL
 * is a report that drops everything. The same problem at the same place is kept once. */
#ifndef TS_BASE_REPORT_H
#define TS_BASE_REPORT_H

#include <stdio.h>

#include "base/table.h"

typedef enum TsSeverity {
    TS_WARNING,
    TS_MISSING, /* a referenced file is unusable: a warning, except to ts_report_make_strict */
    TS_ERROR,
} TsSeverity;

typedef struct TsProblem {
    TsSeverity severity;
    char *file; /* NULL when no file is at fault */
    int line;   /* 0 when the whole file is meant */
    char *cause;
} TsProblem;

typedef struct TsReport {
    TS_ARRAY(TsProblem) problems;
    TsIndex seen;
} TsReport;

void ts_report_add(TsReport *report, TsSeverity severity, const char *file, int line,
                   const char *format, ...) TS_PRINTF(5, 6);

/* Adds an error and is false, for `return ts_fail(report, file, line, format, ...)`. */
#define ts_fail(report, ...) (ts_report_add(report, TS_ERROR, __VA_ARGS__), ts_false())
#define ts_warn(report, ...) ts_report_add(report, TS_WARNING, __VA_ARGS__)
#define ts_missing(report, ...) ts_report_add(report, TS_MISSING, __VA_ARGS__)

static inline bool ts_false(void)
{
    return false;
}

size_t ts_report_errors(const TsReport *report);

/* Adds the problems of `from`, none of them worse than `at_most`. */
void ts_report_merge(TsReport *report, const TsReport *from, TsSeverity at_most);

/* Turns missing files into errors, as checking and exporting require. */
void ts_report_make_strict(TsReport *report);

/* `file:line: cause` or `file:line: warning: cause`, on one line, to free(). A problem with a
 * whole file is given line 1, so that tools which jump to such places understand it. */
char *ts_problem_text(const TsProblem *problem);

/* Prints each problem on a line, and empties the report. */
void ts_report_flush(TsReport *report, FILE *stream);

/* Leaves the report empty and usable. */
void ts_report_free(TsReport *report);

#endif
