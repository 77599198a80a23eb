/* Lua: what it can do, and what it cannot get at. */
#include "tests/support/stage.h"

static Stage with_script(const char *source, const char *node)
{
    test_write("s.lua", source);
    stage_prefab("spark", "<velocity/>");
    stage_actor("a",
                STAGE_FLYER "<health/><variable name='n'/><variable name='passed'/><variable "
                            "name='word' type='text' value='hi'/>",
                stage_join("<when name='ping'><add variable='n' amount='100'/></when><sequence><",
                           node, " source='s.lua'/><add variable='passed'/></sequence>", NULL));
    stage_write_map("     #    |     #    ",
                    stage_join(stage_object("a", "a", 50, 42, NULL),
                               stage_object("walker", "p", 250, 38, NULL), NULL),
                    NULL);
    return stage_try(0);
}

static void assert_true(const char *source)
{
    Stage stage = with_script(source, "if-script");
    assert_clean(&stage.report);
    stage_step(&stage, 3);
    assert_clean(&stage.report);
    ck_assert_msg(stage_value(&stage, "a", "passed") == 3, "%s", source);
    stage_close(&stage);
}

/* It is reported once, and the game goes on. */
static void assert_fault(const char *source, const char *message)
{
    Stage stage = with_script(source, "script");
    if (stage.world) {
        stage_step(&stage, 2);
        assert_value(&stage, "a", "passed + game.tick", 2);
    }
    ck_assert_msg(stage.report.problems.count == 1, "%s: %s", source,
                  test_report_text(&stage.report));
    assert_reported(&stage.report, message);
    stage_close(&stage);
}

TEST(a_script_reads_and_changes_the_world)
{
    Stage stage = with_script(
        "local x, y = where('player')\n"
        "assert(x == 250 and not clear(x, y) and clear(100, y) and where('target') == nil)\n"
        "assert(get('word') == 'hi' and get('pose.facing') == 'right' and get('body.solid') == "
        "true)\n"
        "set('n', get('n') + get('player.health') / 100) set('word', 'bye') steer(1, 0)\n"
        "emit('spark', 90, 60) signal('ping', 'self') print('at', x)",
        "script");
    stage_step(&stage, 1);
    assert_reported(&stage.report, "s.lua:5: warning: at 250.0\n");
    assert_value(&stage, "a", "n + passed + (word == 'bye') + position.x", 101 + 1 + 1 + 52);
    ck_assert_uint_eq(stage_count(&stage, "spark", NULL, 0), 1);
    stage_close(&stage);
}

TEST(nothing_survives_a_call)
{
    assert_true("local clean = seen == nil and math.floor ~= nil and ('x'):sub(1) == 'x'\n"
                "seen = true math.floor = nil string.sub = nil return clean");
}

TEST(the_operators_keep_their_meaning)
{
    assert_true("return 2^3^2 == 512 and -2^2 == -4 and 2^-1 == 0.5 and 9^0.5 == 3 and "
                "math.abs(2^0.3 - 1.2311444133449163) < 1e-13");
    assert_true("local t = {1, 2, 3} return #t == 3 and -#t == -3 and #t * 2 == 6 and 2^#t == 8 "
                "and #'^#..' == 4 and #[==[]]#]==] == 3");
    assert_true("local a, b = 'x', 1.5 return a..b..2 ..-1 == 'x1.52-1' and 1 + 2 .. '' == '3' and "
                "2.0 ..'' == '2.0' --[[ ' ]] -- \"");
    assert_true("local function f(...) return #{...} end return f(1, 2) == 2 and tostring(0/0) == "
                "'nan' and (-1/0) .. '' == '-inf'");
    assert_true("\xef\xbb\xbf#!/usr/bin/lua\r\nreturn tonumber(' 12 ') == 12 and tonumber('x') == "
                "nil and type(nil) == 'nil'\r\n");
}

TEST(powers_and_lengths_are_our_own)
{
    Stage stage = with_script("set('n', (1.1 + get('game.tick')) ^ 2.7)", "script");
    for (int tick = 0; tick < 50; tick++) {
        stage_step(&stage, 1);
        ck_assert(stage_value(&stage, "a", "n") == ts_power(1.1 + tick, 2.7));
    }
    stage_close(&stage);
    assert_true("local built = {1} built[3] = 3 return #{1, nil, 3} == 1 and #built == 1");
}

