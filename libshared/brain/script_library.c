/* What scripts have in place of Lua's own library: functions of numbers and strings that are the
 * same everywhere, and pay for their work. */
#include <lauxlib.h>
#include <lua.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "brain/script.h"

#define OPERAND "operand"

void ts_script_push_text(lua_State *lua, int index)
{
    int type = lua_type(lua, index);
    if (type == LUA_TSTRING) {
        lua_pushvalue(lua, index);
    } else if (lua_isinteger(lua, index)) {
        lua_pushstring(lua, ts_integer_text(lua_tointeger(lua, index)).text);
    } else if (type == LUA_TNUMBER && !isfinite(lua_tonumber(lua, index))) {
        double value = lua_tonumber(lua, index);
        lua_pushstring(lua, isnan(value) ? "nan" : value > 0 ? "inf" : "-inf");
    } else if (type == LUA_TNUMBER) {
        TsNumberText number = ts_number_rounded(lua_tonumber(lua, index), 14);
        lua_pushfstring(lua, "%s%s", number.text, strpbrk(number.text, ".e") ? "" : ".0");
    } else if (type == LUA_TBOOLEAN) {
        lua_pushstring(lua, lua_toboolean(lua, index) ? "true" : "false");
    } else {
        lua_pushstring(lua, luaL_typename(lua, index));
    }
}

/* The first half of `a ^nil^ b`, which binds to the right: it marks b as an operand. */
static int wrap_operand(lua_State *lua)
{
    lua_newuserdatauv(lua, 0, 1);
    luaL_setmetatable(lua, OPERAND);
    lua_insert(lua, 2);
    lua_setiuservalue(lua, 2, 1);
    return 1;
}

/* Replaces the second argument by the operand that it wraps. False when it is no wrapper. */
static bool unwrap(lua_State *lua)
{
    bool is_wrapped = lua_type(lua, 2) == LUA_TUSERDATA;
    if (is_wrapped) {
        lua_getiuservalue(lua, 2, 1);
        lua_replace(lua, 2);
    }
    return is_wrapped;
}

static int power(lua_State *lua)
{
    if (unwrap(lua)) {
        for (int i = 1; i <= 2; i++) {
            if (lua_type(lua, i) != LUA_TNUMBER) {
                return luaL_error(lua, "attempt to perform arithmetic on a %s value",
                                  luaL_typename(lua, i));
            }
        }
        lua_pushnumber(lua, ts_power(lua_tonumber(lua, 1), lua_tonumber(lua, 2)));
        return 1;
    }
    if (lua_isnil(lua, 1)) {
        return wrap_operand(lua);
    }
    if (lua_type(lua, 2) != LUA_TSTRING && !lua_istable(lua, 2)) {
        return luaL_error(lua, "attempt to get length of a %s value", luaL_typename(lua, 2));
    }
    lua_pushinteger(lua, lua_istable(lua, 2) ? ts_script_length(lua, 2)
                                             : (lua_Integer)lua_rawlen(lua, 2));
    return 1;
}

static int join(lua_State *lua)
{
    if (!unwrap(lua)) {
        return wrap_operand(lua);
    }
    for (int i = 1; i <= 2; i++) {
        if (!lua_isstring(lua, i)) {
            return luaL_error(lua, "attempt to concatenate a %s value", luaL_typename(lua, i));
        }
        ts_script_push_text(lua, i);
    }
    lua_concat(lua, 2);
    return 1;
}

static int to_text(lua_State *lua)
{
    luaL_checkany(lua, 1);
    ts_script_push_text(lua, 1);
    return 1;
}

static int push_whole_or_not(lua_State *lua, double value)
{
    if (value == floor(value) && fabs(value) < 0x1p53) {
        lua_pushinteger(lua, (lua_Integer)value);
    } else {
        lua_pushnumber(lua, value);
    }
    return 1;
}

static int to_number(lua_State *lua)
{
    double value = 0;
    if (lua_type(lua, 1) == LUA_TSTRING && ts_parse_number(lua_tostring(lua, 1), &value)) {
        ts_script_charge(lua, lua_rawlen(lua, 1));
        return push_whole_or_not(lua, value);
    }
    lua_settop(lua, lua_type(lua, 1) == LUA_TNUMBER);
    lua_settop(lua, 1);
    return 1;
}

