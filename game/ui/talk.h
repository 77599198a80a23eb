/* The box in which the world's dialogue is shown and answered. The conversation itself is the
 * simulation's: this spells out its current line, and puts the answer into the next command. A
 * zeroed talk is closed. */
#ifndef TS_GAME_UI_TALK_H
#define TS_GAME_UI_TALK_H

#include "game/level.h"
#include "game/ui/menu.h"

typedef struct TsTalk {
    bool open;
    TsSaying saying;
    TsBuffer text;  /* as it is shown */
    double letters; /* spelled out so far */
    TsMenu menu;

    int32_t number; /* on the dial */
    bool typing, negative;
    bool answered;
    int32_t answer;

    TsBox box, portrait_box, speaker_box, text_box;
    double text_size;
} TsTalk;

/* Call after each change of the world. */
void ts_talk_follow(TsFlow *flow);

void ts_talk_advance(TsFlow *flow, double seconds);
void ts_talk_nudge(TsFlow *flow, TsNudge nudge);

/* What the players do while it is open: nothing, until they answer. */
TsCommands ts_talk_commands(TsTalk *talk);

void ts_draw_talk(TsDrawList *list, const TsFlow *flow);
void ts_talk_free(TsTalk *talk);

#endif
