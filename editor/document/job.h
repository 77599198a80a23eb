/* Work that may take long. It runs in a thread while its caller waits; if that is for more than a
 * moment, the window goes on drawing, shows the progress, and takes no edits. So the work may read
 * any document, but must change no open one, and must leave the workbench's assets alone. */
#ifndef TS_EDITOR_DOCUMENT_JOB_H
#define TS_EDITOR_DOCUMENT_JOB_H

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct TsJob TsJob;

/* The first field of a job's own struct. */
struct TsJob {
    const char *title;
    void (*work)(TsJob *job);
    bool cancellable;

    /* For work that cannot be interrupted and reads nothing of the workbench's. When it is
     * cancelled it is left to finish alone, and this then frees the job. */
    void (*abandon)(TsJob *job);

    atomic_int permille;   /* for the work to set; 0 while it cannot tell */
    atomic_bool cancelled; /* for the work to heed */
    atomic_bool done;
};

/* For the work to call now and then. False when it is to stop. */
static inline bool ts_job_goes_on(TsJob *job, size_t done, size_t total)
{
    atomic_store_explicit(&job->permille, (int)(done * 1000 / MAX(total, 1)), memory_order_relaxed);
    return !job->cancelled;
}

/* Returns once the job is done, or cancelled. */
typedef void (*TsJobWaiter)(TsJob *job, gpointer data);

/* False when it was cancelled: one that can be abandoned is then no longer the caller's. */
bool ts_job_run(TsJob *job, TsJobWaiter waiter, gpointer data);

/* Whoever has a window to wait in. It answers as ts_job_run does. */
typedef bool (*TsJobRunner)(TsJob *job, gpointer data);

/* Without a runner the work is simply done. */
bool ts_job_hand_to(TsJob *job, TsJobRunner runner, gpointer data);

#endif
