/* Runs scripts in one block of memory that is only ever filled from the front. A copy of that
 * block, taken once a script is loaded, is put back before each call. */
#include "brain/script.h"

#include <lauxlib.h>
#include <locale.h>
#include <lua.h>

#include "base/conflict.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"

enum {
    ROOM = 8 << 20,
    LONGEST_SOURCE = 256 << 10,
    HOOK_STEP = 100,
    SMALL_BLOCK = 128,
    ALIGNMENT = 16
};

#define CHUNK "script"

typedef enum Spent { NOT_SPENT, SPENT_INSTRUCTIONS, SPENT_MEMORY, SPENT_STRING } Spent;

typedef struct Image {
    const TsScript *script; /* NULL for the bare library */
    char *bytes;
    size_t size;
} Image;

struct TsScriptHost {
    char *room;
    size_t used;
    lua_State *lua;
    TS_ARRAY(Image) images;
    size_t string_header, last_string;
#ifndef _WIN32
    locale_t plain_locale;
#endif

    bool is_running;
    size_t memory_left, instructions_left;
    Spent spent;
    int line;
    TsRandom *dice;
    void *context;
};

static TsScriptHost *host_of(lua_State *lua)
{
    void *host = NULL;
    lua_getallocf(lua, &host);
    return host;
}

/* Sizes that hold pointers differ between machines, so small blocks all cost the same. */
static bool can_afford(TsScriptHost *host, bool is_string, size_t size)
{
    size_t payload = is_string ? size - host->string_header : size;
    size_t cost = is_string ? SMALL_BLOCK + payload : payload > SMALL_BLOCK ? payload : SMALL_BLOCK;
    if (is_string && payload > TS_SCRIPT_LONGEST_STRING) {
        host->spent = SPENT_STRING;
    } else if (cost > host->memory_left) {
        host->spent = host->spent ? host->spent : SPENT_MEMORY;
    } else {
        host->memory_left -= cost;
        return true;
    }
    return false;
}

static void *allocate(void *data, void *old, size_t old_size, size_t size)
{
    TsScriptHost *host = data;
    if (size == 0 || (old && size <= old_size)) {
        return size ? old : NULL;
    }
    bool is_string = !old && old_size == LUA_TSTRING;
    host->last_string = is_string ? size : host->last_string;
    if ((host->is_running && !can_afford(host, is_string, size)) || size > ROOM - host->used) {
        return NULL;
    }
    void *block = host->room + host->used;
    host->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return old ? memcpy(block, old, old_size) : block;
}

/* The line of the script that runs, past the library's functions. */
static void note_line(lua_State *lua)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0) {
            host_of(lua)->line = frame.currentline;
            return;
        }
    }
}

void ts_script_charge(lua_State *lua, size_t instructions)
{
    TsScriptHost *host = host_of(lua);
    if (instructions > host->instructions_left || host->spent) {
        note_line(lua);
        host->spent = host->spent ? host->spent : SPENT_INSTRUCTIONS;
        lua_pushnil(lua);
        lua_error(lua);
    }
    host->instructions_left -= instructions;
}

static void count_instructions(lua_State *lua, lua_Debug *frame)
{
    (void)frame;
    note_line(lua);
    ts_script_charge(lua, HOOK_STEP);
}

/* Lua raises a lack of memory with no handler, so the line is noted beforehand. */
static void *allocate_and_note(void *data, void *old, size_t old_size, size_t size)
{
    TsScriptHost *host = data;
    bool was_spent = host->spent;
    void *block = allocate(data, old, old_size, size);
    if (host->spent && !was_spent && !old) {
        note_line(host->lua);
    }
    return block;
}

static int on_error(lua_State *lua)
{
    note_line(lua);
    return 1;
}

bool ts_script_is_spent(lua_State *lua)
{
    return host_of(lua)->spent != NOT_SPENT;
}

void *ts_script_context(lua_State *lua)
{
    return host_of(lua)->context;
}

TsRandom *ts_script_dice(lua_State *lua)
{
    return host_of(lua)->dice;
}

static void keep_image(TsScriptHost *host, const TsScript *script)
{
    Image image = {script, ts_alloc(host->used, 1), host->used};
    memcpy(image.bytes, host->room, host->used);
    ts_array_push(&host->images, image);
}

static void restore(TsScriptHost *host, const Image *image)
{
    memcpy(host->room, image->bytes, image->size);
    host->used = image->size;
}

TsScriptHost *ts_script_host_new(const TsScriptFunction *functions)
{
    TsScriptHost *host = TS_NEW(TsScriptHost);
    host->room = ts_realloc(NULL, ROOM, 1);
#ifndef _WIN32
    host->plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
#endif
    lua_State *lua = host->lua = lua_newstate(allocate_and_note, host);
    lua_gc(lua, LUA_GCSTOP);
    lua_pushliteral(lua, "?");
    host->string_header = host->last_string - 1;
    ts_script_open_library(lua);
    for (; functions && functions->name; functions++) {
        lua_register(lua, functions->name, functions->call);
    }
    lua_settop(lua, 0);
    lua_pushcfunction(lua, on_error);
    keep_image(host, NULL);
    return host;
}

