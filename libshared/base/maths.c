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

#define LN_2 0.69314718055994530942

static double whole_power(double base, uint32_t exponent)
{
    double result = 1;
    for (; exponent; exponent /= 2) {
        result *= exponent % 2 ? base : 1;
        base *= base;
    }
    return result;
}

/* For a finite value above zero, by the series of the inverse hyperbolic tangent. */
static double log_two(double value)
{
    int twos = 0;
    double rest = 2 * frexp(value, &twos);
    double ratio = (rest - 1) / (rest + 1);
    double sum = 0;
    for (int odd = 39; odd > 0; odd -= 2) {
        sum = sum * ratio * ratio + 1.0 / odd;
    }
    return twos - 1 + 2 * ratio * sum / LN_2;
}

static double two_to_the(double exponent)
{
    exponent = ts_clamp(exponent, -2000, 2000);
    double rest = (exponent - floor(exponent)) * LN_2;
    double sum = 1;
    for (int term = 20; term > 0; term--) {
        sum = 1 + sum * rest / term;
    }
    return ldexp(sum, ts_floor(exponent));
}

double ts_power(double base, double exponent)
{
    bool is_whole = exponent == floor(exponent);
    if (is_whole && fabs(exponent) <= 1024) {
        double result = whole_power(base, (uint32_t)fabs(exponent));
        return exponent < 0 ? 1 / result : result;
    }
    if (isnan(base) || isnan(exponent) || (base < 0 && !is_whole)) {
        return NAN;
    }
    if (exponent == 0.5) {
        return sqrt(base);
    }
    double sign = base < 0 && fabs(fmod(exponent, 2)) == 1 ? -1 : 1;
    if (base == 0 || isinf(base)) {
        return (base == 0) == (exponent > 0) ? 0 : sign * (double)INFINITY;
    }
    return fabs(base) == 1 ? sign : sign * two_to_the(exponent * log_two(fabs(base)));
}
