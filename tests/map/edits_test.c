/* Random maps through random edits. What is saved must load to the same model, and undoing the
 * edits must give the first bytes again. */
#include "base/number.h"
#include "base/path.h"
#include "base/random.h"
#include "map/elements.h"
#include "tests/support/maps.h"

enum { SEEDS = 60, EDITS = 40 };

typedef enum StepKind { BYTES, CELL, LIST, LAYER, OBJECT } StepKind;

/* How to undo one change. */
typedef struct Step {
    StepKind kind;
    void *target, *part, *parent;
    size_t index; /* or the number of bytes */
    unsigned char bytes[sizeof(TsPoints)];
    TsCell cell;
    uint32_t gid;
} Step;

typedef struct Editor {
    TsMap *map;
    TsRandom random;
    TS_ARRAY(Step) steps;
} Editor;

static uint32_t below(Editor *editor, size_t bound)
{
    return ts_random_below(&editor->random, (uint32_t)bound);
}

static double any_number(Editor *editor)
{
    return below(editor, 2) ? below(editor, 3) : ts_random_between(&editor->random, -1e4, 1e4);
}

static const char *any_text(Editor *editor)
{
    static const char *const TEXTS[] = {"",         "a",  " ",        "two\nlines\n", "\n",
                                        "<&>\"'\\", "é😀", "a\r\nb\t", "]]>"};
    return TEXTS[below(editor, TS_COUNT(TEXTS))];
}

static void remember(Editor *editor, void *field, size_t size)
{
    Step step = {BYTES, field, .index = size};
    memcpy(step.bytes, field, size);
    ts_array_push(&editor->steps, step);
}

#define SET(editor, field, ...) (remember(editor, &(field), sizeof(field)), (field) = (__VA_ARGS__))

/* Each of these moves a part to `parent`, or with NULL detaches it. */

static void move_layer(TsMap *map, TsLayer *layer, TsLayer *parent, size_t index, Step *undo)
{
    *undo = (Step){LAYER, .part = layer, .parent = layer->parent};
    undo->index = layer->parent ? ts_layer_detach(layer) : 0;
    if (parent) {
        ts_layer_insert(map, parent, index % (parent->layers.count + 1), layer);
    }
}

static void move_object(TsMap *map, TsObject *object, TsLayer *parent, size_t index, Step *undo)
{
    *undo = (Step){OBJECT, .part = object, .parent = object->layer};
    undo->index = object->layer ? ts_object_detach(object) : 0;
    if (parent) {
        ts_object_insert(map, parent, index % (parent->objects.count + 1), object);
    }
}

static void undo(TsMap *map, Step step)
{
    TsProperties *list = step.target;
    Step redo;
    if (step.kind == BYTES) {
        memcpy(step.target, step.bytes, step.index);
    } else if (step.kind == CELL) {
        ts_cells_set(step.target, step.cell.x, step.cell.y, step.gid);
    } else if (step.kind == LAYER) {
        move_layer(map, step.part, step.parent, step.index, &redo);
    } else if (step.kind == OBJECT) {
        move_object(map, step.part, step.parent, step.index, &redo);
    } else if (step.part) {
        ts_list_insert(map->file, list, step.index, step.part);
    } else {
        ts_array_remove(list, step.index);
    }
}

/* A layer of that kind, or for a group perhaps the root. NULL when there is none. */
static TsLayer *any_layer(Editor *editor, TsLayerKind kind)
{
    TsLayer *root = &editor->map->root;
    TsLayer *chosen = kind == TS_LAYER_GROUP ? root : NULL;
    size_t seen = chosen != NULL;
    for (TsLayer *layer = NULL; (layer = ts_layer_next(root, layer));) {
        chosen = layer->kind == kind && !below(editor, ++seen) ? layer : chosen;
    }
    return chosen;
}

