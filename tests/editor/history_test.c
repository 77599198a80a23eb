#include "editor/document/layer_edits.h"
#include "editor/document/map_edits.h"
#include "editor/document/whole_map_edits.h"
#include "editor/tools/clipboard.h"
#include "editor/tools/frame.h"
#include "editor/tools/marquee.h"
#include "editor/tools/objects.h"
#include "editor/tools/templates.h"
#include "tests/editor/fixture.h"

enum { STEPS = 150 };

static int below(GRand *random, size_t end)
{
    return g_rand_int_range(random, 0, (gint32)end);
}

static const TsLayer *any_layer(const TsMap *map, GRand *random)
{
    const TsLayer *chosen = NULL;
    size_t seen = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        chosen = below(random, ++seen) == 0 ? layer : chosen;
    }
    return chosen;
}

static TsPointer any_pointer(const Fixture *fixture, GRand *random)
{
    TsPointer pointer = pointer_in(fixture, below(random, 10) - 1, below(random, 10) - 1);
    pointer.at.x += below(random, 9) - 4;
    pointer.extend = below(random, 5) == 0;
    pointer.exact = below(random, 5) == 0;
    return pointer;
}

/* Often on what is selected, which chance alone would seldom hit. */
static TsPointer any_start(const Fixture *fixture, GRand *random)
{
    TsPointer pointer = any_pointer(fixture, random);
    const TsObject *only = ts_map_document_selected_object(fixture->map_document);
    TsObjectFrame frame = ts_frame_of_selection(fixture->tools);
    if (only && below(random, 2)) {
        pointer.at = ts_affine_apply(frame.place, only->points.count ? only->points.items[0]
                                                                     : ts_box_centre(frame.box));
    } else if (frame.handle_count && below(random, 2)) {
        pointer.at = ts_frame_handle(&frame, below(random, TS_HANDLE_COUNT), pointer.slack);
    }
    pointer.secondary = below(random, 8) == 0;
    return pointer;
}

static void use_any_tool(const Fixture *fixture, GRand *random)
{
    TsToolbox *tools = fixture->tools;
    if (below(random, 3) == 0) {
        choose_block(fixture, 1 + below(random, 2), 2,
                     (uint32_t[]){1, (uint32_t)below(random, 3), 2 | TS_FLIP_HORIZONTAL, 1});
        ts_toolbox_turn_stamp(tools, (TsTurning)below(random, 4));
        ts_toolbox_choose_prefab(tools, below(random, 2) ? "guard" : "hero");
    }
    ts_toolbox_set_option(tools, (TsToolOption)below(random, TS_OPTION_COUNT), below(random, 2));
    TsToolKind kind = (TsToolKind)below(random, TS_TOOL_COUNT + 4);
    /* The material brush would edit another document. */
    ts_toolbox_choose(tools,
                      kind >= TS_TOOL_COUNT || kind == TS_TOOL_MATERIAL ? TS_TOOL_SELECT : kind);
    for (int gesture = kind == TS_TOOL_POLYGON || kind == TS_TOOL_POLYLINE ? 4 : 2; gesture > 0;
         gesture--) {
        ts_toolbox_press(tools, any_start(fixture, random));
        for (int i = below(random, 3); i > 0; i--) {
            ts_toolbox_move(tools, any_pointer(fixture, random));
        }
        TsDrawList list = {0};
        ts_draw_begin(&list, TS_AFFINE_IDENTITY);
        ts_toolbox_preview(tools, &list, (TsBox){{-100, -100}, {500, 500}});
        ts_draw_free(&list);
        if (below(random, 8) == 0) {
            ts_toolbox_escape(tools);
        }
        ts_toolbox_release(tools);
    }
    ts_toolbox_finish(tools);
}

static void edit_selected_cells(TsToolbox *tools, GRand *random)
{
    int choice = below(random, 4);
    if (choice == 0) {
        ts_cells_delete(tools);
    } else if (choice == 1) {
        ts_cells_move(tools, (TsCell){below(random, 5) - 2, below(random, 5) - 2});
    } else if (choice == 2) {
        ts_cells_turn(tools, (TsTurning)below(random, 4));
    } else {
        ts_cells_select_none(tools);
    }
}

