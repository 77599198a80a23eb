/* What a camera sees of a map. */
#ifndef TS_DRAW_VIEW_H
#define TS_DRAW_VIEW_H

#include "asset/catalog.h"
#include "base/maths.h"

typedef struct TsView {
    TsVec corner;             /* the map pixel at the target's top left */
    TsVec size;               /* of the target, in its own pixels */
    double scale;             /* target pixels to a map pixel */
    int64_t milliseconds;     /* the time of tile animations */
    bool parallax;            /* whether layers shift by their factors, about the view's centre */
    const TsCatalog *catalog; /* translates text objects; may be NULL */
} TsView;

/* From map pixels to the target's. */
static inline TsAffine ts_view_transform(const TsView *view)
{
    return (TsAffine){{view->scale, 0}, {0, view->scale}, ts_vec_scale(view->corner, -view->scale)};
}

static inline TsVec ts_view_to_map(const TsView *view, TsVec target)
{
    return ts_vec_along(view->corner, target, 1 / view->scale);
}

/* The map pixels that are in view. */
static inline TsBox ts_view_box(const TsView *view)
{
    return (TsBox){view->corner, ts_view_to_map(view, view->size)};
}

#endif
