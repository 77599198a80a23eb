#include "brain/renewal.h"

static bool states_are_alike(const TsState *a, const TsState *b)
{
    return ts_equal(a->name, b->name) && a->depth == b->depth && a->word == b->word &&
           a->came_from == b->came_from && a->body.count == b->body.count &&
           a->enter.count == b->enter.count && a->exit.count == b->exit.count;
}

static bool nodes_are_alike(const TsNode *a, const TsNode *b)
{
    return a->kind == b->kind && a->word == b->word && a->words == b->words &&
           a->lasting == b->lasting && a->children.count == b->children.count;
}

bool ts_brains_are_alike(const TsBrain *a, const TsBrain *b)
{
    if (!a || !b) {
        return a == b;
    }
    bool alike = a->states.count == b->states.count && a->nodes.count == b->nodes.count &&
                 a->seed_word == b->seed_word;
    for (size_t i = 0; alike && i < a->states.count; i++) {
        alike = states_are_alike(a->states.items[i], b->states.items[i]);
    }
    for (size_t i = 0; alike && i < a->nodes.count; i++) {
        alike = nodes_are_alike(a->nodes.items[i], b->nodes.items[i]);
    }
    return alike;
}

void ts_agent_drop_tasks(TsAgent *agent)
{
    const TsState *state = ts_agent_state(agent->brain, agent->memory);
    for (uint32_t depth = state ? state->depth + 1 : 0; depth-- > 0;) {
        for (uint32_t i = 0; i < state->path[depth]->body.count; i++) {
            ts_node_abort(agent, &state->path[depth]->body.items[i]);
        }
    }
}

/* Used files may repeat a name, so one within the same state is preferred. */
static const TsState *namesake(const TsBrain *brain, const TsState *state)
{
    const TsState *found = NULL;
    for (size_t i = 0; state->depth && *state->name && i < brain->states.count; i++) {
        const TsState *other = brain->states.items[i];
        if (ts_equal(other->name, state->name) &&
            (!found || ts_equal(ts_state_name(other->path[other->depth - 1]),
                                ts_state_name(state->path[state->depth - 1])))) {
            found = other;
        }
    }
    return found;
}

static const TsState *innermost_of(const TsState *state)
{
    while (state->initial) {
        state = state->initial;
    }
    return state;
}

static size_t count_of_kind(const TsBrain *brain, const TsNodeKind *kind)
{
    size_t count = 0;
    for (size_t i = 0; i < brain->nodes.count; i++) {
        count += brain->nodes.items[i]->kind == kind;
    }
    return count;
}

/* The node of the same kind and rank in `to`, where both have as many of that kind. */
static const TsNode *counterpart(const TsNode *node, const TsBrain *from, const TsBrain *to)
{
    size_t rank = 0;
    for (size_t i = 0; from->nodes.items[i] != node; i++) {
        rank += from->nodes.items[i]->kind == node->kind;
    }
    bool paired = count_of_kind(from, node->kind) == count_of_kind(to, node->kind);
    for (size_t i = 0; paired && i < to->nodes.count; i++) {
        if (to->nodes.items[i]->kind == node->kind && rank-- == 0) {
            return to->nodes.items[i];
        }
    }
    return NULL;
}

static void keep_what_lasts(TsBrainMemory *memory, const TsBrainMemory *old, const TsBrain *from,
                            const TsBrain *to)
{
    for (size_t i = 0; i < from->nodes.count; i++) {
        const TsNode *node = from->nodes.items[i];
        const TsNode *same =
            node->kind && node->kind->lasting_words ? counterpart(node, from, to) : NULL;
        if (same && same->children.count == node->children.count) {
            memcpy(&memory->words[same->lasting], &old->words[node->lasting],
                   node->kind->lasting_words * sizeof *old->words);
        }
    }
    if (to->seed_word) {
        memory->words[to->seed_word] = from->seed_word ? old->words[from->seed_word] : old->clock;
    }
}

void ts_memory_renew(TsBrainMemory *memory, const TsBrain *from, const TsBrain *to)
{
    const TsBrainMemory old = *memory;
    const TsState *was = from && to ? ts_agent_state(from, &old) : NULL;
    const TsState *kept = NULL;
    *memory = (TsBrainMemory){0};
    for (uint32_t depth = was ? was->depth : 0; depth > 0 && !kept; depth--) {
        kept = namesake(to, was->path[depth]);
    }
    if (was && !was->depth && to->states.count == 1) {
        kept = to->states.items[0];
    }
    if (!kept) {
        return;
    }
    const TsState *state = innermost_of(kept);
    *memory = (TsBrainMemory){state->index + 1, old.clock};
    for (uint32_t depth = 0; depth <= state->depth; depth++) {
        const TsState *now = state->path[depth];
        const TsState *then = depth ? namesake(from, now) : was->path[0];
        then = then && was->path[then->depth] == then ? then : NULL;
        memory->words[now->word] = then ? old.words[then->word] : old.clock;
        uint32_t before = then && then->came_from ? old.words[then->came_from] : 0;
        const TsState *back = before ? namesake(to, from->states.items[before - 1]) : NULL;
        if (back && now->came_from) {
            memory->words[now->came_from] = back->index + 1;
        }
    }
    keep_what_lasts(memory, &old, from, to);
}

void ts_watch_renew(TsWatch *watch, const TsBrain *to)
{
    if (!to || !ts_brains_are_alike(watch->brain, to)) {
        ts_watch_clear(watch);
        return;
    }
    watch->brain = to;
    for (size_t i = 0; i < watch->history.count; i++) {
        TsFiring *firing = &watch->history.items[i];
        firing->transition = (const TsTransition *)to->nodes.items[firing->transition->node.id - 1];
        firing->from = to->states.items[firing->from->index];
        firing->to = to->states.items[firing->to->index];
    }
}
