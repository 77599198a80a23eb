/* Where a menu's items lie, and how they look. */
#include "draw/shapes.h"
#include "game/ui/menu.h"

/* The share of a slider's room that is its track, before its value. */
#define TRACK_SHARE 0.62

int ts_item_columns(const TsItem *item)
{
    if (item->kind == TS_ITEM_DIAL) {
        return (int)strlen(item->values[0]) + 1;
    }
    return item->kind == TS_ITEM_CELLS ? TS_MENU_CELLS : 1;
}

/* A dial's characters are each this many margins wide, and its label takes two such places. */
#define DIAL_PLACE 3.5

TsBox ts_item_part(const TsMenu *menu, const TsItem *item, int column)
{
    TsBox box = item->box;
    int count = ts_item_columns(item);
    if (item->kind == TS_ITEM_DIAL) {
        double place = round(DIAL_PLACE * menu->margin);
        box.min.x = round(ts_box_centre(box).x + (column - (count + 1) / 2.0) * place);
        box.max.x = box.min.x + (column + 1 < count ? 1 : 2) * place;
        return box;
    }
    double width = menu->value_width / count;
    box.min.x = *item->label ? box.max.x - menu->margin - menu->value_width + column * width
                             : ts_box_centre(box).x - width / 2;
    box.max.x = box.min.x + width * (item->kind == TS_ITEM_SLIDER ? TRACK_SHARE : 1);
    return box;
}

static double width_of(const TsSkin *skin, const char *text)
{
    TsTextStyle style = ts_skin_text(skin, 0);
    return ceil(ts_text_measure(text, &style).x);
}

static double row_height(const TsSkin *skin)
{
    return ts_skin_line_height(skin) + round(skin->size / 8);
}

static double button_inset(const TsMenu *menu, const TsSkin *skin)
{
    const TsImage *cursor = ts_skin_image(skin, skin->theme->cursor_image);
    return menu->margin + (cursor ? cursor->width : 0);
}

static double item_height(const TsMenu *menu, const TsSkin *skin, const TsItem *item, double width)
{
    if (item->kind != TS_ITEM_BUTTON) {
        return row_height(skin) * (item->kind == TS_ITEM_DIAL ? 2.5 : 1);
    }
    TsTextStyle style = ts_skin_text(skin, 0);
    style.wrap = true;
    style.box.x = width - 2 * button_inset(menu, skin);
    return row_height(skin) - ts_skin_line_height(skin) +
           ceil(ts_text_measure(item->label, &style).y);
}

static double value_width(const TsSkin *skin, const TsItem *item)
{
    switch (item->kind) {
    case TS_ITEM_FACT:
        return width_of(skin, item->values[0]);
    case TS_ITEM_CHOICE:
        return ts_max(width_of(skin, item->values[0]) + 2.5 * skin->size, 10 * skin->size);
    case TS_ITEM_SLIDER:
        return 10 * skin->size;
    case TS_ITEM_CELLS:
        return 6.5 * TS_MENU_CELLS * skin->size;
    default:
        return 0;
    }
}

TsVec ts_menu_measure(TsMenu *menu, const TsSkin *skin, double widest)
{
    menu->margin = round(skin->size / 2);
    menu->value_width = 0;
    double inset = button_inset(menu, skin);
    double labels = 0;
    TsVec size = {8 * skin->size, 0};
    for (size_t i = 0; i < menu->items.count; i++) {
        const TsItem *item = &menu->items.items[i];
        double label = width_of(skin, item->label);
        menu->value_width = ts_max(menu->value_width, value_width(skin, item));
        if (item->kind == TS_ITEM_DIAL) {
            size.x = ts_max(size.x, (ts_item_columns(item) + 1) * round(DIAL_PLACE * menu->margin));
        } else if (item->kind == TS_ITEM_BUTTON) {
            size.x = ts_max(size.x, label + 2 * (inset + menu->margin));
        } else {
            labels = ts_max(labels, label > 0 ? label + inset + 3 * menu->margin : 2 * inset);
        }
    }
    size.x = ts_min(ts_max(size.x, labels + menu->value_width), widest);
    menu->value_width = ts_min(menu->value_width, ts_max(size.x - labels, size.x / 2));
    for (size_t i = 0; i < menu->items.count; i++) {
        size.y += item_height(menu, skin, &menu->items.items[i], size.x);
    }
    return size;
}

