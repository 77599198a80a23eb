#include "design/brain_file.h"
#include "design/prefab.h"
#include "design/template.h"
#include "sim/vocabulary.h"
#include "tests/support/stage.h"

static void write_project(const char *inner)
{
    test_write("game/" TS_PROJECT_FILE,
               stage_join("<project version='1'>\n", inner, "</project>", NULL));
}

static const char *refusal_of_project(const char *path)
{
    TsReport report = {0};
    ck_assert_ptr_null(ts_project_open(test_files(), path, &report));
    const char *text = test_report_text(&report);
    ts_report_free(&report);
    return text;
}

TEST(a_project_adds_to_the_standard_one)
{
    write_project(
        "<game title='Mine' map='maps\\a.tmx'/><display width='320'/><action name='fire'/>"
        "<material name='swamp' speed='0.25'/><material name='ice' friction='0.1'/>");
    TsProject *project = ts_project_open(test_files(), "game/maps/unsaved.tmx", NULL);
    ck_assert_str_eq(project->folder, "game");
    ck_assert_str_eq(project->first_map, "game/maps/a.tmx");
    ck_assert_str_eq(project->player, "walker");
    ck_assert(project->width == 320 && project->height == 360);
    const TsMaterial *swamp = &project->materials.items[ts_project_material(project, "swamp")];
    ck_assert(swamp->speed == 0.25 && swamp->path_cost == 2);
    ck_assert_double_eq(project->materials.items[ts_project_material(project, "ice")].speed, 1);
    static const char *const ACTIONS[] = {
        [TS_ACTION_LEFT] = "left",     [TS_ACTION_RIGHT] = "right",
        [TS_ACTION_UP] = "up",         [TS_ACTION_DOWN] = "down",
        [TS_ACTION_JUMP] = "jump",     [TS_ACTION_ROLL] = "roll",
        [TS_ACTION_ATTACK] = "attack", [TS_ACTION_INTERACT] = "interact",
        [TS_ACTION_PAUSE] = "pause",   "fire"};
    for (int i = 0; i < (int)TS_COUNT(ACTIONS); i++) {
        ck_assert_int_eq(ts_project_action(project, ACTIONS[i]), i);
    }
    ts_project_free(project);
}

TEST(a_lone_map_gets_a_bare_project)
{
    TsProject *project = ts_project_open(test_files(), "lone.tmx", NULL);
    ck_assert(!project->folder && !project->first_map && ts_table_get(&project->prefabs, "hero"));
    ts_project_free(project);
}

