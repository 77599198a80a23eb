/* What a player has chosen. The file holds only what differs from the project's own settings, so an
 * update of the game can change the rest; whatever else it holds is kept. */
#ifndef TS_GAME_USER_OPTIONS_H
#define TS_GAME_USER_OPTIONS_H

#include "game/input/signal.h"
#include "game/user/store.h"

typedef struct TsDisplayOptions {
    bool full_screen, whole_scale, vsync, shake;
    int32_t frame_cap; /* frames a second; 0 follows the display */
} TsDisplayOptions;

typedef struct TsBusOptions {
    double volume;
    bool mute;
} TsBusOptions;

typedef struct TsOptions {
    TsDisplayOptions display;
    TsBusOptions buses[TS_BUS_COUNT];
    const char *language; /* a code, or NULL to follow the system */
    TsKeymap keymap;
    TsXml *xml;
} TsOptions;

/* The project's own settings. */
void ts_options_start(TsOptions *options, const TsProject *project);

/* The same, with the player's changes. */
void ts_options_load(TsOptions *options, const TsProject *project, TsStore *store,
                     TsReport *report);

/* Writes nothing when the file would stay the same. */
void ts_options_save(TsOptions *options, const TsProject *project, TsStore *store,
                     TsReport *report);

void ts_options_free(TsOptions *options);

#endif
