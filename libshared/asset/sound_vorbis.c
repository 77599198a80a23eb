#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "asset/sound_decoder.h"
#include "base/i18n.h"

enum { FRAMES_AT_ONCE = 4096 };

typedef struct Source {
    const unsigned char *next;
    size_t left;
} Source;

static size_t read_source(void *into, size_t size, size_t count, void *context)
{
    Source *source = context;
    if (size == 0) {
        return 0;
    }
    count = count < source->left / size ? count : source->left / size;
    ts_copy(into, source->next, count * size);
    source->next += count * size;
    source->left -= count * size;
    return count;
}

static bool add_frames(TsSoundDecoder *decoder, float *const *channels, long count)
{
    for (long i = 0; i < count; i++) {
        double frame[TS_SOUND_MOST_CHANNELS];
        for (int channel = 0; channel < decoder->source_channels; channel++) {
            frame[channel] = (double)channels[channel][i];
        }
        if (!ts_sound_add_frame(decoder, frame)) {
            return false;
        }
    }
    return true;
}

static bool read_frames(TsSoundDecoder *decoder, OggVorbis_File *file)
{
    float **channels;
    long count;
    while ((count = ov_read_float(file, &channels, FRAMES_AT_ONCE, NULL)) > 0) {
        const vorbis_info *info = ov_info(file, -1);
        if (info->rate != decoder->rate || info->channels != decoder->source_channels) {
            return ts_fail(decoder->report, decoder->name, 0,
                           _("the sound changes its rate or channels part of the way through"));
        }
        if (!add_frames(decoder, channels, count)) {
            return false;
        }
    }
    if (count < 0 || !ogg_stream_eos(&file->os)) {
        ts_warn(decoder->report, decoder->name, 0, _("the end of the sound is cut off or damaged"));
    }
    return true;
}

bool ts_sound_read_vorbis(TsSoundDecoder *decoder, const unsigned char *bytes, size_t size)
{
    Source source = {bytes, size};
    OggVorbis_File file;
    if (ov_open_callbacks(&source, &file, NULL, 0, (ov_callbacks){.read_func = read_source}) < 0) {
        return ts_fail(decoder->report, decoder->name, 0,
                       _("the Ogg file is damaged, or holds something other than Vorbis"));
    }
    const vorbis_info *info = ov_info(&file, -1);
    bool read =
        ts_sound_set_format(decoder, info->rate, info->channels) && read_frames(decoder, &file);
    ov_clear(&file);
    return read;
}