/* Places the items from `first` on, as far as they fit. */
static void stack(TsMenu *menu, const TsSkin *skin, TsBox box)
{
    double top = box.min.y;
    menu->shown = 0;
    for (size_t i = 0; i < menu->items.count; i++) {
        TsItem *item = &menu->items.items[i];
        double bottom = top + item_height(menu, skin, item, ts_box_size(box).x);
        bool fits = i == menu->first + menu->shown && (!menu->shown || bottom <= box.max.y + 0.5);
        item->box = fits ? (TsBox){{box.min.x, top}, {box.max.x, bottom}} : (TsBox){0};
        top = fits ? bottom : top;
        menu->shown += fits;
    }
}

void ts_menu_arrange(TsMenu *menu, const TsSkin *skin, TsBox box)
{
    size_t count = menu->items.count;
    size_t first = menu->first;
    menu->area = box;
    menu->first = 0;
    stack(menu, skin, box);
    if (!count) {
        return;
    }
    menu->selected = menu->selected < count ? menu->selected : count - 1;
    int columns = ts_item_columns(&menu->items.items[menu->selected]);
    menu->column = menu->column < columns || columns == 1 ? menu->column : columns - 1;
    if (menu->shown < count) {
        box.min.y += menu->margin;
        box.max.y -= menu->margin;
        menu->first = first < menu->selected ? first : menu->selected;
        for (stack(menu, skin, box); menu->selected >= menu->first + menu->shown;
             stack(menu, skin, box)) {
            menu->first++;
        }
    }
}

/* One item being drawn. */
typedef struct Row {
    TsDrawList *list;
    const TsMenu *menu;
    const TsSkin *skin;
    const TsItem *item;
    bool selected;
    TsTextStyle style;
} Row;

/* Text that is too wide for its place is made smaller. */
static void put(const Row *row, const char *text, TsBox box, TsTextAlign across)
{
    TsTextStyle style = row->style;
    double width = ts_text_measure(text, &style).x;
    if (width > ts_box_size(box).x && !style.wrap) {
        style.size = ts_max(floor(style.size * ts_box_size(box).x / width), 1);
    }
    style.across = across;
    style.down = TS_TEXT_CENTRE;
    ts_draw_text_in(row->list, text, style, box);
}

static void highlight(const Row *row, TsBox box, double strength)
{
    const TsTheme *theme = row->skin->theme;
    ts_draw_rounded(row->list, box, theme->rounding * 0.6, 0,
                    ts_color_faded(theme->accent_color, strength));
}

static TsBox narrowed(TsBox box, double left, double right)
{
    return (TsBox){{box.min.x + left, box.min.y}, {box.max.x - right, box.max.y}};
}

static void draw_choice(const Row *row, TsBox part)
{
    double size = row->skin->size;
    double middle = ts_box_centre(part).y;
    uint32_t color = row->selected ? row->style.color : row->skin->theme->faint_color;
    ts_draw_arrow(row->list, (TsVec){part.min.x + size / 4, middle}, size / 3, (TsVec){-1, 0},
                  color);
    ts_draw_arrow(row->list, (TsVec){part.max.x - size / 4, middle}, size / 3, (TsVec){1, 0},
                  color);
    put(row, row->item->values[0], narrowed(part, size, size), TS_TEXT_CENTRE);
}

static void draw_slider(const Row *row, TsBox part)
{
    double size = row->skin->size;
    TsVec knob = {part.min.x + ts_box_size(part).x * row->item->level, ts_box_centre(part).y};
    TsBox track = {{part.min.x, knob.y - size / 8}, {part.max.x, knob.y + size / 8}};
    uint32_t color = row->item->faint ? row->skin->theme->faint_color : row->style.color;
    ts_draw_rounded(row->list, track, size, 0, ts_color_faded(row->skin->theme->faint_color, 0.4));
    track.max.x = knob.x;
    ts_draw_rounded(row->list, track, size, 0, color);
    ts_draw_rounded(row->list, ts_box_around(knob, (TsVec){size / 3, size / 3}), size, 0, color);
    part.min.x = part.max.x + row->menu->margin;
    part.max.x = row->item->box.max.x - row->menu->margin;
    put(row, row->item->values[0], part, TS_TEXT_END);
}

