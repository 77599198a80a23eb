/* A run is a game's input as text, one line for each change. It can be typed, or recorded with
 * sim/run_record.h; sim/run_play.h plays it.
 *
 *     tilestage-run 1        the header lines are optional, and unknown ones are skipped
 *     expect won             sim/run_judge.h judges these
 *     expect within 12.5 s
 *     expect no-damage
 *     expect that coins >= 3
 *     0 right 1              from the first step on
 *     30 left 0.25 p2        partly pressed, by the second player
 *     45 @aim 90             degrees clockwise from the right, or `off`
 *     50 @answer 2           to the line of dialogue that waits
 *     55 @content 9a0e...    the digest of the map that begins here
 *     60 @hash 5c1f...       the world's hash after 60 steps
 */
#ifndef TS_SIM_RUN_H
#define TS_SIM_RUN_H

#include "sim/runner.h"

enum { TS_RUN_VERSION = 1, TS_STEPS_AFTER_A_RUN = 600 };

typedef enum TsRunLineKind {
    TS_RUN_ACTION,
    TS_RUN_AIM,
    TS_RUN_AIM_OFF,
    TS_RUN_ANSWER,
    TS_RUN_HASH,
    TS_RUN_CONTENT
} TsRunLineKind;

typedef struct TsRunLine {
    TsRunLineKind kind;
    int line;
    int32_t tick;
    int player;         /* from 0 */
    const char *action; /* its name, which only a project can judge */
    int value;          /* up to TS_FULLY_PRESSED, degrees, or an answer */
    uint64_t hash;
} TsRunLine;

/* A line that was skipped as an unknown header. */
typedef struct TsRunRemark {
    int line;
    const char *words[2]; /* its first two, or "" */
} TsRunRemark;

typedef enum TsExpectationKind {
    TS_EXPECT_OUTCOME,
    TS_EXPECT_WITHIN,
    TS_EXPECT_NO_DAMAGE,
    TS_EXPECT_THAT,
} TsExpectationKind;

typedef struct TsExpectation {
    TsExpectationKind kind;
    int line;
    TsOutcome outcome;
    int32_t ticks;         /* within which the game is to end */
    const char *condition; /* an expression, which only a project can judge */
} TsExpectation;

typedef struct TsRun {
    char *path;
    TsLaunch launch; /* how it was started, without a `path` */
    int64_t engine;  /* 0 when it does not say */
    uint64_t digest;
    TsProgress *saved_game; /* that `launch` goes on from, or NULL */
    int32_t ticks;          /* at which it stops; 0 when it does not say */
    bool has_known_line;    /* without one it plays as a run of no input, but may be any text */
    int map_line, saved_game_line, player_line; /* or 0 */
    TS_ARRAY(TsExpectation) expectations;
    TS_ARRAY(TsRunLine) lines; /* by tick, and within a tick as written */
    TS_ARRAY(TsRunRemark) remarks;
    TsBuffer text; /* cut into the words that the rest points to */
} TsRun;

/* NULL after reporting every faulty line. */
TsRun *ts_run_read(const TsFiles *files, const char *path, TsReport *report);
void ts_run_free(TsRun *run);

/* The tick of its last line. */
int32_t ts_run_end(const TsRun *run);

/* The tick at which it stops, if the game has not ended by then. */
int32_t ts_run_limit(const TsRun *run);

/* TS_PLAYING also when it expects no outcome. */
TsOutcome ts_run_expected_outcome(const TsRun *run);

/* Appends the header line of a run that goes on from a saved game. */
void ts_run_write_saved_game(const TsProgress *progress, TsBuffer *out);

/* A seed and a place are spelled the same in a run and on a command line: `7` and `64,280.5`. */
bool ts_parse_seed(const char *text, uint64_t *seed);
bool ts_parse_place(const char *text, TsVec *place);

#endif
