#include "game/video/painter.h"

#include "base/i18n.h"
#include "game/video/textures.h"

/* Points are held this near the target, or SDL would overflow on their coordinates, or make a
 * surface of a shape's whole size. Quads are cropped first, so this bends only huge pixels. */
#define MARGIN 1024.0

enum { CORNERS = 4 };

typedef struct Brush {
    SDL_Texture *texture;
    SDL_BlendMode blend;
} Brush;

/* What a quad shows. */
typedef struct Picture {
    SDL_Texture *handle;
    bool opaque;
} Picture;

struct TsPainter {
    SDL_Renderer *renderer;
    bool software;
    TsTextures textures;
    TsBox target;
    Brush brush; /* of the batch */
    TS_ARRAY(SDL_Vertex) vertices;
    TS_ARRAY(int) indices;
};

TsPainter *ts_painter_new(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    TsPainter *painter = TS_NEW(TsPainter);
    painter->renderer = painter->textures.renderer = renderer;
    painter->software = info.flags & SDL_RENDERER_SOFTWARE;
    return painter;
}

void ts_painter_free(TsPainter *painter)
{
    if (painter) {
        ts_textures_free(&painter->textures);
        ts_array_free(&painter->vertices);
        ts_array_free(&painter->indices);
        free(painter);
    }
}

void ts_painter_forget(TsPainter *painter)
{
    ts_textures_free(&painter->textures);
}

static SDL_BlendMode blend_of(const TsDrawCommand *command)
{
    switch (command->blend) {
    case TS_BLEND_ADD:
        return SDL_BLENDMODE_ADD;
    case TS_BLEND_MULTIPLY:
        return SDL_BLENDMODE_MUL;
    default:
        return SDL_BLENDMODE_BLEND;
    }
}

/* SDL's multiply mode alone takes its source as premultiplied. */
static bool needs_premultiplying(const TsDrawCommand *command)
{
    return command->blend == TS_BLEND_MULTIPLY;
}

