/* Lua's text as words and symbols, for tools that look at a script without running it. The text
 * need not be free of faults. */
#ifndef TS_BRAIN_SCRIPT_TOKENS_H
#define TS_BRAIN_SCRIPT_TOKENS_H

#include "base/array.h"
#include "base/slice.h"

typedef enum TsScriptTokenKind {
    TS_TOKEN_OTHER, /* a symbol, a number or a long string */
    TS_TOKEN_KEYWORD,
    TS_TOKEN_NAME,
    TS_TOKEN_QUOTED, /* with both its quotes */
} TsScriptTokenKind;

typedef struct TsScriptToken {
    TsSlice text;
    TsScriptTokenKind kind;
    int line;
} TsScriptToken;

typedef TS_ARRAY(TsScriptToken) TsScriptTokens;

/* Ends with NULL. */
extern const char *const TS_SCRIPT_KEYWORDS[];

/* Without white space and comments. A NUL must follow `source`, into which the tokens point. */
TsScriptTokens ts_script_tokens(const char *source, size_t size);

static inline bool ts_token_is(TsScriptToken token, const char *text)
{
    return ts_slice_is(token.text, text);
}

#endif
