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

typedef struct Token {
    const char *start, *past;
} Token;

/* The next that is neither space nor a comment. It is empty at the end. */
static Token token_after(Token token, const char *end)
{
    const char *at = token.past;
    while (at < end && (ts_is_space(*at) || ts_starts_with(at, "--"))) {
        at = skip_token(at, end);
    }
    return (Token){at, at < end ? skip_token(at, end) : at};
}

static bool token_is(Token token, const char *text)
{
    return (size_t)(token.past - token.start) == strlen(text) && ts_starts_with(token.start, text);
}

static bool is_quoted(Token token)
{
    return token.past - token.start >= 2 && (*token.start == '"' || *token.start == '\'');
}

/* `opening` follows a function's name. */
static const char *first_argument(Token opening, const char *end, TsArena *arena)
{
    bool is_enclosed = token_is(opening, "(");
    Token argument = is_enclosed ? token_after(opening, end) : opening;
    Token next = token_after(argument, end);
    size_t length = (size_t)(argument.past - argument.start);
    if (!is_quoted(argument) || memchr(argument.start, '\\', length) ||
        (is_enclosed && !token_is(next, ",") && !token_is(next, ")"))) {
        return NULL;
    }
    return ts_arena_strndup(arena, argument.start + 1, length - 2);
}

TsScriptCalls ts_script_calls(const TsScript *script, const char *function, TsArena *arena)
{
    const char *end = script->code + script->size;
    TsScriptCalls calls = {0};
    bool is_certain = true;
    int line = 1;
    Token last = {script->code, script->code};
    for (Token token; (token = token_after(last, end)).start < end; last = token) {
        for (const char *at = last.start; at < token.start; at++) {
            line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        }
        if (token_is(token, "_ENV") || token_is(token, "_G")) {
            is_certain = false;
            ts_array_push(&calls, (TsScriptCall){NULL, line});
        } else if (token_is(token, function) && !token_is(last, ".") && !token_is(last, ":")) {
            Token next = token_after(token, end);
            is_certain &= !token_is(last, "function") && (token_is(next, "(") || is_quoted(next));
            ts_array_push(&calls, (TsScriptCall){first_argument(next, end, arena), line});
        }
    }
    for (size_t i = 0; !is_certain && i < calls.count; i++) {
        calls.items[i].literal = NULL;
    }
    TsScriptCalls kept = {ts_arena_copy(arena, calls.items, calls.count, sizeof *calls.items),
                          calls.count};
    ts_array_free(&calls);
    return kept;
}
