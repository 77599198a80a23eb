/* Rebinding. Each action shows its first few bindings of one set; choosing one listens for its
 * replacement, which is whatever is held together until something is let go. */
#include <SDL_scancode.h>

#include "base/i18n.h"
#include "game/input/labels.h"
#include "game/ui/pages.h"

#define PATIENCE 5.0

static bool is_in_set(const TsBinding *binding, TsBindingSet set)
{
    return ts_control_is_on_pad(binding->controls[0]) == (set == TS_SET_CONTROLLER);
}

static TsBindings *bindings_of(TsKeymap *keymap, TsBindingSet set, size_t action)
{
    return set == TS_SET_SECOND ? &keymap->second[action] : &keymap->first[action];
}

/* The place of a set's binding in that column, or the count of all. */
static size_t place_of(const TsBindings *bindings, TsBindingSet set, int column)
{
    size_t place = 0;
    while (place < bindings->count && !(is_in_set(&bindings->items[place], set) && column-- == 0)) {
        place++;
    }
    return place;
}

static void unbind(TsBindings *bindings, size_t place)
{
    if (place < bindings->count) {
        ts_array_close(bindings->items, &bindings->count, place, sizeof(TsBinding));
    }
}

static void add_binding(TsBindings *bindings, TsBinding binding)
{
    bindings->count -= bindings->count == TS_MOST_BINDINGS;
    bindings->items[bindings->count++] = binding;
}

static size_t find_binding(const TsBindings *bindings, const TsBinding *binding)
{
    size_t place = 0;
    while (place < bindings->count &&
           memcmp(&bindings->items[place], binding, sizeof *binding) != 0) {
        place++;
    }
    return place;
}

/* Another action that had the binding gets the old one in exchange, if there is one. */
static void rebind(TsFlow *flow, const TsRebinding *rebinding)
{
    TsBindings *own = bindings_of(&flow->options.keymap, rebinding->set, (size_t)rebinding->action);
    size_t place = place_of(own, rebinding->set, rebinding->column);
    for (size_t action = 0; action < flow->project->actions.count; action++) {
        TsBindings *other = bindings_of(&flow->options.keymap, rebinding->set, action);
        size_t taken = find_binding(other, &rebinding->heard);
        if (taken == other->count || !flow->project->actions.items[action].listed) {
            continue;
        }
        if (place < own->count) {
            other->items[taken] = own->items[place];
        } else {
            unbind(other, taken);
            place = own->count;
            if (other != own && place_of(other, rebinding->set, 0) == other->count) {
                ts_flow_notify(flow, N_("Another action is now left without a binding"));
            }
        }
    }
    if (place < own->count) {
        own->items[place] = rebinding->heard;
    } else {
        add_binding(own, rebinding->heard);
    }
}

void ts_rebinding_hear(TsFlow *flow, const TsSignal *signal)
{
    TsRebinding *rebinding = &flow->rebinding;
    TsControl *heard = rebinding->heard.controls;
    bool fits = (signal->device != TS_KEYBOARD) == (rebinding->set == TS_SET_CONTROLLER);
    bool escapes = signal->control == SDL_SCANCODE_ESCAPE && rebinding->action != TS_ACTION_PAUSE;
    if (signal->released && fits && ts_binding_uses(&rebinding->heard, signal->control)) {
        rebind(flow, rebinding);
        ts_flow_sound(flow, flow->project->theme.accept_sound, TS_BUS_EFFECTS);
        rebinding->listening = false;
    } else if (signal->pressed && fits && !escapes) {
        /* A stick never leans quite straight, and its second direction is no part of a chord. */
        bool strays = heard[0] >= TS_LEFT_STICK_LEFT && heard[0] <= TS_RIGHT_STICK_DOWN &&
                      signal->control >= TS_LEFT_STICK_LEFT &&
                      signal->control <= TS_RIGHT_STICK_DOWN;
        size_t count = (size_t)(heard[0] != 0) + (heard[1] != 0);
        heard[count] = strays ? 0 : signal->control;
    } else if (signal->pressed || (signal->touch && signal->kind == TS_SIGNAL_POINTER_UP)) {
        rebinding->listening = false;
    }
}