static void edit_properties(Editor *editor, TsProperties *list)
{
    size_t index = below(editor, list->count + 1);
    TsProperty *old = index < list->count ? list->items[index] : NULL;
    if (old && below(editor, 3) == 0) {
        ts_array_push(&editor->steps, (Step){LIST, list, old, .index = index});
        ts_array_remove(list, index);
    } else if (old && old->type == TS_PROPERTY_STRING) {
        SET(editor, old->value, any_text(editor));
    } else if (old && old->type == TS_PROPERTY_CLASS) {
        edit_properties(editor, &old->members);
    } else {
        static const TsPropertyType TYPES[] = {TS_PROPERTY_STRING, TS_PROPERTY_INT,
                                               TS_PROPERTY_BOOL, TS_PROPERTY_CLASS};
        const char *const values[] = {any_text(editor), "-7", "true", ""};
        size_t type = below(editor, TS_COUNT(TYPES));
        TsProperty *property =
            ts_property_new(editor->map->file, ts_integer_text(below(editor, 1 << 30)).text,
                            TYPES[type], values[type]);
        ts_list_insert(editor->map->file, list, index, property);
        ts_array_push(&editor->steps, (Step){LIST, list, .index = index});
    }
}

static void paint(Editor *editor)
{
    TsLayer *layer = any_layer(editor, TS_LAYER_TILES);
    for (int i = 0; layer && i < 4; i++) {
        TsCell cell = {(int32_t)below(editor, (size_t)layer->width),
                       (int32_t)below(editor, (size_t)layer->height)};
        if (editor->map->infinite) {
            cell = (TsCell){(int32_t)below(editor, 40) - 20, (int32_t)below(editor, 8) - 4};
        }
        ts_array_push(&editor->steps, (Step){CELL, &layer->cells, .cell = cell,
                                             .gid = ts_cells_get(&layer->cells, cell.x, cell.y)});
        ts_cells_set(&layer->cells, cell.x, cell.y,
                     below(editor, 2) ? 0 : (uint32_t)ts_random_next(&editor->random));
    }
    if (layer && !below(editor, 4)) {
        SET(editor, layer->encoding, (TsCellEncoding)below(editor, TS_CELLS_ZSTD + 1));
    }
}

static void edit_layer(Editor *editor)
{
    TsMap *map = editor->map;
    TsLayerKind kind = (TsLayerKind)below(editor, TS_LAYER_GROUP + 1);
    TsLayer *layer = any_layer(editor, kind);
    Step step;
    if (!layer || layer == &map->root || !below(editor, 5)) {
        remember(editor, &map->next_layer_id, sizeof map->next_layer_id);
        move_layer(map, ts_layer_new(map, kind, any_text(editor)),
                   any_layer(editor, TS_LAYER_GROUP), below(editor, 9), &step);
        ts_array_push(&editor->steps, step);
    } else if (!below(editor, 3)) {
        move_layer(map, layer, NULL, 0, &step);
        ts_array_push(&editor->steps, step);
        move_layer(map, layer, below(editor, 4) ? any_layer(editor, TS_LAYER_GROUP) : NULL,
                   below(editor, 9), &step);
        ts_array_push(&editor->steps, step);
    } else {
        SET(editor, layer->name, any_text(editor));
        SET(editor, layer->offset.y, any_number(editor));
        SET(editor, layer->visible, below(editor, 2));
        edit_properties(editor, &layer->properties);
    }
}

static void reshape(Editor *editor, TsObject *object)
{
    static const TsVec POINTS[] = {{0, 0}, {1e-7, 4}, {-3.25, 1e21}};
    SET(editor, object->shape, (TsObjectShape)below(editor, TS_OBJECT_TEXT));
    SET(editor, object->points,
        (TsPoints){POINTS, object->shape >= TS_OBJECT_POLYGON ? below(editor, 4) : 0});
    remember(editor, &object->text, sizeof(void *));
    object->text = NULL;
}

