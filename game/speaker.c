#include "game/speaker.h"

#include <SDL.h>

#include "base/i18n.h"
#include "game/tape.h"

/* About 11 ms. */
enum { DEVICE_BUFFER_FRAMES = 512 };

/* The device keeps its own time, so it cannot share a mixer with the file. */
struct TsSpeaker {
    SDL_AudioDeviceID device;
    TsMixer *live, *taped; /* NULL when not in use */
    TsTape tape;
    TsTable sounds; /* by path; NULL for an unusable one */
};

static void fill_device(void *mixer, Uint8 *bytes, int size)
{
    ts_mixer_render(mixer, (void *)bytes, (size_t)size / (TS_MIXER_CHANNELS * sizeof(int16_t)));
}

typedef void AlsaHandler(const char *file, int line, const char *function, int error,
                         const char *format, ...);

static void ignore_alsa_message(const char *file, int line, const char *function, int error,
                                const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Without a sound card ALSA prints a screenful, which would bury our one warning. The library stays
 * loaded, so that SDL gets this copy of it. */
static void quieten_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(AlsaHandler *) = NULL;
    memcpy(&set_handler, &address, sizeof address);
    if (set_handler) {
        set_handler(ignore_alsa_message);
    }
}

static void open_device(TsSpeaker *speaker, TsReport *report)
{
    SDL_AudioSpec wanted = {
        .freq = TS_MIXER_RATE,
        .format = AUDIO_S16SYS,
        .channels = TS_MIXER_CHANNELS,
        .samples = DEVICE_BUFFER_FRAMES,
        .callback = fill_device,
        .userdata = ts_mixer_new(),
    };
    quieten_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (speaker->device) {
        speaker->live = wanted.userdata;
        SDL_PauseAudioDevice(speaker->device, 0);
    } else {
        ts_warn(report, NULL, 0, _("playing without sound, as no device could be opened: %s"),
                SDL_GetError());
        ts_mixer_free(wanted.userdata);
    }
}

TsSpeaker *ts_speaker_open(bool use_device, const char *file, TsReport *report)
{
    TsSpeaker *speaker = TS_NEW(TsSpeaker);
    if (!ts_tape_open(&speaker->tape, file, report)) {
        free(speaker);
        return NULL;
    }
    speaker->taped = file ? ts_mixer_new() : NULL;
    if (use_device) {
        open_device(speaker, report);
    }
    return speaker;
}

static void free_sound(void *sound)
{
    ts_sound_free(sound);
}

void ts_speaker_close(TsSpeaker *speaker, TsReport *report)
{
    if (!speaker) {
        return;
    }
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    ts_tape_close(&speaker->tape, report);
    ts_mixer_free(speaker->live);
    ts_mixer_free(speaker->taped);
    ts_table_free(&speaker->sounds, free_sound);
    free(speaker);
}

static TsSound *load_sound(const TsFiles *files, const char *path, TsReport *report)
{
    TsReport problems = {0};
    TsBuffer bytes = {0};
    TsSound *sound = ts_files_read(files, path, &bytes, &problems)
                         ? ts_sound_decode(bytes.data, bytes.size, path, &problems)
                         : NULL;
    ts_report_merge(report, &problems, TS_WARNING);
    ts_report_free(&problems);
    ts_buffer_free(&bytes);
    return sound;
}

static const TsSound *sound_of(TsSpeaker *speaker, const TsContent *content, TsName name,
                               TsReport *report)
{
    char *path = ts_content_path(content, name);
    if (!ts_table_find(&speaker->sounds, path)) {
        ts_table_set(&speaker->sounds, path, load_sound(content->project->files, path, report));
    }
    const TsSound *sound = ts_table_get(&speaker->sounds, path);
    free(path);
    return sound;
}

/* All that is on the screen is heard in full, and nothing that is a screen beyond it. */
static TsListener listener_of(const TsWorld *world)
{
    TsBox view = ts_world_view(world);
    double reach = ts_vec_length(ts_box_size(view)) / 2;
    return (TsListener){ts_box_centre(view), reach, 2.5 * reach};
}

static void play_cues(TsSpeaker *speaker, TsMixer *mixer, const TsWorld *world)
{
    ts_mixer_listen(mixer, listener_of(world));
    for (size_t i = 0; i < world->sounds.count; i++) {
        const TsSoundCue *cue = &world->sounds.items[i];
        const TsSound *sound = sound_of(speaker, world->content, cue->path, NULL);
        TsVoiceDef def = {
            .volume = cue->volume, .pitch = cue->pitch, .placed = true, .position = cue->position};
        if (sound) {
            ts_mixer_play(mixer, sound, def);
        }
    }
}

void ts_speaker_step(TsSpeaker *speaker, const TsWorld *world, TsReport *report)
{
    /* Files are read before the device is locked, so that it never waits for one. */
    for (size_t i = 0; (speaker->live || speaker->taped) && i < world->sounds.count; i++) {
        sound_of(speaker, world->content, world->sounds.items[i].path, report);
    }
    if (speaker->live) {
        SDL_LockAudioDevice(speaker->device);
        play_cues(speaker, speaker->live, world);
        SDL_UnlockAudioDevice(speaker->device);
    }
    if (speaker->taped) {
        play_cues(speaker, speaker->taped, world);
        ts_tape_record(&speaker->tape, speaker->taped, TS_MIXER_RATE / TS_TICKS_PER_SECOND);
    }
}

void ts_speaker_pause(TsSpeaker *speaker, bool paused)
{
    if (speaker->live) {
        SDL_LockAudioDevice(speaker->device);
        ts_mixer_pause(speaker->live, paused);
        SDL_UnlockAudioDevice(speaker->device);
    }
}

void ts_speaker_stop_all(TsSpeaker *speaker)
{
    if (speaker->live) {
        SDL_LockAudioDevice(speaker->device);
        ts_mixer_stop_all(speaker->live);
        SDL_UnlockAudioDevice(speaker->device);
    }
    if (speaker->taped) {
        ts_mixer_stop_all(speaker->taped);
    }
}
