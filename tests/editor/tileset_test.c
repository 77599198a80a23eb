#include <glib/gstdio.h>

#include "editor/document/aseprite.h"
#include "editor/document/renumbering.h"
#include "editor/document/tileset_creation.h"
#include "editor/document/timeline.h"
#include "editor/document/watcher.h"
#include "editor/document/whole_map_edits.h"
#include "editor/tools/clipboard.h"
#include "editor/tools/shape_tool.h"
#include "tests/editor/fixture.h"

#define SHEET_TILESET                                                                              \
    "<tileset name='t' tilewidth='8' tileheight='8' tilecount='4' columns='2'>\n"                  \
    " <image source='t.png' width='16' height='16'/>\n"                                            \
    " <tile id='2' type='c'><animation><frame tileid='3' duration='5'/></animation></tile>\n"      \
    "</tileset>\n"

#define MAP_OF(gids)                                                                               \
    "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"             \
    "<tileset firstgid='1' source='t.tsx'/><tileset firstgid='5' name='other'><tile id='0'/>"      \
    "</tileset><layer name='a' width='3' height='1'><data encoding='csv'>" gids                    \
    "</data></layer></map>"

/* Each tile has a colour of its own below its diagonal, and is clear above it. */
static void write_sheet(const char *path, int32_t columns, int32_t rows, TsCut cut)
{
    TsImage image = {0};
    int32_t pitch = cut.width + cut.spacing;
    ck_assert(ts_image_init(&image, 2 * cut.margin + columns * pitch - cut.spacing,
                            2 * cut.margin + rows * pitch - cut.spacing));
    for (int32_t i = 0; i < columns * rows * cut.width * cut.width; i++) {
        div_t tile = div(i / (cut.width * cut.width), columns);
        div_t at = div(i % (cut.width * cut.width), cut.width);
        int32_t y = cut.margin + tile.quot * pitch + at.quot;
        image.pixels[y * image.width + cut.margin + tile.rem * pitch + at.rem] =
            at.rem <= at.quot ? 0xff000000U | (uint32_t)(tile.quot * 40 << 8 | tile.rem * 40) : 0;
    }
    TsBuffer png = {0};
    ts_image_encode_png(&image, &png);
    ck_assert(ts_disk_write_buffer(path, &png, NULL));
    ts_buffer_free(&png);
    ts_image_release(&image);
}

typedef struct Bench {
    Fixture map;
    TsDocument *document;
    TsTileset *tileset;
} Bench;

static Bench bench_new(void)
{
    write_sheet("t.png", 2, 2, (TsCut){8, 8});
    test_write("t.tsx", SHEET_TILESET);
    test_write("map.tmx", MAP_OF("2,4,5"));
    Bench bench = {fixture_open("map.tmx")};
    TsTilesetLink *link = bench.map.map->tilesets.items[0];
    bench.document = ts_tileset_owner(bench.map.workbench, bench.map.map_document, link);
    bench.tileset = link->tileset;
    return bench;
}

static void undo_all_and_free(Bench *bench)
{
    ts_document_travel(bench->document, 0);
    ck_assert_str_eq(document_text(bench->document), SHEET_TILESET);
    fixture_free(&bench->map);
}

static void drag_shape(TsShapeTool *tool, TsVec from, TsVec to)
{
    ts_shape_tool_press(tool, 1, (TsPointer){from, 0.3});
    ts_shape_tool_move(tool, (TsPointer){to, 0.3});
    ts_shape_tool_release(tool);
}