TEST(tables_have_one_order_and_no_address)
{
    assert_true("local keys = {} for k in pairs({z = 1, a = 1, [2] = 1, m = 1, [1.5] = 1, [true] = "
                "1}) do keys[#keys + 1] = tostring(k) end\n"
                "return table.concat(keys, ' ') == 'true 1.5 2 a m z' and tostring({}) == 'table' "
                "and tostring(print) == 'function'");
    assert_true("local t = {5, 3, 9} table.insert(t, 1, 4) table.insert(t, 1) table.sort(t, "
                "function(a, b) return a > b end)\n"
                "local sum = 0 for i, v in ipairs(t) do sum = sum + i * v end\n"
                "return sum == 48 and table.remove(t, 1) == 9 and table.remove(t) == 1 and "
                "math.max(table.unpack(t)) == 5");
    assert_true("return math.sin(math.pi / 2) == 1 and math.cos(0) == 1 and math.deg(math.atan(1, "
                "0)) == 90 and math.ceil(1.2) == 2\n"
                "and math.random(3, 3) == 3 and ('hello'):find('ll') == 3 and ('a'):byte() == 97 "
                "and not pcall(error, {})");
}

TEST(nothing_leads_out)
{
    assert_true("for _, name in ipairs{'io', 'os', 'debug', 'package', 'require', 'load', "
                "'loadfile', 'dofile', 'collectgarbage',\n"
                "'coroutine', 'setmetatable', 'getmetatable', 'next', 'rawget'} do if _ENV[name] "
                "then return false end end\n"
                "return not (string.dump or string.gsub or string.match or string.rep or "
                "string.format or math.exp)");
    assert_fault("\x1bLuaT", "s.lua:1: a script must be text, not compiled Lua");
}

TEST(budgets_cannot_be_escaped)
{
    assert_fault("\nwhile true do end",
                 "s.lua:2: warning: the script ran for more than its budget");
    assert_fault("while true do pcall(function() while true do end end) end",
                 "s.lua:1: warning: the script ran for more");
    assert_fault("pcall(function() local s = 'x' while true do s = s .. s end end) return true",
                 "a string of more than 4,096 bytes");
    assert_fault("\n\npcall(function() local t = {} for i = 1, 1e9 do t[i] = {} end end)",
                 "s.lua:3: warning: the script took more than its budget of 1 MiB");
    assert_fault("local function f() return 1 + f() end f()", "budget");
    assert_fault(
        "local t = {} for i = 1, 5000 do t[i] = i end while true do table.insert(t, 1, 0) end",
        "ran for more");
    assert_fault("('aaaa'):find('(a*)*b')", "scripts have no patterns");
}

TEST(an_error_names_file_line_and_cause)
{
    assert_fault("\nif x ^ then", "s.lua:2: unexpected symbol near 'then'");
    assert_fault("local t\n\nreturn t.x",
                 "s.lua:3: warning: attempt to index a nil value (local 't')");
    assert_fault("\nerror('no luck')", "s.lua:2: warning: no luck");
    assert_fault("\nreturn 'a' .. nothing", "s.lua:2: warning: attempt to concatenate a nil value");
    assert_fault("return #5", "attempt to get length of a number value");
    assert_fault("get('helth')",
                 "there is no variable or field \"helth\"; did you mean \"health\"?");
    assert_fault("set('game.tick', 0)", "\"game.tick\" cannot be changed during play");
    assert_fault("for k in pairs({[{}] = 1}) do end", "keys must be numbers, strings or booleans");

    Stage stage = with_script("set('n', 1) return true", "if-script");
    stage_step(&stage, 1);
    assert_reported(&stage.report, "s.lua:1: warning: a condition cannot change anything");
    stage_close(&stage);
}

TEST(a_script_goes_on_alike_from_a_snapshot)
{
    Stage stage = with_script(
        "set('n', get('n') * 0.5 + math.random() ^ 1.7) steer(math.cos(get('n') * 9), 0)",
        "script");
    stage_step(&stage, 20);
    TsWorld *copy = ts_world_clone(stage.world);
    for (int i = 0; i < 20; i++) {
        stage_step(&stage, 1);
        ts_world_step(copy, &stage.commands, NULL, NULL);
    }
    ck_assert(ts_world_hash(copy) == ts_world_hash(stage.world));
    ck_assert_double_gt(stage_value(&stage, "a", "n"), 0);
    ts_world_free(copy);
    stage_close(&stage);
}
