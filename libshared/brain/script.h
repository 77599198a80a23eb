/* Lua scripts that give the same result on every machine and in every run. A file is the body of
 * one function. Each call starts from a copy of the interpreter as it was before any call, so
 * nothing lasts, and the collector never runs. docs/behaviours.md says what a script can use. */
#ifndef TS_BRAIN_SCRIPT_H
#define TS_BRAIN_SCRIPT_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/random.h"
#include "base/report.h"

enum {
    TS_SCRIPT_INSTRUCTIONS = 100000,
    TS_SCRIPT_MEMORY = 1 << 20,
    TS_SCRIPT_LONGEST_STRING = 4096,
};

typedef struct lua_State lua_State;

typedef struct TsScript {
    const char *path;
    const char *code; /* the source, with its operators made portable */
    size_t size;
} TsScript;

/* Checks its syntax. `on_literal` learns of each string that it spells out. */
TsScript *ts_script_compile(TsBuffer *source, const char *path,
                            void (*on_literal)(void *context, const char *text), void *context,
                            TsArena *arena, TsReport *report);

/* A place where a script may call one of the host's functions. */
typedef struct TsScriptCall {
    const char *literal; /* its first argument, or NULL unless that is certain */
    int line;
} TsScriptCall;

typedef TS_ARRAY(TsScriptCall) TsScriptCalls;

/* Each use of the global `function`, in `arena`. A script that may give that name another meaning
 * has no certain call. */
TsScriptCalls ts_script_calls(const TsScript *script, const char *function, TsArena *arena);

typedef struct TsScriptFunction {
    const char *name;
    int (*call)(lua_State *lua);
} TsScriptFunction;

typedef struct TsScriptHost TsScriptHost;

/* `functions` ends with a NULL name. The scripts that it runs must outlive it. */
TsScriptHost *ts_script_host_new(const TsScriptFunction *functions);

/* Accepts NULL. */
void ts_script_host_free(TsScriptHost *host);

typedef struct TsScriptResult {
    bool failed; /* with an error */
    bool returned_nothing, returned_truth;
    int line;
    char message[256]; /* the error's cause, or else a string that it returned second */
} TsScriptResult;

TsScriptResult ts_script_run(TsScriptHost *host, const TsScript *script, TsRandom *dice,
                             void *context);

/* For the functions. One that does more than a few instructions' work pays for it. */
void *ts_script_context(lua_State *lua);
TsRandom *ts_script_dice(lua_State *lua);
void ts_script_charge(lua_State *lua, size_t instructions);

/* The rest is for this folder. script_source.c: */
void ts_script_make_portable(const char *source, size_t size,
                             void (*on_literal)(void *context, const char *text), void *context,
                             TsBuffer *out);

/* script_library.c and script_tables.c: */
void ts_script_open_library(lua_State *lua);
void ts_script_open_tables(lua_State *lua);
int64_t ts_script_length(lua_State *lua, int table);
void ts_script_push_text(lua_State *lua, int index);

/* Whether a budget has run out, which no pcall may catch. */
bool ts_script_is_spent(lua_State *lua);

#endif
