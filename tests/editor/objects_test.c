#include "base/number.h"
#include "editor/document/box_index.h"
#include "editor/tools/clipboard.h"
#include "editor/tools/frame.h"
#include "editor/tools/objects.h"
#include "editor/tools/templates.h"
#include "tests/editor/fixture.h"

#define assert_near(a, ...) ck_assert_double_lt(ts_vec_distance(a, (TsVec){__VA_ARGS__}), 1e-3)

static const TsObject *selected(const Fixture *fixture)
{
    return ts_map_document_selected_object(fixture->map_document);
}

static void drag_handle(const Fixture *fixture, int handle, TsVec by, const char *keys)
{
    TsObjectFrame frame = ts_frame_of_selection(fixture->tools);
    TsVec at = ts_frame_handle(&frame, handle, 2);
    drag(fixture, holding(pointer_at(at.x, at.y), keys),
         holding(pointer_at(at.x + by.x, at.y + by.y), keys));
}

static void add_link(const Fixture *fixture, const char *name)
{
    g_autoptr(TsForm) form = ts_form_new(fixture->workbench, fixture->document);
    g_free(ts_form_add_property(form, ts_form_find(form, "property."), name, TS_PROPERTY_OBJECT));
}

TEST(each_shape_is_written_as_tiled_writes_it)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{95, 70}, {30, 35}});
    draw_box(&fixture, TS_TOOL_ELLIPSE, (TsBox){{0, 0}, {0, 0}});
    draw_box(&fixture, TS_TOOL_POINT, (TsBox){{60, 60}, {60, 60}});
    draw_box(&fixture, TS_TOOL_TEXT, (TsBox){{0, 128}, {0, 128}});
    draw_path(&fixture, TS_TOOL_POLYGON, (TsVec[]){{32, 32}, {96, 32}, {96, 64}, {33, 33}}, 4);
    choose_tile(&fixture, 3 | TS_FLIP_HORIZONTAL);
    draw_box(&fixture, TS_TOOL_TILE, (TsBox){{70, 70}, {70, 70}});
    assert_contains(document_text(fixture.document),
                    "  <object id=\"1\" x=\"32\" y=\"32\" width=\"64\" height=\"32\"/>\n"
                    "  <object id=\"2\" x=\"0\" y=\"0\" width=\"32\" height=\"32\">\n"
                    "   <ellipse/>\n  </object>\n"
                    "  <object id=\"3\" x=\"64\" y=\"64\">\n   <point/>\n  </object>\n"
                    "  <object id=\"4\" x=\"0\" y=\"128\" width=\"96\" height=\"20\">\n"
                    "   <text wrap=\"1\">Text</text>\n  </object>\n"
                    "  <object id=\"5\" x=\"32\" y=\"32\">\n"
                    "   <polygon points=\"0,0 64,0 64,32\"/>\n  </object>\n"
                    "  <object id=\"6\" gid=\"2147483651\" x=\"64\" y=\"96\" width=\"32\" "
                    "height=\"32\"/>\n");
    fixture_free(&fixture);
}

TEST(handles_resize_and_turn_and_keep_the_opposite_side_in_place)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const TsObject *object = draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{64, 64}, {128, 96}});
    drag_handle(&fixture, 0, (TsVec){-30, -35}, "");
    assert_near(object->position, 32, 32);
    assert_near(object->size, 96, 64);
    drag_handle(&fixture, 3, (TsVec){5, 40}, "ctrl");
    assert_near(object->size, 101, 64);
    ts_document_undo(fixture.document);
    drag_handle(&fixture, TS_HANDLE_TURN, (TsVec){60, 46}, "");
    ck_assert_double_eq(object->rotation, 90);
    ck_assert_str_eq(ts_document_undo_label(fixture.document), "Turn");
    assert_near(ts_box_centre(ts_object_area(fixture.map, object)), 80, 64);
    drag_handle(&fixture, 3, (TsVec){0, 20}, "ctrl");
    assert_near(object->size, 116, 64);
    assert_near(ts_object_area(fixture.map, object).min, 48, 16);
    fixture_free(&fixture);
}