TEST(shapes_are_drawn_resized_moved_and_given_corners)
{
    Bench bench = bench_new();
    TsShapeTool tool = {bench.document, bench.tileset, true, TS_OBJECT_RECTANGLE};
    drag_shape(&tool, (TsVec){6.2, 5.9}, (TsVec){0.9, 2.2});
    ck_assert(tool.shape->position.x == 1 && tool.shape->size.x == 5);
    drag_shape(&tool, (TsVec){6, 4}, (TsVec){7.9, 0});
    tool.adds = false;
    drag_shape(&tool, (TsVec){3, 3}, (TsVec){2.1, 4.2});
    ck_assert(tool.shape->position.x == 0 && tool.shape->position.y == 3);
    ck_assert(tool.shape->size.x == 7 && tool.shape->size.y == 4);

    tool = (TsShapeTool){bench.document, bench.tileset, true, TS_OBJECT_POLYGON};
    static const TsVec CORNERS[] = {{0, 0}, {8, 0}, {8, 2}, {0, 0}};
    for (size_t i = 0; i < TS_COUNT(CORNERS); i++) {
        drag_shape(&tool, CORNERS[i], CORNERS[i]);
    }
    drag_shape(&tool, (TsVec){4, 0}, (TsVec){4, -1});
    assert_contains(document_text(bench.document), "0,0 4,-1 8,0 8,2");
    ts_shape_tool_press(&tool, 1, (TsPointer){{8, 2}, 0.3});
    ts_shape_tool_move(&tool, (TsPointer){{5, 5}, 0.3});
    ck_assert(ts_shape_tool_cancel(&tool));
    ts_shape_tool_press(&tool, 1, (TsPointer){{8, 0}, 0.3, .secondary = true});
    assert_contains(document_text(bench.document), "0,0 4,-1 8,2");
    ck_assert_uint_eq(ts_document_step_count(bench.document), 6);
    ts_shape_tool_clear(&tool);
    undo_all_and_free(&bench);
}

TEST(a_stepped_slope_is_traced_as_a_triangle)
{
    Bench bench = bench_new();
    ts_edit_trace_shape(bench.document, bench.tileset, 3, false);
    TsPoints points = ts_tileset_tile(bench.tileset, 3)->shapes->objects.items[0]->points;
    ck_assert_uint_eq(points.count, 3);
    for (size_t i = 0; i < points.count; i++) {
        TsVec point = points.items[i];
        ck_assert_msg((point.x == 0 || point.x == 8) && (point.y == 0 || point.y == 8), "%g,%g",
                      point.x, point.y);
    }
    ts_edit_trace_shape(bench.document, bench.tileset, 3, true);
    ck_assert_uint_eq(ts_tileset_tile(bench.tileset, 3)->shapes->objects.count, 1);
    ck_assert(ts_tileset_tile(bench.tileset, 3)->shapes->objects.items[0]->size.x == 8);
    undo_all_and_free(&bench);
}

TEST(deleting_a_terrain_renumbers_the_marks_of_the_others)
{
    Bench bench = bench_new();
    TsWangSet *set = ts_edit_add_wang_set(bench.document, bench.tileset, TS_WANG_CORNER);
    ts_edit_add_terrain(bench.document, bench.tileset, set);
    ts_edit_mark_terrain(bench.document, bench.tileset, set, 3, 0xff, 1);
    ts_edit_mark_terrain(bench.document, bench.tileset, set, 0, 0xff, 1);
    ts_edit_mark_terrain(bench.document, bench.tileset, set, 0, 1 << 3, 2);
    assert_contains(document_text(bench.document), "0,1,0,2,0,1,0,1");
    ts_edit_remove_terrain(bench.document, bench.tileset, set, 1);
    assert_contains(document_text(bench.document), "0,0,0,1,0,0,0,0");
    ck_assert_uint_eq(set->tiles.count, 1);
    undo_all_and_free(&bench);
}

TEST(a_map_follows_its_tileset_undoes_what_was_done_from_it_and_forgets_what_is_discarded)
{
    Bench bench = bench_new();
    TsWorkbench *workbench = bench.map.workbench;
    ts_edit_frames(bench.document, bench.tileset, 0, &(TsTileFrame){.tile_id = 1, 50}, 1);
    ts_workbench_set_front(workbench, bench.map.document);
    ck_assert_ptr_eq(ts_workbench_next_to_travel(workbench, true), bench.map.document);
    ts_edit_frames(bench.document, bench.tileset, 1, &(TsTileFrame){.tile_id = 0, 50}, 1);
    ck_assert_ptr_eq(ts_workbench_next_to_travel(workbench, true), bench.document);
    ck_assert_int_eq(ts_tileset_frame(ts_map_tile(bench.map.map, 1).tileset, 0, 0), 1);
    ts_workbench_close(workbench, bench.document);
    ck_assert_int_eq(ts_tileset_frame(ts_map_tile(bench.map.map, 1).tileset, 0, 0), 0);
    fixture_free(&bench.map);
}

