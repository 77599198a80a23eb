/* The game's pages, and what they share. */
#ifndef TS_GAME_UI_PAGES_H
#define TS_GAME_UI_PAGES_H

#include "game/flow.h"

/* Opens the pages with which the flow's picture begins. */
void ts_open_screen(TsFlow *flow);

/* Opens a page that says so, if any of the player's files have been set aside. */
void ts_tell_of_unusable_files(TsFlow *flow);

void ts_open_options(TsFlow *flow, const TsMenuEvent *event);
void ts_open_controls(TsFlow *flow, const TsMenuEvent *event);
void ts_open_scores(TsFlow *flow, const TsMenuEvent *event);

/* For a game that has just ended. A good enough score is kept, and its pages are opened. */
void ts_enter_score(TsFlow *flow);

/* While the controls page listens for a key, it has every signal. */
void ts_rebinding_hear(TsFlow *flow, const TsSignal *signal);
void ts_rebinding_wait(TsFlow *flow, double seconds);

/* Leaves the page, as Esc would. */
void ts_go_back(TsFlow *flow, const TsMenuEvent *event);

/* These translate the label. */
TsItem *ts_add_button(TsFlow *flow, TsPage *page, const char *label, TsItemAction *act);
void ts_begin_subpage(TsFlow *flow, TsPage *page, const char *name, const char *heading);
void ts_add_back(TsFlow *flow, TsPage *page);

/* Translated, with its placeholders filled in. It lasts until the page is next built. */
const char *ts_filled_in(TsFlow *flow, TsPage *page, const char *text);

#endif
