#include "base/text.h"
#include "editor/document/adoption.h"
#include "editor/document/guides.h"
#include "tests/editor/fixture.h"

static TsShowcase *showcase_in(const char *project, const char *elements)
{
    g_autofree char *text = g_strconcat("<prefab version='1'>", elements, "</prefab>", NULL);
    test_write("game/project.tilestage", project);
    test_write("game/it.prefab", text);
    TsWorkbench *workbench = workbench_new();
    ck_assert(ts_workbench_open_project(workbench, "game"));
    TsDocument *prefab = ts_workbench_open(workbench, "game/it.prefab");
    ts_workbench_set_front(workbench, prefab);
    return ts_showcase_new(workbench, prefab);
}

static TsShowcase *showcase_of(const char *elements)
{
    return showcase_in("<project version='1'/>", elements);
}

static void finish(TsShowcase *showcase)
{
    TsWorkbench *workbench = showcase->workbench;
    ts_showcase_free(showcase);
    g_object_unref(workbench);
}

static void play(TsShowcase *showcase, const char *label)
{
    guint cue = 0;
    while (!ts_equal(g_array_index(showcase->cues, TsCue, cue).label, label)) {
        ck_assert_uint_lt(++cue, showcase->cues->len);
    }
    ts_showcase_play(showcase, cue);
}

static void step(TsShowcase *showcase, int count)
{
    while (count-- > 0) {
        ts_showcase_step(showcase);
    }
}

static uint32_t frame_of(const TsShowcase *showcase)
{
    uint32_t frame = 0;
    ck_assert_ptr_nonnull(ts_showcase_clip(showcase, &frame));
    return frame;
}

static TsVec place_of(const TsShowcase *showcase)
{
    return *(TsVec *)ts_rehearsal_get(showcase->rehearsal, TS_POSITION);
}

/* Drags the handle that is at `from`, and gives the text of the file that holds it. */
static const char *drag_handle(TsShowcase *showcase, TsVec from, TsVec to)
{
    g_autoptr(GArray) guides = ts_guides_of(showcase, false);
    g_autoptr(GArray) ranges = ts_guides_of(showcase, true);
    g_array_append_vals(guides, ranges->data, ranges->len);
    for (guint i = 0; i < guides->len; i++) {
        TsGuide before = g_array_index(guides, TsGuide, i);
        TsGuide after = before;
        TsVec handles[TS_GUIDE_MOST_HANDLES];
        for (size_t j = ts_guide_handles(&before, handles); j-- > 0;) {
            if (ts_vec_distance(handles[j], from) > 0.01) {
                continue;
            }
            if (!ts_guide_drag(&after, j, to)) {
                return "refused";
            }
            TsDocument *holder = ts_workbench_open(showcase->workbench, after.file);
            if (g_str_has_prefix(holder->path, ":/")) {
                g_free(ts_adopt(showcase->workbench, TS_DESIGN_DOCUMENT(holder)));
            }
            guint steps = ts_document_steps_done(holder);
            ck_assert(ts_guide_store(showcase->workbench, TS_DESIGN_DOCUMENT(showcase->document),
                                     holder, &before, &after));
            ck_assert_uint_eq(ts_document_steps_done(holder), steps + 1);
            ck_assert_ptr_eq(ts_workbench_next_to_travel(showcase->workbench, true), holder);
            ts_showcase_restart(showcase, false);
            return document_text(holder);
        }
    }
    return "no handle";
}

#define GUARD                                                                                      \
    "<body width='24' height='40' gravity='1960'/><mover speed='50'/><health/><hitbox y='99'/>"    \
    "<sprite sheet=':/art/guard.tsx'/><brain source=':/brains/guard.brain'/>"

TEST(clips_play_step_and_keep_their_place_over_an_edit)
{
    TsShowcase *showcase = showcase_of(GUARD);
    play(showcase, "walk");
    step(showcase, 11);
    ck_assert_uint_eq(frame_of(showcase), 2);
    ts_showcase_restart(showcase, false);
    ck_assert_uint_eq(frame_of(showcase), 2);
    for (int i = 0; i < 3; i++) {
        ts_showcase_turn_frame(showcase, -1);
    }
    ck_assert_uint_eq(frame_of(showcase), 7);
    play(showcase, "attack");
    step(showcase, 40);
    ck_assert_uint_eq(frame_of(showcase), 7);
    step(showcase, 20);
    ck_assert_uint_lt(frame_of(showcase), 7);
    finish(showcase);
}

