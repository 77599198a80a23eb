/* Which frame an entity shows, and where. Drawing, sockets and the hit boxes of frames all ask
 * here, so they always agree. */
#ifndef TS_SIM_LOOK_H
#define TS_SIM_LOOK_H

#include "sim/world.h"

typedef struct TsLook {
    const TsSheet *sheet;
    const TsFrame *frame;
    TsAffine place; /* from the frame's pixels to the entity's, with its position as the origin */
} TsLook;

/* False for an entity without a sprite, or whose sheet did not load. */
bool ts_look_of_entity(const TsWorld *world, TsEntity entity, TsLook *look);

typedef struct TsFamilyLook {
    TsLook look; /* placed around the position of the topmost parent */
    const TsSprite *sprite;
} TsFamilyLook;

typedef TS_ARRAY(TsFamilyLook) TsFamilyLooks;

/* Adds the sprites that an entity and its children would have on being spawned. */
void ts_look_of_family(const TsContent *content, const TsArchetype *archetype,
                       TsFamilyLooks *looks);

/* The pose in which one starts whose file gives this one. */
TsPose ts_pose_at_start(TsPose pose);

/* Turns a child as its link to its parent asks. */
void ts_pose_follow(TsPose *pose, const TsParent *link, const TsPose *lead);

/* A point of an entity, relative to its position: the socket of that name in the current frame, if
 * there is one, plus `offset`. Both mirror and turn with the entity. */
TsVec ts_look_socket(const TsWorld *world, TsEntity entity, TsName socket, TsVec offset);

/* The clip that a sprite plays: its `-up` or `-down` variant when the entity looks that way. */
const TsClip *ts_look_clip(const TsSheet *sheet, const TsSprite *sprite, const TsPose *pose);

/* Mirrors by the facing, then turns by the angle. */
TsAffine ts_pose_transform(const TsPose *pose);

/* Maps (1, 0) to "ahead": by the pose, or for a top-down mover, by where it looks. */
TsAffine ts_look_forward(const TsWorld *world, TsEntity entity);

/* A body's shape, around its position. Only one that rotates needs its pose. */
void ts_body_shape(const TsContent *content, const TsBody *body, const TsPose *pose,
                   TsShape *shape);

/* These replace `shapes` by those around the entity's position: where it can be hurt, and for one
 * with a hit box, where it strikes now. */
void ts_hurt_shapes(const TsWorld *world, TsEntity entity, TsShapes *shapes);
void ts_hit_shapes(const TsWorld *world, TsEntity entity, TsShapes *shapes);

#endif