void ts_rebinding_wait(TsFlow *flow, double seconds)
{
    flow->rebinding.patience -= seconds;
    flow->rebinding.listening &= flow->rebinding.patience > 0;
}

/* An item's index is an action. */
static void change_binding(TsFlow *flow, const TsMenuEvent *event)
{
    TsBindingSet set = flow->rebinding.set;
    TsBindings *bindings = bindings_of(&flow->options.keymap, set, (size_t)event->index);
    if (event->kind == TS_MENU_CLEARED) {
        unbind(bindings, place_of(bindings, set, event->column));
    } else {
        flow->rebinding =
            (TsRebinding){set, true, event->index, event->column, .patience = PATIENCE};
    }
}

static void change_set(TsFlow *flow, const TsMenuEvent *event)
{
    int count = TS_SET_SECOND + 1;
    flow->rebinding.set = (TsBindingSet)(((int)flow->rebinding.set + event->step + count) % count);
}

static void reset(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    TsOptions usual;
    ts_options_start(&usual, flow->project);
    flow->options.keymap = usual.keymap;
    ts_flow_close_page(flow);
}

static void build_reset_question(TsFlow *flow, TsPage *page)
{
    ts_begin_subpage(flow, page, "reset-question", N_("Reset all controls?"));
    ts_add_back(flow, page);
    ts_add_button(flow, page, N_("Reset all"), reset);
}

static void ask_to_reset(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_open_page(flow, build_reset_question);
}

static void add_action(TsFlow *flow, TsPage *page, int action)
{
    const TsRebinding *rebinding = &flow->rebinding;
    const TsBindings *bindings = bindings_of(&flow->options.keymap, rebinding->set, (size_t)action);
    TsItem item = {TS_ITEM_CELLS,
                   ts_action_label(&flow->project->actions.items[action], &flow->wording),
                   change_binding, action};
    TsBuffer labels[TS_MENU_CELLS] = {{0}};
    for (int column = 0; column < TS_MENU_CELLS; column++) {
        size_t place = place_of(bindings, rebinding->set, column);
        if (rebinding->listening && rebinding->action == action && rebinding->column == column) {
            ts_binding_label(&rebinding->heard, &flow->wording, &labels[column]);
            ts_buffer_puts(&labels[column], "…");
        } else if (place < bindings->count) {
            ts_binding_label(&bindings->items[place], &flow->wording, &labels[column]);
        }
        item.values[column] = ts_buffer_text(&labels[column]);
    }
    ts_menu_add(&page->menu, item);
    for (int column = 0; column < TS_MENU_CELLS; column++) {
        ts_buffer_free(&labels[column]);
    }
}

static const char *hint_for(const TsFlow *flow)
{
    if (flow->rebinding.listening) {
        return flow->rebinding.set == TS_SET_CONTROLLER
                   ? N_("Press a button on the controller, or wait to keep the old one.")
                   : N_("Press a key, or wait to keep the old one.");
    }
    return flow->input.manner == TS_BY_CONTROLLER
               ? N_("A changes a binding, and X removes it.")
               : N_("Enter changes a binding, and Delete removes it.");
}

static void build_controls(TsFlow *flow, TsPage *page)
{
    static const char *const SETS[] = {N_("Keyboard and mouse"), N_("Controller"),
                                       N_("Second player's keys")};
    ts_begin_subpage(flow, page, "controls", N_("Controls"));
    page->hint = ts_flow_say(flow, hint_for(flow));
    ts_menu_add(&page->menu, (TsItem){TS_ITEM_CHOICE, ts_flow_say(flow, N_("Device")), change_set,
                                      .values = {ts_flow_say(flow, SETS[flow->rebinding.set])}});
    for (int action = 0; action < (int)flow->project->actions.count; action++) {
        if (flow->project->actions.items[action].listed) {
            add_action(flow, page, action);
        }
    }
    ts_add_button(flow, page, N_("Reset all"), ask_to_reset);
    ts_add_back(flow, page);
}

void ts_open_controls(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    flow->rebinding.set =
        flow->input.manner == TS_BY_CONTROLLER ? TS_SET_CONTROLLER : TS_SET_KEYBOARD;
    ts_flow_open_page(flow, build_controls);
}
