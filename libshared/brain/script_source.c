/* Three of Lua's operators depend on the machine: `^` calls the C library's pow, `..` its printf,
 * and
 * `#` follows the layout of a table with holes. Each is spelled here so that it reaches a
 * metamethod of script_library.c instead, with its precedence and its line unchanged:
 *
 *     a ^ b    a ^nil^ b
 *     a .. b   a ..nil.. b
 *     #a       false^ a
 *
 * No script can redefine `nil` or `false`. */
#include "base/text.h"
#include "brain/script.h"
#include "design/variable.h"

/* Past a long bracket such as `[==[ ... ]==]`, or NULL when none starts here. */
static const char *skip_long(const char *at, const char *end)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') {
        return NULL;
    }
    for (at += level + 2; at < end; at++) {
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') {
            return at + level + 2;
        }
    }
    return end;
}

static const char *skip_quoted(const char *at, const char *end)
{
    char quote = *at++;
    while (at < end && *at != quote) {
        at += *at == '\\' && at + 1 < end ? 2 : 1;
    }
    return at < end ? at + 1 : end;
}

static const char *skip_comment(const char *at, const char *end)
{
    const char *past = skip_long(at + 2, end);
    while (!past && at < end && *at != '\n' && *at != '\r') {
        at++;
    }
    return past ? past : at;
}

/* A numeral takes the dots that follow it, and a name does not. */
static const char *skip_word(const char *at)
{
    bool is_numeral = ts_is_digit(*at);
    while (ts_is_name_letter(*at) || ts_is_digit(*at) || (is_numeral && *at == '.')) {
        at++;
    }
    return at;
}

static const char *skip_token(const char *at, const char *end)
{
    if (*at == '"' || *at == '\'') {
        return skip_quoted(at, end);
    }
    if (at[0] == '-' && at[1] == '-') {
        return skip_comment(at, end);
    }
    if (*at == '.') {
        return at + (at[1] != '.' ? 1 : at[2] != '.' ? 2 : 3);
    }
    if (ts_is_name_letter(*at) || ts_is_digit(*at)) {
        return skip_word(at);
    }
    const char *past = skip_long(at, end);
    return past ? past : at + 1;
}

void ts_script_make_portable(const char *source, size_t size,
                             void (*on_literal)(void *context, const char *text), void *context,
                             TsBuffer *out)
{
    const char *end = source + size;
    const char *at = source;
    if (ts_starts_with(source, "#!")) {
        at += strcspn(source, "\r\n");
    }
    for (const char *past = NULL; at < end; at = past) {
        past = skip_token(at, end);
        size_t length = (size_t)(past - at);
        if (*at == '^') {
            ts_buffer_puts(out, "^nil^");
        } else if (*at == '#') {
            ts_buffer_puts(out, " false^");
        } else if (*at == '.' && length == 2) {
            ts_buffer_puts(out, "..nil.. ");
        } else {
            ts_buffer_append(out, at, length);
        }
        if ((*at == '"' || *at == '\'') && length >= 2) {
            char *text = ts_strndup(at + 1, length - 2);
            on_literal(context, text);
            free(text);
        }
    }
}
