/* Nodes about the game as a whole: the camera, checkpoints, other maps and the outcome. */
#include "sim/nodes/nodes.h"

typedef struct Show {
    TsWho who;
} Show;

static const TsField SHOW[] = {
    {TS_DESTINATION(Show, who, "show"), .help = N_("Whom or what. When empty, the players again.")},
};

static TsStatus direct_camera(TsAgent *agent, const TsNode *node)
{
    const TsWho *who = &((const Show *)node->settings)->who;
    TsCamera *camera = ts_world_camera(agent->host);
    TsVec place = {0, 0};
    if (who->kind && !ts_agent_locate(agent, node, who, &place)) {
        return TS_FAILURE;
    }
    camera->sliding |= camera->directed || who->kind;
    camera->directed = who->kind != TS_WHO_NOBODY;
    camera->subject = ts_agent_who(agent, who);
    camera->spot = place;
    return TS_SUCCESS;
}

typedef struct Shake {
    double amount, seconds;
} Shake;

static const TsField SHAKE[] = {
    {TS_NUMBER(Shake, amount, "amount"), "4", 0, 256, N_("px"), N_("How far at first.")},
    {TS_NUMBER(Shake, seconds, "seconds"), "0.3", 0, 60, N_("s"),
     N_("How long it takes to die away.")},
};

static TsStatus shake(TsAgent *agent, const TsNode *node)
{
    const Shake *settings = node->settings;
    TsCamera *camera = ts_world_camera(agent->host);
    if (settings->amount * camera->shake_ticks >= camera->shake * camera->shake_left) {
        camera->shake = settings->amount;
        camera->shake_left = camera->shake_ticks = ts_ticks(settings->seconds);
    }
    return TS_SUCCESS;
}

static const TsField CHECKPOINT[] = {
    {TS_WHO(Show, who, "who"), "other", .help = N_("The player who has reached it.")},
};

static TsStatus checkpoint(TsAgent *agent, const TsNode *node)
{
    TsEntity player = ts_agent_who(agent, &((const Show *)node->settings)->who);
    if (!ts_ecs_has(agent->ecs, player, TS_PLAYER)) {
        TS_EXPLAIN(agent, node, _("that is no player"));
        return TS_FAILURE;
    }
    TsBox box = ts_world_bounds(agent->host, agent->entity);
    ts_reach_checkpoint(agent->host, player, (TsVec){ts_box_centre(box).x, box.max.y});
    return TS_SUCCESS;
}

static TsStatus end_game(const TsAgent *agent, TsOutcome outcome)
{
    TsGame *game = ts_world_game(agent->host);
    game->outcome = game->outcome == TS_PLAYING ? (uint8_t)outcome : game->outcome;
    return TS_SUCCESS;
}

typedef struct Leave {
    TsName map, arrival;
} Leave;

static const TsField LEAVE[] = {
    {TS_NAME(Leave, map, "map", MAP), .help = N_("The next map. It may be this one."),
     .needed = true},
    {TS_NAME(Leave, arrival, "at", NOTHING), .names = TS_NAMES_ARRIVAL,
     .help = N_("The name of the object there at which the players arrive. When empty, where they "
                "start.")},
};

static TsStatus change_map(TsAgent *agent, const TsNode *node)
{
    const Leave *settings = node->settings;
    const TsWorld *world = agent->host;
    TsGame *game = ts_world_game(world);
    if (world->content->start.single_map) {
        return end_game(agent, TS_WON);
    }
    if (!game->next_map) {
        game->next_map = settings->map;
        game->arrival = settings->map ? settings->arrival : 0;
    }
    TS_EXPLAIN(agent, node, "%s", settings->map ? "" : _("it names no map"));
    return ts_status_of(settings->map);
}

static TsStatus win(TsAgent *agent, const TsNode *node)
{
    (void)node;
    return end_game(agent, TS_WON);
}

static TsStatus lose(TsAgent *agent, const TsNode *node)
{
    (void)node;
    return end_game(agent, TS_LOST);
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("camera", Show, SHOW,
               N_("Sends the camera to something, until the players respawn. <set> changes its "
                  "other fields.")),
     N_("camera {show}"), TS_NODE_ACTION, direct_camera},
    {TS_SCHEMA("shake", Shake, SHAKE, N_("Shakes the picture, which never affects the game.")),
     N_("shake"), TS_NODE_ACTION, shake, .cosmetic = true},
    {TS_SCHEMA(
         "checkpoint", Show, CHECKPOINT,
         N_("Makes a player respawn where this entity stands, and notes the variables for that.")),
     N_("checkpoint for {who}"), TS_NODE_ACTION, checkpoint},
    {TS_SCHEMA("change-map", Leave, LEAVE,
               N_("Takes all players to another map after this step. When a single map is played, "
                  "it wins instead.")),
     N_("go to {map}"), TS_NODE_ACTION, change_map},
    {{"win", N_("The players win.")}, N_("win"), TS_NODE_ACTION, win},
    {{"lose", N_("The players lose.")}, N_("lose"), TS_NODE_ACTION, lose},
};

const TsNodeGroup TS_GAME_NODES = {KINDS, TS_COUNT(KINDS), N_("The game")};