static void copy_and_paste(TsToolbox *tools, GRand *random)
{
    g_autoptr(GBytes) clip = ts_clip_of_selection(tools);
    if (clip) {
        ck_assert(ts_clip_paste(tools, clip, below(random, 2), (TsVec){40, 40}));
    }
}

static const char *any_value(const TsFormRow *row, GRand *random)
{
    static const char *const TEXTS[] = {"a \"b\" <c> & é\nd", "1", "true", "#80102030", "0.5"};
    if (row->options) {
        return row->options->pdata[below(random, row->options->len)];
    }
    for (size_t i = 0, first = (size_t)below(random, TS_COUNT(TEXTS)); i < TS_COUNT(TEXTS); i++) {
        const char *text = TEXTS[(first + i) % TS_COUNT(TEXTS)];
        g_autofree char *objection = ts_field_objection(row->field, text);
        if (!objection && row->field->type != TS_FIELD_OBJECT) {
            return text;
        }
    }
    return "2";
}

static void edit_any_field(const Fixture *fixture, GRand *random)
{
    g_autoptr(TsForm) form = ts_form_new(fixture->workbench, fixture->document);
    guint section =
        below(random, 2) ? form->sections->len - 1 : (guint)below(random, form->sections->len);
    const GPtrArray *rows = ((TsFormSection *)form->sections->pdata[section])->rows;
    const TsFormRow *row = rows->pdata[below(random, rows->len)];
    g_autofree char *name = g_strdup_printf("p%d", below(random, 1000));
    if (row->renamable && below(random, 4) == 0) {
        ts_form_rename(form, row, name);
    } else if (row->revertible && below(random, 3) == 0) {
        ts_form_set(form, row, NULL);
    } else if (row->kind >= TS_ROW_CLASS) {
        g_autoptr(GPtrArray) types = ts_form_property_types(row);
        g_free(ts_form_add_property(form, row, name, (size_t)below(random, types->len)));
    } else if (!g_str_has_prefix(row->field->name, "tile-")) { /* tiny cells make long strokes */
        ts_form_set(form, row, any_value(row, random));
    }
}

static void edit_any_objects(const Fixture *fixture, const TsLayer *layer, GRand *random)
{
    TsMapDocument *document = fixture->map_document;
    int32_t ids[3];
    for (size_t i = 0; i < TS_COUNT(ids); i++) {
        ids[i] = layer->objects.items[below(random, layer->objects.count)]->id;
    }
    ts_toolbox_choose(fixture->tools, TS_TOOL_SELECT);
    ts_map_document_select(document, ids, 1 + (size_t)below(random, TS_COUNT(ids)));
    switch (below(random, 14)) {
    case 0:
        ts_selection_delete(document);
        break;
    case 1:
        ts_selection_move(document, (TsVec){below(random, 9) / 4., -3});
        break;
    case 2:
        ts_selection_duplicate(fixture->tools);
        break;
    case 3:
        ts_selection_turn(fixture->tools, (TsTurning)below(random, 4));
        break;
    case 4:
        ts_selection_align(fixture->tools, (TsAlignSide)below(random, 6));
        ts_selection_distribute(fixture->tools, below(random, 2));
        break;
    case 5:
        ts_selection_reorder(document, (TsReorder)below(random, 4));
        break;
    case 6:
        ts_selection_move_to_layer(document,
                                   ts_edit_add_layer(document, NULL, TS_LAYER_OBJECTS, "to"));
        break;
    case 7:
        ts_selection_detach(fixture->tools);
        ts_selection_toggle_closed(document);
        break;
    case 8:
        copy_and_paste(fixture->tools, random);
        break;
    default:
        edit_any_field(fixture, random);
    }
}

