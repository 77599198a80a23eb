/* The field table of each component. sim/vocabulary.c gathers them. */
#ifndef TS_SIM_TABLES_TABLES_H
#define TS_SIM_TABLES_TABLES_H

#include "base/i18n.h"
#include "design/registry.h"
#include "sim/components.h"

/* The bounds of any distance in pixels, any speed in pixels a second, and any time in seconds. */
#define TS_FAR 100000.0
#define TS_FAST 100000.0
#define TS_LONG 1e6

/* No map is this large, and doubles are still exact to far under a pixel here. */
#define TS_FARTHEST 1e10

extern const TsComponentKind TS_POSITION_KIND, TS_VELOCITY_KIND, TS_POSE_KIND, TS_IDENTITY_KIND,
    TS_TAGS_KIND, TS_TEAM_KIND, TS_PLAYER_KIND, TS_BODY_KIND, TS_MOVER_KIND, TS_INTENT_KIND,
    TS_HEALTH_KIND, TS_HITBOX_KIND, TS_HURTBOX_KIND, TS_SHOT_KIND, TS_EMITTER_KIND,
    TS_LIFETIME_KIND, TS_SLEEP_KIND, TS_PARENT_KIND, TS_SPRITE_KIND, TS_BRAIN_KIND, TS_TARGET_KIND,
    TS_FROZEN_KIND, TS_ASLEEP_KIND, TS_DEAD_KIND, TS_FIXTURE_KIND, TS_GAME_KIND, TS_CAMERA_KIND,
    TS_VARIABLES_KIND, TS_ROUTE_KIND, TS_PERSISTENCE_KIND, TS_ROOM_KIND, TS_CARRIED_KIND,
    TS_MUSIC_KIND, TS_AMBIENCE_KIND, TS_TALK_KIND;

/* The <child> element of a prefab, read into a TsChild. */
extern const TsSchema TS_CHILD_SCHEMA;

/* The <dialogue> element of a project. */
typedef struct TsDialogueFields {
    TsName name;
    bool pauses;
} TsDialogueFields;

extern const TsSchema TS_DIALOGUE_SCHEMA;

extern const char *const TS_AIM_NAMES[], *const TS_OUTCOME_NAMES[];
extern const TsField TS_MUSIC_FIELDS[4];

/* The fields of a TsVolley, which is the member `volley` of `S`. */
#define TS_VOLLEY_FIELDS(S)                                                                        \
    {TS_NAME(S, volley.prefab, "prefab", PREFAB), .help = N_("What is sent out."),                 \
     .needed = true},                                                                              \
        {TS_INTEGER(S, volley.count, "count"), "1", 1, 10000, .help = N_("How many at once.")},    \
        {TS_CHOICE(S, volley.aim, "aim"), "aim", .choices = TS_AIM_NAMES,                          \
         .help = N_("Which way: as the entity faces, as it aims, at its target, or to the right "  \
                    "of the map.")},                                                               \
        {TS_NAME_SET(S, volley.at, "at", TAGS), "player",                                          \
         .help = N_("Without a target, it aims at the nearest entity with one of these tags.")},   \
        {TS_NUMBER(S, volley.angle, "angle"),                                                      \
         "0",                                                                                      \
         -360,                                                                                     \
         360,                                                                                      \
         N_("°"),                                                                                  \
         N_("Turns the direction clockwise. Unless the aim is fixed, it mirrors when the entity "  \
            "faces left.")},                                                                       \
        {TS_NUMBER(S, volley.spread, "spread"),                                                    \
         "0",                                                                                      \
         0,                                                                                        \
         360,                                                                                      \
         N_("°"),                                                                                  \
         N_("The fan over which several are spaced evenly. 360 makes a ring.")},                   \
        {TS_NUMBER(S, volley.scatter, "scatter"),                                                  \
         "0",                                                                                      \
         0,                                                                                        \
         360,                                                                                      \
         N_("°"),                                                                                  \
         N_("The width of a random error in each one's direction.")},                              \
        {TS_NUMBER(S, volley.speed, "speed"),                                                      \
         "0",                                                                                      \
         0,                                                                                        \
         TS_FAST,                                                                                  \
         N_("px/s"),                                                                               \
         N_("How fast they leave. At 0, a ballistic mover's own speed counts.")},                  \
        {TS_NAME(S, volley.socket, "socket", NOTHING), .names = TS_NAMES_SOCKET,                   \
         .help = N_("The point of the sprite's frame from which they leave.")},                    \
        {TS_NUMBER(S, volley.x, "x"),                                                              \
         "0",                                                                                      \
         -TS_FAR,                                                                                  \
         TS_FAR,                                                                                   \
         N_("px"),                                                                                 \
         N_("How far ahead of the centre, or of the socket, they start.")},                        \
        {TS_NUMBER(S, volley.y, "y"),                                                              \
         "0",                                                                                      \
         -TS_FAR,                                                                                  \
         TS_FAR,                                                                                   \
         N_("px"),                                                                                 \
         N_("How far below the centre, or the socket, they start.")},                              \
    {                                                                                              \
        TS_BOOL(S, volley.attached, "attached"), "false",                                          \
            .help = N_("They stay with the entity as its children.")                               \
    }

#endif