static int type_of(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_pushstring(lua, luaL_typename(lua, 1));
    return 1;
}

static int raise_error(lua_State *lua)
{
    lua_settop(lua, 1);
    return lua_error(lua);
}

static int insist(lua_State *lua)
{
    return lua_toboolean(lua, 1)
               ? lua_gettop(lua)
               : luaL_error(lua, "%s",
                            lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2)
                                                            : "assertion failed!");
}

static int protected_call(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_pushboolean(lua, true);
    lua_insert(lua, 1);
    int status = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0);
    if (ts_script_is_spent(lua)) {
        return lua_error(lua);
    }
    lua_pushboolean(lua, status == LUA_OK);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

static int round_down(lua_State *lua)
{
    return push_whole_or_not(lua, floor(luaL_checknumber(lua, 1)));
}

static int round_up(lua_State *lua)
{
    return push_whole_or_not(lua, ceil(luaL_checknumber(lua, 1)));
}

static int absolute(lua_State *lua)
{
    bool is_negative = luaL_checknumber(lua, 1) < 0;
    lua_settop(lua, 1);
    if (is_negative) {
        lua_arith(lua, LUA_OPUNM);
    }
    return 1;
}

static int square_root(lua_State *lua)
{
    lua_pushnumber(lua, sqrt(luaL_checknumber(lua, 1)));
    return 1;
}

static TsVec direction(lua_State *lua)
{
    double degrees = luaL_checknumber(lua, 1) * (180 / TS_PI);
    return isfinite(degrees) ? ts_vec_from_angle(degrees) : (TsVec){NAN, NAN};
}

static int sine(lua_State *lua)
{
    lua_pushnumber(lua, direction(lua).y);
    return 1;
}

static int cosine(lua_State *lua)
{
    lua_pushnumber(lua, direction(lua).x);
    return 1;
}

static int arc_tangent(lua_State *lua)
{
    TsVec way = {luaL_optnumber(lua, 2, 1), luaL_checknumber(lua, 1)};
    lua_pushnumber(lua, isfinite(way.x + way.y) ? ts_vec_angle(way) * (TS_PI / 180) : (double)NAN);
    return 1;
}

static int to_degrees(lua_State *lua)
{
    lua_pushnumber(lua, luaL_checknumber(lua, 1) * (180 / TS_PI));
    return 1;
}

static int to_radians(lua_State *lua)
{
    lua_pushnumber(lua, luaL_checknumber(lua, 1) * (TS_PI / 180));
    return 1;
}

static int extreme(lua_State *lua, double sign)
{
    int best = 1;
    ts_script_charge(lua, (size_t)lua_gettop(lua));
    for (int i = 1; i == 1 || i <= lua_gettop(lua); i++) {
        best = sign * luaL_checknumber(lua, i) > sign * lua_tonumber(lua, best) ? i : best;
    }
    lua_pushvalue(lua, best);
    return 1;
}

static int least(lua_State *lua)
{
    return extreme(lua, -1);
}

static int greatest(lua_State *lua)
{
    return extreme(lua, 1);
}

