/* Plays a project's sounds and music on a mixer, as its <sound> and <audio> settings say. Files are
 * read and decoded here, outside the lock that keeps the device's callback away. An unusable file
 * is silence, after one warning. */
#ifndef TS_AUDIO_JUKEBOX_H
#define TS_AUDIO_JUKEBOX_H

#include "audio/mixer.h"
#include "design/project.h"

typedef struct TsJukebox TsJukebox;

/* Called around each change to the mixer. */
typedef void TsMixerLock(void *context, bool locked);

/* The project and the mixer must outlive it, and the mixer must not render once it is freed. `lock`
 * may be NULL. The same seed gives the same variants. */
TsJukebox *ts_jukebox_new(const TsProject *project, TsMixer *mixer, uint64_t seed,
                          TsMixerLock *lock, void *context);
void ts_jukebox_free(TsJukebox *jukebox);

/* `def` is how the caller wants the file played; its settings, if it has any, then change that. */
void ts_jukebox_play(TsJukebox *jukebox, const char *path, TsVoiceDef def, TsReport *report);

typedef struct TsTrack {
    const char *path; /* NULL for silence */
    double volume;
    double fade; /* seconds, over which it takes the place of the track before */
    bool once;
} TsTrack;

/* Says what a bus streams from now on. Naming the track that it has changes only the volume, so
 * this may be called at every step. */
void ts_jukebox_stream(TsJukebox *jukebox, TsBus bus, TsTrack track, TsReport *report);

/* A file has changed: it is read again when next played, and a stream of it starts anew. */
void ts_jukebox_forget(TsJukebox *jukebox, const char *path);

/* A player's volume, which multiplies the project's. */
void ts_jukebox_set_volume(TsJukebox *jukebox, TsBus bus, double volume);

/* Listens from the middle of what the camera shows. */
void ts_jukebox_listen(TsJukebox *jukebox, TsBox view);

/* Music plays on through both. */
void ts_jukebox_pause(TsJukebox *jukebox, bool paused);
void ts_jukebox_hush(TsJukebox *jukebox);

/* Keeps the streams fed. Call it at least ten times for each second that the mixer renders. */
void ts_jukebox_update(TsJukebox *jukebox, TsReport *report);

#endif
