#include "editor/document/job.h"

enum { MOMENT_MICROSECONDS = 200000 };

typedef struct Running {
    TsJob *job;
    GMutex lock;
    GCond ended;
    bool abandoned;
} Running;

static void clear_running(gpointer data)
{
    Running *running = data;
    if (running->abandoned) {
        running->job->abandon(running->job);
    }
    g_mutex_clear(&running->lock);
    g_cond_clear(&running->ended);
}

static gpointer work(gpointer data)
{
    Running *running = data;
    running->job->work(running->job);
    g_mutex_lock(&running->lock);
    running->job->done = true;
    g_cond_signal(&running->ended);
    g_mutex_unlock(&running->lock);
    g_main_context_wakeup(NULL);
    g_atomic_rc_box_release_full(running, clear_running);
    return NULL;
}

bool ts_job_run(TsJob *job, TsJobWaiter waiter, gpointer data)
{
    Running *running = g_atomic_rc_box_new0(Running);
    running->job = job;
    g_mutex_init(&running->lock);
    g_cond_init(&running->ended);
    GThread *thread = g_thread_new("job", work, g_atomic_rc_box_acquire(running));
    gint64 deadline = g_get_monotonic_time() + MOMENT_MICROSECONDS;
    g_mutex_lock(&running->lock);
    while (!job->done && g_cond_wait_until(&running->ended, &running->lock, deadline)) {
    }
    g_mutex_unlock(&running->lock);
    if (!job->done) {
        waiter(job, data);
    }
    bool cancelled = job->cancelled;
    running->abandoned = cancelled && job->abandon;
    if (running->abandoned) {
        g_thread_unref(thread);
    } else {
        g_thread_join(thread);
    }
    g_atomic_rc_box_release_full(running, clear_running);
    return !cancelled;
}

bool ts_job_hand_to(TsJob *job, TsJobRunner runner, gpointer data)
{
    if (runner) {
        return runner(job, data);
    }
    job->work(job);
    return true;
}