static int at_random(lua_State *lua)
{
    int count = lua_gettop(lua);
    if (!count) {
        lua_pushnumber(lua, ts_random_between(ts_script_dice(lua), 0, 1));
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    uint64_t span = (uint64_t)high - (uint64_t)low;
    luaL_argcheck(lua, low <= high && span < UINT32_MAX, 1, "interval is empty or too large");
    lua_pushinteger(lua, low + ts_random_below(ts_script_dice(lua), (uint32_t)span + 1));
    return 1;
}

/* A place in a string from 1, where a negative one counts from the end. */
static lua_Integer position(lua_State *lua, int argument, lua_Integer usual, size_t length)
{
    lua_Integer at = luaL_optinteger(lua, argument, usual);
    at = at < -(lua_Integer)length ? 0 : at < 0 ? (lua_Integer)length + at + 1 : at;
    return at > (lua_Integer)length ? (lua_Integer)length + 1 : at;
}

static const char *text_argument(lua_State *lua, int argument, size_t *length)
{
    luaL_checktype(lua, argument, LUA_TSTRING);
    return lua_tolstring(lua, argument, length);
}

static int substring(lua_State *lua)
{
    size_t length = 0;
    const char *text = text_argument(lua, 1, &length);
    lua_Integer first = position(lua, 2, 1, length);
    lua_Integer last = position(lua, 3, -1, length);
    first = first < 1 ? 1 : first;
    last = last > (lua_Integer)length ? (lua_Integer)length : last;
    lua_pushlstring(lua, text + first - 1, first <= last ? (size_t)(last - first + 1) : 0);
    return 1;
}

static int byte_at(lua_State *lua)
{
    size_t length = 0;
    const char *text = text_argument(lua, 1, &length);
    lua_Integer at = position(lua, 2, 1, length);
    if (at < 1 || at > (lua_Integer)length) {
        return 0;
    }
    lua_pushinteger(lua, (unsigned char)text[at - 1]);
    return 1;
}

/* There are no patterns, whose matching could take any time. */
static int find_plain(lua_State *lua)
{
    size_t length = 0;
    size_t wanted_length = 0;
    const char *text = text_argument(lua, 1, &length);
    const char *wanted = text_argument(lua, 2, &wanted_length);
    lua_Integer first = position(lua, 3, 1, length);
    luaL_argcheck(lua, lua_toboolean(lua, 4) || !strpbrk(wanted, "^$*+?.([%-"), 2,
                  "scripts have no patterns; for plain text, use find(text, wanted, 1, true)");
    for (size_t at = first < 1 ? 0 : (size_t)first - 1; at + wanted_length <= length; at++) {
        ts_script_charge(lua, 1 + wanted_length / 64);
        if (memcmp(text + at, wanted, wanted_length) == 0) {
            lua_pushinteger(lua, (lua_Integer)at + 1);
            lua_pushinteger(lua, (lua_Integer)at + (lua_Integer)wanted_length);
            return 2;
        }
    }
    lua_pushnil(lua);
    return 1;
}

/* Gives the type of the value on top a metatable, and pops it. */
static void give_operators(lua_State *lua, const luaL_Reg *operators)
{
    lua_newtable(lua);
    luaL_setfuncs(lua, operators, 0);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void ts_script_open_library(lua_State *lua)
{
    static const luaL_Reg BASICS[] = {{"tostring", to_text},
                                      {"tonumber", to_number},
                                      {"type", type_of},
                                      {"error", raise_error},
                                      {"assert", insist},
                                      {"pcall", protected_call},
                                      {0}};
    static const luaL_Reg MATHS[] = {{"floor", round_down},
                                     {"ceil", round_up},
                                     {"abs", absolute},
                                     {"sqrt", square_root},
                                     {"sin", sine},
                                     {"cos", cosine},
                                     {"atan", arc_tangent},
                                     {"deg", to_degrees},
                                     {"rad", to_radians},
                                     {"min", least},
                                     {"max", greatest},
                                     {"random", at_random},
                                     {0}};
    static const luaL_Reg STRINGS[] = {
        {"sub", substring}, {"byte", byte_at}, {"find", find_plain}, {0}};
    static const luaL_Reg OPERATORS[] = {{"__pow", power}, {"__concat", join}, {0}};

    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, BASICS, 0);
    lua_newtable(lua);
    luaL_setfuncs(lua, MATHS, 0);
    lua_pushnumber(lua, TS_PI);
    lua_setfield(lua, -2, "pi");
    lua_pushnumber(lua, (double)INFINITY);
    lua_setfield(lua, -2, "huge");
    lua_setglobal(lua, "math");

    lua_pushliteral(lua, "");
    lua_newtable(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, STRINGS, 0);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, "string");
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);

    luaL_newmetatable(lua, OPERAND);
    luaL_setfuncs(lua, OPERATORS, 0);
    lua_pushnil(lua);
    give_operators(lua, OPERATORS);
    lua_pushboolean(lua, false);
    give_operators(lua, OPERATORS);
    ts_script_open_tables(lua);
}
