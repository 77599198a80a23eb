/* Who gets each signal: the page that listens for a key, a menu, dialogue, or the game. */
#include <SDL_scancode.h>

#include "base/i18n.h"
#include "game/flow_parts.h"
#include "game/ui/pages.h"

TsMenuEventKind ts_flow_nudge(TsFlow *flow, TsMenu *menu, TsNudge nudge)
{
    const TsTheme *theme = &flow->project->theme;
    TsMenuEvent event = ts_menu_nudge(menu, nudge);
    if (event.kind != TS_MENU_NOTHING && event.kind != TS_MENU_LEFT) {
        ts_flow_sound(flow, event.kind == TS_MENU_CHOSEN ? theme->accept_sound : theme->move_sound,
                      TS_BUS_EFFECTS);
    }
    if (event.kind >= TS_MENU_CHOSEN) {
        menu->items.items[menu->selected].act(flow, &event);
    }
    return event.kind;
}

bool ts_flow_pages_listen(const TsFlow *flow)
{
    return flow->depth > 0 && flow->phase != TS_PHASE_LOADING && !ts_flow_is_in_epilogue(flow);
}

static bool talk_listens(const TsFlow *flow)
{
    return flow->phase == TS_PHASE_PLAY && flow->talk.waits && !ts_level_plays_itself(flow->level);
}

void ts_flow_steer(TsFlow *flow, TsNudge nudge)
{
    if (!nudge.kind && !nudge.letter) {
        return;
    }
    if (talk_listens(flow)) {
        ts_talk_box_nudge(flow, nudge);
    } else if (ts_flow_pages_listen(flow) && !flow->rebinding.listening) {
        TsPage *page = ts_flow_top_page(flow);
        bool unpauses = nudge.kind == TS_NUDGE_PAUSE && flow->phase == TS_PHASE_PAUSE;
        nudge.kind = nudge.kind == TS_NUDGE_PAUSE && !unpauses ? TS_NUDGE_ACCEPT : nudge.kind;
        if (unpauses) {
            ts_flow_resume(flow);
        } else if (ts_flow_nudge(flow, &page->menu, nudge) == TS_MENU_LEFT && page->leave) {
            ts_flow_sound(flow, flow->project->theme.back_sound, TS_BUS_EFFECTS);
            page->leave(flow);
        }
    }
}

/* Esc and Start pause unless they have another use, so that no rebinding shuts the menus away. */
static bool is_spare_pause(const TsFlow *flow, TsControl control)
{
    bool spare = control == SDL_SCANCODE_ESCAPE || control == TS_PAD_START;
    for (size_t action = 0; action < flow->project->actions.count; action++) {
        spare &= !ts_bindings_use(&flow->options.keymap.first[action], control);
    }
    return spare;
}

/* Dialogue leaves the way to the pause menu open. */
static bool passes_dialogue(const TsFlow *flow, const TsSignal *signal)
{
    if (signal->touch) {
        return ts_touch_button_at(flow->project, signal->at) == TS_ACTION_PAUSE;
    }
    return ts_bindings_use(&flow->options.keymap.first[TS_ACTION_PAUSE], signal->control);
}

void ts_flow_handle(TsFlow *flow, const TsSignal *signal)
{
    bool playing = flow->phase == TS_PHASE_PLAY;
    bool travelling = flow->phase == TS_PHASE_LOADING && flow->errand == TS_ERRAND_TRAVEL;
    bool taken = talk_listens(flow) ? !passes_dialogue(flow, signal) : !playing && !travelling;
    bool pauses = ts_input_handle(&flow->input, signal, taken);
    pauses |= signal->pressed && is_spare_pause(flow, signal->control);
    TsNudge nudge = ts_navigator_handle(&flow->navigator, &flow->options.keymap, signal);
    if (signal->kind == TS_SIGNAL_UNPLUGGED && playing && !ts_level_plays_itself(flow->level)) {
        ts_flow_notify(flow, N_("A controller was unplugged"));
        pauses = true;
    }
    if (flow->rebinding.listening) {
        ts_rebinding_hear(flow, signal);
        flow->navigator = (TsNavigator){0};
    } else if (pauses && playing) {
        ts_flow_pause(flow);
    } else if (taken) {
        ts_flow_steer(flow, nudge);
    }
}
