/* Plane geometry in pixels, y down, with angles in degrees clockwise from the right, as in Tiled.
 * It uses only operations that IEEE 754 defines exactly, so every machine gets the same bits. */
#ifndef TS_BASE_MATHS_H
#define TS_BASE_MATHS_H

#include <math.h>
#include <stdbool.h>

#include "base/hash.h"

#define TS_PI 3.14159265358979323846

typedef struct TsVec {
    double x, y;
} TsVec;

typedef struct TsBox {
    TsVec min, max;
} TsBox;

/* Maps p to x * p.x + y * p.y + origin. */
typedef struct TsAffine {
    TsVec x, y, origin;
} TsAffine;

#define TS_AFFINE_IDENTITY ((TsAffine){{1, 0}, {0, 1}, {0, 0}})

static inline double ts_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double ts_max(double a, double b)
{
    return a > b ? a : b;
}

/* NaN gives `low`. */
static inline double ts_clamp(double value, double low, double high)
{
    return ts_min(ts_max(value, low), high);
}

static inline double ts_sign(double value)
{
    return (value > 0) - (value < 0);
}

/* `value` moved toward `goal` by at most `step`. */
static inline double ts_approach(double value, double goal, double step)
{
    return value < goal ? ts_min(value + step, goal) : ts_max(value - step, goal);
}

/* Rounds down, and holds the result within ±2^30 so that neighbours cannot overflow. */
static inline int32_t ts_floor(double value)
{
    double held = ts_clamp(value, -(1 << 30), 1 << 30);
    int32_t whole = (int32_t)held;
    return whole - (held < whole);
}

static inline TsVec ts_vec_add(TsVec a, TsVec b)
{
    return (TsVec){a.x + b.x, a.y + b.y};
}

static inline TsVec ts_vec_sub(TsVec a, TsVec b)
{
    return (TsVec){a.x - b.x, a.y - b.y};
}

static inline TsVec ts_vec_scale(TsVec v, double factor)
{
    return (TsVec){v.x * factor, v.y * factor};
}

/* a + b * factor */
static inline TsVec ts_vec_along(TsVec a, TsVec b, double factor)
{
    return (TsVec){a.x + b.x * factor, a.y + b.y * factor};
}

static inline TsVec ts_vec_lerp(TsVec a, TsVec b, double t)
{
    return ts_vec_along(a, ts_vec_sub(b, a), t);
}

static inline double ts_vec_dot(TsVec a, TsVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double ts_vec_cross(TsVec a, TsVec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double ts_vec_length(TsVec v)
{
    return sqrt(ts_vec_dot(v, v));
}

static inline double ts_vec_distance(TsVec a, TsVec b)
{
    return ts_vec_length(ts_vec_sub(a, b));
}

static inline double ts_distance_to_segment(TsVec point, TsVec a, TsVec b)
{
    TsVec along = ts_vec_sub(b, a);
    double t = ts_clamp(ts_vec_dot(ts_vec_sub(point, a), along) / ts_vec_dot(along, along), 0, 1);
    return ts_vec_distance(point, ts_vec_along(a, along, t));
}

static inline bool ts_vec_is_zero(TsVec v)
{
    return v.x == 0 && v.y == 0;
}

/* Zero stays zero. */
static inline TsVec ts_vec_unit(TsVec v)
{
    double length = ts_vec_length(v);
    return length > 0 ? (TsVec){v.x / length, v.y / length} : (TsVec){0, 0};
}

/* Turns `v` by the angle of the unit vector `turn`. */
static inline TsVec ts_vec_rotate(TsVec v, TsVec turn)
{
    return (TsVec){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline uint64_t ts_vec_hash(uint64_t hash, TsVec v)
{
    return ts_hash_number(ts_hash_number(hash, v.x), v.y);
}

/* Cosine and sine. Exact at multiples of 90. */
TsVec ts_vec_from_angle(double degrees);

/* In (-180, 180]; 0 for the zero vector. */
double ts_vec_angle(TsVec v);

/* As pow(), to about 13 digits, and exact where a whole exponent gives a whole result. */
double ts_power(double base, double exponent);

/* The same direction, in (-180, 180]. */
double ts_angle_wrap(double degrees);

static inline TsBox ts_box_around(TsVec centre, TsVec half)
{
    return (TsBox){ts_vec_sub(centre, half), ts_vec_add(centre, half)};
}

static inline TsVec ts_box_centre(TsBox box)
{
    return ts_vec_scale(ts_vec_add(box.min, box.max), 0.5);
}

static inline TsVec ts_box_size(TsBox box)
{
    return ts_vec_sub(box.max, box.min);
}

static inline TsBox ts_box_moved(TsBox box, TsVec by)
{
    return (TsBox){ts_vec_add(box.min, by), ts_vec_add(box.max, by)};
}

static inline TsBox ts_box_grown(TsBox box, double by)
{
    return (TsBox){{box.min.x - by, box.min.y - by}, {box.max.x + by, box.max.y + by}};
}

static inline TsBox ts_box_union(TsBox a, TsBox b)
{
    return (TsBox){{ts_min(a.min.x, b.min.x), ts_min(a.min.y, b.min.y)},
                   {ts_max(a.max.x, b.max.x), ts_max(a.max.y, b.max.y)}};
}

static inline TsBox ts_box_including(TsBox box, TsVec point)
{
    return ts_box_union(box, (TsBox){point, point});
}

/* Boxes that share only an edge count as touching. */
static inline bool ts_box_touches(TsBox a, TsBox b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool ts_box_contains(TsBox box, TsVec point)
{
    return ts_box_touches(box, (TsBox){point, point});
}

static inline TsVec ts_affine_apply(TsAffine m, TsVec p)
{
    return (TsVec){m.x.x * p.x + m.y.x * p.y + m.origin.x, m.x.y * p.x + m.y.y * p.y + m.origin.y};
}

/* First `inner`, then `outer`. */
TsAffine ts_affine_compose(TsAffine outer, TsAffine inner);

/* The bounds of the mapped box. */
TsBox ts_affine_bounds(TsAffine m, TsBox box);

#endif
