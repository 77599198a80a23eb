/* Plays runs without a window, as a headless game would: a project's own as its tests, and those of
 * testers for where they went. A batch plays several at once.
 *
 *     GPtrArray *replays = ts_replays_new();
 *     g_ptr_array_add(replays, ts_replay_new(path, TS_REPLAY_AS_TEST));
 *     ts_replay_all(&(TsRunBatch){files, project_path, replays, &job}); */
#ifndef TS_EDITOR_VERIFY_RUNS_H
#define TS_EDITOR_VERIFY_RUNS_H

#include "editor/document/job.h"
#include "sim/run_judge.h"
#include "sim/trail.h"

/* The folder of a project's tests, to free(). */
char *ts_runs_folder(const TsProject *project);

/* The paths of the runs in it, at any depth, sorted. */
void ts_list_runs(const TsProject *project, TsStrings *paths);

/* `path` is for messages. NULL after an error. */
TsRun *ts_run_from_text(const char *path, const char *text, TsReport *report);

/* A run on its way through a game. */
typedef struct TsRunPlayer {
    TsLaunch launch;
    TsWorld *world;
    TsPlayback playback;
    TsCommands commands; /* of the last step */
} TsRunPlayer;

/* `project` is its path. Free the world afterwards, also on failure. */
bool ts_run_player_start(TsRunPlayer *player, const TsRun *run, const TsFiles *files,
                         TsAssets *assets, const char *project, TsReport *report);

/* False, without a step, at the end of the game or of the run, or when the next map is faulty. */
bool ts_run_player_step(TsRunPlayer *player, TsReport *report);

typedef enum TsReplayPurpose {
    TS_REPLAY_AS_TEST,   /* it fails on any error, and when it expects nothing */
    TS_REPLAY_FOR_TRAIL, /* what it expects is not judged */
} TsReplayPurpose;

/* How what it was recorded on compares with what it was played on. */
typedef enum TsKinship {
    TS_KIN_SAME,
    TS_KIN_UNKNOWN, /* it was typed */
    TS_KIN_OTHER_CONTENT,
    TS_KIN_OTHER_ENGINE,
} TsKinship;

/* What the solver makes of a test that no longer wins; see editor/verify/runs_repair.h. */
typedef enum TsFinding { TS_FINDING_NONE, TS_FINDING_STALE, TS_FINDING_NO_ROUTE } TsFinding;

typedef struct TsRepair {
    TsFinding finding;
    char *text;  /* that says so, translated */
    char *route; /* for a stale one: a run that wins, with the old one's expectations */
} TsRepair;

/* Counted by reference, and shared between threads: any may read a part once its flag is set. */
typedef struct TsReplay {
    char *path;
    TsReplayPurpose purpose;

    atomic_bool is_played;
    TsRun *run; /* NULL when it could not be read */
    bool has_started, passed;
    TsOutcome outcome;
    int32_t first_tick, ticks; /* at which it began and ended */
    TsKinship kinship;
    TsReport report;
    TS_ARRAY(int32_t) problem_ticks; /* for each of the report's; -1 before the game began */
    TsTrail trail;                   /* only of maps and players */
    double seconds;                  /* that it took to play */

    atomic_bool is_examined;
    TsRepair repair;
} TsReplay;

TsReplay *ts_replay_new(const char *path, TsReplayPurpose purpose);
TsReplay *ts_replay_ref(TsReplay *replay);
void ts_replay_unref(TsReplay *replay);

/* An empty array, which owns a reference to each. */
GPtrArray *ts_replays_new(void);

/* The earliest tick at which it has an error, or -1. */
int32_t ts_replay_failed_at(const TsReplay *replay);

/* Of a player, or NULL. */
const TsMark *ts_replay_first_death(const TsReplay *replay);

typedef struct TsRunBatch {
    const TsFiles *files;
    const char *project; /* its path */
    GPtrArray *replays;
    TsJob *job;  /* for progress and cancelling */
    int threads; /* 0 for one on each core */

    /* May be NULL. It is called in the caller's thread, in the order of `replays`. */
    void (*on_ready)(const TsReplay *replay, void *context);
    void *context;
} TsRunBatch;

/* Returns when all are played, or it is cancelled. */
void ts_replay_all(const TsRunBatch *batch);

/* Such as "1:05.3". */
typedef struct TsClockText {
    char text[24];
} TsClockText;

TsClockText ts_clock_text(int32_t ticks);

#endif