static void edit_layer(const Fixture *fixture, const TsLayer *layer, GRand *random)
{
    TsMapDocument *document = fixture->map_document;
    switch (below(random, 14)) {
    case 4:
        ts_edit_duplicate_layer(document, layer);
        break;
    case 5:
        if (ts_layer_to_merge_into(layer)) {
            ts_edit_merge_down(document, layer);
        }
        break;
    case 6:
        ts_edit_group_layer(document, layer);
        break;
    case 7:
        ts_edit_resize(document, (TsRect){below(random, 5) - 2, -1, 11, 9}, below(random, 2));
        break;
    case 8:
        ts_edit_offset(document, &(TsOffset){{1, below(random, 3)}});
        break;
    case 0:
        ts_edit_remove_layer(fixture->map_document, layer);
        break;
    case 1:
        ts_edit_layer(fixture->map_document, layer,
                      (TsLayerValues){"renamed", below(random, 3) > 0});
        break;
    case 2:
        ts_edit_add_layer(fixture->map_document, layer, (TsLayerKind)below(random, 2), "new");
        break;
    case 3:
        ts_edit_add_tileset(fixture->map_document, ":/art/spark.tsx", NULL);
        break;
    default:
        ts_edit_shift_layer(fixture->map_document, layer, below(random, 2));
    }
}

static void edit_at_random(const Fixture *fixture, GRand *random)
{
    const TsLayer *layer = any_layer(fixture->map, random);
    int choice = below(random, 20);
    if (choice == 0) {
        ts_document_undo(fixture->document);
    } else if (!layer || choice < 9) {
        use_any_tool(fixture, random);
    } else if (layer->objects.count && choice < 17) {
        edit_any_objects(fixture, layer, random);
    } else if (choice < 12) {
        edit_any_field(fixture, random);
    } else if (choice < 16) {
        ts_toolbox_choose(fixture->tools, TS_TOOL_MARQUEE);
        drag(fixture, any_pointer(fixture, random), any_pointer(fixture, random));
        (choice < 14 ? copy_and_paste : edit_selected_cells)(fixture->tools, random);
    } else {
        edit_layer(fixture, layer, random);
    }
}

/* What was written must read back with every object where it was. */
static void check_readable(const Fixture *fixture)
{
    TsFiles *files = ts_workbench_files(fixture->workbench);
    const char *path = fixture->document->path;
    const char *text = document_text(fixture->document);
    ts_files_overlay(files, path, text, strlen(text));
    TsReport report = {0};
    TsMap *map = ts_map_load(ts_workbench_assets(fixture->workbench), path, &report);
    ts_files_drop_overlay(files, path);
    ck_assert_msg(map, "%s", test_report_text(&report));
    ts_report_free(&report);
    const TsLayer *read = NULL;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&fixture->map->root, layer));) {
        read = ts_layer_next(&map->root, read);
        ck_assert(read && read->objects.count == layer->objects.count);
        for (size_t i = 0; read && i < layer->objects.count; i++) {
            const TsObject *object = layer->objects.items[i];
            TsBox drawn = ts_object_area(fixture->map, object);
            TsBox again = ts_object_area(map, read->objects.items[i]);
            ck_assert_msg(
                ts_vec_distance(drawn.min, again.min) + ts_vec_distance(drawn.max, again.max) < 0.1,
                "object %d of %s", object->id, path);
            ck_assert_uint_eq(read->objects.items[i]->properties.count, object->properties.count);
        }
    }
    ts_map_free(map);
}

/* What the index has kept up with must be what it would find afresh. */
static void check_index(const Fixture *fixture)
{
    TsObjectIndex *index = fixture->tools->objects;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&fixture->map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            TsIndexed fresh = ts_object_index_describe(index, layer->objects.items[i]);
            g_autoptr(GArray) found = ts_object_index_find(index, layer, fresh.handle);
            bool known = false;
            for (guint j = 0; j < found->len; j++) {
                const TsIndexed *entry = &g_array_index(found, TsIndexed, j);
                known |= entry->object == fresh.object && entry->prefab == fresh.prefab &&
                         entry->refers == fresh.refers &&
                         ts_vec_distance(entry->handle.min, fresh.handle.min) == 0 &&
                         ts_vec_distance(entry->handle.max, fresh.handle.max) == 0;
            }
            ck_assert(known);
        }
    }
}

