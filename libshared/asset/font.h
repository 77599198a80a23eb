/* A font file, and one atlas image of the glyphs that have been asked for, white on transparent.
 * The atlas grows as glyphs are added; those already in it keep their places. */
#ifndef TS_ASSET_FONT_H
#define TS_ASSET_FONT_H

#include "asset/image.h"

#define TS_DEFAULT_FONT ":/fonts/tilestage.ttf"

enum { TS_LARGEST_GLYPH_SIZE = 256 };

typedef struct TsFont TsFont;

typedef struct TsGlyphStyle {
    int32_t size; /* pixels to the em, from 1 to TS_LARGEST_GLYPH_SIZE */
    bool bold, italic;
    int32_t spread; /* pixels by which it is thickened all round, for an outline; below 32 */
} TsGlyphStyle;

typedef struct TsGlyph {
    TsRect source;     /* in the atlas; empty for a space */
    int32_t left, top; /* from the pen, on the baseline, to the picture's top left */
} TsGlyph;

/* Takes over `bytes`, even on failure, and draws into `atlas`, which stays the caller's. NULL when
 * it is not a scalable font. */
TsFont *ts_font_new(TsBuffer *bytes, TsImage *atlas);
void ts_font_free(TsFont *font);

/* Finds another font for a character that this one lacks, or gives NULL. */
typedef TsFont *TsFontFinder(uint32_t character, void *context);
void ts_font_fall_back(TsFont *font, TsFontFinder *find, void *context);

bool ts_font_has(const TsFont *font, uint32_t character);

/* The font to draw a character with: this one, unless it lacks it and another has it. */
TS_NEVER_NULL TsFont *ts_font_for(TsFont *font, uint32_t character);

/* Empties an atlas that has grown large, which spoils the draw lists that use it. */
void ts_font_trim(TsFont *font);

const TsImage *ts_font_atlas(const TsFont *font);
TsGlyph ts_font_glyph(TsFont *font, uint32_t character, TsGlyphStyle style);

/* These are in ems, so that a layout is the same at every zoom. */
double ts_font_ascent(const TsFont *font);
double ts_font_line_height(const TsFont *font);
double ts_font_advance(TsFont *font, uint32_t character);
double ts_font_kerning(TsFont *font, uint32_t left, uint32_t right);

#endif