static void edit_object(Editor *editor)
{
    TsMap *map = editor->map;
    TsLayer *layer = any_layer(editor, TS_LAYER_OBJECTS);
    if (!layer) {
        return;
    }
    size_t index = below(editor, layer->objects.count + 1);
    TsObject *object = index < layer->objects.count ? layer->objects.items[index] : NULL;
    if (!object || !below(editor, 5)) {
        remember(editor, &map->next_object_id, sizeof map->next_object_id);
        object = object ? ts_object_copy(map, object) : ts_object_new(map);
    }
    if (!object->layer || !below(editor, 3)) {
        Step step;
        move_object(map, object, below(editor, 5) ? any_layer(editor, TS_LAYER_OBJECTS) : NULL,
                    below(editor, 9), &step);
        ts_array_push(&editor->steps, step);
    }
    SET(editor, object->position.x, any_number(editor));
    SET(editor, object->rotation, any_number(editor));
    SET(editor, object->class_name, any_text(editor));
    if (!below(editor, 3)) {
        reshape(editor, object);
    }
    edit_properties(editor, &object->properties);
}

static void edit(Editor *editor)
{
    for (int i = 0; i < EDITS; i++) {
        uint32_t choice = below(editor, 7);
        if (choice == 6) {
            edit_properties(editor, &editor->map->properties);
        } else {
            (choice < 2 ? paint : (choice < 4 ? edit_layer : edit_object))(editor);
        }
    }
}

static void assert_cells_within(const TsCells *cells, const TsCells *other)
{
    for (size_t i = 0; i < cells->chunks.count; i++) {
        const TsCellChunk *chunk = cells->chunks.items[i];
        uint32_t gids[TS_CHUNK_SIDE * TS_CHUNK_SIDE];
        ts_cells_get_rect(
            other, (TsRect){chunk->corner.x, chunk->corner.y, TS_CHUNK_SIDE, TS_CHUNK_SIDE}, gids);
        ck_assert_mem_eq(gids, chunk->gids, sizeof gids);
    }
}

/* Saves and loads a map beside its own file, in memory, and asserts that nothing has changed. */
static TsMap *saved_and_loaded(const TsMap *map, const char *name)
{
    const char *text = test_saved(map->file, name);
    char *path = test_own(ts_path_resolve(map->file->path, name));
    ts_files_overlay(test_files(), path, text, strlen(text));
    TsMap *again = test_load(path);
    ck_assert_str_eq(test_change(text, test_saved(again->file, name)), "");
    for (size_t i = 0; i < TS_MAP_ELEMENT.count; i++) {
        const TsMember *member = &TS_MAP_ELEMENT.members[i];
        ck_assert_msg(ts_member_equal(member, map, again), "%s of %s differs", member->name, name);
    }
    const TsLayer *other = NULL;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        other = ts_layer_next(&again->root, other);
        assert_cells_within(&layer->cells, &other->cells);
        assert_cells_within(&other->cells, &layer->cells);
    }
    return again;
}

static TsMap *first_map(Editor *editor, uint64_t seed)
{
    if (seed % 3 == 0) {
        return test_fixture(seed / 6 % 2 ? "everything/infinite.tmx" : "everything/map.tmx");
    }
    TsMap *map = ts_map_new(test_assets(), "new.tmx", 1 + (int32_t)below(editor, 40),
                            1 + (int32_t)below(editor, 20), 8, 8);
    map->infinite = below(editor, 2);
    map->orientation = (TsOrientation)below(editor, TS_OBLIQUE + 1);
    editor->map = test_own_file(map->file);
    edit(editor);
    return map;
}

TEST(random_maps_survive_random_edits_and_their_undoing)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Editor editor = {.random = ts_random_seeded(seed, 0)};
        const char *name = test_own(ts_format("seed-%d.%s", (int)seed, seed % 2 ? "tmj" : "tmx"));
        editor.map = saved_and_loaded(first_map(&editor, seed), name);
        const char *before = test_saved(editor.map->file, name);
        editor.steps.count = 0;
        edit(&editor);
        ck_assert_str_ne(test_change(before, test_saved(editor.map->file, name)), "");
        saved_and_loaded(editor.map, name);
        saved_and_loaded(editor.map, seed % 2 ? "other.tmx" : "other.tmj");
        while (editor.steps.count) {
            undo(editor.map, editor.steps.items[--editor.steps.count]);
        }
        ck_assert_str_eq(test_change(before, test_saved(editor.map->file, name)), "");
        ts_array_free(&editor.steps);
    }
}
