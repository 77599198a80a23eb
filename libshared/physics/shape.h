/* Convex shapes, and what one does to another: how far they overlap, and where a moving one first
 * meets a still one. A shape lies around its own origin, and is placed by each call.
 *
 * Shapes that overlap by no more than TS_SLOP only touch. That is what lets a body slide over the
 * seam between two tiles. */
#ifndef TS_PHYSICS_SHAPE_H
#define TS_PHYSICS_SHAPE_H

#include "base/array.h"
#include "base/maths.h"

#define TS_SLOP 1e-5

enum { TS_SHAPE_MOST_POINTS = 8 };

/* One point is a circle, two are a wall without thickness, more are a polygon. */
typedef struct TsShape {
    TsBox bounds;
    double radius;
    uint32_t count;
    bool is_box;
    TsVec points[TS_SHAPE_MOST_POINTS];  /* clockwise on screen */
    TsVec normals[TS_SHAPE_MOST_POINTS]; /* outward, of the edge that starts at each point */
} TsShape;

typedef TS_ARRAY(TsShape) TsShapes;

void ts_shape_circle(TsShape *shape, TsVec centre, double radius);
void ts_shape_box(TsShape *shape, TsBox box);

/* The points must be distinct and convex, in either direction. */
void ts_shape_polygon(TsShape *shape, const TsVec *points, size_t count);

/* A circle stays a circle, so `m` should scale it evenly. */
void ts_shape_transform(TsShape *shape, TsAffine m);

uint64_t ts_shape_hash(uint64_t hash, const TsShape *shape);

typedef struct TsOverlap {
    TsVec normal; /* moving the first shape by normal * depth separates them */
    double depth; /* below zero, it is at most the gap between them */
} TsOverlap;

TsOverlap ts_shape_overlap(const TsShape *a, TsVec a_at, const TsShape *b, TsVec b_at);

typedef struct TsImpact {
    double fraction; /* of the motion, at which they touch */
    double order;    /* at which they would overlap; of several impacts, the lowest is first */
    TsVec normal;    /* out of the still shape */
    bool from_inside;
} TsImpact;

/* Moves `a` by `motion`. Shapes that overlap from the start meet at once if the motion leads
 * deeper. A circle of radius 0 is a ray, which an edge or a seam stops too. */
bool ts_shape_cast(const TsShape *a, TsVec a_at, TsVec motion, const TsShape *b, TsVec b_at,
                   TsImpact *impact);

#endif
