#include "editor/document/review.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/debugger.h"
#include "editor/document/retrial.h"
#include "link/probe.h"

/* After an edit, the goal may be a little farther away. */
enum { REST_MS = 120, SPARE_TICKS = 3 * TS_TICKS_PER_SECOND };

struct _TsReview {
    GObject parent;
    TsWorkbench *workbench;
    TsTake take;
    char *source;    /* the text of the run that the game was given, or NULL */
    TsTrail former;  /* the attempt before */
    TsTrail retried; /* empty unless there were edits since the last input */
    char *verdict;
    TsRetrial *retrial; /* that is under way, or NULL */
    int64_t watched; /* a handle, of which so many marks have been searched for a change of state */
    size_t searched;
    bool has_states;
    bool is_hidden, is_retrying;
    bool is_beginning; /* the take is still that of the game before */
};

G_DEFINE_FINAL_TYPE(TsReview, ts_review, G_TYPE_OBJECT)

static void announce(TsReview *self)
{
    ts_workbench_announce(self->workbench, TS_CHANGE_TAKE);
}

const TsTake *ts_review_take(TsReview *self)
{
    return self->take.trail.marks.count ? &self->take : NULL;
}

/* A replay that was stopped halfway still stands for its whole run. */
static const char *input_of(const TsReview *self)
{
    if (self->source && (self->take.is_replay || self->is_beginning)) {
        return self->source;
    }
    return self->take.run.size ? self->take.run.data : NULL;
}

static void forget_retrial(TsReview *self)
{
    g_clear_pointer(&self->retrial, ts_background_cancel);
    g_clear_pointer(&self->verdict, g_free);
    ts_trail_free(&self->retried);
}

static void take_retrial(gpointer review, TsTrail *trail)
{
    TsReview *self = review;
    self->retrial = NULL;
    forget_retrial(self);
    self->verdict = ts_retrial_verdict(&self->take.trail, trail);
    self->retried = *trail;
    *trail = (TsTrail){0};
    announce(self);
}

static int ticks_to_try(const TsReview *self)
{
    bool has_ended = ts_trail_last(&self->take.trail, TS_MARK_OUTCOME, INT32_MAX) != NULL;
    return self->take.length + (has_ended ? SPARE_TICKS : 0);
}

static void try_edits(gpointer review)
{
    TsReview *self = review;
    g_clear_pointer(&self->retrial, ts_background_cancel);
    /* Nothing is learnt from a game in which nobody has moved. */
    if (ts_review_is_shown(self) && input_of(self) &&
        self->take.trail.footprints.count > TS_MOST_PLAYERS) {
        self->retrial = ts_retrial_start(self->workbench, input_of(self), ticks_to_try(self),
                                         ts_trail_deaths(&self->take.trail, 0), take_retrial, self);
    }
}

bool ts_review_is_shown(TsReview *self)
{
    return ts_review_take(self) && !self->is_hidden;
}

void ts_review_show(TsReview *self, bool is_shown)
{
    self->is_hidden = !is_shown;
    forget_retrial(self);
    announce(self);
}

const TsTrail *ts_review_old_path(TsReview *self)
{
    const TsTrail *old = self->retried.marks.count ? &self->take.trail : &self->former;
    return ts_review_is_shown(self) && old->marks.count ? old : NULL;
}

const TsTrail *ts_review_new_path(TsReview *self)
{
    const TsTrail *new = self->retried.marks.count ? &self->retried : &self->take.trail;
    return ts_review_is_shown(self) ? new : NULL;
}

const char *ts_review_verdict(TsReview *self)
{
    return self->verdict ? self->verdict : "";
}

static bool game_has_take(const TsReview *self)
{
    const TsPlaytest *playtest = ts_workbench_playtest(self->workbench);
    return playtest && ts_playtest_state(playtest) != TS_PLAY_IDLE &&
           (self->is_beginning || !self->take.is_over);
}

static const TsSight *sight_of(const TsReview *self)
{
    return game_has_take(self) ? ts_debugger_sight(ts_workbench_debugger(self->workbench)) : NULL;
}

int ts_review_tick(TsReview *self)
{
    return sight_of(self) ? (int)MIN(sight_of(self)->tick, INT32_MAX) : self->take.trail.tick;
}

int ts_review_first_tick(TsReview *self)
{
    return game_has_take(self) || !input_of(self) ? self->take.first : 0;
}

bool ts_review_can_retry(TsReview *self)
{
    return ts_review_take(self) && input_of(self) && ts_workbench_playtest(self->workbench);
}

static void replay(TsReview *self, TsPlayPlan plan)
{
    if (ts_review_can_retry(self)) {
        g_autofree char *input =
            g_strdup_printf("%s\nticks %d\n", input_of(self), MAX(ticks_to_try(self), 1));
        plan.run_text = input;
        self->is_retrying = true;
        ts_playtest_start(ts_workbench_playtest(self->workbench), plan);
        self->is_retrying = false;
    }
}

void ts_review_seek(TsReview *self, int tick)
{
    if (game_has_take(self)) {
        ts_debugger_order(ts_workbench_debugger(self->workbench),
                          (TsLinkMessage){TS_LINK_SEEK, .tick = MAX(tick, 0)});
    } else {
        replay(self, (TsPlayPlan){.is_held = true, .tick = tick});
    }
}

void ts_review_retry(TsReview *self)
{
    replay(self, (TsPlayPlan){0});
}

/* Each map gives out the same handles, so the name must fit too. */
static bool is_state_of(const TsReview *self, const TsMark *mark, const TsSeenEntity *entity)
{
    return mark->kind == TS_MARK_STATE && ts_handle_of(mark->entity) == entity->handle &&
           ts_equal(ts_trail_text(&self->take.trail, mark->who),
                    *entity->name ? entity->name : entity->prefab);
}

