#include "sim/look.h"

/* Children with children multiply, and an editor draws them for every object. */
enum { LARGEST_FAMILY = 64 };

static TsAffine turned(double degrees, double mirror)
{
    TsVec turn = ts_vec_from_angle(degrees);
    return (TsAffine){ts_vec_scale(turn, mirror), {0 - turn.y, turn.x}, {0, 0}};
}

TsAffine ts_pose_transform(const TsPose *pose)
{
    return turned(pose->angle, ts_facing_sign(pose));
}

TsPose ts_pose_at_start(TsPose pose)
{
    if (pose.aim == 0) {
        pose.aim = ts_angle_wrap(pose.angle + (pose.facing == TS_FACING_LEFT ? 180 : 0));
    }
    return pose;
}

void ts_pose_follow(TsPose *pose, const TsParent *link, const TsPose *lead)
{
    if (link->turn == TS_TURN_WITH_PARENT) {
        *pose = *lead;
    } else if (link->turn == TS_TURN_WITH_AIM) {
        *pose = (TsPose){lead->aim, lead->aim, TS_FACING_RIGHT};
    }
}

static TsAffine forward_of(const TsPose *pose, const TsMover *mover)
{
    return mover && mover->kind == TS_MOVER_TOP_DOWN ? turned(pose->aim, 1)
                                                     : ts_pose_transform(pose);
}

TsAffine ts_look_forward(const TsWorld *world, TsEntity entity)
{
    return forward_of(ts_ecs_at(&world->ecs, entity, TS_POSE),
                      ts_ecs_get(&world->ecs, entity, TS_MOVER));
}

const TsClip *ts_look_clip(const TsSheet *sheet, const TsSprite *sprite, const TsPose *pose)
{
    const TsClip *clip = ts_sheet_clip(sheet, sprite->clip);
    double aim = ts_angle_wrap(pose->aim);
    TsName variant = aim < 0 ? clip->upward : clip->downward;
    return variant && fabs(aim) > 45 && fabs(aim) < 135 ? ts_sheet_clip(sheet, variant) : clip;
}

static bool find_look(const TsContent *content, const TsSprite *sprite, const TsPose *pose,
                      const TsBody *body, TsLook *look)
{
    look->sheet = sprite ? ts_content_sheet(content, sprite->sheet) : NULL;
    if (!look->sheet) {
        return false;
    }
    const TsClip *clip = ts_look_clip(look->sheet, sprite, pose);
    look->frame = &clip->frames[ts_clip_frame_at(clip, sprite->time)];
    TsVec size = look->frame->size;
    double feet = body ? body->height / 2 : 0;
    TsVec corner = {-size.x / 2, sprite->anchor == TS_ANCHOR_FEET ? feet - size.y : -size.y / 2};
    look->place = turned(pose->angle, sprite->mirrors ? ts_facing_sign(pose) : 1);
    look->place.origin = ts_affine_apply(look->place, ts_vec_add(corner, look->sheet->offset));
    return true;
}

bool ts_look_of_entity(const TsWorld *world, TsEntity entity, TsLook *look)
{
    const TsEcs *ecs = &world->ecs;
    return find_look(world->content, ts_ecs_get(ecs, entity, TS_SPRITE),
                     ts_ecs_get(ecs, entity, TS_POSE), ts_ecs_get(ecs, entity, TS_BODY), look);
}

/* `point`, moved by the socket if the frame has it. */
static TsVec from_socket(const TsLook *look, TsName socket, TsVec point)
{
    for (uint32_t i = 0; socket && i < look->frame->socket_count; i++) {
        if (look->frame->sockets[i].name == socket) {
            return ts_vec_add(point, ts_affine_apply(look->place, look->frame->sockets[i].at));
        }
    }
    return point;
}

TsVec ts_look_socket(const TsWorld *world, TsEntity entity, TsName socket, TsVec offset)
{
    TsVec point = ts_affine_apply(ts_look_forward(world, entity), offset);
    TsLook look;
    return socket && ts_look_of_entity(world, entity, &look) ? from_socket(&look, socket, point)
                                                             : point;
}

typedef struct Family {
    const TsContent *content;
    TsFamilyLooks *looks;
    int size;
} Family;

static void add_member(Family *family, const TsArchetype *archetype, TsVec at, TsPose pose)
{
    const TsContent *content = family->content;
    TsFamilyLook own = {.sprite = ts_archetype_get(content, archetype, TS_SPRITE)};
    bool seen = find_look(content, own.sprite, &pose, ts_archetype_get(content, archetype, TS_BODY),
                          &own.look);
    /* The first is shown even while invisible, so that a designer can find it. */
    if (seen && (own.sprite->visible || !family->size)) {
        TsFamilyLook placed = own;
        placed.look.place.origin = ts_vec_add(own.look.place.origin, at);
        ts_array_push(family->looks, placed);
    }
    TsAffine forward = forward_of(&pose, ts_archetype_get(content, archetype, TS_MOVER));
    for (uint32_t i = 0; i < archetype->child_count; i++) {
        const TsParent *link = &archetype->children[i].link;
        const TsArchetype *child = ts_content_prefab(content, archetype->children[i].prefab);
        if (child && family->size++ < LARGEST_FAMILY) {
            TsVec point = ts_vec_add(at, ts_affine_apply(forward, (TsVec){link->x, link->y}));
            TsPose turn = ts_pose_at_start(*(TsPose *)ts_archetype_get(content, child, TS_POSE));
            ts_pose_follow(&turn, link, &pose);
            add_member(family, child, seen ? from_socket(&own.look, link->socket, point) : point,
                       turn);
        }
    }
}

void ts_look_of_family(const TsContent *content, const TsArchetype *archetype, TsFamilyLooks *looks)
{
    add_member(&(Family){content, looks}, archetype, (TsVec){0, 0},
               ts_pose_at_start(*(TsPose *)ts_archetype_get(content, archetype, TS_POSE)));
}

void ts_body_shape(const TsContent *content, const TsBody *body, const TsPose *pose, TsShape *shape)
{
    if (body->shape == TS_BODY_CIRCLE) {
        ts_shape_circle(shape, (TsVec){0, 0}, body->width / 2);
        return;
    }
    if (body->shape == TS_BODY_POLYGON) {
        *shape = *ts_content_polygon(content, body->points);
    } else {
        ts_shape_box(shape,
                     ts_box_around((TsVec){0, 0}, (TsVec){body->width / 2, body->height / 2}));
    }
    if (body->rotates) {
        ts_shape_transform(shape, ts_pose_transform(pose));
    }
}
