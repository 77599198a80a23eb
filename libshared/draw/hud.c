#include "draw/hud.h"

#include "draw/shapes.h"

enum { MOST_ICONS = 200 };

/* A widget as it now shows. */
typedef struct Shown {
    const TsWidget *widget;
    TsBox box;
    TsBuffer text;
    double value, most;
} Shown;

static TsVec words_margin(const TsSkin *skin, const TsWidget *widget)
{
    double padding = widget->panel ? ts_skin_padding(skin) : 0;
    return (TsVec){padding, round(padding / 2)};
}

static TsTextStyle words_style(const TsSkin *skin, const TsWidget *widget)
{
    static const TsTextAlign ALIGNS[] = {TS_TEXT_START, TS_TEXT_CENTRE, TS_TEXT_END};
    TsTextStyle style = ts_skin_text(skin, widget->color ? widget->color : skin->theme->text_color);
    style.size = widget->size > 0 ? widget->size : style.size;
    style.outline = widget->panel ? 0 : skin->theme->outline_color;
    style.across = ALIGNS[widget->place.corner % 3];
    style.wrap = true;
    double room = skin->screen.x - 2 * words_margin(skin, widget).x - fabs(widget->place.x);
    style.box.x = widget->width > 0 ? widget->width : room;
    return style;
}

static int count_icons(const Shown *shown)
{
    double all = ts_max(shown->value, shown->most) / shown->widget->each;
    return ts_floor(ts_clamp(ceil(all), 0, MOST_ICONS));
}

static TsVec size_of(const TsSkin *skin, const Shown *shown)
{
    const TsWidget *widget = shown->widget;
    if (widget->kind == TS_WIDGET_TEXT) {
        TsTextStyle style = words_style(skin, widget);
        return ts_vec_along(ts_text_measure(shown->text.data, &style), words_margin(skin, widget),
                            2);
    }
    const TsImage *image = ts_skin_image(skin, widget->image);
    if (widget->kind == TS_WIDGET_BAR && !image) {
        return (TsVec){widget->width, widget->height};
    }
    int count = widget->kind == TS_WIDGET_BAR ? 1 : count_icons(shown);
    return (TsVec){count * image->width + (count - 1) * widget->gap, image->height};
}

/* False for one that is left out. Its text is to be freed either way. */
static bool lay_out(Shown *shown, const TsSkin *skin, const TsWording *wording)
{
    const TsWidget *widget = shown->widget;
    double condition = 0;
    bool shows = !widget->when || !*widget->when ||
                 (ts_wording_value(wording, widget->when, &condition) && condition != 0);
    if (widget->kind == TS_WIDGET_TEXT) {
        shows = shows && ts_wording_fill(wording, widget->text, &shown->text) && shown->text.size;
    } else {
        shows = shows && ts_wording_value(wording, widget->value, &shown->value) &&
                ts_wording_value(wording, widget->most, &shown->most) &&
                (widget->kind == TS_WIDGET_BAR ||
                 (ts_skin_image(skin, widget->image) && count_icons(shown)));
    }
    if (shows) {
        shown->box = ts_skin_place(skin, widget->place, size_of(skin, shown));
    }
    return shows;
}

static void draw_words(TsDrawList *list, const TsSkin *skin, const Shown *shown)
{
    TsBox box = shown->box;
    TsVec margin = words_margin(skin, shown->widget);
    if (shown->widget->panel) {
        ts_draw_panel(list, skin, box);
    }
    ts_draw_text_in(list, shown->text.data, words_style(skin, shown->widget),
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

static void draw_bar(TsDrawList *list, const TsSkin *skin, const Shown *shown)
{
    const TsWidget *widget = shown->widget;
    const TsImage *image = ts_skin_image(skin, widget->image);
    double share = ts_clamp(shown->value / shown->most, 0, 1);
    TsBox box = shown->box;
    TsVec size = ts_box_size(box);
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

static void draw_icons(TsDrawList *list, const TsSkin *skin, const Shown *shown)
{
    const TsWidget *widget = shown->widget;
    const TsImage *image = ts_skin_image(skin, widget->image);
    for (int i = 0, count = count_icons(shown); i < count; i++) {
        double share = ts_clamp(shown->value / widget->each - i, 0, 1);
        TsVec corner = {shown->box.min.x + i * (image->width + widget->gap), shown->box.min.y};
        if (share < 1) {
            draw_part(list, ts_skin_image(skin, widget->empty_image), corner, 1, false,
                      widget->color);
        }
        draw_part(list, image, corner, share, false, widget->color);
    }
}

static void draw_widget(TsDrawList *list, const TsSkin *skin, const Shown *shown)
{
    if (shown->widget->kind == TS_WIDGET_TEXT) {
        draw_words(list, skin, shown);
    } else if (shown->widget->kind == TS_WIDGET_BAR) {
        draw_bar(list, skin, shown);
    } else {
        draw_icons(list, skin, shown);
    }
}

void ts_draw_widgets(TsDrawList *list, const TsSkin *skin, const TsWidgets *widgets,
                     const TsWording *wording)
{
    for (size_t i = 0; i < widgets->count; i++) {
        Shown shown = {&widgets->items[i]};
        if (lay_out(&shown, skin, wording)) {
            draw_widget(list, skin, &shown);
        }
        ts_buffer_free(&shown.text);
    }
}

bool ts_widget_box(const TsSkin *skin, const TsWidget *widget, const TsWording *wording, TsBox *box)
{
    Shown shown = {widget};
    bool shows = lay_out(&shown, skin, wording);
    ts_buffer_free(&shown.text);
    *box = shown.box;
    return shows;
}