/* The one that is watched, if it has ever changed its state. The first player is followed by its
 * number instead, which holds on every map. */
static const TsSeenEntity *subject_of(TsReview *self)
{
    const TsSight *sight = sight_of(self);
    const TsSeenEntity *watched = sight ? ts_sight_entity(sight, sight->watched) : NULL;
    if (!watched || watched->handle != self->watched ||
        self->searched > self->take.trail.marks.count) {
        self->watched = watched ? watched->handle : 0;
        self->searched = 0;
        self->has_states = false;
    }
    for (; watched && self->searched < self->take.trail.marks.count; self->searched++) {
        const TsMark *mark = &self->take.trail.marks.items[self->searched];
        self->has_states |= mark->player != 1 && is_state_of(self, mark, watched);
    }
    return self->has_states ? watched : NULL;
}

bool ts_review_cares_for(TsReview *self, const TsMark *mark)
{
    if (mark->kind != TS_MARK_STATE) {
        return true;
    }
    const TsSight *sight = sight_of(self);
    if (mark->player != 1 && (!sight || ts_handle_of(mark->entity) != sight->watched)) {
        return false;
    }
    const TsSeenEntity *subject = subject_of(self);
    return subject ? is_state_of(self, mark, subject) : mark->player == 1;
}

const TsMark *ts_review_next_mark(TsReview *self, int tick, bool backwards)
{
    size_t count = self->take.trail.marks.count;
    for (size_t i = 0; i < count; i++) {
        const TsMark *mark = &self->take.trail.marks.items[backwards ? count - 1 - i : i];
        if ((backwards ? mark->tick < tick : mark->tick > tick) &&
            mark->tick >= ts_review_first_tick(self) && ts_review_cares_for(self, mark)) {
            return mark;
        }
    }
    return NULL;
}

char *ts_mark_text(const TsTrail *trail, const TsMark *mark)
{
    g_autofree char *who = g_utf8_make_valid(ts_trail_text(trail, mark->who), -1);
    g_autofree char *what = g_utf8_make_valid(ts_trail_text(trail, mark->what), -1);
    switch (mark->kind) {
    case TS_MARK_MAP:
        return g_strdup_printf(_("%s begins"), ts_path_name(what));
    case TS_MARK_DAMAGE:
        return g_strdup_printf(_("%s takes %s damage"), who,
                               ts_number_text(round(mark->amount * 10) / 10).text);
    case TS_MARK_DEATH:
        return g_strdup_printf(_("%s dies"), who);
    case TS_MARK_STATE:
        return g_strdup_printf(_("%s enters “%s”"), who, what);
    default:
        return g_strdup(ts_equal(what, "won") ? _("The game is won") : _("The game is lost"));
    }
}

void ts_review_begin(TsReview *self, const TsPlayPlan *plan)
{
    TsBuffer text = {0};
    g_free(self->source);
    if (plan->run) {
        ts_files_try_read(ts_workbench_files(self->workbench), plan->run, &text);
    }
    self->source = g_strdup(plan->run ? text.data : plan->run_text);
    ts_buffer_free(&text);
    bool has_differed = self->retried.marks.count > 0;
    forget_retrial(self);
    if (!self->is_retrying) {
        ts_take_free(&self->take);
        ts_trail_free(&self->former);
    } else if (has_differed || !self->former.marks.count) {
        ts_trail_copy(&self->former, &self->take.trail);
    }
    self->is_beginning = true;
    self->is_hidden = false;
    announce(self);
}

/* Whether the lines from there on hold more than hashes. */
static bool has_input(const TsBuffer *run, size_t from)
{
    for (size_t i = from; i < run->size; i++) {
        bool is_second_word = run->data[i] == ' ' && i && g_ascii_isdigit(run->data[i - 1]);
        if (is_second_word && !g_str_has_prefix(run->data + i, " @hash")) {
            return true;
        }
    }
    return false;
}

void ts_review_hear(TsReview *self, const TsLinkMessage *message)
{
    TsTake *take = &self->take;
    int32_t from = (int32_t)MIN(message->tick, INT32_MAX);
    bool is_cut = !self->is_beginning && take->trail.marks.count && from <= take->trail.tick;
    bool was_replay = take->is_replay;
    if (is_cut && !was_replay) {
        ts_trail_copy(&self->former, &take->trail);
    }
    if (!ts_take_read(take, from, (size_t)message->number, message->bytes, message->size)) {
        return;
    }
    if (take->is_replay && !ts_trail_last(&take->trail, TS_MARK_OUTCOME, INT32_MAX)) {
        take->length = MAX(take->length, self->former.tick);
    }
    if (is_cut || (!take->is_replay && has_input(&take->run, (size_t)message->number))) {
        forget_retrial(self);
    }
    if (self->is_beginning) {
        self->is_beginning = false;
        announce(self);
    }
}

static void finalize(GObject *object)
{
    TsReview *self = TS_REVIEW(object);
    forget_retrial(self);
    ts_take_free(&self->take);
    ts_trail_free(&self->former);
    g_free(self->source);
    G_OBJECT_CLASS(ts_review_parent_class)->finalize(object);
}

static void ts_review_class_init(TsReviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_review_init(TsReview *self G_GNUC_UNUSED)
{
}

TsReview *ts_workbench_review(TsWorkbench *workbench)
{
    TsReview *self = g_object_get_data(G_OBJECT(workbench), "review");
    if (!self) {
        self = g_object_new(ts_review_get_type(), NULL);
        self->workbench = workbench;
        ts_follow_edits(workbench, REST_MS, try_edits, self);
        g_object_set_data_full(G_OBJECT(workbench), "review", self, g_object_unref);
    }
    return self;
}
