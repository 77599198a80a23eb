#include "editor/document/reach.h"

#include "draw/world.h"
#include "editor/document/map_edits.h"
#include "editor/document/prefab_creation.h"
#include "tests/editor/fixture.h"

typedef struct Scene {
    Fixture fixture;
    TsReach *reach;
} Scene;

/* A floor whose top is at y = 640, from x = 0 to 1200. `objects` have ids from 2. */
static Scene scene_new(const char *objects)
{
    g_autofree char *map =
        g_strconcat("<map version=\"1.10\" orientation=\"orthogonal\" width=\"60\" height=\"24\" "
                    "tilewidth=\"32\" tileheight=\"32\"><objectgroup id=\"1\" name=\"collision\">"
                    "<object id=\"1\" x=\"0\" y=\"640\" width=\"1200\" height=\"32\"/>",
                    objects, "</objectgroup></map>", NULL);
    test_write("level.tmx", map);
    Scene scene = {fixture_open("level.tmx")};
    scene.reach = ts_reach_new(scene.fixture.workbench, scene.fixture.map_document);
    ts_map_document_select(scene.fixture.map_document, (int32_t[]){2}, 1);
    return scene;
}

static void scene_free(Scene *scene)
{
    g_object_unref(scene->reach);
    fixture_free(&scene->fixture);
}

/* Around all the figures of a kind; inside out when there is none. */
static TsBox bounds_of(const Scene *scene, TsFigureKind kind)
{
    TsBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    const GPtrArray *figures = ts_reach_figures(scene->reach);
    for (guint i = 0; i < figures->len; i++) {
        const TsFigure *figure = figures->pdata[i];
        for (guint j = 0; figure->kind == kind && j < figure->points->len; j++) {
            box = ts_box_including(box, g_array_index(figure->points, TsVec, j));
        }
    }
    return box;
}

static bool has_none(const Scene *scene, TsFigureKind kind)
{
    return isinf(bounds_of(scene, kind).min.x);
}

static void set(const Scene *scene, const char *name, const char *text)
{
    set_field(scene->fixture.workbench, scene->fixture.document, name, text);
}

#define HERO "<object id=\"2\" type=\"hero\" x=\"600\" y=\"640\"><point/></object>"
#define GUARD "<object id=\"2\" type=\"guard\" x=\"600\" y=\"640\"><point/></object>"
#define LINE "<object id=\"3\" x=\"500\" y=\"600\"><polyline points=\"0,0 300,0\"/></object>"

TEST(the_heros_arc_rises_155_px_and_follows_its_overrides)
{
    Scene scene = scene_new(HERO);
    TsBox arcs = bounds_of(&scene, TS_FIGURE_JUMP);
    ck_assert_double_eq_tol(640 - arcs.min.y, 155, 0.5);
    ck_assert_double_eq_tol(arcs.max.x - 600, 300 * 2 * 780 / 1960., 5);
    ck_assert_double_eq_tol(600 - arcs.min.x, arcs.max.x - 600, 0.01);
    set(&scene, "mover.air-jumps", "1");
    ck_assert_double_eq_tol(640 - bounds_of(&scene, TS_FIGURE_JUMP).min.y, 310, 2);
    set(&scene, "mover.jump-speed", "0");
    ck_assert(has_none(&scene, TS_FIGURE_JUMP));
    scene_free(&scene);
}

TEST(an_arc_starts_on_the_ground_and_meets_a_ceiling)
{
    Scene scene = scene_new(HERO "<object id=\"3\" y=\"500\" width=\"1200\" height=\"20\"/>");
    set(&scene, "object.y", "600");
    TsBox arcs = bounds_of(&scene, TS_FIGURE_JUMP);
    ck_assert_double_eq_tol(arcs.min.y, 520 + 40, 0.5);
    ck_assert_double_eq_tol(arcs.max.y, 640, 0.5);
    set(&scene, "object.x", "1500");
    ck_assert(has_none(&scene, TS_FIGURE_JUMP));
    scene_free(&scene);
}

TEST(a_guard_patrols_up_to_walls_and_ledges_and_walls_hide_things_from_it)
{
    Scene scene = scene_new(GUARD "<object id=\"3\" x=\"660\" width=\"20\" height=\"640\"/>");
    TsBox beat = bounds_of(&scene, TS_FIGURE_PATROL);
    ck_assert_double_eq_tol(beat.min.x, 600 - 96, 0.01);
    ck_assert_double_eq_tol(beat.max.x, 660 - 12, 0.1);
    ck_assert_double_eq_tol(bounds_of(&scene, TS_FIGURE_SIGHT).max.x, 800, 0.01);
    ck_assert_double_eq_tol(bounds_of(&scene, TS_FIGURE_SEEN).max.x, 660, 0.01);
    ck_assert_double_eq_tol(bounds_of(&scene, TS_FIGURE_SEEN).min.x, 400, 0.01);
    TsObject wall = *ts_map_object(scene.fixture.map, 3);
    wall.position.x = 640;
    ts_edit_objects(scene.fixture.map_document, "Move", &wall, 1);
    ck_assert_double_eq_tol(bounds_of(&scene, TS_FIGURE_SEEN).max.x, 640, 0.01);
    set(&scene, "object.x", "1150");
    ck_assert_double_eq_tol(bounds_of(&scene, TS_FIGURE_PATROL).max.x, 1200 - 12, 1);
    ts_map_document_select(scene.fixture.map_document, NULL, 0);
    ck_assert_uint_eq(ts_reach_figures(scene.reach)->len, 0);
    scene_free(&scene);
}

