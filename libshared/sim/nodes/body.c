/* Conditions on an entity itself: what its player does, and what its body meets. */
#include "sim/look.h"
#include "sim/nodes/nodes.h"

typedef struct Input {
    TsName action;
    bool fresh;
} Input;

static const TsField INPUT[] = {
    {TS_NAME(Input, action, "action", ACTION), "attack", .help = N_("Which action.")},
    {TS_BOOL(Input, fresh, "fresh"), "false",
     .help = N_("Only in the step in which it is pressed, not while it is held.")},
};

static TsStatus is_pressed(TsAgent *agent, const TsNode *node)
{
    const Input *settings = node->settings;
    const TsIntent *intent =
        ts_ecs_get(agent->ecs, ts_family_root(agent->host, agent->entity), TS_INTENT);
    intent = intent ? intent : OWN(TsIntent, TS_INTENT);
    uint32_t bit = settings->action ? 1U << (settings->action - 1) : 0;
    TS_EXPLAIN(agent, node, "%s",
               intent->pressed & bit ? _("just pressed")
               : intent->held & bit  ? _("held")
                                     : _("not pressed"));
    return ts_status_of((settings->fresh ? intent->pressed : intent->held) & bit);
}

typedef struct Steering {
    bool sideways;
} Steering;

static const TsField STEERING[] = {
    {TS_BOOL(Steering, sideways, "sideways"), "false", .help = N_("Only left and right count.")},
};

static TsStatus is_steering(TsAgent *agent, const TsNode *node)
{
    const Steering *settings = node->settings;
    TsVec move = OWN(TsIntent, TS_INTENT)->move;
    TS_EXPLAIN(agent, node, _("steered %s across and %s down"), TS_SHOWN(move.x), TS_SHOWN(move.y));
    return ts_status_of(move.x != 0 || (move.y != 0 && !settings->sideways));
}

static TsStatus is_grounded(TsAgent *agent, const TsNode *node)
{
    bool grounded = OWN(TsBody, TS_BODY)->footing.sides & TS_SIDE_GROUND;
    TS_EXPLAIN(agent, node, grounded ? _("on the ground") : _("in the air"));
    return ts_status_of(grounded);
}

typedef struct Ahead {
    double distance;
} Ahead;

static const TsField AHEAD[] = {
    {TS_NUMBER(Ahead, distance, "distance"), "4", 0.01, 4096, N_("px"),
     N_("How far in front of its body it looks.")},
};

static TsStatus has_wall_ahead(TsAgent *agent, const TsNode *node)
{
    TsWorld *world = agent->host;
    const TsBody *body = OWN(TsBody, TS_BODY);
    double distance = ((const Ahead *)node->settings)->distance;
    TsFilter filter = ts_body_filter(agent->entity, body);
    TsShape shape;
    ts_body_shape(world->content, body, OWN(TsPose, TS_POSE), &shape);
    TsVec reach = ts_vec_scale(ts_look_forward(world, agent->entity).x, distance);
    TsHit hit;
    /* A slope that it can walk up is no wall. */
    bool found = ts_space_cast(&world->work->space, &filter, &shape, *OWN(TsVec, TS_POSITION),
                               reach, &hit) &&
                 (body->gravity <= 0 || -hit.impact.normal.y < TS_GROUND_NORMAL);
    TS_EXPLAIN(agent, node, found ? _("a wall %s px ahead") : _("no wall within %s px"),
               TS_SHOWN(distance * (found ? hit.impact.fraction : 1)));
    return ts_status_of(found);
}

static TsStatus has_ledge_ahead(TsAgent *agent, const TsNode *node)
{
    double distance = ((const Ahead *)node->settings)->distance;
    if (is_grounded(agent, node) != TS_SUCCESS) {
        return TS_FAILURE;
    }
    bool found =
        ts_is_at_ledge(agent->host, agent->entity, distance * ts_facing_sign(OWN(TsPose, TS_POSE)));
    TS_EXPLAIN(agent, node, found ? _("no ground %s px ahead") : _("there is ground %s px ahead"),
               TS_SHOWN(distance));
    return ts_status_of(found);
}