static void draw_cells(Row row)
{
    const TsTheme *theme = row.skin->theme;
    row.style.size = round(row.style.size * 0.875);
    for (int column = 0; column < TS_MENU_CELLS; column++) {
        const char *value = row.item->values[column];
        TsBox part = ts_item_part(row.menu, row.item, column);
        bool selected = row.selected && column == row.menu->column;
        if (selected) {
            highlight(&row, part, 0.25);
        }
        row.style.color = *value ? theme->text_color : theme->faint_color;
        row.style.color = selected ? theme->accent_color : row.style.color;
        put(&row, *value ? value : "-", narrowed(part, 2, 2), TS_TEXT_CENTRE);
    }
}

static void draw_dial(Row row)
{
    const TsTheme *theme = row.skin->theme;
    int count = ts_item_columns(row.item);
    double size = row.skin->size;
    for (int column = 0; column < count; column++) {
        TsBox part = narrowed(ts_item_part(row.menu, row.item, column), 1, 1);
        TsVec centre = ts_box_centre(part);
        TsBox face = ts_box_around(centre, (TsVec){ts_box_size(part).x / 2, size * 0.8});
        bool selected = column == row.menu->column;
        bool last = column + 1 == count;
        highlight(&row, face, selected ? 0.3 : 0.08);
        row.style.color = selected ? theme->accent_color : theme->text_color;
        row.style.size = last ? size : round(size * 1.25);
        put(&row, last ? row.item->label : (char[]){row.item->values[0][column], '\0'}, face,
            TS_TEXT_CENTRE);
        for (int side = -1; side <= 1 && !last; side += 2) {
            ts_draw_arrow(row.list, (TsVec){centre.x, centre.y + side * size * 1.15}, size / 3,
                          (TsVec){0, side}, selected ? theme->accent_color : theme->faint_color);
        }
    }
}

static void mark_selection(const Row *row)
{
    const TsImage *cursor = ts_skin_image(row->skin, row->skin->theme->cursor_image);
    TsBox box = row->item->box;
    if (cursor) {
        TsVec corner = {box.min.x, round(ts_box_centre(box).y - cursor->height / 2.0)};
        ts_draw_quad(row->list, cursor, ts_image_rect(cursor), ts_affine_at(corner), TS_WHITE);
    } else {
        highlight(row, box, row->item->kind == TS_ITEM_CELLS ? 0.08 : 0.2);
    }
}

static void draw_item(Row row)
{
    const TsItem *item = row.item;
    double inset = button_inset(row.menu, row.skin);
    TsBox part = ts_item_part(row.menu, item, 0);
    if (item->kind == TS_ITEM_DIAL) {
        draw_dial(row);
        return;
    }
    if (row.selected) {
        mark_selection(&row);
    }
    if (item->kind == TS_ITEM_BUTTON) {
        row.style.wrap = true;
        put(&row, item->label, narrowed(item->box, inset, inset), row.menu->align);
        return;
    }
    put(&row, item->label,
        narrowed(item->box, inset, item->box.max.x - part.min.x + row.menu->margin), TS_TEXT_START);
    if (item->kind == TS_ITEM_FACT) {
        put(&row, item->values[0], part, TS_TEXT_END);
    } else if (item->kind == TS_ITEM_CHOICE) {
        draw_choice(&row, part);
    } else if (item->kind == TS_ITEM_SLIDER) {
        draw_slider(&row, part);
    } else {
        draw_cells(row);
    }
}

void ts_draw_menu(TsDrawList *list, const TsMenu *menu, const TsSkin *skin, bool on_panel)
{
    const TsTheme *theme = skin->theme;
    for (size_t i = menu->first; i < menu->first + menu->shown; i++) {
        bool selected = i == menu->selected;
        TsTextStyle style = ts_skin_text(skin, selected ? theme->accent_color : theme->text_color);
        style.outline = on_panel ? 0 : theme->outline_color;
        draw_item((Row){list, menu, skin, &menu->items.items[i], selected, style});
    }
    double middle = ts_box_centre(menu->area).x;
    double half = menu->margin / 2;
    if (menu->first > 0) {
        ts_draw_arrow(list, (TsVec){middle, menu->area.min.y + half}, half * 1.3, (TsVec){0, -1},
                      theme->faint_color);
    }
    if (menu->first + menu->shown < menu->items.count) {
        ts_draw_arrow(list, (TsVec){middle, menu->area.max.y - half}, half * 1.3, (TsVec){0, 1},
                      theme->faint_color);
    }
}
