/* The steps that Undo and Redo go through, in their order: those of the document in front, and for
 * a map those that were made from it in its tilesets. */
#ifndef TS_EDITOR_DOCUMENT_TIMELINE_H
#define TS_EDITOR_DOCUMENT_TIMELINE_H

#include "editor/document/workbench.h"

typedef struct TsTimelineStep {
    TsDocument *document;
    guint index; /* among the document's steps */
} TsTimelineStep;

/* It holds until any history changes. */
typedef struct TsTimeline {
    TS_ARRAY(TsTimelineStep) steps;
    guint done; /* how many of them are in effect */
} TsTimeline;

TsTimeline ts_timeline_of(TsWorkbench *workbench);
void ts_timeline_clear(TsTimeline *timeline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsTimeline, ts_timeline_clear)

/* Undoes or redoes until that many of its steps are in effect. */
void ts_timeline_travel(const TsTimeline *timeline, guint steps);

#endif
