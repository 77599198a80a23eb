#include "sim/senses.h"

#include "sim/systems/systems.h"

/* Listed when first asked for in a step, so ten thousand guards share one search for the player. */
static const TsEntities *entities_tagged(TsWorld *world, int bit)
{
    TsEntities *list = &world->work->tagged[bit];
    if (!(world->work->listed_tags >> bit & 1)) {
        world->work->listed_tags |= UINT64_C(1) << bit;
        list->count = 0;
        TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_TAGS)) {
            if (COMPONENT(TsTags, TS_TAGS, entity)->names >> bit & 1) {
                ts_array_push(list, entity);
            }
        }
    }
    return list;
}

bool ts_has_clear_line(TsWorld *world, TsEntity from, TsEntity to)
{
    TsFilter filter = TS_FILTER_SIGHT;
    filter.self = from;
    TsHit hit;
    return !ts_space_ray(&world->work->space, &filter, ts_position(world, from),
                         ts_position(world, to), &hit) ||
           ts_entity_equal(hit.piece.entity, to);
}

static bool is_wanted(TsWorld *world, TsEntity seeker, TsEntity other, const TsSearch *search)
{
    if (search->cone > 0 && search->cone < 360) {
        TsVec way = ts_vec_sub(ts_position(world, other), ts_position(world, seeker));
        double off = ts_angle_wrap(ts_vec_angle(way) - COMPONENT(TsPose, TS_POSE, seeker)->aim);
        if (fabs(off) > search->cone / 2) {
            return false;
        }
    }
    return (!search->foes || ts_may_hit(world, seeker, other)) &&
           (!search->in_sight || ts_has_clear_line(world, seeker, other));
}

TsEntity ts_find_nearest(TsWorld *world, TsEntity seeker, const TsSearch *search)
{
    TsVec here = ts_position(world, seeker);
    TsEntity nearest = {0};
    double least = search->range > 0 ? search->range + TS_SLOP : INFINITY;
    for (uint64_t tags = search->tags; tags; tags &= tags - 1) {
        const TsEntities *list = entities_tagged(world, __builtin_ctzll(tags));
        for (size_t i = 0; i < list->count; i++) {
            TsEntity other = list->items[i];
            if (!ts_is_about(world, other) || ts_entity_equal(other, seeker)) {
                continue;
            }
            double distance = ts_vec_distance(ts_position(world, other), here);
            if (distance < least && is_wanted(world, seeker, other, search)) {
                least = distance;
                nearest = other;
            }
        }
    }
    return nearest;
}
