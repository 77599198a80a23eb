/* What a check says of levels and of unused files. */
#include <glib.h>

#include "editor/verify/check.h"
#include "editor/verify/inspection.h"
#include "editor/verify/range.h"
#include "tests/editor/fixture.h"

#define AT(id, x, y) "<object id=\"" #id "\" x=\"" #x "\" y=\"" #y "\" "
#define PLACED(id, type, x, y) AT(id, x, y) "type=\"" type "\"/>\n"
#define THING(id, type) PLACED(id, type, 100, 160)
#define WITH(id, type, properties)                                                                 \
    AT(id, 100, 160) "type=\"" type "\"><properties>" properties "</properties></object>\n"
#define SET(name, value) "<property name=\"variable." name "\" value=\"" value "\"/>"
#define LINK(id) "<property name=\"variable.link\" type=\"object\" value=\"" #id "\"/>"
#define EXIT(id, map) WITH(id, "exit", SET("map", map))
#define HERO THING(1, "hero")
#define GOAL THING(2, "goal")

/* The objects start on line 2. The floor is at y = 160, and a wall stands right of x = 200. */
static void write_map(const char *path, const char *objects)
{
    test_write(path,
               test_own(g_strconcat(
                   "<map orientation=\"orthogonal\" width=\"12\" height=\"7\" tilewidth=\"32\" "
                   "tileheight=\"32\"><objectgroup id=\"1\">\n",
                   objects,
                   "</objectgroup><objectgroup id=\"2\" name=\"collision\">"
                   "<object id=\"90\" y=\"160\" width=\"384\" height=\"64\"/>"
                   "<object id=\"91\" x=\"200\" width=\"184\" height=\"160\"/></objectgroup></map>",
                   NULL)));
}

static void write_project(const char *game, const char *settings)
{
    test_write("p/project.tilestage",
               test_own(g_strdup_printf(
                   "<project version=\"1\"><game map=\"a.tmx\" %s/>%s</project>", game, settings)));
}

/* A prefab with a static body, and its brain. */
static void write_thing(const char *name, const char *parts, const char *brain)
{
    test_write(test_own(g_strdup_printf("p/%s.prefab", name)),
               test_own(g_strdup_printf("<prefab version=\"1\">%s<body kind=\"static\"/>"
                                        "<brain source=\"%s.brain\"/></prefab>",
                                        parts, name)));
    test_write(test_own(g_strdup_printf("p/%s.brain", name)),
               test_own(g_strdup_printf("<brain version=\"1\">%s</brain>", brain)));
}

static const char *said_of(const char *path, bool with_unused)
{
    TsReport report = {0};
    ts_check_with(test_files(), path, (TsCheckOptions){.spares_unused = !with_unused}, &report);
    const char *text = test_report_text(&report);
    ts_report_free(&report);
    return text;
}

/* Of the project, when its first map has these objects. */
static const char *said(const char *objects)
{
    if (ts_disk_kind("p/project.tilestage") == TS_FILE_NONE) {
        write_project("", "");
    }
    write_map("p/a.tmx", objects);
    return said_of("p", false);
}

#define assert_quiet(text) ck_assert_str_eq(text, "")

static void assert_only(const char *text, const char *part)
{
    assert_contains(text, part);
    const char *end = strchr(text, '\n');
    ck_assert_msg(!end || !end[1], "more than one problem:\n%s", text);
}

TEST(a_game_needs_a_player_unless_its_project_names_one)
{
    assert_quiet(said(HERO GOAL));
    assert_only(said(GOAL), "p/a.tmx:1: warning: this map has no player, so a \"walker\" starts");
    write_project("player=\"hero\"", "");
    assert_quiet(said(GOAL));
}

TEST(a_later_map_needs_a_player_or_a_place_to_arrive_at)
{
    write_map("p/b.tmx", GOAL AT(3, 50, 160) "name=\"porch\"/>");
    assert_only(said(HERO EXIT(2, "b.tmx")), "p/b.tmx:1: warning: this map has no player");
    assert_quiet(said(HERO WITH(2, "exit", SET("map", "b.tmx") SET("arrival", "porch"))));
}

