/* Where an entity is, who it is, how it looks and what it thinks. */
#include "sim/content.h"
#include "sim/tables/tables.h"

static const TsField POSITION[] = {
    {TS_NUMBER(TsVec, x, "x"), NULL, -TS_FARTHEST, TS_FARTHEST, N_("px"),
     N_("Its centre, from the left of the map."), .state = true},
    {TS_NUMBER(TsVec, y, "y"), NULL, -TS_FARTHEST, TS_FARTHEST, N_("px"),
     N_("Its centre, from the top of the map."), .state = true},
};
const TsComponentKind TS_POSITION_KIND = {
    TS_SCHEMA("position", TsVec, POSITION, N_("Where it is. Every entity has one.")),
    .internal = true};

static const TsField VELOCITY[] = {
    {TS_NUMBER(TsVec, x, "x"), "0", -TS_FAST, TS_FAST, N_("px/s"), N_("To the right.")},
    {TS_NUMBER(TsVec, y, "y"), "0", -TS_FAST, TS_FAST, N_("px/s"), N_("Downward.")},
};
const TsComponentKind TS_VELOCITY_KIND = {
    TS_SCHEMA("velocity", TsVec, VELOCITY,
              N_("How it moves at the start. Without a body it drifts through everything."))};

static const char *const FACINGS[] = {"right", "left", NULL};
static const TsField POSE[] = {
    {TS_CHOICE(TsPose, facing, "facing"), "right", .choices = FACINGS,
     .help = N_("Facing left mirrors its sprite, hit box and sockets.")},
    {TS_NUMBER(TsPose, angle, "angle"), "0", -360, 360, N_("°"),
     N_("How far it is turned clockwise.")},
    {TS_NUMBER(TsPose, aim, "aim"), "0", -360, 360, N_("°"),
     N_("Where it looks, or its turret points, clockwise from the right. In a file, 0 means "
        "ahead.")},
};
const TsComponentKind TS_POSE_KIND = {
    TS_SCHEMA("pose", TsPose, POSE, N_("Which way it is turned. Every entity has one."))};

static const TsField IDENTITY[] = {
    {TS_WORDS(TsIdentity, name, "name")},
    {TS_WORDS(TsIdentity, archetype, "archetype")},
    {TS_WORDS(TsIdentity, owner, "owner")},
    {TS_NUMBER(TsIdentity, home.x, "x"), NULL, -TS_FARTHEST, TS_FARTHEST, N_("px"),
     N_("Its centre at the start, from the left of the map."), .state = true},
    {TS_NUMBER(TsIdentity, home.y, "y"), NULL, -TS_FARTHEST, TS_FARTHEST, N_("px"),
     N_("Its centre at the start, from the top of the map."), .state = true},
};
const TsComponentKind TS_IDENTITY_KIND = {
    TS_SCHEMA("home", TsIdentity, IDENTITY, N_("Where it started. Every entity has one.")),
    .internal = true};

static const TsField TAGS[] = {
    {TS_NAME_SET(TsTags, names, "names", TAGS), .gives = true,
     .help = N_("Words, divided by spaces or commas.")},
};
const TsComponentKind TS_TAGS_KIND = {
    TS_SCHEMA("tags", TsTags, TAGS, N_("Labels by which brains and shots look for it."))};

static const TsField PLAYER[] = {
    {TS_INTEGER(TsPlayer, number, "number"), "0", 0, TS_MOST_PLAYERS,
     .help = N_("Whose input it takes. At 0, the first player who is still free."), .fixed = true},
    {TS_WORDS(TsPlayer, muted, "muted")},
};
const TsComponentKind TS_PLAYER_KIND = {
    TS_SCHEMA("player", TsPlayer, PLAYER, N_("A player steers it, and the camera follows it.")),
    TS_BIT(TS_INTENT)};

static const TsField LIFETIME[] = {
    {TS_NUMBER(TsLifetime, seconds, "seconds"), "1", 0, TS_LONG, N_("s"), N_("How long it lasts.")},
    {TS_INTEGER(TsLifetime, age, "age"), .unit = N_("steps"), N_("How long it has lasted."),
     .state = true},
};
const TsComponentKind TS_LIFETIME_KIND = {
    TS_SCHEMA("lifetime", TsLifetime, LIFETIME, N_("It vanishes after a time."))};

static const TsField SLEEP[] = {
    {TS_NUMBER(TsSleep, margin, "margin"), "128", 0, TS_FAR, N_("px"),
     N_("How far outside the camera's view it is still awake.")},
};
const TsComponentKind TS_SLEEP_KIND = {
    TS_SCHEMA("sleep", TsSleep, SLEEP,
              N_("Away from the camera, it and its children do not think, move, hit or get hit. A "
                 "lifetime still runs out."))};

static const TsField PARENT[] = {
    {TS_WORDS(TsParent, entity, "entity")},
    {TS_WORDS(TsParent, socket, "socket")},
    {TS_WORDS(TsParent, depth, "depth")},
    {TS_CHOICE(TsParent, turn, "turn"), .state = true},
    {TS_NUMBER(TsParent, x, "x"), .state = true},
    {TS_NUMBER(TsParent, y, "y"), .state = true},
};
const TsComponentKind TS_PARENT_KIND = {TS_SCHEMA("parent", TsParent, PARENT, NULL),
                                        .internal = true};

