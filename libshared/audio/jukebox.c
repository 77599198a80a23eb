#include "audio/jukebox.h"

#include <limits.h>

#include "base/random.h"
#include "base/text.h"

/* What is known of one file. */
typedef struct Record {
    const TsSoundSettings *settings; /* NULL when it has none */
    TsSound *sound;
    bool decoded, warned;
    size_t last_pick; /* among its variants, from 1 */
} Record;

typedef struct Stream {
    TsFeed *feed;
    Record *record;
    TsVoiceId voice;
} Stream;

/* What a bus has been asked to stream. */
typedef struct Request {
    Record *record;
    TsVoiceId voice;
    double volume;
} Request;

struct TsJukebox {
    const TsProject *project;
    TsMixer *mixer;
    TsMixerLock *lock;
    void *context;
    TsRandom random;
    TsTable records; /* by absolute path */
    TS_ARRAY(Stream) streams;
    TS_ARRAY(TsSound *) outdated; /* which voices may still be playing */
    Request requests[TS_BUS_COUNT];
};

static void hold(const TsJukebox *jukebox, bool locked)
{
    if (jukebox->lock) {
        jukebox->lock(jukebox->context, locked);
    }
}

static Record *record_of(TsJukebox *jukebox, const char *path)
{
    char *absolute = ts_disk_absolute(path);
    Record *record = ts_table_get(&jukebox->records, absolute);
    if (!record) {
        record = TS_NEW(Record);
        ts_table_set(&jukebox->records, absolute, record);
    }
    free(absolute);
    return record;
}

TsJukebox *ts_jukebox_new(const TsProject *project, TsMixer *mixer, uint64_t seed,
                          TsMixerLock *lock, void *context)
{
    TsJukebox *jukebox = TS_NEW(TsJukebox);
    *jukebox = (TsJukebox){project, mixer, lock, context, ts_random_seeded(seed, 'J')};
    for (size_t i = 0; i < project->sounds.count; i++) {
        const TsSoundSettings *settings = &project->sounds.items[i];
        if (settings->source) {
            record_of(jukebox, settings->source)->settings = settings;
        }
    }
    for (TsBus bus = 0; bus < TS_BUS_COUNT; bus++) {
        ts_jukebox_set_volume(jukebox, bus, 1);
    }
    return jukebox;
}

static void free_record(void *record)
{
    ts_sound_free(((Record *)record)->sound);
    free(record);
}

void ts_jukebox_free(TsJukebox *jukebox)
{
    if (jukebox) {
        for (size_t i = 0; i < jukebox->streams.count; i++) {
            ts_feed_free(jukebox->streams.items[i].feed);
        }
        for (size_t i = 0; i < jukebox->outdated.count; i++) {
            ts_sound_free(jukebox->outdated.items[i]);
        }
        ts_array_free(&jukebox->outdated);
        ts_array_free(&jukebox->streams);
        ts_table_free(&jukebox->records, free_record);
        free(jukebox);
    }
}

/* Frees `problems`. */
static void warn_once(Record *record, TsReport *problems, TsReport *report)
{
    ts_report_merge(record->warned ? NULL : report, problems, TS_WARNING);
    record->warned |= problems->problems.count > 0;
    ts_report_free(problems);
}

static const TsSound *sound_of(TsJukebox *jukebox, const char *path, TsReport *report)
{
    Record *record = record_of(jukebox, path);
    if (!record->decoded) {
        TsReport problems = {0};
        TsBuffer bytes = {0};
        if (ts_files_read(jukebox->project->files, path, &bytes, &problems)) {
            record->sound = ts_sound_decode(bytes.data, bytes.size, path, &problems);
        }
        record->decoded = true;
        warn_once(record, &problems, report);
        ts_buffer_free(&bytes);
    }
    return record->sound;
}

static const char *pick_variant(TsJukebox *jukebox, Record *record)
{
    const TsSoundSettings *settings = record->settings;
    size_t count = settings->variants.count + 1;
    bool avoids = record->last_pick && count > 1;
    size_t pick = 1 + ts_random_below(&jukebox->random, (uint32_t)(count - avoids));
    record->last_pick = pick += avoids && pick >= record->last_pick;
    const char *variant = pick > 1 ? settings->variants.items[pick - 2].source : NULL;
    return variant ? variant : settings->source;
}

static double varied(TsJukebox *jukebox, double value, double spread)
{
    return value * ts_random_between(&jukebox->random, 1 - spread, 1 + spread);
}

void ts_jukebox_play(TsJukebox *jukebox, const char *path, TsVoiceDef def, TsReport *report)
{
    Record *record = record_of(jukebox, path);
    const TsSoundSettings *settings = record->settings;
    if (settings) {
        path = pick_variant(jukebox, record);
        def.volume *= varied(jukebox, settings->volume, settings->volume_spread);
        def.pitch *= varied(jukebox, settings->pitch, settings->pitch_spread);
        def.pan += settings->pan;
        def.priority += settings->priority;
        def.bus = settings->bus == TS_BUS_EFFECTS ? def.bus : settings->bus;
        def.placed &= settings->placed;
        def.plays_on |= !settings->pauses;
        def.kin = settings;
        def.most_kin = settings->voices;
    }
    const TsSound *sound = sound_of(jukebox, path, report);
    if (sound) {
        hold(jukebox, true);
        ts_mixer_play(jukebox->mixer, sound, def);
        hold(jukebox, false);
    }
}

