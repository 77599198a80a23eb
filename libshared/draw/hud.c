#include "draw/hud.h"

#include "draw/shapes.h"

enum { MOST_ICONS = 200 };

static void draw_words(TsDrawList *list, const TsSkin *skin, const TsWidget *widget,
                       const char *text)
{
    static const TsTextAlign ALIGNS[] = {TS_TEXT_START, TS_TEXT_CENTRE, TS_TEXT_END};
    TsTextStyle style = ts_skin_text(skin, widget->color ? widget->color : skin->theme->text_color);
    style.size = widget->size > 0 ? widget->size : style.size;
    style.outline = widget->panel ? 0 : skin->theme->outline_color;
    style.across = ALIGNS[widget->place.corner % 3];
    style.wrap = true;
    double padding = widget->panel ? ts_skin_padding(skin) : 0;
    TsVec margin = {padding, round(padding / 2)};
    style.box.x =
        widget->width > 0 ? widget->width : skin->screen.x - 2 * padding - fabs(widget->place.x);
    TsVec size = ts_vec_along(ts_text_measure(text, &style), margin, 2);
    TsBox box = ts_skin_place(skin, widget->place, size);
    if (widget->panel) {
        ts_draw_panel(list, skin, box);
    }
    ts_draw_text_in(list, text, style,
                    (TsBox){ts_vec_add(box.min, margin), ts_vec_sub(box.max, margin)});
}

/* The part of a box that a share fills: from the left, or upward in a tall one. Whatever is left
 * of a value shows as at least a pixel. */
static TsBox filled_part(TsBox box, double share, bool upward)
{
    TsVec size = ts_box_size(box);
    if (upward) {
        box.min.y = box.max.y - ceil(size.y * share);
    } else {
        box.max.x = box.min.x + ceil(size.x * share);
    }
    return box;
}

static void draw_part(TsDrawList *list, const TsImage *image, TsVec corner, double share,
                      bool upward, uint32_t color)
{
    if (image) {
        TsBox part = filled_part((TsBox){{0, 0}, {image->width, image->height}}, share, upward);
        TsVec size = ts_box_size(part);
        ts_draw_quad(list, image,
                     (TsRect){0, (int32_t)part.min.y, (int32_t)size.x, (int32_t)size.y},
                     ts_affine_at(ts_vec_add(corner, part.min)), color);
    }
}

static void draw_bar(TsDrawList *list, const TsSkin *skin, const TsWidget *widget, double share)
{
    const TsImage *image = ts_skin_image(skin, widget->image);
    TsVec size =
        image ? (TsVec){image->width, image->height} : (TsVec){widget->width, widget->height};
    TsBox box = ts_skin_place(skin, widget->place, size);
    bool upward = size.y > size.x;
    if (image) {
        draw_part(list, ts_skin_image(skin, widget->empty_image), box.min, 1, upward, TS_WHITE);
        draw_part(list, image, box.min, share, upward, TS_WHITE);
        return;
    }
    double thickness = ts_min(size.x, size.y);
    double rim = floor(ts_min(thickness / 5, 2));
    double radius = ts_min(skin->theme->rounding, thickness / 2);
    ts_draw_rounded(list, box, radius, 0, widget->back_color);
    ts_draw_rounded(list, filled_part(ts_box_grown(box, -rim), share, upward),
                    ts_max(radius - rim, 0), 0, widget->color);
}

static void draw_icons(TsDrawList *list, const TsSkin *skin, const TsWidget *widget, double full,
                       double all)
{
    const TsImage *image = ts_skin_image(skin, widget->image);
    int count = ts_floor(ts_clamp(ceil(ts_max(full, all)), 0, MOST_ICONS));
    if (!image) {
        return;
    }
    double pitch = image->width + widget->gap;
    TsVec at =
        ts_skin_place(skin, widget->place, (TsVec){count * pitch - widget->gap, image->height}).min;
    for (int i = 0; i < count; i++) {
        double share = ts_clamp(full - i, 0, 1);
        TsVec corner = {at.x + i * pitch, at.y};
        if (share < 1) {
            draw_part(list, ts_skin_image(skin, widget->empty_image), corner, 1, false,
                      widget->color);
        }
        draw_part(list, image, corner, share, false, widget->color);
    }
}

static void draw_widget(TsDrawList *list, const TsSkin *skin, const TsWidget *widget,
                        const TsWording *wording)
{
    double value = 0;
    double most = 0;
    if (widget->kind == TS_WIDGET_TEXT) {
        TsBuffer text = {0};
        if (ts_wording_fill(wording, widget->text, &text) && text.size) {
            draw_words(list, skin, widget, text.data);
        }
        ts_buffer_free(&text);
    } else if (ts_wording_value(wording, widget->value, &value) &&
               ts_wording_value(wording, widget->most, &most)) {
        if (widget->kind == TS_WIDGET_BAR) {
            draw_bar(list, skin, widget, ts_clamp(value / most, 0, 1));
        } else {
            draw_icons(list, skin, widget, value / widget->each, most / widget->each);
        }
    }
}

void ts_draw_widgets(TsDrawList *list, const TsSkin *skin, const TsWidgets *widgets,
                     const TsWording *wording)
{
    for (size_t i = 0; i < widgets->count; i++) {
        const TsWidget *widget = &widgets->items[i];
        double condition = 0;
        if (!widget->when || !*widget->when ||
            (ts_wording_value(wording, widget->when, &condition) && condition != 0)) {
            draw_widget(list, skin, widget, wording);
        }
    }
}
