/* Nodes that run Lua, and the functions through which it reaches the world. */
#include <lauxlib.h>
#include <lua.h>

#include "sim/nodes/nodes.h"
#include "sim/senses.h"
#include "sim/vocabulary.h"

enum { CALL_COST = 20, SPAWN_COST = 100, CAST_COST = 200 };

typedef struct Call {
    TsAgent *agent;
    TsWorld *world;
    const TsScript *script;
    bool may_change;
} Call;

static const Call *begin(lua_State *lua, size_t cost, bool changes)
{
    const Call *call = ts_script_context(lua);
    ts_script_charge(lua, cost);
    if (changes && !call->may_change) {
        luaL_error(lua, "%s", _("a condition cannot change anything"));
    }
    return call;
}

static const char *text_argument(lua_State *lua, int argument)
{
    luaL_checktype(lua, argument, LUA_TSTRING);
    return lua_tostring(lua, argument);
}

static double number_argument(lua_State *lua, int argument, double limit)
{
    double value = luaL_optnumber(lua, argument, 0);
    return isnan(value) ? 0 : ts_clamp(value, -limit, limit);
}

static TsScope scope_of(const Call *call)
{
    return (TsScope){&TS_VOCABULARY, &ts_archetype_of(call->world, call->agent->entity)->variables,
                     &call->world->content->variables};
}

/* False when the name is good, but the entity or its component is not there. */
static bool spot_argument(lua_State *lua, const Call *call, TsPlace *place, TsSpot *spot)
{
    TsScope scope = scope_of(call);
    TsHint hint;
    if (!ts_place_find(&scope, text_argument(lua, 1), place, &hint)) {
        luaL_error(lua, _("there is no variable or field \"%s\"%s"), lua_tostring(lua, 1),
                   hint.text);
    }
    return ts_spot_find(call->world, ts_subject_of(call->agent), place, spot);
}

static int get(lua_State *lua)
{
    const Call *call = begin(lua, CALL_COST, false);
    TsPlace place = {0};
    TsSpot spot;
    if (!spot_argument(lua, call, &place, &spot) || place.field->cosmetic) {
        lua_pushnil(lua);
        return 1;
    }
    double value = ts_spot_get(call->world, spot);
    if (place.field->type == TS_FIELD_BOOL) {
        lua_pushboolean(lua, value != 0);
    } else if (place.field->type == TS_FIELD_NAME) {
        lua_pushstring(lua, ts_names_text(&call->world->content->names, (TsName)value));
    } else if (place.field->choices) {
        lua_pushstring(lua, place.field->choices[(int)value]);
    } else if (place.field->type == TS_FIELD_NUMBER) {
        lua_pushnumber(lua, value);
    } else {
        lua_pushinteger(lua, (lua_Integer)value);
    }
    return 1;
}

static TsName name_argument(lua_State *lua, const Call *call, int argument)
{
    const char *text = text_argument(lua, argument);
    TsName name = ts_names_find(&call->world->content->names, text);
    if (!name && *text) {
        luaL_error(lua, _("the name \"%s\" must be written out in a script or a brain"), text);
    }
    return name;
}

/* Names that stand for a file or for a place in a list are left to <set>. */
static double value_argument(lua_State *lua, const Call *call, const TsField *field)
{
    if (ts_field_is_numeric(field)) {
        return lua_isboolean(lua, 2) ? lua_toboolean(lua, 2) : luaL_checknumber(lua, 2);
    }
    if (field->choices) {
        int choice = ts_field_choice(field, text_argument(lua, 2));
        return choice < 0 ? luaL_checkoption(lua, 2, NULL, field->choices) : choice;
    }
    if (field->type != TS_FIELD_NAME ||
        (field->referent && field->referent != TS_REFERS_TO_PREFAB &&
         field->referent != TS_REFERS_TO_CLIP)) {
        luaL_error(lua, _("a script cannot set \"%s\""), field->name);
    }
    return name_argument(lua, call, 2);
}

static int set(lua_State *lua)
{
    const Call *call = begin(lua, CALL_COST, true);
    TsPlace place = {0};
    TsSpot spot;
    bool found = spot_argument(lua, call, &place, &spot);
    if (!ts_place_is_writable(&place)) {
        return luaL_error(lua, _("\"%s\" cannot be changed during play"), lua_tostring(lua, 1));
    }
    double value = value_argument(lua, call, place.field);
    if (found) {
        ts_spot_set(call->world, spot, value);
    }
    lua_pushboolean(lua, found);
    return 1;
}

static TsWho who_argument(lua_State *lua, const Call *call, int argument)
{
    TsScope scope = scope_of(call);
    TsWho who = {TS_WHO_NOBODY};
    TsHint hint;
    if (!ts_who_find(&scope, text_argument(lua, argument), true, &who, &hint)) {
        luaL_error(lua, _("\"%s\" names no entity or object%s"), lua_tostring(lua, argument),
                   hint.text);
    }
    return who;
}

static int where(lua_State *lua)
{
    const Call *call = begin(lua, CALL_COST, false);
    TsWho who = who_argument(lua, call, 1);
    TsVec place;
    if (!ts_who_locate(call->world, ts_subject_of(call->agent), &who, &place)) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushnumber(lua, place.x);
    lua_pushnumber(lua, place.y);
    return 2;
}

