/* Runs single nodes: their expressions, their end, and what a watch learns of them. */
#include "brain/agent.h"

const TsSchema *ts_node_schema(const TsNode *node)
{
    return node->kind ? &node->kind->schema : &TS_TRANSITION_SCHEMA;
}

const TsPlace *ts_node_place(const TsNode *node)
{
    const TsSchema *schema = ts_node_schema(node);
    return schema->field_count && schema->fields[0].type == TS_FIELD_PLACE
               ? (const TsPlace *)((const char *)node->settings + schema->fields[0].offset)
               : NULL;
}

void ts_node_end(TsAgent *agent, const TsNode *node)
{
    for (uint32_t i = 0; i < node->children.count; i++) {
        ts_node_abort(agent, &node->children.items[i]);
    }
    if (node->kind->exit) {
        node->kind->exit(agent, node);
    }
    for (uint32_t i = 0; i < node->words; i++) {
        agent->memory->words[node->word + i] = 0;
    }
}

void ts_node_abort(TsAgent *agent, const TsNode *node)
{
    if (ts_node_is_starting(agent, node)) {
        return;
    }
    ts_node_end(agent, node);
    if (agent->watch) {
        ts_watch_result(agent->watch, agent->brain, node)->status = TS_FAILURE;
        ts_explain(agent, node, _("aborted"));
    }
}

TsStatus ts_node_run_in_turn(TsAgent *agent, const TsNode *node, uint32_t *next, TsStatus going_on)
{
    TsStatus status = going_on;
    const TsNode *child = NULL;
    for (; *next < node->children.count; ++*next) {
        child = &node->children.items[*next];
        status = ts_node_run(agent, child);
        if (status != going_on) {
            break;
        }
    }
    if (agent->watch && child) {
        ts_explain_by(agent, node, child);
    }
    return status;
}

static const void *bind(const TsAgent *agent, const TsNode *node, TsRandom *dice,
                        TsSettingsRoom *room)
{
    if (!node->bindings) {
        return node->settings;
    }
    memcpy(room, node->settings, ts_node_schema(node)->size);
    for (const TsBoundField *binding = node->bindings; binding; binding = binding->next) {
        if (agent->watch && binding->field->type == TS_FIELD_BOOL) {
            TsBuffer reason = {0};
            ts_expression_explain(&binding->expression, agent, *dice, &reason);
            ts_explain(agent, node, "%s", ts_buffer_text(&reason));
            ts_buffer_free(&reason);
        }
        ts_field_put(binding->field, room, ts_expression_run(&binding->expression, agent, dice));
    }
    return room;
}

const void *ts_node_settings(const TsAgent *agent, const TsNode *node, TsSettingsRoom *room)
{
    return bind(agent, node, agent->dice, room);
}

const void *ts_node_settings_since(const TsAgent *agent, const TsNode *node, uint32_t since,
                                   TsSettingsRoom *room)
{
    uint64_t seed = node->is_cosmetic ? 0 : agent->memory->words[agent->brain->seed_word];
    TsRandom dice = ts_random_seeded(seed << 32 | since, node->id);
    return bind(agent, node, &dice, room);
}

/* A task throws its dice once, so that `wait random(1, 3)` means what it says. */
static TsStatus run_bound(TsAgent *agent, const TsNode *node)
{
    TsSettingsRoom room;
    TsNode bound = *node;
    TsRandom *dice = node->is_cosmetic ? agent->cosmetic_dice : agent->dice;
    if (node->has_dice) {
        uint32_t *since = &agent->memory->words[node->word + node->words - 1];
        *since = ts_node_is_starting(agent, node) ? (uint32_t)ts_random_next(dice) : *since;
        bound.settings = ts_node_settings_since(agent, node, *since, &room);
    } else {
        bound.settings = bind(agent, node, dice, &room);
    }
    return ts_node_tick(agent, &bound);
}

static TsStatus run_if_able(TsAgent *agent, const TsNode *node)
{
    TsComponentSet missing = node->kind->needs & agent->lacks;
    if (!missing) {
        return run_bound(agent, node);
    }
    TS_EXPLAIN(agent, node, _("needs the component \"%s\""),
               agent->brain->registry->components[__builtin_ctzll(missing)]->schema.name);
    return TS_FAILURE;
}

TsStatus ts_node_run_with_care(TsAgent *agent, const TsNode *node)
{
    if (!agent->watch) {
        return run_if_able(agent, node);
    }
    TsNodeResult *result = ts_watch_result(agent->watch, agent->brain, node);
    TsNodeResult last = *result;
    bool is_starting = ts_node_is_starting(agent, node);
    *result = (TsNodeResult){true, .clock = agent->memory->clock};
    TsSite site = {node->file, node->place};
    if (node->role != TS_NODE_CONDITION && is_starting) {
        ts_watch_pass(agent->watch, site);
    }
    TsStatus status = result->status = run_if_able(agent, node);
    result->gave_up = status == TS_FAILURE && !is_starting;
    if (node->role == TS_NODE_CONDITION && status == TS_SUCCESS) {
        ts_watch_pass(agent->watch, site);
    }
    /* A task that is started anew as soon as it fails would never be seen to fail. */
    if (status == TS_RUNNING && is_starting && last.gave_up && result->clock - last.clock <= 1) {
        *result = last;
    }
    return status;
}
