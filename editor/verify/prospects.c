/* Gathers the actors, and follows their brains. */
#include "editor/verify/prospects_parts.h"

typedef struct Outcome {
    bool may_succeed, may_fail;
} Outcome;

static Outcome visit(TsAct act, const TsNode *node);

static Outcome inverse(Outcome outcome)
{
    return (Outcome){outcome.may_fail, outcome.may_succeed};
}

/* A selector is a sequence that goes on while its children fail. */
static Outcome visit_in_turn(TsAct act, TsNodes nodes, bool selects)
{
    Outcome all = {.may_succeed = true};
    for (uint32_t i = 0; all.may_succeed && i < nodes.count; i++) {
        Outcome one = visit(act, &nodes.items[i]);
        one = selects ? inverse(one) : one;
        all = (Outcome){one.may_succeed, all.may_fail || one.may_fail};
    }
    return selects ? inverse(all) : all;
}

static void visit_each(TsAct act, TsNodes nodes)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        visit(act, &nodes.items[i]);
    }
}

static Outcome visit_children(TsAct act, const TsNode *node)
{
    static const struct {
        const char *name;
        bool selects, inverts;
    } EXACT[] = {{"sequence"},
                 {"and"},
                 {"use"},
                 {"selector", true},
                 {"or", true},
                 {"reactive-selector", true},
                 {"not", true, true},
                 {"invert", false, true}};
    static const char *const IN_TURN[] = {"when", "weighted", "repeat", "try", "timeout", "option"};
    const char *name = node->kind->schema.name;
    for (size_t i = 0; i < TS_COUNT(EXACT); i++) {
        if (ts_equal(name, EXACT[i].name)) {
            Outcome outcome = visit_in_turn(act, node->children, EXACT[i].selects);
            return EXACT[i].inverts ? inverse(outcome) : outcome;
        }
    }
    bool is_in_turn = false;
    for (size_t i = 0; i < TS_COUNT(IN_TURN); i++) {
        is_in_turn |= ts_equal(name, IN_TURN[i]);
    }
    if (is_in_turn) {
        visit_in_turn(act, node->children, false);
    } else {
        visit_each(act, node->children);
    }
    return (Outcome){true, true};
}

static Outcome visit(TsAct act, const TsNode *node)
{
    const char *name = node->kind->schema.name;
    if (ts_equal(name, "if") || ts_equal(name, "option")) {
        TsRange test = ts_prospects_field(act, node, ts_equal(name, "if") ? "test" : "if");
        if (!ts_range_may_hold(test)) {
            ts_prospects_blame(act, node);
        }
        if (!ts_range_may_hold(test) || !node->kind->children) {
            return (Outcome){ts_range_may_hold(test), ts_range_may_fail(test)};
        }
    }
    if (node->kind->hear && !ts_prospects_may_hear(act, node->settings)) {
        return (Outcome){false, false};
    }
    ts_prospects_perform(act, node);
    return visit_children(act, node);
}

void ts_prospects_reach(TsAct act, const TsState *state)
{
    for (size_t i = 0; i < act.actor->states.count; i++) {
        state = act.actor->states.items[i] == state ? NULL : state;
    }
    if (state) {
        ts_array_push(&act.actor->states, state);
        act.prospects->has_grown = true;
        ts_prospects_reach(act, state->depth ? state->path[state->depth - 1] : NULL);
        ts_prospects_reach(act, state->initial);
    }
}

static void visit_transitions(TsAct act, TsTransitions transitions)
{
    for (uint32_t i = 0; i < transitions.count; i++) {
        const TsTransition *transition = &transitions.items[i];
        if (ts_prospects_may_hear(act, transition->node.settings) &&
            visit_in_turn(act, transition->node.children, false).may_succeed) {
            visit_each(act, transition->actions);
            ts_prospects_reach(act, transition->to);
        }
    }
}

static void visit_state(TsAct act, const TsState *state)
{
    const TsBrain *brain = ts_archetype_brain(act.prospects->content, act.actor->archetype);
    visit_each(act, state->enter);
    visit_each(act, state->body);
    visit_each(act, state->exit);
    visit_transitions(act, state->transitions);
    visit_transitions(act, state->from_any);
    for (size_t i = 0; i < brain->listeners.count; i++) {
        const TsDuty *listener = &brain->listeners.items[i];
        if (listener->state == state && listener->node->children.count) {
            visit(act, listener->node);
        }
    }
}

static bool is_door(const TsContent *content, const TsArchetype *archetype)
{
    const TsBody *body = ts_archetype_get(content, archetype, TS_BODY);
    const TsBrain *brain = ts_archetype_brain(content, archetype);
    bool can_open = false;
    if (body && brain && body->solid && body->kind == TS_BODY_STATIC) {
        for (size_t i = 0; i < brain->nodes.count; i++) {
            can_open |= ts_node_may_open(brain->nodes.items[i]);
        }
    }
    return can_open;
}