TEST(a_route_takes_the_place_of_the_patrol_range)
{
    Scene scene = scene_new(GUARD LINE);
    ck_assert(has_none(&scene, TS_FIGURE_ROUTE));
    set(&scene, "mover.path", "3");
    ck_assert(has_none(&scene, TS_FIGURE_PATROL));
    ck_assert_double_eq(bounds_of(&scene, TS_FIGURE_ROUTE).max.x, 800);
    scene_free(&scene);
}

TEST(a_platform_keeps_its_distance_from_its_line)
{
    Scene scene =
        scene_new("<object id=\"2\" type=\"platform\" x=\"600\" y=\"500\"><point/></object>" LINE);
    set(&scene, "mover.path", "3");
    ck_assert_double_eq(bounds_of(&scene, TS_FIGURE_ROUTE).min.y, 500 - 8);
    scene_free(&scene);
}

TEST(sight_that_is_a_variable_follows_the_objects_value)
{
    Scene scene =
        scene_new("<object id=\"2\" type=\"turret\" x=\"600\" y=\"640\"><point/></object>");
    ck_assert_double_eq_tol(bounds_of(&scene, TS_FIGURE_SIGHT).max.x, 600 + 256, 0.01);
    set(&scene, "variable.range", "50");
    ck_assert_double_eq_tol(bounds_of(&scene, TS_FIGURE_SIGHT).max.x, 650, 0.01);
    scene_free(&scene);
}

TEST(every_prefab_can_be_selected_in_a_wall_and_outside_the_map)
{
    Scene scene = scene_new(HERO "<object id=\"3\" width=\"400\" height=\"640\"/>");
    g_autoptr(GPtrArray) names = ts_prefab_names(scene.fixture.workbench);
    const char *const places[][2] = {{"200", "300"}, {"-500", "640"}, {"600", "9000"}};
    for (guint i = 0; i < names->len * TS_COUNT(places); i++) {
        set(&scene, "object.class", names->pdata[i / TS_COUNT(places)]);
        set(&scene, "object.x", places[i % TS_COUNT(places)][0]);
        set(&scene, "object.y", places[i % TS_COUNT(places)][1]);
        ck_assert(has_none(&scene, TS_FIGURE_ROUTE));
    }
    scene_free(&scene);
}

TEST(a_prefab_that_falls_settles_on_ground_near_by_when_it_is_dropped)
{
    Scene scene = scene_new(LINE);
    TsToolbox *tools = scene.fixture.tools;
    const struct {
        const char *prefab;
        bool carried;
        int row;
        double feet;
    } cases[] = {{"guard", true, 14, 640},
                 {"guard", false, 14, 480},
                 {"guard", true, 2, 96},
                 {"coin", true, 14, 480}};
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        ts_toolbox_choose_prefab(tools, cases[i].prefab);
        tools->carried = cases[i].carried;
        click_cell(&scene.fixture, 3, cases[i].row);
        const TsObject *placed = ts_map_document_selected_object(scene.fixture.map_document);
        ck_assert_double_eq(ts_object_feet(scene.fixture.map, placed).y, cases[i].feet);
    }
    scene_free(&scene);
}

TEST(a_prefab_is_drawn_with_its_children)
{
    test_write("game/project.tilestage", "<project version=\"1\"/>");
    test_write("game/holder.prefab", "<prefab version=\"1\"><child prefab=\"coin\" x=\"100\"/>"
                                     "<pose facing=\"left\"/></prefab>");
    g_autoptr(TsWorkbench) workbench = workbench_new();
    ck_assert(ts_workbench_open_project(workbench, "game"));
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ck_assert(ts_draw_archetype(&list, ts_workbench_content(workbench),
                                ts_workbench_prefab(workbench, "holder"), (TsVec){0, 0}, 1));
    const TsDrawCommand *coin = &list.commands.items[0];
    TsVec middle = {coin->quad.source.width / 2., 0};
    ck_assert_double_eq(ts_affine_apply(coin->quad.transform, middle).x, -100);
    ts_draw_free(&list);
}

TEST(a_label_gives_way_to_those_that_are_there)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(TsBox));
    const TsBox label = {{0, 100}, {50, 116}};
    ck_assert_double_eq(ts_place_label(taken, label, false).min.y, 100);
    ck_assert_double_eq(ts_place_label(taken, label, false).min.y, 83);
    ck_assert_double_eq(ts_place_label(taken, label, false).min.y, 66);
    ck_assert_double_eq(ts_place_label(taken, label, true).min.y, 117);
    ck_assert_double_eq(ts_place_label(taken, ts_box_moved(label, (TsVec){60, 0}), true).min.y,
                        100);
}
