/* What exists once in a world. */
#include "sim/tables/tables.h"

#define SINGLE .internal = true, .single = true

const char *const TS_OUTCOME_NAMES[] = {"playing", "won", "lost", NULL};

static const TsField GAME[] = {
    {TS_INTEGER(TsGame, tick, "tick"), .unit = N_("steps"),
     N_("How long the game has been played."), .state = true},
    {TS_INTEGER(TsGame, arrived, "arrived"), .unit = N_("steps"),
     N_("The tick at which this map began."), .state = true},
    {TS_INTEGER(TsGame, checkpoints, "checkpoints"),
     .help = N_("How often a checkpoint was reached on this visit to the map."), .state = true},
    {TS_WORDS(TsGame, next_map, "next-map")},
    {TS_WORDS(TsGame, arrival, "arrival")},
    {TS_CHOICE(TsGame, outcome, "outcome"), .choices = TS_OUTCOME_NAMES, .state = true},
    {TS_WORDS(TsGame, random, "random")},
    {TS_WORDS(TsGame, cosmetic, "cosmetic"), .cosmetic = true},
};
const TsComponentKind TS_GAME_KIND = {TS_SCHEMA("game", TsGame, GAME, N_("The game as a whole.")),
                                      SINGLE};

static const TsField CAMERA[] = {
    {TS_NUMBER(TsCamera, dead_width, "dead-width"), "24", 0, TS_FAR, N_("px"),
     N_("The width of the zone in which a lone player moves without moving it.")},
    {TS_NUMBER(TsCamera, dead_height, "dead-height"), "48", 0, TS_FAR, N_("px"),
     N_("The height of that zone.")},
    {TS_NUMBER(TsCamera, look_ahead, "look-ahead"), "32", 0, TS_FAR, N_("px"),
     N_("How far it looks the way that a lone player last went.")},
    {TS_NUMBER(TsCamera, lag, "lag"), "0.1", 0, 60, N_("s"),
     N_("How far it trails behind. At 0 it is rigid.")},
    {TS_NUMBER(TsCamera, offset.x, "offset-x"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far to the right of the players it looks.")},
    {TS_NUMBER(TsCamera, offset.y, "offset-y"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far below the players it looks.")},
    {TS_NUMBER(TsCamera, scroll.x, "scroll-x"), "0", -TS_FAST, TS_FAST, N_("px/s"),
     N_("Unless 0, it scrolls to the right by itself instead of following across.")},
    {TS_NUMBER(TsCamera, scroll.y, "scroll-y"), "0", -TS_FAST, TS_FAST, N_("px/s"),
     N_("Unless 0, it scrolls downward by itself instead of following up and down.")},
    {TS_BOOL(TsCamera, confines, "confines"), "true",
     .help = N_("While it scrolls by itself or frames several players, they cannot leave the view. "
                "One who is scrolled out of it behind a wall dies.")},
    {TS_BOOL(TsCamera, carries, "carries"), "false",
     .help = N_("As it scrolls by itself it takes the players along, as in a space shooter.")},
    {TS_NUMBER(TsCamera, centre.x, "x"), .unit = N_("px"),
     N_("The middle of the view, from the left of the map."), .state = true},
    {TS_NUMBER(TsCamera, centre.y, "y"), .unit = N_("px"),
     N_("The middle of the view, from the top of the map."), .state = true},
    {TS_NUMBER(TsCamera, anchor.x, "anchor-x"), .state = true},
    {TS_NUMBER(TsCamera, anchor.y, "anchor-y"), .state = true},
    {TS_NUMBER(TsCamera, ahead.x, "ahead-x"), .state = true},
    {TS_NUMBER(TsCamera, ahead.y, "ahead-y"), .state = true},
    {TS_NUMBER(TsCamera, heading.x, "heading-x"), .state = true},
    {TS_NUMBER(TsCamera, heading.y, "heading-y"), .state = true},
    {TS_NUMBER(TsCamera, spot.x, "spot-x"), .state = true},
    {TS_NUMBER(TsCamera, spot.y, "spot-y"), .state = true},
    {TS_WORDS(TsCamera, subject, "subject")},
    {TS_WORDS(TsCamera, room, "room")},
    {TS_BOOL(TsCamera, directed, "directed"), .state = true},
    {TS_BOOL(TsCamera, cuts, "cuts"), .state = true},
    {TS_BOOL(TsCamera, sliding, "sliding"), .state = true},
    {TS_WORDS(TsCamera, shake, "shake"), .cosmetic = true},
    {TS_WORDS(TsCamera, shake_left, "shake-left"), .cosmetic = true},
    {TS_WORDS(TsCamera, shake_ticks, "shake-ticks"), .cosmetic = true},
    {TS_WORDS(TsCamera, shaken, "shaken"), .cosmetic = true},
};
const TsComponentKind TS_CAMERA_KIND = {
    TS_SCHEMA("camera", TsCamera, CAMERA,
              N_("What the players see. <camera> in the project sets it for all maps.")),
    SINGLE};

const TsField TS_MUSIC_FIELDS[] = {
    {TS_NAME(TsMusic, source, "source", SOUND),
     .help = N_("A WAV or Ogg Vorbis file. Silence, when empty."), .cosmetic = true},
    {TS_NUMBER(TsMusic, volume, "volume"), "1", 0, 4, .help = N_("Multiplies its loudness."),
     .cosmetic = true},
    {TS_NUMBER(TsMusic, fade, "fade"), "1", 0, 60, N_("s"),
     N_("The time in which it takes over from what played before."), .cosmetic = true},
    {TS_BOOL(TsMusic, loops, "loops"), "true", .help = N_("It starts again when it ends."),
     .cosmetic = true},
};
const TsComponentKind TS_MUSIC_KIND = {
    TS_SCHEMA("music", TsMusic, TS_MUSIC_FIELDS, N_("The music that plays.")), SINGLE};
const TsComponentKind TS_AMBIENCE_KIND = {
    TS_SCHEMA("ambience", TsMusic, TS_MUSIC_FIELDS, N_("The sound of the place, such as rain.")),
    SINGLE};

static const char *const LINE_KINDS[] = {"none", "say", "choose", "ask", NULL};
static const TsField TALK[] = {
    {TS_CHOICE(TsTalk, kind, "kind"), .choices = LINE_KINDS,
     .help = N_("The node whose line is shown."), .state = true},
    {TS_BOOL(TsTalk, waits, "waits"), .help = N_("Whether that line waits for an answer."),
     .state = true},
    {TS_NAME(TsTalk, text, "text", NOTHING), .help = N_("Its text, untranslated."), .state = true},
    {TS_INTEGER(TsTalk, least, "min"), .help = N_("The lowest answer."), .state = true},
    {TS_INTEGER(TsTalk, most, "max"), .help = N_("The highest answer."), .state = true},
    {TS_INTEGER(TsTalk, answer, "answer"), .help = N_("The last answer."), .state = true},
    {TS_NAME(TsTalk, dialogue, "dialogue", DIALOGUE), .help = N_("The conversation that runs."),
     .state = true},
    {TS_BOOL(TsTalk, answered, "answered"), .state = true},
    {TS_BOOL(TsTalk, pauses, "pauses"), .state = true},
    {TS_WORDS(TsTalk, speaker, "speaker"), .cosmetic = true},
    {TS_WORDS(TsTalk, portrait, "portrait"), .cosmetic = true},
    {TS_WORDS(TsTalk, options, "options"), .cosmetic = true},
    {TS_WORDS(TsTalk, serial, "serial")},
    {TS_WORDS(TsTalk, renewed, "renewed")},
    {TS_WORDS(TsTalk, self, "self")},
    {TS_WORDS(TsTalk, other, "other")},
    {TS_WORDS(TsTalk, next, "next")},
    {TS_WORDS(TsTalk, host, "host")},
    {TS_WORDS(TsTalk, guest, "guest")},
    {TS_WORDS(TsTalk, memory, "memory")},
};
const TsComponentKind TS_TALK_KIND = {
    TS_SCHEMA("talk", TsTalk, TALK, N_("The dialogue that is shown.")), SINGLE};

static const TsField DIALOGUE[] = {
    {TS_NAME(TsDialogueFields, name, "name", NOTHING), .help = N_("By which a brain starts it.")},
    {TS_BOOL(TsDialogueFields, pauses, "pauses"), "true",
     .help = N_("All else stands still while it runs.")},
};
const TsSchema TS_DIALOGUE_SCHEMA =
    TS_SCHEMA("dialogue", TsDialogueFields, DIALOGUE,
              N_("A conversation: any nodes, run in turn for the entity that starts it. Within it, "
                 "other is the player."));
