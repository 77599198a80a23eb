#include "editor/tools/ground.h"

#include <glib.h>

/* In cells. What lies deeper has no surface nearby to stand on. */
enum { DEEPEST_CLIMB = 32 };

/* In pixels: how far the probe keeps from walls beside it, and the widest gap that is a seam. */
#define MARGIN 0.25

typedef struct Span {
    double top, bottom;
} Span;

static int by_top(gconstpointer a, gconstpointer b)
{
    double difference = ((const Span *)a)->top - ((const Span *)b)->top;
    return (difference > 0) - (difference < 0);
}

/* Where a level line across the column meets the piece, on its way from one y to another. */
static bool meets(TsBox column, const TsPiece *piece, double from, double to, double *y)
{
    TsShape line;
    TsImpact impact;
    double behind = from < to ? -1 : 1;
    ts_shape_box(&line,
                 (TsBox){{column.min.x, ts_min(behind, 0)}, {column.max.x, ts_max(behind, 0)}});
    if (!ts_shape_cast(&line, (TsVec){0, from}, (TsVec){0, to - from}, piece->shape, piece->at,
                       &impact)) {
        return false;
    }
    *y = from + (to - from) * impact.fraction;
    return true;
}

static void join_spans(GArray *spans)
{
    g_array_sort(spans, by_top);
    Span *items = (Span *)spans->data;
    guint kept = 0;
    for (guint i = 0; i < spans->len; i++) {
        if (kept && items[i].top <= items[kept - 1].bottom + MARGIN) {
            items[kept - 1].bottom = ts_max(items[kept - 1].bottom, items[i].bottom);
        } else {
            items[kept++] = items[i];
        }
    }
    g_array_set_size(spans, kept);
}

/* The stretches of a column that stop bodies, from the top down. */
static GArray *spans_in(const TsCollisionMap *collision, TsBox column)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    TsIds ids = {0};
    TsPieces pieces = {0};
    ts_collision_map_gather(collision, &(TsTileEdits){0}, column, &ids, &pieces);
    for (size_t i = 0; i < pieces.count; i++) {
        const TsPiece *piece = &pieces.items[i];
        TsBox bounds = ts_box_grown(ts_box_moved(piece->shape->bounds, piece->at), 1);
        Span span;
        if (!piece->edge && piece->material &&
            ts_collision_map_material(collision, piece->material)->stops_bodies &&
            meets(column, piece, bounds.min.y, bounds.max.y, &span.top) &&
            meets(column, piece, bounds.max.y, bounds.min.y, &span.bottom)) {
            g_array_append_val(spans, span);
        }
    }
    ts_array_free(&ids);
    ts_array_free(&pieces);
    join_spans(spans);
    return spans;
}

double ts_ground_level(const TsMap *map, const TsCollisionMap *collision, TsVec at, double width,
                       int depth)
{
    TsBox cell = ts_cell_box(map, ts_cell_at(map, at));
    double middle = ts_box_centre(cell).x;
    double half = ts_max(ts_min(width, map->tile_width) / 2 - MARGIN, MARGIN);
    double highest = cell.min.y - DEEPEST_CLIMB * (double)map->tile_height;
    highest = map->infinite ? highest : ts_max(highest, 0);
    TsBox column = {{middle - half, highest},
                    {middle + half, cell.max.y + depth * (double)map->tile_height}};
    g_autoptr(GArray) spans = spans_in(collision, column);
    double level = cell.max.y;
    for (guint i = 0; i < spans->len; i++) {
        Span span = g_array_index(spans, Span, i);
        /* To a hundredth, and never into the ground. */
        double top = floor(span.top * 100 + 0.01) / 100;
        if (span.bottom > at.y) {
            bool near = top <= at.y ? top > highest : top < column.max.y;
            return near && (level == cell.max.y || top < cell.max.y) ? top : level;
        }
        level = top >= cell.min.y ? top : level; /* a ledge, clicked just beneath */
    }
    return level;
}
