/* A sprite sheet: a tileset read as clips. A tile's class names a clip, and its animation gives the
 * frames. In a frame, a point object is a socket, a shape of class `hit` or `hurt` is such a box,
 * and the property `marker` raises an event. A clip whose property `loop` is false ends. */
#ifndef TS_SIM_SHEET_H
#define TS_SIM_SHEET_H

#include "base/arena.h"
#include "base/names.h"
#include "base/report.h"
#include "physics/shape.h"

typedef struct TsTileset TsTileset;

typedef struct TsSocket {
    TsName name;
    TsVec at;
} TsSocket;

/* Places are pixels from the frame's top left corner. */
typedef struct TsFrame {
    uint32_t tile;
    double ends; /* ms into the clip */
    TsVec size;
    TsName marker;
    const TsSocket *sockets;
    const TsShape *hit, *hurt;
    uint32_t socket_count, hit_count, hurt_count;
} TsFrame;

typedef struct TsClip {
    TsName name;
    TsName upward, downward; /* the names of its `-up` and `-down` variants, where it has them */
    bool loops;
    const TsFrame *frames;
    uint32_t frame_count; /* at least 1 */
} TsClip;

typedef struct TsSheet {
    TsTileset *tileset;
    TsVec offset;
    const TsClip *clips; /* a tileset without classes has one, which shows its first tile */
    uint32_t clip_count;
    TsArena arena;
} TsSheet;

/* Takes over the tileset. */
TsSheet *ts_sheet_new(TsTileset *tileset, TsNames *names, TsReport *report);
void ts_sheet_free(TsSheet *sheet);

/* NULL when the sheet lacks it. */
const TsClip *ts_sheet_find(const TsSheet *sheet, TsName name);

/* The first clip stands in for one that the sheet lacks. */
const TsClip *ts_sheet_clip(const TsSheet *sheet, TsName name);

/* Feeds all that can affect a result to a hash. */
uint64_t ts_sheet_hash(const TsSheet *sheet, uint64_t hash);

#define TS_CLIP_TOLERANCE 1e-6

uint32_t ts_clip_frame_at(const TsClip *clip, double milliseconds);

static inline double ts_clip_length(const TsClip *clip)
{
    return clip->frames[clip->frame_count - 1].ends;
}

#endif
