#include <glib.h>

#include "editor/verify/solver_parts.h"

typedef struct Hand {
    TsCrew *crew;
    GThread *thread;
    int number;
} Hand;

struct TsCrew {
    void (*work)(void *context, size_t job, int thread);
    void *context;
    Hand *hands;
    int hand_count;

    GMutex lock;
    GCond has_jobs, has_finished;
    size_t count, taken, finished;
    bool is_dismissed;
};

/* Called with the lock held. */
static void take_jobs(TsCrew *crew, int thread)
{
    while (crew->taken < crew->count) {
        size_t job = crew->taken++;
        g_mutex_unlock(&crew->lock);
        crew->work(crew->context, job, thread);
        g_mutex_lock(&crew->lock);
        if (++crew->finished == crew->count) {
            g_cond_signal(&crew->has_finished);
        }
    }
}

static gpointer serve(gpointer data)
{
    const Hand *hand = data;
    TsCrew *crew = hand->crew;
    g_mutex_lock(&crew->lock);
    while (!crew->is_dismissed) {
        if (crew->taken < crew->count) {
            take_jobs(crew, hand->number);
        } else {
            g_cond_wait(&crew->has_jobs, &crew->lock);
        }
    }
    g_mutex_unlock(&crew->lock);
    return NULL;
}

TsCrew *ts_crew_new(int threads, void (*work)(void *context, size_t job, int thread), void *context)
{
    TsCrew *crew = TS_NEW(TsCrew);
    *crew = (TsCrew){work, context, ts_alloc((size_t)threads, sizeof(Hand))};
    g_mutex_init(&crew->lock);
    g_cond_init(&crew->has_jobs);
    g_cond_init(&crew->has_finished);
    /* Where the system refuses a thread, the others do its share. */
    for (int number = 1; number < threads; number++) {
        Hand *hand = &crew->hands[crew->hand_count];
        *hand = (Hand){crew, NULL, number};
        hand->thread = g_thread_try_new("solver", serve, hand, NULL);
        crew->hand_count += hand->thread != NULL;
    }
    return crew;
}

void ts_crew_free(TsCrew *crew)
{
    g_mutex_lock(&crew->lock);
    crew->is_dismissed = true;
    g_cond_broadcast(&crew->has_jobs);
    g_mutex_unlock(&crew->lock);
    for (int i = 0; i < crew->hand_count; i++) {
        g_thread_join(crew->hands[i].thread);
    }
    g_cond_clear(&crew->has_jobs);
    g_cond_clear(&crew->has_finished);
    g_mutex_clear(&crew->lock);
    free(crew->hands);
    free(crew);
}

void ts_crew_run(TsCrew *crew, size_t count)
{
    g_mutex_lock(&crew->lock);
    crew->count = count;
    crew->taken = crew->finished = 0;
    g_cond_broadcast(&crew->has_jobs);
    take_jobs(crew, 0);
    while (crew->finished < count) {
        g_cond_wait(&crew->has_finished, &crew->lock);
    }
    g_mutex_unlock(&crew->lock);
}
