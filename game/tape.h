/* Records a mixer's output in a WAV file. A zeroed tape is closed. */
#ifndef TS_GAME_TAPE_H
#define TS_GAME_TAPE_H

#include "audio/mixer.h"
#include "game/stream.h"

typedef struct TsTape {
    TsStream stream;
    uint64_t data_size;
} TsTape;

bool ts_tape_open(TsTape *tape, const char *path, TsReport *report);
void ts_tape_record(TsTape *tape, TsMixer *mixer, size_t frames);
void ts_tape_close(TsTape *tape, TsReport *report);

#endif