TEST(bad_projects_name_file_line_and_cause)
{
    assert_contains(refusal_of_project("."), ".:1: this folder is not a project");
    assert_contains(refusal_of_project("no/" TS_PROJECT_FILE),
                    "no/project.tilestage:1: cannot read");
    static const char *const CASES[][2] = {
        {"<project version='2'/>", ":1: the file has version 2, from a newer Tilestage"},
        {"<project/>", ":1: <project> needs a version"},
        {"<map version='1'/>", ":1: expected <project>, but the file holds <map>"},
        {"<project version='1'>\n<game title='x", ":2: the file is cut off"},
        {"<project version='1'>\n<display width='0'/></project>",
         ":2: display.width: 0 is out of range"},
        {"<project version='1'>\n<action name='a b'/></project>",
         ":2: <action> needs a name that is one word"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        test_write("game/" TS_PROJECT_FILE, CASES[i][0]);
        assert_contains(refusal_of_project("game"),
                        stage_join("game/project.tilestage", CASES[i][1], NULL));
    }
    write_project("");
    stage_prefab("game/a/bat", "");
    stage_prefab("game/b/bat", "");
    assert_contains(refusal_of_project("game"), "game/b/bat.prefab:1: the prefab name \"bat\" is "
                                                "already taken by game/a/bat.prefab");
}

static const TsField *field(TsComponent component, const char *name)
{
    return ts_schema_field(&TS_VOCABULARY.components[component]->schema, name);
}

TEST(a_prefab_can_hide_a_standard_one_and_extend_it)
{
    write_project("");
    test_write("game/guard.prefab",
               "<prefab version='1' extends='guard'>\n<health max='60'/></prefab>");
    test_write("game/x/archer.prefab",
               "<prefab version='1' extends='guard'><mover speed='9'/></prefab>");
    TsProject *project = ts_project_open(test_files(), "game", NULL);
    TsPrefab *archer =
        ts_prefab_load(project, &TS_VOCABULARY, ts_table_get(&project->prefabs, "archer"), NULL);
    const TsSetting *health = ts_prefab_setting(archer, field(TS_HEALTH, "max"));
    ck_assert_str_eq(health->text, "60");
    ck_assert_str_eq(health->file, "game/guard.prefab");
    ck_assert_int_eq(health->line, 2);
    ck_assert_str_eq(ts_prefab_setting(archer, field(TS_MOVER, "speed"))->text, "9");
    ck_assert_str_eq(ts_prefab_setting(archer, field(TS_BODY, "width"))->file,
                     ":/prefabs/guard.prefab");
    ck_assert_ptr_null(ts_prefab_setting(archer, field(TS_BODY, "mass")));
    ts_prefab_free(archer);
    ts_project_free(project);
}

TEST(bad_prefabs_name_file_line_and_cause)
{
    static const char *const CASES[][3] = {
        {"extends='b'>", "extends='a'>",
         "b.prefab:1: prefabs extend each other in a cycle: a → b → a"},
        {"extends='gaurd'>", ">",
         "a.prefab:1: there is no prefab \"gaurd\"; did you mean \"guard\"?"},
        {">\n<helth/>", ">",
         "a.prefab:2: there is no component \"helth\"; did you mean \"health\"?"},
        {"extends='b'>", ">\n<health max='0'/>", "b.prefab:2: health.max: 0 is out of range"},
        {"><child prefab='b'/>", "><child prefab='a'/>",
         "a.prefab:1: prefabs are each other's children in a cycle: a → b → a"},
        {">\n<child/>", ">", "a.prefab:2: a child needs a prefab"},
        {"><emitter prefab='b'/>", ">\n<body mass='x'/>",
         "b.prefab:2: body.mass: \"x\" is not a number"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        test_write("a.prefab", stage_join("<prefab version='1' ", CASES[i][0], "</prefab>", NULL));
        test_write("b.prefab", stage_join("<prefab version='1' ", CASES[i][1], "</prefab>", NULL));
        stage_write_map(" ", stage_object("a", "a", 0, 0, NULL), NULL);
        Stage stage = stage_try(0);
        ck_assert_ptr_null(stage.world);
        assert_reported(&stage.report, CASES[i][2]);
        stage_close(&stage);
    }
}

TEST(transitions_read_as_sentences)
{
    static const char *const CASES[][2] = {
        {"<transition><sees range='150'/></transition>", "sees player within 150 px"},
        {"<transition on='entered' tag='key' after='2'/>", "on a touch (key), after 2 s"},
        {"<transition><not><grounded/></not><steering/></transition>",
         "not on the ground, steering"},
        {"<transition/>", "at once"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        TsBuffer text = {0};
        ts_buffer_puts(&text, CASES[i][0]);
        TsXml *xml = ts_xml_parse(&text, "t", NULL);
        ts_brain_describe(&TS_VOCABULARY, xml->root, &text);
        ck_assert_str_eq(test_own(ts_buffer_take(&text)), CASES[i][1]);
        ts_xml_free(xml);
    }
}

TEST(a_new_project_never_overwrites)
{
    TsReport report = {0};
    test_write("R&D/.git/config", "");
    ck_assert(ts_template_create_blank(test_files(), "R&D", &report));
    assert_contains(test_read("R&D/" TS_PROJECT_FILE),
                    "<game title=\"R&amp;D\" map=\"maps/start.tmx\"/>");
    ck_assert(!ts_template_create_blank(test_files(), "R&D", &report));
    assert_reported(&report, "R&D:1: a new project needs an empty folder");
}
