/* A menu with a heading and words around it. One of the project's screens has a large heading over
 * its menu, where the project puts it; any other page is one panel in the middle. */
#ifndef TS_GAME_UI_PAGE_H
#define TS_GAME_UI_PAGE_H

#include "game/ui/menu.h"

typedef struct TsPage TsPage;

/* Fills in an emptied page from the state of the game. */
typedef void TsPageBuilder(TsFlow *flow, TsPage *page);

struct TsPage {
    TsPageBuilder *build;

    const char *name;                  /* for the log */
    const TsScreen *screen;            /* or NULL */
    const char *heading, *text, *hint; /* may be NULL */
    void (*leave)(TsFlow *flow);       /* NULL when there is no way back */
    TsMenu menu;

    TsBox heading_box, text_box, hint_box, panel;
    double heading_size;
};

/* A copy of `text` that lasts until the page is next built. */
const char *ts_page_keep(TsPage *page, const char *text);

/* Builds it anew, and lays it out. */
void ts_page_refresh(TsPage *page, TsFlow *flow, const TsSkin *skin);

void ts_draw_page(TsDrawList *list, const TsPage *page, const TsSkin *skin);

#endif
