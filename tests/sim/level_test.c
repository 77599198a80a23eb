/* What a map means to the game. */
#include "asset/assets.h"
#include "base/path.h"
#include "physics/space.h"
#include "tests/support/stage.h"

#define FIELD "      |      |      |      "

static const char *problems_of(const char *objects, bool loads)
{
    stage_write_map(FIELD, objects, NULL);
    Stage stage = stage_try(0);
    ck_assert_int_eq(stage.world != NULL, loads);
    const char *text = test_report_text(&stage.report);
    ts_report_free(&stage.report);
    stage_close(&stage);
    return text;
}

TEST(a_prefab_stands_on_the_bottom_centre_of_its_object_as_drawn)
{
    Stage stage =
        stage_open(FIELD, "<object name='box' type='goal' x='10' y='20' width='30' height='50'/>"
                          "<object name='tile' class='goal' gid='2147483649' x='64' y='96'/>"
                          "<object name='turned' type='goal' x='150' y='20' width='30' "
                          "height='10' rotation='90'/>");
    assert_near(ts_vec_distance(stage_feet(&stage, "box"), (TsVec){25, 70}), 0);
    assert_near(ts_vec_distance(stage_feet(&stage, "tile"), (TsVec){80, 96}), 0);
    assert_near(ts_vec_distance(stage_feet(&stage, "turned"), (TsVec){145, 50}), 0);
    ck_assert_int_eq(((TsPose *)stage_component(&stage, "tile", TS_POSE))->facing, TS_FACING_LEFT);
    stage_close(&stage);
}

TEST(an_override_reaches_only_its_object_and_can_add_a_component)
{
    Stage stage = stage_open(
        FIELD, stage_join(stage_object("guard", "a", 50, 50, "health.max=7;lifetime.seconds=2"),
                          stage_object("guard", "b", 90, 50, "note.text=mine"), NULL));
    assert_near(stage_health(&stage, "a"), 7);
    assert_near(stage_health(&stage, "b"), 100);
    assert_near(((TsLifetime *)stage_component(&stage, "a", TS_LIFETIME))->seconds, 2);
    stage_close(&stage);
}

