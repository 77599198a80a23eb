/* Players: their commands, and whether they have lost. */
#include "sim/systems/systems.h"

static double axis(const TsCommand *command, TsStandardAction minus, TsStandardAction plus)
{
    return ts_clamp((command->actions[plus] - command->actions[minus]) / (double)TS_FULLY_PRESSED,
                    -1, 1);
}

static uint32_t held_in(const TsCommand *command)
{
    uint32_t held = 0;
    for (uint32_t action = 0; action < TS_MOST_ACTIONS; action++) {
        held |= (uint32_t)(command->actions[action] >= TS_FULLY_PRESSED / 2) << action;
    }
    return held;
}

/* A fresh `interact` passes a plain line too, so that a run typed by hand can. */
static void attend(TsWorld *world, TsPlayer *player, const TsCommand *command, uint32_t held_before)
{
    uint32_t fresh = held_in(command) & ~held_before & ~player->muted;
    if (fresh >> TS_ACTION_INTERACT & 1 && ts_world_talk(world)->kind == TS_LINE_SAY) {
        ts_answer(world, 0);
    }
    player->muted = held_in(command);
}

static void obey(TsIntent *intent, TsPlayer *player, const TsCommand *command, uint32_t held_before)
{
    player->muted &= held_in(command);
    intent->held = held_in(command) & ~player->muted;
    intent->pressed |= intent->held & ~held_before;
    intent->move = (TsVec){axis(command, TS_ACTION_LEFT, TS_ACTION_RIGHT),
                           axis(command, TS_ACTION_UP, TS_ACTION_DOWN)};
    intent->aiming = command->aiming;
    intent->aim = command->aiming ? command->aim : 0;
}

void ts_seat_players(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        TsPlayer *player = COMPONENT(TsPlayer, TS_PLAYER, entity);
        for (int number = 1; !player->number && number <= TS_MOST_PLAYERS; number++) {
            player->number = ts_world_player(world, number).generation ? 0 : number;
        }
    }
}

void ts_read_commands(TsWorld *world)
{
    ts_seat_players(world);
    const TsCommand *commands = world->work->commands->players;
    bool is_talking = ts_world_talk(world)->pauses || ts_world_awaits_answer(world);
    for (size_t i = 0; i < TS_MOST_PLAYERS; i++) {
        if (commands[i].answers) {
            ts_answer(world, commands[i].answer);
        }
    }
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_INTENT)) {
        TsIntent *intent = COMPONENT(TsIntent, TS_INTENT, entity);
        TsPlayer *player = MAYBE(TsPlayer, TS_PLAYER, entity);
        uint32_t held_before = intent->held;
        /* A press during a hit-stop waits for its end. */
        *intent = (TsIntent){.pressed = intent->pressed};
        if (player && player->number && is_talking) {
            attend(world, player, &commands[player->number - 1], held_before);
        } else if (player && player->number && !ts_ecs_has(&world->ecs, entity, TS_DEAD)) {
            obey(intent, player, &commands[player->number - 1], held_before);
        }
    }
}

void ts_judge_outcome(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        if (!ts_ecs_has(&world->ecs, entity, TS_DEAD) ||
            COMPONENT(TsHealth, TS_HEALTH, entity)->respawn > 0) {
            return;
        }
    }
    TsGame *game = ts_world_game(world);
    game->outcome = game->outcome == TS_PLAYING ? TS_LOST : game->outcome;
}