TEST(no_way_to_win_is_said_once_where_the_way_ends)
{
    assert_only(said(HERO), "p/a.tmx:1: warning: there is no way to win");
    write_map("p/b.tmx", HERO);
    assert_only(said(HERO EXIT(2, "b.tmx")), "p/b.tmx:1: warning: there is no way to win");
    assert_only(said(HERO GOAL EXIT(3, "b.tmx")), "p/b.tmx:1: warning: there is no way to win");
    write_map("p/b.tmx", HERO EXIT(2, "a.tmx"));
    assert_only(said(HERO EXIT(2, "b.tmx")), "p/a.tmx:1: warning: there is no way to win");
    assert_quiet(said(HERO GOAL EXIT(3, "b.tmx")));
}

TEST(a_win_counts_only_if_what_it_waits_for_can_come)
{
    write_thing("judge", "", "<sequence><if test=\"coins &gt;= 3\"/><win/></sequence>");
    assert_only(said(HERO THING(2, "judge")), "no way to win");
    assert_quiet(said(HERO THING(2, "judge") THING(3, "coin")));
    assert_quiet(
        said(HERO WITH(2, "spawner", "<property name=\"emitter.prefab\" value=\"goal\"/>")));
}

TEST(an_endless_game_need_not_be_won)
{
    write_thing("reaper", "", "<sequence><wait seconds=\"60\"/><lose/></sequence>");
    assert_quiet(said(HERO THING(2, "reaper")));
    write_project("", "<scores value=\"coins\"/>");
    assert_quiet(said(HERO));
}

TEST(a_body_in_a_wall_is_more_than_a_slip)
{
    assert_only(
        said(PLACED(1, "hero", 250, 160) GOAL),
        "p/a.tmx:2: warning: object 1: this hero starts in a wall, of the material \"solid\"");
    assert_only(said(HERO GOAL PLACED(3, "guard", 100, 180)), "a.tmx:4: warning: object 3");
    assert_only(said(HERO GOAL PLACED(3, "coin", 250, 100)), "this coin starts in a wall");
    assert_quiet(said(PLACED(1, "hero", 190, 163) GOAL PLACED(3, "coin", 202, 100)
                          PLACED(4, "guard", -200, 100)));
}

TEST(what_players_are_to_reach_lies_on_the_map)
{
    assert_only(said(HERO GOAL PLACED(3, "coin", -50, 100)),
                "p/a.tmx:4: warning: object 3: this coin lies outside the map");
    assert_only(said(HERO PLACED(2, "goal", 100, 900)), "this goal lies outside");
    assert_only(said(PLACED(1, "hero", 100, -10) GOAL), "this hero lies outside");
    assert_contains(said(HERO GOAL PLACED(3, "exit", 400, 100)), "this exit lies outside");
    assert_only(said(HERO GOAL THING(3, "key") PLACED(4, "key", -50, 100)), "object 4: this key");
    assert_only(said(HERO AT(2, -32, 96) "width=\"32\" height=\"64\" type=\"goal\"/>"), "outside");
    assert_quiet(said(HERO PLACED(2, "goal", 100, 0)));
    write_thing("judge", "", "<sequence><wait seconds=\"60\"/><win/></sequence>");
    assert_quiet(said(HERO PLACED(2, "judge", -99, 0) PLACED(3, "coin", -4, 100)
                          PLACED(4, "spawner", -99, 100)));
    test_write("m.tmx", "<map orientation=\"orthogonal\" infinite=\"1\" width=\"1\" height=\"1\" "
                        "tilewidth=\"32\" tileheight=\"32\"><objectgroup id=\"1\">" HERO GOAL
                        "</objectgroup></map>");
    assert_quiet(said_of("m.tmx", true));
}

