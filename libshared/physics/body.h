/* A body: the part of an entity that collides. Its position is the centre of its shape's bounds. */
#ifndef TS_PHYSICS_BODY_H
#define TS_PHYSICS_BODY_H

#include "base/names.h"
#include "ecs/ecs.h"
#include "physics/shape.h"

/* A place in the project's materials, plus one. 0 is none. */
typedef uint8_t TsMaterialId;

typedef enum TsBodyKind { TS_BODY_DYNAMIC, TS_BODY_STATIC, TS_BODY_PLATFORM } TsBodyKind;
typedef enum TsBodyShape { TS_BODY_BOX, TS_BODY_CIRCLE, TS_BODY_POLYGON } TsBodyShape;

/* What is stopped decides which materials stop it. */
typedef enum TsStopped {
    TS_STOPPED_AS_BODY,
    TS_STOPPED_AS_SHOT,
    TS_STOPPED_NEVER,
    TS_STOPPED_AS_SIGHT,
} TsStopped;

/* What a body met in its last move. */
typedef struct TsFooting {
    TsMaterialId floor;  /* under it */
    TsMaterialId medium; /* the one around or under it that changes its speed most */
    TsMaterialId harm;   /* the most damaging that it touches */
    uint8_t sides;       /* TS_SIDE_ bits */
} TsFooting;

enum {
    TS_SIDE_GROUND = 1 << 0,
    TS_SIDE_CEILING = 1 << 1,
    TS_SIDE_LEFT = 1 << 2,
    TS_SIDE_RIGHT = 1 << 3,
    TS_SIDE_LADDER = 1 << 4,  /* its middle is over something climbable */
    TS_SIDE_ONE_WAY = 1 << 5, /* all that it stands on can be dropped through */
    TS_SIDE_CRUSHED = 1 << 6,
    TS_SIDE_ON_BODY = 1 << 7, /* its ground is another dynamic body */
    TS_SIDE_STOPPED = TS_SIDE_GROUND | TS_SIDE_CEILING | TS_SIDE_LEFT | TS_SIDE_RIGHT,
};

typedef struct TsBody {
    double width, height;
    double gravity, drag;
    TsFooting footing;
    uint8_t shape, kind, stopped;
    bool solid, rotates;
    bool fits;    /* it takes the size of its object */
    bool listens; /* wants to hear of touches */
    TsName points, material;
    TsEntity carrier; /* the body that it stands on */
    double mass, bounce, friction;
    uint64_t layer, mask;
} TsBody;

#endif
