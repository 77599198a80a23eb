#include "game/video/textures.h"

#include "base/i18n.h"

uint32_t ts_color_premultiplied(uint32_t color)
{
    return ts_color_multiply(color, 0xff000000U | (color >> 24) * 0x010101U);
}

static TsInk find_ink(const TsImage *image, TsRect part)
{
    TsRect bounds = {0};
    int64_t solid = 0;
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        const uint32_t *row = image->pixels + (ptrdiff_t)y * image->width;
        int32_t left = part.x;
        int32_t right = part.x + part.width;
        while (left < right && !(row[left] >> 24)) {
            left++;
        }
        while (left < right && !(row[right - 1] >> 24)) {
            right--;
        }
        for (int32_t x = left; x < right; x++) {
            solid += row[x] >> 24 == SDL_ALPHA_OPAQUE;
        }
        bounds = ts_rect_union(bounds, (TsRect){left, y, right - left, 1});
    }
    return (TsInk){bounds, solid == (int64_t)bounds.width * bounds.height};
}

TsInk ts_texture_ink(TsTexture *texture, const TsImage *image, TsRect part)
{
    uint64_t key = ts_index_key(part.x << 16 | part.width, part.y << 16 | part.height);
    const uint32_t *known = ts_index_find(&texture->ink_index, key);
    if (known) {
        return texture->inks.items[*known];
    }
    ts_index_set(&texture->ink_index, key, (uint32_t)texture->inks.count);
    ts_array_push(&texture->inks, find_ink(image, part));
    return texture->inks.items[texture->inks.count - 1];
}

static void upload(SDL_Texture *texture, const TsImage *image, bool premultiplied)
{
    int pitch = image->width * (int)sizeof(uint32_t);
    if (!premultiplied) {
        SDL_UpdateTexture(texture, NULL, image->pixels, pitch);
        return;
    }
    uint32_t *row = ts_alloc((size_t)image->width, sizeof(uint32_t));
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            row[x] = ts_color_premultiplied(*pixel++);
        }
        SDL_UpdateTexture(texture, &(SDL_Rect){0, y, image->width, 1}, row, pitch);
    }
    free(row);
}

static TsTexture make(SDL_Renderer *renderer, const TsImage *image, bool premultiplied,
                      TsReport *report)
{
    SDL_Texture *handle =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          image->width, image->height);
    if (handle) {
        SDL_SetTextureScaleMode(handle, SDL_ScaleModeNearest);
        upload(handle, image, premultiplied);
    } else {
        ts_warn(report, NULL, 0, _("an image of %d by %d pixels cannot be shown: %s"),
                (int)image->width, (int)image->height, SDL_GetError());
    }
    return (TsTexture){handle, image->revision, .made = true};
}

static void release(TsTexture *texture)
{
    if (texture->handle) {
        SDL_DestroyTexture(texture->handle);
    }
    ts_index_free(&texture->ink_index);
    ts_array_free(&texture->inks);
}

TsTexture *ts_textures_get(TsTextures *textures, const TsImage *image, bool premultiplied,
                           TsReport *report)
{
    size_t index = 2 * (size_t)image->id + premultiplied;
    while (textures->cache.count <= index) {
        ts_array_push(&textures->cache, (TsTexture){0});
    }
    TsTexture *texture = &textures->cache.items[index];
    if (!texture->made || texture->revision != image->revision) {
        release(texture);
        *texture = make(textures->renderer, image, premultiplied, report);
    }
    return texture;
}

void ts_textures_free(TsTextures *textures)
{
    for (size_t i = 0; i < textures->cache.count; i++) {
        release(&textures->cache.items[i]);
    }
    ts_array_free(&textures->cache);
}