TEST(an_arrival_names_one_object)
{
    write_map("p/b.tmx", GOAL AT(3, 50, 160) "name=\"porch\"/>" AT(
                             4, 90, 160) "name=\"porch\"/>" AT(5, 90, 160) "name=\"hall\"/>");
    assert_only(said(HERO WITH(2, "exit", SET("map", "b.tmx") SET("arrival", "porch"))),
                "p/a.tmx:3: warning: b.tmx has more than one object \"porch\"");
    assert_quiet(said(HERO WITH(2, "exit", SET("map", "b.tmx") SET("arrival", "hall"))));
    write_thing("lift", "", "<change-map map=\"b.tmx\" at=\"porch\"/>");
    assert_only(said(HERO THING(2, "lift")), "p/lift.brain:1: warning: b.tmx has more than one");
}

TEST(an_exit_must_name_a_map)
{
    assert_only(said(HERO GOAL THING(3, "exit")),
                "p/a.tmx:4: warning: object 3: this exit leads nowhere");
    assert_only(said(HERO EXIT(2, "gone.tmx")), "there is no file p/gone.tmx");
}

TEST(a_door_needs_a_key_or_a_switch_of_its_own)
{
    assert_only(
        said(HERO GOAL THING(3, "door")),
        "p/a.tmx:4: warning: object 3: this door has no key: nothing on this map, or on the "
        "way to it, gives the \"keys\" that it needs");
    assert_quiet(said(HERO GOAL THING(3, "door") THING(4, "key")));
    assert_quiet(said(WITH(1, "hero", SET("keys", "1")) GOAL THING(3, "door")));
    assert_quiet(said(HERO GOAL WITH(3, "door", SET("opened", "true"))));
    assert_only(said(HERO GOAL WITH(3, "door", SET("uses-key", "true"))), "no key");
    assert_only(said(HERO GOAL WITH(3, "door", SET("locked", "true")) THING(4, "key")),
                "nothing sends it the signal \"open\"");
    assert_only(said(HERO GOAL THING(3, "door") THING(4, "door") WITH(5, "switch", LINK(3))),
                "object 4: this door has no key");
    assert_quiet(said(HERO GOAL THING(3, "door") WITH(5, "trigger", SET("signal", "open"))));
}

TEST(keys_come_only_from_maps_on_the_way)
{
    write_map("p/b.tmx", HERO EXIT(2, "c.tmx"));
    write_map("p/c.tmx", HERO GOAL THING(3, "door"));
    assert_quiet(said(HERO THING(3, "key") EXIT(2, "b.tmx")));
    assert_quiet(said_of("p/c.tmx", false));
    write_project("", "<variable name=\"keys\" on-leave=\"reset\"/>");
    assert_only(said_of("p", false), "p/c.tmx:4: warning: object 3: this door has no key");
    assert_only(said_of("p/c.tmx", false), "p/c.tmx:4: warning: object 3: this door has no key");
    assert_quiet(said_of("p/b.tmx", false));
    write_project("", "");
    write_map("p/c.tmx", HERO GOAL THING(3, "key"));
    assert_only(said(HERO THING(3, "door") EXIT(2, "b.tmx")), "p/a.tmx:3: warning: object 3");
    write_map("p/c.tmx", HERO GOAL THING(3, "key") EXIT(4, "a.tmx"));
    assert_quiet(said_of("p", false));
}

