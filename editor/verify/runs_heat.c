#include "editor/verify/runs_heat.h"

/* In map pixels. Squares grow when players stray so far that the picture would be too large. */
#define SMALLEST_SIDE 8.0
#define SPOT_REACH 32.0

enum { MOST_SQUARES = 1 << 22, LONGEST_ROW = 1 << 14, MARGIN = 2 };

typedef struct Gathering {
    TsHeat *heat;
    char *map;
    TS_ARRAY(TsFootprint) footprints;
} Gathering;

static void add_spot(TsHeatSpots *spots, TsVec at)
{
    for (size_t i = 0; i < spots->count; i++) {
        TsHeatSpot *spot = &spots->items[i];
        if (ts_vec_distance(spot->at, at) <= SPOT_REACH) {
            spot->count++;
            spot->at = ts_vec_along(spot->at, ts_vec_sub(at, spot->at), 1.0 / spot->count);
            return;
        }
    }
    ts_array_push(spots, (TsHeatSpot){at, 1});
}

static TsVec place_of(const TsFootprint *print)
{
    return (TsVec){print->x, print->y};
}

/* Those from `next` on that come before a tick. Gives the first that does not. */
static size_t take_footprints(Gathering *into, const TsTrail *trail, size_t next, int32_t before)
{
    for (; next < trail->footprints.count && trail->footprints.items[next].tick < before; next++) {
        const TsFootprint *print = &trail->footprints.items[next];
        if (into && isfinite(print->x) && isfinite(print->y)) {
            ts_array_push(&into->footprints, *print);
        }
    }
    return next;
}

static void gather(Gathering *gathering, const TsReplay *replay)
{
    const TsTrail *trail = &replay->trail;
    bool is_here = false;
    size_t next = 0;
    for (size_t i = 0; i < trail->marks.count; i++) {
        const TsMark *mark = &trail->marks.items[i];
        if (mark->kind == TS_MARK_MAP) {
            next = take_footprints(is_here ? gathering : NULL, trail, next, mark->tick);
            g_autofree char *path = ts_disk_absolute(ts_trail_text(trail, mark->what));
            is_here = ts_equal(path, gathering->map);
        } else if (mark->kind == TS_MARK_DEATH && is_here) {
            add_spot(&gathering->heat->deaths, mark->at);
        }
    }
    size_t end = take_footprints(is_here ? gathering : NULL, trail, next, INT32_MAX);
    if (is_here && end > next && replay->outcome == TS_PLAYING) {
        add_spot(&gathering->heat->stops, place_of(&trail->footprints.items[end - 1]));
    }
}

static void lay_out(TsHeat *heat, const Gathering *gathering)
{
    TsVec low = place_of(&gathering->footprints.items[0]);
    TsVec high = low;
    for (size_t i = 1; i < gathering->footprints.count; i++) {
        TsVec at = place_of(&gathering->footprints.items[i]);
        low = (TsVec){ts_min(low.x, at.x), ts_min(low.y, at.y)};
        high = (TsVec){ts_max(high.x, at.x), ts_max(high.y, at.y)};
    }
    TsVec size;
    heat->side = SMALLEST_SIDE / 2;
    do {
        heat->side *= 2;
        heat->corner = (TsVec){(floor(low.x / heat->side) - MARGIN) * heat->side,
                               (floor(low.y / heat->side) - MARGIN) * heat->side};
        size = (TsVec){floor((high.x - heat->corner.x) / heat->side) + 1 + MARGIN,
                       floor((high.y - heat->corner.y) / heat->side) + 1 + MARGIN};
    } while (size.x * size.y > MOST_SQUARES || ts_max(size.x, size.y) > LONGEST_ROW);
    heat->width = (int)size.x;
    heat->height = (int)size.y;
    heat->visits = g_new0(uint32_t, (size_t)heat->width * (size_t)heat->height);
}

static void visit(TsHeat *heat, TsVec at, ptrdiff_t *last)
{
    ptrdiff_t x = (ptrdiff_t)ts_clamp((at.x - heat->corner.x) / heat->side, 0, heat->width - 1);
    ptrdiff_t y = (ptrdiff_t)ts_clamp((at.y - heat->corner.y) / heat->side, 0, heat->height - 1);
    ptrdiff_t square = y * heat->width + x;
    if (square != *last) {
        heat->visits[square]++;
        heat->most = MAX(heat->most, heat->visits[square]);
    }
    *last = square;
}

/* A fast player passes several squares in a step. One who passes more has been teleported. */
static void tread(TsHeat *heat, const Gathering *gathering)
{
    enum { LONGEST_STRIDE = 8 };
    TsVec from[TS_MOST_PLAYERS + 1] = {0};
    ptrdiff_t last[TS_MOST_PLAYERS + 1] = {0};
    for (size_t i = 0; i < gathering->footprints.count; i++) {
        const TsFootprint *print = &gathering->footprints.items[i];
        TsVec to = place_of(print);
        TsVec back = ts_vec_sub(from[print->player], to);
        double squares = ts_vec_length(back) / heat->side;
        int strides = print->is_first || squares > LONGEST_STRIDE ? 1 : (int)squares + 1;
        last[print->player] = print->is_first ? -1 : last[print->player];
        for (int left = strides - 1; left >= 0; left--) {
            visit(heat, ts_vec_along(to, back, (double)left / strides), &last[print->player]);
        }
        from[print->player] = to;
    }
}

TsHeat *ts_heat_new(const GPtrArray *replays, const char *map)
{
    Gathering gathering = {g_new0(TsHeat, 1), ts_disk_absolute(map)};
    for (guint i = 0; i < replays->len; i++) {
        gather(&gathering, replays->pdata[i]);
    }
    if (gathering.footprints.count) {
        lay_out(gathering.heat, &gathering);
        tread(gathering.heat, &gathering);
    }
    ts_array_free(&gathering.footprints);
    free(gathering.map);
    return gathering.heat;
}

void ts_heat_free(TsHeat *heat)
{
    ts_array_free(&heat->deaths);
    ts_array_free(&heat->stops);
    g_free(heat->visits);
    g_free(heat);
}

uint32_t ts_heat_in_block(const TsHeat *heat, int span, int column, int row)
{
    uint32_t most = 0;
    for (int y = row * span; y < MIN((row + 1) * span, heat->height); y++) {
        for (int x = column * span; x < MIN((column + 1) * span, heat->width); x++) {
            most = MAX(most, heat->visits[y * heat->width + x]);
        }
    }
    return most;
}

TsOutcome ts_replay_recorded_outcome(const TsReplay *replay)
{
    return replay->run->engine ? ts_run_expected_outcome(replay->run) : replay->outcome;
}

int32_t ts_replay_recorded_ticks(const TsReplay *replay)
{
    const TsRun *run = replay->run;
    return run->ticks ? run->ticks : run->engine ? ts_run_end(run) : replay->ticks;
}

bool ts_replay_is_faithful(const TsReplay *replay)
{
    /* One that was left midway stops at its tick whatever happens, which proves nothing. */
    bool ends_alike = replay->has_started && replay->outcome != TS_PLAYING &&
                      replay->outcome == ts_replay_recorded_outcome(replay) &&
                      replay->ticks == ts_replay_recorded_ticks(replay);
    return replay->passed && (replay->kinship <= TS_KIN_UNKNOWN || ends_alike);
}

int ts_replay_deaths(const TsReplay *replay)
{
    return (int)ts_trail_deaths(&replay->trail, 0);
}
