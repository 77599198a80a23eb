#include "game/log.h"

#include <stdio.h>

#include "base/disk.h"
#include "base/text.h"

static const char *const LEVELS[] = {"error", "warning", "info", "debug"};

static struct {
    TsLogLevel level;
    FILE *copy;
} log_state = {TS_LOG_WARNING};

bool ts_log_parse_level(const char *text, TsLogLevel *level)
{
    for (size_t i = 0; i < TS_COUNT(LEVELS); i++) {
        if (ts_is_word(text, LEVELS[i])) {
            *level = (TsLogLevel)i;
            return true;
        }
    }
    return false;
}

void ts_log_start(TsLogLevel level)
{
    log_state.level = level;
}

void ts_log_copy_to(const char *path)
{
    ts_log_stop();
    log_state.copy = ts_disk_create(path);
}

void ts_log_stop(void)
{
    if (log_state.copy) {
        fclose(log_state.copy);
    }
    log_state.copy = NULL;
}

/* A problem's own text says whether it is a warning. */
static void write_line(FILE *stream, TsLogLevel level, const char *text)
{
    bool is_problem = level <= TS_LOG_WARNING;
    fprintf(stream, "%s%s%s\n", is_problem ? "" : LEVELS[level], is_problem ? "" : ": ", text);
    fflush(stream);
}

void ts_log(TsLogLevel level, const char *format, ...)
{
    bool shown = level <= log_state.level;
    bool copied = log_state.copy && (shown || level <= TS_LOG_INFO);
    if (!shown && !copied) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *text = ts_vformat(format, arguments);
    va_end(arguments);
    if (shown) {
        write_line(stderr, level, text);
    }
    if (copied) {
        write_line(log_state.copy, level, text);
    }
    free(text);
}
