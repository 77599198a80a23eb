#include "editor/document/game_window.h"

#include "editor/document/preferences.h"

static const char *const EDGES[] = {"game-left", "game-top", "game-right", "game-bottom"};

void ts_game_window_place(TsDebugger *debugger)
{
    unsigned char box[TS_LINK_BOX_SIZE];
    ts_link_box(box, (TsBox){{ts_preference(EDGES[0], 0), ts_preference(EDGES[1], 0)},
                             {ts_preference(EDGES[2], 0), ts_preference(EDGES[3], 0)}});
    ts_debugger_order(debugger, (TsLinkMessage){TS_LINK_WINDOW, .bytes = box, sizeof box,
                                                .number = ts_game_window_is_on_top()});
}

void ts_game_window_remember(TsDebugger *debugger)
{
    const TsSight *sight = ts_debugger_sight(debugger);
    TsBox box = sight ? sight->window : (TsBox){0};
    const double edges[] = {box.min.x, box.min.y, box.max.x, box.max.y};
    for (size_t i = 0; box.max.x > box.min.x && i < TS_COUNT(edges); i++) {
        ts_preference_set(EDGES[i], ts_floor(edges[i]));
    }
}

bool ts_game_window_is_on_top(void)
{
    return ts_preference("game-on-top", false);
}

void ts_game_window_keep_on_top(TsDebugger *debugger, bool on)
{
    ts_preference_set("game-on-top", on);
    ts_game_window_place(debugger);
}
