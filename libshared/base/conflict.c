#include "base/conflict.h"

#include "base/i18n.h"
#include "base/text.h"

static const char *next_line(const char *line)
{
    const char *end = line + strcspn(line, "\r\n");
    return end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
}

bool ts_report_conflict(TsReport *report, const char *path, const char *text)
{
    int start = 0;
    for (int line = 1; *text; line++, text = next_line(text)) {
        if (!start && ts_starts_with(text, "<<<<<<<")) {
            start = line;
        } else if (start && ts_starts_with(text, ">>>>>>>")) {
            ts_report_add(report, TS_ERROR, path, start,
                          _("a merge left a conflict from here to line %d: keep what you want of "
                            "its two sides, and delete the lines of <, = and >"),
                          line);
            return true;
        }
    }
    return false;
}
