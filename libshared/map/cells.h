/* A sparse, unbounded grid of global tile ids (gids), stored in square chunks. A zeroed grid is
 * empty, and cells that were never set hold 0. */
#ifndef TS_MAP_CELLS_H
#define TS_MAP_CELLS_H

#include "asset/image.h"
#include "base/arena.h"
#include "base/table.h"

/* The top bits of a gid. The diagonal flip comes first; on a hexagonal map it is a turn of 60°. */
#define TS_FLIP_HORIZONTAL 0x80000000U
#define TS_FLIP_VERTICAL 0x40000000U
#define TS_FLIP_DIAGONAL 0x20000000U
#define TS_FLIP_HEX_120 0x10000000U
#define TS_FLIP_BITS 0xf0000000U

/* Coordinates stay within ±TS_FARTHEST_CELL, so that sums and differences of them fit. */
enum { TS_CHUNK_SIDE = 16, TS_FARTHEST_CELL = 1 << 29 };

typedef struct TsCell {
    int32_t x, y;
} TsCell;

typedef struct TsCellChunk {
    TsCell corner;                               /* its first cell, a multiple of TS_CHUNK_SIDE */
    uint32_t gids[TS_CHUNK_SIDE][TS_CHUNK_SIDE]; /* [y][x] */
} TsCellChunk;

typedef struct TsCells {
    TS_ARRAY(TsCellChunk *) chunks; /* may be read: in order of creation; some may be all 0 */
    TsRect extent;                  /* may be read: covers the chunks */
    TsIndex index;
    TsArena arena;
} TsCells;

uint32_t ts_cells_get(const TsCells *cells, int32_t x, int32_t y);

/* False when memory runs out. */
bool ts_cells_set(TsCells *cells, int32_t x, int32_t y, uint32_t gid);

/* The same for a rectangle, whose gids stand row after row. */
void ts_cells_get_rect(const TsCells *cells, TsRect rect, uint32_t *gids);
bool ts_cells_set_rect(TsCells *cells, TsRect rect, const uint32_t *gids);

/* The chunk that holds a cell, or NULL. */
const TsCellChunk *ts_cells_chunk(const TsCells *cells, int32_t x, int32_t y);

/* Covers the chunks that hold a tile. */
TsRect ts_cells_used(const TsCells *cells);

/* `to` must be empty. False when memory runs out. */
bool ts_cells_copy(TsCells *to, const TsCells *from);

/* Leaves the grid empty and usable. */
void ts_cells_free(TsCells *cells);

#endif
