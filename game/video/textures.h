/* A renderer's textures of the images of one TsAssets, made on first use and again when an image
 * changes. Set `renderer` and zero the rest. */
#ifndef TS_GAME_VIDEO_TEXTURES_H
#define TS_GAME_VIDEO_TEXTURES_H

#include <SDL.h>

#include "asset/image.h"
#include "base/report.h"

typedef struct TsTexture {
    SDL_Texture *handle; /* NULL when the renderer could not make it */
    uint32_t revision;
    bool made, opaque;
} TsTexture;

typedef struct TsTextures {
    SDL_Renderer *renderer;
    TS_ARRAY(TsTexture) cache;
} TsTextures;

TsTexture ts_textures_get(TsTextures *textures, const TsImage *image, bool premultiplied,
                          TsReport *report);

/* Leaves the cache empty and usable. Call it before destroying the renderer. */
void ts_textures_free(TsTextures *textures);

/* The colour scaled by its own alpha. */
uint32_t ts_color_premultiplied(uint32_t color);

#endif
