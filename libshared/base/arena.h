/* Memory with one lifetime: take pieces as needed, free them all at once. A zeroed arena is empty.
 * Pieces are zeroed and never move. */
#ifndef TS_BASE_ARENA_H
#define TS_BASE_ARENA_H

#include "base/memory.h"

typedef struct TsArenaBlock TsArenaBlock;

typedef struct TsArena {
    TsArenaBlock *blocks;
    char *next;
    size_t room;
    size_t total;
} TsArena;

#define TS_ARENA_NEW(arena, Type, count) ((Type *)ts_arena_alloc(arena, count, sizeof(Type)))

TS_NEVER_NULL void *ts_arena_alloc(TsArena *arena, size_t count, size_t size);
void *ts_arena_try_alloc(TsArena *arena, size_t count, size_t size);
TS_NEVER_NULL void *ts_arena_copy(TsArena *arena, const void *items, size_t count, size_t size);

/* A copy of NULL is NULL. */
char *ts_arena_strdup(TsArena *arena, const char *text);
TS_NEVER_NULL char *ts_arena_strndup(TsArena *arena, const char *text, size_t length);

void ts_arena_free(TsArena *arena);

#endif
