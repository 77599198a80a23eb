#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "asset/sound_decoder.h"
#include "base/i18n.h"

enum { FRAMES_AT_ONCE = 4096 };

typedef struct Vorbis {
    const unsigned char *bytes;
    size_t size, next;
    OggVorbis_File file;
} Vorbis;

static size_t read_bytes(void *into, size_t size, size_t count, void *context)
{
    Vorbis *vorbis = context;
    size_t left = size ? (vorbis->size - vorbis->next) / size : 0;
    count = count < left ? count : left;
    ts_copy(into, vorbis->bytes + vorbis->next, count * size);
    vorbis->next += count * size;
    return count;
}

static int seek_byte(void *context, ogg_int64_t offset, int from)
{
    Vorbis *vorbis = context;
    if (from != SEEK_SET) {
        offset += (ogg_int64_t)(from == SEEK_END ? vorbis->size : vorbis->next);
    }
    if (offset < 0 || offset > (ogg_int64_t)vorbis->size) {
        return -1;
    }
    vorbis->next = (size_t)offset;
    return 0;
}

static long tell_byte(void *context)
{
    return (long)((const Vorbis *)context)->next;
}

static size_t read_frames(TsSoundReader *reader, int16_t *samples, size_t most, TsReport *report)
{
    OggVorbis_File *file = &((Vorbis *)reader->state)->file;
    float **channels = NULL;
    long count =
        ov_read_float(file, &channels, most < FRAMES_AT_ONCE ? (int)most : FRAMES_AT_ONCE, NULL);
    if (count <= 0) {
        if (count < 0 || !ogg_stream_eos(&file->os)) {
            ts_warn(report, reader->name, 0, _("the end of the sound is cut off or damaged"));
        }
        return 0;
    }
    const vorbis_info *info = ov_info(file, -1);
    if (info->rate != reader->rate || info->channels != reader->source_channels) {
        ts_report_add(report, TS_ERROR, reader->name, 0,
                      _("the sound changes its rate or channels part of the way through"));
        reader->failed = true;
        return 0;
    }
    for (long i = 0; i < count; i++) {
        double frame[TS_SOUND_MOST_CHANNELS];
        for (int channel = 0; channel < reader->source_channels; channel++) {
            frame[channel] = (double)channels[channel][i];
        }
        samples = ts_sound_put_frame(reader, frame, samples);
    }
    return (size_t)count;
}

static bool seek_frame(TsSoundReader *reader, uint64_t frame)
{
    OggVorbis_File *file = &((Vorbis *)reader->state)->file;
    return (ogg_int64_t)frame < ov_pcm_total(file, -1) &&
           ov_pcm_seek(file, (ogg_int64_t)frame) == 0;
}

static void close_file(TsSoundReader *reader)
{
    ov_clear(&((Vorbis *)reader->state)->file);
}

bool ts_sound_open_vorbis(TsSoundReader *reader, const unsigned char *bytes, size_t size,
                          bool seeks, TsReport *report)
{
    Vorbis *vorbis = reader->state = TS_NEW(Vorbis);
    vorbis->bytes = bytes;
    vorbis->size = size;
    ov_callbacks callbacks = {read_bytes, seeks ? seek_byte : NULL, NULL, tell_byte};
    if (ov_open_callbacks(vorbis, &vorbis->file, NULL, 0, callbacks) < 0) {
        return ts_fail(report, reader->name, 0,
                       _("the Ogg file is damaged, or holds something other than Vorbis"));
    }
    reader->read = read_frames;
    reader->seek = seek_frame;
    reader->close = close_file;
    const vorbis_info *info = ov_info(&vorbis->file, -1);
    return ts_sound_set_format(reader, info->rate, info->channels, report);
}
