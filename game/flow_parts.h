/* What the files of the flow share. */
#ifndef TS_GAME_FLOW_PARTS_H
#define TS_GAME_FLOW_PARTS_H

#include "game/flow.h"

/* Closes the old phase's pages, and opens the new one's. */
void ts_flow_enter(TsFlow *flow, TsPhase phase);

/* The page in front, built anew, and whether it takes input now. */
TsPage *ts_flow_top_page(TsFlow *flow);
bool ts_flow_pages_listen(const TsFlow *flow);

/* Gives a nudge to the dialogue or the page that listens, if any does. */
void ts_flow_steer(TsFlow *flow, TsNudge nudge);

/* The passing of time in each phase that has any. */
void ts_flow_advance_loading(TsFlow *flow, double seconds);
void ts_flow_advance_play(TsFlow *flow, double seconds);
void ts_flow_advance_epilogue(TsFlow *flow, double seconds);

/* Shows the moment that a debugger seeks, whatever screen was up. */
void ts_flow_follow_seeking(TsFlow *flow);

/* Forgets what was shown of the world before. */
void ts_flow_cut(TsFlow *flow);

/* The one saved game. Only a game with a title screen has one. */
bool ts_flow_keeps_saves(const TsFlow *flow);
void ts_flow_find_save(TsFlow *flow);
bool ts_flow_save(TsFlow *flow);

#endif
