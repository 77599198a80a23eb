/* Finds the names that a Lua script spells out in quotes. */
#include "brain/script_tokens.h"
#include "editor/document/references_parts.h"

enum { MOST_NESTING = 64 };

/* A bracket that is open, and the function that it calls. */
typedef struct Call {
    TsScriptToken function;
    int argument;
    const TsField *field; /* that its first argument names */
} Call;

typedef struct Reading {
    TsScan *scan;
    Call calls[MOST_NESTING];
    int depth;
    const TsField *just_read; /* by a call of `get` that the next literal may be compared with */
    bool has_computed_names;
} Reading;

static bool takes_place(const Call *call)
{
    return call->argument == 0 &&
           (ts_token_is(call->function, "get") || ts_token_is(call->function, "set") ||
            ts_token_is(call->function, "where"));
}

static void scan_literal(Reading *reading, Call *call, TsScriptToken token)
{
    TsScan *scan = reading->scan;
    const char *start = token.text.data;
    while (start > scan->start && start[-1] != '\n' && start[-1] != '\r') {
        start--;
    }
    const char *end = token.text.data + token.text.size;
    TsSlice raw = ts_slice_between(start, end + strcspn(end, "\r\n"));
    g_autofree char *text = g_strndup(raw.data, raw.size);
    TsSpelled line = {text, raw, TS_QUOTING_NONE, token.line};
    TsSlice name = {text + (token.text.data - start) + 1, token.text.size - 2};
    const TsField *type = ts_token_is(call->function, "set") ? call->field : reading->just_read;
    if (strlen(text) != raw.size) {
        return;
    }
    if (takes_place(call) || (ts_token_is(call->function, "signal") && call->argument == 1)) {
        call->field = ts_scan_place(scan, &line, name);
    } else if (type) {
        ts_scan_name(scan, &line, name, type->referent);
    } else if (!ts_token_is(call->function, "signal") && !ts_token_is(call->function, "print")) {
        ts_scan_name(scan, &line, name, TS_REFERS_TO_PREFAB);
        if (reading->has_computed_names && !ts_token_is(call->function, "emit")) {
            ts_scan_place(scan, &line, name);
        }
    }
}

static TsScriptToken called_at(const TsScriptTokens *tokens, size_t index)
{
    bool is_member = index > 1 && (ts_token_is(tokens->items[index - 2], ".") ||
                                   ts_token_is(tokens->items[index - 2], ":"));
    return index > 0 && !is_member && tokens->items[index - 1].kind == TS_TOKEN_NAME
               ? tokens->items[index - 1]
               : (TsScriptToken){0};
}

static void read_token(Reading *reading, const TsScriptTokens *tokens, size_t index)
{
    TsScriptToken token = tokens->items[index];
    Call *call = &reading->calls[MIN(reading->depth, MOST_NESTING - 1)];
    const TsField *just_read = NULL;
    if (token.kind == TS_TOKEN_QUOTED) {
        Call without_brackets = {called_at(tokens, index)};
        scan_literal(reading, without_brackets.function.text.size ? &without_brackets : call,
                     token);
    } else if (ts_token_is(token, "(") || ts_token_is(token, "{") || ts_token_is(token, "[")) {
        reading->depth++;
        reading->calls[MIN(reading->depth, MOST_NESTING - 1)] = (Call){called_at(tokens, index)};
    } else if (ts_token_is(token, ")") || ts_token_is(token, "}") || ts_token_is(token, "]")) {
        just_read = ts_token_is(call->function, "get") ? call->field : NULL;
        reading->depth -= reading->depth > 0;
    } else if (ts_token_is(token, ",")) {
        call->argument++;
    } else if (ts_token_is(token, "==") || ts_token_is(token, "~=")) {
        just_read = reading->just_read;
    }
    reading->just_read = just_read;
}

/* The game takes every literal that is a prefab's name for that prefab. Those that are known to be
 * something else are left out here, and any may be a variable if one is looked up by a value. */
void ts_scan_script(TsScan *scan)
{
    TsScriptTokens tokens = ts_script_tokens(scan->start, scan->source->text.size);
    Reading reading = {scan};
    scan->holder.path = scan->source->path;
    for (size_t i = 1; i + 1 < tokens.count; i++) {
        reading.has_computed_names |= ts_token_is(tokens.items[i], "(") &&
                                      takes_place(&(Call){called_at(&tokens, i)}) &&
                                      tokens.items[i + 1].kind != TS_TOKEN_QUOTED;
    }
    for (size_t i = 0; i < tokens.count; i++) {
        read_token(&reading, &tokens, i);
    }
    ts_array_free(&tokens);
}
