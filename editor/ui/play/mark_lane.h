/* The marks of the last playtest, over a slider whose range is ticks. Pointing at one tells of it,
 * and a click goes to it. */
#ifndef TS_EDITOR_UI_PLAY_MARK_LANE_H
#define TS_EDITOR_UI_PLAY_MARK_LANE_H

#include "editor/document/review.h"
#include "editor/ui/common/widgets.h"

/* The slider is to lie right below, and be as wide. */
GtkWidget *ts_mark_lane_new(TsReview *review, GtkRange *slider);

#endif
