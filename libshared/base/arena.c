#include "base/arena.h"

#include <string.h>

#include "base/array.h"

enum { ALIGNMENT = 8, FIRST_BLOCK = 2048, LARGEST_BLOCK = 1 << 20 };

struct TsArenaBlock {
    TsArenaBlock *previous;
    _Alignas(ALIGNMENT) char bytes[];
};

typedef void *(*Allocate)(size_t count, size_t size);

static void *take_from_new_block(TsArena *arena, size_t bytes, Allocate allocate)
{
    size_t usual = arena->total < FIRST_BLOCK ? FIRST_BLOCK : arena->total;
    usual = usual > LARGEST_BLOCK ? LARGEST_BLOCK : usual;
    bool own_block = bytes > usual / 4;
    size_t size = own_block ? bytes : usual;
    TsArenaBlock *block = allocate(1, sizeof(TsArenaBlock) + size);
    if (!block) {
        return NULL;
    }
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    if (!own_block) {
        ts_memory_will_fill(block->bytes, size);
        arena->next = block->bytes + bytes;
        arena->room = size - bytes;
    }
    return block->bytes;
}

static void *take(TsArena *arena, size_t count, size_t size, Allocate allocate)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) {
        return allocate(count, size); /* fails in the caller's chosen way */
    }
    bytes = bytes ? (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1) : ALIGNMENT;
    if (bytes > arena->room) {
        return take_from_new_block(arena, bytes, allocate);
    }
    void *piece = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return piece;
}

void *ts_arena_alloc(TsArena *arena, size_t count, size_t size)
{
    return take(arena, count, size, ts_alloc);
}

void *ts_arena_try_alloc(TsArena *arena, size_t count, size_t size)
{
    return take(arena, count, size, ts_try_alloc);
}

void *ts_arena_copy(TsArena *arena, const void *items, size_t count, size_t size)
{
    void *copy = ts_arena_alloc(arena, count, size);
    ts_copy(copy, items, count * size);
    return copy;
}

char *ts_arena_strndup(TsArena *arena, const char *text, size_t length)
{
    char *copy = ts_arena_alloc(arena, length + 1, 1);
    ts_copy(copy, text, length);
    return copy;
}

char *ts_arena_strdup(TsArena *arena, const char *text)
{
    return text ? ts_arena_strndup(arena, text, strlen(text)) : NULL;
}

void ts_arena_free(TsArena *arena)
{
    while (arena->blocks) {
        TsArenaBlock *block = arena->blocks;
        arena->blocks = block->previous;
        free(block);
    }
    *arena = (TsArena){0};
}