static SDL_Color color_of(const TsDrawCommand *command)
{
    uint32_t argb =
        needs_premultiplying(command) ? ts_color_premultiplied(command->color) : command->color;
    return (SDL_Color){(Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb, (Uint8)(argb >> 24)};
}

static void flush(TsPainter *painter)
{
    if (painter->indices.count == 0) {
        return;
    }
    if (painter->brush.texture) {
        SDL_SetTextureBlendMode(painter->brush.texture, painter->brush.blend);
    } else {
        SDL_SetRenderDrawBlendMode(painter->renderer, painter->brush.blend);
    }
    SDL_RenderGeometry(painter->renderer, painter->brush.texture, painter->vertices.items,
                       (int)painter->vertices.count, painter->indices.items,
                       (int)painter->indices.count);
    painter->vertices.count = painter->indices.count = 0;
}

static TsVec held_near(const TsPainter *painter, TsVec point)
{
    TsBox near = ts_box_grown(painter->target, MARGIN);
    return (TsVec){ts_clamp(point.x, near.min.x, near.max.x),
                   ts_clamp(point.y, near.min.y, near.max.y)};
}

static TsVec on_pixel(TsVec point)
{
    return (TsVec){ts_floor(point.x + 0.5), ts_floor(point.y + 0.5)};
}

/* `texture` and `texels` may both be NULL. */
static void batch(TsPainter *painter, const TsDrawCommand *command, SDL_Texture *texture,
                  const TsVec *points, const TsVec *texels, size_t count)
{
    Brush brush = {texture, blend_of(command)};
    if (brush.texture != painter->brush.texture || brush.blend != painter->brush.blend) {
        flush(painter);
        painter->brush = brush;
    }
    SDL_Color color = color_of(command);
    int first = (int)painter->vertices.count;
    for (size_t i = 0; i < count; i++) {
        TsVec point = held_near(painter, points[i]);
        TsVec texel = texels ? texels[i] : (TsVec){0, 0};
        SDL_Vertex vertex = {
            {(float)point.x, (float)point.y}, color, {(float)texel.x, (float)texel.y}};
        ts_array_push(&painter->vertices, vertex);
        if (i >= 2) {
            ts_array_push(&painter->indices, first);
            ts_array_push(&painter->indices, first + (int)i - 1);
            ts_array_push(&painter->indices, first + (int)i);
        }
    }
}

static void narrow(TsDrawCommand *command, TsRect source)
{
    TsVec shift = {source.x - command->quad.source.x, source.y - command->quad.source.y};
    command->quad.transform.origin = ts_affine_apply(command->quad.transform, shift);
    command->quad.source = source;
}

/* A quad that reaches far beyond the target, cut down to the pixels that can show. */
static TsDrawCommand cropped(const TsPainter *painter, TsDrawCommand command)
{
    TsAffine m = command.quad.transform;
    TsRect source = command.quad.source;
    TsBox bounds = ts_affine_bounds(m, (TsBox){{0, 0}, {source.width, source.height}});
    TsBox near = ts_box_grown(painter->target, MARGIN);
    if (ts_box_contains(near, bounds.min) && ts_box_contains(near, bounds.max)) {
        return command;
    }
    double area = ts_vec_cross(m.x, m.y);
    TsAffine inverse = {{m.y.y / area, -m.x.y / area}, {-m.y.x / area, m.x.x / area}, {0, 0}};
    TsBox seen =
        ts_affine_bounds(inverse, ts_box_moved(painter->target, ts_vec_scale(m.origin, -1)));
    int32_t left = ts_floor(ts_clamp(seen.min.x, 0, source.width));
    int32_t top = ts_floor(ts_clamp(seen.min.y, 0, source.height));
    int32_t right = ts_floor(ts_clamp(seen.max.x + 1, 0, source.width));
    int32_t bottom = ts_floor(ts_clamp(seen.max.y + 1, 0, source.height));
    narrow(&command, (TsRect){source.x + left, source.y + top, right - left, bottom - top});
    return command;
}

/* From the corner where the source's top left goes to the opposite one. A source whose axes are
 * swapped is turned a quarter clockwise about the top right of its place, then flipped to suit. */
static void blit(TsPainter *painter, Picture texture, const TsDrawCommand *command, TsVec from,
                 TsVec to)
{
    TsRect part = command->quad.source;
    SDL_Rect source = {part.x, part.y, part.width, part.height};
    SDL_Rect place = {(int)ts_min(from.x, to.x), (int)ts_min(from.y, to.y),
                      (int)fabs(to.x - from.x), (int)fabs(to.y - from.y)};
    bool turned = command->quad.transform.x.x == 0;
    bool mirrored = turned ? to.y < from.y : to.x < from.x;
    bool upended = turned ? to.x > from.x : to.y < from.y;
    if (SDL_RectEmpty(&place)) {
        return;
    }
    /* Where an edge cuts an enlarged piece of a sheet, SDL may round into the next piece. What it
     * turns it enlarges first, and half a turn with both flips changes nothing. */
    const TsImage *image = command->quad.image;
    bool may_bleed = !turned && !mirrored && !upended && place.w != source.w &&
                     ((place.x < 0 && source.x + source.w < image->width) ||
                      (place.y < 0 && source.y + source.h < image->height));
    if (may_bleed) {
        place = (SDL_Rect){place.x + place.w, place.y + place.h, place.w, place.h};
        mirrored = upended = true;
    } else if (turned) {
        place = (SDL_Rect){place.x + place.w, place.y, place.h, place.w};
    }
    flush(painter);
    SDL_Color color = color_of(command);
    SDL_BlendMode blend = blend_of(command);
    bool covers = texture.opaque && blend == SDL_BLENDMODE_BLEND && command->color == TS_WHITE;
    SDL_SetTextureBlendMode(texture.handle, covers ? SDL_BLENDMODE_NONE : blend);
    SDL_SetTextureColorMod(texture.handle, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture.handle, color.a);
    SDL_RenderCopyEx(painter->renderer, texture.handle, &source, &place,
                     turned      ? 90
                     : may_bleed ? 180
                                 : 0,
                     &(SDL_Point){0, 0},
                     (mirrored ? SDL_FLIP_HORIZONTAL : 0) | (upended ? SDL_FLIP_VERTICAL : 0));
}

static void paint_quad(TsPainter *painter, const TsDrawCommand *command, Picture texture)
{
    const TsImage *image = command->quad.image;
    TsRect source = command->quad.source;
    TsAffine m = command->quad.transform;
    bool upright = (m.x.y == 0 && m.y.x == 0) || (m.x.x == 0 && m.y.y == 0);
    TsVec points[CORNERS] = {
        {0, 0}, {source.width, 0}, {source.width, source.height}, {0, source.height}};
    if (painter->software && upright) {
        blit(painter, texture, command, on_pixel(held_near(painter, m.origin)),
             on_pixel(held_near(painter, ts_affine_apply(m, points[2]))));
        return;
    }
    TsVec texels[CORNERS];
    for (size_t i = 0; i < CORNERS; i++) {
        texels[i] = (TsVec){(source.x + points[i].x) / image->width,
                            (source.y + points[i].y) / image->height};
        TsVec point = held_near(painter, ts_affine_apply(m, points[i]));
        points[i] = upright ? on_pixel(point) : point;
    }
    batch(painter, command, texture.handle, points, texels, CORNERS);
}

static void paint_image(TsPainter *painter, TsDrawCommand command, TsReport *report)
{
    TsTexture *texture = ts_textures_get(&painter->textures, command.quad.image,
                                         needs_premultiplying(&command), report);
    Picture picture = {texture->handle};
    if (painter->software) {
        TsInk ink = ts_texture_ink(texture, command.quad.image, command.quad.source);
        narrow(&command, ink.bounds);
        picture.opaque = ink.opaque;
    }
    command = cropped(painter, command);
    if (picture.handle && !ts_rect_is_empty(command.quad.source)) {
        paint_quad(painter, &command, picture);
    }
}

static void paint_lines(TsPainter *painter, const TsDrawCommand *command, const TsVec *points)
{
    for (size_t i = 1; i < command->path.count; i++) {
        TsVec ahead = ts_vec_unit(ts_vec_sub(points[i], points[i - 1]));
        TsVec aside = ts_vec_scale((TsVec){-ahead.y, ahead.x}, command->path.width / 2);
        TsVec band[CORNERS] = {ts_vec_sub(points[i - 1], aside), ts_vec_sub(points[i], aside),
                               ts_vec_add(points[i], aside), ts_vec_add(points[i - 1], aside)};
        batch(painter, command, NULL, band, NULL, CORNERS);
    }
}

void ts_painter_clear(const TsPainter *painter)
{
    SDL_SetRenderDrawColor(painter->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(painter->renderer);
}

/* Its edges go to whole pixels as a quad's do, so that boxes which meet leave no seam. */
static bool fill_if_box(TsPainter *painter, const TsDrawCommand *command, const TsVec *points)
{
    if (command->path.count != CORNERS || points[0].y != points[1].y ||
        points[1].x != points[2].x || points[2].y != points[3].y || points[3].x != points[0].x) {
        return false;
    }
    TsVec corners[CORNERS];
    for (size_t i = 0; i < CORNERS; i++) {
        corners[i] = on_pixel(held_near(painter, points[i]));
    }
    TsBox box = ts_box_including((TsBox){corners[0], corners[0]}, corners[2]);
    SDL_Rect rect = {(int)box.min.x, (int)box.min.y, (int)(box.max.x - box.min.x),
                     (int)(box.max.y - box.min.y)};
    if (!painter->software) {
        batch(painter, command, NULL, corners, NULL, CORNERS);
    } else if (!SDL_RectEmpty(&rect)) {
        SDL_Color color = color_of(command);
        SDL_BlendMode blend = blend_of(command);
        bool covers = color.a == SDL_ALPHA_OPAQUE && blend == SDL_BLENDMODE_BLEND;
        flush(painter);
        SDL_SetRenderDrawBlendMode(painter->renderer, covers ? SDL_BLENDMODE_NONE : blend);
        SDL_SetRenderDrawColor(painter->renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(painter->renderer, &rect);
    }
    return true;
}

static void paint_fill(TsPainter *painter, const TsDrawCommand *command, const TsVec *points)
{
    if (!fill_if_box(painter, command, points)) {
        batch(painter, command, NULL, points, NULL, command->path.count);
    }
}

void ts_painter_paint(TsPainter *painter, const TsDrawList *list, TsReport *report)
{
    SDL_Rect viewport;
    SDL_RenderGetViewport(painter->renderer, &viewport);
    painter->target = (TsBox){{0, 0}, {viewport.w, viewport.h}};
    for (size_t i = 0; i < list->commands.count; i++) {
        const TsDrawCommand *command = &list->commands.items[i];
        if (command->kind == TS_DRAW_QUAD) {
            paint_image(painter, *command, report);
        } else if (command->kind == TS_DRAW_FILL) {
            paint_fill(painter, command, list->points.items + command->path.first);
        } else {
            paint_lines(painter, command, list->points.items + command->path.first);
        }
    }
    flush(painter);
}

bool ts_paint_image(TsImage *image, const TsDrawList *list, TsReport *report)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * (int)sizeof(uint32_t),
        SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (!renderer) {
        SDL_FreeSurface(surface);
        return ts_fail(report, NULL, 0, _("cannot draw a picture: %s"), SDL_GetError());
    }
    TsPainter *painter = ts_painter_new(renderer);
    ts_painter_clear(painter);
    ts_painter_paint(painter, list, report);
    SDL_RenderFlush(renderer);
    ts_painter_free(painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        image->pixels[i] |= 0xff000000U;
    }
    return true;
}
