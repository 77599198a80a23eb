/* A project's settings as a document. */
#include "base/random.h"
#include "editor/document/settings_controls.h"
#include "editor/document/settings_edits.h"
#include "editor/document/settings_form.h"
#include "editor/document/settings_sketch.h"
#include "editor/verify/check.h"
#include "tests/editor/fixture.h"

typedef struct Settings {
    TsWorkbench *workbench;
    TsDocument *document;
    TsSettingsOutline *outline;
    TsForm *form;
} Settings;

static Settings settings_new(const char *inner)
{
    test_write("game/" TS_PROJECT_FILE,
               test_own(ts_format("<project version=\"1\">%s\n</project>\n", inner)));
    Settings settings = {workbench_new()};
    ck_assert(ts_workbench_open_project(settings.workbench, "game"));
    settings.document = ts_workbench_open(settings.workbench, "game/" TS_PROJECT_FILE);
    return settings;
}

static void settings_free(Settings *self)
{
    g_clear_pointer(&self->outline, ts_settings_outline_free);
    g_clear_pointer(&self->form, ts_form_free);
    g_object_unref(self->workbench);
}

static const TsSettingsItem *item(Settings *self, const char *key)
{
    g_clear_pointer(&self->outline, ts_settings_outline_free);
    self->outline = ts_settings_outline_new(self->workbench, TS_DESIGN_DOCUMENT(self->document));
    return ts_settings_item(self->outline, key);
}

static const TsFormRow *row(Settings *self, const char *key, const char *name)
{
    TsSettingsView view = {test_own(ts_strdup(key))};
    ts_check_project_file(ts_workbench_assets(self->workbench), self->document->path, &view.faults);
    g_clear_pointer(&self->form, ts_form_free);
    self->form =
        ts_form_new_filled(self->workbench, self->document, ts_form_fill_for_settings, &view);
    ts_report_free(&view.faults);
    const TsFormRow *found = ts_form_find(self->form, name);
    ck_assert_msg(found, "%s has no %s", key, name);
    return found;
}

static void set(Settings *self, const char *key, const char *name, const char *text)
{
    const TsFormRow *found = row(self, key, name);
    ts_form_set(self->form, found, text);
}

static const char *add(Settings *self, const char *key, const char *kind, const char *name)
{
    const TsSettingsItem *at = item(self, key);
    return test_own(
        ts_settings_add(self->outline, ts_settings_holder(self->outline, at, kind), kind, name));
}

TEST(every_section_of_the_tables_is_under_a_topic)
{
    for (const TsSection *const *section = TS_PROJECT_SECTIONS; *section; section++) {
        const char *name = (*section)->schema.name;
        Settings settings = settings_new(test_own(ts_format("<%s name='title'/>", name)));
        item(&settings, NULL);
        const TsSettingsItem *shown = ts_settings_item_of(
            settings.outline, ts_design_document_element(settings.outline->document, 1));
        bool is_of_game = strstr("game display limits", name);
        ck_assert_msg(ts_equal(shown->key, "game") == is_of_game, "%s is under %s", name,
                      shown->key);
        settings_free(&settings);
    }
}

TEST(standard_values_are_inherited_until_they_are_set_and_revert_without_a_trace)
{
    Settings settings = settings_new("\n <theme size=\"9\"/>\n <theme fade=\"1\"/>");
    const char *original = document_text(settings.document);
    ck_assert_str_eq(row(&settings, "input/action:jump", "action.controls")->text, "space pad-a");
    ck_assert(row(&settings, "input/action:jump", "action.controls")->inherited);
    ck_assert_str_eq(row(&settings, "theme", "theme.move-sound")->text, ":/sounds/tick.wav");
    ck_assert_str_eq(row(&settings, "game", "game.map")->text, "");
    set(&settings, "input/action:jump", "action.controls", "z");
    set(&settings, "game", "display.width", "320");
    set(&settings, "theme", "theme.fade", "2");
    const TsProject *project = ts_workbench_project(settings.workbench);
    ck_assert_str_eq(project->actions.items[ts_project_action(project, "jump")].controls, "z");
    ck_assert(project->width == 320 && project->theme.fade == 2);
    set(&settings, "input/action:jump", "action.controls", NULL);
    set(&settings, "game", "display.width", NULL);
    set(&settings, "theme", "theme.fade", "1");
    ck_assert_str_eq(document_text(settings.document), original);
    settings_free(&settings);
}