void ts_script_host_free(TsScriptHost *host)
{
    if (!host) {
        return;
    }
    for (size_t i = 0; i < host->images.count; i++) {
        free(host->images.items[i].bytes);
    }
#ifndef _WIN32
    freelocale(host->plain_locale);
#endif
    ts_array_free(&host->images);
    free(host->room);
    free(host);
}

/* Lua's own messages start with `script:12: `. */
static void take_error(const TsScriptHost *host, TsScriptResult *result)
{
    static const char *const CAUSES[] = {
        [SPENT_INSTRUCTIONS] =
            N_("the script ran for more than its budget of 100,000 instructions"),
        [SPENT_MEMORY] = N_("the script took more than its budget of 1 MiB of memory"),
        [SPENT_STRING] = N_("the script made a string of more than 4,096 bytes"),
    };
    const char *text =
        lua_type(host->lua, -1) == LUA_TSTRING ? lua_tostring(host->lua, -1) : _("error");
    double line = host->line;
    const char *rest =
        ts_starts_with(text, CHUNK ":") ? ts_scan_number(text + sizeof CHUNK, &line) : NULL;
    text = rest && *rest == ':' ? ts_skip_space(rest + 1) : text;
    result->failed = true;
    result->line = line > 0 && line < LONGEST_SOURCE ? (int)line : host->line;
    (void)snprintf(result->message, sizeof result->message, "%s",
                   host->spent ? _(CAUSES[host->spent]) : text);
}

/* Leaves the script's function on the stack, above the error handler. */
static bool load(TsScriptHost *host, const TsScript *script)
{
    for (size_t i = 0; i < host->images.count; i++) {
        if (host->images.items[i].script == script) {
            restore(host, &host->images.items[i]);
            return true;
        }
    }
    restore(host, &host->images.items[0]);
    if (luaL_loadbufferx(host->lua, script->code, script->size, "=" CHUNK, "t") != LUA_OK) {
        return false;
    }
    keep_image(host, script);
    return true;
}

static void call(TsScriptHost *host, TsScriptResult *result)
{
    lua_State *lua = host->lua;
    host->is_running = true;
    host->memory_left = TS_SCRIPT_MEMORY;
    host->instructions_left = TS_SCRIPT_INSTRUCTIONS;
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, HOOK_STEP);
    int status = lua_pcall(lua, 0, 2, 1);
    host->is_running = false;
    if (status != LUA_OK || host->spent) {
        take_error(host, result);
        return;
    }
    result->returned_nothing = lua_isnil(lua, -2);
    result->returned_truth = lua_toboolean(lua, -2);
    if (lua_type(lua, -1) == LUA_TSTRING) {
        (void)snprintf(result->message, sizeof result->message, "%s", lua_tostring(lua, -1));
    }
}

/* Lua reads numbers and orders strings by the thread's locale. */
static TsScriptResult load_and_call(TsScriptHost *host, const TsScript *script, bool calls)
{
    TsScriptResult result = {0};
#ifndef _WIN32
    locale_t users = uselocale(host->plain_locale);
#endif
    host->spent = NOT_SPENT;
    host->line = 0;
    if (!load(host, script)) {
        take_error(host, &result);
    } else if (calls) {
        call(host, &result);
    }
#ifndef _WIN32
    uselocale(users);
#endif
    return result;
}

TsScriptResult ts_script_run(TsScriptHost *host, const TsScript *script, TsRandom *dice,
                             void *context)
{
    host->dice = dice;
    host->context = context;
    return load_and_call(host, script, true);
}

TsScript *ts_script_compile(TsBuffer *source, const char *path,
                            void (*on_literal)(void *context, const char *text), void *context,
                            TsArena *arena, TsReport *report)
{
    ts_text_to_utf8(source);
    const char *text = ts_buffer_text(source);
    if (source->size > LONGEST_SOURCE || *text == *LUA_SIGNATURE) {
        ts_report_add(report, TS_ERROR, path, 0,
                      *text == *LUA_SIGNATURE
                          ? _("a script must be text, not compiled Lua")
                          : _("the script is longer than the limit of 256 KiB"));
        return NULL;
    }
    TsBuffer code = {0};
    ts_script_make_portable(text, source->size, on_literal, context, &code);
    TsScript *script = TS_ARENA_NEW(arena, TsScript, 1);
    *script = (TsScript){ts_arena_strdup(arena, path),
                         ts_arena_copy(arena, ts_buffer_text(&code), code.size + 1, 1), code.size};
    ts_buffer_free(&code);

    /* The source as written gives the messages that its author expects. */
    TsScript written = {path, text, source->size};
    TsScriptHost *host = ts_script_host_new(NULL);
    TsScriptResult result = load_and_call(host, script, false);
    if (result.failed && !ts_starts_with(text, "#!")) {
        TsScriptResult plain = load_and_call(host, &written, false);
        result = plain.failed ? plain : result;
    }
    ts_script_host_free(host);
    if (result.failed && !ts_report_conflict(report, path, text)) {
        ts_report_add(report, TS_ERROR, path, result.line, "%s", result.message);
    }
    return result.failed ? NULL : script;
}
