/* Functions on tables whose results depend on what a table holds, never on how it is laid out. */
#include <lauxlib.h>
#include <lua.h>

#include "brain/script.h"

static bool has_item(lua_State *lua, int table, lua_Integer index)
{
    bool has = lua_rawgeti(lua, table, index) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

/* Doubles until it meets a gap, then halves. */
int64_t ts_script_length(lua_State *lua, int table)
{
    lua_Integer present = 0;
    lua_Integer absent = 1;
    for (; absent < INT32_MAX && has_item(lua, table, absent); absent *= 2) {
        present = absent;
    }
    while (absent - present > 1) {
        lua_Integer middle = present + (absent - present) / 2;
        *(has_item(lua, table, middle) ? &present : &absent) = middle;
    }
    return present;
}

/* The length of the list that is the first argument, paid for. */
static lua_Integer list_argument(lua_State *lua, bool pays)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer length = ts_script_length(lua, 1);
    ts_script_charge(lua, pays ? (size_t)length : 1);
    return length;
}

static void move_item(lua_State *lua, int from_table, lua_Integer from, int to_table,
                      lua_Integer to)
{
    lua_rawgeti(lua, from_table, from);
    lua_rawseti(lua, to_table, to);
}

static int insert(lua_State *lua)
{
    bool has_place = lua_gettop(lua) > 2;
    lua_Integer end = list_argument(lua, has_place) + 1;
    lua_Integer at = has_place ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    lua_settop(lua, 2 + has_place);
    for (; end > at; end--) {
        move_item(lua, 1, end - 1, 1, end);
    }
    lua_rawseti(lua, 1, at);
    return 0;
}

static int remove_item(lua_State *lua)
{
    lua_Integer length = list_argument(lua, lua_gettop(lua) > 1);
    lua_Integer at = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, at == length || (at >= 1 && at <= length + 1), 2, "position out of bounds");
    lua_rawgeti(lua, 1, at);
    for (; at <= length; at++) {
        move_item(lua, 1, at + 1, 1, at);
    }
    return 1;
}

static int concatenate(lua_State *lua)
{
    lua_Integer length = list_argument(lua, true);
    bool has_separator = !lua_isnoneornil(lua, 2);
    lua_settop(lua, 2);
    lua_pushliteral(lua, "");
    for (lua_Integer i = 1; i <= length; i++) {
        if (i > 1 && has_separator) {
            ts_script_push_text(lua, 2);
        }
        lua_rawgeti(lua, 1, i);
        ts_script_push_text(lua, -1);
        lua_remove(lua, -2);
        lua_concat(lua, lua_gettop(lua) - 2);
    }
    return 1;
}

static int unpack(lua_State *lua)
{
    lua_Integer length = list_argument(lua, true);
    luaL_checkstack(lua, (int)length, "too many results to unpack");
    for (lua_Integer i = 1; i <= length; i++) {
        lua_rawgeti(lua, 1, i);
    }
    return (int)length;
}

/* Whether the value below the top goes before the one on top. It pops both. */
typedef bool (*Order)(lua_State *lua);

static bool by_argument(lua_State *lua)
{
    if (lua_isnil(lua, 2)) {
        bool before = lua_compare(lua, -2, -1, LUA_OPLT);
        lua_pop(lua, 2);
        return before;
    }
    lua_pushvalue(lua, 2);
    lua_insert(lua, -3);
    lua_call(lua, 2, 1);
    bool before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return before;
}

/* Booleans, then numbers, then strings. */
static bool as_keys(lua_State *lua)
{
    int left = lua_type(lua, -2);
    int right = lua_type(lua, -1);
    bool before = left != right          ? left < right
                  : left == LUA_TBOOLEAN ? lua_toboolean(lua, -1)
                                         : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_pop(lua, 2);
    return before;
}

static void merge(lua_State *lua, int list, int spare, const lua_Integer bounds[3], Order order)
{
    lua_Integer left = bounds[0];
    lua_Integer right = bounds[1];
    for (lua_Integer to = bounds[0]; to < bounds[2]; to++) {
        bool takes_right = left == bounds[1];
        if (!takes_right && right < bounds[2]) {
            lua_rawgeti(lua, list, right);
            lua_rawgeti(lua, list, left);
            takes_right = order(lua);
        }
        move_item(lua, list, takes_right ? right++ : left++, spare, to);
    }
    for (lua_Integer at = bounds[0]; at < bounds[2]; at++) {
        move_item(lua, spare, at, list, at);
    }
}

/* A merge sort: it is stable, and its cost does not depend on the order that it starts from. */
static void sort_list(lua_State *lua, int list, lua_Integer length, Order order)
{
    lua_createtable(lua, (int)length, 0);
    int spare = lua_gettop(lua);
    for (lua_Integer width = 1; width < length; width *= 2) {
        ts_script_charge(lua, (size_t)length);
        for (lua_Integer start = 1; start + width <= length; start += 2 * width) {
            lua_Integer end = start + 2 * width <= length ? start + 2 * width : length + 1;
            merge(lua, list, spare, (lua_Integer[]){start, start + width, end}, order);
        }
    }
    lua_pop(lua, 1);
}

static int sort(lua_State *lua)
{
    lua_settop(lua, 2);
    sort_list(lua, 1, list_argument(lua, true), by_argument);
    return 0;
}

/* Its upvalues are the table, its keys in order, and how many it has given. */
static int next_pair(lua_State *lua)
{
    lua_Integer at = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++at) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, at);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
        ts_script_charge(lua, 1);
    }
    return 1;
}

static int pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    bool has_order = true;
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        has_order &= lua_isstring(lua, -1) || lua_isboolean(lua, -1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 2, ++count);
    }
    /* A table that was once large is slow to walk even when it is empty. */
    ts_script_charge(lua, 50 + (size_t)count);
    luaL_argcheck(lua, has_order, 1,
                  "keys must be numbers, strings or booleans, which have an order");
    sort_list(lua, 2, count, as_keys);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

static int next_item(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer at = luaL_checkinteger(lua, 2);
    at += at < LUA_MAXINTEGER;
    lua_pushinteger(lua, at);
    return lua_rawgeti(lua, 1, at) == LUA_TNIL ? 1 : 2;
}

static int items(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushcfunction(lua, next_item);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

void ts_script_open_tables(lua_State *lua)
{
    static const luaL_Reg TABLES[] = {{"insert", insert},      {"remove", remove_item},
                                      {"concat", concatenate}, {"unpack", unpack},
                                      {"sort", sort},          {0}};
    lua_newtable(lua);
    luaL_setfuncs(lua, TABLES, 0);
    lua_setglobal(lua, "table");
    lua_register(lua, "pairs", pairs);
    lua_register(lua, "ipairs", items);
}