TEST(a_projects_own_doors_and_keys_count)
{
    write_project(
        "", "<variable name=\"gems\"/><dialogue name=\"gift\"><add variable=\"gems\"/></dialogue>");
    write_thing("seal", "", "<when on=\"touching\"><if test=\"gems &gt; 2\"/><destroy/></when>");
    write_thing("gem", "", "<when on=\"touching\"><add variable=\"gems\"/></when>");
    write_thing("thief", "", "<when on=\"touching\"><add variable=\"gems\" amount=\"-1\"/></when>");
    write_thing("sage", "", "<dialogue name=\"gift\"/>");
    write_thing("chest", "", "<when on=\"interacted\"><spawn prefab=\"gem\"/></when>");
    write_thing("wizard", "", "<script source=\"spell.lua\"/>");
    test_write("p/spell.lua", "set('gems', 5)");
    assert_only(said(HERO GOAL THING(3, "seal") THING(4, "key") THING(5, "thief")),
                "the \"gems\" that");
    assert_quiet(said(HERO GOAL THING(3, "seal") THING(4, "gem")));
    assert_quiet(said(HERO GOAL THING(3, "seal") THING(4, "sage")));
    assert_quiet(said(HERO GOAL THING(3, "seal") THING(4, "chest")));
    assert_quiet(said(HERO GOAL THING(3, "seal") THING(4, "wizard")));
    write_thing("altar", "", "<when on=\"touching\" tag=\"relic\"><destroy/></when>");
    write_thing("relic", "<tags names=\"relic\"/>", "");
    assert_only(said(HERO GOAL THING(3, "altar")), "nothing on this map has the tag \"relic\"");
    assert_quiet(said(HERO GOAL THING(3, "altar") THING(4, "relic")));
}

TEST(a_map_of_no_project_is_a_level_only_if_it_has_a_player)
{
    write_map("m.tmx", THING(2, "door") THING(3, "exit") PLACED(4, "coin", 250, 100));
    assert_quiet(said_of("m.tmx", true));
    write_map("m.tmx", HERO THING(3, "exit"));
    assert_quiet(said_of("m.tmx", true));
    write_map("m.tmx", HERO GOAL THING(3, "door"));
    assert_only(said_of("m.tmx", true), "no key");
}

TEST(backdrops_rules_bots_and_exported_games_are_left_alone)
{
    write_project("", "<screen name=\"title\" map=\"title.tmx\"/>");
    write_map("p/a.tmx", HERO GOAL);
    write_map("p/title.tmx", PLACED(1, "guard", 250, 100) THING(2, "door"));
    write_map("p/rules.tmx", "</objectgroup><objectgroup id=\"3\" name=\"input_a\"/>"
                             "<objectgroup id=\"4\" name=\"output_a\">" THING(2, "door"));
    test_write("p/bots/ace.brain", "<brain version=\"1\"/>");
    test_write("p/out/game.pack", "");
    test_write("p/out/icon.png", "");
    test_write("p/notes.txt", "");
    assert_quiet(said_of("p", true));
}

TEST(an_unused_file_stands_for_those_that_only_it_uses)
{
    write_project("", "");
    write_map("p/a.tmx", HERO GOAL);
    test_write("p/spell.lua", "emit('imp')");
    test_write("p/imp.prefab", "<prefab version=\"1\" extends=\"base\"/>");
    test_write("p/base.prefab", "<prefab version=\"1\"/>");
    test_write("p/part.brain", "<brain version=\"1\"><script source=\"spell.lua\"/></brain>");
    write_thing("wizard", "", "<use source=\"part.brain\"/>");
    assert_only(said_of("p", true),
                "p/wizard.prefab:1: warning: this file is unused: nothing in "
                "the game names it; the same goes for 5 files that it leads to");
    write_map("p/a.tmx", HERO GOAL THING(3, "wizard"));
    assert_quiet(said_of("p", true));
    write_map("p/x.tmx", HERO GOAL EXIT(3, "y.tmx"));
    write_map("p/y.tmx", HERO EXIT(3, "x.tmx"));
    assert_only(said_of("p", true), "p/x.tmx:1: warning: this map is unused: nothing leads to it");
}

TEST(what_a_broken_file_may_name_is_not_called_unused)
{
    write_project("", "");
    write_map("p/a.tmx", HERO GOAL THING(3, "bell"));
    write_thing("bell", "", "<sound source=\"ring.wav\"/");
    test_write("p/ring.wav", "");
    test_write("p/spare.wav", "");
    const char *text = said_of("p", true);
    assert_contains(text, "p/spare.wav:1: warning: this file is unused");
    ck_assert_ptr_null(strstr(text, "ring.wav:"));
}

