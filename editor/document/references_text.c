/* Finds the references in runs, lists of rules and translations. */
#include "base/path.h"
#include "editor/document/references_parts.h"

typedef struct Line {
    TsSpelled spelled;
    char *text;
} Line;

static bool next_line(const TsScan *scan, Line *line)
{
    TsSlice raw = line->spelled.raw;
    const char *at = raw.data ? raw.data + raw.size : scan->start;
    if (!raw.data) {
        at += ts_starts_with(at, "\xef\xbb\xbf") ? 3 : 0;
    } else if (*at) {
        at += ts_starts_with(at, "\r\n") ? 2 : 1;
    }
    raw = (TsSlice){at, strcspn(at, "\r\n")};
    g_free(line->text);
    line->text = *at ? g_strndup(at, raw.size) : NULL;
    line->spelled = (TsSpelled){line->text, raw, TS_QUOTING_NONE, line->spelled.line + 1};
    return *at != '\0';
}

static void scan_path_within(TsScan *scan, const Line *line, const char *start, const char *end)
{
    TsSlice part = ts_slice_trim_end(ts_slice_between(MIN(ts_skip_space(start), end), end));
    g_autofree char *text = g_strndup(part.data, part.size);
    TsSpelled path = line->spelled;
    path.text = text;
    path.raw = (TsSlice){path.raw.data + (part.data - line->text), part.size};
    ts_scan_path(scan, &path, TS_REFERS_TO_NOTHING);
}

void ts_scan_rule_list(TsScan *scan)
{
    for (Line line = {0}; next_line(scan, &line);) {
        const char *start = ts_skip_space(line.text);
        TsSlice rest = ts_slice_trim_end(ts_slice(start));
        if (*start != '#' && !ts_starts_with(start, "//") &&
            !(*start == '[' && start[rest.size - 1] == ']')) {
            scan_path_within(scan, &line, start, start + rest.size);
        }
    }
}

/* Paths in runs and translations start at the project's folder. */
static bool start_at_project(TsScan *scan)
{
    scan->base = scan->findings->project->path;
    return scan->base && !scan->only_paths;
}

void ts_scan_run(TsScan *scan)
{
    for (Line line = {0}; start_at_project(scan) && next_line(scan, &line);) {
        const char *start = ts_skip_space(line.text);
        g_autofree char *word = g_strndup(start, strcspn(start, " \t"));
        TsSlice rest = ts_slice_trim_end(ts_slice(ts_skip_space(start + strlen(word))));
        if (ts_is_word(word, "map")) {
            scan_path_within(scan, &line, rest.data, rest.data + rest.size);
        } else if (ts_is_word(word, "player")) {
            ts_scan_name(scan, &line.spelled, rest, TS_REFERS_TO_PREFAB);
        } else if (ts_is_word(word, "expect") && g_ascii_strncasecmp(rest.data, "that", 4) == 0) {
            const char *condition = rest.data + strlen("that");
            ts_scan_expression(scan, &line.spelled, (TsSlice){condition, strcspn(condition, "#")});
        } else if (ts_is_digit(*word)) {
            ts_scan_name(scan, &line.spelled, (TsSlice){rest.data, strcspn(rest.data, " \t")},
                         TS_REFERS_TO_ACTION);
        }
    }
}

/* Reads the quoted pieces from `opening` on, over as many lines as they take. */
static char *read_message(const char *opening, TsSlice *raw)
{
    g_autoptr(GString) escaped = g_string_new(NULL);
    const char *at = opening;
    for (const char *next = opening; *next == '"'; next = ts_skip_space(at + (*at == '"'))) {
        for (at = next + 1; *at && !strchr("\"\r\n", *at); at++) {
            if (*at == '\\' && at[1]) {
                g_string_append_c(escaped, *at++);
            }
            g_string_append_c(escaped, *at);
        }
    }
    *raw = ts_slice_between(opening + 1, at);
    return g_str_has_suffix(escaped->str, "\\") && !g_str_has_suffix(escaped->str, "\\\\")
               ? g_strdup("")
               : g_strcompress(escaped->str);
}

void ts_scan_translation(TsScan *scan)
{
    g_autofree char *original = NULL;
    scan->role = TS_ROLE_ECHO;
    for (Line line = {0}; start_at_project(scan) && next_line(scan, &line);) {
        const char *start = ts_skip_space(line.text);
        const char *quote = strchr(start, '"');
        bool is_original = ts_starts_with(start, "msgid");
        if (ts_starts_with(start, "#:") && strchr(start + 2, ':')) {
            scan_path_within(scan, &line, start + 2, strrchr(start, ':'));
        } else if (quote && (is_original || ts_starts_with(start, "msgstr"))) {
            TsSpelled message = {
                .quoting = TS_QUOTING_C, line.spelled.line, is_original ? "msgid" : "msgstr"};
            g_autofree char *text =
                read_message(line.spelled.raw.data + (quote - line.text), &message.raw);
            message.text = text;
            if (is_original) {
                g_free(original);
                original = g_strdup(text);
            }
            scan->original = original;
            ts_scan_placeholders(scan, &message);
            scan->original = NULL;
        }
    }
}