TEST(the_first_change_of_the_standard_hud_keeps_its_other_widgets)
{
    Settings settings = settings_new("");
    set(&settings, "hud/2", "text.x", "40");
    const TsWidgets *widgets = &ts_workbench_project(settings.workbench)->hud.widgets;
    ck_assert(widgets->count == 3 && widgets->items[2].place.x == 40);
    const TsSettingsItem *text = item(&settings, "hud/2");
    ck_assert_str_eq(test_own(ts_settings_move(settings.outline, text, -1)), "hud/1");
    const TsSettingsItem *hud = item(&settings, "hud");
    g_free(ts_settings_remove(settings.outline, hud));
    ck_assert_ptr_null(strstr(document_text(settings.document), "hud"));
    settings_free(&settings);
}

TEST(a_dragged_widget_lands_where_it_was_dropped_and_takes_that_anchor)
{
    Settings settings = settings_new("");
    TsDesignDocument *document = TS_DESIGN_DOCUMENT(settings.document);
    TsSketch *sketch = ts_sketch_new(settings.workbench, document, "hud/0");
    ck_assert_str_eq(ts_sketch_pick(sketch, (TsVec){20, 12}, 0), "hud/0");
    sketch->shift = (TsVec){500, 300};
    ts_sketch_apply_shift(sketch);
    ts_sketch_free(sketch);
    sketch = ts_sketch_new(settings.workbench, document, "hud/0");
    TsBox box;
    ck_assert(ts_sketch_chosen_box(sketch, &box) && box.min.x == 510 && box.min.y == 310);
    ts_sketch_free(sketch);
    assert_contains(document_text(settings.document), "anchor=\"bottom-right\"");
    ck_assert_uint_eq(ts_document_step_count(settings.document), 1);
    settings_free(&settings);
}

TEST(the_picture_has_the_first_values_and_one_widget_in_each_place)
{
    test_write("game/a.tmx", "<map orientation='orthogonal' width='4' height='4' tilewidth='16' "
                             "tileheight='16'/>");
    Settings settings = settings_new(
        "<game map='a.tmx'/>"
        "<variable name='chapter' value='2'/><hud><text text='One' when='chapter == 1'/>"
        "<text text='Two' when='chapter == 2'/><text text='Three' when='chapter == 3'/>"
        "<text text='Apart' y='100' when='chapter == 4'/></hud>");
    TsDesignDocument *document = TS_DESIGN_DOCUMENT(settings.document);
    TsSketch *sketch = ts_sketch_new(settings.workbench, document, "hud");
    ck_assert_mem_eq(sketch->is_shown, ((bool[]){false, true, false, true}), 4);
    ts_sketch_free(sketch);
    sketch = ts_sketch_new(settings.workbench, document, "hud/0");
    ck_assert_mem_eq(sketch->is_shown, ((bool[]){true, false, false, true}), 4);
    ts_sketch_free(sketch);
    settings_free(&settings);
}

TEST(faults_show_at_their_rows_and_a_faulty_project_still_opens)
{
    Settings settings = settings_new("\n<combo action='bomb'/>\n<game icon='no.png'/>\n"
                                     "<hud>\n<bar value='coinz'/>\n</hud>");
    assert_contains(row(&settings, "input/combo:0", "combo.action")->fault, "no action \"bomb\"");
    assert_contains(row(&settings, "game", "game.icon")->fault, "no file");
    assert_contains(row(&settings, "hud/0", "bar.value")->fault, "did you mean \"coins\"");
    add(&settings, "game", "action", "bomb");
    ck_assert_ptr_null(row(&settings, "input/combo:0", "combo.action")->fault);
    settings_free(&settings);
}

