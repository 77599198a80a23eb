/* The search. A node is a state of the game, kept as the move that led to it from its parent.
 *
 * A state is new if any of its keys is, and its rank is the grade of the coarsest new one. Plain
 * moves from states of low rank cover a level cheaply; finer states and rarer moves wait in their
 * area's queue. The search works on the area that is nearest to a lure, and an area grows dearer
 * with the work that it has had, so effort gathers at an obstacle and then spreads from it.
 *
 * It goes in rounds. A round picks its nodes, expands them in parallel while all that is shared
 * stays still, and merges the results in the order of picking. Nothing depends on the threads. */
#ifndef TS_EDITOR_VERIFY_SOLVER_SEARCH_H
#define TS_EDITOR_VERIFY_SOLVER_SEARCH_H

#include "editor/verify/solver_parts.h"

enum { TS_AREA_CELLS = 4, TS_NO_NODE = -1, TS_WINNING_PLACE = 0 };

typedef struct TsSearchNode {
    TsWorld *world; /* its snapshot, or NULL when it must be played again from an ancestor's */
    uint64_t unspent, touched; /* lures */
    TsVec centre;
    TsMove move;
    int32_t parent, tick;
    uint32_t place; /* where it stands, or last stood */
    uint16_t steps; /* of the move */
    uint8_t health;
} TsSearchNode;

/* The moves of one level that a node has yet to try. */
typedef struct TsTask {
    int32_t node;
    float cost;
    uint8_t rank, level;
} TsTask;

/* A square of cells in one phase. */
typedef struct TsArea {
    TS_ARRAY(TsTask) tasks; /* a heap, by rank and then by cost */
    int32_t x, y;
    uint32_t phase;
    /* Its accounts of work: with all areas of its depth, with those of its square, and with those
     * that share both. So phases that are no further on get no fresh credit. */
    uint32_t of_depth, of_square, of_both;
    uint32_t depth;
    int64_t work;
    /* For the survey: it takes tasks up to this rank, until it has had so much work. */
    int64_t allowance;
    uint8_t wanted_rank;
    bool is_first; /* in its square */
} TsArea;

/* A cell that the player has stood in, in one phase. */
typedef struct TsSearchPlace {
    int32_t x, y;
    uint32_t area;
    bool is_foothold; /* and not only a brink, or a hazard */
} TsSearchPlace;

/* A state at which a move may stop. */
typedef struct TsStop {
    TsGlance glance;
    uint64_t unspent;
    TsMove move;
    uint16_t steps;
    bool is_first; /* of its move */
    bool wins;
} TsStop;

typedef struct TsExpansion {
    TsTask task;
    uint32_t area;
    bool wants_snapshot;

    TsWorld *snapshot;
    TS_ARRAY(TsStop) stops;
    TS_ARRAY(uint32_t) touched; /* things */
    int64_t steps;
} TsExpansion;

/* What one thread plays in. */
typedef struct TsBench {
    TsWorld *start, *world;
    TsMoves moves;
    TS_ARRAY(int32_t) lineage;
} TsBench;

typedef struct TsSearch {
    TsSolveOptions options;
    TsStudy study;
    TsCompass compass;
    TsCrew *crew;
    TsBench *benches;
    TS_ARRAY(TsExpansion) round;

    TS_ARRAY(TsSearchNode) nodes;
    TsIndex seen; /* the best health with which each key was had */
    TS_ARRAY(TsArea) areas;
    TS_ARRAY(uint64_t) tried; /* for each phase, the lures that were touched to no avail */
    TS_ARRAY(int64_t) work;
    TS_ARRAY(TsSearchPlace) places;
    TsIndex area_of, phase_of, account_of, place_of;
    TsIndex ways;      /* its keys are pairs of places */
    TsIndex footholds; /* its keys are cells */
    bool *touched;     /* for each thing */

    size_t snapshot_bytes;
    int64_t rounds, steps, steps_at_progress, steps_at_new_place, steps_at_win;
    int64_t earlier_steps; /* that another search took of the budget */
    int32_t winner, farthest;
    double farthest_score;
    int surveyed_rank; /* all below it is done */
    int64_t next_look;
    bool shuns_harm; /* a move ends, and is forgotten, when it hurts */
    bool is_cancelled;
} TsSearch;

/* solver_search.c. The world is at its start, and has a first player. */
void ts_search_begin(TsSearch *search, const TsWorld *world, const TsSolveOptions *options);
void ts_search_free(TsSearch *search);

/* False when there was nothing to do, the budget is spent or it was cancelled. For a survey it
 * takes only the tasks that each area is allowed. */
bool ts_search_round(TsSearch *search, bool surveys);

/* solver_tree.c */
void ts_search_plant(TsSearch *search, const TsWorld *world);
TsTask ts_search_take(TsSearch *search, uint32_t index);
void ts_search_merge(TsSearch *search, TsExpansion *expansion);

/* solver_expand.c. Changes only the expansion and the bench. */
void ts_search_expand(const TsSearch *search, TsExpansion *expansion, TsBench *bench);

/* Plays from the start to a node, and calls `on_step` after each step. */
void ts_search_replay(const TsSearch *search, int32_t node, TsWorld *world,
                      void (*on_step)(void *context, const TsCommands *commands,
                                      const TsWorld *world),
                      void *context);

/* solver_survey.c. Searches on for one round, until the overlay is sure: then it is false. */
bool ts_survey_round(TsSearch *search);
void ts_survey_footholds(const TsSearch *search, TsSolution *solution);

/* After the footholds. */
void ts_survey_findings(const TsSearch *search, const TsWorld *start, TsSolution *solution);

#endif
