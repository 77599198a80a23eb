#include "design/controls.h"
#include "design/project_sections.h"
#include "tests/support/stage.h"

static TsProject *open_with(const char *inner, TsReport *report)
{
    test_write(TS_PROJECT_FILE, stage_join("<project version='1'>\n", inner, "</project>", NULL));
    return ts_project_open(test_files(), ".", report);
}

TEST(every_control_has_a_name_that_reads_back)
{
    for (int control = 1; control < TS_CONTROL_COUNT; control++) {
        TsBindings bindings = {0};
        ck_assert_ptr_null(ts_bindings_parse(ts_control_name((TsControl)control).text, &bindings));
        ck_assert_int_eq(bindings.items[0].controls[0], control);
    }
    ck_assert_str_eq(ts_control_name(TS_RIGHT_TRIGGER).text, "right-trigger");
    ck_assert_str_eq(ts_control_name(TS_PAD_UP).text, "pad-up");
}

TEST(bindings_are_read_as_people_type_them)
{
    TsBindings bindings = {0};
    ck_assert_ptr_null(ts_bindings_parse(" Space,\tLEFT-CTRL+s+mouse-left  key-300 ", &bindings));
    TsBuffer text = {0};
    ts_bindings_write(&bindings, &text);
    ck_assert_str_eq(test_own(text.data), "space left-ctrl+s+mouse-left key-300");
}

TEST(a_project_changes_only_what_it_names)
{
    TsReport report = {0};
    TsProject *project = open_with("<action name='Jump' controls='z'/><theme size='9'/>"
                                   "<screen name='pause' text='Rest'/><audio music='0.5'/>",
                                   &report);
    assert_clean(&report);
    const TsAction *jump = &project->actions.items[ts_project_action(project, "jump")];
    ck_assert_str_eq(jump->controls, "z");
    ck_assert_str_eq(jump->label, "Jump");
    ck_assert_str_eq(project->theme.move_sound, ":/sounds/tick.wav");
    ck_assert_str_eq(project->screens.items[TS_SCREEN_PAUSE].heading, "Paused");
    ck_assert_str_eq(project->screens.items[TS_SCREEN_PAUSE].text, "Rest");
    ck_assert_str_eq(project->screens.items[TS_SCREEN_GAME_OVER].name, "game-over");
    ck_assert(project->audio.volumes[TS_BUS_MUSIC] == 0.5 && project->audio.volumes[0] == 1);
    ck_assert_uint_gt(project->hud.widgets.count, 0);
    ts_project_free(project);
}

TEST(a_hud_replaces_the_standard_one_and_keeps_its_order)
{
    TsProject *project = open_with("<hud><icon image='a.png'/><text text='b'/></hud>", NULL);
    const TsWidgets *widgets = &project->hud.widgets;
    ck_assert_uint_eq(widgets->count, 2);
    ck_assert(widgets->items[0].kind == TS_WIDGET_ICON && widgets->items[1].kind == TS_WIDGET_TEXT);
    ck_assert_str_eq(widgets->items[0].value, "1");
    ts_project_free(project);
}

TEST(a_combo_may_come_before_its_action)
{
    TsProject *project = open_with("<combo action='spin'><press actions='down, attack'/></combo>"
                                   "<action name='spin'/>",
                                   NULL);
    const char *names = project->combos.items[0].steps.items[0].actions;
    ck_assert_uint_eq(ts_project_action_bits(project, names),
                      1U << TS_ACTION_DOWN | 1U << TS_ACTION_ATTACK);
    ts_project_free(project);
}

TEST(bad_settings_name_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"<action name='a' controls='spcae'/>",
         ":2: action.controls: there is no key or button \"spcae\"; did you mean \"space\"?"},
        {"<action name='a' controls='a+b+c+d'/>", ":2: action.controls: a chord has at most 3"},
        {"<action name='a' second='a+'/>", ":2: action.second: there is no key or button \"\""},
        {"<action name='a' controls='a b c d e f g h i'/>", "at most 8 bindings"},
        {"<macro>\n<hold actions='up jmup'/></macro>",
         ":3: hold.actions: there is no action \"jmup\"; did you mean \"jump\"?"},
        {"<screen name='credits'/>", ":2: screen.name: \"credits\" is not one of: title, loading"},
        {"<sound source='a.wav'/>", ":2: <sound> needs a name that is one word"},
        {"<hud>\n<bar anchor='up'/></hud>", ":3: bar.anchor: \"up\" is not one of: top-left"},
        {"<hud>\n<baar/></hud>",
         ":3: warning: <baar> means nothing in <hud>; did you mean \"bar\""},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        TsReport report = {0};
        TsProject *project = open_with(CASES[i][0], &report);
        ck_assert(!project == !strstr(CASES[i][1], "warning"));
        assert_reported(&report, CASES[i][1]);
        ts_project_free(project);
    }
}
