#include "draw/world.h"
#include "map/map.h"
#include "sim/runner.h"
#include "tests/support/test.h"

/* One row of four tiles. Its layers are told apart by their tiles. */
#define LAYER(name, gid)                                                                           \
    "<layer name='" name "' width='4' height='1'><data encoding='csv'>" #gid ",0,0,0</data></"     \
    "layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define WALKER(name, y) "<object name='" name "' type='walker' x='64' y='" #y "'><point/></object>"

typedef struct Studio {
    TsAssets *assets;
    TsWorld *world;
    TsScene scene;
    TsDrawList list;
} Studio;

static Studio open_studio(const char *layers)
{
    test_write("a.tmx",
               test_own(ts_format("<map orientation='orthogonal' width='4' height='1' "
                                  "tilewidth='32' tileheight='32'><tileset firstgid='1' "
                                  "source='%s'/>%s</map>",
                                  test_source_path("data/standard/tilesets/meadow.tsx"), layers)));
    TsReport report = {0};
    Studio studio = {.assets = ts_assets_new(test_files())};
    studio.world = ts_runner_launch(test_files(), studio.assets, &(TsLaunch){"a.tmx"}, &report);
    assert_clean(&report);
    return studio;
}

static void close_studio(Studio *studio)
{
    ts_draw_free(&studio->list);
    ts_scene_free(&studio->scene);
    ts_world_free(studio->world);
    ts_assets_free(studio->assets);
}

/* A letter for each quad in turn: a, b, c for the gids 97, 98, 99; S for a sprite. */
static const char *draw(Studio *studio, double blend)
{
    TsView view = ts_scene_view(&studio->scene, studio->world, blend);
    ts_draw_begin(&studio->list, ts_view_transform(&view));
    ts_draw_world(&studio->list, &studio->scene, studio->world, &view, blend);
    char *letters = test_own(ts_alloc(studio->list.commands.count + 1, 1));
    for (size_t i = 0; i < studio->list.commands.count; i++) {
        TsRect source = studio->list.commands.items[i].quad.source;
        letters[i] = (char)(source.width == 32 ? 'a' + source.x / 32 : 'S');
    }
    return letters;
}

static TsVec drawn_at(const Studio *studio, size_t index)
{
    return studio->list.commands.items[index].quad.transform.origin;
}

static void *part_of(const Studio *studio, const char *name, TsComponent component)
{
    return ts_ecs_get(&studio->world->ecs, ts_world_find(studio->world, name), component);
}

static void assert_drawn(const char *layers, const char *expected)
{
    Studio studio = open_studio(layers);
    ck_assert_str_eq(draw(&studio, 1), expected);
    close_studio(&studio);
}

TEST(sprites_are_drawn_at_their_object_layer)
{
    assert_drawn(LAYER("Back", 97) OBJECTS(WALKER("p", 30)) LAYER("Front", 98), "aSb");
    assert_drawn("<group>" OBJECTS(WALKER("p", 30)) LAYER("A", 97) "</group>" LAYER("B", 98),
                 "Sab");
}

TEST(a_default_player_walks_under_overhead_layers)
{
    assert_drawn(LAYER("Ground", 97) LAYER("Fringe", 98), "abS");
    assert_drawn(LAYER("Ground", 97) LAYER("Above Player", 98) LAYER("More", 99), "aSbc");
    assert_drawn(LAYER("Topsoil", 97) LAYER("Overworld", 98) LAYER("OVER 2", 99), "abSc");
}

TEST(collision_layers_shapes_and_spawned_objects_are_not_drawn)
{
    assert_drawn(LAYER("Ground", 97) LAYER("Collisions", 98)
                     OBJECTS("<object x='0' y='0' width='9' height='9'/>"
                             "<object type='walker' gid='98' x='64' y='32'/>"
                             "<object gid='99' x='96' y='32'/>"),
                 "acS");
}

TEST(tiles_changed_in_play_are_drawn_as_they_now_are)
{
    Studio studio = open_studio(LAYER("A", 97) LAYER("B", 98));
    ts_tile_edits_set(&studio.world->tiles, (TsTileEdit){.layer = 0, .gid = 0});
    ts_tile_edits_set(&studio.world->tiles, (TsTileEdit){.layer = 1, .x = 2, .gid = 99});
    ck_assert_str_eq(draw(&studio, 1), "bcS");
    close_studio(&studio);
}

