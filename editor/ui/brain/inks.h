/* The colours and small shapes of brains, in the light or the dark style. Each part of a brain has
 * a shape as well as a colour, so that neither has to be told apart alone. */
#ifndef TS_EDITOR_UI_BRAIN_INKS_H
#define TS_EDITOR_UI_BRAIN_INKS_H

#include "editor/document/brain_rules.h"
#include "editor/ui/common/widgets.h"

typedef struct TsInks {
    uint32_t card, label, border, line, shadow, text, faint_text, note;
    uint32_t accent, good, bad, warning, live;
    uint32_t parts[TS_PART_COUNT];
} TsInks;

const TsInks *ts_inks(void);

/* `base` with that share of `other`. */
uint32_t ts_ink_mixed(uint32_t base, uint32_t other, double share);

void ts_draw_plate(cairo_t *cairo, TsBox place, double radius, uint32_t fill, uint32_t edge,
                   double width);
void ts_draw_disc(cairo_t *cairo, TsVec centre, double radius, uint32_t fill, uint32_t edge);

/* Strokes pairs of points, which are given from `centre`. */
void ts_draw_strokes(cairo_t *cairo, TsVec centre, const TsVec *points, size_t count,
                     uint32_t color);
void ts_draw_plus(cairo_t *cairo, TsVec centre, bool is_minus, uint32_t color);

/* A line with a head at its last point. */
void ts_ink_arrow(cairo_t *cairo, const TsVec *points, size_t count, uint32_t color, double width);

void ts_draw_sign(cairo_t *cairo, TsBrainPart part, TsVec centre, double radius);

#endif