TEST(a_prefab_with_a_fault_names_it_and_has_nothing_to_show)
{
    TsShowcase *showcase = showcase_of("<health max='-1'/>");
    ck_assert(g_str_has_prefix(showcase->fault, "it.prefab:1: health.max"));
    step(showcase, 1);
    g_autoptr(GArray) guides = ts_guides_of(showcase, false);
    ck_assert_uint_eq(guides->len + showcase->cues->len, 0);
    finish(showcase);
}

TEST(it_stands_still_until_it_is_let_loose)
{
    TsShowcase *showcase = showcase_of(GUARD "<lifetime seconds='0.7'/><velocity x='9'/>");
    step(showcase, 60);
    ck_assert(place_of(showcase).x == 0 && place_of(showcase).y == -20);
    ck_assert_str_eq(ts_world_state(showcase->rehearsal->world, showcase->rehearsal->entity), "");
    ts_showcase_restart(showcase, true);
    step(showcase, 30);
    ck_assert_double_gt(place_of(showcase).x, 20);
    step(showcase, 15);
    ck_assert_double_lt(place_of(showcase).x, 10);
    finish(showcase);
}

TEST(a_projects_scrolling_camera_does_not_carry_it_off)
{
    TsShowcase *showcase =
        showcase_in("<project version='1'><camera scroll-y='-60'/></project>", "<carried/>");
    step(showcase, 60);
    ck_assert(ts_vec_is_zero(place_of(showcase)));
    finish(showcase);
}

TEST(emitters_and_the_brains_effects_play_through_the_simulation)
{
    TsShowcase *showcase = showcase_of(GUARD "<emitter trigger='death' prefab='turret-shot' "
                                             "count='3' spread='20' angle='-45'/>");
    const TsWorld *world = showcase->rehearsal->world;
    play(showcase, "turret-shot");
    step(showcase, 5);
    ck_assert_uint_eq(ts_ecs_holders(&world->ecs, TS_SHOT).count, 3);
    play(showcase, "8 particles");
    ck_assert_uint_eq(world->particles.count, 8);
    play(showcase, "swing.wav");
    ck_assert(world->sounds.count == 1 && world->sounds.items[0].pitch == 0.8);
    finish(showcase);
}

TEST(boxes_and_offsets_are_dragged_in_the_prefab_whichever_way_it_faces)
{
    TsShowcase *showcase = showcase_of("<body width='20' height='40'/><pose facing='left'/>"
                                       "<hitbox x='30' width='10' height='10'/>"
                                       "<hurtbox y='-100'/><child prefab='coin' y='50'/>");
    assert_contains(drag_handle(showcase, (TsVec){-40, -20}, (TsVec){-50.3, 7}),
                    "<hitbox x='30' width='20' height='10'/>");
    assert_contains(drag_handle(showcase, (TsVec){0, -120}, (TsVec){-5, -110}),
                    "<hurtbox y='-90' x=\"5\"/>");
    assert_contains(drag_handle(showcase, (TsVec){0, 30}, (TsVec){4, 30}), "y='50' x=\"-4\"/>");
    assert_contains(drag_handle(showcase, (TsVec){10, -40}, (TsVec){15, -60}),
                    "<body width='30' height='60'/>");
    assert_contains(drag_handle(showcase, (TsVec){15, -60}, (TsVec){-99, 99}),
                    "<body width='1' height='1'/>");
    finish(showcase);
}

TEST(a_polygon_gains_corners_and_stays_convex)
{
    TsShowcase *showcase = showcase_of("<body shape='polygon' points='0,0 20,0 20,20 0,20'/>");
    ck_assert_str_eq(drag_handle(showcase, (TsVec){0, -20}, (TsVec){0, -15}), "refused");
    assert_contains(drag_handle(showcase, (TsVec){0, -20}, (TsVec){0, -30}),
                    "points='0,10 10,0 20,10 20,30 0,30'");
    g_autoptr(GArray) guides = ts_guides_of(showcase, false);
    TsGuide *body = &g_array_index(guides, TsGuide, 0);
    ck_assert(ts_guide_remove_corner(body, 0) && ts_guide_remove_corner(body, 0));
    ck_assert(!ts_guide_remove_corner(body, 0) && body->count == 3);
    finish(showcase);
}

