/* Where a game's sound goes: to the sound device as it happens, or into a WAV file at exactly a
 * sixtieth of a second for each step. The device keeps its own time, so a game that does both has
 * two speakers. Every function takes NULL as a speaker that is silent. */
#ifndef TS_GAME_SPEAKER_H
#define TS_GAME_SPEAKER_H

#include "audio/jukebox.h"
#include "sim/world.h"

typedef struct TsSpeaker TsSpeaker;

/* The project must outlive the speaker. NULL, after a warning, when there is no device. */
TsSpeaker *ts_speaker_open_device(const TsProject *project, TsReport *report);

/* Keeps `path`. NULL, after an error, when it cannot be written. */
TsSpeaker *ts_speaker_open_file(const TsProject *project, const char *path, uint64_t seed,
                                TsReport *report);

void ts_speaker_close(TsSpeaker *speaker, TsReport *report);

/* Call after each step. */
void ts_speaker_step(TsSpeaker *speaker, const TsWorld *world, TsReport *report);

/* Plays the music that the world has chosen, or a track instead. */
void ts_speaker_follow_music(TsSpeaker *speaker, const TsWorld *world, TsReport *report);
void ts_speaker_stream(TsSpeaker *speaker, TsTrack track, TsReport *report);

/* A sound of the interface, which is heard through a pause. `path` may be NULL. */
void ts_speaker_play(TsSpeaker *speaker, const char *path, TsBus bus, TsReport *report);

/* These are the jukebox's. */
void ts_speaker_set_volume(TsSpeaker *speaker, TsBus bus, double volume);
void ts_speaker_pause(TsSpeaker *speaker, bool paused);
void ts_speaker_forget(TsSpeaker *speaker, const char *path);
void ts_speaker_hush(TsSpeaker *speaker);
void ts_speaker_update(TsSpeaker *speaker, TsReport *report);

#endif
