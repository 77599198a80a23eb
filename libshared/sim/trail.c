#include "sim/trail.h"

#include "map/map.h"
#include "sim/values.h"
#include "sim/workspace.h"

/* What others than the players may add to the marks: so many at once, and so many for each step. */
enum { SPARE_MARKS = 4096, MARKS_FOR_A_STEP = 4 };

static void mark_entity(TsTrail *trail, const TsWorld *world, TsMark mark)
{
    const TsPlayer *player = MAYBE(TsPlayer, TS_PLAYER, mark.entity);
    TsName name = COMPONENT(TsIdentity, TS_IDENTITY, mark.entity)->name;
    if (!player && trail->marks.count >= SPARE_MARKS + MARKS_FOR_A_STEP * (size_t)trail->tick) {
        return;
    }
    mark.tick = trail->tick;
    mark.player = player ? player->number : 0;
    mark.who = ts_names_add(
        &trail->names, ts_names_text(&world->content->names,
                                     name ? name : ts_archetype_of(world, mark.entity)->prefab));
    mark.at = ts_box_centre(ts_world_bounds(world, mark.entity));
    ts_array_push(&trail->marks, mark);
}

static void compare(TsTrail *trail, const TsWorld *world, TsEntity entity, TsNoted before,
                    TsNoted now)
{
    if (now.health < before.health) {
        mark_entity(trail, world,
                    (TsMark){now.health > 0 ? TS_MARK_DAMAGE : TS_MARK_DEATH, .entity = entity,
                             .amount = before.health - now.health});
    }
    if (now.state != before.state && *now.state) {
        mark_entity(trail, world,
                    (TsMark){TS_MARK_STATE, .entity = entity,
                             .what = ts_names_add(&trail->names, now.state),
                             ts_names_add(&trail->names, before.state)});
    }
}

static void note_entity(TsTrail *trail, const TsWorld *world, TsEntity entity, bool compares)
{
    const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
    TsNoted now = {entity.generation, ts_world_state(world, entity), health ? health->current : 0};
    while (trail->noted.count <= entity.index) {
        ts_array_push(&trail->noted, (TsNoted){0});
    }
    TsNoted before = trail->noted.items[entity.index];
    trail->noted.items[entity.index] = now;
    if (compares && before.generation == entity.generation) {
        compare(trail, world, entity, before, now);
    }
}

static void note_footprint(TsTrail *trail, const TsWorld *world, TsEntity entity, bool is_anew)
{
    int32_t number = COMPONENT(TsPlayer, TS_PLAYER, entity)->number;
    if (number < 1 || number > TS_MOST_PLAYERS) {
        return;
    }
    TsFootprint *last = &trail->last[number - 1];
    TsVec at = ts_box_centre(ts_world_bounds(world, entity));
    TsFootprint print = {trail->tick, (float)at.x, (float)at.y, (uint8_t)number, !last->player};
    bool is_dead = ts_ecs_has(&world->ecs, entity, TS_DEAD);
    if (is_anew && (print.is_first ? !is_dead : print.x != last->x || print.y != last->y)) {
        ts_array_push(&trail->footprints, print);
    }
    *last = is_dead ? (TsFootprint){0} : print;
}

/* True for a map that the players have just come to. */
static bool note_map(TsTrail *trail, const TsWorld *world)
{
    int32_t arrived = ts_world_game(world)->arrived;
    if (trail->marks.count && (!arrived || arrived + 1 != trail->tick)) {
        return false;
    }
    TsName path = ts_names_add(&trail->names, world->content->map->file->path);
    TsName state = ts_names_add(&trail->names, ts_world_state(world, ts_world_player(world, 1)));
    ts_array_push(&trail->marks, (TsMark){TS_MARK_MAP, trail->tick, .what = path, state});
    memset(trail->last, 0, sizeof trail->last);
    return true;
}

void ts_trail_note(TsTrail *trail, const TsWorld *world)
{
    const TsGame *game = ts_world_game(world);
    bool is_anew = game->tick != trail->tick || !trail->marks.count;
    trail->tick = game->tick;
    bool compares = is_anew && !note_map(trail, world);
    if (!compares) {
        trail->noted.count = 0;
    }
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_BRAIN)) {
        note_entity(trail, world, entity, compares);
    }
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_HEALTH)) {
        if (!ts_ecs_has(&world->ecs, entity, TS_BRAIN)) {
            note_entity(trail, world, entity, compares);
        }
    }
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        note_footprint(trail, world, entity, is_anew);
    }
    if (is_anew && game->outcome != TS_PLAYING) {
        TsName outcome = ts_names_add(&trail->names, ts_outcome_name(game->outcome));
        ts_array_push(&trail->marks, (TsMark){TS_MARK_OUTCOME, trail->tick, .what = outcome});
    }
}

void ts_trail_cut(TsTrail *trail, int32_t tick)
{
    while (trail->footprints.count &&
           trail->footprints.items[trail->footprints.count - 1].tick > tick) {
        trail->footprints.count--;
    }
    while (trail->marks.count && trail->marks.items[trail->marks.count - 1].tick > tick) {
        trail->marks.count--;
    }
    trail->tick = tick < 0 ? 0 : tick < trail->tick ? tick : trail->tick;
}

void ts_trail_copy(TsTrail *to, const TsTrail *from)
{
    ts_trail_free(to);
    ts_array_copy(&to->footprints, &from->footprints);
    ts_array_copy(&to->marks, &from->marks);
    for (size_t i = 0; i < from->names.texts.count; i++) {
        ts_names_add(&to->names, from->names.texts.items[i]);
    }
    to->tick = from->tick;
}

void ts_trail_free(TsTrail *trail)
{
    ts_array_free(&trail->footprints);
    ts_array_free(&trail->marks);
    ts_array_free(&trail->noted);
    ts_names_free(&trail->names);
    *trail = (TsTrail){0};
}

const TsMark *ts_trail_last(const TsTrail *trail, TsMarkKind kind, int32_t tick)
{
    for (size_t i = trail->marks.count; i-- > 0;) {
        if (trail->marks.items[i].kind == kind && trail->marks.items[i].tick <= tick) {
            return &trail->marks.items[i];
        }
    }
    return NULL;
}

size_t ts_trail_deaths(const TsTrail *trail, size_t from)
{
    size_t deaths = 0;
    for (size_t i = from; i < trail->marks.count; i++) {
        deaths += trail->marks.items[i].kind == TS_MARK_DEATH && trail->marks.items[i].player;
    }
    return deaths;
}
