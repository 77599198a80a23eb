#include "editor/paint/tile_sprites.h"

#include "base/hash.h"
#include "draw/map.h"
#include "map/geometry.h"

/* A sprite's pixel is the mean of at most SAMPLES × SAMPLES of the tile's. */
enum { MOST_PIXELS = 1 << 23, LONGEST_SIDE = 2048, SAMPLES = 16 };

static void drop_all(TsTileSprites *sprites)
{
    for (size_t i = 0; i < sprites->all.count; i++) {
        free(sprites->all.items[i]);
    }
    ts_array_free(&sprites->all);
    ts_index_free(&sprites->index);
    sprites->pixel_count = 0;
}

void ts_tile_sprites_trim(TsTileSprites *sprites)
{
    if (sprites->pixel_count > MOST_PIXELS) {
        drop_all(sprites);
    }
}

void ts_tile_sprites_free(TsTileSprites *sprites)
{
    drop_all(sprites);
    ts_painter_free(sprites->painter);
    sprites->painter = NULL;
}

static uint32_t mean_of(const uint32_t *corner, size_t stride, int32_t samples)
{
    uint64_t even = 0;
    uint64_t odd = 0;
    for (int32_t y = 0; y < samples; y++, corner += stride) {
        for (int32_t x = 0; x < samples; x++) {
            even += (corner[x] & 0xff) | (uint64_t)(corner[x] >> 16 & 0xff) << 32;
            odd += (corner[x] >> 8 & 0xff) | (uint64_t)(corner[x] >> 24) << 32;
        }
    }
    uint32_t count = (uint32_t)(samples * samples);
    return (uint32_t)even / count | (uint32_t)odd / count << 8 |
           (uint32_t)(even >> 32) / count << 16 | (uint32_t)(odd >> 32) / count << 24;
}

static void render(TsTileSprites *sprites, TsTileSprite *sprite, TsTileRef tile, TsAffine place,
                   uint32_t color)
{
    TsVec size = ts_box_size(sprite->box);
    int32_t samples = (int32_t)ts_clamp(ceil(size.x / sprite->width), 1, SAMPLES);
    int32_t width = sprite->width * samples;
    int32_t height = sprite->height * samples;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cairo = cairo_create(surface);
    TsVec zoom = {width / size.x, height / size.y};
    TsDrawList list = {0};
    ts_draw_begin(&list, (TsAffine){{zoom.x, 0},
                                    {0, zoom.y},
                                    {-sprite->box.min.x * zoom.x, -sprite->box.min.y * zoom.y}});
    ts_draw_tile(&list, tile.tileset, tile.id, place, color);
    sprites->painter = sprites->painter ? sprites->painter : ts_painter_new();
    ts_painter_play(sprites->painter, cairo, &list);
    ts_draw_free(&list);
    cairo_surface_flush(surface);
    const uint32_t *drawn = (void *)cairo_image_surface_get_data(surface);
    for (int32_t i = 0; drawn && i < sprite->width * sprite->height; i++) {
        size_t x = (size_t)(i % sprite->width) * (size_t)samples;
        size_t y = (size_t)(i / sprite->width) * (size_t)samples;
        sprite->pixels[i] = mean_of(drawn + y * (size_t)width + x, (size_t)width, samples);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

static int32_t side_for(double length, double scale)
{
    return (int32_t)ts_clamp(ceil(length * scale - 1e-6), 1, LONGEST_SIDE);
}

const TsTileSprite *ts_tile_sprite(TsTileSprites *sprites, const TsMap *map, TsTileRef tile,
                                   uint32_t color, double scale)
{
    TsTilePicture picture = ts_tileset_picture(tile.tileset, tile.id);
    TsAffine place = ts_tile_transform(map, (TsCell){0, 0}, tile);
    TsBox box = ts_affine_bounds(place, (TsBox){{0, 0}, picture.size});
    int32_t width = side_for(ts_box_size(box).x, scale);
    int32_t height = side_for(ts_box_size(box).y, scale);
    const double facts[] = {
        picture.image->id,
        picture.image->revision,
        picture.source.x,
        picture.source.y,
        picture.source.width,
        picture.source.height,
        place.x.x,
        place.x.y,
        place.y.x,
        place.y.y,
        place.origin.x,
        place.origin.y,
        picture.size.x,
        picture.size.y,
        color,
        width * LONGEST_SIDE + height,
    };
    uint64_t key = ts_hash_bytes(TS_HASH_SEED, facts, sizeof facts);
    const uint32_t *known = ts_index_find(&sprites->index, key);
    if (known) {
        return sprites->all.items[*known];
    }
    size_t count = (size_t)width * (size_t)height;
    TsTileSprite *sprite = ts_alloc(1, sizeof *sprite + count * sizeof *sprite->pixels);
    *sprite = (TsTileSprite){box, width, height};
    if (box.max.x > box.min.x && box.max.y > box.min.y) {
        render(sprites, sprite, tile, place, color);
    }
    sprites->pixel_count += count + sizeof *sprite;
    ts_index_set(&sprites->index, key, (uint32_t)sprites->all.count);
    ts_array_push(&sprites->all, sprite);
    return sprite;
}
