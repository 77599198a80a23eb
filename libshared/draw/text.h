/* Lays out UTF-8 text as glyph quads, rendered for the list's scale. Lines are wrapped at spaces,
 * and between Chinese or Japanese characters. Without a font, nothing is drawn. */
#ifndef TS_DRAW_TEXT_H
#define TS_DRAW_TEXT_H

#include "asset/font.h"
#include "draw/list.h"

/* Only the font, size and colour need be set. */
typedef struct TsTextStyle {
    TsFont *font;
    double size; /* of an em */
    uint32_t color;
    TsVec box; /* what the text is aligned and wrapped in; with none, it aligns to a point */
    TsTextAlign across, down;
    bool wrap, bold, italic, underline, strikeout, no_kerning;
    bool sharp;       /* each glyph is rendered at the very size that it has on the target */
    uint32_t outline; /* its colour, or 0 */
    const char *end;  /* when set, the text from there on takes its room and is not drawn */
} TsTextStyle;

/* The widest line's width, and the height of all lines. */
TsVec ts_text_measure(const char *text, const TsTextStyle *style);

/* `place` starts from the box, whose top left is (0, 0). */
void ts_draw_text(TsDrawList *list, const char *text, const TsTextStyle *style, TsAffine place);

#endif
