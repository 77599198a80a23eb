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
#include "brain/script_tokens.h"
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

const char *const TS_SCRIPT_KEYWORDS[] = {"and",   "break", "do",       "else",  "elseif", "end",
                                          "false", "for",   "function", "goto",  "if",     "in",
                                          "local", "nil",   "not",      "or",    "repeat", "return",
                                          "then",  "true",  "until",    "while", NULL};

static TsScriptTokenKind kind_of(TsSlice text)
{
    if (text.size >= 2 && strchr("\"'", *text.data) && text.data[text.size - 1] == *text.data) {
        return TS_TOKEN_QUOTED;
    }
    for (const char *const *keyword = TS_SCRIPT_KEYWORDS; *keyword; keyword++) {
        if (ts_slice_is(text, *keyword)) {
            return TS_TOKEN_KEYWORD;
        }
    }
    return ts_is_name_letter(*text.data) ? TS_TOKEN_NAME : TS_TOKEN_OTHER;
}

TsScriptTokens ts_script_tokens(const char *source, size_t size)
{
    const char *end = source + size;
    const char *at = source + (ts_starts_with(source, "\xef\xbb\xbf") ? 3 : 0);
    at += ts_starts_with(at, "#!") ? strcspn(at, "\r\n") : 0;
    TsScriptTokens tokens = {0};
    for (int line = 1; at < end;) {
        bool is_pair = ts_starts_with(at, "::") || (*at && strchr("=~<>", *at) && at[1] == '=');
        TsSlice text = ts_slice_between(at, is_pair ? at + 2 : skip_token(at, end));
        if (*at && !ts_is_space(*at) && !ts_starts_with(at, "--")) {
            ts_array_push(&tokens, (TsScriptToken){text, kind_of(text), line});
        }
        for (; at < text.data + text.size; at++) {
            line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        }
    }
    return tokens;
}

static TsScriptToken token_at(const TsScriptTokens *tokens, size_t index)
{
    return index < tokens->count ? tokens->items[index] : (TsScriptToken){0};
}

/* `opening` is the place of the token after a function's name. */
static const char *first_argument(const TsScriptTokens *tokens, size_t opening, TsArena *arena)
{
    bool is_enclosed = ts_token_is(token_at(tokens, opening), "(");
    TsScriptToken argument = token_at(tokens, opening + is_enclosed);
    TsScriptToken next = token_at(tokens, opening + 2);
    if (argument.kind != TS_TOKEN_QUOTED || memchr(argument.text.data, '\\', argument.text.size) ||
        (is_enclosed && !ts_token_is(next, ",") && !ts_token_is(next, ")"))) {
        return NULL;
    }
    return ts_arena_strndup(arena, argument.text.data + 1, argument.text.size - 2);
}

TsScriptCalls ts_script_calls(const TsScript *script, const char *function, TsArena *arena)
{
    TsScriptTokens tokens = ts_script_tokens(script->code, script->size);
    TsScriptCalls calls = {0};
    bool is_certain = true;
    for (size_t i = 0; i < tokens.count; i++) {
        TsScriptToken token = tokens.items[i];
        TsScriptToken last = token_at(&tokens, i - 1);
        TsScriptToken next = token_at(&tokens, i + 1);
        if (ts_token_is(token, "_ENV") || ts_token_is(token, "_G")) {
            is_certain = false;
            ts_array_push(&calls, (TsScriptCall){NULL, token.line});
        } else if (ts_token_is(token, function) && !ts_token_is(last, ".") &&
                   !ts_token_is(last, ":")) {
            is_certain &= !ts_token_is(last, "function") &&
                          (ts_token_is(next, "(") || next.kind == TS_TOKEN_QUOTED);
            ts_array_push(&calls,
                          (TsScriptCall){first_argument(&tokens, i + 1, arena), token.line});
        }
    }
    for (size_t i = 0; !is_certain && i < calls.count; i++) {
        calls.items[i].literal = NULL;
    }
    TsScriptCalls kept = {ts_arena_copy(arena, calls.items, calls.count, sizeof *calls.items),
                          calls.count};
    ts_array_free(&calls);
    ts_array_free(&tokens);
    return kept;
}
