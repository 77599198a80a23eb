#include "editor/ui/common/audition.h"

#include <SDL.h>

#include "audio/jukebox.h"

enum { BUFFER_FRAMES = 1024, FEEDING_MILLISECONDS = 50 };

/* Lasts until the project is read again, since the jukebox keeps its settings and its files. */
typedef struct Audition {
    TsProject *project;
    TsMixer *mixer;
    TsJukebox *jukebox; /* NULL without a device */
    SDL_AudioDeviceID device;
    guint feeder;
} Audition;

static void render(void *audition, Uint8 *bytes, int size)
{
    size_t frames = (size_t)size / sizeof(int16_t) / TS_MIXER_CHANNELS;
    ts_mixer_render(((Audition *)audition)->mixer, (void *)bytes, frames);
}

static void keep_device_out(void *audition, bool locked)
{
    (locked ? SDL_LockAudioDevice : SDL_UnlockAudioDevice)(((Audition *)audition)->device);
}

static gboolean feed(gpointer audition)
{
    ts_jukebox_update(((Audition *)audition)->jukebox, NULL);
    return G_SOURCE_CONTINUE;
}

static void close_audition(gpointer data)
{
    Audition *self = data;
    if (self->device) {
        g_source_remove(self->feeder);
        SDL_CloseAudioDevice(self->device);
        ts_jukebox_free(self->jukebox);
    }
    ts_mixer_free(self->mixer);
    ts_project_free(self->project);
    g_free(self);
}

static Audition *open_audition(TsProject *project)
{
    Audition *self = g_new(Audition, 1);
    *self = (Audition){ts_project_share(project), ts_mixer_new()};
    SDL_AudioSpec spec = {TS_MIXER_RATE,      AUDIO_S16SYS,
                          TS_MIXER_CHANNELS,  .samples = BUFFER_FRAMES,
                          .callback = render, .userdata = self};
    /* SDL would turn the signals that end the editor into events, which nobody reads. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        self->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    }
    if (self->device) {
        self->jukebox = ts_jukebox_new(project, self->mixer, g_random_int(), keep_device_out, self);
        self->feeder = g_timeout_add(FEEDING_MILLISECONDS, feed, self);
        SDL_PauseAudioDevice(self->device, 0);
    }
    return self;
}

void ts_audition(TsWorkbench *workbench, const char *path, double volume, double pitch)
{
    TsProject *project = ts_workbench_content(workbench)->project;
    Audition *self = g_object_get_data(G_OBJECT(workbench), "audition");
    if (!self || self->project != project) {
        g_object_set_data(G_OBJECT(workbench), "audition", NULL);
        self = open_audition(project);
        g_object_set_data_full(G_OBJECT(workbench), "audition", self, close_audition);
    }
    if (self->jukebox) {
        TsReport report = {0};
        ts_jukebox_play(self->jukebox, path, (TsVoiceDef){volume, pitch}, &report);
        ts_messages_take(ts_workbench_messages(workbench), &report);
    }
}

void ts_audition_cues(TsWorkbench *workbench, const TsWorld *world)
{
    for (size_t i = 0; i < world->sounds.count; i++) {
        const TsSoundCue *cue = &world->sounds.items[i];
        g_autofree char *path = ts_content_path(world->content, cue->path);
        ts_audition(workbench, path, cue->volume, cue->pitch);
    }
}
