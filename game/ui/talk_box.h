/* The box in which the world's dialogue is shown and answered. The conversation itself is the
 * simulation's: this spells out its current line, and puts the answer into the next command. A
 * zeroed talk is closed. */
#ifndef TS_GAME_UI_TALK_BOX_H
#define TS_GAME_UI_TALK_BOX_H

#include "game/ui/menu.h"
#include "sim/world.h"

typedef struct TsTalkBox {
    bool open;
    bool waits; /* for an answer, and so takes the players' input */
    TsTalk line;
    const char *speaker;
    const TsImage *portrait;
    const char *text; /* as it is shown: one page of the line */
    int page;
    bool has_more;    /* pages */
    bool steps_aside; /* to the other edge of the screen, so as not to hide the player */
    double inset;     /* from that edge, so as not to hide the HUD */
    double letters;   /* spelled out so far */
    TsMenu menu;

    int32_t number; /* on the dial */
    bool typing, negative;
    bool answered;
    int32_t answer;

    TsBox box, portrait_box, speaker_box, text_box;
    double text_size;
} TsTalkBox;

/* Call after each change of the world. */
void ts_talk_box_follow(TsFlow *flow);

void ts_talk_box_advance(TsFlow *flow, double seconds);
void ts_talk_box_nudge(TsFlow *flow, TsNudge nudge);

/* What the players do while it waits: nothing, until they answer. */
TsCommands ts_talk_box_commands(TsTalkBox *talk);

void ts_draw_talk_box(TsDrawList *list, const TsFlow *flow);
void ts_talk_box_free(TsTalkBox *talk);

#endif
