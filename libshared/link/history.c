#include "link/history.h"

#include "brain/renewal.h"
#include "link/probe.h"

/* A moment is reached in fewer steps than these two together. The second are there so that a watch
 * has something to show, even right after a snapshot. */
enum { SPACING = 100, WATCHED_STEPS = 20 };

/* Each edit during play keeps a whole level in memory. */
enum { MOST_CONTENTS = 16 };

static int32_t tick_at(const TsHistory *history, size_t index)
{
    return index < history->snapshots.count
               ? ts_world_game(history->snapshots.items[index].world.shell)->tick
               : history->last;
}

static const TsContent *content_at(const TsHistory *history, size_t index)
{
    return history->snapshots.items[index].world.shell->content;
}

static void drop(TsHistory *history, size_t index)
{
    history->bytes -= history->snapshots.items[index].world.bytes;
    ts_packed_world_free(&history->snapshots.items[index].world);
    ts_array_remove(&history->snapshots, index);
}

/* The one whose loss lengthens a seek least, or else the oldest. */
static size_t least_needed(const TsHistory *history)
{
    size_t least = 0;
    int32_t shortest = INT32_MAX;
    for (size_t i = 1; i + 1 < history->snapshots.count; i++) {
        const TsSnapshot *snapshot = &history->snapshots.items[i];
        int32_t stretch = tick_at(history, i + 1) - tick_at(history, i - 1);
        if (!snapshot->is_break && !snapshot->until && stretch < shortest) {
            shortest = stretch;
            least = i;
        }
    }
    return least;
}

/* Gives up the version of the level that ran for the shortest time, as in the middle of a drag. */
static void limit_contents(TsHistory *history)
{
    size_t count = 1;
    size_t start = 0;
    size_t shortest[2] = {0, 0};
    for (size_t i = 1; i < history->snapshots.count; i++) {
        if (content_at(history, i) == content_at(history, start)) {
            continue;
        }
        if (count++ == 1 || tick_at(history, i) - tick_at(history, start) <
                                tick_at(history, shortest[1]) - tick_at(history, shortest[0])) {
            shortest[0] = start;
            shortest[1] = i;
        }
        start = i;
    }
    if (count <= MOST_CONTENTS) {
        return;
    }
    if (shortest[0] && !history->snapshots.items[shortest[0] - 1].until) {
        history->snapshots.items[shortest[0] - 1].until = tick_at(history, shortest[0]);
    }
    while (shortest[1] > shortest[0]) {
        drop(history, --shortest[1]);
    }
}

static void keep_within_limits(TsHistory *history)
{
    limit_contents(history);
    while (history->snapshots.count > 1) {
        if (tick_at(history, 1) <= history->last - TS_HISTORY_TICKS) {
            drop(history, 0);
        } else if (history->bytes > (history->budget ? history->budget : TS_HISTORY_BYTES)) {
            drop(history, least_needed(history));
        } else {
            break;
        }
    }
    history->first = tick_at(history, 0);
    size_t spent = 0;
    while (spent + 1 < history->inputs.count &&
           history->inputs.items[spent + 1].tick <= history->first) {
        spent++;
    }
    if (spent) {
        history->inputs.count -= spent;
        memmove(history->inputs.items, history->inputs.items + spent,
                history->inputs.count * sizeof *history->inputs.items);
    }
}

static void add_input(TsHistory *history, int32_t tick, const TsCommands *commands)
{
    while (history->inputs.count && history->inputs.items[history->inputs.count - 1].tick >= tick) {
        history->inputs.count--;
    }
    const TsInputChange *last =
        history->inputs.count ? &history->inputs.items[history->inputs.count - 1] : NULL;
    /* Padding that differs only costs an entry.
     * NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
    if (!last || memcmp(&last->commands, commands, sizeof *commands) != 0) {
        ts_array_push(&history->inputs, (TsInputChange){tick, *commands});
    }
}

void ts_history_add(TsHistory *history, const TsWorld *world, const TsCommands *commands,
                    uint32_t edition, bool is_touched)
{
    int32_t tick = ts_world_game(world)->tick;
    size_t count = history->snapshots.count;
    while (count && tick_at(history, count - 1) > tick) {
        drop(history, --count);
    }
    history->last = tick + 1;
    add_input(history, tick, commands);
    bool is_break = !count || is_touched || content_at(history, count - 1) != world->content;
    if (count && history->snapshots.items[count - 1].until >= tick) {
        history->snapshots.items[count - 1].until = 0;
    }
    if (!is_break && tick - tick_at(history, count - 1) < SPACING) {
        return;
    }
    if (count && tick_at(history, count - 1) == tick) {
        drop(history, count - 1);
    }
    ts_array_push(&history->snapshots, (TsSnapshot){ts_world_pack(world), edition, is_break});
    history->bytes += history->snapshots.items[history->snapshots.count - 1].world.bytes;
    keep_within_limits(history);
}

TsCommands ts_history_commands(const TsHistory *history, int32_t tick)
{
    size_t low = 0;
    for (size_t high = history->inputs.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (history->inputs.items[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low ? history->inputs.items[low - 1].commands : (TsCommands){0};
}

/* Whether a watch can follow from the snapshot before to this one. */
static bool is_continued(const TsHistory *history, size_t index)
{
    const TsSnapshot *before = &history->snapshots.items[index - 1];
    return !before->until &&
           ts_world_game(before->world.shell)->arrived ==
               ts_world_game(history->snapshots.items[index].world.shell)->arrived;
}

static int step_to(const TsHistory *history, TsWorld *world, int32_t tick)
{
    int steps = 0;
    for (; ts_world_game(world)->tick < tick; steps++) {
        TsCommands commands = ts_history_commands(history, ts_world_game(world)->tick);
        ts_world_step(world, &commands, NULL, NULL);
    }
    return steps;
}

TsRecall ts_history_recall(const TsHistory *history, int32_t tick, TsWorld *world, TsWatch *watch)
{
    const TsSnapshot *snapshots = history->snapshots.items;
    size_t end = history->snapshots.count - 1;
    while (end && tick_at(history, end) > tick) {
        end--;
    }
    if (snapshots[end].until && tick > snapshots[end].until) {
        tick = tick_at(history, ++end);
    }
    tick = tick > history->last ? history->last : tick;
    size_t index = end;
    while (watch && index && tick - tick_at(history, index) < WATCHED_STEPS &&
           is_continued(history, index)) {
        index--;
    }
    TsWatch unwatched = {0};
    TsWatch *former = world->watch;
    world->watch = watch = watch ? watch : &unwatched;
    TsBreakpoints *breakpoints = watch->breakpoints;
    watch->breakpoints = NULL;
    ts_watch_clear(watch);
    if (world->content->map_name != content_at(history, end)->map_name) {
        watch->entity = (TsEntity){0};
    }
    TsRecall recall = {snapshots[end].edition};
    for (; index <= end; index++) {
        bool renews = watch->brain && world->content != content_at(history, index);
        ts_world_unpack(world, &snapshots[index].world);
        if (renews) {
            ts_watch_renew(watch, ts_brain_of(world, watch->entity));
        }
        recall.steps += step_to(history, world, index < end ? tick_at(history, index + 1) : tick);
    }
    watch->breakpoints = breakpoints;
    world->watch = former;
    ts_watch_free(&unwatched);
    return recall;
}

void ts_history_free(TsHistory *history)
{
    while (history->snapshots.count) {
        drop(history, history->snapshots.count - 1);
    }
    ts_array_free(&history->snapshots);
    ts_array_free(&history->inputs);
    history->first = history->last = 0;
}