static const char *timeline_text(TsWorkbench *workbench)
{
    static char text[200];
    g_auto(TsTimeline) timeline = ts_timeline_of(workbench);
    *text = '\0';
    for (guint i = 0; i < timeline.steps.count; i++) {
        TsTimelineStep step = timeline.steps.items[i];
        g_strlcat(text, i < timeline.done ? "+" : "-", sizeof text);
        g_strlcat(text, ts_document_step_label(step.document, step.index), sizeof text);
    }
    return text;
}

static void travel_to(TsWorkbench *workbench, guint steps)
{
    g_auto(TsTimeline) timeline = ts_timeline_of(workbench);
    ts_timeline_travel(&timeline, steps);
}

TEST(a_maps_history_holds_what_was_done_from_it_to_its_tileset)
{
    Bench bench = bench_new();
    TsWorkbench *workbench = bench.map.workbench;
    ts_edit_frames(bench.document, bench.tileset, 0, &(TsTileFrame){.tile_id = 1, 50}, 1);
    ts_workbench_set_front(workbench, bench.map.document);
    choose_tile(&bench.map, 1);
    click_cell(&bench.map, 0, 0);
    ts_toolbox_choose_material(bench.map.tools, "water");
    click_cell(&bench.map, 0, 0);
    set_field(workbench, bench.map.document, "layer.name", "b");
    ck_assert_str_eq(timeline_text(workbench), "+Paint+Set Material water+Set layer.name");
    travel_to(workbench, 0);
    ck_assert_str_eq(timeline_text(workbench), "-Paint-Set Material water-Set layer.name");
    travel_to(workbench, 2);
    ck_assert_str_eq(timeline_text(workbench), "+Paint+Set Material water-Set layer.name");
    undo_all_and_free(&bench);
}

static void widen_sheet(const Bench *bench)
{
    g_autoptr(TsWatcher) watcher = ts_watcher_new(bench->map.workbench);
    write_sheet("t.png", 3, 2, (TsCut){8, 8});
    ts_watcher_look(watcher);
    ts_watcher_look(watcher);
    ck_assert_int_eq(bench->tileset->columns, 3);
    ck_assert_int_eq(ts_tileset_former_columns(bench->tileset), 2);
}

TEST(a_wider_sheet_renumbers_its_tileset_and_every_map_and_template)
{
    Bench bench = bench_new();
    test_write("closed.tmx", MAP_OF("3,2147483652,0"));
    test_write("o.tx",
               "<template><tileset firstgid='1' source='t.tsx'/><object gid='4'/></template>");
    widen_sheet(&bench);
    ck_assert_uint_eq(ts_renumber(bench.map.workbench, bench.document, bench.tileset), 4);
    assert_contains(test_read("map.tmx"), "2,5,7");
    assert_contains(test_read("map.tmx"), "firstgid='7'");
    assert_contains(test_read("closed.tmx"), "4,2147483653,0");
    assert_contains(test_read("o.tx"), "gid='5'");
    assert_contains(test_read("t.tsx"), "tilecount='6' columns='3'");
    assert_contains(test_read("t.tsx"), "<tile id='3' type='c'><animation><frame tileid='4'");
    ck_assert_int_eq(ts_tileset_former_columns(bench.tileset), 0);
    fixture_free(&bench.map);
}

TEST(no_undo_or_redo_brings_old_numbers_back)
{
    Bench bench = bench_new();
    test_write("former.tmx", MAP_OF("0,0,5"));
    TsDocument *former = ts_workbench_open(bench.map.workbench, "former.tmx");
    ck_assert_uint_eq(ts_edit_remove_unused_tilesets(TS_MAP_DOCUMENT(former)), 1);
    choose_tile(&bench.map, 3);
    click_cell(&bench.map, 0, 0);
    widen_sheet(&bench);
    ck_assert_uint_eq(ts_renumber(bench.map.workbench, bench.document, bench.tileset), 2);
    TsDocument *const ALL[] = {bench.document, bench.map.document, former};
    for (size_t i = 0; i < TS_COUNT(ALL); i++) {
        ck_assert_uint_eq(ts_document_step_count(ALL[i]), 0);
        ck_assert(ts_document_is_modified(ALL[i]) == (ALL[i] == former));
    }
    click_cell(&bench.map, 1, 0);
    ts_document_undo(bench.map.document);
    ck_assert(!ts_document_is_modified(bench.map.document));
    ck_assert_str_eq(cells_text(&bench.map, (TsRect){0, 0, 3, 1}), "457");
    fixture_free(&bench.map);
}

