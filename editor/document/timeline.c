#include "editor/document/timeline.h"

#include "editor/document/workbench_parts.h"

static guint revision_of(const TsTimelineStep *step)
{
    return ts_document_revision_after(step->document, step->index + 1);
}

static bool is_done(const TsTimelineStep *step)
{
    return step->index < ts_document_steps_done(step->document);
}

static int by_turn(const void *a, const void *b)
{
    if (is_done(a) != is_done(b)) {
        return is_done(a) ? -1 : 1;
    }
    return (revision_of(a) > revision_of(b)) - (revision_of(a) < revision_of(b));
}

static bool belongs(TsWorkbench *workbench, TsTimelineStep step)
{
    return step.document == workbench->front ||
           ts_workbench_made_from_front(workbench, revision_of(&step));
}

/* A step that was made elsewhere bars the way to those beyond it. */
static void add_steps(TsTimeline *timeline, TsWorkbench *workbench, TsDocument *document)
{
    guint done = ts_document_steps_done(document);
    TsTimelineStep step = {document, done};
    while (step.index > 0 && belongs(workbench, (TsTimelineStep){document, step.index - 1})) {
        step.index--;
    }
    timeline->done += done - step.index;
    for (; step.index < ts_document_step_count(document) && belongs(workbench, step);
         step.index++) {
        ts_array_push(&timeline->steps, step);
    }
}

TsTimeline ts_timeline_of(TsWorkbench *workbench)
{
    TsTimeline timeline = {0};
    for (guint i = 0; i < workbench->documents->len; i++) {
        add_steps(&timeline, workbench, workbench->documents->pdata[i]);
    }
    ts_sort(timeline.steps.items, timeline.steps.count, sizeof(TsTimelineStep), by_turn);
    return timeline;
}

void ts_timeline_clear(TsTimeline *timeline)
{
    ts_array_free(&timeline->steps);
}

/* Each run of one document's steps is passed at once, since its views follow every halt. */
void ts_timeline_travel(const TsTimeline *timeline, guint steps)
{
    const TsTimelineStep *items = timeline->steps.items;
    for (guint i = timeline->done; i-- > steps;) {
        if (i == steps || items[i - 1].document != items[i].document) {
            ts_document_travel(items[i].document, items[i].index);
        }
    }
    for (guint i = timeline->done; i < steps && steps <= timeline->steps.count; i++) {
        if (i + 1 == steps || items[i + 1].document != items[i].document) {
            ts_document_travel(items[i].document, items[i].index + 1);
        }
    }
}
