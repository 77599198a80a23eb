/* What the solver knows of a level, and how it plays it. All of it is only read during a search,
 * so any thread may use it. For the solver's own files. */
#ifndef TS_EDITOR_VERIFY_SOLVER_PARTS_H
#define TS_EDITOR_VERIFY_SOLVER_PARTS_H

#include "editor/verify/solver.h"
#include "sim/workspace.h"

/* solver_study.c learns what matters on a map from its brains, and from watching it for a while. */

enum { TS_MOST_LURES = 64 };

/* An object of the map that is worth touching. */
typedef struct TsThing {
    TsEntity entity;
    uint32_t placement;
    TsBox box;
    uint32_t state; /* of its brain, at the start */
    int lure;       /* its place among the lures, or -1 */
    bool wins, is_pick_up, wants_interaction;
    bool leads_back; /* an exit that would win, and that the solver does not take */
} TsThing;

typedef enum TsFactKind {
    TS_FACT_VARIABLE,
    TS_FACT_PRESENCE, /* whether it is there, and whether it is solid */
    TS_FACT_STATE,
    TS_FACT_HEALTH,
    TS_FACT_ABILITIES,
    TS_FACT_TILES,
} TsFactKind;

/* A value on which the way may depend, such as the keys carried or whether a door is open. */
typedef struct TsFact {
    TsFactKind kind;
    TsEntity entity; /* zeroed for the game's and the map's */
    uint32_t slot;
    uint64_t at_start;
} TsFact;

/* What moves, or comes and goes, so that timing matters near it. */
typedef struct TsRide {
    TsEntity entity;
    bool has_path;
    TsBox range; /* all that it covers on its path */
} TsRide;

typedef struct TsStudy {
    TsEntity player;
    TsVec origin;
    double grain;     /* the side of a cell, in px */
    bool falls;       /* the player runs and jumps, and is not seen from above */
    uint32_t buttons; /* a bit for each action that does something, beside moving and jumping */
    TS_ARRAY(TsThing) things;
    TsIndex thing_of; /* by an entity's index */
    /* The things that win or change a fact. The search is drawn to them. */
    TS_ARRAY(uint32_t) lures;
    uint64_t goals; /* a bit for each lure that wins */
    size_t endings; /* the things that win or lead back */
    TS_ARRAY(TsFact) facts;
    TS_ARRAY(TsRide) rides;
} TsStudy;

/* For a world at its start that has a first player. Returns the steps that it took. */
int64_t ts_study_level(TsStudy *study, const TsWorld *world);
void ts_study_free(TsStudy *study);

/* Its object's name, or else its prefab's. */
const char *ts_thing_name(const TsThing *thing, const TsWorld *start);

/* solver_sight.c boils a world down to what tells one state of the search from another. */

typedef enum TsStance {
    TS_STANDING,
    TS_CLIMBING,
    TS_AT_BRINK, /* on the last step on the ground, or the last from which it can still jump */
    TS_IN_AIR,
} TsStance;

enum { TS_GRADES = 4 };

typedef struct TsGlance {
    uint64_t phase;           /* a hash of the facts */
    uint64_t keys[TS_GRADES]; /* the state, from coarse to fine */
    uint64_t mark;            /* changes at each place on the ground that is worth a stop */
    uint64_t timing;          /* of the rides and the foes nearby; 0 without any */
    uint64_t touched;         /* a bit for each lure */
    TsVec centre;
    int32_t x, y;   /* the cell that it stands in */
    uint32_t depth; /* how many facts differ from the start */
    uint8_t stance;
    uint8_t health; /* in 255ths */
    bool is_harmed, may_interact, may_jump_again, has_ride;
} TsGlance;

uint64_t ts_fact_value(const TsWorld *world, const TsFact *fact);

/* For a world whose player lives. */
TsGlance ts_glance(const TsStudy *study, const TsWorld *world);

/* Makes a glance at one who stands into one at the brink. */
void ts_glance_to_brink(TsGlance *glance);

/* A bit for each lure that is still as it was at the start. */
uint64_t ts_unspent_lures(const TsStudy *study, const TsWorld *world);

/* Takes turns over the things that the player touches. Start with `*next` at 0; NULL at the end. */
const TsThing *ts_next_touched(const TsStudy *study, const TsWorld *world, size_t *next);

/* solver_compass.c knows roughly how far each lure is from anywhere, around walls. */

typedef struct TsCompass {
    TsVec origin;
    double side;
    int32_t columns, rows;
    double cells_per_step; /* of the study's, in one of these */
    uint16_t *distances;   /* a grid for each lure */
} TsCompass;

void ts_compass_build(TsCompass *compass, const TsStudy *study, const TsWorld *world);
void ts_compass_free(TsCompass *compass);

/* In cells, to the nearest of those lures. 0 when there is none. */
double ts_compass_distance(const TsCompass *compass, uint64_t lures, TsVec from);

/* solver_moves.c lists what to try from a state, and solver_pilot.c turns that into commands. */

typedef enum TsMoveKind {
    TS_MOVE_WALK,   /* until it is stopped, or comes to known ground */
    TS_MOVE_LEAP,   /* until it lands */
    TS_MOVE_HOLD,   /* for all its steps */
    TS_MOVE_WAIT,   /* likewise, with a stop whenever the surroundings have changed */
    TS_MOVE_ANSWER, /* to the line of dialogue that waits */
} TsMoveKind;

typedef struct TsMove {
    uint8_t kind;
    int8_t x, y;
    uint16_t steps;      /* after these it ends, as soon as it is out of the air */
    uint8_t button;      /* an action plus one, or 0 */
    uint8_t hold;        /* steps for which that is held */
    uint8_t from, until; /* the steps in which it steers sideways; `until` 0 for all the rest */
    bool keeps;          /* the button stays down, and is not pressed anew */
    int32_t answer;
} TsMove;

typedef TS_ARRAY(TsMove) TsMoves;

enum { TS_MOVE_LEVELS = 3 };

/* Level 0 has the plain moves, and each further one rarer moves. */
void ts_list_moves(const TsStudy *study, const TsWorld *world, const TsGlance *glance, int level,
                   TsMoves *moves);

/* Start it as `{move}`. */
typedef struct TsPilot {
    TsMove move;
    int32_t age; /* steps in which the player was in control */
    bool has_let_go, has_answered;
} TsPilot;

/* For the next step. It passes plain lines of dialogue by itself. */
TsCommands ts_pilot_commands(TsPilot *pilot, const TsStudy *study, const TsWorld *world);

/* Whether a line waits for a choice or a number. */
bool ts_world_asks(const TsWorld *world);

/* solver_crew.c shares numbered jobs among threads, of which the caller's is one. */

typedef struct TsCrew TsCrew;

TsCrew *ts_crew_new(int threads, void (*work)(void *context, size_t job, int thread),
                    void *context);
void ts_crew_free(TsCrew *crew);

/* Returns when jobs 0 to `count` - 1 are done. */
void ts_crew_run(TsCrew *crew, size_t count);

#endif