TEST(sockets_and_a_frames_boxes_are_dragged_in_the_sheet)
{
    test_write("game/it.tsx",
               "<tileset name='it' tilewidth='80' tileheight='64' tilecount='48' columns='8'>"
               "<image source=':/art/guard.png'/><tile id='0' type='idle'><objectgroup>"
               "<object id='1' name='hand' x='50' y='30'><point/></object>"
               "<object id='2' type='hit' x='60' y='4' width='10' height='10'/>"
               "</objectgroup></tile></tileset>");
    TsShowcase *showcase = showcase_of("<sprite sheet='it.tsx'/>");
    assert_contains(drag_handle(showcase, (TsVec){10, -34}, (TsVec){13, -36}), "x='53' y='28'");
    assert_contains(drag_handle(showcase, (TsVec){20, -60}, (TsVec){18, -61}),
                    "x='58' y='3' width='12' height='11'");
    assert_contains(drag_handle(showcase, (TsVec){13, -36}, (TsVec){0, 0}), "x='40' y='64'");
    ck_assert(!ts_document_is_modified(showcase->document));
    finish(showcase);
}

TEST(an_inherited_child_is_dragged_both_ways_as_one_override)
{
    test_write("game/base.prefab", "<prefab version='1'><child prefab='coin' name='a'/></prefab>");
    TsShowcase *showcase = showcase_of("");
    ts_edit_attribute(TS_DESIGN_DOCUMENT(showcase->document), 0, "extends", "base");
    ts_showcase_restart(showcase, false);
    assert_contains(drag_handle(showcase, (TsVec){0, 0}, (TsVec){4, 5}), "\"a\" x=\"4\" y=\"5\"");
    ck_assert_uint_eq(showcase->rehearsal->archetype->child_count, 1);
    finish(showcase);
}

TEST(a_new_socket_is_in_every_frame_and_can_be_moved_in_all)
{
    test_write("game/it.tsx",
               "<tileset name='it' tilewidth='80' tileheight='64' tilecount='48' columns='8'>"
               "<image source=':/art/guard.png'/><tile id='0' type='idle'><animation>"
               "<frame tileid='1' duration='50'/><frame tileid='2' duration='50'/>"
               "<frame tileid='1' duration='50'/></animation></tile></tileset>");
    TsShowcase *showcase = showcase_of("<sprite sheet='it.tsx'/>");
    TsDocument *sheet = ts_workbench_open(showcase->workbench, "game/it.tsx");
    ts_add_socket(showcase->workbench, TS_TILESET_DOCUMENT(sheet), "hand");
    for (int frame = 0; frame < 3; frame++) {
        ts_showcase_restart(showcase, false);
        g_autoptr(GArray) guides = ts_guides_of(showcase, false);
        ck_assert_uint_eq(guides->len, 1);
        TsGuide before = g_array_index(guides, TsGuide, 0);
        TsGuide after = before;
        ck_assert_double_eq(before.place.origin.x, 7 * frame);
        after.points[0].x = 7;
        after.in_every_frame = true;
        ts_guide_store(showcase->workbench, NULL, sheet, &before, &after);
        ts_showcase_turn_frame(showcase, 1);
    }
    ck_assert_uint_eq(ts_document_steps_done(sheet), 4);
    finish(showcase);
}

TEST(sight_is_dragged_in_every_node_of_the_brain_that_has_it)
{
    TsShowcase *showcase = showcase_of(GUARD);
    const char *brain = drag_handle(showcase, (TsVec){200, -20}, (TsVec){150, -20});
    ck_assert(strstr(brain, "range=\"150\"") && !strstr(brain, "range=\"200\""));
    assert_contains(document_text(showcase->document), "source='brains/guard.brain'");
    assert_contains(drag_handle(showcase, (TsVec){-150, -20}, (TsVec){50, -70}),
                    "range=\"150\" cone=\"90\"");
    assert_contains(drag_handle(showcase, (TsVec){96, 0}, (TsVec){64, 9}), "radius=\"64\"");
    finish(showcase);
}

TEST(sight_that_is_a_variable_is_dragged_in_the_prefab)
{
    test_write("game/it.brain", "<brain version='1'><variable name='eyes' value='80'/>"
                                "<sees range='eyes'/><sees range='eyes * 2'/></brain>");
    TsShowcase *showcase = showcase_of("<brain source='it.brain'/>");
    ck_assert_str_eq(drag_handle(showcase, (TsVec){160, 0}, (TsVec){0, 0}), "no handle");
    assert_contains(drag_handle(showcase, (TsVec){80, 0}, (TsVec){0, 33}),
                    "<variable name=\"eyes\" value=\"33\"/>");
    finish(showcase);
}
