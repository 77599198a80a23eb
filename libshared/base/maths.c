#include "base/maths.h"

double ts_angle_wrap(double degrees)
{
    if (degrees > -180 && degrees <= 180) {
        return degrees;
    }
    double wrapped = degrees - 360 * floor(degrees / 360);
    return wrapped > 180 ? wrapped - 360 : wrapped;
}

/* Taylor series, nested so that each term divides the one before. Good to 1e-16 up to 45°. */
static TsVec near_zero(double radians)
{
    double square = radians * radians;
    double cosine = 1;
    double sine = 1;
    for (int n = 16; n > 0; n -= 2) {
        cosine = 1 - cosine * square / (n * (n - 1));
        sine = 1 - sine * square / (n * (n + 1));
    }
    return (TsVec){cosine, sine * radians};
}

TsVec ts_vec_from_angle(double degrees)
{
    if (degrees == 0) {
        return (TsVec){1, 0};
    }
    double wrapped = ts_angle_wrap(degrees);
    int32_t quarters = ts_floor(wrapped / 90 + 0.5);
    double rest = wrapped - 90.0 * quarters;
    TsVec v = rest == 0 ? (TsVec){1, 0} : near_zero(rest * (TS_PI / 180));
    switch ((uint32_t)quarters & 3) {
    case 1:
        return (TsVec){0 - v.y, v.x};
    case 2:
        return (TsVec){0 - v.x, 0 - v.y};
    case 3:
        return (TsVec){v.y, 0 - v.x};
    default:
        return v;
    }
}

/* The arc tangent of a ratio in [0, 1], in degrees. Halving the angle twice makes the series
 * converge fast. */
static double arc_tangent(double ratio)
{
    if (ratio == 1) {
        return 45;
    }
    for (int i = 0; i < 2; i++) {
        ratio = ratio / (1 + sqrt(1 + ratio * ratio));
    }
    double sum = 0;
    for (int n = 21; n > 0; n -= 2) {
        sum = 1.0 / n - ratio * ratio * sum;
    }
    return 4 * ratio * sum * (180 / TS_PI);
}

double ts_vec_angle(TsVec v)
{
    if (ts_vec_is_zero(v)) {
        return 0;
    }
    double x = fabs(v.x);
    double y = fabs(v.y);
    double angle = y <= x ? arc_tangent(y / x) : 90 - arc_tangent(x / y);
    angle = v.x < 0 ? 180 - angle : angle;
    return v.y < 0 && angle < 180 ? -angle : angle;
}

TsAffine ts_affine_compose(TsAffine outer, TsAffine inner)
{
    TsAffine linear = {outer.x, outer.y, {0, 0}};
    return (TsAffine){ts_affine_apply(linear, inner.x), ts_affine_apply(linear, inner.y),
                      ts_affine_apply(outer, inner.origin)};
}

TsBox ts_affine_bounds(TsAffine m, TsBox box)
{
    TsVec first = ts_affine_apply(m, box.min);
    TsBox bounds = {first, first};
    bounds = ts_box_including(bounds, ts_affine_apply(m, (TsVec){box.max.x, box.min.y}));
    bounds = ts_box_including(bounds, ts_affine_apply(m, (TsVec){box.min.x, box.max.y}));
    return ts_box_including(bounds, ts_affine_apply(m, box.max));
}
