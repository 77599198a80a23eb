#include "draw/text.h"

#include "base/text.h"

/* Up to this size every glyph size is rendered. Above it they double, to bound the atlas. */
enum { LARGEST_EXACT_SIZE = 64 };

typedef struct Line {
    const char *start, *end;
    const char *next; /* NULL after the last line */
    double width;
    int spaces;
    bool wrapped;
} Line;

static double advance_of(const TsTextStyle *style, uint32_t character)
{
    if (character < ' ') {
        return character == '\t' ? 4 * advance_of(style, ' ') : 0;
    }
    TsFont *font = ts_font_for(style->font, character);
    return (ts_font_advance(font, character) + (style->bold ? 1.0 / 16 : 0)) * style->size;
}

static double kerning_of(const TsTextStyle *style, uint32_t left, uint32_t right)
{
    return left && !style->no_kerning ? ts_font_kerning(style->font, left, right) * style->size : 0;
}

static bool is_among(uint32_t character, const char *characters)
{
    while (*characters) {
        if (ts_utf8_next(&characters) == character) {
            return true;
        }
    }
    return false;
}

/* Of the scripts that are written without spaces, with their punctuation. */
static bool is_wide(uint32_t c)
{
    return (c >= 0x2e80 && c < 0xa000) || (c >= 0xf900 && c < 0xfb00) ||
           (c >= 0xff00 && c < 0xfff0) || (c >= 0x20000 && c < 0x40000);
}

static bool may_break_between(uint32_t left, uint32_t right)
{
    static const char OPENING[] = "([（《〈「『【〔“‘";
    static const char CLOSING[] = ")],.!?:;%）》〉」』】〕”’，。、！？：；…—ー々";
    if (is_wide(left) || is_wide(right)) {
        return left && left != ' ' && !is_among(left, OPENING) && !is_among(right, CLOSING);
    }
    return left == '-' && right >= 'A';
}

/* Breaks at the last place that allows it, or within a word that is wider than the box. */
static Line take_line(const char *text, const TsTextStyle *style)
{
    Line line = {.start = text, .end = text};
    Line at_break = {0};
    uint32_t previous = 0;
    while (*line.end && *line.end != '\n') {
        const char *after = line.end;
        uint32_t character = ts_utf8_next(&after);
        double width =
            line.width + kerning_of(style, previous, character) + advance_of(style, character);
        if (character == ' ' || (style->wrap && may_break_between(previous, character))) {
            at_break = line;
            at_break.next = character == ' ' ? after : line.end;
        }
        if (style->wrap && width > style->box.x && line.end > text) {
            line.next = line.end;
            line = at_break.next ? at_break : line;
            line.wrapped = true;
            return line;
        }
        line.spaces += character == ' ';
        line.width = width;
        line.end = after;
        previous = character;
    }
    line.next = *line.end ? line.end + 1 : NULL;
    return line;
}

TsVec ts_text_measure(const char *text, const TsTextStyle *style)
{
    TsVec size = {0, 0};
    while (text && style->font) {
        Line line = take_line(text, style);
        size.x = ts_max(size.x, line.width);
        size.y += ts_font_line_height(style->font) * style->size;
        text = line.next;
    }
    return size;
}

static double aligned(TsTextAlign align, double room)
{
    if (align == TS_TEXT_CENTRE) {
        return floor(room / 2);
    }
    return align == TS_TEXT_END ? room : 0;
}

static TsGlyphStyle glyph_style_for(const TsDrawList *list, const TsTextStyle *style)
{
    double wanted = style->size * ts_vec_length(list->transform.y);
    int32_t size = ts_floor(ts_clamp(wanted + 0.5, 1, TS_LARGEST_GLYPH_SIZE));
    if (size > LARGEST_EXACT_SIZE && !style->sharp) {
        size = size > 2 * LARGEST_EXACT_SIZE ? TS_LARGEST_GLYPH_SIZE : 2 * LARGEST_EXACT_SIZE;
    }
    return (TsGlyphStyle){size, style->bold, style->italic};
}

static void draw_rule(TsDrawList *list, const TsTextStyle *style, TsVec from, double to,
                      double drop)
{
    double top = from.y + drop * style->size;
    ts_draw_fill_box(list, (TsBox){{from.x, top}, {to, top + ts_max(style->size / 14, 1)}},
                     style->color);
}

static void draw_line(TsDrawList *list, const Line *line, const TsTextStyle *style, double baseline,
                      bool as_outline)
{
    TsGlyphStyle glyph_style = glyph_style_for(list, style);
    glyph_style.spread = as_outline ? (glyph_style.size + 20) / 20 : 0;
    double texel = style->sharp && glyph_style.size < TS_LARGEST_GLYPH_SIZE
                       ? 1 / ts_vec_length(list->transform.y)
                       : style->size / glyph_style.size;
    double room = style->box.x - line->width;
    bool spread = style->across == TS_TEXT_JUSTIFY && line->wrapped && line->spaces;
    TsVec start = {aligned(style->across, room), baseline};
    double pen = start.x;
    uint32_t previous = 0;
    for (const char *at = line->start; at < line->end && !(style->end && at >= style->end);) {
        uint32_t character = ts_utf8_next(&at);
        pen += kerning_of(style, previous, character);
        if (character > ' ') {
            TsFont *font = ts_font_for(style->font, character);
            TsGlyph glyph = ts_font_glyph(font, character, glyph_style);
            TsVec corner = {round(pen / texel) + glyph.left, round(baseline / texel) + glyph.top};
            ts_draw_quad(list, ts_font_atlas(font), glyph.source,
                         (TsAffine){{texel, 0}, {0, texel}, ts_vec_scale(corner, texel)},
                         as_outline ? style->outline : style->color);
        }
        pen +=
            advance_of(style, character) + (spread && character == ' ' ? room / line->spaces : 0);
        previous = character;
    }
    if (style->underline) {
        draw_rule(list, style, start, pen, 0.1);
    }
    if (style->strikeout) {
        draw_rule(list, style, start, pen, -0.33);
    }
}

void ts_draw_text(TsDrawList *list, const char *text, const TsTextStyle *style, TsAffine place)
{
    if (!style->font || style->size <= 0) {
        return;
    }
    TsAffine outer = list->transform;
    list->transform = ts_affine_compose(outer, place);
    double first = aligned(style->down, style->box.y - ts_text_measure(text, style).y) +
                   ts_font_ascent(style->font) * style->size;
    for (int outline = style->outline != 0; outline >= 0; outline--) {
        double baseline = first;
        for (const char *rest = text; rest;) {
            Line line = take_line(rest, style);
            draw_line(list, &line, style, baseline, outline);
            baseline += ts_font_line_height(style->font) * style->size;
            rest = line.next;
        }
    }
    list->transform = outer;
}