static TsFeed *open_feed(const TsJukebox *jukebox, Record *record, TsTrack track, TsReport *report)
{
    TsReport problems = {0};
    TsBuffer bytes = {0};
    double loop_start = record->settings ? record->settings->loop_start : 0;
    TsFeed *feed = ts_files_read(jukebox->project->files, track.path, &bytes, &problems)
                       ? ts_feed_new(&bytes, track.path, track.once ? -1 : loop_start, &problems)
                       : NULL;
    warn_once(record, &problems, report);
    return feed;
}

static TsVoiceDef track_def(const Record *record, TsBus bus, TsTrack track)
{
    TsVoiceDef def = {.volume = track.volume,
                      .pitch = 1,
                      .priority = INT_MAX,
                      .bus = bus,
                      .plays_on = bus == TS_BUS_MUSIC,
                      .fade_in = track.fade};
    if (record && record->settings) {
        def.volume *= record->settings->volume;
        def.pitch = record->settings->pitch;
        def.pan = record->settings->pan;
        def.plays_on |= !record->settings->pauses;
    }
    return def;
}

void ts_jukebox_stream(TsJukebox *jukebox, TsBus bus, TsTrack track, TsReport *report)
{
    Request *request = &jukebox->requests[bus];
    Record *record = track.path ? record_of(jukebox, track.path) : NULL;
    if (record == request->record && track.volume == request->volume) {
        return;
    }
    TsFeed *feed =
        record && record != request->record ? open_feed(jukebox, record, track, report) : NULL;
    TsVoiceDef def = track_def(record, bus, track);
    hold(jukebox, true);
    if (record != request->record) {
        ts_mixer_stop(jukebox->mixer, request->voice, track.fade);
        request->voice = feed ? ts_mixer_stream(jukebox->mixer, feed, def) : 0;
    }
    TsVoiceDef *playing = ts_mixer_voice(jukebox->mixer, request->voice);
    if (playing) {
        playing->volume = def.volume;
    }
    hold(jukebox, false);
    *request = (Request){record, request->voice, track.volume};
    if (feed) {
        ts_array_push(&jukebox->streams, (Stream){feed, record, request->voice});
    }
}

void ts_jukebox_forget(TsJukebox *jukebox, const char *path)
{
    char *absolute = ts_disk_absolute(path);
    Record *record = ts_table_get(&jukebox->records, absolute);
    free(absolute);
    if (!record) {
        return;
    }
    ts_array_push(&jukebox->outdated, record->sound);
    *record = (Record){record->settings};
    for (TsBus bus = 0; bus < TS_BUS_COUNT; bus++) {
        if (jukebox->requests[bus].record == record) {
            ts_jukebox_stream(jukebox, bus, (TsTrack){0}, NULL);
        }
    }
}

void ts_jukebox_set_volume(TsJukebox *jukebox, TsBus bus, double volume)
{
    hold(jukebox, true);
    ts_mixer_set_volume(jukebox->mixer, bus, volume * jukebox->project->audio.volumes[bus]);
    hold(jukebox, false);
}

void ts_jukebox_listen(TsJukebox *jukebox, TsBox view)
{
    const TsAudioSettings *audio = &jukebox->project->audio;
    double reach = ts_vec_length(ts_box_size(view)) / 2;
    hold(jukebox, true);
    ts_mixer_listen(jukebox->mixer, (TsListener){ts_box_centre(view), audio->full_range * reach,
                                                 audio->silent_range * reach});
    hold(jukebox, false);
}

void ts_jukebox_pause(TsJukebox *jukebox, bool paused)
{
    hold(jukebox, true);
    ts_mixer_pause(jukebox->mixer, paused);
    hold(jukebox, false);
}

void ts_jukebox_hush(TsJukebox *jukebox)
{
    ts_jukebox_stream(jukebox, TS_BUS_AMBIENT, (TsTrack){0}, NULL);
    hold(jukebox, true);
    ts_mixer_stop_all(jukebox->mixer);
    hold(jukebox, false);
}

void ts_jukebox_update(TsJukebox *jukebox, TsReport *report)
{
    for (size_t i = jukebox->streams.count; i--;) {
        Stream stream = jukebox->streams.items[i];
        hold(jukebox, true);
        bool playing = ts_mixer_voice(jukebox->mixer, stream.voice) != NULL;
        hold(jukebox, false);
        if (playing) {
            TsReport problems = {0};
            ts_feed_fill(stream.feed, &problems);
            warn_once(stream.record, &problems, report);
        } else {
            ts_feed_free(stream.feed);
            ts_array_remove(&jukebox->streams, i);
        }
    }
}
