/* A game's high scores, the best first. A zeroed table is empty. */
#ifndef TS_GAME_USER_SCORES_H
#define TS_GAME_USER_SCORES_H

#include "game/user/store.h"

enum { TS_LONGEST_SCORE_NAME = 12 };

typedef struct TsScore {
    char name[TS_LONGEST_SCORE_NAME + 1];
    double value;
} TsScore;

typedef TS_ARRAY(TsScore) TsScores;

void ts_scores_load(TsScores *scores, const TsScoreSettings *settings, TsStore *store,
                    TsReport *report);
void ts_scores_save(const TsScores *scores, TsStore *store, TsReport *report);

/* Gives the place that it takes, behind any equal ones, or -1 when it is not good enough. */
int ts_scores_add(TsScores *scores, const TsScoreSettings *settings, TsScore score);

#endif
