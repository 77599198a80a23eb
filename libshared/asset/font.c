#include "asset/font.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "base/maths.h"
#include "base/table.h"

enum {
    ATLAS_WIDTH = 1024,
    FIRST_HEIGHT = 64,
    TRIMMED_HEIGHT = 2048,
    LARGEST_HEIGHT = 8192,
    GAP = 1
};

struct TsFont {
    TsBuffer bytes;
    FT_Library library;
    FT_Face face;
    TsImage *atlas;
    TsRect shelf; /* the row of the atlas that is being filled, as far as it is full */
    TS_ARRAY(TsGlyph) glyphs;
    TsIndex glyph_index;
    TsIndex advances; /* by character, in font units */
    TsFontFinder *find;
    void *context;
};

TsFont *ts_font_new(TsBuffer *bytes, TsImage *atlas)
{
    TsFont *font = TS_NEW(TsFont);
    font->bytes = *bytes;
    *bytes = (TsBuffer){0};
    font->atlas = atlas;
    if (FT_Init_FreeType(&font->library) ||
        FT_New_Memory_Face(font->library, (const FT_Byte *)ts_buffer_text(&font->bytes),
                           (FT_Long)font->bytes.size, 0, &font->face) ||
        !FT_IS_SCALABLE(font->face) || !font->face->units_per_EM ||
        !ts_image_init(atlas, ATLAS_WIDTH, FIRST_HEIGHT)) {
        ts_font_free(font);
        return NULL;
    }
    return font;
}

void ts_font_free(TsFont *font)
{
    if (font) {
        FT_Done_FreeType(font->library);
        ts_buffer_free(&font->bytes);
        ts_array_free(&font->glyphs);
        ts_index_free(&font->glyph_index);
        ts_index_free(&font->advances);
        free(font);
    }
}

void ts_font_fall_back(TsFont *font, TsFontFinder *find, void *context)
{
    font->find = find;
    font->context = context;
}

bool ts_font_has(const TsFont *font, uint32_t character)
{
    return FT_Get_Char_Index(font->face, character) != 0;
}

TsFont *ts_font_for(TsFont *font, uint32_t character)
{
    TsFont *other =
        font->find && !ts_font_has(font, character) ? font->find(character, font->context) : NULL;
    return other ? other : font;
}

void ts_font_trim(TsFont *font)
{
    TsImage emptied = *font->atlas;
    if (font->atlas->height > TRIMMED_HEIGHT &&
        ts_image_init(&emptied, ATLAS_WIDTH, FIRST_HEIGHT)) {
        ts_image_release(font->atlas);
        *font->atlas = emptied;
        font->atlas->revision++;
        font->shelf = (TsRect){0};
        font->glyphs.count = 0;
        ts_index_clear(&font->glyph_index);
    }
}

const TsImage *ts_font_atlas(const TsFont *font)
{
    return font->atlas;
}

static bool grow_atlas(TsImage *atlas, int32_t wanted_height)
{
    int32_t height = atlas->height;
    while (height < wanted_height) {
        height *= 2;
    }
    if (height == atlas->height) {
        return true;
    }
    TsImage grown = *atlas;
    if (height > LARGEST_HEIGHT || !ts_image_init(&grown, ATLAS_WIDTH, height)) {
        return false;
    }
    memcpy(grown.pixels, atlas->pixels,
           sizeof *atlas->pixels * ATLAS_WIDTH * (size_t)atlas->height);
    ts_image_release(atlas);
    *atlas = grown;
    return true;
}

/* Empty when the atlas is full. */
static TsRect take_room(TsFont *font, int32_t width, int32_t height)
{
    TsRect shelf = font->shelf;
    if (shelf.width + width > ATLAS_WIDTH) {
        shelf = (TsRect){0, shelf.y + shelf.height + GAP, 0, 0};
    }
    TsRect room = {shelf.width, shelf.y, width, height};
    if (width > ATLAS_WIDTH || !grow_atlas(font->atlas, room.y + height)) {
        return (TsRect){0};
    }
    shelf.width += width + GAP;
    shelf.height = height > shelf.height ? height : shelf.height;
    font->shelf = shelf;
    return room;
}

