/* Pictures of maps, for tests. The test need not free anything that these return. */
#ifndef TS_TESTS_PAINT_PIXELS_H
#define TS_TESTS_PAINT_PIXELS_H

#include "draw/view.h"
#include "tests/support/maps.h"

const TsImage *test_picture(const TsMap *map);

/* Its pixels are premultiplied. */
const TsImage *test_view(const TsMap *map, TsView view);

uint32_t test_pixel(const TsImage *picture, int32_t x, int32_t y);

/* A letter for the middle of each square of `step` pixels, with a space between rows: R, G, B, Y,
 * W, K for black, `.` for transparent, and `?` for anything else. */
const char *test_colours(const TsImage *picture, int step);

#endif