TEST(lower_sprites_are_in_front_unless_their_order_says_otherwise)
{
    Studio studio = open_studio(OBJECTS(WALKER("low", 30) WALKER("high", 15)));
    draw(&studio, 1);
    ck_assert_double_eq(drawn_at(&studio, 1).y - drawn_at(&studio, 0).y, 15);
    ((TsSprite *)part_of(&studio, "high", TS_SPRITE))->order++;
    draw(&studio, 1);
    ck_assert_double_eq(drawn_at(&studio, 1).y - drawn_at(&studio, 0).y, -15);
    ((TsSprite *)part_of(&studio, "high", TS_SPRITE))->visible = false;
    ck_assert_str_eq(draw(&studio, 1), "S");
    close_studio(&studio);
}

TEST(sprites_on_one_line_keep_their_order_and_those_out_of_view_are_left_out)
{
    TsBuffer objects = {0};
    ts_buffer_puts(&objects, "<objectgroup><object type='walker' x='5000' y='30'/>");
    for (int i = 0; i < 100; i++) {
        ts_buffer_printf(&objects, "<object type='coin' x='%d' y='%d'/>", 110 - i, 20 + i % 2);
    }
    ts_buffer_puts(&objects, "</objectgroup>");
    Studio studio = open_studio(test_own(objects.data));
    ck_assert_uint_eq(strlen(draw(&studio, 1)), 100);
    for (size_t i = 1; i < 100; i++) {
        ck_assert_double_eq(drawn_at(&studio, i).x - drawn_at(&studio, i - 1).x, i == 50 ? 97 : -2);
    }
    close_studio(&studio);
}

TEST(movement_is_interpolated_and_a_leap_is_not)
{
    Studio studio = open_studio(OBJECTS(WALKER("p", 30)));
    TsVec *position = part_of(&studio, "p", TS_POSITION);
    draw(&studio, 0.5);
    double start = drawn_at(&studio, 0).x;
    ts_scene_remember(&studio.scene, studio.world);
    position->x += 8;
    for (int quarter = 0; quarter <= 4; quarter++) {
        draw(&studio, quarter / 4.0);
        ck_assert_double_eq(drawn_at(&studio, 0).x, start + 2 * quarter);
    }
    position->x += 100;
    draw(&studio, 0.25);
    ck_assert_double_eq(drawn_at(&studio, 0).x, start + 108);
    close_studio(&studio);
}

TEST(what_the_camera_follows_does_not_tremble_nor_does_what_stands)
{
    Studio studio = open_studio(LAYER("A", 97) OBJECTS(WALKER("p", 20) WALKER("still", 30)));
    ((TsVec *)part_of(&studio, "still", TS_POSITION))->x += 0.4;
    ((TsVec *)part_of(&studio, "p", TS_POSITION))->x += 0.3;
    ck_assert_str_eq(draw(&studio, 1), "aSS");
    double followed = drawn_at(&studio, 1).x;
    double from_tile = drawn_at(&studio, 2).x - drawn_at(&studio, 0).x;
    ts_scene_remember(&studio.scene, studio.world);
    ((TsVec *)part_of(&studio, "p", TS_POSITION))->x += 2.5;
    ts_world_camera(studio.world)->centre.x += 2.5;
    for (int i = 0; i <= 20; i++) {
        draw(&studio, i / 20.0);
        ck_assert_double_eq(drawn_at(&studio, 1).x, followed);
        ck_assert_double_eq(drawn_at(&studio, 2).x - drawn_at(&studio, 0).x, from_tile);
    }
    close_studio(&studio);
}

TEST(an_archetype_is_drawn_where_it_would_spawn)
{
    Studio studio = open_studio(OBJECTS(WALKER("p", 30)));
    const TsContent *content = studio.world->content;
    draw(&studio, 1);
    const TsArchetype *walker =
        ts_content_prefab(content, ts_names_find(&content->names, "walker"));
    ck_assert(ts_draw_archetype(&studio.list, content, walker, (TsVec){64, 30}, 0.5));
    ck_assert(ts_vec_is_zero(ts_vec_sub(drawn_at(&studio, 0), drawn_at(&studio, 1))));
    ck_assert_uint_eq(studio.list.commands.items[1].color >> 24, 128);
    close_studio(&studio);
}

TEST(an_archetype_is_drawn_without_its_invisible_children)
{
    test_write(TS_PROJECT_FILE, "<project version='1'/>");
    test_write("ghost.prefab", "<prefab version='1' extends='walker'><sprite visible='false'/>"
                               "<child prefab='aura'/><child prefab='coin'/></prefab>");
    test_write("aura.prefab",
               "<prefab version='1' extends='coin'><sprite visible='false'/></prefab>");
    Studio studio = open_studio(OBJECTS("<object type='ghost' x='64' y='30'><point/></object>"));
    const TsContent *content = studio.world->content;
    ts_draw_archetype(&studio.list, content,
                      ts_content_prefab(content, ts_names_find(&content->names, "ghost")),
                      (TsVec){64, 30}, 1);
    ck_assert_uint_eq(studio.list.commands.count, 2);
    close_studio(&studio);
}
