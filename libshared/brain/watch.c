#include "brain/watch.h"

#include "brain/agent.h"

uint64_t ts_site_key(TsSite site)
{
    return ts_hash_integer(ts_hash_text(TS_HASH_SEED, site.file), site.place);
}

static bool has_breakpoint(const TsBreakpoints *breakpoints, const TsBrain *brain)
{
    bool found = false;
    for (size_t i = 0; !found && i < brain->states.count; i++) {
        const TsState *state = brain->states.items[i];
        found =
            ts_index_find(&breakpoints->sites, ts_site_key((TsSite){state->file, state->place}));
    }
    for (size_t i = 0; !found && i < brain->nodes.count; i++) {
        const TsNode *node = brain->nodes.items[i];
        found = ts_index_find(&breakpoints->sites, ts_site_key((TsSite){node->file, node->place}));
    }
    return found;
}

TsWatch *ts_watch_for_stranger(const TsWatch *watch, TsEntity entity, const TsBrain *brain)
{
    TsBreakpoints *breakpoints = watch->breakpoints;
    if (!breakpoints || !breakpoints->sites.count) {
        return NULL;
    }
    TsWatch *stranger = &breakpoints->stranger;
    bool is_same = ts_entity_equal(stranger->entity, entity) && stranger->brain == brain;
    if (breakpoints->hitter) {
        return breakpoints->hitter == stranger && is_same ? stranger : NULL;
    }
    if (breakpoints->asked != brain) {
        breakpoints->asked = brain;
        breakpoints->answer = has_breakpoint(breakpoints, brain);
    }
    if (breakpoints->answer && !is_same) {
        ts_watch_clear(stranger);
        stranger->breakpoints = breakpoints;
        stranger->entity = entity;
    }
    return breakpoints->answer ? stranger : NULL;
}

void ts_watch_pass(TsWatch *watch, TsSite site)
{
    TsBreakpoints *breakpoints = watch->breakpoints;
    if (breakpoints && breakpoints->sites.count && !breakpoints->hitter &&
        ts_index_find(&breakpoints->sites, ts_site_key(site))) {
        breakpoints->hitter = watch;
        breakpoints->hit = site;
    }
}

void ts_watch_clear(TsWatch *watch)
{
    watch->brain = NULL;
    watch->history.count = watch->results.count = 0;
}

void ts_watch_attend(TsWatch *watch, const TsBrain *brain)
{
    if (watch->brain != brain || watch->results.count != brain->nodes.count) {
        ts_watch_clear(watch);
        watch->brain = brain;
        while (watch->results.count < brain->nodes.count) {
            ts_array_push(&watch->results, (TsNodeResult){0});
        }
    }
}

TsNodeResult *ts_watch_result(TsWatch *watch, const TsBrain *brain, const TsNode *node)
{
    ts_watch_attend(watch, brain);
    return &watch->results.items[node->id - 1];
}

void ts_watch_add_firing(TsWatch *watch, TsFiring firing)
{
    if (watch->history.count == TS_WATCH_HISTORY) {
        ts_array_remove(&watch->history, 0);
    }
    ts_array_push(&watch->history, firing);
}

void ts_watch_free(TsWatch *watch)
{
    ts_array_free(&watch->results);
    ts_array_free(&watch->history);
    *watch = (TsWatch){0};
}

void ts_explain(const TsAgent *agent, const TsNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ts_vformat(format, arguments);
    va_end(arguments);
    TsNodeResult *result = ts_watch_result(agent->watch, agent->brain, node);
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        ts_utf8_next(&next);
        if ((size_t)(next - text) >= sizeof result->reason) {
            break;
        }
    }
    memcpy(result->reason, text, (size_t)(end - text));
    result->reason[end - text] = '\0';
    free(text);
}

void ts_explain_by(const TsAgent *agent, const TsNode *node, const TsNode *decider)
{
    ts_explain(agent, node, "%s", ts_watch_result(agent->watch, agent->brain, decider)->reason);
}
