#include "base/report.h"

#include "base/hash.h"
#include "base/i18n.h"

void ts_report_add(TsReport *report, TsSeverity severity, const char *file, int line,
                   const char *format, ...)
{
    if (!report) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *cause = ts_vformat(format, arguments);
    va_end(arguments);

    uint64_t key = ts_hash_text(ts_hash_text(TS_HASH_SEED, cause), file ? file : "");
    key = ts_hash_integer(ts_hash_integer(key, (uint32_t)line), severity);
    if (ts_index_find(&report->seen, key)) {
        free(cause);
        return;
    }
    ts_index_set(&report->seen, key, 0);
    ts_array_push(&report->problems, (TsProblem){severity, ts_strdup(file), line, cause});
}

size_t ts_report_errors(const TsReport *report)
{
    size_t errors = 0;
    for (size_t i = 0; report && i < report->problems.count; i++) {
        errors += report->problems.items[i].severity == TS_ERROR;
    }
    return errors;
}

void ts_report_merge(TsReport *report, const TsReport *from, TsSeverity at_most)
{
    for (size_t i = 0; i < from->problems.count; i++) {
        const TsProblem *problem = &from->problems.items[i];
        TsSeverity severity = problem->severity > at_most ? at_most : problem->severity;
        ts_report_add(report, severity, problem->file, problem->line, "%s", problem->cause);
    }
}

void ts_report_make_strict(TsReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        if (report->problems.items[i].severity == TS_MISSING) {
            report->problems.items[i].severity = TS_ERROR;
        }
    }
}

char *ts_problem_text(const TsProblem *problem)
{
    const char *kind = problem->severity == TS_ERROR ? "" : _("warning: ");
    int line = problem->line > 0 ? problem->line : 1;
    char *text = problem->file ? ts_format("%s:%d: %s%s", problem->file, line, kind, problem->cause)
                               : ts_format("%s%s", kind, problem->cause);
    /* Text quoted from a file must not start a line of its own or steer a terminal. */
    for (char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == 0x7f) {
            *at = ' ';
        }
    }
    return text;
}

void ts_report_flush(TsReport *report, FILE *stream)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        char *text = ts_problem_text(&report->problems.items[i]);
        fprintf(stream, "%s\n", text);
        free(text);
    }
    ts_report_free(report);
}

void ts_report_free(TsReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        free(report->problems.items[i].file);
        free(report->problems.items[i].cause);
    }
    ts_array_free(&report->problems);
    ts_index_free(&report->seen);
}