TEST(bad_overrides_name_file_line_object_and_cause)
{
    static const char *const CASES[][2] = {
        {"mover.speed=-5", "mover.speed: -5 is out of range, which is 0 to 100000"},
        {"mover.speed=NaN", "mover.speed: \"NaN\" is not a number"},
        {"mover.speed=1e999", "mover.speed: \"1e999\" is not a number"},
        {"mover.air-jumps=1.5", "mover.air-jumps: 1.5 is not a whole number"},
        {"mover.sped=5", "mover has no field \"sped\"; did you mean \"speed\"?"},
        {"mover.kind=swim", "mover.kind: \"swim\" is not one of: platform, top-down"},
        {"mover.airborne=1", "mover.airborne: the game keeps this value"},
        {"mover.path=99", "mover.path: the map has no object 99"},
        {"body.points=0,0 5,5 9,9", "body.points: the polygon has no area"},
        {"body.points=0,0 9,0 2,2 0,9", "body.points: the polygon is not convex"},
        {"body.shape=polygon", "body.points: a polygon needs its points"},
        {"body.material=soild",
         "body.material: there is no material \"soild\"; did you mean \"solid\"?"},
        {"emitter.prefab=gaurd",
         "emitter.prefab: there is no prefab \"gaurd\"; did you mean \"guard\"?"},
        {"brain.source=no.brain", "brain.source: cannot read no.brain"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        assert_contains(problems_of(stage_object("guard", "g", 50, 50, CASES[i][0]), false),
                        stage_join("level.tmx:3: object 1 \"g\": ", CASES[i][1], NULL));
    }
}

TEST(what_can_be_played_around_is_a_warning)
{
    ck_assert_str_eq(
        problems_of("<object type='gaurd'/>\n<object type='gaurd'/>", true),
        "level.tmx:3: warning: objects of class \"gaurd\" spawn nothing, since no prefab "
        "has that name; did you mean \"guard\"?\n");
    assert_contains(problems_of("<object id='4' name='lid' type='lid'><properties><property "
                                "name='material' value='solid'/></properties>"
                                "<polygon points='0,0 5,5 10,10'/></object>",
                                true),
                    "level.tmx:3: warning: object 4 \"lid\": the polygon has no area");
    assert_contains(problems_of(stage_object("guard", "g", 50, 50, "helth.max=5"), true),
                    "warning: there is no component \"helth\"; did you mean \"health\"?");
    assert_contains(problems_of(stage_object("guard", "g", 50, 50, "sprite.sheet=no.tsx"), true),
                    "level.tmx:3: warning: there is no file no.tsx");
}

TEST(components_that_would_do_nothing_are_warned_of)
{
    assert_contains(problems_of(stage_object("guard", "g", 50, 50, "mover.kind=path"), true),
                    "level.tmx:3: warning: object 1 \"g\": mover.path is not set");
    stage_prefab("gun", "<emitter count='2'/>\n<emitter trigger='death'/>");
    const char *problems = problems_of(stage_object("gun", "g", 50, 50, NULL), true);
    assert_contains(problems, "gun.prefab:3: warning: an entity has one <emitter>");
    assert_contains(problems, "emitter.prefab is not set");
}

static const char *material_at(const Stage *stage, double x, double y)
{
    TsSpace space = {0};
    TsShape dot;
    ts_space_begin(&space, stage->world->content->collision, &stage->world->tiles);
    ts_shape_circle(&dot, (TsVec){0, 0}, 0.1);
    ts_space_overlapping(&space, &TS_FILTER_SIGHT, &dot, (TsVec){x, y});
    const char *name =
        ts_space_material(&space, space.pieces.count ? space.pieces.items[0].material : 0)->name;
    ts_space_free(&space);
    return name;
}

#define MATERIAL(name) "<properties><property name='material' value='" name "'/></properties>"

static Stage with_layers(const char *layers)
{
    const char *tiles = stage_join(
        " name='t' tilewidth='32' tileheight='32'><image source=':/tilesets/meadow.png'/>",
        "<tile id='1'>", MATERIAL("swamp"), "</tile><tile id='2'>", MATERIAL("swamp"),
        "<objectgroup><object width='8' height='4'>", MATERIAL("hazard"), "</object>",
        "<object y='20' width='8' height='4'/></objectgroup></tile>",
        "<tile id='3'><objectgroup><object width='8' height='4'/></objectgroup></tile>",
        "<tile id='4'><properties><property name='collides' type='bool' value='true'/>",
        "</properties></tile></tileset>", NULL);
    test_write("level.tmx",
               stage_join("<map orientation='orthogonal' width='6' height='1' tilewidth='32' "
                          "tileheight='32'><tileset firstgid='1'",
                          tiles, "<tileset firstgid='4094'", tiles, layers, "</map>", NULL));
    return stage_try(0);
}

#define CELLS(gids) " width='6' height='1'><data encoding='csv'>" gids "</data>"

TEST(high_gids_and_layers_at_other_offsets_collide_alike)
{
    Stage stage =
        with_layers(stage_join("<layer", CELLS("4094,4095,4096,0,0,0"), "</layer>",
                               "<layer offsetx='128'", CELLS("4098,0,0,0,0,0"), "</layer>", NULL));
    ck_assert_str_eq(material_at(&stage, 16, 16), "");
    ck_assert_str_eq(material_at(&stage, 48, 16), "swamp");
    ck_assert_str_eq(material_at(&stage, 66, 2), "hazard");
    ck_assert_str_eq(material_at(&stage, 144, 16), "solid");
    stage_close(&stage);
}

TEST(a_shape_comes_before_its_tile_and_a_tile_before_its_layer)
{
    Stage stage = with_layers("<layer" CELLS("1,2,3,4,5,0") MATERIAL("water") "</layer>");
    ck_assert_str_eq(material_at(&stage, 16, 16), "water");
    ck_assert_str_eq(material_at(&stage, 48, 16), "swamp");
    ck_assert_str_eq(material_at(&stage, 66, 2), "hazard");
    ck_assert_str_eq(material_at(&stage, 66, 22), "swamp");
    ck_assert_str_eq(material_at(&stage, 80, 16), "");
    ck_assert_str_eq(material_at(&stage, 98, 2), "water");
    ck_assert_str_eq(material_at(&stage, 144, 16), "solid");
    ck_assert_str_eq(material_at(&stage, 176, 16), "");
    stage_close(&stage);
}

TEST(a_tiles_shapes_are_solid_and_flip_with_it)
{
    Stage stage =
        with_layers("<layer offsetx='1'" CELLS("4,2147483652,1073741828,536870916,1,0") "</layer>");
    static const TsVec INSIDE[] = {{8, 2}, {58, 2}, {70, 30}, {99, 7}};
    static const TsVec OUTSIDE[] = {{10, 2}, {36, 2}, {70, 2}, {103, 2}, {144, 16}};
    for (size_t i = 0; i < TS_COUNT(INSIDE); i++) {
        ck_assert_str_eq(material_at(&stage, INSIDE[i].x, INSIDE[i].y), "solid");
    }
    for (size_t i = 0; i < TS_COUNT(OUTSIDE); i++) {
        ck_assert_str_eq(material_at(&stage, OUTSIDE[i].x, OUTSIDE[i].y), "");
    }
    stage_close(&stage);
}

TEST(collision_layers_and_concave_objects_are_geometry)
{
    Stage stage = with_layers("<layer name='COLLISION' visible='0'" CELLS(
        "1,0,0,0,0,0") "</layer>"
                       "<objectgroup name='Collisions'><object type='wall' x='40' y='0'>"
                       "<polygon points='0,0 30,0 30,30 20,30 20,10 10,10 10,30 0,30'/></object>"
                       "<object x='100' width='20' height='20'><ellipse/></object></objectgroup>"
                       "<objectgroup><object type='pond' x='130' width='20' height='20'>" MATERIAL(
                           "water") "</object>"
                                    "<object x='160' width='20' height='20'/></objectgroup>");
    ck_assert_str_eq(material_at(&stage, 16, 16), "solid");
    ck_assert_str_eq(material_at(&stage, 45, 20), "solid");
    ck_assert_str_eq(material_at(&stage, 55, 20), "");
    ck_assert_str_eq(material_at(&stage, 110, 10), "solid");
    ck_assert_str_eq(material_at(&stage, 101, 1), "");
    ck_assert_str_eq(material_at(&stage, 140, 10), "water");
    ck_assert_str_eq(material_at(&stage, 170, 10), "");
    stage_close(&stage);
}

TEST(without_a_player_a_walker_starts_in_the_largest_area_nearest_the_centre)
{
    Stage stage = stage_open("  #    |  ###  |  # #  |  ###  |  #    ", "");
    assert_near(ts_vec_distance(stage_feet(&stage, "player"), (TsVec){112, 22}), 0);
    ck_assert_uint_eq(stage_count(&stage, "walker", NULL, 0), 1);
    stage_close(&stage);
}

TEST(a_launch_can_move_and_replace_the_player)
{
    Stage stage = stage_open(FIELD, stage_object("hero", "p", 50, 50, NULL));
    ts_world_free(stage.world);
    TsLaunch launch = {"level.tmx", .start = {"guard", true, {70, 90}}};
    stage.world = ts_runner_launch(test_files(), stage.assets, &launch, &stage.report);
    assert_near(ts_vec_distance(stage_feet(&stage, "p"), (TsVec){70, 90}), 0);
    ck_assert(ts_entity_equal(ts_world_player(stage.world, 1), stage_entity(&stage, "p")));
    ck_assert_uint_eq(stage_count(&stage, "guard", NULL, 0), 1);
    stage_close(&stage);
}

TEST(the_digest_changes_with_what_affects_play_only)
{
    const char *const OVERRIDES[] = {"sprite.tint=#ffffff", "sprite.tint=#ff0000", "mover.speed=9",
                                     "sprite.tint=#ffffff"};
    uint64_t digests[TS_COUNT(OVERRIDES)];
    for (size_t i = 0; i < TS_COUNT(OVERRIDES); i++) {
        Stage stage = stage_open(i == 3 ? "     #" : "      ",
                                 stage_object("hero", "p", 50, 50, OVERRIDES[i]));
        digests[i] = stage.world->content->digest;
        stage_close(&stage);
    }
    ck_assert(digests[0] == digests[1] && digests[0] != digests[2] && digests[0] != digests[3]);
}

/* Walks at random, and returns how often a wall inside the map stopped the walker. */
static int walk_about(Stage *stage)
{
    TsRandom random = ts_random_seeded(3, 0);
    TsSpace space = {0};
    TsShape body;
    ts_space_begin(&space, stage->world->content->collision, &stage->world->tiles);
    ts_shape_box(&body, ts_box_around((TsVec){0, 0}, (TsVec){6, 6}));
    int stops = 0;
    for (int leg = 0; leg < 60; leg++) {
        stage->commands = (TsCommands){0};
        stage_hold(stage, ts_random_below(&random, 4), true);
        stage_step(stage, 90);
        TsVec at = *(TsVec *)stage_component(stage, "player", TS_POSITION);
        ck_assert(ts_space_has_room(&space, &(TsFilter){TS_STOPPED_AS_BODY}, &body, at));
        stops += ts_vec_is_zero(stage_velocity(stage, "player")) &&
                 ts_box_contains(ts_box_grown(stage->world->content->bounds, -7), at);
    }
    ts_space_free(&space);
    return stops;
}

TEST_WITH_PUBLIC_FILES(the_walls_of_real_levels_stop_the_walker)
{
    TsStrings maps = {0};
    ts_files_list(test_files(), test_source_path("../shared/tmx/public/tuxemon"), ".tmx", &maps);
    ts_files_list(test_files(), test_source_path("../shared/tmx/public/themanaworld"), ".tmx",
                  &maps);
    ck_assert_uint_eq(maps.count, 10);
    for (size_t i = 0; i < maps.count; i++) {
        Stage stage = {.assets = ts_assets_new(test_files())};
        stage.world =
            ts_runner_launch(test_files(), stage.assets, &(TsLaunch){maps.items[i]}, NULL);
        ck_assert_msg(stage.world && walk_about(&stage) > 5, "%s", ts_path_name(maps.items[i]));
        stage_close(&stage);
    }
    ts_strings_free(&maps);
}