TEST(a_handle_follows_the_pointer_on_every_grid_for_shapes_and_tiles)
{
    for (int i = 0; i < 2 * (TS_OBLIQUE + 1); i++) {
        Fixture fixture = fixture_blank((TsOrientation)(i / 2), false);
        choose_tile(&fixture, 1);
        draw_box(&fixture, i % 2 ? TS_TOOL_TILE : TS_TOOL_ELLIPSE, (TsBox){{96, 96}, {130, 200}});
        TsObjectFrame before = ts_frame_of_selection(fixture.tools);
        drag_handle(&fixture, 4, (TsVec){8, 24}, "ctrl");
        TsObjectFrame after = ts_frame_of_selection(fixture.tools);
        TsVec grip = ts_frame_grip(&before, 4);
        assert_near(ts_frame_grip(&after, 4), grip.x + 8, grip.y + 24);
        assert_near(ts_vec_sub(ts_frame_grip(&after, 0), ts_frame_grip(&before, 0)), 0, 0);
        fixture_free(&fixture);
    }
}

TEST(many_objects_are_resized_aligned_distributed_and_reordered_together)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const TsObject *a = draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{0, 0}, {32, 32}});
    const TsObject *b = draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{32, 64}, {96, 96}});
    const TsObject *c = draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{160, 32}, {192, 128}});
    ts_selection_all(fixture.tools, false);
    drag_handle(&fixture, 4, (TsVec){192, 0}, "");
    assert_near(b->position, 64, 64);
    assert_near(b->size, 128, 32);
    ts_selection_distribute(fixture.tools, true);
    ts_selection_align(fixture.tools, TS_LINE_UP_BOTTOM);
    assert_near(a->position, 0, 96);
    assert_near(b->position, 128, 96);
    assert_near(c->position, 320, 32);
    ts_map_document_select(fixture.map_document, &c->id, 1);
    ts_selection_reorder(fixture.map_document, TS_RAISE);
    const TsLayer *layer = c->layer;
    ck_assert(layer->draw_order == TS_ORDER_INDEX && layer->objects.items[1] == c);
    ts_selection_reorder(fixture.map_document, TS_RAISE_TO_TOP);
    ck_assert(layer->objects.items[0] == a && layer->objects.items[2] == c);
    fixture_free(&fixture);
}

TEST(clicking_again_reaches_what_lies_under_and_shift_toggles)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const TsObject *small = draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{64, 64}, {96, 96}});
    const TsObject *large = draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{0, 0}, {192, 192}});
    click_cell(&fixture, 2, 2);
    ck_assert_ptr_eq(selected(&fixture), small);
    click_cell(&fixture, 2, 2);
    ck_assert_ptr_eq(selected(&fixture), large);
    drag_cells(&fixture, (TsCell){2, 2}, (TsCell){3, 2}, "");
    assert_near(large->position, 32, 0);
    drag_cells(&fixture, (TsCell){2, 2}, (TsCell){2, 2}, "shift");
    ck_assert_uint_eq(ts_map_document_selection(fixture.map_document)->len, 2);
    drag_cells(&fixture, (TsCell){5, 4}, (TsCell){5, 4}, "shift");
    ck_assert_ptr_eq(selected(&fixture), small);
    fixture_free(&fixture);
}

TEST(points_are_moved_added_and_removed)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    draw_path(&fixture, TS_TOOL_POLYGON, (TsVec[]){{32, 32}, {160, 32}, {160, 96}}, 3);
    ts_toolbox_choose(fixture.tools, TS_TOOL_POINTS);
    drag(&fixture, pointer_at(161, 95), pointer_at(130, 130));
    drag(&fixture, pointer_at(90, 33), pointer_at(95, 3));
    assert_contains(document_text(fixture.document), "points=\"0,0 64,-32 128,0 96,96\"");
    drag(&fixture, pointer_at(80, -20), pointer_at(200, 40));
    ts_points_move(fixture.tools, (TsVec){1, 0});
    assert_contains(document_text(fixture.document), "points=\"0,0 65,-32 129,0 96,96\"");
    ts_points_delete(fixture.tools);
    assert_contains(document_text(fixture.document), "<polyline points=\"0,0 96,96\"");
    drag(&fixture, holding(pointer_at(32, 32), "right"), pointer_at(32, 32));
    ck_assert_ptr_null(ts_map_object(fixture.map, 1));
    fixture_free(&fixture);
}

