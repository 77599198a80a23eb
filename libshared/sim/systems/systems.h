/* The systems, and what they ask of each other. sim/step.c says in what order they run. */
#ifndef TS_SIM_SYSTEMS_SYSTEMS_H
#define TS_SIM_SYSTEMS_SYSTEMS_H

#include "physics/motion.h"
#include "sim/values.h"
#include "sim/workspace.h"

/* Runs the start-up systems. */
void ts_world_start(TsWorld *world);

/* Readies the workspace for a step. */
void ts_world_prepare(TsWorld *world, const TsCommands *commands, TsReport *report);

/* players.c */
void ts_seat_players(TsWorld *world);
void ts_read_commands(TsWorld *world);
void ts_judge_outcome(TsWorld *world);

/* camera.c */
void ts_place_camera(TsWorld *world);
void ts_move_camera(TsWorld *world);

/* resets.c: what the start of a map, a checkpoint and death do to variables and objects */
void ts_recall(TsWorld *world);
void ts_reach_checkpoint(TsWorld *world, TsEntity player, TsVec feet);
void ts_come_back(TsWorld *world, TsEntity entity);

/* talk.c */
void ts_talk(TsWorld *world);
void ts_answer(TsWorld *world, int32_t answer);

/* ways.c */
typedef enum TsWayStatus {
    TS_WAY_NONE,    /* the goal cannot be reached */
    TS_WAY_PENDING, /* the search goes on */
    TS_WAY_AHEAD,
    TS_WAY_ENDED, /* it is as near as it can get */
} TsWayStatus;

void ts_age_searches(TsWorld *world);

/* For an entity with a route and a body. `next` is where to head for now. */
TsWayStatus ts_find_way(TsWorld *world, TsEntity entity, TsVec goal, TsVec *next);

/* activity.c */
void ts_wake_and_sleep(TsWorld *world);
void ts_thaw(TsWorld *world);
void ts_age(TsWorld *world);
void ts_drift(TsWorld *world);

/* brains.c */
void ts_watch_targets(TsWorld *world);
void ts_watch_target(TsWorld *world, TsEntity entity);
void ts_think(TsWorld *world);

/* For an entity that has what a brain component needs, whichever brain it is to run. */
void ts_agent_begin(TsAgent *agent, TsWorld *world, TsEntity entity, const TsBrain *brain,
                    TsBrainMemory *memory);
void ts_hear_events(TsWorld *world);

/* movers.c, platform_mover.c and path_mover.c */
void ts_steer(TsWorld *world);
void ts_start_mover(TsWorld *world, TsEntity entity);
void ts_steer_platformer(TsWorld *world, TsEntity entity, const TsIntent *intent);
void ts_start_on_path(TsWorld *world, TsEntity entity);
void ts_follow_path(TsWorld *world, TsEntity entity);

/* Whether the ground ends within `reach` px of its front, on the side that `reach` points to. */
bool ts_is_at_ledge(TsWorld *world, TsEntity entity, double reach);

/* By how much a steered speed may change in this step, on its way from `now` to `goal`. `control`
 * runs from 0 for none to 1 for full. */
double ts_mover_step(const TsMover *mover, TsVec now, TsVec goal, double control);

/* fixtures.c */
void ts_survey_space(TsWorld *world);
void ts_move_platforms(TsWorld *world);
bool ts_is_platform(const TsWorld *world, TsEntity entity);

/* bodies.c */
void ts_settle_bodies(TsWorld *world);
void ts_move_bodies(TsWorld *world);
TsFilter ts_body_filter(TsEntity entity, const TsBody *body);

/* A body with gravity has ground under it. That is a landing, unless it stood before this step. */
void ts_come_down(TsWorld *world, TsEntity entity, TsEntity ground);

/* As ts_motion_shove and ts_motion_make_room. */
bool ts_shove_body(TsWorld *world, TsEntity entity, TsVec travel);
bool ts_make_room(TsWorld *world, TsEntity entity, double reach);

/* Whether a move was long enough to pass over something unnoticed. */
static inline bool ts_is_swift(const TsBody *body, TsVec shift)
{
    return fabs(shift.x) > body->width || fabs(shift.y) > body->height;
}

/* contacts.c */
void ts_collide_bodies(TsWorld *world);

/* In a heap each meets every other. A step looks at this many pairs, and warns of the rest. */
size_t ts_most_meetings(const TsWorld *world);
void ts_warn_of_heap(TsWorld *world, TsEntity member);

/* Counts two as touching already, so that their next touch raises no `entered`. */
void ts_assume_contact(TsWorld *world, TsEntity a, TsEntity b);

/* pushing.c. A body as the narrow phase needs it. */
typedef struct TsParty {
    TsEntity entity;
    TsBody *body;
    TsVec *position;
    TsShape shape;
} TsParty;

/* Returns whether either has turned out to be backed by something that does not give way. */
bool ts_push_apart(TsWorld *world, TsParty *a, TsParty *b, TsOverlap overlap);

/* family.c */
void ts_place_children(TsWorld *world);
void ts_carry_children(TsWorld *world);
void ts_carry_child(TsWorld *world, TsEntity child);
void ts_remove_orphans(TsWorld *world);

/* The top of its chain of parents. */
TsEntity ts_family_root(const TsWorld *world, TsEntity entity);

/* hits.c */
void ts_land_hits(TsWorld *world);
void ts_splash(TsWorld *world, TsEntity shot);
bool ts_may_hit(const TsWorld *world, TsEntity attacker, TsEntity victim);
void ts_break_tile(TsWorld *world, const TsPiece *piece);

/* Who gets the credit: for a shot or a child, the entity behind it. */
TsEntity ts_culprit(const TsWorld *world, TsEntity attacker);

/* health.c */
typedef struct TsBlow {
    TsEntity attacker;
    double damage;
    TsVec knock_back;
} TsBlow;

/* Kills a body that was crushed or has fallen out of the map. */
void ts_meet_fate(TsWorld *world, TsEntity entity, const TsBody *body);
void ts_perish(TsWorld *world, TsEntity entity);
void ts_suffer_hazards(TsWorld *world);
void ts_bury(TsWorld *world);
void ts_revive(TsWorld *world);

/* False when the victim is dead or invulnerable, or has no health. */
bool ts_damage(TsWorld *world, TsEntity victim, TsBlow blow);
void ts_heal(TsWorld *world, TsEntity entity, double amount);

/* shots.c */
void ts_guide_shots(TsWorld *world);
void ts_spend_shots(TsWorld *world);
void ts_shot_struck(TsWorld *world, TsEntity entity, const TsHit *hit);

/* emitters.c */
void ts_run_emitters(TsWorld *world);

/* Sends out at most `most`, turned by `turn` degrees more. Returns how many. */
int32_t ts_fire_volley(TsWorld *world, TsEntity source, const TsVolley *volley, double turn,
                       int32_t most);
void ts_emit_on_death(TsWorld *world, TsEntity entity);

/* Removes an entity, with what its emitter leaves behind. */
void ts_vanish(TsWorld *world, TsEntity entity);

/* animation.c */
void ts_animate(TsWorld *world);
void ts_move_particles(TsWorld *world);

#endif
