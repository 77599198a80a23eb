#include "link/take.h"

#include "link/walk.h"

/* The part of a trail that travels. When it is written, the items are borrowed. */
typedef struct News {
    TsWalk walk;
    TsNames *names;
    TS_ARRAY(TsFootprint) footprints;
    TS_ARRAY(TsMark) marks;
} News;

static void pass_count(TsWalk *walk, int32_t *count, int32_t most)
{
    uint64_t bits = ts_pass_bits(walk, sizeof *count, (uint32_t)*count);
    walk->damaged |= bits > (uint64_t)most;
    *count = walk->damaged ? 0 : (int32_t)bits;
}

static void pass_tick(TsWalk *walk, int32_t *tick)
{
    pass_count(walk, tick, INT32_MAX / 2);
}

static void pass_name(News *news, TsName *name)
{
    const char *text = ts_names_text(news->names, *name);
    ts_pass_text(&news->walk, &text);
    *name = ts_names_add(news->names, text);
}

static void pass_footprint(TsWalk *walk, TsFootprint *print)
{
    TsVec at = {print->x, print->y};
    int32_t player = print->player;
    pass_tick(walk, &print->tick);
    ts_pass_vec(walk, &at);
    pass_count(walk, &player, TS_MOST_PLAYERS);
    ts_pass_flag(walk, &print->is_first);
    *print = (TsFootprint){print->tick, (float)at.x, (float)at.y, (uint8_t)player, print->is_first};
}

static void pass_mark(TsWalk *walk, TsMark *mark)
{
    int32_t kind = (int32_t)mark->kind;
    pass_count(walk, &kind, TS_MARK_KINDS - 1);
    mark->kind = (TsMarkKind)kind;
    pass_tick(walk, &mark->tick);
    mark->entity.index = (uint32_t)ts_pass_bits(walk, 4, mark->entity.index);
    mark->entity.generation = (uint32_t)ts_pass_bits(walk, 4, mark->entity.generation);
    mark->player = (int32_t)ts_pass_bits(walk, 4, (uint32_t)mark->player);
    pass_name((News *)walk, &mark->who);
    pass_name((News *)walk, &mark->what);
    pass_name((News *)walk, &mark->left);
    ts_pass_vec(walk, &mark->at);
    ts_pass_number(walk, &mark->amount);
}

static void pass_news(News *news, TsTake *take, const char **lines)
{
    TsWalk *walk = &news->walk;
    pass_tick(walk, &take->trail.tick);
    pass_tick(walk, &take->first);
    pass_tick(walk, &take->length);
    ts_pass_flag(walk, &take->is_over);
    ts_pass_flag(walk, &take->is_replay);
    ts_pass_text(walk, lines);
    TS_PASS_ARRAY(walk, &news->footprints, pass_footprint)
    TS_PASS_ARRAY(walk, &news->marks, pass_mark)
}

/* Makes `part` the items of `whole` from a tick on. */
#define BORROW_FROM(part, whole, from)                                                             \
    for (size_t at = (whole)->count; at > 0 && (whole)->items[at - 1].tick >= (from); at--) {      \
        (part)->items = &(whole)->items[at - 1];                                                   \
        (part)->count++;                                                                           \
    }

void ts_take_write(const TsTake *take, int32_t from, size_t kept, TsBuffer *out)
{
    TsTake same = *take;
    News news = {{out}, &same.trail.names};
    const char *lines = kept < take->run.size ? take->run.data + kept : "";
    BORROW_FROM(&news.footprints, &take->trail.footprints, from)
    BORROW_FROM(&news.marks, &take->trail.marks, from)
    pass_news(&news, &same, &lines);
}

bool ts_take_read(TsTake *take, int32_t from, size_t kept, const void *bytes, size_t size)
{
    TsArena arena = {0};
    TsTake read = {0};
    News news = {{NULL, bytes, size, &arena}, &take->trail.names};
    const char *lines = "";
    pass_news(&news, &read, &lines);
    bool is_whole = !news.walk.damaged && !news.walk.left && kept <= take->run.size;
    if (is_whole) {
        ts_trail_cut(&take->trail, from - 1);
        for (size_t i = 0; i < news.footprints.count; i++) {
            ts_array_push(&take->trail.footprints, news.footprints.items[i]);
        }
        for (size_t i = 0; i < news.marks.count; i++) {
            ts_array_push(&take->trail.marks, news.marks.items[i]);
        }
        ts_buffer_truncate(&take->run, kept);
        ts_buffer_puts(&take->run, lines);
        take->trail.tick = read.trail.tick;
        *take =
            (TsTake){take->trail, take->run, read.first, read.length, read.is_over, read.is_replay};
    }
    ts_array_free(&news.footprints);
    ts_array_free(&news.marks);
    ts_arena_free(&arena);
    return is_whole;
}

void ts_take_free(TsTake *take)
{
    ts_trail_free(&take->trail);
    ts_buffer_free(&take->run);
    *take = (TsTake){0};
}
