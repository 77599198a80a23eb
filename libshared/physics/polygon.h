/* Turns outlines, as designers draw them, into convex shapes. */
#ifndef TS_PHYSICS_POLYGON_H
#define TS_PHYSICS_POLYGON_H

#include "physics/shape.h"

/* Adds convex pieces that cover a closed outline, which may be concave and may repeat points. One
 * that crosses itself becomes a chain of walls. False, with nothing added, when it has no area. */
bool ts_polygon_split(const TsVec *points, size_t count, TsShapes *shapes);

/* Adds a wall for each stretch of an open line. False when it has no length. */
bool ts_polygon_chain(const TsVec *points, size_t count, TsShapes *shapes);

/* Whether the points are a convex polygon with area, that fits one shape. */
bool ts_polygon_is_convex(const TsVec *points, size_t count);

#endif