static void add_actor(TsProspects *self, const TsArchetype *archetype, uint32_t object)
{
    const TsContent *content = self->content;
    bool door = object && is_door(content, archetype);
    if (!archetype || (!door && ts_index_find(&self->cast, archetype->index))) {
        return;
    }
    if (!door) {
        ts_index_set(&self->cast, archetype->index, 0);
    }
    TsActor *actor = TS_NEW(TsActor);
    *actor = (TsActor){archetype, object, door};
    ts_array_push(&self->actors, actor);
    self->has_grown = true;
    const TsTags *tags = ts_archetype_get(content, archetype, TS_TAGS);
    self->tags |= tags ? tags->names : 0;
    const TsValues *starts = ts_archetype_get(content, archetype, TS_VARIABLES);
    for (size_t i = 0; i < archetype->variables.count; i++) {
        ts_ranges_widen(&self->values, archetype->variables.items[i]->key,
                        ts_range_of(starts->slots[i]));
    }
}

void ts_prospects_summon(TsAct act, TsReferent referent, TsRange names)
{
    const TsContent *content = act.prospects->content;
    bool is_known = ts_range_is_known(names);
    if (referent != TS_REFERS_TO_PREFAB && referent != TS_REFERS_TO_DIALOGUE) {
        return;
    }
    for (size_t i = 0; i < (is_known ? 1 : content->names.texts.count); i++) {
        TsName name = is_known ? (TsName)names.least
                               : ts_names_find(&content->names, content->names.texts.items[i]);
        const TsDialogue *dialogue = ts_content_dialogue(content, name);
        if (referent == TS_REFERS_TO_PREFAB) {
            add_actor(act.prospects, ts_content_prefab(content, name), 0);
        } else if (dialogue) {
            ts_prospects_reach(act, dialogue->brain->states.items[0]);
        }
    }
}

static void take_turn(TsAct act)
{
    const TsContent *content = act.prospects->content;
    const TsArchetype *archetype = act.actor->archetype;
    const TsEmitter *emitter = ts_archetype_get(content, archetype, TS_EMITTER);
    const TsBrain *brain = ts_archetype_brain(content, archetype);
    ts_prospects_summon(act, TS_REFERS_TO_PREFAB,
                        ts_range_of(emitter ? emitter->volley.prefab : 0));
    for (uint32_t i = 0; i < archetype->child_count; i++) {
        ts_prospects_summon(act, TS_REFERS_TO_PREFAB, ts_range_of(archetype->children[i].prefab));
    }
    act.actor->lack = (TsLack){0};
    act.actor->opens |= ts_prospects_is_forced(act);
    ts_prospects_reach(act, brain ? brain->states.items[0] : NULL);
    for (size_t i = 0; i < act.actor->states.count; i++) {
        visit_state(act, act.actor->states.items[i]);
    }
}

TsProspects *ts_prospects_new(TsContent *content, const TsBaggage *baggage)
{
    TsProspects *self = TS_NEW(TsProspects);
    self->content = content;
    ts_ranges_widen_all(&self->values, &baggage->values);
    for (size_t i = 0; i < content->globals.count; i++) {
        ts_ranges_widen(&self->values, content->globals.items[i]->key,
                        ts_range_of(content->global_starts[i]));
    }
    for (size_t i = 0; i < content->placements.count; i++) {
        const TsPlacement *placement = &content->placements.items[i];
        add_actor(self, content->archetypes.items[placement->archetype], placement->object);
    }
    for (size_t i = 0; i < baggage->players.entries.count; i++) {
        add_actor(self,
                  ts_content_load_prefab(content, baggage->players.entries.items[i].key, NULL), 0);
    }
    while (self->has_grown) {
        self->has_grown = false;
        for (size_t i = 0; i < self->actors.count; i++) {
            take_turn((TsAct){self, self->actors.items[i]});
        }
    }
    return self;
}

static bool pack_variables(const TsProspects *self, const TsVariables *variables,
                           TsBaggage *baggage)
{
    bool has_grown = false;
    for (size_t i = 0; i < variables->count; i++) {
        const TsVariable *variable = variables->items[i];
        if (variable->scope != TS_SCOPE_MAP && variable->on_leave != TS_RESET_START) {
            has_grown |= ts_ranges_widen(&baggage->values, variable->key,
                                         self->changes_anything
                                             ? TS_ANY_VALUE
                                             : ts_ranges_get(&self->values, variable->key));
        }
    }
    return has_grown;
}

bool ts_prospects_pack(const TsProspects *self, TsBaggage *baggage)
{
    bool has_grown = pack_variables(self, &self->content->globals, baggage);
    for (size_t i = 0; i < self->actors.count; i++) {
        const TsArchetype *archetype = self->actors.items[i]->archetype;
        if (archetype->mask & TS_BIT(TS_PLAYER)) {
            const char *prefab = ts_names_text(&self->content->names, archetype->prefab);
            has_grown |= pack_variables(self, &archetype->variables, baggage);
            has_grown |= !ts_table_find(&baggage->players, prefab);
            ts_table_set(&baggage->players, prefab, NULL);
        }
    }
    return has_grown;
}

void ts_prospects_free(TsProspects *self)
{
    for (size_t i = 0; i < self->actors.count; i++) {
        ts_ranges_free(&self->actors.items[i]->changes);
        ts_array_free(&self->actors.items[i]->states);
        free(self->actors.items[i]);
    }
    ts_array_free(&self->actors);
    ts_array_free(&self->ways_out);
    ts_index_free(&self->cast);
    ts_index_free(&self->signals);
    ts_ranges_free(&self->values);
    ts_ranges_free(&self->imposed);
    free(self);
}

void ts_baggage_free(TsBaggage *baggage)
{
    ts_ranges_free(&baggage->values);
    ts_table_free(&baggage->players, NULL);
}
