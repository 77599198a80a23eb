#include "editor/verify/runs_junit.h"

#include "base/number.h"
#include "base/path.h"

/* XML has no spelling at all for most control characters, or for bytes that are not UTF-8. */
static void append_text(TsBuffer *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at;) {
        uint32_t character = ts_utf8_next(&at);
        if (character < 0x80 && strchr("<>&\"'\t\n\r", (int)character)) {
            ts_buffer_printf(out, "&#%u;", (unsigned)character);
        } else {
            bool is_barred = character < ' ' || character == 0xfffe || character == 0xffff;
            ts_utf8_append(out, is_barred ? 0xfffd : character);
        }
    }
}

static void append_attribute(TsBuffer *out, const char *name, const char *value)
{
    ts_buffer_printf(out, " %s=\"", name);
    append_text(out, value);
    ts_buffer_putc(out, '"');
}

static void append_time(TsBuffer *out, double seconds)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    append_attribute(out, "time", g_ascii_formatd(text, sizeof text, "%.3f", seconds));
}

static void append_problems(TsBuffer *out, const TsReplay *replay, bool errors)
{
    for (size_t i = 0; i < replay->report.problems.count; i++) {
        const TsProblem *problem = &replay->report.problems.items[i];
        if ((problem->severity == TS_ERROR) == errors) {
            g_autofree char *text = ts_problem_text(problem);
            append_text(out, text);
            ts_buffer_putc(out, '\n');
        }
    }
}

static void append_failure(TsBuffer *out, const TsReplay *replay)
{
    static const char *const TYPES[] = {[TS_FINDING_NONE] = "failed",
                                        [TS_FINDING_STALE] = "stale",
                                        [TS_FINDING_NO_ROUTE] = "no-route-found"};
    const char *element = replay->has_started ? "failure" : "error";
    const char *message = "";
    for (size_t i = replay->report.problems.count; i--;) {
        const TsProblem *problem = &replay->report.problems.items[i];
        message = problem->severity == TS_ERROR ? problem->cause : message;
    }
    ts_buffer_printf(out, "   <%s type=\"%s\"", element, TYPES[replay->repair.finding]);
    append_attribute(out, "message", message);
    ts_buffer_putc(out, '>');
    append_problems(out, replay, true);
    append_text(out, replay->repair.text ? replay->repair.text : "");
    ts_buffer_printf(out, "</%s>\n", element);
}

static void append_case(TsBuffer *out, const TsReplay *replay, const TsProject *project)
{
    ts_buffer_puts(out, "  <testcase");
    append_attribute(out, "name", ts_path_inside(project->folder, replay->path));
    append_attribute(out, "classname", project->title);
    append_attribute(out, "file", replay->path);
    append_time(out, replay->seconds);
    ts_buffer_puts(out, ">\n");
    if (!replay->passed) {
        append_failure(out, replay);
    }
    ts_buffer_printf(out, "   <system-out>tick %d outcome %s</system-out>\n", (int)replay->ticks,
                     ts_outcome_name(replay->outcome));
    if (ts_report_errors(&replay->report) < replay->report.problems.count) {
        ts_buffer_puts(out, "   <system-err>");
        append_problems(out, replay, false);
        ts_buffer_puts(out, "</system-err>\n");
    }
    ts_buffer_puts(out, "  </testcase>\n");
}

void ts_replays_write_junit(const GPtrArray *replays, const TsProject *project, TsBuffer *out)
{
    int failures = 0;
    int errors = 0;
    double seconds = 0;
    for (guint i = 0; i < replays->len; i++) {
        const TsReplay *replay = replays->pdata[i];
        failures += replay->has_started && !replay->passed;
        errors += !replay->has_started;
        seconds += replay->seconds;
    }
    ts_buffer_puts(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n <testsuite");
    append_attribute(out, "name", project->title);
    ts_buffer_printf(out, " tests=\"%u\" failures=\"%d\" errors=\"%d\" skipped=\"0\"", replays->len,
                     failures, errors);
    append_time(out, seconds);
    ts_buffer_puts(out, ">\n");
    for (guint i = 0; i < replays->len; i++) {
        append_case(out, replays->pdata[i], project);
    }
    ts_buffer_puts(out, " </testsuite>\n</testsuites>\n");
}
