#include "link/packed_world.h"

#include <assert.h>
#include <zstd.h>

/* An array of a world. */
typedef struct Part {
    void *address; /* of the pointer to its items */
    size_t count, size;
} Part;

typedef TS_ARRAY(Part) Parts;

#define PART_OF(array) ((Part){&(array)->items, (array)->count, ts_array_item_size(array)})

static void add_set(Parts *parts, TsEcsSet *set)
{
    if (set->count) {
        ts_array_push(parts, (Part){&set->rows, set->row_count, sizeof *set->rows});
        ts_array_push(parts, (Part){&set->entities, set->count, sizeof *set->entities});
        ts_array_push(parts, (Part){&set->data, set->count, set->size});
    }
}

static Parts parts_of(TsWorld *world)
{
    Parts parts = {0};
    ts_array_push(&parts, PART_OF(&world->ecs.slots));
    ts_array_push(&parts, PART_OF(&world->particles));
    ts_array_push(&parts, PART_OF(&world->tiles));
    for (uint32_t i = 0; i < world->ecs.layout.component_count; i++) {
        if (!(world->ecs.layout.singletons & TS_BIT(i))) {
            add_set(&parts, &world->ecs.stores[i]);
        }
    }
    for (uint32_t i = 0; i < world->ecs.layout.query_count; i++) {
        add_set(&parts, &world->ecs.matches[i]);
    }
    for (uint32_t i = 0; i < world->navigation.count; i++) {
        TsNavSearch *search = &world->navigation.searches[i];
        TsIndex *index = &search->by_point;
        ts_array_push(&parts, PART_OF(&search->visits));
        ts_array_push(&parts, PART_OF(&search->open));
        ts_array_push(&parts, (Part){&index->slots, index->capacity, sizeof *index->slots});
    }
    return parts;
}

/* Gives back the items that the part had. */
static char *exchange(Part part, char *items)
{
    char *former = NULL;
    memcpy(&former, part.address, sizeof former);
    memcpy(part.address, &items, sizeof items);
    return former;
}

/* The same byte of every item, side by side, compresses far better than the items do. */
static void transpose(char *to, const char *from, size_t rows, size_t columns)
{
    for (size_t column = 0; column < columns; column++) {
        for (size_t row = 0; row < rows; row++) {
            to[column * rows + row] = from[row * columns + column];
        }
    }
}

TsPackedWorld ts_world_pack(const TsWorld *world)
{
    TsPackedWorld packed = {ts_world_clone(world)};
    Parts parts = parts_of(packed.shell);
    for (size_t i = 0; i < parts.count; i++) {
        packed.unpacked_size += parts.items[i].count * parts.items[i].size;
    }
    char *whole = ts_alloc(packed.unpacked_size + 1, 1);
    for (size_t i = 0, at = 0; i < parts.count; i++) {
        Part part = parts.items[i];
        char *items = exchange(part, NULL);
        transpose(whole + at, items, part.count, part.size);
        at += part.count * part.size;
        free(items);
    }
    size_t room = ZSTD_compressBound(packed.unpacked_size);
    char *compressed = ts_alloc(room, 1);
    packed.bulk_size = ZSTD_compress(compressed, room, whole, packed.unpacked_size, 1);
    assert(!ZSTD_isError(packed.bulk_size));
    packed.bulk = memcpy(ts_alloc(packed.bulk_size, 1), compressed, packed.bulk_size);
    packed.bytes = sizeof *world + packed.bulk_size + world->placed.count * sizeof(TsEntity) +
                   world->contacts.count * sizeof(TsContact) + world->values.count * sizeof(double);
    free(compressed);
    free(whole);
    ts_array_free(&parts);
    return packed;
}

void ts_world_unpack(TsWorld *to, const TsPackedWorld *from)
{
    TsWorld filled = *from->shell;
    Parts parts = parts_of(&filled);
    char *whole = ts_alloc(from->unpacked_size + 1, 1);
    TsArena arena = {0};
    size_t size = ZSTD_decompress(whole, from->unpacked_size, from->bulk, from->bulk_size);
    assert(size == from->unpacked_size);
    for (size_t i = 0, at = 0; i < parts.count && at <= size; i++) {
        Part part = parts.items[i];
        char *items = ts_arena_alloc(&arena, part.count * part.size + 1, 1);
        transpose(items, whole + at, part.size, part.count);
        exchange(part, items);
        at += part.count * part.size;
    }
    ts_world_copy(to, &filled);
    ts_arena_free(&arena);
    free(whole);
    ts_array_free(&parts);
}

void ts_packed_world_free(TsPackedWorld *packed)
{
    ts_world_free(packed->shell);
    free(packed->bulk);
}
