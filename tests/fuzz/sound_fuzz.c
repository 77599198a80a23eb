/* WAV and Ogg Vorbis, and playing what they give. */
#include "audio/mixer.h"
#include "tests/fuzz/fuzz.h"

enum { PLAYED_FRAMES = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsReport report = {0};
    TsSound *sound = ts_sound_decode(data, size, "sound", &report);
    fuzz_require(!sound == (ts_report_errors(&report) > 0), "there is a sound or an error");
    if (sound) {
        int16_t samples[PLAYED_FRAMES * TS_MIXER_CHANNELS];
        TsMixer *mixer = ts_mixer_new();
        ts_mixer_play(mixer, sound, TS_VOICE_DEFAULTS);
        ts_mixer_render(mixer, samples, PLAYED_FRAMES);
        ts_mixer_free(mixer);
    }
    TsBuffer bytes = {0};
    ts_buffer_append(&bytes, data, size);
    ts_feed_free(ts_feed_new(&bytes, "sound", 0.01, NULL));
    ts_sound_free(sound);
    ts_report_free(&report);
    return 0;
}
