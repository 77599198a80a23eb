/* The slider and the buttons under a map that is being simulated. It is hidden otherwise. */
#ifndef TS_EDITOR_UI_PLAY_TIME_BAR_H
#define TS_EDITOR_UI_PLAY_TIME_BAR_H

#include "editor/ui/common/page.h"

GtkWidget *ts_time_bar_new(TsPage *page);

#endif
