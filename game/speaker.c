#include "game/speaker.h"

#include <SDL.h>

#include "base/i18n.h"
#include "base/text.h"
#include "game/log.h"
#include "game/tape.h"

/* About 11 ms. A browser mixes between frames, so there it must outlast two of those. */
#ifdef __EMSCRIPTEN__
enum { DEVICE_BUFFER_FRAMES = 2048 };
#else
enum { DEVICE_BUFFER_FRAMES = 512 };
#endif

struct TsSpeaker {
    TsMixer *mixer;
    TsJukebox *jukebox;
    SDL_AudioDeviceID device; /* 0 for a file */
    TsTape tape;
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
    void *alsa = ts_equal(SDL_GetPlatform(), "Linux") ? SDL_LoadObject("libasound.so.2") : NULL;
    void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(AlsaHandler *) = NULL;
    memcpy(&set_handler, &address, sizeof address);
    if (set_handler) {
        set_handler(ignore_alsa_message);
    }
}

static void lock_device(void *speaker, bool locked)
{
    (locked ? SDL_LockAudioDevice : SDL_UnlockAudioDevice)(((TsSpeaker *)speaker)->device);
}

TsSpeaker *ts_speaker_open_device(const TsProject *project, TsReport *report)
{
    TsSpeaker *speaker = TS_NEW(TsSpeaker);
    speaker->mixer = ts_mixer_new();
    SDL_AudioSpec wanted = {
        .freq = TS_MIXER_RATE,
        .format = AUDIO_S16SYS,
        .channels = TS_MIXER_CHANNELS,
        .samples = DEVICE_BUFFER_FRAMES,
        .callback = fill_device,
        .userdata = speaker->mixer,
    };
    quieten_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (!speaker->device) {
        ts_warn(report, NULL, 0, _("playing without sound, as no device could be opened: %s"),
                SDL_GetError());
        ts_speaker_close(speaker, NULL);
        return NULL;
    }
    ts_log(TS_LOG_INFO, "sound: %s", SDL_GetCurrentAudioDriver());
    speaker->jukebox =
        ts_jukebox_new(project, speaker->mixer, SDL_GetPerformanceCounter(), lock_device, speaker);
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

TsSpeaker *ts_speaker_open_file(const TsProject *project, const char *path, uint64_t seed,
                                TsReport *report)
{
    TsSpeaker *speaker = TS_NEW(TsSpeaker);
    if (!ts_tape_open(&speaker->tape, path, report)) {
        free(speaker);
        return NULL;
    }
    speaker->mixer = ts_mixer_new();
    speaker->jukebox = ts_jukebox_new(project, speaker->mixer, seed, NULL, NULL);
    return speaker;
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
    ts_jukebox_free(speaker->jukebox);
    ts_mixer_free(speaker->mixer);
    free(speaker);
}

void ts_speaker_step(TsSpeaker *speaker, const TsWorld *world, TsReport *report)
{
    if (!speaker) {
        return;
    }
    ts_jukebox_listen(speaker->jukebox, ts_world_view(world));
    for (size_t i = 0; i < world->sounds.count; i++) {
        const TsSoundCue *cue = &world->sounds.items[i];
        char *path = ts_content_path(world->content, cue->path);
        TsVoiceDef def = {.volume = cue->volume,
                          .pitch = cue->pitch,
                          .placed = !cue->everywhere,
                          .position = cue->position};
        ts_jukebox_play(speaker->jukebox, path, def, report);
        free(path);
    }
    if (!speaker->device) {
        ts_speaker_follow_music(speaker, world, report);
        ts_jukebox_update(speaker->jukebox, report);
        ts_tape_record(&speaker->tape, speaker->mixer, TS_MIXER_RATE / TS_TICKS_PER_SECOND);
    }
}

static void follow(TsSpeaker *speaker, TsBus bus, const TsWorld *world, const TsMusic *music,
                   TsReport *report)
{
    char *path = music->source ? ts_content_path(world->content, music->source) : NULL;
    ts_jukebox_stream(speaker->jukebox, bus,
                      (TsTrack){path, music->volume, music->fade, !music->loops}, report);
    free(path);
}

void ts_speaker_follow_music(TsSpeaker *speaker, const TsWorld *world, TsReport *report)
{
    if (speaker) {
        follow(speaker, TS_BUS_MUSIC, world, ts_world_music(world, TS_MUSIC), report);
        follow(speaker, TS_BUS_AMBIENT, world, ts_world_music(world, TS_AMBIENCE), report);
    }
}

void ts_speaker_stream(TsSpeaker *speaker, TsTrack track, TsReport *report)
{
    if (speaker) {
        ts_jukebox_stream(speaker->jukebox, TS_BUS_MUSIC, track, report);
    }
}

void ts_speaker_play(TsSpeaker *speaker, const char *path, TsBus bus, TsReport *report)
{
    if (speaker && path) {
        TsVoiceDef def = {.volume = 1, .pitch = 1, .bus = bus, .plays_on = true};
        ts_jukebox_play(speaker->jukebox, path, def, report);
    }
}

void ts_speaker_set_volume(TsSpeaker *speaker, TsBus bus, double volume)
{
    if (speaker) {
        ts_jukebox_set_volume(speaker->jukebox, bus, volume);
    }
}

void ts_speaker_pause(TsSpeaker *speaker, bool paused)
{
    if (speaker) {
        ts_jukebox_pause(speaker->jukebox, paused);
    }
}

void ts_speaker_forget(TsSpeaker *speaker, const char *path)
{
    if (speaker) {
        ts_jukebox_forget(speaker->jukebox, path);
    }
}

void ts_speaker_hush(TsSpeaker *speaker)
{
    if (speaker) {
        ts_jukebox_hush(speaker->jukebox);
    }
}

void ts_speaker_update(TsSpeaker *speaker, TsReport *report)
{
    if (speaker) {
        ts_jukebox_update(speaker->jukebox, report);
    }
}
