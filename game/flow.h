/* The game as a player meets it: a state machine over the title, loading, play, pause, game over
 * and the ending, with the menus of each. It takes signals and time, and knows no window.
 *
 *     title ──▶ loading ◀──▶ play ◀──▶ pause
 *       ▲          │          ├──▶ game over
 *       └──────────┘          └──▶ ending        each of the last three can go on to loading
 *
 * The pages in ui/ are its other half, and read its members. */
#ifndef TS_GAME_FLOW_H
#define TS_GAME_FLOW_H

#include "design/languages.h"
#include "draw/wording.h"
#include "draw/world.h"
#include "game/clock.h"
#include "game/input/input.h"
#include "game/level.h"
#include "game/ui/page.h"
#include "game/ui/talk_box.h"
#include "game/user/kept_runs.h"
#include "game/user/options.h"
#include "game/user/scores.h"

/* All but play are the project's screens, in their order. */
typedef enum TsPhase {
    TS_PHASE_TITLE = TS_SCREEN_TITLE,
    TS_PHASE_LOADING = TS_SCREEN_LOADING,
    TS_PHASE_PAUSE = TS_SCREEN_PAUSE,
    TS_PHASE_GAME_OVER = TS_SCREEN_GAME_OVER,
    TS_PHASE_ENDING = TS_SCREEN_ENDING,
    TS_PHASE_PLAY,
} TsPhase;

/* What loading leads to. */
typedef enum TsErrand {
    TS_ERRAND_BEGIN, /* a new game, on `errand_map` or where the launch says */
    TS_ERRAND_AGAIN, /* the last new game once more */
    TS_ERRAND_CONTINUE,
    TS_ERRAND_TRAVEL, /* the map that the world has asked for */
    TS_ERRAND_TITLE,
} TsErrand;

enum { TS_MOST_PAGES = 4 };

/* The bindings that the controls page shows. */
typedef enum TsBindingSet { TS_SET_KEYBOARD, TS_SET_CONTROLLER, TS_SET_SECOND } TsBindingSet;

typedef struct TsRebinding {
    TsBindingSet set;
    bool listening;
    int action, column;
    TsBinding heard;
    double patience; /* seconds */
} TsRebinding;

struct TsFlow {
    TsLevel *level;
    const TsProject *project;
    TsReport *report;
    TsSpeaker *speaker; /* NULL until its owner gives it one, which it then closes */

    TsStore store;
    TsOptions options;
    TsKeptRuns runs;
    TsScores scores;
    int new_score; /* its place, or -1 */
    TsScore last_signed;
    bool has_title, has_save;
    int32_t saved_checkpoints; /* that had been reached when it was last saved */
    int32_t saved_tick;

    TsSkin skin;
    TsLanguages languages;
    TsWording wording;
    TsInput input;
    TsNavigator navigator;

    TsPhase phase;
    TsPhase seen; /* whose picture shows: while loading fades out, the phase before */
    double age;   /* of that picture, in seconds */
    double darkness;
    TsErrand errand;
    const char *errand_map;
    bool has_loaded; /* in the frame before, so that frame's length is not owed */
    bool loads_slowly;
    bool unattended; /* the window has lost the focus, so play pauses */
    bool quitting, broken;
    TsItemAction *way_out; /* that waits for the question whether to save */

    TsPage pages[TS_MOST_PAGES];
    int depth;
    TsRebinding rebinding;
    TsTalkBox talk;
    const char *notice; /* a word in passing, not yet translated */
    double notice_left;

    TsClock clock;
    TsScene scene;
    /* Once the game is won or lost, a copy of its world plays on for the eye alone, so that the
     * last blow or leap is seen to its end. */
    TsWorld *epilogue;
    int epilogue_steps;
    TsTiledFile *backdrops[TS_SCREEN_COUNT];
};

/* The level and the report must outlive it. Only for `a_person` are the player's files opened. */
TsFlow *ts_flow_new(TsLevel *level, bool a_person, TsReport *report);
void ts_flow_free(TsFlow *flow);

/* For a level whose project has been replaced: frees a person's flow, and makes one in its phase.
 */
TsFlow *ts_flow_renew(TsFlow *flow);

void ts_flow_handle(TsFlow *flow, const TsSignal *signal);

/* Lets `seconds` pass, taking the steps that are due. */
void ts_flow_advance(TsFlow *flow, double seconds);

/* Whether time alone changes nothing that is seen. */
bool ts_flow_is_still(const TsFlow *flow);

/* Whether the last moments of a game are being shown, before its menu. */
bool ts_flow_is_in_epilogue(const TsFlow *flow);

/* Does nothing outside play. */
void ts_flow_pause(TsFlow *flow);

/* The rest serves the pages. */
void ts_flow_resume(TsFlow *flow);
void ts_flow_load(TsFlow *flow, TsErrand errand, const char *map);
void ts_flow_open_page(TsFlow *flow, TsPageBuilder *build);
void ts_flow_close_page(TsFlow *flow);
void ts_flow_notify(TsFlow *flow, const char *notice);
void ts_flow_sound(const TsFlow *flow, const char *path, TsBus bus);
void ts_flow_speak(TsFlow *flow, size_t language);

/* Gives a nudge to a menu, with its sounds, and does what the player chose. */
TsMenuEventKind ts_flow_nudge(TsFlow *flow, TsMenu *menu, TsNudge nudge);

static inline const char *ts_flow_say(const TsFlow *flow, const char *text)
{
    return ts_wording_translate(&flow->wording, text);
}

/* The world to show. */
static inline const TsWorld *ts_flow_world(const TsFlow *flow)
{
    return flow->epilogue ? flow->epilogue : flow->level->world;
}

#endif