TEST(stamps_and_clips_keep_their_tiles_through_a_renumbering)
{
    for (int recalled = 0; recalled < 2; recalled++) {
        Bench bench = bench_new();
        TsToolbox *tools = bench.map.tools;
        choose_block(&bench.map, 3, 1, (uint32_t[]){5, 3 | TS_FLIP_HORIZONTAL, 2});
        g_autoptr(GBytes) clip = ts_clip_of_stamp(tools, &tools->stamp);
        ck_assert(!recalled || ts_clip_recall(tools, clip));
        widen_sheet(&bench);
        ts_renumber(bench.map.workbench, bench.document, bench.tileset);
        click_cell(&bench.map, 1, 0);
        ck_assert_str_eq(cells_text(&bench.map, (TsRect){0, 0, 3, 1}), "742");
        ck_assert_uint_eq(gid_at(&bench.map, 1, 0), 4 | TS_FLIP_HORIZONTAL);
        fixture_free(&bench.map);
    }
}

TEST(a_clip_follows_the_renumbering_of_an_embedded_tileset)
{
    write_sheet("t.png", 2, 2, (TsCut){8, 8});
    test_write("map.tmx",
               "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' columns='2'>"
               "<image source='t.png' width='16' height='16'/></tileset><layer name='a' width='2' "
               "height='1'><data encoding='csv'>3,0</data></layer></map>");
    Bench bench = {fixture_open("map.tmx")};
    bench.tileset = bench.map.map->tilesets.items[0]->tileset;
    choose_tile(&bench.map, 3);
    g_autoptr(GBytes) clip = ts_clip_of_stamp(bench.map.tools, &bench.map.tools->stamp);
    ck_assert(ts_clip_recall(bench.map.tools, clip));
    widen_sheet(&bench);
    ck_assert_uint_eq(ts_renumber(bench.map.workbench, bench.map.document, bench.tileset), 1);
    click_cell(&bench.map, 1, 0);
    ck_assert_str_eq(cells_text(&bench.map, (TsRect){0, 0, 2, 1}), "44");
    fixture_free(&bench.map);
}

TEST(nothing_is_renumbered_while_one_map_is_unreadable)
{
    Bench bench = bench_new();
    test_write("cut.tmx", "<map>\n<tileset firstgid='1' source='t.tsx'/>");
    widen_sheet(&bench);
    ck_assert_uint_eq(ts_renumber(bench.map.workbench, bench.document, bench.tileset), 0);
    assert_contains(messages_text(bench.map.workbench), "cut.tmx:2: ");
    ck_assert_str_eq(test_read("map.tmx"), MAP_OF("2,4,5"));
    ck_assert(!ts_document_is_modified(bench.document));
    fixture_free(&bench.map);
}

TEST(a_cancelled_renumbering_changes_no_file)
{
    Bench bench = bench_new();
    test_write("closed.tmx", MAP_OF("3,0,0"));
    widen_sheet(&bench);
    const char *tileset = test_read("t.tsx");
    for (int tries = 0; tries < 2; tries++) {
        int spared = tries;
        cancel_jobs(bench.map.workbench, &spared);
        ck_assert_uint_eq(ts_renumber(bench.map.workbench, bench.document, bench.tileset), 0);
        ck_assert_str_eq(test_read("closed.tmx"), MAP_OF("3,0,0"));
        ck_assert_str_eq(test_read("t.tsx"), tileset);
        ck_assert(!ts_document_is_modified(bench.document));
    }
    assert_contains(messages_text(bench.map.workbench), "renumbering was cancelled");
    fixture_free(&bench.map);
}

