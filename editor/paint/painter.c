#include "editor/paint/painter.h"

#include "base/table.h"

/* Beyond this, cairo's fixed-point coordinates wrap around. */
#define FARTHEST 4e6

enum { MOST_TINTED_PIXELS = 1 << 25 };

/* An image as cairo wants it: premultiplied, and with a tint's colour already applied. */
typedef struct Texture {
    uint32_t revision;
    cairo_surface_t *surface;
    cairo_pattern_t *pattern;
} Texture;

struct TsPainter {
    TS_ARRAY(Texture) textures;
    TsIndex index;
    size_t tinted_pixels;
};

static const cairo_operator_t OPERATORS[] = {
    [TS_BLEND_NORMAL] = CAIRO_OPERATOR_OVER,
    [TS_BLEND_ADD] = CAIRO_OPERATOR_ADD,
    [TS_BLEND_MULTIPLY] = CAIRO_OPERATOR_MULTIPLY,
    [TS_BLEND_SCREEN] = CAIRO_OPERATOR_SCREEN,
    [TS_BLEND_OVERLAY] = CAIRO_OPERATOR_OVERLAY,
    [TS_BLEND_DARKEN] = CAIRO_OPERATOR_DARKEN,
    [TS_BLEND_LIGHTEN] = CAIRO_OPERATOR_LIGHTEN,
    [TS_BLEND_COLOR_DODGE] = CAIRO_OPERATOR_COLOR_DODGE,
    [TS_BLEND_COLOR_BURN] = CAIRO_OPERATOR_COLOR_BURN,
    [TS_BLEND_HARD_LIGHT] = CAIRO_OPERATOR_HARD_LIGHT,
    [TS_BLEND_SOFT_LIGHT] = CAIRO_OPERATOR_SOFT_LIGHT,
    [TS_BLEND_DIFFERENCE] = CAIRO_OPERATOR_DIFFERENCE,
    [TS_BLEND_EXCLUSION] = CAIRO_OPERATOR_EXCLUSION,
};

TsPainter *ts_painter_new(void)
{
    return TS_NEW(TsPainter);
}

static void release(Texture *texture)
{
    cairo_pattern_destroy(texture->pattern);
    cairo_surface_destroy(texture->surface);
}

static void drop_textures(TsPainter *painter)
{
    for (size_t i = 0; i < painter->textures.count; i++) {
        release(&painter->textures.items[i]);
    }
    ts_array_free(&painter->textures);
    ts_index_free(&painter->index);
    painter->tinted_pixels = 0;
}

void ts_painter_free(TsPainter *painter)
{
    if (painter) {
        drop_textures(painter);
        free(painter);
    }
}

void ts_paint_set_color(cairo_t *cairo, uint32_t color)
{
    cairo_set_source_rgba(cairo, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                          (color & 0xff) / 255.0, (color >> 24) / 255.0);
}

void ts_paint_set_blend(cairo_t *cairo, TsBlendMode blend)
{
    cairo_set_operator(cairo, OPERATORS[blend]);
}

static cairo_surface_t *make_surface(const TsImage *image, uint32_t tint)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image->width, image->height);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    size_t count = pixels ? (size_t)image->width * (size_t)image->height : 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = image->pixels[i];
        uint32_t alpha = pixel >> 24;
        if (alpha && tint != TS_WHITE) {
            pixel = ts_color_multiply(pixel, tint);
        }
        if (alpha && alpha < 0xff) {
            pixel = ts_color_multiply(pixel, 0xff000000 | alpha * 0x010101);
        }
        pixels[i] = alpha ? pixel : 0;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_pattern_t *pattern_of(cairo_surface_t *surface)
{
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(surface);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
    return pattern;
}

static const Texture *texture_of(TsPainter *painter, const TsImage *image, uint32_t color)
{
    uint32_t tint = color | 0xff000000;
    uint64_t key = (uint64_t)image->id << 32 | tint;
    const uint32_t *place = ts_index_find(&painter->index, key);
    if (!place) {
        if (painter->tinted_pixels > MOST_TINTED_PIXELS) {
            drop_textures(painter);
        }
        painter->tinted_pixels +=
            tint == TS_WHITE ? 0 : (size_t)image->width * (size_t)image->height;
        ts_index_set(&painter->index, key, (uint32_t)painter->textures.count);
        ts_array_push(&painter->textures, (Texture){0});
    }
    Texture *texture = &painter->textures.items[place ? *place : painter->textures.count - 1];
    if (!texture->surface || texture->revision != image->revision) {
        release(texture);
        cairo_surface_t *surface = make_surface(image, tint);
        *texture = (Texture){image->revision, surface, pattern_of(surface)};
    }
    return texture;
}

