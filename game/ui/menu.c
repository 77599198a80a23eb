#include "game/ui/menu.h"

#define SLIDER_STEP 0.1

void ts_menu_clear(TsMenu *menu)
{
    menu->items.count = 0;
    ts_arena_free(&menu->texts);
}

void ts_menu_free(TsMenu *menu)
{
    ts_arena_free(&menu->texts);
    ts_array_free(&menu->items);
    *menu = (TsMenu){0};
}

void ts_menu_add(TsMenu *menu, TsItem item)
{
    item.label = ts_arena_strdup(&menu->texts, item.label);
    for (size_t i = 0; i < TS_MENU_CELLS; i++) {
        item.values[i] = ts_arena_strdup(&menu->texts, item.values[i] ? item.values[i] : "");
    }
    ts_array_push(&menu->items, item);
}

static TsMenuEvent event_of(TsMenuEventKind kind)
{
    return (TsMenuEvent){kind};
}

static TsMenuEvent stepped(int step)
{
    return (TsMenuEvent){TS_MENU_STEPPED, step};
}

static TsMenuEvent slid(double level)
{
    return (TsMenuEvent){TS_MENU_SLID, .level = round(ts_clamp(level, 0, 1) * 20) / 20};
}

/* A held key stops at the ends, and a fresh press goes round. */
static TsMenuEvent move_down(TsMenu *menu, int step, bool wraps)
{
    size_t count = menu->items.count;
    size_t next = (menu->selected + (step > 0 ? 1 : count - 1)) % count;
    if (next == menu->selected || (!wraps && (next > menu->selected) != (step > 0))) {
        return event_of(TS_MENU_NOTHING);
    }
    menu->selected = next;
    return event_of(TS_MENU_MOVED);
}

static TsMenuEvent move_across(TsMenu *menu, const TsItem *item, TsNudge nudge)
{
    int step = nudge.kind == TS_NUDGE_LEFT ? -1 : 1;
    if (item->kind == TS_ITEM_SLIDER) {
        return slid(item->level + step * SLIDER_STEP);
    }
    if (item->kind == TS_ITEM_CHOICE) {
        return nudge.repeated ? event_of(TS_MENU_NOTHING) : stepped(step);
    }
    int column = menu->column + step;
    bool moves = column >= 0 && column < ts_item_columns(item);
    menu->column = moves ? column : menu->column;
    return event_of(moves ? TS_MENU_MOVED : TS_MENU_NOTHING);
}

static TsMenuEvent choose_by_letter(TsMenu *menu, char letter)
{
    for (size_t i = 0; letter && i < menu->items.count; i++) {
        if (menu->items.items[i].key == letter) {
            menu->selected = i;
            return event_of(TS_MENU_CHOSEN);
        }
    }
    return event_of(TS_MENU_NOTHING);
}

static TsMenuEvent take_key(TsMenu *menu, TsNudge nudge)
{
    const TsItem *item = &menu->items.items[menu->selected];
    bool on_dial = item->kind == TS_ITEM_DIAL;
    /* On a dial of digits, letters may still steer. */
    if (on_dial && nudge.letter && (!item->numeric || nudge.letter < 'A')) {
        return (TsMenuEvent){nudge.repeated ? TS_MENU_NOTHING : TS_MENU_TYPED,
                             .letter = nudge.letter};
    }
    switch (nudge.kind) {
    case TS_NUDGE_UP:
    case TS_NUDGE_DOWN:
        if (on_dial) {
            return menu->column + 1 < ts_item_columns(item)
                       ? stepped(nudge.kind == TS_NUDGE_UP ? 1 : -1)
                       : event_of(TS_MENU_NOTHING);
        }
        return move_down(menu, nudge.kind == TS_NUDGE_UP ? -1 : 1, !nudge.repeated);
    case TS_NUDGE_LEFT:
    case TS_NUDGE_RIGHT:
        return move_across(menu, item, nudge);
    case TS_NUDGE_ACCEPT:
        return item->kind == TS_ITEM_CHOICE ? stepped(1) : event_of(TS_MENU_CHOSEN);
    case TS_NUDGE_CLEAR:
        return event_of(TS_MENU_CLEARED);
    case TS_NUDGE_BACK:
        return event_of(TS_MENU_LEFT);
    default:
        return choose_by_letter(menu, nudge.letter);
    }
}

/* The count of items where there is none. */
static size_t item_at(const TsMenu *menu, TsVec at)
{
    for (size_t i = menu->first; i < menu->first + menu->shown; i++) {
        if (ts_box_contains(menu->items.items[i].box, at)) {
            return i;
        }
    }
    return menu->items.count;
}