/* The first job reads the maps. */
static bool run_then_block(TsJob *job, gpointer data G_GNUC_UNUSED)
{
    job->work(job);
    if (g_unlink("closed.tmx") == 0) {
        ck_assert_int_eq(g_mkdir("closed.tmx", 0700), 0);
    }
    return true;
}

TEST(a_renumbered_map_that_cannot_be_saved_is_opened_with_its_edit)
{
    Bench bench = bench_new();
    test_write("closed.tmx", MAP_OF("3,0,0"));
    ts_workbench_set_runner(bench.map.workbench, run_then_block, NULL);
    widen_sheet(&bench);
    ck_assert_uint_eq(ts_renumber(bench.map.workbench, bench.document, bench.tileset), 0);
    TsDocument *opened = ts_workbench_find(bench.map.workbench, "closed.tmx");
    assert_contains(document_text(opened), "4,0,0");
    const TsMap *map = ts_map_document_map(TS_MAP_DOCUMENT(opened));
    ck_assert_ptr_eq(map->tilesets.items[0]->tileset->sheet.image, bench.tileset->sheet.image);
    fixture_free(&bench.map);
}

TEST(the_cut_of_a_sheet_is_guessed)
{
    static const TsCut CUTS[] = {{16, 16},       {32, 32},       {8, 8},
                                 {16, 16, 0, 1}, {32, 32, 1, 1}, {24, 24}};
    g_autoptr(TsWorkbench) workbench = workbench_new();
    for (size_t i = 0; i < TS_COUNT(CUTS); i++) {
        const char *path = test_own(ts_format("%zu.png", i));
        write_sheet(path, 6, 4, CUTS[i]);
        TsCut cut =
            ts_guess_cut(ts_assets_image(ts_workbench_assets(workbench), path, 0, NULL, NULL, 0));
        ck_assert_msg(memcmp(&cut, &CUTS[i], sizeof cut) == 0, "%zu: %d, %d, %d", i, cut.width,
                      cut.margin, cut.spacing);
    }
}

TEST(a_collection_gets_copies_of_images_from_outside_the_project)
{
    Fixture fixture = fixture_new();
    write_sheet("meadow.png", 1, 1, (TsCut){8, 8});
    write_sheet("tall.png", 1, 3, (TsCut){8, 8});
    const char *const files[] = {test_own(ts_disk_absolute("meadow.png")),
                                 test_own(ts_disk_absolute("tall.png")), NULL};
    TsTilesetPlan plan = {"props", TS_FROM_IMAGES, files, .copies_images = true};
    ck_assert(ts_create_tileset(fixture.workbench, &plan));
    const char *text = test_read("game/tilesets/props.tsx");
    assert_contains(text, "tilewidth=\"8\" tileheight=\"24\" tilecount=\"2\" columns=\"0\"");
    assert_contains(text, "<image source=\"meadow-2.png\" width=\"8\" height=\"8\"/>");
    ck_assert_int_eq(ts_disk_kind("game/tilesets/tall.png"), TS_FILE_REGULAR);
    ck_assert_ptr_nonnull(ts_tileset_plan_objection(fixture.workbench, &plan));
    fixture_free(&fixture);
}

TEST(an_embedded_tileset_gets_a_file_with_all_that_it_had)
{
    write_sheet("t.png", 2, 2, (TsCut){8, 8});
    test_write("map.tmx",
               test_own(ts_format("<map width='1' height='1' tilewidth='8' tileheight='8' "
                                  "orientation='orthogonal'><tileset firstgid='3'%s</map>",
                                  strchr(SHEET_TILESET, ' '))));
    Fixture fixture = fixture_open("map.tmx");
    const char *path = test_own(ts_disk_absolute("sets/t.tsx"));
    ck_assert(
        ts_edit_extract_tileset(fixture.map_document, fixture.map->tilesets.items[0], path, NULL));
    assert_contains(test_read(path), "<image source=\"../t.png\" width=\"16\" height=\"16\"/>");
    assert_contains(document_text(fixture.document), "sets/t.tsx");
    ck_assert_int_eq(ts_tileset_frame(ts_map_tile(fixture.map, 5).tileset, 2, 0), 3);
    ts_document_undo(fixture.document);
    ck_assert_str_eq(document_text(fixture.document), test_read("map.tmx"));
    fixture_free(&fixture);
}

