/* The last playtest, also after its game has ended: what happened, and what its input does in the
 * level as it has been edited since. Each workbench has one, and announces TS_CHANGE_TAKE;
 * but a take that has only grown or been cut is followed by TS_CHANGE_LIVE instead. */
#ifndef TS_EDITOR_DOCUMENT_REVIEW_H
#define TS_EDITOR_DOCUMENT_REVIEW_H

#include "editor/document/playtest.h"
#include "link/link.h"
#include "link/take.h"

/* The path under which a run that is in no file is read. */
#define TS_UNNAMED_RUN "playtest.run"

G_DECLARE_FINAL_TYPE(TsReview, ts_review, TS, REVIEW, GObject)

TsReview *ts_workbench_review(TsWorkbench *workbench);

/* NULL before the first step. This and the paths last until the next change. */
const TsTake *ts_review_take(TsReview *self);

/* Each playtest shows it again. While it is hidden, edits are not tried. */
bool ts_review_is_shown(TsReview *self);
void ts_review_show(TsReview *self, bool is_shown);

/* After an edit, the playtest's and what its input gives now. Otherwise the attempt that was given
 * up or is being retried, if there is one, and the playtest's. Both are NULL while it is hidden. */
const TsTrail *ts_review_old_path(TsReview *self);
const TsTrail *ts_review_new_path(TsReview *self);

/* What the input gives after the edits, in a sentence; or "". */
const char *ts_review_verdict(TsReview *self);

/* The tick that the game shows, or the last one when none runs. */
int ts_review_tick(TsReview *self);

/* The earliest that ts_review_seek reaches. */
int ts_review_first_tick(TsReview *self);

/* Pauses the game there. One that has ended is started again, and plays its input up to there. */
void ts_review_seek(TsReview *self, int tick);

/* Starts a game that plays the same input. */
bool ts_review_can_retry(TsReview *self);
void ts_review_retry(TsReview *self);

/* Whether a mark belongs on the timeline: any damage or death, and the changes of state of the
 * entity that is watched, if it has any, or else of the first player. */
bool ts_review_cares_for(TsReview *self, const TsMark *mark);

/* The nearest of those before or after a tick, or NULL. */
const TsMark *ts_review_next_mark(TsReview *self, int tick, bool backwards);

/* To g_free. */
char *ts_mark_text(const TsTrail *trail, const TsMark *mark);

/* For the playtest. */
void ts_review_begin(TsReview *self, const TsPlayPlan *plan);
void ts_review_hear(TsReview *self, const TsLinkMessage *message);

#endif
