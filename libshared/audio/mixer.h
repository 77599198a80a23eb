/* Mixes sounds into 16-bit stereo. It knows no device and no clock: the same calls give the same
 * samples, however the output is divided among calls to ts_mixer_render. Only ts_mixer_new
 * allocates, so a device's callback may render; the caller keeps other calls out meanwhile.
 *
 * Every change of level is a short ramp, and a limiter turns the whole mix down before it could
 * clip. The limiter looks ahead, so the output is TS_MIXER_DELAY frames late. */
#ifndef TS_AUDIO_MIXER_H
#define TS_AUDIO_MIXER_H

#include "audio/feed.h"
#include "base/maths.h"
#include "design/project_sound.h"

enum { TS_MIXER_RATE = 48000, TS_MIXER_CHANNELS = 2, TS_MIXER_VOICES = 48, TS_MIXER_DELAY = 80 };

typedef struct TsMixer TsMixer;

/* How to play a sound. Start from TS_VOICE_DEFAULTS. */
typedef struct TsVoiceDef {
    double volume; /* 1 is as recorded; at most 16 */
    double pitch;  /* 2 is an octave higher and twice as fast; from 1/16 to 16 */
    double pan;    /* from -1, left only, to 1, right only */
    int priority;
    bool placed; /* heard from `position`, so that the listener changes its volume and pan */
    TsVec position;
    TsBus bus;
    bool paused;    /* it waits where it is, in silence */
    bool plays_on;  /* while the mixer is paused */
    double fade_in; /* seconds */
    const void
        *kin; /* with `most_kin` above 0, one more voice of the same kin replaces the oldest */
    int most_kin;
} TsVoiceDef;

/* Never used twice. 0 is no voice. */
typedef uint64_t TsVoiceId;

#define TS_VOICE_DEFAULTS ((TsVoiceDef){.volume = 1, .pitch = 1})

/* Placed sounds have their full volume within `full_range`, and fade to none at `silent_range`. */
typedef struct TsListener {
    TsVec position;
    double full_range, silent_range;
} TsListener;

TsMixer *ts_mixer_new(void);
void ts_mixer_free(TsMixer *mixer);

/* The sound must outlive the mixer. With every voice busy it takes over the oldest of those with
 * the lowest priority, unless that is higher than its own. 0 when it is dropped, for that
 * reason or because it could not be heard. */
TsVoiceId ts_mixer_play(TsMixer *mixer, const TsSound *sound, TsVoiceDef def);

/* The feed must last as long as its voice. It plays even while it cannot be heard. */
TsVoiceId ts_mixer_stream(TsMixer *mixer, TsFeed *feed, TsVoiceDef def);

/* What a voice follows, to change as it plays. NULL once it has ended. */
TsVoiceDef *ts_mixer_voice(TsMixer *mixer, TsVoiceId id);

/* Fades a voice out over that many seconds, and ends it. Two voices that fade in and out over the
 * same time keep their power between them. */
void ts_mixer_stop(TsMixer *mixer, TsVoiceId id, double seconds);

/* Each starts at 1. 0 mutes it. */
void ts_mixer_set_volume(TsMixer *mixer, TsBus bus, double volume);

/* Sounds that are playing follow the change. */
void ts_mixer_listen(TsMixer *mixer, TsListener listener);

/* Pauses every voice but those that play on. */
void ts_mixer_pause(TsMixer *mixer, bool paused);

/* Spares the voices that play on. */
void ts_mixer_stop_all(TsMixer *mixer);

void ts_mixer_render(TsMixer *mixer, int16_t *samples, size_t frames);

#endif
