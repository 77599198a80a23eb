#include "sim/bot.h"

#include "sim/systems/systems.h"

enum { BOT_STREAM = 100 };

static void start(TsBot *bot, const TsWorld *world, const TsArchetype *archetype)
{
    const TsValues *values = ts_archetype_get(world->content, archetype, TS_VARIABLES);
    ts_bot_free(bot);
    bot->copy = ts_world_clone(world);
    bot->values = values ? *values : (TsValues){0};
    bot->dice =
        ts_random_seeded(ts_world_game(world)->random.state, BOT_STREAM + (uint64_t)bot->seat);
}

/* In the copy, the player has the bot's mind, and its variables beside its own. */
static void possess(TsBot *bot, TsEntity player, const TsArchetype *archetype)
{
    TsWorld *world = bot->copy;
    const TsVariables *own = &ts_archetype_of(world, player)->variables;
    for (size_t i = 0; i < archetype->variables.count; i++) {
        const TsVariable *real = ts_variables_find(own, archetype->variables.items[i]->field.name);
        if (real) {
            bot->values.slots[i] = COMPONENT(TsValues, TS_VARIABLES, player)->slots[real->slot];
        }
    }
    COMPONENT(TsIdentity, TS_IDENTITY, player)->archetype = archetype->index;
    ts_drop_modifiers(world, player);
    ts_ecs_add(&world->ecs, player, TS_VARIABLES, &bot->values);
    ts_ecs_add(&world->ecs, player, TS_TARGET, &bot->target);
    ts_ecs_add(&world->ecs, player, TS_ROUTE, &bot->route);
    *COMPONENT(TsIntent, TS_INTENT, player) = (TsIntent){0};
    ts_world_game(world)->random = bot->dice;
}

static void swap_navigation(TsBot *bot)
{
    TsNavigation other = bot->navigation;
    bot->navigation = bot->copy->navigation;
    bot->copy->navigation = other;
}

/* `last` is the workspace of the step that the real world has just taken, or NULL. */
static void think(TsBot *bot, TsEntity player, const TsBrain *brain, const TsWorkspace *last)
{
    TsWorld *world = bot->copy;
    ts_survey_space(world);
    ts_age_searches(world);
    ts_watch_target(world, player);
    TsAgent agent;
    for (size_t i = 0; last && i < last->events.count; i++) {
        if (ts_entity_equal(last->events.items[i].listener, player)) {
            ts_agent_begin(&agent, world, player, brain, &bot->memory);
            ts_agent_hear(&agent, &last->events.items[i].event);
        }
    }
    ts_agent_begin(&agent, world, player, brain, &bot->memory);
    ts_agent_think(&agent);
    bot->target = *COMPONENT(TsTarget, TS_TARGET, player);
    bot->route = *COMPONENT(TsRoute, TS_ROUTE, player);
    bot->values = *COMPONENT(TsValues, TS_VARIABLES, player);
    bot->dice = ts_world_game(world)->random;
}

static uint8_t share(double part)
{
    return (uint8_t)ts_floor(ts_clamp(part, 0, 1) * TS_FULLY_PRESSED + 0.5);
}

static TsCommand command_of(const TsIntent *intent, const TsTalk *talk)
{
    TsCommand command = {{[TS_ACTION_LEFT] = share(-intent->move.x),
                          [TS_ACTION_RIGHT] = share(intent->move.x),
                          [TS_ACTION_UP] = share(-intent->move.y),
                          [TS_ACTION_DOWN] = share(intent->move.y)},
                         intent->aiming,
                         (int16_t)(intent->aiming ? ts_floor(intent->aim + 0.5) : 0),
                         talk->kind && talk->answered,
                         talk->kind && talk->answered ? talk->answer : 0};
    for (uint32_t action = 0; action < TS_MOST_ACTIONS; action++) {
        command.actions[action] =
            intent->held >> action & 1 ? TS_FULLY_PRESSED : command.actions[action];
    }
    return command;
}

TsCommand ts_bot_command(TsBot *bot, const TsWorld *world, TsReport *report)
{
    const TsArchetype *archetype = world->content->bots[bot->seat];
    TsEntity player = ts_world_player(world, bot->seat + 1);
    if (!archetype || !player.generation) {
        return (TsCommand){0};
    }
    if (!bot->copy || bot->copy->content != world->content ||
        bot->tick != ts_world_game(world)->tick) {
        start(bot, world, archetype);
    }
    bot->tick = ts_world_game(world)->tick + 1;
    ts_world_copy(bot->copy, world);
    ts_world_prepare(bot->copy, NULL, report);
    possess(bot, player, archetype);
    ts_ecs_defer(&bot->copy->ecs);
    swap_navigation(bot);
    think(bot, player, ts_archetype_brain(world->content, archetype), world->work);
    swap_navigation(bot);
    /* A plain line leaves nothing to decide, so every bot reads on. */
    if (ts_world_talk(bot->copy)->kind == TS_LINE_SAY) {
        ts_answer(bot->copy, 0);
    }
    TsCommand command =
        command_of(ts_ecs_at(&bot->copy->ecs, player, TS_INTENT), ts_world_talk(bot->copy));
    ts_ecs_flush(&bot->copy->ecs);
    return command;
}

void ts_bot_free(TsBot *bot)
{
    ts_world_free(bot->copy);
    ts_navigation_free(&bot->navigation);
    *bot = (TsBot){bot->seat};
}
