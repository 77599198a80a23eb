/* The camera: whom it follows and how, and what it does to players at the edge of the view. */
#include "sim/systems/systems.h"

#define SLACK 0.3       /* how far it may trail, as a share of the view */
#define AHEAD_EASE 0.04 /* the share of its way that the look-ahead goes in a step */
#define MOVING 10.0     /* px/s */

typedef struct Focus {
    TsVec place;
    TsEntity lone; /* the player, when there is just one to show */
    int living;
} Focus;

/* The middle of the living players, or else of all. */
static Focus find_focus(const TsWorld *world, TsCamera *camera)
{
    if (camera->directed) {
        const TsVec *position = MAYBE(TsVec, TS_POSITION, camera->subject);
        camera->spot = position ? *position : camera->spot;
        return (Focus){camera->spot};
    }
    Focus focus = {camera->anchor};
    TsBox around = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int pass = 0; pass < 2 && around.min.x > around.max.x; pass++) {
        TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
            if (pass || !ts_ecs_has(&world->ecs, entity, TS_DEAD)) {
                around = ts_box_including(around, ts_position(world, entity));
                focus.place = ts_box_centre(around);
                focus.living += !pass;
                focus.lone = focus.living > 1 ? (TsEntity){0} : entity;
            }
        }
    }
    return focus;
}

/* The smallest room around a place. Of two alike, it keeps the one that it has. */
static void choose_room(const TsWorld *world, TsCamera *camera, TsVec place)
{
    TsEntity best = {0};
    double least = INFINITY;
    TS_EACH (room, ts_ecs_holders(&world->ecs, TS_ROOM)) {
        TsBox box = ts_world_bounds(world, room);
        double area = ts_box_size(box).x * ts_box_size(box).y;
        if (ts_box_contains(box, place) &&
            (area < least || (area == least && ts_entity_equal(room, camera->room)))) {
            least = area;
            best = room;
        }
    }
    camera->sliding |= !ts_entity_equal(best, camera->room);
    camera->room = best;
}

static double within(double centre, double size, double low, double high)
{
    return high - low > size ? ts_clamp(centre, low + size / 2, high - size / 2) : (low + high) / 2;
}

static TsVec within_bounds(const TsWorld *world, const TsCamera *camera, TsVec centre)
{
    bool in_room = ts_ecs_has(&world->ecs, camera->room, TS_ROOM);
    if (!in_room && world->content->map->infinite) {
        return centre;
    }
    TsBox bounds = in_room ? ts_world_bounds(world, camera->room) : world->content->bounds;
    const TsProject *project = world->content->project;
    return (TsVec){within(centre.x, project->width, bounds.min.x, bounds.max.x),
                   within(centre.y, project->height, bounds.min.y, bounds.max.y)};
}

void ts_place_camera(TsWorld *world)
{
    TsCamera *camera = ts_world_camera(world);
    camera->anchor = ts_box_centre(world->content->bounds);
    camera->anchor = find_focus(world, camera).place;
    choose_room(world, camera, camera->anchor);
    camera->centre = within_bounds(world, camera, ts_vec_add(camera->anchor, camera->offset));
    camera->ahead = camera->heading = (TsVec){0, 0};
    camera->sliding = camera->cuts = false;
}

/* A side-view player's jumps are not a way that it is going. */
static void look_ahead(const TsWorld *world, TsCamera *camera, TsEntity lone)
{
    const TsBody *body = MAYBE(TsBody, TS_BODY, lone);
    TsVec velocity = body ? *COMPONENT(TsVec, TS_VELOCITY, lone) : (TsVec){0, 0};
    velocity.y = body && body->gravity > 0 ? 0 : velocity.y;
    if (!body || ts_vec_length(velocity) > MOVING) {
        camera->heading = ts_vec_unit(velocity);
    }
    TsVec goal = ts_vec_scale(camera->heading, camera->look_ahead);
    camera->ahead = ts_vec_distance(camera->ahead, goal) < 0.25
                        ? goal
                        : ts_vec_lerp(camera->ahead, goal, AHEAD_EASE);
}

static double ease(const TsCamera *camera, double centre, double goal, double size)
{
    double lag = (centre - goal) * camera->lag / (camera->lag + TS_STEP_SECONDS);
    lag = camera->sliding ? lag : ts_clamp(lag, -size * SLACK, size * SLACK);
    return fabs(lag) < 0.05 ? goal : goal + lag;
}