typedef struct Material {
    TsName name;
} Material;

static const TsField MATERIAL[] = {
    {TS_NAME(Material, name, "name", MATERIAL), "water", .help = N_("Which material.")},
};

static TsStatus touches_material(TsAgent *agent, const TsNode *node)
{
    TsWorld *world = agent->host;
    TsSpace *space = &world->work->space;
    const TsBody *body = OWN(TsBody, TS_BODY);
    TsFilter filter = ts_body_filter(agent->entity, body);
    TsShape shape;
    ts_body_shape(world->content, body, OWN(TsPose, TS_POSE), &shape);
    TsVec here = *OWN(TsVec, TS_POSITION);
    ts_space_gather(space, &filter, ts_box_grown(ts_box_moved(shape.bounds, here), TS_TOUCH));
    TsMaterialId touched = 0;
    TsName wanted = ((const Material *)node->settings)->name;
    for (size_t i = 0; i < space->pieces.count && touched != wanted; i++) {
        const TsPiece *piece = &space->pieces.items[i];
        if (!piece->edge &&
            ts_shape_overlap(&shape, here, piece->shape, piece->at).depth >= -TS_TOUCH) {
            touched = piece->material;
        }
    }
    TS_EXPLAIN(agent, node, _("touches %s"),
               touched ? ts_space_material(space, touched)->name : _("nothing"));
    return ts_status_of(touched && touched == wanted);
}

typedef struct OnScreen {
    double margin;
} OnScreen;

static const TsField ON_SCREEN[] = {
    {TS_NUMBER(OnScreen, margin, "margin"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far outside the view still counts. Below 0, it must be so far within.")},
};

static TsStatus is_on_screen(TsAgent *agent, const TsNode *node)
{
    double margin = ((const OnScreen *)node->settings)->margin;
    TsBox view = ts_world_view(agent->host);
    TsBox box = ts_world_bounds(agent->host, agent->entity);
    double outside = ts_max(ts_max(view.min.x - box.max.x, box.min.x - view.max.x),
                            ts_max(view.min.y - box.max.y, box.min.y - view.max.y));
    TS_EXPLAIN(agent, node, outside > 0 ? _("%s px outside the view") : _("%s px within the view"),
               TS_SHOWN(fabs(outside)));
    return ts_status_of(outside <= margin);
}

#define BODILY .needs = TS_BIT(TS_BODY)

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("input", Input, INPUT,
               N_("Holds while its player, or its parent's, presses an action.")),
     N_("{action} pressed"), TS_NODE_CONDITION, is_pressed},
    {TS_SCHEMA("steering", Steering, STEERING, N_("Holds while its player steers it.")),
     N_("steering"), TS_NODE_CONDITION, is_steering},
    {{"grounded", N_("Holds while it stands on something.")},
     N_("on the ground"),
     TS_NODE_CONDITION,
     is_grounded,
     BODILY},
    {TS_SCHEMA("wall-ahead", Ahead, AHEAD,
               N_("Holds when something would stop it the way that it faces.")),
     N_("a wall ahead"), TS_NODE_CONDITION, has_wall_ahead, BODILY},
    {TS_SCHEMA("ledge-ahead", Ahead, AHEAD,
               N_("Holds when the ground that it stands on ends the way that it faces.")),
     N_("a ledge ahead"), TS_NODE_CONDITION, has_ledge_ahead, BODILY},
    {TS_SCHEMA("on-material", Material, MATERIAL,
               N_("Holds while its body is in, on or against a material.")),
     N_("touches {name}"), TS_NODE_CONDITION, touches_material, BODILY},
    {TS_SCHEMA("on-screen", OnScreen, ON_SCREEN,
               N_("Holds while any of it is in the camera's view.")),
     N_("on screen"), TS_NODE_CONDITION, is_on_screen},
};

const TsNodeGroup TS_BODY_NODES = {KINDS, TS_COUNT(KINDS), N_("Body and input")};