/* Each revision must have the same text whenever the history passes it. */
static void check_revision(GHashTable *texts, TsDocument *document)
{
    gpointer revision = GUINT_TO_POINTER(ts_document_revision(document));
    const char *known = g_hash_table_lookup(texts, revision);
    const char *text = document_text(document);
    ck_assert_msg(!known || g_str_equal(known, text), "%s differs at revision %u", document->path,
                  ts_document_revision(document));
    g_hash_table_insert(texts, revision, g_strdup(text));
}

static void check_history(Fixture fixture, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    TsDocument *document = fixture.document;
    const char *original = document->on_disk ? test_read(document->path) : document_text(document);
    for (int i = 0; i < STEPS; i++) {
        check_revision(texts, document);
        edit_at_random(&fixture, random);
        if (below(random, 3) == 0) {
            check_index(&fixture);
        }
    }
    ck_assert(!g_str_equal(document_text(document), original));
    while (ts_document_redo(document)) {
    }
    check_revision(texts, document);
    check_readable(&fixture);
    const char *edited = document_text(document);
    while (ts_document_undo(document)) {
        check_revision(texts, document);
    }
    ck_assert(g_str_equal(document_text(document), original));
    ck_assert(ts_document_is_modified(document) == !document->on_disk);
    while (ts_document_redo(document)) {
        check_revision(texts, document);
    }
    ck_assert(g_str_equal(document_text(document), edited));
    fixture_free(&fixture);
}

TEST(random_edits_of_the_starter_map_undo_to_its_bytes)
{
    for (guint32 seed = 1; seed <= 4; seed++) {
        check_history(fixture_new(), seed);
    }
}

TEST(random_edits_undo_in_every_orientation_finite_or_not)
{
    for (guint32 seed = 0; seed < 2 * (TS_OBLIQUE + 1); seed++) {
        check_history(fixture_blank((TsOrientation)(seed / 2), seed % 2), seed);
    }
}

TEST(random_edits_of_a_map_with_every_feature_undo_to_its_bytes)
{
    TsStrings paths = {0};
    ts_files_list(test_files(), test_source_path("tests/fixtures/tiled/everything"), NULL, &paths);
    guint32 seed = 0;
    for (size_t i = 0; i < paths.count; i++) {
        for (int j = 0; j < 4 && ts_file_type(paths.items[i]) == TS_FILE_TYPE_MAP; j++) {
            check_history(fixture_open(paths.items[i]), ++seed);
        }
    }
    ck_assert_uint_gt(seed, 0);
    ts_strings_free(&paths);
}

TEST(modified_means_different_from_the_last_save)
{
    Fixture fixture = fixture_new();
    TsDocument *document = fixture.document;
    choose_tile(&fixture, 1);
    click_cell(&fixture, 0, 0);
    ck_assert(ts_document_is_modified(document));
    ck_assert(ts_workbench_save(fixture.workbench, document, document->path));
    click_cell(&fixture, 0, 0);
    ck_assert(!ts_document_is_modified(document));
    ts_document_undo(document);
    ck_assert(ts_document_is_modified(document));
    ts_document_redo(document);
    ck_assert(!ts_document_is_modified(document));
    ts_document_undo(document);
    click_cell(&fixture, 1, 0);
    ck_assert(ts_document_is_modified(document));
    ck_assert_ptr_null(ts_document_redo_label(document));
    fixture_free(&fixture);
}

TEST(edits_of_a_brain_undo_to_its_odd_spelling)
{
    const char *text = "\xef\xbb\xbf<brain version='1'>\r\n<machine><!-- note -->\r\n"
                       "\t<state  name = 'a' at='&#49;,2'></state></machine></brain>";
    test_write("odd.brain", text);
    g_autoptr(TsWorkbench) workbench = workbench_new();
    TsDocument *brain = ts_workbench_open(workbench, "odd.brain");
    ts_edit_attribute(TS_DESIGN_DOCUMENT(brain), 2, "at", NULL);
    ts_edit_attribute(TS_DESIGN_DOCUMENT(brain), 2, "name", "b");
    assert_contains(document_text(brain), "\r\n\t<state  name = 'b'></state>");
    while (ts_document_undo(brain)) {
    }
    ck_assert_str_eq(document_text(brain), text);
}
