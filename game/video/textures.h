/* A renderer's textures of the images of one TsAssets, made on first use and again when an image
 * changes. Set `renderer` and zero the rest. */
#ifndef TS_GAME_VIDEO_TEXTURES_H
#define TS_GAME_VIDEO_TEXTURES_H

#include <SDL.h>

#include "asset/image.h"
#include "base/report.h"

/* What there is to see in a part of an image. */
typedef struct TsInk {
    TsRect bounds; /* of the pixels that are not transparent */
    bool opaque;   /* all within those bounds */
} TsInk;

typedef struct TsTexture {
    SDL_Texture *handle; /* NULL when the renderer could not make it */
    uint32_t revision;
    bool made;
    TsIndex ink_index; /* by part */
    TS_ARRAY(TsInk) inks;
} TsTexture;

typedef struct TsTextures {
    SDL_Renderer *renderer;
    TS_ARRAY(TsTexture) cache;
} TsTextures;

/* Valid until the next call. */
TS_NEVER_NULL TsTexture *ts_textures_get(TsTextures *textures, const TsImage *image,
                                         bool premultiplied, TsReport *report);

/* Looks at each part once. Without a GPU, much time is saved by leaving out a sprite's empty
 * margins, and by copying an opaque tile rather than blending it. */
TsInk ts_texture_ink(TsTexture *texture, const TsImage *image, TsRect part);

/* Leaves the cache empty and usable. Call it before destroying the renderer. */
void ts_textures_free(TsTextures *textures);

/* The colour scaled by its own alpha. */
uint32_t ts_color_premultiplied(uint32_t color);

#endif