TEST(nothing_is_called_unused_while_a_file_that_could_name_it_is_lost)
{
    write_project("", "");
    write_map("p/a.tmx", HERO EXIT(2, "b.tmx"));
    write_map("p/c.tmx", HERO GOAL);
    test_write("p/sky.png", "");
    assert_only(said_of("p", true), "there is no file p/b.tmx");
    test_write("p/b.tmx", "");
    assert_only(said_of("p", true), "p/b.tmx:1: ");

    static const char *const PREFABS[] = {
        "<prefab version=\"1\" extends=\"gone\"/>",
        "<prefab version=\"1\"><child prefab=\"gone\"/></prefab>",
        "<prefab version=\"1\"><brain source=\"gone.brain\"/></prefab>",
        "<prefab version=\"1\"><sprite sheet=\"gone.tsx\"/></prefab>",
    };
    write_map("p/b.tmx", HERO GOAL THING(3, "imp"));
    for (size_t i = 0; i < TS_COUNT(PREFABS); i++) {
        test_write("p/imp.prefab", PREFABS[i]);
        assert_only(said_of("p", true), "gone");
    }
    static const char *const BRAINS[] = {"<use source=\"gone.brain\"/>",
                                         "<script source=\"gone.lua\"/>",
                                         "<spawn prefab=\"gone\"/>"};
    for (size_t i = 0; i < TS_COUNT(BRAINS); i++) {
        write_thing("imp", "", BRAINS[i]);
        assert_only(said_of("p", true), "gone");
    }
    write_thing("imp", "", "<sound source=\"gone.wav\"/>");
    assert_contains(said_of("p", true), "p/c.tmx:1: warning: this map is unused");
}

static const char *said_of_test(const char *text)
{
    test_write("p/runs/deep/t.run", text);
    return said_of("p", true);
}

TEST(a_test_that_cannot_start_is_a_warning_at_its_line)
{
    assert_quiet(said(HERO GOAL));
    assert_quiet(said_of_test("expect lost\nmap a.tmx\nplayer hero\n0 Jump 1\n5 @aim 90\n"));
    assert_only(said_of_test("expect won\r\nmap a.tmx\r\n\r\n map gone.tmx\r\n"),
                "p/runs/deep/t.run:4: warning: the run starts on the map \"gone.tmx\", which");
    assert_only(said_of_test("expect won\nplayer heor\n"),
                "t.run:2: warning: the run is played as the prefab \"heor\", which");
    assert_only(said_of_test("expect won\n0 jump 1\n3 jmup 1\n9 jmup 0\n"),
                "t.run:3: warning: unknown action \"jmup\"");
    assert_only(said_of_test("expect won\n0 jump\n"), "t.run:2: warning: expected a tick");
    assert_only(said_of_test("junk"), "t.run:1: warning: a test needs an expectation");
    assert_quiet(said_of("p", false));
}

static const char *inspected(TsWorkbench *workbench, TsInspectionState state)
{
    TsInspection *inspection = ts_workbench_inspection(workbench);
    while (ts_inspection_state(inspection) != state) {
        g_main_context_iteration(NULL, TRUE);
    }
    return test_report_text(ts_inspection_problems(inspection));
}

static bool is_last_message_listed(TsWorkbench *workbench)
{
    GListModel *messages = G_LIST_MODEL(ts_workbench_messages(workbench));
    g_autoptr(TsMessage) message =
        g_list_model_get_item(messages, g_list_model_get_n_items(messages) - 1);
    return ts_message_is_listed(message);
}

