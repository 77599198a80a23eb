/* The values that something may take, when only play can tell which. A range may be too wide, but
 * is never too narrow. */
#ifndef TS_EDITOR_VERIFY_RANGE_H
#define TS_EDITOR_VERIFY_RANGE_H

#include "base/maths.h"
#include "brain/expression.h"

typedef struct TsRange {
    double least, most;
} TsRange;

#define TS_ANY_VALUE ((TsRange){-INFINITY, INFINITY})
#define TS_NO_VALUE ((TsRange){INFINITY, -INFINITY})

static inline TsRange ts_range_of(double value)
{
    return (TsRange){value, value};
}

static inline TsRange ts_range_union(TsRange a, TsRange b)
{
    return (TsRange){ts_min(a.least, b.least), ts_max(a.most, b.most)};
}

static inline bool ts_range_is_known(TsRange range)
{
    return range.least == range.most;
}

static inline bool ts_range_may_hold(TsRange range)
{
    return range.least != 0 || range.most != 0;
}

static inline bool ts_range_may_fail(TsRange range)
{
    return range.least <= 0 && range.most >= 0;
}

/* `read` is asked only about variables. */
TsRange ts_range_of_expression(const TsExpression *expression,
                               TsRange (*read)(void *context, const TsPlace *place), void *context);

/* A range for each of some variables, by their keys. A zeroed one is empty. */
typedef struct TsRanges {
    TsIndex places;
    TS_ARRAY(TsRange) ranges;
    TS_ARRAY(uint64_t) keys;
} TsRanges;

TsRange ts_ranges_get(const TsRanges *ranges, uint64_t key);

/* These tell whether anything has grown. */
bool ts_ranges_widen(TsRanges *ranges, uint64_t key, TsRange range);
bool ts_ranges_widen_all(TsRanges *ranges, const TsRanges *others);

void ts_ranges_free(TsRanges *ranges);

#endif