static const char *const TURNS[] = {"parent", "aim", "free", NULL};
static const TsField CHILD[] = {
    {TS_NAME(TsChild, prefab, "prefab", PREFAB), .help = N_("What the child is.")},
    {TS_NAME(TsChild, name, "name", NOTHING),
     .help = N_("Its name in traces. It replaces a base's child of the same name.")},
    {TS_NAME(TsChild, link.socket, "socket", NOTHING), .names = TS_NAMES_SOCKET,
     .help = N_("The point of the parent's frame that it is fixed to.")},
    {TS_NUMBER(TsChild, link.x, "x"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far ahead of the parent's centre, or of the socket, it is.")},
    {TS_NUMBER(TsChild, link.y, "y"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far below the parent's centre, or the socket, it is.")},
    {TS_CHOICE(TsChild, link.turn, "turn"), "parent", .choices = TURNS,
     .help = N_("Whether it turns with the parent, with the parent's aim, or by itself.")},
};
const TsSchema TS_CHILD_SCHEMA =
    TS_SCHEMA("child", TsChild, CHILD,
              N_("Another entity that is made with this one, moves with it and vanishes with it. "
                 "A prefab may have several."));

static const char *const ANCHORS[] = {"feet", "centre", NULL};
static const TsField SPRITE[] = {
    {TS_NAME(TsSprite, sheet, "sheet", SHEET), .help = N_("The tileset that holds its frames.")},
    {TS_NAME(TsSprite, clip, "clip", CLIP), "idle",
     .help = N_("The animation that it starts with.")},
    {TS_NUMBER(TsSprite, speed, "speed"), "1", 0, 100, .help = N_("How fast its clips play.")},
    {TS_CHOICE(TsSprite, anchor, "anchor"), "feet", .choices = ANCHORS,
     .help = N_("Whether a frame stands on the bottom of the body or is centred on it.")},
    {TS_BOOL(TsSprite, mirrors, "mirrors"), "true",
     .help = N_("Whether it is mirrored while the entity faces left.")},
    {TS_BOOL(TsSprite, visible, "visible"), "true", .help = N_("Whether it is drawn."),
     .cosmetic = true},
    {TS_INTEGER(TsSprite, order, "order"), "0", -1000, 1000,
     .help = N_("Within a layer, higher orders are drawn in front."), .cosmetic = true},
    {TS_COLOR(TsSprite, tint, "tint"), "#ffffff", .help = N_("Multiplies its colours."),
     .cosmetic = true},
    {TS_NUMBER(TsSprite, time, "time"), .unit = N_("ms"), N_("How far its clip has played."),
     .state = true},
    {TS_WORDS(TsSprite, frame, "frame")},
    {TS_WORDS(TsSprite, flash, "flash"), .cosmetic = true},
    {TS_WORDS(TsSprite, layer, "layer"), .cosmetic = true},
};
const TsComponentKind TS_SPRITE_KIND = {TS_SCHEMA("sprite", TsSprite, SPRITE, N_("How it looks."))};

static const TsField BRAIN[] = {
    {TS_NAME(TsBrainComponent, source, "source", BRAIN), .help = N_("The brain file that it runs."),
     .fixed = true},
    {TS_WORDS(TsBrainComponent, memory, "memory")},
};
const TsComponentKind TS_BRAIN_KIND = {
    TS_SCHEMA("brain", TsBrainComponent, BRAIN, N_("How it behaves.")),
    TS_BIT(TS_INTENT) | TS_BIT(TS_TARGET)};

static const TsField TARGET[] = {
    {TS_WORDS(TsTarget, entity, "entity")},
    {TS_NUMBER(TsTarget, seen_at.x, "x"), .unit = N_("px"),
     N_("Where the target was last seen, from the left of the map."), .state = true},
    {TS_NUMBER(TsTarget, seen_at.y, "y"), .unit = N_("px"),
     N_("Where the target was last seen, from the top of the map."), .state = true},
    {TS_NUMBER(TsTarget, range, "range"), .state = true},
    {TS_INTEGER(TsTarget, unseen, "unseen"), .unit = N_("steps"),
     N_("How long the target has been out of sight."), .state = true},
    {TS_BOOL(TsTarget, sensed, "sensed"), .state = true},
};
const TsComponentKind TS_TARGET_KIND = {
    TS_SCHEMA("target", TsTarget, TARGET, N_("Whom its brain has in mind.")), .internal = true};

const TsComponentKind TS_ASLEEP_KIND = {{"asleep"}, .internal = true};

static const TsField VALUES[] = {{TS_WORDS(TsValues, slots, "slots")}};
const TsComponentKind TS_VARIABLES_KIND = {TS_SCHEMA("variables", TsValues, VALUES, NULL),
                                           .internal = true};

static const char *const KEEP_OR_RESET[] = {"keep", "reset", NULL};
static const TsField PERSISTENCE[] = {
    {TS_CHOICE(TsPersistence, on_leave, "on-leave"), "keep", .choices = KEEP_OR_RESET,
     .help =
         N_("With keep, it stays gone and keeps its variables when the players come back to the "
            "map. Otherwise it starts afresh."),
     .fixed = true},
    {TS_CHOICE(TsPersistence, on_death, "on-death"), "keep", .choices = KEEP_OR_RESET,
     .help =
         N_("With reset, it starts afresh when the players respawn, unless it was gone at their "
            "last checkpoint."),
     .fixed = true},
};
const TsComponentKind TS_PERSISTENCE_KIND = {
    TS_SCHEMA("persistence", TsPersistence, PERSISTENCE,
              N_("What the game and its saves remember of an object of the map. Without this, it "
                 "starts afresh "
                 "with each visit, and a player's death does nothing to it."))};

const TsComponentKind TS_ROOM_KIND = {
    {"room", N_("While the players are within its body, the camera stays within it too.")},
    TS_BIT(TS_BODY)};

const TsComponentKind TS_CARRIED_KIND = {
    {"carried", N_("While it is awake, a camera that scrolls by itself takes it along, through "
                   "any wall. Its speeds, aim and path are then as they look on the screen.")}};
