#include "editor/document/map_edits.h"
#include "editor/tools/objects.h"
#include "tests/editor/fixture.h"

enum { STEPS = 80 };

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

static void use_any_tool(const Fixture *fixture, GRand *random)
{
    uint32_t gids[] = {1, (uint32_t)below(random, 3), 2 | TS_FLIP_HORIZONTAL, 1};
    ts_toolbox_choose_stamp(fixture->tools, (TsStamp){1 + below(random, 2), 2, gids});
    ts_toolbox_choose_prefab(fixture->tools, below(random, 2) ? "guard" : "hero");
    ts_toolbox_choose(fixture->tools, (TsToolKind)below(random, TS_TOOL_COUNT));
    ts_toolbox_press(fixture->tools,
                     pointer_in(fixture, below(random, 8) - 1, below(random, 8) - 1));
    for (int i = below(random, 4); i > 0; i--) {
        ts_toolbox_move(fixture->tools,
                        pointer_in(fixture, below(random, 24) - 4, below(random, 16)));
    }
    if (below(random, 6) == 0) {
        ts_toolbox_cancel(fixture->tools);
    }
    ts_toolbox_release(fixture->tools);
}

static void edit_any_object(const Fixture *fixture, const TsLayer *layer, GRand *random)
{
    static const char *const NAMES[] = {"health.max", "a", "z", "material"};
    const TsObject *object = layer->objects.items[below(random, layer->objects.count)];
    const TsProperties *own = &object->properties;
    ts_map_document_select(fixture->map_document, &object->id, 1);
    switch (below(random, 5)) {
    case 0:
        ts_selection_delete(fixture->map_document);
        break;
    case 1:
        ts_selection_move(fixture->map_document, (TsVec){below(random, 9) / 4., -3});
        break;
    case 2:
        set_field(fixture->workbench, fixture->document, "object.name", "a \"b\" <c> & é");
        break;
    default:
        ts_edit_property(fixture->map_document, object,
                         own->count && below(random, 2) ? own->items[0]->name
                                                        : NAMES[below(random, TS_COUNT(NAMES))],
                         TS_PROPERTY_INT, below(random, 3) ? "7" : NULL);
    }
}

static void edit_layer(const Fixture *fixture, const TsLayer *layer, GRand *random)
{
    switch (below(random, 8)) {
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
    int choice = below(random, 10);
    if (choice == 0) {
        ts_document_undo(fixture->document);
    } else if (!layer || choice < 5) {
        use_any_tool(fixture, random);
    } else if (layer->objects.count && choice < 9) {
        edit_any_object(fixture, layer, random);
    } else {
        edit_layer(fixture, layer, random);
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
    }
    ck_assert(!g_str_equal(document_text(document), original));
    while (ts_document_redo(document)) {
    }
    check_revision(texts, document);
    while (ts_document_undo(document)) {
        check_revision(texts, document);
    }
    ck_assert(g_str_equal(document_text(document), original));
    ck_assert(ts_document_is_modified(document) == !document->on_disk);
    while (ts_document_redo(document)) {
        check_revision(texts, document);
    }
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
    for (guint32 seed = 0; seed < 8; seed++) {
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
