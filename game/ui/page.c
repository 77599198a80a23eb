#include "game/ui/page.h"

const char *ts_page_keep(TsPage *page, const char *text)
{
    return ts_arena_strdup(&page->menu.texts, text);
}

static TsTextAlign alignment(const TsPage *page)
{
    static const TsTextAlign ALIGNS[] = {TS_TEXT_START, TS_TEXT_CENTRE, TS_TEXT_END};
    return page->screen ? ALIGNS[page->screen->place.corner % 3] : TS_TEXT_CENTRE;
}

static TsTextStyle style_of(const TsPage *page, const TsSkin *skin, uint32_t color, double size)
{
    TsTextStyle style = ts_skin_text(skin, color);
    style.size = size;
    style.wrap = true;
    style.across = alignment(page);
    style.outline = page->screen ? skin->theme->outline_color : 0;
    return style;
}

static TsTextStyle heading_style(const TsPage *page, const TsSkin *skin)
{
    TsTextStyle style = style_of(page, skin, skin->theme->accent_color, page->heading_size);
    style.font = skin->heading_font;
    return style;
}

static TsTextStyle text_style(const TsPage *page, const TsSkin *skin)
{
    return style_of(page, skin, skin->theme->text_color, skin->size);
}

static TsTextStyle hint_style(const TsPage *page, const TsSkin *skin)
{
    return style_of(page, skin, skin->theme->faint_color, round(skin->size * 0.75));
}

static TsVec size_of(const char *text, TsTextStyle style, double widest)
{
    style.box.x = widest;
    TsVec size = text && *text ? ts_text_measure(text, &style) : (TsVec){0, 0};
    return (TsVec){ceil(size.x), ceil(size.y)};
}

static const TsImage *logo_of(const TsPage *page, const TsSkin *skin)
{
    return page->screen ? ts_skin_image(skin, page->screen->logo) : NULL;
}

/* A long title is made smaller, and only then wrapped. */
static TsVec fit_heading(TsPage *page, const TsSkin *skin, double widest)
{
    const TsImage *logo = logo_of(page, skin);
    bool is_title = page->screen == &skin->project->screens.items[TS_SCREEN_TITLE];
    double full = page->screen ? skin->heading_size * (is_title ? 1 : 0.75) : skin->size * 1.25;
    page->heading_size = round(full);
    double width = size_of(page->heading, heading_style(page, skin), HUGE_VAL).x;
    if (width > widest) {
        page->heading_size = floor(ts_max(full * widest / width, full * 0.6));
    }
    return logo ? (TsVec){logo->width, logo->height}
                : size_of(page->heading, heading_style(page, skin), widest);
}

/* Takes room for something from the top of a column. */
static TsBox take(const TsPage *page, TsBox *column, TsVec size, double gap)
{
    double room = ts_box_size(*column).x - size.x;
    double left = alignment(page) == TS_TEXT_CENTRE ? round(room / 2) : 0;
    TsVec corner = {column->min.x + (alignment(page) == TS_TEXT_END ? room : left), column->min.y};
    column->min.y += size.y + (size.y > 0 ? gap : 0);
    return (TsBox){corner, ts_vec_add(corner, size)};
}

static void arrange(TsPage *page, const TsSkin *skin)
{
    double padding = ts_skin_padding(skin);
    double gap = round(skin->size * (page->screen ? 0.75 : 0.375));
    TsAnchorage place = page->screen ? page->screen->place : (TsAnchorage){TS_MIDDLE};
    TsVec room = {skin->screen.x - skin->size - 2 * padding,
                  skin->screen.y - skin->size / 2 - 2 * padding};
    double readable = ts_min(room.x, 28 * skin->size);
    TsVec menu = ts_menu_measure(&page->menu, skin, room.x);
    TsVec heading = fit_heading(page, skin, room.x);
    TsVec text = size_of(page->text, text_style(page, skin), ts_max(readable, menu.x));
    TsVec hint = size_of(page->hint, hint_style(page, skin), ts_max(readable, menu.x));
    double words =
        heading.y + text.y + hint.y + gap * ((heading.y > 0) + (text.y > 0) + (hint.y > 0));
    menu.y = ts_min(menu.y, ts_max(room.y - words, 3 * ts_skin_line_height(skin)));

    double width = ts_max(ts_max(heading.x, text.x), ts_max(menu.x, hint.x));
    TsVec size = {width + 2 * padding, words + menu.y + 2 * padding};
    TsBox column = page->panel = ts_skin_place(skin, place, size);
    column = page->screen ? column : ts_box_grown(column, -padding);
    page->heading_box = take(page, &column, heading, gap);
    page->text_box = take(page, &column, text, gap);
    TsBox menu_box;
    if (page->screen) {
        page->panel = take(page, &column, ts_vec_add(menu, (TsVec){2 * padding, 2 * padding}), gap);
        menu_box = ts_box_grown(page->panel, -padding);
        /* Without a panel it is the menu's words that line up with the heading. */
        double outward = page->screen->panel ? 0 : place.corner % 3 - 1;
        menu_box = ts_box_moved(menu_box, (TsVec){outward * (padding + page->menu.margin), 0});
    } else {
        menu_box = take(page, &column, (TsVec){width, menu.y}, gap);
    }
    page->hint_box = take(page, &column, hint, 0);
    page->menu.align = page->screen && !page->screen->panel ? alignment(page) : TS_TEXT_CENTRE;
    ts_menu_arrange(&page->menu, skin, menu_box);
}

void ts_page_refresh(TsPage *page, TsFlow *flow, const TsSkin *skin)
{
    ts_menu_clear(&page->menu);
    *page = (TsPage){page->build, .menu = page->menu};
    page->build(flow, page);
    arrange(page, skin);
}

void ts_draw_page(TsDrawList *list, const TsPage *page, const TsSkin *skin)
{
    bool on_panel = !page->screen || (page->screen->panel && page->menu.items.count);
    const TsImage *logo = logo_of(page, skin);
    if (on_panel) {
        ts_draw_panel(list, skin, page->panel);
    }
    if (logo) {
        ts_draw_quad(list, logo, ts_image_rect(logo), ts_affine_at(page->heading_box.min),
                     TS_WHITE);
    } else {
        ts_draw_text_in(list, page->heading, heading_style(page, skin), page->heading_box);
    }
    ts_draw_text_in(list, page->text, text_style(page, skin), page->text_box);
    ts_draw_text_in(list, page->hint, hint_style(page, skin), page->hint_box);
    ts_draw_menu(list, &page->menu, skin, on_panel);
}
