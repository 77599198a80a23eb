/* Players: their commands, the camera that follows them, and whether they have lost. */
#include "sim/systems/systems.h"

#define CAMERA_EASE 0.15 /* the share of its distance that the camera makes up in a step */
#define CAMERA_SLACK 0.3 /* how far off centre the players may get, as a share of the view */

static double axis(const TsCommand *command, TsStandardAction minus, TsStandardAction plus)
{
    return ts_clamp((command->actions[plus] - command->actions[minus]) / (double)TS_FULLY_PRESSED,
                    -1, 1);
}

static void obey(TsIntent *intent, const TsCommand *command, uint32_t held_before)
{
    for (uint32_t action = 0; action < TS_MOST_ACTIONS; action++) {
        intent->held |= (uint32_t)(command->actions[action] >= TS_FULLY_PRESSED / 2) << action;
    }
    intent->pressed |= intent->held & ~held_before;
    intent->move = (TsVec){axis(command, TS_ACTION_LEFT, TS_ACTION_RIGHT),
                           axis(command, TS_ACTION_UP, TS_ACTION_DOWN)};
    intent->aiming = command->aiming;
    intent->aim = command->aiming ? command->aim : 0;
}

static void seat_new_players(TsWorld *world)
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
    seat_new_players(world);
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_INTENT)) {
        TsIntent *intent = COMPONENT(TsIntent, TS_INTENT, entity);
        const TsPlayer *player = MAYBE(TsPlayer, TS_PLAYER, entity);
        uint32_t held_before = intent->held;
        /* A press during a hit-stop waits for its end. */
        *intent = (TsIntent){.pressed = intent->pressed};
        if (player && player->number && !ts_ecs_has(&world->ecs, entity, TS_DEAD)) {
            obey(intent, &world->work->commands->players[player->number - 1], held_before);
        }
    }
}

/* The middle of the living players, or else of all. False when there are none. */
static bool find_focus(const TsWorld *world, TsVec *focus)
{
    TsBox around = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int pass = 0; pass < 2 && around.min.x > around.max.x; pass++) {
        TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
            if (pass || !ts_ecs_has(&world->ecs, entity, TS_DEAD)) {
                around = ts_box_including(around, ts_position(world, entity));
            }
        }
    }
    if (around.min.x > around.max.x) {
        return false;
    }
    *focus = ts_box_centre(around);
    return true;
}

static double within(double centre, double size, double low, double high)
{
    return high - low > size ? ts_clamp(centre, low + size / 2, high - size / 2) : (low + high) / 2;
}

static TsVec within_map(const TsWorld *world, TsVec centre)
{
    TsBox bounds = world->content->bounds;
    const TsProject *project = world->content->project;
    if (world->content->map->infinite) {
        return centre;
    }
    return (TsVec){within(centre.x, project->width, bounds.min.x, bounds.max.x),
                   within(centre.y, project->height, bounds.min.y, bounds.max.y)};
}

void ts_place_camera(TsWorld *world)
{
    seat_new_players(world);
    TsVec focus = ts_box_centre(world->content->bounds);
    find_focus(world, &focus);
    ts_world_camera(world)->centre = within_map(world, focus);
}

static double ease(double centre, double focus, double size)
{
    double lag =
        ts_clamp((centre - focus) * (1 - CAMERA_EASE), -size * CAMERA_SLACK, size * CAMERA_SLACK);
    return fabs(lag) < 0.05 ? focus : focus + lag;
}

void ts_follow_players(TsWorld *world)
{
    TsVec *centre = &ts_world_camera(world)->centre;
    TsVec focus;
    if (find_focus(world, &focus)) {
        focus = within_map(world, focus);
        centre->x = ease(centre->x, focus.x, world->content->project->width);
        centre->y = ease(centre->y, focus.y, world->content->project->height);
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