TEST(a_reference_is_picked_on_the_map_and_follows_copies)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const TsObject *target = draw_box(&fixture, TS_TOOL_RECTANGLE, (TsBox){{160, 160}, {192, 192}});
    ts_toolbox_choose_prefab(fixture.tools, "guard");
    click_cell(&fixture, 1, 1);
    const TsObject *guard = selected(&fixture);
    add_link(&fixture, "post");
    ts_toolbox_ask_for_object(fixture.tools, "property.post");
    click_cell(&fixture, 9, 9);
    click_cell(&fixture, 5, 5);
    ck_assert(selected(&fixture) == guard && !fixture.tools->asked_field);
    ck_assert_str_eq(guard->properties.items[0]->value, ts_integer_text(target->id).text);
    ts_selection_duplicate(fixture.tools);
    ck_assert_str_eq(selected(&fixture)->name, "guard2");
    ck_assert_str_eq(selected(&fixture)->properties.items[0]->value, "1");

    ts_map_document_select(fixture.map_document, (int32_t[]){1, 2}, 2);
    g_autoptr(GBytes) clip = ts_clip_of_selection(fixture.tools);
    ck_assert(ts_clip_paste(fixture.tools, clip, true, (TsVec){0, 0}));
    ck_assert_str_eq(ts_map_object(fixture.map, 5)->name, "guard3");
    ck_assert_str_eq(ts_map_object(fixture.map, 5)->properties.items[0]->value, "4");
    assert_near(ts_map_object(fixture.map, 4)->position, 160, 160);
    fixture_free(&fixture);
}

TEST(a_template_is_saved_placed_replaced_and_detached)
{
    Fixture fixture = fixture_new();
    choose_tile(&fixture, 5);
    const TsObject *first = draw_box(&fixture, TS_TOOL_TILE, (TsBox){{70, 70}, {70, 70}});
    set_field(fixture.workbench, fixture.document, "object.material", "hazard");
    g_autofree char *path = ts_disk_absolute("game/templates/spike.tx");
    ck_assert(ts_selection_save_as_template(fixture.tools, path));
    assert_contains(test_read(path),
                    " <tileset firstgid=\"1\" source=\"../tilesets/meadow.tsx\"/>\n"
                    " <object gid=\"5\" width=\"32\" height=\"32\">");
    assert_contains(document_text(fixture.document),
                    "template=\"../templates/spike.tx\" x=\"64\" y=\"96\"/>");
    g_autoptr(GPtrArray) offered = ts_templates_on_offer(fixture.tools);
    ck_assert(offered->len == 1 && g_str_equal(offered->pdata[0], path));

    set_field(fixture.workbench, fixture.document, "object.width", "64");
    ck_assert(ts_selection_save_as_template(fixture.tools, path));
    assert_near(ts_object_size(fixture.map, first), 64, 32);
    ts_toolbox_choose_template(fixture.tools, path);
    drag(&fixture, pointer_at(130, 130), pointer_at(130, 130));
    ts_selection_detach(fixture.tools);
    assert_contains(document_text(fixture.document),
                    "gid=\"5\" x=\"128\" y=\"128\" width=\"64\" height=\"32\">\n   <properties>\n"
                    "    <property name=\"material\" value=\"hazard\"/>");
    test_write("game/bad.tx", "<template>\n<object");
    ts_toolbox_choose_template(fixture.tools, "game/bad.tx");
    assert_contains(messages_text(fixture.workbench), "bad.tx:2:");
    ck_assert_ptr_nonnull(ts_toolbox_obstacle(fixture.tools));
    fixture_free(&fixture);
}