#define FRAME(x, y, w, ms)                                                                         \
    "{\"frame\":{\"x\":" #x ",\"y\":" #y ",\"w\":" #w ",\"h\":8},\"duration\":" #ms "}"
#define TAG(name, from, to, way)                                                                   \
    "{\"name\":\"" name "\",\"from\":" #from ",\"to\":" #to ",\"direction\":\"" way "\"}"

static const char *clip_of(const TsTileset *tileset, int32_t id)
{
    const TsTile *tile = ts_tileset_tile(tileset, id);
    TsBuffer text = {0};
    ts_buffer_puts(&text, tile->class_name);
    for (size_t i = 0; i < tile->frames.count; i++) {
        ts_buffer_printf(&text, " %d:%d", tile->frames.items[i]->tile_id,
                         tile->frames.items[i]->milliseconds);
    }
    return test_own(ts_buffer_take(&text));
}

TEST(aseprite_tags_become_clips)
{
    g_autoptr(TsWorkbench) workbench = workbench_new();
    write_sheet("bat.png", 2, 2, (TsCut){8, 8, 1, 2});
    /* clang-format off */
    test_write("bat.json",
        "{\"frames\":{\"a\":" FRAME(1, 1, 8, 10) ",\"b\":" FRAME(11, 1, 8, 20) ",\"c\":" FRAME(1, 11, 8, 30) "},"
        "\"meta\":{\"image\":\"C:\\\\art\\\\bat.png\",\"frameTags\":["
        TAG("fly", 0, 2, "pingpong") "," TAG("rest", 0, 0, "forward") "," TAG("fall", 1, 2, "reverse") "]}}");
    /* clang-format on */
    TsReport report = {0};
    g_autoptr(TsDocument) document =
        ts_aseprite_tileset(ts_workbench_assets(workbench), "bat.json", "bat.tsx", &report);
    assert_clean(&report);
    TsTileset *tileset = ts_tileset_document_tileset(TS_TILESET_DOCUMENT(document));
    ck_assert(tileset->margin == 1 && tileset->spacing == 2 && tileset->columns == 2);
    const char *first = document_text(document);
    ck_assert_int_eq(ts_edit_import_clips(document, tileset, "bat.json", &report), 3);
    ck_assert_str_eq(document_text(document), first);
    ck_assert_str_eq(clip_of(tileset, 0), "fly 0:10 1:20 2:30 1:20");
    ck_assert_str_eq(clip_of(tileset, 1), "rest 0:10");
    ck_assert_str_eq(clip_of(tileset, 2), "fall 2:30 1:20");
}

TEST(a_faulty_aseprite_file_is_refused_with_its_line)
{
    /* clang-format off */
    static const char *const CASES[][2] = {
        {"{\"frames\":[" FRAME(0, 0, 8, 1) ",\n" FRAME(8, 0, 7, 1) "],\"meta\":{}}", "a.json:2: the frames must be upright and of one size"},
        {"{\"frames\":[\n" FRAME(3, 0, 8, 1) "],\"meta\":{}}", "a.json:2: the frame at 3, 0 is not one"},
        {"{\"frames\":[" FRAME(0, 0, 8, 1) "],\"meta\":{\"frameTags\":[\n" TAG("a", 0, 1, "") "]}}", "a.json:2: \"to\" must be a whole number from 0 to 0"},
        {"{\"frames\":[\n\"a\"],\"meta\":{}}", "a.json:2: a frame needs"},
        {"{\"layers\":[]}", "a.json:1: this is not an Aseprite sheet"},
        {"{\n\"frames\":", "a.json:2: "},
    };
    /* clang-format on */
    Bench bench = bench_new();
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        TsReport report = {0};
        test_write("a.json", CASES[i][0]);
        ck_assert_int_eq(ts_edit_import_clips(bench.document, bench.tileset, "a.json", &report),
                         -1);
        assert_reported(&report, CASES[i][1]);
    }
    ck_assert(!ts_document_is_modified(bench.document));
    fixture_free(&bench.map);
}
