#include "sim/senses.h"

#include "sim/systems/systems.h"

/* Listed when first asked for in a step, so ten thousand guards share one search for the player. */
TsEcsRows ts_entities_tagged(TsWorld *world, int bit)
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
    return (TsEcsRows){list->items, (uint32_t)list->count};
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

double ts_angle_off(const TsWorld *world, TsEntity entity, TsVec place)
{
    TsVec way = ts_vec_sub(place, ts_position(world, entity));
    return fabs(ts_angle_wrap(ts_vec_angle(way) - COMPONENT(TsPose, TS_POSE, entity)->aim));
}

TsMiss ts_search_judge(TsWorld *world, TsEntity seeker, TsEntity other, const TsSearch *search)
{
    TsVec place = ts_position(world, other);
    if (search->range > 0 &&
        ts_vec_distance(place, ts_position(world, seeker)) >= search->range + TS_SLOP) {
        return TS_TOO_FAR;
    }
    if (search->cone > 0 && search->cone < 360 &&
        ts_angle_off(world, seeker, place) > search->cone / 2) {
        return TS_OUT_OF_CONE;
    }
    if (search->foes && !ts_may_hit(world, seeker, other)) {
        return TS_FRIENDLY;
    }
    return search->in_sight && !ts_has_clear_line(world, seeker, other) ? TS_HIDDEN : TS_FOUND;
}

TsEntity ts_find_nearest(TsWorld *world, TsEntity seeker, const TsSearch *search)
{
    TsVec here = ts_position(world, seeker);
    TsEntity nearest = {0};
    double least = search->range > 0 ? search->range + TS_SLOP : INFINITY;
    TS_EACH_TAGGED (other, search->tags) {
        if (!ts_is_about(world, other) || ts_entity_equal(other, seeker)) {
            continue;
        }
        double distance = ts_vec_distance(ts_position(world, other), here);
        if (distance < least && ts_search_judge(world, seeker, other, search) == TS_FOUND) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}
