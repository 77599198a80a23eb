/* Plays the sounds that a world's steps ask for: on the sound device as they happen, and into a WAV
 * file at exactly a sixtieth of a second for each step. A sound is read when first needed; an
 * unusable one is silence, after one warning. */
#ifndef TS_GAME_SPEAKER_H
#define TS_GAME_SPEAKER_H

#include "sim/world.h"

typedef struct TsSpeaker TsSpeaker;

/* `file` may be NULL, and is kept. Having no device is a warning. NULL when the file cannot be
 * written. */
TsSpeaker *ts_speaker_open(bool use_device, const char *file, TsReport *report);
void ts_speaker_close(TsSpeaker *speaker, TsReport *report);

/* Call after each step. */
void ts_speaker_step(TsSpeaker *speaker, const TsWorld *world, TsReport *report);

void ts_speaker_pause(TsSpeaker *speaker, bool paused);
void ts_speaker_stop_all(TsSpeaker *speaker);

#endif