TEST(the_editor_checks_unsaved_edits_and_says_nothing_twice)
{
    Fixture fixture = fixture_new();
    TsInspection *inspection = ts_workbench_inspection(fixture.workbench);
    ts_inspection_run(inspection);
    assert_quiet(inspected(fixture.workbench, TS_INSPECTION_DONE));
    int32_t goal = 3;
    ts_map_document_select(fixture.map_document, &goal, 1);
    set_field(fixture.workbench, fixture.document, "object.class", "coin");
    inspected(fixture.workbench, TS_INSPECTION_DUE);
    const char *text = inspected(fixture.workbench, TS_INSPECTION_DONE);
    assert_only(text, "no way to win");
    ck_assert(ts_workbench_save(fixture.workbench, fixture.document, fixture.document->path));
    ck_assert_str_eq(text, said_of(ts_workbench_project(fixture.workbench)->path, true));

    TsProblem problem = ts_inspection_problems(inspection)->problems.items[0];
    ts_messages_add_problem(ts_workbench_messages(fixture.workbench), &problem);
    ck_assert(is_last_message_listed(fixture.workbench));
    problem.line++;
    ts_messages_add_problem(ts_workbench_messages(fixture.workbench), &problem);
    ck_assert(!is_last_message_listed(fixture.workbench));
    fixture_free(&fixture);
}

TEST(a_large_unsaved_map_is_checked_only_when_asked_or_saved)
{
    test_write("m.tmx", "<map orientation=\"orthogonal\" width=\"1024\" height=\"600\" "
                        "tilewidth=\"32\" tileheight=\"32\">"
                        "<layer id=\"1\" width=\"1024\" height=\"600\"/><objectgroup id=\"2\">" HERO
                        "</objectgroup></map>");
    Fixture fixture = fixture_open("m.tmx");
    ts_document_mark_unsaved(fixture.document);
    assert_quiet(inspected(fixture.workbench, TS_INSPECTION_HELD));
    ts_inspection_run(ts_workbench_inspection(fixture.workbench));
    assert_only(inspected(fixture.workbench, TS_INSPECTION_DONE), "no way to win");
    ts_document_mark_unsaved(fixture.document);
    inspected(fixture.workbench, TS_INSPECTION_HELD);
    ck_assert(ts_workbench_save(fixture.workbench, fixture.document, "m.tmx"));
    assert_only(inspected(fixture.workbench, TS_INSPECTION_DONE), "no way to win");
    fixture_free(&fixture);
}

static TsRange read_range(void *ranges, const TsPlace *place)
{
    return ((const TsRange *)ranges)[place->component];
}

/* The game's own arithmetic is the judge. */
TEST(a_range_holds_every_value_that_an_operation_can_give)
{
    static const TsVariable VARIABLE = {0};
    for (TsOperation operation = TS_OP_NEGATE; operation < TS_OP_RANDOM; operation++) {
        int count = ts_operand_count(operation);
        for (int n = 0; n < 4 * 4 * 4 * 4; n++) {
            double values[] = {n % 4 - 1, n / 4 % 4 - 1};
            TsRange ranges[] = {ts_range_union(ts_range_of(values[0]), ts_range_of(n / 16 % 4 - 1)),
                                ts_range_union(ts_range_of(values[1]), ts_range_of((n >> 6) - 1))};
            TsInstruction exact[4] = {0};
            TsInstruction vague[4] = {0};
            for (int i = 0; i < count; i++) {
                exact[i] = (TsInstruction){TS_OP_PUSH, .value = values[i]};
                vague[i] = (TsInstruction){TS_OP_PLACE, .place = {.variable = &VARIABLE, i}};
            }
            exact[count].operation = vague[count].operation = operation;
            exact[count + 1].operation = vague[count + 1].operation = TS_OP_END;
            double value = ts_expression_run(&(TsExpression){"", exact}, NULL, NULL);
            TsRange range = ts_range_of_expression(&(TsExpression){"", vague}, read_range, ranges);
            ck_assert_msg(range.least <= value && value <= range.most, "operation %d, case %d",
                          (int)operation, n);
        }
    }
}