static TsMenuEvent hover(TsMenu *menu, TsVec at)
{
    size_t index = item_at(menu, at);
    if (index == menu->items.count) {
        return event_of(TS_MENU_NOTHING);
    }
    const TsItem *item = &menu->items.items[index];
    for (int column = 0; ts_item_columns(item) > 1 && column < ts_item_columns(item); column++) {
        menu->column =
            ts_box_contains(ts_item_part(menu, item, column), at) ? column : menu->column;
    }
    bool moves = index != menu->selected;
    menu->selected = index;
    return event_of(moves ? TS_MENU_MOVED : TS_MENU_NOTHING);
}

static void scroll(TsMenu *menu, int rows)
{
    double most = (double)(menu->items.count - menu->shown);
    menu->first = (size_t)ts_clamp((double)menu->first + rows, 0, most);
    menu->selected = (size_t)ts_clamp((double)menu->selected, (double)menu->first,
                                      (double)(menu->first + menu->shown - 1));
}

static TsMenuEvent drag(TsMenu *menu, TsVec at)
{
    const TsItem *item = &menu->items.items[menu->selected];
    TsBox track = ts_item_part(menu, item, 0);
    if (item->kind == TS_ITEM_SLIDER && menu->press.item == menu->selected &&
        menu->press.at.x >= track.min.x - menu->margin &&
        menu->press.at.x <= track.max.x + menu->margin) {
        menu->press.dragged = true;
        TsMenuEvent event = slid((at.x - track.min.x) / ts_box_size(track).x);
        return event.level == item->level ? event_of(TS_MENU_NOTHING) : event;
    }
    double row = ts_box_size(menu->items.items[menu->first].box).y;
    int rows = (int)ts_clamp((menu->press.at.y - at.y) / row, -100, 100);
    if (rows && menu->shown < menu->items.count) {
        scroll(menu, rows);
        menu->press.at.y -= rows * row;
        menu->press.dragged = true;
    }
    return event_of(TS_MENU_NOTHING);
}

static TsMenuEvent click(TsMenu *menu, TsVec at)
{
    size_t index = item_at(menu, at);
    if (index == menu->items.count && ts_box_contains(menu->area, at)) {
        scroll(menu, (at.y < ts_box_centre(menu->area).y ? -1 : 1) * (int)(menu->shown / 2 + 1));
    }
    if (index == menu->items.count || index != menu->press.item) {
        return event_of(TS_MENU_NOTHING);
    }
    const TsItem *item = &menu->items.items[index];
    TsBox part = ts_item_part(menu, item, item->kind == TS_ITEM_DIAL ? menu->column : 0);
    if (item->kind == TS_ITEM_CHOICE) {
        return stepped(at.x >= part.min.x && at.x < part.min.x + ts_box_size(part).x / 3 ? -1 : 1);
    }
    if (item->kind == TS_ITEM_DIAL && !ts_box_contains(part, at)) {
        return event_of(TS_MENU_NOTHING);
    }
    if (item->kind == TS_ITEM_DIAL && menu->column + 1 < ts_item_columns(item)) {
        return stepped(at.y < ts_box_centre(part).y ? 1 : -1);
    }
    return event_of(TS_MENU_CHOSEN);
}

static TsMenuEvent take_pointer(TsMenu *menu, TsNudge nudge)
{
    if (nudge.kind == TS_NUDGE_PRESS) {
        hover(menu, nudge.at);
        menu->press.down = true;
        menu->press.dragged = false;
        menu->press.item = item_at(menu, nudge.at);
        menu->press.at = nudge.at;
    }
    if (nudge.kind != TS_NUDGE_RELEASE) {
        return menu->press.down ? drag(menu, nudge.at) : hover(menu, nudge.at);
    }
    bool clicked = menu->press.down && !menu->press.dragged;
    menu->press.down = false;
    return clicked ? click(menu, nudge.at) : event_of(TS_MENU_NOTHING);
}

TsMenuEvent ts_menu_nudge(TsMenu *menu, TsNudge nudge)
{
    if (!menu->items.count) {
        return event_of(nudge.kind == TS_NUDGE_BACK ? TS_MENU_LEFT : TS_MENU_NOTHING);
    }
    TsMenuEvent event =
        nudge.kind >= TS_NUDGE_POINT ? take_pointer(menu, nudge) : take_key(menu, nudge);
    const TsItem *item = &menu->items.items[menu->selected];
    event.index = item->index;
    event.column = menu->column;
    /* Only a dial and cells have anything to clear. */
    bool clears = item->kind == TS_ITEM_DIAL || item->kind == TS_ITEM_CELLS;
    if (event.kind >= TS_MENU_CHOSEN &&
        (!item->act || (event.kind == TS_MENU_CLEARED && !clears))) {
        event.kind = TS_MENU_NOTHING;
    }
    return event;
}
