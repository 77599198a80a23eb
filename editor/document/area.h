/* A set of cells, such as a selection or what a fill reaches: a bit for each, in chunks that match
 * those of a tile layer. A zeroed area is empty.
 *
 *     for (TsAreaWalk walk = {area}; ts_area_next(&walk);) { ... walk.cell ... } */
#ifndef TS_EDITOR_DOCUMENT_AREA_H
#define TS_EDITOR_DOCUMENT_AREA_H

#include <glib.h>

#include "map/cells.h"

typedef struct TsAreaChunk {
    TsCell corner;
    uint16_t rows[TS_CHUNK_SIDE]; /* bit 0 is the leftmost cell */
} TsAreaChunk;

typedef struct TsArea {
    TS_ARRAY(TsAreaChunk) chunks; /* may be read: some may be blank */
    TsIndex index;
} TsArea;

typedef enum TsAreaMode {
    TS_AREA_REPLACE,
    TS_AREA_ADD,
    TS_AREA_SUBTRACT,
    TS_AREA_INTERSECT,
} TsAreaMode;

typedef struct TsAreaWalk {
    const TsArea *area;
    TsCell cell;
    size_t next;
} TsAreaWalk;

static inline bool ts_cell_equal(TsCell a, TsCell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline TsRect ts_cell_rect(TsCell cell)
{
    return (TsRect){cell.x, cell.y, 1, 1};
}

static inline TsRect ts_chunk_rect(TsCell corner)
{
    return (TsRect){corner.x, corner.y, TS_CHUNK_SIDE, TS_CHUNK_SIDE};
}

static inline TsCell ts_chunk_corner(TsCell cell)
{
    return (TsCell){cell.x & -TS_CHUNK_SIDE, cell.y & -TS_CHUNK_SIDE};
}

/* Leaves the area empty and usable. */
void ts_area_clear(TsArea *area);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsArea, ts_area_clear)

bool ts_area_has(const TsArea *area, TsCell cell);
bool ts_area_is_empty(const TsArea *area);
size_t ts_area_count(const TsArea *area);
TsRect ts_area_bounds(const TsArea *area);
bool ts_area_next(TsAreaWalk *walk);

void ts_area_add(TsArea *area, TsCell cell);
void ts_area_add_rect(TsArea *area, TsRect rect);
void ts_area_combine(TsArea *area, const TsArea *other, TsAreaMode mode);
void ts_area_clip(TsArea *area, TsRect rect);

/* The chunk at a corner: NULL or a new one when it is absent. Making one moves the others. */
const TsAreaChunk *ts_area_find_chunk(const TsArea *area, TsCell corner);
TsAreaChunk *ts_area_make_chunk(TsArea *area, TsCell corner);

/* Those cells of the chunk at `corner` that lie in `rect`. */
TsAreaChunk ts_area_chunk_within(TsCell corner, TsRect rect);

#endif
