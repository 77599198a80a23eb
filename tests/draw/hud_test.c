#include "draw/hud.h"
#include "draw/shapes.h"
#include "tests/support/maps.h"
#include "tests/support/stage.h"

static bool read_value(const char *name, TsWordingValue *value, void *context)
{
    (void)context;
    static const struct {
        const char *name;
        double value;
    } VALUES[] = {{"coins", 42}, {"lives", 2.5}, {"timer", 125.9}, {"none", 0}, {"tiny", -0.001}};
    for (size_t i = 0; i < TS_COUNT(VALUES); i++) {
        if (ts_equal(name, VALUES[i].name)) {
            value->number = VALUES[i].value;
            return true;
        }
    }
    value->text = "sword";
    return ts_equal(name, "weapon");
}

static const TsWording WORDING = {.read = read_value};

TEST(values_are_filled_in_after_translating)
{
    static const char *const CASES[][2] = {
        {"{coins} {lives} {tiny}", "42 2.5 0"},
        {"{coins:00000} {lives:0.00} {tiny:0.0} {timer:time}", "00042 2.50 0.0 2:05"},
        {"{{coins}} 100%s {", "{coins} 100%s {"},
        {"{weapon}!", "剑!"},
        {"Gold: {coins}", "42 金币"},
    };
    test_write("zh.po",
               "msgid \"Gold: {coins}\"\nmsgstr \"{coins} 金币\"\nmsgid \"sword\"\nmsgstr \"剑\"");
    TsCatalog catalog = {0};
    ts_catalog_read(&catalog, test_files(), "zh.po", NULL);
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        TsBuffer text = {0};
        ck_assert(ts_wording_fill(&(TsWording){&catalog, read_value}, CASES[i][0], &text));
        ck_assert_str_eq(test_own(text.data), CASES[i][1]);
    }
    TsBuffer text = {0};
    ck_assert(!ts_wording_fill(&WORDING, "{gems} {coins}", &text));
    ck_assert_str_eq(test_own(text.data), "{gems} 42");
    ts_catalog_free(&catalog);
}

/* The bounds of what the HUD draws in one colour. */
static const char *extent_of(const char *hud, uint32_t color, TsReport *report)
{
    test_write(TS_PROJECT_FILE, stage_join("<project version='1'><theme rounding='0'/><hud>\n", hud,
                                           "</hud></project>", NULL));
    TsProject *project = ts_project_open(test_files(), ".", NULL);
    TsSkin skin;
    ts_skin_init(&skin, project, test_assets(), report);
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_widgets(&list, &skin, &project->hud.widgets, &WORDING);
    TsBox box = {{1e9, 1e9}, {-1e9, -1e9}};
    for (size_t i = 0; i < list.commands.count; i++) {
        const TsDrawCommand *command = &list.commands.items[i];
        if (command->color == color && command->kind == TS_DRAW_QUAD) {
            TsBox source = {{0, 0}, {command->quad.source.width, command->quad.source.height}};
            box = ts_box_union(box, ts_affine_bounds(command->quad.transform, source));
        } else if (command->color == color) {
            const TsVec *points = list.points.items + command->path.first;
            box = ts_box_union(box, (TsBox){points[0], points[2]});
        }
    }
    ts_draw_free(&list);
    ts_skin_free(&skin);
    ts_project_free(project);
    return box.min.x > box.max.x ? "nothing" : test_box_text(box);
}

TEST(a_bar_fills_by_its_value_from_its_anchor)
{
    const char *bar = "<bar value='coins' width='104' color='#ffffff' ";
    ck_assert_str_eq(extent_of(stage_join(bar, "x='10' y='20'/>", NULL), TS_WHITE, NULL),
                     "12,22,42,6");
    ck_assert_str_eq(extent_of(stage_join(bar, "max='lives' anchor='bottom-right' x='6'/>", NULL),
                               TS_WHITE, NULL),
                     "532,352,100,6");
    ck_assert_str_eq(
        extent_of(stage_join(bar, "height='204' anchor='centre'/>", NULL), TS_WHITE, NULL),
        "270,196,100,84");
}

TEST(what_cannot_be_read_or_is_switched_off_is_left_out)
{
    ck_assert_str_ne(
        extent_of("<text text='{coins}' when='lives' color='#ffffff'/>", TS_WHITE, NULL),
        "nothing");
    ck_assert_str_eq(
        extent_of("<text text='{gems}' color='#ffffff'/><bar value='gems' color='#ffffff'/>"
                  "<text text='a' when='none' color='#ffffff'/>",
                  TS_WHITE, NULL),
        "nothing");
}

TEST(icons_count_a_value_and_a_missing_picture_is_a_placeholder)
{
    TsReport report = {0};
    const TsImage *picture = ts_assets_placeholder(test_assets());
    ck_assert_str_eq(extent_of("<icon image='no.png' value='lives' gap='0'/>", TS_WHITE, &report),
                     test_box_text((TsBox){{0, 0}, {2.5 * picture->width, picture->height}}));
    assert_reported(&report, "project.tilestage:2: warning: cannot use the image \"no.png\"");
}

TEST(the_projects_fonts_come_before_the_systems_for_a_letter_that_is_lacking)
{
    TsFont *standard = ts_assets_font(test_assets(), TS_DEFAULT_FONT, NULL, NULL, 0);
    TsBuffer file = {0};
    ck_assert_ptr_null(ts_disk_read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", &file));
    ck_assert(ts_disk_write_buffer("own.ttf", &file, NULL));
    ts_buffer_free(&file);
    extent_of("</hud><font source='own.ttf'/><hud>", TS_WHITE, NULL);
    ck_assert_ptr_eq(ts_font_for(standard, 0x2603),
                     ts_assets_font(test_assets(), "own.ttf", NULL, NULL, 0));
}

TEST(round_shapes_cover_their_true_area)
{
    for (int thickness = 0; thickness <= 3; thickness += 3) {
        TsDrawList list = {0};
        ts_draw_begin(&list, (TsAffine){{2, 0}, {0, 2}, {0, 0}});
        ts_draw_rounded(&list, (TsBox){{0, 0}, {50, 20}}, 99, thickness, TS_WHITE);
        double area = 0;
        for (size_t i = 0; i < list.commands.count; i++) {
            const TsVec *points = list.points.items + list.commands.items[i].path.first;
            TsVec size = ts_vec_sub(points[2], points[0]);
            area += size.x * size.y * (list.commands.items[i].color >> 24) / 255;
        }
        double hole = thickness ? TS_PI * 14 * 14 + 60 * 28 : 0;
        ck_assert_double_eq_tol(area, TS_PI * 20 * 20 + 60 * 40 - hole, 3);
        ts_draw_free(&list);
    }
}
