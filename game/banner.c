#include "game/banner.h"

#include "base/i18n.h"

#define SHADE 0x50241b2fU
#define BAND 0xd8241b2fU
#define HINT 0xfff7ecd0U

static const struct {
    const char *title, *keys;
    uint32_t color;
} BANNERS[] = {
    [TS_PLAYING] = {N_("Paused"), N_("Esc: resume   ·   R: restart   ·   Q: quit"), 0xff8fd8eeU},
    [TS_WON] = {N_("You won!"), N_("R: play again   ·   Q: quit"), 0xffffe680U},
    [TS_LOST] = {N_("You lost"), N_("R: try again   ·   Q: quit"), 0xffff7561U},
};

static void draw_line(TsDrawList *list, TsFont *font, const char *text, double size, TsVec centre,
                      uint32_t color)
{
    TsTextStyle style = {.font = font, .size = round(size), .color = color};
    TsVec corner = ts_vec_along(centre, ts_text_measure(text, &style), -0.5);
    ts_draw_text(list, text, &style, ts_affine_at((TsVec){round(corner.x), round(corner.y)}));
}

void ts_draw_banner(TsDrawList *list, TsFont *font, TsVec size, TsOutcome outcome)
{
    double unit = ts_max(ts_min(size.x / 32, size.y / 22.5), 8);
    double middle = round(size.y * 0.24);
    TsBox band = {{0, middle - round(3 * unit)}, {size.x, middle + round(3 * unit)}};
    uint32_t color = BANNERS[outcome].color;

    list->transform = TS_AFFINE_IDENTITY;
    list->blend = TS_BLEND_NORMAL;
    ts_draw_fill_box(list, (TsBox){{0, 0}, size}, SHADE);
    ts_draw_fill_box(list, band, BAND);
    ts_draw_fill_box(list, (TsBox){{0, band.min.y - 2}, {size.x, band.min.y}}, color);
    ts_draw_fill_box(list, (TsBox){{0, band.max.y}, {size.x, band.max.y + 2}}, color);
    draw_line(list, font, _(BANNERS[outcome].title), 2.5 * unit,
              (TsVec){size.x / 2, middle - 0.9 * unit}, color);
    draw_line(list, font, _(BANNERS[outcome].keys), unit, (TsVec){size.x / 2, middle + 1.6 * unit},
              HINT);
}