TEST(a_variable_has_a_control_of_its_type)
{
    Settings settings = settings_new("");
    const char *key = add(&settings, "game", "variable", "alarm");
    set(&settings, key, "variable.type", "flag");
    ck_assert_int_eq(row(&settings, key, "variable.value")->field->type, TS_FIELD_BOOL);
    ck_assert_ptr_null(ts_form_find(settings.form, "variable.min"));
    item(&settings, key);
    ck_assert_ptr_nonnull(ts_settings_name_objection(settings.outline, "variable", "range"));
    ck_assert_ptr_nonnull(ts_settings_name_objection(settings.outline, "action", "Jump"));
    settings_free(&settings);
}

static void edit_at_random(Settings *self, TsRandom *dice, int serial)
{
    item(self, NULL);
    const TsSettingsOutline *outline = self->outline;
    const TsSettingsItem *at =
        outline->items.items[ts_random_below(dice, (uint32_t)outline->items.count)];
    const TsSection *kind = &at->holds[ts_random_below(dice, TS_MOST_SETTING_KINDS)];
    int way = serial % 2 ? 1 : -1;
    if (kind->schema.name && ts_settings_holder(outline, at, kind->schema.name)) {
        g_free(ts_settings_add(outline, at, kind->schema.name,
                               kind->kind == TS_SECTION_NAMED ? test_own(ts_format("n%d", serial))
                                                              : NULL));
    } else if (serial % 5 == 0 && ts_settings_can_remove(at)) {
        g_free(ts_settings_remove(outline, at));
    } else if (ts_settings_can_move(outline, at, way)) {
        g_free(ts_settings_move(outline, at, way));
    } else if (serial % 3 == 0 && ts_settings_can_duplicate(outline, at)) {
        g_free(ts_settings_duplicate(outline, at));
    }
}

TEST(random_edits_of_the_lists_make_no_error_and_undo_to_the_same_bytes)
{
    Settings settings = settings_new("\n <!-- mine -->\n <game title='x'/>");
    const char *original = document_text(settings.document);
    TsRandom dice = ts_random_seeded(3, 0);
    for (int i = 0; i < 150; i++) {
        edit_at_random(&settings, &dice, i);
    }
    TsReport report = {0};
    ts_check_project_file(ts_workbench_assets(settings.workbench), settings.document->path,
                          &report);
    ck_assert_msg(!ts_report_errors(&report), "%s", test_report_text(&report));
    ts_report_free(&report);
    ck_assert_uint_gt(ts_document_step_count(settings.document), 40);
    ts_document_travel(settings.document, 0);
    ck_assert_str_eq(document_text(settings.document), original);
    settings_free(&settings);
}

TEST(keys_are_known_by_their_places)
{
    static const struct {
        unsigned code;
        const char *name;
    } KEYS[] = {{38, "a"},         {52, "z"},           {19, "0"},       {65, "space"},
                {47, "semicolon"}, {96, "f12"},         {111, "up"},     {90, "keypad-0"},
                {37, "left-ctrl"}, {62, "right-shift"}, {119, "delete"}, {104, "keypad-enter"}};
    for (size_t i = 0; i < TS_COUNT(KEYS); i++) {
        ck_assert(
            ts_equal(ts_control_name(ts_control_of_keycode(KEYS[i].code)).text, KEYS[i].name));
    }
    TsBinding space = {{ts_control_of_keycode(65)}};
    ck_assert_str_eq(test_own(ts_bindings_with("pad-a", &space)), "pad-a space");
    ck_assert_ptr_null(ts_bindings_with("Space", &space));
}
