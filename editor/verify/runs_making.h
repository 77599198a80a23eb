/* Makes a test of a game that was played: plays its input again on the present files, tells what it
 * achieves, and writes it with the expectations that the designer chooses. */
#ifndef TS_EDITOR_VERIFY_RUNS_MAKING_H
#define TS_EDITOR_VERIFY_RUNS_MAKING_H

#include "editor/verify/runs.h"

/* A variable of the game, the map or the first player, as the game ended. */
typedef struct TsFinalValue {
    char *name, *value; /* as a condition spells them */
    bool is_number;
} TsFinalValue;

typedef struct TsAchievement {
    char *recording; /* with fresh hashes */
    char *name;      /* for a test of it */
    TsOutcome outcome;
    int32_t ticks;
    int maps, hits, deaths;
    bool is_hurt;                  /* as `expect no-damage` sees it */
    TS_ARRAY(TsFinalValue) values; /* those that changed come first */
} TsAchievement;

/* False when it cannot be played, or the job is cancelled. Free the achievement in any case. */
bool ts_achievement_take(TsAchievement *self, const TsRun *run, const TsFiles *files,
                         const char *project, TsJob *job, TsReport *report);
void ts_achievement_free(TsAchievement *self);

/* The text of a test, to g_free. */
char *ts_achievement_write(const TsAchievement *self, const TsExpectation *expectations,
                           size_t count);

/* A time in whole seconds that leaves it a little room. */
int ts_achievement_fair_seconds(const TsAchievement *self);

/* A recording with these in place of its own expectations, to g_free. */
char *ts_run_text_expecting(const char *recording, const TsExpectation *expectations, size_t count);

/* Where a test of that name is kept, to free(). It may name folders, and end in `.run`. NULL, with
 * the translated reason, for a name that would not be found there as a test. */
char *ts_test_path(const TsProject *project, const char *name, const char **objection);

/* Also makes its folder. */
bool ts_test_write(const char *path, const char *text, TsReport *report);

#endif
