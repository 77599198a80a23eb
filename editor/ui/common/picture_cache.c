#include "editor/ui/common/picture_cache.h"

#include "asset/image.h"

/* Pieces that lie more than KEPT_AROUND of them outside the view are dropped. */
enum { SIDE = 256, KEPT_AROUND = 2, FRAME_MICROSECONDS = 80000 };

typedef struct Piece {
    TsRect place; /* in the screen's pixels, from the drawing's origin */
    TsRect stale;
    cairo_surface_t *surface;
    GskRenderNode *node; /* of the surface as it is, or NULL */
} Piece;

struct TsPictureCache {
    TsPictureDrawer drawer;
    void *context;
    double scale;
    int density;
    GArray *pieces;
};

static void clear_piece(gpointer piece)
{
    cairo_surface_destroy(((Piece *)piece)->surface);
    g_clear_pointer(&((Piece *)piece)->node, gsk_render_node_unref);
}

TsPictureCache *ts_picture_cache_new(TsPictureDrawer drawer, void *context)
{
    TsPictureCache *cache = g_new(TsPictureCache, 1);
    *cache = (TsPictureCache){drawer, context, 1, 1, g_array_new(FALSE, FALSE, sizeof(Piece))};
    g_array_set_clear_func(cache->pieces, clear_piece);
    return cache;
}

void ts_picture_cache_free(TsPictureCache *cache)
{
    g_array_unref(cache->pieces);
    g_free(cache);
}

/* The screen's pixels that an area touches, with a margin for the width of lines. */
static TsRect pixels_of(const TsPictureCache *cache, TsBox area, int32_t margin)
{
    const double farthest = 1 << 29;
    int32_t left = ts_floor(ts_clamp(area.min.x * cache->scale, -farthest, farthest)) - margin;
    int32_t top = ts_floor(ts_clamp(area.min.y * cache->scale, -farthest, farthest)) - margin;
    int32_t right = ts_floor(ts_clamp(area.max.x * cache->scale, -farthest, farthest)) + margin;
    int32_t bottom = ts_floor(ts_clamp(area.max.y * cache->scale, -farthest, farthest)) + margin;
    return (TsRect){left, top, right - left + 1, bottom - top + 1};
}

void ts_picture_cache_invalidate(TsPictureCache *cache, TsBox area)
{
    TsRect pixels = pixels_of(cache, area, 12);
    for (guint i = 0; i < cache->pieces->len; i++) {
        Piece *piece = &g_array_index(cache->pieces, Piece, i);
        piece->stale = ts_rect_union(piece->stale, ts_rect_intersection(piece->place, pixels));
    }
}

void ts_picture_cache_invalidate_all(TsPictureCache *cache)
{
    ts_picture_cache_invalidate(cache, (TsBox){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}});
}

static Piece *piece_at(TsPictureCache *cache, int32_t x, int32_t y)
{
    for (guint i = 0; i < cache->pieces->len; i++) {
        Piece *piece = &g_array_index(cache->pieces, Piece, i);
        if (piece->place.x == x && piece->place.y == y) {
            return piece;
        }
    }
    TsRect place = {x, y, SIDE, SIDE};
    Piece piece = {place, place, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE)};
    g_array_append_val(cache->pieces, piece);
    return &g_array_index(cache->pieces, Piece, cache->pieces->len - 1);
}

static void redraw(TsPictureCache *cache, Piece *piece)
{
    g_clear_pointer(&piece->node, gsk_render_node_unref);
    TsRect stale = piece->stale;
    cairo_t *cairo = cairo_create(piece->surface);
    cairo_translate(cairo, stale.x - piece->place.x, stale.y - piece->place.y);
    cairo_rectangle(cairo, 0, 0, stale.width, stale.height);
    cairo_clip(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    TsView view = {{stale.x / cache->scale, stale.y / cache->scale},
                   {stale.width, stale.height},
                   cache->scale};
    cache->drawer(cairo, &view, cache->context);
    cairo_destroy(cairo);
    piece->stale = (TsRect){0};
}

static void drop_pieces_outside(TsPictureCache *cache, TsRect kept)
{
    for (guint i = cache->pieces->len; i-- > 0;) {
        TsRect place = g_array_index(cache->pieces, Piece, i).place;
        if (ts_rect_is_empty(ts_rect_intersection(place, kept))) {
            g_array_remove_index_fast(cache->pieces, i);
        }
    }
}

/* Gets a piece, and where its corner is in the view's target. */
typedef void (*Shower)(Piece *piece, TsVec at, int density, gpointer target);

static bool show(TsPictureCache *cache, const TsView *view, int density, Shower shower,
                 gpointer target)
{
    if (cache->scale != view->scale * density || cache->density != density) {
        cache->density = density;
        cache->scale = view->scale * density;
        g_array_set_size(cache->pieces, 0);
    }
    drop_pieces_outside(cache, pixels_of(cache, ts_view_box(view), KEPT_AROUND * SIDE));
    TsRect seen = pixels_of(cache, ts_view_box(view), 0);
    TsVec corner = {round(view->corner.x * cache->scale), round(view->corner.y * cache->scale)};
    gint64 deadline = g_get_monotonic_time() + FRAME_MICROSECONDS;
    bool complete = true;
    for (int32_t y = seen.y & -SIDE; y < seen.y + seen.height; y += SIDE) {
        for (int32_t x = seen.x & -SIDE; x < seen.x + seen.width; x += SIDE) {
            Piece *piece = piece_at(cache, x, y);
            if (!ts_rect_is_empty(piece->stale) && g_get_monotonic_time() < deadline) {
                redraw(cache, piece);
            }
            complete &= ts_rect_is_empty(piece->stale);
            shower(piece, (TsVec){(x - corner.x) / density, (y - corner.y) / density}, density,
                   target);
        }
    }
    return complete;
}

static void paint_piece(Piece *piece, TsVec at, int density, gpointer cairo)
{
    cairo_save(cairo);
    cairo_scale(cairo, 1. / density, 1. / density);
    cairo_set_source_surface(cairo, piece->surface, at.x * density, at.y * density);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

bool ts_picture_cache_paint(TsPictureCache *cache, cairo_t *cairo, const TsView *view, int density)
{
    return show(cache, view, density, paint_piece, cairo);
}

/* Not a texture, which GTK's software renderer would convert anew for each frame. */
static void append_piece(Piece *piece, TsVec at, int density, gpointer snapshot)
{
    if (!piece->node) {
        float side = (float)SIDE / (float)density;
        piece->node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, side, side));
        cairo_t *cairo = gsk_cairo_node_get_draw_context(piece->node);
        paint_piece(piece, (TsVec){0, 0}, density, cairo);
        cairo_destroy(cairo);
    }
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)at.x, (float)at.y));
    gtk_snapshot_append_node(snapshot, piece->node);
    gtk_snapshot_restore(snapshot);
}

static gboolean draw_again(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                           gpointer data G_GNUC_UNUSED)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

void ts_picture_cache_snapshot(TsPictureCache *cache, GtkWidget *widget, GtkSnapshot *snapshot,
                               const TsView *view)
{
    if (!show(cache, view, gtk_widget_get_scale_factor(widget), append_piece, snapshot)) {
        gtk_widget_add_tick_callback(widget, draw_again, NULL, NULL);
    }
}