static bool load_outline(FT_Face face, uint32_t character, TsGlyphStyle style)
{
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)style.size) ||
        FT_Load_Char(face, character, FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING) ||
        face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
        return false;
    }
    FT_Outline *outline = &face->glyph->outline;
    if (style.bold) {
        FT_Outline_EmboldenXY(outline, style.size * 64 / 16, 0);
    }
    if (style.italic) {
        FT_Outline_Transform(outline, &(FT_Matrix){0x10000, 0x10000 / 5, 0, 0x10000});
    }
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    return (box.xMax - box.xMin) / 64 < ATLAS_WIDTH && (box.yMax - box.yMin) / 64 < ATLAS_WIDTH;
}

/* The most ink within `spread` of a pixel, with a soft edge. */
static uint32_t ink_near(const FT_Bitmap *bitmap, int32_t x, int32_t y, int32_t spread)
{
    TsRect whole = {0, 0, (int32_t)bitmap->width, (int32_t)bitmap->rows};
    TsRect around = ts_rect_intersection(
        whole, (TsRect){x - spread, y - spread, 2 * spread + 1, 2 * spread + 1});
    double most = 0;
    for (int32_t v = around.y; v < around.y + around.height && most < UINT8_MAX; v++) {
        for (int32_t u = around.x; u < around.x + around.width; u++) {
            double ink = bitmap->buffer[(ptrdiff_t)v * bitmap->pitch + u];
            if (ink > most) {
                double reach = spread + 1 - ts_vec_length((TsVec){u - x, v - y});
                most = ts_max(most, ink * ts_min(reach, 1));
            }
        }
    }
    return (uint32_t)most;
}

static TsGlyph render(TsFont *font, uint32_t character, TsGlyphStyle style)
{
    FT_GlyphSlot slot = font->face->glyph;
    if (!load_outline(font->face, character, style) ||
        FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) ||
        slot->bitmap.pixel_mode != FT_PIXEL_MODE_GRAY || !slot->bitmap.buffer) {
        return (TsGlyph){0};
    }
    const FT_Bitmap *bitmap = &slot->bitmap;
    int32_t spread = style.spread;
    TsRect room =
        take_room(font, (int32_t)bitmap->width + 2 * spread, (int32_t)bitmap->rows + 2 * spread);
    for (int32_t y = 0; y < room.height; y++) {
        uint32_t *row = font->atlas->pixels + (ptrdiff_t)(room.y + y) * ATLAS_WIDTH + room.x;
        for (int32_t x = 0; x < room.width; x++) {
            row[x] = ink_near(bitmap, x - spread, y - spread, spread) << 24 | 0xffffff;
        }
    }
    font->atlas->revision++;
    return (TsGlyph){room, slot->bitmap_left - spread, -slot->bitmap_top - spread};
}

TsGlyph ts_font_glyph(TsFont *font, uint32_t character, TsGlyphStyle style)
{
    int32_t manner = (style.size * 32 + style.spread) * 4 + style.bold * 2 + style.italic;
    uint64_t key = ts_index_key((int32_t)character, manner);
    const uint32_t *known = ts_index_find(&font->glyph_index, key);
    if (known) {
        return font->glyphs.items[*known];
    }
    TsGlyph glyph = render(font, character, style);
    ts_index_set(&font->glyph_index, key, (uint32_t)font->glyphs.count);
    ts_array_push(&font->glyphs, glyph);
    return glyph;
}

static double in_ems(const TsFont *font, FT_Pos units)
{
    return (double)units / font->face->units_per_EM;
}

double ts_font_ascent(const TsFont *font)
{
    return in_ems(font, font->face->ascender);
}

double ts_font_line_height(const TsFont *font)
{
    return in_ems(font, font->face->height);
}

double ts_font_advance(TsFont *font, uint32_t character)
{
    const uint32_t *known = ts_index_find(&font->advances, character);
    if (known) {
        return in_ems(font, (int32_t)*known);
    }
    bool loaded = !FT_Load_Char(font->face, character, FT_LOAD_NO_SCALE);
    FT_Pos units = loaded ? font->face->glyph->advance.x : 0;
    ts_index_set(&font->advances, character, (uint32_t)units);
    return in_ems(font, units);
}

double ts_font_kerning(TsFont *font, uint32_t left, uint32_t right)
{
    FT_Vector kerning = {0, 0};
    if (FT_HAS_KERNING(font->face)) {
        FT_Get_Kerning(font->face, FT_Get_Char_Index(font->face, left),
                       FT_Get_Char_Index(font->face, right), FT_KERNING_UNSCALED, &kerning);
    }
    return in_ems(font, kerning.x);
}