static int is_clear(lua_State *lua)
{
    const Call *call = begin(lua, CAST_COST, false);
    TsVec from = ts_position(call->world, call->agent->entity);
    TsVec to = {number_argument(lua, 1, TS_FARTHEST), number_argument(lua, 2, TS_FARTHEST)};
    ts_script_charge(lua, (size_t)ts_floor(ts_vec_distance(from, to) / 4));
    TsFilter filter = TS_FILTER_SIGHT;
    filter.self = call->agent->entity;
    TsHit hit;
    lua_pushboolean(lua, !ts_space_ray(&call->world->work->space, &filter, from, to, &hit));
    return 1;
}

static int steer(lua_State *lua)
{
    const TsAgent *agent = begin(lua, CALL_COST, true)->agent;
    OWN(TsIntent, TS_INTENT)->move =
        (TsVec){number_argument(lua, 1, 1), number_argument(lua, 2, 1)};
    return 0;
}

static int emit(lua_State *lua)
{
    const Call *call = begin(lua, SPAWN_COST, true);
    TsVolley volley = {ts_names_find(&call->world->content->names, text_argument(lua, 1)),
                       .count = 1, .aim = TS_AIM_FIXED,
                       .angle = ts_angle_wrap(number_argument(lua, 2, TS_FARTHEST)),
                       .speed = ts_max(number_argument(lua, 3, TS_FAST), 0)};
    if (!ts_content_prefab(call->world->content, volley.prefab)) {
        return luaL_error(lua, _("there is no prefab \"%s\", or its name is not written out"),
                          lua_tostring(lua, 1));
    }
    lua_pushboolean(lua, ts_fire_volley(call->world, call->agent->entity, &volley, 0, 1));
    return 1;
}

static int send_signal(lua_State *lua)
{
    const Call *call = begin(lua, CALL_COST, true);
    TsName name = name_argument(lua, call, 1);
    TsEntity self = call->agent->entity;
    if (!lua_isnoneornil(lua, 2)) {
        TsWho who = who_argument(lua, call, 2);
        ts_raise(call->world, ts_agent_who(call->agent, &who), TS_ON_SIGNAL, self, name);
        return 0;
    }
    TsEcsRows listeners = ts_ecs_holders(&call->world->ecs, TS_BRAIN);
    ts_script_charge(lua, listeners.count / 4);
    TS_EACH (listener, listeners) {
        if (!ts_entity_equal(listener, self)) {
            ts_raise(call->world, listener, TS_ON_SIGNAL, self, name);
        }
    }
    return 0;
}

/* Each line prints once in a world's life, so a script that runs on every step floods nothing. */
static int print(lua_State *lua)
{
    const Call *call = begin(lua, CALL_COST, false);
    int count = lua_gettop(lua);
    luaL_checkstack(lua, 2 * count + 1, NULL);
    lua_pushliteral(lua, "");
    for (int i = 1; i <= count; i++) {
        lua_pushstring(lua, i > 1 ? " " : "");
        ts_script_push_text(lua, i);
    }
    lua_concat(lua, 2 * count + 1);
    lua_Debug frame;
    int line =
        lua_getstack(lua, 1, &frame) && lua_getinfo(lua, "l", &frame) ? frame.currentline : 0;
    const char *text = lua_tostring(lua, -1);
    if (ts_should_warn(call->world, ts_hash_text((uint64_t)line, call->script->path))) {
        ts_warn(call->world->work->report, call->script->path, line > 0 ? line : 0, "%s", text);
    }
    return 0;
}

static const TsScriptFunction FUNCTIONS[] = {{"get", get},
                                             {"set", set},
                                             {"where", where},
                                             {"clear", is_clear},
                                             {"steer", steer},
                                             {"emit", emit},
                                             {"print", print},
                                             {"signal", send_signal},
                                             {0}};

typedef struct Script {
    TsName source;
} Script;

static const TsField SCRIPT[] = {
    {TS_NAME(Script, source, "source", SCRIPT), .help = N_("A Lua file."), .fixed = true,
     .needed = true},
};

static TsStatus run_script(TsAgent *agent, const TsNode *node)
{
    TsWorld *world = agent->host;
    Call call = {agent, world,
                 ts_content_script(world->content, ((const Script *)node->settings)->source),
                 node->role != TS_NODE_CONDITION};
    if (!call.script) {
        TS_EXPLAIN(agent, node, _("it names no script"));
        return TS_FAILURE;
    }
    if (!world->work->scripts) {
        world->work->scripts = ts_script_host_new(FUNCTIONS);
    }
    TsScriptResult result = ts_script_run(world->work->scripts, call.script, agent->dice, &call);
    if (result.failed &&
        ts_should_warn(world, ~ts_hash_text((uint64_t)result.line, call.script->path))) {
        ts_warn(world->work->report, call.script->path, result.line, "%s", result.message);
    }
    bool holds =
        !result.failed && (result.returned_truth || (result.returned_nothing && call.may_change));
    TS_EXPLAIN(agent, node, "%s",
               *result.message ? result.message
               : holds         ? _("the script says yes")
                               : _("the script says no"));
    return ts_status_of(holds);
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("script", Script, SCRIPT,
               N_("Runs a Lua script. It fails when that returns false or has an error.")),
     N_("script {source}"), TS_NODE_ACTION, run_script},
    {TS_SCHEMA("if-script", Script, SCRIPT,
               N_("Holds when a Lua script returns true. A second result is its reason, for the "
                  "debugger.")),
     N_("if script {source}"), TS_NODE_CONDITION, run_script},
};

const TsNodeGroup TS_SCRIPT_NODES = {KINDS, TS_COUNT(KINDS), N_("Scripts")};