static void follow(TsWorld *world, TsCamera *camera, const Focus *focus)
{
    const TsProject *project = world->content->project;
    bool is_loose = focus->lone.generation;
    TsVec half = {is_loose ? camera->dead_width / 2 : 0, is_loose ? camera->dead_height / 2 : 0};
    camera->anchor.x = ts_clamp(camera->anchor.x, focus->place.x - half.x, focus->place.x + half.x);
    camera->anchor.y = ts_clamp(camera->anchor.y, focus->place.y - half.y, focus->place.y + half.y);
    look_ahead(world, camera, focus->lone);
    choose_room(world, camera, focus->place);

    TsVec scroll = camera->directed ? (TsVec){0, 0} : camera->scroll;
    TsVec scrolled = ts_vec_along(camera->centre, scroll, TS_STEP_SECONDS);
    TsVec goal = ts_vec_add(ts_vec_add(camera->anchor, camera->ahead), camera->offset);
    goal = within_bounds(
        world, camera,
        (TsVec){scroll.x != 0 ? scrolled.x : goal.x, scroll.y != 0 ? scrolled.y : goal.y});
    TsVec *centre = &camera->centre;
    centre->x = scroll.x != 0 && !camera->sliding ? goal.x
                                                  : ease(camera, centre->x, goal.x, project->width);
    centre->y = scroll.y != 0 && !camera->sliding
                    ? goal.y
                    : ease(camera, centre->y, goal.y, project->height);
    camera->sliding &=
        ts_vec_distance(*centre, goal) > 1 + ts_vec_length(scroll) * TS_STEP_SECONDS &&
        (!ts_box_contains(ts_world_view(world), focus->place) ||
         fabs(centre->x - goal.x) > project->width * SLACK ||
         fabs(centre->y - goal.y) > project->height * SLACK || !ts_vec_is_zero(scroll));
}

/* The push that keeps a player from getting further out of the view than it was a step ago. */
static double push_back(double low, double high, double view_low, double view_high, double drift)
{
    if (low < view_low) {
        return ts_min(view_low - low, ts_max(-drift, 0));
    }
    return high > view_high ? ts_max(view_high - high, ts_min(-drift, 0)) : 0;
}

static void confine(TsWorld *world, const TsCamera *camera, TsEntity player, TsVec moved)
{
    TsBox view = ts_world_view(world);
    TsBox box = ts_world_bounds(world, player);
    TsVec drift = ts_vec_along(camera->carries ? (TsVec){0, 0} : ts_vec_scale(moved, -1),
                               *COMPONENT(TsVec, TS_VELOCITY, player), TS_STEP_SECONDS);
    bool falls = COMPONENT(TsBody, TS_BODY, player)->gravity > 0;
    TsVec push = {push_back(box.min.x, box.max.x, view.min.x, view.max.x, drift.x),
                  falls ? 0 : push_back(box.min.y, box.max.y, view.min.y, view.max.y, drift.y)};
    if (!ts_vec_is_zero(push)) {
        ts_shove_body(world, player, push);
    }
    box = ts_world_bounds(world, player);
    if ((moved.x > 0 && box.max.x < view.min.x) || (moved.x < 0 && box.min.x > view.max.x) ||
        (moved.y > 0 && box.max.y < view.min.y) || (moved.y < 0 && box.min.y > view.max.y)) {
        ts_perish(world, player);
    }
}

static void move_home(TsWorld *world, TsEntity entity, TsVec moved)
{
    TsVec *home = &COMPONENT(TsIdentity, TS_IDENTITY, entity)->home;
    *home = ts_vec_add(*home, moved);
}

/* Players are left to `camera.carries`, and children to their parents. */
static void carry_along(TsWorld *world, TsVec moved)
{
    TsEcsMask exempt = TS_BIT(TS_ASLEEP) | TS_BIT(TS_PLAYER) | TS_BIT(TS_PARENT);
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_CARRIED)) {
        if (!(ts_ecs_mask(&world->ecs, entity) & exempt)) {
            TsVec *position = COMPONENT(TsVec, TS_POSITION, entity);
            *position = ts_vec_add(*position, moved);
            move_home(world, entity, moved);
        }
    }
}

static void herd_players(TsWorld *world, const TsCamera *camera, const Focus *focus, TsVec moved)
{
    TS_EACH (player, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        if (!ts_ecs_has(&world->ecs, player, TS_BODY)) {
            continue;
        }
        if (camera->carries && !ts_vec_is_zero(moved)) {
            ts_shove_body(world, player, moved);
            move_home(world, player, moved);
        }
        if (camera->confines && (focus->living > 1 || !ts_vec_is_zero(camera->scroll)) &&
            ts_is_about(world, player)) {
            confine(world, camera, player, moved);
        }
    }
}

static void shake(TsWorld *world, TsCamera *camera)
{
    TsRandom *random = &ts_world_game(world)->cosmetic;
    camera->shaken = (TsVec){0, 0};
    if (camera->shake_left > 0) {
        double reach = camera->shake * camera->shake_left-- / camera->shake_ticks;
        camera->shaken = ts_vec_scale(ts_vec_from_angle(ts_random_between(random, 0, 360)), reach);
    }
}

void ts_move_camera(TsWorld *world)
{
    TsCamera *camera = ts_world_camera(world);
    shake(world, camera);
    if (camera->cuts && !camera->carries) {
        ts_place_camera(world);
        return;
    }
    if (ts_world_talk(world)->pauses && !camera->directed && !ts_vec_is_zero(camera->scroll)) {
        return;
    }
    Focus focus = find_focus(world, camera);
    TsVec before = camera->centre;
    camera->cuts = false;
    follow(world, camera, &focus);
    if (!camera->directed && !camera->sliding && !ts_world_talk(world)->pauses) {
        TsVec moved = {camera->scroll.x != 0 ? camera->centre.x - before.x : 0,
                       camera->scroll.y != 0 ? camera->centre.y - before.y : 0};
        herd_players(world, camera, &focus, moved);
        if (!ts_vec_is_zero(moved) &&
            (camera->carries || ts_ecs_holders(&world->ecs, TS_CARRIED).count)) {
            carry_along(world, moved);
            ts_place_children(world);
        }
    }
}