/* The part of an image as a surface of its own, so that its neighbours never bleed in. */
static cairo_surface_t *part_of(cairo_surface_t *whole, TsRect source)
{
    int stride = cairo_image_surface_get_stride(whole);
    unsigned char *corner = cairo_image_surface_get_data(whole) + (ptrdiff_t)source.y * stride +
                            (ptrdiff_t)source.x * 4;
    return cairo_image_surface_create_for_data(corner, CAIRO_FORMAT_ARGB32, source.width,
                                               source.height, stride);
}

static bool is_near(TsBox box)
{
    return box.min.x > -FARTHEST && box.min.y > -FARTHEST && box.max.x < FARTHEST &&
           box.max.y < FARTHEST;
}

/* Whether the quad's pixels fall exactly on the device's, so that no neighbour can bleed in. */
static bool is_aligned(cairo_t *cairo, TsAffine m)
{
    cairo_user_to_device(cairo, &m.origin.x, &m.origin.y);
    cairo_user_to_device_distance(cairo, &m.x.x, &m.x.y);
    cairo_user_to_device_distance(cairo, &m.y.x, &m.y.y);
    return m.x.y == 0 && m.y.x == 0 && m.x.x == floor(m.x.x) && m.y.y == floor(m.y.y) &&
           m.origin.x == floor(m.origin.x) && m.origin.y == floor(m.origin.y);
}

/* Fills the current path. */
static void fill_with(cairo_t *cairo, cairo_pattern_t *pattern, const cairo_matrix_t *matrix,
                      uint32_t alpha)
{
    cairo_pattern_set_matrix(pattern, matrix);
    cairo_set_source(cairo, pattern);
    if (alpha == 0xff) {
        cairo_fill(cairo);
    } else {
        cairo_save(cairo);
        cairo_clip(cairo);
        cairo_paint_with_alpha(cairo, alpha / 255.0);
        cairo_restore(cairo);
    }
}

static void paint_quad(cairo_t *cairo, const Texture *texture, const TsDrawCommand *command)
{
    TsAffine m = command->quad.transform;
    TsRect source = command->quad.source;
    TsVec size = {source.width, source.height};
    cairo_matrix_t to_source = {m.x.x, m.x.y, m.y.x, m.y.y, m.origin.x, m.origin.y};
    if (!is_near(ts_affine_bounds(m, (TsBox){{0, 0}, size})) ||
        ts_min(ts_vec_length(m.x), ts_vec_length(m.y)) < 1e-4 ||
        cairo_matrix_invert(&to_source) != CAIRO_STATUS_SUCCESS) {
        return;
    }
    const TsVec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < TS_COUNT(corners); i++) {
        TsVec corner = ts_affine_apply(m, corners[i]);
        cairo_line_to(cairo, corner.x, corner.y);
    }
    cairo_close_path(cairo);

    if (is_aligned(cairo, m)) {
        to_source.x0 += source.x;
        to_source.y0 += source.y;
        fill_with(cairo, texture->pattern, &to_source, command->color >> 24);
        return;
    }
    cairo_surface_t *part = part_of(texture->surface, source);
    cairo_pattern_t *pattern = pattern_of(part);
    fill_with(cairo, pattern, &to_source, command->color >> 24);
    cairo_pattern_destroy(pattern);
    cairo_surface_finish(part); /* a recording target must now take its own copy */
    cairo_surface_destroy(part);
}

static void paint_path(cairo_t *cairo, const TsDrawList *list, const TsDrawCommand *command)
{
    const TsVec *points = list->points.items + command->path.first;
    for (size_t i = 0; i < command->path.count; i++) {
        cairo_line_to(cairo, ts_clamp(points[i].x, -FARTHEST, FARTHEST),
                      ts_clamp(points[i].y, -FARTHEST, FARTHEST));
    }
    ts_paint_set_color(cairo, command->color);
    if (command->kind == TS_DRAW_FILL) {
        cairo_fill(cairo);
        return;
    }
    if (ts_vec_is_zero(ts_vec_sub(points[0], points[command->path.count - 1]))) {
        cairo_close_path(cairo);
    }
    cairo_set_line_width(cairo, command->path.width);
    cairo_stroke(cairo);
}

void ts_painter_play(TsPainter *painter, cairo_t *cairo, const TsDrawList *list)
{
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    for (size_t i = 0; i < list->commands.count; i++) {
        const TsDrawCommand *command = &list->commands.items[i];
        ts_paint_set_blend(cairo, command->blend);
        /* Smoothing the edges of quads would show seams between tiles. */
        cairo_set_antialias(cairo, command->kind == TS_DRAW_QUAD ? CAIRO_ANTIALIAS_NONE
                                                                 : CAIRO_ANTIALIAS_DEFAULT);
        if (command->kind != TS_DRAW_QUAD) {
            paint_path(cairo, list, command);
            continue;
        }
        const Texture *texture = texture_of(painter, command->quad.image, command->color);
        if (cairo_surface_status(texture->surface) == CAIRO_STATUS_SUCCESS) {
            paint_quad(cairo, texture, command);
        }
    }
    cairo_restore(cairo);
}
