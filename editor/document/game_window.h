/* The window of a playtest opens where the designer last left it. */
#ifndef TS_EDITOR_DOCUMENT_GAME_WINDOW_H
#define TS_EDITOR_DOCUMENT_GAME_WINDOW_H

#include "editor/document/debugger.h"

/* Call before the game starts, and before it is let go. */
void ts_game_window_place(TsDebugger *debugger);
void ts_game_window_remember(TsDebugger *debugger);

bool ts_game_window_is_on_top(void);
void ts_game_window_keep_on_top(TsDebugger *debugger, bool on);

#endif