TEST(references_stay_on_the_instance_of_a_new_template)
{
    test_write("map.tmx",
               "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
               "<objectgroup><object id='7'/><object id='1'><properties>"
               "<property name='plain' type='int' value='5'/>"
               "<property name='post' type='object' value='7'/><property name='route' type='class'>"
               "<properties><property name='end' type='object' value='7'/></properties></property>"
               "</properties></object></objectgroup></map>");
    Fixture fixture = fixture_open("map.tmx");
    ts_map_document_select(fixture.map_document, (int32_t[]){1}, 1);
    g_autofree char *path = ts_disk_absolute("o.tx");
    for (int i = 0; i < 2; i++) {
        ck_assert(ts_selection_save_as_template(fixture.tools, path));
        ck_assert_ptr_null(strchr(test_read(path), '7'));
        assert_contains(test_read(path), "name=\"post\" type=\"object\" value=\"0\"");
        TsProperties own = selected(&fixture)->properties;
        ck_assert_uint_eq(own.count, 2);
        ck_assert_str_eq(own.items[0]->value, "7");
        ck_assert_str_eq(own.items[1]->members.items[0]->value, "7");
        assert_contains(document_text(fixture.document), "post");
    }
    fixture_free(&fixture);
}

TEST(an_objects_own_body_is_what_the_editor_shows_and_grabs)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    ts_toolbox_choose_prefab(fixture.tools, "guard");
    click_cell(&fixture, 4, 6);
    const TsObject *guard = selected(&fixture);
    ck_assert_ptr_null(ts_object_at(fixture.tools, pointer_in(&fixture, 4, 2), NULL));
    set_field(fixture.workbench, fixture.document, "body.height", "160");
    set_field(fixture.workbench, fixture.document, "sprite.tint", "#ff0000");
    ck_assert_ptr_eq(ts_object_at(fixture.tools, pointer_in(&fixture, 4, 2), NULL), guard);
    const TsSprite *sprite =
        ts_archetype_get(ts_workbench_content(fixture.workbench),
                         ts_object_index_describe(fixture.tools->objects, guard).prefab, TS_SPRITE);
    ck_assert_uint_eq(sprite->tint, 0xffff0000);
    ts_document_travel(fixture.document, 1);
    ck_assert_ptr_null(ts_object_at(fixture.tools, pointer_in(&fixture, 4, 2), NULL));
    fixture_free(&fixture);
}

TEST(a_zone_is_dragged_out_and_resized_and_lets_a_box_be_drawn_within_it)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    ts_toolbox_choose_prefab(fixture.tools, "guard");
    click_cell(&fixture, 4, 4);
    ts_toolbox_choose_prefab(fixture.tools, "room");
    const TsObject *room = draw_box(&fixture, TS_TOOL_PLACE, (TsBox){{290, 260}, {30, 30}});
    assert_near(room->position, 32, 32);
    drag_handle(&fixture, 4, (TsVec){32, 0}, "");
    set_field(fixture.workbench, fixture.document, "object.height", "256");
    assert_near(room->size, 288, 256);
    ts_toolbox_escape(fixture.tools);
    drag_cells(&fixture, (TsCell){2, 2}, (TsCell){6, 6}, "");
    ck_assert_str_eq(selected(&fixture)->name, "guard1");
    drag(&fixture, pointer_at(33, 100), pointer_at(65, 100));
    assert_near(room->position, 64, 32);
    fixture_free(&fixture);
}

TEST(a_search_among_many_boxes_finds_those_that_touch_in_order)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    TsBox boxes[1000];
    TsBoxIndex index = {0};
    for (uint32_t i = 0; i < 1300; i++) {
        TsVec at = {g_rand_double_range(random, -900, 900), g_rand_double_range(random, -90, 90)};
        TsBox box = ts_box_around(at, (TsVec){g_rand_double(random) * 40, 8});
        if (i < TS_COUNT(boxes)) {
            ts_box_index_add(&index, boxes[i] = box);
            ts_box_index_pack(&index);
            continue;
        }
        ts_box_index_move(&index, i - 999, boxes[i - 999] = box);
        TsBoxNumbers found = {0};
        ts_box_index_find(&index, box, &found);
        size_t next = 0;
        for (uint32_t j = 0; j < TS_COUNT(boxes); j++) {
            if (ts_box_touches(boxes[j], box)) {
                ck_assert(next < found.count && found.items[next++] == j);
            }
        }
        ck_assert_uint_eq(next, found.count);
        ts_array_free(&found);
    }
    ts_box_index_free(&index);
}
