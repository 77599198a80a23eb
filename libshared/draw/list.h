/* A list of drawing commands, which the editor plays with cairo and the game with SDL. Callers draw
 * in coordinates of their choice; the list's `transform` takes those to the target's pixels as each
 * command is added. Colours are 0xAARRGGBB, not premultiplied.
 *
 *     ts_draw_begin(&list, ts_view_transform(&view));
 *     ts_draw_map(&list, map, &view, NULL); */
#ifndef TS_DRAW_LIST_H
#define TS_DRAW_LIST_H

#include "map/layer.h"

#define TS_WHITE 0xffffffffU

typedef enum TsDrawKind {
    TS_DRAW_QUAD,  /* a part of an image, sampled at the nearest pixel */
    TS_DRAW_FILL,  /* a convex polygon */
    TS_DRAW_LINES, /* joined lines; a closed outline repeats its first point */
} TsDrawKind;

typedef struct TsDrawCommand {
    TsDrawKind kind;
    TsBlendMode blend;
    uint32_t color; /* multiplies a quad's pixels, so its alpha is the opacity */
    union {
        struct {
            const TsImage *image;
            TsRect source;      /* not empty, and within the image */
            TsAffine transform; /* from (0, 0)..(source.width, source.height) to the target */
        } quad;
        struct {
            size_t first, count; /* in the list's `points` */
            double width;        /* of lines, in the target's pixels */
        } path;
    };
} TsDrawCommand;

/* Zero it, then begin each frame with ts_draw_begin, which keeps the storage. */
typedef struct TsDrawList {
    TS_ARRAY(TsDrawCommand) commands;
    TS_ARRAY(TsVec) points;
    TsAffine transform; /* these two apply to what is added next, and may be set at any time */
    TsBlendMode blend;
} TsDrawList;

void ts_draw_begin(TsDrawList *list, TsAffine transform);
void ts_draw_free(TsDrawList *list);

/* `place` starts from (0, 0)..(source.width, source.height). */
void ts_draw_quad(TsDrawList *list, const TsImage *image, TsRect source, TsAffine place,
                  uint32_t color);

void ts_draw_fill(TsDrawList *list, const TsVec *points, size_t count, uint32_t color);
void ts_draw_lines(TsDrawList *list, const TsVec *points, size_t count, bool closed, double width,
                   uint32_t color);

void ts_draw_fill_box(TsDrawList *list, TsBox box, uint32_t color);
void ts_draw_outline_box(TsDrawList *list, TsBox box, double width, uint32_t color);

static inline TsAffine ts_affine_at(TsVec origin)
{
    return (TsAffine){{1, 0}, {0, 1}, origin};
}

#endif
